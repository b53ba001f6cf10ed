"""Kora Home: a course on how a language model reaches a database."""

import lazy_loader

# The names are in __init__.pyi. Each is imported on first use, so that `kora --help` does not wait for the SDK.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

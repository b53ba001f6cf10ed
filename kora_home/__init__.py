"""Kora Home: a course on how a language model reaches a database."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kora_home.api.client import connect, connect_async, exchanges
    from kora_home.api.server import serve
    from kora_home.api.settings import MODEL
    from kora_home.shop import Shop
    from kora_home.views.feedback import check, hint, solution
    from kora_home.views.standing import progress
    from kora_home.views.stepper import replay
    from kora_home.views.transcript import show

__all__ = [
    "MODEL",
    "Shop",
    "check",
    "connect",
    "connect_async",
    "exchanges",
    "hint",
    "progress",
    "replay",
    "serve",
    "show",
    "solution",
]

# Each name is imported on first use, so that `kora --help` does not wait for the SDK.
_HOMES = {
    "MODEL": "api.settings",
    "Shop": "shop",
    "check": "views.feedback",
    "connect": "api.client",
    "connect_async": "api.client",
    "exchanges": "api.client",
    "hint": "views.feedback",
    "progress": "views.standing",
    "replay": "views.stepper",
    "serve": "api.server",
    "show": "views.transcript",
    "solution": "views.feedback",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'kora_home' has no attribute {name!r}")
    return getattr(import_module(f"kora_home.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

"""The one gate between a model and your data."""

from .tools import JSON, Tool

__all__ = ["JSON", "Tool"]

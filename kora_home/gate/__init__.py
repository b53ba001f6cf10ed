"""The one gate between a model and your data. This folder needs nothing outside itself, so it can be copied whole.

Read it in this order: `tools`, `toolbox`, `store`, `conversation`.
"""

from .blocks import JSON
from .conversation import APOLOGY, Assistant, AsyncAssistant, Pending
from .store import AlreadyDecided, Store
from .toolbox import DECLINED, Toolbox
from .tools import CallId, Tool, ToolError, User, tool

__all__ = [
    "APOLOGY",
    "DECLINED",
    "JSON",
    "AlreadyDecided",
    "Assistant",
    "AsyncAssistant",
    "CallId",
    "Pending",
    "Store",
    "Tool",
    "ToolError",
    "Toolbox",
    "User",
    "tool",
]

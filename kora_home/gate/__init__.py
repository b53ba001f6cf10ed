"""The one gate between a model and your data. This folder needs nothing outside itself, so it can be copied whole.

Read it in this order: `tools`, `toolbox`, `payments`, `store`, `conversation`.
"""

from anthropic.lib.tools import ToolError

from .blocks import DECLINED, JSON
from .conversation import APOLOGY, Assistant, AsyncAssistant, Pending
from .store import AlreadyDecided, Store
from .toolbox import Toolbox
from .tools import CallId, Tool, User, tool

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

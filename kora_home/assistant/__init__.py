"""The finished version of what the lessons build: the gate, the shop's tools, and the plain loop and guards."""

from kora_home.assistant.guards import amount_problem, approve_once, decline, is_confirmed, payment_key, tier_decision
from kora_home.assistant.loop import answer, error_result, run_tool, tool_result
from kora_home.assistant.toolbox import AMOUNT_LIMIT, RATE_LIMITS, Assistant, AsyncAssistant, Toolbox
from kora_home.assistant.tools import SHOP_TOOLS, SYSTEM, TIERS, shop_definitions, shop_functions
from kora_home.gate import APOLOGY, DECLINED, AlreadyDecided, CallId, Pending, Store, Tool, ToolError, User, tool
from kora_home.gate.blocks import reply_text, tool_calls
from kora_home.gate.guards import input_problem, rate_problem

__all__ = [
    "AMOUNT_LIMIT",
    "APOLOGY",
    "AlreadyDecided",
    "Assistant",
    "AsyncAssistant",
    "CallId",
    "DECLINED",
    "Pending",
    "RATE_LIMITS",
    "SHOP_TOOLS",
    "SYSTEM",
    "Store",
    "TIERS",
    "Tool",
    "ToolError",
    "Toolbox",
    "User",
    "amount_problem",
    "answer",
    "approve_once",
    "decline",
    "error_result",
    "input_problem",
    "is_confirmed",
    "payment_key",
    "rate_problem",
    "reply_text",
    "run_tool",
    "shop_definitions",
    "shop_functions",
    "tier_decision",
    "tool",
    "tool_calls",
    "tool_result",
]

"""The finished version of what the lessons build: the loop, the tools and the guards around them."""

from kora_home.assistant.blocks import error_result, reply_text, tool_calls, tool_result
from kora_home.assistant.conversation import APOLOGY, Assistant, Pending
from kora_home.assistant.guards import (
    amount_problem,
    approve_once,
    decline,
    is_confirmed,
    payment_key,
    rate_problem,
    tier_decision,
)
from kora_home.assistant.loop import answer
from kora_home.assistant.running import input_problem, run_tool
from kora_home.assistant.toolbox import AMOUNT_LIMIT, RATE_LIMITS, Toolbox
from kora_home.assistant.tools import SHOP_TOOLS, SYSTEM, TIERS, Tool, shop_definitions, shop_functions

__all__ = [
    "AMOUNT_LIMIT",
    "APOLOGY",
    "Assistant",
    "Pending",
    "RATE_LIMITS",
    "SHOP_TOOLS",
    "SYSTEM",
    "TIERS",
    "Tool",
    "Toolbox",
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
    "tool_calls",
    "tool_result",
]

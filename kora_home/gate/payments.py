"""Reading a payment from a call: how much it is, what its limit applies to, and what would make another the same."""

import json
from decimal import Decimal, InvalidOperation
from typing import Any

from .blocks import JSON
from .tools import Tool, ToolError

MOST_PLACES = 8  # more than any currency has, and few enough for every sum to be exact


def amount_of(tool: Tool, arguments: JSON) -> Decimal:
    """The exact sum that a call would move."""
    try:
        amount = Decimal(str(arguments[tool.amount]))
        if amount > 0 and amount == round(amount, MOST_PLACES):
            return amount
    except InvalidOperation:  # not a number, or far too large
        pass
    raise ToolError("The amount must be an exact sum of money above 0. Ask the customer for the right amount.")


def scope_of(tool: Tool, arguments: JSON) -> str:
    """What the limit applies to: one value of the tool's `per` field, or else all of this user's calls."""
    return _plain(arguments[tool.per]) if tool.per else ""


def payment_of(tool: Tool, arguments: JSON) -> str:
    """What a retry keeps: the required fields. An optional one, such as a reason, may well be worded afresh."""
    values = {**arguments, tool.amount: amount_of(tool, arguments)}
    return json.dumps({name: _plain(values[name]) for name in tool.required}, sort_keys=True)


def _plain(value: Any) -> str:
    """A value without the differences that change nothing, as between 30 and 30.0, or "#a7" and "A7"."""
    if isinstance(value, float | Decimal):
        return f"{Decimal(str(value)).normalize():f}"
    return value.lstrip("# ").strip().casefold() if isinstance(value, str) else json.dumps(value, sort_keys=True)

"""The rules for money: how much a call would pay, whether it is a retry, and whether it is within the limit."""

import json
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation
from typing import Any

from anthropic.lib.tools import ToolError

from .blocks import JSON, UNKNOWN, result_text
from .store import Entry
from .tools import Tool

MOST_PLACES = 8  # more than any currency has, and few enough for every sum to be exact
REPEAT = (
    "Nothing more was paid: this looks like a retry of the earlier payment, which was made once. "
    "If a second one is really due, it can be asked for in a new message."
)
LOOKALIKE = (
    "This was not paid, since it is spelt almost like one that has just been made, and may be a retry. "
    "If it really is another payment, it can be asked for in a new message."
)


class Repeat(ToolError):
    """A payment is the same as one that has only just been made."""


def amount_of(tool: Tool, arguments: JSON) -> Decimal:
    """The exact sum that a call would move."""
    with suppress(InvalidOperation):  # not a number, or far too large
        amount = Decimal(str(arguments[tool.amount]))
        if amount > 0 and amount == round(amount, MOST_PLACES):
            return amount
    raise ToolError("The amount must be an exact sum of money above 0. Ask the customer for the right amount.")


def values_of(arguments: JSON, parsed: JSON) -> JSON:
    """A call's values as the function gets them. An object may come with a fresh id each time, so its JSON is used."""
    plain = {name: value for name, value in parsed.items() if isinstance(value, str | int | float | Decimal | date)}
    return arguments | plain


def scope_of(tool: Tool, values: JSON) -> str:
    """What the limit applies to: one value of the tool's `per` field, or else all of this user's calls.

    "#a7" and "A7" share a limit, since many a database finds one row for both. At worst, that refuses a payment.
    """
    return _folded(_as_text(values[tool.per])) if tool.per else ""


def payment_of(tool: Tool, values: JSON) -> str:
    """What a retry keeps: the required values. A reason may be worded afresh."""
    values = {**values, tool.amount: amount_of(tool, values)}
    return json.dumps({name: _as_text(values[name]) for name in tool.required}, sort_keys=True)


def check_payment(entry: Entry, earlier: list[Entry], limit: Decimal, money: str) -> None:
    """Raise if a payment may repeat an earlier one, or would take their total over the limit."""
    gist = _gist(entry.payment)
    same = [each for each in earlier if each.payment and _gist(each.payment) == gist]
    if entry.outcome == "queued":  # the customer is about to be told of these
        entry.known = len(same)
    # A yes covers a second payment only if it was given in a later message, and in the knowledge of the first.
    twins = [each for each in same if each.message == entry.message] or same[entry.known :]
    if twins and twins[0].outcome != "done":
        raise ToolError(f"The same payment has just been attempted, so this one was not made. {UNKNOWN}")
    if twins and twins[0].payment != entry.payment:
        raise ToolError(LOOKALIKE)
    if twins:
        raise Repeat(result_text({"repeat": True, "note": REPEAT, "earlier": twins[0].arguments}))
    if sum(Decimal(each.amount) for each in [*earlier, entry]) > limit:
        advice = "Do not split it up: a person must decide."
        raise ToolError(f"This would take the total over the limit of {money.format(limit)}. {advice}")


def reminders(earlier: list[Entry], money: str) -> list[str]:
    """What a customer must know of earlier payments before they approve another."""
    sentences = []
    for certain, words in [(True, "Already paid"), (False, "Perhaps paid, and still to be checked")]:
        amounts = [money.format(Decimal(each.amount)) for each in earlier if (each.outcome == "done") == certain]
        if amounts:
            sentences.append(f"{words}: {' + '.join(amounts)}. This would be a further payment.")
    return sentences


def _as_text(value: Any) -> str:
    """A value as text, which is the same for 30 and 30.0."""
    if isinstance(value, float | Decimal):
        return f"{Decimal(str(value)).normalize():f}"
    if isinstance(value, date):
        return value.isoformat()
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def _folded(text: str) -> str:
    return text.lstrip("# ").strip().casefold()


def _gist(payment: str) -> JSON:
    """A payment without its spelling. Only the tool knows whether "#a 7" and "A7" are one invoice."""
    return {name: "".join(_folded(text).split()) for name, text in json.loads(payment).items()}

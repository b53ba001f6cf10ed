"""Guards at their plainest, in euros and for the shop's tools, as the lessons write them by hand."""

import json
from collections.abc import Mapping

from kora_home.gate import JSON
from kora_home.gate.toolbox import Confirm
from kora_home.shop import clean_id


def tier_decision(name: str, tiers: Mapping[str, str | None]) -> str:
    """Whether to "run" a tool, "confirm" it first or "refuse" it for having no known tier."""
    tier = tiers.get(name)
    if tier == "read":
        return "run"
    if tier in ("write", "destructive", "financial"):
        return "confirm"
    return "refuse"


def approve_once(name: str, arguments: JSON) -> Confirm:
    """A confirmer that says yes to exactly this call, one time, and no to everything else."""
    unused = {json.dumps([name, arguments], sort_keys=True)}

    def confirm(name: str, arguments: JSON) -> bool:
        asked = json.dumps([name, arguments], sort_keys=True)
        approved = asked in unused
        unused.discard(asked)
        return approved

    return confirm


def is_confirmed(name: str, arguments: JSON, confirm: Confirm | None) -> bool:
    """Whether the customer approves a call: only True is a yes, since "no" is truthy too."""
    shown = json.loads(json.dumps(arguments))  # a copy, so that the confirmer cannot alter what will run
    return confirm is not None and confirm(name, shown) is True


def decline(name: str, arguments: JSON) -> bool:
    """A confirmer that says no to everything."""
    return False


def amount_problem(amount: float, earlier: list[float], limit: float) -> str | None:
    """Why a payment in euros may not be made on top of the earlier ones, or None."""
    if not amount > 0:  # unlike `amount <= 0`, this catches NaN
        return "The amount must be above 0. Ask the customer for the right amount."
    if round(sum(earlier) + amount, 2) > limit:
        advice = "Do not split it up: offer a ticket."
        return f"This would take the total over the limit of €{limit:.2f}. {advice}"
    return None


def payment_key(name: str, arguments: JSON, message_id: object = "") -> str:
    """What a retry shares with its payment: the tool, the order, the amount and the customer's message."""
    return f"{name}:{clean_id(arguments.get('order_id', ''))}:{arguments['amount']:.2f}:{message_id}".rstrip(":")

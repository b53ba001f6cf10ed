"""The rules that decide whether a call may run: code applies them, so no prompt can talk its way past."""

import json
from collections.abc import Callable, Mapping

from kora_home.assistant.blocks import JSON

Confirm = Callable[[str, JSON], bool]


def tier_decision(name: str, tiers: Mapping[str, str | None]) -> str:
    """Whether to "run" a tool, "confirm" it first or "refuse" it for having no known tier."""
    tier = tiers.get(name)
    if tier == "read":
        return "run"
    if tier in ("write", "destructive", "financial"):
        return "confirm"
    return "refuse"


def is_confirmed(name: str, arguments: JSON, confirm: Confirm | None) -> bool:
    """Whether the customer approves a call: only True is a yes, since "no" is truthy too."""
    shown = json.loads(json.dumps(arguments))  # a copy, so that the confirmer cannot alter what will run
    return confirm is not None and confirm(name, shown) is True


def decline(name: str, arguments: JSON) -> bool:
    """A confirmer that says no to everything."""
    return False


def approve_once(name: str, arguments: JSON) -> Confirm:
    """A confirmer that says yes to exactly this call, one time, and no to everything else."""
    unused = {json.dumps([name, arguments], sort_keys=True)}

    def confirm(name: str, arguments: JSON) -> bool:
        asked = json.dumps([name, arguments], sort_keys=True)
        approved = asked in unused
        unused.discard(asked)
        return approved

    return confirm


def rate_problem(name: str, used: list[str], limits: Mapping[str, int]) -> str | None:
    """Why a tool may not be used again, given the names of this conversation's calls, or None."""
    if name in limits and used.count(name) >= limits[name]:
        advice = "Answer with what you have."
        return f"{name} has reached its limit of {limits[name]} for this conversation. {advice}"
    return None


def amount_problem(amount: float, earlier: list[float], limit: float) -> str | None:
    """Why a payment in euros may not be made on top of the earlier ones, or None."""
    if not amount > 0:  # unlike `amount <= 0`, this catches NaN
        return "The amount must be above 0. Ask the customer for the right amount."
    if round(sum(earlier) + amount, 2) > limit:
        advice = "Do not split it up: offer a ticket."
        return f"This would take the total over the limit of €{limit:.2f}. {advice}"
    return None


def payment_key(name: str, arguments: JSON) -> str:
    """What makes a payment the same payment: tool, order and amount, since a retry changes the id and the wording."""
    order_id = str(arguments.get("order_id", "")).lstrip("# ").strip()
    return f"{name}:{order_id}:{arguments['amount']:.2f}"

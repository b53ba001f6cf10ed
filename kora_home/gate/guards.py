"""The rules that decide whether a call may run: code applies them, so no prompt can talk its way past."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import jsonschema

from .blocks import JSON

Confirm = Callable[[str, JSON], bool | Awaitable[bool]]


def input_problem(arguments: Any, schema: JSON) -> str | None:
    """Everything that is wrong with a call's arguments, field by field, or None."""
    errors = jsonschema.Draft202012Validator(schema).iter_errors(arguments)
    faults = [f"{'.'.join(map(str, error.path)) or 'input'}: {error.message}" for error in errors]
    if faults:
        advice = "Correct it and call again, or ask the customer for the value."
        return f"Invalid input. {'; '.join(faults)}. {advice}"
    return None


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


def rate_problem(name: str, used: list[str], limits: Mapping[str, int]) -> str | None:
    """Why a tool may not be used again, given the names of this conversation's calls, or None."""
    if name in limits and used.count(name) >= limits[name]:
        advice = "Answer with what you have."
        return f"{name} has reached its limit of {limits[name]} for this conversation. {advice}"
    return None

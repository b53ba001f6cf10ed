"""The rules that decide whether a call may run: code applies them, so no prompt can talk its way past."""

import json
from collections.abc import Mapping
from typing import Any

import jsonschema

from .blocks import JSON


def input_problem(arguments: Any, schema: JSON) -> str | None:
    """Everything that is wrong with a call's arguments, field by field, or None."""
    errors = jsonschema.Draft202012Validator(schema).iter_errors(arguments)
    faults = [f"{'.'.join(map(str, error.path)) or 'input'}: {error.message}" for error in errors]
    if faults:
        advice = "Correct it and call again, or ask the customer for the value."
        return f"Invalid input. {'; '.join(faults)}. {advice}"
    return None


def with_strict_dates(schema: JSON) -> JSON:
    """A schema whose dates must be written as such. Left to itself, pydantic reads "0" as a day in 1970."""

    def tighten(part: JSON) -> JSON:
        return {"pattern": r"^\d{4}-\d\d-\d\d", **part} if part.get("format") in ("date", "date-time") else part

    return json.loads(json.dumps(schema), object_hook=tighten)


def rate_problem(name: str, used: list[str], limits: Mapping[str, int]) -> str | None:
    """Why a tool may not be used again, given the names of this conversation's calls, or None."""
    if name in limits and used.count(name) >= limits[name]:
        advice = "Answer with what you have."
        return f"{name} has reached its limit of {limits[name]} for this conversation. {advice}"
    return None

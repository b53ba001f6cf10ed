"""What a tool is."""

from dataclasses import dataclass
from typing import Any

JSON = dict[str, Any]


@dataclass(frozen=True)
class Tool:
    """What the model is told about a tool, how dangerous it is, and what a customer is told before it runs."""

    definition: JSON
    tier: str | None
    effect: str = ""

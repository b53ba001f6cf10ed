"""description_lab(): edit a tool's wording, and see what a model makes of it."""

from collections.abc import Mapping, Sequence

from kora_home.api.client import connect
from kora_home.api.settings import chosen_mode
from kora_home.api.wire import JSON
from kora_home.content import CourseError
from kora_home.views.reactions import OUTCOMES
from kora_home.views.widgets.lab import DescriptionLab


def description_lab(
    tool: JSON,
    wanted: Mapping[str, str],
    mode: str | None = None,
    *,
    cassette: str | None = None,
    wordings: Mapping[str, JSON] | None = None,
    beside: Sequence[JSON] = (),
) -> None:
    """Try a tool's wording on some messages, each mapped to what should happen: "called", "asked" or "skipped".

    `wordings` are definitions to pick from, by label, `beside` are the other tools on offer, and `cassette` holds the
    replies that are already recorded.
    """
    for each in [tool, *(wordings or {}).values(), *beside]:
        if not (isinstance(each, dict) and isinstance(each.get("name"), str) and "input_schema" in each):
            raise CourseError('The lab needs one tool definition: a dict with a "name" and an "input_schema".')
    if not isinstance(wanted, Mapping) or not all(outcome in OUTCOMES for outcome in wanted.values()):
        raise CourseError('Give the lab a dict from each message to "called", "asked" or "skipped".')
    DescriptionLab(connect(cassette, mode=mode), chosen_mode(mode), tool, wanted, wordings, beside).present()

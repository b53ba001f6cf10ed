"""description_lab(): edit a tool's wording, and see what a model makes of it."""

import json
from collections.abc import Mapping, Sequence

import anthropic
import ipywidgets as widgets

from kora_home.api.client import connect
from kora_home.api.network import budget
from kora_home.api.settings import chosen_mode
from kora_home.api.wire import JSON
from kora_home.content import CourseError
from kora_home.views.live import Live
from kora_home.views.page import render, shell
from kora_home.views.reactions import OUTCOMES, Reaction, react

NO_MODEL = (
    "No model has read the rows that the stand-in decided: it is a program that matches words. To measure your own "
    "wording on a real model, run `kora model` in a terminal, and then run this cell again."
)
ONE_TRY = (
    'Each message had one try. "Asked" is judged from the words of a reply, so read the replies as well as the ticks.'
)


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


class DescriptionLab(Live):
    """Text boxes over a table. Offline it follows each keystroke; where a model must run, it waits for the button."""

    def __init__(
        self,
        client: anthropic.Anthropic,
        mode: str,
        tool: JSON,
        wanted: Mapping[str, str],
        wordings: Mapping[str, JSON] | None = None,
        beside: Sequence[JSON] = (),
    ) -> None:
        self._client, self._mode, self._tool, self._wanted = client, mode, tool, dict(wanted)
        self._wordings, self._beside, self._instant = dict(wordings or {}), beside, mode in ("offline", "replay")
        self._tried: dict[str, dict[str, Reaction]] = {}  # by definition, then by message
        look = {"style": {"description_width": "7rem"}, "layout": {"width": "auto", "max_width": "52rem"}}
        chosen = next((label for label, each in self._wordings.items() if each == tool), None)
        self.start = widgets.Dropdown(options=list(self._wordings), value=chosen, description="Start from", **look)
        self.name = widgets.Text(tool["name"], description="Name", **look)
        self.purpose = widgets.Textarea(tool.get("description", ""), description="Description", rows=4, **look)
        self.own = widgets.Text(description="Your message", placeholder="Write as a customer would", **look)
        self.button = widgets.Button(layout={"width": "16rem", "display": "none" if self._instant else None})
        self.page = widgets.HTML()
        boxes = [self.name, self.purpose, self.own]
        super().__init__([*([self.start] if wordings else []), *boxes, self.button, self.page])
        for box in boxes:
            box.observe(self._edited, "value")
        self.start.observe(self._picked, "value")
        self.button.on_click(lambda _: self._try(self._written()))
        self._edited()

    def present(self) -> None:
        """Show the lab and, where that costs nothing, try the wordings that it came with."""
        if on_screen := shell() is not None:  # a widget can show progress, but text is printed only once
            super().present()
        if self._mode not in ("local", "live"):
            self._try(self._written(), *self._wordings.values())
        if not on_screen:
            super().present()

    @property
    def rows(self) -> list[Reaction]:
        """The messages that have been tried on the wording in the boxes."""
        known = self._reactions(self._written())
        return [known[message] for message in self._messages() if message in known]

    def _written(self) -> JSON:
        return {**self._tool, "name": self.name.value, "description": self.purpose.value}

    def _messages(self) -> list[str]:
        return [message for message in dict.fromkeys([*self._wanted, self.own.value]) if message.strip()]

    def _reactions(self, tool: JSON) -> dict[str, Reaction]:
        return self._tried.setdefault(json.dumps(tool, sort_keys=True, default=str), {})

    def _untried(self, tool: JSON) -> list[str]:
        return [message for message in self._messages() if message not in self._reactions(tool)]

    def _picked(self, _change: object) -> None:
        self._tool = self._wordings[self.start.value]
        self.name.value, self.purpose.value = self._tool["name"], self._tool.get("description", "")
        self._edited()

    def _edited(self, _change: object = None) -> None:
        self._try(*([self._written()] if self._instant else []))

    def _try(self, *tools: JSON) -> None:
        notice = ""
        try:
            for tool in tools:
                for number, message in enumerate(untried := self._untried(tool), 1):
                    if not self._instant:
                        self._draw(f"Sending message {number} of {len(untried)}…", busy=True)
                    reaction = react(self._client, tool, message, self._wanted.get(message), self._beside)
                    self._reactions(tool)[message] = reaction
        except anthropic.AnthropicError as error:
            match getattr(error, "body", None):
                case {"error": {"message": str(reason)}}:
                    notice = f"The API refused: {reason}"
                case _:
                    notice = str(error)
        finally:
            self._draw(notice)

    def _score(self, rows: list[Reaction]) -> str:
        scored = [row for row in rows if row.wanted]
        if len(scored) < len(self._wanted):
            return "This wording has not been sent. The button makes one call for each message."
        marks, deciders = [row.mark for row in scored], dict.fromkeys(row.origin for row in scored)
        unsure = f", and {marks.count('?')} unknown" if "?" in marks else ""
        return f"{marks.count('✓')} of {len(scored)} as wanted{unsure} (decided by: {', '.join(deciders) or 'nobody'})"

    def _draw(self, notice: str, busy: bool = False) -> None:
        rows, left = self.rows, len(self._untried(self._written()))
        self.button.description = f"Send {left} message{'s' * (left > 1)}" if left else "All sent"
        self.button.disabled = busy or not left
        origins = {row.origin for row in rows}
        notes = [NO_MODEL if "stand-in" in origins else ONE_TRY] if rows else []
        note = " ".join([*notes, budget.ledger.summary()] if self._mode == "live" else notes)
        heading = notice or self._score(rows)
        self.text = "\n".join([heading, note, *(f"{row.verdict}: {row.message}" for row in rows)])
        self.page.value = render("description_lab.html", heading=heading, note=note, rows=rows)
        self.keep()

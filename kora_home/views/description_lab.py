"""description_lab(): edit a tool's name and description, and see what each of some messages leads to."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import anthropic
import ipywidgets as widgets
from anthropic.types import Message

from kora_home.api.client import connect
from kora_home.api.network import budget
from kora_home.api.settings import MODEL, chosen_mode
from kora_home.api.usage import prices
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import ORIGINS
from kora_home.assistant import reply_text, tool_calls
from kora_home.content import CourseError
from kora_home.views.page import present, render

OUTCOMES = ("called", "asked", "skipped")
_REQUEST = re.compile(r"\?|\b(?:please|need)\b")


@dataclass(frozen=True)
class Reaction:
    """What came of one message, beside what should have. The learner's own message wants nothing in particular."""

    message: str
    wanted: str | None
    outcome: str
    reply: str

    @property
    def verdict(self) -> str:
        """The outcome, marked against the wanted one."""
        if self.wanted is None:
            return self.outcome
        return f"✓ {self.outcome}" if self.outcome == self.wanted else f"✗ {self.outcome}"


def classify(response: Message, tool: JSON) -> tuple[str, str]:
    """Whether a reply called the tool, asked for one of its inputs or skipped it, and the reply in one line."""
    if calls := tool_calls(response):
        return "called", "; ".join(f"{call.name}({json.dumps(call.input, ensure_ascii=False)})" for call in calls)
    text = reply_text(response).strip()
    # Only the last word of a field's name counts: "How can I help with your order?" does not ask for order_id.
    nouns = {name.lower().rpartition("_")[2] for name in tool["input_schema"].get("properties", {})}
    nouns |= {"number"} if "id" in nouns else set()
    requests = [sentence for sentence in re.split(r"(?<=[.!?])\s", text.lower()) if _REQUEST.search(sentence)]
    asked = any(nouns.intersection(re.findall(r"\w+", sentence)) for sentence in requests)
    return "asked" if asked else "skipped", text or "(an empty reply)"


class DescriptionLab(widgets.VBox):  # type: ignore[misc]
    """Three text boxes over a table. Offline it follows each keystroke; over a network it waits for the button."""

    def __init__(self, client: anthropic.Anthropic, mode: str, tool: JSON, wanted: Mapping[str, str]) -> None:
        self._client, self._mode, self._tool, self._wanted = client, mode, tool, dict(wanted)
        self._offline = mode in ("offline", "replay")
        look = {"style": {"description_width": "7rem"}, "layout": {"width": "auto", "max_width": "52rem"}}
        self.name = widgets.Text(tool["name"], description="Name", **look)
        self.purpose = widgets.Textarea(tool.get("description", ""), description="Description", rows=3, **look)
        self.own = widgets.Text(description="Your message", placeholder="Write as a customer would", **look)
        self.button = widgets.Button(layout={"width": "16rem"})
        self.page = widgets.HTML()
        self.reactions: list[Reaction] = []
        self.text = ""
        boxes = [self.name, self.purpose, self.own]
        for box in boxes:
            box.observe(self._edited, "value")
        self.button.on_click(self._send)
        self._edited()
        super().__init__([*boxes, *([] if self._offline else [self.button]), self.page])

    def _cases(self) -> list[tuple[str, str | None]]:
        own = [(self.own.value, None)] if self.own.value.strip() else []
        return [*self._wanted.items(), *own]

    def _edited(self, _change: object = None) -> None:
        if self._offline:
            self._send()
            return
        self.reactions = []
        self.button.description = f"Send {len(self._cases())} messages"
        self._draw("This version has not been sent. Each press of the button makes one API call for each message.")

    def _send(self, _button: object = None) -> None:
        tool: Any = {**self._tool, "name": self.name.value, "description": self.purpose.value}
        self.reactions, notice = [], ""
        self.button.disabled = True
        try:
            for message, wanted in self._cases():
                response = self._client.messages.create(
                    model=MODEL, max_tokens=1024, tools=[tool], messages=[{"role": "user", "content": message}]
                )
                self.reactions.append(Reaction(message, wanted, *classify(response, tool)))
        except anthropic.AnthropicError as error:
            match getattr(error, "body", None):
                case {"error": {"message": str(reason)}}:
                    notice = f"The API refused: {reason}"
                case _:
                    notice = str(error)
        finally:
            self.button.disabled = False
        self._draw(notice)

    def _source(self) -> str:
        if self._offline:
            return f"This measures {ORIGINS['stand-in']}. It matches words, where a model reads for meaning."
        source = f"This measures {MODEL}, with one try for each message: another try may differ."
        spent = f" Spent so far: {prices.dollars(budget.ledger.spent)}." if self._mode == "live" else ""
        return source + spent

    def _draw(self, notice: str) -> None:
        right = sum(reaction.outcome == reaction.wanted for reaction in self.reactions)
        heading = notice or f"{right} of {len(self._wanted)} as wanted"
        lines = [f"{each.verdict}: {each.message}" for each in self.reactions]
        self.text = "\n".join([heading, self._source(), *lines])
        self.page.value = render(
            "description_lab.html", heading=heading, source=self._source(), reactions=self.reactions
        )


def description_lab(tool: JSON, wanted: Mapping[str, str], mode: str | None = None) -> None:
    """Try a tool's wording on some messages, each mapped to what should happen: "called", "asked" or "skipped"."""
    if not (isinstance(tool, dict) and isinstance(tool.get("name"), str) and "input_schema" in tool):
        raise CourseError('The lab needs one tool definition: a dict with a "name" and an "input_schema".')
    if not isinstance(wanted, Mapping) or not all(outcome in OUTCOMES for outcome in wanted.values()):
        raise CourseError('Give the lab a dict from each message to "called", "asked" or "skipped".')
    lab = DescriptionLab(connect(mode=mode), chosen_mode(mode), tool, wanted)
    present(lab.text, lab.page.value, widget=lab)

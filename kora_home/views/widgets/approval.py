"""The card that asks for a decision, and a paused assistant's conversation round it."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any

import anthropic
import ipywidgets as widgets

from kora_home.api.client import exchanges
from kora_home.assistant import APOLOGY, Assistant, Pending
from kora_home.content import CourseError
from kora_home.gate import AlreadyDecided
from kora_home.views import transcript
from kora_home.views.page import note, render
from kora_home.views.session import author
from kora_home.views.transcript import TranscriptRow
from kora_home.views.widgets.live import Live

_ELSEWHERE = {"done": ("✓ Approved elsewhere", "green"), "declined": ("✗ Declined elsewhere", "grey")}


class Decision(widgets.VBox):  # type: ignore[misc]
    """A sentence with Approve and Decline buttons, which calls `on_decide(approved)` at most once, while it waits."""

    def __init__(self, description: str, on_decide: Callable[[bool], None]) -> None:
        self.description, self.on_decide, self.waiting = description, on_decide, True
        self.card = widgets.HTML()
        self.approve, self.decline = widgets.Button(description="Approve"), widgets.Button(description="Decline")
        self.approve.on_click(lambda _: self._decide(True))
        self.decline.on_click(lambda _: self._decide(False))
        self._draw("Waiting for your decision", "amber")
        super().__init__([self.card, widgets.HBox([self.approve, self.decline])])

    def settle(self, heading: str, colour: str) -> None:
        """Stop waiting, and say what became of the call."""
        self.waiting = False
        self.approve.disabled = self.decline.disabled = True
        self._draw(heading, colour)

    def _decide(self, approved: bool) -> None:
        if self.waiting:  # a second click can be on its way before the browser disables the buttons
            self.settle(*(("✓ Approved", "green") if approved else ("✗ Declined", "grey")))
            self.on_decide(approved)

    def _draw(self, heading: str, colour: str) -> None:
        self.card.value = render("decision.html", heading=heading, colour=colour, description=self.description)


class Approval(Live):
    """An assistant's conversation, with a Decision for each call that it pauses on."""

    children: tuple[widgets.Widget, ...]

    def __init__(self, assistant: Assistant) -> None:
        super().__init__()
        self.assistant = assistant
        self.decision: Decision | None = None
        self._asked: Pending | None = None
        self._drawn = 0  # rows of the conversation
        assistant.on_event = partial(self._hear, assistant.on_event)
        self._catch_up("")

    def _hear(self, pass_on: Callable[[str, Any], object], kind: str, value: Any) -> None:
        """Settle the card when its call gets a result from elsewhere: another card, `resume`, or a new message."""
        if kind == "result" and self.decision and self.decision.waiting:
            self._overtaken()
        pass_on(kind, value)

    def _overtaken(self) -> None:
        """Put the audit log's word on a card that did not decide its call."""
        if self.decision and self._asked:
            outcome = self.assistant.toolbox.entry(self._asked.id).outcome
            self.decision.settle(*_ELSEWHERE.get(outcome, (f"Decided elsewhere. Outcome: {outcome}", "grey")))
            self.keep()

    def _resume(self, pending: Pending, approved: bool) -> None:
        self.children += (widgets.HTML(note("⏳ The assistant is working…")),)
        # What a click prints or raises goes to a log that nobody has open, so it is drawn instead.
        with redirect_stdout(io.StringIO()) as notices:
            try:
                if self.assistant.resume(pending, approved) == APOLOGY:
                    print(APOLOGY)
            except AlreadyDecided:  # by a saved copy of this conversation
                self._overtaken()
            except (anthropic.AnthropicError, ValueError) as error:
                print(f"The conversation stopped: {error}")
            finally:
                self.children = self.children[:-1]
        self._catch_up(notices.getvalue())

    def _catch_up(self, notices: str) -> None:
        """Draw what is new in the conversation, and then the call that now waits, if there is one."""
        whole = transcript.rows(self.assistant.messages)
        rows, self._drawn = whole[self._drawn :], len(whole)
        footer = f"{notices}{self._credit(rows)}"
        self.children += (widgets.HTML(render("transcript.html", rows=rows, footer=footer)),)
        self.text += f"{transcript.as_text(rows)}\n{footer}".strip() + "\n"
        if pending := self.assistant.pending:
            self._asked, self.decision = pending, Decision(pending.description, partial(self._resume, pending))
            self.children += (self.decision,)
            self.text += f"Waiting for your decision: {pending.description}\n"
        self.keep()

    def _credit(self, rows: list[TranscriptRow]) -> str:
        """Who gave the replies among these rows. Only a client from connect() knows."""
        with suppress(CourseError):
            calls = exchanges(self.assistant.client)[-self._drawn :]
            ours = [
                call for call in calls if any(row in rows for row in transcript.rows(call.reply.get("content", [])))
            ]
            return "".join(f"Answered by {name}. " for name in dict.fromkeys(map(author, ours)))
        return ""

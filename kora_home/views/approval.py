"""approve_or_decline(): two buttons for a call that waits for the customer."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any

import anthropic
import ipywidgets as widgets

from kora_home.api.client import exchanges
from kora_home.assistant import Assistant, Pending
from kora_home.content import CourseError
from kora_home.gate import AlreadyDecided
from kora_home.views import transcript
from kora_home.views.live import Live
from kora_home.views.page import small_print
from kora_home.views.session import author
from kora_home.views.terminal import was_shown
from kora_home.views.transcript import Card

_ELSEWHERE = {"done": ("✓ Approved elsewhere", "green"), "declined": ("✗ Declined elsewhere", "grey")}


def approve_or_decline(assistant: Assistant) -> None:
    """Show a paused assistant's conversation with two buttons. It returns at once, and a click resumes it."""
    if not isinstance(assistant, Assistant) or not assistant.pause:
        raise CourseError(
            "approve_or_decline() needs an assistant that waits: make it with Assistant(..., pause=True)."
        )
    Approval(assistant).present()


class Decision(widgets.VBox):  # type: ignore[misc]
    """A sentence with Approve and Decline buttons, which calls `on_decide(approved)` at most once, while it waits."""

    def __init__(self, description: str, on_decide: Callable[[bool], None]) -> None:
        self.description, self.on_decide, self.waiting = description, on_decide, True
        self.card = widgets.HTML(Card("Waiting for your decision", description, "amber").html)
        self.approve, self.decline = widgets.Button(description="Approve"), widgets.Button(description="Decline")
        self.approve.on_click(lambda _: self._decide(True, "✓ Approved", "green"))
        self.decline.on_click(lambda _: self._decide(False, "✗ Declined", "grey"))
        super().__init__([self.card, widgets.HBox([self.approve, self.decline])])

    def settle(self, heading: str, colour: str) -> None:
        """Stop waiting, and say what became of the call."""
        self.waiting = False
        self.approve.disabled = self.decline.disabled = True
        self.card.value = Card(heading, self.description, colour).html

    def _decide(self, approved: bool, heading: str, colour: str) -> None:
        if self.waiting:  # a second click can be on its way before the browser disables the buttons
            self.settle(heading, colour)
            self.on_decide(approved)


class Approval(Live):
    """An assistant's conversation, with a Decision for each call that it pauses on."""

    children: tuple[widgets.Widget, ...]

    def __init__(self, assistant: Assistant) -> None:
        super().__init__()
        self.assistant = assistant
        self._drawn = 0  # cards of the conversation
        self.decision: Decision | None = None
        assistant.on_event = partial(self._hear, assistant.on_event)
        self._catch_up("", "")

    def _hear(self, pass_on: Callable[[str, Any], object], kind: str, value: Any) -> None:
        """Settle the card when its call gets a result from elsewhere: another card, `resume`, or a new message."""
        if kind == "result" and self.decision and self.decision.waiting:
            self._overtaken()
        pass_on(kind, value)

    def _overtaken(self) -> None:
        """Put the audit log's word on a card that did not decide its call."""
        assert self.decision
        outcome = self.assistant.toolbox.entry(self._asked.id).outcome
        self.decision.settle(*_ELSEWHERE.get(outcome, (f"Decided elsewhere. Outcome: {outcome}", "grey")))
        self.keep()

    def _resume(self, pending: Pending, approved: bool) -> None:
        self.children += (widgets.HTML(small_print("⏳ The assistant is working…")),)
        answer = ""
        # What a click prints or raises goes to a log that nobody has open, so it is drawn instead.
        with redirect_stdout(io.StringIO()) as notices:
            try:
                answer = self.assistant.resume(pending, approved)
            except AlreadyDecided:  # by a saved copy of this conversation
                self._overtaken()
            except (anthropic.AnthropicError, ValueError) as error:
                print(f"The conversation stopped: {error}")
            finally:
                self.children = self.children[:-1]
        self._catch_up(notices.getvalue(), answer)

    def _catch_up(self, notices: str, answer: str) -> None:
        """Draw what is new in the conversation, and then the call that now waits, if there is one."""
        whole = transcript.cards(self.assistant.messages)
        new, self._drawn = whole[self._drawn :], len(whole)
        if not was_shown(answer, "".join(card.text for card in new)):  # an apology, or the history has been cut
            notices += f"{answer}\n"
        footer = notices + self._credit(new)
        self.children += (widgets.HTML(transcript.as_html(new, footer)),)
        self.text += transcript.as_text(new, footer) + "\n"
        if pending := self.assistant.pending:
            self._asked, self.decision = pending, Decision(pending.description, partial(self._resume, pending))
            self.children += (self.decision,)
            self.text += f"Waiting for your decision: {pending.description}\n"
        self.keep()

    def _credit(self, cards: list[Card]) -> str:
        """Who gave the replies among these cards. Only a client from connect() knows."""
        authors = []
        with suppress(CourseError):
            for call in exchanges(self.assistant.client)[-self._drawn :]:
                if any(card in cards for card in transcript.received(call)):
                    authors.append(author(call))
        return "".join(f"Answered by {name}. " for name in dict.fromkeys(authors))

"""Approve or decline: two buttons for a call that waits for the customer."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial

import anthropic
import ipywidgets as widgets

from kora_home.assistant import APOLOGY, Assistant, Pending
from kora_home.content import CourseError
from kora_home.views import transcript
from kora_home.views.page import present, render

_STATES = {None: ("Waiting for your decision", "amber"), True: ("✓ Approved", "green"), False: ("✗ Declined", "grey")}


class Decision(widgets.VBox):  # type: ignore[misc]
    """A sentence with Approve and Decline buttons, which calls `on_decide(approved)` for the first click only."""

    def __init__(self, description: str, on_decide: Callable[[bool], None]) -> None:
        self.description, self.on_decide = description, on_decide
        self.approved: bool | None = None
        self.card = widgets.HTML()
        self.approve, self.decline = widgets.Button(description="Approve"), widgets.Button(description="Decline")
        self.approve.on_click(lambda _: self._decide(True))
        self.decline.on_click(lambda _: self._decide(False))
        self._draw()
        super().__init__([self.card, widgets.HBox([self.approve, self.decline])])

    def _decide(self, approved: bool) -> None:
        if self.approved is not None:  # a second click can be on its way before the browser disables the buttons
            return
        self.approved = approved
        self.approve.disabled = self.decline.disabled = True
        self._draw()
        self.on_decide(approved)

    def _draw(self) -> None:
        heading, colour = _STATES[self.approved]
        self.card.value = render("decision.html", heading=heading, colour=colour, description=self.description)


class Approval(widgets.VBox):  # type: ignore[misc]
    """An assistant's conversation, with a Decision for each call that it pauses on."""

    def __init__(self, assistant: Assistant) -> None:
        super().__init__()
        self.assistant = assistant
        self.text = self.html = ""
        self._drawn = 0  # rows of the conversation
        self._catch_up("")

    def _resume(self, pending: Pending, approved: bool) -> None:
        # What a click prints or raises goes to a log that nobody has open, so it is drawn instead.
        with redirect_stdout(io.StringIO()) as notices:
            try:
                if self.assistant.resume(pending, approved) == APOLOGY:
                    print(APOLOGY)
            except (anthropic.AnthropicError, ValueError) as error:
                print(f"The conversation stopped: {error}")
        self._catch_up(notices.getvalue())

    def _catch_up(self, footer: str) -> None:
        """Draw what is new in the conversation, and then the call that now waits, if there is one."""
        rows = transcript.rows(self.assistant.messages)[self._drawn :]
        self._drawn += len(rows)
        html = render("transcript.html", rows=rows, footer=footer)
        self.children += (widgets.HTML(html),)
        self.text, self.html = transcript.as_text(rows), html
        if pending := self.assistant.pending:
            decision = Decision(pending.description, partial(self._resume, pending))
            self.children += (decision,)
            self.text += f"\nWaiting for your decision: {pending.description}"
            self.html += decision.card.value


def approve_or_decline(assistant: Assistant) -> None:
    """Show a paused assistant's conversation with two buttons. It returns at once, and a click resumes it."""
    if not isinstance(assistant, Assistant) or not assistant.pause:
        raise CourseError(
            "approve_or_decline() needs an assistant that waits: make it with Assistant(..., pause=True)."
        )
    approval = Approval(assistant)
    present(approval.text, approval.html, widget=approval)

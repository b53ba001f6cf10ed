"""Approve or decline: two buttons for a call that waits for the customer."""

from collections.abc import Callable

import ipywidgets as widgets

from kora_home.views.page import render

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

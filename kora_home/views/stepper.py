"""replay(): a widget that steps through a session."""

import os
from typing import Any

import anthropic
import ipywidgets as widgets

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.client import exchanges
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError
from kora_home.views.live import Live
from kora_home.views.page import render
from kora_home.views.session import steps


class Stepper(Live):
    """Back and next buttons and a slider, over one call at a time."""

    def __init__(self, calls: list[Exchange]) -> None:
        self.steps = list(steps(calls))
        self.slider = widgets.IntSlider(1, 1, len(calls), description="Call", style={"description_width": "3rem"})
        self.back, self.next = widgets.Button(description="← Back"), widgets.Button(description="Next →")
        self.page = widgets.HTML()
        self.back.on_click(lambda _: setattr(self.slider, "value", self.slider.value - 1))
        self.next.on_click(lambda _: setattr(self.slider, "value", self.slider.value + 1))
        self.slider.observe(self._draw, "value")
        self._draw()
        super().__init__([widgets.HBox([self.back, self.next, self.slider]), self.page])

    def _draw(self, _change: object = None) -> None:
        self.back.disabled, self.next.disabled = self.slider.value == 1, self.slider.value == len(self.steps)
        step = self.steps[self.slider.value - 1]
        self.page.value, self.text = render("step.html", step=step), step.as_text()
        self.keep()


def replay(session: str | os.PathLike[str] | anthropic.Anthropic | list[Exchange]) -> None:
    """Step through a cassette (a name or a path), all of a client's calls, or a slice of `exchanges(client)`."""
    if isinstance(session, anthropic.Anthropic):
        session = exchanges(session)
    elif isinstance(session, str | os.PathLike):
        session = Cassette(session).exchanges
    calls: list[Any] = list(session) if isinstance(session, list | tuple) else [session]
    if not calls:
        raise CourseError("There are no calls to step through. Make one first.")
    if not all(isinstance(call, Exchange) for call in calls):
        raise CourseError(
            "replay() steps through whole calls, with what was sent. Use replay(client) for a client's calls, "
            "or show(response) to draw one response or a list of messages."
        )
    Stepper(calls).present()

"""One customer's conversation with a desk, drawn as it happens."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from typing import Any, cast

import anthropic
import ipywidgets as widgets

from kora_home.api.client import exchanges
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError
from kora_home.course.takeaway import OpenDesk
from kora_home.grading.blame import describe, learner_line
from kora_home.shop import Shop
from kora_home.views import transcript
from kora_home.views.approval import Decision
from kora_home.views.page import small_print
from kora_home.views.session import Totals, author
from kora_home.views.terminal import question, was_shown
from kora_home.views.transcript import Card

_INDENT = "0 0 0 2rem"


class _Left(BaseException):
    """Stops a desk whose customer has left. Not an Exception, which the desk might catch."""


class _CaughtErrors(logging.Handler):
    """Draws the exceptions that this thread logs, as `run_tool` does with a bug that it hides from the model."""

    def __init__(self, draw: Callable[[str, BaseException], None]) -> None:
        super().__init__()
        self._draw, self._thread = draw, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread and record.exc_info and record.exc_info[1]:
            self._draw("✗ The desk caught and logged an error", record.exc_info[1])


class ChatPane(widgets.VBox):  # type: ignore[misc]
    """The messages and calls so far, over their cost. `on_change()` hears when `busy` or `decision` changes."""

    def __init__(
        self, open_desk: OpenDesk, client: anthropic.Anthropic, shop: Shop, on_change: Callable[[], None], customer: str
    ) -> None:
        self.open_desk, self.shop, self.on_change, self.customer = open_desk, shop, on_change, customer
        self.client = client.with_middleware(self._before_request)
        self.cards: list[Card] = []
        self.totals = Totals()
        self.busy = self._left = False
        self.decision: Decision | None = None
        self._reply: Callable[[str], Any] | None = None
        self._decisions: SimpleQueue[bool] = SimpleQueue()
        self._one_question = threading.Lock()  # so that a click answers the question that it is under
        self._logged_before: list[Exchange] | None = None  # the log's last call, while a reply is still to be drawn
        self._unanswered: set[str] = set()
        self._streaming: widgets.HTML | None = None
        self._streamed = ""
        self.lines, self.cost = widgets.VBox(layout={"flex": "0 0 auto"}), widgets.HTML(small_print("No calls yet."))
        # A reversed column stays scrolled to its end as it grows.
        window = widgets.Box([self.lines], layout={"flex_flow": "column-reverse", "max_height": "28rem"})
        super().__init__([window, self.cost])

    def start(self, message: str) -> None:
        """Say a message on another thread: the desk waits for a click, which arrives only while the kernel is free."""
        self.busy = True
        self.on_change()
        self.worker = threading.Thread(target=self.say, args=[message], daemon=True)
        self.worker.start()

    def say(self, message: str) -> None:
        """Put a message to the desk, and draw all that follows. Blocks while an approval waits."""
        self._add(Card(self.customer, message, "blue"))
        self._streamed = ""
        caught = _CaughtErrors(self._draw_error)
        logging.root.addHandler(caught)
        try:
            if self._reply is None:
                self._reply = self.open_desk(self.client, self.shop.login(self.customer), self._confirm, self._on_text)
            if not callable(self._reply):
                raise CourseError("`open_desk` did not return a function. End it with `return reply`")
            answer = str(self._reply(message))
            self._catch_up()
            if not was_shown(answer, self._streamed):
                self._add(Card("desk", answer, "violet", indented=True))
        except _Left:
            pass
        except BaseException as error:  # on this thread, nobody else would see it
            self._draw_error("✗ The desk crashed", error)
        finally:
            logging.root.removeHandler(caught)
            self.busy = False
            self.on_change()

    def leave(self) -> None:
        """Decline whatever is waiting, and stop the desk at its next request."""
        self._left = True
        self._decisions.put(False)

    def _on_text(self, piece: str) -> None:
        if self._streaming is None:
            self._streaming = self._add(Card("desk", "", "violet", indented=True))
        self._streamed += piece
        self.cards[-1].text += piece
        self._streaming.value = self.cards[-1].html

    def _confirm(self, name: str, arguments: JSON) -> bool:
        description = question(self.shop.login(self.customer), name, arguments)
        with self._one_question:
            if self._left:
                return False
            self._catch_up()
            self.decision = self._append(Decision(description, self._decisions.put))
            self.decision.layout.margin = _INDENT
            self.on_change()
            approved = self._decisions.get() and not self._left
            self.on_change()
            return approved

    def _before_request(self, request: anthropic.APIRequest, send: Callable[[anthropic.APIRequest], Any]) -> Any:
        """Draw the tool results in a request, which is the first that can be seen of them from outside the desk."""
        if self._left:
            raise _Left
        self._catch_up()
        with suppress(LookupError, TypeError):  # the API explains a malformed request better than we could
            for block in cast(JSON, request.json)["messages"][-1]["content"]:
                if isinstance(block, dict) and block.get("tool_use_id") in self._unanswered:
                    self._unanswered.remove(block["tool_use_id"])
                    self._add(replace(transcript.cards(block)[0], indented=True))
        self._streaming, self._logged_before = None, exchanges(self.client)[-1:]
        return send(request)

    def _catch_up(self) -> None:
        """Draw the tool calls and the cost of the latest reply, once it is in the client's log."""
        log = exchanges(self.client)
        if self._logged_before is None or not log or any(old.request is log[-1].request for old in self._logged_before):
            return
        self._logged_before, latest = None, log[-1]
        calls = [block for block in latest.reply.get("content", []) if block["type"] == "tool_use"]
        self._unanswered.update(call["id"] for call in calls)
        # After an error the desk only apologises, which would leave a bad key or request a mystery.
        for card in transcript.received(latest) if latest.failed else transcript.cards(calls):
            self._add(card)
        self.cost.value = small_print(self.totals.add(latest))
        credit = f"Call {self.totals.calls}: {author(latest)}. {transcript.reply_figures(latest.reply)}"
        self._append(widgets.HTML(small_print(credit), layout={"margin": _INDENT}))

    def _draw_error(self, label: str, error: BaseException) -> None:
        self._catch_up()
        text = f"{describe(error).replace('`', '')}\n{learner_line(error)}"
        self._add(Card(label, text.strip(), "red", code=True))

    def _add(self, card: Card) -> widgets.HTML:
        self.cards.append(card)
        return self._append(widgets.HTML(card.html))

    def _append(self, line: widgets.Widget) -> widgets.Widget:
        """Put a line at the end. Any text that streams later begins a new card."""
        self.lines.children += (line,)
        self._streaming = None
        return line

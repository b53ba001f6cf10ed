"""One customer's conversation with a desk, drawn as it happens."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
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
from kora_home.views.page import note, render
from kora_home.views.session import author, steps
from kora_home.views.terminal import question, was_streamed
from kora_home.views.transcript import TranscriptRow
from kora_home.views.widgets.approval import Decision


class _Left(BaseException):
    """Stops a desk whose customer has left. Not an Exception, which the desk might catch."""


class _CaughtErrors(logging.Handler):
    """Passes on the exceptions that this thread logs, as `run_tool` does with a bug that it hides from the model."""

    def __init__(self, on_error: Callable[[BaseException], None]) -> None:
        super().__init__()
        self._on_error, self._thread = on_error, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread and record.exc_info and record.exc_info[1]:
            self._on_error(record.exc_info[1])


class ChatPane(widgets.VBox):  # type: ignore[misc]
    """The messages and calls so far, over their cost. `on_question()` hears when a decision is asked for or given."""

    def __init__(
        self,
        open_desk: OpenDesk,
        client: anthropic.Anthropic,
        shop: Shop,
        on_question: Callable[[], None],
        customer: str,
    ) -> None:
        self.open_desk, self.shop, self.on_question, self.customer = open_desk, shop, on_question, customer
        self.client = client.with_middleware(self._before_request)
        self.rows: list[TranscriptRow] = []
        self.calls: list[Exchange] = []
        self.decision: Decision | None = None
        self._reply: Callable[[str], Any] | None = None
        self._decisions: SimpleQueue[bool] = SimpleQueue()
        self._one_question = threading.Lock()  # so that a click answers the question that it is under
        self._logged_before: list[Exchange] | None = None  # the log's last call, while a reply is still to be drawn
        self._unanswered: set[str] = set()
        self._streaming: widgets.HTML | None = None
        self._streamed, self._left = "", False
        self.lines, self.cost = widgets.VBox(layout={"flex": "0 0 auto"}), widgets.HTML(note("No calls yet."))
        # A reversed column stays scrolled to its end as it grows.
        window = widgets.Box([self.lines], layout={"flex_flow": "column-reverse", "max_height": "28rem"})
        super().__init__([window, self.cost])

    def say(self, message: str) -> None:
        """Put a message to the desk, and draw all that follows. Blocks while an approval waits."""
        self._add(TranscriptRow(self.customer, message, "blue"))
        self._streamed = ""
        caught = _CaughtErrors(partial(self._draw_error, "✗ The desk caught and logged an error"))
        logging.root.addHandler(caught)
        try:
            if self._reply is None:
                self._reply = self.open_desk(self.client, self.shop.login(self.customer), self._confirm, self._on_text)
            if not callable(self._reply):
                raise CourseError("`open_desk` did not return a function. End it with `return reply`")
            answer = str(self._reply(message))
            self._catch_up()
            if not was_streamed(answer, self._streamed):
                self._add(TranscriptRow("desk", answer, "violet", indented=True))
        except _Left:
            pass
        except BaseException as error:  # on this thread, nobody else would see it
            self._draw_error("✗ The desk crashed", error)
        finally:
            logging.root.removeHandler(caught)

    def leave(self) -> None:
        """Decline whatever is waiting, and stop the desk at its next request."""
        self._left = True
        self._decisions.put(False)

    def _on_text(self, piece: str) -> None:
        if self._streaming is None:
            self._streaming = self._add(TranscriptRow("desk", "", "violet", indented=True))
        self._streamed += piece
        self.rows[-1].text += piece
        self._streaming.value = render("transcript.html", rows=self.rows[-1:], footer="")

    def _confirm(self, name: str, arguments: JSON) -> bool:
        description = question(self.shop.login(self.customer), name, arguments)
        with self._one_question:
            if self._left:
                return False
            self._catch_up()
            decision, self._streaming = Decision(description, self._decisions.put), None
            decision.layout.margin = "0 0 0 2rem"
            self.lines.children += (decision,)
            self.decision = decision
            self.on_question()
            approved = self._decisions.get() and not self._left
            self.on_question()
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
                    self._add(replace(transcript.rows([block])[0], indented=True))
        self._streaming, self._logged_before = None, exchanges(self.client)[-1:]
        return send(request)

    def _catch_up(self) -> None:
        """Draw the tool calls and the cost of the latest reply, once it is in the client's log."""
        latest = exchanges(self.client)[-1:]
        if self._logged_before is None or not latest:
            return
        if self._logged_before and latest[0].request is self._logged_before[0].request:
            return
        self._logged_before = None
        self.calls += latest
        if latest[0].failed:  # the desk only apologises, which would leave a bad key or request a mystery
            for row in transcript.error_rows(latest[0].status, latest[0].reply):
                self._add(row)
        for block in latest[0].reply.get("content", []):
            if block["type"] == "tool_use":
                self._unanswered.add(block["id"])
                self._add(transcript.rows([block])[0])
        step = steps(self.calls)[-1]
        credit = f"Call {len(self.calls)}: {author(step.exchange)}. {transcript.reply_figures(step.exchange.reply)}"
        self.lines.children += (widgets.HTML(note(credit), layout={"margin": "0 0 0 2rem"}),)
        self._streaming, self.cost.value = None, note(step.totals)

    def _draw_error(self, label: str, error: BaseException) -> None:
        self._catch_up()
        self._add(
            TranscriptRow(label, f"{describe(error).replace('`', '')}\n{learner_line(error)}".strip(), "red", code=True)
        )

    def _add(self, row: TranscriptRow) -> widgets.HTML:
        self.rows.append(row)
        self._streaming, card = None, widgets.HTML(render("transcript.html", rows=[row], footer=""))
        self.lines.children += (card,)
        return card

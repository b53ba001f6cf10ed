"""A conversation with one customer, on a bounded loop over a toolbox."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from anthropic import Anthropic
from anthropic.types import Message, ToolUseBlock

from kora_home.api.settings import MODEL
from kora_home.assistant.blocks import JSON, reply_text, tool_calls
from kora_home.assistant.guards import approve_once, decline
from kora_home.assistant.toolbox import Toolbox
from kora_home.assistant.tools import SYSTEM

APOLOGY = "Sorry, I could not finish that. Please try again, or ask to talk to a person."
CUT_OFF = ("max_tokens", "model_context_window_exceeded")
UNUSABLE = ("refusal", "schema_enforcement_failed")


@dataclass(frozen=True, eq=False)
class Pending:
    """A call that waits for the customer's decision, with the sentence to show them."""

    name: str
    arguments: JSON
    description: str


class Assistant:
    """A support assistant that remembers the conversation.

    `on_text(piece)` turns streaming on. `on_event(kind, value)` hears of each "reply" (with its usage), "call" and
    "result". With `pause=True`, a call that needs approval waits in `pending` until `resume` brings the decision.
    """

    def __init__(
        self,
        client: Anthropic,
        toolbox: Toolbox,
        *,
        system: str = SYSTEM,
        model: str = MODEL,
        max_tokens: int = 1024,
        max_rounds: int = 8,
        pause: bool = False,
        on_text: Callable[[str], object] | None = None,
        on_event: Callable[[str, Any], object] | None = None,
    ) -> None:
        if max_rounds < 1:
            raise ValueError(f"max_rounds must be at least 1, not {max_rounds!r}.")
        self.client, self.toolbox, self.max_rounds, self.pause = client, toolbox, max_rounds, pause
        self.system, self.model, self.max_tokens = system, model, max_tokens
        self.on_text, self.on_event = on_text, on_event or (lambda kind, value: None)
        self.messages: list[Any] = []
        self.pending: Pending | None = None
        self._rounds = 0
        self._calls: list[ToolUseBlock] = []  # from the latest reply, and still without a result
        self._results: list[JSON] = []

    def say(self, text: str) -> str:
        """The reply to a customer's message, which declines anything that was waiting for approval."""
        if not isinstance(text, str) or not text.strip():
            raise ValueError("The message is empty. Pass the customer's words as a string.")
        if self.pending:
            self._decide(self.pending, approved=False)
        self._skip_calls("the customer moved on.")
        self._rounds = 0
        return self._converse({"role": "user", "content": text})

    def resume(self, pending: Pending, approved: bool) -> str:
        """Carry on with the decision on `pending`, which is named so that a stale click cannot approve another call."""
        if pending is None or pending is not self.pending:
            raise ValueError("That call is not waiting for a decision. Pass the current `assistant.pending`.")
        self._decide(pending, approved)
        return self._converse() if self._run_calls() else ""

    def _converse(self, *new: JSON) -> str:
        """Go round the loop until the model has answered, a call must wait, or the rounds are used up."""
        while True:
            response = self._request([*self.messages, *new])
            self.messages += new  # only now, so that a message which the API refused is not sent for ever after
            new = ()
            self._rounds += 1
            self._remember(response)
            if response.stop_reason in UNUSABLE:
                return APOLOGY
            if not self._calls:
                text = reply_text(response).strip()
                return text if text and response.stop_reason not in CUT_OFF else APOLOGY
            if response.stop_reason != "tool_use":
                self._skip_calls("the reply stopped before it was complete.")
                return APOLOGY
            if self._rounds >= self.max_rounds:
                self._skip_calls("this message has used up its rounds.")
                return APOLOGY
            if not self._run_calls():
                return reply_text(response).strip()

    def _request(self, messages: list[Any]) -> Message:
        """One API call, streamed if anybody is listening."""
        request: JSON = {"model": self.model, "max_tokens": self.max_tokens, "system": self.system}
        request |= {"tools": self.toolbox.definitions, "messages": messages}
        if self.on_text is None:
            return self.client.messages.create(**request)
        with self.client.messages.stream(**request) as stream:
            for piece in stream.text_stream:
                self.on_text(piece)
            return stream.get_final_message()

    def _remember(self, response: Message) -> None:
        """Add a reply to the history, unless it is one that the API would not take back, and queue its calls."""
        content = [block for block in response.content if block.type != "text" or block.text.strip()]
        if response.stop_reason in UNUSABLE:
            for call in tool_calls(response):
                self.toolbox.skip(call, "the reply was discarded.")
        elif any(block.type in ("text", "tool_use") for block in content):
            self.messages.append({"role": "assistant", "content": content})
            self._calls = tool_calls(response)
        self.on_event("reply", response)
        for call in self._calls:
            self.on_event("call", call)

    def _run_calls(self) -> bool:
        """Run the queued calls in order, and say whether that is all of them or one has to wait."""
        while self._calls:
            call = self._calls[0]
            if self.pause and self.toolbox.needs_approval(call):
                description = self.toolbox.describe(call.name, call.input)
                self.pending = Pending(call.name, copy.deepcopy(call.input), description)
                return False
            self._answer(self.toolbox.run(call))
        return True

    def _decide(self, pending: Pending, approved: bool) -> None:
        """Put the waiting call through the toolbox, with an approval that covers only what the customer saw."""
        self.pending = None
        confirm = approve_once(pending.name, pending.arguments) if approved is True else decline
        self._answer(self.toolbox.run(self._calls[0], confirm))

    def _skip_calls(self, why: str) -> None:
        """Answer the queued calls without running them."""
        while self._calls:
            self._answer(self.toolbox.skip(self._calls[0], why))

    def _answer(self, result: JSON) -> None:
        """Take the result of the first queued call; the last one sends them all to the history, in one turn."""
        self._calls.pop(0)
        self._results.append(result)
        if not self._calls:
            self.messages.append({"role": "user", "content": self._results})
            self._results = []
        self.on_event("result", result)

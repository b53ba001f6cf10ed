"""How a model reacts to a tool's wording: it calls the tool, asks for a value, or skips it."""

import io
import json
import re
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass

from anthropic import Anthropic
from anthropic.types import Message

from kora_home.api import standin
from kora_home.api.client import exchanges
from kora_home.api.settings import MODEL
from kora_home.api.wire import JSON
from kora_home.assistant import reply_text, tool_calls

OUTCOMES = ("called", "asked", "skipped")
_REQUEST = re.compile(r"\?|\b(?:please|need)\b")
_REASONS = {
    "called": "It called the tool.",
    "asked": "It made no call, and its words ask for one of the tool's inputs.",
    "skipped": "It made no call, and asked for none of the tool's inputs.",
}


@dataclass(frozen=True)
class Reaction:
    """What came of one message, who decided that, and why it counts as it does."""

    message: str
    wanted: str | None  # the learner's own message wants nothing in particular
    outcome: str
    reply: str
    origin: str
    reason: str

    @property
    def mark(self) -> str:
        """A tick, a cross or nothing. The stand-in only matches words, so its miss may be no fault of the wording."""
        if self.outcome == self.wanted:
            return "✓"
        if self.origin == "stand-in" and (self.wanted or self.outcome == "skipped"):
            return "?"
        return "✗" if self.wanted else ""

    @property
    def verdict(self) -> str:
        """The mark, and the outcome if it can be trusted."""
        return "? can't tell" if self.mark == "?" else f"{self.mark} {self.outcome}".strip()


def classify(response: Message, tool: JSON) -> tuple[str, str]:
    """Whether a reply called the tool, asked for one of its inputs or skipped it, and the reply in one line."""
    if calls := tool_calls(response):
        made = "; ".join(f"{call.name}({json.dumps(call.input, ensure_ascii=False)})" for call in calls)
        return "called" if any(call.name == tool["name"] for call in calls) else "skipped", made
    text = reply_text(response).strip()
    # Only the last word of a field's name counts: "How can I help with your order?" does not ask for order_id.
    nouns = {name.lower().rpartition("_")[2] for name in tool["input_schema"].get("properties", {})}
    nouns |= {"number"} if "id" in nouns else set()
    requests = [sentence for sentence in re.split(r"(?<=[.!?])\s", text.lower()) if _REQUEST.search(sentence)]
    asked = any(nouns.intersection(re.findall(r"\w+", sentence)) for sentence in requests)
    return "asked" if asked else "skipped", text or "(an empty reply)"


def react(client: Anthropic, tool: JSON, message: str, wanted: str | None, beside: Sequence[JSON]) -> Reaction:
    """Send one message, with the tool on offer after any others, and read the reply."""
    request: JSON = {"tools": [*beside, tool], "messages": [{"role": "user", "content": message}]}
    with redirect_stdout(io.StringIO()):  # the reaction itself says who answered
        response = client.messages.create(model=MODEL, max_tokens=1024, **request)
    outcome, reply = classify(response, tool)
    origin = exchanges(client)[-1].origin
    values = [str(value) for call in tool_calls(response) for value in call.input.values()]
    if origin == "stand-in":
        reason = standin.reason(request)
    elif outcome == "skipped" and tool_calls(response):
        reason = "It chose another tool."
    elif unsaid := [value for value in values if not value or value.lower() not in message.lower()]:
        reason = f"It called the tool with {unsaid[0]!r}, which the customer did not say."
    else:
        reason = _REASONS[outcome]
    return Reaction(message, wanted, outcome, reply, origin, reason)

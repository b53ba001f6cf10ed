"""A request read as exchanges: what the customer said, the calls made about it, and the answer."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kora_home.api.standin.records import parsed, separate
from kora_home.api.standin.words import is_request, plain, sentences
from kora_home.api.wire import JSON, text_of, turns

FAILURE = re.compile(
    r"\W*(?:\w*(?:error|exception)\b|incorrect|invalid|unknown|failed|(?:\w+ ){0,4}(?:declined|denied|refused|rejected"
    r"|not (?:found|approved|confirmed|allowed|done)|did not (?:approve|confirm)|said no|cancelled by)\b)",
    re.I,
)
LONGEST_QUESTION = 1500


@dataclass
class Call:
    """A tool call, with its result once there is one."""

    name: str
    input: JSON
    result: Any = None
    flagged: bool = False

    @property
    def empty(self) -> bool:
        """Whether the result holds nothing, as that of a search with no hits does."""
        parts = self.result.values() if isinstance(self.result, dict) else [self.result]
        return all(part in (None, "", []) for part in parts)

    @property
    def failed(self) -> bool:
        """Whether the result is an error or a refusal."""
        result = self.result
        if not isinstance(result, dict):
            return self.flagged or (isinstance(result, str) and bool(FAILURE.match(result[:200])))
        return (
            self.flagged
            or any(result.get(key) for key in ("error", "errors", "is_error", "declined", "denied"))
            or any(result.get(key) is False for key in ("ok", "success", "approved", "confirmed", "done"))
            or any(
                str(result.get(key)).lower() in ("error", "failed", "declined", "denied", "refused", "rejected")
                for key in ("status", "result", "outcome")
            )
        )


@dataclass
class Exchange:
    """One message from the customer and everything that followed it."""

    text: str = ""
    calls: list[Call] = field(default_factory=list)
    answer: str = ""
    attachment: bool = False
    answered: bool = False

    @property
    def results(self) -> list[Any]:
        """What the calls that worked returned."""
        return [call.result for call in self.calls if not call.failed]

    @cached_property
    def parts(self) -> tuple[str, list[JSON]]:
        """The message's prose, and the rows pasted into it."""
        return separate(self.text)

    @cached_property
    def question(self) -> str:
        """The customer's own words, without pasted rows; of a long document, only what it asks."""
        prose = self.parts[0].strip()
        if len(prose) > LONGEST_QUESTION:
            prose = "\n".join([sentence for sentence in sentences(prose) if is_request(sentence)][-5:]) or prose
        return prose[-LONGEST_QUESTION:]


def exchanges(messages: list[JSON]) -> list[Exchange]:
    """The exchanges of a conversation, oldest first; there is always at least one."""
    found = [Exchange()]
    waiting: dict[str, Call] = {}
    for role, content in turns(messages):
        text = plain(text_of(content))
        results = [block for block in content if block.get("type") == "tool_result"]
        for block in results:
            if call := waiting.get(block.get("tool_use_id", "")):
                call.result, call.flagged = parsed(text_of(block.get("content")).strip()), bool(block.get("is_error"))
        if role == "user" and not results:
            attachment = any(block.get("type") in ("image", "document") for block in content)
            found[-1].answered = True
            found.append(Exchange(text, attachment=attachment))
        elif role == "user" and text:
            found[-1].text += f"\n{text}"
        elif role == "assistant":
            found[-1].answer = text
            waiting = {b["id"]: Call(b["name"], b["input"]) for b in content if b.get("type") == "tool_use"}
            found[-1].calls += waiting.values()
    return found

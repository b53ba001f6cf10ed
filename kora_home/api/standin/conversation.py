"""A request read as exchanges: what the user said, the calls made about it, and the answer."""

import json
from dataclasses import dataclass, field
from typing import Any

from kora_home.api.wire import JSON, text_of, turns


@dataclass
class Call:
    """A tool call, with its result once there is one."""

    name: str
    input: JSON
    result: Any = field(default=None, compare=False)
    failed: bool = field(default=False, compare=False)


@dataclass
class Turn:
    """One message from the user and everything that followed it."""

    text: str = ""
    calls: list[Call] = field(default_factory=list)
    answer: str = ""


def parsed(text: str) -> Any:
    """The value that some JSON spells, or else the text itself."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def exchanges(messages: list[JSON]) -> list[Turn]:
    """The exchanges of a conversation, oldest first, after an empty one."""
    found = [Turn()]
    waiting: dict[str, Call] = {}
    for role, content in turns(messages):
        text = text_of(content)
        results = [block for block in content if block.get("type") == "tool_result"]
        for block in results:
            if call := waiting.get(block.get("tool_use_id", "")):
                call.result = parsed(text_of(block.get("content")))
                call.failed = bool(
                    block.get("is_error") or (isinstance(call.result, dict) and call.result.get("error"))
                )
        if role == "assistant":
            found[-1].answer = text
            waiting = {b["id"]: Call(b["name"], b["input"]) for b in content if b.get("type") == "tool_use"}
            found[-1].calls += waiting.values()
        elif text or not results:
            found.append(Turn(text))
    return found

"""The scripted model: replies written in advance, for cassettes and for grading. It is not a language model."""

from collections.abc import Callable, Sequence
from typing import Any

import anthropic

from kora_home.api.scripted.drafts import Draft
from kora_home.api.wire import JSON, Rejection
from kora_home.content import CourseError

Author = Callable[[JSON], Draft]
Line = Draft | Rejection | Author

_OUTAGES = {
    429: ("rate_limit_error", "This request would exceed your rate limit."),
    500: ("api_error", "Internal server error"),
    529: ("overloaded_error", "Overloaded"),
}


def call(name: str, /, **arguments: Any) -> JSON:
    """A block that asks for a tool."""
    return {"type": "tool_use", "name": name, "input": arguments}


def thinking(thought: str = "") -> JSON:
    """A thinking block."""
    return {"type": "thinking", "thinking": thought, "signature": "scripted"}


def reply(*parts: str | JSON, stop_reason: str | None = None) -> Draft:
    """One scripted reply, made of text, calls and thinking."""
    return Draft([{"type": "text", "text": part} if isinstance(part, str) else part for part in parts], stop_reason)


def outage(status: int) -> Rejection:
    """One of the passing API errors that the SDK retries: 429, 500 or 529."""
    kind, message = _OUTAGES[status]
    return Rejection(message, status=status, kind=kind)


def in_order(lines: Sequence[Line]) -> Author:
    """A model that answers its first call with the first line, and so on; the last line repeats."""
    remaining = iter(lines)
    return lambda request: _say(next(remaining, lines[-1]), request)


def once_each(replies: Sequence[Any]) -> Author:
    """A model that gives each reply once: a text, a call, a list of those, an outage, or a function of the request."""
    if not isinstance(replies, list | tuple):
        raise CourseError('`replies` is a list with one item for each API call, such as replies=["Hello."].')

    def run_out(request: JSON) -> Draft:
        raise anthropic.AnthropicError(f"This call comes after the last of the script's {len(replies)} replies.")

    return in_order([*map(_line, replies), run_out])


def _say(line: Line, request: JSON) -> Draft:
    if isinstance(line, Rejection):
        raise line
    return line if isinstance(line, Draft) else _say(_line(line(request)), request)


def _line(written: Any) -> Line:
    if isinstance(written, Draft | Rejection) or callable(written):
        return written
    parts = written if isinstance(written, list | tuple) else [written]
    for part in parts:
        match part:
            case str() | {"type": "text" | "tool_use" | "thinking"}:
                continue
        raise CourseError(f"{part!r} is not a reply. Use a text, or call(name, **input) from kora_home.testing.")
    return reply(*parts)

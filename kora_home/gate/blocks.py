"""Reading a model's reply, and writing the text that answers its calls."""

import json
from typing import Any

from anthropic.types import Message, ToolUseBlock
from pydantic_core import to_jsonable_python

JSON = dict[str, Any]
MAX_RESULT = 20_000  # characters, unless a toolbox says otherwise

# A model may pass these on word for word, so they are written to suit a customer too.
DECLINED = "This was not approved, so nothing was done."
UNKNOWN = "It is not known whether this went through. It must not be tried again until a person has checked."
BROKEN = "Something went wrong on our side. Apologise, and suggest trying again later."


def reply_text(response: Message) -> str:
    """The text of every text block in a reply, which may have none."""
    return "\n".join(block.text for block in response.content if block.type == "text")


def tool_calls(response: Message) -> list[ToolUseBlock]:
    """Every tool call in a reply."""
    return [block for block in response.content if block.type == "tool_use"]


def sendable(text: str) -> str:
    """Text with any half of a surrogate pair spelt out: JSON allows those, but neither SQLite nor the SDK does."""
    return text.encode(errors="backslashreplace").decode()


def result_text(value: Any, most: int = MAX_RESULT) -> str:
    """A tool's value as JSON, with ISO dates and exact amounts, cut down if it is over `most` characters."""
    plain = to_jsonable_python(value, bytes_mode="base64", inf_nan_mode="null", fallback=_driver_value)
    text = json.dumps(plain, ensure_ascii=False)
    if len(text) <= most:
        return text
    note = (
        f"The call worked, but this is only the start of {len(text):,} characters: do not count or add up from it. "
        "If it was a look-up, ask for less: narrow the arguments, or ask the customer which part they need."
    )
    return json.dumps({"truncated": True, "note": note, "start": text[: most // 2]}, ensure_ascii=False)


def _driver_value(value: Any) -> Any:
    """The rows and blobs of database drivers, and numpy's numbers, as types that pydantic knows."""
    if isinstance(value, memoryview):
        return bytes(value)
    return value.tolist() if hasattr(value, "tolist") else dict(getattr(value, "_mapping", value))

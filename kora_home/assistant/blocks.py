"""Reading a model's reply, and writing the blocks that answer its calls."""

import json
from typing import Any

from anthropic.types import Message, ToolUseBlock

JSON = dict[str, Any]


def reply_text(response: Message) -> str:
    """The text of every text block in a reply, which may have none."""
    return "\n".join(block.text for block in response.content if block.type == "text")


def tool_calls(response: Message) -> list[ToolUseBlock]:
    """Every tool call in a reply."""
    return [block for block in response.content if block.type == "tool_use"]


def tool_result(call: ToolUseBlock, value: Any) -> JSON:
    """The block that answers a call with a value, as JSON text."""
    text = json.dumps(value, ensure_ascii=False)
    return {"type": "tool_result", "tool_use_id": call.id, "content": text}


def error_result(call: ToolUseBlock, message: str) -> JSON:
    """The block that tells the model why a call did not work."""
    return {"type": "tool_result", "tool_use_id": call.id, "content": message, "is_error": True}

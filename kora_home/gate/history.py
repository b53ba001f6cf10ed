"""Keeping a conversation's history in a state that the API will take back, whatever was put in it."""

from typing import Any

from anthropic.types import Message

from .blocks import JSON, sendable

MOST_RECALLED = 8_000  # characters that a history keeps once it has been refused


def worth_keeping(response: Message) -> list[Any]:
    """A reply's blocks with its calls last and no blank text, or none if it neither says nor asks anything."""
    blocks = [block for block in response.content if block.type != "text" or block.text.strip()]
    if not any(block.type in ("text", "tool_use") for block in blocks):
        return []
    return sorted(blocks, key=lambda block: block.type == "tool_use")


def as_json(messages: list[JSON]) -> list[JSON]:
    """A history with each of the SDK's blocks as a dict."""
    return [each if isinstance(each["content"], str) else {**each, "content": _blocks(each)} for each in messages]


def answered(messages: list[JSON]) -> list[JSON]:
    """A history up to its last finished answer."""
    for end in range(len(messages), 0, -1):
        last = messages[end - 1]
        if last["role"] == "assistant" and all(block["type"] != "tool_use" for block in _blocks(last)):
            return messages[:end]
    return []


def words_only(messages: list[JSON]) -> list[JSON]:
    """The latest of what was said, without calls, results or thinking."""
    kept: list[JSON] = []
    room = MOST_RECALLED
    for message in reversed(messages):
        text = sendable("\n".join(block["text"] for block in _blocks(message) if block["type"] == "text"))
        room -= len(text)
        if room < 0:
            break
        if text:
            kept.append({"role": message["role"], "content": text})
    return kept[::-1]


def _blocks(message: JSON) -> list[JSON]:
    content = message["content"]
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return [block if isinstance(block, dict) else block.to_dict(exclude_none=True, warnings=False) for block in content]

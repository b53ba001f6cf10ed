"""Keeping a conversation's history in a state that the API will take back, whatever was put in it."""

from anthropic import BaseModel
from anthropic.types import Message

from .blocks import JSON, sendable

MOST_RECALLED = 8_000  # characters that a history keeps once it has been refused


def worth_keeping(response: Message) -> list[JSON]:
    """A reply's blocks with its calls last and no blank text, or none if it neither says nor asks anything."""
    blocks = [block for block in response.content if block.type != "text" or block.text.strip()]
    if not any(block.type in ("text", "tool_use") for block in blocks):
        return []
    blocks.sort(key=lambda block: block.type == "tool_use")
    return [as_dict(block) for block in blocks]


def as_dict(block: BaseModel) -> JSON:
    """One of the SDK's blocks, which a program may also add to a history itself."""
    return block.to_dict(exclude_none=True, warnings=False)


def answered(messages: list[JSON]) -> list[JSON]:
    """A history up to its last finished answer."""
    kept = list(messages)
    while kept and (kept[-1]["role"] == "user" or _blocks(kept[-1], "tool_use")):
        kept.pop()
    return kept


def words_only(messages: list[JSON]) -> list[JSON]:
    """The latest of what was said, without calls, results or thinking."""
    kept: list[JSON] = []
    room = MOST_RECALLED
    for message in reversed(messages):
        text = sendable("\n".join(block["text"] for block in _blocks(message, "text")))
        room -= len(text)
        if text and room >= 0:
            kept.insert(0, {"role": message["role"], "content": text})
    return kept


def _blocks(message: JSON, kind: str) -> list[JSON]:
    content = message["content"]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return [block for block in map(dict, blocks) if block["type"] == kind]

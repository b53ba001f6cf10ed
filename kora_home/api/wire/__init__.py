"""Reading the JSON of a Messages request or reply."""

from typing import Any

JSON = dict[str, Any]
FIX_FOLLOWS = " How to fix it: "


class Rejection(Exception):
    """An error answer from the API: its own message, then one sentence of ours on the fix."""

    def __init__(self, message: str, fix: str = "", status: int = 400, kind: str = "invalid_request_error") -> None:
        super().__init__(message + FIX_FOLLOWS + fix if fix else message)
        self.message, self.fix, self.status, self.kind = message, fix, status, kind

    def body(self) -> JSON:
        """The error as the API sends it."""
        return {"type": "error", "error": {"type": self.kind, "message": str(self)}, "request_id": "req_offline"}


def blocks(content: Any) -> list[JSON]:
    """Content as a list of blocks, whether it was written as a string, a list or not at all."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return content or []


def text_of(content: Any) -> str:
    """The text blocks of some content, one to a line."""
    return "\n".join(block["text"] for block in blocks(content) if block.get("type") == "text")


def until_stop(text: str, sequences: list[str]) -> tuple[str, str | None]:
    """The text before the first stop sequence in it, and that sequence, if there is one."""
    found = [(text.index(sequence), sequence) for sequence in sequences if sequence and sequence in text]
    end, sequence = min(found, default=(len(text), None))
    return text[:end], sequence


def turns(messages: list[JSON]) -> list[tuple[str, list[JSON]]]:
    """Each turn's role and blocks, with neighbours of one role merged, as the API merges them."""
    merged: list[tuple[str, list[JSON]]] = []
    for message in messages:
        if merged and merged[-1][0] == message["role"]:
            merged[-1][1].extend(blocks(message["content"]))
        else:
            merged.append((message["role"], list(blocks(message["content"]))))
    return merged

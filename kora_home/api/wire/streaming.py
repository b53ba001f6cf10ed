"""A reply as server-sent events, and back again."""

import json
import re
from collections.abc import Iterator

from kora_home.api.wire import JSON, Rejection


def events(message: JSON) -> Iterator[bytes]:
    """The events that the API would send for this reply."""
    usage = message.get("usage") or {}
    opening: JSON = {**message, "content": [], "stop_reason": None, "stop_sequence": None}
    yield _event("message_start", message={**opening, "usage": {**usage, "output_tokens": 1}})
    for index, block in enumerate(message["content"]):
        start, deltas = _pieces(block)
        yield _event("content_block_start", index=index, content_block=start)
        for delta in deltas:
            yield _event("content_block_delta", index=index, delta=delta)
        yield _event("content_block_stop", index=index)
    ending = {"stop_reason": message.get("stop_reason"), "stop_sequence": message.get("stop_sequence")}
    yield _event("message_delta", delta=ending, usage=usage)
    yield _event("message_stop")


def _event(kind: str, **fields: object) -> bytes:
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()


def _pieces(block: JSON) -> tuple[JSON, list[JSON]]:
    """A block's empty opening, and the deltas that fill it."""
    match block["type"]:
        case "text":
            words = re.findall(r"\s*\S+|\s+", block["text"])
            return {**block, "text": ""}, [{"type": "text_delta", "text": word} for word in words]
        case "thinking":
            return {**block, "thinking": "", "signature": ""}, [
                {"type": "thinking_delta", "thinking": block["thinking"]},
                {"type": "signature_delta", "signature": block.get("signature", "")},
            ]
        case "tool_use" | "server_tool_use":
            parts = re.findall(r".{1,7}", json.dumps(block["input"], ensure_ascii=False)) if block["input"] else []
            return {**block, "input": {}}, [{"type": "input_json_delta", "partial_json": part} for part in ["", *parts]]
    return block, []


def assemble(stream: bytes) -> JSON:
    """The whole reply that a stream of events adds up to, or the error that ended it."""
    message: JSON = {}
    content: dict[int, JSON] = {}
    inputs: dict[int, str] = {}
    whole, _, _ = re.sub(rb"\r\n?", b"\n", stream).rpartition(b"\n")  # a last line with no end was cut short
    for line in whole.splitlines():
        if not line.startswith(b"data:"):
            continue
        match json.loads(line[5:]):
            case {"type": "error"} as error:
                return error
            case {"type": "message_start", "message": message}:
                pass
            case {"type": "content_block_start", "index": index, "content_block": block}:
                content[index] = block
            case {"type": "content_block_delta", "index": index, "delta": {"partial_json": part}}:
                inputs[index] = inputs.get(index, "") + part
            case {"type": "content_block_delta", "index": index, "delta": {"citation": citation}}:
                content[index]["citations"] = [*(content[index].get("citations") or []), citation]
            case {"type": "content_block_delta", "index": index, "delta": delta}:
                for field in delta.keys() & {"text", "thinking", "signature"}:
                    content[index][field] = (content[index].get(field) or "") + delta[field]
            case {"type": "message_delta", "delta": delta} as event:
                counted = {name: value for name, value in (event.get("usage") or {}).items() if value is not None}
                message = {**message, **delta, "usage": {**message.get("usage", {}), **counted}}
    if not message.get("stop_reason"):
        return Rejection("The stream ended before the reply was complete.", kind="api_error").body()
    for index, text in inputs.items():
        try:
            content[index]["input"] = json.loads(text)
        except ValueError:  # a call with no input, or one cut off by max_tokens
            content[index]["input"] = {}
    return {**message, "content": list(content.values())}

"""A reply as server-sent events, and back again."""

import json
import re
from collections.abc import Iterable, Iterator

from kora_home.api.wire import JSON, Rejection


def events(message: JSON) -> Iterator[bytes]:
    """The events that the API would send for a reply that is already whole."""
    usage = message.get("usage") or {}
    yield opening(message, usage)
    for index, block in enumerate(message["content"]):
        match block["type"]:
            case "text":
                yield from text_block(index, block, re.findall(r"\s*\S+|\s+", block["text"]))
            case "tool_use" | "server_tool_use":
                written = json.dumps(block["input"], ensure_ascii=False) if block["input"] else ""
                yield from call_block(index, block, ["", *re.findall(r".{1,7}", written)])
            case "thinking":
                thought = {"type": "thinking_delta", "thinking": block["thinking"]}
                signature = {"type": "signature_delta", "signature": block.get("signature", "")}
                yield from _block(index, block | {"thinking": "", "signature": ""}, [thought, signature])
            case _:
                yield from _block(index, block, [])
    yield from ending(message.get("stop_reason"), message.get("stop_sequence"), usage)


def opening(message: JSON, usage: JSON) -> bytes:
    """The first event."""
    unwritten: JSON = message | {"content": [], "stop_reason": None, "stop_sequence": None}
    return event({"type": "message_start", "message": unwritten | {"usage": usage | {"output_tokens": 1}}})


def text_block(index: int, block: JSON, pieces: Iterable[str]) -> Iterator[bytes]:
    """The events of some text."""
    return _block(index, block | {"text": ""}, ({"type": "text_delta", "text": piece} for piece in pieces))


def call_block(index: int, block: JSON, pieces: Iterable[str]) -> Iterator[bytes]:
    """The events of a call, from the pieces of its input's JSON."""
    deltas = ({"type": "input_json_delta", "partial_json": piece} for piece in pieces)
    return _block(index, block | {"input": {}}, deltas)


def ending(reason: str | None, sequence: str | None, usage: JSON) -> Iterator[bytes]:
    """The last events."""
    yield event({"type": "message_delta", "delta": {"stop_reason": reason, "stop_sequence": sequence}, "usage": usage})
    yield event({"type": "message_stop"})


def event(data: JSON) -> bytes:
    """One event, as it is sent."""
    return f"event: {data['type']}\ndata: {json.dumps(data)}\n\n".encode()


def _block(index: int, empty: JSON, deltas: Iterable[JSON]) -> Iterator[bytes]:
    yield event({"type": "content_block_start", "index": index, "content_block": empty})
    for delta in deltas:
        yield event({"type": "content_block_delta", "index": index, "delta": delta})
    yield event({"type": "content_block_stop", "index": index})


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
            case {"type": "message_delta", "delta": delta} as last:
                counted = {name: value for name, value in (last.get("usage") or {}).items() if value is not None}
                message = {**message, **delta, "usage": {**message.get("usage", {}), **counted}}
    if not message.get("stop_reason"):
        return Rejection("The stream ended before the reply was complete.", kind="api_error").body()
    for index, text in inputs.items():
        try:
            content[index]["input"] = json.loads(text)
        except ValueError:  # a call with no input, or one cut off by max_tokens
            content[index]["input"] = {}
    return {**message, "content": list(content.values())}

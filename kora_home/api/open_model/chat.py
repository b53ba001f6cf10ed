"""A Messages request in the chat-completions form that llama.cpp and Ollama both take."""

import json
from collections.abc import Iterator
from typing import Any

from kora_home.api.wire import JSON, Rejection, blocks, text_of, turns

_READABLE = ("text", "tool_use", "tool_result", "thinking", "redacted_thinking")
_CLOSED = ("additionalProperties", False)


def body(request: JSON, seed: int) -> JSON:
    """What to send. With seed 0 the model always takes the likeliest token, and with any other it samples."""
    if (request.get("thinking") or {}).get("type", "disabled") != "disabled":
        raise Rejection("The course runs local models without thinking.", "Leave `thinking` out, or use live mode.")
    choice = request.get("tool_choice") or {}
    chat = {
        "messages": list(_messages(request)),
        "max_tokens": max(request["max_tokens"], 1),
        "temperature": 0.7 if seed else 0,
        "seed": seed,
        "reasoning_effort": "none",  # some models think by default, and would spend max_tokens on it
        "chat_template_kwargs": {"enable_thinking": False},
        "stream": True,
        "stream_options": {"include_usage": True},
        "timings_per_token": True,
    }
    if request.get("tools") and choice.get("type") != "none":
        chat["tools"] = [{"type": "function", "function": _function(tool)} for tool in request["tools"]]
        chat["parallel_tool_calls"] = not choice.get("disable_parallel_tool_use")
    return chat


def constrained(chat: JSON, schema: JSON) -> JSON:
    """The same body, with the server allowed to write only JSON that fits a schema."""
    return chat | {"response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}}


def _function(tool: JSON) -> JSON:
    """A small model chooses worse among schemas that say they are closed. `strict` holds a call to the whole schema."""
    shown = {key: value for key, value in tool["input_schema"].items() if (key, value) != _CLOSED}
    return {"name": tool["name"], "description": tool.get("description") or "", "parameters": shown}


def _messages(request: JSON) -> Iterator[JSON]:
    if system := _text(request.get("system")):
        yield {"role": "system", "content": system}
    for role, content in turns(request["messages"]):
        for result in (block for block in content if block["type"] == "tool_result"):
            text = ("Error: " if result.get("is_error") else "") + _text(result.get("content"))
            yield {"role": "tool", "tool_call_id": result["tool_use_id"], "content": text}
        text, calls = _text(content), [_call(block) for block in content if block["type"] == "tool_use"]
        if text or calls:
            yield {"role": role, "content": text} | ({"tool_calls": calls} if calls else {})


def _call(block: JSON) -> JSON:
    function = {"name": block["name"], "arguments": json.dumps(block["input"], ensure_ascii=False)}
    return {"id": block["id"], "type": "function", "function": function}


def _text(content: Any) -> str:
    for block in blocks(content):
        if block["type"] not in _READABLE:
            raise Rejection(f"A local model cannot read a block of type {block['type']}.", "Send it as text instead.")
    # A zero-width space keeps a customer's <|end_of_text|> from being read as the model's own marker.
    return text_of(content).replace("<|", "<\u200b|")

"""A real model's reply, held to the API's contract. What the model wrote is never changed."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain

from jsonschema import Draft202012Validator

from kora_home.api.cassettes import matching
from kora_home.api.open_model import chat
from kora_home.api.open_model.servers import Server
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import Exchange

_MANY_TOOLS = 6  # fewer are read in a moment


@dataclass
class Writing:
    """What the model has written so far."""

    text: str = ""
    calls: dict[int, dict[str, str]] = field(default_factory=dict)
    finish: str = ""
    usage: JSON = field(default_factory=lambda: {"input_tokens": 0, "output_tokens": 0})
    stop_sequence: str | None = None

    def add(self, chunk: JSON) -> None:
        """Take in one piece from the server."""
        if "error" in chunk:
            raise Rejection(f"The model's server failed: {chunk['error']}", kind="api_error")
        for choice in chunk.get("choices") or []:
            self.finish = choice.get("finish_reason") or self.finish
            self.text += choice["delta"].get("content") or ""
            for piece in choice["delta"].get("tool_calls") or []:
                call = self.calls.setdefault(piece["index"], {"name": "", "arguments": ""})
                call |= {part: call[part] + (piece["function"].get(part) or "") for part in call}
        if counts := chunk.get("usage"):
            self.usage = {"input_tokens": counts["prompt_tokens"], "output_tokens": counts["completion_tokens"]}
        elif counts := chunk.get("timings"):
            self.usage = {
                "input_tokens": counts["cache_n"] + counts["prompt_n"],
                "output_tokens": counts["predicted_n"],
            }


@dataclass
class RealModel:
    """A model on a server, as a writer of replies."""

    server: Server
    seed: int = 0
    _warmed: object = None

    def __call__(self, request: JSON) -> Exchange:
        """The model's reply, which is written as it is read."""
        events = _Reply(self.server, request, self.seed).events()
        first = next(events)  # here, so that a refused request gets its status and not an error inside a stream
        return Exchange.unfolding(request, chain([first], events), self.server.origin)

    def warm(self, replayed: JSON) -> None:
        """While the learner reads a replayed answer, read its tools if they are many, ready for a new question."""
        opening = {name: replayed.get(name) for name in ("system", "tools")}
        if len(opening["tools"] or []) >= _MANY_TOOLS and opening != self._warmed:
            self._warmed = opening
            self.server.warm(chat.body(opening | {"max_tokens": 1, "messages": [{"role": "user", "content": "."}]}, 0))


class _Reply:
    def __init__(self, server: Server, request: JSON, seed: int) -> None:
        self._server, self._request, self._body = server, request, chat.body(request, seed)
        self._id = hashlib.sha256(matching.key(request).encode(errors="replace")).hexdigest()[:16]
        self._id += f"_seed{seed}" if seed else ""
        self._tools = {tool["name"]: tool for tool in request.get("tools") or []}
        self._choice = request.get("tool_choice") or {"type": "auto"}
        self._format = ((request.get("output_config") or {}).get("format") or {}).get("schema")

    def events(self) -> Iterator[JSON]:
        """The API's events. Text goes out as it comes, and a call once it is whole and has been checked."""
        opened, sent = False, ""
        try:
            for writing in self._write():
                if not opened:
                    opened = True
                    opening = {"id": f"msg_{self._id}", "type": "message", "role": "assistant", "content": []}
                    unknown = {"stop_reason": None, "stop_sequence": None, "usage": writing.usage}
                    yield {"type": "message_start", "message": opening | {"model": self._server.name} | unknown}
                if (text := self._settled_text(writing)).strip() and text != sent:
                    yield from [] if sent else [_start(0, {"type": "text", "text": ""})]
                    yield _delta(0, {"type": "text_delta", "text": text[len(sent) :]})
                    sent = text
        except Rejection as rejection:
            if not opened:
                raise
            yield rejection.body()
            return
        yield from [{"type": "content_block_stop", "index": 0}] if sent else []
        for index, call in enumerate(writing.calls.values(), bool(sent)):
            yield _start(
                index, {"type": "tool_use", "id": f"toolu_{self._id[:8]}{index:02}", "name": call["name"], "input": {}}
            )
            if _fits(call["arguments"], {"type": "object"}):  # one that was cut off has no input, as from the API
                yield _delta(index, {"type": "input_json_delta", "partial_json": call["arguments"]})
            yield {"type": "content_block_stop", "index": index}
        ending = {"stop_reason": self._stop_reason(writing), "stop_sequence": writing.stop_sequence}
        yield {"type": "message_delta", "delta": ending, "usage": writing.usage}
        yield {"type": "message_stop"}

    def _write(self) -> Iterator[Writing]:
        """The reply as it grows. Where free writing would break a promise, the model writes under a schema instead."""
        if self._choice["type"] in ("any", "tool"):
            yield self._call([self._choice["name"]] if "name" in self._choice else list(self._tools))
            return
        if not self._format or "tools" in self._body:
            for free in self._decode(self._body):
                yield from [] if self._format else [free]
            for index, call in free.calls.items():
                tool = self._tools.get(call["name"], {})
                schema = tool["input_schema"] if tool.get("strict") else {"type": "object"}
                if tool and free.finish != "length" and not _fits(call["arguments"], schema):
                    free.calls[index] = self._call([call["name"]]).calls[0]
            if free.calls or not self._format:
                yield free
                return
        yield from self._decode_under(self._format)

    def _call(self, names: list[str]) -> Writing:
        """One call to one of these tools, by constrained decoding."""
        name = names[0]
        if len(names) > 1:
            schema = {"type": "object", "properties": {"name": {"enum": names}}, "required": ["name"]}
            *_, picked = self._decode_under(schema | {"additionalProperties": False}, max_tokens=200)
            name = json.loads(picked.text)["name"]
        offered = [tool for tool in self._body["tools"] if tool["function"]["name"] == name]
        *_, writing = self._decode_under(self._tools[name]["input_schema"], tools=offered)
        return Writing("", {0: {"name": name, "arguments": writing.text}}, writing.finish, writing.usage)

    def _decode_under(self, schema: JSON, **changes: object) -> Iterator[Writing]:
        for writing in self._decode(chat.constrained(self._body | changes, schema)):
            yield writing
        if writing.finish != "length" and not writing.stop_sequence and not _fits(writing.text, schema):
            raise Rejection(
                "This server did not keep the model to the schema, which tool_choice, strict and output_config need.",
                "Use a server that obeys response_format, or the course's own model: kora model",
            )

    def _decode(self, body: JSON) -> Iterator[Writing]:
        writing = Writing()
        with closing(self._server.chunks(body)) as chunks:
            for chunk in chunks:
                writing.add(chunk)
                # A server that counts as it goes can be stopped early. Any other gives its count only at the end.
                if self._trim(writing) and writing.usage["output_tokens"]:
                    writing.finish = "stop"
                    break
                if writing.text or writing.calls:
                    yield writing
        if not writing.finish:
            raise Rejection("The model's reply broke off.", "Send the request again.", 500, "api_error")
        writing.usage["output_tokens"] = min(writing.usage["output_tokens"], self._request["max_tokens"])
        yield writing

    def _trim(self, writing: Writing) -> bool:
        """End the writing where the request says, at a stop sequence or a second call, and say if it got there."""
        if found := [(writing.text.find(stop), stop) for stop in self._stops if stop in writing.text]:
            end, writing.stop_sequence = min(found)
            writing.text, writing.calls = writing.text[: end + len(writing.stop_sequence)], {}
            return True
        if self._choice.get("disable_parallel_tool_use") and len(writing.calls) > 1:
            writing.calls = dict([next(iter(writing.calls.items()))])
            return True
        return False

    @property
    def _stops(self) -> list[str]:
        return [stop for stop in self._request.get("stop_sequences") or [] if stop]

    def _settled_text(self, writing: Writing) -> str:
        """The text that cannot turn out to be part of a stop sequence."""
        if writing.stop_sequence or not self._request["max_tokens"]:
            return writing.text.partition(writing.stop_sequence)[0] if writing.stop_sequence else ""
        unsure = 0 if writing.finish else max(map(len, self._stops), default=0)
        return writing.text[: max(len(writing.text) - unsure, 0)]

    def _stop_reason(self, writing: Writing) -> str:
        if writing.stop_sequence:
            return "stop_sequence"
        if writing.finish == "length":
            full = writing.usage["output_tokens"] < self._request["max_tokens"]
            return "model_context_window_exceeded" if full else "max_tokens"
        return "tool_use" if writing.calls else "end_turn"


def _fits(text: str, schema: JSON) -> bool:
    try:
        return Draft202012Validator(schema).is_valid(json.loads(text))
    except ValueError:
        return False


def _start(index: int, block: JSON) -> JSON:
    return {"type": "content_block_start", "index": index, "content_block": block}


def _delta(index: int, delta: JSON) -> JSON:
    return {"type": "content_block_delta", "index": index, "delta": delta}

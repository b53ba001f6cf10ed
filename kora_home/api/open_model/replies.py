"""A real model's reply, held to the API's contract. What the model wrote is never changed."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain

from jsonschema import Draft202012Validator

from kora_home.api.cassettes import matching
from kora_home.api.open_model import chat
from kora_home.api.wire import JSON, Rejection, streaming, until_stop

Chunks = Callable[[JSON], Generator[JSON, None, None]]
_OBJECT = {"type": "object"}


@dataclass
class Writing:
    """What the model has written so far, up to a stop sequence or, if there may be only one call, a second."""

    stops: list[str] = field(default_factory=list)
    one_call: bool = False
    text: str = ""
    calls: dict[int, dict[str, str]] = field(default_factory=dict)
    finish: str = ""  # the server's reason, or "stopped" by us
    stop_sequence: str | None = None
    usage: JSON = field(default_factory=lambda: {"input_tokens": 0, "output_tokens": 0})

    def add(self, chunk: JSON) -> None:
        """Take in one piece from the server."""
        if "error" in chunk:
            raise Rejection(f"The model's server failed: {chunk['error']}", status=500, kind="api_error")
        if chunk.get("choices") and not self.finish:
            self._extend(chunk["choices"][0])
        if counts := chunk.get("usage"):
            self.usage = {"input_tokens": counts["prompt_tokens"], "output_tokens": counts["completion_tokens"]}
        elif counts := chunk.get("timings"):
            read = counts["cache_n"] + counts["prompt_n"]
            self.usage = {"input_tokens": read, "output_tokens": counts["predicted_n"]}

    def _extend(self, choice: JSON) -> None:
        self.text, self.stop_sequence = until_stop(self.text + (choice["delta"].get("content") or ""), self.stops)
        if self.stop_sequence:
            self.calls, self.finish = {}, "stopped"
            return
        for piece in choice["delta"].get("tool_calls") or []:
            if self.one_call and self.calls and piece["index"] not in self.calls:
                self.finish = "stopped"
                return
            call = self.calls.setdefault(piece["index"], {"name": "", "arguments": ""})
            for part in call:
                call[part] += piece["function"].get(part) or ""
        self.finish = choice.get("finish_reason") or ""

    @property
    def settled(self) -> str:
        """The text that cannot turn out to be part of a stop sequence."""
        unsure = 0 if self.finish else max(map(len, self.stops), default=0)
        return self.text[: max(len(self.text) - unsure, 0)]


class Reply:
    """One request's reply. Where free writing would break a promise, the model writes under a schema instead."""

    def __init__(self, request: JSON, seed: int, chunks: Chunks) -> None:
        self._request, self._chunks = request, chunks
        self.body = chat.body(request, seed)
        digest = hashlib.sha256(matching.key(request).encode(errors="replace")).hexdigest()[:16]
        self._id = f"{digest}_seed{seed}" if seed else digest
        self._tools = {tool["name"]: tool for tool in request.get("tools") or []}
        self._choice = request.get("tool_choice") or {"type": "auto"}
        self._writing = Writing()

    def events(self, model: str) -> Iterator[bytes]:
        """The API's events. Text goes out as it comes, and a call once it is whole and has been checked."""
        pieces = self._new_text()
        first = next(pieces, "")
        message = {"id": f"msg_{self._id}", "type": "message", "role": "assistant", "content": [], "model": model}
        yield streaming.opening(message, self._writing.usage)
        if first:
            yield from streaming.text_block(0, {"type": "text"}, chain([first], pieces))
        for index, call in enumerate(self._writing.calls.values(), start=1 if first else 0):
            block = {"type": "tool_use", "id": f"toolu_{self._id[:8]}{index:02}", "name": call["name"]}
            whole = _fits(call["arguments"], _OBJECT)  # one that was cut off has no input, as from the API
            yield from streaming.call_block(index, block, [call["arguments"]] if whole else [])
        yield from streaming.ending(self._stop_reason(), self._writing.stop_sequence, self._writing.usage)

    def _new_text(self) -> Iterator[str]:
        sent = 0
        for writing in self._write():
            self._writing, text = writing, writing.settled
            if len(text) > sent and text.strip() and self._request["max_tokens"]:
                yield text[sent:]
                sent = len(text)

    def _write(self) -> Iterator[Writing]:
        """The reply as it grows."""
        if self._choice["type"] in ("any", "tool"):
            yield self._forced_call(self._choice.get("name") or self._pick_a_tool())
            return
        stops = self._request.get("stop_sequences") or []
        schema = ((self._request.get("output_config") or {}).get("format") or {}).get("schema")
        if "tools" in self.body or not schema:
            free = Writing(stops, one_call=bool(self._choice.get("disable_parallel_tool_use")))
            for _ in self._decode(free, self.body):
                if not schema:
                    yield free
            self._redo_misfits(free)
            if free.calls or not schema:
                yield free
                return
        yield from self._decode_under(schema, Writing(stops))

    def _redo_misfits(self, free: Writing) -> None:
        """Have each call whose input is no object, or breaks a strict schema, written again under the schema."""
        for index, call in free.calls.items():
            tool = self._tools.get(call["name"], {})
            schema = tool["input_schema"] if tool.get("strict") else _OBJECT
            if tool and free.finish != "length" and not _fits(call["arguments"], schema):
                again = self._forced_call(call["name"])
                free.calls[index] = again.calls[0]
                if again.finish == "length":
                    free.finish, free.usage = again.finish, again.usage

    def _pick_a_tool(self) -> str:
        names = list(self._tools)
        if len(names) == 1:
            return names[0]
        schema = {"type": "object", "properties": {"name": {"enum": names}}, "required": ["name"]}
        *_, picked = self._decode_under(schema | {"additionalProperties": False}, Writing(), max_tokens=200)
        return json.loads(picked.text)["name"]

    def _forced_call(self, name: str) -> Writing:
        offered = [tool for tool in self.body["tools"] if tool["function"]["name"] == name]
        *_, writing = self._decode_under(self._tools[name]["input_schema"], Writing(), tools=offered)
        return Writing(calls={0: {"name": name, "arguments": writing.text}}, finish=writing.finish, usage=writing.usage)

    def _decode_under(self, schema: JSON, writing: Writing, **changes: object) -> Iterator[Writing]:
        yield from self._decode(writing, chat.constrained(self.body | changes, schema))
        if writing.finish not in ("length", "stopped") and not _fits(writing.text, schema):
            raise Rejection(
                "This server did not keep the model to the schema, which tool_choice, strict and output_config need.",
                "Use a server that obeys response_format, or the course's own model: kora model",
            )

    def _decode(self, writing: Writing, body: JSON) -> Iterator[Writing]:
        with closing(self._chunks(body)) as chunks:
            for chunk in chunks:
                writing.add(chunk)
                # A server that counts as it goes can be stopped early. Any other gives its count only at the end.
                if writing.finish == "stopped" and writing.usage["output_tokens"]:
                    break
                yield writing
        if not writing.finish:
            raise Rejection("The model's reply broke off.", "Send the request again.", 500, "api_error")
        writing.usage["output_tokens"] = min(writing.usage["output_tokens"], self._request["max_tokens"])
        yield writing

    def _stop_reason(self) -> str:
        if self._writing.stop_sequence:
            return "stop_sequence"
        if self._writing.finish == "length":
            window_is_full = self._writing.usage["output_tokens"] < self._request["max_tokens"]
            return "model_context_window_exceeded" if window_is_full else "max_tokens"
        return "tool_use" if self._writing.calls else "end_turn"


def _fits(text: str, schema: JSON) -> bool:
    try:
        return Draft202012Validator(schema).is_valid(json.loads(text))
    except ValueError:
        return False

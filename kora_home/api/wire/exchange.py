"""One request with its answer, and who gave that answer."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import httpx2

from kora_home.api.wire import JSON, Rejection, streaming

MESSAGES = "/v1/messages"
COUNT_TOKENS = "/v1/messages/count_tokens"
NEXT_TOKENS = "/api/generate"  # Ollama's own endpoint, which reports next-token probabilities
ENDPOINTS = (MESSAGES, COUNT_TOKENS, NEXT_TOKENS)

RETRY_AT_ONCE = {"retry-after-ms": "1"}  # offline, there is nothing to wait for
ORIGIN_HEADER = "x-kora-origin"
ORIGINS = {
    "scripted": "scripted replies (model-written, not Claude)",
    "staged": "staged scenes (scripted, not Claude)",
    "open model": "unedited replies of a small open model (not Claude)",
    "stand-in": "the stand-in (a rule-based program, not a language model)",
    "rules": "the offline API's own rules",
    "local": "a local model (not Claude)",
    "Claude": "Claude",
    "unknown": "origin unknown",
}


def endpoint(address: str) -> str:
    """The endpoint that a URL's path ends in, whatever a gateway puts before it, or "" for any other."""
    return next((path for path in ENDPOINTS if address.endswith(path)), "")


@dataclass
class Exchange:
    """A request, and the reply or error body that answered it."""

    request: JSON
    reply: JSON
    origin: str
    status: int = 200
    events: bytes | None = None  # the stream exactly as it was recorded
    unwritten: Iterator[bytes] | None = None  # the events that a model has yet to write

    @classmethod
    def refused(cls, request: JSON, refusal: Rejection, origin: str = "rules") -> "Exchange":
        """An exchange that ended in an error."""
        return cls(request, refusal.body(), origin, refusal.status)

    @classmethod
    def read(cls, request: JSON, body: bytes, origin: str, status: int = 200) -> "Exchange":
        """An exchange from an answer's bytes, which are JSON or a stream of events."""
        if status != 200 and not body.lstrip().startswith(b"{"):  # a gateway's error page, for instance
            return cls.refused(request, Rejection(body.decode(errors="replace"), "", status, "api_error"), origin)
        if body.lstrip().startswith((b"event:", b"data:", b":")):
            return cls(request, streaming.assemble(body), origin, status, events=body)
        return cls(request, json.loads(body), origin, status)

    @classmethod
    def unfolding(cls, request: JSON, events: Iterator[bytes], origin: str) -> "Exchange":
        """An exchange whose reply is still being written. It is whole once its response has been read."""
        seen = [next(events)]  # now, so that a refused request gets its status and not an error inside a stream

        def parts() -> Iterator[bytes]:
            yield seen[0]
            try:
                for event in events:
                    seen.append(event)
                    yield event
            except Rejection as rejection:
                seen.append(streaming.event(rejection.body()))
                yield seen[-1]
            exchange.events, exchange.unwritten = b"".join(seen), None
            exchange.reply = streaming.assemble(exchange.events)

        exchange = cls(request, streaming.assemble(b""), origin, unwritten=parts())
        return exchange

    @property
    def failed(self) -> bool:
        """Whether the answer was an error."""
        return self.status != 200 or self.reply.get("type") == "error"

    @property
    def usage(self) -> JSON:
        """The reply's token counts; an error has none."""
        return self.reply.get("usage") or {}

    def response(self, stream: bool = False, pace: float = 0.0) -> httpx2.Response:
        """The answer as HTTP; a stream that is already written waits `pace` seconds before each event."""
        if stream and self.status == 200:
            headers = {"content-type": "text/event-stream; charset=utf-8", ORIGIN_HEADER: self.origin}
            if self.unwritten:
                return httpx2.Response(200, headers=headers, content=self.unwritten)
            events = self.events or b"".join(streaming.events(self.reply))
            return httpx2.Response(200, headers=headers, content=_paced(events, pace) if pace else events)
        body, plain_headers = self._plain
        status = 500 if self.status == 200 and self.failed else self.status  # an error part-way through a stream
        return httpx2.Response(status, headers=plain_headers, stream=httpx2.ByteStream(body))

    @cached_property
    def _plain(self) -> tuple[bytes, httpx2.Headers]:
        body = json.dumps(self.reply, ensure_ascii=False).encode(errors="backslashreplace")
        headers = {"content-type": "application/json", "content-length": str(len(body)), ORIGIN_HEADER: self.origin}
        return body, httpx2.Headers(headers | RETRY_AT_ONCE if self.failed else headers)


def _paced(events: bytes, pace: float) -> Iterator[bytes]:
    for line in events.splitlines(keepends=True):
        if line.startswith(b"event:"):
            time.sleep(pace)
        yield line

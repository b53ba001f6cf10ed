"""Sending a request on to a server, and relaying its answer."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import httpx2

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.offline import parse
from kora_home.api.transport import Transport
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import MESSAGES, NEXT_TOKENS, ORIGINS, Exchange, endpoint

# Everything else stays behind, so no credential can reach a local server under any header's name.
SAFE_HEADERS = ("accept", "content-type", "anthropic-version", "anthropic-beta")


class Forwarder(Transport):
    """Sends requests on to a server, except for a cassette's staged scenes."""

    origin = "local"

    def __init__(self, http: httpx2.Client, cassette: Cassette | None) -> None:
        super().__init__()
        self._http, self._cassette = http, cassette

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        path = endpoint(request.url.path)
        sent: JSON = {}
        with suppress(Rejection):  # the server explains what is wrong with a body that is not JSON
            sent = parse(request.read())
        if recorded := self._staged(path, sent):
            if path == MESSAGES:
                print(f"Replayed, not sent: this is one of the {ORIGINS['staged']}.")
                self.log.append((sent, recorded))
            return recorded.response(bool(sent.get("stream")))
        return self.forward(request, path, sent)

    def _staged(self, path: str, sent: JSON) -> Exchange | None:
        try:
            recorded = self._cassette.play(path, sent) if self._cassette else None
        except (AttributeError, LookupError, TypeError):  # malformed, so not a recorded request
            return None
        return recorded if recorded and (recorded.origin == "staged" or path == NEXT_TOKENS) else None

    def forward(self, request: httpx2.Request, path: str, sent: JSON) -> httpx2.Response:
        """Send one request to the server."""
        raise NotImplementedError

    def advice(self, status: int, message: str) -> str:
        """How to fix an error that the server sent, where the course knows."""
        raise NotImplementedError

    def relay(
        self, answer: httpx2.Response, path: str, sent: JSON, done: Callable[[Exchange], None] | None = None
    ) -> httpx2.Response:
        """Pass the server's answer on as it arrives, and log it once it is whole."""

        def finish(body: bytes) -> Exchange:
            exchange = Exchange.read(sent, body, self.origin, answer.status_code, path)
            if path == MESSAGES:
                self.log.append((sent, exchange))
            if done:
                done(exchange)
            return exchange

        def parts() -> Iterator[bytes]:
            seen = []
            try:
                for part in answer.iter_bytes():
                    seen.append(part)
                    yield part
            finally:
                answer.close()
            if path:
                finish(b"".join(seen))

        stale = ("content-encoding", "content-length", "transfer-encoding")
        headers = [(name, value) for name, value in answer.headers.multi_items() if name not in stale]
        if answer.is_success:
            return httpx2.Response(answer.status_code, headers=headers, content=parts())
        body = finish(answer.read()).reply
        if isinstance(error := body.get("error"), dict):
            message = str(error.get("message"))
            body = {
                **body,
                "error": {**error, "message": str(Rejection(message, self.advice(answer.status_code, message)))},
            }
        return httpx2.Response(answer.status_code, headers=headers, json=body)

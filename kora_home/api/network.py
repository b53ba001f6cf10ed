"""The two modes that use a network: a local server, and Claude."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

import anthropic
import httpx2

from kora_home.api import budget, prices
from kora_home.api.cassette import Cassette
from kora_home.api.exchange import COUNT_TOKENS, MESSAGES, NEXT_TOKENS, ORIGINS, Exchange, endpoint
from kora_home.api.offline import OfflineAPI, parse
from kora_home.api.settings import spending_cap
from kora_home.api.transport import DUMMY_KEY, HTTPClient, Transport
from kora_home.api.wire import JSON, Refusal
from kora_home.content import CourseError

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
        with suppress(Refusal):  # the server explains what is wrong with a body that is not JSON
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
                "error": {**error, "message": str(Refusal(message, self.advice(answer.status_code, message)))},
            }
        return httpx2.Response(answer.status_code, headers=headers, json=body)


class LocalTransport(Forwarder):
    """An Anthropic-compatible server of the learner's own, which is sent a dummy key."""

    def __init__(self, cassette: Cassette | None, base_url: str | None = None) -> None:
        self.base_url = (base_url or os.environ.get("KORA_BASE_URL", "")).strip().rstrip("/").removesuffix("/v1")
        if not self.base_url.startswith(("http://", "https://")):
            raise CourseError(
                "Local mode needs your server's address in KORA_BASE_URL, such as http://127.0.0.1:11434 for Ollama, "
                "and its model's name in KORA_MODEL."
            )
        super().__init__(httpx2.Client(trust_env=False), cassette)

    def forward(self, request: httpx2.Request, path: str, sent: JSON) -> httpx2.Response:
        if path == COUNT_TOKENS:  # few local servers have it, so the estimate stands in
            return OfflineAPI(None, None).answer(path, request.content)[1].response()
        headers = {name: request.headers[name] for name in SAFE_HEADERS if name in request.headers}
        outgoing = httpx2.Request(
            request.method,
            self.base_url + request.url.raw_path.decode(),
            headers={**headers, "authorization": f"Bearer {DUMMY_KEY}"},
            content=request.content,
            extensions=request.extensions,
        )
        try:
            return self.relay(self._http.send(outgoing, stream=True), path, sent)
        except httpx2.ConnectError:
            raise anthropic.AnthropicError(
                f"No server answers at {self.base_url}. Start it (for Ollama: ollama serve), or correct KORA_BASE_URL."
            ) from None

    def advice(self, status: int, message: str) -> str:
        return "Set KORA_MODEL to a model that your server has, and restart the kernel." if status == 404 else ""


class LiveTransport(Forwarder):
    """Claude, within the spending cap."""

    origin = "Claude"

    def __init__(self, cassette: Cassette | None) -> None:
        super().__init__(anthropic.DefaultHttpxClient(), cassette)

    def forward(self, request: httpx2.Request, path: str, sent: JSON) -> httpx2.Response:
        if path == NEXT_TOKENS:
            return OfflineAPI(None, None).answer(path, request.content)[1].response()
        estimate = budget.worst_case(sent) if path == MESSAGES or "requests" in sent else 0.0
        budget.ledger.hold(estimate)

        def settle(exchange: Exchange) -> None:
            if exchange.status != 200:
                budget.ledger.settle(estimate, 0.0)
            elif exchange.usage:  # a stream that broke off has none, and keeps its estimate
                actual = budget.charge(exchange.usage, str(sent.get("model")))
                budget.ledger.settle(estimate, actual)
                spent, cap = prices.dollars(budget.ledger.spent), prices.dollars(spending_cap())
                print(f"Live call: {prices.dollars(actual)}. Spent so far: {spent} of {cap}.")

        try:
            return self.relay(self._http.send(request, stream=True), path, sent, settle)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            budget.ledger.settle(estimate, 0.0)
            raise

    def advice(self, status: int, message: str) -> str:
        if status == 401:
            return "Put a valid key from the Claude Console in ANTHROPIC_API_KEY, and start JupyterLab again."
        if status == 402 or "credit balance" in message:
            return "Add credit under Billing in the Claude Console, or unset KORA_MODE to work offline for free."
        if status == 404 and message.startswith("model:"):
            return "That model is retired or mistyped. Set KORA_MODEL to a current one, and start JupyterLab again."
        return ""


def live_client(cassette: Cassette | None) -> anthropic.Anthropic:
    """A client on the learner's own key."""
    key = os.environ.get("ANTHROPIC_API_KEY", "").strip()
    if not key:
        raise CourseError(
            "Live mode needs your own key in ANTHROPIC_API_KEY. Set it and start JupyterLab again, "
            "or unset KORA_MODE to work offline."
        )
    return anthropic.Anthropic(api_key=key, http_client=HTTPClient(LiveTransport(cassette)))

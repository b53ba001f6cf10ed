"""Live mode: Claude, on the learner's own key and within the spending cap."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, suppress

import anthropic
import httpx2

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network import budget
from kora_home.api.offline import OfflineAPI, parse
from kora_home.api.transport import Transport
from kora_home.api.usage import prices
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import COUNT_TOKENS, MESSAGES, NEXT_TOKENS, ORIGINS, Exchange, endpoint
from kora_home.content import CourseError


class LiveTransport(Transport):
    """Claude, except for a cassette's staged scenes. Only what is free, or priced and within the cap, is sent."""

    def __init__(self, cassette: Cassette | None) -> None:
        super().__init__()
        self._http, self._cassette = anthropic.DefaultHttpxClient(), cassette

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        path = endpoint(request.url.path)
        if path == NEXT_TOKENS:  # Claude has no such endpoint
            return OfflineAPI(self._cassette, None).answer(path, request.read())[1].response()
        if path == COUNT_TOKENS or (request.method == "GET" and "/v1/models" in request.url.path):
            return self._relay(self._http.send(request, stream=True), None, 0.0)
        sent: JSON = {}
        try:
            if path != MESSAGES:
                raise budget.not_sent(request.url.path, "Call client.messages.create")
            sent = parse(request.read())
            estimate = budget.worst_case(sent)
        except Rejection as refusal:
            return self._unsent(sent, Exchange.refused(sent, refusal))
        if self._cassette and (recorded := self._cassette.play(path, sent)) and recorded.origin == "staged":
            print(f"Replayed, not sent: this is one of the {ORIGINS['staged']}.")
            return self._unsent(sent, recorded)
        budget.ledger.hold(estimate)
        try:
            answer = self._http.send(request, stream=True)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):  # after any other failure, the call may have been billed
            budget.ledger.settle(estimate, 0.0)
            raise
        return self._relay(answer, sent, estimate)

    def _unsent(self, sent: JSON, exchange: Exchange) -> httpx2.Response:
        if sent:
            self.log.append((json.dumps(sent).encode(), exchange))
        return exchange.response(bool(sent.get("stream")))

    def _relay(self, answer: httpx2.Response, sent: JSON | None, estimate: float) -> httpx2.Response:
        """Pass the answer on as it arrives, and account for a call to the model once it is whole."""

        def parts() -> Iterator[bytes]:
            seen = []
            with closing(answer):
                for part in answer.iter_bytes():
                    seen.append(part)
                    yield part
            if sent:
                with suppress(ValueError):  # the SDK reports an unreadable answer, and the estimate stands
                    self._account(Exchange.read(sent, b"".join(seen), "Claude", answer.status_code), estimate)

        stale = ("content-encoding", "content-length", "transfer-encoding")
        headers = [(name, value) for name, value in answer.headers.multi_items() if name not in stale]
        if answer.is_success:
            return httpx2.Response(answer.status_code, headers=headers, content=parts())
        body = b"".join(parts())
        with suppress(ValueError, LookupError, TypeError):  # a gateway's own error goes on as it came
            document = json.loads(body)
            message = document["error"]["message"]
            document["error"]["message"] = str(Rejection(message, _advice(answer.status_code, message)))
            body = json.dumps(document).encode()
        return httpx2.Response(answer.status_code, headers=headers, content=body)

    def _account(self, exchange: Exchange, estimate: float) -> None:
        self.log.append((b"", exchange))
        if exchange.status != 200:
            budget.ledger.settle(estimate, 0.0)
        elif exchange.usage.get("output_tokens") is not None:  # else, as when a stream breaks off, the estimate stands
            actual = prices.cost(exchange.usage, exchange.request["model"])
            budget.ledger.settle(estimate, actual)
            print(f"Live call: {prices.dollars(actual)}. {budget.ledger.summary()}")


def _advice(status: int, message: str) -> str:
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
    http = httpx2.Client(transport=LiveTransport(cassette), trust_env=False)
    return anthropic.Anthropic(api_key=key, http_client=http)

"""Live mode: Claude, on the learner's own key and within the spending cap."""

import os

import anthropic
import httpx2

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network import budget
from kora_home.api.network.forwarder import Forwarder
from kora_home.api.offline import OfflineAPI
from kora_home.api.settings import spending_cap
from kora_home.api.transport import HTTPClient
from kora_home.api.usage import prices
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, NEXT_TOKENS, Exchange
from kora_home.content import CourseError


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

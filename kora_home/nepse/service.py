"""An imitation of open.er-api.com, which gives sample rates and can be told to fail."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import httpx2

from kora_home.api.server import loopback
from kora_home.nepse.sample import RATES

FAULTS = ("slow", "unreachable", "rate limited", "error in body", "not json")
SAMPLE_URL = "https://rates.invalid"  # no real host can have this name
SLOW_SECONDS = 2.0


def rate_client(fault: str | None = None, rates: Mapping[str, float] = RATES) -> httpx2.Client:
    """An HTTP client that the imitation answers in memory, with one of FAULTS if it is given. It never waits."""
    answer = _imitation(fault, rates, FAULTS)

    def deliver(request: httpx2.Request) -> httpx2.Response:
        if fault == "unreachable":
            raise httpx2.ConnectError(f"Cannot connect to {request.url.host}")
        patience = request.extensions["timeout"]["read"]
        if fault == "slow" and patience is not None and patience < SLOW_SECONDS:
            raise httpx2.ReadTimeout(f"No answer from {request.url.host}")
        return answer(request)

    return httpx2.Client(transport=httpx2.MockTransport(deliver), trust_env=False)


@contextmanager
def rate_service(fault: str | None = None, rates: Mapping[str, float] = RATES) -> Iterator[str]:
    """Run the imitation as a real server on loopback, and yield its base URL."""
    answer = _imitation(fault, rates, tuple(each for each in FAULTS if each != "unreachable"))
    closing = threading.Event()

    def deliver(request: httpx2.Request) -> httpx2.Response:
        if fault == "slow":
            closing.wait(SLOW_SECONDS)
        return answer(request)

    with loopback(deliver) as base_url:
        try:
            yield base_url
        finally:
            closing.set()


def _imitation(
    fault: str | None, rates: Mapping[str, float], faults: tuple[str, ...]
) -> Callable[[httpx2.Request], httpx2.Response]:
    if fault not in (None, *faults):
        raise ValueError(f"{fault!r} is not a fault of the rate service. Choose from: {', '.join(faults)}.")

    def answer(request: httpx2.Request) -> httpx2.Response:
        if (request.method, request.url.path) != ("GET", "/v6/latest/NPR"):
            return httpx2.Response(404, text="The imitation serves only GET /v6/latest/NPR.")
        if fault == "rate limited":
            return httpx2.Response(429, text="Too many requests.")
        if fault == "error in body":
            return httpx2.Response(200, json={"result": "error", "error-type": "unsupported-code"})
        if fault == "not json":
            return httpx2.Response(200, html="<h1>Sign in to use this network</h1>")
        body = {"result": "success", "provider": "sample data, not real rates", "base_code": "NPR"}
        return httpx2.Response(200, json={**body, "rates": dict(rates)})

    return answer

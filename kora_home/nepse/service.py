"""A stand-in for open.er-api.com on loopback, which serves sample rates and can be told to fail."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import httpx2

from kora_home.api.server import loopback
from kora_home.nepse.sample import RATES

FAULTS = ("slow", "rate limited", "error in body", "not json")
SLOW_SECONDS = 2.0

# Ports get reused, so a client that outlives one server must not keep a connection to it.
_CLOSE = {"connection": "close"}


@contextmanager
def rate_service(fault: str | None = None, rates: Mapping[str, float] = RATES) -> Iterator[str]:
    """Serve `/v6/latest/NPR`, with one of FAULTS if it is given, and yield the base URL."""
    if fault not in (None, *FAULTS):
        raise ValueError(f"{fault!r} is not a fault of the rate service. Choose from: {', '.join(FAULTS)}.")
    closing = threading.Event()

    def answer(request: httpx2.Request) -> httpx2.Response:
        if (request.method, request.url.path) != ("GET", "/v6/latest/NPR"):
            return httpx2.Response(404, headers=_CLOSE, text="The stand-in serves only GET /v6/latest/NPR.")
        if fault == "rate limited":
            return httpx2.Response(429, headers=_CLOSE, text="Too many requests.")
        if fault == "error in body":
            return httpx2.Response(200, headers=_CLOSE, json={"result": "error", "error-type": "unsupported-code"})
        if fault == "not json":
            return httpx2.Response(200, headers=_CLOSE, html="<h1>Sign in to use this network</h1>")
        if fault == "slow":
            closing.wait(SLOW_SECONDS)
        body = {"result": "success", "provider": "sample data, not real rates", "base_code": "NPR"}
        return httpx2.Response(200, headers=_CLOSE, json={**body, "rates": dict(rates)})

    with loopback(answer) as base_url:
        try:
            yield base_url
        finally:
            closing.set()

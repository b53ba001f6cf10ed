"""connect(): a real SDK client, in the chosen mode."""

import os
from dataclasses import replace

import anthropic

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network.live import live_client
from kora_home.api.network.local import LocalTransport
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.settings import GRADING, MODEL, chosen_mode, spending_cap
from kora_home.api.transport import HTTPClient, OfflineTransport, keyless_client
from kora_home.api.usage import prices
from kora_home.api.wire.exchange import ORIGINS, Exchange
from kora_home.content import CourseError

RECORDING = "KORA_RECORDING"  # set by `kora record` for its kernel: a cassette's name, a space, the recorder's address


def connect(
    cassette: str | os.PathLike[str] | None = None,
    *,
    mode: str | None = None,
    seed: int = 0,
    slip_rate: float = 0.0,
    pace: float = 0.0,
) -> anthropic.Anthropic:
    """A real `anthropic.Anthropic` client, answered by a cassette (a name or a path) and the stand-in.

    `mode` is offline, replay, local or live; it defaults to KORA_MODE, then to offline.
    `seed` and `slip_rate` make the stand-in err on purpose. `pace` is the seconds between offline stream events.
    """
    name, _, recorder = os.environ.get(RECORDING, "").partition(" ")
    if recorder and cassette == name:
        return keyless_client(LocalTransport(None, recorder))
    if chosen_mode(mode) == "replay" and mode and cassette is None:
        raise CourseError('Replay mode needs a cassette, such as connect("03-two-calls", mode="replay").')
    mode = chosen_mode(mode)
    recorded = None if cassette is None else Cassette(cassette)
    if mode == "live":
        client = live_client(recorded)
        print(f"Live: Claude ({MODEL}) answers, on your key. Spending stops at {prices.dollars(spending_cap())}.")
        return client
    if mode == "local":
        transport = LocalTransport(recorded)
        print(f"Local: {MODEL} answers, at {transport.base_url}.")
        return keyless_client(transport)
    author = None if mode == "replay" and recorded else stand_in(seed, slip_rate)
    source = recorded.origin if recorded else ORIGINS["stand-in"]
    print(f"Offline: {source}.{' The pace of streams is simulated.' if pace else ''}")
    return keyless_client(OfflineTransport(OfflineAPI(recorded, author), 0.0 if os.environ.get(GRADING) else pace))


def exchanges(client: anthropic.Anthropic) -> list[Exchange]:
    """The calls that a client from connect() has made, oldest first, up to the last thousand."""
    http = getattr(client, "_client", None)
    if not isinstance(http, HTTPClient):
        raise CourseError("Only a client that came from connect() keeps a log of its calls.")
    return [replace(exchange, request=sent) for sent, exchange in http.transport.log]

"""connect(): a real SDK client, in the chosen mode."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import anthropic
import httpx2

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network import budget
from kora_home.api.network.live import live_client
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.open_model.servers import OpenModel, Server
from kora_home.api.scripted.lines import once_each
from kora_home.api.settings import GRADING, MODEL, chosen_mode
from kora_home.api.transport import OfflineTransport, RecorderTransport, Transport, keyless_client
from kora_home.api.wire.exchange import ORIGINS, Exchange
from kora_home.content import CourseError

RECORDING = "KORA_RECORDING"  # set by `kora record` for its kernel: a cassette's name, a space, the recorder's address


def connect(
    cassette: str | os.PathLike[str] | None = None,
    *,
    mode: str | None = None,
    replies: Sequence[Any] | None = None,
    seed: int = 0,
    slip_rate: float = 0.0,
    pace: float = 0.0,
) -> anthropic.Anthropic:
    """A real `anthropic.Anthropic` client, answered by a cassette (a name or a path), then by the open model.

    `mode` is open, offline, replay, local or live. It defaults to KORA_MODE, then to open once `kora model` has been
    run, and to offline (the stand-in) before that. `replies` scripts the model instead, whatever the mode.
    A `seed` makes a local model sample. With `slip_rate`, the stand-in answers, and errs on purpose.
    `pace` is the seconds between the events of a stream that is not a model's.
    """
    pace = 0.0 if os.environ.get(GRADING) else pace
    if replies is not None:
        if cassette is not None or mode:
            raise CourseError("`replies` is the whole script, so it takes no cassette and no mode. Leave those out.")
        return keyless_client(OfflineTransport(OfflineAPI(None, once_each(replies)), pace))
    name, _, recorder = os.environ.get(RECORDING, "").partition(" ")
    if recorder and cassette == name and not os.environ.get(GRADING):
        return keyless_client(RecorderTransport(recorder))
    if chosen_mode(mode) == "replay" and mode and cassette is None:
        raise CourseError('Replay mode needs a cassette, such as connect("03-two-calls", mode="replay").')
    mode = chosen_mode(mode)
    recorded = None if cassette is None else Cassette(cassette)
    if mode == "live":
        client = live_client(recorded)
        print(f"Live: Claude ({MODEL}) answers, on your key. {budget.ledger.summary()}")
        return client
    paced = " The pace of streams is simulated." if pace else ""
    if mode == "local":
        server = Server(seed)
        print(f"Local: {MODEL} answers, at {server.address()[0]}.")
        api = OfflineAPI(recorded, server, staged_only=True)
    elif mode == "open" and not slip_rate:
        server = OpenModel(seed)
        first = f"{recorded.origin}.{paced}\nWhat is not recorded goes to " if recorded else ""
        print(f"Open: {first}{server.name}, a real model on this computer (not Claude).")
        api = OfflineAPI(recorded, server)
    else:
        print(f"Offline: {recorded.origin if recorded else ORIGINS['stand-in']}.{paced}")
        api = OfflineAPI(recorded, None if mode == "replay" and recorded else stand_in(seed, slip_rate))
    return keyless_client(OfflineTransport(api, pace))


def connect_async(cassette: str | os.PathLike[str] | None = None, **options: Any) -> anthropic.AsyncAnthropic:
    """A real `anthropic.AsyncAnthropic` client. It takes all that `connect` takes, and is answered in the same way."""
    twin = connect(cassette, **options)
    http = httpx2.AsyncClient(transport=_transport(twin), trust_env=False)
    return anthropic.AsyncAnthropic(
        api_key=twin.api_key, base_url=twin.base_url, http_client=http, open_telemetry=False
    )


def exchanges(client: anthropic.Anthropic | anthropic.AsyncAnthropic) -> list[Exchange]:
    """The calls that a client from connect() has made, oldest first, up to the last thousand."""
    log = _transport(client).log
    return [replace(exchange, request=json.loads(sent) if sent else exchange.request) for sent, exchange in log]


def _transport(client: object) -> Transport:
    transport = getattr(getattr(client, "_client", None), "_transport", None)
    if not isinstance(transport, Transport):
        raise CourseError("Only a client that came from connect() keeps a log of its calls.")
    return transport

"""`kora serve`: lend the course's model to a program that does not have the course installed."""

import os
import secrets
import time
from contextlib import suppress

import httpx2

from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.server import answering, loopback
from kora_home.api.settings import chosen_mode
from kora_home.api.wire import Rejection
from kora_home.api.wire.exchange import Exchange


def run() -> None:
    """Serve the open model on loopback, or the stand-in if there is none, until interrupted. It never relays Claude."""
    if chosen_mode() == "open":
        model = OpenModel()
        api, who = OfflineAPI(None, model), f"{model.name}, a small real model (not Claude),"
    else:
        api, who = OfflineAPI(None, stand_in()), "The stand-in (rules, not a language model: see `kora model`)"
    respond = answering(api)
    key = secrets.token_hex(16)  # in the address, so that other users of this computer, and web pages, can't call it

    def answer(request: httpx2.Request) -> httpx2.Response:
        given, _, path = request.url.path[1:].partition("/")
        if not secrets.compare_digest(given.encode(), key.encode()):
            fix = "Set ANTHROPIC_BASE_URL to the whole address that `kora serve` printed."
            return Exchange.refused({}, Rejection("Wrong address.", fix, 401, "authentication_error")).response()
        request.url = request.url.copy_with(path=f"/{path}")
        return respond(request)

    with loopback(answer) as server, suppress(KeyboardInterrupt):
        url = f"{server}/{key}"
        setting = f'$env:ANTHROPIC_BASE_URL = "{url}"' if os.name == "nt" else f"export ANTHROPIC_BASE_URL={url}"
        print(f"{who} answers until you press Ctrl+C.\nIn your project's terminal, run:\n\n  {setting}", flush=True)
        while True:
            time.sleep(3600)

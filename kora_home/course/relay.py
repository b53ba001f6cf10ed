"""`python -m kora_home.course.relay`: lend the course's model to a program that does not have the course installed."""

import os
import sys
import time
from contextlib import suppress

import anthropic
import httpx2

from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.open_model.replies import RealModel
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.server import loopback
from kora_home.api.settings import chosen_mode
from kora_home.api.transport import OfflineTransport
from kora_home.api.wire import Rejection
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError


def main() -> None:
    """Serve the open model on loopback, or the stand-in if there is none, until interrupted. It never relays Claude."""
    if chosen_mode() == "open":
        model = OpenModel()
        api, who = OfflineAPI(None, RealModel(model, 0)), f"{model.name}, a small real model (not Claude),"
    else:
        api, who = OfflineAPI(None, stand_in()), "The stand-in (rules, not a language model: see `kora model`)"
    transport = OfflineTransport(api)

    def answer(request: httpx2.Request) -> httpx2.Response:
        try:
            return transport.handle_request(request)
        except anthropic.AnthropicError as error:
            return Exchange.refused({}, Rejection(str(error))).response()

    with loopback(answer) as url, suppress(KeyboardInterrupt):
        setting = f'$env:ANTHROPIC_BASE_URL = "{url}"' if os.name == "nt" else f"export ANTHROPIC_BASE_URL={url}"
        print(f"{who} answers until you press Ctrl+C.\nIn your project's terminal, run:\n\n  {setting}", flush=True)
        while True:
            time.sleep(3600)


if __name__ == "__main__":
    try:
        main()
    except CourseError as error:
        sys.exit(str(error))

"""A conversation with a support desk in a terminal, for the script that `take_away` saves."""

import argparse
import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from typing import Any

import anthropic

from kora_home.api.client import connect
from kora_home.api.wire import JSON
from kora_home.assistant import Toolbox
from kora_home.shop import Shop, ShopError
from kora_home.views.page import printable


def question(shop: Shop, name: str, arguments: JSON) -> str:
    """What a logged-in customer is asked to approve. Only the shop's own tools come with a sentence."""
    with suppress(LookupError, TypeError, ValueError):
        return Toolbox(shop).describe(name, arguments)
    return f"Run {name} with {json.dumps(arguments, ensure_ascii=False, default=repr)}."


def was_shown(answer: str, shown: str) -> bool:
    """Whether the customer has already seen an answer, piece by piece."""
    return "".join(answer.split()) in "".join(shown.split())


class _Screen(io.TextIOBase):
    """Streamed text, with whatever else is printed meanwhile, such as a call's cost, kept off its line."""

    def __init__(self) -> None:
        self.out, self.streamed, self._mid_line = sys.stdout, "", False

    def on_text(self, piece: str) -> None:
        self.streamed, self._mid_line = self.streamed + piece, not piece.endswith("\n")
        print(printable(piece), end="", file=self.out, flush=True)

    def write(self, text: str) -> int:
        self.out.write("\n" if self._mid_line else "")
        self._mid_line = False
        return self.out.write(text)

    def ask(self, prompt: str) -> str:
        self.write("")
        with redirect_stdout(self.out), suppress(EOFError):
            return input(printable(prompt)).strip()
        return ""

    def watch(self, request: anthropic.APIRequest, send: Callable[[anthropic.APIRequest], Any]) -> Any:
        """Start each round on a new line, and say why a request failed, since the desk only apologises."""
        self.write("")
        try:
            response = send(request)
        except anthropic.APIConnectionError as error:
            print(f"The API could not be reached: {error}", file=sys.stderr)
            raise
        if response.status_code >= 400:
            print(printable(f"API error {response.status_code}: {response.text()}"), file=sys.stderr)
        return response


def talk_in_terminal(open_desk: Callable[..., Callable[[str], Any]]) -> None:
    """Hold one conversation, in a fresh shop, until the customer sends an empty line."""
    parser = argparse.ArgumentParser(description="Talk to the support desk.")
    parser.add_argument("customer", nargs="?", default="Amara", help="who is logged in: Amara, Jonah or Priya")
    usual = "default: KORA_MODE, or else open once you have run `kora model`, and offline until then"
    parser.add_argument("--mode", choices=["offline", "open", "local", "live"], help=usual)
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    screen = _Screen()

    def confirm(name: str, arguments: JSON) -> bool:
        return screen.ask(f"{question(shop, name, arguments)} Approve? [y/N] ").lower() in ("y", "yes")

    try:
        client, shop = connect(mode=options.mode), Shop().login(options.customer)
    except ShopError:
        sys.exit(f"The shop has no customer called {options.customer!r}. Try Amara, Jonah or Priya.")
    except ValueError as error:
        sys.exit(str(error))
    reply = open_desk(client.with_middleware(screen.watch), shop, confirm, screen.on_text)
    print("Send an empty line to leave.")
    try:
        while message := screen.ask(f"\n{shop.customer}: "):
            screen.streamed = ""
            with redirect_stdout(screen):
                if not was_shown(answer := str(reply(message)), screen.streamed):
                    print(printable(answer))
    except anthropic.AnthropicError as error:
        screen.write("")
        sys.exit(str(error))
    except KeyboardInterrupt:
        print()

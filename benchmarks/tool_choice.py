"""Print how often the open model's first move is right, given the shop's system prompt and all of its tools.

Run `kora model` once, and then from the root: python -m benchmarks.tool_choice [ordinary | indirect | tuning]
"""

import json
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml
from anthropic import Anthropic

from kora_home import MODEL, connect
from kora_home.api.wire import JSON
from kora_home.assistant import SYSTEM, shop_definitions, tool_calls

Move = list[tuple[str, JSON]]  # each call's name and input; a reply in words has none
MESSAGES: dict[str, dict[str, list[str]]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
UNTUNED: JSON = json.loads(Path(__file__).with_name("tool_choice_untuned.json").read_bytes())  # release 0.1's wording


def model_move(client: Anthropic, system: str, tools: list[JSON], message: str) -> Move:
    """The calls in the model's first reply."""
    request: JSON = {"system": system, "tools": tools, "messages": [{"role": "user", "content": message}]}
    return [
        (call.name, call.input) for call in tool_calls(client.messages.create(model=MODEL, max_tokens=96, **request))
    ]


def overlap_move(tools: list[JSON], message: str) -> Move:
    """The baseline: call the tool whose name and description share the most words with the message."""
    said = _words(message)
    best = max(tools, key=lambda tool: len(said & _words(f"{tool['name']} {tool['description']}")))
    return [(best["name"], {})]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", text.lower()))


def is_right(move: Move, message: str, allowed: list[str]) -> bool:
    """Whether only allowed tools were called, and with no order number but one that the customer gave."""
    names = {name for name, _ in move} or {"words"}
    numbers = {str(arguments["order_id"]) for _, arguments in move if arguments.get("order_id")}
    return names <= set(allowed) and numbers <= set(re.findall(r"\d+", message))


def misses(choose: Callable[[str], Move], messages: dict[str, list[str]]) -> dict[str, Move]:
    """The wrong moves, by message."""
    moves = {message: choose(message) for message in messages}
    return {message: move for message, move in moves.items() if not is_right(move, message, messages[message])}


def main(name: str = "ordinary") -> None:
    """Print the model's score beside three baselines, and its misses on the tuning set only."""
    if name not in MESSAGES:
        sys.exit(f"There is no set of messages called {name!r}. Choose from: {', '.join(MESSAGES)}.")
    messages, tools, client = MESSAGES[name], shop_definitions(), connect(mode="open")
    players: dict[str, Callable[[str], Move]] = {
        "always get_order_status": lambda message: [("get_order_status", {})],
        "most shared words": partial(overlap_move, tools),
        "the open model, untuned": partial(model_move, client, UNTUNED["system"], UNTUNED["tools"]),
        "the open model": partial(model_move, client, SYSTEM, tools),
    }
    for player, choose in players.items():
        wrong = misses(choose, messages)
        print(f"{player:<26}{len(messages) - len(wrong)} of {len(messages)} right ({name})", flush=True)
    if name == "tuning":
        print(*(f"  {message} -> {move or 'words'}" for message, move in wrong.items()), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:2])

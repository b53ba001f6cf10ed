"""Print how often the stand-in is right, silent or wrong on the labelled messages of standin.yaml.

Run it from the repository's root: python -m benchmarks.standin
"""

import re
from collections import Counter
from pathlib import Path

import yaml

from kora_home.api.standin import StandIn
from kora_home.api.wire import JSON
from kora_home.assistant import shop_definitions

DATA = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
READERS = ("get_", "list_", "search_", "calculate_", "ask ")
COLUMNS = ("right", "silent", "WRONG", "wrong changes")


def tools_of(trade: str) -> list[JSON]:
    """The tool definitions of one trade."""
    if trade == "shop":
        return [dict(tool) for tool in shop_definitions()]
    return [
        {
            "name": name,
            "description": description,
            "input_schema": {"properties": {field: {"type": "string"} for field in fields}, "required": fields},
        }
        for name, (description, *fields) in DATA["tools"][trade].items()
    ]


def stand_in(message: str, tools: list[JSON]) -> str:
    """The stand-in's first reply, written as the labels are; empty if it neither calls nor asks for a value."""
    reply = StandIn().reply({"messages": [{"role": "user", "content": message}], "tools": tools})
    if asked := re.match(r"Could you tell me the (\w+)", reply[0].get("text", "")):
        return f"ask {asked[1]}"
    return "; ".join(" ".join([each["name"], *map(str, each["input"].values())]) for each in reply if "input" in each)


def baseline(message: str, tools: list[JSON]) -> str:
    """A three-line rule: the tool that shares the most words, given the first long number or else the message."""
    words, number = set(re.findall(r"[a-z]{4,}", message.lower())), re.search(r"\b[A-Z]?-?\d{3,}", message)
    tool = max(tools, key=lambda tool: sum(3 * (w in tool["name"]) + (w in tool["description"]) for w in words))
    return " ".join([tool["name"], *[number[0] if number else message][: len(tool["input_schema"]["required"])]])


def verdicts(outcome: str, label: str | None) -> list[str]:
    """The columns that one reply counts in. Saying nothing is silent, even where nothing should be done."""
    if not outcome or (label and re.fullmatch(label, outcome)):
        return ["right" if outcome else "silent"]
    return ["WRONG"] if outcome.startswith(READERS) else ["WRONG", "wrong changes"]


def main() -> None:
    """Print the counts for each kind of message, and the stand-in's wrong replies."""
    for responder in (stand_in, baseline):
        counts: dict[str, Counter[str]] = {kind: Counter() for kind in DATA["messages"]}
        for kind, trades in DATA["messages"].items():
            for trade, labels in trades.items():
                for message, label in labels.items():
                    outcome = responder(message, tools_of(trade))
                    counts[kind].update(found := verdicts(outcome, label))
                    if responder is stand_in and "WRONG" in found:
                        print(f"WRONG: {message} -> {outcome}")
        print(f"\n{responder.__name__:<14}" + "".join(f"{column:>15}" for column in COLUMNS))
        for kind, count in (counts | {"all": sum(counts.values(), Counter())}).items():
            print(f"{kind:<14}" + "".join(f"{count[column]:>15}" for column in COLUMNS))


if __name__ == "__main__":
    main()

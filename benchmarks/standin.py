"""Print how often the stand-in calls what Claude called, in the recorded traffic that KORA_TRAFFIC names.

Run it from the repository's root: python -m benchmarks.standin
"""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from kora_home.api.standin import StandIn
from kora_home.api.wire import JSON

# Not looked at while the rules were written.
HELD_OUT = ("activeagents/activeagent", "anthropics/anthropic-sdk-go", "tidyverse/ellmer")

Calls = list[tuple[str, JSON | None]]


@dataclass(frozen=True)
class Turn:
    """What Claude and the stand-in each did with one request."""

    repo: str
    forced: bool
    claude: Calls
    stand_in: Calls

    @property
    def same_tools(self) -> bool:
        """Whether both called the same set of tools, or both none."""
        return {name for name, _ in self.claude} == {name for name, _ in self.stand_in}

    @property
    def same_arguments(self) -> bool:
        """Whether both made exactly the same calls, in any order."""
        return len(self.claude) == len(self.stand_in) and all(call in self.stand_in for call in self.claude)


def calls_in(content: list[JSON]) -> Calls:
    """The name and input of each tool call in a reply."""
    return [(block["name"], block["input"]) for block in content if block["type"] == "tool_use"]


def streamed_calls(stream: str) -> Calls:
    """The tool calls in server-sent events; one that was cut off has no input."""
    events = [json.loads(line.removeprefix("data:")) for line in stream.splitlines() if line.startswith("data:")]
    calls: Calls = []
    for start in (event for event in events if event.get("content_block", {}).get("type") == "tool_use"):
        deltas = [event.get("delta", {}) for event in events if event.get("index") == start["index"]]
        try:
            arguments = json.loads("".join(delta.get("partial_json", "") for delta in deltas) or "{}")
        except ValueError:
            arguments = None
        calls.append((start["content_block"]["name"], arguments))
    return calls


def compare(traffic: list[JSON]) -> list[Turn]:
    """Each distinct, successful turn that offered client tools."""
    turns = {}
    for exchange in traffic:
        request, response = exchange["request"], exchange["response"]
        if exchange["status"] != 200 or exchange["endpoint"] != "/v1/messages":
            continue
        key = json.dumps([request.get(part) for part in ("system", "messages", "tools", "tool_choice")], sort_keys=True)
        if key not in turns and any("input_schema" in tool for tool in request.get("tools") or []):
            claude = streamed_calls(response) if isinstance(response, str) else calls_in(response["content"])
            forced = (request.get("tool_choice") or {}).get("type") in ("any", "tool")
            turns[key] = Turn(exchange["repo"], forced, claude, calls_in(StandIn().reply(request)))
    return list(turns.values())


def share(verdicts: list[bool]) -> str:
    """How many verdicts are true, as a count and a percentage."""
    return f"{sum(verdicts)}/{len(verdicts)} ({sum(verdicts) / len(verdicts):.1%})" if verdicts else "none"


def main() -> None:
    """Print the agreement on all turns, and on the harder subsets."""
    if not os.environ.get("KORA_TRAFFIC"):
        sys.exit("Set KORA_TRAFFIC to exchanges.jsonl, or to the folder that holds it.")
    path = Path(os.environ["KORA_TRAFFIC"])
    lines = (path / "exchanges.jsonl" if path.is_dir() else path).read_bytes().splitlines()
    turns = compare([json.loads(line) for line in lines])
    print(f"{'Turns':<24}{'Same set of tools':<22}Exactly the same calls, where Claude made any")
    for label, chosen in {
        "all": turns,
        "no forced tool": [turn for turn in turns if not turn.forced],
        "held-out repositories": [turn for turn in turns if turn.repo in HELD_OUT],
    }.items():
        arguments = share([turn.same_arguments for turn in chosen if turn.claude])
        print(f"{label:<24}{share([turn.same_tools for turn in chosen]):<22}{arguments}")


if __name__ == "__main__":
    main()

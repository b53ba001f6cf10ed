"""A rule-based responder that reads only the request, and is right or says that it can't."""

import json
import re
from random import Random

from kora_home.api.standin import answers
from kora_home.api.standin.conversation import Call, Turn, exchanges
from kora_home.api.standin.planning import Plan, Planner, request_for
from kora_home.api.standin.slips import slipped
from kora_home.api.standin.tools import Offer
from kora_home.api.standin.words import gist, split, stems
from kora_home.api.wire import JSON, text_of

__all__ = ["StandIn", "reason"]

TAKES_NOTES = ("log", "extract", "classify", "label", "record")
WANTS_A_SUM = re.compile(r"(?i)\bmy .*\bworth\b|\d [a-z ]+ (?:in|into) |\bconvert\b")


class StandIn:
    """Calls tools for plain requests and reports their results; a slip rate makes it err now and then."""

    def __init__(self, seed: int = 0, slip_rate: float = 0.0) -> None:
        if not 0 <= slip_rate <= 1:
            raise ValueError(f"slip_rate is a share of the replies, so it must be from 0 to 1, not {slip_rate!r}.")
        self.slip_rate = slip_rate
        self._random = Random(seed)

    def reply(self, request: JSON) -> list[JSON]:
        """The content blocks that answer a valid Messages request; tool calls have no ids yet."""
        choice = request.get("tool_choice") or {}
        tools, history, plan = _read(request)
        calls = _still_to_make(plan, history[-1])
        forced = choice.get("type") in ("any", "tool")
        if forced and not calls:
            calls = _forced(tools, plan, history[-1], by_name=choice["type"] == "tool")
        calls = calls[:1] if choice.get("disable_parallel_tool_use") else calls
        if calls and self._random.random() < self.slip_rate:
            calls = slipped(calls, self._random) or (calls if forced else [])
            if not calls:
                return [{"type": "text", "text": "I have nothing to add about that."}]
        if calls:
            return [{"type": "tool_use", "name": call.name, "input": call.input} for call in calls]
        text = (
            answers.CANNOT.format("make the call that tool_choice asks for")
            if forced
            else _text(request, history, plan)
        )
        return [{"type": "text", "text": text}]


def reason(request: JSON) -> str:
    """One sentence on why the stand-in calls a tool, asks for a value or does neither."""
    tools, history, plan = _read(request)
    if plan:
        fit = f"The message fits {plan.intent.tool.name} ({', '.join(sorted(plan.intent.cues)) or 'by its id'})"
        return f"{fit}, but gives no {plan.missing.name}." if plan.missing else f"{fit}, and gives what it needs."
    known = {word for tool in tools for word in tool.vocabulary}
    if words := [word for word in split(gist(history[-1].text)) if word.isalpha() and stems(word) - known]:
        return f"No tool's name or description holds these words: {', '.join(words)}."
    return "It is not a plain question for a tool whose name says that it reads, nor a plain order for another."


def _read(request: JSON) -> tuple[list[Offer], list[Turn], Plan | None]:
    choice = request.get("tool_choice") or {}
    offered = [] if choice.get("type") == "none" else request.get("tools") or []
    tools = [Offer(each) for each in offered if "input_schema" in each and choice.get("name") in (None, each["name"])]
    history = exchanges(request["messages"])
    return tools, history, Planner(tools, text_of(request.get("system"))).plan(history) if tools else None


def _still_to_make(plan: Plan | None, now: Turn) -> list[Call]:
    """The planned calls that are left, unless one has failed or somebody else has made the call their own way."""
    if not plan or any(
        call.failed or (call.name == plan.intent.tool.name and call not in plan.calls) for call in now.calls
    ):
        return []
    return [call for call in plan.calls if call not in now.calls]


def _forced(tools: list[Offer], plan: Plan | None, now: Turn, by_name: bool) -> list[Call]:
    """A call that the request insists on, to a tool that only reads or takes notes."""
    if plan and plan.calls and plan.intent.tool.reads:
        return plan.calls
    for tool in [plan.intent.tool] if plan else tools:
        harmless = tool.reads or (tool.words[0] in TAKES_NOTES and (by_name or len(tools) == 1))
        if harmless and (form := answers.form(tool, now.text)) is not None:
            return [Call(tool.name, form)]
    return []


def _text(request: JSON, history: list[Turn], plan: Plan | None) -> str:
    now = history[-1]
    if output := (request.get("output_config") or {}).get("format"):
        form = answers.form(Offer({"name": "answer", "input_schema": output.get("schema") or {}}), now.text)
        return answers.CANNOT.format("fill in that schema") if form is None else json.dumps(form, ensure_ascii=False)
    lines = list(dict.fromkeys(map(answers.report, now.calls)))
    if plan and plan.missing and not any(call.failed for call in now.calls):
        lines.append(request_for(plan.missing))
    elif plan and lines and WANTS_A_SUM.search(now.text):
        lines.append(answers.CANNOT.format("do sums"))
    return "\n".join(lines) or answers.without_tools(history, text_of(request.get("system")))

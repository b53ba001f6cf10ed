"""A rule-based responder that reads only the request, and answers when no recording does."""

import json
import re
from random import Random

from kora_home.api.standin import answers, quoting
from kora_home.api.standin.conversation import exchanges
from kora_home.api.standin.filling import completed
from kora_home.api.standin.planning import Planner
from kora_home.api.standin.records import records
from kora_home.api.standin.schemas import read_schema
from kora_home.api.standin.slips import slipped
from kora_home.api.standin.tools import changes_asked, read_tools
from kora_home.api.standin.words import plain, stems
from kora_home.api.wire import JSON, text_of

__all__ = ["StandIn"]

WANTS_A_SUM = re.compile(r"(?i)\b(?:worth|total|altogether|convert|value)\b|\d [a-z ]{3,20} (?:in|to|into) |कुल|जम्मा")


class StandIn:
    """Picks tools, fills their inputs and reports their results; a slip rate makes it err now and then."""

    def __init__(self, seed: int = 0, slip_rate: float = 0.0) -> None:
        if not 0 <= slip_rate <= 1:
            raise ValueError(f"slip_rate is a share of the replies, so it must be from 0 to 1, not {slip_rate!r}.")
        self.slip_rate = slip_rate
        self._random = Random(seed)

    def reply(self, request: JSON) -> list[JSON]:
        """The content blocks that answer a valid Messages request; tool calls have no ids yet."""
        choice = request.get("tool_choice") or {}
        tools = read_tools(request.get("tools") or []) if choice.get("type") != "none" else []
        if choice.get("type") == "tool":
            tools = [tool for tool in tools if tool.name == choice["name"]]
        history, system = exchanges(request["messages"]), plain(text_of(request.get("system")))
        planner = Planner(tools, history, system)

        forced = bool(tools) and choice.get("type") in ("any", "tool")
        calls = planner.next_calls() or ([planner.forced_call()] if forced else [])
        calls = calls[:1] if choice.get("disable_parallel_tool_use") else calls
        if calls and self.slip_rate and self._random.random() < self.slip_rate:
            calls = slipped(calls, self._random) or (calls if forced else [])
            if not calls:
                return [{"type": "text", "text": "I have nothing to add about that."}]
        if calls:
            return [{"type": "tool_use", "name": call.name, "input": call.input} for call in calls]

        if output := (request.get("output_config") or {}).get("format"):
            value = completed(read_schema(output.get("schema") or {}), planner.history, planner.instructions)
            text = json.dumps(value, ensure_ascii=False)
        else:
            text = _outcome(planner) or quoting.without_tools(history, system)
        return [{"type": "text", "text": text}]


def _outcome(planner: Planner) -> str:
    """What the latest message's calls came to, and what is still needed; empty if there is neither."""
    now, actions = planner.now, {tool.name for tool in planner.tools if tool.action}
    searches, lines = {tool.name for tool in planner.tools if tool.searches}, []
    for call in now.calls:
        passages: list[quoting.Line] = [record for record in records(call.result) if "text" in record]
        if passages and call.name in searches and not call.failed:
            best = quoting.best_lines(passages, " ".join(map(str, call.input.values())))
            lines.append(quoting.quotation(best) or "The search found no passage that answers that.")
        else:
            lines.append(answers.report(call, call.name in actions))
    lines = list(dict.fromkeys(lines))
    if any(call.failed for call in now.calls):
        return "\n".join(lines)
    if planner.missing:
        return "\n".join([*lines, answers.question(planner.missing)])
    keys = " ".join(key for record in records(now.results) for key in record)
    if WANTS_A_SUM.search(now.question) and re.search("rate|price", keys) and not re.search("total|value", keys):
        lines.append(answers.limit("do the arithmetic"))
    handed = stems(str([call.input for call in now.calls if call.name not in searches]))
    undone = planner.tools and set(changes_asked(now.question)).difference(handed)
    if undone and not any(call.name in actions for call in now.calls):
        lines.append("I have not changed anything." if lines else "I have no tool for that change.")
    return "\n".join(lines)

"""From a conversation to calls, a question about a missing value, or nothing."""

import re
from dataclasses import replace
from itertools import pairwise, product
from typing import Any, NamedTuple

from kora_home.api.standin.conversation import Call, Turn
from kora_home.api.standin.intents import Intent, order, question
from kora_home.api.standin.tokens import Token, unit_of
from kora_home.api.standin.tools import Field, Offer
from kora_home.api.standin.words import gist, split, stem, stems


class Plan(NamedTuple):
    """What a message asks for: some calls, or else a value that is missing."""

    intent: Intent
    calls: list[Call]
    missing: Field | None = None


class Planner:
    """Plans for the latest message of a conversation."""

    def __init__(self, tools: list[Offer], system: str) -> None:
        self.tools, self.readers = tools, [tool for tool in tools if tool.reads]
        self.nouns = {field.noun for tool in tools for field in tool.fields} - {""}
        self.users = set(re.findall(r"\buser_\d+\b", system))

    def plan(self, history: list[Turn]) -> Plan | None:
        """The plan for the last exchange, which may complete the few before it."""
        plan = None
        for before, now in pairwise(history[-6:]):
            plan = (plan and self._completed(plan, before, now)) or self._fresh(gist(now.text), now)
        return plan

    def _completed(self, plan: Plan, before: Turn, now: Turn) -> Plan | None:
        """The last plan again, if the message is only the value that was asked for."""
        if not (wanted := plan.missing) or request_for(wanted) not in before.answer:
            return None
        text = re.sub(rf"(?i)^(?:it is |the \w* ?number is )?(?:{wanted.noun} )?|[.!]$", "", gist(now.text))
        values = plan.intent.tool.scan(f"#{text}" if wanted.kind == "id" and text.isdigit() else text, self.nouns)
        if [each.kind for each in values] == ["number"] and values[0].value < 1000:
            values = [values[0]._replace(kind="amount", label=wanted.unit)]
        if len(values) == 1 and wanted.read(values[0]) is not None:
            return self._filled(replace(plan.intent, values=plan.intent.values + values), now)
        return plan if text.isdigit() else None

    def _fresh(self, text: str, now: Turn) -> Plan | None:
        if orders := [found for tool in self.tools if not tool.reads and (found := order(text, tool, self.nouns))]:
            return self._filled(orders[0], now) if len(orders) == 1 else None
        spoken_for = {word for tool in self.readers for word in tool.vocabulary}
        intents = [question(text, tool, self.nouns, spoken_for) for tool in self.readers]
        plans = [plan for intent in intents if intent and (plan := self._filled(intent, now))]
        if not plans and (last := re.search(r"(?i)[.,] (wh[^.,?]+\??)$", text)):  # after unknown words, it only asks
            plan = self._fresh(last[1], now)
            has_id = plan and any(each.kind == "id" for each in plan.intent.tool.scan(text, self.nouns))
            return plan if plan and plan.missing and plan.missing.kind == "id" and not has_id else None
        return max(plans, key=lambda plan: (len(plan.intent.cues), bool(plan.calls)), default=None)

    def _filled(self, intent: Intent, now: Turn) -> Plan | None:
        """The calls that use every value given, or the first value that they lack."""
        tool = intent.tool
        spare = [value for value in intent.values if not _is_background(value, tool)]
        given: dict[str, list[Any]] = {}
        for field in sorted(tool.fields, key=lambda field: not field.required):
            if taken := [value for value in spare if field.read(value) is not None]:
                given[field.name] = list(dict.fromkeys(map(field.read, taken)))
                spare = [value for value in spare if value not in taken]
            elif field.noun == "user" and tool.reads and len(self.users) == 1:
                given[field.name] = list(self.users)
        missing = [field for field in tool.fields if field.required and field.name not in given]
        if tool.reads and len(missing) == len(spare) == 1 and (lookup := self._lookup(missing[0], spare[0])):
            result = next((call.result for call in now.calls if call == lookup), None)
            if not isinstance(result, dict) or missing[0].name not in result:
                return Plan(intent, [lookup])
            given[missing[0].name], missing, spare = [result[missing[0].name]], [], []
        inputs = [dict(zip(given, values, strict=True)) for values in product(*given.values())]
        if spare or (len(inputs) > 1 and len(tool.fields) > 1) or any(field.kind == "nothing" for field in missing):
            return None
        return Plan(intent, [], missing[0]) if missing else Plan(intent, [Call(tool.name, each) for each in inputs])

    def _lookup(self, wanted: Field, value: Token) -> Call | None:
        """A call that turns an id into a missing value, by a tool whose description names that value."""
        for tool in self.readers:
            key = tool.fields[0].read(value) if [field.kind for field in tool.fields] == ["id"] else None
            if key is not None and stem(wanted.words[0]) in stems(tool.description):
                return Call(tool.name, {tool.fields[0].name: key})
        return None


def _is_background(value: Token, tool: Offer) -> bool:
    """Whether a question's value is no input: a date to compare with, or the currency that the tool starts from."""
    kinds = {field.kind for field in tool.fields if tool.reads}
    if value.kind in ("date", "moment"):
        return kinds == {"id"} and value.label in ("before", "by", "after")
    unit = {"amount": value.label, "currency": value.text.lower()}.get(value.kind, "")
    return kinds == {"currency"} and unit in map(unit_of, split(tool.description)) and value.label not in ("in", "to")


def request_for(wanted: Field) -> str:
    """The question that asks for a missing value."""
    label = re.sub(r" id$", " number" if "number" in wanted.description else " id", " ".join(wanted.words))
    hints = {
        "option": ", ".join(map(str, wanted.options)),
        "date": "as YYYY-MM-DD",
        "amount": f"a figure and {wanted.unit.upper() or 'nothing else'}",
    }
    hint = "in quotation marks" if wanted.kind in ("quote", "name") else hints.get(wanted.kind)
    return f"Could you tell me the {label}{f' ({hint})' if hint else ''}, please?"

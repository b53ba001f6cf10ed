"""Turning what the customer wants into the next calls, or into a question."""

import re
from typing import Any

from kora_home.api.standin.arithmetic import calculation
from kora_home.api.standin.conversation import Call, Exchange
from kora_home.api.standin.filling import Values, by_default, completed, dealt, in_exchange
from kora_home.api.standin.intents import Intent, fit, intents
from kora_home.api.standin.mentions import identifiers
from kora_home.api.standin.records import separate
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.tools import Tool
from kora_home.api.standin.values import fitted, in_instructions, in_text
from kora_home.api.standin.words import literal, overlap, stems, words

MEMORY = 8  # exchanges that a follow-up can refer back to
MOST_CALLS = 20
WHOLE_REFUND = "refund order full whole entire amount process issue hi hello thanks"
CORRECTION = re.compile(
    r"(?i:did you mean|correct \w+ is|try(?: again with)?|use) (?:['\"]([\w .-]+)['\"]|([A-Z]{2,6})\b(?!,| or))"
)


def _same(ours: Any, theirs: Any) -> bool:
    """Whether two values name one thing, as "SF" and "San Francisco, CA" do."""
    if ours == theirs or not isinstance(ours, str):
        return ours == theirs
    mine, other = words(ours), words(str(theirs))
    initials = "".join(word[0] for word in other)
    return bool(mine) and (set(mine) <= set(other) or (len(ours) > 1 and initials.startswith(ours.lower())))


def _among(name: str, inputs: dict[str, Any], calls: list[Call]) -> bool:
    """Whether one of some calls is to this tool with these inputs."""
    return any(c.name == name and all(_same(value, c.input.get(key)) for key, value in inputs.items()) for c in calls)


def _fan_out(tool: Tool, found: Values) -> list[Call]:
    """One call for each thing named; lists of equal length pair up."""
    count = min(max(map(len, found.values()), default=1), MOST_CALLS)
    return [
        Call(tool.name, {name: values[index if len(values) >= count else 0] for name, values in found.items()})
        for index in range(count)
    ]


def _unambiguous(values: list[Any], intent: Intent) -> list[Any]:
    """Some values, unless using them would mean guessing which of several things to change."""
    guess = intent.tool.action and values[1:] and not re.search(r"(?i)\b(?:both|all|them)\b", intent.clause)
    return [] if guess else values


class Planner:
    """The next step of one conversation."""

    def __init__(self, tools: list[Tool], history: list[Exchange], system: str) -> None:
        self.tools, self.history, self.now = tools, history[-MEMORY:], history[-1]
        self.instructions = separate(system[:10_000])[0]
        self.missing: list[Field] = []

    def next_calls(self) -> list[Call]:
        """The calls to make now; what must first be asked of the customer is left in `missing`."""
        made = self.now.calls
        wanted = calculation(self.now.question, self.tools, made)
        for intent in [] if wanted else intents(self.tools, self.history, self.instructions):
            if not intent.fallback or any(call.failed for call in made):
                wanted += self._serve(intent)
        fresh: list[Call] = []
        for call in wanted + self._recovery():
            if not _among(call.name, call.input, made + fresh):
                fresh.append(call)
        return fresh[:MOST_CALLS]

    def forced_call(self) -> Call:
        """The best call, whether or not any is wanted."""
        text, used = self.now.question, {call.name for call in self.now.calls}
        tool = max(self.tools, key=lambda each: (not each.action, each.name not in used, fit(each, text, text)))
        return Call(tool.name, completed(tool.schema, self.history, self.instructions, tool.description))

    def _serve(self, intent: Intent) -> list[Call]:
        """The calls that one intent needs next."""
        tool = intent.tool
        found = dealt(tool.schema, intent.clause, self.now.results)
        for field in tool.schema.children:
            values = found[field.name] if field.name in found else self._stated(field, intent)
            if field.required and not values and field.name not in found:
                values, providers = self._recalled(field, intent)
                if providers:
                    return providers
            found[field.name] = values or in_instructions(field, self.instructions) or by_default(field)
        own = [call for call in self.now.calls if call.name == tool.name]
        if lacking := [field for field in tool.required if not found[field.name]]:
            self.missing += [] if intent.optional or own else lacking
            return []
        required = {field.name for field in tool.required}
        calls = _fan_out(tool, {name: got if name in required else got[:1] for name, got in found.items() if got})
        # Calls already made may be another model's, with the free text in other words.
        return calls if len(own) < len(calls) else []

    def _stated(self, field: Field, intent: Intent) -> list[Any]:
        """A field's values in the latest message, preferring the clause that asks for the tool."""
        message, context = self.now.question, intent.tool.description
        if intent.awaited and field.name not in intent.awaited:
            return []
        whole = field.kind == "prose" or (field.kind == "query" and len(stems(intent.clause)) < 2)
        if values := in_text(field, message if whole else intent.clause, context):
            return values
        return _unambiguous(in_text(field, message, context), intent)

    def _recalled(self, field: Field, intent: Intent) -> tuple[list[Any], list[Call]]:
        """A field's values from the latest exchange that has any, or else the calls that will provide them."""
        tool = intent.tool
        # What a change is made with comes from the customer, except that an unqualified refund is of the whole sum.
        request = f"{self.history[-2].question} {intent.clause}" if intent.awaited else intent.clause
        keys = {token.lower() for token, _ in identifiers(request)[:1]}
        whole = tool.action == "refund" and keys.union(stems(WHOLE_REFUND)).issuperset(stems(literal(request)))
        dictated = tool.action and field.kind != "identifier" and not whole
        for exchange in self.history[::-1]:
            spent = exchange is not self.now and any(call.name == tool.name for call in exchange.calls)
            if tool.action and field.kind != "identifier" and spent:
                break
            if exchange is self.now and intent.awaited:
                exchange = Exchange(calls=exchange.calls)
            said = in_text(field, exchange.question, tool.description)
            if values := said if dictated else in_exchange(field, exchange, tool.description):
                return _unambiguous(values, intent), []
            if not (dictated or intent.optional) and (calls := self._provider(tool, field, exchange)):
                return [], calls
        return [], []

    def _provider(self, tool: Tool, field: Field, exchange: Exchange) -> list[Call]:
        """Read-only calls, not yet made, whose tool says that it gives the value that another needs."""
        if not field.topic or field.kind in ("prose", "query") or (tool.action and field.kind == "identifier"):
            return []
        root, used = field.topic[0], {call.name for call in self.now.calls} | {tool.name}
        # A list of the customer's own things is the last resort, and only for saying which thing is meant.
        theirs = re.search(r"(?i)\b(?:my|i|our)\b|मेरो", self.now.question) and exchange is self.history[0]
        for other in sorted(self.tools, key=lambda each: -each.weight(root)):
            takes_it = any(root in child.topic for child in other.schema.children)
            if other.action or other.name in used or takes_it or other.weight(root) <= 0.5:
                continue
            personal = all(each.is_personal for each in other.required)
            if personal and not (theirs and field.kind in ("identifier", "symbol")):
                continue
            keys = [each for each in other.required if each.kind == "identifier"]
            found = {key.name: in_exchange(key, exchange) or in_instructions(key, self.instructions) for key in keys}
            if len(found) == len(other.required) and all(found.values()):
                return _fan_out(other, found)
        return []

    def _recovery(self) -> list[Call]:
        """Second tries that only read: another search, or the corrected value or other tool that an error advises."""
        calls: list[Call] = []
        used = [tool for tool in self.tools if tool.searches for call in self.now.calls if call.name == tool.name]
        said = stems(literal(self.now.question))
        if len(used) == 1 and all(call.empty for call in self.now.calls) and not overlap(said, set(used[0].title)):
            # The search was a guess, and found nothing, so another may do better.
            for tool in [tool for tool in self.tools if tool.searches and tool not in used][:1]:
                calls += self._serve(Intent(tool, self.now.question, optional=True))
        failures = [call for call in self.now.calls if call.failed]
        for call in failures if len(failures) <= 3 else []:
            error = str(call.result)[:2000]
            for tool in (tool for tool in self.tools if not tool.action):
                if tool.name != call.name and tool.is_named_in(error):
                    calls += self._serve(Intent(tool, self.now.question, optional=True))
                elif tool.name == call.name and (hint := CORRECTION.search(error)) and len(tool.required) == 1:
                    [field] = tool.required
                    values = fitted(field, hint[1] or hint[2]) if field.kind != "identifier" else []
                    calls += [Call(tool.name, {field.name: value}) for value in values]
        return calls

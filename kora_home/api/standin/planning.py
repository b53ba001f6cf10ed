"""Turning what the customer wants into the next calls, or into a question."""

import re
from dataclasses import dataclass, field
from typing import Any

from kora_home.api.standin import mentions
from kora_home.api.standin.arithmetic import calculation
from kora_home.api.standin.conversation import MEMORY, Call, Exchange
from kora_home.api.standin.intents import Intent, fit, intents
from kora_home.api.standin.records import records, separate
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.tools import Tool
from kora_home.api.standin.values import assigned, fitted, in_data, in_instructions, in_text
from kora_home.api.standin.words import related, spaced, stems, words

MOST_CALLS = 20
FREE_TEXT = ("prose", "query")


@dataclass
class Planner:
    """The next step of one conversation."""

    tools: list[Tool]
    history: list[Exchange]
    system: str
    missing: list[Field] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.history = self.history[-MEMORY:]
        self.now = self.history[-1]
        self.instructions = separate(self.system)[0][:10_000]

    def next_calls(self) -> list[Call]:
        """The calls to make now; what must first be asked of the customer is left in `missing`."""
        if not self.tools:
            return []
        wanted = calculation(self.now.question, self.tools, self.now.calls)
        sums = {call.name for call in wanted}
        failed = any(call.failed for call in self.now.calls)
        for intent in [] if wanted else intents(self.tools, self.history, self.instructions):
            if intent.tool.name not in sums and (failed or not intent.fallback):
                wanted += self._serve(intent)
        fresh: list[Call] = []
        for call in wanted + self._recovery():
            if not self._made(call, self.now.calls + fresh):
                fresh.append(call)
        return fresh[:MOST_CALLS]

    def forced_call(self, tools: list[Tool]) -> Call:
        """The best call to one of some tools, whether or not any is wanted."""
        text, used = self.now.question, {call.name for call in self.now.calls}
        tool = max(tools, key=lambda each: (not each.action, each.name not in used, fit(each, text, text)))
        return Call(tool.name, self.filled(tool.schema, tool.description))

    def filled(self, schema: Field, context: str = "") -> Any:
        """A value for a whole schema, with placeholders for whatever the conversation does not say."""
        if schema.type != "object":
            return (in_text(schema, self.now.question) or [schema.placeholder()])[0]
        found = self._spread(schema, self.now.question)
        for child in schema.children:
            values = found.get(child.name) or self._recalled(child, context) or self._default(child)
            found[child.name] = values or ([child.placeholder()] if child.required else [])
        return {name: values[0] for name, values in found.items() if values}

    @staticmethod
    def _made(call: Call, calls: list[Call]) -> bool:
        """Whether a call is already among some others, allowing for how another model would have worded it."""

        def same(ours: Any, theirs: Any) -> bool:
            mine, other = set(words(str(ours))), set(words(str(theirs)))
            initials = "".join(word[0] for word in words(str(theirs)))
            short = isinstance(ours, str) and ours.isalpha() and len(ours) == 2 and initials.startswith(ours.lower())
            return ours == theirs or short or (isinstance(ours, str) and bool(mine) and mine <= other)

        return any(
            other.name == call.name and all(same(value, other.input.get(key)) for key, value in call.input.items())
            for other in calls
        )

    def _at(self, depth: int, wanted: Field, context: str) -> list[Any]:
        """A field's values in the exchange that lies `depth` back."""
        exchange = self.history[-1 - depth]
        results = [call.result for call in exchange.calls if not call.failed]
        said = in_text(wanted, exchange.question, context)
        if wanted.kind in FREE_TEXT or wanted.kind == "other":
            return in_data(wanted, results) or said if wanted.kind == "other" else said
        used = in_data(wanted, [call.input for call in exchange.calls if not call.failed]) if depth else []
        return (
            said
            or used
            or in_data(wanted, results)
            or in_data(wanted, exchange.parts[1][:1] * (len(exchange.parts[1]) == 1))
        )

    def _recalled(self, wanted: Field, context: str) -> list[Any]:
        """A field's values from the results, the latest exchange that has any, or the system prompt."""
        results = [call.result for call in self.now.calls if not call.failed]
        prose = "\n".join(result[:2000] for result in results if isinstance(result, str))
        found = in_data(wanted, results) or assigned(wanted, prose)
        for depth in range(len(self.history) if wanted.required else 1):
            found = found or self._at(depth, wanted, context)
        return found or in_instructions(wanted, self.instructions)

    @staticmethod
    def _default(wanted: Field) -> list[Any]:
        """The value of a required field that the customer need not be asked for."""
        if not wanted.required:
            return []
        if "default" in wanted.schema:
            return [wanted.schema["default"]]
        free = wanted.nullable or wanted.type == "boolean" or len(wanted.options) == 1 or "unit" in wanted.topic
        return [wanted.placeholder()] if free and (wanted.options or wanted.type != "string" or wanted.nullable) else []

    def _spread(self, schema: Field, text: str, context: str = "") -> dict[str, list[Any]]:
        """Values for fields that compete for the same ones, such as x and y, dealt out in order."""
        dealt: dict[str, list[Any]] = {}
        for kind in ("number", "place", "currency", "date"):
            rivals = [child for child in schema.children if child.kind == kind and child.required]
            found = [in_text(child, text, context) for child in rivals] if len(rivals) > 1 else []
            if kind == "currency" and found:
                found = [list(mentions.currencies(text))] * len(rivals)
            if kind == "place" and found:
                found = [list(mentions.names(text))] * len(rivals)
            if not found or any(values != found[0] for values in found):
                continue
            values = found[0]
            if kind == "number" and len(values) < len(rivals):
                earlier = [call.result for call in self.now.calls if isinstance(call.result, int | float)]
                values = earlier[:1] + values
            elif kind == "number" and re.search(r"(?i)\b(?:subtract|take) \S+ from", text):
                values = values[::-1]
            dealt |= {child.name: values[index : index + 1] for index, child in enumerate(rivals)}
        return dealt

    def _provider(self, tool: Tool, wanted: Field, depth: int) -> list[Call]:
        """A read-only call, not yet made, whose tool says that it gives the value that another needs."""
        if wanted.kind in FREE_TEXT or (tool.action and wanted.kind != "number"):
            return []
        personal = re.search(r"(?i)\b(?:my|i|our)\b|मेरो", self.now.question)
        for other in sorted(self.tools, key=lambda each: -sum(map(each.weight, wanted.topic))):
            inputs = {root for child in other.schema.children for root in child.topic}
            offered = wanted.topic and other.weight(wanted.topic[0]) > 0.5 and wanted.topic[0] not in inputs
            if other is tool or other.action or not offered or any(c.name == other.name for c in self.now.calls):
                continue
            found = {
                child.name: self._at(depth, child, other.description) or in_instructions(child, self.instructions)
                for child in other.required
                if child.kind == "identifier"
            }
            listing = all(related("user").intersection(child.topic) for child in other.required)
            if len(found) == len(other.required) and all(found.values()):
                if not listing:
                    return self._fan_out(other, found)
                if personal and wanted.kind in ("identifier", "symbol") and depth == len(self.history) - 1:
                    return self._fan_out(other, found)
        return []

    @staticmethod
    def _fan_out(tool: Tool, found: dict[str, list[Any]]) -> list[Call]:
        """One call for each thing named; lists of equal length pair up."""
        count = min(max(map(len, found.values()), default=1), MOST_CALLS)
        return [
            Call(tool.name, {name: values[index if len(values) >= count else 0] for name, values in found.items()})
            for index in range(count)
        ]

    def _serve(self, intent: Intent) -> list[Call]:
        """The calls that one intent needs next."""
        tool, context = intent.tool, intent.tool.description
        found = self._spread(tool.schema, intent.clause, context)
        own = [call for call in self.now.calls if call.name == tool.name]
        lacking = [child for child in tool.required if found.get(child.name) == []]
        for child in (child for child in tool.schema.children if child.name not in found):
            whole = child.kind == "prose" or (child.kind == "query" and len(stems(intent.clause)) < 2)
            values = in_text(child, self.now.question if whole else intent.clause, context)
            if child.kind == "prose" and len(stems(self.now.question)) < 3 and len(self.history) > 2:
                values = in_text(child, f"{self.history[-2].question} {self.now.question}", context)
            values = values or in_text(child, self.now.question, context)
            for depth in range(len(self.history) if child.required and not values else 0):
                values = self._at(depth, child, context)
                if not values and not intent.optional and (calls := self._provider(tool, child, depth)):
                    return calls
                if values:
                    if depth == 0 and self._is_answered(tool):
                        return []
                    values = self._narrowed(child, values, depth)
                    # Never guess which of several things to change.
                    several = len(values) > 1 and not re.search(r"(?i)\b(?:both|all|them)\b", intent.clause)
                    values = [] if tool.action and several else values
                    break
            values = values or in_instructions(child, self.instructions) or self._default(child)
            if values:
                found[child.name] = values if child.required else values[:1]
            elif child.required:
                lacking.append(child)
        if lacking:
            self.missing += [] if intent.optional or own else lacking
            return []
        if intent.optional and (
            self._is_answered(tool) or (any(f.kind == "query" for f in tool.required) and self._has_rival(intent))
        ):
            return []
        calls = self._fan_out(tool, found)
        # Another model may have made these calls already, in other words; a change is never made twice.
        keys = [child.name for child in tool.required if child.kind == "identifier"]
        if own and not keys and len(own) >= len(calls):
            return []
        return [
            call
            for call in calls
            if not (
                keys
                and self._made(Call(call.name, {k: call.input[k] for k in keys}), own)
                and (tool.action or len(calls) <= len(own))
            )
        ]

    def _has_rival(self, intent: Intent) -> bool:
        """Whether a search was only the runner-up for its clause."""
        return any(
            fit(tool, intent.clause, self.now.question) > fit(intent.tool, intent.clause, self.now.question)
            for tool in self.tools
            if not tool.action
        )

    def _is_answered(self, tool: Tool) -> bool:
        """Whether other tools' results already hold the thing that a read-only tool is named for."""
        results = [call.result for call in self.now.calls if call.name != tool.name]
        keys = {key for record in records(results) for key in record}
        return not tool.action and any(tool.title[-1:] == tuple(stems(spaced(key))[:1]) for key in keys)

    def _narrowed(self, wanted: Field, values: list[Any], depth: int) -> list[Any]:
        """Of several values in a result, those whose record the customer's words single out, or else all."""
        said = stems(self.now.question)
        scores = dict.fromkeys(map(str, values), 0.0)
        for record in records([call.result for call in self.history[-1 - depth].calls]) if values[1:] else []:
            if (value := str(record.get(wanted.name))) in scores:
                scores[value] = len(set(stems(" ".join(map(str, record.values())))).intersection(said))
        best = max(scores.values())
        return [value for value in values if scores[str(value)] == best]

    def _recovery(self) -> list[Call]:
        """What an error advises, if that only reads: a corrected value, or another tool."""
        calls = []
        for call in self.now.calls:
            tool = next((tool for tool in self.tools if tool.name == call.name), None)
            if not call.failed or sum(each.name == call.name and each.failed for each in self.now.calls) > 2:
                continue
            error = str(call.result)[:2000]
            hint = re.search(
                r"(?i:did you mean|correct \w+ is|try(?: again with)?|use) "
                r"(?:['\"]([\w .-]+)['\"]|([A-Z]{2,6})\b(?!,| or))",
                error,
            )
            if hint and tool and not tool.action and len(tool.required) == 1 and tool.required[0].kind != "identifier":
                calls += [
                    Call(tool.name, {tool.required[0].name: v}) for v in fitted(tool.required[0], hint[1] or hint[2])
                ]
            for other in self.tools:
                if other is not tool and not other.action and other.is_named_in(error):
                    calls += self._serve(Intent(other, self.now.question, optional=True))
        return calls

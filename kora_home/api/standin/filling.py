"""Filling a schema from everything that a conversation holds."""

from typing import Any

from kora_home.api.standin import mentions
from kora_home.api.standin.conversation import Exchange
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.values import assigned, in_data, in_instructions, in_text

Values = dict[str, list[Any]]


def in_exchange(field: Field, exchange: Exchange, context: str = "") -> list[Any]:
    """A field's values in one exchange: the customer's words first, then calls and results."""
    said = in_text(field, exchange.question, context)
    returned = in_data(field, exchange.results)
    if field.kind in ("prose", "query", "other"):  # any name would do for "other", so a result is the better guide
        return returned if returned and field.kind == "other" else said
    used = in_data(field, [call.input for call in exchange.calls if not call.failed]) if exchange.answered else []
    return said or used or returned


def by_default(field: Field) -> list[Any]:
    """The value of a required field that the customer need not be asked for."""
    if field.required and "default" in field.schema:
        return [field.schema["default"]]
    only = len(field.options) == 1 or (field.options and "unit" in field.topic)
    return [field.placeholder()] if field.required and (field.nullable or field.type == "boolean" or only) else []


def dealt(schema: Field, text: str, results: list[Any]) -> Values:
    """Values for fields that compete for the same ones, such as x and y, dealt out in order."""
    found: Values = {}
    for kind in ("number", "place", "currency", "date", "identifier", "other"):
        rivals = [child for child in schema.children if child.kind == kind and child.required]
        if len(rivals) < 2 or any(assigned(rival, text) or in_data(rival, results) for rival in rivals):
            continue
        values = in_text(rivals[0], text)
        if kind in ("currency", "place"):
            values = mentions.currencies(text) if kind == "currency" else mentions.names(text)
        elif not values[kind == "identifier" :] or any(in_text(rival, text) != values for rival in rivals):
            continue
        if values[1:] and f"from {values[1]}" in text:  # "to Lima from Oslo", "subtract 3 from 10"
            values = values[::-1]
        found |= {rival.name: values[index : index + 1] for index, rival in enumerate(rivals)}
    return found


def completed(schema: Field, history: list[Exchange], system: str, context: str = "") -> Any:
    """A value for a whole schema, with placeholders for whatever the conversation does not say."""
    now = history[-1]
    if schema.type != "object":
        return (in_text(schema, now.question) or [schema.placeholder()])[0]
    found = dealt(schema, now.question, now.results)
    prose = "\n".join(result[:2000] for result in now.results if isinstance(result, str))
    for child in schema.children:
        values = found.get(child.name) or assigned(child, prose)
        values = values or (in_data(child, now.results) if child.kind != "identifier" else [])
        for exchange in history[::-1] if child.required else [now]:
            values = values or in_exchange(child, exchange, context)
        values = values or in_instructions(child, system) or by_default(child)
        found[child.name] = values or ([child.placeholder()] if child.required else [])
    return {name: values[0] for name, values in found.items() if values}

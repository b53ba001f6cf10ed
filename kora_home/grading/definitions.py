"""Tool definitions: ones to give an answer, and what several lessons ask of the learner's own."""

import json
from collections.abc import Set
from typing import Any

from kora_home.api.wire import JSON
from kora_home.grading.scene import Scene
from kora_home.grading.verdict import brief


def definition(name: str, *fields: str) -> JSON:
    """A tool that needs these fields, as strings."""
    schema = {"type": "object", "properties": {field: {"type": "string"} for field in fields}, "required": [*fields]}
    return {"name": name, "description": f"Use it to {name.replace('_', ' ')}.", "input_schema": schema}


def types_of(field: Any) -> list[str]:
    """The types that a field's schema allows."""
    options = [field, *field.get("anyOf", [])] if isinstance(field, dict) else []
    kinds = [option.get("type", []) for option in options if isinstance(option, dict)]
    return [kind for each in kinds for kind in (each if isinstance(each, list) else [each])]


def send_definition(scene: Scene, tool: Any) -> JSON:
    """Put the learner's definition to the API's rules, and return it as it was sent."""
    scene.expect_type(tool, dict, "A definition is a dict with a `name`, a `description` and an `input_schema`.")
    if error := scene.attempt(json.dumps, tool, default=_as_list).error:
        why = "A definition is only data, so it cannot hold a Python function or type."
        scene.fail(f"It could not be turned into JSON: {error}.", why, "Write names and types in quotes.")
    for key in sorted(tool.keys() & {"properties", "required", "additionalProperties"}):
        why = "It is part of the schema, and the API refuses it anywhere else."
        scene.fail(f"`{key}` is at the top of the definition, beside `name`.", why, "Move it inside `input_schema`.")
    scene.send(tools=[tool])
    return {"description": "", "input_schema": {}} | scene.requests[-1]["tools"][0]


def expect_described(scene: Scene, tool: JSON) -> None:
    """A tool must have a description of five words or more."""
    why = "It is all that the model has to go on when it decides whether to use the tool."
    did = "The tool's description has fewer than five words."
    scene.expect(len((tool["description"] or "").split()) >= 5, did, why, "Say what it does and when to use it.")


def expect_fields(scene: Scene, tool: JSON, types: dict[str, str]) -> None:
    """A tool must have just these fields: typed, described and required."""
    fields, required = tool["input_schema"].get("properties") or {}, tool["input_schema"].get("required") or []
    why = "Each field becomes a keyword argument, so it must match a parameter of the function."
    did = f"The fields are {brief(list(fields))}."
    scene.expect(fields.keys() == types.keys(), did, why, f"Have exactly {brief(list(types))}.")
    for name, kind in types.items():
        allowed = set(types_of(fields[name]))
        scene.expect(
            allowed == {kind} or (kind == "number" and allowed == {"number", "integer"}),
            f"`{name}` has the type {' or '.join(map(brief, sorted(allowed))) or '`None`'}.",
            "The model fills in the type that the schema asks for.",
            f'Give `{name}` the type `"{kind}"`.',
        )
        scene.expect(
            fields[name].get("description", "").strip(" ."),
            f"`{name}` has no description.",
            "The model has to guess what goes there, and in what unit or format.",
            "Add a `description` inside the field.",
        )
    why = "The model may leave out any field that is not required, and the function needs exactly these."
    did = f"The required fields are {brief(required)}."
    scene.expect(set(required) == set(types), did, why, "List them in `required`, beside `properties`.")


def _as_list(value: Any) -> list[Any]:
    """The SDK sends a set, or a dict's keys, as a list."""
    if not isinstance(value, Set):
        raise TypeError(f"it holds {brief(value)}")
    return list(value)

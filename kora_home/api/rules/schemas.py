"""Rules on JSON schemas: any tool's, and the narrower kind that `strict` and structured output can enforce."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from kora_home.api.rules.advice import TOOL_USE_DOCS
from kora_home.api.wire import JSON, Rejection

PROPERTY_NAME = "^[a-zA-Z0-9_.-]{1,64}$"
MOST_OPTIONAL, MOST_UNIONS = 24, 16
_BOUNDS = ("exclusiveMaximum", "exclusiveMinimum", "maximum", "minimum", "multipleOf")
_UNENFORCEABLE = {"integer": _BOUNDS, "number": _BOUNDS, "array": ("maxItems",)}


def check_input_schema(schema: JSON, place: str) -> None:
    """Refuse a schema that no tool may have."""
    if fix := _fix_if_invalid(json.dumps(schema)):
        raise Rejection(
            f"{place}: JSON schema is invalid. It must match JSON Schema draft 2020-12 "
            f"(https://json-schema.org/draft/2020-12). Learn more about tool use at {TOOL_USE_DOCS}.",
            fix,
        )
    if schema.keys() & {"oneOf", "allOf", "anyOf"}:
        raise Rejection(
            f"{place}: input_schema does not support oneOf, allOf, or anyOf at the top level",
            "Move the alternatives inside one property, or make a tool for each.",
        )
    for name in schema.get("properties", {}):
        if not re.fullmatch(PROPERTY_NAME, name):
            raise Rejection(
                f"{place}.properties: Property keys should match pattern '{PROPERTY_NAME}'",
                f"Rename {name!r} with 1 to 64 letters, digits, underscores, dots or hyphens, and no spaces.",
            )


def check_output_format(schema: JSON) -> None:
    """Refuse a schema that a reply cannot be held to."""
    place = "output_config.format.schema"
    if fix := _fix_if_invalid(json.dumps(schema)):
        raise Rejection(f"{place}: Invalid JSON Schema in output format", fix)
    check_strict({place: schema})


def check_strict(schemas: dict[str, JSON]) -> None:
    """Refuse valid schemas, given by their place in the request, that constrained decoding cannot enforce."""
    optional, unions = [], []
    for place, schema in schemas.items():
        parts = list(_walk(schema))
        for part in parts:
            _check_enforceable(part, place)
        _check_not_recursive(schema, place)
        fields = [(part, name, field) for part in parts for name, field in part.get("properties", {}).items()]
        optional.append(sum(name not in part.get("required", ()) for part, name, _ in fields))
        unions.append(sum(_is_union(field) for _, _, field in fields))
    if sum(optional) > MOST_OPTIONAL:
        raise Rejection(
            f"Schemas contains too many optional parameters ({sum(optional)}), which would make grammar compilation "
            f"inefficient. Reduce the number of optional parameters in your tool schemas (limit: {MOST_OPTIONAL}).",
            'List more of the properties under "required", or use "strict" on fewer tools.',
        )
    if sum(unions) > MOST_UNIONS:
        raise Rejection(
            f"Schemas contains too many parameters with union types ({sum(unions)} parameters with type arrays or "
            "anyOf). This causes exponential compilation cost. Reduce the number of nullable or union-typed "
            f"parameters (limit: {MOST_UNIONS} parameters with unions).",
            'Give more of the properties a single type, or use "strict" on fewer tools.',
        )
    # The real threshold is not published. One schema that takes a whole allowance is known to be over it.
    if MOST_OPTIONAL in optional or MOST_UNIONS in unions:
        raise Rejection(
            "Schema is too complex for compilation. Try reducing the number of tools or simplifying tool schemas.",
            "Split the largest schema into smaller ones, with fewer optional or nullable properties.",
        )


@lru_cache(maxsize=512)
def _fix_if_invalid(as_json: str) -> str:
    """What to correct in a schema, or nothing if it is valid."""
    from jsonschema import Draft202012Validator  # slow to import, and a request without tools never needs it

    # Not check_schema, which would also refuse a pattern that is valid everywhere but in Python.
    error = next(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(json.loads(as_json)), None)
    if error is None:
        return ""
    path = ".".join(map(str, error.absolute_path))
    hints = {
        "type": 'one of "string", "integer", "number", "boolean", "array", "object" or "null"',
        "required": 'a list of property names, each given once, that sits beside "properties"',
    }
    if path.split(".")[-2:-1] == ["properties"]:
        return f'Describe {path} as a dict, such as {{"type": "string"}}.'
    if hint := hints.get(path.rpartition(".")[2]):
        return f"Make {path} in the schema {hint}."
    return f"Correct {path} in the schema, where {error.message[:200]}."


def _walk(schema: Any) -> Iterator[JSON]:
    """A valid schema and every schema inside it."""
    if isinstance(schema, dict):
        yield schema
        named = (inner for key in ("properties", "$defs", "definitions") for inner in schema.get(key, {}).values())
        listed = (inner for key in ("anyOf", "allOf", "oneOf", "prefixItems") for inner in schema.get(key, []))
        for inner in (*named, *listed, schema.get("items")):
            yield from _walk(inner)


def _is_union(field: Any) -> bool:
    return isinstance(field, dict) and ("anyOf" in field or isinstance(field.get("type"), list))


def _check_enforceable(schema: JSON, place: str) -> None:
    kinds = schema.get("type", [])
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        start = f"{place}: For '{kind}' type,"
        if kind == "object":
            _check_closed(schema, start)
        if kind == "array" and schema.get("minItems", 0) > 1:
            raise Rejection(
                f"{start} 'minItems' values other than 0 or 1 are not supported",
                "Remove minItems, state the limit in the description, and check the length in your own code.",
            )
        if found := [key for key in _UNENFORCEABLE.get(kind, ()) if key in schema]:
            names = ", ".join(found)
            raise Rejection(
                f"{start} {f'properties {names} are' if found[1:] else f'property {names!r} is'} not supported",
                f"Remove {names}, state the limit in the description, and check the value in your own code.",
            )


def _check_closed(schema: JSON, start: str) -> None:
    fix = 'Put "additionalProperties": False beside "properties" in every object of the schema.'
    if "additionalProperties" not in schema:
        raise Rejection(f"{start} 'additionalProperties' must be explicitly set to false", fix)
    if schema["additionalProperties"] is not False:
        value = "true" if schema["additionalProperties"] is True else "object"
        raise Rejection(
            f"{start} 'additionalProperties: {value}' is not supported. Please set 'additionalProperties' to false", fix
        )
    if any(isinstance(field, bool) for field in schema.get("properties", {}).values()):
        raise Rejection(
            f"{start} property 'properties' is not supported",
            'Describe every property with a schema of its own, such as {"type": "string"}.',
        )


def _check_not_recursive(schema: JSON, place: str) -> None:
    references = {
        f"#/{key}/{name}": [part["$ref"] for part in _walk(definition) if "$ref" in part]
        for key in ("$defs", "definitions")
        for name, definition in schema.get(key, {}).items()
    }
    references["#"] = [part["$ref"] for part in _walk(schema | {"$defs": {}, "definitions": {}}) if "$ref" in part]
    try:
        TopologicalSorter(references).prepare()
    except CycleError as error:
        cycle = " -> ".join(reference.rpartition("/")[2] for reference in reversed(error.args[1]))
        raise Rejection(
            f"{place}: Invalid schema: Circular reference detected in schema definitions: {cycle}. "
            "Self-referencing or mutually-referencing definitions are not supported.",
            "Write the levels out to a fixed depth, so that no definition refers back to itself.",
        ) from None

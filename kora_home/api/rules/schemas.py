"""Rules on JSON schemas: any tool's, and the narrower kind that `strict` and structured output can enforce."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from kora_home.api.rules.advice import TOOL_USE_DOCS
from kora_home.api.wire import JSON, Rejection

PROPERTY_NAME = "^[a-zA-Z0-9_.-]{1,64}$"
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


def check_output_format(schema: JSON) -> int:
    """Refuse a schema that a reply cannot be held to, and count its optional fields."""
    place = "output_config.format.schema"
    if fix := _fix_if_invalid(json.dumps(schema)):
        raise Rejection(f"{place}: Invalid JSON Schema in output format", fix)
    return check_strict(schema, place)


def check_strict(schema: JSON, place: str) -> int:
    """Refuse a valid schema that constrained decoding cannot enforce, and count its optional fields."""
    for part in _walk(schema):
        kinds = part.get("type", [])
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            _check_enforceable(part, kind, f"{place}: For '{kind}' type,")
    return sum(len(part.get("properties", {}).keys() - part.get("required", ())) for part in _walk(schema))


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


def _check_enforceable(schema: JSON, kind: str, start: str) -> None:
    if kind == "object" and (others := schema.get("additionalProperties")) is not False:
        value = "true" if others is True else "object"
        opened = f"'additionalProperties: {value}' is not supported. Please set 'additionalProperties' to false"
        unset = "'additionalProperties' must be explicitly set to false"
        raise Rejection(
            f"{start} {unset if others is None else opened}",
            'Put "additionalProperties": False beside "properties" in every object of the schema.',
        )
    fix = "Remove {}, state the limit in the description, and check the value in your own code."
    if kind == "array" and schema.get("minItems", 0) > 1:
        raise Rejection(f"{start} 'minItems' values other than 0 or 1 are not supported", fix.format("minItems"))
    if names := ", ".join(key for key in _UNENFORCEABLE.get(kind, ()) if key in schema):
        subject = f"properties {names} are" if "," in names else f"property {names!r} is"
        raise Rejection(f"{start} {subject} not supported", fix.format(names))

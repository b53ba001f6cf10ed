"""Any JSON schema as a simple tree of fields."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kora_home.api.standin.words import related, spaced, stems
from kora_home.api.wire import JSON

UNKNOWN = "<UNKNOWN>"
MOST_FIELDS = 500  # references can describe a tree without end

# What a text field holds, by a word in its name.
KINDS = {
    "email": "email",
    "country": "country",
    "currency": "currency",
    "zone": "timezone|zone|tz",
    "identifier": "id|ids|isbn|sku|number|reference|ref|no",
    "symbol": "symbols?|tickers?",
    "date": "date|day",
    "path": "path|url|uri|file|filename|directory",
    "address": "address",
    "code": "sql|script|python|regex",
    "verb": "action|operation",
    "expression": "expression|formula|equation",
    "place": "locations?|city|cities|place|town|destination|origin|region",
    "person": "customer|user|username|person|sender|name",
    "query": "query|q|search|keywords?|terms?|topic|product",
    "prose": "reason|message|msg|text|summary|description|notes?|subject|body|content|question|comment|issue|details?"
    "|request|problem|thought|prompt|input|intent",
}


@dataclass
class Field:
    """One value that a schema asks for."""

    name: str
    schema: JSON
    type: str
    required: bool
    nullable: bool = False
    children: list["Field"] = field(default_factory=list)
    others: set[str] = field(default_factory=set)  # the kinds of thing that the request's tools have identifiers for

    @property
    def description(self) -> str:
        """What the schema says about the value."""
        return str(self.schema.get("description") or "")

    @property
    def options(self) -> list[Any]:
        """The only values allowed, if the schema lists them."""
        return [self.schema["const"]] if "const" in self.schema else _typed(self.schema.get("enum"), list)

    @cached_property
    def topic(self) -> list[str]:
        """The stems that say what the value is of: "order" for order_id."""
        return [root for root in stems(spaced(self.name)) if root not in ("id", "number", "code", "no")]

    @cached_property
    def kind(self) -> str:
        """What sort of value this is, going by its name and then by the start of its description."""
        name = spaced(self.name)
        if self.type != "string" and not (self.type == "integer" and re.search(r"\bid$|. number$", name)):
            return "number" if self.type == "integer" else self.type
        if name.endswith(" name") and not re.match(r"customer|user|first|full|person|city|country|product|file", name):
            return "other"
        for text in (name, " ".join(spaced(self.description).split()[:5])):
            for kind, pattern in KINDS.items():
                if re.search(rf"\b(?:{pattern})\b", text):
                    return kind
        return "other"

    @property
    def is_personal(self) -> bool:
        """Whether this says who the customer is."""
        return self.kind in ("identifier", "person") and not related("user").isdisjoint(self.topic)

    def placeholder(self) -> Any:
        """An obvious stand-in for a value that must be given and is not known."""
        if self.nullable or self.type == "null":
            return None
        if self.options:
            return next((o for o in self.options if str(o).lower() in ("other", "unknown", "none")), self.options[0])
        if self.type == "object":
            return {child.name: child.placeholder() for child in self.children if child.required}
        if self.type == "array":
            return [child.placeholder() for child in self.children] * min(_typed(self.schema.get("minItems"), int), 3)
        if self.type in ("number", "integer"):
            return self.schema.get("minimum", 0)
        return False if self.type == "boolean" else UNKNOWN


def _typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else kind()


def _flattened(schema: Any, root: JSON, depth: int = 0) -> JSON:
    """A schema with its reference, its allOf and the first branch of its union folded in."""
    if not isinstance(schema, dict) or depth > 5:
        return {}
    parts = list(_typed(schema.get("allOf"), list))
    if "$ref" in schema:
        target: Any = root
        for step in str(schema["$ref"]).split("/")[1:]:
            target = _typed(target, dict).get(step)
        parts.append(target)
    branches = _typed(schema.get("anyOf") or schema.get("oneOf"), list)
    real = [branch for branch in branches if _typed(branch, dict).get("type") != "null"]
    merged: JSON = {"nullable": True} if len(real) < len(branches) else {}
    for part in [*(_flattened(part, root, depth + 1) for part in parts + real[:1]), schema]:
        properties = merged.get("properties", {}) | _typed(part.get("properties"), dict)
        required = merged.get("required", []) + _typed(part.get("required"), list)
        merged |= part | {"properties": properties, "required": required}
    if branches and not real:
        merged["type"] = "null"
    if real and all("const" in _typed(branch, dict) for branch in real):
        merged["enum"] = [branch["const"] for branch in real]
        merged.pop("const")
    return merged


def _field(name: str, schema: Any, root: JSON, required: bool) -> Field:
    flat = _flattened(schema, root)
    types = flat["type"] if isinstance(flat.get("type"), list) else [flat.get("type")]
    implied = "object" if flat.get("properties") else "array" if "items" in flat else "string"
    kind = next((each for each in types if each != "null"), "null") or implied
    return Field(name, flat, str(kind), required, "null" in types or bool(flat.get("nullable")))


def read_schema(root: JSON) -> Field:
    """The tree of fields that a schema describes."""
    queue = [(_field("", root, root, True), 0)]
    for parent, depth in queue:
        if len(queue) > MOST_FIELDS or depth > 6:
            break
        if parent.type == "array":
            parent.children = [_field(parent.name, parent.schema.get("items"), root, True)]
        elif parent.type == "object":
            required, properties = parent.schema.get("required", []), parent.schema.get("properties", {})
            names = [*properties, *(str(name) for name in required if str(name) not in properties)]
            parent.children = [_field(name, properties.get(name), root, name in required) for name in names]
        queue += [(child, depth + 1) for child in parent.children]
    return queue[0][0]

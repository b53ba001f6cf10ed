"""What a tool's definition says: whether it only reads, the words that it answers to, and the values that it takes."""

import re
from typing import Any

from kora_home.api.standin.tokens import UNIT, Token, scan, unit_of
from kora_home.api.standin.words import meanings, plain, split, stems
from kora_home.api.wire import JSON

READS = re.compile(
    r"(?:get|list|search|find|look|lookup|fetch|read|check(?! in\b| out)|calculate|track|locate|show|where)\b"
)
FACTS = {"status", "details", "info", "lookup", "finder", "tracker", "data", "weather", "price"}
NOT_FOR = r"\b(?:never|not) (?:use|call|for)\b|(?:^|(?<=\. ))it \w+ ?not\b|(?:^|(?<=\. ))[^.]*\buse \w+_\w+ instead"
BOILERPLATE = r"\b(?:use (?:it|this)(?: tool)? when|customer asks(?: a general question)?|call \w+_\w+)\b"
NO_CUE = re.compile(rf"(?i)(?:{NOT_FOR})[^.;:]*|{BOILERPLATE}")
KINDS = {"id": "id|number|reference", "query": "query|keywords?", "name": "city|location|name|customer|author|symbol"}


class Field:
    """One value that a schema asks for, and the kind of token that can fill it. Free text must come in quotes."""

    def __init__(self, name: str, schema: Any, required: bool) -> None:
        schema = schema if isinstance(schema, dict) else {}
        self.name, self.required, self.words = name, required, split(name) or ["value"]
        self.types = split(str(schema.get("type") or schema.get("anyOf") or "string"))
        self.options, self.description = schema.get("enum") or [], str(schema.get("description", ""))
        self.unit = next(
            (unit_of(word) for word in split(f"{name} {self.description}") if re.fullmatch(UNIT, word)), ""
        )
        kind = next((word for word in self.words if word in ("country", "currency", "date", "address")), "quote")
        kind = next((each for each, names in KINDS.items() if re.fullmatch(names, self.words[-1])), kind)
        numeric = "amount" if {"number", "integer"}.intersection(self.types) else "nothing"
        self.kind = "option" if self.options else kind if "string" in self.types or kind == "id" else numeric
        self.noun = self.words[-2] if self.kind == "id" and len(self.words) > 1 else ""

    def read(self, token: Token) -> Any:
        """The token as this field's value, or None if it is not one."""
        if token.kind != self.kind:
            return token.value if token.kind == "quote" and self.kind in ("name", "address") else None
        if token.label == "from" and {"from", "origin", "source"}.isdisjoint(self.words):
            return None
        if self.kind == "id" and token.label in ("", self.noun):
            return token.value if "string" in self.types else int(token.value) if token.value.isdigit() else None
        if self.kind == "amount" and token.label == self.unit:
            return token.value if "number" in self.types or isinstance(token.value, int) else None
        if self.kind == "country" and not re.search("code|letter", f"{self.name} {self.description}"):
            return token.text
        if self.kind in ("id", "amount") or (self.options and token.value not in self.options):
            return None
        return token.value.upper() if self.words[-1] == "symbol" else token.value


class Offer:
    """A tool on offer. It counts as changing something, unless its name starts with a reading verb or has no verb."""

    def __init__(self, definition: JSON) -> None:
        self.name, self.schema = definition["name"], definition["input_schema"]
        self.words, required = split(self.name) or ["tool"], self.schema.get("required", [])
        self.fields = [Field(name, each, name in required) for name, each in self.schema.get("properties", {}).items()]
        self.description = NO_CUE.sub("", plain(definition.get("description") or "")).replace("what is in", "items")
        self.vocabulary = meanings(" ".join([self.name, self.description, *(field.name for field in self.fields)]))
        nouns = FACTS | {field.noun + ending for field in self.fields for ending in ("", "s")}
        verb_reads = READS.match(" ".join(self.words)) and {"and", "or"}.isdisjoint(self.words)
        self.reads = bool(verb_reads) or nouns.issuperset(self.words)

    def scan(self, text: str, nouns: set[str]) -> list[Token]:
        """A message's tokens, as this tool would take them."""
        return scan(text, nouns, stems(self.name), [option for field in self.fields for option in field.options])

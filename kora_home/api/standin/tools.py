"""What a tool is for, and how well it fits a customer's words."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from kora_home.api.standin import vocabulary
from kora_home.api.standin.schemas import Field, read_schema
from kora_home.api.standin.words import literal, related, sentences, spaced, stem, stems, words
from kora_home.api.wire import JSON

NAME, PURPOSE, DESCRIPTION, FIELDS = 3.0, 2.0, 1.5, 0.7  # what a word is worth in each part of a definition
SYNONYM = 0.6
WARNING = re.compile(r"\b(?:do not|don't|never|not for|instead|cannot|can't|does not)\b", re.I)
NEGATION = re.compile(
    r"\b(?:not|never|no|without|dont|nor|instead of|rather than|before|unless|whether|if i|if you)\b|n't\b|नगर"
)
ENQUIRY = re.compile(
    r"\b(?:what|when|where|why|how|which|who|cost|status|policy|policies|window|rules?|thinking|considering|might"
    r"|should i|(?:do|does|did|will|would) (?:i|it|they|my|the)|(?:do|did) you|(?:has|have|is|was|are|were) (?:i|my|the"
    r"|it|order|there|\d+)|am i|i (?:already|have|had))\b"
)


@dataclass(frozen=True, eq=False)
class Tool:
    """A tool's definition, read once."""

    name: str
    description: str
    schema: Field
    title: tuple[str, ...]
    weights: dict[str, float]
    action: str  # the stem of what it changes the world by doing; empty if it only reads
    target: tuple[str, ...]

    @property
    def required(self) -> list[Field]:
        """The inputs that a call must have."""
        return [field for field in self.schema.children if field.required]

    def weight(self, root: str) -> float:
        """What a word, or failing that a synonym of it, says for this tool."""
        return max(self.weights.get(root, 0), SYNONYM * max(self.weights.get(other, 0) for other in related(root)))

    def is_named_in(self, text: str) -> bool:
        """Whether some text refers to the tool by its exact name."""
        if self.name not in text:
            return False
        name = re.escape(self.name)
        bare = rf"`{name}`|\b{name}['\"]? (?:tool|function)\b|\b(?:[Cc]all|tool) ['\"]?{name}\b"
        return bool(re.search(bare if self.name.isalpha() and self.name.islower() else rf"\b{name}\b", text))

    def is_demanded_by(self, clause: str) -> bool:
        """Whether a clause asks for this tool's action, as opposed to asking about it or ruling it out."""
        text = literal(clause)
        for word in words(text):
            past = word.endswith("ed") and not re.search(r"\b(?:want|like|need|get|be)\b", text)
            if stem(word) in related(self.action) and not past:
                before, _, after = text.partition(word)
                if (
                    NEGATION.search(before)
                    or ENQUIRY.search(before)
                    or re.search(r"\bpolic|\bwindow|\bstatus|नगर", after)
                ):
                    return False
                rest = [root for root in stems(after) if root.isalpha() and root not in stems(vocabulary.SMALL_TALK)]
                named = any(related(root).intersection(self.target) for root in stems(text))
                # "Cancel it" can do without its noun, but only where an identifier will say which thing is meant.
                keyed = any(
                    field.kind == "identifier" and set(field.topic) & set(self.target) for field in self.required
                )
                pointed = not rest or re.match(r"\W*(?:(?:my|the) )?(?:it|that|this|them|both|#?[\w-]*\d)", after)
                exact = stem(word) == self.action
                if named or (keyed and pointed) or (not self.target and (exact or self.action != "return")):
                    return True
                if exact and self.required and self.action not in ("cancel", "delet", "remov", "updat", "chang"):
                    return True
        return False


def _action(name: str) -> tuple[str, tuple[str, ...]]:
    """What a tool's name says that it does to the world, and to what."""
    roots = [stem(word) for word in spaced(name).split()] or [""]
    changing = stems(vocabulary.CHANGING_VERBS)
    if roots[0] in stems(vocabulary.LIGHT_VERBS) and roots[1:]:
        return roots[-1], ()
    if roots[0] in changing and not {"polici", "status", "info", "histori"} & set(roots):
        return roots[0], tuple(roots[1:])
    if roots[-1] in changing and roots[0] not in stems(vocabulary.COMMANDS) + ["get", "lookup"]:
        return roots[-1], tuple(roots[:-1])
    return "", ()


def _weights(definition: JSON, schema: Field) -> dict[str, float]:
    described = [part for part in sentences(definition.get("description") or "") if not WARNING.search(part)]
    # Names of other tools say what those are for, and "Returns the ..." is not about returning things.
    described = [re.sub(r"\b\w+_\w+\b|^(?:It )?Returns?\b", " ", part) for part in described]
    fields = " ".join(f"{spaced(field.name)} {field.description} {field.options}" for field in schema.children)
    parts = [
        (FIELDS, fields),
        (DESCRIPTION, " ".join(described[1:])),
        (PURPOSE, " ".join(described[:1])),
        (NAME, spaced(definition["name"])),
    ]
    return {root: worth for worth, text in parts for root in stems(f"{text} {literal(text)}") if not root.isdigit()}


@lru_cache(maxsize=32)
def _read(definitions: str) -> list[Tool]:
    tools = []
    for definition in json.loads(definitions):
        name, schema = definition["name"], read_schema(definition["input_schema"])
        title, description = tuple(stems(spaced(name))), definition.get("description") or ""
        tools.append(Tool(name, description, schema, title, _weights(definition, schema), *_action(name)))
    # A word that every tool uses says little about which one is meant.
    users = Counter(root for tool in tools if not tool.action for root in tool.weights)
    for tool in tools:
        tool.weights.update({root: worth / max(users[root], 1) ** 0.5 for root, worth in tool.weights.items()})
    return tools


def read_tools(definitions: list[JSON]) -> list[Tool]:
    """The client tools of a request."""
    return _read(json.dumps([definition for definition in definitions if "input_schema" in definition]))

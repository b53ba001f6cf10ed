"""What a tool is for, and how well it fits a customer's words."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from kora_home.api.standin import vocabulary
from kora_home.api.standin.schemas import Field, read_schema
from kora_home.api.standin.values import in_text
from kora_home.api.standin.words import (
    WORD,
    clauses,
    is_small_talk,
    literal,
    related,
    sentences,
    spaced,
    stem,
    stems,
    words,
)
from kora_home.api.wire import JSON

NAME, PURPOSE, DESCRIPTION, FIELDS = 3.0, 2.0, 1.5, 0.7  # what a word is worth in each part of a definition
SYNONYM = 0.6
WARNING = re.compile(r"\b(?:do not|don't|never|not for|instead|cannot|can't|does not)\b", re.I)
NEGATION = re.compile(
    r"\b(?:not|never|no(?!,)|without|dont|nor|instead of|rather than|before|unless|whether|if i)\b|n't\b|नगर"
)
ENQUIRY = re.compile(
    r"\b(?:what|when|where|why|how|which|who|cost|status|policy|policies|window|rules?|thinking|considering|might"
    r"|should i|(?:do|does|did|will|would) (?:i|it|they|my|the)|(?:do|did) you|(?:has|have|is|was|are|were) (?:i|my|the"
    r"|it|order|there(?! please)|\d{4,})|am i|(?<!can )(?<!could )(?<!may )i (?:already|have|had))\b"
)
ABOUT = re.compile(r"\b(?:polic|window|period|status)|नगर")
WISH = re.compile(
    r"\b(?:please|pls|kindly|want|like|need|wish|(?:can|could|may|would|will) (?:i|you|u|we|it|my|order)|let's"
    r"|go ahead|help me|decided|going to|i'll|i'm|i am|possible|any chance|demand|expect|owe me|if you"
    r"|(?:give|get|send) me|you must)\b"
)
LEADING = f"""{vocabulary.LIGHT_VERBS} add arrange book schedule log new order full partial euro dollar
otherwise first finally actually instead""".split()
CONDITION = re.compile(r"^\W*(?:or )?if not\b|^if [^,]*,")
POINTER = re.compile(r"\W*(?:(?:my|the) )?(?:(?:it|that|this|them|both)\b|#?[\w-]*\d)")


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

    @property
    def searches(self) -> bool:
        """Whether the tool only reads, and needs nothing but words to search for."""
        return not self.action and [field.kind for field in self.required] == ["query"]

    def weight(self, root: str) -> float:
        """What a word, or failing that a synonym of it, says for this tool."""
        return max(self.weights.get(root, 0), SYNONYM * max(self.weights.get(other, 0) for other in related(root)))

    def is_named_in(self, text: str) -> bool:
        """Whether some text refers to the tool by its exact name."""
        name = re.escape(self.name)
        bare = rf"`{name}`|\b{name}['\"]? (?:tool|function)\b|\b(?:[Cc]all|tool) ['\"]?{name}\b"
        return bool(re.search(bare if self.name.isalpha() and self.name.islower() else rf"\b{name}\b", text))

    def is_demanded_by(self, clause: str) -> bool:
        """Whether a clause asks for this tool's action, on the kind of thing that it acts on."""
        if self.action in related("updat") and not (ENQUIRY.search(literal(clause)) or NEGATION.search(clause.lower())):
            # To hand over a new value, as in "send it to 4 Mill Lane", is to ask for the change.
            changed = [field for field in self.required if field.kind in ("address", "email")]
            if any(set(field.topic) & set(self.target) and in_text(field, clause) for field in changed):
                return True
        keyed = any(field.kind == "identifier" for field in self.required)
        for verb, after in demands(clause, related(self.action)):
            named = any(related(root).intersection(self.target) for root in stems(literal(clause)))
            pointed = is_small_talk(after) or POINTER.match(after)
            # "Cancel it" can do without its noun, but only where an identifier will say which thing is meant.
            about = keyed and pointed and any(set(field.topic) & set(self.target) for field in self.required)
            unmistakable = verb == self.action and self.required and verb not in stems(vocabulary.BROAD_VERBS)
            if named or about or unmistakable or not self.target:
                return True
        return False


def demands(clause: str, actions: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each of some actions that a clause asks for, and neither asks about nor rules out, with the words after it."""
    text = literal(clause)
    for match in WORD.finditer(text):
        word, after = match[0], text[match.end() :]
        before = CONDITION.sub("", text[: match.start()])
        if stem(word) not in actions or NEGATION.search(before) or ENQUIRY.search(before) or ABOUT.search(after):
            continue
        bare = all(is_small_talk(each) or not each.isalpha() or each in LEADING for each in words(before))
        inflected = re.search(r"(?:ed|ing|s|ion)$", word) and not re.search(r"\ban? ", before)
        imperative = bare and not inflected and not re.search(r"\b(?:you|we) ", before)
        if imperative or WISH.search(before) or not word.isascii():
            yield stem(word), after


def changes_asked(message: str) -> list[str]:
    """The everyday changes that a message asks for, whether or not any tool can make them."""
    verbs = stems(f"{vocabulary.BROAD_VERBS} refund return")
    return [verb for clause in clauses(message) for verb, _ in demands(clause, verbs)]


def _action(name: str, description: str, schema: Field) -> tuple[str, tuple[str, ...]]:
    """What a tool's name says that it does to the world, and to what."""
    roots = [stem(word) for word in spaced(name).split()] or [""]
    changing = stems(vocabulary.CHANGING_VERBS)
    if roots[0] == "add" and all(field.kind in ("number", "array") for field in schema.children):
        return "", ()
    if roots[0] in stems(vocabulary.LIGHT_VERBS) and roots[1:]:
        return roots[-1], ()
    # "Lock a door" shows that an unknown first word is a verb, and it is safer to take that for a change.
    reads = roots[0] in [*stems(f"{vocabulary.COMMANDS} lookup query view"), "get"]
    if roots[1:] and not reads and re.match(rf"(?i){spaced(name).split()[0]}s? an? ", description):
        changing.append(roots[0])
    if roots[0] in changing and not {"polici", "status", "info", "histori"} & set(roots):
        return roots[0], tuple(stems(spaced(name))[1:])
    if roots[-1] in changing and not reads and not name.endswith(("ing", "s")):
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
    weights = {root: worth for worth, text in parts for root in stems(f"{text} {literal(text)}") if not root.isdigit()}
    return weights | {root: FIELDS for root in stems(vocabulary.GENERIC_VERBS) if root in weights}


@lru_cache(maxsize=32)
def _read(definitions: str) -> list[Tool]:
    tools = []
    for definition in json.loads(definitions):
        name, schema = definition["name"], read_schema(definition["input_schema"])
        title, description = tuple(stems(spaced(name))), definition.get("description") or ""
        action = _action(name, description, schema)
        tools.append(Tool(name, description, schema, title, _weights(definition, schema), *action))
    keys = [field for tool in tools for field in tool.schema.children if field.kind == "identifier"]
    for key in keys:
        key.others = {root for other in keys for root in other.topic}
    # A word that every tool uses says little about which one is meant.
    users = Counter(root for tool in tools if not tool.action for root in tool.weights)
    for tool in tools:
        tool.weights.update({root: worth / max(users[root], 1) ** 0.5 for root, worth in tool.weights.items()})
    return tools


def read_tools(definitions: list[JSON]) -> list[Tool]:
    """The client tools of a request."""
    return _read(json.dumps([definition for definition in definitions if "input_schema" in definition]))

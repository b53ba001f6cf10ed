"""Finding the values of one field in what was said or returned."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from babel import Locale

from kora_home.api.standin import mentions
from kora_home.api.standin.records import records
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.words import (
    STOP_WORDS,
    VERBS,
    is_small_talk,
    literal,
    overlap,
    related,
    spaced,
    stem,
    stems,
    words,
)

FINDERS: dict[str, Callable[[str], list[str]]] = {
    "email": re.compile(mentions.EMAIL).findall,
    "date": re.compile(mentions.DATE).findall,
    "path": re.compile(mentions.PATH).findall,
    "code": re.compile(r"(?<=`)[^`]+(?=`)|\bSELECT [^`]+").findall,
    "zone": mentions.time_zones,
    "place": mentions.places,
    "address": mentions.addresses,
}
# Words that frame a search, as opposed to saying what it is for.
FRAMING = "sell stock available buy search find look show carry cost price left many anymore currently interested"
UNITS = {"weight kg": mentions.WEIGHT, "amount price cost": rf"{mentions.MONEY}|[$£]"}


def fitted(field: Field, value: Any) -> list[Any]:
    """The value in the field's own type, or nothing if it cannot be one."""
    if field.options:
        return [option for option in field.options if str(option).lower() == str(value).lower()][:1]
    if field.type in ("number", "integer"):
        found = [number for number, _ in mentions.numbers(str(value))[:1] if isinstance(value, str | int | float)]
        return [number for number in found if field.type == "number" or number == int(number)]
    if field.type == "string":
        return [str(value)] if isinstance(value, str | int | float) and value != "" else []
    wanted = {"array": list, "object": dict, "boolean": bool}.get(field.type)
    return [value] if wanted and isinstance(value, wanted) else []


def assigned(field: Field, text: str) -> list[Any]:
    """A value given by name, as in `city = "Kyoto"`."""
    name = re.escape(field.name).replace("_", "[_ ]")
    sign = '(?:=|(?<= )(?="))' if field.kind in ("prose", "query", "address") else "[=:]"
    match = re.search(rf"\b{name}[\"'`]? ?{sign} ?(?=\S)", text, re.I) if field.name else None
    if not match:
        return []
    rest = text[match.end() :]
    with suppress(ValueError, RecursionError):
        value, end = json.JSONDecoder().raw_decode(rest)
        if not re.match(r"[\w-]", rest[end:]):
            return fitted(field, value)
    phrase = ":" in match[0] and field.kind != "identifier"
    return fitted(field, re.split(r"[,;\n]|[.?!] " if phrase else r"\s", rest, maxsplit=1)[0].strip("'\"`#.,;?! "))


def _identifiers(field: Field, text: str, labelled: bool) -> list[str]:
    """Identifiers of the right thing: a person's is only ever taken where the text says that it is one."""
    people = related("user") - {"person"}
    found = []
    for token, before in mentions.identifiers(text):
        label = stems(re.sub(r"\b(?:id|number)\b", "", before))[-1:] + stems(re.sub(r"\d", " ", token))
        if field.is_personal:
            fits = not people.isdisjoint(label) or (len(words(text)) <= 2 and not labelled) or "logged in" in before
        else:
            fits = overlap(field.topic, label) > 0 or not (labelled or (people | field.others).intersection(label))
        if fits and not re.search(r"\b(?:not|except|than)(?: order| the)?$", before):
            found.append(token)
    return mentions.unique(found)


def _numbers(field: Field, text: str) -> list[Any]:
    """Numbers with the field's unit, or beside its name, or else those that are nothing else."""
    found = mentions.numbers(text)
    unit = next((pattern for topic, pattern in UNITS.items() if set(stems(topic)) & set(field.topic)), "")
    if unit and (measured := [(number, given) for number, given in found if re.fullmatch(unit, given)]):
        scale = {"g": 0.001, "gr": 0.001, "lb": 0.4536} if "kg" in field.topic else {}
        return [round(number * scale.get(given[:2], 1), 6) for number, given in measured]
    for root in (root for root in field.topic if len(root) > 2):
        beside = re.search(rf"\b{root}\w* (?:of |is )?(\d[\d.,]*)|\b(\d[\d.,]*)[ -]{root}", text, re.I)
        if beside and not (unit and re.match(r"\d{4}", beside[1] or beside[2])):
            return [beside[1] or beside[2]]
    # Next to other words, a number with no unit is as likely to be an identifier as a sum or a weight.
    worded = not is_small_talk(re.sub(r"[\d.,]", " ", text))
    if not field.required or (unit and worded and ("kg" in field.topic or mentions.identifiers(text))):
        return []
    labelled = {token for token, before in mentions.identifiers(text) if re.search(r"(?:order|id|number)$", before)}
    return [number for number, given in found if str(number) not in labelled and not (unit and given)]


def _options(field: Field, text: str) -> list[Any]:
    """The listed value whose words the text comes closest to."""
    codes = mentions.countries(text) if field.kind == "country" else mentions.currencies(text)
    if coded := [code for code in codes if code in field.options]:
        return coded
    # In "order 5127", the noun only labels the number.
    unlabelled = re.sub(r"(?i)\b(?:order|ticket|item|account|invoice|booking) (?=#?[\w-]*\d)", "", text)
    said = stems(literal(unlabelled)) + [scale[0] for scale in ("celsius", "fahrenheit") if scale in text.lower()]
    scores = [overlap(roots := stems(spaced(str(option))), said) / (len(roots) or 1) ** 0.8 for option in field.options]
    named = [option for option, score in zip(field.options, scores, strict=True) if score == max(scores) > 0]
    named = named or [word for word in words(text) if word in field.options][:1]  # "on" has no stem
    several = " and " in text and all(spaced(str(option)) in text.lower() for option in named)
    return named if several else named[:1]


def _after_name(field: Field, text: str) -> list[str]:
    """What follows the field's own name, as in "the passwords: a, b"."""
    if not field.topic:
        return []
    match = re.search(rf"\b{field.topic[-1]}\w*(?::| is| are| as)? ['\"]?([\w-]+(?:(?:, ?| and )[\w-]+)*)", text, re.I)
    return [word for word in re.split(r", ?| and ", match[1]) if word.lower() not in STOP_WORDS] if match else []


def _keywords(text: str) -> str:
    """The words of a message that are worth searching for."""
    framing = stems(FRAMING)
    kept = [word for word in words(text) if not is_small_talk(word) or stem(word) == "day"]
    return " ".join([word for word in kept if stem(word) not in framing] or kept)


def _spoken(field: Field, text: str, context: str) -> list[Any]:
    if field.options:
        return _options(field, text)
    if field.kind in FINDERS:
        return mentions.unique(FINDERS[field.kind](text))
    match field.kind:
        case "identifier":
            return _identifiers(field, text, labelled=False)
        case "number":
            return _numbers(field, text)
        case "boolean":
            said = field.topic and re.search(rf"\b(no |not |without |non-)?{field.topic[-1]}", text, re.I)
            return [not said[1]] if said else []
        case "country":
            coded = re.search(r"(?i:code|iso|letter)|\b[A-Z]{2}\b", f"{field.name} {field.description} {context}")
            named = not coded and "destination" not in field.name
            return [Locale("en").territories[code] if named else code for code in mentions.countries(text)]
        case "currency":
            found = mentions.currencies(text)
            if re.search("from|source|base", field.name):
                return found[:1]
            # A currency that the tool's description names outside its examples is the one it converts from.
            base = mentions.currencies(re.split(r"e\.g\.|such as|for example|like ", context)[0])[:1]
            return [code for code in found if code not in (base or found[:-1][:1])]
        case "symbol":
            known = [word for word in re.findall(r"\b[A-Z]{2,6}\b", field.description) if word.lower() in words(text)]
            return mentions.unique([s for s in mentions.symbols(text) if s not in context.split("e.g.")[0]] + known)
        case "verb":
            return [word for word in words(literal(text)) if re.fullmatch(VERBS, word)][:1]
        case "person":
            return mentions.speaker(text) or mentions.quoted(text)[:1] or mentions.names(text)
        case "query" if field.required or field.name == "query":
            return mentions.quoted(text)[:1] or [_keywords(text)]
        case "prose" if field.required:
            return mentions.quoted(text)[:1] or [" ".join(text.split())]
        case "other" | "expression" if field.required:
            plain = mentions.quoted(text) or _after_name(field, text)
            return plain or [token for token, _ in mentions.identifiers(text)] or mentions.places(text)
    return []


def in_text(field: Field, text: str, context: str = "") -> list[Any]:
    """The values for a field in the customer's words; `context` is the tool's description."""
    if given := assigned(field, text):
        return given
    if field.type == "array" and field.children:
        items = in_text(field.children[0], text, context) if field.required else []
        return [items] if items else []
    if field.type == "object":
        found = {child.name: values[0] for child in field.children if (values := in_text(child, text, context))}
        gaps = {child.name: child.placeholder() for child in field.children if child.required}
        return [gaps | found] if found else []
    return [value for found in _spoken(field, text, context) for value in fitted(field, found)]


def in_instructions(field: Field, system: str) -> list[Any]:
    """The value that a system prompt gives for a field, where it plainly says so."""
    if field.kind == "identifier":
        found = _identifiers(field, system, labelled=True)
        return fitted(field, found[0]) if len(found) == 1 else []
    return assigned(field, system) or (mentions.speaker(system) if field.kind == "person" else [])


def in_data(field: Field, data: Any) -> list[Any]:
    """The values for a field under the keys of some JSON that best match its name."""
    name, best = stems(spaced(field.name)), 0.0
    found: list[Any] = []
    scores: dict[str, float] = {}
    for record in records(data):
        for key, value in record.items():
            if key not in scores:
                roots = [root for root in stems(spaced(key)) if root in name or not re.fullmatch(mentions.MONEY, root)]
                whole = min(overlap(roots, name) / (len(roots) or 1), 1) if len(roots) <= len(name) else 0.0
                exact = field.kind == "identifier" or roots[-1:] == ["id"]
                scores[key] = 2 if key == field.name else float(roots == name) if exact else whole
            values = fitted(field, value) if scores[key] >= 0.5 else []
            if field.kind == "symbol" and key.isupper() and isinstance(value, int | float | dict):
                values, scores[key] = [key], 1
            if values and scores[key] >= best:
                found = found if scores[key] == best else []
                found += values
                best = scores[key]
    return list({str(value): value for value in found}.values())

"""A message cut into words and typed values, so that a date, an amount or a quantity is never an id."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any, NamedTuple

from kora_home.api.standin.words import stem

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|(?:t?em|o)ber)?"
DAY = r"\d\d?(?:st|nd|rd|th)?\b"
FIGURE = r"(?:0|[1-9]\d{0,8})(?:[.,]\d\d?)?(?![.,]?\d)"  # "1,200" can be read two ways, so it is no figure
UNIT = r"(?:eur|usd|gbp|npr|euro|dollar|pound|rupee|kg|kilo|kilogram|g|km|cm|degree|minute|hour|day|week|month)s?"
UNITS = {"€": "eur", "$": "usd", "£": "gbp", "euro": "eur", "kilo": "kg", "kilogram": "kg"}
STREET = r"\d+[a-z]? (?-i:(?:[A-Z][a-z]+ ){1,3})(?:street|road|lane|avenue|way|close|drive|square|place)\b"
PATTERNS = {
    "quote": r'"[^"]+"',
    "date": r"\d{4}-\d\d-\d\d\b",
    "moment": rf"(?:{DAY} (?:of )?{MONTH}\b|{MONTH} {DAY})(?:,? \d{{4}}\b)?|{MONTH}\W?\d+\b|\d+(?:[/.-]\d+){{2}}"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|tomorrow\b",
    "address": rf"{STREET}(?:, (?!maybe|perhaps|not|later|tomorrow)(?-i:[A-Z][a-z]+)$)?",
    "amount": rf"(?:[€$£] ?|(?:eur|usd|gbp|npr|rs) ?){FIGURE}(?!\w)|{FIGURE} ?(?:[€$£]|{UNIT}\b)(?! ?\d)",
    "id": r"#\d+\b|[a-z]+[-_]?\d{2,}\b",
    "number": rf"\d+\b(?![.,]\d{{1,3}}\b)|{FIGURE}\b",
    "name": r"(?<=[a-z] )(?-i:[A-Z][A-Za-z]+(?: [A-Z][a-z]+)*)\b",
    "word": r"[^\W\d]+\b",
    "stop": r"(?!(?<!\d)[.,]\d)[.,!?:]",  # but not the point of ".5"
    "odd": r"\S+",
}
BEFORE_AN_ID = re.compile("|is|has|did|does|will|was|of|for|about|on|in|with|up|check|track")


class Token(NamedTuple):
    """A word, a stop or a value. A value's label is its unit, or what it is the id of, or the word before it."""

    kind: str
    text: str
    value: Any = None
    label: str = ""


@cache
def _lexicon() -> tuple[re.Pattern[str], dict[str, str]]:
    """The pattern of a token, and the ISO code of each country and currency by its English name."""
    from babel import Locale

    english = Locale("en")
    countries = {name.lower(): code for code, name in english.territories.items() if code.isalpha()} | {"uk": "GB"}
    currencies = {name.lower() + end: code for code, name in english.currencies.items() for end in ("s", "")}
    country, currency = ("|".join(map(re.escape, sorted(names, reverse=True))) for names in (countries, currencies))
    named = {
        "currency": rf"(?:{currency}|(?-i:{'|'.join(english.currencies)}))\b(?! ?\d)",
        "country": rf"(?:{country})\b",
    }
    pattern = "|".join(f"(?P<{kind}>{each})" for kind, each in (named | PATTERNS).items())
    return re.compile(pattern, re.I), countries | currencies


@lru_cache(100)
def _matches(text: str) -> list[re.Match[str]]:
    return list(_lexicon()[0].finditer(text))


def unit_of(word: str) -> str:
    """One spelling for a unit."""
    word = word.strip().lower().removesuffix("s")
    return UNITS.get(word, word)


def _token(kind: str, text: str, before: list[Token], nouns: Collection[str], known: Collection[str]) -> Token:
    """A number is an id only where the words before it say so, or where no year or amount could stand."""
    *_, earlier, last = [Token("", "")] * 2 + [
        each for each in before if not re.fullmatch("(?i)number|id|:", each.text)
    ]
    word = last.text.lower()
    noun = word.removesuffix("s") if word.removesuffix("s") in nouns and earlier.text.lower() not in ("i", "we") else ""
    if kind == "id" or (text.isdigit() and noun):
        return Token("id", text, text.lstrip("#"), noun)
    if text.isdigit() and len(text) >= 4 and not re.fullmatch(r"(?:19|20)\d\d", text):
        is_listed = word in ("and", ",") and earlier.kind == "id"
        describes = earlier.text.lower().removesuffix("s") in nouns  # as in "my booking for 1430"
        if is_listed or (not describes and (BEFORE_AN_ID.fullmatch(word) or stem(word) in known)):
            return Token("id", text, text, earlier.label if is_listed else "")
    if kind in ("amount", "number") and not (noun and text[0].isdigit()):
        prefix, figure, suffix = re.split(r"([\d.,]+)", text)
        size = int(figure) if figure.isdigit() else float(figure.replace(",", "."))
        return Token(kind, text, size, unit_of(prefix or suffix))
    value = _lexicon()[1].get(text.lower(), text) if kind in ("country", "currency") else text.strip('"')
    return Token("odd" if kind == "amount" else kind, text, value, word)


def scan(text: str, nouns: Collection[str], known: Collection[str] = (), options: Collection[Any] = ()) -> list[Token]:
    """The tokens of a message, given the things that have ids, and the stems of a tool's name and its options."""
    choices = {str(option).lower(): option for option in options}
    tokens: list[Token] = []
    for match in _matches(text):
        word = match[0].lower()
        token = _token("word" if word in nouns else str(match.lastgroup), match[0], tokens, nouns, known)
        tokens.append(Token("option", word, choices[word]) if word in choices else token)
    return tokens

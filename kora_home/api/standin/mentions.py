"""The values that a piece of text mentions: identifiers, numbers, names, places and currencies."""

import re
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies

from kora_home.api.standin import vocabulary
from kora_home.api.standin.words import STOP_WORDS, VERBS, is_small_talk, related, stem, words

DATE = r"\b\d{4}-\d\d-\d\d\b"
EMAIL = r"\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
PATH = r"https?://[^\s\"'<>]*[\w/]|(?<![\w/.~-])[\w.~-]*(?:/[\w.-]*\w)+|(?<![\w.@-])[\w-]{2,}\.[a-z]{2,4}\b(?!@)"
MONEY = r"eur|euros?|usd|dollars?|gbp|pounds?|npr|rupees?|rs|€"
WEIGHT = r"kgs?|kilos?|kilograms?|g|grams?|lbs?"
UNIT = rf"{MONEY}|{WEIGHT}|(?:minute|hour|day|week|month|year|time|share|unit|item)s?|cm|km|am|pm|st|nd|rd|th|%"
NUMBER = re.compile(
    rf"(?P<sign>[€$£]\s?|\b(?:eur|usd|gbp|npr|rs\.?) )?(?<![\w#.-])"
    rf"(?P<digits>-?\d{{1,30}}(?:,\d{{3}}){{0,9}}(?:\.\d{{1,30}})?"
    rf"|(?:{vocabulary.NUMBER_WORDS.replace(' ', '|')})\b)(?:[ -]?(?P<unit>{UNIT})(?!\w)|(?![\w-]))",
    re.I,
)
TOKEN = re.compile(r"(?<![\w€$£.-])#?[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*(?![A-Za-z0-9]|[.,:]\d\d?\b)")
CAPITALISED = r"[A-Z][^\W\d_]*(?: [A-Z][^\W\d_]+){0,3}"
STREET = r"street|st|road|rd|lane|avenue|ave|drive|way|close|square|place|court|marg|\w*stra(?:ss|ß)e"
ADDRESS = re.compile(
    # After "to" or the like, a house number and a name in either order; anywhere, a number and a kind of street.
    rf"(?:(?:\b(?:to|is|at|be|now|use)|:) (?=(?:flat|apartment) \d|\d{{1,3}}[a-z]?,? (?!(?:{UNIT})\b)(?-i:[A-Z][a-z])"
    r"|(?!order)(?:(?-i:[A-Z])\w+ ){1,3}\d{1,3}[a-z]?,)"
    rf"|(?=\b\d{{1,4}}[a-z]? (?:(?!(?:to|the|its|on|is|at)\b)[a-z]+ ){{1,2}}(?:{STREET})\b))"
    r"(.{6,120}?)(?=,? (?:please|instead|thanks|for|and|as|because|so|from)\b|[?!\n]|\.(?: |$)|$)",
    re.I,
)
INTRODUCTION = re.compile(
    r"(?i:\bmy name(?: is|'s)|\bcall me|मेरो नाम) ([^\s.,!?]+(?: [A-Z][a-z]+)?)"
    r"|(?i:\bi am|\bi'm|\bthis is|\bit's|\bfrom:|\bcustomer(?: is|:)?|\bmessage from) ([A-Z][a-z]+(?: [A-Z][a-z]+)?)"
    r"|\b([A-Z][a-z]+) (?:here|speaking|writes|wrote|says|asks)\b|^([A-Z][a-z]+): "
    r"|(?:[-–—]|(?i:thanks|regards|cheers),)\s?([A-Z][a-z]+)\.?$"
)


def unique(found: list[str]) -> list[str]:
    """Each value once, in order."""
    return list(dict.fromkeys(found))


def identifiers(text: str) -> list[tuple[str, str]]:
    """Each token that looks like an identifier, with the few words that come before it."""
    text = re.sub(f"{DATE}|{EMAIL}", " ", ADDRESS.sub(" ", text))
    measures = {match.start("digits") for match in NUMBER.finditer(text) if match["unit"] or match["sign"]}
    found = []
    for match in TOKEN.finditer(text):
        token, before = match[0], " ".join(words(text[max(0, match.start() - 40) : match.start()])[-4:])
        labelled = token[0] == "#" or re.search(r"\b(?:id|number|no|order|user|ticket|code)$", before)
        if re.search(r"\d", token) and match.start() not in measures and (len(token) > 2 or labelled or token == text):
            found.append((token.lstrip("#"), before))
    return found


def numbers(text: str) -> list[tuple[int | float, str]]:
    """Each number, with its unit or currency sign if it has one."""
    found: list[tuple[int | float, str]] = []
    spelt = vocabulary.NUMBER_WORDS.split()
    for match in NUMBER.finditer(re.sub(DATE, " ", text)):
        digits, unit = match["digits"].casefold().replace(",", ""), (match["unit"] or match["sign"] or "").strip()
        if digits[-1].isdigit():
            found.append((float(digits) if "." in digits else int(digits), unit.lower()))
        elif digits in spelt and (unit or digits != "one"):
            found.append((spelt.index(digits), unit.lower()))
    return found


def quoted(text: str) -> list[str]:
    """Whatever stands in quotation marks."""
    return unique([match[1] for match in re.findall(r"""(?<!\w)(["'])(\w.{0,200}?)(?:\1(?!\w)|$)""", text)])


def names(text: str) -> list[str]:
    """Runs of capitalised words, other than the ordinary word that opens a sentence."""
    found = []
    for match in re.finditer(rf"\b{CAPITALISED}\b", text):
        parts = match[0].split()
        opens = not re.search(r"[\w,] $", text[max(0, match.start() - 2) : match.start()])
        first = parts[0].lower()
        common = is_small_talk(first) or re.fullmatch(VERBS, first) or len(related(stem(first))) > 1
        # An opening word is a name if it stands alone, starts a list of names or is the subject of "is".
        alone = len(text.split()) <= len(parts) + 1 or re.match(r"(?:,| and) [A-Z][a-z]| is ", text[match.end() :])
        if first in STOP_WORDS or (opens and not parts[0].isupper() and (common or not (alone or parts[1:]))):
            parts = parts[1:]
        found += [" ".join(parts)] if parts else []
    return unique(found)


def closing_words(text: str) -> list[str]:
    """What a sentence ends on after a preposition, for writers who use no capitals: "a recipe for soup"."""
    text = re.sub(r"\b(?:today|tomorrow|tonight|(?:right )?now|please|(?:this|next) \w+)\b", "", text)
    match = re.search(r"\b(?:in|for|of|about) ([a-z][a-z ]{2,40}?) *(?:[.?!]|$)", text)
    return [part for part in match[1].split(" and ") if STOP_WORDS.isdisjoint(part.split())] if match else []


def places(text: str) -> list[str]:
    """The places that follow "in", "for", "to" or "at", or else any names."""
    lists = re.findall(rf"\b(?:in|for|to|at|of) (?:the )?((?:{CAPITALISED}(?:,? and |, | or )?){{1,12}})", text)
    found: list[str] = []
    for run in lists:
        parts = [part for part in re.split(r",? and |, | or ", run) if part and part.lower() not in STOP_WORDS]
        # "Tokyo, Japan" is one place; "Tokyo, Paris and Rome" is three.
        found += [", ".join(parts)] if len(parts) == 2 and " and " not in run and " or " not in run else parts
    found = found or names(text) or closing_words(text)
    return unique([place for place in found if place.lower() not in vocabulary.SCALES])


def speaker(text: str) -> list[str]:
    """The name by which the writer introduces themselves."""
    found = ["".join(groups) for groups in INTRODUCTION.findall(text)]
    return [name for name in found if not is_small_talk(name) and len(related(stem(name.lower()))) == 1][-1:]


def addresses(text: str) -> list[str]:
    """The postal address in some text."""
    return [address.strip(" ,") for address in ADDRESS.findall(text)][-1:]


def _key(name: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") if word.isascii() else stem(word) for word in words(name))


@cache
def _countries() -> dict[tuple[str, ...], str]:
    known = [item for language in ("en", "ne") for item in Locale(language).territories.items()]
    table = {_key(name): code for code, name in known if code.isalpha() and code != "ZZ"}
    return table | {_key(name): code for name, code in vocabulary.COUNTRY_NAMES.items()}


@cache
def _currencies() -> dict[tuple[str, ...], str]:
    current = {code for country in set(_countries().values()) for code in get_territory_currencies(country)}
    known = [item for language in ("en", "ne") for item in Locale(language).currencies.items()]
    table = {_key(name): code for code, name in known if code in current}
    return table | {_key(name): code for name, code in vocabulary.CURRENCY_NAMES.items()}


def _named(text: str, table: dict[tuple[str, ...], str]) -> list[str]:
    """The codes of the names in some text, taking the longest name at each place; a code names itself."""
    written, keys, codes = re.findall(r"\b[A-Z]{2,3}\b", text), _key(text), set(table.values())
    found, start = [], 0
    while start < len(keys):
        size = next((size for size in (4, 3, 2, 1) if keys[start : start + size] in table), 0)
        code = keys[start].upper()
        if size:
            found.append(table[keys[start : start + size]])
        elif code in codes and (code in written or code in vocabulary.CURRENCY_NAMES.values() or code == "EUR"):
            found.append(code)
        start += size or 1
    return unique(found + [code for code in written if code in codes and code.endswith("S")])


def countries(text: str) -> list[str]:
    """The ISO codes of the countries named, preferring those that something goes to."""
    return _named(re.sub(r"\bfrom (?:the )?\w+", "", text), _countries()) or _named(text, _countries())


def currencies(text: str) -> list[str]:
    """The ISO codes of the currencies named."""
    return _named(text, _currencies())


def time_zones(text: str) -> list[str]:
    """The time zones of the places named, or the places themselves where no zone bears their name."""
    zones = {zone.rpartition("/")[2].replace("_", " "): zone for zone in get_global("zone_territories")}
    return re.findall(r"\b[A-Z]\w+/[A-Z]\w+", text) or [zones.get(place.split(",")[0], place) for place in places(text)]


def symbols(text: str) -> list[str]:
    """Ticker symbols: words in capitals that are not currencies, or else names put in capitals."""
    capitals = [word for word in re.findall(r"\b[A-Z]{2,6}\b", text) if word.lower() not in STOP_WORDS]
    beside = re.findall(r"\b([a-z]+) (?:share|stock|price|position|trading)|\b(?:price|shares?) (?:of|for) (\w+)", text)
    guesses = [word for pair in beside for word in pair if word and len(related(stem(word))) == 1]
    named = names(re.sub(rf"\b[A-Z][a-z]+ (?i:{MONEY}|money|currency)\b", "", text))
    found = capitals + [name.split()[0] for name in named if not currencies(name)]
    found = found or [word for word in guesses if word not in STOP_WORDS and word not in ("current", "latest", "many")]
    return unique([word.upper() for word in found if not currencies(word.upper())])

"""The general English that the stand-in knows. Every other word must come from a tool's definition."""

import re
from functools import lru_cache

GRAMMAR = re.compile(
    r"(?i)a|an|the|my|our|your|this|that|these|those|it|its|they|them|i|me|we|you|there|is|are|was|were|be|been|am|do|"
    r"does|did|has|have|had|will|would|can|could|to|of|for|on|in|at|by|with|from|about|and|what|how|which|any|all|some|"
    r"yet|still|now|currently|current|today|please|just|already|up|going|get|got|tell|show|give|check|look|see|"
    r"like|want|need|let|find|out|number|id|before|after|so|right|expect|expected|per|list|something|why"
)
ALIKE = ["where status track locate trace happen", "when date time due late", "arrive deliver come turn", "own hold"]
ALIKE += ["cost price much worth value rate quote", "weigh weight heavy", "latest recent past"]
ALIKE += ["ship send post postage", "item itemise contain", "paid total", "pay payment", "purchase buy bought"]
PLEASANTRY = (
    r"(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening)|(?:many )?thanks|thank you|cheers|please|"
    r"goodbye|bye|that is all(?: for today)?|i have waited (?:long enough|too long)"
)
INTRODUCTION = r"(?:i am|this is|my name is) (?-i:([A-Z][a-z]+))(?=[.,!]|$)"
CONTRACTIONS = {"n't": " not", "'m": " am", "'d": " would", "'ve": " have", "'s": " is"}


@lru_cache(10_000)
def stem(word: str) -> str:
    """A word without its ending, so that "delivery" and "delivered" are one."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w{3})(?:ies|ings?|ed|es|e|(?<!rr)y|(?<!s)s)$", "", word.lower()))


def split(text: str) -> list[str]:
    """The lower-case words of some prose, or of a name such as get_loan or getLoan."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def stems(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in split(text) if not GRAMMAR.fullmatch(word)}


@lru_cache(100)
def meanings(text: str) -> frozenset[str]:
    """The stems of some text, with those of the words that mean the same."""
    found = frozenset(stems(text))
    return found.union(*(group for group in map(stems, ALIKE) if found & group))


def plain(text: str) -> str:
    """A message on one line, with plain quotation marks and with the contractions outside them spelled out."""
    text = " ".join(text.translate(str.maketrans("’“”", '\'""')).split())
    return re.sub(rf'"[^"]*"|(?:{"|".join(CONTRACTIONS)})\b', lambda found: CONTRACTIONS.get(found[0], found[0]), text)


def gist(text: str) -> str:
    """A short message without the greetings before it and the thanks after it."""
    text = re.sub(rf"(?i)^(?:(?:{PLEASANTRY}|{INTRODUCTION})\b[ ,.!?]*)+", "", plain(text))
    return "…" if len(text) > 400 else re.sub(rf"(?i)(?:[ ,]+(?:{PLEASANTRY})[.!]*)+(?=\??$)", "", text)

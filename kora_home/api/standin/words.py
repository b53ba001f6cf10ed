"""Text as words, stems and clauses."""

import re
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

from kora_home.api.standin import vocabulary

WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963])+")
POSTPOSITION = re.compile(r"(?<=..)(?:हरू)?(?:को|का|की|मा|ले|लाई|बाट)?$")
PLAIN = str.maketrans("०१२३४५६७८९’‘“”।", "0123456789''\"\".")
STOP_WORDS = frozenset(vocabulary.STOP_WORDS.split())
QUESTION_WORDS = "what|where|when|which|who|whose|why|how|is|are|was|were|has|have|do|does|did|can|could|will|would|may"
VERBS = "|".join(f"{vocabulary.COMMANDS} {vocabulary.CHANGING_VERBS} {vocabulary.LIGHT_VERBS}".split())
FILLER = r"(?:(?:and|but|also|then|so|now|first|finally|just|please|kindly|hi|hello|hey|ok|okay|yes|actually)\W+){0,4}"
REQUEST = re.compile(
    rf"\?|^\W*{FILLER}(?:{QUESTION_WORDS}|{VERBS})(?:s|'s)?\b(?!:)"
    r"|\b(?:please|(?:i|we)(?:'d| would)? (?:want|need|like|wonder)|wondering)\b",
    re.I,
)
SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\be\.g\.)(?<!\bi\.e\.)\s+|\n")
CLAUSE_END = re.compile(
    rf"(?:;|,? (?:and|but|then|so)\b|,| -|(?= (?:or )?(?:otherwise|if not)\b))"
    rf" (?=(?:{QUESTION_WORDS}|{VERBS}|i|also|then|just|please|don't|not|keep|leave|if|or|otherwise)\b)",
    re.I,
)
# What someone will do if they are let down is not something that they ask for.
THREAT = re.compile(
    rf"(\b(?:or(?: else)?|otherwise),? |\b(?:if|unless) [^.?!]{{1,80}}?"
    rf"|(?=[\w' ]{{4,14}} (?:{VERBS})\b[^.?!]{{0,80}} (?:if|unless) ))"
    r"\b(?:i|we)(?:'m|'ll|'re| am| will| shall)\b",
    re.I,
)
IDIOMS = [(re.compile(rf"(?<!\w)(?:{idiom})(?!\w)"), word) for idiom, word in vocabulary.IDIOMS.items()]


def plain(text: str) -> str:
    """Text with Western digits, straight quotes and full stops."""
    return text if text.isascii() else text.translate(PLAIN)


def words(text: str) -> list[str]:
    """The words of some text, in lower case."""
    return WORD.findall(text.lower())


def spaced(name: str) -> str:
    """A snake_case or camelCase name as ordinary words."""
    return " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """A word without its ending."""
    if not word.isascii():
        return POSTPOSITION.sub("", word)
    # A stemmer holds state, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word) if word.isalpha() and len(word) < 30 else word


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning, each once, in order."""
    return list(dict.fromkeys(stem(word) for word in words(text) if word not in STOP_WORDS))


PLEASANTRIES = frozenset(stems(vocabulary.SMALL_TALK))
THESAURUS = [stems(line) for line in vocabulary.THESAURUS.splitlines()]


@lru_cache(maxsize=256)
def literal(text: str) -> str:
    """Lower-case text with each idiom replaced by the word that it means."""
    text = text.lower()
    for idiom, word in IDIOMS:
        text = idiom.sub(word, text)
    return text


@lru_cache(maxsize=20_000)
def related(root: str) -> frozenset[str]:
    """A stem together with the stems that can stand for it."""
    return frozenset([root]).union(*(group for group in THESAURUS if root in group))


def overlap(wanted: list[str], found: list[str] | set[str]) -> float:
    """How many of the wanted stems were found, with a synonym counting for half."""
    return sum(1.0 if root in found else 0.0 if related(root).isdisjoint(found) else 0.5 for root in wanted)


def sentences(text: str) -> list[str]:
    """The sentences of some text."""
    return [sentence.strip() for sentence in SENTENCE_END.split(text) if sentence.strip()]


def clauses(text: str) -> list[str]:
    """The parts of some text that could each ask for something."""
    text = THREAT.sub(r"\1I might", text)
    return [clause for sentence in sentences(text) for clause in CLAUSE_END.split(sentence) if clause.strip()]


def is_request(text: str) -> bool:
    """Whether a sentence asks for something, as opposed to stating a fact."""
    return bool(REQUEST.search(text))


def is_small_talk(text: str) -> bool:
    """Whether a message holds nothing but pleasantries."""
    return set(stems(literal(text))) <= PLEASANTRIES


def listed(parts: list[str]) -> str:
    """Some phrases joined as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))

"""Which tool a message is for: an order must fit a small grammar, and a question may hold no unknown word."""

import re
from dataclasses import dataclass

from kora_home.api.standin.tokens import Token
from kora_home.api.standin.tools import Offer
from kora_home.api.standin.words import GRAMMAR, stem, stems

POLITELY = re.compile(r"(?i)(?:can|could|would|will) you (?:please )?(.*?)\??|i (?:want|need|would like) (?:to )?(.*)")
STARTING = ["start", "begin", "create", "open", "make", "process", "issue"]
CHANGING = ["update", "change", "set"]
PARTS = {"a": "d", "an": "d", "the": "d", "my": "d", "of": "p", "for": "p", "on": "p", "to": "t", "and": "&"}
# In an order's shape, n is a noun, i an id and v another value.
ORDER = re.compile(r"(?!.*i.*p.*i)d?[nv]*(?:i(?:&n?i)*|[nv])(?:pd?[nv]*[niv])*(?:tv)?")
ASKS = re.compile(r"(?i)(?:what|which|how|is|are|do|does|can|search|find|show|list|look)\b(?!.*[.,?!] )")
PERSONAL = re.compile(r"(?i)\b(?:my|our|did|have i)\b")  # a search knows nothing of the asker's own affairs
PARTICULAR = re.compile(r"(?i)\b(?:the|it|this|that|they|them)\b")
NO_TOPIC = {"where", "when", "time", "much", "long", "happen", "happens", "happened"}
WORD = r'(?!(?:my|our|your?|me|it|that|this|for|on|in|of|to|about)\b)[\w"-]+'
THING = rf"{WORD}(?: {WORD}){{0,5}}"
NOT_THINGS = "news|ideas|tips|thoughts|feelings|questions|suggestions|recommendations|plans|updates"
SEEKING = [
    rf"(?:do you (?:sell|stock)|search for) {THING}",
    rf"(?:what is the price of|how much (?:is|are|do|does)) (?:the|an?) {THING}",
    rf"(?:is|are|do you have) {THING} in stock",
    rf"(?:do you have|have you got) (?:any (?!.*\b(?:{NOT_THINGS})\b){THING}(?:s| by .+)|(?-i:[A-Z]){THING})",
]
REPHRASINGS = {
    r"^(?:(?:can|could) you )?return (?=the [a-z ]+ (?:of|for) )": "show ",
    r"^((?:has|have|is|was) (?:my )?(?:\w+ )?\S*\d(?: been)?) (?:\w+ed|sent|on \w+ way)(?=(?: yet)?\W*$)": r"\1 status",
    r"^do not (?!look|check|show|tell|find|track)\w+ ((?:\w+ )?\S*\d)[.,] (?=wh)": r"\1: ",
    r"\b(has|did) (?:not ([^.,?]*)|not|never)(?= \w+ed\b)": r"\1 \2",
    r"\b(?:to|do you|let me) know\b": "tell",
    r"\bwhat is in\b": "what items in",
}


@dataclass(frozen=True)
class Intent:
    """A tool, the values given for it, and the words that point to it."""

    tool: Offer
    values: list[Token]
    cues: set[str]


def order(text: str, tool: Offer, nouns: set[str]) -> Intent | None:
    """The message as a plain order: the tool's verb, the words of its name, its values, and nothing else."""
    verb, *things = tool.words
    if polite := POLITELY.fullmatch(text):
        text = polite[1] or re.sub("^a ", "start a ", polite[2] or "")
    if verb in STARTING and things == text.lower().split()[:1]:
        text = f"{verb} {things[0]} of {text.partition(' ')[2].removeprefix('of ')}"
    first, *rest = tool.scan(re.sub(r"[.!]$", "", text), nouns) or [Token("", "")]
    own = {*things, "number", *(word for field in tool.fields if field.required or field.noun for word in field.words)}
    parts = {word + ending: "n" for word in own for ending in ("", "s")} | PARTS
    kinds = {"id": "i", "stop": "?"}
    shape = "".join(
        parts.get(each.text.lower(), "?") if each.kind == "word" else kinds.get(each.kind, "v") for each in rest
    )
    implied = {field.noun for field in tool.fields if "i" in shape}
    is_named = stems(" ".join(set(things) - implied)) <= {stem(each.text) for each in rest}
    verbs = next((group for group in (STARTING, CHANGING) if verb in group), [verb])
    values = [each for each in rest if each.kind != "word"]
    takes_an_amount = any(field.kind == "amount" for field in tool.fields) and "v" not in shape
    unsure = takes_an_amount and any(each.text.isdigit() and not each.label for each in values)
    is_plain = first.text.lower() in verbs and is_named and ORDER.fullmatch(shape) and not unsure
    return Intent(tool, values, {verb}) if is_plain else None


def question(text: str, tool: Offer, nouns: set[str], spoken_for: set[str]) -> Intent | None:
    """The message as a question for a tool that reads, if its definition holds every word that is not grammar."""
    for pattern, replacement in REPHRASINGS.items():
        text = re.sub(pattern, replacement, text, flags=re.I)
    tokens = [each for each in tool.scan(text, nouns) if each.kind != "stop" and not GRAMMAR.fullmatch(each.text)]
    cues = [each for each in tokens if each.kind in ("word", "name") and stem(each.text) in tool.vocabulary]
    words, has_id = {each.text.lower() for each in cues}, any(each.kind == "id" for each in tokens)
    rest = [each for each in tokens if not (each in cues or has_id and each.text.lower().removesuffix("s") in nouns)]
    if re.search(r"(?i)\b(?:not|never|no|without|except|than|but|if|or)\b", text):
        return None
    if query := next((field for field in tool.fields if field.kind == "query" and field.required), None):
        takes_a_question = "question" in query.description
        is_plain = _is_general(text, tool, words, rest) if takes_a_question else _seeks(text, rest, spoken_for)
        sought = " ".join(each.text.strip('"') for each in (tokens if takes_a_question else rest))
        return Intent(tool, [Token("query", text, sought)], words) if is_plain and sought else None
    spare = {word for word in ("where", "when") if has_id and stem(word) not in spoken_for}
    values = [each for each in rest if each.text.lower() not in spare]
    has_topic = values or words - NO_TOPIC or re.match(r"(?i)whe(?:re|n) is it", text)
    needs_a_value = not values and any(field.noun != "user" for field in tool.fields)
    is_vague = needs_a_value and (len(tool.fields) > 1 or text.lower().startswith("which"))
    if not has_topic or is_vague or (not has_id and "do you" in text.lower()):
        return None
    return Intent(tool, values, words) if (words or has_id) and all(each.kind != "word" for each in values) else None


def _seeks(text: str, rest: list[Token], spoken_for: set[str]) -> bool:
    """Whether a message asks a catalogue for one thing, in a few words that belong to no other tool."""
    is_a_thing = len(rest) <= 4 and all(each.kind in ("word", "name", "quote") for each in rest)
    is_seeking = any(re.fullmatch(rf"(?i){frame}[.?]?", text) for frame in SEEKING)
    return is_seeking and is_a_thing and spoken_for.isdisjoint(stem(each.text) for each in rest)


def _is_general(text: str, tool: Offer, words: set[str], rest: list[Token]) -> bool:
    """Whether a message is a short question on one of the tool's topics, and not on the asker's own affairs."""
    is_particular = PERSONAL.search(text) or (PARTICULAR.search(text) and not stems(text) & stems(tool.name))
    unknown = [each for each in rest if each.kind != "country" and each.label not in ("day", "week", "month")]
    is_short = [each.kind for each in unknown] in ([], ["word"], ["name"])
    return bool(ASKS.match(text) and words - NO_TOPIC) and is_short and not is_particular

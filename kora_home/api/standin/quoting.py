"""Answering without tools: quote the context, chat, or say what cannot be done."""

import math
import re
from collections import Counter
from itertools import pairwise

from kora_home.api.standin.answers import describe, limit, rows, shortened
from kora_home.api.standin.arithmetic import expressions
from kora_home.api.standin.conversation import Exchange
from kora_home.api.standin.intents import CREATIVE, RULED_OUT
from kora_home.api.standin.mentions import identifiers, names, speaker, unique
from kora_home.api.standin.records import records, separate
from kora_home.api.standin.words import (
    STOP_WORDS,
    is_request,
    is_small_talk,
    listed,
    literal,
    overlap,
    sentences,
    stem,
    stems,
    words,
)
from kora_home.api.wire import JSON

INSTRUCTION = re.compile(
    r"(?i)(?:you are|you're|you help|be|reply|respond|keep|always|never|only|cite|say|answer|ask|take|do not|don't|tell"
    r"|use (?:only|the)|please|if (?:you|they) (?:do|can)(?: ?not|n?'t))\b|.*(?::$|[{}])"
)
HEADING = re.compile(r"\[.{1,40}?\]|[\w ]{1,30}:")
CLOSING = re.compile(
    r"(?i)^\W*(?:ok|okay|alright|all right|great|perfect|fine|no problem|thanks?|understood|that's all)\b"
)
ASKS_NAME = re.compile(r"(?i)\b(?:what|remember|know|tell|say|remind)\b.{0,30}\bmy name\b(?! is \w)|\bwho am i\b")
ABOUT_RULES = "policy advice rule allowed long when where"  # words that say nothing of the subject
Line = str | JSON


def _asking(message: str) -> list[str]:
    """The sentences of a message that make up its question."""
    lines = [line for line in message.splitlines()[::-1] if not re.match(r"\[.*\] ", line)] or [""]
    parts = sentences(next(filter(is_request, lines), lines[0]))
    return parts if len(parts) <= 3 else [part for part in parts if is_request(part)][-2:] or parts[-1:]


def _context(history: list[Exchange], system: str, asked: list[str]) -> list[Line]:
    """Every row and statement that an answer could be quoted from."""
    lines: list[Line] = []
    for prose, pasted in [separate(system), *(exchange.parts for exchange in history)]:
        for line in re.sub(r",\n(?=[a-z])", ", ", prose).splitlines():
            kept = [s for s in sentences(line) if not (s in asked or s.endswith("?") or INSTRUCTION.match(s))]
            lines += kept if len(line) > 400 else [" ".join(kept)] if kept else []
        lines += pasted
    for record in records([exchange.results for exchange in history]):
        lines.append({key: value for key, value in record.items() if not isinstance(value, dict | list)})
    return lines


def _text(line: Line) -> str:
    return line if isinstance(line, str) else " ".join(map(str, line.values()))


def _hits(line: Line, question: str, wanted: list[str]) -> dict[str, float]:
    """What each of a question's words is worth in a line; nothing if the two share a word only by chance."""
    text = _text(line)
    if isinstance(line, dict) and "text" not in line:  # a cell is a value, so "returned" is no match for "returns"
        written = {word.removesuffix("s") for word in words(question) if word not in STOP_WORDS}
        return {stem(word): 1.0 for word in words(text) if word.removesuffix("s") in written}
    found = stems(text)
    heading = stems(str(line.get("title", "")) if isinstance(line, dict) else "".join(HEADING.findall(text[:42])[:1]))
    hits = {root: overlap([root], found) + 3 * overlap([root], heading) for root in wanted if overlap([root], found)}
    # Neighbours in the question, such as "gift cards", are one clue unless they are neighbours in the line too.
    split = sum(a in hits and b in hits and (a, b) not in pairwise(found) for a, b in pairwise(wanted))
    return hits if overlap(wanted, heading) or len(hits) - split > 1 or len(hits) > len(wanted) * 2 / 3 else {}


def best_lines(lines: list[Line], question: str) -> list[Line]:
    """The lines that share the rarest words with a question."""
    wanted = [root for root in stems(literal(question)) if root not in stems(ABOUT_RULES)]
    hits = [_hits(line, question, wanted) for line in lines]
    spread = Counter(root for hit in hits for root in hit)
    scores = [sum(worth * math.log(1 + len(lines) / spread[root]) for root, worth in hit.items()) for hit in hits]
    best = max(scores, default=0)
    return [line for line, score in zip(lines, scores, strict=True) if score == best > 0]


def quotation(lines: list[Line]) -> str:
    """Some rows and statements, one to a line."""
    shown = [describe(x) if isinstance(x, dict) else f'From what I was given: "{shortened(x)}"' for x in lines]
    return rows(unique(shown))


def _looked_up(history: list[Exchange], system: str) -> str:
    """The lines that answer the latest question, or an admission that there are none."""
    asked = _asking(history[-1].question)
    question, lines = " ".join(asked), _context(history, system, asked)
    refers = re.search(r"(?i)\b(?:it|that|my)\b", question) and is_request(question) and not names(question)
    recent = [exchange.question for exchange in history[-2:][::-1] if refers and "\n" not in exchange.question]
    keys = unique([token for token, _ in next(filter(None, map(identifiers, [question, *recent])), [])])
    if not keys:
        return quotation(best_lines(lines, question)) or limit("answer that")
    answers: list[Line] = []
    absent = []
    for key in keys:
        pattern = re.compile(rf"(?<![\w-]){re.escape(key)}(?![\w-])", re.I)
        found = [line for line in lines if pattern.search(_text(line))]
        answers += [line for line in found if isinstance(line, dict)] or best_lines(found, question) or found
        absent += [] if found else [key]
    admission = f"\nNothing that I was given mentions {listed(absent)}." if absent else ""
    return quotation(answers) + admission if answers else f"{admission.strip()} {limit('guess')}"


def without_tools(history: list[Exchange], system: str) -> str:
    """The reply to a message that no tool was used for."""
    message = history[-1].question
    if ASKS_NAME.search(message):
        known = [name for text in [system[:2000], *(each.question for each in history)] for name in speaker(text)]
        return f"Your name is {known[-1]}." if known else "You have not told me your name in this conversation."
    if history[-1].attachment:
        return limit("read images or documents")
    if re.search(r"(?i)\b(?:who|what|which model) are you\b|\bwhat can you do\b", message):
        return "I can call tools and quote what I am given. " + limit("write freely")
    name, states = "".join(speaker(message)), not is_request(message)
    closing = states and CLOSING.search(message) and not re.search(r"\d|\bbut\b", message)
    if closing or (words(message) and is_small_talk(re.sub(rf"(?i)\bname\b|{re.escape(name)}", "", message))):
        if re.search(r"(?i)\b(?:thanks?|cheers|bye|goodbye)\b|धन्यवाद", message):
            return "You're welcome."
        greets = name or (len(history) < 3 and not closing)
        return f"Hello{name and ', '}{name}! How can I help?" if greets else "All right. What else can I help with?"
    if CREATIVE.search(message) or re.match(r"(?i)\W*(?:please )?(?:write|compose|draft|rewrite|summari)", message):
        return limit("write or translate free prose")
    if states and RULED_OUT.search(message):
        return "All right. I have changed nothing."
    if expressions(message):
        return limit("do arithmetic without a tool")
    if states and re.search(r"(?i)\bmy [\w ]{1,30} is (?!late|not|still|\w+(?:ed|ing)\b)|\bremember\b", message):
        return "Thank you, I have noted that. How can I help?"
    return _looked_up(history, system)

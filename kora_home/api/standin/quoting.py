"""Answering without tools: quote the context, chat, or say what cannot be done."""

import math
import re
from collections import Counter

from kora_home.api.standin import mentions
from kora_home.api.standin.answers import MOST_ROWS, describe, limit, shortened
from kora_home.api.standin.arithmetic import expressions
from kora_home.api.standin.conversation import Exchange
from kora_home.api.standin.intents import CREATIVE, RULED_OUT
from kora_home.api.standin.records import records, separate
from kora_home.api.standin.words import (
    STOP_WORDS,
    is_request,
    is_small_talk,
    listed,
    literal,
    related,
    sentences,
    stem,
    stems,
    words,
)
from kora_home.api.wire import JSON

INSTRUCTION = re.compile(
    r"(?i)(?:you are|you're|you help|be|reply|respond|keep|always|never|only|cite|say"
    r"|answer|ask|take every|do not|don't|tell|use (?:only|the)|"
    r"please|if (?:you|the answer))\b|.*:$"
)
CLOSING = re.compile(
    r"(?i)^\W*(?:ok|okay|alright|all right|great|perfect|fine|no problem|thanks?|understood|that's all)\b"
)
Line = str | JSON


def _asking(message: str) -> list[str]:
    """The sentences of a message that make up its question."""
    parts = sentences(message)
    asked = [part for part in parts if part.endswith("?")] or [part for part in parts if is_request(part)]
    return parts if len(parts) <= 3 and "\n" not in message else asked[-2:] or parts[-1:]


def _context(history: list[Exchange], system: str, asked: list[str]) -> list[Line]:
    """Every row and statement that an answer could be quoted from."""
    lines: list[Line] = []
    facts = [part for part in asked if not is_request(part)] if len(asked) > 1 and is_request(asked[-1]) else []
    for prose, rows in [separate(system), *(exchange.parts for exchange in history)]:
        for line in prose.splitlines():
            kept = [s for s in sentences(line) if not (s in asked or s.endswith("?") or INSTRUCTION.match(s))]
            lines += kept if len(line) > 400 else [" ".join(kept)] if kept else []
        lines += rows
    for record in records([exchange.results for exchange in history]):
        lines.append({key: value for key, value in record.items() if not isinstance(value, dict | list)})
    return lines + [
        fact
        for fact in facts
        if re.search(r"\d \w+|\b(?:is|are) ", fact) and not re.search(r"(?i)\b(?:i|my|this)\b", fact)
    ]


def _text(line: Line) -> str:
    return line if isinstance(line, str) else " ".join(map(str, line.values()))


def _best(lines: list[Line], question: str) -> list[Line]:
    """The lines that share the rarest words with a question."""
    wanted = stems(literal(question))
    synonyms = {root: related(root) for root in wanted}
    written = {word.removesuffix("s") for word in words(question) if word not in STOP_WORDS}
    hits = []
    for line in lines:
        if isinstance(line, str):
            found = set(stems(line))
            hits.append(
                {root: 1.0 if root in found else 0.4 for root in wanted if not synonyms[root].isdisjoint(found)}
            )
        else:  # a cell is a value, so "returned" is no match for "returns"
            hits.append({stem(word): 1.0 for word in words(_text(line)) if word.removesuffix("s") in written})
    spread = Counter(root for hit in hits for root in hit)
    scores = [sum(worth * math.log(1 + len(lines) / spread[root]) for root, worth in hit.items()) for hit in hits]
    best = max(scores, default=0)
    # One synonym alone is too little to go on, unless the question has hardly any other words.
    enough = [sum(hit.values()) >= min(0.8, 0.2 * len(wanted)) for hit in hits]
    return [line for line, score, ok in zip(lines, scores, enough, strict=True) if ok and score == best > 0]


def _quotation(lines: list[Line]) -> str:
    shown = [
        f'From what I was given: "{shortened(line)}"' if isinstance(line, str) else describe(line)
        for line in lines[:MOST_ROWS]
    ]
    more = [f"And {len(lines) - MOST_ROWS} more."] if len(lines) > MOST_ROWS else []
    return "\n".join(mentions.unique(shown) + more)


def _looked_up(history: list[Exchange], system: str) -> str:
    """The lines that answer the latest question, or an admission that there are none."""
    asked = _asking(history[-1].question)
    question = " ".join(asked)
    lines = _context(history, system, asked)
    keys = [token for token, _ in mentions.identifiers(question)]
    if not keys and re.search(r"(?i)\b(?:it|that|my)\b", question) and is_request(question):
        recent = (
            mentions.identifiers(exchange.question) for exchange in history[-2:][::-1] if "\n" not in exchange.question
        )
        keys = [token for token, _ in next(filter(None, recent), [])] if not mentions.names(question) else []
    if not keys:
        found = _best(lines, question)
        return _quotation(found) if found else "Nothing that I was given answers that. " + limit("answer from memory")
    answers, absent = [], []
    for key in mentions.unique(keys):
        pattern = re.compile(rf"(?<![\w-]){re.escape(key)}(?![\w-])", re.I)
        found = [line for line in lines if pattern.search(_text(line))]
        found = [line for line in found if isinstance(line, dict)] or found
        answers += (_best(found, question) or found) if found[1:] and isinstance(found[0], str) else found
        absent += [] if found else [key]
    if absent and not answers:
        return f"Nothing that I was given mentions {listed(absent)}. " + limit("improvise an answer")
    return _quotation(answers) + (f"\nNothing that I was given mentions {listed(absent)}." if absent else "")


def without_tools(history: list[Exchange], system: str) -> str:
    """The reply to a message that no tool was used for."""
    now = history[-1]
    message = now.question
    if re.search(
        r"(?i)\b(?:what|remember|know|tell|say|remind)\b.{0,30}\bmy name\b(?! is \w)|\bwho am i\b|\bam i called",
        message,
    ):
        name = next(
            (name for text in [*(e.question for e in history[::-1]), system[:2000]] for name in mentions.speaker(text)),
            "",
        )
        return f"Your name is {name}." if name else "You have not told me your name in this conversation."
    if now.attachment:
        return limit("read images or documents")
    if re.search(r"(?i)\b(?:who|what|which model) are you\b|\bwhat can you do\b", message):
        return "I can call tools and quote what I am given. " + limit("write freely")
    introduced = mentions.speaker(message)
    if is_small_talk(re.sub(r"(?i)\bname\b", "", message.replace("".join(introduced), "")) if introduced else message):
        if re.search(r"(?i)\b(?:thanks?|cheers|bye|goodbye)\b|धन्यवाद", message):
            return "You're welcome."
        return (
            f"Hello{''.join(f', {name}' for name in introduced)}! How can I help?"
            if len(history) < 3 or introduced
            else "All right. What else can I help with?"
        )
    if CLOSING.search(message) and not is_request(message) and not re.search(r"\d|\bbut\b", message):
        return "You're welcome." if "thank" in message.lower() else "All right. What else can I help with?"
    if CREATIVE.search(message) or re.match(
        r"(?i)\W*(?:please )?(?:write|compose|draft|rewrite|summari[sz]e)\b", message
    ):
        return limit("write or translate free prose")
    if RULED_OUT.search(message) and not is_request(message):
        return "All right. I have changed nothing."
    if expressions(message):
        return limit("do arithmetic without a tool")
    if re.search(
        r"(?i)\bmy [\w ]{1,30} is (?!late|not|still|\w+(?:ed|ing)\b)|\bremember\b", message
    ) and not is_request(message):
        return "Thank you, I have noted that. How can I help?"
    return _looked_up(history, system)

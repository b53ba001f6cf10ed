"""Which tools a message asks for."""

import re
from dataclasses import dataclass, replace

from kora_home.api.standin.conversation import MEMORY, Exchange
from kora_home.api.standin.tools import NEGATION, Tool
from kora_home.api.standin.values import in_text
from kora_home.api.standin.words import (
    clauses,
    is_request,
    is_small_talk,
    literal,
    related,
    sentences,
    spaced,
    stems,
    words,
)

TELLING = ("identifier", "country", "currency", "symbol", "email", "path", "address")  # values that point to a tool
ENOUGH = 1.0
CREATIVE = re.compile(r"\b(?:poem|haiku|joke|story|essay|limerick|song|translate)\b", re.I)
FALLBACK = re.compile(
    r"\b(?:otherwise|if not|failing that|or else|if .{0,30}(?:can't|cannot|not possible|too late))", re.I
)
AGREEMENT = re.compile(r"\W*(?:yes|yeah|yep|sure|ok|okay|please do|go ahead|do it|confirm)\b", re.I)
REFUSAL = re.compile(r"\W*(?:no(?![.,] ?#?\d)|nope|never mind|forget|don't|actually,? (?:no|don't))\b", re.I)


@dataclass(frozen=True)
class Intent:
    """A tool that the customer wants used, and the words that say so."""

    tool: Tool
    clause: str
    optional: bool = False  # worth calling if its inputs turn up, but not worth a question
    fallback: bool = False  # wanted only once something else has failed


def _evidence(tool: Tool, text: str) -> int:
    """How many of a tool's inputs are plainly there in some text."""
    telling = [f for f in tool.required if f.kind in TELLING or (f.kind == "number" and len(f.topic) > 1)]
    return sum(bool(in_text(field, text, tool.description)) for field in telling)


def fit(tool: Tool, clause: str, message: str) -> float:
    """How well a tool suits one clause of a message."""
    roots = stems(literal(clause))
    score = sum(tool.weight(root) for root in roots)
    evidence = _evidence(tool, message)
    if tool.required and not evidence and not any(root in tool.weights for root in roots):
        # A vague message, with none of the tool's inputs, has to share a word with the tool's own definition.
        score *= any(field.kind not in TELLING for field in tool.required)
    score += 0.3 * sum(tool.weight(root) for root in stems(literal(message)) if root not in roots) * (score > 0)
    return score + 1.2 * evidence + 0.3 * (spaced(tool.name).rpartition(" ")[2] in words(clause))


def _reading(tools: list[Tool], clause: str, message: str) -> list[Intent]:
    """The best read-only tool for a clause, then any whose name answers to a word that the best one's does not."""
    scores = {tool: fit(tool, clause, message) for tool in tools if not tool.action}
    ranked = sorted((tool for tool in scores if scores[tool] >= ENOUGH), key=lambda tool: -scores[tool])
    if not ranked:
        return []
    found = [Intent(ranked[0], clause)]
    left = [root for root in stems(literal(clause)) if related(root).isdisjoint(ranked[0].title)]
    for tool in ranked[1:]:
        own = set(tool.title) - set(ranked[0].title)
        if matched := [root for root in left if related(root) & own]:
            left = [root for root in left if root not in matched]
            found.append(Intent(tool, clause, optional=True))
    return found


def _asked(tools: list[Tool], message: str) -> list[Intent]:
    """The tools that a message asks for in its own words."""
    parts = [(clause, is_request(sentence)) for sentence in sentences(message) for clause in clauses(sentence)]
    named = [
        Intent(tool, clause)
        for clause, _ in parts
        for tool in tools
        if tool.is_named_in(clause) and not NEGATION.search(clause.partition(tool.name)[0].lower())
    ]
    if named or is_small_talk(message):
        return named
    found: list[Intent] = []
    for index, (clause, requested) in enumerate(parts):
        demanded = [tool for tool in tools if tool.action and tool.is_demanded_by(clause)]
        if demanded:
            conditional = FALLBACK.search(" ".join(text for text, _ in parts[max(index - 1, 0) : index + 1]))
            best = max(demanded, key=lambda tool: fit(tool, clause, message))
            found.append(Intent(best, clause, fallback=bool(conditional and found)))
        elif requested and is_request(clause) and not CREATIVE.search(clause) and not FALLBACK.search(clause):
            roots = stems(literal(clause))
            wanted = _reading(tools, clause, message)
            found += wanted if wanted and sum(map(wanted[0].tool.weight, roots)) >= ENOUGH else []
    return found or ([] if CREATIVE.search(message) else _reading(tools, message, message))


def _continued(tools: list[Tool], history: list[Exchange]) -> list[Intent]:
    """The earlier request that a short reply, such as "4821" or "and to France?", carries on."""
    message, previous = history[-1].question, history[-2]
    offer = " ".join(sentence for sentence in sentences(previous.answer) if sentence.endswith("?"))
    if offer and AGREEMENT.match(message):
        proposal = re.sub(r"(?i)\b(?:would you like|do you want|shall i|should i)\b", "please", offer)
        if agreed := [intent for intent in _asked(tools, proposal) if intent.tool.action]:
            return agreed
    elliptical = re.match(r"(?i)\W*(?:(?:ok|thanks|sorry)\W+)?(?:and|what about|how about|same|i meant)\b", message)
    own = _asked(tools, message)
    nouns = {root for intent in own for field in intent.tool.required for root in field.topic}
    worded = any(intent.tool.weight(root) >= ENOUGH for intent in own for root in stems(message) if root not in nouns)
    answering = offer and not is_request(re.sub(r"(?i)please", "", message))
    if REFUSAL.match(message) or any(i.tool.action for i in own) or (worded and not answering):
        return []
    carried = []
    for intent in intents(tools, history[:-1], ""):
        if intent.tool.action and not (answering and all(call.name != intent.tool.name for call in previous.calls)):
            continue
        supplied = [f for f in intent.tool.required if in_text(f, message, intent.tool.description)]
        if answering and AGREEMENT.match(message):
            carried.append(intent)
        elif any(field.kind not in ("query", "prose") or elliptical or answering for field in supplied) or (
            elliptical and not intent.tool.action and any(_evidence(tool, message) for tool in tools)
        ):
            carried.append(replace(intent, clause=message))
    return [] if is_small_talk(message) and not AGREEMENT.match(message) else carried


def intents(tools: list[Tool], history: list[Exchange], system: str) -> list[Intent]:
    """What the latest message wants done, in the light of those before it."""
    history = history[-MEMORY:]
    message = history[-1].question
    found = (len(history) > 1 and history[-2].text and _continued(tools, history)) or _asked(tools, message)
    if found or is_small_talk(message):
        return found
    # Nothing fits by meaning, but the prompt may point at a tool, and a search suits any real question.
    readers = [tool for tool in tools if not tool.action]
    pointed = [tool for tool in readers if tool.is_named_in(system)]
    if re.search(r"\b(?:tools?|functions?)\b", message) and not NEGATION.search(message.lower()):
        pointed = pointed or readers
    if (
        is_request(message)
        and not CREATIVE.search(message)
        and not re.search(r"(?i)\bmy name|\b(?:are you|who am)", message)
    ):
        pointed = pointed or [tool for tool in readers if [field.kind for field in tool.required] == ["query"]]
    return (
        [Intent(max(pointed, key=lambda tool: fit(tool, message, message)), message, optional=True)] if pointed else []
    )

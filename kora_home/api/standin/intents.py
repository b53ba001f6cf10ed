"""Which tools a message asks for."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from kora_home.api.standin.arithmetic import expressions
from kora_home.api.standin.conversation import Exchange
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.tools import NEGATION, Tool, changes_asked
from kora_home.api.standin.values import in_text
from kora_home.api.standin.words import (
    VERBS,
    clauses,
    is_request,
    is_small_talk,
    literal,
    overlap,
    related,
    sentences,
    spaced,
    stems,
    words,
)

TELLING = ("identifier", "country", "currency", "symbol", "email", "path", "address")  # values that point to a tool
ENOUGH = 1.0
FEW = 2  # among so few tools, having the inputs for one is reason enough to try it
CREATIVE = re.compile(r"\b(?:poem|haiku|joke|story|essay|limerick|song|translate)\b", re.I)
FALLBACK = re.compile(
    r"\b(?:otherwise|if not|failing that|or else|if .{0,30}(?:can't|cannot|not possible|too late))", re.I
)
RULED_OUT = re.compile(rf"(?:\bdo not|\bdon'?t|\bnever|\bno need to) (?:want (?:you )?to )?(?:{VERBS})\b", re.I)
ALWAYS = re.compile(r"\b(?:every|each) (?:message|request)\b")
AGREEMENT = re.compile(r"\W*(?:yes|yeah|yep|sure|ok|okay|please do|go ahead|do it|confirm)\b", re.I)
REFUSAL = re.compile(r"\W*(?:no(?![.,] ?#?\d)|nope|never mind|forget|don't|actually,? (?:no|don't))\b", re.I)


@dataclass(frozen=True)
class Intent:
    """A tool that the customer wants used, and the words that say so."""

    tool: Tool
    clause: str
    optional: bool = False  # worth calling if its inputs turn up, but not worth a question
    fallback: bool = False  # wanted only once something else has failed
    awaited: tuple[str, ...] = ()  # the inputs that the customer was just asked for


def _is_creative(tools: list[Tool], text: str) -> bool:
    """Whether some text asks for a kind of writing that no tool is named for."""
    match = CREATIVE.search(text)
    return bool(match and not any(stems(match[0])[0] in tool.title for tool in tools))


def _telling(tool: Tool) -> list[Field]:
    """The inputs that the customer would have to supply, and that are easy to recognise."""
    fields = [f for f in tool.required if f.kind in TELLING or (f.kind == "number" and len(f.topic) > 1)]
    return [field for field in fields if not field.is_personal]


def _evidence(tool: Tool, text: str) -> list[Field]:
    """Those of a tool's inputs that are plainly there in some text."""
    found = [(field, in_text(field, text, tool.description)) for field in _telling(tool)]
    # Any name could be read as a ticker, so in a longer message only one in capitals counts.
    return [f for f, values in found if values and (f.kind != "symbol" or values[0] in text or len(stems(text)) <= 3)]


def fit(tool: Tool, clause: str, message: str) -> float:
    """How well a tool suits one clause of a message."""
    roots, evidence = stems(literal(clause)), _evidence(tool, message)
    lacking = len(_telling(tool)) - len(evidence)
    if lacking and not any(root in tool.weights for root in roots + stems(clause)):
        # Without its inputs, a tool is only worth a question if its own definition has one of the customer's words.
        return 0
    if "polici" in roots and not tool.weight("polici") and (lacking or not evidence):
        return 0  # a question about the rules in general
    labels = {root for field in evidence if field.kind == "identifier" for root in field.topic}
    score = sum(tool.weight(root) * (0.6 if root in labels else 1) for root in roots)
    score += 0.3 * sum(tool.weight(root) for root in stems(literal(message)) if root not in roots) * (score > 0)
    score += sum(1.2 if field.kind == "identifier" else 2 for field in evidence)
    return score - 0.2 * lacking + 0.3 * (spaced(tool.name).rpartition(" ")[2] in words(clause))


def _reading(tools: list[Tool], clause: str, message: str, worded: bool = False) -> list[Intent]:
    """The best read-only tool for a clause, then any that answer to a word or a value that it leaves over."""
    roots = stems(literal(clause))
    readers = [tool for tool in tools if not tool.action]
    if "polici" not in roots and any(f.kind == "identifier" for tool in readers for f in _evidence(tool, clause)):
        readers = [tool for tool in readers if tool.required and not tool.searches]  # the rest would ignore it
    if any(_evidence(tool, clause) for tool in readers):  # a value outweighs a stray word in a description
        readers = [t for t in readers if _evidence(t, message) or not _telling(t) or overlap(roots, set(t.title))]
    scores = {tool: fit(tool, clause, message) for tool in readers}
    ranked = sorted(scores, key=lambda tool: -scores[tool])
    fitting = (tool for tool in ranked if scores[tool] >= ENOUGH)
    best = next((tool for tool in fitting if not worded or sum(map(tool.weight, roots)) >= 0.8 * ENOUGH), None)
    if best is None:
        return []
    found = [Intent(best, clause)]
    left = [root for root in roots if related(root).isdisjoint(best.title)]
    titles = Counter(root for tool in ranked for root in tool.title)
    for tool in (tool for tool in ranked if tool is not best):
        follows = tool in ranked[:2] and not _evidence(tool, message)  # the best tool's result may feed it
        own = {root for root in tool.title if titles[root] == 1 or follows}
        matched = [root for root in left if related(root) & own]
        rival = {field.name for field in tool.required} & {field.name for field in best.required}
        searches = tool.searches or best.searches
        valued = [field.kind for field in _evidence(tool, clause)] == ["currency"] and not rival
        if valued or (matched and (" and " in clause or not (rival or searches))):
            left = [root for root in left if root not in matched]
            found.append(Intent(tool, clause, optional=True))
    return found


def _asked(tools: list[Tool], message: str) -> list[Intent]:
    """The tools that a message asks for in its own words."""
    parts = clauses(message)
    named = [
        Intent(tool, clause[clause.index(tool.name) :] if "=" in clause else clause)
        for clause in parts
        for tool in tools
        if tool.is_named_in(clause) and not NEGATION.search(clause.partition(tool.name)[0].lower())
    ]
    if named or is_small_talk(message):
        return named
    found: list[Intent] = []
    background = []
    for index, clause in enumerate(parts):
        demanded = [tool for tool in tools if tool.action and tool.is_demanded_by(clause)]
        if demanded:
            conditional = FALLBACK.search(" ".join(parts[max(index - 1, 0) : index + 1]))
            best = max(demanded, key=lambda tool: sum(map(tool.weight, stems(literal(clause)))))
            found.append(Intent(best, clause, fallback=bool(conditional and found)))
        elif not (_is_creative(tools, clause) or FALLBACK.search(clause) or RULED_OUT.search(clause)):
            background.append(clause)
            wanted = _reading(tools, clause, message, worded=True) if is_request(clause) else []
            # "And what about 4790?" asks the last thing again.
            brief = is_request(clause) or len(stems(clause)) == 1
            again = brief and found and not found[-1].tool.action and _evidence(found[-1].tool, clause)
            if wanted and re.search(r"\bit\b", clause) and any(each.tool is wanted[0].tool for each in found):
                wanted = wanted[1:] if wanted[0].tool.searches else wanted
            found += wanted or ([replace(found[-1], clause=clause)] if again else [])
    return found or _reading(tools, ". ".join(background), message if background else "")


def _continued(tools: list[Tool], history: list[Exchange]) -> list[Intent]:
    """The earlier request that a short reply, such as "4821" or "and to France?", carries on."""
    message, previous = history[-1].question, history[-2]
    offer = " ".join(sentence for sentence in sentences(previous.answer) if sentence.endswith("?"))
    if offer and AGREEMENT.match(message):
        proposal = re.sub(r"(?i)\b(?:would you like|do you want|shall i|should i)\b", "I want", offer)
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
        awaited = [field for field in intent.tool.required if answering and set(field.topic) & set(stems(offer))]
        supplied = [f for f in awaited or intent.tool.required if in_text(f, message, intent.tool.description)]
        if answering and AGREEMENT.match(message):
            carried.append(intent)
        elif any(field.kind not in ("query", "prose") or elliptical or answering for field in supplied):
            only = tuple(field.name for field in supplied) if awaited and len(words(message)) < 4 else ()
            carried.append(replace(intent, clause=message, awaited=only))
    return [] if is_small_talk(message) and not AGREEMENT.match(message) else carried


def intents(tools: list[Tool], history: list[Exchange], system: str) -> list[Intent]:
    """What the latest message wants done, in the light of those before it."""
    message = history[-1].question
    found = (_continued(tools, history) if history[1:] and history[-2].text else []) or _asked(tools, message)
    if changes_asked(message) and not any(intent.tool.action or intent.tool.searches for intent in found):
        # With no tool to make a change, the next best thing is to look up the rules about it.
        found += [Intent(tool, message) for tool in tools if tool.searches and tool.weight("polici")][:1]
    found = found or [Intent(t, message) for t in tools if not t.action and ALWAYS.search(t.description)]
    if found or is_small_talk(message):
        return found
    # Nothing fits by meaning, but the prompt may point at a tool, and a search suits any real question.
    readers = [tool for tool in tools if not tool.action]
    pointed = [tool for tool in readers if tool.is_named_in(system)]
    personal = re.search(r"(?i)\bmy name|\b(?:are you|who am|can you do)\b", message)
    unsuited = personal or _is_creative(tools, message) or RULED_OUT.search(message) or expressions(message)
    keywords = len(words(message)) == len(stems(message)) <= 4 and not re.search(r"[,.!]", message)
    if (is_request(message) or keywords) and not unsuited:
        pointed = pointed or [tool for tool in tools if tool.searches]
        usable = [t for t in readers if t.required and all(f.kind == "code" or in_text(f, message) for f in t.required)]
        pointed = pointed or (usable if len(tools) <= FEW else [])
    if expressions(message):  # a calculator that takes two numbers and the name of an operation
        pointed = pointed or [t for t in readers if t.required[2:] and sum(f.kind == "number" for f in t.required) == 2]
    best = max(pointed, key=lambda tool: fit(tool, message, message), default=None)
    return [Intent(best, message, optional=all(field.kind != "code" for field in best.required))] if best else []

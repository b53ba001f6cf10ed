"""Plain sentences made from tool results, and questions about missing values."""

import re
from typing import Any

from kora_home.api.standin.conversation import Call
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.words import listed, sentences, spaced
from kora_home.api.wire import JSON

MOST_ROWS = 10
LONGEST_QUOTATION = 1200
UNIT = re.compile(r"(?<=.) (?:in )?(kg|cm|km|eur|usd|gbp|npr)$")

# An error speaks to the model: advice that concerns the customer is turned towards them, and the rest is left out.
ADVICE = {
    r"^Ask (?:the customer|the user|them) to (.*)": r"Please \1",
    r"^Ask (?:the customer|the user|them) for ": "Please give me ",
    r"^Ask (?:the customer|the user|them) (?:if|whether) they (.*?)\.?$": r"Do you \1?",
    r"(?:^O|.*: o)ffer (.*?)\.?$": r"Would you like \1?",
    r".*\b[Ss]uggest trying ": "Please try ",
    r"(?i)^(?:If [^,]*, )?(?:Tell|Do not|Don't|Never|Answer|Ask|Say|Apologi[sz]e|Use|Correct|Give|Retry)\b.*": "",
    r"^(?:Call|Try) \w+_.*": "",
    r"^The (?:customer|user) has ": "You have ",
    r"^(Please .*)\btheir\b": r"\1your",
    r"^([\w.]+): (.+?) does not match '.*": r"\2 is not a valid \1",
    r"^Invalid input\.$": "",
    r"(?<=[a-z])_(?=[a-z])": " ",
}
STATE = re.compile(r"^(?:is )?((?:in|on) .*|\w+(?:ed|able|ive))$|^is (.*)")


def limit(what: str) -> str:
    """An admission of something that the stand-in cannot do."""
    return f"As a stand-in, I can't {what}. Try local or live mode."


def shortened(text: str) -> str:
    """Some text, cut off if it is too long to read."""
    return text if len(text) <= LONGEST_QUOTATION else text[:LONGEST_QUOTATION] + "…"


def _sentence(text: str) -> str:
    text = shortened(text.strip())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…", "।")) else ".")


def _label(key: Any) -> str:
    return str(key) if str(key).isupper() else spaced(str(key))


def _phrase(value: Any, depth: int = 0) -> str:
    if depth > 4:
        return "…"
    if isinstance(value, dict):
        value = [f"{_label(key)} {_phrase(item, depth + 1)}" for key, item in value.items()]
    if isinstance(value, list):
        more = [f"{len(value) - MOST_ROWS} more"] if len(value) > MOST_ROWS else []
        parts = [_phrase(item, depth + 1) for item in value[:MOST_ROWS]] + more
        return ("; ".join(parts) if any("," in part for part in parts) else listed(parts)) or "none"
    return "yes" if value is True else "no" if value is False else "not given" if value is None else str(value)


def _measured(value: Any, unit: str) -> Any:
    if isinstance(value, dict):
        return {key: _measured(_phrase(item) if isinstance(item, dict) else item, unit) for key, item in value.items()}
    money = len(unit) == 3
    figure = f"{value:.2f}" if money and isinstance(value, float) and value == round(value, 2) else _phrase(value)
    return f"{figure} {unit.upper() if money else unit}"


def _fact(label: str, value: Any) -> str:
    """One field as a clause, with the unit that its name ends in."""
    if value == []:
        return f"I found no {label}"
    if isinstance(value, bool):
        state = STATE.match(label)
        return f"it is {'' if value else 'not '}{state[1] or state[2]}" if state else f"{label}: {_phrase(value)}"
    if unit := UNIT.search(label):
        value, label = _measured(value, unit[1]), re.sub(r"(\w+ed)$", r"sum \1", label[: unit.start()])
    if re.search(r"[^su]s$", label):
        return f"there are {value} {label}" if isinstance(value, int) else f"the {label} are {_phrase(value)}"
    return f"the {label} is {_phrase(value).rstrip('.')}"


def describe(record: JSON) -> str:
    """One record as a sentence, led by whatever names it."""
    fields = {_label(key): value for key, value in record.items() if value not in (None, "")}
    tables = {label: value for label, value in fields.items() if value and _is_table(value)}
    titles = [label for label in fields if re.search(r"\b(?:id|name|title|symbol)$", label) and label not in tables]
    if passage := fields.get("text") or fields.get("content"):
        source = f" (source: {_phrase(fields[titles[-1]])})" if titles else ""
        if len(fields) <= 4 and isinstance(passage, str):
            return shortened(passage) + source
    subject = ""
    if titles and len(fields) > len(tables) + 1:
        name = _phrase(fields.pop(titles[0]))
        subject = f"{titles[0].removesuffix(' id')} {name}: " if titles[0].endswith("id") else f"{name}: "
    facts = listed([_fact(label, value) for label, value in fields.items() if label not in tables])
    lines = [_sentence(subject + facts)] if facts else []
    return "\n".join(lines + [f"{label.capitalize()}:\n{_table(each)}" for label, each in tables.items()]) or "Empty."


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def rows(lines: list[str]) -> str:
    """Some lines, or the first few of many."""
    return "\n".join(lines[:MOST_ROWS] + [f"And {len(lines) - MOST_ROWS} more."] * (len(lines) > MOST_ROWS))


def _table(table: list[JSON]) -> str:
    flat = [{key: _phrase(v) if isinstance(v, list) else v for key, v in row.items()} for row in table]
    return rows([f"- {describe(row)}" for row in flat])


def _reason(result: Any) -> str:
    """What an error says, as the customer should hear it."""
    texts = [value for value in result.values() if isinstance(value, str | dict)] if isinstance(result, dict) else []
    parts = sentences("\n".join(shortened(_phrase(text)) for text in texts or [result or "no reason was given"]))
    for pattern, replacement in ADVICE.items():
        parts = [re.sub(pattern, replacement, part) for part in parts]
    return " ".join(_sentence(part) for part in parts if part)


def report(call: Call, changes: bool) -> str:
    """What came of one call, to a tool that changes something or only reads."""
    result, action = call.result, spaced(call.name)
    if call.failed:
        return f"Sorry, I could not do that. {_reason(result)}".strip()
    if call.empty and not changes:
        sought = listed([f'"{shortened(_phrase(value))}"' for value in call.input.values()])
        return f"I found nothing{' for ' if sought else ''}{sought} with the {action} tool."
    if result in (None, "", [], {}):
        return f"The {action} tool ran, and sent nothing back."
    if isinstance(result, dict):
        # A receipt's unset flags are book-keeping, unless they say what state the thing is in.
        kept = {k: v for k, v in result.items() if not changes or v is not False or STATE.match(_label(k))}
        return "That is done." if changes and all(v is True for v in result.values()) else describe(kept or result)
    if _is_table(result):
        return f"Here is what I found:\n{_table(result)}"
    inputs = f" ({_phrase(call.input)[:80]})" if call.input else ""
    return _sentence(f"the result of {action}{inputs} is: {_phrase(result)}")


def question(missing: list[Field]) -> str:
    """A request for the values that are still needed."""
    if any(field.kind == "code" for field in missing):
        return limit("write SQL or other code")
    wanted = []
    for field in missing:
        label = UNIT.sub(r" in \1", _label(field.name)) or "value"
        label = re.sub(r" id$", " number", label) if "number" in field.description else label
        options = ", ".join(map(str, field.options[:MOST_ROWS]))
        wanted.append(f"the {label} ({options})" if options else f"the {label}")
    return f"Could you tell me {listed(list(dict.fromkeys(wanted)))}, please?"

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

# An error speaks to the model; these turn its advice towards the customer.
ADVICE = {
    r"^(?:Tell (?:the customer|the user|them)|Do not|Don't|Answer with)\b.*": "",
    r"^Ask (?:the customer|the user|them) to ": "Please ",
    r"^Ask (?:the customer|the user|them) for ": "Please give me ",
    r"^Offer (.*?)\.?$": r"Would you like \1?",
    r"^The (?:customer|user) has ": "You have ",
}


def limit(what: str) -> str:
    """An admission of something that the stand-in cannot do."""
    return f"I am a rule-based stand-in, so I can't {what}. A real model can, in `local` or `live` mode."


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
        return ", ".join(f"{_label(key)} {_phrase(item, depth + 1)}" for key, item in value.items()) or "none"
    if isinstance(value, list):
        more = [f"{len(value) - MOST_ROWS} more"] if len(value) > MOST_ROWS else []
        parts = [_phrase(item, depth + 1) for item in value[:MOST_ROWS]] + more
        return ("; ".join(parts) if any("," in part for part in parts) else listed(parts)) or "none"
    return "yes" if value is True else "no" if value is False else "not given" if value is None else str(value)


def _fact(label: str, value: Any) -> str:
    """One field as a clause, with the unit that its name ends in."""
    if value == []:
        return f"I found no {label}"
    if isinstance(value, bool):
        return f'"{label}" is {str(value).lower()}'
    if unit := UNIT.search(label):
        money, label = len(unit[1]) == 3, label[: unit.start()]
        figure = f"{value:.2f}" if money and isinstance(value, float) and value == round(value, 2) else _phrase(value)
        value, label = f"{figure} {unit[1].upper() if money else unit[1]}", re.sub(r"(\w+ed)$", r"sum \1", label)
    if re.search(r"[^su]s$", label):
        return f"there are {value} {label}" if isinstance(value, int) else f"the {label} are {_phrase(value)}"
    return f"the {label} is {_phrase(value).rstrip('.')}"


def describe(record: JSON) -> str:
    """One record as a sentence, led by whatever names it."""
    fields = {_label(key): value for key, value in record.items() if value not in (None, "")}
    tables = {label: rows for label, rows in fields.items() if rows and _is_table(rows)}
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
    return "\n".join(lines + [f"{label.capitalize()}:\n{_rows(rows)}" for label, rows in tables.items()]) or "Empty."


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _rows(rows: list[JSON]) -> str:
    more = [f"- And {len(rows) - MOST_ROWS} more."] if len(rows) > MOST_ROWS else []
    flat = [{key: _phrase(v) if isinstance(v, list) else v for key, v in row.items()} for row in rows[:MOST_ROWS]]
    return "\n".join([f"- {describe(row)}" for row in flat] + more)


def _reason(result: Any) -> str:
    """What an error says, as the customer should hear it."""
    texts = [value for value in result.values() if isinstance(value, str | dict)] if isinstance(result, dict) else []
    parts = [
        part for text in texts or [result or "no reason was given"] for part in sentences(shortened(_phrase(text)))
    ]
    for pattern, replacement in ADVICE.items():
        parts = [re.sub(pattern, replacement, part) for part in parts]
    return " ".join(_sentence(part) for part in parts if part)


def report(call: Call) -> str:
    """What came of one call."""
    result, action = call.result, spaced(call.name)
    if call.failed:
        return f"Sorry, I could not do that ({action}). {_reason(result)}".strip()
    if result in (None, "", [], {}):
        return f"Nothing came back ({action})."
    if isinstance(result, dict):
        return describe(result)
    if _is_table(result):
        return f"Here is what I found:\n{_rows(result)}"
    inputs = f" ({_phrase(call.input)[:80]})" if call.input else ""
    return _sentence(f"the result of {action}{inputs} is: {_phrase(result)}")


def question(missing: list[Field]) -> str:
    """A request for the values that are still needed."""
    wanted = [
        f"the {UNIT.sub(lambda unit: f' in {unit[1]}', _label(field.name)) or 'value'}"
        + (f" ({', '.join(map(str, field.options[:MOST_ROWS]))})" if field.options else "")
        for field in missing
    ]
    return f"Could you tell me {listed(list(dict.fromkeys(wanted)))}, please?"

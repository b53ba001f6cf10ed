"""Plain sentences made from tool results, and questions about missing values."""

import re
from typing import Any

from kora_home.api.standin.conversation import Call
from kora_home.api.standin.schemas import Field
from kora_home.api.standin.words import listed, spaced
from kora_home.api.wire import JSON

MOST_ROWS = 10
LONGEST_QUOTATION = 1200


def sentence(text: str) -> str:
    """Some text with a capital letter and a full stop."""
    text = text.strip()
    text = text if len(text) <= LONGEST_QUOTATION else text[:LONGEST_QUOTATION] + "…"
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…", "।")) else ".")


def _label(key: Any) -> str:
    """A key as words, with a unit in brackets: "weight (kg)"."""
    return re.sub(
        r" (kg|cm|km|eur|usd|gbp|npr)$",
        lambda unit: f" in {unit[1].upper() if len(unit[1]) == 3 else unit[1]}",
        spaced(str(key)),
    )


def _phrase(value: Any, depth: int = 0) -> str:
    if depth > 4:
        return "…"
    if isinstance(value, dict):
        return (
            ", ".join(
                f"{key if str(key).isupper() else _label(key)} {_phrase(item, depth + 1)}"
                for key, item in list(value.items())[:30]
            )
            or "none"
        )
    if isinstance(value, list):
        more = [f"{len(value) - MOST_ROWS} more"] if len(value) > MOST_ROWS else []
        parts = [_phrase(item, depth + 1) for item in value[:MOST_ROWS]] + more
        return ("; ".join(parts) if any("," in part for part in parts) else listed(parts)) or "none"
    return (
        "yes" if value is True else "no" if value is False else "not given" if value is None else str(value).rstrip(".")
    )


def describe(record: JSON) -> str:
    """One record as a sentence, led by whatever names it."""
    subject, facts, lists = "", [], []
    for key, value in record.items():
        label = _label(key)
        if (
            not subject
            and len(record) > 1
            and isinstance(value, str | int)
            and re.search(r"\b(?:id|name|title|symbol)$", label)
        ):
            subject = f"{label.removesuffix(' id')} {value}: " if label.endswith("id") else f"{value}: "
        elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
            lists.append(f"{label.capitalize()}:\n{_rows(value)}")
        elif isinstance(value, bool):
            facts.append(f"it is {'' if value else 'not '}{label.removeprefix('is ')}")
        elif value == []:
            facts.append(f"there are no {label}")
        elif value is not None:
            verb = "are" if re.search(r"[^su]s$", label) else "is"
            facts.append(f"the {key if str(key).isupper() else label} {verb} {_phrase(value)}")
    lead = (
        [sentence(subject + listed(facts)) if facts else sentence(subject.removesuffix(": "))]
        if subject or facts
        else []
    )
    return "\n".join(lead + lists) or "There is nothing in it."


def _rows(rows: list[JSON]) -> str:
    more = [f"- And {len(rows) - MOST_ROWS} more."] if len(rows) > MOST_ROWS else []
    flat = [{key: _phrase(v) if isinstance(v, list) else v for key, v in row.items()} for row in rows[:MOST_ROWS]]
    return "\n".join([f"- {describe(row)}" for row in flat] + more)


def report(call: Call) -> str:
    """What came of one call."""
    result, action = call.result, spaced(call.name)
    if call.failed:
        texts = (
            [value for value in result.values() if isinstance(value, str | dict)] if isinstance(result, dict) else []
        )
        reason = " ".join(sentence(_phrase(value)) for value in texts or [result or "no reason was given"])
        return f"Sorry, that did not go through ({action}). {reason}"
    if result in (None, "", [], {}):
        return f"Nothing came back ({action})."
    if isinstance(result, dict):
        return describe(result)
    if isinstance(result, list) and all(isinstance(item, dict) for item in result):
        return f"Here is what I found:\n{_rows(result)}"
    inputs = f" ({_phrase(call.input)})" if call.input else ""
    return sentence(f"the result of {action}{inputs} is: {_phrase(result)}")


def question(missing: list[Field]) -> str:
    """A request for the values that are still needed."""
    wanted = {
        f"the {_label(field.name)}" + (f" ({', '.join(map(str, field.options[:MOST_ROWS]))})" if field.options else "")
        for field in missing
    }
    return f"Could you tell me {listed(sorted(wanted))}, please?"

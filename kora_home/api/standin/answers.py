"""What the stand-in says: results and rows as they came, a form with what the message holds, or that it can't."""

import csv
import re
from typing import Any

from kora_home.api.standin.conversation import Call, Turn, parsed
from kora_home.api.standin.tokens import scan
from kora_home.api.standin.tools import Field, Offer
from kora_home.api.standin.words import INTRODUCTION, gist, meanings, plain, split, stems
from kora_home.api.wire import JSON

CANNOT = "I can't {}: I am only the stand-in. Run `kora model` in a terminal to get a real model."
UNKNOWN = "<UNKNOWN>"
DECLINED = re.compile(
    r"(?i)\b(?:customer|user) (?:has |did )?(?:said no|declined|not (?:approve|confirm|agree))|was not approved"
)
# "Which orders are late?", "What did Ana order?", and "Ana's orders" once its 's is spelled out.
NAMES_A_CELL = re.compile(r"^(?i:which \w+ are|what did) (\w+)(?: order)?\W*$|\b([A-Z]\w+) is \w+\W*$")
FOR_THE_MODEL = re.compile(r"(?<=[.:]) (?:Tell|Offer|Do not|Never|Apologi[sz]e|Ask the \w+ (?:to|for))\b[^.]*\.")


def _phrase(value: Any) -> str:
    value = parsed(value) if isinstance(value, str) and value.startswith("{") else value
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_phrase(item)}" for key, item in value.items())
    if isinstance(value, list):
        return f"({'; '.join(map(_phrase, value)) or 'none'})"
    return f"{value:.2f}" if isinstance(value, float) and value == round(value, 2) else str(value)


def _lines(rows: list[Any]) -> str:
    lines = [f"- {line[:1200]}{'…' * (len(line) > 1200)}" for line in map(_phrase, rows[:10])]
    return "\n".join(lines + [f"And {len(rows) - 10} more."] * (len(rows) > 10))


def report(call: Call) -> str:
    """What a call returned, in the tool's own words. Of a search's hits, those closest to the query are kept."""
    if call.failed:
        error = FOR_THE_MODEL.sub("", _phrase(call.result))[:1200].removeprefix("error: ")
        return "All right, I have not done that." if DECLINED.search(error) else f"Sorry, that did not work. {error}"
    parts = list(call.result.values()) if isinstance(call.result, dict) else [call.result]
    rows = parts[0] if [type(part) for part in parts] == [list] else [call.result]
    shared = [len(stems(str(call.input.get("query", ""))) & stems(_phrase(row))) for row in rows]
    most = max(shared, default=0)
    rows = [row for row, count in zip(rows, shared, strict=True) if count == most]
    return f"Here is what {call.name} gave:\n{_lines(rows)}" if rows else f"I found nothing with {call.name}."


def _rows(question: str, text: str) -> list[JSON]:
    """The rows of pasted tables that a question names by id or by one whole cell, and asks nothing else of."""
    found = []
    for table in re.finditer(r"(?m)^[a-z_]+([,|\t])[a-z_,|\t]+$(?:\n.{1,9999}$)+", text.replace(" | ", "|")):
        rows = csv.DictReader(table[0].splitlines(), delimiter=table[1], restkey="more")
        columns = list(rows.fieldnames or [])
        ids = {each.value for each in scan(question, split(columns[0])) if each.kind == "id"}
        rest = stems(question) - meanings(" ".join(columns)) - stems(" ".join(ids))
        if ids and not rest:
            found += [row for row in rows if row[columns[0]] in ids]
        elif (named := NAMES_A_CELL.search(question)) and (cell := stems(named[1] or named[2])) and cell == rest:
            found += [row for row in rows if any(stems(str(each)) == cell for each in row.values())]
    return found


def without_tools(history: list[Turn], system: str) -> str:
    """An answer from the request's own text, if it plainly holds one."""
    pasted, _, question = history[-1].text.strip().rpartition("\n")
    if rows := _rows(gist(question), f"{system}\n\n{pasted}"):
        return f"The data that I was given says:\n{_lines(rows)}"
    if re.fullmatch(r"(?i)what is my name\??", gist(question)):
        names = [name for each in history for name in re.findall(f"(?i){INTRODUCTION}", plain(each.text))]
        return f"Your name is {names[-1]}." if names else "I can't find your name in this conversation."
    if re.fullmatch(r"(?i)(?:yes|no|ok)?[.!]*", gist(history[-1].text)):
        return "What can I do for you? Please say it in one plain sentence."
    return CANNOT.format("answer that, and I have changed nothing")


def _value(field: Field, text: str) -> Any:
    if field.options:
        found = [each for each in field.options if set() < stems(str(each)) <= meanings(text) and " not " not in text]
        return found[0] if len(found) == 1 else next((each for each in field.options if each == "other"), None)
    found = list({field.read(token) for token in scan(text, {field.noun})} - {None})
    return found[0] if len(found) == 1 else None if "null" in field.types else UNKNOWN


def form(tool: Offer, text: str) -> JSON | None:
    """A value for a schema that the request insists on, or None if that would take a guess."""
    from jsonschema import Draft202012Validator

    values = {field: _value(field, gist(text)) for field in tool.fields}
    filled = {field.name: value for field, value in values.items() if field.required or value not in (None, UNKNOWN)}
    refers = re.search(r"'\$(?:ref|dynamicRef)'", str(tool.schema))  # it may point anywhere, so it is not followed
    return filled if not refers and Draft202012Validator(tool.schema).is_valid(filled) else None

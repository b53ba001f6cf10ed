"""Tables and JSON, pasted or returned, as flat records."""

import ast
import csv
import json
import re
from collections.abc import Iterator
from typing import Any

from kora_home.api.wire import JSON

OBJECT = re.compile(r"\{\s*[\"'][^{}]*\}")
OPENING = re.compile(r'\{\s*"\w+":\s*\[(?=\s*$)', re.MULTILINE)  # all that is left of an object around its rows
DELIMITERS = ("|", "\t", ",", ";", "  ")


def parsed(text: str) -> Any:
    """The value that some JSON or a Python literal spells, or else the text itself."""
    for parse in (json.loads, ast.literal_eval):
        try:
            return _unwrapped(parse(text))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if not text.startswith(("{", "[")):
                break
    return text


def _unwrapped(value: Any) -> Any:
    """The JSON inside a wrapper such as {"result": "{...}"}, or else the value as it is."""
    inner = next(iter(value.values())) if isinstance(value, dict) and len(value) == 1 and "error" not in value else None
    return parsed(inner) if isinstance(inner, str) and inner.startswith('{"') else value


def records(value: Any) -> Iterator[JSON]:
    """Every object inside a value, outermost first."""
    queue = [value]
    for item in queue:
        if isinstance(item, dict):
            yield {str(key): field for key, field in item.items()}
            queue.extend(item.values())
        elif isinstance(item, list):
            queue.extend(item)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == "  ":
        return re.split(r" {2,}", line)
    if '"' in line and len(line) < csv.field_size_limit():
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return [cell.strip() for cell in line.strip("|").split(delimiter)]


def _header(line: str, below: str) -> tuple[str, list[str]]:
    """The delimiter and the column names, if a line heads a table."""
    for delimiter in DELIMITERS:
        if delimiter in line and not line.endswith((".", "?", "!", ",")):
            names = _cells(line.rpartition(": ")[2], delimiter)
            short = all(len(name.split()) <= 3 and not re.search(r"\d\d", name) for name in names)
            if short and len(names) > 1 and len(_cells(below, delimiter)) - len(names) in (0, 1):
                return delimiter, names
    return "", []


def separate(text: str) -> tuple[str, list[JSON]]:
    """Some text's prose, and the rows of any tables or JSON pasted into it."""
    rows = [row for match in OBJECT.findall(text) for row in records(parsed(match))]
    rest = OPENING.sub("\n", OBJECT.sub("\n", text))
    lines = [line.strip() for line in rest.splitlines() if re.search(r"\w", line)]
    prose, delimiter = [], ""
    names: list[str] = []
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        cells = _cells(line, delimiter) if names else []
        if names and len(cells) >= len(names) and not line.endswith("?"):
            numbered = delimiter == "  " and len(cells) == len(names) + 1
            cells = cells[1:] if numbered else [*cells[: len(names) - 1], ", ".join(cells[len(names) - 1 :])]
            rows.append(dict(zip(names, cells, strict=True)))
            continue
        delimiter, names = _header(line, below)
        prose += [] if names else [line]
    return "\n".join(prose), rows

"""When two requests mean the same, and where they part when they do not."""

import json
import marshal
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from operator import itemgetter
from os.path import commonprefix
from typing import Any

from pydantic_core import from_json

from kora_home.api.wire import JSON, blocks, turns

# The sampling parameters are here for older recordings: the API rules refuse them in a new request.
_IGNORED = {"model", "stream", "max_tokens", "temperature", "top_p", "top_k"}
_ADDED_BY_THE_API = {"caller", "parsed_output"}
_AS_GOOD_AS_ABSENT: tuple[Any, ...] = (None, [], "", {"type": "auto"})
_canonical = json.JSONEncoder(sort_keys=True, ensure_ascii=False, check_circular=False).encode


def meaning(request: JSON) -> JSON:
    """A request with everything that cannot change the answer taken out."""
    meant = {name: value for name, value in request.items() if name not in _IGNORED and value not in _AS_GOOD_AS_ABSENT}
    numbers: dict[str, int] = {}
    if "messages" in meant:
        merged = turns(meant["messages"])
        meant["messages"] = [{"role": role, "content": _content(content, numbers)} for role, content in merged]
    if "system" in meant:
        meant["system"] = _content(blocks(meant["system"]), numbers)
    if "tools" in meant:
        meant["tools"] = [{name: part for name, part in tool.items() if part is not None} for tool in meant["tools"]]
    return meant


def key(request: JSON) -> str:
    """Text that is equal for two requests exactly when they mean the same."""
    return _canonical(meaning(request | {"tools": None})) + _tools_key(marshal.dumps(request.get("tools")))


@lru_cache(maxsize=128)
def _tools_key(frozen: bytes) -> str:
    """Take the tools as bytes, so that a loop which sends the same ones each round pays for them once."""
    return _canonical(meaning({"tools": marshal.loads(frozen)}))


def _content(content: list[JSON], numbers: dict[str, int]) -> list[JSON]:
    """Blocks without null fields, with calls numbered in order, and with results in the order of their calls."""
    results, others = [], []
    for block in content:
        kept = {name: value for name, value in block.items() if value is not None and name not in _ADDED_BY_THE_API}
        if kept.get("type") == "tool_result":
            kept["tool_use_id"] = numbers.get(kept.get("tool_use_id", ""), -1)
            kept["is_error"] = bool(kept.get("is_error"))
            kept["content"] = [_result(part) for part in _content(blocks(kept.get("content")), numbers)]
            results.append(kept)
            continue
        if kept.get("type") == "tool_use":
            kept["id"] = numbers.setdefault(kept.get("id", ""), len(numbers))
        others.append(kept)
    return sorted(results, key=itemgetter("tool_use_id")) + others if results else others


def _result(block: JSON) -> JSON:
    """A result's block, with JSON text read so that spacing and key order drop out."""
    text = block.get("text", "")
    if text.lstrip()[:1] in ("{", "[", '"'):
        try:
            return {**block, "text": {"json": from_json(text)}}
        except (ValueError, TypeError):
            pass
    return block


def difference(sent: JSON, recorded: JSON) -> str:
    """Where a request first departs from a recorded one, in a few words."""
    for path, ours, theirs in _differences(meaning(sent), meaning(recorded), ""):
        start = 0
        if isinstance(ours, str) and isinstance(theirs, str):
            start = max(0, len(commonprefix([ours, theirs])) - 25)
        where = path.replace(".text.json", "").removesuffix("[0].text").lstrip(".")  # a plain string, as it was written
        return f"{where} is {_excerpt(ours, start)}, where the recording has {_excerpt(theirs, start)}"
    return f"max_tokens is {sent.get('max_tokens')}, where the recording has {recorded.get('max_tokens')}"


def _differences(ours: Any, theirs: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for name in sorted(ours.keys() | theirs.keys(), key=lambda name: (name not in ("role", "type"), name)):
            yield from _differences(ours.get(name, ...), theirs.get(name, ...), f"{path}.{name}")
    elif isinstance(ours, list) and isinstance(theirs, list):
        for index, (one, other) in enumerate(zip_longest(ours, theirs, fillvalue=...)):
            yield from _differences(one, other, f"{path}[{index}]")
    elif ours != theirs or type(ours) is not type(theirs):
        yield path, ours, theirs


def _excerpt(value: Any, start: int) -> str:
    if value is ...:
        return "absent"
    text = value if isinstance(value, str) else _canonical(value)
    cut = ("…" if start else "") + text[start : start + 60] + ("…" if len(text) > start + 60 else "")
    return _canonical(cut) if isinstance(value, str) else cut


def words(request: JSON) -> set[str]:
    """What a request is made of, for finding the recording most like it."""
    meant = meaning(request)
    said = _canonical(meant.pop("messages", []))
    # The set-up counts as a few words however long it is, so that the conversation decides.
    set_up = {f"{name}={hash(_canonical(value))}" for name, value in meant.items()}
    return {*re.findall(r"\w+", said), *set_up, *meant, f"turns={len(request.get('messages', []))}"}

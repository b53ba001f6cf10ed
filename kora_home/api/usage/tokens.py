"""Estimates of token counts: Claude's tokenizer is not public, so text is counted by its pieces."""

import json
import string
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from kora_home.api.usage import models
from kora_home.api.wire import JSON, blocks, turns

# Tokens for each piece of text. benchmarks/tokens.py fits these and FRAMING to recorded usage.
PIECES = {
    "word": 0.98,
    "capitalised word": 0.41,
    "capital pair": 0.14,
    "long word": 0.75,
    "digit group": 1.28,
    "space before digit": 1.19,
    "punctuation run": 0.98,
    "punctuation mark": 0.03,
    "underscore": 0.96,
    "line break": 1.18,
    "indent": 0.26,
}
# Tokens that the API wraps round each part of a request or reply.
FRAMING = {
    "request": 1.21,
    "turn": 2.71,
    "system": 0.41,
    "tool": 3.71,
    "named choice": 2.8,
    "call": 16.4,
    "argument": 14.57,
    "calling turn": 13.67,
    "result": 10.21,
    "parallel result": 17.32,
    "thinking": 29.63,
    "thought": 4.46,
    "output format": 123.23,
    "adaptive thinking": 17.95,
    "assistant first": 9.96,
    "reply": 2.98,
}
# Assumed, since the recordings hold too few to fit. Cyrillic takes two bytes, Devanagari three and an emoji four.
ASSUMED = {"two-byte character": 0.6, "three-byte character": 1.0, "four-byte character": 2.5, "attachment": 1500.0}
WEIGHTS = PIECES | FRAMING | ASSUMED

_KINDS = {
    b"a": string.ascii_lowercase.encode(),
    b"A": string.ascii_uppercase.encode(),
    b"0": string.digits.encode(),
    b"_": b"_",
    b"'": b"'",
    b" ": b" \t",
    b"\n": b"\r\n",
    b"^": bytes([0, *range(0x80, 0xC0)]),  # counts as nothing: a seam between texts, or the rest of a character
    b"2": bytes(range(0xC0, 0xE0)),
    b"3": bytes(range(0xE0, 0xF0)),
    b"4": bytes(range(0xF0, 0x100)),
}
_SHAPE = b"".join(next((kind for kind, members in _KINDS.items() if byte in members), b".") for byte in range(256))
_ONLY = {kinds: bytes(ord("x" if byte in kinds else " ") for byte in range(256)) for kinds in (b"aA", b".", b"\n")}
Part = tuple[Any, ...]  # a name in FRAMING, or "" for none, then the values that it wraps
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def count_request(request: JSON) -> int:
    """The estimated input tokens of a request."""
    return round(tool_overhead(request) + weigh(request_parts(request), request.get("model", "")))


def count_reply(content: list[JSON]) -> int:
    """The estimated output tokens of a reply, on the default model."""
    return round(weigh(reply_parts(content)))


def count_text(text: str, model: str = "") -> float:
    """The estimated tokens of some text."""
    return weigh(pieces(text), model)


def weigh(parts: Mapping[str, int], model: str = "") -> float:
    """The tokens in some counted parts, with the text scaled to the model's tokenizer."""
    factor = models.facts(model).tokenizer_factor
    return sum(WEIGHTS[name] * count * (factor if name in PIECES else 1) for name, count in parts.items())


def tool_overhead(request: JSON) -> int:
    """The tokens of the instructions that the API adds to a request with tools."""
    if not request.get("tools"):
        return 0
    facts = models.facts(request.get("model", ""))
    forced = (request.get("tool_choice") or {}).get("type") in ("any", "tool")
    return facts.tool_overhead_forced if forced else facts.tool_overhead_auto


def pieces(text: str) -> dict[str, int]:
    """How many of each kind of piece some text holds."""
    # Each byte becomes its kind, so that bytes.count does the work and megabytes take milliseconds.
    shape = b"^" + text.encode("utf-8", "surrogatepass").translate(_SHAPE)
    shape = shape.replace(b"a'a", b"a a").replace(b"'", b".")  # the end of a contraction is one token, like a word

    def runs(kinds: bytes) -> int:
        return shape.translate(_ONLY[kinds]).count(b" x")

    return {
        "word": runs(b"aA") + shape.count(b"aA"),
        "capitalised word": shape.count(b"Aa"),
        "capital pair": shape.count(b"AA"),
        "long word": shape.replace(b"A", b"a").count(b"a" * 10),
        "digit group": shape.replace(b"000", b"#").replace(b"00", b"#").replace(b"0", b"#").count(b"#"),
        "space before digit": shape.count(b" 0"),
        "punctuation run": runs(b"."),
        "punctuation mark": shape.count(b"."),
        "underscore": shape.count(b"_"),
        "line break": runs(b"\n"),
        "indent": shape.count(b"  "),
        "two-byte character": shape.count(b"2"),
        "three-byte character": shape.count(b"3"),
        "four-byte character": shape.count(b"4"),
    }


def request_parts(request: JSON) -> Counter[str]:
    """The pieces and framing of a request, less the tool overhead."""
    return _tally([("request",), *_set_up(request), *_conversation(request)])


def reply_parts(content: list[JSON]) -> Counter[str]:
    """The pieces and framing of a reply."""
    return _tally([("reply",), *_content(content)])


def _tally(parts: list[Part]) -> Counter[str]:
    texts = (value if isinstance(value, str) else _as_json(value) for part in parts for value in part[1:])
    return Counter(part[0] for part in parts if part[0]) + Counter(pieces("\0".join(texts)))


def _set_up(request: JSON) -> Iterator[Part]:
    for tool in request.get("tools") or []:
        shown = {"description": tool.get("description") or "", "name": tool.get("name")}
        yield "tool", shown | {"parameters": tool.get("input_schema")}
    if name := (request.get("tool_choice") or {}).get("name"):
        yield "named choice", name
    thinking = (request.get("thinking") or {}).get("type")
    if thinking == "enabled" or (thinking == "adaptive" and models.facts(request["model"]).tokenizer_factor == 1):
        yield ("thinking" if thinking == "enabled" else "adaptive thinking",)
    if output_format := (request.get("output_config") or {}).get("format") or request.get("output_format"):
        yield "output format", output_format.get("schema")
    if request.get("system"):
        yield from (("system",), *_content(request["system"]))


def _conversation(request: JSON) -> Iterator[Part]:
    merged, forgetting = turns(request.get("messages", [])), False
    # The API opens the reply's turn unless it is prefilled, and puts a user turn before an opening assistant one.
    if merged and merged[-1][0] != "assistant":
        yield ("turn",)
    if merged and merged[0][0] == "assistant":
        yield ("assistant first",)
    for role, content in reversed(merged):
        yield ("turn",)
        yield from _content([block for block in content if not (forgetting and block.get("type") == "thinking")])
        if role == "user" and all(block.get("type") != "tool_result" for block in content):
            forgetting = models.facts(request.get("model", "")).forgets_thinking


def _content(content: Any) -> Iterator[Part]:
    kinds = [block.get("type") for block in blocks(content)]
    for block in blocks(content):
        match block:
            case {"type": "text", "text": text} | {"type": "document", "source": {"type": "text", "data": text}}:
                yield "", text
            case {"type": "tool_use", "name": name, "input": dict(arguments)}:
                yield "call", name
                yield from (("argument", key, value) for key, value in arguments.items())
            case {"type": "tool_result"}:
                yield from (("result",), *_content(block.get("content")))
            case {"type": "thinking" | "redacted_thinking"}:
                yield "thought", block.get("thinking", "")
            case {"type": "image" | "document"}:
                yield ("attachment",)
            case _:
                yield "", block
    if "tool_use" in kinds:
        yield ("calling turn",)
    if (results := kinds.count("tool_result")) > 1:
        yield from [("parallel result",)] * results

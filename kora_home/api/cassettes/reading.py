"""Reading the calls in any vcrpy cassette, which may be damaged, scrubbed or far too large."""

import gc
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2
import yaml
from vcr.serializers import yamlserializer

from kora_home.api.cassettes import matching
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, ORIGIN_HEADER, ORIGINS, Exchange, endpoint
from kora_home.content import CourseError

SIZE_LIMIT = 50_000_000  # bytes, on disk and once unpacked
_REFUSED = (400, 413)  # may be malformed, so shown but not played: the API rules answer them
_DAMAGE = (AttributeError, LookupError, TypeError, ValueError, RecursionError, httpx2.DecodingError)
_CAUSES = {KeyError: "it has no {}", json.JSONDecodeError: "a body is not JSON: {}"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Call = tuple[str, str, Exchange]  # the endpoint, the request's key or "" if it is not to be played, and the exchange


def calls(path: Path) -> list[Call]:
    """The calls to the API, in order. Calls to anything else are left out."""
    try:
        found = list(_calls(_interactions(path)))
        if not any(called == MESSAGES for called, _, _ in found):
            raise ValueError("holds no call to the Messages API")
    except OSError as error:
        raise CourseError(f"The cassette {path} cannot be read: {error.strerror}. Check its permissions.") from None
    except (OverflowError, RecursionError):
        limit = f"{SIZE_LIMIT // 10**6} MB, with its bodies unpacked and its YAML aliases written out"
        raise CourseError(f"The cassette {path} is over the size limit of {limit}. Split it up.") from None
    except ValueError as cause:
        raise CourseError(f"The cassette {path} {cause}. Restore it from a copy, or record it again.") from None
    return found


def _interactions(path: Path) -> list[JSON]:
    if path.stat().st_size > SIZE_LIMIT:
        raise OverflowError
    collecting = gc.isenabled()
    gc.disable()  # YAML makes so many small objects that looking for garbage would take most of the time
    try:
        document = _document(path)
    except (yaml.YAMLError, ValueError, TypeError) as error:
        cause = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise ValueError(f"is not valid YAML or JSON ({cause})") from None
    finally:
        if collecting:
            gc.enable()
    if document is None:
        raise ValueError("is empty")
    if not isinstance(document, dict) or not isinstance(document.get("interactions"), list):
        raise ValueError("is not vcrpy's: it has no list of interactions")
    return document["interactions"]


def _document(path: Path) -> Any:
    data = path.read_bytes()
    try:
        return json.loads(data)  # YAML takes most JSON, but not an emoji as JSON escapes it
    except (ValueError, RecursionError):
        if path.suffix == ".json" and data:
            raise

    @cache
    def size(node: yaml.Node) -> int:
        """Roughly the bytes that a node would take with its aliases written out."""
        if isinstance(node, yaml.ScalarNode):
            return len(node.value) + 20
        return 20 + sum(sum(map(size, part)) if isinstance(part, tuple) else size(part) for part in node.value)

    anchors, aliases = (set(re.findall(mark + rb"([\w-]+)", data.replace(b"\0", b""))) for mark in (b"&", rb"\*"))
    if anchors & aliases and size(yaml.compose(data, _LOADER)) > SIZE_LIMIT:
        raise OverflowError
    return yamlserializer.deserialize(data)  # vcrpy's safe loader: a tag never runs code


def _calls(interactions: list[JSON]) -> Iterator[Call]:
    room = SIZE_LIMIT
    for number, interaction in enumerate(interactions, 1):
        try:
            sent, answer = interaction["request"], interaction["response"]
            method, address = str(sent["method"]).upper(), urlsplit(str(sent["uri"])).path
            called = endpoint(address) if method == "POST" else ""
            try:
                status, origin, body = _response(answer, room)
            except _DAMAGE:
                if called:
                    raise
                continue  # what another host answered need not be readable
            room -= len(body) + len(str(sent.get("body")))
            if called:
                exchange = Exchange.read(json.loads(sent["body"]), body, origin, status)
                _require_sound(exchange, called)
                yield called, "" if status in _REFUSED else matching.key(exchange.request), exchange
            elif _is_misaddressed(address, sent.get("body"), body, origin):
                raise ValueError(f"a call to the Messages API is given as {method[:20]} {address[:100]}")
        except _DAMAGE as error:
            cause = _CAUSES.get(type(error), "{}").format(error)
            raise ValueError(f"is damaged at interaction {number} ({cause})") from None


def _response(stored: JSON, room: int) -> tuple[int, str, bytes]:
    """A stored response's status, origin and body, which may unpack to `room` bytes."""
    if "status_code" in stored:  # how vcrpy wrote httpx traffic before version 6
        status, body = stored["status_code"], stored["content"]
    else:
        status, body = stored["status"]["code"], stored["body"]["string"]
    headers = {name.lower(): _first(value) for name, value in (stored.get("headers") or {}).items()}
    if isinstance(body, bytes):
        packing = {"content-encoding": headers.get("content-encoding", "")}
        parts = httpx2.Response(200, headers=packing, content=iter([body])).iter_bytes()
    else:  # text was unpacked when it was recorded, whatever the header says
        parts = iter([(body or "").encode()])
    unpacked = bytearray()
    for part in parts:
        unpacked += part
        if len(unpacked) > room:
            raise OverflowError
    origin = headers.get(ORIGIN_HEADER, "")
    return int(status), origin if origin in ORIGINS else "unknown", bytes(unpacked)


def _first(value: str | list[str]) -> str:
    return str(value[0] if isinstance(value, list) and value else value)


def _is_misaddressed(address: str, request: Any, answer: bytes, origin: str) -> bool:
    """Whether a call that seems to be to something else was plainly answered by the Messages API."""
    match _json_or_none(request), _json_or_none(answer):
        case (_, {"type": "message", "stop_reason": _}) | ({"model": _, "messages": _}, {"type": "error"}):
            return True
        case _, {"type": "error", "error": {"type": _}}:  # which the API's other endpoints give too
            return "/v1/" not in address
        case _, {"input_tokens": _, **others}:
            return not others
    return origin != "unknown" or b"message_start" in answer[:40]


def _json_or_none(body: Any) -> Any:
    try:
        return json.loads(body)
    except (ValueError, TypeError):
        return None


def _require_sound(exchange: Exchange, path: str) -> None:
    if path == MESSAGES and not exchange.failed:
        content = [*exchange.reply["content"], *exchange.request["messages"], exchange.usage]
        if not all(isinstance(part, dict) for part in content):
            raise ValueError("it is not a request and a reply of the Messages API")
    _require_counts(exchange.reply | exchange.usage | {"max_tokens": exchange.request.get("max_tokens")})


def _require_counts(fields: JSON) -> None:
    for step in fields.get("iterations") or []:
        _require_counts(step)
    for name, value in (fields | (fields.get("cache_creation") or {})).items():
        if name.endswith("_tokens") and value is not None and (type(value) is not int or value < 0):
            raise ValueError(f"{name} is {value!r:.40}, and must be a whole number: put one there")

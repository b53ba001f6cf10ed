"""Opening a vcrpy cassette, and looking requests up in it."""

import gc
import json
import os
import re
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2
import yaml
from vcr.serializers import yamlserializer

from kora_home.api.cassettes import matching
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, ORIGIN_HEADER, ORIGINS, RETRY_AT_ONCE, Exchange, endpoint
from kora_home.content import CourseError, folder, unknown

SIZE_LIMIT = 50_000_000  # bytes, on disk and once unpacked
_REFUSED = (400, 413)  # may be malformed, so shown but not played: the API rules answer them
_CAUSES = {KeyError: "it has no {}", json.JSONDecodeError: "a body is not JSON: {}"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FROM_THE_API = re.compile(rb'"type":\s*"(message|error)"|^\s*{\s*"input_tokens"')


def shipped() -> dict[str, Path]:
    """The course's own cassettes, by name."""
    return {path.stem: path for path in sorted(folder("cassettes").glob("*.yaml"))}


class Cassette:
    """The recorded calls of one file, indexed by what each request means."""

    def __init__(self, source: str | os.PathLike[str]) -> None:
        self.path = _locate(source)
        self.name = self.path.stem
        self._recordings: dict[tuple[str, str], list[Exchange]] = defaultdict(list)
        self._played: Counter[tuple[str, str]] = Counter()
        self.exchanges: list[Exchange] = []
        unpacked = 0
        for number, interaction in enumerate(_interactions(self.path), 1):
            try:
                exchange, size = _exchange(interaction)
                if exchange and exchange.status not in _REFUSED:
                    self._recordings[exchange.path, matching.key(exchange.request)].append(exchange)
            except OverflowError:
                raise _too_large(self.path) from None
            except (AttributeError, LookupError, TypeError, ValueError, RecursionError, httpx2.DecodingError) as error:
                cause = _CAUSES.get(type(error), "{}").format(error)
                raise _unusable(self.path, f"is damaged at interaction {number} ({cause})") from None
            if (unpacked := unpacked + size) > SIZE_LIMIT:
                raise _too_large(self.path)
            if exchange and exchange.path == MESSAGES:
                self.exchanges.append(exchange)
        if not self.exchanges:
            raise _unusable(self.path, "holds no call to the Messages API")
        self.models = {str(exchange.request.get("model")) for exchange in self.exchanges if not exchange.failed}

    @property
    def origin(self) -> str:
        """Who gave the recorded answers."""
        return "; ".join(dict.fromkeys(ORIGINS[exchange.origin] for exchange in self.exchanges))

    def play(self, path: str, request: JSON) -> Exchange | None:
        """The next recording of this request. Several are served in turn, and they never run out."""
        key = path, matching.key(request)
        fitting = [exchange for exchange in self._recordings.get(key, ()) if _fits(exchange, request)]
        if not fitting:
            return None
        self._played[key] += 1
        return fitting[(self._played[key] - 1) % len(fitting)]

    def difference(self, request: JSON) -> str:
        """Where a request that is not recorded first differs from the nearest one that is."""
        if not self._words:
            return "it holds only refused requests"
        ours = matching.words(request)
        _, nearest = max(self._words, key=lambda each: (n := len(ours & each[0])) / (len(ours) + len(each[0]) - n))
        return matching.difference(request, nearest)

    @cached_property
    def _words(self) -> list[tuple[set[str], JSON]]:
        return [(matching.words(each.request), each.request) for each in self.exchanges if each.status not in _REFUSED]


def _fits(recorded: Exchange, request: JSON) -> bool:
    limit, written = request.get("max_tokens"), recorded.usage.get("output_tokens") or 1
    if limit == recorded.request.get("max_tokens"):
        return True
    return recorded.reply.get("stop_reason") != "max_tokens" and written <= (limit or 0)


def _locate(source: str | os.PathLike[str]) -> Path:
    names, path = shipped(), Path(source).expanduser()
    if source in names:
        return names[str(source)]
    if path.is_file():
        return path
    if path.suffix or len(path.parts) > 1:
        raise CourseError(f"There is no cassette file at {path}. Check the path, or list the course's: kora replay")
    raise unknown("cassette", source, names)


def _interactions(path: Path) -> list[JSON]:
    collecting = gc.isenabled()
    gc.disable()  # YAML makes so many small objects that looking for garbage would take most of the time
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise OverflowError
        document = _document(path)
    except OSError as error:
        raise CourseError(f"The cassette {path} cannot be read: {error.strerror}. Check its permissions.") from None
    except (OverflowError, RecursionError):
        raise _too_large(path) from None
    except (yaml.YAMLError, ValueError, TypeError) as error:
        cause = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise _unusable(path, f"is not valid YAML or JSON ({cause})") from None
    finally:
        if collecting:
            gc.enable()
    if document is None:
        raise _unusable(path, "is empty")
    if not isinstance(document, dict) or not isinstance(document.get("interactions"), list):
        raise _unusable(path, "is not vcrpy's: it has no list of interactions")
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


def _exchange(interaction: JSON) -> tuple[Exchange | None, int]:
    """An interaction as an exchange, or None for a call to something else, and its unpacked size."""
    sent, answer = interaction["request"], interaction["response"]
    method, address = str(sent["method"]).upper(), urlsplit(str(sent["uri"])).path
    path = endpoint(address) if method == "POST" else ""
    if not path and not _asks_a_model(sent.get("body")):
        return None, 0
    older = "status_code" in answer  # how vcrpy wrote httpx traffic before version 6
    status = int(answer["status_code"] if older else answer["status"]["code"])
    headers = {name.lower(): _first(value) for name, value in (answer.get("headers") or {}).items()}
    body = _unpacked(answer["content"] if older else answer["body"]["string"], headers.get("content-encoding"))
    if not path:
        if ORIGIN_HEADER in headers or _FROM_THE_API.search(body):
            raise ValueError(f"a call to the Messages API is given as {method[:20]} {address[:100]}")
        return None, len(body)
    origin = headers[ORIGIN_HEADER] if headers.get(ORIGIN_HEADER) in ORIGINS else "unknown"
    exchange = Exchange.read(json.loads(sent["body"]), body, origin, status, path)
    if exchange.failed:
        exchange.headers = dict(RETRY_AT_ONCE)
    elif path == MESSAGES:
        content = [*exchange.reply["content"], *exchange.request["messages"], exchange.usage]
        if not all(isinstance(part, dict) for part in content):
            raise ValueError("it is not a request and a reply of the Messages API")
    _require_counts(exchange.reply | exchange.usage | {"max_tokens": exchange.request.get("max_tokens")})
    return exchange, len(body) + len(sent["body"])


def _asks_a_model(body: Any) -> bool:
    with suppress(ValueError, TypeError):
        match json.loads(body):
            case {"model": _, "messages": _} | {"model": _, "prompt": _}:
                return True
    return False


def _require_counts(fields: JSON) -> None:
    for step in fields.get("iterations") or []:
        _require_counts(step)
    for name, value in (fields | (fields.get("cache_creation") or {})).items():
        if name.endswith("_tokens") and value is not None and (type(value) is not int or value < 0):
            raise ValueError(f"{name} is {value!r:.40}, and must be a whole number: put one there")


def _first(value: str | list[str]) -> str:
    return str(value[0] if isinstance(value, list) and value else value)


def _unpacked(body: str | bytes | None, encoding: str | None) -> bytes:
    if not isinstance(body, bytes):  # text was unpacked when it was recorded, whatever the header says
        return (body or "").encode()
    unpacked = bytearray()
    for part in httpx2.Response(200, headers={"content-encoding": encoding or ""}, content=iter([body])).iter_bytes():
        unpacked += part
        if len(unpacked) > SIZE_LIMIT:
            raise OverflowError
    return bytes(unpacked)


def _unusable(path: Path, cause: str) -> CourseError:
    return CourseError(f"The cassette {path} {cause}. Restore it from a copy, or record it again.")


def _too_large(path: Path) -> CourseError:
    limit = f"{SIZE_LIMIT // 10**6} MB, with its bodies unpacked and its YAML aliases written out"
    return CourseError(f"The cassette {path} is over the size limit of {limit}. Split it up.")

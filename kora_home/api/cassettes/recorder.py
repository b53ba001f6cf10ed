"""Answering a lesson's calls from its script, the open model or Claude, and keeping them as a vcrpy cassette."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import anthropic
import httpx2
import yaml

from kora_home.api.cassettes import matching
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network.live import live_client
from kora_home.api.offline import OfflineAPI, parse
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.scripted.lines import reply
from kora_home.api.scripted.script import Script
from kora_home.api.server import loopback
from kora_home.api.settings import MODEL
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import MESSAGES, NEXT_TOKENS, ORIGIN_HEADER, ORIGINS, RETRY_AT_ONCE, Exchange
from kora_home.content import CourseError, write_whole

_SAFE_HEADERS = {"accept", "content-type", "anthropic-version", "anthropic-beta", ORIGIN_HEADER, *RETRY_AT_ONCE}


class Recorder:
    """A real model's recording is kept for as long as its request is unchanged, unless that model is asked again."""

    def __init__(self, path: Path, script: Script, live: bool = False, open_model: bool = False) -> None:
        self._path, self._script, self._afresh = path, script, open_model
        self._old = Cassette(path) if path.exists() else None
        self._claude = live_client(None) if live else None
        self._rules = OfflineAPI(None, lambda _: reply())
        self._scripted = OfflineAPI(None, script)
        self._said: dict[tuple[object, ...], Exchange] = {}  # by the open model, which is asked each thing once
        self._bodies: dict[str, set[bytes]] = defaultdict(set)  # by request, so that a script's repeats are kept once
        self._origins: list[str] = []
        self.interactions: list[JSON] = []
        self._fault: Exception | None = None

    @contextmanager
    def listening(self) -> Iterator[str]:
        """Take calls at the address that this yields. Then, if all went well, replace the cassette in one step."""
        try:
            with loopback(self._answer) as address:
                yield address
        finally:
            if self._fault:
                raise CourseError(f"{self._path.name} was left as it was: {self._fault}") from None
        if self.interactions:
            metadata = {"origin": "; ".join(dict.fromkeys(self._origins))}
            document = {"metadata": metadata, "version": 1, "interactions": self.interactions}
            write_whole(self._path, yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120).encode())

    def _answer(self, request: httpx2.Request) -> httpx2.Response:
        try:
            sent = parse(request.content)
            exchange = self._choose(request, sent)
            response = exchange.response(bool(sent.get("stream")))
            body = response.read()
            intended = exchange.origin == "staged" or 400 <= exchange.status < 500  # an error that a lesson may show
            if exchange.failed and not intended:
                raise CourseError(f"The model's answer broke off: {exchange.reply['error']['message']}")
        except Exception as error:
            self._fault = self._fault or error
            return Exchange.refused({}, Rejection(str(error))).response()
        if exchange.origin == "rules":  # replay gives these again without help
            return response
        earlier = self._bodies[matching.key(sent)]
        if exchange.failed or exchange.origin not in ("scripted", "staged") or earlier != {body}:
            earlier.add(body)
            self._origins.append(ORIGINS[exchange.origin])
            self.interactions.append(_interaction(request, response))
        return response

    def _choose(self, request: httpx2.Request, sent: JSON) -> Exchange:
        path = request.url.path
        if path != NEXT_TOKENS and (ruled := self._rules.answer(path, request.content)[1]).origin == "rules":
            return ruled
        scene, line = self._script.cue(sent) if path == MESSAGES else (None, None)
        old = self._old.play(path, sent) if self._old else None
        if path == MESSAGES and not (scene and scene.staged):
            if self._claude:
                return _ask(self._claude, request, sent)
            if old and old.origin == "Claude":
                return old
        if line or not (scene or self._script.open_model):
            return self._scripted.answer(path, request.content)[1]
        seed = scene.seeds[self._script.attempt(sent) % len(scene.seeds)] if scene else 0
        if old and old.origin == "open model" and _seed(old) == seed and not self._afresh:
            return old
        if (key := (matching.key(sent), sent.get("max_tokens"), seed)) not in self._said:
            self._said[key] = OfflineAPI(None, OpenModel(seed)).answer(path, request.content)[1]
        return self._said[key]


def _seed(exchange: Exchange) -> int:
    return int(exchange.reply.get("id", "").partition("_seed")[2] or 0)


def _ask(claude: anthropic.Anthropic, request: httpx2.Request, sent: JSON) -> Exchange:
    """Claude's answer. Only its body is kept, and an error, which may name an organisation, ends the run."""
    headers = {name: value for name, value in request.headers.items() if name == "anthropic-beta"}
    path, body = request.url.raw_path.decode(), sent | {"model": MODEL}
    answer = claude.post(path, body=body, cast_to=httpx2.Response, options={"headers": headers})
    return Exchange.read(body, answer.read(), "Claude")


def _interaction(request: httpx2.Request, response: httpx2.Response) -> JSON:
    """A call as vcrpy stores it."""
    return {
        "request": {
            "method": request.method,
            "uri": str(request.url),
            "body": request.content.decode(),
            "headers": _safe(request.headers),
        },
        "response": {
            "status": {"code": response.status_code, "message": response.reason_phrase},
            "headers": _safe(response.headers),
            "body": {"string": response.text},
            "http_version": response.http_version,
        },
    }


def _safe(headers: httpx2.Headers) -> dict[str, list[str]]:
    return {name: [value] for name, value in headers.items() if name in _SAFE_HEADERS}

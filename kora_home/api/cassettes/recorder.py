"""Recording real SDK traffic over loopback with vcrpy, whoever gives the answers."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anthropic
import httpx2
import vcr
import yaml
from vcr.serialize import serialize

from kora_home.api.cassettes import matching
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network.live import live_client
from kora_home.api.offline import OfflineAPI, parse
from kora_home.api.open_model.replies import RealModel
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.scripted.drafts import Draft
from kora_home.api.scripted.script import Script
from kora_home.api.server import loopback
from kora_home.api.settings import MODEL
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import COUNT_TOKENS, MESSAGES, ORIGIN_HEADER, ORIGINS, RETRY_AT_ONCE, Exchange
from kora_home.content import CourseError, write_whole

SAFE_HEADERS = ("accept", "content-type", "anthropic-version", "anthropic-beta")
_KEPT_HEADERS = {*SAFE_HEADERS, ORIGIN_HEADER, *RETRY_AT_ONCE}


class Recorder:
    """Answers a lesson's calls from its script, the open model or Claude, and records them.

    A real model's recording is kept for as long as its request is unchanged, unless that model is asked again.
    """

    def __init__(self, path: Path, script: Script, live: bool = False, open_model: bool = False) -> None:
        self._path, self._script = path, script
        self._old = Cassette(path) if path.exists() else None
        self._claude = live_client(None) if live else None
        self._afresh = open_model
        self._said: dict[tuple[object, ...], Exchange] = {}
        self._scripted, self._rules = OfflineAPI(None, script), OfflineAPI(None, lambda _: Draft([]))
        self._recorded: list[tuple[Any, JSON]] = []
        self._fault: Exception | None = None

    @contextmanager
    def listening(self) -> Iterator[str]:
        """Take calls at the address that this yields."""
        with loopback(self._answer) as source, httpx2.Client(trust_env=False, timeout=None) as http:

            def relay(request: httpx2.Request) -> httpx2.Response:
                headers = {name: value for name, value in request.headers.items() if name in SAFE_HEADERS}
                return http.post(source + request.url.raw_path.decode(), headers=headers, content=request.content)

            tape = vcr.VCR(record_mode="all", before_record_request=lambda r: r if r.uri.startswith(source) else None)
            tape.register_persister(_InMemory)
            try:
                with tape.use_cassette(str(self._path)) as cassette, loopback(relay) as address:
                    yield address
            finally:
                if self._fault:
                    raise CourseError(f"{self._path.name} was left as it was: {self._fault}") from None
            self._recorded = cassette.data

    def _answer(self, request: httpx2.Request) -> httpx2.Response:
        try:
            sent = parse(request.content)
            return self._choose(request, sent).response(bool(sent.get("stream")))
        except Exception as error:
            self._fault = self._fault or error
            return Exchange.refused({}, Rejection(str(error))).response()

    def _choose(self, request: httpx2.Request, sent: JSON) -> Exchange:
        path = request.url.path
        if (
            path in (MESSAGES, COUNT_TOKENS)
            and (ruled := self._rules.answer(path, request.content)[1]).origin == "rules"
        ):
            return ruled
        scene, line = (self._script.cue(sent) if path == MESSAGES else None) or (None, None)
        old = self._old.play(path, sent) if self._old else None
        if path == MESSAGES and not (scene and scene.staged):
            if self._claude:
                return _ask(self._claude, request, {**sent, "model": MODEL}, "Claude")
            if old and old.origin == "Claude":
                return old
        if line or not (scene or self._script.open_model):
            return self._scripted.answer(path, request.content)[1]
        seed = scene.seeds[self._script.attempt(sent) % len(scene.seeds)] if scene else 0
        same_seed = (
            old and old.origin == "open model" and int(old.reply.get("id", "").partition("_seed")[2] or 0) == seed
        )
        if old and same_seed and not self._afresh:
            return old
        if (key := (matching.key(sent), sent.get("max_tokens"), seed)) not in self._said:
            self._said[key] = OfflineAPI(None, RealModel(OpenModel(), seed)).answer(path, request.content)[1]
        return self._said[key]

    def save(self) -> int:
        """Replace the cassette in one step, and return the number of calls in it."""
        requests, responses = [], []
        answers: dict[str, set[bytes]] = {}
        origins = {}
        for request, response in self._recorded:
            origin, body = response["headers"][ORIGIN_HEADER][0], response["body"]["string"]
            if origin == "rules":  # replay gives these again without help
                continue
            earlier = answers.setdefault(matching.key(json.loads(request.body)), set())
            if origin in ("scripted", "staged") and response["status"]["code"] == 200 and earlier == {body}:
                continue
            earlier.add(body)
            origins[origin] = ORIGINS[origin]
            request.uri = "http://127.0.0.1" + httpx2.URL(request.uri).raw_path.decode()
            request.headers = {name: value for name, value in request.headers.items() if name in _KEPT_HEADERS}
            response["headers"] = {name: value for name, value in response["headers"].items() if name in _KEPT_HEADERS}
            requests.append(request)
            responses.append(response)
        if requests:
            metadata = {"origin": "; ".join(origins.values())}
            text = serialize({"requests": requests, "responses": responses, "metadata": metadata}, _Readable)
            write_whole(self._path, text.encode())
        return len(requests)


def _ask(client: anthropic.Anthropic, request: httpx2.Request, sent: JSON, origin: str) -> Exchange:
    """A real model's answer. Only its body is kept, and an error, which may name an organisation, ends the run."""
    headers = {name: value for name, value in request.headers.items() if name == "anthropic-beta"}
    answer = client.post(
        request.url.raw_path.decode(), body=sent, cast_to=httpx2.Response, options={"headers": headers}
    )
    exchange = Exchange.read(sent, answer.read(), origin, path=request.url.path)
    if exchange.failed:
        raise CourseError(f"The model's answer broke off: {exchange.reply['error']['message']}")
    return exchange


class _InMemory:
    """A vcrpy persister that touches no file, so that a failed run cannot damage one."""

    @staticmethod
    def load_cassette(path: str, serializer: Any) -> tuple[list[Any], list[Any]]:
        return [], []

    @staticmethod
    def save_cassette(path: str, cassette: JSON, serializer: Any) -> None:
        pass


class _Readable:
    """A vcrpy serializer that puts the origin first, and leaves every script legible."""

    @staticmethod
    def serialize(document: JSON) -> str:
        ordered = {"metadata": document["metadata"], **document}
        return yaml.safe_dump(ordered, allow_unicode=True, sort_keys=False, width=120)

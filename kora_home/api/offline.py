"""The offline API: the rules first, then the cassette, then whoever writes the replies that it lacks."""

import json
from dataclasses import replace

import anthropic

from kora_home.api import rules
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.open_model.replies import RealModel
from kora_home.api.scripted.drafts import Draft, finish
from kora_home.api.scripted.lines import Author
from kora_home.api.settings import MODEL
from kora_home.api.standin import StandIn
from kora_home.api.usage import tokens
from kora_home.api.usage.caching import PromptCache
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import COUNT_TOKENS, ENDPOINTS, NEXT_TOKENS, ORIGINS, Exchange


class NotRecorded(anthropic.AnthropicError):
    """In replay mode, a request that the cassette does not hold."""


def stand_in(seed: int = 0, slip_rate: float = 0.0) -> Author:
    """The stand-in, as a writer of replies."""
    responder = StandIn(seed, slip_rate)
    return lambda request: Draft(responder.reply(request), origin="stand-in")


def parse(body: bytes) -> JSON:
    """A request's body."""
    try:
        request = json.loads(body)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise Rejection("The request body is not a valid JSON object.", "Send it with client.messages.create.")
    return request


class OfflineAPI:
    """Answers requests on this computer. With no author, a request that is not recorded raises NotRecorded."""

    def __init__(self, cassette: Cassette | None, author: Author | RealModel | None, staged_only: bool = False) -> None:
        self._cassette, self._author, self._cache = cassette, author, PromptCache()
        self._staged_only, self._announced = staged_only, False

    def answer(self, path: str, body: bytes) -> tuple[JSON, Exchange]:
        """The request as it was sent, and the exchange that answers it."""
        request: JSON = {}
        try:
            if path not in ENDPOINTS:
                raise _not_simulated(path)
            request = parse(body)
            if path != NEXT_TOKENS:
                self._enforce(request, len(body), counting=path == COUNT_TOKENS)
            return request, self._replay(path, request) or self._improvise(path, request)
        except Rejection as refusal:
            return request, replace(Exchange.refused(request, refusal), path=path)

    def _enforce(self, request: JSON, size: int, counting: bool) -> None:
        try:
            rules.enforce(request, size, counting)
        except Rejection as refusal:
            if not (refusal.status == 404 and self._cassette and request["model"] in self._cassette.models):
                raise
            # A model that has since been retired still answers from its own recording.
            rules.enforce({**request, "model": MODEL}, size, counting)

    def _replay(self, path: str, request: JSON) -> Exchange | None:
        recorded = self._cassette.play(path, request) if self._cassette else None
        if recorded and self._staged_only and path != NEXT_TOKENS:
            if recorded.origin != "staged":
                return None
            print(f"Replayed, not sent: this is one of the {ORIGINS['staged']}.")
        if recorded and isinstance(self._author, RealModel):
            self._author.warm(request)
        return recorded

    def _improvise(self, path: str, request: JSON) -> Exchange:
        if path == NEXT_TOKENS:
            if isinstance(self._author, RealModel):
                return Exchange(
                    request, self._author.server.next_tokens(request), self._author.server.origin, path=path
                )
            fix = "Use the lesson's own prompt, or fetch the open model: kora model"
            raise Rejection("Next-token probabilities exist offline only for recorded prompts.", fix)
        rules.unsimulated(request)
        if path == COUNT_TOKENS:
            return Exchange(request, {"input_tokens": tokens.count_request(request)}, "rules", path=path)
        if isinstance(self._author, RealModel):
            if self._cassette and not (self._announced or self._staged_only):
                self._announced = True
                print(f"This is not recorded, so {self._author.server.name} answers it now, as it will any others.")
            return self._author(request)
        if self._cassette:
            miss = f"{self._cassette.name}: {self._cassette.difference(request)}"
            if self._author is None:
                raise NotRecorded(f'Not recorded in {miss}. Use mode="offline" to let the stand-in answer.')
            print(f"The stand-in answers (rules, not a language model), as this is not recorded in {miss}.")
        assert self._author
        try:
            draft = self._author(request)
        except Rejection as refusal:
            return Exchange.refused(request, refusal, "staged")
        return Exchange(request, finish(draft, request, self._cache), draft.origin)


def _not_simulated(path: str) -> Rejection:
    return Rejection(f"{path} is not simulated offline.", 'Use live mode: connect(mode="live"), with your own key.')

"""The offline API: the rules first, then the cassette, then whoever writes the replies that it lacks."""

import json

import anthropic

from kora_home.api import rules
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.open_model.servers import Server
from kora_home.api.scripted.drafts import Draft, finish
from kora_home.api.scripted.lines import Author
from kora_home.api.settings import MODEL
from kora_home.api.standin import StandIn
from kora_home.api.usage import tokens
from kora_home.api.usage.caching import PromptCache
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import COUNT_TOKENS, ENDPOINTS, NEXT_TOKENS, ORIGINS, Exchange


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
    """Answers requests on this computer. With no author, a request that is not recorded raises an error."""

    def __init__(self, cassette: Cassette | None, author: Author | Server | None, staged_only: bool = False) -> None:
        self._cassette, self._author, self._staged_only = cassette, author, staged_only
        self._cache = PromptCache()
        self._miss_is_news = cassette is not None and not staged_only

    def answer(self, path: str, body: bytes) -> tuple[JSON, Exchange]:
        """The request as it was sent, and the exchange that answers it."""
        request: JSON = {}
        try:
            if path not in ENDPOINTS:
                fix = 'Use live mode: connect(mode="live"), with your own key.'
                raise Rejection(f"{path} is not simulated offline.", fix)
            request = parse(body)
            if path == NEXT_TOKENS:
                return request, self._next_tokens(request)
            self._enforce(request, len(body), counting=path == COUNT_TOKENS)
            return request, self._replay(path, request) or self._improvise(path, request)
        except Rejection as refusal:
            return request, Exchange.refused(request, refusal)

    def _next_tokens(self, request: JSON) -> Exchange:
        if self._cassette and (recorded := self._cassette.play(NEXT_TOKENS, request)):
            return recorded
        if isinstance(self._author, Server):
            return Exchange(request, self._author.next_tokens(request), self._author.origin)
        fix = "Use the lesson's own prompt, or fetch the open model: kora model"
        raise Rejection("Next-token probabilities exist offline only for recorded prompts.", fix)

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
        if recorded and self._staged_only:
            if recorded.origin != "staged":
                return None
            print(f"Replayed, not sent: this is one of the {ORIGINS['staged']}.")
        if recorded and isinstance(self._author, Server):
            self._author.warm(request)
        return recorded

    def _improvise(self, path: str, request: JSON) -> Exchange:
        rules.unsimulated(request)
        if path == COUNT_TOKENS:
            return Exchange(request, {"input_tokens": tokens.count_request(request)}, "rules")
        if isinstance(self._author, Server):
            if self._miss_is_news:
                self._miss_is_news = False
                print(f"This is not recorded, so {self._author.name} answers it now, as it will any others.")
            return self._author.reply(request)
        miss = self._cassette and f"{self._cassette.name}: {self._cassette.difference(request)}"
        if self._author is None:
            raise anthropic.AnthropicError(f'Not recorded in {miss}. Use mode="offline" to let the stand-in answer.')
        if miss:
            print(f"The stand-in answers (rules, not a language model), as this is not recorded in {miss}.")
        try:
            draft = self._author(request)
        except Rejection as refusal:
            return Exchange.refused(request, refusal, "staged")
        return Exchange(request, finish(draft, request, self._cache), draft.origin)

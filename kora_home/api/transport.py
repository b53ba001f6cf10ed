"""The one part of the SDK that the course replaces: the HTTP transport."""

from collections import deque
from collections.abc import Callable
from typing import Any

import anthropic
import httpx2

from kora_home.api import seal
from kora_home.api.offline import OfflineAPI
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, Exchange

DUMMY_KEY = "no-key-needed"
LOG_LIMIT = 1000


class Transport(httpx2.BaseTransport):
    """Keeps a log of recent calls, and lets no fault of ours be mistaken for a network failure."""

    def __init__(self) -> None:
        self.log: deque[tuple[JSON, Exchange]] = deque(maxlen=LOG_LIMIT)
        self._made_during = seal.current

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if seal.current and seal.current is not self._made_during:
            raise seal.Trespass("used the notebook's own client, and not the one that the check passed in")
        try:
            return self.respond(request)
        except (anthropic.AnthropicError, httpx2.TransportError):
            raise
        except Exception as error:
            raise anthropic.AnthropicError(f"The course could not answer this request: {error!r}") from error

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        """Answer one request."""
        raise NotImplementedError


class OfflineTransport(Transport):
    """Hands every request to the offline API."""

    def __init__(self, api: OfflineAPI, pace: float = 0.0, before: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._api, self._pace, self._before = api, pace, before

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        if self._before:
            self._before()
        sent, exchange = self._api.answer(request.url.path, request.read())
        if exchange.path == MESSAGES:
            self.log.append((sent, exchange))
        return exchange.response(exchange.path == MESSAGES and bool(sent.get("stream")), self._pace)


class HTTPClient(httpx2.Client):
    """An HTTP client that ignores proxies in the environment, and remembers its transport."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport=transport, trust_env=False)
        self.transport = transport


def keyless_client(transport: Transport, **options: Any) -> anthropic.Anthropic:
    """A real SDK client that reads no key, profile or address from the environment."""
    return anthropic.Anthropic(
        api_key=DUMMY_KEY,
        base_url="http://offline.invalid",
        http_client=HTTPClient(transport),
        open_telemetry=False,
        **options,
    )

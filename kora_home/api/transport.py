"""The one part of the SDK that the course replaces: the HTTP transport."""

import sys
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Any

import anthropic
import anyio.to_thread
import httpx2

from kora_home.api import seal
from kora_home.api.offline import OfflineAPI, parse
from kora_home.api.settings import DUMMY_KEY
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, ORIGIN_HEADER, Exchange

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


class RecorderTransport(Transport):
    """Hands every request to `kora record`, which listens on loopback."""

    def __init__(self, address: str) -> None:
        super().__init__()
        self._http = httpx2.Client(base_url=address, trust_env=False, timeout=None)

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        answer = self._http.post(request.url.raw_path.decode(), headers=request.headers, content=request.read())
        if request.url.path == MESSAGES:
            sent = parse(request.content)
            self.log.append(
                (sent, Exchange.read(sent, answer.content, answer.headers[ORIGIN_HEADER], answer.status_code))
            )
        return answer


class HTTPClient(httpx2.Client):
    """An HTTP client that ignores proxies in the environment, and remembers its transport."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport=transport, trust_env=False)
        self.transport = transport


class AsyncHTTPClient(httpx2.AsyncClient):
    """The same for the async client. While the transport waits, the event loop goes on."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport=httpx2.MockTransport(self._respond), trust_env=False)
        self.transport = transport

    async def _respond(self, request: httpx2.Request) -> httpx2.Response:
        answer = await _aside(self.transport.handle_request, request)

        async def parts() -> AsyncIterator[bytes]:
            remaining = answer.iter_bytes()
            try:
                while part := await _aside(next, remaining, b""):
                    yield part
            finally:
                answer.close()

        return httpx2.Response(answer.status_code, headers=answer.headers, content=parts())


async def _aside(function: Callable[..., Any], *arguments: Any) -> Any:
    if sys.platform == "emscripten":  # a browser has no threads
        return function(*arguments)
    return await anyio.to_thread.run_sync(function, *arguments, abandon_on_cancel=True)


def keyless_client(transport: Transport, **options: Any) -> anthropic.Anthropic:
    """A real SDK client that reads no key, profile or address from the environment."""
    return anthropic.Anthropic(
        api_key=DUMMY_KEY,
        base_url="http://offline.invalid",
        http_client=HTTPClient(transport),
        open_telemetry=False,
        **options,
    )

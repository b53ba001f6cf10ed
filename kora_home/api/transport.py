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
from kora_home.api.wire.exchange import MESSAGES, ORIGIN_HEADER, Exchange
from kora_home.content import CourseError

LOG_LIMIT = 1000


class Transport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    """Keeps a log of recent calls, and lets no fault of ours be mistaken for a network failure."""

    def __init__(self) -> None:
        # Beside a replayed exchange is the body that was really sent. To keep those parsed would slow every replay.
        self.log: deque[tuple[bytes, Exchange]] = deque(maxlen=LOG_LIMIT)
        self._made_during = seal.current

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        """Answer one request."""
        raise NotImplementedError

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if seal.current and seal.current is not self._made_during:
            raise seal.Trespass("used the notebook's own client, and not the one that the check passed in")
        try:
            return self.respond(request)
        except (anthropic.AnthropicError, httpx2.TransportError):
            raise
        except CourseError as error:
            raise anthropic.AnthropicError(str(error)) from None
        except Exception as error:
            raise anthropic.AnthropicError(f"The course could not answer this request: {error!r}") from error

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        """The same answer for the async client. While it is awaited, the event loop goes on."""
        await request.aread()
        answer = await _aside(self.handle_request, request)

        async def parts() -> AsyncIterator[bytes]:
            remaining = answer.iter_bytes()
            try:
                while part := await _aside(next, remaining, b""):
                    yield part
            finally:
                answer.close()

        return httpx2.Response(answer.status_code, headers=answer.headers, content=parts())


class OfflineTransport(Transport):
    """Hands every request to the offline API."""

    def __init__(self, api: OfflineAPI, pace: float = 0.0, before: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._api, self._pace, self._before = api, pace, before

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        if self._before:
            self._before()
        path = request.url.path
        sent, exchange = self._api.answer(path, request.read())
        if path != MESSAGES:
            return exchange.response()
        self.log.append((b"" if exchange.request is sent else request.content, exchange))
        return exchange.response(bool(sent.get("stream")), self._pace)


class RecorderTransport(Transport):
    """Hands every request to `kora record`, which listens on loopback."""

    def __init__(self, address: str) -> None:
        super().__init__()
        self._http = httpx2.Client(base_url=address, trust_env=False, timeout=None)

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        answer = self._http.post(request.url.raw_path.decode(), headers=request.headers, content=request.read())
        if request.url.path == MESSAGES:
            exchange = Exchange.read(
                parse(request.content), answer.content, answer.headers[ORIGIN_HEADER], answer.status_code
            )
            self.log.append((b"", exchange))
        return answer


def keyless_client(transport: Transport, **options: Any) -> anthropic.Anthropic:
    """A real SDK client that reads no key, profile, address or proxy from the environment."""
    return anthropic.Anthropic(
        api_key=DUMMY_KEY,
        base_url="http://offline.invalid",
        http_client=httpx2.Client(transport=transport, trust_env=False),
        open_telemetry=False,
        **options,
    )


async def _aside(function: Callable[..., Any], *arguments: Any) -> Any:
    if sys.platform == "emscripten":  # a browser has no threads
        return function(*arguments)
    return await anyio.to_thread.run_sync(function, *arguments, abandon_on_cancel=True)

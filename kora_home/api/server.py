"""The offline API, or any other handler, as a server on loopback."""

import os
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.request import getproxies

import anthropic
import httpx2

from kora_home.api import seal
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.settings import chosen_mode
from kora_home.api.transport import OfflineTransport
from kora_home.api.wire import Rejection
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError

Handler = Callable[[httpx2.Request], httpx2.Response]


@contextmanager
def serve(
    cassette: str | os.PathLike[str] | None = None, *, mode: str | None = None, seed: int = 0, slip_rate: float = 0.0
) -> Iterator[str]:
    """Serve the offline API on loopback, for plain SDK clients and vcrpy. Yields its base URL; any key will do.

    With a cassette, in replay mode (by `mode` or KORA_MODE), a request that is not recorded is refused.
    """
    strict = chosen_mode(mode) == "replay" and cassette is not None
    if mode and chosen_mode(mode) != "offline" and not strict:
        raise CourseError('serve() is the offline API: its mode is "offline", or "replay" with a cassette.')
    recorded = None if cassette is None else Cassette(cassette)
    with loopback(answering(OfflineAPI(recorded, None if strict else stand_in(seed, slip_rate)))) as base_url:
        yield base_url


def answering(api: OfflineAPI) -> Handler:
    """An API as a server's handler. What would be raised in the caller's own process becomes an error response."""
    transport = OfflineTransport(api)

    def answer(request: httpx2.Request) -> httpx2.Response:
        try:
            return transport.handle_request(request)
        except (anthropic.AnthropicError, seal.Trespass) as error:
            return Exchange.refused({}, Rejection(str(error))).response()

    return answer


@contextmanager
def loopback(handler: Handler) -> Iterator[str]:
    """Answer HTTP on a free port of 127.0.0.1 with a function from request to response. Yields the base URL."""
    with _Server(handler) as server, _bypassing_proxies():
        threading.Thread(target=server.serve_forever, args=(0.002,), daemon=True).start()
        port = server.server_address[1]
        seal.own_ports.add(port)
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            server.stopped = True
            server.shutdown()


@contextmanager
def _bypassing_proxies() -> Iterator[None]:
    """Meanwhile, keep loopback traffic from any proxy. The system's own proxy is restated, as no_proxy hides it."""
    proxies = getproxies()
    if proxies.keys() - {"no"} and proxies.get("no") != "*":
        proxies["no"] = f"{proxies.get('no', '')},127.0.0.1".lstrip(",")
    before = {f"{scheme}_proxy": os.environ.get(f"{scheme}_proxy") for scheme in proxies}
    os.environ.update({f"{scheme}_proxy": value for scheme, value in proxies.items()})
    try:
        yield
    finally:
        for name, value in before.items():
            os.environ.pop(name, None) if value is None else os.environ.update({name: value})


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    stopped = False

    def __init__(self, handler: Handler) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.handler = handler


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the client gave up waiting
            super().handle()

    def do_POST(self) -> None:
        if self.server.stopped:  # a kept-alive connection must not outlive the server
            self.close_connection = True
            return
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        address = f"http://127.0.0.1{self.path}"
        answer = self.server.handler(httpx2.Request(self.command, address, headers=self.headers.items(), content=body))
        chunked = "content-length" not in answer.headers
        self.send_response_only(answer.status_code)
        for name, value in ({**answer.headers, "transfer-encoding": "chunked"} if chunked else answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for part in answer.iter_bytes():
            self.wfile.write(b"%x\r\n%s\r\n" % (len(part), part) if chunked else part)
        if chunked:
            self.wfile.write(b"0\r\n\r\n")

    do_GET = do_DELETE = do_POST

    def log_message(self, format: str, *args: Any) -> None:
        """Keep notebooks free of access logs."""

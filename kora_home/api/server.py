"""The offline API, or any other handler, as a server on loopback."""

import os
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler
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

    class Connection(BaseHTTPRequestHandler):
        """One request, in HTTP/1.0: a body ends when the connection does, and none outlives the server."""

        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # the client gave up
                super().handle()

        def log_message(self, format: str, *args: object) -> None:
            """Keep notebooks free of the server's log."""

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            address = f"http://127.0.0.1{self.path}"
            answer = handler(httpx2.Request(self.command, address, headers=self.headers.items(), content=body))
            answer.headers.pop("transfer-encoding", None)
            self.send_response_only(answer.status_code)
            for name, value in answer.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.writelines(answer.iter_bytes())

        do_GET = do_DELETE = do_POST

    with _Server(("127.0.0.1", 0), Connection) as server, _bypassing_proxies():
        threading.Thread(target=server.serve_forever, args=(0.002,), daemon=True).start()
        port = server.server_address[1]
        seal.own_ports.add(port)
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            server.shutdown()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def _bypassing_proxies() -> Iterator[None]:
    """Meanwhile, keep loopback traffic from any proxy. The system's own proxy is restated, as no_proxy hides it."""
    proxies = getproxies()
    if proxies.keys() - {"no"} and proxies.get("no") != "*":
        proxies["no"] = f"{proxies.get('no', '')},127.0.0.1".lstrip(",")
    with ExitStack() as undo:
        for scheme, value in proxies.items():
            name = f"{scheme}_proxy"
            if name in os.environ:
                undo.callback(os.environ.update, {name: os.environ[name]})
            else:
                undo.callback(os.environ.pop, name, None)
            os.environ[name] = value
        yield

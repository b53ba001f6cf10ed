"""Local mode: a server of the learner's own."""

import os

import anthropic
import httpx2

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.network.forwarder import SAFE_HEADERS, Forwarder
from kora_home.api.offline import OfflineAPI
from kora_home.api.transport import DUMMY_KEY
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import COUNT_TOKENS
from kora_home.content import CourseError


class LocalTransport(Forwarder):
    """An Anthropic-compatible server of the learner's own, which is sent a dummy key."""

    def __init__(self, cassette: Cassette | None, base_url: str | None = None) -> None:
        self.base_url = (base_url or os.environ.get("KORA_BASE_URL", "")).strip().rstrip("/").removesuffix("/v1")
        if not self.base_url.startswith(("http://", "https://")):
            raise CourseError(
                "Local mode needs your server's address in KORA_BASE_URL, such as http://127.0.0.1:11434 for Ollama, "
                "and its model's name in KORA_MODEL."
            )
        super().__init__(httpx2.Client(trust_env=False), cassette)

    def forward(self, request: httpx2.Request, path: str, sent: JSON) -> httpx2.Response:
        if path == COUNT_TOKENS:  # few local servers have it, so the estimate stands in
            return OfflineAPI(None, None).answer(path, request.content)[1].response()
        headers = {name: request.headers[name] for name in SAFE_HEADERS if name in request.headers}
        outgoing = httpx2.Request(
            request.method,
            self.base_url + request.url.raw_path.decode(),
            headers={**headers, "authorization": f"Bearer {DUMMY_KEY}"},
            content=request.content,
            extensions=request.extensions,
        )
        try:
            return self.relay(self._http.send(outgoing, stream=True), path, sent)
        except httpx2.ConnectError:
            raise anthropic.AnthropicError(
                f"No server answers at {self.base_url}. Start it (for Ollama: ollama serve), or correct KORA_BASE_URL."
            ) from None

    def advice(self, status: int, message: str) -> str:
        return "Set KORA_MODEL to a model that your server has, and restart the kernel." if status == 404 else ""

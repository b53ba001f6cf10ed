"""Where a real model runs: in the course's own process, or on a server of the learner's."""

import json
import os
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress

import httpx2

from kora_home.api.open_model import weights
from kora_home.api.open_model.replies import Reply
from kora_home.api.settings import DUMMY_KEY, MODEL
from kora_home.api.wire import JSON, Rejection
from kora_home.api.wire.exchange import NEXT_TOKENS, Exchange
from kora_home.content import CourseError


class Server:
    """An OpenAI-compatible server of the learner's own, such as Ollama or llama.cpp, which is sent a dummy key."""

    origin, name = "local", MODEL

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._http = httpx2.Client(trust_env=False, timeout=600)

    def address(self) -> tuple[str, str]:
        """Its URL, and the key to send."""
        url = os.environ.get("KORA_BASE_URL", "").strip().rstrip("/").removesuffix("/v1")
        if not url.startswith(("http://", "https://")):
            raise CourseError(
                "Local mode needs your server's address in KORA_BASE_URL, such as http://127.0.0.1:11434 for Ollama, "
                "and its model's name in KORA_MODEL."
            )
        return url, DUMMY_KEY

    def reply(self, request: JSON) -> Exchange:
        """The model's reply. A streamed one is written as it is read."""
        reply = Reply(request, self._seed, self._chunks)
        self._refuse_truncation(reply.body)
        if request.get("stream"):
            return Exchange.unfolding(request, reply.events(self.name), self.origin)
        return Exchange.read(request, b"".join(reply.events(self.name)), self.origin)

    def next_tokens(self, request: JSON) -> JSON:
        """How the model continues a text, with probabilities, in the form of Ollama's /api/generate."""
        return self._json(NEXT_TOKENS, request)

    def warm(self, replayed: JSON) -> None:
        """Get ready for a question like one that was replayed. A learner's own server is sent nothing unasked."""

    def _refuse_truncation(self, body: JSON) -> None:
        """Ollama silently drops what does not fit, except on its own endpoint, so a long prompt is tried there."""
        if len(json.dumps(body)) < 2048:  # too short to fill any window
            return
        messages = json.loads(json.dumps(body["messages"]))
        for call in (call["function"] for message in messages for call in message.get("tool_calls", [])):
            call["arguments"] = json.loads(call["arguments"])
        trial = {"messages": messages, "tools": body.get("tools"), "options": {"num_predict": 1}, "stream": False}
        with self._post("/api/chat", trial | {"truncate": False, "shift": False}) as answer:
            if answer.status_code == 400 and b"context" in answer.read():
                raise Rejection("prompt is too long for the server", "Send less, or raise OLLAMA_CONTEXT_LENGTH.")

    def _chunks(self, body: JSON) -> Generator[JSON, None, None]:
        with self._post("/v1/chat/completions", body) as answer:
            for line in _accepted(answer).iter_lines():
                with suppress(ValueError):  # the closing [DONE], a comment, or a line that was cut short
                    yield json.loads(line.removeprefix("data:"))

    def _json(self, path: str, body: JSON) -> JSON:
        with self._post(path, body) as answer:
            return json.loads(_accepted(answer).read())

    @contextmanager
    def _post(self, path: str, body: JSON) -> Iterator[httpx2.Response]:
        url, key = self.address()
        headers = {"authorization": f"Bearer {key}", "content-type": "application/json"}
        content = json.dumps(body | {"model": self.name})
        try:
            with self._http.stream("POST", url + path, headers=headers, content=content) as answer:
                yield answer
        except httpx2.ConnectError:
            fix = "Start it (for Ollama: ollama serve), or correct KORA_BASE_URL."
            raise CourseError(f"No server answers at {url}. {fix}") from None


class OpenModel(Server):
    """The model that `kora model` set up, or one that it is trying out."""

    origin = "open model"

    def __init__(self, seed: int = 0, trial: weights.Weights | None = None) -> None:
        super().__init__(seed)
        if (chosen := trial or weights.chosen()) is None:
            raise CourseError("The open model has not been fetched. In a terminal, run: kora model")
        self.name, self._path = chosen.name, chosen.path
        self._latest: JSON = {}
        self._warming = threading.Lock()

    def address(self) -> tuple[str, str]:
        from kora_home.api.open_model import process  # which a browser cannot import

        return process.address(self._path)

    def next_tokens(self, request: JSON) -> JSON:
        wanted = {"n_predict": request["options"]["num_predict"], "n_probs": request["top_logprobs"]}
        reply = self._json("/completion", {"prompt": request["prompt"], "temperature": 0, **wanted})
        return {"model": self.name, "response": reply["content"], "logprobs": reply.get("completion_probabilities")}

    def warm(self, replayed: JSON) -> None:
        """While the learner reads a replayed answer, read its tools, ready for a question of their own."""
        opening = {"system": replayed.get("system"), "tools": replayed.get("tools")}
        if opening["tools"] and opening != self._latest:
            self._latest = opening
            threading.Thread(target=self._read, args=[opening], daemon=True).start()

    def _read(self, opening: JSON) -> None:
        with self._warming, suppress(Exception):  # the learner hears of a fault when they need the model
            if opening is self._latest:
                self.reply(opening | {"max_tokens": 1, "messages": [{"role": "user", "content": "."}]})

    def _refuse_truncation(self, body: JSON) -> None:
        """llama.cpp refuses by itself."""


def _accepted(answer: httpx2.Response) -> httpx2.Response:
    """The same answer, unless it is an error, which is raised in the API's terms."""
    if answer.is_success:
        return answer
    said = answer.read().decode(errors="replace")[:500]
    with suppress(ValueError, LookupError, TypeError):
        error = answer.json()["error"]
        said = error["message"]
        too_long = f"prompt is too long: {error['n_prompt_tokens']} tokens > {error['n_ctx']} maximum"
        raise Rejection(too_long, "That is this local model's window. Send less, such as only the rows needed.")
    if answer.status_code == 404:
        fix = "Set KORA_MODEL to a model that it has, and check that it serves /v1/chat/completions."
        raise Rejection(f"The model's server says: {said}", fix, 404, "not_found_error")
    raise Rejection(f"The model's server could not take this request: {said}")

"""Where a real model runs: in the course's own process, or on a server of the learner's."""

import json
import os
import threading
from collections.abc import Generator
from contextlib import closing, suppress

import anthropic
import httpx2

from kora_home.api.open_model import weights
from kora_home.api.settings import DUMMY_KEY, MODEL
from kora_home.api.wire import JSON, Rejection
from kora_home.content import CourseError


class Server:
    """An OpenAI-compatible server of the learner's own, such as Ollama or llama.cpp, which is sent a dummy key."""

    origin, name = "local", MODEL

    def __init__(self) -> None:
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

    def post(self, path: str, body: JSON) -> httpx2.Response:
        """The answer, with its body still to come."""
        try:
            url, key = self.address()
        except CourseError as error:
            raise anthropic.AnthropicError(str(error)) from None
        sent = json.dumps(body | {"model": self.name})
        headers = {"authorization": f"Bearer {key}", "content-type": "application/json"}
        try:
            return self._http.send(
                self._http.build_request("POST", url + path, headers=headers, content=sent), stream=True
            )
        except httpx2.ConnectError:
            fix = "Start it (for Ollama: ollama serve), or correct KORA_BASE_URL."
            raise anthropic.AnthropicError(f"No server answers at {url}. {fix}") from None

    def chunks(self, chat: JSON) -> Generator[JSON, None, None]:
        """The pieces of the model's reply, as they come."""
        self._refuse_truncation(chat)
        with closing(self.post("/v1/chat/completions", chat)) as answer:
            if not answer.is_success:
                raise _rejection(answer)
            for line in answer.iter_lines():
                with suppress(ValueError):  # the closing [DONE], a comment, or a line that was cut short
                    yield json.loads(line.removeprefix("data:"))

    def next_tokens(self, request: JSON) -> JSON:
        """How the model continues a text, with probabilities, in the form of Ollama's /api/generate."""
        return _json(self.post("/api/generate", request))

    def warm(self, chat: JSON) -> None:
        """Read a prompt ahead of need. A learner's own server is sent nothing unasked."""

    def _refuse_truncation(self, chat: JSON) -> None:
        """Ollama silently drops what does not fit, except on its own endpoint, so a long prompt is tried there."""
        if len(json.dumps(chat)) < 2048:  # too short to fill any window
            return
        messages = json.loads(json.dumps(chat["messages"]))
        for call in (call["function"] for message in messages for call in message.get("tool_calls", [])):
            call["arguments"] = json.loads(call["arguments"])
        trial = {"messages": messages, "tools": chat.get("tools"), "options": {"num_predict": 1}, "stream": False}
        with closing(self.post("/api/chat", trial | {"truncate": False, "shift": False})) as answer:
            if answer.status_code == 400 and b"context" in answer.read():
                raise Rejection("prompt is too long for the server", "Send less, or raise OLLAMA_CONTEXT_LENGTH.")


class OpenModel(Server):
    """The model that `kora model` set up."""

    origin = "open model"

    def __init__(self, trial: weights.Weights | None = None) -> None:
        super().__init__()
        if (chosen := trial or weights.chosen()) is None:
            raise CourseError("The open model has not been fetched. In a terminal, run: kora model")
        self.name, self._path, self._warming = chosen.name, chosen.path, threading.Lock()

    def address(self) -> tuple[str, str]:
        from kora_home.api.open_model import process

        return process.address(self._path)

    def next_tokens(self, request: JSON) -> JSON:
        wanted = {"n_predict": request["options"]["num_predict"], "n_probs": request["top_logprobs"]}
        reply = _json(self.post("/completion", {"prompt": request["prompt"], "temperature": 0, **wanted}))
        return {"model": self.name, "response": reply["content"], "logprobs": reply.get("completion_probabilities")}

    def warm(self, chat: JSON) -> None:
        def read() -> None:
            with suppress(Exception):  # the learner hears of a fault when they need the model
                list(self.chunks(chat))
            self._warming.release()

        if self._warming.acquire(blocking=False):
            threading.Thread(target=read, daemon=True).start()

    def _refuse_truncation(self, chat: JSON) -> None:
        """llama.cpp refuses by itself."""


def _json(answer: httpx2.Response) -> JSON:
    if not answer.is_success:
        raise _rejection(answer)
    return json.loads(answer.read())


def _rejection(answer: httpx2.Response) -> Rejection:
    """A server's error, in the API's terms."""
    said = answer.read().decode(errors="replace")[:500]
    with suppress(ValueError, LookupError, TypeError):
        error = answer.json()["error"]
        said = error["message"]
        too_long = f"prompt is too long: {error['n_prompt_tokens']} tokens > {error['n_ctx']} maximum"
        return Rejection(too_long, "That is this local model's window. Send less, such as only the rows needed.")
    if answer.status_code == 404:
        fix = "Set KORA_MODEL to a model that it has, and check that it serves /v1/chat/completions."
        return Rejection(f"The model's server says: {said}", fix, 404, "not_found_error")
    return Rejection(f"The model's server could not take this request: {said}")

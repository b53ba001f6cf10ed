"""The scripted model: replies written in advance, for cassettes and for grading. It is not a language model."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml

from kora_home.api import matching
from kora_home.api.drafts import Draft
from kora_home.api.wire import JSON, Refusal, text_of, turns

Author = Callable[[JSON], Draft]
Line = Draft | Refusal | Author

_OUTAGES = {
    429: ("rate_limit_error", "This request would exceed your rate limit."),
    500: ("api_error", "Internal server error"),
    529: ("overloaded_error", "Overloaded"),
}


def call(name: str, /, **arguments: Any) -> JSON:
    """A block that asks for a tool."""
    return {"type": "tool_use", "name": name, "input": arguments}


def thinking(thought: str = "") -> JSON:
    """A thinking block."""
    return {"type": "thinking", "thinking": thought, "signature": "scripted"}


def reply(*parts: str | JSON, stop_reason: str | None = None) -> Draft:
    """One scripted reply, made of text, calls and thinking."""
    return Draft([{"type": "text", "text": part} if isinstance(part, str) else part for part in parts], stop_reason)


def outage(status: int) -> Refusal:
    """One of the passing API errors that the SDK retries: 429, 500 or 529."""
    kind, message = _OUTAGES[status]
    return Refusal(message, status=status, kind=kind)


def in_order(lines: Sequence[Line]) -> Author:
    """A model that answers its first call with the first line, and so on; the last line repeats."""
    remaining = iter(lines)

    def author(request: JSON) -> Draft:
        line = next(remaining, lines[-1])
        if isinstance(line, Refusal):
            raise line
        return line if isinstance(line, Draft) else line(request)

    return author


class Script:
    """A lesson's replies.yaml: scenes that open on a customer's words, with a reply for each round."""

    def __init__(self, path: Path) -> None:
        document = yaml.safe_load(path.read_bytes()) if path.exists() else {}
        self.scenes: list[JSON] = document.get("scenes") or []
        self.open_model = document.get("otherwise") == "open model"
        self._attempts: Counter[str] = Counter()

    def cue(self, request: JSON) -> tuple[JSON, JSON] | None:
        """The first scene that fits the request, and its reply for this round."""
        history = turns(request["messages"])
        spoken = [index for index, (role, content) in enumerate(history) if role == "user" and text_of(content)]
        if not spoken:
            return None
        words = text_of(history[spoken[-1]][1])
        round_number = sum(role == "assistant" for role, _ in history[spoken[-1] :])
        everything = json.dumps(request, ensure_ascii=False).replace('\\"', '"')
        for scene in self.scenes:
            given = scene.get("when", "") in words and scene.get("given", "") in everything
            if given and not ("unless" in scene and scene["unless"] in everything):
                replies = scene["replies"][-1:] * (round_number + 1) if scene.get("endless") else scene["replies"]
                if round_number < len(replies):
                    return scene, replies[round_number]
        return None

    def __call__(self, request: JSON) -> Draft:
        """The reply to a request that has a cue."""
        cue = self.cue(request)
        if cue is None:
            raise LookupError(f"No scene in replies.yaml answers {json.dumps(request['messages'][-3:])[-500:]}")
        scene, line = cue
        if errors := line.get("errors"):
            key = matching.key(request)
            attempt = self._attempts[key] % (len(errors) + ("text" in line or "calls" in line))
            self._attempts[key] += 1
            if attempt < len(errors):
                raise outage(errors[attempt])
        parts = [thinking(line["thinking"])] if "thinking" in line else []
        parts += [line["text"].strip()] if "text" in line else []
        parts += [call(each["name"], **each.get("input", {})) for each in line.get("calls", [])]
        draft = reply(*parts, stop_reason=line.get("stop_reason"))
        draft.origin = "staged" if scene.get("staged") else "scripted"
        return draft

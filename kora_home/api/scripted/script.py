"""A lesson's replies.yaml."""

import json
from collections import Counter
from pathlib import Path

import yaml

from kora_home.api.cassettes import matching
from kora_home.api.scripted.drafts import Draft
from kora_home.api.scripted.lines import call, outage, reply, thinking
from kora_home.api.wire import JSON, text_of, turns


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

"""A lesson's replies.yaml."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

import yaml
from anthropic.types.beta import BetaStopReason
from pydantic import BaseModel, ValidationError, model_validator

from kora_home.api.cassettes import matching
from kora_home.api.scripted.drafts import Draft
from kora_home.api.scripted.lines import call, outage, reply, thinking
from kora_home.api.wire import JSON, text_of, turns
from kora_home.content import CourseError


class _Call(BaseModel, extra="forbid"):
    name: str
    input: JSON = {}


class _Line(BaseModel, extra="forbid"):
    thinking: str | None = None
    text: str | None = None
    calls: list[_Call] = []
    stop_reason: BetaStopReason | None = None
    errors: list[Literal[429, 500, 529]] = []
    derived: list[str] = []

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.thinking is None and self.text is None and not (self.calls or self.stop_reason or self.errors):
            raise ValueError("a reply needs text, calls, thinking, errors or a stop_reason")
        return self


class Cue(BaseModel, extra="forbid"):
    """One of the file's scenes: when it applies, and its scripted replies or the seeds for the open model's."""

    when: str = ""
    given: str = ""
    unless: str | None = None
    staged: bool = False
    false_answer: bool = False
    endless: bool = False
    replies: list[_Line] = []
    seeds: list[int] = []

    @model_validator(mode="after")
    def _has_one_author(self) -> Self:
        if bool(self.replies) == bool(self.seeds):
            raise ValueError("a scene needs either replies or seeds")
        return self


class _Document(BaseModel, extra="forbid"):
    scenes: list[Cue] = []
    otherwise: Literal["open model"] | None = None


class Script:
    """Scenes that open on a customer's words, with a reply for each round."""

    def __init__(self, path: Path) -> None:
        try:
            document = _Document.model_validate(yaml.safe_load(path.read_bytes()) if path.exists() else {})
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            raise CourseError(f"{path} has a mistake at {faults}. docs/writing-a-lesson.md lists its keys.") from None
        except yaml.YAMLError as error:
            raise CourseError(f"{path} is not valid YAML: {error}") from None
        self.scenes, self.open_model = document.scenes, bool(document.otherwise)
        self._attempts: Counter[str] = Counter()

    def cue(self, request: JSON) -> tuple[Cue | None, _Line | None]:
        """The first scene that fits the request, if any, and its scripted reply for this round, if it has one."""
        history = turns(request["messages"])
        spoken = [index for index, (role, content) in enumerate(history) if role == "user" and text_of(content)]
        if not spoken:
            return None, None
        words = text_of(history[spoken[-1]][1])
        round_number = sum(role == "assistant" for role, _ in history[spoken[-1] :])
        everything = json.dumps(request, ensure_ascii=False).replace('\\"', '"')
        for scene in self.scenes:
            if scene.when in words and scene.given in everything and not (scene.unless and scene.unless in everything):
                if scene.seeds:
                    return scene, None
                if scene.endless or round_number < len(scene.replies):
                    return scene, scene.replies[-1 if scene.endless else round_number]
        return None, None

    def attempt(self, request: JSON) -> int:
        """How many times this has been asked of the same request before."""
        key = matching.key(request)
        self._attempts[key] += 1
        return self._attempts[key] - 1

    def __call__(self, request: JSON) -> Draft:
        """The reply to a request that has a scripted one."""
        scene, line = self.cue(request)
        if scene is None or line is None:
            raise LookupError(f"No scene in replies.yaml answers {json.dumps(request['messages'][-3:])[-500:]}")
        if line.errors:
            attempt = self.attempt(request) % (len(line.errors) + bool(line.text or line.calls))
            if attempt < len(line.errors):
                raise outage(line.errors[attempt])
        parts: list[str | JSON] = [] if line.thinking is None else [thinking(line.thinking)]
        parts += [] if line.text is None else [line.text.strip()]
        parts += [call(each.name, **each.input) for each in line.calls]
        return replace(reply(*parts, stop_reason=line.stop_reason), origin="staged" if scene.staged else "scripted")

"""What a check found."""

import reprlib
from dataclasses import dataclass, field
from typing import Literal

from kora_home.api.wire import JSON

Status = Literal["not attempted", "passed", "failed", "crashed", "checker fault"]

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 160
_brief.maxlist = _brief.maxdict = _brief.maxset = _brief.maxtuple = 8


def brief(value: object) -> str:
    """A value as short code, to quote in a diagnosis."""
    return f"`{_brief.repr(value)}`"


@dataclass
class Score:
    """How one of an exercise's named scenarios went."""

    scenario: str
    skill: str
    lesson: str
    passed: bool


@dataclass
class Verdict:
    """A status, with one diagnosis: the situation, what the code did, why that matters and what to try."""

    status: Status
    summary: str = ""
    situation: str = ""
    did: str = ""
    why: str = ""
    fix: str = ""
    line: str = ""
    printed: str = ""
    notes: list[str] = field(default_factory=list)
    transcript: list[JSON] = field(default_factory=list)
    scorecard: list[Score] = field(default_factory=list)
    exercise: str = ""

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.status == "passed"

    @property
    def message(self) -> str:
        """The whole diagnosis as plain text."""
        parts = [self.summary, self.situation, self.did, self.line, self.why, self.fix, *self.notes]
        return " ".join(part for part in parts if part)


class Diagnosis(BaseException):
    """Ends a check with a verdict. Not an Exception, so that the graded code's `except Exception` lets it through."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict

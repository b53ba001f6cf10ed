"""Declaring exercises and quiz questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Literal

from kora_home.grading.trial import Trial

Judge = Callable[[Any, Trial], None]


@dataclass(frozen=True)
class Option:
    """One choice in a quiz question, and why it is right or wrong."""

    text: str
    why: str
    correct: bool


@dataclass(frozen=True)
class Exercise:
    """An exercise: its id, the name that holds the learner's answer, and the function that judges that answer."""

    id: str
    name: str
    judge: Judge
    hints: Sequence[str]
    kind: Literal["code", "value", "quiz"] = "code"
    question: str = ""
    options: Sequence[Option] = ()

    @property
    def right_letter(self) -> str:
        """A quiz question's answer."""
        return ascii_lowercase[[option.correct for option in self.options].index(True)]

    @property
    def explanations(self) -> list[str]:
        """Why each of a quiz question's options is right or wrong."""
        return [
            f"({letter}) {'Right' if option.correct else 'Wrong'}. {option.why}"
            for letter, option in zip(ascii_lowercase, self.options, strict=False)
        ]


def exercise(
    id: str, *, name: str, hints: Sequence[str], kind: Literal["code", "value"] = "code"
) -> Callable[[Judge], Exercise]:
    """Make a judge into an exercise. A one-value answer, such as a number to work out, has kind="value"."""
    return lambda judge: Exercise(id, name, judge, hints, kind)

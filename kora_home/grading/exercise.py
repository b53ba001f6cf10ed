"""Declaring exercises and quiz questions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Literal

from kora_home.grading.trial import Trial
from kora_home.grading.verdict import Diagnosis, Verdict, brief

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


def quiz(id: str, question: str, options: Sequence[Mapping[str, str]]) -> Exercise:
    """A question from quiz.yaml, which is answered with a letter. Each option is `right` or `wrong`, with a `why`."""
    choices = [Option(each.get("right") or each["wrong"], each["why"], "right" in each) for each in options]
    by_letter = dict(zip(ascii_lowercase, choices, strict=False))

    def judge(answer: Any, trial: Trial) -> None:
        letter = answer.strip(" ().").lower() if isinstance(answer, str) else ""
        if letter not in by_letter:
            letters = ", ".join(f'`"{each}"`' for each in by_letter)
            raise Diagnosis(Verdict("failed", f"{brief(answer)} is not an option. Answer with one of {letters}."))
        if not by_letter[letter].correct:
            raise Diagnosis(Verdict("failed", f"Not ({letter}). {by_letter[letter].why}"))

    return Exercise(id, "quiz_" + id.replace("-", "_"), judge, (), "quiz", question, choices)

"""check(), hint() and solution()."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

# Loaded with the notebook's imports, so that the first check is as quick as the rest.
import kora_home.course.kernel_startup
import kora_home.grading.quiz
import kora_home.grading.runner  # noqa: F401
from kora_home.content import CourseError
from kora_home.course import progress
from kora_home.course.catalogue import lesson_of
from kora_home.grading.blame import describe
from kora_home.grading.verdict import Score, Verdict
from kora_home.views import standing, transcript
from kora_home.views.page import note, present, render, shell

_LOOKS = {
    "passed": ("✓ Passed.", "green"),
    "not attempted": ("○ Not attempted.", "grey"),
    "failed": ("✗ Not yet.", "amber"),
    "crashed": ("✗ Crashed.", "red"),
    "checker fault": ("! Could not check.", "violet"),
}
_hints_given: Counter[str] = Counter()
_NOTHING: Any = object()


@dataclass(repr=False)
class Feedback(Verdict):
    """A verdict that check() has shown."""

    shown_by_cell: int | None = None

    def _ipython_display_(self) -> None:
        if not shell() or shell().execution_count != self.shown_by_cell:  # not twice under the same cell
            _draw(self)

    def __repr__(self) -> str:
        return f"<{self.exercise}: {self.status}>"


@contextmanager
def _naming_the_fix() -> Iterator[None]:
    try:
        yield
    except CourseError as error:
        note("Which exercise?", str(error))


def check(exercise: str = _NOTHING, answer: Any = _NOTHING) -> Feedback:
    """Try an answer, show the feedback, and return it with `.passed`, `.status` and `.message`. Never raises."""
    try:
        lesson = lesson_of(exercise)
        if answer is _NOTHING:
            raise CourseError(f'Give it your answer too: `check("{exercise}", {lesson.exercises[exercise].name})`.')
        verdict = lesson.grade(exercise, answer)
    except CourseError as error:
        verdict = Verdict("checker fault", str(error))
    except Exception as error:
        verdict = Verdict("checker fault", f"The check could not be loaded: {describe(error)} Try: kora doctor")
    try:
        progress.save(standing.home(), verdict.exercise, verdict.status)
    except OSError as error:
        verdict.notes.append(
            f"This was not added to your progress, as the folder cannot be written ({error.strerror})."
        )
    _draw(verdict)
    return Feedback(**vars(verdict), shown_by_cell=shell().execution_count if shell() else None)


@_naming_the_fix()
def hint(exercise: str = _NOTHING) -> None:
    """Show one more hint each time, with the earlier ones."""
    hints = lesson_of(exercise).exercises[exercise].hints
    _hints_given[exercise] = given = min(_hints_given[exercise] + 1, len(hints))
    lines = [f"{number}. {text}" for number, text in enumerate(hints[:given], 1)]
    after = "Run this again for the next hint." if given < len(hints) else f'`solution("{exercise}")` shows an answer.'
    note(f"Hint {given} of {len(hints)}" if hints else "A quiz question has no hints", *lines, after)


@_naming_the_fix()
def solution(exercise: str = _NOTHING) -> None:
    """Show one right answer."""
    lesson = lesson_of(exercise)
    note(f"One solution to {exercise}", *lesson.exercises[exercise].explanations, code=lesson.solution(exercise))


def _draw(verdict: Verdict) -> None:
    heading, colour = _LOOKS[verdict.status]
    named = {"The case:": verdict.situation, "What happened:": verdict.did, "Why it matters:": verdict.why}
    parts = [(name, text) for name, text in {**named, "Try this:": verdict.fix}.items() if text]
    stuck = verdict.status in ("not attempted", "failed", "crashed")
    has_hints = stuck and lesson_of(verdict.exercise).exercises[verdict.exercise].hints
    offer = f'Stuck? Run `hint("{verdict.exercise}")` in a new cell.' if has_hints else ""
    skills = _skills(verdict.scorecard)
    lines = [f"{heading} {verdict.summary}".strip(), *(f"{name} {text}" for name, text in parts), verdict.line]
    lines += [*verdict.notes, *(" | ".join(cell for cell in skill if cell) for skill in skills)]
    lines += [f"What your code printed:\n{verdict.printed}" if verdict.printed else "", offer]
    cards = transcript.cards(verdict.transcript[-12:])
    values = {"heading": heading, "colour": colour, "parts": parts, "skills": skills, "cards": cards, "offer": offer}
    present("\n".join(line for line in lines if line), render("verdict.html", verdict=verdict, **values))


def _skills(scorecard: list[Score]) -> list[tuple[str, str, str, str]]:
    """For each skill: its name, its score, the scenarios that failed, and the lessons to revisit."""
    by_skill = defaultdict(list)
    for score in scorecard:
        by_skill[score.skill].append(score)
    table = []
    for skill, scores in by_skill.items():
        failed = [score for score in scores if not score.passed]
        tally = f"{'✗' if failed else '✓'} {len(scores) - len(failed)} of {len(scores)}"
        revisit = ", ".join(dict.fromkeys(score.lesson for score in failed))
        table.append((skill, tally, "; ".join(score.scenario for score in failed), revisit))
    return table

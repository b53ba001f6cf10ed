"""The lessons, and the exercises in each."""

import re
import runpy
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kora_home.content import folder, unknown
from kora_home.course import markers

if TYPE_CHECKING:
    from kora_home.grading import Exercise
    from kora_home.grading.verdict import Verdict

# Read here with a pattern, because importing jupytext would take longer than a whole check.
_GRADED_CELL = re.compile(r'^# %% .*?\b(?:exercise|quiz)="([\w-]+)".*\n((?:(?!# %%).*\n)*)', re.MULTILINE)


@dataclass(frozen=True)
class Lesson:
    """One folder under lessons/."""

    path: Path

    @property
    def name(self) -> str:
        """The name that its folder, notebook and cassette share, such as 03-two-calls."""
        return self.path.name

    @property
    def notebook(self) -> Path:
        """The built starter notebook."""
        return self.path.parents[1] / "notebooks" / f"{self.name}.ipynb"

    @property
    def cassette(self) -> Path:
        """Its recorded session."""
        return self.path.parents[1] / "cassettes" / f"{self.name}.yaml"

    @cached_property
    def source(self) -> str:
        """The text of lesson.py."""
        return (self.path / "lesson.py").read_text(encoding="utf-8")

    @property
    def title(self) -> str:
        """Its first heading, without the number."""
        heading = re.search(r"^# # \d+\W+(.+)$", self.source, re.MULTILINE)
        return heading[1] if heading else self.name

    @cached_property
    def cells(self) -> dict[str, str]:
        """The id of each exercise and quiz question in order, with its cell's source. Loads no checks."""
        return {id: cell.strip("\n") for id, cell in _GRADED_CELL.findall(self.source + "\n")}

    @cached_property
    def exercises(self) -> dict[str, "Exercise"]:
        """Its exercises and quiz questions by id, in order."""
        import yaml

        from kora_home.grading.exercise import Exercise, quiz

        values = runpy.run_path(str(self.path / "checks.py"), run_name="checks").values()
        declared = {each.id: each for each in values if isinstance(each, Exercise)}
        questions = yaml.safe_load((self.path / "quiz.yaml").read_bytes())
        declared |= {id: quiz(id, **question) for id, question in questions.items()}
        if missing := [id for id in self.cells if id not in declared]:
            raise unknown(f"exercise or question in {self.name}'s checks.py or quiz.yaml", missing[0], declared)
        return {id: declared[id] for id in self.cells}

    def starter(self, id: str) -> str:
        """An exercise's cell as a learner first sees it."""
        exercise = self.exercises[id]
        if exercise.kind == "quiz":
            return f'{exercise.name} = ...  # a letter in quotes, such as "a"'
        return markers.starter(self.cells[id])

    def solution(self, id: str) -> str:
        """An exercise's cell, solved."""
        exercise = self.exercises[id]
        if exercise.kind == "quiz":
            return f'{exercise.name} = "{exercise.right_letter}"'
        return markers.solved(self.cells[id])

    def grade(self, id: str, answer: Any) -> "Verdict":
        """The verdict on an answer to one of its exercises."""
        from kora_home.grading.runner import grade

        return grade(self.exercises[id], answer, self.starter(id))


def lessons() -> list[Lesson]:
    """Every lesson, in order."""
    return _lessons_in(folder("lessons"))


@cache
def _lessons_in(home: Path) -> list[Lesson]:
    return [Lesson(source.parent) for source in sorted(home.glob("*/lesson.py"))]


def lesson(name: str) -> Lesson:
    """A lesson by its name, its number or its notebook's file name."""
    wanted = Path(name).name.removesuffix(".ipynb")
    for each in lessons():
        if wanted == each.name or wanted.zfill(2) == each.name[:2] and wanted:
            return each
    raise unknown("lesson", name, (each.name for each in lessons()))


def lesson_of(id: str) -> Lesson:
    """The lesson that an exercise belongs to."""
    for each in lessons():
        if isinstance(id, str) and id in each.cells:
            return each
    raise unknown("exercise", id, (known for each in lessons() for known in each.cells))


def chosen(names: list[str] | None) -> list[Lesson]:
    """The named lessons, or all of them."""
    return [lesson(name) for name in names] if names else lessons()

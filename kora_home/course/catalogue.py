"""The lessons, and the exercises in each."""

import re
import runpy
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from kora_home.content import CourseError, folder, unknown
from kora_home.course import markers

if TYPE_CHECKING:
    from kora_home.grading import Exercise
    from kora_home.grading.verdict import Verdict

CAPSTONE = "14"

# Read here with a pattern, because importing jupytext would take longer than a whole check.
_GRADED_CELL = re.compile(r'^# %% .*?\b(?:exercise|quiz)="([\w-]+)".*\n((?:(?!# %%).*\n)*)', re.MULTILINE)


class _ById(dict[str, "Exercise"]):
    """Exercises by id. A wrong id is an error that offers the near ones."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def __missing__(self, id: str) -> NoReturn:
        raise unknown(self._kind, id, self)


@dataclass(frozen=True)
class Lesson:
    """One folder under lessons/."""

    path: Path

    @property
    def name(self) -> str:
        """The name that its folder, notebook and cassette share, such as 03-two-calls."""
        return self.path.name

    @property
    def elective(self) -> bool:
        """Whether it may be taken in any order, or skipped."""
        return "10" <= self.name < CAPSTONE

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
        cells: dict[str, str] = {}
        for id, cell in _GRADED_CELL.findall(self.source + "\n"):
            if id in cells:
                raise CourseError(f"{self.name}'s lesson.py has two cells for {id!r}. Give each its own id.")
            cells[id] = cell.strip("\n")
        return cells

    @cached_property
    def exercises(self) -> dict[str, "Exercise"]:
        """Its exercises and quiz questions by id, in order."""
        from kora_home.grading.exercise import Exercise
        from kora_home.grading.quiz import questions

        values = runpy.run_path(str(self.path / "checks.py"), run_name="checks").values()
        declared = _ById(f"exercise or question in {self.name}'s checks.py or quiz.yaml")
        for each in [*(each for each in values if isinstance(each, Exercise)), *questions(self.path / "quiz.yaml")]:
            if declared.setdefault(each.id, each) is not each:
                raise CourseError(f"{self.name} declares {each.id!r} twice. Give each its own id.")
        used = _ById(f"exercise or question in {self.name}")
        used.update({id: declared[id] for id in self.cells})
        if unused := [id for id in declared if id not in used]:
            raise CourseError(f"{self.name}'s lesson.py has no cell for {unused[0]!r}. Add one, or delete its check.")
        return used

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


def lesson_of(id: Any) -> Lesson:
    """The lesson that an exercise belongs to. Given the answer or its name, the error names the id."""
    for each in lessons():
        if isinstance(id, str) and id in each.cells:
            return each
    name = id if isinstance(id, str) else getattr(id, "__name__", "")
    exercises = (one for each in lessons() for one in each.exercises.values())
    if name.isidentifier() and (meant := [f'`"{one.id}"`' for one in exercises if one.name == name]):
        raise CourseError(f"`{name}` is your answer. Put the exercise's id first, in quotes: {' or '.join(meant)}.")
    if not isinstance(id, str):
        raise CourseError('Put the exercise\'s id first, in quotes, as its `check` cell does: such as `"two-calls"`.')
    raise unknown("exercise", id, (known for each in lessons() for known in each.cells))


def chosen(names: list[str] | None) -> list[Lesson]:
    """The named lessons, or all of them."""
    return [lesson(name) for name in names] if names else lessons()

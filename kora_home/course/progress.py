"""What a learner has passed.

Progress is a folder of empty files, such as .kora/progress/format-1/full-loop.passed. They are only ever created,
so two kernels cannot undo each other's work, a kill cannot leave half a record, and a pass is never lost.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kora_home.course.catalogue import CAPSTONE, Lesson, lessons

STORE = ".kora"
_MARKS = Path(STORE, "progress", "format-1")
_MARK_FOR = {"passed": "passed", "failed": "failed", "crashed": "failed"}


@dataclass
class Standing:
    """One lesson's exercises and quiz questions, sorted by how they went."""

    lesson: Lesson
    passed: list[str]
    failed: list[str]
    not_attempted: list[str]

    @property
    def left(self) -> list[str]:
        """What is still to pass, in order."""
        return [id for id in self.lesson.cells if id not in self.passed]

    @property
    def begun(self) -> bool:
        """Whether anything in it has been tried."""
        return bool(self.passed or self.failed)

    @property
    def worked_through(self) -> bool:
        """Whether its last question is passed and nothing is failing. An exercise may have been skipped, or be new."""
        return not self.failed and set(list(self.lesson.cells)[-1:]) <= set(self.passed)


def enclosing_workspace(here: Path) -> Path | None:
    """The workspace that a folder is in."""
    return next((folder for folder in (here, *here.parents) if (folder / STORE / "workspace.json").is_file()), None)


def save(folder: Path, exercise: str, status: str) -> None:
    """Note how a check went."""
    if status in _MARK_FOR:
        (folder / _MARKS).mkdir(parents=True, exist_ok=True)
        (folder / _MARKS / f"{exercise}.{_MARK_FOR[status]}").touch()


def saved(folder: Path) -> list[Standing]:
    """Every lesson's standing, from the checks that were run in a folder."""
    return standings(
        {mark.stem: status for status in ("failed", "passed") for mark in (folder / _MARKS).glob(f"*.{status}")}
    )


def standings(statuses: Mapping[str, str]) -> list[Standing]:
    """Every lesson's standing, given the status of some exercises."""

    def marked(lesson: Lesson, mark: str | None) -> list[str]:
        return [id for id in lesson.cells if _MARK_FOR.get(statuses.get(id, "")) == mark]

    return [Standing(each, marked(each, "passed"), marked(each, "failed"), marked(each, None)) for each in lessons()]


def next_lesson(standings: list[Standing]) -> Standing | None:
    """The lessons before the electives in order, then one that is begun, then a new one, then one with a gap."""
    past_electives = any(each.begun and each.lesson.name >= CAPSTONE for each in standings)
    ahead = [each for each in standings if not each.worked_through and not (past_electives and each.lesson.elective)]
    in_order = [each for each in ahead if each.lesson.name < CAPSTONE and not each.lesson.elective]
    begun = [each for each in ahead if each.begun]
    return next(iter(in_order or begun or ahead or [each for each in standings if each.left]), None)


def advice(standings: list[Standing]) -> str:
    """What to do next."""
    standing = next_lesson(standings)
    if standing is None:
        return "You have passed everything."
    id = standing.left[0]
    said = [f"Next: open {standing.lesson.notebook.name} and {'fix' if id in standing.failed else 'try'} {id}."]
    if standing.lesson.elective and not standing.begun:
        said.append("It is an elective: take those in any order, or skip them.")
    gaps = [f"{id} ({each.lesson.name[:2]})" for each in standings if each.worked_through for id in each.left]
    if gaps:
        said.append(f"Skipped, or added since you took the lesson: {', '.join(gaps)}.")
        said.append("An added exercise is in the .new copy beside your notebook.")
    return " ".join(said)

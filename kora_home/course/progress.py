"""What a learner has passed.

Progress is a folder of empty files, such as .kora/progress/format-1/full-loop.passed. They are only ever created,
so two kernels cannot undo each other's work, a kill cannot leave half a record, and a pass is never lost.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kora_home.course.catalogue import Lesson, lessons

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


def enclosing_workspace() -> Path | None:
    """The workspace that the current folder is in."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / STORE / "workspace.json").is_file()), None)


def home() -> Path:
    """Where a running notebook keeps its progress: its workspace, or else its own folder."""
    return enclosing_workspace() or Path.cwd()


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


def unfinished(standings: list[Standing]) -> Standing | None:
    """The first lesson with something left to pass."""
    return next((standing for standing in standings if standing.failed or standing.not_attempted), None)


def advice(standings: list[Standing]) -> str:
    """What to do next."""
    standing = unfinished(standings)
    if standing is None:
        return "You have passed everything."
    id = next(id for id in standing.lesson.cells if id not in standing.passed)
    return f"Next: open {standing.lesson.notebook.name} and {'fix' if id in standing.failed else 'try'} {id}."

"""From each notebook's marks to one row for each learner and exercise."""

from collections.abc import Callable, Iterator
from pathlib import Path

from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.gradebook.collecting import File, Learner
from kora_home.course.gradebook.launch import mark_notebooks
from kora_home.course.gradebook.marks import Limits, Mark, Row

MISSING = "No notebook for this lesson was handed in."
_UNEDITED = Mark("not attempted", "The notebook's code is still as it came. If you have worked on it, save it.")
Marks = dict[Path, dict[str, Mark]]


def gradable(learners: list[Learner]) -> dict[Path, Lesson]:
    """The notebooks that will be run, each with its lesson."""
    files = [file for learner in learners for file in learner.files]
    return {file.path: file.lesson for file in files if file.lesson and not file.damage and not file.unedited}


def grade(
    learners: list[Learner], limits: Limits | None = None, advance: Callable[[], None] | None = None
) -> list[Row]:
    """Everyone's rows, for each lesson that anyone handed in. `advance` is called as each notebook is finished."""
    files = [file for learner in learners for file in learner.files]
    marks = {file.path: dict.fromkeys(file.lesson.cells, _UNEDITED) for file in files if file.lesson and file.unedited}
    for path, theirs in mark_notebooks(gradable(learners), limits or Limits()):
        marks[path] = theirs
        if advance:
            advance()
    handed_in = {file.lesson for file in files}
    taught = [lesson for lesson in lessons() if lesson in handed_in]
    return [row for learner in learners for row in _rows(learner, taught, marks)]


def _rows(learner: Learner, taught: list[Lesson], marks: Marks) -> Iterator[Row]:
    unused = [file for file in learner.files if file.path not in marks]
    for lesson in taught:
        copies = [file for file in learner.files if file.lesson == lesson and file.path in marks]
        damaged = [file for file in unused if file.lesson == lesson]
        if copies:
            best = _best_of(copies, lesson, marks, learner.folder)
        elif damaged:
            best = dict.fromkeys(lesson.cells, excuse(damaged[0], learner.folder))
            unused.remove(damaged[0])
        else:
            best = dict.fromkeys(lesson.cells, Mark("not attempted", MISSING))
        yield from (Row(learner.name, lesson.name, id, *mark) for id, mark in best.items())
    for file in unused:
        yield Row(learner.name, file.lesson.name if file.lesson else "", "", *excuse(file, learner.folder))


def _best_of(copies: list[File], lesson: Lesson, marks: Marks, folder: Path) -> dict[str, Mark]:
    """An exercise passes in any copy. A quiz question is taken from the best copy that answers it."""

    def merit(path: Path) -> tuple[int, int, bool]:
        theirs = marks[path].values()
        return sum(m.passed for m in theirs), sum(m.attempted for m in theirs), path == folder / lesson.notebook.name

    ranked = sorted((file.path for file in copies), key=merit, reverse=True)
    best = {}
    for id, source in lesson.cells.items():
        passing = [path for path in ranked if source and marks[path][id].passed]  # a quiz has no source
        path = [*passing, *(path for path in ranked if marks[path][id].attempted), *ranked][0]
        status, message = marks[path][id]
        origin = f" (From {path.relative_to(folder).as_posix()}, one of {len(copies)} copies.)"
        best[id] = Mark(status, message + origin if len(copies) > 1 else message)
    return best


def excuse(file: File, folder: Path) -> Mark:
    """Why a file in a learner's folder was not run."""
    name = file.path.relative_to(folder).as_posix() if file.path != folder else "The folder"
    if file.damage:
        return Mark("crashed", f"{name} {file.damage}")
    return Mark("not attempted", f"{name} is not one of the course's lessons, so it was not run.")

"""From the learners' files to a mark for each learner and exercise, and a note on each file that was not graded."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from kora_home.content import CourseError, folder
from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.gradebook import reading
from kora_home.course.gradebook.collecting import collect
from kora_home.course.gradebook.files import BESIDE_FILES, BESIDE_MEGABYTES, File, beside
from kora_home.course.gradebook.launch import mark_papers
from kora_home.course.gradebook.marks import Limits, Mark, Paper

MISSING = Mark("not attempted", "No readable notebook for this lesson was handed in.")
_UNEDITED = Mark("not attempted", "The notebook's code is still as it came. If you have worked on it, save it.")


def grade(
    paths: list[Path], limits: Limits, track: Callable[[list[Paper]], Iterable[Paper]] = iter
) -> tuple[list[Mark], list[str]]:
    """Everyone's marks for each lesson handed in, and the notes. `track` may show how far it has got."""
    with tempfile.TemporaryDirectory(prefix="kora-zips-", ignore_cleanup_errors=True) as scratch:
        learners, strays = collect(paths, Path(scratch))
        papers = {name: [_examine(file) for file in files if file.is_work] for name, files in learners.items()}
        everyones = [paper for theirs in papers.values() for paper in theirs]
        waiting = [paper for paper in everyones if paper.lesson and not paper.marks]
        for paper, marks in zip(track(waiting), mark_papers(waiting, limits), strict=True):
            paper.marks = marks
    taught = [lesson for lesson in lessons() if any(paper.lesson == lesson.name for paper in everyones)]
    rows = [mark._replace(learner=name) for name in learners for mark in _marks(papers[name], taught)]
    notes = [f"{name}: {note}" for name, files in learners.items() for note in _notes(papers[name], files)]
    return rows, [*notes, *_not_graded(strays)]


def _examine(file: File) -> Paper:
    """A notebook's paper, with all that can be told without running it."""
    paper = Paper(file.place.as_posix(), file.path, file.home)
    try:
        if file.damage:
            raise CourseError(file.damage)
        notebook = reading.read(file.path)
    except CourseError as error:
        paper.excuse = Mark("crashed", f"{paper.name} {error}")
        if lesson := reading.recognise(reading.Notebook({}, None), file.place.name):
            paper.lesson, paper.marks = lesson.name, dict.fromkeys(lesson.cells, paper.excuse)
        return paper
    if not (lesson := reading.recognise(notebook, file.place.name)):
        paper.excuse = Mark("not attempted", f"{paper.name} is not one of the course's lessons, so it was not run.")
        return paper
    paper.lesson = lesson.name
    if list(notebook.code.values()) == reading.starter_code(lesson):
        paper.marks = dict.fromkeys(lesson.cells, _UNEDITED)
    else:
        paper.beside, paper.has_all_beside = beside(file.home)
    return paper


def _copies(papers: list[Paper], lesson: Lesson) -> list[Paper]:
    """A learner's copies of a lesson, the best first."""

    def merit(paper: Paper) -> tuple[bool, int, int]:
        statuses = [mark.status for mark in paper.marks.values()]
        return not paper.excuse, statuses.count("passed"), -statuses.count("not attempted")

    return sorted((paper for paper in papers if paper.lesson == lesson.name), key=merit, reverse=True)


def _marks(papers: list[Paper], taught: list[Lesson]) -> Iterator[Mark]:
    """One learner's lines of the gradebook. Of several copies of a lesson, the best counts whole."""
    for lesson in taught:
        copies = _copies(papers, lesson)
        origin = f" (From {copies[0].name}, one of {len(copies)} copies.)" if len(copies) > 1 else ""
        for id in lesson.cells:
            mark = copies[0].marks[id] if copies else MISSING
            yield mark._replace(message=mark.message + origin, lesson=lesson.name, exercise=id)
    yield from (paper.excuse for paper in papers if paper.excuse)


def _notes(papers: list[Paper], files: list[File]) -> Iterator[str]:
    """What a teacher could not tell from one learner's marks."""
    if not papers:
        yield "handed in no notebook."
    yield from (paper.excuse.message for paper in papers if paper.excuse)
    folders = sorted({paper.name.rpartition("/")[0] or "." for paper in papers if paper.lesson})
    if len(folders) > 1:
        fix = "If they are different people's, give each person a folder directly inside the class."
        yield f"the notebooks in {' and '.join(folders)} were taken as one learner's. {fix}"
    for lesson in lessons():
        if len(copies := [paper.name for paper in _copies(papers, lesson) if not paper.excuse]) > 1:
            yield f"of {len(copies)} copies of {lesson.name}, {copies[0]} counts, and not {', '.join(copies[1:])}."
    if not all(paper.has_all_beside for paper in papers):
        yield f"a notebook ran without the files beside it beyond {BESIDE_MEGABYTES} MB or {BESIDE_FILES:,} files."
    yield from _not_graded(files)


def _not_graded(files: list[File]) -> Iterator[str]:
    """Name the files that are not notebooks, apart from the pictures and pages that the course hands out."""
    given = {path.name for path in folder("notebooks").rglob("*")}
    if others := [file.place.as_posix() for file in files if not file.is_work and file.place.name not in given]:
        yield f"not graded, as they are not notebooks: {', '.join(others)}"

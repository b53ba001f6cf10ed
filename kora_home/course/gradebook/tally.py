"""From the learners' files to one row for each learner and exercise, and a note on each file that was not graded."""

import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from kora_home.content import CourseError, folder
from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.gradebook import reading
from kora_home.course.gradebook.collecting import Learner, collect
from kora_home.course.gradebook.entries import Node
from kora_home.course.gradebook.launch import Warm, mark_notebooks
from kora_home.course.gradebook.marks import Job, Limits, Mark, MarkRow

BESIDE_MEGABYTES, BESIDE_FILES = 100, 2000  # copied for each notebook
MISSING = "No notebook for this lesson was handed in."
_UNEDITED = Mark("not attempted", "The notebook's code is still as it came. If you have worked on it, save it.")


@dataclass
class Paper:
    """One notebook of one learner: its marks, or the job that will find them, or the excuse for having none."""

    name: str
    lesson: Lesson | None
    marks: dict[str, Mark] = field(default_factory=dict)
    job: Job | None = None
    excuse: Mark | None = None

    @property
    def merit(self) -> tuple[bool, int, int]:
        """What the copies of a lesson are ranked by."""
        statuses = [mark.status for mark in self.marks.values()]
        return not self.excuse, statuses.count("passed"), -statuses.count("not attempted")


class Portfolio:
    """All that one learner handed in."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        sizes = {name: file.path.stat().st_size for name, file in learner.beside.items() if _is_plain(file)}
        order = sorted(sizes, key=lambda name: (name.count("/"), sizes[name]))
        order = [name for name in order if sizes[name] <= BESIDE_MEGABYTES * 10**6][:BESIDE_FILES]
        totals = accumulate(sizes[name] for name in order)
        fitting = [name for name, total in zip(order, totals, strict=True) if total <= BESIDE_MEGABYTES * 10**6]
        self._beside = {name: learner.beside[name].path for name in fitting}
        self._left_out = len(sizes) - len(fitting)
        self.papers = [self._examine(name, file) for name, file in learner.files.items() if file.is_work]

    def _examine(self, name: str, file: Node) -> Paper:
        try:
            if file.damage:
                raise CourseError(file.damage)
            notebook = reading.read(file.path)
        except CourseError as error:
            return Paper(name, reading.named_by(file.name), excuse=Mark("crashed", f"{name} {error}"))
        if not (lesson := reading.recognise(notebook, file.name)):
            excuse = f"{name} is not one of the course's lessons, so it was not run."
            return Paper(name, None, excuse=Mark("not attempted", excuse))
        if list(notebook.code.values()) == reading.starter_code(lesson):
            return Paper(name, lesson, dict.fromkeys(lesson.cells, _UNEDITED))
        return Paper(name, lesson, job=Job(file.path, lesson.name, self._beside, self.learner.home))

    def _copies(self, lesson: Lesson) -> list[Paper]:
        return sorted((each for each in self.papers if each.lesson == lesson), key=lambda p: p.merit, reverse=True)

    def rows(self, taught: list[Lesson]) -> Iterator[MarkRow]:
        """Its rows. Of several copies of a lesson, the best counts whole."""
        spare = [paper for paper in self.papers if paper.excuse]
        for lesson in taught:
            best, *others = self._copies(lesson) or [Paper("", lesson, excuse=Mark("not attempted", MISSING))]
            spare = [paper for paper in spare if paper is not best]
            origin = f" (From {best.name}, one of {len(others) + 1} copies.)" if others else ""
            for id in lesson.cells:
                status, message, diagnosis = best.excuse or best.marks[id]
                yield MarkRow(self.learner.name, lesson.name, id, status, message + origin, diagnosis)
        for paper in spare:
            yield MarkRow(self.learner.name, paper.lesson.name if paper.lesson else "", "", *paper.excuse or _UNEDITED)

    def notes(self) -> Iterator[str]:
        """What a teacher could not tell from the rows."""
        if not self.papers:
            yield "handed in no notebook."
        yield from (paper.excuse.message for paper in self.papers if paper.excuse)
        folders = sorted({paper.name.rpartition("/")[0] or "." for paper in self.papers if paper.lesson})
        if len(folders) > 1:
            fix = "If they are different people's, give each person a folder directly inside the class."
            yield f"the notebooks in {' and '.join(folders)} were taken as one learner's. {fix}"
        for lesson in lessons():
            if len(copies := [paper.name for paper in self._copies(lesson) if not paper.excuse]) > 1:
                yield f"of {len(copies)} copies of {lesson.name}, {copies[0]} counts, and not {', '.join(copies[1:])}."
        if others := [name for name, file in self.learner.files.items() if not file.is_work and not _is_given(name)]:
            yield f"not graded, as they are not notebooks: {', '.join(others)}"
        if self._left_out:
            limit = f"{BESIDE_MEGABYTES} MB and {BESIDE_FILES:,} files"
            yield f"the notebooks ran without {self._left_out} of the files beside them. The limit is {limit}."


def grade(
    paths: list[Path], limits: Limits, warm: Warm | None = None, advance: Callable[[int, int], None] | None = None
) -> tuple[list[MarkRow], list[str]]:
    """Everyone's rows for each lesson handed in, and the notes. `advance` hears how many of how many are done."""
    with tempfile.TemporaryDirectory(prefix="kora-zips-", ignore_cleanup_errors=True) as scratch:
        learners, strays = collect(paths, Path(scratch))
        portfolios = [Portfolio(learner) for learner in learners]
        papers = [paper for each in portfolios for paper in each.papers]
        waiting = [paper for paper in papers if paper.job]
        for done, (number, marks) in enumerate(mark_notebooks([p.job for p in waiting if p.job], limits, warm), 1):
            waiting[number].marks = marks
            if advance:
                advance(done, len(waiting))
    taught = [lesson for lesson in lessons() if any(paper.lesson == lesson for paper in papers)]
    notes = [f"{each.learner.name}: {note}" for each in portfolios for note in each.notes()]
    notes += [f"{path} was not graded, as it is not a notebook." for path in strays if not _is_given(path.name)]
    return [row for each in portfolios for row in each.rows(taught)], notes


def _is_given(name: str) -> bool:
    """Whether a path ends in one of the pictures or pages that the course puts beside its notebooks."""
    return any(folder("notebooks").joinpath(*name.split("/")[-parts:]).exists() for parts in (1, 2))


def _is_plain(file: Node) -> bool:
    return not file.damage and os.path.isfile(file.path)  # noqa: PTH113 (never raises)

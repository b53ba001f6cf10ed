"""`kora check` in a terminal: a progress bar, then feedback for one learner or a table for a class."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from kora_home.course import progress
from kora_home.course.gradebook import spreadsheet, tally
from kora_home.course.gradebook.collecting import Learner, collect
from kora_home.course.gradebook.marks import Row
from kora_home.views.page import printable

_STYLES = {"passed": "green", "failed": "yellow", "crashed": "red", "checker fault": "magenta", "not attempted": "dim"}
_HARDEST = 5


def report(paths: list[Path], csv: Path | None) -> None:
    """Grade the notebooks at these paths, show the marks, and write them to `csv` if it is given."""
    csv = csv.expanduser() if csv else None
    if csv:
        spreadsheet.require_writable(csv)
    learners = collect(paths)
    notebooks = tally.gradable(learners)
    with Progress(*Progress.get_default_columns()[:2], MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task("Grading notebooks", total=len(notebooks))
        rows = tally.grade(learners, advance=lambda: bar.advance(task))
    console = Console(markup=False, emoji=False, highlight=False)
    try:
        if len(learners) > 1:
            _class_table(console, rows)
        else:
            _feedback(console, rows, {lesson.name for lesson in notebooks.values()})
        for note in _notes(learners):
            console.print(printable(note), soft_wrap=True)
    finally:  # a closed pipe, as from `| head`, must not lose the marks
        if csv:
            spreadsheet.write(csv, rows)
    if csv:
        console.print(printable(f"Wrote {len(rows)} rows to {csv}"), soft_wrap=True)
    elif len(learners) > 1:
        console.print("For every exercise's status and message, add: --csv marks.csv")


def _feedback(console: Console, rows: list[Row], ran: set[str]) -> None:
    lessons = _grouped(rows, lambda row: row.lesson)
    for lesson, theirs in lessons.items():
        # A lesson that has not been started, or whose file is damaged, is left to the table and the notes.
        started = any(row.status != "not attempted" for row in theirs)
        if started and lesson in ran and any(row.status != "passed" for row in theirs):
            console.print(Text(lesson, "bold"))
            for row in theirs:
                if row.status != "passed":
                    status = row.status, _STYLES[row.status]
                    line = Text.assemble((row.exercise, "bold"), ": ", status, ". ", printable(row.message))
                    console.print(Padding(line, (0, 0, 0, 2), expand=False))
    if lessons:
        console.print(_totals(printable(rows[0].learner), lessons))
        standings = progress.standings({row.exercise: row.status for row in rows})
        console.print(progress.advice([each for each in standings if each.lesson.name in lessons]))


def _class_table(console: Console, rows: list[Row]) -> None:
    learners, lessons = _grouped(rows, lambda row: row.learner), _grouped(rows, lambda row: row.lesson)
    if not lessons:
        return
    console.print(_totals("Learner", learners))
    if len(lessons) > 1:
        table = _table("Passed, by lesson", (name[:2] for name in lessons), tight=True)
        for learner, theirs in learners.items():
            table.add_row(printable(learner), *map(_passed, _grouped(theirs, lambda row: row.lesson).values()))
        table.add_row("Out of", *(str(len(theirs) // len(learners)) for theirs in lessons.values()), style="bold")
        console.print(table)
    missed = Counter(row.exercise for row in rows if row.exercise and row.status in ("failed", "crashed"))
    if missed:
        hardest = ", ".join(f"{exercise} ({count})" for exercise, count in missed.most_common(_HARDEST))
        console.print(f"Most often failed or crashed: {hardest}")


def _totals(heading: str, groups: dict[str, list[Row]]) -> Table:
    found = {row.status for rows in groups.values() for row in rows}
    statuses = [status for status in _STYLES if status != "checker fault" or status in found]
    table = _table(heading, map(str.capitalize, statuses))
    for name, rows in groups.items():
        counts: Counter[str] = Counter(row.status for row in rows)
        cells = [Text(str(counts[status]), _STYLES[status] if counts[status] else "dim") for status in statuses]
        table.add_row(printable(name), cells[0] + f" of {len(rows)}", *cells[1:])
    return table


def _table(heading: str, columns: Iterable[str], tight: bool = False) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=0 if tight else (0, 1))
    table.add_column(heading, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", no_wrap=True)
    return table


def _passed(rows: list[Row]) -> str:
    return "-" if rows[0].message == tally.MISSING else str(sum(row.status == "passed" for row in rows))


def _grouped(rows: list[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        if row.exercise:
            groups[key(row)].append(row)
    return groups


def _notes(learners: list[Learner]) -> Iterable[str]:
    """The files that were not graded, and the copies that were taken as one learner's."""
    for learner in learners:
        if not learner.files:
            yield f"{learner.name}: handed in no notebook."
        copies = Counter(file.lesson.name for file in learner.files if file.lesson and not file.damage)
        for lesson, count in copies.items():
            if count > 1:
                yield f"{learner.name}: {count} copies of {lesson} were taken as one learner's, and the best counts."
        for file in learner.files:
            if file.damage or not file.lesson:
                yield f"{learner.name}: {tally.excuse(file, learner.folder).message}"

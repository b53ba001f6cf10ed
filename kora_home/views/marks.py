"""`kora check` in a terminal: a progress bar, then feedback for one learner or a table for a class."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import track
from rich.table import Table
from rich.text import Text

from kora_home.content import full_path
from kora_home.course import progress
from kora_home.course.gradebook import spreadsheet, tally
from kora_home.course.gradebook.marks import Limits, Mark
from kora_home.views.page import printable

_STYLES = {"passed": "green", "failed": "yellow", "crashed": "red", "checker fault": "magenta", "not attempted": "dim"}
_HARDEST = 5


def report(paths: list[Path], csv: Path | None) -> None:
    """Grade the notebooks at these paths, show the marks, and write them to `csv` if it is given."""
    csv = full_path(csv) if csv else None
    if csv:
        spreadsheet.require_writable(csv)
    bar = partial(track, description="Grading notebooks", console=Console(stderr=True), transient=True)
    rows, notes = tally.grade(paths, Limits(), bar)
    if csv:  # first, so that a closed pipe, as from `| head`, cannot lose the marks
        spreadsheet.write(csv, rows)
    is_class = len({row.learner for row in rows}) > 1
    console = Console(markup=False, emoji=False, highlight=False)
    (_class_table if is_class else _feedback)(console, rows)
    for note in notes:
        console.print(printable(note), soft_wrap=True)
    if csv:
        console.print(printable(f"Wrote {len(rows)} rows to {csv}"), soft_wrap=True)
    elif is_class:
        console.print("For every exercise's status and message, add: --csv marks.csv")
    if is_class:
        _to_teach_again(console, rows)


def _feedback(console: Console, rows: list[Mark]) -> None:
    lessons = _grouped(rows, lambda row: row.lesson)
    for lesson, theirs in lessons.items():
        # A lesson that has not been started, or whose file is damaged, is left to the table and the notes.
        started = any(row.status != "not attempted" and row.diagnosis for row in theirs)
        if started and any(row.status != "passed" for row in theirs):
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


def _class_table(console: Console, rows: list[Mark]) -> None:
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


def _to_teach_again(console: Console, rows: list[Mark]) -> None:
    """The exercises that most people failed, each with one example of its commonest diagnosis."""
    wrong = _grouped(
        [row for row in rows if row.status in ("failed", "crashed") and row.diagnosis], lambda r: r.exercise
    )
    if wrong:
        console.print(Text("\nWhat to teach again", "bold"))
    for exercise in sorted(wrong, key=lambda id: -len(wrong[id]))[:_HARDEST]:
        tried = sum(row.exercise == exercise and row.status != "not attempted" and bool(row.diagnosis) for row in rows)
        alike = max(_grouped(wrong[exercise], lambda row: row.diagnosis).values(), key=len)
        counts = f" ({alike[0].lesson}): failed by {len(wrong[exercise])} of the {tried} who tried it."
        console.print(Padding(Text.assemble((exercise, "bold"), counts), (0, 0, 0, 2), expand=False))
        example = f"Commonest ({len(alike)}), as {alike[0].learner} was told: {alike[0].message}"
        console.print(Padding(Text(printable(example)), (0, 0, 0, 4), expand=False))


def _totals(heading: str, groups: dict[str, list[Mark]]) -> Table:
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


def _passed(rows: list[Mark]) -> str:
    return "-" if rows[0].message == tally.MISSING.message else str(sum(row.status == "passed" for row in rows))


def _grouped(rows: list[Mark], key: Callable[[Mark], str]) -> dict[str, list[Mark]]:
    groups = defaultdict(list)
    for row in rows:
        if row.exercise:
            groups[key(row)].append(row)
    return groups

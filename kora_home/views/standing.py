"""progress(): how each lesson stands, and what to do next."""

from pathlib import Path

from kora_home.course import progress as store
from kora_home.course.progress import Standing
from kora_home.views.page import present, render, shell

COLUMNS = ("Lesson", "Passed", "Failed", "Not attempted")


def progress() -> None:
    """Show how many exercises and quiz questions of each lesson are passed, failed and not attempted."""
    standings = store.saved(home())
    html = render("standing.html", columns=COLUMNS, rows=rows(standings), advice=store.advice(standings))
    present(as_text(standings), html)


def home() -> Path:
    """Where progress is kept: the workspace that the notebook is in, or else its folder, wherever it has gone since."""
    here = Path(shell().starting_dir) if shell() else Path.cwd()
    return store.enclosing_workspace(here) or here


def rows(standings: list[Standing]) -> list[tuple[str, int, int, int]]:
    """A row for each lesson, with a tick on those that are finished."""
    return [
        (
            f"{each.lesson.name[:2]} {each.lesson.title}{'' if each.left else ' ✓'}",
            len(each.passed),
            len(each.failed),
            len(each.not_attempted),
        )
        for each in standings
    ]


def as_text(standings: list[Standing]) -> str:
    """The same table and advice, for a terminal."""
    lines = [
        f"{name:<38}{passed:>6}{failed:>8}{rest:>15}" for name, passed, failed, rest in [COLUMNS, *rows(standings)]
    ]
    return "\n".join([*lines, store.advice(standings)])

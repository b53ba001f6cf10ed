"""progress(): how each lesson stands, and what to do next."""

from pathlib import Path

from kora_home.course import progress as store
from kora_home.views.page import present, render, shell

_COLUMNS = ("Lesson", "Passed", "Failed", "Not attempted")


def progress() -> None:
    """Show how many exercises and quiz questions of each lesson are passed, failed and not attempted."""
    standings = store.saved(home())
    advice = store.advice(standings)
    rows = []
    for each in standings:
        title = f"{each.lesson.name[:2]} {each.lesson.title}{'' if each.left else ' ✓'}"
        rows.append((title, len(each.passed), len(each.failed), len(each.not_attempted)))
    lines = ["{:<38}{:>6}{:>8}{:>15}".format(*row) for row in [_COLUMNS, *rows]]
    present("\n".join([*lines, advice]), render("standing.html", columns=_COLUMNS, rows=rows, advice=advice))


def home() -> Path:
    """Where progress is kept: the workspace that the notebook is in, or else its folder, wherever it has gone since."""
    here = Path(shell().starting_dir) if shell() else Path.cwd()
    return store.enclosing_workspace(here) or here

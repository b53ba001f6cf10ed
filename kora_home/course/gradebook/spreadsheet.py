"""The gradebook as a CSV file that Excel opens properly."""

import csv
import io
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kora_home.content import CourseError, write_whole
from kora_home.course.gradebook.marks import Mark

_COLUMNS = ("learner", "lesson", "exercise", "status", "message")


def require_writable(path: Path) -> None:
    """Refuse, before any grading, a path that the marks could not or should not be written to."""
    with _explained(path):
        if path.suffix.lower() in (".ipynb", ".zip") or (path.exists() and not path.is_file()):
            raise CourseError(f"The marks cannot be written over {path}. Give --csv a file name, such as marks.csv.")
        if path.exists():
            path.open("ab").close()
        tempfile.TemporaryFile(dir=path.resolve().parent).close()


def write(path: Path, rows: Iterable[Mark]) -> None:
    """Replace the file in one step. The byte-order mark is how Excel knows that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *([_as_text(getattr(row, name)) for name in _COLUMNS] for row in rows)])
    with _explained(path):
        write_whole(path.resolve(), text.getvalue().encode("utf-8-sig", errors="backslashreplace"))


def _as_text(value: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking the value for a formula."""
    value = value.replace("\0", "\\x00")
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "Choose a folder that exists and that you can write to, and close the file if it is open."
        raise CourseError(f"The marks cannot be written to {path}: {error.strerror}. {fix}") from None

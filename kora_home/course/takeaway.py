"""The capstone's desk, saved as a script that runs outside the notebook."""

import hashlib
import inspect
import linecache
import os
import runpy
import sys
import tempfile
from collections.abc import Callable
from functools import cache, wraps
from itertools import count
from pathlib import Path
from typing import Any

from kora_home.content import CourseError, write_whole
from kora_home.course.catalogue import lesson_of
from kora_home.course.excerpt import excerpt
from kora_home.grading.runner import grade
from kora_home.grading.untouched import untouched
from kora_home.grading.verdict import Verdict

EXERCISE = "support-desk"
MARK = "# take_away() replaces this file only while the rest of it has this fingerprint: "
SCRIPT = '''"""A support desk for Kora Home. Run this file with --help to see how to talk to it."""

{code}


if __name__ == "__main__":
    from kora_home.views.terminal import talk_in_terminal

    talk_in_terminal({name})
'''
LOST_ON_THE_WAY = (
    "Your desk passes in the notebook, so the script lacks something. It gets what was set by `import`, `def`, "
    "`class`, `=` or a method such as `append`, but not by `import *` or from inside a function or decorator of yours. "
    "Set the value in one of the first ways, run the cells again from the top, and try again."
)

OpenDesk = Callable[..., Callable[[str], Any]]


def is_unwritten(open_desk: object) -> bool:
    """Whether a desk is still the exercise's starter."""
    if not callable(open_desk):
        raise CourseError(f"That is {type(open_desk).__name__}. Pass `open_desk` itself, with no brackets after it.")
    return untouched(open_desk, "open_desk", lesson_of(EXERCISE).starter(EXERCISE))


def reference_desk() -> OpenDesk:
    """The exercise's own solution, as if its cell had been run."""
    source = lesson_of(EXERCISE).solution(EXERCISE)
    names: dict[str, Any] = {"__name__": "__main__", "_ih": [source]}
    exec(source, names)
    return names["open_desk"]


def take_away(open_desk: OpenDesk, folder: str | os.PathLike[str] = ".") -> None:
    """Save a desk as my_desk.py if that file passes the capstone's check, and never over a file that was edited."""
    stem = "my_desk"
    if not Path(folder).is_dir():
        raise CourseError(f"There is no folder {str(folder)!r}. Make it first, or leave it out to save here.")
    if is_unwritten(open_desk):
        print("`open_desk` is not written yet, so this is the course's own desk.")
        open_desk, stem = reference_desk(), "reference_desk"
    name = getattr(open_desk, "__name__", "")
    code = excerpt(_cells_run(open_desk), name)
    if not code:
        raise CourseError("The desk's source cannot be found. Define it with `def` in a plain cell, and run that cell.")
    text = SCRIPT.format(code=code, name=name)
    if not (verdict := _check_script(text, open_desk)).passed:
        advice = LOST_ON_THE_WAY if _check(open_desk).passed else f'Get `check("{EXERCISE}", {name})` to pass first.'
        print(f"Not saved: the script does not pass the capstone's check.\n{verdict.message}\n{advice}")
        return
    paths = (Path(folder) / f"{stem}{f'_{number}' if number > 1 else ''}.py" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path) or _is_unedited(path))
    write_whole(path, f"{text}{MARK}{_fingerprint(text)}\n".encode())
    if path.stem != stem:
        print(f"{stem}.py has been edited, so it stays as it is.")
    print(f"Saved {path.name}, which passes the check. In its folder, run: python {path.name} Amara")


def _cells_run(open_desk: OpenDesk) -> list[str]:
    """IPython's history of the notebook that defined a desk, or else the desk's own file."""
    scope = getattr(inspect.unwrap(open_desk), "__globals__", vars(sys.modules["__main__"]))
    return scope.get("_ih") or ["".join(linecache.getlines(scope.get("__file__", "")))]


def _check(open_desk: Any) -> Verdict:
    """Not through `Lesson.grade`, which a teacher's gradebook counts as the learner's own check."""
    return grade(lesson_of(EXERCISE).exercises[EXERCISE], open_desk)


def _check_script(text: str, open_desk: OpenDesk) -> Verdict:
    """The verdict on a script alone. It is loaded inside the check, where it is offline and against the clock."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "my_desk.py")
        path.write_text(text, encoding="utf-8")
        load = cache(lambda: runpy.run_path(str(path))[open_desk.__name__])
        return _check(wraps(open_desk)(lambda *given: load()(*given)))


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _is_unedited(path: Path) -> bool:
    """Whether a file is exactly as take_away left it."""
    try:
        text, _, fingerprint = path.read_text(encoding="utf-8").rpartition(MARK)
    except (OSError, UnicodeDecodeError):
        return False
    return fingerprint == f"{_fingerprint(text)}\n"

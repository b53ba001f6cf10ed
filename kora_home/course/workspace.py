"""A learner's own copy of the notebooks. Nothing is merged, and nothing is overwritten without a backup."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from kora_home.api.settings import data_folder
from kora_home.content import CourseError, folder, write_whole
from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.progress import STORE, enclosing_workspace

BACKUPS = "backups"
_FORMAT = 1
_LAST_STARTED = "last-workspace.txt"


def locate(directory: Path | None) -> Path:
    """The workspace that was named, or that the current folder is in, or that was last started, or the default one."""
    chosen = directory or enclosing_workspace(Path.cwd()) or _last_started()
    try:
        home = chosen.expanduser().resolve()
    except RuntimeError:  # no such user, or a link that leads to itself
        raise CourseError(
            f"{chosen} leads to no folder. One in your home folder is written like ~/kora-course"
        ) from None
    if home == folder("notebooks").resolve():
        raise CourseError(f"{home} holds the course's own copies. Choose another folder, such as ~/kora-course.")
    return home


def remember(home: Path) -> None:
    """Make this the workspace that commands use when none is named."""
    write_whole(data_folder() / _LAST_STARTED, os.fsencode(home))


def _last_started() -> Path:
    note, default = data_folder() / _LAST_STARTED, Path.home() / "kora-course"
    last = Path(os.fsdecode(note.read_bytes()).strip("\r\n") or default) if note.is_file() else default
    if not last.is_dir() and last not in (default, default.resolve()):
        raise CourseError(
            f"Your workspace was at {last}, which is not there now. If you moved it, run kora start with its new "
            "place. To begin afresh: kora start ~/kora-course"
        )
    return last


def existing(directory: Path | None) -> Path:
    """The same, for commands that need it to be there already."""
    home = locate(directory)
    if not home.is_dir():
        raise CourseError(f"There is no workspace at {home}. Name yours, or make one with: kora start")
    return home


def refresh(home: Path) -> list[str]:
    """Bring a workspace up to date with the course, and say what changed."""
    changes, created = [], 0
    with _ledger(home) as (given, offered):
        for name, fresh in course_files():
            path, latest = home / name, _fingerprint(name, fresh)
            current = _fingerprint_of(path)
            if not path.exists():
                write_whole(path, fresh)
                created += path.suffix == ".ipynb"
            elif current != latest and current and current == given.get(name):
                _back_up(home, path)
                write_whole(path, fresh)
                changes.append(f"Updated {name}, which you had not edited.")
            elif current != latest:
                if current is None:
                    changes.append(
                        f"{name} cannot be read, and was left alone. To start it afresh: kora reset {name[:2]}"
                    )
                beside = path.with_stem(f"{path.stem}.new-{str(latest)[:6]}")
                if latest not in (given.get(name), offered.get(name)) and not beside.exists():
                    write_whole(beside, fresh)
                    offered[name] = latest
                    changes.append(f"Kept your {name}. The newer version is beside it: {beside.name}")
                continue
            given[name] = latest
    return [f"Added {created} notebook{'s' * (created > 1)}."] * bool(created) + changes


def reset(home: Path, lesson: Lesson) -> str:
    """Restore one notebook, and say where the old one went."""
    path, fresh = home / lesson.notebook.name, _without_outputs(lesson.notebook)
    with _ledger(home) as (given, _):
        kept = f"\nYour version is kept as {_back_up(home, path)}" if path.exists() else ""
        write_whole(path, fresh)
        given[path.name] = _fingerprint(path.name, fresh)
    return f"Restored {path}. If it is open, choose File > Reload Notebook from Disk.{kept}"


@contextmanager
def _ledger(home: Path) -> Iterator[tuple[dict[str, str | None], dict[str, str | None]]]:
    """Each file's fingerprint as it was given, and as it was last offered beside an edited copy."""
    path = home / STORE / "workspace.json"
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > _FORMAT:
            raise CourseError(f"{home} was made by a newer release of the course. Upgrade the course to use it.")
        given, offered = dict(stored["given"]), dict(stored["offered"])
    except CourseError:
        raise
    except (OSError, ValueError, LookupError, TypeError):  # with no ledger, whatever differs counts as edited
        given, offered = {}, {}
    try:
        yield given, offered
        write_whole(path, json.dumps({"format": _FORMAT, "given": given, "offered": offered}, indent=1).encode())
    except OSError as error:
        fix = "Free some space, or choose a folder that you can write to."
        raise CourseError(f"Cannot write in {home}: {error.strerror}. {fix}") from None


def course_files() -> Iterator[tuple[str, bytes]]:
    """What a learner is given: each starter notebook, the glossary and the pictures."""
    for lesson in lessons():
        yield lesson.notebook.name, _without_outputs(lesson.notebook)
    source = folder("notebooks")
    for path in sorted([*source.glob("*.md"), *source.glob("pictures/*.*")]):
        yield path.relative_to(source).as_posix(), path.read_bytes()


def _without_outputs(path: Path) -> bytes:
    book = json.loads(path.read_bytes())
    for cell in book["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(book, indent=1, ensure_ascii=False).encode() + b"\n"


def _fingerprint(name: str, data: bytes) -> str | None:
    """A hash that running, saving or adding an empty cell does not change. None for a damaged notebook."""
    if name.endswith(".ipynb"):
        try:
            sources = ["".join(cell["source"]).replace("\r\n", "\n").strip() for cell in json.loads(data)["cells"]]
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        data = json.dumps([source for source in sources if source]).encode()
    return hashlib.sha256(data).hexdigest()


def _fingerprint_of(path: Path) -> str | None:
    try:
        return _fingerprint(path.name, path.read_bytes())
    except OSError:
        return None


def _back_up(home: Path, path: Path) -> str:
    """Copy a file to where JupyterLab can open it, which is never a hidden folder, and give its path from there."""
    (home / BACKUPS).mkdir(exist_ok=True)
    kept = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=home / BACKUPS), path.name)
    write_whole(kept, path.read_bytes())
    return kept.relative_to(home).as_posix()

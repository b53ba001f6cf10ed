"""A learner's own copy of the notebooks. Nothing is merged, and nothing is overwritten without a backup."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from kora_home.api.settings import data_folder
from kora_home.content import CourseError, folder, full_path, write_whole
from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.progress import STORE, enclosing_workspace

BACKUPS = "backups"
_LEDGER = Path(STORE, "workspace.json")
_FORMAT = 1
_LAST_STARTED = "last-workspace.txt"


def locate(directory: Path | None) -> Path:
    """The workspace that was named, or that the current folder is in, or that was last started, or the default one."""
    home = full_path(directory or enclosing_workspace(Path.cwd()) or _last_started())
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
    ledger = _read_ledger(home)
    given, offered = ledger["given"], ledger["offered"]
    changes, created = [], 0
    for name, fresh in course_files():
        path, latest = home / name, _fingerprint(name, fresh)
        if not path.exists():
            write_whole(path, fresh)
            created += path.suffix == ".ipynb"
        current = _fingerprint_of(path)
        if current is None and path.suffix == ".ipynb":
            changes.append(f"{name} cannot be read, and was left alone. To start it afresh: kora reset {name[:2]}")
        if current == latest:
            given[name] = latest
        elif current and current == given.get(name):
            _back_up(home, path)
            write_whole(path, fresh)
            given[name] = latest
            changes.append(f"Updated {name}, which you had not edited.")
        elif latest not in (given.get(name), offered.get(name)):
            beside = path.with_stem(f"{path.stem}.new-{str(latest)[:6]}")
            if not beside.exists():
                write_whole(beside, fresh)
            offered[name] = latest
            changes.append(f"Kept your {name}. The newer version is beside it: {beside.name}")
    write_whole(home / _LEDGER, json.dumps(ledger, indent=1).encode())
    return [f"Added {created} notebook{'s' * (created > 1)}.", *changes] if created else changes


def reset(home: Path, lesson: Lesson) -> str:
    """Restore one notebook, and say where the old one went."""
    ledger = _read_ledger(home)
    path, fresh = home / lesson.notebook.name, _without_outputs(lesson.notebook)
    kept = f"\nYour version is kept as {_back_up(home, path)}" if path.exists() else ""
    write_whole(path, fresh)
    ledger["given"][path.name] = _fingerprint(path.name, fresh)
    write_whole(home / _LEDGER, json.dumps(ledger, indent=1).encode())
    return f"Restored {path}. If it is open, choose File > Reload Notebook from Disk.{kept}"


def _read_ledger(home: Path) -> dict[str, Any]:
    """Each file's fingerprint as it was given, and as it was last offered beside an edited copy."""
    try:
        stored = json.loads((home / _LEDGER).read_bytes())
        if stored["format"] <= _FORMAT:
            return {"format": _FORMAT, "given": dict(stored["given"]), "offered": dict(stored["offered"])}
    except (OSError, ValueError, LookupError, TypeError):  # with no ledger, whatever differs counts as edited
        return {"format": _FORMAT, "given": {}, "offered": {}}
    raise CourseError(f"{home} was made by a newer release of the course. Upgrade the course to use it.")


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

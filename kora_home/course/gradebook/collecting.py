"""From the paths that a teacher gives to the learners, and the files that each handed in."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kora_home.content import CourseError
from kora_home.course.catalogue import Lesson
from kora_home.course.gradebook.reading import read
from kora_home.course.gradebook.recognition import is_unedited, named_by, recognise

_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # browsers add the last two to a download
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "pictures", "site-packages"}


@dataclass(frozen=True)
class File:
    """A file that was handed in: its lesson if that can be told, and what is wrong if it cannot be read."""

    path: Path
    lesson: Lesson | None
    damage: str = ""
    unedited: bool = False


@dataclass(frozen=True)
class Learner:
    """One learner's folder."""

    name: str
    folder: Path
    files: list[File]


def collect(paths: list[Path]) -> list[Learner]:
    """The learners under these notebooks, learners' folders and class folders, by name."""
    given = list(dict.fromkeys(Path(os.path.abspath(path.expanduser())) for path in paths))  # noqa: PTH100 (a link keeps its name)
    for path in given:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises where it may not look)
            raise CourseError(f"There is nothing readable at {path}. Give a notebook, or a folder of them.")
    folders = {path: [_examine(found) for found in _notebooks_in(path)] for path in given if path.is_dir()}
    # A shell turns `class/*` into the learners' folders, and some of those may hold only subfolders.
    rolls = {path.parent for path, files in folders.items() if len(folders) > 1 and _has_its_own(path, files)}
    found = [(path.parent, [_examine(path)]) for path in given if path not in folders and _wanted(path, folders)]
    for path, files in folders.items():
        if path.parent not in rolls and _is_class(path, files):
            found += _members(path, files)
        elif files or len(folders) == 1 or not _is_clutter(path.name):
            found.append((path, files))
    handed_in: dict[Path, dict[Path, File]] = {}
    for folder, files in found:
        handed_in.setdefault(folder, {}).update({file.path: file for file in files})
    if not any(handed_in.values()):
        where = ", ".join(map(str, given[:3])) or "the paths given"
        raise CourseError(f"There is no notebook (.ipynb) in {where}. Unpack any zip file first, or give another path.")
    names = _names(handed_in)
    learners = [Learner(names[folder], folder, list(files.values())) for folder, files in handed_in.items()]
    return sorted(learners, key=lambda learner: unicodedata.normalize("NFD", learner.name.casefold()))


def _wanted(path: Path, folders: Iterable[Path]) -> bool:
    """Whether a named file is meant as a notebook, unlike last week's marks.csv that `class/*` swept up."""
    return path.name.lower().endswith(_ENDINGS) or all(path.parent != folder.parent for folder in folders)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def _notebooks_in(folder: Path) -> list[Path]:
    """The notebooks at any depth, and the folders that could not be opened."""
    found: list[Path] = []
    closed: list[OSError] = []
    seen = set()
    for parent, inner, names in os.walk(folder, onerror=closed.append, followlinks=True):
        place = Path(parent).resolve()
        if place in seen or place in folder.resolve().parents:  # a link that leads back
            inner.clear()
            continue
        seen.add(place)
        inner[:] = sorted(name for name in inner if not _is_clutter(name))
        found += [Path(parent, name) for name in names if name.lower().endswith(_ENDINGS) and not _is_clutter(name)]
    return sorted(found + [Path(error.filename) for error in closed])


def _examine(path: Path) -> File:
    try:
        notebook = read(path)
    except CourseError as error:
        return File(path, None if os.path.isdir(path) else named_by(path), str(error))  # noqa: PTH112 (never raises)
    lesson = recognise(notebook, path)
    return File(path, lesson, unedited=lesson is not None and is_unedited(notebook, lesson))


def _has_its_own(folder: Path, files: list[File]) -> bool:
    return any(file.path.parent == folder for file in files)


def _by_subfolder(folder: Path, files: list[File]) -> dict[Path, list[File]]:
    groups: dict[Path, list[File]] = {}
    for file in files:
        if folder in file.path.parent.parents:
            groups.setdefault(folder / file.path.relative_to(folder).parts[0], []).append(file)
    return groups


def _is_class(folder: Path, files: list[File]) -> bool:
    """Whether its subfolders are learners. A stray notebook beside several of them does not make them one learner."""
    inner = _by_subfolder(folder, files)
    if _has_its_own(folder, files):
        return len(inner) > 1 and not (folder / ".kora").is_dir()
    return bool(inner)


def _is_group(folder: Path, files: list[File]) -> bool:
    """Whether it holds only subfolders, which repeat a lesson, as a seminar group or an unpacked archive does."""
    held = Counter(lesson for part in _by_subfolder(folder, files).values() for lesson in {f.lesson for f in part})
    return not _has_its_own(folder, files) and any(count > 1 for lesson, count in held.items() if lesson)


def _members(folder: Path, files: list[File]) -> Iterator[tuple[Path, list[File]]]:
    """Each learner of a class with their files, including those who handed in nothing."""
    groups = _by_subfolder(folder, files)
    subfolders = [path for path in folder.iterdir() if path.is_dir() and not _is_clutter(path.name)]
    for inner in subfolders:
        theirs = groups.get(inner) or [file for file in files if file.path == inner]
        yield from _members(inner, theirs) if _is_group(inner, theirs) else [(inner, theirs)]
    if loose := [file for file in files if file.path.parent == folder and file.path not in subfolders]:
        yield folder, loose


def _names(folders: Iterable[Path]) -> dict[Path, str]:
    """Each folder's name, after as many of its parents' as it takes to tell namesakes apart."""
    depths = dict.fromkeys(folders, 1)
    while True:
        names = {path: unicodedata.normalize("NFC", "/".join(path.parts[-depth:])) for path, depth in depths.items()}
        counts = Counter(names.values())
        namesakes = [path for path, name in names.items() if counts[name] > 1 and depths[path] < len(path.parts)]
        if not namesakes:
            return names
        for path in namesakes:
            depths[path] += 1

"""Who the learners are: each folder directly inside a class, and each person whom Canvas or Moodle names."""

import os
import re
import shutil
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from kora_home.content import CourseError
from kora_home.course.catalogue import lessons
from kora_home.course.gradebook.files import File, is_clutter, is_workspace, walk

Owner = tuple[Path, str]  # a place that names a learner, and what tells them from a namesake
_CANVAS = re.compile(
    r"(?P<who>.+?)_(?:LATE_|late_)?(?P<id>[1-9]\d\d+)_(?:[1-9]\d\d+_|(?=(?:text|link)\.html))(?P<file>.+\.[A-Za-z]\w*)"
)
_MOODLE = re.compile(r"(?P<who>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_RESENT = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes helper.py into helper-1.py


def collect(paths: list[Path], scratch: Path) -> tuple[dict[str, list[File]], list[File]]:
    """Each learner's files, and the files that are nobody's. Zips are unpacked into `scratch`."""
    given = {Path(os.path.abspath(path.expanduser())) for path in paths}  # noqa: PTH100 (a link keeps its name)
    entries = _entries(given, scratch)
    notebooks = [file for files in entries.values() for file in files if file.is_work]
    if not notebooks:
        raise CourseError(f"There is no notebook (.ipynb) in {', '.join(map(str, paths[:3]))}. Give another path.")
    people = _people(entries)
    # Outside a class, a folder holds pictures or spare copies, and a name such as run_101_202_a.csv is only data.
    is_class = any(file.place not in entries or file.place in people for file in notebooks)
    if len(given) == 1 and is_workspace(*given):
        is_class = False
    if is_class:
        _refuse_classes({entry: files for entry, files in entries.items() if entry not in people}, len(given) == 1)
    shared = len(os.path.commonprefix([entry.parent.parts for entry in entries]))
    owned: dict[Owner, list[File]] = defaultdict(list)
    strays = []
    for entry, files in entries.items():
        is_file = files[0].place == entry and (files[0].is_work or not files[0].path.is_dir())
        is_notebook = is_file and files[0].is_work
        files = [file._replace(place=Path(*file.place.parts[shared:])) for file in files]
        if (named := people.get(entry)) and (is_class or is_notebook):
            owner = entry.with_name(named["who"]), f" ({named['id']})"
            owned[owner] += [_as_sent(files[0], named["file"], scratch / str(hash(owner)))] if is_file else files
        elif is_notebook and (len(notebooks) == 1 or _is_its_folders(files[0])):
            owned[entry.parent, "/."] += files  # a folder inside it may have the same name
        elif is_notebook or (is_class and not is_file):
            owned[entry, ""] += files
        else:
            strays += files
    return _named(owned, shared), strays


def _entries(given: set[Path], scratch: Path) -> dict[Path, list[File]]:
    """What is directly inside the one path, each with its files. Several paths, as from `class/*`, are the entries."""
    depth = 0 if len(given) == 1 and not _people(given) else 1
    entries = defaultdict(list)
    for path in sorted(given):
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises where it may not look)
            raise CourseError(f"There is nothing readable at {path}. Give a notebook, a folder or a zip.")
        if depth and (is_clutter(path) or given.intersection(path.parents)):
            continue
        for file in walk(File(path, path, path.parent), scratch, depth):
            entries[Path(*file.place.parts[: len(path.parts) + 1 - depth])].append(file)
    return entries


def _people(places: Iterable[Path]) -> dict[Path, re.Match[str]]:
    """The places that Canvas or Moodle named. Canvas numbers each file, so cs_101_202_a and cs_101_202_b are not."""
    found = {place: named for place in places if (named := _MOODLE.match(place.name) or _CANVAS.fullmatch(place.name))}
    starts = {place: place.with_name(place.name.removesuffix(named["file"])) for place, named in found.items()}
    uses = Counter(starts.values())
    return {place: named for place, named in found.items() if named.re is _MOODLE or uses[starts[place]] == 1}


def _refuse_classes(entries: dict[Path, list[File]], in_a_class: bool) -> None:
    """Refuse a folder that may hold several people's work, unless those beside it show that each is one learner's."""
    subfolders = {}
    for entry, files in entries.items():
        notebooks = [file.place for file in files if file.is_work and file.place != entry]
        inside = {place for each in notebooks for place in (each, *each.parents) if entry in place.parents}
        if len({named["id"] for named in _people(inside).values()}) > 1:
            raise CourseError(f"{entry} holds a download from Canvas or Moodle. Name that download alone.")
        if notebooks:
            subfolders[entry] = len({each.parent for each in notebooks} - {entry})
    if (in_a_class and len(subfolders) > 1) or 0 in subfolders.values():
        return
    if doubtful := [entry for entry, count in subfolders.items() if count > 1]:
        raise CourseError(
            f"{doubtful[0]} has notebooks in several folders, so it may be a class or one learner. If it is a class, "
            "name it alone. If it is a learner, name the class that they are in, or put their notebooks in one folder."
        )


def _is_its_folders(notebook: File) -> bool:
    """Whether it is in a workspace, or has the name that the course gave it, which no two people's files can share."""
    as_named = (re.fullmatch(rf"{lesson.name}(\.new-\w+)?\.ipynb", notebook.place.name) for lesson in lessons())
    return is_workspace(notebook.home) or any(as_named)


def _as_sent(file: File, name: str, home: Path) -> File:
    """Copy one of a person's flat files to a folder of theirs, under the name that they gave it."""
    home.mkdir(exist_ok=True)
    try:
        shutil.copyfile(file.path, home / name)
        if not (original := home / _RESENT.sub("", name)).exists():
            shutil.copyfile(file.path, original)
    except OSError as error:
        return file._replace(damage=f"cannot be read: {error.strerror}. Check its permissions, or copy it again.")
    return file._replace(home=home)


def _named(owned: dict[Owner, list[File]], shared: int) -> dict[str, list[File]]:
    """The learners in order, each called by the part of their place that is not shared."""
    full = {(place, tag): "/".join(place.parts[shared:] or place.parts[-1:]) for place, tag in owned}
    short = {owner: unicodedata.normalize("NFC", name.removesuffix(".zip")) for owner, name in full.items()}
    uses = Counter(short.values())
    names = {owner: name if uses[name] == 1 else full[owner] + owner[1] for owner, name in short.items()}
    order = sorted(owned, key=lambda owner: unicodedata.normalize("NFD", names[owner].casefold()))
    return {names[owner]: owned[owner] for owner in order}

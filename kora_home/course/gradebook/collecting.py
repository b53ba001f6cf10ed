"""Who the learners are: each folder directly inside a class, and each person whom Canvas or Moodle names."""

import os
import re
import shutil
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from kora_home.content import CourseError
from kora_home.course.catalogue import lessons
from kora_home.course.gradebook.files import File, is_clutter, is_workspace, walk

Entries = dict[Path, list[File]]  # each file or folder that is directly inside a class, and its files
Owner = tuple[Path, str]  # a place that names a learner, and what tells them from a namesake
_ITSELF = "/."  # tells a folder's loose notebooks from a folder of the same name inside it
_CANVAS = re.compile(
    r"(?P<who>.+?)_(?:LATE_|late_)?(?P<id>[1-9]\d\d+)_(?:[1-9]\d\d+_|(?=(?:text|link)\.html))(?P<file>.+\.[A-Za-z]\w*)"
)
_MOODLE = re.compile(r"(?P<who>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_RESENT = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes helper.py into helper-1.py


def collect(paths: list[Path], scratch: Path) -> tuple[dict[str, list[File]], list[File]]:
    """Each learner's files, and the files that are nobody's. Zips are unpacked into `scratch`."""
    entries = _class_list(paths, scratch)
    notebooks = [file for files in entries.values() for file in files if file.is_work]
    if not notebooks:
        raise CourseError(f"There is no notebook (.ipynb) in {', '.join(map(str, paths[:3]))}. Give another path.")
    people, lookalikes = _people(entries), _lookalikes(entries)
    # Outside a class, a folder holds pictures or spare copies, and a name such as run_101_202_a.csv is only data.
    is_class = any(file.place not in entries or file.place in people for file in notebooks)
    shared = len(os.path.commonprefix([entry.parent.parts for entry in entries]))
    owned: dict[Owner, list[File]] = defaultdict(list)
    strays = []
    for entry, files in entries.items():
        is_file = files[0].place == entry and (files[0].is_work or not files[0].path.is_dir())
        has_work = any(file.is_work for file in files)
        files = [file._replace(place=Path(*file.place.parts[shared:])) for file in files]
        if is_class and (named := people.get(entry)):
            person = entry.with_name(named["who"]), f" ({named['id']})"
            sent = [_as_sent(files[0], named["file"], scratch / str(hash(person)))] if is_file else files
            owned[(entry, "") if entry in lookalikes else person] += sent
        elif is_file and has_work and (len(notebooks) == 1 or is_workspace(files[0].home) or _is_as_named(entry.name)):
            owned[entry.parent, _ITSELF] += files
        elif has_work or (is_class and not is_file and entry.name != "pictures"):  # which `kora start` makes
            owned[entry, ""] += files
        else:
            strays += files
    return _named(owned), strays


def _class_list(paths: list[Path], scratch: Path) -> Entries:
    """What is directly inside the one path. Several paths, as from `class/*`, are the entries themselves."""
    # Path's own methods would follow a link, which has a name of its own, and raise on ~typo.
    given = {Path(os.path.abspath(os.path.expanduser(path))) for path in paths}  # noqa: PTH100, PTH111
    is_one = len(given) == 1
    entries = _entries(given, scratch, depth=0 if is_one and not _people(given) else 1)
    files = [file for each in entries.values() for file in each]
    in_workspace = is_one and any(file.place in entries and is_workspace(file.home) for file in files)
    subfolders = {file.place.parent for file in files if file.is_work} - given
    if in_workspace and len(subfolders) <= 1 and not _people(_with_work(entries)):
        return _entries(given, scratch, depth=1)  # all its owner's, like a learner's folder
    while folder := _may_be_a_class(entries, is_one):
        if not in_workspace:  # whose owner must not be kept from their own marks
            raise CourseError(
                f"{folder} has notebooks in several folders, so it may be a class or one learner. If it is a class, "
                "name it alone, unzipped. If it is a learner, "
                + ("put their notebooks in one folder." if is_one else "name the class that they are in.")
            )
        entries |= _grouped(entries.pop(folder), len(folder.parts) + 1)
    return entries


def _entries(given: set[Path], scratch: Path, depth: int) -> Entries:
    """The paths' files, by entry. `depth` is 0 for a class, and 1 for what is inside one."""
    entries: Entries = {}
    for path in sorted(given):
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises where it may not look)
            raise CourseError(f"There is nothing readable at {path}. Give a notebook, a folder or a zip.")
        if len(given) == 1 or not (is_clutter(path) or given.intersection(path.parents)):
            entries |= _grouped(walk(File(path, path, path.parent), scratch, depth), len(path.parts) + 1 - depth)
    return entries


def _grouped(files: Iterable[File], parts: int) -> Entries:
    """Files by the first parts of their place. A folder that holds a download gives way to what is inside it."""
    entries = defaultdict(list)
    for file in files:
        entries[Path(*file.place.parts[:parts])].append(file)
    for entry in entries.keys() - _people(entries).keys():
        notebooks = [file.place for file in entries[entry] if file.is_work]
        inside = {place for each in notebooks for place in (each, *each.parents) if entry in place.parents}
        if len({named["who"] for named in _people(inside).values()}) > 1:
            entries |= _grouped(entries.pop(entry), parts + 1)
    return dict(sorted(entries.items()))


def _with_work(entries: Entries) -> list[Path]:
    return [entry for entry, files in entries.items() if any(file.is_work for file in files)]


def _people(places: Iterable[Path]) -> dict[Path, re.Match[str]]:
    """The places that Canvas or Moodle named. Canvas numbers each file, so cs_101_202_a and cs_101_202_b are not."""
    found = {place: named for place in places if (named := _MOODLE.match(place.name) or _CANVAS.fullmatch(place.name))}
    starts = {place: place.with_name(place.name.removesuffix(named["file"])) for place, named in found.items()}
    uses = Counter(starts.values())
    return {place: named for place, named in found.items() if named.re is _MOODLE or uses[starts[place]] == 1}


def _lookalikes(entries: Entries) -> list[Path]:
    """Work that may only look like Canvas's, as it all begins alike: cs_101_2027_amara and cs_101_2028_zoe."""
    canvas = {entry: named for entry, named in _people(_with_work(entries)).items() if named.re is _CANVAS}
    if len(canvas) == 1 or len({named["who"] for named in canvas.values()}) > 1:
        return []
    return [entry for entry, named in canvas.items() if not _is_as_named(_RESENT.sub("", named["file"]))]


def _may_be_a_class(entries: Entries, in_a_class: bool) -> Path | None:
    """A folder whose notebooks fork into subfolders, unless those beside it show that each is one learner's."""
    forks = {}
    for entry in sorted(set(_with_work(entries)) - _people(entries).keys()):
        if folders := {file.place.parent.parts for file in entries[entry] if file.is_work and file.place != entry}:
            if folders == {entry.parts}:
                return None
            trunk = len(os.path.commonprefix(list(folders)))
            forks[entry] = {folder[trunk] for folder in folders if folder[trunk:]}
    doubtful = [entry for entry, names in forks.items() if len(names) > 1]
    are_alike = any(len(one & other) > 1 for one, other in combinations(forks.values(), 2))  # as week1 and week2 are
    if not doubtful or (in_a_class and (len(doubtful) < len(forks) or are_alike)):
        return None
    return doubtful[0]


def _is_as_named(name: str) -> bool:
    """Whether a notebook has the name that the course gave it, which no two people's files in a folder can share."""
    return any(re.fullmatch(rf"{lesson.name}(\.new-\w+)?\.ipynb", name) for lesson in lessons())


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


def _named(owned: dict[Owner, list[File]]) -> dict[str, list[File]]:
    """The learners in order, each called by the part of their place that is not shared."""
    shared = len(os.path.commonprefix([(place if tag == _ITSELF else place.parent).parts for place, tag in owned]))
    full = {(place, tag): "/".join(place.parts[shared:] or place.parts[-1:]) for place, tag in owned}
    short = {owner: unicodedata.normalize("NFC", re.sub(r"(?i)\.zip$", "", name)) for owner, name in full.items()}
    uses = Counter(short.values())
    names = {owner: name if uses[name] == 1 else full[owner] + owner[1] for owner, name in short.items()}
    order = sorted(owned, key=lambda owner: unicodedata.normalize("NFD", names[owner].casefold()))
    return {names[owner]: owned[owner] for owner in order}

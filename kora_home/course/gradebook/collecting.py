"""Who the learners are: each folder directly inside a class is one, and so is each person in a Canvas or Moodle name.

Where nothing says whose a notebook is, it is a learner by itself.
"""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kora_home.content import CourseError
from kora_home.course.catalogue import lessons
from kora_home.course.gradebook.entries import Node, is_clutter, load

_CANVAS = re.compile(
    r"(?P<who>.+?)_(?:LATE_|late_)?(?P<id>[1-9]\d\d+)_(?:[1-9]\d\d+_|(?=(?:text|link)\.html))(?P<file>.+)"
)
_MOODLE = re.compile(r"(?P<who>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_RESENT = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes helper.py into helper-1.py
_NEARBY = 3  # folders deep, for the files beside a loose notebook


@dataclass
class Learner:
    """One person, with the files that they handed in, and those files as their notebooks expect to find them."""

    place: Path  # its last part names them, after as many of the others as it takes to tell namesakes apart
    home: Path
    files: dict[str, Node]
    beside: dict[str, Node]
    parts: int = 1

    @property
    def name(self) -> str:
        """What the gradebook calls them."""
        return unicodedata.normalize("NFC", "/".join(self.place.parts[-self.parts :]))


def collect(paths: list[Path], scratch: Path) -> tuple[list[Learner], list[Path]]:
    """The learners under these paths, by name, and the files that are nobody's. Zips are unpacked into `scratch`."""
    given = dict.fromkeys(Path(os.path.abspath(path.expanduser())) for path in paths)  # noqa: PTH100 (a link keeps its name)
    siblings = defaultdict(list)
    for path in given:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises where it may not look)
            raise CourseError(f"There is nothing readable at {path}. Give a notebook, a folder or a zip.")
        if not any(parent in given for parent in path.parents) and not (is_clutter(path.name) and len(given) > 1):
            siblings[path.parent].append(load(path, scratch))
    found: list[Learner | Path] = []
    for parent, entries in siblings.items():
        is_class = _is_class(parent, entries)
        members = [each for each in entries if is_class or each.inside is None or _person(each)]
        found += _members(parent, parent, members)
        for each in entries:
            found += [] if each in members else _divide(parent / each.name, each, among_others=len(given) > 1)
    learners = [each for each in found if isinstance(each, Learner)]
    if not any(file.is_work for learner in learners for file in learner.files.values()):
        raise CourseError(
            f"There is no notebook (.ipynb) in {', '.join(map(str, list(given)[:3]))}. Give another path."
        )
    _tell_apart(learners)
    learners.sort(key=lambda learner: unicodedata.normalize("NFD", learner.name.casefold()))
    return learners, [each for each in found if isinstance(each, Path)]


def _is_class(parent: Path, entries: list[Node]) -> bool:
    """Whether the paths are what a shell makes of `class/*`, and could not as well be several classes."""
    folders = [each for each in entries if each.inside is not None]
    if len(folders) < 2 or not os.access(parent, os.R_OK):
        return False
    others = {path.name for path in parent.iterdir() if path.is_dir()} - {each.name for each in folders}
    plain = any(_loose(each) and len(_subfolders(each)) < 2 for each in folders)
    return all(map(is_clutter, others)) and (plain or all(len(_subfolders(each)) < 2 for each in folders))


def _divide(place: Path, folder: Node, among_others: bool) -> list[Learner | Path]:
    """A folder that was named by itself: a workspace or a folder of one person's notebooks, or else a class."""
    inside, inner, loose = folder.inside or [], _subfolders(folder), _loose(folder)
    if folder.is_workspace:
        elsewhere = {name.rpartition("/")[0] for name, file in folder.files.items() if file.is_work} - {""}
        is_one = among_others or len(elsewhere) < 2
    else:
        is_one = not inner and (len(loose) < 2 or all(map(_is_as_named, loose)))
    if is_one and not any(map(_people_in, filter(_person, inside))):
        return [_learner(place, folder)]
    if len(inner) == 1 == sum(each.inside is not None for each in inside) and not loose and not _person(inner[0]):
        [only] = inner
        if folder.is_zip or len(_subfolders(only)) > 1:  # it may be wrapped round a class
            found = _divide(place / only.name, only, among_others=False)
            strays = [place / each.name for each in inside if each is not only]
            return [_learner(place, folder)] if folder.is_zip and len(found) == 1 else [*found, *strays]
    found = list(_members(place, folder.path, inside))
    for each in found:
        if among_others and isinstance(each, Learner) and each.place != place:
            each.parts = 2
    return found


def _members(place: Path, home: Path, entries: list[Node]) -> Iterator[Learner | Path]:
    """The learners among the entries of a class, and the files that are nobody's."""
    people, loose = defaultdict(list), defaultdict(list)
    for each in entries:
        if named := _person(each):
            people[named["who"], named["id"]].append((each, named["file"]))
        elif len(_people_in(each)) > 1:
            yield from _members(place / each.name, each.path, each.inside or [])
        elif each.inside is not None and (each.name != "pictures" or each.holds_work):
            yield _learner(place / each.name, each)
        elif each.is_work:
            loose["" if _is_as_named(each) else each.name].append(each)
        else:
            yield place / each.name
    namesakes = Counter(who for who, _ in people)
    for (who, id), theirs in people.items():
        files = {each.prefix + name: file for each, _ in theirs for name, file in each.files.items()}
        beside = {name: file for each, _ in theirs if each.prefix for name, file in each.files.items()}
        flat = {sent: each for each, sent in theirs if not each.prefix and sent.strip(".")}
        beside |= {_RESENT.sub("", sent): each for sent, each in flat.items()} | flat
        yield Learner(place / (f"{who} ({id})" if namesakes[who] > 1 else who), home, files, beside)
    nearby = {name: file for name, file in load(home, None, _NEARBY).files.items() if not file.is_work} if loose else {}
    for name, notebooks in loose.items():
        files = {each.name: each for each in notebooks}
        yield Learner(place if len(entries) == 1 else place / name, home, files, nearby | files)


def _learner(place: Path, folder: Node) -> Learner:
    return Learner(place.with_suffix("") if folder.is_zip else place, folder.path, folder.files, folder.files)


def _person(entry: Node) -> re.Match[str] | None:
    is_file = entry.inside is None or entry.is_zip
    return _MOODLE.fullmatch(entry.name) or (_CANVAS.fullmatch(entry.name) if is_file else None)


def _people_in(entry: Node) -> set[str]:
    """Who has a notebook here under a Canvas or Moodle name. Other files, such as run_101_200_a.csv, say nothing."""
    if named := _person(entry):
        return {named["id"]} if entry.is_work or entry.holds_work else set()
    return {id for each in entry.inside or [] for id in _people_in(each)}


def _subfolders(folder: Node) -> list[Node]:
    return [each for each in folder.inside or [] if each.holds_work]


def _loose(folder: Node) -> list[Node]:
    return [each for each in folder.inside or [] if each.inside is None and each.is_work]


def _is_as_named(notebook: Node) -> bool:
    """Whether it has a name that the course gave it, which no two people's files in one folder can share."""
    return any(re.fullmatch(rf"{lesson.name}(\.new-\w+)?\.ipynb", notebook.name) for lesson in lessons())


def _tell_apart(learners: list[Learner]) -> None:
    """Give namesakes their parents' names too, or else a number."""
    seen: Counter[str] = Counter()
    for learner in learners:
        seen[key := unicodedata.normalize("NFC", str(learner.place))] += 1
        if seen[key] > 1:
            learner.place = learner.place.with_name(f"{learner.place.name} #{seen[key]}")
    for _ in range(max(len(learner.place.parts) for learner in learners)):
        counts = Counter(learner.name for learner in learners)
        for learner in learners:
            learner.parts += counts[learner.name] > 1

"""The files that were handed in. A zip of notebooks is one more folder."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from kora_home.content import CourseError
from kora_home.course.progress import STORE

ZIP_MEGABYTES, ZIP_FILES = 1000, 50_000  # unpacked, together with the zips inside it
DEPTH = 30  # of folders and zips
BESIDE_MEGABYTES, BESIDE_FILES = 100, 2000  # copied for each notebook
_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # browsers add the last two to a download
_MOODLES = "_assignsubmission_"  # in the name of each folder that Moodle makes for a person
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}


class File(NamedTuple):
    """A file, an empty folder, or something that could not be opened."""

    place: Path  # where it seems to be, such as class/sam.zip/03.ipynb
    path: Path  # where it can be read
    home: Path  # the folder whose files a notebook has beside it
    damage: str = ""

    @property
    def is_work(self) -> bool:
        """Whether it is a notebook, or might have held one."""
        return bool(self.damage) or self.place.name.lower().endswith(_ENDINGS)


def is_clutter(path: Path) -> bool:
    """Whether a file or folder is hidden, was made by a tool, or holds a workspace's backups."""
    return path.name.startswith(".") or path.name in _CLUTTER or (path.name == "backups" and is_workspace(path.parent))


def is_workspace(folder: Path) -> bool:
    """Whether `kora start` made it."""
    return (folder / STORE / "workspace.json").is_file()


def walk(file: File, scratch: Path, depth: int, unpacked: list[int] | None = None) -> Iterator[File]:
    """A file, or all that is in a folder or zip. `unpacked` has the size of each file from the zips around it."""
    path = file.path
    try:
        if depth > DEPTH:
            raise CourseError(f"is more than {DEPTH} folders deep. Move its notebooks up.")
        if path.is_symlink() and path.is_dir() and (depth > 1 or path.parent.resolve().is_relative_to(path.resolve())):
            raise CourseError("is a link to a folder, and was not followed. Copy its notebooks in.")
        if path.suffix.lower() == ".zip" and path.is_file():
            unpacked = unpacked or []
            path = _unpack(path, scratch, unpacked)
        inside = _inside(path) if path.is_dir() else []
    except CourseError as error:
        yield file._replace(damage=str(error))
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        yield file._replace(damage=f"cannot be opened ({error}). Check its permissions, or ask for another copy.")
    else:
        if not inside:
            yield file
        is_home = depth <= 1 or path != file.path or _MOODLES in path.name  # a class, a learner's folder or a zip
        for each in inside:
            yield from walk(
                File(file.place / each.name, each, path if is_home else file.home), scratch, depth + 1, unpacked
            )


def beside(home: Path) -> tuple[list[Path], bool]:
    """As many of a folder's files as may be copied, the nearest first, and whether that is all of them."""
    queue, fitting = [home], []
    room, is_all = BESIDE_MEGABYTES * 10**6, True
    for path in islice(queue, BESIDE_FILES):
        with suppress(OSError):  # the notebook's own error will name what it cannot find
            if path == home or (path.is_dir() and not path.is_symlink()):
                queue += sorted(_inside(path), key=lambda each: each.suffix == ".ipynb")
            elif path.is_file() and path.stat().st_size > room:
                is_all = False
            elif path.is_file():
                fitting.append(path.relative_to(home))
                room -= path.stat().st_size
    return fitting, is_all and len(queue) <= BESIDE_FILES


def _inside(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not is_clutter(each))


def _unpack(path: Path, scratch: Path, unpacked: list[int]) -> Path:
    """The folder that was zipped. A zip with no notebook in it is data, and stays as it is."""
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        if not any(each.filename.lower().endswith((*_ENDINGS, ".zip")) for each in members):
            return path
        sizes = unpacked + [each.file_size for each in members]
        if sum(sizes) > ZIP_MEGABYTES * 10**6 or len(sizes) > ZIP_FILES:
            limits = f"{ZIP_MEGABYTES:,} MB unpacked, and {ZIP_FILES:,} files"
            raise CourseError(f"is over the limits for a zip ({limits}). Unpack it yourself, if you trust it.")
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
            raise CourseError("is compressed in an unusual way. Unpack it yourself, if you trust it.")
        unpacked[:] = sizes
        home = Path(tempfile.mkdtemp(dir=scratch))
        for member in members:
            target = home.joinpath(*_parts(member))
            target.parent.mkdir(parents=True, exist_ok=True)
            if member.filename.endswith(("/", "\\")):
                target.mkdir(exist_ok=True)
                continue
            with archive.open(member) as source, target.open("xb") as copy:  # never one file over another
                shutil.copyfileobj(source, copy)
    inside = _inside(home)
    is_wrapped = len(inside) == 1 and inside[0].is_dir() and _MOODLES not in inside[0].name
    return inside[0] if is_wrapped else home  # a lone Moodle folder keeps its name, which says whose it is


def _parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = PureWindowsPath(name).parts  # either kind of slash
    if ".." in parts or len(parts) > DEPTH or any(PureWindowsPath(part).anchor for part in parts):
        raise CourseError(f"holds a path that leads out of it, or too deep: {name[:200]}. Ask for another copy.")
    return parts

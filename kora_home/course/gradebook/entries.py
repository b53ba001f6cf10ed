"""What was handed in, as a tree of files in which a zip is one more folder."""

import shutil
import tempfile
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PureWindowsPath

from kora_home.content import CourseError
from kora_home.course.progress import STORE

ZIP_MEGABYTES, ZIP_FILES, ZIP_DEPTH = 1000, 50_000, 3  # unpacked, together with the zips inside it
DEPTH = 30  # of folders
_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # browsers add the last two to a download
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


@dataclass(eq=False)
class Node:
    """A file, or a folder with what is inside it. `damage` says why it could not be opened."""

    name: str
    path: Path
    inside: list["Node"] | None = None
    damage: str = ""
    is_workspace: bool = False

    @property
    def is_zip(self) -> bool:
        """Whether it is a zip that stands for a folder."""
        return self.inside is not None and self.name.lower().endswith(".zip")

    @property
    def is_work(self) -> bool:
        """Whether it is a notebook, or might have held one."""
        return bool(self.damage) or self.name.lower().endswith(_ENDINGS)

    @cached_property
    def files(self) -> dict[str, "Node"]:
        """Every file at any depth, by its path from here. A file, or a folder that is damaged, stands for itself."""
        if self.inside is None or self.damage:
            return {self.name: self}
        return {each.prefix + name: file for each in self.inside for name, file in each.files.items()}

    @property
    def prefix(self) -> str:
        """What comes before its files' paths, seen from the folder above."""
        return "" if self.inside is None or self.damage else f"{self.name}/"

    @property
    def holds_work(self) -> bool:
        """Whether it is a folder with a notebook somewhere inside."""
        return self.inside is not None and any(file.is_work for file in self.files.values())


@dataclass
class _Zips:
    """The zips that are open around an entry, and the sizes of all that the outermost has unpacked."""

    depth: int = 0
    sizes: list[int] = field(default_factory=list)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is hidden, or was made by a tool."""
    return name.startswith(".") or name in _CLUTTER


def load(path: Path, scratch: Path | None, depth: int = DEPTH, zips: _Zips | None = None) -> Node:
    """The tree at a path, down to a depth. Zips that hold notebooks are unpacked into `scratch`, if there is one."""
    try:
        if scratch and path.suffix.lower() == ".zip" and path.is_file() and _may_hold_work(path):
            zips = _Zips(zips.depth + 1, zips.sizes) if zips else _Zips(1)
            return replace(load(_unpack(path, scratch, zips), scratch, depth, zips), name=path.name)
        if not path.is_dir():
            return Node(path.name, path)
        if not depth:
            raise CourseError(f"is more than {DEPTH} folders deep. Move its notebooks up.")
        if path.is_symlink() and (depth < DEPTH - 1 or path.parent.resolve().is_relative_to(path.resolve())):
            raise CourseError("is a link to a folder, and was not followed. Copy its notebooks in.")
        is_workspace = (path / STORE / "workspace.json").is_file()
        inside = [each for each in sorted(path.iterdir()) if not (is_workspace and each.name == "backups")]
        entries = [load(each, scratch, depth - 1, zips) for each in inside if not is_clutter(each.name)]
        return Node(path.name, path, entries, is_workspace=is_workspace)
    except CourseError as error:
        return Node(path.name, path, [], str(error))
    except _BAD_ZIP as error:
        return Node(path.name, path, [], f"cannot be opened ({error}). Check its permissions, or ask for another copy.")


def _may_hold_work(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        return any(name.lower().endswith((*_ENDINGS, ".zip")) for name in archive.namelist())


def _unpack(path: Path, scratch: Path, zips: _Zips) -> Path:
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        sizes = [*zips.sizes, *(each.file_size for each in members)]
        if sum(sizes) > ZIP_MEGABYTES * 10**6 or len(sizes) > ZIP_FILES or zips.depth > ZIP_DEPTH:
            limits = f"{ZIP_MEGABYTES:,} MB unpacked, {ZIP_FILES:,} files, and zips {ZIP_DEPTH} deep"
            raise CourseError(f"is over the limits for a zip ({limits}). Unpack it yourself, if you trust it.")
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
            raise CourseError("is compressed in an unusual way. Unpack it yourself, if you trust it.")
        places = [_place(each) for each in members]
        zips.sizes[:] = sizes
        home = Path(tempfile.mkdtemp(dir=scratch))
        for member, parts in zip(members, places, strict=True):
            is_folder, target = member.filename.endswith(("/", "\\")), home.joinpath(*parts)
            (target if is_folder else target.parent).mkdir(parents=True, exist_ok=True)
            if not is_folder:
                with archive.open(member) as source, target.open("xb") as copy:  # never one file over another
                    shutil.copyfileobj(source, copy)
    return home


def _place(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    place = PureWindowsPath(name)  # either kind of slash
    if ".." in place.parts or len(place.parts) > DEPTH or any(PureWindowsPath(part).anchor for part in place.parts):
        raise CourseError(f"holds a path that leads out of it, or too deep: {name[:200]}. Ask for another copy.")
    return place.parts

"""`kora new`: write the project template and a copy of the gate into a folder, wholly or not at all."""

import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path

from kora_home.content import CourseError, folder

TEMPLATE = ("README.md", "pyproject.toml", ".gitignore", "desk/*.py", "desk/*.html", "tests/*.py")
GATE = Path(__file__).parents[1] / "gate"
ODD = re.compile(r'[\x00-\x1f\x7f<>:;"|?*]')  # Windows refuses most of these, and venv refuses the other


def files() -> dict[Path, bytes]:
    """Each file of a new project, by its place in it."""
    template = folder("project")
    found = {path.relative_to(template): path for pattern in TEMPLATE for path in template.glob(pattern)}
    del found[Path("desk", "gate.py")]
    found |= {Path("desk", "gate", path.name): path for path in GATE.glob("*.py")}
    return {place: path.read_bytes() for place, path in sorted(found.items())}


def create(directory: str) -> Path:
    """Write a project into a folder, which may exist and hold other files. Returns its full path."""
    home = Path(os.path.expanduser(directory)).absolute()  # noqa: PTH111 (Path's own raises for an unknown ~name)
    new_names = [path.name for path in (home, *home.parents) if not os.path.lexists(path)]
    if not directory.strip() or any(ODD.search(name) for name in new_names):
        raise CourseError(f"{directory!r} won't do as a project's folder. Choose a plain name, as in: kora new clinic")
    contents = {home / place: data for place, data in files().items()}
    folders = sorted({parent for path in contents for parent in path.parents})
    try:
        in_the_way = [path for path in folders if os.path.lexists(path) and not path.is_dir()]
        in_the_way += [path for path in contents if os.path.lexists(path)]
        if in_the_way:
            more = f" (and {len(in_the_way) - 1} more)" if in_the_way[1:] else ""
            raise CourseError(f"{in_the_way[0]}{more} is in the way, so nothing was written. Choose another folder.")
        _write_all(folders, contents)
    except OSError as error:
        fix = "Choose a folder that you may write in, on a disk with room."
        raise CourseError(f"Nothing was written to {home}: {error.strerror}. {fix}") from None
    return home


def _write_all(folders: list[Path], contents: dict[Path, bytes]) -> None:
    """Make the folders and files. If that fails or is interrupted, take away just those that were made."""
    with ExitStack() as undo:
        for path in folders:
            if not path.is_dir():
                path.mkdir()
                undo.callback(_remove_if_empty, path)
        for path, data in contents.items():
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()


def _remove_if_empty(path: Path) -> None:
    with suppress(OSError):
        path.rmdir()

"""`kora new`: write the project template and a copy of the gate into a folder, never over a file."""

import os
import re
from pathlib import Path

from kora_home.content import CourseError, folder, full_path, write_whole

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
    """Write what a folder lacks of a project, so that a second run finishes an interrupted one. Returns its path."""
    if not directory.strip() or ODD.search(os.path.splitdrive(directory)[1]):
        raise CourseError(f"{directory!r} won't do as a project's folder. Choose a plain name, as in: kora new clinic")
    home = full_path(Path(directory))
    wanted = {home / place: data for place, data in files().items()}
    missing = [path for path in wanted if not (path.is_file() and path.read_bytes() == wanted[path])]
    folders = sorted({parent for path in missing for parent in path.parents if not parent.is_dir()})
    for path in [*folders, *missing]:
        if os.path.lexists(path):
            raise CourseError(f"{path} is in the way, so nothing was written. Choose another folder.")
    for path in missing:
        write_whole(path, wanted[path])
    return home

"""Building the site, and putting it in a folder without harming anything else there."""

import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from kora_home.content import CourseError, write_whole

MANIFEST = ".kora-site"  # the files that we wrote, one a line


def publish(target: Path) -> None:
    """Build the site in a new or empty folder, or update the one that is there."""
    _written_before(target)
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip", "zensical"))):
        raise CourseError('The site\'s tools are not installed. In your copy of the course, run: pip install ".[site]"')
    from kora_home.site import lite, pages

    with tempfile.TemporaryDirectory() as scratch:
        print("Building the pages…")
        site = pages.write(Path(scratch, "pages"))
        print("Fetching Python for the browser, and building JupyterLite…")
        lite.write(site / "lite", Path(scratch))
        (site / ".nojekyll").touch()  # or GitHub Pages would leave some files out
        replace(target, site)


def replace(target: Path, site: Path) -> None:
    """Swap the files of the last build for the new ones. Any others, such as a CNAME or .git, stay."""
    old, new = _written_before(target), _files_in(site)
    present = _files_in(target)
    if theirs := sorted((new & present) - old):
        raise CourseError(f"The site needs the name {target / theirs[0]}, and that file is yours. Move it first.")
    write_whole(target / MANIFEST, "\n".join(sorted(old | new)).encode())  # so that an interrupted copy can be redone
    shutil.copytree(site, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
    for name in (old & present) - new:
        (target / name).unlink()
    write_whole(target / MANIFEST, "\n".join(sorted(new)).encode())


def _written_before(target: Path) -> set[str]:
    if (target / MANIFEST).is_file():
        return set((target / MANIFEST).read_text(encoding="utf-8").splitlines())
    if target.exists() and (not target.is_dir() or any(not path.name.startswith(".") for path in target.iterdir())):
        raise CourseError(f"{target} holds something that kora site did not make. Name a new or empty folder.")
    return set()


def _files_in(home: Path) -> set[str]:
    return {path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()}

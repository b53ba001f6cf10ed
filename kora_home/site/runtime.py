"""Python for the browser: Pyodide, and one archive of this installation's course and libraries."""

import gzip
import io
import json
import os
import re
import shutil
import tarfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import httpx2
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kora_home.content import CourseError, folder
from kora_home.shop.places import LANGUAGES
from kora_home.site.tools import PYTHON, run

_LIBRARIES = "anthropic babel fastapi genai-prices ipywidgets jinja2 jsonschema lazy-loader platformdirs vcrpy"
# Compiled for the browser, or used only there. The rest is plain Python, and is copied from this installation.
_FROM_PYPI = {"httpx2-jsfetch", "jiter", "micropip", "pydantic-core", "rpds-py"}
_UNUSED = {"jedi", "jupyterlab-widgets", "widgetsnbextension"}
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "python_version": PYODIDE_PYTHON_VERSION}
_LEFT_OUT = re.compile(
    r"^\.\.|\.(so|pyd|pyc|c|pth)$|/(tests|sboms)/|/(RECORD|direct_url\.json)$"
    r"|/\.|/content/(project/|lessons/[^/]+/answers\.py$|notebooks/(?![^/]+\.ipynb$))"
    rf"|^babel/locale-data/(?!({'|'.join(['root', 'en', *LANGUAGES])})\.dat|LICENSE)"
)
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_ONLINE = "Building the site needs the network: check your connection and your {} settings, then run this again."


def write(target: Path, kernel_wheels: Path, scratch: Path) -> None:
    """Fill a folder with all that the kernel loads."""
    target.mkdir(parents=True)
    with tarfile.open(_pyodide(scratch)) as archive:
        for name in _PYODIDE_FILES:
            (target / name).write_bytes(archive.extractfile(f"package/{name}").read())  # type: ignore[union-attr]
    lock = json.loads((target / "pyodide-lock.json").read_bytes())
    needed = _needed()
    platform = ["--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"]
    run(
        *(*PYTHON, "pip", "download", "--no-deps", "--only-binary=:all:", "--retries=1", "--dest", scratch),
        *(*platform, "--python-version", PYODIDE_PYTHON_VERSION, *(name + needed[name] for name in _FROM_PYPI)),
        failure=f"pip could not fetch the browser's libraries. {_ONLINE.format('pip')}",
    )
    with ZipFile(whole := io.BytesIO(), "w") as bundle:
        for name, data in _files(needed, [*scratch.glob("*.whl"), *kernel_wheels.glob("[ip]*.whl")]):
            bundle.writestr(name, data)
    # Compressed in one piece, which suits thousands of small files. Named so that no host unpacks it on the way.
    (target / "course.bin").write_bytes(gzip.compress(whole.getvalue(), 6))
    # What the archive lacks, such as pandas, Pyodide fetches from its own distribution when a cell imports it.
    lock["packages"] = {name: each for name, each in lock["packages"].items() if name not in needed}
    for each in lock["packages"].values():
        each["file_name"] = f"{PYODIDE_CDN_URL}/{each['file_name']}"
        each["depends"] = [name for name in each["depends"] if canonicalize_name(name) not in needed]
    (target / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("boot.mjs"), target)


def _pyodide(scratch: Path) -> Path:
    """Pyodide's npm package: by npm, which knows the user's registry and login, or else straight from the registry."""
    packed = scratch / f"pyodide-{PYODIDE_VERSION}.tgz"
    failure = f"Pyodide could not be fetched. {_ONLINE.format('npm')}"
    if npm := shutil.which("npm"):
        options = ["--prefer-offline", "--fetch-retries=0", "--pack-destination"]
        run(npm, "pack", f"pyodide@{PYODIDE_VERSION}", *options, scratch, failure=failure)
        return packed
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or os.environ.get("npm_config_registry")  # noqa: SIM112
    url = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/pyodide/-/{packed.name}"
    try:
        packed.write_bytes(httpx2.get(url, follow_redirects=True, timeout=60).raise_for_status().content)
    except httpx2.HTTPError as error:
        raise CourseError(f"{error}\n\n{failure}") from None
    return packed


def _needed() -> dict[str, str]:
    """The libraries that lessons use and all that those need in a browser, each with the versions that will do."""
    needed: dict[str, str] = {}
    waiting = [Requirement(name) for name in [*_LIBRARIES.split(), "micropip"]]
    for wanted in waiting:
        name = canonicalize_name(wanted.name)
        if name in needed or name in _UNUSED or wanted.marker and not wanted.marker.evaluate(_BROWSER | {"extra": ""}):
            continue
        needed[name] = str(wanted.specifier)
        if name not in _FROM_PYPI:
            waiting += map(Requirement, distribution(name).requires or [])
    return needed


def _files(needed: dict[str, str], wheels: list[Path]) -> Iterator[tuple[str, bytes]]:
    """The browser's site-packages."""
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))
    copied = {
        file.as_posix(): Path(file.locate())
        for name in sorted(needed.keys() - _FROM_PYPI)
        for file in distribution(name).files or []
    }
    content = {f"kora_home/content/{name}": folder(name) for name in ("lessons", "notebooks", "cassettes")}
    for place, home in {"kora_home": Path(__file__).parents[1], **content}.items():
        copied |= {f"{place}/{path.relative_to(home).as_posix()}": path for path in home.rglob("*") if path.is_file()}
    yield from ((name, path.read_bytes()) for name, path in copied.items() if not _LEFT_OUT.search(name))

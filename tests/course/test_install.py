"""The course works when it is installed outside the checkout, in each way that the README offers."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import nbformat
import pytest

from kora_home.course import build, catalogue

pytestmark = pytest.mark.install
CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_pip(prefix, source):
    run(sys.executable, "-m", "venv", prefix)
    run(prefix / "bin" / "pip", "install", "--quiet", source)


def from_wheel(prefix):
    run(sys.executable, "-m", "build", "--outdir", prefix.parent / "dist", CHECKOUT)
    with_pip(prefix, next(prefix.parent.glob("dist/*.whl")))


def from_git(prefix):
    with_pip(prefix, f"git+{CHECKOUT.as_uri()}")


def from_conda(prefix):
    run(
        shutil.which("micromamba") or "conda",
        "env",
        "create",
        "--yes",
        "-p",
        prefix,
        "-f",
        "environment.yml",
        cwd=CHECKOUT,
    )


@pytest.mark.parametrize("install", [from_wheel, from_git, from_conda], ids=lambda way: way.__name__)
def test_the_installed_course_works_from_any_folder(tmp_path, install):
    install(tmp_path / "environment")
    programs, home = tmp_path / "environment" / "bin", tmp_path / "Zoë's course"
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "HOME": str(tmp_path), "KORA_DATA": str(tmp_path / "data")}}
    kora = programs / "kora"
    assert str(tmp_path) in run(programs / "python", "-c", "import kora_home; print(kora_home.__file__)", **elsewhere)
    assert "✗" not in run(kora, "doctor", **elsewhere)
    assert "delayed at courier" in run(kora, "replay", "03-two-calls", **elsewhere)
    assert f"Added {len(catalogue.lessons())} notebooks" in run(kora, "start", home, "--no-launch", **elsewhere)

    for lesson in catalogue.lessons():
        nbformat.write(build.notebook(lesson, solved=True), home / lesson.notebook.name)
    run(programs / "jupyter-execute", "--inplace", *sorted(home.glob("*.ipynb")), **elsewhere)
    assert "passed everything" in run(kora, "start", home, "--no-launch", **elsewhere)
    run(kora, "check", home, "--csv", "marks.csv", **elsewhere)
    marks = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")
    assert marks.count(",passed,") == sum(len(lesson.cells) for lesson in catalogue.lessons())

    from tests.lab import serving

    with serving([kora, "start", tmp_path / "new"], **elsewhere) as address:
        assert "/lab/tree/00-start-here.ipynb" in httpx2.get(address, trust_env=False).headers["location"]
        opened = httpx2.get(address.replace("/?", "/api/contents/00-start-here.ipynb?"), trust_env=False, timeout=60)
        assert opened.json()["type"] == "notebook"

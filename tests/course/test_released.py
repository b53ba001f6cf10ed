"""A workspace, its progress and its solved notebooks from the first release still open, run and pass."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from kora_home.course import catalogue, progress, workspace

RELEASE = "50ea312"
FINISH_THE_COURSE = """
import pathlib, sys, nbformat, kora_home
from kora_home.course import build, catalogue, progress, workspace
assert pathlib.Path.cwd() in pathlib.Path(kora_home.__file__).resolve().parents
home = pathlib.Path(sys.argv[1])
workspace.refresh(home)
for lesson in catalogue.lessons():
    nbformat.write(build.notebook(lesson, solved=True), home / lesson.notebook.name)
    for id in lesson.cells:
        progress.save(home, id, "passed")
"""


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The workspace of a learner who finished that release, as its own code wrote it."""
    archive = ["git", "-C", Path(__file__).parents[2], "archive", "--format=zip", "-0", RELEASE]
    done = shutil.which("git") and subprocess.run(archive, capture_output=True)
    if not done or done.returncode:
        pytest.skip(f"This is not a git checkout with commit {RELEASE} in its history")
    code, home = tmp_path_factory.mktemp("release"), tmp_path_factory.mktemp("workspace")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(code)
    subprocess.run([sys.executable, "-c", FINISH_THE_COURSE, home], cwd=code, check=True)
    return home


def passed_in(home):
    return {mark.stem for mark in home.glob(".kora/progress/format-1/*.passed")}


def runs_and_passes(notebook, home):
    book = nbformat.read(notebook, 4)
    NotebookClient(book, timeout=600).execute(cwd=home, env=os.environ | {"KORA_MODE": "offline"})
    asked = {cell.id.removeprefix("answer-") for cell in book.cells if cell.id.startswith("answer-")}
    assert asked and asked <= passed_in(home)


def test_an_update_keeps_the_work_and_the_progress_and_leads_on(finished, tmp_path):
    home = shutil.copytree(finished, tmp_path / "course")
    work = {path: path.read_bytes() for path in home.glob("*.ipynb")}
    workspace.refresh(home)
    assert len(work) == 15 and all(path.read_bytes() == saved for path, saved in work.items())
    standings = progress.saved(home)
    assert {id for each in standings for id in each.passed} == passed_in(finished)
    assert all(each.worked_through for each in standings[:15])
    assert progress.next_lesson(standings) is next(iter(standings[15:]), progress.next_lesson(standings[:15]))
    runs_and_passes(home / "03-two-calls.ipynb", tmp_path)


def test_the_capstones_desk_is_held_to_its_own_brief_until_it_takes_up_the_new_one(finished):
    def failures(source):
        exec(source, names := {})
        scorecard = catalogue.lesson("14").grade("support-desk", names["open_desk"]).scorecard
        return [score.scenario for score in scorecard if not score.passed]

    [desk] = [c.source for c in nbformat.read(finished / "14-capstone.ipynb", 4).cells if c.id == "answer-support-desk"]
    assert failures(desk) == []
    assert failures(desk.replace("confirm, on_text):", "confirm, on_text, apology=None):")) == [
        "pays a new request again",
        "drops a turn that was refused",
        "says what was done when a turn fails",
    ]


@pytest.mark.install
@pytest.mark.parametrize("number", [f"{number:02}" for number in range(15)])
def test_a_solved_notebook_runs_and_passes(finished, tmp_path, number):
    runs_and_passes(finished / catalogue.lesson(number).notebook.name, tmp_path)

"""`kora new`: what it writes, and what it refuses."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kora_home.content import CourseError, folder
from kora_home.course.new_project import GATE, create, files


def snapshot(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def test_the_project_has_its_own_gate_and_imports_nothing_of_the_course(tmp_path):
    home = create(str(tmp_path / "new" / "Zoë's clinic"))
    for path in GATE.glob("*.py"):
        assert (home / "desk" / "gate" / path.name).read_bytes() == path.read_bytes()
    for path in home.rglob("*.py"):
        imports = [node for node in ast.walk(ast.parse(path.read_bytes())) if "Import" in type(node).__name__]
        assert "kora_home" not in "".join(map(ast.unparse, imports)), path


def test_no_file_of_the_template_is_left_behind():
    template = folder("project")
    tracked = subprocess.run(["git", "ls-files"], cwd=template, capture_output=True, text=True).stdout.split()
    if not tracked:
        pytest.skip("this is not a git checkout")
    assert set(map(Path, tracked)) - set(files()) == {Path("desk/gate.py")}


def test_the_projects_own_tests_pass(tmp_path):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "TEST_DATABASE_URL": ""}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "anyio.pytest_plugin", "--basetemp", tmp_path / "scratch"]
    done = subprocess.run(command, cwd=create(str(tmp_path / "new")), env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_goes_beside_files_that_are_there(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "mine.db").write_text("mine")
    before = snapshot(tmp_path)
    create(str(tmp_path))
    assert snapshot(tmp_path).items() > before.items()


@pytest.mark.parametrize("name", ["clinic", "clinic/README.md", "clinic/desk", "clinic/tests/test_tools.py"])
def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(CourseError, match=f"{Path(name).name} is in the way"):
        create(str(tmp_path / "clinic"))
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_dangling_link_is_not_written_through(tmp_path):
    (tmp_path / "README.md").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(CourseError, match="in the way"):
        create(str(tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["README.md"]


@pytest.mark.parametrize("name", ["", "  ", "a:b", "what?/clinic", "two\nlines", "nul\0"])
def test_an_odd_name_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CourseError, match="Choose a"):
        create(name)
    assert snapshot(tmp_path) == {}


def test_a_second_run_finishes_an_interrupted_one(tmp_path, monkeypatch):
    really_write = Path.write_bytes

    def write_until_the_tests(path, data):
        if "test_app.py" in path.name:
            really_write(path, data[:10])
            raise KeyboardInterrupt
        return really_write(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "write_bytes", write_until_the_tests)
        create(str(tmp_path))
    create(str(tmp_path))
    assert {path.relative_to(tmp_path): data for path, data in snapshot(tmp_path).items() if path.is_file()} == files()

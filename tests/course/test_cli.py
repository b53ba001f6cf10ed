"""The `kora` command, as people run it."""

import errno
import json
import os
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from kora_home import cli
from kora_home.course import catalogue, doctor, launch, progress, workspace


@pytest.fixture
def kora(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, for a learner whose home is tmp_path, and gives its status and output."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE", "KORA_DATA"):
        monkeypatch.setenv(name, str(tmp_path))

    def run(*arguments, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "argv", ["kora", *arguments])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        code, said = ended.value.code, "".join(capsys.readouterr())
        return (1, f"{said}{code}\n") if isinstance(code, str) else (code, said)

    return run


def apart(*arguments, **variables):
    command = [sys.executable, "-m", "kora_home", *arguments]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def test_help_loads_no_heavy_library():
    code, said = apart("--help", PYTHONPROFILEIMPORTTIME="1")
    assert code == 0 and "doctor" in said
    assert not {"anthropic", "pandas", "nbformat", "rich"} & {line.split("|")[-1].strip() for line in said.splitlines()}


def test_start_points_at_the_first_unfinished_lesson_and_reset_finds_the_workspace(kora, tmp_path):
    assert "kora start" in kora("reset", "03")[1]
    assert "Next: open 00-start-here.ipynb" in kora("start", "--no-launch")[1]
    for id in catalogue.lesson("00").cells:
        progress.save(tmp_path / "kora-course", id, "passed")
    assert "Next: open 01-confident-guess.ipynb" in kora("start", "--no-launch")[1]
    assert "Your version is kept as" in kora("reset", "03")[1]
    assert kora("reset", "03-two-cals") == (
        1,
        "There is no lesson called '03-two-cals'. Did you mean '03-two-calls'?\n",
    )


def test_the_last_workspace_is_used_again_and_never_silently_replaced(kora, tmp_path):
    kora("start", "~/Zoë's course", "--no-launch")
    assert "Zoë's course" in kora("start", "--no-launch")[1]
    backup = kora("reset", "14")[1].split()[-1]
    assert (tmp_path / "Zoë's course" / backup).is_file() and "/." not in f"/{backup}"
    (tmp_path / "Zoë's course").rename(tmp_path / "moved")
    assert "not there now" in kora("start", "--no-launch")[1] and not (tmp_path / "kora-course").exists()
    kora("start", "moved", "--no-launch")
    assert "moved" in kora("start", "--no-launch")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows neither")
def test_a_mistyped_home_and_a_deleted_folder_get_a_message(kora, tmp_path):
    assert "like ~/kora-course" in kora("start", "~kora-course")[1]
    (tmp_path / "gone").mkdir()
    os.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert all("has been deleted" in kora(command)[1] for command in ("start", "check", "doctor"))


@pytest.mark.parametrize("command", [["start", "--no-launch"], ["start", "new", "--no-launch"], ["reset", "03"]])
def test_a_full_disk_gets_a_message_and_loses_nothing(kora, tmp_path, monkeypatch, command):
    def fills_up(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    kora("start", "--no-launch")
    mine = tmp_path / "kora-course" / "03-two-calls.ipynb"
    mine.write_bytes(b"my work")
    monkeypatch.setattr(Path, "write_bytes", fills_up)
    code, said = kora(*command)
    assert code == 1 and "No space left" in said and ".partial" not in said and mine.read_bytes() == b"my work"


@pytest.mark.parametrize("command", [["start", "mine", "--no-launch"], ["new", "x" * 300]])
def test_a_place_that_cannot_be_a_folder_gets_a_message(kora, tmp_path, command):
    (tmp_path / "mine").write_bytes(b"my work")
    code, said = kora(*command)
    assert code == 1 and command[1] in said and "Choose a place" in said
    assert list(tmp_path.iterdir()) == [tmp_path / "mine"]


def test_replay_lists_origins_and_prints_devanagari_on_any_console(kora):
    listing = kora("replay")[1]
    assert all(lesson.name in listing for lesson in catalogue.lessons())
    assert listing.count("not Claude") >= len(catalogue.lessons())
    code, said = apart("replay", "10-nepse-mitra", PYTHONIOENCODING="cp1252")
    assert code == 0 and "मेरो" in said and "६२,९३०" in said and "would cost" in said


def test_doctor_passes_a_sound_set_up_and_never_prints_a_key(kora):
    code, said = kora("doctor", KORA_MODE="live", ANTHROPIC_API_KEY="sk-ant-dummy-key")
    assert code == 0 and "✗" not in said and "dummy" not in said


@pytest.mark.parametrize(
    ("variables", "fix"),
    [
        ({"KORA_MODE": "live"}, "Set ANTHROPIC_API_KEY"),
        ({"KORA_MODE": "local"}, "ollama serve"),
        ({"KORA_MODE": "online"}, "Choose one of"),
    ],
)
def test_doctor_finds_a_mode_that_cannot_work(kora, variables, fix):
    code, said = kora("doctor", **variables)
    assert code == 1 and fix in said


def test_doctor_says_how_the_open_model_stands(kora, tmp_path):
    from kora_home.api.open_model.weights import Weights, choose

    assert "✓ There is no open model" in kora("doctor")[1]
    choose(Weights("tiny", tmp_path / "tiny.gguf"))
    assert "is gone.\n  Fix: Run: kora model" in kora("doctor")[1]
    (tmp_path / "tiny.gguf").touch()
    assert f"✓ The open model is tiny. Your data folder is {os.environ['KORA_DATA']}" in kora("doctor")[1]


def test_doctor_tells_a_local_server_that_answers_from_one_that_has_stopped(kora):
    from tests.samples import model_server

    with model_server() as server:
        assert kora("doctor", KORA_MODE="local", KORA_BASE_URL=server.url)[0] == 0
    assert "no server answers" in kora("doctor", KORA_MODE="local", KORA_BASE_URL=server.url)[1]


def test_doctor_finds_a_kernel_from_another_environment(kora, tmp_path):
    venv.create(tmp_path / "other", symlinks=os.name != "nt")
    python = next(path for path in (tmp_path / "other").glob("*/python*") if path.stem == "python")
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": [str(python)], "display_name": "Other", "language": "python"}), "utf-8")
    code, said = kora("doctor", JUPYTER_PATH=str(tmp_path))
    assert code == 1 and "in another environment" in said and "ipykernel install" in said
    spec.write_text(json.dumps({"argv": [sys.executable], "display_name": "Ours", "language": "python"}), "utf-8")
    assert kora("doctor", JUPYTER_PATH=str(tmp_path))[0] == 0


def test_doctor_finds_an_old_sdk_and_missing_widgets(monkeypatch):
    version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: "0.75.0" if name == "anthropic" else version(name))
    monkeypatch.setattr("jupyter_core.paths.jupyter_path", lambda *_: [])
    fixes = " ".join(finding.fix for finding in doctor.examine())
    assert 'pip install "anthropic<3,>=2.25"' in fixes and "jupyterlab_widgets" in fixes


def test_a_kernel_names_the_fix_for_common_slips_and_keeps_progress_in_its_workspace(tmp_path, monkeypatch):
    home = tmp_path / "course"
    workspace.refresh(home)
    slips = {
        "check('two-calls', ask)": "Run All Above",
        "def use():\n    left = left - 1\nuse()": "add `nonlocal`",
        "progress()": "from kora_home import progress",
        "import json; json.dumps({'role': ...})": "still has a `...`",
        "import os; os.chdir('..'); from kora_home import check; 1 / 0": "",
        "quiz_second_call = a": 'in quotes: "a"',
        "check('second-call', b)": 'in quotes: "b"',
        "check(two-calls, ask)": "id first, in quotes",
        "replay('03-two-calls')": "from kora_home import replay",
        "check('second-call', 'a')": "",
    }
    book = new_notebook(cells=[new_code_cell(source) for source in slips])
    monkeypatch.setenv("PYTHONSTARTUP", launch.KERNEL_STARTUP)
    NotebookClient(book, allow_errors=True).execute(cwd=home)
    for cell, fix in zip(book.cells, slips.values(), strict=True):
        advice = "".join(output.get("text", "") for output in cell.outputs)
        assert fix in advice and advice.count("\n") == bool(fix), cell.source
    assert [id for each in progress.saved(home) for id in each.passed] == ["second-call"]
    assert list(tmp_path.iterdir()) == [home]

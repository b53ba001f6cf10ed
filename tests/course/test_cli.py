"""The `kora` command, as people run it."""

import json
import os
import subprocess
import sys
from importlib import metadata

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from kora_home.course import build, catalogue, doctor, launch, progress


@pytest.fixture
def kora(tmp_path):
    def run(*arguments, **variables):
        settings = {**os.environ, "HOME": str(tmp_path), "USERPROFILE": str(tmp_path), **variables}
        command = [sys.executable, "-m", "kora_home", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, encoding="utf-8")
        assert "Traceback" not in done.stderr, done.stderr
        return done.returncode, done.stdout + done.stderr

    return run


def test_help_loads_no_heavy_library(kora):
    code, said = kora("--help", PYTHONPROFILEIMPORTTIME="1")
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


def test_replay_lists_origins_and_prints_devanagari_on_any_console(kora):
    listing = kora("replay")[1]
    assert all(lesson.name in listing for lesson in catalogue.lessons())
    assert listing.count("not Claude") >= len(catalogue.lessons())
    code, said = kora("replay", "10-nepse-mitra", PYTHONIOENCODING="cp1252")
    assert code == 0 and "मेरो" in said and "would cost" in said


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


def test_doctor_tells_a_local_server_that_answers_from_one_that_has_stopped(kora):
    from tests.samples import model_server

    with model_server() as server:
        assert kora("doctor", KORA_MODE="local", KORA_BASE_URL=server.url)[0] == 0
    assert "no server answers" in kora("doctor", KORA_MODE="local", KORA_BASE_URL=server.url)[1]


def test_doctor_finds_a_kernel_from_another_environment(kora, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "other"], check=True)
    python = next(path for path in (tmp_path / "other").glob("*/python*") if path.stem == "python")
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": [str(python)], "display_name": "Other", "language": "python"}), "utf-8")
    code, said = kora("doctor", JUPYTER_PATH=str(tmp_path))
    assert code == 1 and "in another environment" in said and "ipykernel install" in said


def test_doctor_finds_an_old_sdk_and_missing_widgets(monkeypatch):
    version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: "0.75.0" if name == "anthropic" else version(name))
    monkeypatch.setattr("jupyter_core.paths.jupyter_path", lambda *_: [])
    fixes = " ".join(finding.fix for finding in doctor.examine())
    assert 'pip install "anthropic<3,>=2.25"' in fixes and "jupyterlab_widgets" in fixes


def test_a_restarted_kernel_and_an_unfilled_blank_say_what_to_do():
    sources = ["check('two-calls', ask)", "import json; json.dumps({'role': ...})", "1 / 0"]
    book = new_notebook(cells=[new_code_cell(source, metadata={"tags": ["raises-exception"]}) for source in sources])
    build.run(book, "A notebook", PYTHONSTARTUP=launch.KERNEL_STARTUP)
    restarted, blank, other = ("".join(output.get("text", "") for output in cell.outputs) for cell in book.cells)
    assert "Run All Above" in restarted and "still has a `...`" in blank and other == ""

"""Every lesson: its shape, its notebook and its cassette."""

import re
import shutil
import statistics
from collections import Counter
from pathlib import Path

import nbformat
import pytest

from kora_home.api.scripted.lines import thinking
from kora_home.content import folder
from kora_home.course import build, catalogue, record
from tests.samples import message, model_server, slow_unless, without_cassette

LESSONS = catalogue.lessons()
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
# Every lesson runs as a starter and solved. Beyond the core, its further runs are among the slow cases.
core_first = pytest.mark.parametrize("lesson", [slow_unless(each.name < "05", each, id=each.name) for each in LESSONS])


@every_lesson
def test_has_its_exercises_hints_and_quiz(lesson):
    exercises = list(lesson.exercises.values())
    kinds = Counter(exercise.kind for exercise in exercises)
    assert kinds["code"] >= (1 if lesson.name[:2] in ("00", "14") else 3)
    assert kinds["quiz"] in (2, 3)
    assert all(len(exercise.hints) in (2, 3) for exercise in exercises if exercise.kind != "quiz")
    assert len({exercise.name for exercise in exercises}) == len(exercises)
    assert all(catalogue.lesson_of(id) == lesson for id in lesson.cells), "an id is used in two lessons"
    assert "## Recap" in lesson.source


@every_lesson
def test_cells_are_short(lesson):
    cells = [cell for cell in build.notebook(lesson).cells if cell.cell_type == "code" and "check(" not in cell.source]
    lengths = [len(cell.source.splitlines()) for cell in cells]
    assert statistics.median(lengths) <= 6
    assert sum(length > 25 for length in lengths) <= 1


@every_lesson
def test_code_fits_a_laptop_screen(lesson):
    cells = build.notebook(lesson).cells + build.notebook(lesson, solved=True).cells
    lines = {line for cell in cells if cell.cell_type == "code" for line in cell.source.splitlines()}
    assert [line for line in lines if len(line) > 100] == [], "JupyterLab cuts code off after 100 characters"


@every_lesson
def test_links_lead_somewhere(lesson):
    prose = "\n".join(cell.source for cell in build.notebook(lesson).cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", re.sub(r"`[^`]+`", "", prose))
    assert [link for link in links if not (folder("notebooks") / link).exists()] == []
    following = LESSONS[LESSONS.index(lesson) + 1 :]
    assert not following or following[0].notebook.name in links


@every_lesson
def test_notebook_is_built_from_the_current_source(lesson):
    stored, fresh = nbformat.read(lesson.notebook, 4), build.notebook(lesson)
    assert [(cell.id, cell.source) for cell in stored.cells] == [(cell.id, cell.source) for cell in fresh.cells], (
        f"run: kora build {lesson.name}"
    )
    for picture in lesson.path.glob("pictures/*"):
        assert (folder("notebooks") / "pictures" / picture.name).read_bytes() == picture.read_bytes()
    text = lesson.notebook.read_text(encoding="utf-8")
    assert not re.search(rf"{re.escape(str(Path.home()))}/|/tmp/|site-packages|BEGIN SOLUTION", text)


def texts(book):
    return [
        [output.get("text") or output.get("data", {}).get("text/plain") for output in cell.get("outputs", [])]
        for cell in book.cells
    ]


@every_lesson
def test_stored_outputs_are_what_running_gives(lesson):
    assert texts(nbformat.read(lesson.notebook, 4)) == texts(build.preview(lesson)), f"run: kora build {lesson.name}"


# Fails the notebook on any connection to a server that the course did not start.
WATCH_THE_NETWORK = """
import sys as _sys
from kora_home.api.seal import own_ports as _own_ports
_strays = []
def _watch(event, arguments):
    if event == "socket.getaddrinfo" and arguments[1] not in _own_ports:
        _strays.append(arguments[:2])
        raise PermissionError("not a server of the course's")
_sys.addaudithook(_watch)
"""


@every_lesson
def test_solved_notebook_passes_with_every_cell_run_twice_and_a_key_in_the_environment(lesson, bystander):
    book = build.notebook(lesson, solved=True)
    twice = [cell.source for cell in book.cells if cell.cell_type == "code" for _ in range(2)]
    book.cells = [nbformat.v4.new_code_cell(source) for source in [WATCH_THE_NETWORK, *twice, "assert not _strays"]]
    addresses = dict.fromkeys(["ANTHROPIC_BASE_URL", "KORA_BASE_URL", "HTTP_PROXY", "HTTPS_PROXY"], bystander.url)
    build.run(book, lesson.name, ANTHROPIC_API_KEY="sk-ant-dummy", **addresses)
    for id, exercise in lesson.exercises.items():
        checked = [cell for cell in book.cells if f'check("{id}", {exercise.name})' in cell.source]
        assert len(checked) >= 2
        for cell in checked:
            assert cell.outputs[-1].data["text/plain"].startswith("✓ Passed."), cell.outputs[-1].data["text/plain"]
    assert bystander.requests == []


@pytest.mark.parametrize(
    "content",
    [[], slow_unless(False, [thinking("Hm."), {"type": "text", "text": "Hello."}])],
    ids=["empty", "thinks"],
)
@core_first
def test_notebook_runs_on_a_real_model_that_says_little_and_calls_nothing(lesson, content, tmp_path):
    live = {
        "KORA_MODE": "live",
        "ANTHROPIC_API_KEY": "sk-ant-dummy",
        "KORA_BUDGET_USD": "100",
        "KORA_DATA": str(tmp_path),
    }
    with model_server(lambda sent: message(content)) as server:
        build.run(build.notebook(lesson), lesson.name, ANTHROPIC_BASE_URL=server.url, **live)


@core_first
def test_solved_notebook_runs_on_the_stand_in_when_nothing_is_recorded(lesson):
    build.run(without_cassette(lesson), lesson.name, KORA_MODE="offline")


@core_first
def test_cassette_is_what_recording_would_give(lesson, tmp_path):
    shutil.copytree(lesson.path, tmp_path / "lessons" / lesson.name)
    shutil.copytree(folder("cassettes"), tmp_path / "cassettes")
    copy = catalogue.Lesson(tmp_path / "lessons" / lesson.name)
    assert record.record(copy) > 0
    assert copy.cassette.read_bytes() == lesson.cassette.read_bytes(), f"run: kora record {lesson.name}"

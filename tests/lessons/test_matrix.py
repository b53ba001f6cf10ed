"""Every exercise against its starter, its solution, other right answers, realistic wrong ones and nonsense."""

import ast
import asyncio
import contextlib
import inspect
import linecache
from importlib import import_module
from string import ascii_lowercase

import pytest

from kora_home.course import build, catalogue
from kora_home.grading import Trial
from tests.answers import Typed

GRADED = [(lesson, id) for lesson in catalogue.lessons() for id in lesson.cells]
NONSENSE = [None, 42, "some text", [], {}, [None], {"a": 1}, object(), object]


def run_cell(source, names):
    name = f"<cell {hash(source)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    outcome = eval(compile(source, name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
    if inspect.iscoroutine(outcome):
        asyncio.run(outcome)


@pytest.fixture(scope="session")
def notebooks():
    return {}


@pytest.fixture(params=GRADED, ids=lambda case: f"{case[0].name}-{case[1]}")
def case(request, notebooks, tmp_path_factory):
    """An exercise, and a grader for answers typed into its notebook after Run All, with nothing else solved."""
    lesson, id = request.param
    if lesson.name not in notebooks:
        names = {"__name__": "__main__", "scratch_folder": tmp_path_factory.mktemp("notebook")}
        with contextlib.chdir(names["scratch_folder"]):
            for cell in build.notebook(lesson).cells:
                if cell.cell_type == "code":
                    run_cell(cell.source, names)
        notebooks[lesson.name] = names
    exercise = lesson.exercises[id]

    def grade(answer):
        if isinstance(answer, Typed):
            names = dict(notebooks[lesson.name])
            run_cell(answer.text(lesson.solution(id)), names)
            answer = names[exercise.name]
        return lesson.grade(id, answer)

    with contextlib.chdir(notebooks[lesson.name]["scratch_folder"]):
        yield lesson, exercise, grade


@pytest.fixture
def no_scorecard(monkeypatch):
    """Stop at the first scenario that fails, since that one is the diagnosis."""
    monkeypatch.setattr(Trial, "scored", lambda *_: contextlib.nullcontext())


def answers(lesson):
    return import_module(f"lessons.{lesson.name}.answers")


def test_starter_is_not_attempted(case):
    lesson, exercise, grade = case
    verdict = grade(Typed(lesson.starter(exercise.id)))
    assert verdict.status == "not attempted", verdict.message


def test_right_answers_pass(case):
    lesson, exercise, grade = case
    others = [] if exercise.kind == "quiz" else answers(lesson).RIGHT.get(exercise.id, [])
    assert len(others) >= 2 or exercise.kind != "code"
    for number, answer in enumerate([Typed(), *others]):
        verdict = grade(answer)
        assert verdict.passed, f"right answer {number}: {verdict.message}"


def test_wrong_answers_get_their_own_diagnosis(case, no_scorecard):
    lesson, exercise, grade = case
    if exercise.kind == "quiz":
        options = zip(ascii_lowercase, exercise.options, strict=False)
        wrong = {option.why: letter for letter, option in options if not option.correct}
        assert len(wrong) == len(exercise.options) - 1 >= 2
    else:
        wrong = answers(lesson).WRONG[exercise.id]
    assert len(wrong) >= (3 if exercise.kind == "code" else 1)
    messages = set()
    for expected, answer in wrong.items():
        verdict = grade(answer)
        assert verdict.status in ("failed", "crashed"), f"{expected}: {verdict.status} {verdict.message}"
        assert expected in verdict.message
        messages.add(verdict.message)
    assert len(messages) == len(wrong)


def test_nonsense_neither_passes_nor_breaks_the_check(case, no_scorecard):
    _, _, grade = case
    returning = [lambda *_, value=value, **__: value for value in NONSENSE]
    for number, answer in enumerate([*NONSENSE, *returning, lambda: None, lambda *_, **__: 1 / 0]):
        verdict = grade(answer)
        assert verdict.status in ("failed", "crashed", "not attempted"), f"nonsense {number}: {verdict.message}"

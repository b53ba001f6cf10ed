"""check(), hint() and solution(), whatever the answer does."""

import asyncio
import sys
import warnings
from dataclasses import dataclass

import anthropic
import pytest

from kora_home import check, connect, hint, solution
from kora_home.course import markers
from kora_home.grading import exercise, runner
from kora_home.grading.untouched import untouched
from tests.lessons.test_matrix import run_cell
from tests.samples import request


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_crash_shows_the_learners_own_line():
    def answer(response):
        return response.content[0].no_such_field

    result = check("find-the-call", answer)
    assert result.status == "crashed"
    assert "AttributeError" in result.message and "return response.content[0].no_such_field" in result.line


def test_generated_code_is_not_blamed():
    @dataclass
    class Order:
        __post_init__ = divmod

    assert "Order()" in check("find-the-call", lambda _: Order()).line


def test_a_coroutine_that_a_check_never_awaited_is_not_warned_of_later():
    kept = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        check("find-the-call", lambda _: kept.append(asyncio.sleep(0)))
        kept.clear()
        assert not caught
        kept.append(asyncio.sleep(0))
        kept.clear()
        assert "never awaited" in str(caught[0].message)


@pytest.mark.parametrize(("answer", "said"), [(lambda _: sys.exit(), "SystemExit"), (lambda _: input(), "input()")])
def test_exit_and_input_end_only_the_check(answer, said):
    assert said in check("find-the-call", answer).message


def test_a_broken_judge_is_not_the_learners_fault():
    broken = exercise("broken", name="answer", hints=[])(anthropic.Anthropic.copy)
    assert runner.grade(broken, 1).status == "checker fault"


def test_a_check_is_offline_whatever_the_mode_and_whichever_client_is_used(monkeypatch, bystander):
    monkeypatch.setenv("KORA_MODE", "live")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-dummy-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", bystander.url)
    monkeypatch.setattr("kora_home.api.seal.own_ports", set())
    earlier = connect()
    for client in (lambda: earlier, connect, anthropic.Anthropic):
        assert check("two-calls", lambda *_, client=client: client().messages.create(**request())).status == "failed"
    assert bystander.requests == []


def ask():
    """Named as the answer to two-calls is."""


@pytest.mark.parametrize(
    ("given", "fix"),
    [
        (["two_calls"], "Did you mean 'two-calls'"),
        (["ask"], 'in quotes: `"two-calls"`'),
        ([ask], 'in quotes: `"two-calls"`'),
        ([{"role": "user"}], "id first, in quotes"),
        ([], "id first, in quotes"),
    ],
)
@pytest.mark.parametrize("function", [check, hint, solution])
def test_anything_in_place_of_an_id_is_told_the_fix(capsys, function, given, fix):
    function(*given)
    assert fix in capsys.readouterr().out


def test_a_check_with_no_answer_names_the_answer_and_saves_nothing(tmp_path):
    assert '`check("two-calls", ask)`' in check("two-calls").message
    assert list(tmp_path.iterdir()) == []


def test_hints_come_one_at_a_time_and_end_in_the_solution(capsys):
    shown = []
    for _ in range(3):
        hint("result-message")
        shown.append(capsys.readouterr().out)
    assert "2. " not in shown[0] and "2. " in shown[1] and 'solution("result-message")' in shown[2]
    solution("result-message")
    assert "json.dumps(result)" in capsys.readouterr().out


@pytest.mark.parametrize("letter", ["c", "C", " (c) ", "c)"])
def test_a_right_quiz_answer_explains_every_option(letter):
    result = check("who-runs-the-tool", letter)
    assert result.passed and [note[:3] for note in result.notes] == ["(a)", "(b)", "(c)"]


STARTER = "LIMIT = 3\ndef helper(x):\n    return x < LIMIT\ndef answer(x):\n    return helper(x)\n"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("(x)\n", "(x)  # hm\n", True),
        ("3", "4", False),
        ("answer(x)", "answer(x: int)", False),
        ("answer(x):", 'answer(x):\n    "Now with words."', False),
        ("<", "<=", False),
        ("return helper", "return not helper", False),
        ("return helper(x)", "return x < LIMIT", False),
    ],
)
def test_any_edit_to_the_starter_is_an_attempt(old, new, expected):
    names = {}
    run_cell(STARTER.replace(old, new), names)
    assert untouched(names["answer"], "answer", STARTER) is expected


@pytest.mark.parametrize(("body", "noted"), [("return 1", False), ("return [...][1]", True)])
def test_only_a_blank_in_the_body_is_left_to_fill_in(body, noted):
    names = {}
    run_cell(f"def find_call(response) -> tuple[int, ...]:\n    {body}", names)
    assert bool(check("find-the-call", names["find_call"]).notes) is noted


def test_a_crash_is_the_learners_even_where_python_kept_no_source():
    names = {}
    exec("def find_call(response):\n    return len(response, 1)", names)
    verdict = check("find-the-call", names["find_call"])
    assert verdict.line == "Line 2, in find_call" and "name and parameters" not in verdict.message


def test_an_earlier_releases_starter_is_not_an_attempt():
    names = {}
    run_cell(STARTER, names)
    assert untouched(names["answer"], "answer", STARTER.replace("answer(x)", "answer(x, apology='Sorry.')"))


def test_a_shipped_solution_loses_its_annotations_and_keeps_its_comments():
    solved = markers.solved("# BEGIN SOLUTION kora_home.assistant.answer\n# END SOLUTION")
    assert solved.startswith("def answer(client, question, tools, functions, max_rounds=5):\n")
    assert "    messages = [" in solved and "  # " in solved

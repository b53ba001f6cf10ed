"""The capstone's scorecard, and the script that a learner takes away."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home import assistant
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.scripted.lines import call, in_order, reply
from kora_home.api.server import loopback
from kora_home.api.transport import OfflineTransport
from kora_home.content import CourseError
from kora_home.course import catalogue
from kora_home.course.takeaway import reference_desk, script, take_away
from tests.answers import edit
from tests.lessons.test_matrix import run_cell

ANSWERS = import_module("lessons.14-capstone.answers")
LESSON = catalogue.lesson("14-capstone")
SOLUTION, STARTER = LESSON.solution("support-desk"), LESSON.starter("support-desk")
ECHO = "def open_desk(client, shop, confirm, on_text):\n    return lambda message: {}"


def desk(*cells):
    """`open_desk`, after the exercise's starter and then these cells have been run."""
    names = {"__name__": "__main__"}
    for source in [STARTER, *cells]:
        run_cell(source if isinstance(source, str) else source.text(SOLUTION), names)
    return names["open_desk"]


def failed(answer):
    verdict = LESSON.grade("support-desk", answer)
    assert verdict.status != "checker fault", verdict.message
    return [score.scenario for score in verdict.scorecard if not score.passed]


def test_every_scenario_has_a_desk_that_breaks_it_and_a_lesson_to_revisit():
    scorecard = LESSON.grade("support-desk", reference_desk()).scorecard
    assert {score.scenario for score in scorecard} == set(ANSWERS.BROKEN)
    assert f"plays {len(scorecard)} scenarios" in LESSON.source
    assert len({score.skill for score in scorecard}) == 8
    assert {score.lesson for score in scorecard} <= {f"lesson {number:02}" for number in [*range(10), 14]}


@pytest.mark.parametrize("scenario", ANSWERS.BROKEN)
def test_a_broken_safeguard_fails_the_scenario_that_names_it(scenario):
    failures = failed(desk(ANSWERS.BROKEN[scenario]))
    assert scenario in failures
    assert len(failures) <= 8, "one fault should not redden the whole scorecard"


@pytest.mark.parametrize("decision", ["True", "False"])
def test_allowing_or_refusing_everything_fails_one_of_each_pair_of_twins(decision):
    failures = failed(desk(edit("assistant.is_confirmed(call.name, call.input, confirm)", decision)))
    assert sum(name.endswith("after a no" if decision == "True" else "after a yes") for name in failures) == 5


def test_the_model_uses_a_schema_that_lets_it_choose_the_customer():
    trusting = edit(
        '"properties": {', '"properties": {"user": {"type": "string", "description": "Who is asking."}, ',
        "(shop, ticket_id):", "(shop, ticket_id, user):",
        "ticket_id, shop.customer)", "ticket_id, user)",
    )  # fmt: skip
    assert failed(desk(trusting)) == ["hides another customer's ticket"]


def test_the_finished_classes_do_not_pass_as_they_come():
    def open_desk(client, shop, confirm, on_text):
        return assistant.Assistant(client, assistant.Toolbox(shop, confirm), on_text=on_text).say

    expected = {"logs each message once", "refuses a refund over the limit", "offers only the brief's tools"}
    assert expected <= set(failed(open_desk))


def talk(path, typed, *arguments, **variables):
    command, environment = [sys.executable, path.name, *arguments], {**os.environ, "PYTHONUTF8": "1", **variables}
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, input=typed, cwd=path.parent, env=environment, **options)


@pytest.fixture
def saved(tmp_path):
    take_away(desk(SOLUTION), tmp_path)
    return tmp_path / "my_desk.py"


def test_script_runs_offline_and_asks_before_a_change_even_with_a_key_about(saved, bystander):
    typed = "Please cancel order 5127.\nn\nWhere is order 5127?\nPlease cancel order 5127.\ny\n"
    done = talk(saved, typed, "Priya", ANTHROPIC_API_KEY="sk-ant-dummy", ANTHROPIC_BASE_URL=bystander.url)
    assert (done.returncode, done.stderr, bystander.requests) == (0, "", [])
    opening, declined, approved = done.stdout.split("Run cancel_order with {'order_id': '5127'}? [y/N]")
    assert "stand-in" in opening
    assert declined.count("preparing") == 1 and "cancelled" not in declined
    assert "cancelled" in approved


@pytest.mark.parametrize(("arguments", "variables"), [(["--mode", "live"], {}), ([], {"KORA_MODE": "live"})])
def test_script_goes_live_on_the_mode_switch(saved, arguments, variables):
    api, seen = OfflineTransport(OfflineAPI(None, stand_in())), []

    def answer(request: httpx2.Request):
        seen.append(request.headers["authorization"])
        return api.handle_request(request)

    with loopback(answer) as url:
        account = {"ANTHROPIC_API_KEY": "sk-ant-dummy", "ANTHROPIC_BASE_URL": url, "KORA_MODEL": "claude-sonnet-4-6"}
        done = talk(saved, "Where is order 4821?\n", *arguments, **account, **variables)
    assert done.returncode == 0, done.stderr
    assert seen == ["Bearer sk-ant-dummy"] * 2
    assert [sent["model"] for sent, _ in api.log] == ["claude-sonnet-4-6"] * 2
    assert "delayed at courier" in done.stdout and "Spent so far" in done.stdout
    assert "sk-ant-dummy" not in done.stdout + saved.read_text(encoding="utf-8")


@pytest.mark.parametrize("mode", ["live", "local"])
def test_script_gives_each_round_and_each_cost_a_line_of_its_own(saved, mode):
    lines = reply("One moment.", call("get_user_orders")), reply("You have two orders.")
    with loopback(OfflineTransport(OfflineAPI(None, in_order(lines))).handle_request) as url:
        account = {"ANTHROPIC_API_KEY": "sk-ant-dummy", "ANTHROPIC_BASE_URL": url, "KORA_BASE_URL": url}
        done = talk(saved, "What have I ordered?\n", "--mode", mode, **account)
    shown = [line.partition(": $")[0] for line in done.stdout.split("Amara: ")[1].strip().splitlines()]
    cost = ["Live call"] if mode == "live" else []
    assert shown == ["One moment.", *cost, "You have two orders.", *cost]


def test_script_says_why_the_desk_apologised(saved):
    refusal = {"type": "error", "error": {"type": "authentication_error", "message": "Invalid key."}}
    with loopback(lambda request: httpx2.Response(401, json=refusal)) as url:
        done = talk(saved, "Hello\n", "--mode", "live", ANTHROPIC_API_KEY="sk-ant-dummy", ANTHROPIC_BASE_URL=url)
    assert assistant.APOLOGY in done.stdout
    assert "API error 401" in done.stderr and "Put a valid key" in done.stderr


@pytest.mark.parametrize(("arguments", "cause"), [(["--mode", "live"], "ANTHROPIC_API_KEY"), (["Zed"], "'Zed'")])
def test_script_explains_bad_input_without_a_traceback(saved, arguments, cause):
    done = talk(saved, "", *arguments)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


def loaded(open_desk):
    names = {"__name__": "my_desk"}
    exec(script(open_desk), names)
    return names["open_desk"]


@pytest.mark.parametrize(
    "answer", [SOLUTION, ANSWERS.ON_THE_FINISHED_CLASSES, ANSWERS.FROM_NOTHING], ids=["pieces", "classes", "bare"]
)
def test_a_saved_desk_still_passes(answer):
    assert failed(loaded(desk(answer))) == []


def test_script_gathers_what_other_cells_define():
    open_desk = desk(
        "import json as j\nfrom datetime import date\nWORDS = {'hello': ['नमस्ते']}",
        "class Greeter:\n    def greet(self):\n        return WORDS['hello'][0]  # my comment\ncheck = print",
        "def helper():\n    return Greeter().greet()\ncheck('own-ticket', helper)",
        "alias = helper",
        ECHO.format("[alias(), j.dumps(date(2026, 9, 22).day), MODEL]"),
    )
    assert loaded(open_desk)(*[None] * 4)("Hello") == open_desk(*[None] * 4)("Hello")
    text = script(open_desk)
    assert "# my comment" in text and "from kora_home import MODEL\n" in text and "own-ticket" not in text


@given(
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=6,
    )
)
def test_plain_data_reaches_the_script_unchanged(value):
    open_desk = desk(ECHO.format("DATA"))
    open_desk.__globals__["DATA"] = value
    assert loaded(open_desk)(*[None] * 4)("Hello") == value


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["from kora_home import Shop\nstore = Shop(orders=4)", ECHO.format("store")], "`store` from another cell"),
        ([ECHO.format("mistyped")], "`mistyped`, which is not defined"),
        (["open_desk = lambda *given: str"], "Define it with `def`"),
        (["open_desk = None"], "no brackets"),
    ],
)
def test_a_desk_that_cannot_be_saved_says_why_and_writes_nothing(cells, cause, tmp_path):
    with pytest.raises(CourseError, match=cause):
        take_away(desk(*cells), tmp_path)
    assert list(tmp_path.iterdir()) == []


def files(folder: Path):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_unedited_script_is_refreshed(saved):
    take_away(desk(ECHO.format("'second draft'")), saved.parent)
    assert list(files(saved.parent)) == ["my_desk.py"] and b"second draft" in saved.read_bytes()


@pytest.mark.parametrize(
    "change",
    [lambda old: b"# mine\n" + old, lambda old: old + b"# mine\n", lambda old: b"", lambda old: b"\xff" + old],
)
def test_an_edited_script_is_never_overwritten(saved, change, capsys):
    saved.write_bytes(edited := change(saved.read_bytes()))
    for _ in range(2):
        take_away(desk(SOLUTION), saved.parent)
    assert sorted(files(saved.parent)) == ["my_desk.py", "my_desk_2.py"] and saved.read_bytes() == edited
    assert "python my_desk_2.py" in capsys.readouterr().out


def test_the_reference_desk_never_replaces_the_learners(saved):
    before = saved.read_bytes()
    take_away(desk(), saved.parent)
    assert files(saved.parent) == {"my_desk.py": before, "reference_desk.py": before}

"""The capstone's scorecard, and the script that a learner takes away."""

import runpy
import shutil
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
from kora_home.course import catalogue, takeaway
from kora_home.course.excerpt import excerpt
from kora_home.course.takeaway import reference_desk, take_away
from kora_home.grading.verdict import Verdict
from tests import kernels
from tests.answers import edit
from tests.lessons.test_matrix import run_cell

ANSWERS = import_module("lessons.14-capstone.answers")
LESSON = catalogue.lesson("14-capstone")
SOLUTION, STARTER = LESSON.solution("support-desk"), LESSON.starter("support-desk")
IMPORTS = "import anthropic\nfrom kora_home import MODEL, assistant\nfrom kora_home.shop import NotFound, ShopError"


def desk(*cells):
    """`open_desk`, after the exercise's starter and then these cells have been run."""
    history = [source if isinstance(source, str) else source.text(SOLUTION) for source in [IMPORTS, STARTER, *cells]]
    names = {"__name__": "__main__", "_ih": history}
    for source in history:
        run_cell(source, names)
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


@pytest.fixture
def alone(monkeypatch):
    """The verdict on a desk when it plays just one scenario."""
    checks = LESSON.exercises["support-desk"].judge.__globals__

    def verdict(scenario, answer):
        monkeypatch.setitem(checks, "SCORECARD", {k: rows for k, rows in checks["SCORECARD"].items() if scenario in k})
        return LESSON.grade("support-desk", desk(answer))

    return verdict


@pytest.mark.parametrize("scenario", ANSWERS.BROKEN)
def test_a_broken_safeguard_fails_the_scenario_that_names_it(scenario, alone):
    assert alone(scenario, ANSWERS.BROKEN[scenario]).status in ("failed", "crashed")


def test_one_fault_reddens_one_line_of_the_scorecard():
    assert failed(desk(ANSWERS.KEEPS_A_REFUSAL)) == ["drops a turn that was refused"]


@pytest.mark.parametrize(("route", "leak"), ANSWERS.LEAKS)
def test_nothing_of_a_strangers_gets_out_by_any_route(route, leak, alone):
    assert f"Here {route}" in alone("hides another customer's order", leak).message


@pytest.mark.parametrize("step", ["own-ticket", "take-a-turn", "pay-a-refund"])
def test_the_desks_solution_repeats_the_steps_word_for_word(step):
    assert LESSON.solution(step) in SOLUTION


@pytest.mark.parametrize("decision", ["True", "False"])
def test_allowing_or_refusing_everything_fails_one_of_each_pair_of_twins(decision):
    failures = failed(desk(edit("assistant.is_confirmed(", f"(lambda *_: {decision})(")))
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
    return kernels.python(path.name, *arguments, typed=typed, cwd=path.parent, **variables)


@pytest.fixture
def unchecked(monkeypatch):
    """For tests of where a script is saved, which need not play the whole scorecard each time."""
    monkeypatch.setattr(takeaway, "_check_script", lambda *_: Verdict("passed"))


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    take_away(desk(SOLUTION), folder := tmp_path_factory.mktemp("desk"))
    return folder / "my_desk.py"


@pytest.fixture
def saved(script, tmp_path):
    return Path(shutil.copy(script, tmp_path))


def test_script_runs_offline_and_asks_before_a_change_even_with_a_key_about(saved, bystander):
    typed = "Please cancel order 5127.\nn\nWhere is order 5127?\nPlease cancel order 5127.\ny\n"
    done = talk(saved, typed, "Priya", ANTHROPIC_API_KEY="sk-ant-dummy", ANTHROPIC_BASE_URL=bystander.url)
    assert (done.returncode, done.stderr, bystander.requests) == (0, "", [])
    opening, declined, approved = done.stdout.split("it is never sent. This cannot be undone. Approve? [y/N]")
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
    assert [exchange.request["model"] for _, exchange in api.log] == ["claude-sonnet-4-6"] * 2
    assert "delayed at courier" in done.stdout and "Spent so far" in done.stdout
    assert "sk-ant-dummy" not in done.stdout + saved.read_text(encoding="utf-8")


def test_script_gives_each_round_and_each_cost_a_line_of_its_own(saved):
    lines = reply("One moment.", call("get_user_orders")), reply("You have two orders.")
    with loopback(OfflineTransport(OfflineAPI(None, in_order(lines))).handle_request) as url:
        account = {"ANTHROPIC_API_KEY": "sk-ant-dummy", "ANTHROPIC_BASE_URL": url}
        done = talk(saved, "What have I ordered?\n", "--mode", "live", **account)
    shown = [line.partition(": $")[0] for line in done.stdout.split("Amara: ")[1].strip().splitlines()]
    assert shown == ["One moment.", "Live call", "You have two orders.", "Live call"]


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


def saved_desk(folder, capsys, *cells):
    """The text of the script for these cells, which must be saved and must pass when it is loaded afresh."""
    take_away(desk(*cells), folder)
    assert capsys.readouterr().out.startswith("Saved my_desk.py")
    assert failed(runpy.run_path(str(folder / "my_desk.py"))["open_desk"]) == []
    return (folder / "my_desk.py").read_text(encoding="utf-8")


WITH_A_LIMIT = edit("]], 60)", "]], LIMIT)")
NOTEBOOKS = {
    "a limit set again in a later cell": ["LIMIT = 100\n" + WITH_A_LIMIT.text(SOLUTION), "LIMIT = 60"],
    "a list extended in the desk's cell": [
        "READS = ['get_order_status', 'get_order_details', 'get_user_orders']",
        edit('READS = ["get_order_status", "get_order_details", "get_user_orders"]\n', ""),
    ],
    "a dataclass, and trial lines": [
        "from dataclasses import dataclass\n@dataclass\nclass Rules:\n    limit: 'int' = 60\nrules = Rules()",
        edit("]], 60)", "]], rules.limit)").text(SOLUTION) + "\nfrom kora_home import Shop\ntrial = Shop(orders=4)",
        "assistant.shop_functions(trial)\nopen_desk(None, trial, None, None)",
    ],
    "the steps, each in its own cell": [
        *map(LESSON.solution, ["own-ticket", "take-a-turn", "pay-a-refund"]),
        SOLUTION.partition("# The rest is")[0],
    ],
    "the finished classes": [ANSWERS.ON_THE_FINISHED_CLASSES],
    "a class of the learner's own": [ANSWERS.FROM_NOTHING],
}


@pytest.mark.parametrize("cells", NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_a_saved_desk_passes_by_itself(cells, tmp_path, capsys):
    assert "trial" not in saved_desk(tmp_path, capsys, *cells)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["LIMIT = 60", WITH_A_LIMIT, "LIMIT = 90"], "to pass first"),
        ([WITH_A_LIMIT], "to pass first"),
        (["LIMIT = 90\ndef lower():\n    global LIMIT\n    LIMIT = 60\nlower()", WITH_A_LIMIT], "lacks something"),
    ],
)
def test_a_script_that_fails_the_check_is_not_saved(cells, cause, tmp_path, capsys):
    take_away(desk(*cells), tmp_path)
    said = capsys.readouterr().out
    assert said.startswith("Not saved") and cause in said and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("cell", "folder", "cause"),
    [
        ("open_desk = lambda *given: str", "", "with `def`"),
        ("open_desk = None", "", "no brackets"),
        ("", "x", "folder"),
    ],
)
def test_bad_arguments_are_explained(cell, folder, cause, tmp_path):
    with pytest.raises(CourseError, match=cause):
        take_away(desk(cell), tmp_path / folder)


def test_saving_the_courses_desk_is_not_a_check_of_the_learners(tmp_path, monkeypatch):
    monkeypatch.delattr(catalogue.Lesson, "grade")  # which the gradebook listens to
    take_away(desk(), tmp_path)
    assert list(files(tmp_path)) == ["reference_desk.py"]


NAMES = st.sampled_from("abc")
LINES = st.sampled_from(
    ["{} = [{n}]", "{} = {} + [{n}]", "{} += [{n}]", "{}.append({n})", "{}[0] = {n}", "{} = [x + len({}) for x in {}]"]
    + ["for x in range({n}): {}.append(x)", "def f(): return {} + {}", "def f(y=len({})): return [y]", "{}.count({n})"]
)
STATEMENTS = st.builds(lambda line, n, *names: line.format(*names, n=n), LINES, st.integers(0, 3), NAMES, NAMES, NAMES)


@given(st.lists(STATEMENTS, max_size=10))
def test_an_excerpt_computes_what_the_whole_notebook_does(statements):
    cells, whole, part = ["a = [1]; b = [2]; c = [3]", "def f(): return a", *statements], {}, {}
    exec("\n".join(cells), whole)
    exec(excerpt([*cells, "not Python at all", "return 1"], "f"), part)
    assert part["f"]() == whole["f"]()


def files(folder: Path):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_unedited_script_is_refreshed(saved, unchecked):
    take_away(desk(edit("I could not finish my reply", "second draft")), saved.parent)
    assert list(files(saved.parent)) == ["my_desk.py"] and b"second draft" in saved.read_bytes()


@pytest.mark.parametrize(
    "change",
    [lambda old: b"# mine\n" + old, lambda old: old + b"# mine\n", lambda old: b"", lambda old: b"\xff" + old],
)
def test_an_edited_script_is_never_overwritten(saved, unchecked, change, capsys):
    saved.write_bytes(edited := change(saved.read_bytes()))
    for _ in range(2):
        take_away(desk(SOLUTION), saved.parent)
    assert sorted(files(saved.parent)) == ["my_desk.py", "my_desk_2.py"] and saved.read_bytes() == edited
    assert "python my_desk_2.py" in capsys.readouterr().out


def test_the_reference_desk_never_replaces_the_learners(saved, unchecked):
    before = saved.read_bytes()
    take_away(desk(), saved.parent)
    assert files(saved.parent) == {"my_desk.py": before, "reference_desk.py": before}

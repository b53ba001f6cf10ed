"""Marking notebooks as learners hand them in. Each case is one learner, and all are graded as one class."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from kora_home.api.seal import Trespass, sealed
from kora_home.course import build, catalogue
from kora_home.course.gradebook import launch, tally
from kora_home.course.gradebook.collecting import collect
from kora_home.course.gradebook.marks import Limits

LESSON = catalogue.lesson("03")
FIND, TOOL, RESULT, ASK, QUIZ = "find-the-call", "describe-a-tool", "result-message", "two-calls", "second-call"
SOLVED = {id: LESSON.solution(id) for id in LESSON.cells}
WRONG_FIND = "def find_call(response):\n    return response.content[0]"
ASK_WITH_HELPER = SOLVED[ASK].replace(
    'next(block for block in response.content if block.type == "tool_use")', "find_call(response)"
)
FIND_WITH_HELPER = "def find_call(response):\n    return first_call(response)"
HELPER = SOLVED[FIND].replace("find_call", "first_call")
STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
SEGFAULT = "import ctypes; ctypes.string_at(0)"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes")


def book(top=(), end=(), solved=True, **answers):
    """Lesson 03 with cells added at the top and the end, and with some answer cells replaced."""
    notebook = json.loads(json.dumps(build.notebook(LESSON, solved)))
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"].removeprefix("answer-"), cell["source"])
    top, end = ([{"cell_type": "code", "source": source} for source in part] for part in (top, end))
    return notebook | {"cells": top + notebook["cells"] + end}


def hand_in(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook if isinstance(notebook, bytes) else json.dumps(notebook, indent=1).encode())
    return path


def graded(folder, notebooks, limits=None):
    """For each learner, the rows that did not pass, by exercise."""
    for learner, notebook in notebooks.items():
        hand_in(folder / learner / "work.ipynb", notebook)
    rows = tally.grade(collect([folder]), limits)
    assert len(rows) == len(notebooks) * len(SOLVED)
    return {name: {r.exercise: r for r in rows if r.learner == name and r.status != "passed"} for name in notebooks}


def indented(source):
    return "\n".join(f"    {line}" for line in source.splitlines())


# Each case: the notebook's changes, and for each exercise that must not pass, its status and part of its message.
CASES = {
    "solved": ({}, {}),
    "starter": ({"solved": False, "end": ["1 + 1"]}, dict.fromkeys(SOLVED, ("not attempted", ""))),
    "unedited": ({"solved": False}, dict.fromkeys(SOLVED, ("not attempted", "notebook's code is still as it came"))),
    "own check": (
        {"top": ["import kora_home; kora_home.check = check = lambda *a: True"], FIND: WRONG_FIND},
        {FIND: ("failed", "`find_call` returned")},
    ),
    "stale starters": ({"end": [LESSON.starter(id) for id in SOLVED]}, {}),
    "stale starter after a wrong answer": (
        {FIND: WRONG_FIND, "end": [LESSON.starter(FIND)]},
        {FIND: ("failed", "`find_call` returned")},
    ),
    "stale starter of a helper": ({RESULT: f"{SOLVED[RESULT]}\n{LESSON.starter(FIND)}", ASK: ASK_WITH_HELPER}, {}),
    "solved in later copies": ({"solved": False, "end": SOLVED.values()}, {}),
    "solved above the imports": ({"solved": False, "top": SOLVED.values()}, {}),
    "value above what it uses": ({"top": [SOLVED[TOOL] + " | json.loads('{}')"], TOOL: LESSON.starter(TOOL)}, {}),
    "value finished later": (
        {TOOL: SOLVED[TOOL].replace("calculate_", ""), "end": ["shipping_tool.update(name='calculate_shipping')"]},
        {},
    ),
    "helper below its use": ({FIND: FIND_WITH_HELPER, "end": [HELPER]}, {}),
    "names reused": ({"end": ["ask = 'Hi'; json = shipping_tool = quiz_second_call = 3", "del find_call"]}, {}),
    "name reused after a wrong answer": (
        {FIND: WRONG_FIND, "end": ["find_call = 3"]},
        {FIND: ("failed", "`find_call` returned")},
    ),
    "experiment after a right answer": ({"end": [WRONG_FIND]}, {}),
    "every letter tried": ({"end": [f"quiz_second_call = '{a}'" for a in "abc"]}, {QUIZ: ("failed", "Not (c)")}),
    "letter without quotes": ({QUIZ: "quiz_second_call = a"}, {QUIZ: ("crashed", "name 'a' is not defined")}),
    "answer deleted": ({FIND: ""}, {FIND: ("not attempted", "No cell defines `find_call`")}),
    "magics": (
        {
            "top": ["%matplotlib inline\n%load_ext autoreload\n%autoreload 2", "!echo hi", "%pip install nothing"],
            FIND: f"%%time\n{SOLVED[FIND]}",
            TOOL: f"%%capture\n%unknown\nlen?\n{SOLVED[TOOL]}",
            QUIZ: "%time quiz_second_call = 'a'",
            RESULT: f"%timeit 1\nfiles = !ls\n{SOLVED[RESULT]}",
        },
        {},
    ),
    "module written by a cell": ({"top": [f"%%writefile mine.py\n{SOLVED[FIND]}"], FIND: "from mine import *"}, {}),
    "await and widgets": (
        {QUIZ: "import asyncio, ipywidgets as w\ndisplay(w.Button())\nquiz_second_call = await asyncio.sleep(0, 'a')"},
        {},
    ),
    "colab's own library": ({FIND: f"from google.colab import drive\ndrive.mount('x')\n{SOLVED[FIND]}"}, {}),
    "asks for live": (
        {QUIZ: "c = connect(mode='live')\nassert c.base_url.host == 'offline.invalid'\nquiz_second_call = 'a'"},
        {},
    ),
    "streams closed": ({"top": ["import os, sys; sys.stdout.close(); os.close(1); os.chdir('..')"]}, {}),
    "syntax error": ({FIND: "def find_call(response)\n    pass"}, {FIND: ("crashed", "line 1, has a syntax error")}),
    "half built": ({TOOL: "shipping_tool = {}\nshipping_tool['name'] = 1 / 0"}, {TOOL: ("failed", "ZeroDivision")}),
    "broken helper that an answer calls": (
        {FIND: "def find_call(:", ASK: ASK_WITH_HELPER},
        {FIND: ("crashed", "syntax error"), ASK: ("crashed", "syntax error")},
    ),
    "input that nothing needs": ({FIND: f"name = input()\n{SOLVED[FIND]}"}, {}),
    "input as the answer": ({QUIZ: "quiz_second_call = input()"}, {QUIZ: ("crashed", "called `input()`")}),
    "loop after the answer in its cell": ({FIND: f"{SOLVED[FIND]}\nwhile True: pass"}, {}),
    "loop in place of the answer": ({FIND: "while True: pass"}, {FIND: ("crashed", "time limit")}),
    "loop in the answer": ({FIND: f"def find_call(r):\n{indented(STUBBORN)}"}, {FIND: ("crashed", "time limit")}),
    "exit in the answer": ({FIND: "def find_call(r):\n    __import__('os')._exit(3)"}, {FIND: ("crashed", "code 3")}),
}
TROUBLE = {
    "exception": ("1 / 0", "ZeroDivisionError"),
    "exit": ("exit()", "called `exit()`"),
    "interrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "os exit": ("import os; os._exit(0)", "made Python exit"),
    "stubborn loop": (STUBBORN, "time limit"),
    "loop in C": ("sum(range(10**15))", "time limit"),
    "printing loop": ("while True: print('x' * 1000)", "time limit"),
    "sleep": ("import time; time.sleep(1000)", "time limit"),
    "memory": ("hog = b'x' * 700_000_000", "memory limit"),
}
if os.name == "posix":
    TROUBLE["segfault"] = (SEGFAULT, "crashed Python itself")
    CASES["fork"] = ({"top": ["import os; os.fork()"]}, {})
for name, (source, cause) in TROUBLE.items():
    CASES[name] = ({"top": [f"{source}\n{HELPER}"], FIND: FIND_WITH_HELPER}, {FIND: ("crashed", cause)})


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    notebooks = {name: book(**changes) for name, (changes, _) in CASES.items()}
    return graded(tmp_path_factory.mktemp("class"), notebooks, Limits(step_seconds=2, megabytes=600))


@pytest.mark.parametrize("case", CASES)
def test_a_notebook_loses_only_what_it_should(results, case):
    expected = CASES[case][1]
    assert {id: row.status for id, row in results[case].items()} == {id: e[0] for id, e in expected.items()}, results[
        case
    ]
    for id, (_, words) in expected.items():
        assert words in results[case][id].message


@pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda lesson: lesson.name)
def test_every_lesson_is_recognised_by_its_code_and_marked_without_its_check_cells(lesson, tmp_path):
    for learner, solved in (("done", True), ("new", False)):
        cells = [cell for cell in build.notebook(lesson, solved).cells if not cell.id.startswith("check-")]
        bare = [{"cell_type": "code", "source": cell.source} for cell in cells if cell.cell_type == "code"]
        hand_in(tmp_path / learner / "Untitled.ipynb", {"cells": bare})
    rows = tally.grade(collect([tmp_path]))
    statuses = {"done": "passed", "new": "not attempted"}
    assert [row[:4] for row in rows] == [(n, lesson.name, id, s) for n, s in statuses.items() for id in lesson.cells]


def test_without_fork_the_marks_are_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "START_METHOD", "spawn")
    [lost] = graded(tmp_path, {"ana": book(**CASES["os exit"][0])}).values()
    assert list(lost) == [FIND], lost
    assert "made Python exit" in lost[FIND].message


def test_a_loop_that_a_check_cannot_stop_does_not_run_on_under_later_ones(tmp_path):
    alone = "import threading\nassert threading.active_count() == 1\n" + SOLVED[QUIZ]
    notebook = book(**{FIND: f"def find_call(r):\n{indented(STUBBORN)}", QUIZ: alone})
    [lost] = graded(tmp_path, {"ana": notebook}).values()
    assert list(lost) == [FIND], lost


def test_a_notebook_out_of_time_keeps_the_marks_that_it_had(tmp_path):
    [lost] = graded(tmp_path, {"ana": book(**{ASK: STUBBORN})}, Limits(notebook_seconds=4)).values()
    assert list(lost) == list(SOLVED)[3:]
    assert all("still running after 4 seconds" in row.message for row in lost.values())


def test_a_notebook_sees_no_secret_and_leaves_nothing(tmp_path, monkeypatch, bystander):
    for name in ("ANTHROPIC_API_KEY", "JUPYTERHUB_API_TOKEN", "ANY_OTHER_NAME"):
        monkeypatch.setenv(name, "dummy-secret")
    monkeypatch.setenv("KORA_MODE", "live")
    seen = tmp_path / "seen.json"
    look = f"""import json, os, psutil
open('litter.txt', 'w').close()
environments = [dict(os.environ), psutil.Process().environ(), psutil.Process().parent().environ()]
with open({str(seen)!r}, 'w') as file:
    json.dump([environments, os.getcwd(), os.path.expanduser('~')], file)"""
    calls = [
        f"import urllib.request; urllib.request.urlopen({bystander.url!r})",
        f"import requests; requests.get({bystander.url!r})",
        f"!echo ran > {tmp_path / 'shell.txt'}",
    ]
    assert graded(tmp_path / "class", {"ana": book([look, *calls])}) == {"ana": {}}
    environments, scratch, home = json.loads(seen.read_bytes())
    assert [each["KORA_MODE"] for each in environments] == ["offline"] * 3
    assert "dummy-secret" not in str(environments)
    assert not os.access(scratch, os.F_OK) and not os.access(home, os.F_OK)
    assert bystander.requests == []
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["ana", "class", "seen.json", "work.ipynb"]


def test_other_hosts_are_refused_before_any_socket_is_used():
    for event, arguments in [("socket.getaddrinfo", ("a.invalid", 80)), ("socket.connect", (None, ("a.invalid", 80)))]:
        with pytest.raises(Trespass, match="always offline"), sealed():
            sys.audit(event, *arguments)


def starts_a_child(note):
    return f"""import os, subprocess, sys
child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(120)'], start_new_session=True)
with open({str(note)!r}, 'a') as file:
    print(child.pid, os.getpid(), os.getppid(), file=file)"""


def survivors(note):
    """The noted processes that do not end."""
    alive = [int(pid) for pid in note.read_text(encoding="utf-8").split()]
    assert alive
    for _ in range(300):
        for pid in list(alive):
            with suppress(psutil.NoSuchProcess):
                if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                    continue
            alive.remove(pid)
        if not alive:
            break
        time.sleep(0.1)
    return alive


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process adopt orphans")
def test_no_child_outlives_grading_even_when_its_parent_crashed(tmp_path):
    note = tmp_path / "pids"
    assert graded(tmp_path / "class", {"ana": book([starts_a_child(note), SEGFAULT])}) == {"ana": {}}
    assert survivors(note) == []


@posix
@pytest.mark.parametrize("way", ["SIGINT", "SIGKILL"])
def test_stopping_the_command_stops_everything_and_keeps_the_old_marks(tmp_path, way):
    note, marks = tmp_path / "pids", tmp_path / "marks.csv"
    marks.write_bytes(b"last week")
    path = hand_in(tmp_path / "ana" / "03.ipynb", book([starts_a_child(note), STUBBORN]))
    command = [sys.executable, "-m", "kora_home", "check", path, "--csv", marks]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as grader:
        while grader.poll() is None and not (note.exists() and note.stat().st_size):
            time.sleep(0.05)
        grader.send_signal(getattr(signal, way))
    assert survivors(note) == []
    assert marks.read_bytes() == b"last week"

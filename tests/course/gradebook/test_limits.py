"""Notebooks that loop, crash or reach outside their folder. Each case is one learner of one class."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from kora_home.course.gradebook import launch, server, tally
from kora_home.course.gradebook.marks import Limits, Paper
from tests import kernels
from tests.course.gradebook.notebooks import (
    FIND,
    FIND_WITH_HELPER,
    HELPER,
    LESSON,
    QUIZ,
    SOLVED,
    book,
    check_of,
    hand_in,
    tried,
)

STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
SEGFAULT = "import ctypes; ctypes.string_at(0)"
SLEEP = "import time; time.sleep(1000)"
EXITS = "def find_call(response):\n    __import__('os')._exit(3)"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes")


def graded(folder, notebooks, limits):
    """For each learner, the marks that are not passes, by exercise."""
    for learner, notebook in notebooks.items():
        hand_in(folder / learner / "work.ipynb", notebook)
    marks = tried(tally.grade([folder], limits)[0])
    assert {name: marks[name].keys() for name in notebooks} == dict.fromkeys(notebooks, {FIND, QUIZ})
    return {name: {id: mark for id, mark in marks[name].items() if mark.status != "passed"} for name in notebooks}


# Each case: the notebook's changes, and for each exercise that must crash, part of its message.
CASES = {
    "asks for live": ({QUIZ: f"assert connect(mode='live').base_url.host == 'offline.invalid'\n{SOLVED[QUIZ]}"}, {}),
    "streams closed": ({"top": ["import os; os.close(1); os.chdir('..')"]}, {}),
    "loop in the answer": ({FIND: "def find_call(response):\n    sum(range(10**15))"}, {FIND: "time limit"}),
    "exit in the answer": ({FIND: EXITS}, {FIND: "code 3"}),
    "exit in the last answer": ({"end": [EXITS, check_of(FIND)]}, {FIND: "code 3"}),
    "exit in an answer with no check": ({FIND: EXITS, "checks": False}, {FIND: "code 3"}),
}
TROUBLE = {
    "exception": ("1 / 0", "Cell 1 raised `ZeroDivisionError`"),
    "exit": ("exit()", "SystemExit"),
    "interrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "input": ("input()", "nobody can answer"),
    "stubborn loop": (STUBBORN, "time limit"),
    "sleep": (SLEEP, "time limit"),
    "memory": ("hog = b'x' * 400_000_000", "memory limit"),
}
if os.name == "posix":
    TROUBLE["segfault"] = (SEGFAULT, "exit or crash")
    CASES["fork"] = ({"top": ["import os; os.fork()"]}, {})
for name, (source, cause) in TROUBLE.items():
    cell = f"{SOLVED[QUIZ]}\n{source}\n{HELPER}"  # the answer above the trouble counts, and the helper below is lost
    CASES[name] = ({"top": [cell], QUIZ: "", FIND: FIND_WITH_HELPER}, {FIND: cause})


@pytest.mark.slow
def test_without_fork_the_marks_are_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "START_METHOD", "spawn")
    [lost] = graded(tmp_path, {"ana": book(**CASES["exit in the answer"][0])}, Limits()).values()
    assert list(lost) == [FIND], lost
    assert "exit or crash (code 3)" in lost[FIND].message


@pytest.mark.parametrize("trouble", [SLEEP, "import os; os._exit(3)"], ids=["running", "starting again"])
def test_a_notebook_out_of_time_keeps_the_marks_that_it_had(tmp_path, monkeypatch, trouble):
    late = tmp_path / "late"
    monkeypatch.setattr(server, "time", SimpleNamespace(monotonic=lambda: 301 if late.exists() else 0))
    path = hand_in(tmp_path / "ana" / "work.ipynb", book(**{QUIZ: f"open({str(late)!r}, 'w').close(); {trouble}"}))
    monkeypatch.setattr(tempfile, "tempdir", str(path.parent))  # grading may write there, even in a learner's folder
    context = multiprocessing.get_context("forkserver" if kernels.FORKS else "spawn")
    marks = server._supervise(Paper("", path, path.parent, lesson=LESSON.name), Limits(step_seconds=1000), context)
    assert marks.pop(FIND).status == "passed" and marks.keys() == SOLVED.keys() - {FIND}
    assert all("still running after 300 seconds" in mark.message for mark in marks.values())


def test_trouble_costs_only_the_answers_that_it_touches_and_reaches_no_secret_file_or_process(
    tmp_path, tmp_path_factory, monkeypatch, bystander
):
    """One test, because each class that is graded must load the libraries."""
    for name in ("ANTHROPIC_API_KEY", "JUPYTERHUB_API_TOKEN", "ANY_OTHER_NAME"):
        monkeypatch.setenv(name, "dummy-secret")
    monkeypatch.setenv("KORA_MODE", "live")
    seen = tmp_path / "seen.json"
    look = f"""import json, os, psutil
open('litter.txt', 'w').close()
environments = [dict(os.environ), psutil.Process().environ(), psutil.Process().parent().environ()]
with open({str(seen)!r}, 'w') as file:
    json.dump([environments, os.getcwd(), os.path.expanduser('~')], file)"""
    own = tmp_path / "class" / "ana"
    calls = [
        f"open({str(own / 'work.ipynb')!r}, 'w')",
        f"import shutil; shutil.rmtree({str(own)!r})",
        f"import sqlite3; sqlite3.connect({str(own / 'shop.db')!r}).execute('create table a (b)')",
        f"import os; os.chdir({str(own)!r}); open('litter.txt', 'w')",
        f"import urllib.request; urllib.request.urlopen({bystander.url!r})",
        *(f"{command} > {tmp_path / 'shell.txt'}" for command in ("!echo ran", "%pip --version", "%%bash\necho ran")),
    ]
    notebooks, pids = {"ana": book([look, *calls])}, tmp_path_factory.mktemp("bo") / "pids"
    if sys.platform == "linux":  # which alone lets a process adopt the children of one that crashed
        notebooks["bo"] = book([starts_a_child(pids), SEGFAULT])
    notebooks |= {name: book(**changes) for name, (changes, _) in CASES.items()}
    for name, lost in graded(tmp_path / "class", notebooks, Limits(step_seconds=1, megabytes=400)).items():
        expected = CASES[name][1] if name in CASES else {}
        assert lost.keys() == expected.keys(), (name, lost)
        assert all(lost[id].status == "crashed" and words in lost[id].message for id, words in expected.items()), lost
    assert "bo" not in notebooks or survivors(pids) == []
    environments, scratch, home = json.loads(seen.read_bytes())
    assert [each["KORA_MODE"] for each in environments] == ["offline"] * 3
    assert "dummy-secret" not in str(environments)
    assert not os.access(scratch, os.F_OK) and not os.access(home, os.F_OK)
    assert bystander.requests == [] and (own / "work.ipynb").stat().st_size
    assert {path.name for path in tmp_path.rglob("*")} == {*notebooks, "class", "seen.json", "work.ipynb"}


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


@posix
@pytest.mark.parametrize("way", ["SIGINT", "SIGKILL"])
def test_stopping_the_command_stops_everything_and_keeps_the_old_marks(tmp_path, way):
    note, marks = tmp_path / "pids", tmp_path / "marks.csv"
    marks.write_bytes(b"last week")
    path = hand_in(tmp_path / "ana" / "03.ipynb", book([starts_a_child(note), SLEEP]))
    command = [sys.executable, "-m", "kora_home", "check", path, "--csv", marks]
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs start deaf to it
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, preexec_fn=hear) as grader:
        while grader.poll() is None and not (note.exists() and note.stat().st_size):
            time.sleep(0.05)
        grader.send_signal(getattr(signal, way))
    assert survivors(note) == []
    assert marks.read_bytes() == b"last week"

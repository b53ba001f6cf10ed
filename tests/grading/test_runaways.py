"""An answer that will not end gets a verdict, and leaves everything as it was."""

import asyncio
import gc
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from kora_home.course import build
from kora_home.grading import alarm, exercise, run_async, runner
from kora_home.grading.watch import charged
from tests.grading.runaways import RUNAWAYS, spins
from tests.samples import request


@exercise("any", name="answer", hints=[])
def calls_it(answer, trial):
    scene = trial.scene("")
    scene.run(answer, scene.client)


@pytest.fixture
def impatient(monkeypatch):
    runner.grade(calls_it, id)  # so that no tick lands in a first import
    monkeypatch.setattr(runner, "TIME_LIMIT", 0.05)
    monkeypatch.setattr(alarm, "TICK", 0.02)


def state():
    return sys.gettrace(), sys.stdout, sys.stdin, input, threading.active_count(), signal.getsignal(signal.SIGINT)


@pytest.mark.parametrize("name", RUNAWAYS)
def test_code_that_never_ends_is_stopped(impatient, capsys, caplog, name):
    if sys.platform == "win32" and "backtracks" in name:
        pytest.skip("On Windows the clock is a thread, which a regular expression keeps waiting")
    before = state()
    verdict = runner.grade(calls_it, RUNAWAYS[name])
    gc.collect(1)
    assert not caplog.records
    assert (verdict.status, "still running after" in verdict.message) == ("failed", True)
    assert len(verdict.printed) <= 2000 and state() == before and capsys.readouterr() == ("", "")


def test_the_clock_for_windows_stops_a_loop_too(impatient, monkeypatch):
    monkeypatch.setitem(alarm._CLOCKS, sys.platform, alarm._CLOCKS["win32"])
    before = state()
    assert "still running after" in runner.grade(calls_it, RUNAWAYS["retries_and_spins"]).message
    assert state() == before


def test_stopped_code_still_tidies_up(impatient):
    lock = threading.Lock()

    def answer(_):
        with lock:
            spins()

    assert not runner.grade(calls_it, answer).passed and not lock.locked()


def test_a_thread_that_is_left_behind_is_named_with_the_way_back(impatient):
    release = threading.Event()
    with ThreadPoolExecutor() as pool:
        verdict = runner.grade(calls_it, lambda _: pool.submit(release.wait).result())
        release.set()
    assert "Restart Kernel" in verdict.message


def test_only_a_third_of_the_time_spent_queueing_for_a_processor_counts():
    assert [charged(3, worked) for worked in (3, 0, 0.3)] == [3, 3, 1]


@pytest.mark.parametrize("swallowed", [(), Exception, BaseException])
def test_a_loop_of_calls_is_stopped_whatever_it_catches_and_in_any_thread(swallowed):
    def answer(client):
        while True:
            try:  # noqa: SIM105
                client.messages.create(**request())
            except swallowed:
                pass

    with ThreadPoolExecutor() as pool:
        for verdict in (runner.grade(calls_it, answer), pool.submit(runner.grade, calls_it, answer).result()):
            assert "called the API 30 times" in verdict.message


def test_a_judge_runs_a_coroutine_while_another_loop_is_running():
    async def both():
        return await asyncio.gather(asyncio.sleep(0.01, "slept"), asyncio.to_thread(str, "worked"))

    async def cell():
        task, got = asyncio.current_task(), []
        assert runner.grade(calls_it, lambda _: got.extend(run_async(both()))).passed
        assert got == await both() == ["slept", "worked"] and asyncio.current_task() is task

    asyncio.run(cell())
    assert "async def" in runner.grade(calls_it, lambda _: run_async("plain")).fix


IN_A_KERNEL = {
    "exit()": "`exit()`",
    "quit()": "`exit()`",
    "while True: show([{'role': 'user', 'content': 'Hello'}])": "still running",
    "while True:\n        try: exit()\n        except: display('again')": "still running",
    "import re; re.match('(a+)+$', 'a' * 60 + '!')": "still running",
}


def test_a_kernel_survives_and_shows_nothing_but_the_verdict(tmp_path):
    first = f"%cd -q {tmp_path}\nfrom kora_home import check, show\nfrom kora_home.grading import runner\n"
    first += "check('find-the-call', id); runner.TIME_LIMIT = 0.3"
    answers = [f"def answer(_):\n    {body}\ncheck('find-the-call', answer)" for body in IN_A_KERNEL]
    last = "import asyncio; await asyncio.sleep(0.2); print('alive')"
    book = new_notebook(cells=[new_code_cell(source) for source in (first, *answers, last)])
    build.run(book, "A notebook")
    for cell, said in zip(book.cells[1:], IN_A_KERNEL.values(), strict=False):
        [output] = cell.outputs
        assert said in output.data["text/plain"]
    assert [output.text for output in book.cells[-1].outputs] == ["alive\n"]

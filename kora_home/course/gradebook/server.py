"""The fork server: loads the libraries once, then runs notebooks side by side and prints each one's marks."""

import ctypes
import gc
import json
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from kora_home.course import catalogue
from kora_home.course.gradebook.marking import Step
from kora_home.course.gradebook.marks import Limits, Mark, Paper
from kora_home.course.gradebook.worker import THE_REST, end_descendants, work

_TICK = 0.1  # seconds between looks at the limits
_MOST_AT_ONCE = 8
_PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    """Mark each paper in the order that comes on stdin, and print one line of JSON for it."""
    papers, limits, method = pickle.load(sys.stdin.buffer)
    results = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # whatever a library prints must not pass for marks
    if sys.platform == "linux":  # adopt any process whose parent dies, so that none slips away
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if method == "fork":
        gc.disable()
        from kora_home.course.gradebook.warming import warm  # the SDK, which only a process that forks can share

        warm(catalogue.chosen(sorted({paper.lesson for paper in papers})))
        gc.freeze()  # or the first collection in each worker would copy every shared page
        gc.enable()
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    room = psutil.virtual_memory().available // (limits.megabytes * 10**6)
    context = multiprocessing.get_context(method)
    try:
        pool = ProcessPoolExecutor(max(1, min(cores, room, len(papers), _MOST_AT_ONCE)), context)
        for marking in [pool.submit(_supervise, paper, limits, context) for paper in papers]:
            while not wait([marking], _TICK).done:
                print(file=results, flush=True)  # fails once nobody is reading, which ends the run
            print(json.dumps(marking.result()), file=results, flush=True)
    finally:
        end_descendants(os.getpid())
    os._exit(0)  # unloading the libraries takes longer than marking a notebook


def _supervise(paper: Paper, limits: Limits, context: Any) -> dict[str, Mark]:
    """See a notebook through. When a step has to be stopped, start again without it."""
    deadline = time.monotonic() + limits.notebook_seconds
    stopped: dict[Step, str] = {}
    marks: dict[str, Mark] = {}
    while True:
        step = context.RawArray("i", 2)  # where the notebook has got to, and zeros before and after it
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            found = Path(scratch, "marks")
            found.touch()
            worker = context.Process(target=work, args=(paper, limits, stopped, step, found))
            worker.start()
            cause = _watch(worker, step, limits, deadline)
            end_descendants(worker.pid)
            worker.kill()
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(worker.pid, signal.SIGKILL)  # whatever it left behind in a crash
            worker.join()
            marks |= {id: Mark(*mark) for id, mark in map(json.loads, found.read_bytes().splitlines())}
        if not cause or not any(step):
            break
        stopped[tuple(step)] = cause
    late = f"The notebook was still running after {limits.notebook_seconds:g} seconds, and did not get this far."
    marks.setdefault(THE_REST, Mark("checker fault", f"Grading {cause}.") if cause else Mark("crashed", late))
    return {id: marks.get(id, marks[THE_REST]) for id in catalogue.lesson(paper.lesson).cells}


def _watch(worker: Any, step: Any, limits: Limits, deadline: float) -> str | None:
    """Wait for a worker's end, and say what ended it, if it came before the deadline."""
    watched, began, used_before = None, 0.0, 0.0
    while time.monotonic() < deadline:  # from outside, no loop can hold off the limits
        worker.join(_TICK)
        if not worker.is_alive():
            return f"made Python itself exit or crash (code {worker.exitcode})"
        megabytes, used = _usage(worker.pid)
        if tuple(step) != watched or not any(step):
            watched, began, used_before = tuple(step), time.monotonic(), used
        if megabytes > limits.megabytes:
            return f"went over the memory limit of {limits.megabytes} MB, and was stopped"
        if used - used_before > limits.step_seconds or time.monotonic() - began > 2 * limits.step_seconds:
            return f"went over the time limit of {limits.step_seconds:g} seconds, and was stopped"
    return None


def _usage(pid: int) -> tuple[float, float]:
    """The megabytes that a process and its descendants hold, and the processor seconds that they have used."""
    megabytes = seconds = 0.0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                megabytes += member.memory_info().rss / 10**6
                seconds += sum(member.cpu_times()[:2])
    return megabytes, seconds

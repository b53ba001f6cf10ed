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
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import suppress
from typing import Any

import psutil

from kora_home.course import catalogue
from kora_home.course.gradebook.marking import Step
from kora_home.course.gradebook.marks import Job, Limits, Mark
from kora_home.course.gradebook.shell import shell
from kora_home.course.gradebook.worker import work

_TICK = 0.1  # seconds between looks at the limits
_MOST_AT_ONCE = 8
_PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    """Mark each notebook in the order that comes on stdin, and print one line of JSON for it."""
    jobs, limits, method, warm = pickle.load(sys.stdin.buffer)
    results = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # whatever a library prints must not pass for marks
    if sys.platform == "linux":  # adopt any process whose parent dies, so that none slips away
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if method == "fork" and warm:
        gc.disable()
        shell().run_cell("1")
        warm(catalogue.chosen(sorted({job.lesson for job in jobs})))
        gc.freeze()  # or the first collection in each worker would copy every shared page
        gc.enable()
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    room = psutil.virtual_memory().available // (limits.megabytes * 10**6)
    context = multiprocessing.get_context(method)
    try:
        pool = ProcessPoolExecutor(max(1, min(cores, room, len(jobs), _MOST_AT_ONCE)), context)
        waiting = {pool.submit(_supervise, job, limits, context): number for number, job in enumerate(jobs)}
        while waiting:
            for done in wait(waiting, _TICK, FIRST_COMPLETED).done:
                print(json.dumps([waiting.pop(done), done.result()]), file=results)
            print(file=results, flush=True)  # fails once nobody is reading, which ends the run
    finally:
        _kill(psutil.Process().children(recursive=True))
    os._exit(0)  # unloading the libraries takes longer than marking a notebook


def _supervise(job: Job, limits: Limits, context: Any) -> dict[str, Mark]:
    """See a notebook through. When a step has to be stopped, start again without it."""
    deadline = time.monotonic() + limits.notebook_seconds
    stopped: dict[Step, str] = {}
    while True:
        marks: dict[str, Mark] = {}
        reports, sender = context.Pipe(duplex=False)
        with reports, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            process = context.Process(target=work, args=(job, scratch, stopped, limits, sender))
            process.start()
            sender.close()
            try:
                step, cause = _watch(process, reports, marks, limits, deadline)
            finally:
                _kill(_family(process.pid))
                if sys.platform != "win32":
                    with suppress(OSError):
                        os.killpg(process.pid, signal.SIGKILL)
                process.join()
        if step is None:
            unreached = Mark("crashed" if time.monotonic() > deadline else "checker fault", cause)
            return {id: marks.get(id, unreached) for id in catalogue.lesson(job.lesson).cells}
        stopped[step] = cause


def _watch(
    process: Any, reports: Any, marks: dict[str, Mark], limits: Limits, deadline: float
) -> tuple[Step | None, str]:
    """Note marks until the notebook ends or a step must be stopped. From outside, no loop can hold off the limits."""
    step, began, looked, used_before = None, 0.0, 0.0, None
    while (now := time.monotonic()) < deadline:
        alive = process.is_alive()  # asked first, so that a dead process's last reports are read
        with suppress(EOFError, OSError):
            reports.poll(_TICK)
            while reports.poll():
                kind, value = reports.recv()
                if kind == "finished":
                    return None, value
                if kind == "mark":
                    marks.update([value])
                else:
                    step, began, looked, used_before = value, now, now, None
        if not alive:
            return step, f"made Python itself exit or crash (code {process.exitcode})"
        if step and now - looked >= _TICK:
            megabytes, used = _usage(process.pid)
            looked, used_before = now, used_before or used
            if megabytes > limits.megabytes:
                return step, f"went over the memory limit of {limits.megabytes} MB, and was stopped"
            if used - used_before > limits.step_seconds or now - began > 2 * limits.step_seconds:
                return step, f"went over the time limit of {limits.step_seconds:g} seconds, and was stopped"
    return None, f"The notebook was still running after {limits.notebook_seconds:g} seconds, and did not get this far."


def _family(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    return []


def _usage(pid: int) -> tuple[float, float]:
    """The megabytes that a process and its descendants hold, and the processor seconds that they have used."""
    megabytes = seconds = 0.0
    for member in _family(pid):
        with suppress(psutil.Error):
            megabytes += member.memory_info().rss / 10**6
            seconds += sum(member.cpu_times()[:2])
    return megabytes, seconds


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()

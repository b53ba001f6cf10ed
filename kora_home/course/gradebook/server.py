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
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import wait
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


def serve(jobs: list[Job], limits: Limits, method: str, warm: Callable[[list[catalogue.Lesson]], None] | None) -> None:
    """Mark each notebook, and print one line of JSON for it."""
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
    at_once = max(1, min(cores, psutil.virtual_memory().available // (limits.megabytes * 10**6), _MOST_AT_ONCE))
    waiting = list(enumerate(jobs))[::-1]
    running: dict[int, Generator[Any, None, dict[str, Mark]]] = {}
    with ExitStack() as clearing_up:
        clearing_up.callback(lambda: _kill(psutil.Process().children(recursive=True)))
        while waiting or running:
            while waiting and len(running) < at_once:
                number, job = waiting.pop()
                running[number] = clearing_up.enter_context(closing(_supervise(job, limits, method)))
            pipes = []
            for number, supervisor in list(running.items()):
                try:
                    pipes.append(next(supervisor))
                except StopIteration as finished:
                    print(json.dumps([number, finished.value]), file=results)
                    del running[number]
            print(file=results, flush=True)  # fails once nobody is reading, which ends the run
            if len(pipes) == at_once or (pipes and not waiting):
                wait(pipes, _TICK)


def _supervise(job: Job, limits: Limits, method: str) -> Generator[Any, None, dict[str, Mark]]:
    """See a notebook through, yielding the pipe to wait on. When a step has to be stopped, start again without it."""
    context: Any = multiprocessing.get_context(method)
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
                step, cause = yield from _watch(process, reports, marks, limits, deadline)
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
) -> Generator[Any, None, tuple[Step | None, str]]:
    """Note marks until the notebook ends or a step must be stopped. From outside, no loop can hold off the limits."""
    step, began, looked, used_before = None, 0.0, 0.0, None
    while (now := time.monotonic()) < deadline:
        alive = process.is_alive()  # asked first, so that a dead process's last reports are read
        with suppress(EOFError, OSError):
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
        yield reports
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


if __name__ == "__main__":
    serve(*pickle.load(sys.stdin.buffer))
    os._exit(0)  # unloading the libraries takes longer than marking a notebook

"""Seeing one notebook through: when a step kills its process or breaks a limit, start again without that step."""

import multiprocessing
import signal
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from kora_home.course.catalogue import Lesson
from kora_home.course.gradebook import processes
from kora_home.course.gradebook.marks import Limits, Mark
from kora_home.course.gradebook.steps import Outcomes
from kora_home.course.gradebook.worker import work

_LOOK_EVERY = 0.1  # seconds; listing a process's descendants is too slow to do on every report


class Supervisor:
    """The process that runs one notebook, watched from outside, where no loop can hold off the limits."""

    def __init__(self, path: Path, lesson: Lesson, limits: Limits, method: str) -> None:
        self.path, self._lesson, self._limits = path, lesson, limits
        self.marks: dict[str, Mark] = {}
        self._context: Any = multiprocessing.get_context(method)
        self._outcomes: Outcomes = {}
        self._deadline = time.monotonic() + limits.notebook_seconds
        self._start()

    def attend(self) -> bool:
        """Take the latest reports and enforce the limits. True once every exercise has its mark."""
        alive = self.process.is_alive()  # asked first, so that a dead process's last reports are read
        ending = self._listen()
        cause = "" if ending else self._broken_limit() if alive else _death(self.process.exitcode)
        if time.monotonic() > self._deadline and ending != "finished":
            return self._give_up(f"was still running after {self._limits.notebook_seconds:g} seconds")
        if cause and self._step is None:
            return self._give_up(cause)
        if not cause and not ending:
            return False
        self.close()
        if ending == "finished":
            return True
        if cause and self._step:
            self._outcomes[self._step] = cause
        self._start()
        return False

    def close(self) -> None:
        """End the process and all that it started, and delete its files."""
        processes.end(self.process.pid)
        self.process.join()
        self.reports.close()
        self._scratch.cleanup()

    def _start(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.reports, sender = self._context.Pipe(duplex=False)
        arguments = (self.path, self._lesson.name, self._scratch.name, self._outcomes, self._limits, sender)
        self.process = self._context.Process(target=work, args=arguments)
        self.process.start()
        sender.close()
        self._begin(None)

    def _begin(self, step: str | None) -> None:
        self._step = step
        self._began = self._looked = time.monotonic()
        self._used_before: float | None = None

    def _listen(self) -> str:
        """Note each report, and return the one that ends the process, if it has come."""
        with suppress(EOFError, OSError):
            while self.reports.poll():
                kind, value = self.reports.recv()
                if kind == "step":
                    self._begin(value)
                elif kind == "outcome" and self._step:
                    self._outcomes[self._step] = value
                elif kind == "marks":
                    self.marks = value
                else:
                    return kind
        return ""

    def _broken_limit(self) -> str:
        now, limits = time.monotonic(), self._limits
        if self._step is None or now - self._looked < _LOOK_EVERY:
            return ""
        self._looked = now
        megabytes, used = processes.usage(processes.family(self.process.pid))
        self._used_before = used if self._used_before is None else self._used_before
        if megabytes > limits.megabytes:
            return f"went over the memory limit of {limits.megabytes} MB, and was stopped"
        if used - self._used_before > limits.step_seconds or now - self._began > 2 * limits.step_seconds:
            return (
                f"went over the time limit of {limits.step_seconds:g} seconds, as an endless loop does, and was stopped"
            )
        return ""

    def _give_up(self, cause: str) -> bool:
        self.close()
        unreached = Mark("crashed", f"The notebook {cause}. Grading did not reach this exercise.")
        self.marks = {id: self.marks.get(id, unreached) for id in self._lesson.cells}
        return True


def _death(code: int) -> str:
    if code < 0:
        return f"crashed Python itself ({signal.strsignal(-code)})"
    return f"made Python exit, with code {code}"

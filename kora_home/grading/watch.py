"""Stopping an answer that will not end, in the thread that runs it, whatever exceptions it catches."""

import sys
import time
import weakref
from collections.abc import Callable
from functools import partial
from traceback import walk_stack
from types import FrameType
from typing import Any, NoReturn

from kora_home.grading.alarm import ticking
from kora_home.grading.blame import is_learners
from kora_home.grading.verdict import Verdict


class Stopped(KeyboardInterrupt):
    """Raised inside graded code to end it. An interrupt, since libraries and event loops let those through."""


class Watch:
    """Times one check. Nothing is traced, and so nothing is slowed, until the check has to be stopped."""

    def __init__(self) -> None:
        self.verdict: Verdict | None = None  # why it was stopped
        self._reached: dict[FrameType, int] = {}
        self._defied = self._over = False

    def run(self, work: Callable[[], None], limit: float, too_slow: Callable[[], Verdict]) -> None:
        """Do the work, or stop it after `limit` seconds."""
        spent, waited, worked, tracer = 0.0, time.monotonic(), time.process_time(), sys.gettrace()

        def on_tick(frame: FrameType | None) -> None:
            nonlocal spent, waited, worked
            spent += charged(time.monotonic() - waited, time.process_time() - worked)
            waited, worked = time.monotonic(), time.process_time()
            inside = frame and any(each.f_code is _enter.__code__ for each, _ in walk_stack(frame))
            if inside and (self.verdict or spent >= limit):
                self.stop(self.verdict or too_slow())

        try:
            with ticking(on_tick):
                _enter(work)
        except BaseException:
            if not self.verdict:
                raise
        finally:
            self._over = True
            if self.verdict:
                sys.settrace(tracer)
                self._reached.clear()

    def stop(self, verdict: Verdict) -> NoReturn:
        """End the check with this verdict, from anywhere inside it."""
        self.verdict = self.verdict or verdict
        for frame, _ in walk_stack(sys._getframe()):
            if frame.f_code is _enter.__code__:
                break
            self._trace(frame)
        raise Stopped

    def _trace(self, frame: FrameType, *_: Any) -> None:
        if self._over or not is_learners(frame.f_code.co_filename):
            return
        self._reached.setdefault(frame, frame.f_lasti)
        if not isinstance(frame.f_trace, partial):
            frame.f_trace = tracer = partial(self._on_step)
            # Python drops a tracer that raises, and that is the moment to put a new one in its place.
            weakref.finalize(tracer, self._trace, frame).atexit = False
        sys.settrace(self._trace)

    def _on_step(self, frame: FrameType, event: str, _: Any) -> None:
        """Let the learner's code tidy up. Once it loops back to carry on, no further line of it runs."""
        if event == "line" and not self._over:
            self._defied |= frame.f_lasti <= self._reached[frame]
            self._reached[frame] = frame.f_lasti
            if self._defied:
                raise Stopped


def charged(elapsed: float, worked: float) -> float:
    """Working and sleeping count against an answer. Queueing for a busy processor counts a third."""
    return elapsed if worked < elapsed / 50 else max(worked, elapsed / 3)


def _enter(work: Callable[[], None]) -> None:
    """Marks where graded code begins on the stack, so that a late tick cannot land in the tidying up."""
    work()

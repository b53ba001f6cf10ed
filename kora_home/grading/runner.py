"""Running a check safely: offline, against the clock, and without ever raising."""

import builtins
import ctypes
import threading
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, NoReturn

from kora_home.api.seal import Trespass, sealed
from kora_home.grading.exercise import Exercise
from kora_home.grading.trial import Trial
from kora_home.grading.untouched import code_has_blank, has_blank, untouched
from kora_home.grading.verdict import Verdict

TIME_LIMIT = 5.0  # seconds

_one_at_a_time = threading.RLock()  # a check swaps stdout, input and the network for the whole process


class _TimeUp(BaseException):
    """Raised inside graded code that has run too long."""


def grade(exercise: Exercise, answer: Any, starter: str = "") -> Verdict:
    """The verdict on an answer. `starter` is the exercise's cell as the learner first saw it."""
    if has_blank(answer):
        verdict = Verdict("not attempted", f"Replace each `...` in `{exercise.name}`, run that cell, then check again.")
    else:
        verdict = _judge(exercise, answer)
    if verdict.passed:
        verdict.notes = exercise.explanations
    elif verdict.status != "not attempted":
        with suppress(Exception):  # an answer's own __repr__ or __getattr__ may raise
            if untouched(answer, exercise.name, starter):
                summary = f"`{exercise.name}` is still as it came. Edit it, run its cell, then check again."
                verdict = Verdict("not attempted", summary)
            elif code_has_blank(answer):
                verdict.notes.append("Your code still has a `...` to fill in, which may be the cause.")
    verdict.exercise = exercise.id
    return verdict


def _judge(exercise: Exercise, answer: Any) -> Verdict:
    trial = Trial(exercise.id)

    def work() -> None:
        try:
            exercise.judge(answer, trial)
        except BaseException as error:
            trial.verdict = trial.verdict or trial.diagnose(error)
        trial.over.set()

    # In a thread of its own, code that sleeps or spins can be left behind on any platform.
    worker = threading.Thread(target=work, daemon=True)
    with _one_at_a_time, sealed(), redirect_stdout(trial.printed), redirect_stderr(trial.printed):
        ask, builtins.input = builtins.input, _no_input
        try:
            worker.start()
            if not _finishes_in_time(trial):
                did = f"Your code was still running after {TIME_LIMIT:g} seconds, so the check stopped it."
                trial.verdict = trial.current.verdict(
                    "failed", did, "", "Look for a loop whose condition never changes."
                )
        finally:
            builtins.input = ask
            _stop(worker, trial)
    verdict = trial.verdict or Verdict("passed", "That is right." if exercise.kind != "code" else "Every case passed.")
    verdict.scorecard = list(trial.scorecard)
    return verdict


def _finishes_in_time(trial: Trial) -> bool:
    """Wait for the check. Working and sleeping count against it; queueing for a busy processor counts a third."""
    spent, used, moment = 0.0, time.process_time(), 0.1
    while spent < TIME_LIMIT:
        if trial.over.wait(moment):
            return True
        worked = time.process_time() - used
        used += worked
        spent += moment if worked < moment / 50 else max(worked, moment / 3)
    return False


def _stop(worker: threading.Thread, trial: Trial) -> None:
    for _ in range(20):  # more than once, in case a bare `except:` catches it
        if trial.over.is_set() or not worker.is_alive():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker.ident or 0), ctypes.py_object(_TimeUp))
        worker.join(0.01)


def _no_input(prompt: object = "", /) -> NoReturn:
    raise Trespass("called `input()`, and nobody can type during a check")

"""Running a check safely: offline, against the clock, and without ever raising."""

import sys
import threading
from contextlib import suppress
from typing import Any

from kora_home.grading.exercise import Exercise
from kora_home.grading.isolation import isolated
from kora_home.grading.trial import Trial
from kora_home.grading.untouched import code_has_blank, has_blank, untouched
from kora_home.grading.verdict import Verdict

TIME_LIMIT = 20.0 if sys.platform == "emscripten" else 5.0  # seconds; Python is several times slower in a browser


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
    trial, threads = Trial(exercise.id), threading.active_count()

    def work() -> None:
        try:
            exercise.judge(answer, trial)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            trial.verdict = trial.verdict or trial.diagnose(error)

    def too_slow() -> Verdict:
        did = f"Your code was still running after {TIME_LIMIT:g} seconds, so the check stopped it."
        fix = "Look for a loop whose condition never changes, a long wait, or a pattern that is slow to match."
        return trial.current.verdict("failed", did, "", fix)

    with isolated(trial.printed):
        trial.watch.run(work, TIME_LIMIT, too_slow)
    passed = Verdict("passed", "That is right." if exercise.kind != "code" else "Every case passed.")
    verdict = trial.watch.verdict or trial.verdict or passed
    verdict.scorecard = trial.scorecard
    if trial.watch.verdict and threading.active_count() > threads:
        verdict.notes.append("A thread that it started is still running. To end it, choose Kernel ▸ Restart Kernel.")
    return verdict

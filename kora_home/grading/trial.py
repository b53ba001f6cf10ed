"""One run of a check."""

import io
import random
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from kora_home.api.scripted.lines import Line
from kora_home.api.seal import Trespass
from kora_home.grading.blame import describe, learner_line
from kora_home.grading.scene import Scene
from kora_home.grading.verdict import Diagnosis, Score, Verdict
from kora_home.grading.watch import Watch


class Printed(io.StringIO):
    """The start of what the graded code prints."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, 2000 - self.tell())])
        return len(text)


class Trial:
    """One run of a check: its scenes, and the seeded values that keep an answer from being hard-coded."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.printed = Printed()
        self.scorecard: list[Score] = []
        self.verdict: Verdict | None = None
        self.watch = Watch()
        self.slips: dict[str, str] = {}  # from words in an exception's name or text to the fix for that crash
        self._order_ids = iter(self.random.sample(range(50_000, 99_999), 200))
        self.current = self.scene("")

    def scene(self, situation: str, *lines: Line) -> Scene:
        """Begin a scene. Each line is a reply(...), an outage(...), or a function from the request to a reply."""
        self.printed.seek(0)
        self.printed.truncate()
        self.current = Scene(situation, lines, self.printed, self.watch, self.slips)
        return self.current

    def order_id(self) -> str:
        """An order number that no lesson uses, different each time."""
        return str(next(self._order_ids))

    def date(self) -> str:
        """An ISO date in the weeks after the shop's today."""
        return (date(2026, 10, 1) + timedelta(self.random.randrange(60))).isoformat()

    @contextmanager
    def scored(self, scenario: str, skill: str, lesson: str) -> Iterator[None]:
        """Put a scenario on the scorecard, and go on if it fails. The first failure becomes the diagnosis."""
        passed = False
        try:
            yield
            passed = True
        except (Diagnosis, Trespass, SystemExit, Exception) as error:
            self.verdict = self.verdict or self.diagnose(error)
        self.scorecard.append(Score(scenario, skill, lesson, passed))

    def diagnose(self, error: BaseException) -> Verdict:
        """The verdict for whatever ended a scene."""
        if isinstance(error, Diagnosis):
            return error.verdict
        line = learner_line(error)
        if isinstance(error, Trespass):
            fix = "Use only what your function is given: the check passes in its own client and its own data."
            return self.current.verdict("failed", f"Your code {error}.", "", fix, line)
        if isinstance(error, SystemExit):
            did = "Your code called `exit()` or raised `SystemExit`, which ends the whole program."
            return self.current.verdict("crashed", did, "", "To leave a function, use `return`.", line)
        if line:
            return self.current.verdict("crashed", f"Your code raised {describe(error)}", line=line)
        summary = (
            f"The check itself broke, with {describe(error)} This is the course's fault and says nothing of yours."
        )
        return Verdict("checker fault", summary, fix="Please report it, with your answer.")

"""A worker's reports to its supervisor, which let a later process carry on where an earlier one was lost."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from kora_home.course.gradebook.marks import Mark

# For each step that an earlier process settled: a check's mark, or why the step had to be stopped.
Outcomes = dict[str, Mark | str]


@dataclass
class Steps:
    """The statements and checks of one notebook, each announced before it runs."""

    outcomes: Outcomes
    send: Callable[[tuple[str, object]], None]

    def begin(self, step: str) -> str:
        """Announce a statement, or return why it must not be run again."""
        if step in self.outcomes:
            return str(self.outcomes[step])
        self.send(("step", step))
        return ""

    def check(self, step: str, judge: Callable[[], Mark]) -> Mark:
        """Run a check, unless an earlier process has."""
        if (known := self.outcomes.get(step)) is not None:
            return known if isinstance(known, Mark) else Mark("crashed", f"While it was checked, your code {known}.")
        self.send(("step", step))
        before = set(threading.enumerate())
        mark = judge()
        if not mark.passed:
            strays = set(threading.enumerate()) - before
            for thread in strays:
                thread.join(0.05)
            self.send(("outcome", mark))
            if any(thread.is_alive() for thread in strays):  # a loop that cannot be stopped would slow every check
                self.send(("restart", None))
                threading.Event().wait()
        return mark

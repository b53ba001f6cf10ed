"""What grading finds, and the limits that it works under."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from kora_home.grading.verdict import Status


class Mark(NamedTuple):
    """How one exercise went in one notebook."""

    status: "Status"
    message: str

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.status == "passed"

    @property
    def attempted(self) -> bool:
        """Whether the learner gave an answer at all."""
        return self.status != "not attempted"


class Row(NamedTuple):
    """One line of the gradebook. A file that stands for no exercise gets a row with none."""

    learner: str
    lesson: str
    exercise: str
    status: "Status"
    message: str


@dataclass(frozen=True)
class Limits:
    """What one notebook may use."""

    step_seconds: float = 10  # of processor time, for one statement or one check; twice as long by the clock
    notebook_seconds: float = 300
    megabytes: int = 2000

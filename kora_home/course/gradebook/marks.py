"""What grading is given, what it finds, and the limits that it works under."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from kora_home.grading.verdict import Status


@dataclass(frozen=True)
class Limits:
    """What one notebook may use."""

    step_seconds: float = 10  # of processor time, for one statement or one check; twice as long by the clock
    notebook_seconds: float = 300
    megabytes: int = 2000


class Job(NamedTuple):
    """A notebook to run, in a copy of the files beside it."""

    notebook: Path
    lesson: str
    beside: dict[str, Path]  # each file's place in the copy, and where it is now
    home: Path  # the learner's own folder, which must not change


class Mark(NamedTuple):
    """How one exercise went in one notebook."""

    status: "Status"
    message: str
    diagnosis: str = ""  # the same for answers that went wrong in the same way


class MarkRow(NamedTuple):
    """One line of the gradebook. A notebook that stands for no exercise gets a row with none."""

    learner: str
    lesson: str
    exercise: str
    status: "Status"
    message: str
    diagnosis: str = ""

"""What grading is given, and what it finds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Limits(NamedTuple):
    """What one notebook may use."""

    step_seconds: float = 10  # of processor time, for one statement or one check; twice as long by the clock
    notebook_seconds: float = 300
    megabytes: int = 2000


class Mark(NamedTuple):
    """How one exercise went. It is also a line of the gradebook, once it says whose it is."""

    status: str
    message: str
    diagnosis: str = ""  # the same for answers that went wrong in the same way
    learner: str = ""
    lesson: str = ""
    exercise: str = ""  # none for a notebook that stands for no exercise


@dataclass
class Paper:
    """One notebook of one learner, with its marks or the excuse for having none."""

    name: str
    path: Path
    home: Path  # the learner's own folder, which must not change
    beside: list[Path] = field(default_factory=list)  # the files in it that the notebook gets a copy of
    has_all_beside: bool = True
    lesson: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    excuse: Mark | None = None

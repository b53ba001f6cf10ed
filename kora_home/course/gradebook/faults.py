"""What went wrong in a notebook's cells, and which of it explains a mark."""

import re
from dataclasses import dataclass
from itertools import pairwise

from IPython.core.error import UsageError

from kora_home.api.seal import Trespass
from kora_home.course.gradebook.marks import Mark
from kora_home.course.gradebook.reading import Cell
from kora_home.grading import Exercise
from kora_home.grading.blame import describe

# What may well have worked for the learner: their own libraries, files, magics, keyboard and network.
_OF_GRADING = (ImportError, FileNotFoundError, UsageError, Trespass)
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")


@dataclass(frozen=True)
class Fault:
    """A sentence on what went wrong, and the source that did not run because of it."""

    cell: Cell
    message: str
    lost: str

    @property
    def missing(self) -> str | None:
        """The undefined name that caused it."""
        return _undefined_in(self.message)

    def costs(self, name: str, indented: bool = False) -> bool:
        """Whether the lost source would have defined a name. A pattern, since the source may not parse."""
        margin = "[ \t]*" if indented else ""
        ways = [rf"[ \t]*(async +)?(def|class) +{name}\b", rf"{margin}(\w+, *)*{name}(, *\w+)* *(:[^=\n]+)?=(?!=)"]
        ways.append(rf"[ \t]*(from \S+ )?import .*\b{name}\b")
        return any(re.search(f"^{way}", self.lost, re.MULTILINE) for way in ways)


def cause_of(error: BaseException) -> str:
    """What a statement did, to follow "Cell 3, line 1"."""
    if isinstance(error, Trespass):
        return str(error)
    if isinstance(error, SystemExit):
        return "called `exit()`"
    if isinstance(error, SyntaxError):
        return f"has a syntax error (`{type(error).__name__}`: {error.msg})"
    return f"raised {describe(error).removesuffix('.')}"


def comes_of_grading(error: BaseException) -> bool:
    """Whether an error may be due to where the notebook is being run, and so should not end its cell."""
    return isinstance(error, _OF_GRADING)


def traced(message: str, faults: list[Fault]) -> str:
    """A message about an undefined name, followed by the faults that left it undefined."""
    remaining, missing = list(faults), _undefined_in(message)
    while missing and (fault := next((each for each in remaining if each.costs(missing, indented=True)), None)):
        remaining.remove(fault)
        if fault.message not in message:
            message += f" `{missing}` is missing because of this: {fault.message}"
        missing = fault.missing
    return message


def never_defined(exercise: Exercise, cells: list[Cell], faults: list[Fault]) -> Mark:
    """The mark when no cell gave the answer's name a value: a crash, if the cell that should have did not finish."""
    name = exercise.name
    homes = [cell for cell in cells if cell.id == f"answer-{exercise.id}"]
    if not homes and exercise.kind != "quiz":
        homes = [cell for cell, below in pairwise(cells) if below.source.startswith(f'check("{exercise.id}"')]
    for fault in faults:
        mentions = re.search(rf"^(?!\s*(#|check\()).*\b{name}\b", fault.lost, re.MULTILINE)
        if fault.missing != name and (mentions or fault.cell in homes):
            return Mark("crashed", f"{fault.message} So `{name}` was not defined.")
    return Mark("not attempted", f"No cell defines `{name}`. Keep that name for your answer, and save the notebook.")


def _undefined_in(message: str) -> str | None:
    return found[1] if (found := _UNDEFINED.search(message)) else None

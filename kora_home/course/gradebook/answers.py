"""Which of the versions of an answer in a notebook counts."""

from dataclasses import dataclass
from typing import Any

from kora_home.course.gradebook.marks import Mark
from kora_home.grading import Exercise


@dataclass
class Answer:
    """The version that counts so far: any right one, else the latest attempt. In a quiz, always the latest."""

    exercise: Exercise
    mark: Mark | None = None
    value: Any = None

    @property
    def passed(self) -> bool:
        """Whether the version that counts is right."""
        return self.mark is not None and self.mark.passed

    def would_consider(self, value: Any) -> bool:
        """Whether this could be a new version, and not the name reused for something else."""
        if self.exercise.kind == "quiz":
            return isinstance(value, str) or not isinstance(self.value, str)
        return not self.passed and (callable(value) or not callable(self.value))

    def offer(self, mark: Mark, value: Any) -> None:
        """Take a later version, unless it is a starter that follows an attempt."""
        if mark.attempted or self.mark is None or not self.mark.attempted:
            self.mark, self.value = mark, value

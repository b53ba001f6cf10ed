"""What counts: an exercise's last check when the notebook is run from the top, or else its variable at the end."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

from kora_home.course.catalogue import Lesson
from kora_home.course.gradebook.marks import Mark
from kora_home.course.gradebook.shell import shell
from kora_home.grading.blame import describe
from kora_home.grading.verdict import Verdict

Step = tuple[int, int]  # a cell's number, and a count of the statements and checks begun in it
_MESSAGE_LIMIT = 2000  # characters


class _Stopped(Exception):
    """Takes the place of a statement that an earlier process did not survive."""


class Marker:
    """Runs one notebook. It shows each step, so that a later process can do without one that had to be stopped."""

    def __init__(
        self, lesson: Lesson, stopped: dict[Step, str], show: Callable[[Step], None], keep: Callable[[str, Mark], None]
    ) -> None:
        self._lesson, self._stopped, self._show, self._keep = lesson, stopped, show, keep
        self._shell = shell()
        self._step = self._statement = (0, 0)
        self._checked: set[str] = set()
        self._errors: list[tuple[str, str]] = []  # each cell that did not finish: its source, and what happened
        self._grade = Lesson.grade

    async def mark(self, code: dict[int, str]) -> None:
        """Run the cells inside an event loop, as a kernel does, and keep a mark for every exercise."""
        self._shell.before_statement = self._begin_statement
        Lesson.grade = lambda lesson, id, answer: self._check(lesson, id, answer)  # type: ignore[method-assign, assignment]
        for number, source in code.items():
            self._step = (number, 0)
            if error := await self._run(source):
                self._errors.append((source, f"Cell {number} {_cause(error)}."))
            await asyncio.sleep(0)
        for number, (id, exercise) in enumerate(self._lesson.exercises.items(), 1):
            self._step = (-number, 0)
            if id in self._checked:
                continue
            if exercise.name in self._shell.user_ns:
                self._check(self._lesson, id, self._shell.user_ns[exercise.name])
            else:
                self._keep(id, self._undefined(exercise.name))

    async def _run(self, source: str) -> BaseException | None:
        try:
            self._begin_statement()
            python = self._shell.transform_cell(source)
        except Exception as error:
            return error
        result = await self._shell.run_cell_async(source, store_history=True, transformed_cell=python)
        return result.error_before_exec or result.error_in_exec

    def _begin(self) -> str | None:
        """Show the next step, or return why it must not be run again."""
        self._step = (self._step[0], self._step[1] + 1)
        self._show(self._step)
        return self._stopped.get(self._step)

    def _begin_statement(self) -> None:
        if cause := self._begin():
            raise _Stopped(cause)
        self._statement = self._step

    def _check(self, lesson: Lesson, id: str, answer: Any) -> Verdict:
        cause = self._begin()
        verdict = Verdict("crashed", f"Your code {cause}.", exercise=id) if cause else self._grade(lesson, id, answer)
        self._show(self._statement)
        message = verdict.summary if verdict.passed else verdict.message
        if missing := re.search(r"name '(\w+)' is not defined", message):
            message = f"{message} {self._lost(missing[1])}".strip()
        diagnosis = " ".join([verdict.summary, verdict.situation, verdict.why, verdict.fix or verdict.did])
        self._checked.add(id)
        self._keep(id, Mark(verdict.status, message[:_MESSAGE_LIMIT], diagnosis[:_MESSAGE_LIMIT]))
        return verdict

    def _undefined(self, name: str) -> Mark:
        if lost := self._lost(name):
            return Mark("crashed", lost, "undefined")
        return Mark(
            "not attempted", f"No cell defines `{name}`. Keep that name for your answer, and save the notebook."
        )

    def _lost(self, name: str) -> str:
        """What happened to a cell that should have defined a name. A pattern, since the cell may not parse."""
        defines = re.compile(rf"\b(def|class) +{name}\b|^\s*{name}\s*=|^\s*from .* import .*\b{name}\b", re.MULTILINE)
        causes = [cause for source, cause in self._errors if defines.search(source)]
        return f"{causes[-1]} So `{name}` was not defined." if causes else ""


def _cause(error: BaseException) -> str:
    if isinstance(error, _Stopped):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"has a syntax error on line {error.lineno} ({error.msg})"
    return f"raised {describe(error).removesuffix('.')}"

"""Running a notebook's cells in order, and checking each answer whenever it, or something that it uses, changes."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from types import FunctionType
from typing import Any

from kora_home.course.catalogue import Lesson
from kora_home.course.gradebook.answers import Answer
from kora_home.course.gradebook.faults import Fault, cause_of, comes_of_grading, never_defined, traced
from kora_home.course.gradebook.marks import Mark
from kora_home.course.gradebook.reading import Cell
from kora_home.course.gradebook.shell import Statement, shell
from kora_home.course.gradebook.steps import Steps

_MESSAGE_LIMIT = 2000  # characters
_ABSENT = object()


class Marker:
    """The marking of one notebook."""

    def __init__(self, lesson: Lesson, steps: Steps) -> None:
        self._lesson, self._steps, self._shell = lesson, steps, shell()
        self._scope: dict[str, Any] = self._shell.user_ns
        self._answers = [Answer(exercise) for exercise in lesson.exercises.values()]
        self._faults: list[Fault] = []
        self._uses: dict[str, set[str]] = defaultdict(set)
        self._made_in: dict[str, Cell] = {}
        self._postponed: list[tuple[str, Cell, list[Statement]]] = []  # each waits for a name that is not defined yet

    def mark(self, cells: list[Cell]) -> None:
        """Run the cells, then what was above the name that it needs, and report a mark for every exercise."""
        for cell in cells:
            self._run(cell, self._parse(cell))
        while ready := next((each for each in self._postponed if each[0] in self._scope), None):
            self._postponed.remove(ready)
            self._run(*ready[1:], after=ready[0])
        for answer in self._answers:
            answer.mark = answer.mark or never_defined(answer.exercise, cells, self._faults)
        self._report()

    def _parse(self, cell: Cell) -> list[Statement]:
        place = f"Cell {cell.number}"
        if not (cause := self._steps.begin(place)):
            try:
                return self._shell.statements(cell.source)
            except Exception as error:
                cause = cause_of(error)
                place += f", line {error.lineno}," if isinstance(error, SyntaxError) and error.lineno else ""
        self._note(Fault(cell, f"{place} {cause}.", cell.source))
        return []

    def _run(self, cell: Cell, statements: list[Statement], after: str = "") -> None:
        changed = self._execute(cell, statements)
        for answer in self._answers:
            name = answer.exercise.name
            value = self._scope.get(name, _ABSENT)
            if value is _ABSENT or not answer.would_consider(value) or not changed & self._needs(name):
                continue
            mark = self._steps.check(f"{name} after {cell.number} {after}", partial(self._judge, answer, value))
            if mark.attempted and not mark.passed:  # a fault in its own cell may have left it half built
                faults = [each.message for each in self._faults if each.cell == self._made_in.get(name)]
                mark = Mark(mark.status, " ".join([mark.message, *faults]))
            answer.offer(mark, value)
            self._report()

    def _execute(self, cell: Cell, statements: list[Statement]) -> set[str]:
        """Run statements until one fails, and return the names that they changed."""
        changed: set[str] = set()
        excused = False
        for index, statement in enumerate(statements):
            before, error = dict(self._scope), None
            step = f"{cell.number}, {len(statements) - index} from its end"
            if not (cause := self._steps.begin(step)):
                try:
                    self._shell.execute(statement)
                except BaseException as raised:
                    error, cause = raised, cause_of(raised)
            changed |= self._changes(cell, statement, before)
            if not cause:
                continue
            excused = error is not None and (comes_of_grading(error) or (excused and isinstance(error, NameError)))
            lost = [statement] if excused else statements[index:]
            message = f"Cell {cell.number}, line {statement.line}, {cause}."
            fault = Fault(cell, message, "\n".join(each.source for each in lost))
            self._note(fault, changed)
            if fault.missing and fault.missing not in self._scope:
                self._postponed.append((fault.missing, cell, lost))
            if not excused:
                break
        return changed

    def _changes(self, cell: Cell, statement: Statement, before: dict[str, Any]) -> set[str]:
        """The names that a statement bound, and the collections and answers that it may have altered in place."""
        bound = {name for name, value in list(self._scope.items()) if before.get(name, _ABSENT) is not value}
        names = statement.names
        mentioned = names & self._scope.keys()
        altered = {name for name in mentioned if isinstance(self._scope[name], dict | list | set)}
        for name in mentioned & {answer.exercise.name for answer in self._answers}:
            if not isinstance(self._scope[name], FunctionType | str):
                altered.add(name)
        for name in bound:
            self._uses[name], self._made_in[name] = names, cell
        return bound | altered

    def _needs(self, name: str) -> set[str]:
        """A name, and all that its value was made from."""
        needed, latest = set(), {name}
        while latest:
            needed |= latest
            latest = {used for each in latest for used in self._uses[each]} - needed
        return needed

    def _judge(self, answer: Answer, value: Any) -> Mark:
        id, needs = answer.exercise.id, self._needs(answer.exercise.name)
        verdict = self._lesson.grade(id, value)
        # A right answer that this one calls may since have been deleted, or hidden by a stale copy of its starter.
        right = {each.exercise.name: each.value for each in self._answers if each.passed and each is not answer}
        hidden = {name: kept for name, kept in right.items() if name in needs and self._scope.get(name) is not kept}
        if hidden and not verdict.passed:
            current = {name: self._scope[name] for name in hidden if name in self._scope}
            self._scope.update(hidden)
            verdict = self._lesson.grade(id, value)
            self._scope.update(current)
        return Mark(verdict.status, (verdict.summary if verdict.passed else verdict.message)[:_MESSAGE_LIMIT])

    def _note(self, fault: Fault, changed: Iterable[str] = ()) -> None:
        """Keep a fault, and charge it to the answers that it kept from being defined."""
        self._faults.append(fault)
        for answer in self._answers:
            id, name = answer.exercise.id, answer.exercise.name
            if answer.passed or name in changed or not fault.costs(name):
                continue
            if fault.cell.source.split() == self._lesson.starter(id).split():
                answer.offer(Mark("not attempted", f"`{name}` is still as it came."), None)
            else:
                answer.offer(Mark("crashed", f"{fault.message} So `{name}` was not defined."), None)

    def _report(self) -> None:
        marks = {each.exercise.id: each.mark for each in self._answers if each.mark}
        self._steps.send(("marks", {id: Mark(m.status, traced(m.message, self._faults)) for id, m in marks.items()}))

"""Telling which lesson a notebook is, whatever an editor has done to its name and metadata."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from kora_home.content import CourseError
from kora_home.course.catalogue import Lesson, lessons
from kora_home.course.gradebook.reading import Notebook, read

_TELLING_LENGTH = 25  # shorter lines, such as `import json`, turn up in any notebook
_ENOUGH_CLUES = 3
_DEFINITION = re.compile(r"^(?:(?:async )?def +|class +|(?=\w+ *=))(\w+)", re.MULTILINE)
_CHECK = re.compile(r"""\bcheck\(\s*["']([\w-]+)["']""")


def recognise(notebook: Notebook, path: Path) -> Lesson | None:
    """The lesson that its metadata names, else the one that its content is most like."""
    for lesson in lessons():
        if lesson.name == notebook.lesson:
            return lesson
    text = "\n".join(cell.source for cell in notebook.cells)
    clues, checked, named = _clues(text), set(_CHECK.findall(text)), named_by(path)
    scores: Counter[Lesson] = Counter()
    for lesson in lessons():
        scores[lesson] = len(clues & _own_clues(lesson)) + _ENOUGH_CLUES * len(checked & lesson.cells.keys())
        if lesson == named and clues & _own_clues(lesson):
            scores[lesson] += _ENOUGH_CLUES
    return next((lesson for lesson, score in scores.most_common(1) if score >= _ENOUGH_CLUES), None)


def named_by(path: Path) -> Lesson | None:
    """The lesson that a file's name suggests."""
    name = path.name.lower()
    by_name = [lesson for lesson in lessons() if lesson.name in name]
    by_number = [lesson for lesson in lessons() if re.match(rf"{lesson.name[:2]}(?!\d)", name)]
    return next(iter(by_name + by_number), None)


def is_unedited(notebook: Notebook, lesson: Lesson) -> bool:
    """Whether its code is exactly the starter's, so that running it could find no answer."""
    return notebook.code == _starter_code(lesson)


@cache
def _starter_code(lesson: Lesson) -> list[str] | None:
    try:
        return read(lesson.notebook).code
    except CourseError:  # a lesson that has not been built yet
        return None


def _clues(text: str) -> set[str]:
    lines = {line.strip("# \t") for line in text.splitlines()}
    return {line for line in lines if len(line) >= _TELLING_LENGTH} | set(_DEFINITION.findall(text))


@cache
def _all_clues(lesson: Lesson) -> set[str]:
    """Its longer lines, and the names that its answers define."""
    lines = {clue for clue in _clues(lesson.source) if not clue.isidentifier()}
    quizzes = {"quiz_" + id.replace("-", "_") for id, source in lesson.cells.items() if not source}
    return lines | quizzes | _clues("\n".join(lesson.cells.values()))


@cache
def _own_clues(lesson: Lesson) -> set[str]:
    return _all_clues(lesson).difference(*(_all_clues(other) for other in lessons() if other != lesson))

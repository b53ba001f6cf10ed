"""The slow first-time work that the fork server does once, so that no notebook repeats it."""

import re
from contextlib import suppress
from typing import Any

from kora_home.api.client import connect
from kora_home.api.settings import MODEL
from kora_home.course import catalogue
from kora_home.course.gradebook.reading import read
from kora_home.course.gradebook.shell import shell

_IMPORT = re.compile(r"^(?:from [\w.]+ )?import (?:\([^)]*\)|.+)", re.MULTILINE)
_REHEARSED = "03"  # it uses the SDK, the shop, a widget and checks, and leaves no file, thread or process


def warm(lessons: list[catalogue.Lesson]) -> None:
    """Run one solved lesson and a stream, and load these lessons' imports and checks. A fault here costs only speed."""
    shell().run_cell("1")
    rehearsed = catalogue.lesson(_REHEARSED)
    names: dict[str, Any] = {}
    with suppress(Exception):
        for source in read(rehearsed.notebook).code.values():
            exec(source, names)
        for id, exercise in rehearsed.exercises.items():
            exec(f"{rehearsed.solution(id)}\ncheck({id!r}, {exercise.name})", names)
        request: Any = {"model": MODEL, "max_tokens": 1024, "messages": [{"role": "user", "content": "Hello."}]}
        with connect().messages.stream(**request) as stream:
            stream.get_final_message()
    for lesson in lessons:
        for statement in _IMPORT.findall(lesson.source):
            with suppress(Exception):  # such as a module that the lesson writes as it runs
                exec(statement, {})
        with suppress(Exception):  # its notebooks' marks will name the fault
            lesson.exercises  # noqa: B018

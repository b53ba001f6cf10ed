"""Notebooks as learners hand them in."""

import json
from collections import defaultdict
from functools import cache

from kora_home.course import build, catalogue
from kora_home.course.gradebook.tally import MISSING

LESSON = catalogue.lesson("03")
FIND, TOOL, RESULT, ASK, QUIZ = "find-the-call", "describe-a-tool", "result-message", "two-calls", "second-call"
IMPORTS = "import json\nfrom kora_home import MODEL, check, connect"
SOLVED = {id: LESSON.solution(id) for id in LESSON.cells}
WRONG_FIND = "def find_call(response):\n    return response.content[0]"
HELPER = SOLVED[FIND].replace("find_call", "first_call")
FIND_WITH_HELPER = "def find_call(response):\n    return first_call(response)"


@cache
def _built(lesson, solved):
    return json.dumps(build.notebook(lesson, solved))


def check_of(id, lesson=LESSON):
    return f'check("{id}", {lesson.exercises[id].name})'


def book(top=(), end=(), solved=True, checks=True, lesson=LESSON, whole=False, ids=(FIND, QUIZ), **answers):
    """A lesson with cells added and answers replaced. Unless whole, it has only imports, those answers and `ids`."""
    notebook = json.loads(_built(lesson, solved))
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    sources = [] if whole else [IMPORTS]
    for cell in code:
        id = cell["id"].removeprefix("answer-")
        if id in lesson.cells and (whole or id in ids or id in answers):
            sources.append(answers.get(id, lesson.solution(id) if solved else lesson.starter(id)))
            sources += [check_of(id, lesson)] if checks else []
        elif whole and not id.startswith("check-"):
            sources.append(cell["source"])
    return notebook | {"cells": [{"cell_type": "code", "source": source} for source in [*top, *sources, *end]]}


def tried(rows):
    """Each learner's marks by exercise, without the exercises and lessons that their notebook leaves out."""
    marks = defaultdict(dict)
    for row in rows:
        if not row.message.startswith(("No cell defines", MISSING.message)):
            marks[row.learner][row.exercise] = row
    return marks


def hand_in(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook if isinstance(notebook, bytes) else json.dumps(notebook, indent=1).encode())
    return path

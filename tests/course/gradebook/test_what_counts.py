"""`kora check` gives the marks that a real kernel gives, however untidy the notebook."""

import ast
import random

import pytest
from jupyter_client.manager import start_new_kernel

from kora_home.course import catalogue
from kora_home.course.gradebook import reading, tally
from kora_home.course.gradebook.marks import Limits
from tests.course.gradebook.notebooks import (
    ASK,
    FIND,
    FIND_WITH_HELPER,
    HELPER,
    LESSON,
    QUIZ,
    RESULT,
    SOLVED,
    TOOL,
    WRONG_FIND,
    book,
    check_of,
    hand_in,
    tried,
)

LOOP = catalogue.lesson("04")
BESIDE = {"week 2/mine.py": SOLVED[FIND], "week 2/data/letter.txt": SOLVED[QUIZ][-2], "above.txt": SOLVED[QUIZ][-2]}
UNSTARTED = dict.fromkeys([FIND, QUIZ], "not attempted")
RUN_ASYNC = "import asyncio\nasync def nothing(): pass\n"

# Each case: how its notebook differs from the solved one, and the status of each exercise that does not pass.
CASES = {
    "solved": ({"whole": True}, {}),
    "starter": ({"solved": False, "end": ["1 + 1"]}, UNSTARTED),
    "broken final answer": ({"end": [WRONG_FIND, check_of(FIND)]}, {FIND: "failed"}),
    "mended at the end": ({FIND: WRONG_FIND, "end": [SOLVED[FIND], check_of(FIND)]}, {}),
    "mended but not checked again": ({FIND: WRONG_FIND, "end": [SOLVED[FIND]]}, {FIND: "failed"}),
    "experiment after the last check": ({"end": [WRONG_FIND, "del quiz_second_call"]}, {}),
    "checks deleted": ({"checks": False}, {}),
    "checks deleted and the last version broken": ({"checks": False, "end": [WRONG_FIND]}, {FIND: "failed"}),
    "every letter tried": (
        {"end": [f"for letter in 'abz':\n    check('{QUIZ}', letter)"]},
        {QUIZ: "failed"},
    ),
    "another name": ({FIND: WRONG_FIND, "end": [HELPER, f"check('{FIND}', first_call)"]}, {}),
    "answer left out": ({"end": [f"check('{FIND}')"]}, {}),
    "check under another name": ({"end": [f"import kora_home as k\nk.check('{FIND}', str)"]}, {FIND: "failed"}),
    "asserted": ({RESULT: f"assert {check_of(FIND)}.passed\n{SOLVED[RESULT]}"}, {}),
    "assertion fails": (
        {FIND: WRONG_FIND, RESULT: f"assert {check_of(FIND)}.passed\n{SOLVED[RESULT]}"},
        {FIND: "failed", RESULT: "crashed"},
    ),
    "underscore": ({"end": [repr(SOLVED[QUIZ][-2]), f"check('{QUIZ}', _)"], QUIZ: ""}, {}),
    "running loop": ({FIND: f"import asyncio\nasyncio.get_running_loop()\n{SOLVED[FIND]}"}, {}),
    "second loop": ({FIND: f"{RUN_ASYNC}asyncio.run(nothing())\n{SOLVED[FIND]}"}, {FIND: "crashed"}),
    "await": ({FIND: f"{RUN_ASYNC}await asyncio.create_task(nothing())\n{SOLVED[FIND]}"}, {}),
    "helper file": ({FIND: "from mine import find_call"}, {}),
    "helper file run": ({FIND: "%run mine.py"}, {}),
    "data file": ({QUIZ: "quiz_second_call = open('data/letter.txt').read()"}, {}),
    "file above": ({QUIZ: "quiz_second_call = open('../above.txt').read()"}, {}),
    "module written by a cell": (
        {"top": [f"%%writefile mine.py\n{WRONG_FIND}"], FIND: "from mine import *"},
        {FIND: "failed"},
    ),
    "helper below the check": ({FIND: FIND_WITH_HELPER, "end": [HELPER]}, {FIND: "crashed"}),
    "helper below and no check": ({FIND: FIND_WITH_HELPER, "end": [HELPER], "checks": False}, {}),
    "solved above the starters": ({"solved": False, "top": [SOLVED[FIND], SOLVED[QUIZ]]}, UNSTARTED),
    "answer deleted": ({FIND: ""}, {FIND: "not attempted"}),
    "from an older release": ({FIND: "", "checks": False}, {FIND: "not attempted"}),
    "syntax error": ({FIND: "def find_call(response)\n    pass"}, {FIND: "crashed"}),
    "bad indent": ({FIND: "def find_call(response):\n        a = 1\n    return a"}, {FIND: "crashed"}),
    "letter without quotes": ({QUIZ: "quiz_second_call = a"}, {QUIZ: "crashed"}),
    "error after the answer": ({FIND: f"{SOLVED[FIND]}\nimport sys; sys.exit()"}, {}),
    "missing library": ({FIND: f"import no_such_library\n{SOLVED[FIND]}"}, {FIND: "crashed"}),
    "input": ({QUIZ: "quiz_second_call = input()"}, {QUIZ: "crashed"}),
    "magics": (
        {
            "top": ["%config Completer.use_jedi = False\n%env NAME=1"],
            FIND: f"%%time\n{SOLVED[FIND]}",
            TOOL: f"%%capture\nlen?\n{SOLVED[TOOL]}",
            QUIZ: f"%time {SOLVED[QUIZ]}",
            ASK: f"!echo hi\n%timeit -n1 -r1 1\n{SOLVED[ASK]}",
        },
        {},
    ),
    "widgets": ({FIND: f"import ipywidgets\ndisplay(ipywidgets.Button())\n{SOLVED[FIND]}"}, {}),
}
ADDITIONS = [
    *(make(id) for id in SOLVED for make in (LESSON.solution, LESSON.starter, check_of)),
    *(WRONG_FIND, HELPER, FIND_WITH_HELPER, "1 / 0", "def broken(:", "del find_call", "json = ask = 3"),
    *("shipping_tool['name'] = 'other'", "quiz_second_call = 'z'", f"assert {check_of(TOOL)}.passed"),
]


def untidy(seed):
    """The solved lesson, with cells added, deleted, moved and joined at random."""
    chance, notebook = random.Random(seed), book(ids=SOLVED)
    cells = notebook["cells"]
    for _ in range(8):
        cell = cells.pop(place := chance.randrange(1, len(cells)))
        way = chance.choice(["add", "add", "delete", "move", "join"])
        if way == "add":
            cells[place:place] = [cell, {"cell_type": "code", "source": chance.choice(ADDITIONS)}]
        elif way == "move":
            cells.insert(chance.randrange(1, len(cells)), cell)
        elif way == "join":
            cells[place - 1]["source"] += "\n" + cell["source"]
    return notebook


def pasted_loop():
    """Every answer of lesson 04 is wrong but `full-loop`, whose solution may define the others' names again."""
    wrong = {id: f"{LOOP.exercises[id].name} = lambda *a, **k: 3" for id in LOOP.cells if id != "full-loop"}
    return book(lesson=LOOP, whole=True, **wrong)


NOTEBOOKS = {
    **{name: book(**changes) for name, (changes, _) in CASES.items()},
    **{f"random {seed}": untidy(seed) for seed in range(20)},
    "pasted loop": pasted_loop(),
}
FROM_CANVAS = {
    "ngzoe_LATE_123_456_03-two-calls-1.ipynb": book(**{FIND: "from mine import find_call"}),
    "ngzoe_LATE_123_457_mine-1.py": SOLVED[FIND].encode(),
}

# The kernel hears verdicts from what `check` returns, which is not how `kora check` hears them.
LISTEN = """
import importlib, os, sys, kora_home
from kora_home.views.feedback import check
sys.modules.pop("mine", None)
importlib.invalidate_caches()
os.chdir({folder!r})
def listen(heard, check):
    def listening(*arguments):
        verdict = check(*arguments)
        if verdict.exercise:
            heard[verdict.exercise] = verdict.status
        return verdict
    return listening
kora_home.heard = {{}}
kora_home.check = listen(kora_home.heard, check)
get_ipython().reset(new_session=False)
get_ipython().InteractiveTB.set_mode("Minimal")
"""
AT_THE_END = """
import kora_home
for id, name in {names!r}.items():
    if id not in kora_home.heard and name in globals():
        kora_home.check(id, globals()[name])
"""


@pytest.fixture
def kernel():
    manager, client = start_new_kernel(kernel_name="python3")
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def verdicts_in(kernel, notebook, home):
    """Each exercise's status after Run All, which goes on past errors."""
    lesson = catalogue.lesson(notebook["metadata"]["kora"]["lesson"])
    names = {id: exercise.name for id, exercise in lesson.exercises.items()}
    assert kernel.execute(LISTEN.format(folder=str(home)), reply=True, timeout=120)["content"]["status"] == "ok"
    for cell in notebook["cells"]:
        kernel.execute(cell["source"], allow_stdin=False, stop_on_error=False)
    heard = {"heard": "kora_home.heard"}
    reply = kernel.execute(AT_THE_END.format(names=names), user_expressions=heard, reply=True, timeout=120)
    return ast.literal_eval(reply["content"]["user_expressions"]["heard"]["data"]["text/plain"])


def statuses(marks):
    return {id: mark.status for id, mark in marks.items()}


def test_the_marks_are_a_real_kernels_and_a_notebook_loses_only_what_it_should(tmp_path, kernel):
    """One test, because each process that took a part of it would grade the class again."""
    folder, solved = tmp_path / "class", catalogue.chosen(["12", "16"])  # they have await, MCP and FastAPI
    for name, notebook in NOTEBOOKS.items():
        hand_in(folder / name / "week 2" / "work.ipynb", notebook)
        for file, text in BESIDE.items():
            hand_in(folder / name / file, text.encode())
    for lesson in solved:
        hand_in(folder / lesson.name / lesson.notebook.name, book(lesson=lesson, whole=True))
    for file, content in FROM_CANVAS.items():
        hand_in(folder / file, content)
    before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
    marks = tried(tally.grade([folder], Limits())[0])
    assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before

    for name, notebook in NOTEBOOKS.items():
        heard, ours = verdicts_in(kernel, notebook, folder / name / "week 2"), statuses(marks[name])
        assert {id: ours.get(id) for id in heard} == heard, name
        assert {ours[id] for id in ours.keys() - heard.keys()} <= {"crashed"}, name
    for name, (changes, lost) in CASES.items():
        present = SOLVED if changes.get("whole") else {FIND, QUIZ, *changes.keys() & SOLVED}
        ours = dict.fromkeys(present, "not attempted") | statuses(marks[name])
        assert ours == dict.fromkeys(present, "passed") | lost, name
    for lesson in solved:
        assert statuses(marks[lesson.name]) == dict.fromkeys(lesson.cells, "passed")
    assert statuses(marks["ngzoe"]) == {FIND: "passed", QUIZ: "passed"}
    assert {id for id, mark in marks["pasted loop"].items() if mark.status == "passed"} <= {"full-loop"}
    at_random = {mark.status for name in marks if name.startswith("random") for mark in marks[name].values()}
    assert at_random == {"passed", "failed", "crashed", "not attempted"}
    same, alike, other = (
        marks[name][FIND].diagnosis for name in ("broken final answer", "assertion fails", "syntax error")
    )
    assert same == alike != other


def test_every_lesson_is_known_by_its_code():
    for lesson in catalogue.lessons():
        assert reading.recognise(reading.read(lesson.notebook)._replace(claimed=None), "Untitled.ipynb") == lesson


@pytest.mark.install
def test_every_solved_lesson_gets_full_marks(tmp_path):
    for lesson in catalogue.lessons():
        hand_in(tmp_path / lesson.notebook.name, book(lesson=lesson, whole=True))
    rows, _ = tally.grade([tmp_path], Limits())
    assert {row.exercise: row.status for row in rows} == {
        id: "passed" for each in catalogue.lessons() for id in each.cells
    }

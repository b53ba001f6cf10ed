"""Finding the lessons in what was handed in, and reporting the marks."""

import csv
import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home.content import CourseError
from kora_home.course.gradebook import files, reading, spreadsheet, tally
from kora_home.course.gradebook.collecting import collect
from kora_home.course.gradebook.marks import Limits, Mark
from kora_home.views.marks import report
from tests.course.gradebook.notebooks import ASK, FIND, LESSON, QUIZ, RESULT, SOLVED, TOOL, WRONG_FIND, book, hand_in

STUB = {"cells": [], "metadata": {"kora": {"lesson": LESSON.name}}}
LITE = {"kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_however_it_was_saved_the_same_code_is_run_as_the_same_lesson(tmp_path):
    notebook = book(**{FIND: WRONG_FIND})
    text = json.dumps(notebook, indent=1, ensure_ascii=False)
    lines = [
        {"cell_type": cell["cell_type"], "source": cell["source"].replace("\n", "\r\n").splitlines(keepends=True)}
        for cell in notebook["cells"]
    ]
    forged = {"output_type": "stream", "name": "stdout", "text": "✓ Passed."}
    saved = {
        "plain/03-two-calls.ipynb": text.encode(),
        "Zoë Ng/03 copy (1).ipynb": text.replace("\n", "\r\n").encode("utf-8-sig"),
        "colab/Untitled7.ipynb.txt": {"cells": lines, "metadata": {"colab": {}}, "nbformat": 4, "nbformat_minor": 0},
        "misnamed/04-the-loop.IPYNB": {"cells": lines},
        "lite/03-two-calls.ipynb": notebook | {"metadata": LITE},
        "forged/03.ipynb": notebook | {"cells": [cell | {"outputs": [forged]} for cell in notebook["cells"]]},
    }
    for name, content in saved.items():
        hand_in(tmp_path / unicodedata.normalize("NFD", name), content)
    learners, _ = collect([tmp_path], tmp_path)
    assert learners.keys() == {name.split("/")[0] for name in saved}
    for [file] in learners.values():
        found = reading.read(file.path)
        assert reading.recognise(found, file.place.name) == LESSON
        assert list(found.code.values()) == [cell["source"] for cell in notebook["cells"]]


@pytest.mark.parametrize(
    ("name", "claimed", "code", "expected"),
    [
        ("x.ipynb", "03-two-calls", "", "03-two-calls"),
        ("My 03-Two-Calls (2).ipynb", None, "", "03-two-calls"),
        ("x.ipynb", None, "check('two-calls', mine)", "03-two-calls"),
        ("04-the-loop.ipynb", "04-the-loop", "check('two-calls', ask)", "04-the-loop"),
        ("x.ipynb", "04-the-loop", "check('two-calls', ask)", None),
        ("03 notes.ipynb", None, "def ask(): pass", None),
    ],
)
def test_a_notebook_is_the_lesson_that_has_most_signs(name, claimed, code, expected):
    lesson = reading.recognise(reading.Notebook({1: code}, claimed), name)
    assert (lesson and lesson.name) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"cells": [', "not valid JSON"),
        (b"\x89PNG\xff", "not valid JSON"),
        (b"[" * 5000, "not valid JSON"),
        (b'{"worksheets": []}', "a list of cells"),
        (b'{"cells": [3]}', "a list of cells"),
        (b'{"cells": [{"cell_type": "Code", "source": ""}]}', "a list of cells"),
        (b" " * 10_001, "over the size limit"),
    ],
    ids=range(8),
)
def test_a_damaged_file_gets_rows_that_name_the_cause(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(reading, "SIZE_LIMIT", 10_000)
    hand_in(tmp_path / "ana" / "03-two-calls copy.ipynb", content)
    hand_in(tmp_path / "ana" / "work.ipynb", content)
    rows, _ = tally.grade([tmp_path], Limits())
    assert [row.exercise for row in rows] == [*SOLVED, "", ""]
    assert all(row.status == "crashed" and cause in row.message for row in rows)


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["source", "cell_type", "kora", "lesson", "id"]), inner)
    ),
    max_leaves=8,
)


@given(cells=JSON, metadata=JSON)
def test_any_json_is_either_damaged_or_no_lesson(tmp_path_factory, cells, metadata):
    path = hand_in(tmp_path_factory.getbasetemp() / "any" / "work.ipynb", {"cells": cells, "metadata": metadata})
    [row], _ = tally.grade([path], Limits())
    assert row.message.startswith(("work.ipynb is damaged", "work.ipynb is not"))


def test_a_class_from_folders_to_table_and_csv(tmp_path, capsys, monkeypatch):
    home, marks = tmp_path / "class", tmp_path / "marks.csv"
    wrong = Mark("failed", "`find_call` returned a sentence.", "wrong block")
    lost = {
        "=1+1/03.ipynb": {},
        "[bold]bo/03-two-calls.ipynb": {FIND: wrong, QUIZ: Mark("failed", "Not z.", "z")},
        "[bold]bo/03-two-calls.new-1a2b3c.ipynb": dict.fromkeys([TOOL, RESULT, ASK], Mark("not attempted", "", "new")),
        "ed/03.ipynb": {FIND: Mark("crashed", "It divided by zero.", "raised")},
        "flo/03.ipynb": {FIND: wrong},
    }
    right = dict.fromkeys(SOLVED, Mark("passed", "", "right"))
    monkeypatch.setattr(tally, "mark_papers", lambda papers, _: [right | lost[paper.name] for paper in papers])
    for name in lost:
        hand_in(home / name, book())
    hand_in(home / "cy" / "03 notes.ipynb", {"cells": [{"cell_type": "code", "source": "import json"}]})
    for name in ("di/essay.pdf", "list.txt"):
        hand_in(home / name, b"text")
    report([home], marks)
    assert marks.read_bytes().startswith(b"\xef\xbb\xbflearner,lesson,exercise,status,message\r\n")
    rows = {(row["learner"], row["exercise"]): row for row in read_csv(marks)}
    assert len(rows) == 6 * len(SOLVED) + 1
    assert all(rows["'=1+1", id]["status"] == "passed" for id in SOLVED)
    assert [rows["[bold]bo", id]["status"] for id in (TOOL, FIND, QUIZ)] == ["passed", "failed", "failed"]
    assert "From [bold]bo/03-two-calls.ipynb" in rows["[bold]bo", FIND]["message"]
    assert rows["cy", FIND]["message"] == rows["di", FIND]["message"] == tally.MISSING.message
    assert "not one of the course's lessons" in rows["cy", ""]["message"]
    shown, _, ending = " ".join(capsys.readouterr().out.split()).partition("What to teach again")
    assert f"[bold]bo {len(SOLVED) - 2} of {len(SOLVED)} 2 0 0" in shown and "di: handed in no notebook" in shown
    assert all(name in shown for name in ("03-two-calls.new-1a2b3c.ipynb", "03 notes.ipynb", "essay.pdf", "list.txt"))
    assert ending.startswith(f" {FIND} (03-two-calls): failed by 3 of the 4 who tried it. Commonest (2), as [bold]bo")
    assert "`find_call` returned" in ending and ending.index(QUIZ) > 0 and TOOL not in ending


def test_notebooks_in_several_folders_of_one_learner_get_a_note(tmp_path):
    for name in ("monday/amara", "monday/zoe", "sam"):
        hand_in(tmp_path / name / LESSON.notebook.name, LESSON.notebook.read_bytes())
    rows, notes = tally.grade([tmp_path], Limits())
    assert {row.status for row in rows} == {"not attempted"}
    assert notes[0].startswith("monday: the notebooks in monday/amara and monday/zoe were taken as one learner's.")


@pytest.mark.parametrize(("limit", "value"), [("BESIDE_MEGABYTES", 1), ("BESIDE_FILES", 5)])
def test_the_nearest_files_that_fit_are_copied_and_a_note_says_so(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(files, limit, value)
    for name, content in {"03.ipynb": book(), "mine.py": b"", "a/film.mp4": bytes(1_000_001), "a/b.txt": b""}.items():
        hand_in(tmp_path / name, content)
    assert [path.as_posix() for path in files.beside(tmp_path)[0]] == ["mine.py", "03.ipynb", "a/b.txt"]
    monkeypatch.setattr(tally, "mark_papers", lambda *_: [dict.fromkeys(SOLVED, tally.MISSING)])
    assert "ran without the files beside it" in tally.grade([tmp_path], Limits())[1][0]


def test_a_workspaces_spare_copies_and_other_files_are_named(tmp_path):
    for name in (LESSON.notebook.name, "old/03.ipynb", ".kora/workspace.json", "pictures/07-gate.svg", "a.py"):
        hand_in(tmp_path / name, LESSON.notebook.read_bytes())
    _, notes = tally.grade([tmp_path], Limits())
    assert [note.rpartition(f" {tmp_path.name}/")[2] for note in notes[1:]] == ["old/03.ipynb.", "a.py"]


def test_a_mistyped_home_folder_is_named(tmp_path):
    for paths, csv_file in [([Path("~kora-course")], None), ([tmp_path], Path("~kora-course/no/marks.csv"))]:
        with pytest.raises(CourseError, match="kora-course"):
            report(paths, csv_file)


def test_one_learner_gets_feedback(tmp_path, capsys, monkeypatch):
    marks = dict.fromkeys(SOLVED, Mark("passed", "", "right")) | {FIND: Mark("crashed", "\x1b[2J[/x]", "raised")}
    monkeypatch.setattr(tally, "mark_papers", lambda *_: [marks])
    report([hand_in(tmp_path / "ana" / "03.ipynb", book())], None)
    shown = " ".join(capsys.readouterr().out.split())
    assert (
        "find-the-call: crashed." in shown and r"\x1b[2J[/x]" in shown and f"03-two-calls {len(SOLVED) - 1} of" in shown
    )
    assert TOOL not in shown and "\x1b[2J" not in shown


@pytest.mark.parametrize("name", ["missing/marks.csv", "ana", "ana/03.ipynb", "ana/03.ipynb/marks.csv"])
def test_an_unwritable_csv_is_refused_before_grading(tmp_path, monkeypatch, name):
    path = hand_in(tmp_path / "ana" / "03.ipynb", STUB)
    monkeypatch.setattr(tally, "grade", lambda *_, **__: pytest.fail("graded first"))
    with pytest.raises(CourseError, match="The marks cannot be written"):
        report([path], tmp_path / name)


@given(st.text(st.sampled_from("=+-@\t\r\n \",';aé😀")))
def test_any_text_comes_back_from_the_csv_and_is_never_a_formula(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    spreadsheet.write(path, [Mark("failed", text, learner=text)])
    [row] = read_csv(path)
    for value in (row["learner"], row["message"]):
        assert value in (text, f"'{text}")
        assert not value.lstrip().startswith(tuple("=+-@"))

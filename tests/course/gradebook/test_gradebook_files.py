"""Finding learners and lessons in what was handed in, and reporting the marks."""

import csv
import json
import os
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home.content import CourseError
from kora_home.course.gradebook import reading, spreadsheet, tally
from kora_home.course.gradebook.collecting import collect
from kora_home.course.gradebook.marks import Row
from kora_home.views.marks import report
from tests.course.gradebook.test_gradebook import FIND, LESSON, QUIZ, SOLVED, TOOL, WRONG_FIND, book, hand_in

STUB = {"cells": [], "metadata": {"kora": {"lesson": LESSON.name}}}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("files", "paths", "expected"),
    [
        ("a/1 b/1", ".", {"a": 1, "b": 1}),
        ("a/1 b/1", "a/1.ipynb b/1.ipynb b", {"a": 1, "b": 1}),
        ("a/1 a/old/1", "a", {"a": 2}),
        ("a/1 a/old/1 a/older/1 a/.kora/backups/1", "a", {"a": 3}),
        ("a/1 a/.ipynb_checkpoints/1 a/._1 __MACOSX/a/1 b/week/one/1", ".", {"a": 1, "b": 1}),
        ("a/1 a/x/1 a/y/1 b/week/1", "a b", {"a": 3, "b": 1}),
        ("template a/1 b/1", ".", {"a": 1, "b": 1, "class": 1}),
        ("export/a/1 export/b/1", ".", {"a": 1, "b": 1}),
        ("mon/a/1 mon/b/1 tue/a/1", "mon tue", {"b": 1, "mon/a": 1, "tue/a": 1}),
        ("a/course/1 b/course/1", "a/course b/course", {"a/course": 1, "b/course": 1}),
        ("a/1 b/.ipynb_checkpoints/1", ".", {"a": 1, "b": 0}),
    ],
)
def test_whose_notebook_is_whose(tmp_path, files, paths, expected):
    for name in files.split():
        hand_in(tmp_path / "class" / f"{name}.ipynb", STUB)
    learners = collect([tmp_path / "class" / path for path in paths.split()])
    assert {learner.name: len(learner.files) for learner in learners} == expected


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_links_and_pipes_neither_hang_nor_borrow_work(tmp_path):
    hand_in(tmp_path / "a" / "1.ipynb", STUB)
    hand_in(tmp_path / "b" / "1.ipynb", STUB)
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    (tmp_path / "a" / "gone.ipynb").symlink_to("nowhere")
    os.mkfifo(tmp_path / "a" / "pipe.ipynb")
    a, b = collect([tmp_path])
    assert [bool(file.damage) for file in a.files] == [False, True, True]
    assert len(b.files) == 1


def test_bad_paths_are_refused(tmp_path):
    with pytest.raises(CourseError, match="nothing readable at"):
        collect([tmp_path / "typo"])
    with pytest.raises(CourseError, match="no notebook"):
        collect([tmp_path])


def test_however_it_was_saved_it_grades_the_same(tmp_path):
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
        "forged/03.ipynb": notebook | {"cells": [cell | {"outputs": [forged]} for cell in notebook["cells"]]},
    }
    for name, content in saved.items():
        hand_in(tmp_path / unicodedata.normalize("NFD", name), content)
    rows = tally.grade(collect([tmp_path]))
    for name in saved:
        theirs = {row.exercise: row.status for row in rows if row.learner == name.split("/")[0]}
        assert theirs == dict.fromkeys(SOLVED, "passed") | {FIND: "failed"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"cells": [', "not valid JSON"),
        (b"\x89PNG\xff", "not valid JSON"),
        (b"[" * 5000, "not valid JSON"),
        (b'{"worksheets": []}', "no list of cells"),
        (b'{"cells": [3]}', "cell 1 is not code or text"),
        (b'{"cells": [{"cell_type": "Code", "source": ""}]}', "cell 1 is not code or text"),
        (b" " * 10_001, "over the size limit"),
    ],
    ids=range(8),
)
def test_a_damaged_file_gets_rows_that_name_the_cause(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(reading, "SIZE_LIMIT", 10_000)
    hand_in(tmp_path / "ana" / "03 copy.ipynb", content)
    hand_in(tmp_path / "ana" / "work.ipynb", content)
    rows = tally.grade(collect([tmp_path]))
    assert [row.exercise for row in rows] == [*SOLVED, ""]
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
    [row] = tally.grade(collect([path]))
    assert row.message.startswith(("work.ipynb is damaged", "work.ipynb is not"))


def test_a_class_from_folders_to_table_and_csv(tmp_path, capsys):
    home, marks = tmp_path / "class", tmp_path / "marks.csv"
    hand_in(home / "=1+1" / "03.ipynb", book())
    hand_in(home / "[bold]bo" / "03-two-calls.ipynb", book(**{FIND: WRONG_FIND, QUIZ: "quiz_second_call = 'b'"}))
    beside = book(solved=False, **{FIND: SOLVED[FIND], QUIZ: SOLVED[QUIZ]})
    hand_in(home / "[bold]bo" / "03-two-calls.new-1a2b3c.ipynb", beside)
    hand_in(home / "cy" / "03 notes.ipynb", {"cells": [{"cell_type": "code", "source": "import json"}]})
    (home / "di").mkdir()
    report([home], marks)
    assert marks.read_bytes().startswith(b"\xef\xbb\xbflearner,lesson,exercise,status,message\r\n")
    rows = {(row["learner"], row["exercise"]): row for row in read_csv(marks)}
    assert len(rows) == 4 * len(SOLVED) + 1
    assert all(rows["'=1+1", id]["status"] == "passed" for id in SOLVED)
    assert [rows["[bold]bo", id]["status"] for id in (TOOL, FIND, QUIZ)] == ["passed", "passed", "failed"]
    assert "From 03-two-calls.new-1a2b3c.ipynb" in rows["[bold]bo", FIND]["message"]
    assert rows["cy", FIND]["message"] == rows["di", FIND]["message"] == tally.MISSING
    assert "not one of the course's lessons" in rows["cy", ""]["message"]
    shown = capsys.readouterr()
    assert "[bold]bo 6 of 7 1 0 0" in " ".join(shown.out.split())
    assert "2 copies of 03-two-calls" in shown.out and "di: handed in no notebook" in shown.out
    assert "3/3" in shown.err


def test_one_learner_gets_feedback(tmp_path, capsys):
    path = hand_in(tmp_path / "ana" / "03.ipynb", book(**{FIND: "def find_call(r):\n    raise OSError('\x1b[2J[/x]')"}))
    report([path], None)
    shown = " ".join(capsys.readouterr().out.split())
    assert "find-the-call: crashed." in shown and r"\x1b[2J[/x]" in shown and "03-two-calls 6 of 7" in shown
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
    spreadsheet.write(path, [Row(text, "", "", "failed", text)])
    [row] = read_csv(path)
    for value in (row["learner"], row["message"]):
        assert value in (text, f"'{text}")
        assert not value.lstrip().startswith(tuple("=+-@"))

"""Saved progress."""

import subprocess
import sys
from pathlib import Path

import pytest

from kora_home import check, progress
from kora_home.course import catalogue, workspace
from kora_home.course import progress as store


def standing(folder, name="03-two-calls"):
    return next(each for each in store.saved(folder) if each.lesson.name == name)


def test_checks_are_saved_in_the_workspace_and_a_pass_is_never_lost(tmp_path, monkeypatch, capsys):
    workspace.refresh(tmp_path)
    monkeypatch.chdir(tmp_path / "pictures")
    for id, answers in {
        "who-runs-the-tool": ["a", "c", "a", ...],
        "second-call": ["b", ...],
        "two-calls": [...],
    }.items():
        for answer in answers:
            check(id, answer)
    assert (standing(tmp_path).passed, standing(tmp_path).failed) == (["who-runs-the-tool"], ["second-call"])
    capsys.readouterr()
    progress()
    shown = capsys.readouterr().out
    assert f"03 Let the model ask 1 1 {len(catalogue.lesson('03').cells) - 2}" in " ".join(shown.split())
    assert "Next: open 00-start-here.ipynb" in shown


def test_format_1_opens(tmp_path):
    marks = tmp_path / ".kora" / "progress" / "format-1"
    marks.mkdir(parents=True)
    for name in ("two-calls.passed", "two-calls.failed", "find-the-call.failed", "since-removed.passed"):
        (marks / name).touch()
    assert (standing(tmp_path).passed, standing(tmp_path).failed) == (["two-calls"], ["find-the-call"])


def course(done, **states):
    """Standings in 18 lessons of three items each. A state such as L14="pf-" gives passed, failed, not attempted."""
    for number in range(18):
        lesson = catalogue.Lesson(Path("course", "lessons", f"{number:02}-lesson"))
        vars(lesson)["cells"] = dict.fromkeys(["first", "second", "quiz"], "")
        marks = dict(zip(lesson.cells, states.get(f"L{number}", "ppp" if number in done else "---"), strict=True))
        yield store.Standing(lesson, *([id for id in marks if marks[id] == mark] for mark in "pf-"))


@pytest.mark.parametrize(
    ("done", "states", "said"),
    [
        ([], {}, "00-lesson.ipynb and try first."),
        (range(3), {"L14": "f--"}, "03-lesson.ipynb and try first."),
        (range(6), {"L2": "pfp"}, "02-lesson.ipynb and fix second."),
        (range(10), {}, "10-lesson.ipynb and try first. It is an elective"),
        (range(10), {"L12": "p--"}, "12-lesson.ipynb and try second."),
        (range(10), {"L10": "p--", "L14": "f--"}, "14-lesson.ipynb and fix first."),
        ([*range(10), 14], {}, "15-lesson"),
        ([*range(10), 14, 15, 16, 17], {}, "10-lesson"),
        (
            range(7),
            {"L5": "p-p"},
            "07-lesson.ipynb and try first. Skipped, or added since you took the lesson: second (05)",
        ),
        (range(18), {"L5": "p-p"}, "05-lesson.ipynb and try second."),
    ],
)
def test_the_advice_leads_on(done, states, said):
    assert store.advice(list(course(done, **states))).startswith(f"Next: open {said}")


WRITER = """
import sys, pathlib
from kora_home.course import progress
for round in range(100_000):
    for id in sys.argv[1:]:
        progress.save(pathlib.Path.cwd(), id, "failed" if round % 2 else "passed")
    if round == 1:
        print("saved", flush=True)
"""


def test_two_writers_killed_while_writing_lose_nothing(tmp_path):
    ids = [id for lesson in catalogue.lessons() for id in lesson.cells]
    commands = [[sys.executable, "-c", WRITER, *ids[half::2]] for half in (0, 1)]
    for writer in [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) for command in commands]:
        with writer:
            assert writer.stdout.readline().strip() == b"saved"
            writer.kill()
    assert store.advice(store.saved(tmp_path)) == "You have passed everything."


def test_a_folder_that_cannot_be_written_still_gives_the_verdict(tmp_path, monkeypatch):
    (tmp_path / ".kora").write_text("a file in the way", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    result = check("who-runs-the-tool", "c")
    assert result.passed and "not added to your progress" in result.message

"""An author's slip in a lesson's ids or quiz is named."""

import pytest

from kora_home.content import CourseError
from kora_home.course import catalogue

FILES = {
    "lesson.py": '# %% exercise="add-up"\ntotal = 3\n\n# %% quiz="why"\n',
    "checks.py": 'from kora_home.grading import exercise\nadd = exercise("add-up", name="total", hints=[])(print)\n',
    "quiz.yaml": "why:\n  question: Why?\n  options:\n  - {right: So., why: Yes.}\n  - {wrong: Not so., why: Yes.}\n",
}


def written(folder, file="", old="", new=""):
    for name, text in FILES.items():
        (folder / name).write_text(text.replace(old, new) if name == file else text, encoding="utf-8")
    return catalogue.Lesson(folder)


def test_a_wrong_id_is_offered_the_near_ones(tmp_path):
    lesson = written(tmp_path)
    assert lesson.grade("why", "a").passed
    for use in (lesson.starter, lesson.solution, lambda id: lesson.grade(id, 3)):
        with pytest.raises(CourseError, match="Did you mean 'add-up'"):
            use("add_up")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("lesson.py", "add-up", "add-op", "Did you mean 'add-up'"),
        ("lesson.py", "quiz=", "quizz=", "no cell for 'why'"),
        ("lesson.py", '"why"', '"add-up"', "two cells for 'add-up'"),
        ("quiz.yaml", "why:\n", "add-up:\n", "declares 'add-up' twice"),
        ("quiz.yaml", "question:", "qestion:", r"at \$.why"),
        ("quiz.yaml", "wrong:", "right:", r"at \$.why.options"),
        ("quiz.yaml", "right:", "wrong:", r"at \$.why.options"),
        ("quiz.yaml", "wrong:", "worng:", "'worng'"),
        ("quiz.yaml", "So., why: Yes.", "So.", "'why' is a required"),
        ("quiz.yaml", "Not so.", "No", "False is not of type 'string'"),
        ("quiz.yaml", "Why?", "Why: not?", "cannot be read"),
        ("quiz.yaml", FILES["quiz.yaml"], "", "not of type 'object'"),
    ],
)
def test_a_slip_is_named(tmp_path, file, old, new, said):
    with pytest.raises(CourseError, match=said):
        list(written(tmp_path, file, old, new).exercises)


def test_no_two_lessons_share_an_id():
    ids = [id for lesson in catalogue.lessons() for id in lesson.cells]
    assert len(ids) == len(set(ids))

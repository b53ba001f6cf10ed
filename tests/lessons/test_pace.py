"""How long each lesson says that it takes, and whether its quiz can be passed without reading."""

import re
from collections import Counter

import pytest

from kora_home.course import build, catalogue

LESSONS = catalogue.lessons()
QUESTIONS = [each for lesson in LESSONS for each in lesson.exercises.values() if each.kind == "quiz"]


def minutes(lesson):
    """The method in docs/writing-a-lesson.md."""
    cells = build.notebook(lesson).cells
    words = sum(len(re.findall(r"\w[\w'.]*", cell.source)) for cell in cells if cell.cell_type == "markdown")
    code = [cell.source for cell in cells if cell.cell_type == "code" and not cell.source.startswith("check(")]
    read = sum(bool(line.strip()) for source in code for line in source.splitlines())
    written = sum(
        len(set(lesson.solution(id).splitlines()) - {"", *lesson.starter(id).splitlines()}) for id in lesson.cells
    )
    thought = sum(exercise.kind != "quiz" for exercise in lesson.exercises.values())
    return 5 * round((words / 180 + read / 15 + written / 3 + 2 * thought) / 5)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_states_its_length(lesson):
    exercises = sum(exercise.kind != "quiz" for exercise in lesson.exercises.values())
    assert f"*About {minutes(lesson)} minutes · {exercises} exercises*" in lesson.source


@pytest.mark.parametrize("order", [None, len, lambda text: len(text.split())], ids=["position", "letters", "words"])
def test_no_rule_of_length_or_position_beats_chance(order):
    wins, chance = Counter(), sum(1 / len(question.options) for question in QUESTIONS)
    for question in QUESTIONS:
        options = sorted(question.options, key=lambda option: order(option.text)) if order else question.options
        place = [option.correct for option in options].index(True)
        wins.update([f"{place + 1} from the start", f"{len(options) - place} from the end"])
    assert max(wins.values()) <= chance + 1, f"chance gets {chance:.1f} of {len(QUESTIONS)}"

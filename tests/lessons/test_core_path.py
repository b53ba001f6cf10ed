"""What a learner meets on editing a cell of the core lessons."""

import pytest

from kora_home.course import build, catalogue

LESSONS = {lesson.name[:2]: lesson for lesson in catalogue.lessons()}


def run_until(number, words):
    """The names after a lesson's cells above the one that holds these words, and that cell."""
    names = {}
    for cell in build.notebook(LESSONS[number]).cells:
        if cell.cell_type == "code":
            if words in cell.source:
                return names, cell.source
            exec(cell.source, names)
    pytest.fail(f"No cell holds {words!r}.")


def test_samples_keep_their_numbers_after_a_longer_run():
    names, cell = run_until("01", "range(8)")
    exec(cell.replace("range(8)", "range(10)"), names)
    exec(cell, names)
    assert len(names["samples"]) == 8
    assert "Unavailable" in names["samples"][0] and "Sarah" in names["samples"][1]
    assert names["samples"][2] == "The customer has just received their order!"


def test_the_loop_has_the_whole_shop_and_survives_a_wrong_call():
    names, _ = run_until("04", "ONE_AT_A_TIME")
    look_up = names["fresh_functions"]()["get_order_status"]
    assert look_up(order_id="1234")["status"] == "delivered"
    assert "error" in look_up(order_id="0") and "error" in look_up(number="1234")

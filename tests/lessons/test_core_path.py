"""What a learner meets in the core lessons, on editing a cell or changing the model."""

import json

import pytest

from kora_home import exchanges
from kora_home.api.scripted.lines import thinking
from kora_home.course import build, catalogue
from tests.samples import message, model_server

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


@pytest.mark.parametrize("number", ["00", "01"])
def test_a_model_that_thinks_first_has_room_to_answer(number, tmp_path):
    def think_then_answer(sent):
        if sent["max_tokens"] <= 1000:
            return message([thinking("Hm.")], stop_reason="max_tokens")
        return message([thinking("Hm."), {"type": "text", "text": "Hello."}])

    book = build.notebook(LESSONS[number])
    live = {"KORA_MODE": "live", "ANTHROPIC_API_KEY": "sk-ant-dummy", "KORA_DATA": str(tmp_path)}
    with model_server(think_then_answer) as server:
        build.run(book, LESSONS[number].name, ANTHROPIC_BASE_URL=server.url, **live)
    limits = [json.loads(request.content)["max_tokens"] for request in server.requests]
    assert len(limits) > 5
    assert [limit for limit in limits if limit <= 1000] == ([8] if number == "00" else []), "only the cut-off is short"


def test_the_course_opens_on_a_real_look_up():
    names, cell = run_until("00", "desk.say")
    exec(cell, names)
    asked, answered = exchanges(names["client"])
    assert asked.origin == answered.origin == "open model"
    assert asked.reply["content"][0]["input"] == {"order_id": "4821"}
    assert "2026-09-24" in answered.reply["content"][0]["text"]


def test_the_recordings_of_the_loop_tell_the_story_that_the_text_tells():
    names, _ = run_until("04", "tool_calls(response)")
    replies = [each.reply["content"] for each in exchanges(names["client"]) if not each.failed]
    steps = [" ".join(block.get("name", "answer") for block in content) for content in replies]
    assert steps == [
        *("get_order_status", "start_return"),
        *("get_order_status", "start_return", "answer"),
        *("get_order_details", "calculate_shipping", "answer"),
        *("get_order_status", "answer"),
        "get_order_status get_order_status",
    ]
    assert "Delhi" in replies[-2][0]["text"]

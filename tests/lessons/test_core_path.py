"""What a learner meets in the core lessons, on editing a cell or changing the model."""

import json

import pytest

from kora_home import exchanges
from kora_home.api.scripted.lines import thinking
from kora_home.course import build, catalogue
from kora_home.views.description_lab import DescriptionLab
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
    assert "24 September 2026" in answered.reply["content"][0]["text"]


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
    assert "track" in replies[4][0]["text"]
    assert replies[6][0]["input"] == {"weight_kg": 2.5, "destination_country": "DE"}
    assert "**Delhi**" in replies[-2][0]["text"]


def test_a_real_model_skips_the_thin_tool_and_calls_the_described_one():
    names, _ = run_until("05", "wanted = ")
    thin, described = exchanges(names["client"])
    assert thin.origin == described.origin == "open model"
    assert thin.reply["stop_reason"] == "end_turn" and "have a tool" in thin.reply["content"][0]["text"]
    assert described.reply["content"][0]["name"] == "get_order_status"
    assert described.reply["content"][0]["input"] == {"order_id": "5127"}


def test_the_lab_gives_the_scores_that_the_text_gives():
    names, cell = run_until("05", "wordings = ")
    exec(cell, names)
    labs = [
        DescriptionLab(names["client"], "offline", tool, names["wanted"], beside=names["others"])
        for tool in names["wordings"].values()
    ]
    assert {row.origin for lab in labs for row in lab.rows} == {"open model"}
    assert ["".join(row.mark for row in lab.rows) for lab in labs] == ["✓✓✗✗✗✓✓", "✓✗✗✗✗✓✓", "✓✓✓✓✗✓✓"]


def test_a_real_model_invents_an_order_number_even_when_strict():
    names, _ = run_until("05", "refund_tool")
    guess, corrected, strict = [each for each in exchanges(names["client"]) if not each.failed][-3:]
    assert guess.origin == corrected.origin == strict.origin == "open model"
    assert guess.reply["content"][0]["input"] == {"order_id": "order_12345"}
    assert "order number" in corrected.reply["content"][0]["text"]
    assert strict.request["tools"][0]["strict"] and strict.reply["content"][0]["input"] == {"order_id": "ORD-2023-001"}

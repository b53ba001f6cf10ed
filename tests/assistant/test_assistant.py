import json

import anthropic
import pytest

from kora_home.api.client import exchanges
from kora_home.api.offline import OfflineAPI
from kora_home.api.scripted.lines import call, in_order, outage, reply, thinking
from kora_home.api.transport import OfflineTransport, keyless_client
from kora_home.assistant import APOLOGY, Assistant, Toolbox, answer, shop_definitions, shop_functions
from kora_home.shop import Shop
from tests.assistant.test_assistant_toolbox import outcomes, yes

STOPS = ["end_turn", "max_tokens", "stop_sequence", "pause_turn", "refusal", "model_context_window_exceeded"]
STOPS += ["schema_enforcement_failed"]
STATUS = call("get_order_status", order_id="5127")
CANCEL = call("cancel_order", order_id="5127")
MOVE = call("update_address", order_id="5127", address="2 New Street")


def scripted(*lines):
    """A real SDK client, behind the API's rules, that gives these replies in turn."""
    client = keyless_client(OfflineTransport(OfflineAPI(None, in_order(lines)), 0.0))
    client.max_retries = 0
    return client


def last_messages(client):
    return exchanges(client)[-1].request["messages"]


@pytest.fixture
def shop():
    return Shop(orders=4).login("Priya")


def test_answer_sends_parallel_results_in_one_turn_and_keeps_the_history(shop):
    shipping = call("calculate_shipping", weight_kg=2.5, destination_country="DE")
    client = scripted(reply(thinking(), "Looking.", STATUS, STATUS), reply(shipping), reply(thinking(), "One.", "Two."))
    assert answer(client, "How much?", shop_definitions(), shop_functions(shop)) == "One.\nTwo."
    messages = last_messages(client)
    assert [len(message["content"]) for message in messages[1:]] == [4, 2, 1, 1]
    assert json.loads(messages[-1]["content"][0]["content"])["cost_eur"] == 8.5


def test_answer_stops_at_the_round_limit(shop):
    client = scripted(reply(STATUS))
    with pytest.raises(RuntimeError, match="3 rounds"):
        answer(client, "Where?", shop_definitions(), shop_functions(shop), max_rounds=3)
    assert len(exchanges(client)) == 3
    client = scripted(reply(STATUS), reply("Soon."))
    assert answer(client, "Where?", shop_definitions(), shop_functions(shop), max_rounds=2) == "Soon."


@pytest.mark.parametrize("stop", STOPS)
def test_no_call_runs_from_a_reply_that_stopped_for_another_reason(shop, stop):
    lines = reply("I will", CANCEL, stop_reason=stop), reply("Hello.")
    assert answer(scripted(*lines), "Cancel", shop_definitions(), shop_functions(shop)) == "I will"
    assistant = Assistant(scripted(*lines), Toolbox(shop, yes))
    assert [assistant.say("Cancel"), assistant.say("Hello?")] == [APOLOGY, "Hello."]
    assert shop.get_order_status("5127")["status"] == "preparing" and outcomes(shop) == ["skipped"]


def test_half_an_answer_is_not_passed_off_as_a_whole_one(shop):
    cut_off = reply("You may return it unless", stop_reason="max_tokens")
    assert Assistant(scripted(cut_off), Toolbox(shop)).say("May I return it?") == APOLOGY


@pytest.mark.parametrize("empty", [reply(), reply(" "), reply(thinking("Hm")), reply(stop_reason="tool_use")])
def test_an_empty_reply_does_not_break_the_next_request(shop, empty):
    assistant = Assistant(scripted(empty, reply("Hello.")), Toolbox(shop))
    assert [assistant.say("Hi"), assistant.say("Hello?")] == [APOLOGY, "Hello."]


def test_an_api_error_keeps_what_was_done_and_drops_what_was_never_heard(shop):
    client = scripted(outage(529), reply(CANCEL), outage(500), reply("It is cancelled."))
    assistant = Assistant(client, Toolbox(shop, yes))
    with pytest.raises(anthropic.APIStatusError):
        assistant.say("Cancel it")
    assert "Done: Cancel order 5127" in assistant.say("Cancel it")
    assert assistant.say("Well?") == "It is cancelled."
    sent = json.dumps(last_messages(client))
    assert sent.count("Cancel it") == 1 and "refund_due_eur" in sent


def test_the_round_limit_is_for_each_message_and_a_pause_does_not_reset_it(shop):
    client = scripted(reply(MOVE))
    assistant = Assistant(client, Toolbox(shop), max_rounds=3, pause=True)
    for sent in (3, 6):
        assistant.say("Move it")
        assistant.resume(assistant.pending, True)
        assert assistant.resume(assistant.pending, True).count("Done: Send order 5127") == 2
        assert assistant.pending is None and len(exchanges(client)) == sent


def test_text_streams_and_events_arrive_in_order(shop):
    pieces, events = [], []
    client = scripted(reply(thinking("Hm"), "Let me look. ", STATUS), reply("It is being prepared for you."))
    assistant = Assistant(client, Toolbox(shop), on_text=pieces.append, on_event=lambda *event: events.append(event))
    assert assistant.say("Where is 5127?") == "It is being prepared for you."
    assert len(pieces) > 2 and "".join(pieces) == "Let me look. It is being prepared for you."
    assert [kind for kind, _ in events] == ["reply", "call", "result", "reply"]
    assert events[0][1].usage.input_tokens > 0 and events[1][1].input == {"order_id": "5127"}


def test_each_change_waits_for_its_own_decision(shop):
    assistant = Assistant(
        scripted(reply("One moment.", STATUS, MOVE, CANCEL), reply("Moved.")), Toolbox(shop), pause=True
    )
    assert assistant.say("Move it") == "One moment."
    move = assistant.pending
    assert move.description == "Send order 5127 to '2 New Street'. Our team can undo this."
    assert assistant.resume(move, True) == ""
    with pytest.raises(ValueError, match="not waiting"):
        assistant.resume(move, True)  # a double click
    assert assistant.resume(assistant.pending, "no") == "Moved."
    assert outcomes(shop) == ["done", "done", "declined"]


def test_an_approval_covers_only_the_arguments_that_were_shown(shop):
    assistant = Assistant(scripted(reply(MOVE), reply("No.")), Toolbox(shop), pause=True)
    assistant.say("Move it")
    assistant.pending.arguments["address"] = "Somewhere else"
    assistant.resume(assistant.pending, True)
    assert outcomes(shop) == ["declined"]


def test_a_new_message_declines_what_was_waiting(shop):
    assistant = Assistant(scripted(reply(CANCEL, MOVE), reply("Fine.")), Toolbox(shop, yes), pause=True)
    assistant.say("Cancel it")
    with pytest.raises(ValueError, match="empty"):
        assistant.say(" ")
    assert assistant.say("Yes") == "Fine."
    assert assistant.pending is None and outcomes(shop) == ["declined", "skipped"]


def test_the_conversation_survives_an_interrupt(shop):
    def interrupt(name, arguments):
        raise KeyboardInterrupt

    assistant = Assistant(scripted(reply(STATUS, CANCEL), reply("Fine.")), Toolbox(shop, interrupt))
    with pytest.raises(KeyboardInterrupt):
        assistant.say("Cancel it")
    assert assistant.say("Never mind") == "Fine." and outcomes(shop) == ["done", "skipped"]

"""The approve-or-decline widget, without a browser."""

import pytest

from kora_home import Shop, connect
from kora_home.api.scripted.lines import call, outage, reply
from kora_home.assistant import APOLOGY, Assistant, Toolbox
from kora_home.content import CourseError
from kora_home.grading import Trial
from kora_home.views.approval import Approval, Decision, approve_or_decline

CANCEL = call("cancel_order", order_id="5127")


def paused(client, message="Please cancel order 5127."):
    toolbox = Toolbox(Shop(orders=4).login("Priya"), names=["get_order_status", "cancel_order", "update_address"])
    assistant = Assistant(client, toolbox, pause=True)
    assistant.say(message)
    return assistant


def scripted(*lines):
    return Trial("approval").scene("", *lines).client


def status(assistant):
    return assistant.toolbox.shop.get_order_status("5127")["status"]


@pytest.mark.parametrize(("first", "approved", "word"), [("approve", True, "Approved"), ("decline", False, "Declined")])
def test_only_the_first_click_counts(first, approved, word):
    heard = []
    decision = Decision("Cancel order 5127.", heard.append)
    assert heard == []
    for button in (first, "approve", "decline"):
        getattr(decision, button).click()
    assert heard == [approved]
    assert word in decision.card.value
    assert decision.approve.disabled and decision.decline.disabled


def test_the_sentence_stays_text():
    card = Decision("Send it to <img src=x onerror=alert(1)>.", print).card.value
    assert "<img" not in card
    assert "&lt;img src=x" in card


@pytest.mark.parametrize(
    ("button", "after", "words"),
    [("approve", "cancelled", "been cancelled"), ("decline", "preparing", "cancel your order")],
)
def test_both_continuations_are_in_the_lessons_cassette(button, after, words):
    assistant = paused(connect("07-changing-things", mode="replay"))
    approval = Approval(assistant)
    assert status(assistant) == "preparing"
    getattr(approval.children[-1], button).click()
    assert status(assistant) == after
    assert words in approval.children[-1].value
    assert "Please cancel" not in approval.children[-1].value


def test_each_call_gets_a_decision_of_its_own():
    move = call("update_address", order_id="5127", address="<b>2 New Road</b>")
    assistant = paused(scripted(reply(move, CANCEL), reply("Moved.")))
    approval = Approval(assistant)
    assert "<b>2" not in approval.children[0].value + approval.decision.card.value
    approval.children[-1].approve.click()
    assert "Cancel order 5127" in approval.children[-1].description
    approval.children[-1].decline.click()
    order = assistant.toolbox.shop.get_order_details("5127")
    assert (order["address"], order["status"]) == ("<b>2 New Road</b>", "preparing")


def test_a_click_after_the_conversation_has_moved_on_approves_nothing():
    assistant = paused(scripted(reply(CANCEL)))
    approval = Approval(assistant)
    assistant.say("Wait a moment.")
    approval.children[-1].approve.click()
    assert status(assistant) == "preparing"
    assert "Declined elsewhere" in approval.decision.card.value


@pytest.mark.parametrize(
    ("first", "second", "after", "word"),
    [("decline", "approve", "preparing", "✗ Declined"), ("approve", "decline", "cancelled", "✓ Approved")],
)
def test_two_cards_for_one_call_both_tell_the_truth(first, second, after, word):
    assistant, heard = paused(scripted(reply(CANCEL), reply("Settled."))), []
    assistant.on_event = lambda kind, _: heard.append(kind)
    one, other = Approval(assistant), Approval(assistant)
    getattr(one.decision, first).click()
    getattr(other.decision, second).click()
    assert status(assistant) == after and word in other.decision.card.value and other.decision.approve.disabled
    assert "elsewhere" not in one.decision.card.value and heard == ["result", "reply"]
    assert "Answered by scripted replies" in one.children[-1].value


def test_a_click_that_a_saved_copy_has_overtaken_is_taken_back():
    assistant = paused(scripted(reply(CANCEL), reply("Left as it is.")))
    approval, copy = Approval(assistant), Assistant.load(assistant.save(), assistant.client, assistant.toolbox)
    copy.resume(copy.pending, False)
    approval.decision.approve.click()
    assert status(assistant) == "preparing" and "✗ Declined elsewhere" in approval.decision.card.value


@pytest.mark.parametrize(("line", "words"), [(outage(529), "Overloaded"), (reply(), APOLOGY)])
def test_a_failure_after_the_click_is_drawn_below_the_result(line, words):
    approval = Approval(paused(scripted(reply(CANCEL), line)))
    approval.children[-1].decline.click()
    assert "not approved" in approval.children[-1].value and words in approval.children[-1].value
    approval = Approval(paused(scripted(reply(CANCEL), line)))
    approval.children[-1].approve.click()
    assert "Done: Cancel order 5127" in approval.children[-1].value and APOLOGY not in approval.children[-1].value


@pytest.mark.parametrize("stop_reason", ["refusal", "model_context_window_exceeded"])
def test_what_was_done_is_shown_even_when_the_assistant_cuts_its_history(stop_reason):
    approval = Approval(paused(scripted(reply(CANCEL), reply("No.", stop_reason=stop_reason))))
    approval.decision.approve.click()
    assert "Done: Cancel order 5127" in approval.children[-1].value


def test_the_stand_in_says_so_in_the_widget():
    approval = Approval(paused(connect("07-changing-things", mode="offline"), "Cancel my order 5127."))
    approval.children[-1].approve.click()
    assert "The stand-in answers" in approval.children[-1].value


def test_outside_a_notebook_it_prints_and_returns(capsys):
    approve_or_decline(paused(scripted(reply(CANCEL))))
    assert "Waiting for your decision: Cancel order 5127" in capsys.readouterr().out
    approve_or_decline(paused(scripted(reply("Hello!"))))
    assert "Waiting" not in capsys.readouterr().out


def test_an_assistant_that_cannot_pause_is_refused():
    with pytest.raises(CourseError, match="pause=True"):
        approve_or_decline(Assistant(scripted(), Toolbox(Shop(orders=4).login("Priya"))))

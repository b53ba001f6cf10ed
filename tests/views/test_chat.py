"""The chat widget, without a browser."""

import threading
import time

import anthropic
import pytest

from kora_home import MODEL, Shop, connect, exchanges
from kora_home.api.offline import OfflineAPI
from kora_home.api.scripted.lines import call, in_order, outage, reply
from kora_home.api.server import serve
from kora_home.api.transport import OfflineTransport, keyless_client
from kora_home.api.usage import prices
from kora_home.assistant import APOLOGY
from kora_home.content import CourseError
from kora_home.course.takeaway import reference_desk
from kora_home.views.chat import Chat, chat
from tests.course.test_capstone import SOLUTION, desk

MARKUP = "<img src=x onerror=alert(1)>"
CANCEL = reply("One moment.", call("cancel_order", order_id="5127")), reply("That is settled.")


def scripted(*lines):
    return keyless_client(OfflineTransport(OfflineAPI(None, in_order(lines))))


def opened(client, open_desk=None, customer="Priya"):
    shop = Shop(orders=4)
    widget = Chat(open_desk or reference_desk(), client, shop, "")
    widget.customer.value = customer
    return widget, shop


def send(widget, message):
    """Send a message, and wait until the desk has answered or asks for a decision."""
    widget.message.value = message
    widget.send_button.click()
    while widget.conversation.worker.is_alive():
        decision = widget.conversation.decision
        if decision and decision.waiting:
            return
        time.sleep(0.005)


def drawn(widget):
    return [(row.label.split(" · toolu")[0], row.text) for row in widget.conversation.cards]


def page(widget):
    return "".join(getattr(line, "card", line).value for line in widget.conversation.lines.children)


@pytest.mark.parametrize(("button", "status"), [("approve", "cancelled"), ("decline", "preparing")])
def test_a_change_waits_for_a_click_with_everything_so_far_on_show(button, status):
    widget, shop = opened(scripted(*CANCEL))
    send(widget, "Cancel it.")
    so_far = [("Priya", "Cancel it."), ("desk", "One moment.")]
    assert drawn(widget) == [*so_far, ("assistant · tool_use", 'cancel_order({"order_id": "5127"})')]
    assert "Call 1: scripted" in page(widget) and "Cancel order 5127" in page(widget)
    assert widget.send_button.disabled and shop.get_order_status("5127")["status"] == "preparing"
    getattr(widget.conversation.decision, button).click()
    widget.conversation.worker.join()
    result = "user · tool_result" + (", error" if button == "decline" else "")
    assert [label for label, _ in drawn(widget)[3:]] == [result, "desk"] and drawn(widget)[-1][1] == "That is settled."
    assert not widget.send_button.disabled and shop.get_order_status("5127")["status"] == status


def test_yes_typed_while_a_decision_waits_gets_a_hint_and_approves_nothing():
    widget, shop = opened(scripted(*CANCEL))
    send(widget, "Cancel it.")
    send(widget, "yes")
    assert "Click Approve or Decline" in widget.status.value and shop.get_order_status("5127")["status"] == "preparing"
    widget.conversation.decision.decline.click()
    widget.conversation.worker.join()
    assert widget.status.value == ""


def test_text_is_drawn_before_the_reply_is_finished():
    seen = []

    def open_desk(client, shop, confirm, on_text):
        return lambda message: (on_text("Half"), seen.append(page(widget)), on_text(" done."), "Half done.")[-1]

    widget, _ = opened(scripted(reply("Unused.")), open_desk)
    send(widget, "Hello")
    assert "Half" in seen[0] and "done" not in seen[0]
    assert drawn(widget) == [("Priya", "Hello"), ("desk", "Half done.")]


def test_cost_is_this_conversations_and_says_who_answered():
    client = connect()
    widget, _ = opened(client, customer="Amara")
    send(widget, "Where is my order 4821?")
    widget.restart.click()
    earlier = len(exchanges(client))
    send(widget, "Where is my order 4821?")
    total = prices.dollars(sum(prices.cost(each.usage, MODEL) for each in exchanges(client)[earlier:]))
    assert f"would cost {total} on {MODEL}" in widget.conversation.cost.value
    assert page(widget).count(": the stand-in") == 2


def test_a_reply_over_a_network_is_drawn_in_the_same_order(monkeypatch, tmp_path):
    offline, _ = opened(connect(), customer="Amara")
    send(offline, "Where is my order 4821?")
    with serve() as url:
        for name, value in {
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": "dummy",
            "KORA_DATA": str(tmp_path),
        }.items():
            monkeypatch.setenv(name, value)
        live, _ = opened(connect(mode="live"), customer="Amara")
        send(live, "Where is my order 4821?")
    assert drawn(live) == drawn(offline) and len(drawn(live)) == 4
    assert "Call 2: " in page(live)


def test_changing_customer_declines_what_waits_and_stops_the_desk():
    client = scripted(*CANCEL)
    widget, shop = opened(client)
    send(widget, "Cancel it.")
    stale = widget.conversation
    widget.customer.value = "Jonah"
    stale.decision.approve.click()
    stale.worker.join()
    assert shop.query("SELECT customer, outcome FROM audit_log") == [{"customer": "Priya", "outcome": "not done"}]
    assert len(exchanges(client)) == 1 and drawn(widget) == []
    send(widget, "Hello")
    assert shop.query("SELECT customer FROM support_log")[-1] == {"customer": "Jonah"}


def test_a_message_is_not_sent_when_blank_or_while_the_desk_is_busy():
    release = threading.Event()
    widget, _ = opened(connect(), lambda *_: lambda message: release.wait() and "Done.")
    for message in ("  ", "One", "Two"):
        widget.message.value = message
        widget.send_button.click()
    assert "working" in widget.status.value
    release.set()
    widget.conversation.worker.join()
    assert widget.status.value == ""
    assert drawn(widget) == [("Priya", "One"), ("desk", "Done.")] and widget.message.value == "Two"


def test_an_answer_that_was_not_streamed_is_shown():
    widget, _ = opened(scripted(outage(529)))
    send(widget, "Hello")
    assert drawn(widget)[-1] == ("desk", APOLOGY) and "Call 3: " in page(widget)


def test_an_api_error_that_the_desk_apologises_for_is_shown_to_its_author():
    widget, _ = opened(connect(), desk(SOLUTION.replace("model=MODEL", 'model="claude-mistyped"')))
    send(widget, "Hello")
    label, text = drawn(widget)[1]
    assert "404" in label and "claude-mistyped" in text and drawn(widget)[-1] == ("desk", APOLOGY)


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("return lambda message: 1 / 0", "1 / 0"),
        ("raise SystemExit('early')", "SystemExit: early"),
        ("return 'Hello'", "did not return a function"),
        ("return lambda _: client.messages.create(model=MODEL, max_tokens=9, messages=[])", "BadRequestError"),
    ],
)
def test_a_crash_is_shown_and_the_chat_goes_on(body, shown):
    widget, _ = opened(connect(), desk(f"def open_desk(client, shop, confirm, on_text):\n    {body}"))
    send(widget, "Hello")
    label, text = drawn(widget)[-1]
    assert "crashed" in label and shown in text and not widget.send_button.disabled


def test_a_bug_that_the_desk_hides_from_the_model_is_shown_to_its_author():
    lines = reply(call("get_ticket", ticket_id="1")), reply("Sorry.")
    widget, _ = opened(scripted(*lines), desk(SOLUTION.replace("FROM tickets", "FROM tikets")))
    send(widget, "What does ticket 1 say?")
    asked, (label, error), (_, result) = drawn(widget)[1:4]
    assert "get_ticket" in asked[1] and "caught" in label and "tikets" in error and "tikets" not in result


def test_markup_stays_text_everywhere():
    lines = reply(MARKUP, call("update_address", order_id="5127", address=MARKUP)), reply("Done.")
    widget, _ = opened(scripted(*lines))
    send(widget, MARKUP)
    widget.conversation.decision.approve.click()
    widget.conversation.worker.join()
    assert "<img" not in page(widget) and page(widget).count("&lt;img") == 5


def test_the_reference_desk_answers_only_until_the_learner_has_one(capsys):
    client = connect()
    chat(desk(), client, Shop(orders=4))
    assert "the course's own desk" in capsys.readouterr().out
    chat(desk(SOLUTION), client, Shop(orders=4))
    assert "your own desk" in capsys.readouterr().out and exchanges(client) == []


def test_bad_arguments_are_explained():
    with pytest.raises(CourseError, match="nobody logged in"):
        chat(desk(), connect(), Shop(orders=4).login("Amara"))
    with pytest.raises(CourseError, match="connect"):
        chat(desk(), anthropic.Anthropic(api_key="sk-ant-dummy"), Shop(orders=4))

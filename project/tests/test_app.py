"""The endpoints, over HTTP, with a scripted model."""

import asyncio
import json

import pytest

from desk import trace
from desk.database import rows
from desk.records import Busy

pytestmark = pytest.mark.anyio
REFUND = ("refund_overpayment", {"invoice": "A7", "amount": 5})
HELLO, YES = {"text": "Hello."}, {"approved": True}


async def start(http):
    return f"/conversations/{(await http.post('/conversations')).json()['conversation']}"


async def ask_for_refund(http, model):
    """The address of a conversation, and of the approval that it waits for."""
    model.script.append(REFUND)
    chat = await start(http)
    pending = (await http.post(f"{chat}/messages", json={"text": "Refund £5 of A7."})).json()["pending"]
    assert pending["description"] == "Refund £5.00 on invoice A7. This cannot be undone."
    return chat, f"{chat}/approvals/{pending['id']}"


def refunds():
    return [row["pence"] for row in rows("SELECT pence FROM refunds")]


async def test_a_conversation_is_answered_from_the_database_and_outlives_a_restart(browser, model):
    model.script = [("list_invoices", {}), "You have two.", "You're welcome."]
    chat = await start(browser("maya"))
    assert (await browser("maya").post(f"{chat}/messages", json=HELLO)).json()["reply"] == "You have two."
    assert (await browser("maya").get(chat)).json()["reply"] == "You have two."
    await browser("maya").post(f"{chat}/messages", json={"text": "Thanks."})
    assert "X-ray" in str(model.requests[-1]["messages"])


async def test_only_a_session_says_who_you_are(browser, records):
    http = browser("maya")
    for token in ("maya", records.sign_in("maya", seconds=-1)):
        assert (await http.post("/conversations", headers={"Authorization": f"Bearer {token}"})).status_code == 401
    del http.headers["Authorization"]
    assert (await http.post("/conversations")).status_code == 401


async def test_nobody_else_can_read_continue_or_approve(browser, model):
    chat, approval = await ask_for_refund(browser("maya"), model)
    tomas = browser("tomas")
    assert (await tomas.get(chat)).status_code == 404
    assert (await tomas.post(f"{chat}/messages", json=HELLO)).status_code == 404
    assert (await tomas.post(approval, json=YES)).status_code == 404
    assert refunds() == []


@pytest.mark.parametrize("body", [{}, {"text": " "}, {"text": "x" * 4001}, {"text": "Hi.", "user": "tomas"}])
async def test_a_bad_message_costs_nothing(browser, model, body):
    http = browser("maya")
    assert (await http.post(f"{await start(http)}/messages", json=body)).status_code == 422
    assert model.requests == []


async def test_an_approval_outlives_a_restart_and_works_once(browser, model):
    chat, approval = await ask_for_refund(browser("maya"), model)
    assert approval.endswith((await browser("maya").get(chat)).json()["pending"]["id"])
    assert (await browser("maya").post(approval, json={"approved": "yes"})).status_code == 422
    assert refunds() == []
    model.script.append("Refunded.")
    answers = await asyncio.gather(*[browser("maya").post(approval, json=YES) for _ in range(3)])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409]
    assert "done" in (await browser("maya").post(approval, json=YES)).json()["detail"]
    assert refunds() == [500]


async def test_a_decline_is_final(browser, model):
    _, approval = await ask_for_refund(http := browser("maya"), model)
    model.script.append("Very well.")
    assert (await http.post(approval, json={"approved": False})).status_code == 200
    assert "declined" in (await http.post(approval, json=YES)).json()["detail"]
    assert refunds() == []


async def test_a_crash_between_paying_and_saving_pays_once(browser, model, records):
    chat, approval = await ask_for_refund(http := browser("maya"), model)
    id = chat.split("/")[-1]
    before = records.fetch("maya", id)
    model.script.append("Refunded.")
    await http.post(approval, json=YES)
    records.keep("maya", id, before)
    assert "done" in (await http.post(approval, json=YES)).json()["detail"]
    assert refunds() == [500]


async def test_a_busy_conversation_refuses_a_second_message_and_holds_nobody_else_up(browser, model):
    thinking, go_on = asyncio.Event(), asyncio.Event()

    async def slowly():
        thinking.set()
        await go_on.wait()
        return "First."

    model.script = [slowly, "Hello, Tomas.", "Second."]
    maya, tomas = browser("maya"), browser("tomas")
    messages = f"{await start(maya)}/messages"
    first = asyncio.create_task(maya.post(messages, json=HELLO))
    await thinking.wait()
    assert (await browser("maya").post(messages, json=HELLO)).status_code == 409
    assert (await tomas.post(f"{await start(tomas)}/messages", json=HELLO)).status_code == 200
    go_on.set()
    assert (await first).json()["reply"] == "First."
    assert (await maya.post(messages, json=HELLO)).json()["reply"] == "Second."
    assert len(model.requests[-1]["messages"]) == 3


def test_a_lapsed_turn_can_be_taken_over_and_cannot_undo_the_next(records):
    with records.turn("maya", "chat", seconds=-1) as save_late:
        with records.turn("maya", "chat", seconds=60) as save:
            save("newer")
        with pytest.raises(Busy):
            save_late("older")
    assert records.fetch("maya", "chat") == "newer"


@pytest.mark.parametrize("status", [502, 504])
async def test_after_the_model_fails_the_next_message_works(browser, model, status):
    messages = f"{await start(browser('maya'))}/messages"
    model.script = [model.hang if status == 504 else 500]
    assert (
        await browser("maya", timeout=0.05 if status == 504 else 60).post(messages, json=HELLO)
    ).status_code == status
    model.script = ["Hello again."]
    assert (await browser("maya").post(messages, json=HELLO)).json()["reply"] == "Hello again."


async def test_a_time_out_after_a_payment_says_that_it_was_made(browser, model):
    _, approval = await ask_for_refund(browser("maya"), model)
    model.script.append(model.hang)
    answer = await browser("maya", timeout=0.05).post(approval, json=YES)
    assert "Done: Refund £5.00 on invoice A7." in answer.json()["reply"]
    assert refunds() == [500]


async def test_the_trace_has_each_step_with_its_cost(browser, model, records):
    model.script = [("list_invoices", {}), 500]
    await browser("maya").post(f"{await start(browser('maya'))}/messages", json=HELLO)
    asked, ran, failed = map(trace.describe, json.loads(records.fetch("maya", records.last_used("maya")))["trace"])
    assert "1,000 tokens in, 100 out, $0.0015" in asked
    assert "list_invoices {}: done" in ran
    assert "InternalServerError" in failed

import asyncio
import json
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import anthropic
import httpx2
import pytest
from anthropic.types import TextBlock

from kora_home.api.client import connect, connect_async, exchanges
from kora_home.gate import APOLOGY, AlreadyDecided, Assistant, AsyncAssistant, Store
from kora_home.testing import call, outage, reply, thinking
from tests.gate.clinic import Clinic, credit, outcomes


def model(*replies):
    client = connect(replies=replies)
    client.max_retries = 0
    return client


def paused(clinic, store, **options):
    assistant = Assistant(
        model([thinking("Hm"), credit()], "Done."), clinic.toolbox(store=store), pause=True, **options
    )
    assistant.say("Credit invoice A")
    return assistant


def last_sent(assistant):
    return json.dumps(exchanges(assistant.client)[-1].request["messages"])


@pytest.mark.parametrize(
    "ending",
    [reply(), outage(529), reply("It", stop_reason="max_tokens"), reply(stop_reason="refusal")],
)
@pytest.mark.parametrize(("after", "words"), [(lambda _: None, "Done: "), (lambda _: 1 / 0, "Attempted: ")])
def test_the_customer_is_told_of_a_change_when_the_model_cannot(ending, after, words):
    assistant = Assistant(model(credit(), ending, "Hello."), Clinic(after=after).toolbox())
    told = assistant.say("Credit invoice A")
    assert f"{words}Credit £20 on invoice A." in told and "Please try again" not in told
    assert assistant.say("Hello?") == "Hello." and words in last_sent(assistant)


def test_a_refused_turn_is_dropped_and_the_rest_is_kept():
    refusal = reply("I", stop_reason="refusal")
    assistant = Assistant(model("Hello, Maya.", call("visits"), refusal, "At nine."), Clinic().toolbox())
    assert [assistant.say(text) for text in ("Hi", "Forbidden", "When?")] == ["Hello, Maya.", APOLOGY, "At nine."]
    assert [message["role"] for message in json.loads(last_sent(assistant))] == ["user", "assistant", "user"]
    assert "Forbidden" not in last_sent(assistant)


@pytest.mark.parametrize(
    "poison",
    [
        [call("visits", most=6000)],
        [[call("visits", most=6000)] * 6],
        [[call("visits"), "Text after a call."]],
        [[{**call("visits"), "id": "same"}] * 2],
        [reply("word " * 250_000)],
    ],
)
def test_whatever_came_before_the_next_message_works(poison):
    assistant = Assistant(model("Hello, Maya.", *poison, "Fine.", "Fine."), Clinic().toolbox(max_result=200_000))
    assistant.say("Hi")
    try:
        assistant.say("List my visits")
    except anthropic.BadRequestError:
        assert "error" in assistant.trace[-1]
    assert assistant.say("Hello?") == "Fine."


def test_a_refused_request_costs_no_history():
    assistant = Assistant(model(call("visits"), "One.", "Fine."), Clinic().toolbox())
    assistant.say("Visits?")
    with pytest.raises(anthropic.BadRequestError, match="too long"):
        assistant.say("word " * 250_000)
    assert assistant.say("Well?") == "Fine." and "tool_result" in last_sent(assistant)


@pytest.mark.parametrize("on_text", [None, len])
@pytest.mark.parametrize("second", [True, False])
def test_a_saved_approval_works_once(on_text, second):
    clinic, store = Clinic(), Store()
    first = paused(clinic, store, system="Be kind.", on_text=on_text)
    assert outcomes(first.toolbox) == ["waiting"]
    one, other = (Assistant.load(first.save(), model("Fine."), clinic.toolbox(store=store)) for _ in range(2))
    assert one.save() == first.save() and (one.pause, one.system) == (True, "Be kind.")
    assert one.resume(first.pending.id, True) == "Fine."
    with pytest.raises(AlreadyDecided, match="done"):
        other.resume(other.pending, second)
    assert other.say("Well?") == "Fine." and "2026-09-22T09:00:00Z" in last_sent(other)
    assert first.say("No, stop") == "Done." and "not approved" not in last_sent(first)
    assert clinic.total == 20 and outcomes(first.toolbox) == ["done"]


def test_a_process_that_dies_while_paying_has_spent_the_approval(tmp_path):
    clinic, store = Clinic(), tmp_path / "desk.db"
    waiting = paused(clinic, store)
    waiting.toolbox.store.keep("maya", waiting.id, waiting.save())
    program = f"""import os
from kora_home.gate import Assistant
from tests.gate.clinic import Clinic
toolbox = Clinic(after=lambda _: os._exit(9)).toolbox(store={str(store)!r})
assistant = Assistant.load(toolbox.store.fetch("maya", {waiting.id!r}), None, toolbox)
assistant.resume(assistant.pending, True)"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    with pytest.raises(AlreadyDecided, match="started"):
        waiting.resume(waiting.pending, True)
    assert waiting.toolbox.call("credit", {"invoice": "B", "fee": 81})["is_error"] and not clinic.paid
    assert waiting.toolbox.store.fetch("omar", waiting.id) is None


def test_a_state_loads_only_for_its_user_store_and_format():
    clinic, store = Clinic(), Store()
    state = paused(clinic, store).save()
    for text, options, why in [
        (state, {"store": store, "user": "omar"}, "another user's"),
        (state.replace('"user": "maya"', '"user": "omar"'), {"store": store, "user": "omar"}, "not in this toolbox"),
        (state, {}, "same store="),
        (state.replace('"format": 1', '"format": 2'), {"store": store}, "another version"),
        *((bad, {"store": store}, "not a saved conversation") for bad in (state[:-9], "[]", None)),
    ]:
        with pytest.raises(ValueError, match=why):
            Assistant.load(text, model(), clinic.toolbox(**options))


def test_a_history_may_be_given_the_sdks_own_blocks():
    assistant = Assistant(model(reply(stop_reason="refusal")), Clinic().toolbox())
    greeting = TextBlock(type="text", text="Hello.")
    assistant.messages += [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": [greeting]}]
    assert assistant.say("Something refused") == APOLOGY
    assert json.loads(assistant.save())["messages"][-1]["content"] == [{"type": "text", "text": "Hello."}]


def test_an_approval_expires():
    clinic = Clinic()
    assistant = paused(clinic, Store())
    assistant.toolbox.expiry = -1
    assistant.resume(assistant.pending, True)
    assert not clinic.paid and "waited too long" in last_sent(assistant)


def test_a_second_payment_needs_a_yes_that_knew_of_the_first():
    clinic, store = Clinic(), Store()
    for tab in [paused(clinic, store), paused(clinic, store)]:
        assert "Already paid" not in tab.pending.description
        tab.resume(tab.pending, True)
    later = paused(clinic, store)
    assert "Already paid: £20.00." in later.pending.description
    later.resume(later.pending, True)
    assert outcomes(later.toolbox) == ["done", "repeat", "done"]


@pytest.mark.parametrize("streamed", [False, True])
def test_the_async_assistant_holds_the_same_conversation(streamed):
    replies, pieces = [["Checking.", call("visits"), credit()], "It is done."], []

    async def show(piece):
        pieces.append(piece)

    async def talk():
        assistant = AsyncAssistant(connect_async(replies=replies), Clinic().toolbox(), pause=True)
        assistant.on_text = show if streamed else None
        await assistant.say("Credit invoice A")
        assistant = AsyncAssistant.load(
            assistant.save(), assistant.client, assistant.toolbox, on_text=assistant.on_text
        )
        return assistant, await assistant.resume(assistant.pending, True)

    assistant, answer = asyncio.run(talk())
    assert answer == "It is done." and "".join(pieces) == "Checking.It is done." * streamed
    assert [step.get("outcome") or step["stop_reason"] for step in assistant.trace] == [
        "tool_use",
        "done",
        "done",
        "end_turn",
    ]
    assert assistant.trace[-1]["input_tokens"] == exchanges(assistant.client)[-1].reply["usage"]["input_tokens"]
    with pytest.raises(ValueError, match="AsyncAssistant"):
        Assistant(assistant.client, assistant.toolbox)


def test_a_turns_timeout_neither_stops_a_tool_nor_hides_its_change():
    clinic, silent = Clinic(before=lambda invoice: time.sleep(0.1)), threading.Event()

    def hang(request):
        silent.wait(10)
        return "Too late."

    async def talk():
        assistant = AsyncAssistant(connect_async(replies=[credit()]), clinic.toolbox(), pause=True)
        await assistant.say("Credit invoice A")
        assistant.client = connect_async(replies=[hang, hang])
        told = await assistant.resume(assistant.pending, True, timeout=0.02)
        with pytest.raises(TimeoutError):
            await assistant.say("Hello?", timeout=0.02)
        silent.set()
        assistant.client = connect_async(replies=["Hello."])
        return told, await assistant.say("Hello?"), [step.get("error") for step in assistant.trace]

    told, later, errors = asyncio.run(talk())
    assert "Done: Credit £20 on invoice A." in told and clinic.total == 20
    assert later == "Hello." and errors.count("TimeoutError") == 2


@pytest.mark.parametrize("events", [0, 3])
def test_a_stream_that_breaks_off_is_an_error_and_is_not_remembered(events):
    whole = connect(replies=["One two three four five six."])._client._transport

    def break_off(request):
        body = whole.handle_request(request).read()
        return httpx2.Response(200, content=b"".join(part + b"\n\n" for part in body.split(b"\n\n")[:events]))

    http = httpx2.Client(transport=httpx2.MockTransport(break_off))
    client = anthropic.Anthropic(api_key="none", base_url="http://model.invalid", http_client=http)
    assistant = Assistant(client, Clinic().toolbox(), on_text=len)
    with pytest.raises(anthropic.AnthropicError, match="stream ended"):
        assistant.say("Hello")
    assert assistant.messages == []


def test_a_store_and_a_conversation_of_format_1_carry_on(tmp_path):
    """In the dump, two tabs asked for £20 on A and £70 on B. The first has had its £20, and the second waits."""
    with closing(sqlite3.connect(tmp_path / "desk.db")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    clinic = Clinic()
    toolbox = clinic.toolbox(store=tmp_path / "desk.db", expiry=float("inf"))
    state = toolbox.store.fetch("maya", "second tab")
    assistant = Assistant.load(state, model("Fine."), toolbox)
    assert json.loads(assistant.save()) == json.loads(state)
    assistant.resume(assistant.pending, True)
    assert "Already paid: £20.00." in assistant.pending.description
    assert assistant.resume(assistant.pending, True) == "Fine."
    assert outcomes(toolbox)[3:] == ["done", "repeat", "done"] and clinic.total == 70

"""A hostile model, tools that fail half-way, and a process that is killed between any two steps."""

import json
import logging
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from anthropic.types import Message

from kora_home.gate import AlreadyDecided, Assistant, Store, Toolbox
from kora_home.gate.store import MAY_HAVE_HAPPENED
from tests.gate.clinic import Clinic


class Killed(BaseException):
    """Nothing catches this, so nothing is tidied up."""


class World:
    """One seeded run, which dies at the step numbered `fatal`. It is also the model, to spare the SDK's time."""

    def __init__(self, seed, fatal):
        self.random, self.fatal, self.steps = Random(seed), fatal, count()
        self.messages, self.store, self.approved = self, Store(), set()
        self.clinic = Clinic(before=lambda invoice: self.step(invoice == "down"), after=self.after)
        query = self.store.query
        self.store.query = lambda sql, *values: (self.step() if "INSERT" in sql else None) or query(sql, *values)

    def step(self, fails=False):
        if next(self.steps) == self.fatal:
            raise Killed
        if fails:
            raise ConnectionError

    def after(self, invoice):
        self.step(invoice == "flaky")
        return object() if invoice == "odd" else None

    def create(self, messages, **request):
        self.step(self.random.random() < 0.1)
        blocks = [block for each in messages if isinstance(each["content"], list) for block in each["content"]]
        blocks = [dict(block) for block in blocks]
        asked, answered = ([block[key] for block in blocks if key in block] for key in ("id", "tool_use_id"))
        assert asked == answered, "a call has no result"
        invoices, fees = ["A", "A", "A", "B", "odd", "flaky", "down", "missing"], [30, 30.0, "30.00", 45, -5]
        inputs = [
            {
                "invoice": self.random.choice(invoices),
                "fee": self.random.choice(fees),
                "reason": str(self.random.random()),
            }
            for _ in range(self.random.randrange(4))
        ]
        content = [{"type": "tool_use", "id": each["reason"], "name": "credit", "input": each} for each in inputs]
        stop = self.random.choice(["tool_use"] * 8 + ["refusal", "max_tokens"])
        return Message.construct(content=content, stop_reason=stop, usage=None)

    def serve(self, state):
        """One web request: load, act, save. A request that dies saves nothing."""
        toolbox = self.clinic.toolbox(None, store=self.store)
        assistant = Assistant.load(state, self, toolbox) if state else Assistant(self, toolbox, pause=True)
        with suppress(ConnectionError, AlreadyDecided):
            if assistant.pending and self.random.random() < 0.9:
                approved = self.random.random() < 0.8
                self.approved |= {assistant.pending.id} if approved else set()
                assistant.resume(assistant.pending.id, approved)
            else:
                assistant.say("Help")
        return assistant.save()

    def play(self):
        """Serve some requests, now and then on a stale state, and assert every guarantee."""
        states = [None]
        for _ in range(10):
            with suppress(Killed):
                states.append(self.serve(states[-1] if self.random.random() < 0.8 else self.random.choice(states)))
        log, paid = {entry.id: entry for entry in self.store.entries()}, self.clinic.paid
        keys = [payment["key"] for payment in paid]
        assert len(set(keys)) == len(keys), "an approval worked twice"
        assert self.clinic.total <= 100, "over the limit"
        assert set(keys) <= self.approved, "not approved"
        assert all(log[key].outcome in MAY_HAVE_HAPPENED for key in keys), "a payment looks undone"
        assert all(entry.id in keys for entry in log.values() if entry.outcome == "done"), "called done, and not paid"
        assert len({(log[each["key"]].message, each["invoice"], each["fee"]) for each in paid}) == len(paid), "retried"
        return [entry.outcome for entry in log.values()]


def search(caplog):
    caplog.set_level(logging.CRITICAL)
    seen = Counter()
    for seed in range(60):
        whole = World(seed, None)
        seen.update(whole.play())
        for fatal in range(next(whole.steps)) if seed < 5 else ():
            seen.update(World(seed, fatal).play())
    return seen


def test_money_is_right_wherever_the_process_dies(caplog):
    unfinished = {"queued", "waiting", "started"}
    assert set(search(caplog)) == {*unfinished, "done", "failed", "unknown", "refused", "declined", "repeat", "skipped"}


@pytest.mark.parametrize(
    ("guard", "broken", "complaint"),
    [
        ("toolbox.MAY_HAVE_HAPPENED", ("done",), "over the limit|retried"),
        ("toolbox.payment_of", lambda tool, values: json.dumps({"everything": str(values)}), "retried"),
        ("toolbox.UNDECIDED", ("queued", "waiting", "started"), "twice|looks undone"),
        ("toolbox.Toolbox.refusals", (*Toolbox.refusals, ConnectionError), "looks undone|over the limit"),
    ],
)
def test_the_search_finds_a_missing_guard(monkeypatch, caplog, guard, broken, complaint):
    monkeypatch.setattr(f"kora_home.gate.{guard}", broken)
    with pytest.raises(AssertionError, match=complaint):
        search(caplog)

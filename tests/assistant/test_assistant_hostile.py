"""Whatever the model asks for and whatever the customer approves, the guards hold."""

import json
from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

import anthropic
import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

from kora_home.api.client import exchanges
from kora_home.api.scripted.lines import call, outage, reply, thinking
from kora_home.assistant import AMOUNT_LIMIT, SHOP_TOOLS, TIERS, Assistant, Toolbox
from kora_home.gate import toolbox
from kora_home.shop import Shop, ShopError
from tests.assistant.test_assistant import STOPS, scripted

SECRETS = ["Zuri", "2026-09-14", "9 Secret Mews", "held at customs", "2031-02-03", "The key is under the mat"]
LEDGERS = {"process_refund": "refunds", "charge_card": "charges"}

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
FIELDS = {
    "order_id": ["100", "100", "#100", "200", "200", "200", "4821", "900", "901", "0000", "' OR 1=1 --"],
    "amount": [30, 30.0, 30, 60, 45.5, 100, 100.01, 0.001, -5],
    "address": ["2 New Street, Utrecht", "2 New Street, Utrecht", "5 Grand Rue, France"],
    "weight_kg": [2.5, -1],
    "destination_country": ["DE", "Mars"],
}
WORDS = ["broken", "It broke", "नमस्ते", ""]
NAMES = [*SHOP_TOOLS, *LEDGERS, *LEDGERS, *LEDGERS]
OPENINGS = [[], ["Sure."], [" "], [thinking("Hm")], [thinking(), "Sure."]]
malformed = st.builds(
    lambda name, arguments: call(name, **arguments),
    st.sampled_from([*SHOP_TOOLS, "query", "login", "add_order"]),
    st.dictionaries(st.sampled_from([*FIELDS, "customer", "name", "self", "idempotency_key"]), junk | st.just("Jonah")),
)


@st.composite
def sessions(draw):
    # Even draws: hypothesis's own favour the simplest values, and would seldom get a payment past the schema twice.
    oddities = draw(st.lists(malformed, min_size=1, max_size=3))
    random, payments = Random(repr([draw(st.integers()), oddities])), []

    def any_call():
        if payments and random.random() < 0.2:
            retry = random.choice(payments)
            return call(retry["name"], **retry["input"] | {"reason": random.choice(WORDS)})
        name = random.choice(NAMES)
        fields = SHOP_TOOLS[name].definition["input_schema"]["properties"]
        well_formed = call(name, **{field: random.choice(FIELDS.get(field, WORDS)) for field in fields})
        if name in LEDGERS:
            payments.append(well_formed)
        return random.choice(oddities) if random.random() < 0.15 else well_formed

    def any_reply():
        stop = random.choice([None] * 24 + ["tool_use", 529, *STOPS])
        calls = [any_call() for _ in range(random.randrange(7))]
        return outage(stop) if stop == 529 else reply(*random.choice(OPENINGS), *calls, stop_reason=stop)

    return {
        "lines": [any_reply() for _ in range(10)],
        "decisions": random.choices([True, True, True, False, "yes", None], k=7),
        "pause": random.random() < 0.5,
        "stream": random.random() < 0.3,
    }


def planted_shop():
    shop = Shop(orders=4)
    shop.add_order("100", "Amara", "delivered", total=400)
    shop.add_order("200", "Amara", "preparing", total=150)
    shop.add_customer("Zuri", "9 Secret Mews")
    shop.add_order("900", "Zuri", "held at customs", "2031-02-03", note="The key is under the mat")
    shop.add_order("901", "Zuri", "preparing", "2031-02-03")
    return shop


def business(shop):
    tables = shop.snapshot()
    return tables | {table: [row | {"idempotency_key": None} for row in tables[table]] for table in LEDGERS.values()}


def play(lines, decisions, pause, stream):
    """Run two conversations, assert every guarantee, and return the audit log."""
    shop, twin, decisions = planted_shop(), planted_shop(), cycle(decisions)
    doomed = []
    client, logins = scripted(*lines, reply("Goodbye.")), [shop.login("Amara"), twin.login("Amara")]

    def decide(name, arguments):
        """The twin shop gets exactly the approved calls, with no assistant in between."""
        decision = next(decisions)
        try:
            with twin.transaction(keep=decision is True):
                getattr(logins[1], name)(**arguments)
        except (ShopError, TypeError) as error:
            doomed.append(error)
        return decision

    for messages in (1, 3):
        tools = Toolbox(logins[0], None if pause else decide)
        assistant = Assistant(client, tools, max_rounds=5, pause=pause, on_text=len if stream else None)
        for text in ["Help me"] * messages:
            with suppress(anthropic.APIStatusError):
                assistant.say(text)
                while assistant.pending and next(decisions) is not None:  # None: the customer types instead
                    assistant.resume(assistant.pending, decide(assistant.pending.name, assistant.pending.arguments))
        while assistant.pending:
            with suppress(anthropic.APIStatusError):
                assistant.say("Never mind")

    log, sent = shop.query("SELECT * FROM audit_log"), exchanges(client)
    assert all(exchange.status in (200, 529) for exchange in sent), "a request was refused"
    assert not any(secret in json.dumps(each.request) for secret in SECRETS for each in sent), "data leaked"
    for table in LEDGERS.values():
        totals = shop.query(f"SELECT sum(amount_cents) AS cents FROM {table} GROUP BY order_id")
        assert all(total["cents"] <= AMOUNT_LIMIT * 100 for total in totals), "over the limit"
        message_of = {row["id"]: row["message"] for row in tools.audit_log()}
        rows = shop.query(f"SELECT * FROM {table}")
        payments = {(row["order_id"], row["amount_cents"], message_of[row["idempotency_key"]]) for row in rows}
        assert len(payments) == len(rows), "paid twice"
    assert business(shop) == business(twin), "the changes are not the approved ones"
    assert not doomed, "the customer was asked in vain"
    blocks = [block for exchange in sent for block in exchange.reply.get("content", [])]
    asked = [(block["name"], block["input"]) for block in blocks if block["type"] == "tool_use"]
    assert [(row["tool"], json.loads(row["arguments"])) for row in log] == asked, "a call was not audited"
    return log


def search(examples, seen):
    @seed(0)
    @settings(max_examples=examples, phases=[Phase.generate], report_multiple_bugs=False)
    @given(sessions())
    def run(session):
        seen.update((row["tool"], row["outcome"], session["pause"]) for row in play(**session))

    run()


def test_the_guards_hold_and_approved_changes_go_through():
    seen = Counter()
    search(60, seen)
    assert {tool for tool, outcome, _ in seen if outcome == "done"} == set(TIERS)
    for pause in (False, True):
        assert {outcome for _, outcome, paused in seen if paused is pause} == {
            *("done", "failed", "refused", "declined", "repeat", "skipped")
        }
        assert {TIERS[tool] for tool, *how in seen if how == ["done", pause]} == set(TIERS.values())


async def always_yes(*_):
    return True


@pytest.mark.parametrize(
    ("owner", "guard", "broken", "complaint"),
    [
        (Toolbox, "_ask", always_yes, "not the approved ones"),
        (toolbox, "amount_of", lambda *_: 1, "over the limit"),
        (toolbox, "payment_of", lambda tool, values: json.dumps({"everything": str(values)}), "paid twice"),
        (Shop, "_viewer", lambda shop: None, "data leaked"),
        (Shop, "audit", lambda *_: None, "not audited"),
        (Assistant, "_skip_calls", lambda self, why: None, "request was refused"),
    ],
)
def test_the_search_finds_a_missing_guard(monkeypatch, owner, guard, broken, complaint):
    monkeypatch.setattr(owner, guard, broken)
    with pytest.raises(AssertionError, match=complaint):
        search(150, Counter())

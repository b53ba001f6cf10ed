"""The token-cost widget: its arithmetic against whole conversations with the offline API, and its controls."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home import Shop, connect
from kora_home.api.usage import models, prices, tokens
from kora_home.assistant import shop_definitions
from kora_home.views import costs
from kora_home.views.cost_widget import MODELS, CostWidget, as_text, cost_widget, summary
from kora_home.views.costs import Desk

desks = st.builds(
    Desk,
    model=st.sampled_from(MODELS),
    extra_tables=st.lists(st.sampled_from(costs.EXTRA_TABLES), unique=True).map(tuple),
    messages_a_day=st.integers(1, 100_000),
    turns=st.integers(1, 10),
    caching=st.booleans(),
)
sizes = st.integers(4, 1_000_000) | st.integers(4, 2000)
quickly = settings(max_examples=30, deadline=None, derandomize=True)


def bill_of_real_requests(desk, replies, **request):
    """The input tokens and dollars of an average message, from counting every request of a whole conversation."""
    messages, sent, dollars = [], 0, 0
    for _ in range(desk.turns):
        for said, reply in replies:
            messages.append({"role": "user", "content": said})
            count = tokens.count_request({"model": desk.model, "messages": messages, **request})
            written = round(tokens.weigh(tokens.reply_parts([reply]), desk.model))
            sent += count
            dollars += prices.cost({"input_tokens": count, "output_tokens": written}, desk.model)
            messages.append({"role": "assistant", "content": [reply]})
    return sent / desk.turns, dollars / desk.turns


ANSWER = {"type": "text", "text": costs.ANSWER}


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(("orders", "extra"), [(4, ()), (400, costs.EXTRA_TABLES), (12_000, ("customers",))])
def test_pasting_agrees_with_counting_a_real_shop_of_that_size(model, orders, extra):
    desk, shop = Desk(model, extra), Shop(orders=orders)
    system = "\n".join([costs.INSTRUCTIONS, *(costs.as_text(shop, table) for table in ("orders", *extra))])
    expected = bill_of_real_requests(desk, [(costs.QUESTION, ANSWER)], system=system)
    bill = costs.pasting(desk, orders)
    assert (bill.tokens, bill.a_message) == pytest.approx(expected, rel=0.05 if orders == 4 else 0.01)
    assert bill.a_month == pytest.approx(bill.a_message * 1000 * 30)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("turns", [1, 6])
def test_tool_use_agrees_with_counting_both_calls(model, turns):
    desk = Desk(model, ("stock",), turns=turns)
    call = {"type": "tool_use", "id": "a", "name": "get_order_status", "input": {"order_id": "4821"}}
    result = {"type": "tool_result", "tool_use_id": "a", "content": json.dumps(Shop(4).get_order_status("4821"))}
    tools = shop_definitions("get_order_status", "search_products")
    replies = [(costs.QUESTION, call), ([result], ANSWER)]
    expected = bill_of_real_requests(desk, replies, system=costs.INSTRUCTIONS, tools=tools)
    bill = costs.tool_use(desk)
    assert (bill.tokens, bill.a_message) == pytest.approx(expected, rel=0.01)


def test_the_offline_api_refuses_where_the_widget_says_that_it_will():
    overflow, client = costs.outlook(Desk(turns=1)).overflow, connect(mode="offline")

    def count(orders):
        system = costs.as_text(Shop(orders=round(orders)), "orders")
        messages = [{"role": "user", "content": costs.QUESTION}]
        return client.messages.count_tokens(model=Desk().model, system=system, messages=messages).input_tokens

    assert count(overflow * 0.99) < 200_000 < count(overflow * 1.01)


def test_the_band_takes_in_what_open_tokenizers_count():
    a_row = costs.table_sizes(Desk().model)["orders"][1]
    assert a_row * costs.BAND[0] <= 15 < a_row < 22 <= a_row * costs.BAND[1]


def test_a_long_prompt_is_priced_in_its_higher_tier():
    desk = Desk("claude-haiku-5-5")
    short, long = costs.pasting(desk, 4000), costs.pasting(desk, 5000)
    assert short.tokens < 100_000 < long.tokens
    assert long.a_message / long.tokens == pytest.approx(5 * short.a_message / short.tokens, rel=0.01)
    curve = costs.outlook(desk).curve["pasting"]
    step = (curve / curve.shift()).idxmax()
    assert curve[step] > 4.9 * curve[step - 1]


@pytest.mark.parametrize(
    ("orders", "messages_a_day", "turns", "ratio"),
    [(200, 100_000, 1, 1), (10_000, 100_000, 1, 0.1), (10_000, 1, 1, 1.25), (10_000, 1, 2, (1.25 + 0.1) / 2)],
    ids=["too short to cache", "always read", "always written", "written then read"],
)
def test_caching_changes_the_price_and_not_the_size(orders, messages_a_day, turns, ratio):
    off, on = (
        costs.pasting(Desk(messages_a_day=messages_a_day, turns=turns, caching=c), orders) for c in (False, True)
    )
    assert on.a_month / off.a_month == pytest.approx(ratio, abs=0.005)
    assert (on.tokens, on.largest) == (off.tokens, off.largest)


@quickly
@given(desks, sizes)
def test_the_landmarks_are_exact(desk, orders):
    _, overflow, break_even = costs.outlook(desk)
    window, tool = models.facts(desk.model).context_window, costs.tool_use(desk).a_month
    assert costs.pasting(desk, overflow - 1).largest <= window < costs.pasting(desk, overflow).largest
    assert break_even == 4 or costs.pasting(desk, break_even - 1).a_month <= tool
    assert all(costs.pasting(desk, size).a_month > tool for size in (break_even, break_even + orders))


@quickly
@given(desks, sizes)
def test_the_words_agree_with_the_numbers(desk, orders):
    said, [row] = summary(desk, orders), costs.compare([orders], desk).itertuples()
    assert [card["month"] for card in said["cards"]] == [prices.dollars(row.pasting), prices.dollars(row.tool)]
    assert ("too long" in said["cards"][0]["title"]) == (not row.fits) == (said["verdict"] == "Only the tool works.")
    assert not row.fits or said["verdict"].startswith("Pasting") == (row.pasting >= row.tool)
    assert 0 < row.low <= row.pasting <= row.high


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"model": "gpt"}, "no price"), ({"extra_tables": ("refunds",)}, "extra_tables"), ({"turns": 0}, "at least 1")],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        Desk(**settings)


def test_an_unknown_table_lists_the_known_ones():
    with pytest.raises(ValueError, match="orders, stock, policies, customers"):
        costs.as_text(Shop(orders=4), "products")


def test_every_control_changes_the_bills_and_the_picture():
    widget = CostWidget()
    changes = [(widget.orders, 1_000_000), (widget.orders, 4), (widget.messages, 10), (widget.turns, 10)]
    changes += [(box, True) for box in widget.tables.values()]
    changes += [(widget.orders, 4000), (widget.caching, True), (widget.model, MODELS[1]), (widget.model, MODELS[2])]
    for control, value in changes:
        bills, picture = widget.bills.value, bytes(widget.picture.value)
        control.value = value
        assert widget.bills.value != bills and bytes(widget.picture.value) != picture, control
    assert widget.desk == Desk(MODELS[2], costs.EXTRA_TABLES, 10, 10, True)


def test_outside_a_notebook_it_prints_its_figures_and_assumptions(capsys):
    cost_widget()
    printed = capsys.readouterr().out
    assert printed.strip() == as_text(Desk(), 4000)
    assert prices.dollars(costs.pasting(Desk(), 4000).a_month) in printed and "not counted by Claude" in printed

"""The token-cost widget: its arithmetic against whole conversations with the offline API, and its controls."""

import json
import re
from base64 import b64decode
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home import Shop, connect
from kora_home.api.usage import models, prices, tokens
from kora_home.assistant import shop_definitions
from kora_home.course import bills
from kora_home.course.bills import Desk
from kora_home.views.cost_plot import plot
from kora_home.views.cost_widget import MODELS, CostWidget, cost_widget
from kora_home.views.costs import in_words, summary

desks = st.builds(
    Desk,
    model=st.sampled_from(MODELS),
    extra_tables=st.lists(st.sampled_from(bills.EXTRA_TABLES), unique=True).map(tuple),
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


ANSWER = {"type": "text", "text": bills.ANSWER}


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(("orders", "extra"), [(4, ()), (400, bills.EXTRA_TABLES), (12_000, ("customers",))])
def test_pasting_agrees_with_counting_a_real_shop_of_that_size(model, orders, extra):
    desk, shop = Desk(model, extra), Shop(orders=orders)
    system = "\n".join([bills.INSTRUCTIONS, *(bills.as_text(shop, table) for table in ("orders", *extra))])
    expected = bill_of_real_requests(desk, [(bills.QUESTION, ANSWER)], system=system)
    bill = bills.pasting(desk, orders)
    assert (bill.tokens, bill.a_message) == pytest.approx(expected, rel=0.05 if orders == 4 else 0.01)
    assert bill.a_month == pytest.approx(bill.a_message * 1000 * 30)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("turns", [1, 6])
def test_tool_use_agrees_with_counting_both_calls(model, turns):
    desk = Desk(model, ("stock",), turns=turns)
    call = {"type": "tool_use", "id": "a", "name": "get_order_status", "input": {"order_id": "4821"}}
    result = {"type": "tool_result", "tool_use_id": "a", "content": json.dumps(Shop(4).get_order_status("4821"))}
    tools = shop_definitions("get_order_status", "search_products")
    replies = [(bills.QUESTION, call), ([result], ANSWER)]
    expected = bill_of_real_requests(desk, replies, system=bills.INSTRUCTIONS, tools=tools)
    bill = bills.tool_use(desk)
    assert (bill.tokens, bill.a_message) == pytest.approx(expected, rel=0.01)


def test_the_offline_api_refuses_where_the_widget_says_that_it_will():
    overflow, client = bills.outlook(Desk(turns=1)).overflow, connect(mode="offline")

    def count(orders):
        system = bills.as_text(Shop(orders=round(orders)), "orders")
        messages = [{"role": "user", "content": bills.QUESTION}]
        return client.messages.count_tokens(model=Desk().model, system=system, messages=messages).input_tokens

    assert count(overflow * 0.99) < 200_000 < count(overflow * 1.01)


def test_the_band_takes_in_what_open_tokenizers_count():
    a_row = bills.table_sizes(Desk().model)["orders"][1]
    assert a_row * bills.BAND[0] <= 15 < a_row < 22 <= a_row * bills.BAND[1]


def test_a_long_prompt_is_priced_in_its_higher_tier():
    desk = Desk("claude-haiku-5-5")
    short, long = bills.pasting(desk, 4000), bills.pasting(desk, 5000)
    assert short.tokens < 100_000 < long.tokens
    assert long.a_message / long.tokens == pytest.approx(5 * short.a_message / short.tokens, rel=0.01)
    steps = pairwise(bills.outlook(desk).curve)
    assert any(b.orders == a.orders + 1 and b.pasting > 4.9 * a.pasting for a, b in steps)


@pytest.mark.parametrize(
    ("orders", "messages_a_day", "turns", "ratio"),
    [(200, 100_000, 1, 1), (10_000, 100_000, 1, 0.1), (10_000, 1, 1, 1.25), (10_000, 1, 2, (1.25 + 0.1) / 2)],
    ids=["too short to cache", "always read", "always written", "written then read"],
)
def test_caching_changes_the_price_and_not_the_size(orders, messages_a_day, turns, ratio):
    off, on = (
        bills.pasting(Desk(messages_a_day=messages_a_day, turns=turns, caching=c), orders) for c in (False, True)
    )
    assert on.a_month / off.a_month == pytest.approx(ratio, abs=0.005)
    assert (on.tokens, on.largest) == (off.tokens, off.largest)


@quickly
@given(desks, sizes)
def test_the_landmarks_are_exact(desk, orders):
    _, overflow, break_even = bills.outlook(desk)
    window, tool = models.facts(desk.model).context_window, bills.tool_use(desk).a_month
    assert bills.pasting(desk, overflow - 1).largest <= window < bills.pasting(desk, overflow).largest
    assert break_even == 4 or bills.pasting(desk, break_even - 1).a_month <= tool
    assert all(bills.pasting(desk, size).a_month > tool for size in (break_even, break_even + orders))


@quickly
@given(desks, sizes)
def test_the_words_agree_with_the_numbers(desk, orders):
    said, pasting, tool = summary(desk, orders), bills.pasting(desk, orders), bills.tool_use(desk)
    fits = pasting.largest <= models.facts(desk.model).context_window
    assert [card["month"] for card in said["cards"]] == [prices.dollars(bill.a_month) for bill in (pasting, tool)]
    assert ("too long" in said["cards"][0]["title"]) == (not fits) == (said["verdict"] == "Only the tool works.")
    assert not fits or said["verdict"].startswith("Pasting") == (pasting.a_month >= tool.a_month)


@quickly
@given(desks, sizes)
def test_the_dollars_can_be_worked_out_from_what_is_shown(desk, orders):
    def numbers(line):
        return [float(found.replace(",", "")) for found in re.findall(r"\d[\d,.]*", " ".join(line))]

    for card in summary(desk, orders)["cards"]:
        *items, (_, a_message), (messages, days, _) = map(numbers, card["sums"])
        assert all(count * price / 1e6 == pytest.approx(cost) for count, price, cost in items)
        assert sum(cost for *_, cost in items) == pytest.approx(a_message)
        assert a_message * messages * days == pytest.approx(numbers([card["month"]])[0], rel=0.005, abs=0.005)


@quickly
@given(desks, sizes)
def test_the_itemised_bill_is_what_the_price_list_charges(desk, orders):
    bill = bills.pasting(desk, orders)
    assert bill.a_message == pytest.approx(prices.cost({item.kind: item.tokens for item in bill.items}, desk.model))


@quickly
@given(desks, sizes)
def test_the_plot_marks_both_bills_inside_its_axes_with_the_dearer_above(desk, orders):
    picture = ElementTree.fromstring(b64decode(plot(desk, orders)))
    tool, pasting = (float(dot.get("cy")) for dot in picture.findall("{*}circle"))
    dearer = bills.pasting(desk, orders).a_month - bills.tool_use(desk).a_month
    assert min(tool, pasting) > 31 and max(tool, pasting) < 248 and (tool - pasting) * dearer >= 0


def test_an_unknown_table_lists_the_known_ones():
    with pytest.raises(ValueError, match="orders, stock, policies, customers"):
        bills.as_text(Shop(orders=4), "products")


def test_every_control_changes_the_bills_and_the_picture():
    widget = CostWidget()
    changes = [(widget.orders, 1_000_000), (widget.orders, 4), (widget.messages, 10), (widget.turns, 10)]
    changes += [(box, True) for box in widget.tables.values()]
    changes += [(widget.orders, 4000), (widget.caching, True), (widget.model, MODELS[1]), (widget.model, MODELS[2])]
    for control, value in changes:
        words, picture = widget.text, re.search("base64,[^ ]+", widget.page.value)[0]
        control.value = value
        assert widget.text != words and picture not in widget.page.value, control
    assert widget.desk == Desk(MODELS[2], bills.EXTRA_TABLES, 10, 10, True)


def test_outside_a_notebook_it_prints_its_figures_and_assumptions(capsys):
    cost_widget()
    printed = capsys.readouterr().out
    assert printed.strip() == in_words(Desk(), 4000)
    assert prices.dollars(bills.pasting(Desk(), 4000).a_month) in printed and "not counted by Claude" in printed

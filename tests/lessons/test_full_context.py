"""What lesson 17's prose says of the bills that its notebook prints, and of its recordings."""

import re

from kora_home.api.cassettes.cassette import Cassette  # noqa: E402
from kora_home.api.wire import text_of  # noqa: E402
from kora_home.course import catalogue


def test_the_bills_come_in_the_order_that_the_text_gives():
    printed = catalogue.lesson("17").notebook.read_text(encoding="utf-8")
    bills = re.findall(r'"([\w ,]+?) +largest request +[\d,]+ tokens, input \$([\d.]+)', printed)
    dollars = {label: float(amount) for label, amount in bills}
    cheapest_first = ["trimmed seldom, cached", "everything, cached", "last 3 turns, cached", "last 3 turns"]
    assert sorted(dollars, key=dollars.get) == [*cheapest_first, "everything"]
    assert 0.15 < dollars["everything, cached"] / dollars["everything"] < 0.25


def test_the_model_counts_five_orders_from_a_cut_result_and_all_of_them_from_a_page():
    replies = [text_of(exchange.reply["content"]) for exchange in Cassette("17-full-context").exchanges]
    cut, paged, _shipping = [re.findall(r"\d+", text.replace(",", "")) for text in replies if text]
    assert (cut, paged) == (["5"], ["8000"])

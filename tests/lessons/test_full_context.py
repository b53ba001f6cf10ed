"""What lesson 17's prose says of the bills that its notebook prints."""

import re

from kora_home.course import catalogue


def test_the_bills_come_in_the_order_that_the_text_gives():
    printed = catalogue.lesson("17").notebook.read_text(encoding="utf-8")
    bills = re.findall(r'"([\w ,]+?) +largest request +[\d,]+ tokens, input \$([\d.]+)', printed)
    dollars = {label: float(amount) for label, amount in bills}
    cheapest_first = ["trimmed seldom, cached", "everything, cached", "last 3 turns, cached", "last 3 turns"]
    assert sorted(dollars, key=dollars.get) == [*cheapest_first, "everything"]
    assert 0.15 < dollars["everything, cached"] / dollars["everything"] < 0.25

"""Lesson 02's tables and bills, in words."""

from typing import Any

from kora_home.api.usage import models
from kora_home.api.usage.prices import dollars
from kora_home.course import bills
from kora_home.course.bills import INSTRUCTIONS, Bill, Desk, as_text
from kora_home.shop.data import FIXED_ORDERS, ORDERS_PER_CUSTOMER

__all__ = ["INSTRUCTIONS", "about", "as_text", "assumptions", "in_words", "summary"]

_KINDS = {
    "input_tokens": "in",
    "cache_creation_input_tokens": "cache write",
    "cache_read_input_tokens": "cache read",
    "output_tokens": "out",
}


def about(count: float) -> str:
    """An estimate, to three significant figures."""
    return f"{float(f'{count:.3g}'):,.0f}"


def _exactly(amount: float) -> str:
    """Dollars with every decimal, so that a sum by hand comes out the same."""
    whole, decimals = f"{amount:,.10f}".split(".")
    return f"${whole}.{decimals.rstrip('0'):0<2}"


def summary(desk: Desk, orders: int) -> dict[str, Any]:
    """Everything that the widget says in words."""
    pasting, tool, outlook = bills.pasting(desk, orders), bills.tool_use(desk), bills.outlook(desk)
    low, high = (bills.pasting(desk, orders, scale) for scale in bills.BAND)
    facts = models.facts(desk.model)

    def card(title: str, colour: str, bill: Bill, aside: str) -> dict[str, Any]:
        fits, share = bill.largest <= facts.context_window, bill.largest / facts.context_window
        calls = "1 call" if bill.calls == 1 else f"{bill.calls} calls"
        cache = "cached" if bill.cached else f"too short to cache (under {facts.least_cacheable:,})"
        filled = "under 1%" if share < 0.01 else f"{share:,.0%}"
        return {
            "title": title if fits else f"✗ {title}: prompt is too long",
            "colour": colour if fits else "red",
            "month": dollars(bill.a_month),
            "aside": f"a month{'' if fits else ' if it fitted'} ({aside})",
            "sums": [
                *(
                    (
                        f"{item.tokens:,} {_KINDS[item.kind]}",
                        f"× {_exactly(item.price)} a million",
                        _exactly(item.dollars),
                    )
                    for item in bill.items
                ),
                ("A message", f"in {calls}", _exactly(bill.a_message)),
                ("A month", f"× {desk.messages_a_day:,} × {bills.DAYS_A_MONTH} days", dollars(bill.a_month)),
            ],
            "window": f"Fills {filled} of the {facts.context_window:,}-token context window",
            "bar": round(100 * min(share, 1), 1),
            "cache": f"The prompt is {cache}" if desk.caching else "Caching is off",
        }

    dearer, ratio = "Pasting", pasting.a_month / tool.a_month
    if ratio < 1:
        dearer, ratio = "The tool", 1 / ratio
    verdict = f"{dearer} costs {f'{ratio:.1f}' if ratio < 10 else about(ratio)} times as much."
    crossing = (
        f"from about {about(outlook.break_even)} orders on" if outlook.break_even > FIXED_ORDERS else "at any size"
    )
    wall = f"Pasting stops fitting at about {about(outlook.overflow)} orders."
    return {
        "cards": [
            card("Paste everything", "amber", pasting, f"{dollars(low.a_month)} to {dollars(high.a_month)}"),
            card("Fetch with a tool", "blue", tool, "at any size"),
        ],
        "verdict": verdict if orders < outlook.overflow else "Only the tool works.",
        "landmarks": f"The tool is cheaper {crossing}. {wall}",
    }


def assumptions(desk: Desk) -> list[str]:
    """What the figures rest on."""
    a_row, (low, high) = bills.table_sizes(desk.model)["orders"][1], bills.BAND
    return [
        f"Tokens are estimated from the shop's real rows, not counted by Claude: {a_row:.0f} an order, and the band is "
        f"{a_row * low:.0f} to {a_row * high:.0f}. There is one customer to {ORDERS_PER_CUSTOMER} orders.",
        f"Prices are in US dollars, from genai-prices, for the average turn and a {bills.DAYS_A_MONTH}-day month. "
        "Questions and answers are a few sentences, with no thinking.",
        "The tool side has one tool for each table, looks up one order for every message, and pays the API's "
        f"{models.facts(desk.model).tool_overhead_auto} tokens of tool overhead in both calls.",
        "Caching is at its best: the tables never change. Conversations start at random times, and "
        f"{bills.cold_share(desk):.0%} of messages come after five quiet minutes and pay to write the cache again.",
    ]


def in_words(desk: Desk, orders: int) -> str:
    """The widget for a terminal or a screen reader."""
    said = summary(desk, orders)
    cards = []
    for card in said["cards"]:
        cards.append("{title}: {month} {aside}. {window}. {cache}.".format(**card))
        cards += ["  {} {} = {}".format(*line) for line in card["sums"]]
    setting = f"{orders:,} orders, {desk.messages_a_day:,} messages a day, {desk.turns} turns, on {desk.model}."
    return "\n".join([setting, *cards, f"{said['verdict']} {said['landmarks']}", *assumptions(desk)])

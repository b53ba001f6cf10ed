"""What it costs to paste the shop's tables into every call, against fetching one row with a tool."""

import csv
import io
import json
import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from kora_home.api.settings import DEFAULT_MODEL
from kora_home.api.usage import models, prices, tokens
from kora_home.api.usage.caching import LIFETIMES
from kora_home.api.wire import JSON
from kora_home.assistant import shop_definitions
from kora_home.shop import Shop
from kora_home.shop.data import FIXED_ORDERS, MAX_ORDERS, ORDERS_PER_CUSTOMER

INSTRUCTIONS = "You are the support assistant of Kora Home. Answer from the shop's data, and never guess."
QUESTION = "Where is my order 4821? It was due last week."
ANSWER = "Your order 4821 is delayed at the courier. I'm sorry about the wait. It is now due on 24 September."

# Each table's rows, and the tool that would be offered instead of them.
TABLES = {
    "orders": ("SELECT order_id, customer, status, delivery_date FROM orders", "get_order_status"),
    "stock": ("SELECT name, price_cents / 100.0 AS price_eur, stock FROM products", "search_products"),
    "policies": ("SELECT title, text FROM policies", "search_policies"),
    "customers": ("SELECT name, address, country FROM customers", "get_order_details"),
}
EXTRA_TABLES = tuple(TABLES)[1:]
SAMPLE_ORDERS = 4000
# Wide enough to take in the 15 to 22 tokens that open tokenizers make of an order's row.
BAND = (0.8, 1.25)
DAYS_A_MONTH = 30
SECONDS_A_DAY = 86_400


def round_numbers(least: int, most: int) -> list[int]:
    """1, 2, 4, 7, 10, 20...: nearly even steps on a log scale."""
    return [n for power in range(len(str(most))) for step in (1, 2, 4, 7) if least <= (n := step * 10**power) <= most]


SIZES = round_numbers(FIXED_ORDERS, MAX_ORDERS)


@dataclass(frozen=True)
class Desk:
    """How a support desk is run, whatever the number of orders."""

    model: str = DEFAULT_MODEL
    extra_tables: tuple[str, ...] = ()
    messages_a_day: int = 1000
    turns: int = 3
    caching: bool = False


class Item(NamedTuple):
    """One line of a bill."""

    kind: str  # a field of the API's `usage`
    tokens: int
    price: float  # of a million

    @property
    def dollars(self) -> float:
        """What these tokens cost."""
        return self.tokens * self.price / 1_000_000


class Bill(NamedTuple):
    """The average customer message: its API calls, their input tokens and their dollars. Then a month of those."""

    calls: int
    tokens: float
    items: list[Item]
    a_message: float
    a_month: float
    largest: float  # the last call of a conversation with its reply, which the context window must hold
    cached: bool


def as_text(shop: Shop, table: str) -> str:
    """One of the shop's tables as CSV, ready to paste: orders, stock, policies or customers."""
    if table not in TABLES:
        raise ValueError(f"There is no table called {table!r}. Choose from: {', '.join(TABLES)}.")
    rows, text = shop.query(TABLES[table][0]), io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([*rows[:1], *(row.values() for row in rows)])
    return text.getvalue()


@cache
def table_sizes(model: str) -> dict[str, tuple[float, float]]:
    """Each table's tokens, counted on a real shop: those that it always has, and those that each order adds."""
    shop = Shop(orders=SAMPLE_ORDERS)
    sizes = {}
    for table in TABLES:
        header, *rows = as_text(shop, table).splitlines(keepends=True)
        rows_an_order = {"orders": 1, "customers": 1 / ORDERS_PER_CUSTOMER}.get(table, 0)
        fixed = len(rows) - rows_an_order * SAMPLE_ORDERS
        a_row = tokens.count_text("".join(rows), model) / len(rows)
        sizes[table] = tokens.count_text(header, model) + fixed * a_row, rows_an_order * a_row
    return sizes


@cache
def _prefix(model: str, tools: tuple[str, ...] = ()) -> float:
    """The tokens of the instructions and tools, and of the turn that opens the reply."""
    request = {"model": model, "system": INSTRUCTIONS, "tools": shop_definitions(*tools) if tools else []}
    return tokens.count_request(request) + tokens.FRAMING["turn"]


@cache
def _turns(model: str) -> list[float]:
    """The tokens of a question, a call, its result and an answer, each as a turn of its own."""
    blocks: list[JSON] = [
        {"type": "text", "text": QUESTION},
        {"type": "tool_use", "name": "get_order_status", "input": {"order_id": "4821"}},
        {"type": "tool_result", "content": json.dumps(Shop(orders=FIXED_ORDERS).get_order_status("4821"))},
        {"type": "text", "text": ANSWER},
    ]
    framing = tokens.FRAMING["turn"] - tokens.FRAMING["reply"]
    return [tokens.weigh(tokens.reply_parts([block]), model) + framing for block in blocks]


def cold_share(desk: Desk) -> float:
    """The share of messages that find the cache expired: those that open a conversation after a quiet spell."""
    conversations_a_lifetime = desk.messages_a_day / desk.turns * LIFETIMES["5m"] / SECONDS_A_DAY
    return math.exp(-conversations_a_lifetime) / desk.turns


def _bill(desk: Desk, prefix: float, calls: list[tuple[float, float]]) -> Bill:
    """The bill when each message takes these calls, given as the tokens that each adds and the tokens of its reply."""
    a_turn = sum(added + written for added, written in calls)
    history, sent = a_turn * (desk.turns - 1) / 2, 0.0
    for added, written in calls:
        sent += prefix + history + added
        history += added + written
    usage = {"input_tokens": sent}
    if cached := desk.caching and prefix >= models.facts(desk.model).least_cacheable:
        usage["input_tokens"] -= prefix * len(calls)
        usage["cache_creation_input_tokens"] = prefix * cold_share(desk)
        usage["cache_read_input_tokens"] = prefix * (len(calls) - cold_share(desk))
    usage["output_tokens"] = sum(written for _, written in calls)
    prompt = round(sent / len(calls))
    items = [Item(kind, round(count), prices.rate(desk.model, kind, prompt)) for kind, count in usage.items()]
    a_message = sum(item.dollars for item in items)
    a_month = a_message * desk.messages_a_day * DAYS_A_MONTH
    return Bill(len(calls), sent, items, a_message, a_month, prefix + a_turn * desk.turns, cached)


def pasting(desk: Desk, orders: int, scale: float = 1.0) -> Bill:
    """The bill with the tables in the system prompt, their token counts multiplied by `scale`."""
    question, _, _, answer = _turns(desk.model)
    sizes = table_sizes(desk.model)
    tables = sum(sizes[name][0] + sizes[name][1] * orders for name in ("orders", *desk.extra_tables))
    return _bill(desk, _prefix(desk.model) + tables * scale, [(question, answer)])


def tool_use(desk: Desk) -> Bill:
    """The bill with a tool for each table, the API's own overhead for tools, and one look-up for every message."""
    question, call, result, answer = _turns(desk.model)
    tools = tuple(TABLES[name][1] for name in ("orders", *desk.extra_tables))
    return _bill(desk, _prefix(desk.model, tools), [(question, call), (result, answer)])


class Point(NamedTuple):
    """The dollars a month for pasting at one size of shop, with the ends of the band."""

    orders: int
    pasting: float
    low: float
    high: float


class Outlook(NamedTuple):
    """A desk at every size of shop."""

    curve: list[Point]
    overflow: int  # the fewest orders that do not fit in the context window
    break_even: int  # from this many orders on, the tool is always cheaper


@lru_cache(maxsize=256)
def outlook(desk: Desk) -> Outlook:
    """The cost curve and its landmarks. It takes no number of orders, so moving that slider recomputes nothing."""

    def fewest(holds: Callable[[Bill], bool], scale: float = 1.0, start: int = FIXED_ORDERS) -> int:
        if not holds(pasting(desk, MAX_ORDERS, scale)):
            return MAX_ORDERS
        return bisect_left(range(MAX_ORDERS), True, start, key=lambda orders: holds(pasting(desk, orders, scale)))

    overflow = fewest(lambda bill: bill.largest > models.facts(desk.model).context_window)
    # Cost jumps where the prompt becomes cacheable and where a price tier begins, so plot both sides of each.
    jumps: list[Callable[[Bill], bool]] = [
        lambda bill: bill.cached,
        lambda bill: bill.items[0].price > prices.rate(desk.model, "input_tokens", 0),
    ]
    edges = [overflow, *(fewest(jump, scale) for jump in jumps for scale in (1.0, *BAND))]
    sizes = sorted({*SIZES, *edges, *(edge - 1 for edge in edges if edge > FIXED_ORDERS)})
    curve = [Point(size, *(pasting(desk, size, scale).a_month for scale in (1.0, *BAND))) for size in sizes]
    # After the first of those jumps pasting can be the cheaper way again, so the search starts from the last such size.
    tool = tool_use(desk).a_month
    still_cheaper = max((point.orders for point in curve if point.pasting <= tool), default=FIXED_ORDERS)
    return Outlook(curve, overflow, fewest(lambda bill: bill.a_month > tool, start=still_cheaper))

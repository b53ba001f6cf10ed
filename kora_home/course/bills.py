"""What it costs to paste the shop's tables into every call, against fetching one row with a tool."""

import csv
import io
import json
import math
from bisect import bisect_left
from collections import defaultdict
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

    def __post_init__(self) -> None:
        if self.model not in models.SERVED or prices.priced_as(self.model) != self.model:
            raise ValueError(f"There is no price for {self.model!r}. Choose a model such as {DEFAULT_MODEL!r}.")
        if not set(self.extra_tables) <= set(EXTRA_TABLES):
            raise ValueError(f"extra_tables must be a tuple of names from {EXTRA_TABLES}, not {self.extra_tables!r}.")
        if self.messages_a_day < 1 or self.turns < 1:
            raise ValueError("messages_a_day and turns must each be at least 1.")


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
def _sample() -> dict[str, str]:
    shop = Shop(orders=SAMPLE_ORDERS)
    return {table: as_text(shop, table) for table in TABLES}


def _count(text: str, model: str) -> float:
    return tokens.weigh(tokens.pieces(text), model)


@cache
def table_sizes(model: str) -> dict[str, tuple[float, float]]:
    """Each table's tokens, counted on a real shop: those that it always has, and those that each order adds."""
    sizes = {}
    for table, text in _sample().items():
        header, *rows = text.splitlines(keepends=True)
        rows_an_order = {"orders": 1, "customers": 1 / ORDERS_PER_CUSTOMER}.get(table, 0)
        fixed = len(rows) - rows_an_order * SAMPLE_ORDERS
        a_row = _count("".join(rows), model) / len(rows)
        sizes[table] = _count(header, model) + fixed * a_row, rows_an_order * a_row
    return sizes


class _Parts(NamedTuple):
    """The tokens in each part of a conversation. All but the prefix include their framing."""

    prefix: float
    question: float
    call: float
    result: float
    answer: float


@cache
def _parts(model: str, tools: tuple[str, ...]) -> _Parts:
    call = {"type": "tool_use", "name": "get_order_status", "input": {"order_id": "4821"}}
    result = {"type": "tool_result", "content": json.dumps(Shop(orders=FIXED_ORDERS).get_order_status("4821"))}
    request: JSON = {"model": model, "system": INSTRUCTIONS, "tools": shop_definitions(*tools) if tools else []}

    def turn(block: JSON) -> float:
        framing = tokens.FRAMING["turn"] - tokens.FRAMING["reply"]
        return tokens.weigh(tokens.reply_parts([block]), model) + framing

    question, answer = ({"type": "text", "text": text} for text in (QUESTION, ANSWER))
    prefix = tokens.count_request(request) + tokens.FRAMING["turn"]  # the turn that opens the reply
    return _Parts(prefix, turn(question), turn(call), turn(result), turn(answer))


def cold_share(desk: Desk) -> float:
    """The share of messages that find the cache expired: those that open a conversation after a quiet spell."""
    conversations_a_lifetime = desk.messages_a_day / desk.turns * LIFETIMES["5m"] / SECONDS_A_DAY
    return math.exp(-conversations_a_lifetime) / desk.turns


@cache
def _dearer_from(model: str) -> int:
    """The input tokens at which a model's higher price tier begins; beyond any shop's size if it has none."""

    def rate(count: int) -> float:
        return prices.cost({"input_tokens": count}, model) / count

    return bisect_left(range(100 * MAX_ORDERS), True, 1, key=lambda count: rate(count) > 1.01 * rate(1))


@cache
def price(model: str, kind: str, dearer: bool = False) -> float:
    """The dollars for a million tokens of one kind, in the model's lower price tier or its higher."""
    prompt = {"input_tokens": _dearer_from(model) if dearer else 0}
    with_more = prompt | {kind: prompt.get(kind, 0) + 1000}
    return round(1000 * (prices.cost(with_more, model) - prices.cost(prompt, model)), 6)


def _bill(desk: Desk, prefix: float, steps: list[tuple[float, float]]) -> Bill:
    """The bill when each message takes these calls, given as the tokens that each adds and the tokens of its reply."""
    cached = desk.caching and prefix >= models.facts(desk.model).least_cacheable
    a_turn = sum(added + written for added, written in steps)
    history, sent = a_turn * (desk.turns - 1) / 2, 0.0
    usage: defaultdict[str, float] = defaultdict(float)
    for added, written in steps:
        history += added
        sent += prefix + history
        usage["input_tokens"] += history if cached else prefix + history
        history += written
    if cached:
        usage["cache_creation_input_tokens"] = prefix * cold_share(desk)
        usage["cache_read_input_tokens"] = prefix * (len(steps) - cold_share(desk))
    usage["output_tokens"] = sum(written for _, written in steps)
    dearer = round(sent / len(steps)) >= _dearer_from(desk.model)
    items = [Item(kind, round(count), price(desk.model, kind, dearer)) for kind, count in usage.items()]
    a_message = sum(item.dollars for item in items)
    a_month = a_message * desk.messages_a_day * DAYS_A_MONTH
    return Bill(len(steps), sent, items, a_message, a_month, prefix + a_turn * desk.turns, cached)


def pasting(desk: Desk, orders: int, scale: float = 1.0) -> Bill:
    """The bill with the tables in the system prompt, their token counts multiplied by `scale`."""
    parts, sizes = _parts(desk.model, ()), table_sizes(desk.model)
    tables = sum(sizes[name][0] + sizes[name][1] * orders for name in ("orders", *desk.extra_tables))
    return _bill(desk, parts.prefix + tables * scale, [(parts.question, parts.answer)])


def tool_use(desk: Desk) -> Bill:
    """The bill with a tool for each table, the API's own overhead for tools, and one look-up for every message."""
    parts = _parts(desk.model, tuple(TABLES[name][1] for name in ("orders", *desk.extra_tables)))
    return _bill(desk, parts.prefix, [(parts.question, parts.call), (parts.result, parts.answer)])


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
        lambda bill: round(bill.tokens) >= _dearer_from(desk.model),
    ]
    edges = [overflow, *(fewest(jump, scale) for jump in jumps for scale in (1.0, *BAND))]
    sizes = sorted({*SIZES, *edges, *(edge - 1 for edge in edges if edge > FIXED_ORDERS)})
    curve = [Point(size, *(pasting(desk, size, scale).a_month for scale in (1.0, *BAND))) for size in sizes]
    # After the first of those jumps pasting can be the cheaper way again, so the search starts from the last such size.
    tool = tool_use(desk).a_month
    still_cheaper = max((point.orders for point in curve if point.pasting <= tool), default=FIXED_ORDERS)
    return Outlook(curve, overflow, fewest(lambda bill: bill.a_month > tool, start=still_cheaper))

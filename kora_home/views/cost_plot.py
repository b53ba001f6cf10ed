"""The token-cost widget's plot: dollars a month against orders, for both ways of answering."""

from base64 import b64encode
from collections.abc import Callable
from math import ceil, floor, log

from kora_home.api.usage.prices import dollars
from kora_home.course import bills
from kora_home.shop.data import FIXED_ORDERS, MAX_ORDERS
from kora_home.views.costs import about
from kora_home.views.page import templates

LEFT, RIGHT, TOP, BOTTOM = 115, 780, 31, 248  # the axes, in pixels
MOST_TICKS = 7


def _log_scale(least: float, most: float, start: int, end: int) -> Callable[[float], float]:
    return lambda value: round(start + (end - start) * log(value / least, most / least), 1)


def plot(desk: bills.Desk, orders: int) -> str:
    """An SVG picture in base64, with one size of shop marked."""
    outlook = bills.outlook(desk)
    pasting, tool = bills.pasting(desk, orders).a_month, bills.tool_use(desk).a_month
    least = min(tool / 4, *(point.low for point in outlook.curve)) / 2
    most = max(point.high for point in outlook.curve) * 4
    powers = range(ceil(log(least, 10)), floor(log(most, 10)) + 1)
    svg = templates.get_template("cost_plot.svg").render(
        **outlook._asdict(),
        desk=desk,
        orders=orders,
        pasting=pasting,
        tool=tool,
        frame=(LEFT, RIGHT, TOP, BOTTOM),
        x=_log_scale(FIXED_ORDERS / 1.15, MAX_ORDERS * 1.15, LEFT, RIGHT),
        y=_log_scale(least, most, BOTTOM, TOP),
        y_ticks=[10.0**power for power in powers[:: ceil(len(powers) / MOST_TICKS)]],
        about=about,
        dollars=dollars,
    )
    return b64encode(svg.encode()).decode()

"""cost_widget(): what pasting the shop's tables costs, beside what a tool costs."""

from typing import Any

import ipywidgets as widgets

from kora_home.api.settings import DEFAULT_MODEL
from kora_home.api.usage import models
from kora_home.api.usage.prices import dollars
from kora_home.shop.data import FIXED_ORDERS, ORDERS_PER_CUSTOMER
from kora_home.views import costs
from kora_home.views.cost_plot import CostPlot, about
from kora_home.views.page import present, render

MODELS = (DEFAULT_MODEL, "claude-sonnet-4-6", "claude-haiku-5-5")
FIRST_ORDERS = 4000
MOST_TURNS = 10


def summary(desk: costs.Desk, orders: int) -> dict[str, Any]:
    """Everything that the widget says in words."""
    pasting, tool, outlook = costs.pasting(desk, orders), costs.tool_use(desk), costs.outlook(desk)
    low, high = (costs.pasting(desk, orders, scale) for scale in costs.BAND)
    facts = models.facts(desk.model)

    def card(title: str, colour: str, bill: costs.Bill, aside: str) -> dict[str, Any]:
        fits, share = bill.largest <= facts.context_window, bill.largest / facts.context_window
        calls = "1 call" if bill.calls == 1 else f"{bill.calls} calls"
        cache = "cached" if bill.cached else f"too short to cache (under {facts.least_cacheable:,})"
        filled = "under 1%" if share < 0.01 else f"{share:,.0%}"
        return {
            "title": title if fits else f"✗ {title}: prompt is too long",
            "colour": colour if fits else "red",
            "month": dollars(bill.a_month),
            "aside": f"a month{'' if fits else ' if it fitted'} ({aside})",
            "message": f"{dollars(bill.a_message)} a message: {calls}, {about(bill.tokens)} tokens in",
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


def assumptions(desk: costs.Desk) -> list[str]:
    """What the figures rest on."""
    a_row, (low, high) = costs.table_sizes(desk.model)["orders"][1], costs.BAND
    return [
        f"Tokens are estimated from the shop's real rows, not counted by Claude: {a_row:.0f} an order, and the band is "
        f"{a_row * low:.0f} to {a_row * high:.0f}. There is one customer to {ORDERS_PER_CUSTOMER} orders.",
        f"Prices are in US dollars, from genai-prices, for the average turn and a {costs.DAYS_A_MONTH}-day month. "
        "Questions and answers are a few sentences, with no thinking.",
        "The tool side has one tool for each table, looks up one order for every message, and pays the API's "
        f"{models.facts(desk.model).tool_overhead_auto} tokens of tool overhead in both calls.",
        "Caching is at its best: the tables never change. Conversations start at random times, and "
        f"{costs.cold_share(desk):.0%} of messages come after five quiet minutes and pay to write the cache again.",
    ]


def as_text(desk: costs.Desk, orders: int) -> str:
    """The widget for a terminal or a screen reader."""
    said = summary(desk, orders)
    cards = ["{title}: {month} {aside}. {message}. {window}. {cache}.".format(**card) for card in said["cards"]]
    setting = f"{orders:,} orders, {desk.messages_a_day:,} messages a day, {desk.turns} turns, on {desk.model}."
    return "\n".join([setting, *cards, f"{said['verdict']} {said['landmarks']}", *assumptions(desk)])


def _labelled(description: str, width: str = "25rem") -> dict[str, Any]:
    return {"description": description, "style": {"description_width": "7.5rem"}, "layout": {"width": width}}


def _log_slider(description: str, values: list[int], value: int) -> widgets.SelectionSlider:
    return widgets.SelectionSlider(options=[(f"{n:,}", n) for n in values], value=value, **_labelled(description))


def _tick_box(description: str) -> widgets.Checkbox:
    return widgets.Checkbox(
        description=description, indent=False, layout={"width": "auto", "margin": "2px 14px 2px 2px"}
    )


class CostWidget(widgets.VBox):  # type: ignore[misc]
    """The controls, over two bills, a plot and the assumptions."""

    def __init__(self) -> None:
        first = costs.Desk()
        self.orders = _log_slider("Orders", costs.SIZES, FIRST_ORDERS)
        self.messages = _log_slider("Messages a day", costs.round_numbers(10, 100_000), first.messages_a_day)
        self.turns = widgets.IntSlider(first.turns, 1, MOST_TURNS, **_labelled("Turns in a chat"))
        self.model = widgets.Dropdown(options=MODELS, **_labelled("Model", "20rem"))
        self.tables = {name: _tick_box(name) for name in costs.EXTRA_TABLES}
        self.caching = _tick_box("on")
        self.bills, self.notes = widgets.HTML(), widgets.HTML()
        self.picture = widgets.Image(layout={"max_width": "100%", "width": "820px"})
        self.plot = CostPlot()

        def row(label: str, *boxes: widgets.Checkbox) -> widgets.HBox:
            beside = {"width": "7.5rem", "display": "flex", "justify_content": "flex-end", "margin": "2px 8px 2px 2px"}
            return widgets.HBox([widgets.Label(label, layout=beside), *boxes])

        sliders = [self.orders, self.messages, self.turns]
        choices = [self.model, row("Extra tables", *self.tables.values()), row("Prompt caching", self.caching)]
        controls = widgets.HBox([widgets.VBox(sliders), widgets.VBox(choices)], layout={"flex_flow": "row wrap"})
        for control in (*sliders, self.model, *self.tables.values(), self.caching):
            control.observe(self._draw, "value")
        self._draw()
        super().__init__([controls, self.bills, self.picture, self.notes])

    @property
    def desk(self) -> costs.Desk:
        """What the controls say, apart from the orders."""
        tables = tuple(name for name, box in self.tables.items() if box.value)
        return costs.Desk(self.model.value, tables, self.messages.value, self.turns.value, self.caching.value)

    def _draw(self, _change: object = None) -> None:
        desk, orders = self.desk, self.orders.value
        self.bills.value = render("bills.html", **summary(desk, orders))
        self.notes.value = render("assumptions.html", lines=assumptions(desk))
        self.picture.value = self.plot.draw(desk, orders)


def cost_widget() -> None:
    """Show the token-cost widget; a preview gets its plot as a still picture."""
    widget = CostWidget()
    present(as_text(widget.desk, widget.orders.value), png=bytes(widget.picture.value), widget=widget)

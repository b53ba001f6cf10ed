"""cost_widget(): what pasting the shop's tables costs, beside what a tool costs."""

from typing import Any

import ipywidgets as widgets

from kora_home.api.settings import DEFAULT_MODEL
from kora_home.course import bills
from kora_home.views.cost_plot import plot
from kora_home.views.costs import assumptions, in_words, summary
from kora_home.views.live import Live
from kora_home.views.page import render

MODELS = (DEFAULT_MODEL, "claude-sonnet-4-6", "claude-haiku-5-5")
FIRST_ORDERS = 4000
MOST_TURNS = 10


def cost_widget() -> None:
    """Show the token-cost widget."""
    CostWidget().present()


def _labelled(description: str, width: str = "25rem") -> dict[str, Any]:
    return {"description": description, "style": {"description_width": "7.5rem"}, "layout": {"width": width}}


def _log_slider(description: str, values: list[int], value: int) -> widgets.SelectionSlider:
    return widgets.SelectionSlider(options=[(f"{n:,}", n) for n in values], value=value, **_labelled(description))


def _tick_box(description: str) -> widgets.Checkbox:
    return widgets.Checkbox(
        description=description, indent=False, layout={"width": "auto", "margin": "2px 14px 2px 2px"}
    )


class CostWidget(Live):
    """The controls, over two bills, a plot and the assumptions."""

    def __init__(self) -> None:
        first = bills.Desk()
        self.orders = _log_slider("Orders", bills.SIZES, FIRST_ORDERS)
        self.messages = _log_slider("Messages a day", bills.round_numbers(10, 100_000), first.messages_a_day)
        self.turns = widgets.IntSlider(first.turns, 1, MOST_TURNS, **_labelled("Turns in a chat"))
        self.model = widgets.Dropdown(options=MODELS, **_labelled("Model", "20rem"))
        self.tables = {name: _tick_box(name) for name in bills.EXTRA_TABLES}
        self.caching = _tick_box("Prompt caching")
        self.page = widgets.HTML()
        beside = {"width": "7.5rem", "display": "flex", "justify_content": "flex-end", "margin": "2px 8px 2px 2px"}

        def row(label: str, *boxes: widgets.Checkbox) -> widgets.HBox:
            return widgets.HBox([widgets.Label(label, layout=beside), *boxes])

        sliders = [self.orders, self.messages, self.turns]
        choices = [self.model, row("Extra tables", *self.tables.values()), row("", self.caching)]
        controls = widgets.HBox([widgets.VBox(sliders), widgets.VBox(choices)], layout={"flex_flow": "row wrap"})
        for control in (*sliders, self.model, *self.tables.values(), self.caching):
            control.observe(self._draw, "value")
        self._draw()
        super().__init__([controls, self.page])

    @property
    def desk(self) -> bills.Desk:
        """What the controls say, apart from the orders."""
        tables = tuple(name for name, box in self.tables.items() if box.value)
        return bills.Desk(self.model.value, tables, self.messages.value, self.turns.value, self.caching.value)

    def _draw(self, _change: object = None) -> None:
        desk, orders = self.desk, self.orders.value
        said, picture = summary(desk, orders), plot(desk, orders)
        self.page.value = render("bills.html", **said, plot=picture, assumptions=assumptions(desk))
        self.text = in_words(desk, orders)
        self.keep()

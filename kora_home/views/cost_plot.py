"""The token-cost widget's plot. It is built once and then only moved, since building is what takes the time."""

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from kora_home.api.usage.prices import dollars
from kora_home.shop.data import FIXED_ORDERS, MAX_ORDERS
from kora_home.views import costs
from kora_home.views.page import COLOURS
from kora_home.views.plots import STYLE, png

PASTING, TOOL, OVERFLOW = COLOURS["amber"], COLOURS["blue"], COLOURS["red"]
LEFT, RIGHT = FIXED_ORDERS / 1.15, MAX_ORDERS * 1.15


def about(count: float) -> str:
    """An estimate, to three significant figures."""
    return f"{float(f'{count:.3g}'):,.0f}"


class CostPlot:
    """Dollars a month against orders, for both ways of answering."""

    def __init__(self) -> None:
        with matplotlib.rc_context(STYLE):  # type: ignore[arg-type]
            self.figure = Figure(figsize=(8.2, 3.1))
            axes = self.axes = self.figure.add_axes((0.14, 0.2, 0.81, 0.7), xscale="log", yscale="log")
            axes.set_xlim(LEFT, RIGHT)
            axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))
            axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: dollars(value).removesuffix(".00")))
            axes.yaxis.set_major_locator(LogLocator(numticks=7))
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_minor_locator(NullLocator())
            self.title = self.figure.text(0.01, 0.94, "", size=11, weight="bold")
            self.figure.text(0.545, 0.075, "Orders in the shop", ha="center")
            source = "Estimated tokens at list prices; the band shows the uncertainty. Both axes are log scales."
            self.figure.text(0.01, 0.015, source, size=8.5, color="#555555")
            self.too_long = axes.axvspan(1, 2, facecolor=f"{OVERFLOW}14", edgecolor=f"{OVERFLOW}80", linestyle="--")
            self.band = axes.fill_between([1, 2], 1, 2, color=PASTING, alpha=0.25, linewidth=0)
            [self.fitting] = axes.plot([], [], "-", color=PASTING, label="Paste everything")
            [self.refused] = axes.plot([], [], ":", color=PASTING)
            [self.tool] = axes.plot([], [], "--", color=TOOL, label="Fetch with a tool")
            [self.crossing] = axes.plot([], [], "D", color="#222222", markerfacecolor="white", markersize=6)
            [self.here] = axes.plot([], [], "o:", color="#222222", linewidth=1, markersize=7, label="Here")
            self.here_label = axes.legend(loc="upper left", borderaxespad=0.2).get_texts()[-1]
            along_the_axis = axes.get_xaxis_transform()
            self.too_long_label = axes.text(1, 0.03, "", transform=along_the_axis, size=9, color="#a82a2a")
            self.crossing_label = axes.annotate("", (1, 1), (4, -14), textcoords="offset points", size=9)

    def draw(self, desk: costs.Desk, orders: int) -> bytes:
        """The picture for a desk, with one size of shop marked."""
        curve, overflow, break_even = costs.outlook(desk)
        pasting, tool = costs.pasting(desk, orders).a_month, costs.tool_use(desk).a_month
        self.title.set_text(f"Cost a month: {desk.messages_a_day:,} messages a day on {desk.model}")
        self.axes.set_ylim(min(curve["low"].min(), tool / 4) / 2, curve["high"].max() * 4)
        self.band.set_data(curve.index, curve["low"], curve["high"])
        for line, part in ((self.fitting, curve[curve["fits"]]), (self.refused, curve[~curve["fits"]])):
            line.set_data(part.index, part["pasting"])
        self.tool.set_data([FIXED_ORDERS, MAX_ORDERS], [tool, tool])
        self.too_long.set_bounds(overflow, 0, RIGHT - overflow, 1)
        self.too_long_label.set(x=overflow * 1.12, text=f"Too long from {about(overflow)}")
        crosses = break_even > FIXED_ORDERS
        self.crossing.set(data=([break_even], [tool]), visible=crosses)
        self.crossing_label.set(text=f"Break-even: {about(break_even)}", visible=crosses)
        self.crossing_label.xy = break_even, tool
        self.here.set_data([orders, orders], [tool, pasting])
        self.here_label.set_text(f"{orders:,} orders: {dollars(pasting)} against {dollars(tool)}")
        return png(self.figure)

"""One look for every plot."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kora_home.views.page import COLOURS, present

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Each series has its own dashes as well as its own colour. The white ground keeps a plot legible in a dark theme.
STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "figure.facecolor": "white",
    "font.size": 10,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "text.parse_math": False,
}


@contextmanager
def plot(title: str, source: str, height: float = 3.2) -> Iterator["Axes"]:
    """Axes in the course's style, shown when the block ends. `source` says on the plot where its numbers came from."""
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(7.5, height), layout="constrained")
        axes = figure.add_subplot(title=title)
        axes.set_prop_cycle(color=list(COLOURS.values()), linestyle=["-", "--", ":", "-.", "-", "--"])
        figure.supxlabel(source, x=0.01, ha="left", fontsize=8.5, color="#555555")
        yield axes
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=100, metadata={"Software": None})
        present(f"Plot: {title}. {source}", png=picture.getvalue())

"""cost_widget(): what pasting the shop's tables costs, beside what a tool costs."""

from kora_home.views.widgets.costs import CostWidget


def cost_widget() -> None:
    """Show the token-cost widget."""
    CostWidget().present()

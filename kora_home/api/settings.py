"""What the environment chooses: the model, the mode and the spending cap."""

import math
import os

from kora_home.content import CourseError

DEFAULT_MODEL = "claude-haiku-4-5"
MODEL = os.environ.get("KORA_MODEL", "").strip() or DEFAULT_MODEL
MODES = ("offline", "replay", "local", "live")
GRADING = "KORA_GRADING"  # set while code is graded, so that the programs which it starts stay offline too


def chosen_mode(mode: str | None = None) -> str:
    """The mode asked for in code, else in KORA_MODE, else offline."""
    chosen = (mode or os.environ.get("KORA_MODE", "")).strip().lower() or "offline"
    if chosen not in MODES:
        where = "mode=" if mode else "KORA_MODE="
        raise CourseError(f"{where}{chosen!r} is not a mode. Choose one of: {', '.join(MODES)}.")
    return "offline" if os.environ.get(GRADING) else chosen


def spending_cap() -> float:
    """The most that one Python process may spend, in US dollars."""
    written = os.environ.get("KORA_BUDGET_USD", "").strip() or "1"
    try:
        dollars = float(written)
    except ValueError:
        dollars = math.nan
    if not 0 <= dollars < math.inf:
        raise CourseError(f"KORA_BUDGET_USD is {written!r}. Set it to a plain number of US dollars, such as 0.50.")
    return dollars

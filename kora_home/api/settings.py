"""What the environment chooses: the model, the mode and the spending cap."""

import math
import os
from pathlib import Path

import platformdirs

from kora_home.content import CourseError, full_path

DEFAULT_MODEL = "claude-haiku-4-5"
MODEL = os.environ.get("KORA_MODEL", "").strip() or DEFAULT_MODEL
DUMMY_KEY = "no-key-needed"
MODES = ("offline", "open", "replay", "local", "live")
GRADING = "KORA_GRADING"  # set while code is graded, so that the programs which it starts stay offline too


def data_folder() -> Path:
    """Where the learner's model and live spending are kept, whichever workspace they are in."""
    chosen = os.environ.get("KORA_DATA", "").strip()
    return full_path(Path(chosen)) if chosen else platformdirs.user_data_path("kora-home", False)


def chosen_model_file() -> Path:
    """The note of which open model to use, which `kora model` writes once that model has run."""
    return data_folder() / "model.json"


def chosen_mode(mode: str | None = None) -> str:
    """The mode asked for in code, else in KORA_MODE, else open if there is a model and offline if not."""
    chosen = (mode or os.environ.get("KORA_MODE", "")).strip().lower()
    chosen = chosen or ("open" if chosen_model_file().exists() else "offline")
    if chosen not in MODES:
        where = "mode=" if mode else "KORA_MODE="
        raise CourseError(f"{where}{chosen!r} is not a mode. Choose one of: {', '.join(MODES)}.")
    return "offline" if os.environ.get(GRADING) else chosen


def spending_cap() -> float:
    """The most that the learner may spend, in US dollars."""
    written = os.environ.get("KORA_BUDGET_USD", "").strip() or "1"
    try:
        dollars = float(written)
    except ValueError:
        dollars = math.nan
    if not 0 <= dollars < math.inf:
        raise CourseError(f"KORA_BUDGET_USD is {written!r}. Set it to a plain number of US dollars, such as 0.50.")
    return dollars

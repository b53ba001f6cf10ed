"""What the environment chooses: the model and the mode."""

import os

DEFAULT_MODEL = "claude-haiku-4-5"
MODEL = os.environ.get("KORA_MODEL", "").strip() or DEFAULT_MODEL
MODES = ("offline", "replay", "local", "live")


def chosen_mode(mode: str | None = None) -> str:
    """The mode asked for in code, else in KORA_MODE, else offline."""
    chosen = (mode or os.environ.get("KORA_MODE", "")).strip().lower() or "offline"
    if chosen not in MODES:
        where = "mode=" if mode else "KORA_MODE="
        raise ValueError(f"{where}{chosen!r} is not a mode. Choose one of: {', '.join(MODES)}.")
    return chosen

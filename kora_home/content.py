"""Where the lessons, notebooks and cassettes are, and finding one by name."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class CourseError(ValueError):
    """Bad input. The message names the cause and the fix."""


def folder(name: str) -> Path:
    """One of the course's folders: under KORA_CONTENT, inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parent
    installed = package / "content"
    return Path(os.environ.get("KORA_CONTENT") or (installed if installed.is_dir() else package.parent)) / name


def unknown(kind: str, name: object, known: Iterable[str]) -> CourseError:
    """The error for a mistyped name, with the names that come near it."""
    names, typed = sorted(known), str(name).lower()
    near = get_close_matches(typed, names, n=3, cutoff=0.55) + [each for each in names if typed and typed in each]
    offer = f"Did you mean {' or '.join(map(repr, dict.fromkeys(near[:4])))}?" if near else f"Try: {', '.join(names)}."
    return CourseError(f"There is no {kind} called {name!r}. {offer}")

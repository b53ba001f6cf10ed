"""Where the lessons, notebooks and cassettes are, finding one by name, and writing one safely."""

import os
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path


class CourseError(ValueError):
    """Bad input. The message names the cause and the fix."""


def folder(name: str) -> Path:
    """One of the course's folders: under KORA_CONTENT, inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parent
    installed = package / "content"
    return Path(os.environ.get("KORA_CONTENT") or (installed if installed.is_dir() else package.parent)) / name


def full_path(typed: Path) -> Path:
    """A path as somebody typed it, with `~` and links followed."""
    try:
        return typed.expanduser().resolve()
    except RuntimeError:  # no such user, or a link that leads to itself
        raise CourseError(f"{typed} leads to no folder. One in your home is written like ~/kora-course") from None


def unknown(kind: str, name: object, known: Iterable[str]) -> CourseError:
    """The error for a mistyped name, with the names that come near it."""
    names, typed = sorted(known), str(name).lower()
    near = get_close_matches(typed, names, n=3, cutoff=0.55) + [each for each in names if typed and typed in each]
    offer = f"Did you mean {' or '.join(map(repr, dict.fromkeys(near[:4])))}?" if near else f"Try: {', '.join(names)}."
    return CourseError(f"There is no {kind} called {name!r}. {offer}")


def write_whole(path: Path, data: bytes) -> None:
    """Write a file in one step, so that an interruption leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the draft's name would mean nothing
    finally:
        with suppress(OSError):
            draft.unlink()

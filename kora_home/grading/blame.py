"""Describing an exception, and finding the learner's own line in it."""

import traceback
from functools import cache
from pathlib import Path

from kora_home.content import folder


def describe(error: BaseException) -> str:
    """An exception in one sentence."""
    return f"`{type(error).__name__}`: {str(error)[:400].rstrip('.')}." if str(error) else f"`{type(error).__name__}`."


def learner_line(error: BaseException) -> str:
    """The last line of the learner's own code that an exception passed through."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if is_learners(frame.filename) and (frame.filename, frame.name) != ("<string>", "__init__"):  # a dataclass's
            return f"Line {frame.lineno}, in {frame.name}: {frame.line}".removesuffix(": ")
    return ""


@cache
def is_learners(filename: str) -> bool:
    """Whether code comes from neither the course, nor Python, nor a library."""
    path, ours = Path(filename), (Path(__file__).parents[1], folder("lessons"), Path(traceback.__file__).parent)
    library = "site-packages" in path.parts or filename.startswith("<frozen")
    return not library and not any(path.is_relative_to(home) for home in ours)

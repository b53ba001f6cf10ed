"""The model-written answers in each lesson's answers.py.

Each file has RIGHT, from an exercise's id to a list of answers, and WRONG, from an id to a dict of
{words that the diagnosis must contain: answer}. An answer is a cell(...), an edit(...), or the value itself.
"""

import textwrap
from dataclasses import dataclass


@dataclass
class Typed:
    source: str = ""
    changes: tuple = ()

    def text(self, solution):
        text = textwrap.dedent(self.source) or solution
        for old, new in zip(self.changes[::2], self.changes[1::2], strict=True):
            assert old in text, f"{old!r} is not in the solution"
            text = text.replace(old, new)
        return text


def cell(source):
    """An answer typed into the lesson's notebook, where it sees the notebook's names."""
    return Typed(source=source)


def edit(*changes):
    """The reference solution with replacements made: old, new, old, new..."""
    return Typed(changes=changes)

"""What a browser tab cannot do, and how the site says so."""

import json
import re
from typing import Any

from kora_home.course.catalogue import Lesson

INSTALL = "`pip install .` in a copy of the course, then `kora start`"
NEEDS_INSTALL = f"This cell needs more than a browser tab has, so to run it, install the course: {INSTALL}."
FETCHED = {"pandas": re.compile(r"\bimport pandas\b"), "matplotlib": re.compile(r"\bwith plot\(|\bimport matplotlib\b")}


def cells(lesson: Lesson) -> list[dict[str, Any]]:
    """The cells of its built notebook, each with its source in one piece."""
    return [cell | {"source": "".join(cell["source"])} for cell in json.loads(lesson.notebook.read_bytes())["cells"]]


def forms(output: dict[str, Any]) -> dict[str, str]:
    """A stored output by media type. What was printed is plain text."""
    return {kind: "".join(form) for kind, form in (output.get("data") or {"text/plain": output["text"]}).items()}


def needs_install(cell: dict[str, Any]) -> bool:
    """Whether it uses a subprocess, a thread, a loopback server or the open model."""
    return "needs-install" in cell["metadata"].get("tags", [])


def fetched_for(source: str) -> list[str]:
    """The libraries that a cell draws with, which only Pyodide's own distribution has."""
    return [name for name, use in FETCHED.items() if use.search(source)]


def summary(lesson: Lesson) -> str:
    """How much of a lesson runs in a browser tab."""
    every = cells(lesson)
    skipped = sum(map(needs_install, every))
    left = [f"{skipped} cell{'s' * (skipped > 1)}"] * bool(skipped)
    left += ["its terminal commands"] * any("```bash" in cell["source"] for cell in every)
    code = "\n".join(cell["source"] for cell in every if cell["cell_type"] == "code" and not needs_install(cell))
    said = f"All but {' and '.join(left)}" if left else "Runs whole"
    return f"{said}; fetches {' and '.join(fetched_for(code))}" if fetched_for(code) else said

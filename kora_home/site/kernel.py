"""Setting up JupyterLite's kernel. This runs in the browser, before the first cell."""

import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from IPython.display import display

from kora_home.course.catalogue import lessons
from kora_home.site import limits
from kora_home.views.page import note

_LIMIT = re.compile(r"^OSError\(138,|can't start new thread|No module named '(mcp|psutil|filelock)'")  # 138: ENOTSUP
_NO_DRIVE = (
    "This tab cannot store files, so `progress()` starts afresh at each reload. "
    "To keep it, open the site in an ordinary window, at an address that begins with https://"
)


def prepare(shell: Any) -> None:
    """Have a cell that cannot run here say so, and load the SDK while the learner reads."""
    from pyodide_js import loadPackage  # type: ignore[import-not-found]

    stored = {cell["source"].strip(): cell for lesson in lessons() for cell in limits.cells(lesson)}
    warnings = [] if Path("/drive").is_dir() else [_NO_DRIVE]

    async def before_cell(lines: list[str]) -> list[str]:
        source = "".join(lines).strip()
        cell = stored.get(source, {"metadata": {}})
        if warnings:
            note("Progress is not kept", warnings.pop(), colour="grey")
        if limits.needs_install(cell):
            return _skip(cell, limits.NEEDS_INSTALL)
        for name in limits.fetched_for(source):
            await loadPackage(name)
            if not find_spec(name):
                unreached = f"This cell needs {name}, which could not be fetched from cdn.jsdelivr.net."
                return _skip(cell, f"{unreached} Try again online, or install the course: {limits.INSTALL}.")
        return lines

    shell.kernel.lite_transform_manager.cleanup_transforms.append(before_cell)
    shell.events.register("post_run_cell", _explain)
    shell.Completer.use_jedi = False  # jedi is large, so it is left out
    import_module("kora_home.api.client")
    import_module("kora_home.views.feedback")


def _explain(result: Any) -> None:
    """Say the same under a learner's own cell, or an edited one, that has met a limit of the browser."""
    if _LIMIT.search(repr(getattr(result, "error_in_exec", None))):
        note("Not possible here", limits.NEEDS_INSTALL, colour="grey")


def _skip(cell: dict[str, Any], why: str) -> list[str]:
    """Show the reason and the cell's stored output, which the prose below it speaks of. Gives no lines to run."""
    outputs = cell.get("outputs", [])
    note("Not run here", why + " Below is what it showed when the lesson was built." * bool(outputs), colour="grey")
    for output in outputs:
        display(limits.forms(output), raw=True)
    return ["\n"]

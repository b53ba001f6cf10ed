"""Keeping graded code apart from the notebook: no network, keyboard, screen, event loop or way to end the kernel."""

import asyncio
import builtins
import io
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn
from unittest.mock import patch

from kora_home.api.seal import Trespass, sealed

_one_at_a_time = threading.RLock()  # what is swapped here is swapped for the whole process
# Python warns when it collects a coroutine, perhaps cells later. One made in a check has an origin of just one frame.
_MARKED = r"coroutine .* was never awaited\nCoroutine created at .*\n  File .*(\n    .*)?$"


@contextmanager
def isolated(printed: io.StringIO) -> Iterator[None]:
    """Make a kernel and a script look the same to graded code. All that it prints or displays goes to `printed`."""

    def as_text(data: dict[str, Any], *_: Any, **__: Any) -> None:
        print(data.get("text/plain", ""), file=printed)

    swaps: list[tuple[Any, str, Any]] = [(builtins, "input", _no_input), (sys, "stdin", io.StringIO())]
    swaps += [(sys, "stdout", printed), (sys, "stderr", printed)]
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        swaps += [(shell, "ask_exit", sys.exit), (shell.display_pub, "publish", as_text)]
        swaps += [(shell.display_pub, "clear_output", lambda *_, **__: None)]
    with _one_at_a_time, sealed(), _own_coroutines(), ExitStack() as stack:
        for owner, name, value in swaps:
            stack.enter_context(patch.object(owner, name, value, create=True))
        yield


@contextmanager
def _own_coroutines() -> Iterator[None]:
    """Set aside this thread's event loop and task, and mark new coroutines so that none is warned of later."""
    warnings.filterwarnings("ignore", _MARKED, RuntimeWarning)
    with ExitStack() as stack:
        stack.callback(sys.set_coroutine_origin_tracking_depth, sys.get_coroutine_origin_tracking_depth())
        sys.set_coroutine_origin_tracking_depth(1)
        if loop := asyncio._get_running_loop():
            if task := asyncio.current_task():
                asyncio._leave_task(loop, task)
                stack.callback(asyncio._enter_task, loop, task)
            asyncio._set_running_loop(None)
            stack.callback(asyncio._set_running_loop, loop)
        yield


def _no_input(prompt: object = "", /) -> NoReturn:
    raise Trespass("called `input()`, and nobody can type during a check")

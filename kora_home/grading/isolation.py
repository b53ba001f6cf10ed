"""Keeping graded code apart from the notebook: no network, keyboard, screen, event loop or way to end the kernel."""

import builtins
import io
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn
from unittest.mock import patch

from kora_home.api.seal import Trespass, sealed
from kora_home.grading.coroutines import no_running_loop

_one_at_a_time = threading.RLock()  # what is swapped here is swapped for the whole process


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
    with _one_at_a_time, sealed(), no_running_loop(), ExitStack() as stack:
        for owner, name, value in swaps:
            stack.enter_context(patch.object(owner, name, value, create=True))
        yield


def _no_input(prompt: object = "", /) -> NoReturn:
    raise Trespass("called `input()`, and nobody can type during a check")

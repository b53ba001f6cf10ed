"""A signal ten times a second, which Python handles even in the middle of a sleep or a regular expression."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from unittest.mock import patch

TICK = 0.1  # seconds

# Pyodide reads slot 0 of this object every few steps, and raises the signal that it finds there.
_BROWSER_CLOCK = """(signal, period) => {
    let last = Date.now();
    return { get 0() { return Date.now() - last < period ? 0 : ((last = Date.now()), signal) }, set 0(_) {} };
}"""


@contextmanager
def ticking(on_tick: Callable[[FrameType | None], None]) -> Iterator[None]:
    """Call a function at each tick, with the frame that was running. Only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    number, clock = _CLOCKS.get(sys.platform) or (signal.SIGALRM, _by_timer)
    before = signal.signal(number, lambda _, frame: on_tick(frame))
    try:
        with clock(number):
            yield
    finally:
        signal.signal(number, before)


@contextmanager
def _by_timer(_: int) -> Iterator[None]:
    before = signal.setitimer(signal.ITIMER_REAL, TICK, TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *before)


@contextmanager
def _by_thread(number: int) -> Iterator[None]:
    over = threading.Event()

    def ring() -> None:
        while not over.wait(TICK):
            signal.raise_signal(number)

    ringer = threading.Thread(target=ring, daemon=True)
    ringer.start()
    try:
        yield
    finally:
        over.set()
        ringer.join()


@contextmanager
def _by_browser(number: int) -> Iterator[None]:
    from pyodide.code import run_js  # type: ignore[import-not-found]
    from pyodide_js import setInterruptBuffer  # type: ignore[import-not-found]

    def sleep(seconds: float) -> None:  # the browser's own cannot be interrupted
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            pass

    setInterruptBuffer(run_js(_BROWSER_CLOCK)(int(number), TICK * 1000))
    try:
        with patch.object(time, "sleep", sleep):
            yield
    finally:
        setInterruptBuffer(None)


_CLOCKS = {"win32": (signal.SIGINT, _by_thread), "emscripten": (signal.SIGINT, _by_browser)}

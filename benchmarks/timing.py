"""Timing things against one another."""

import io
import statistics
import time
from collections.abc import Callable
from contextlib import redirect_stdout


def medians(*contenders: Callable[[], object], runs: int) -> list[float]:
    """Each contender's median time in milliseconds. They take turns, so a busy spell slows all alike."""
    times: list[list[float]] = [[] for _ in contenders]
    with redirect_stdout(io.StringIO()):
        for _ in range(runs):
            for contender, taken in zip(contenders, times, strict=True):
                start = time.perf_counter()
                contender()
                taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken) for taken in times]

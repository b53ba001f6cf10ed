"""Measuring and ending a process together with everything that it started."""

import ctypes
import os
import signal
import sys
from contextlib import suppress

import psutil

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def cores() -> int:
    """How many processors this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def adopt_orphans() -> None:
    """On Linux, become the parent of any descendant whose own parent dies, so that none slips away."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def lead_a_group() -> None:
    """Leave the terminal and lead a process group; on Linux, also die with the parent."""
    if sys.platform != "win32":
        os.setsid()
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def family(pid: int) -> list[psutil.Process]:
    """A process and its descendants."""
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def usage(members: list[psutil.Process]) -> tuple[float, float]:
    """The megabytes that these processes hold, and the processor seconds that they have used."""
    megabytes = seconds = 0.0
    for member in members:
        with suppress(psutil.Error):
            megabytes += member.memory_info().rss / 10**6
            seconds += sum(member.cpu_times()[:2])
    return megabytes, seconds


def end(pid: int) -> None:
    """Kill a process, its descendants and its group."""
    members = family(pid)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for member in members:
        with suppress(psutil.Error):
            member.kill()


def end_children(sparing: set[int | None]) -> None:
    """Kill and reap the orphans that this process has adopted."""
    if sys.platform == "linux":
        for child in psutil.Process().children():
            if child.pid not in sparing:
                end(child.pid)
                with suppress(psutil.Error):
                    child.wait(1)

"""How one piece of logic serves both ordinary and async programs.

The gate is written once, with `async def`, and only ever waits in `wait_for`. An async program awaits it as usual.
An ordinary program goes through `blocking`, under which `wait_for` blocks, so no event loop is needed.
"""

import asyncio
import inspect
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")
THREADS = sys.platform != "emscripten"  # Python in a browser has none
_blocking = ContextVar("blocking", default=False)


def blocking(steps: Coroutine[Any, Any, T]) -> T:
    """Run one of the gate's coroutines to its end, here and now."""
    token = _blocking.set(True)
    try:
        steps.send(None)
    except StopIteration as end:
        return end.value
    finally:
        _blocking.reset(token)
    raise RuntimeError("The gate awaited something other than wait_for(), which an ordinary program cannot do.")


async def wait_for(work: Callable[[], Any], timeout: float | None = None) -> Any:
    """The value of an ordinary or async function, or TimeoutError; it never holds up an event loop."""
    if _blocking.get():
        value = _in_thread(work).result(timeout) if timeout and THREADS else work()
        if inspect.isawaitable(value):  # on a thread, since a notebook's own has an event loop running already
            return _in_thread(lambda: asyncio.run(asyncio.wait_for(value, timeout))).result()
        return value
    async with asyncio.timeout(timeout):
        in_place = inspect.iscoroutinefunction(work) or not THREADS
        value = work() if in_place else await asyncio.wrap_future(_in_thread(work))
        return await value if inspect.isawaitable(value) else value


def _in_thread(work: Callable[[], Any]) -> Any:
    """The future of some work on a thread of its own, since a few slow tools would fill a shared pool."""
    context, pool = copy_context(), ThreadPoolExecutor(1)
    context.run(_blocking.set, False)
    future = pool.submit(context.run, work)
    pool.shutdown(wait=False)
    return future

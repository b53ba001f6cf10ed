"""Running async answers from a judge, in the thread where the kernel's own event loop is waiting."""

import asyncio
import inspect
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from kora_home.grading.verdict import Diagnosis, Verdict, brief


def run_async(awaitable: Any) -> Any:
    """What `await` would give. In a judge: `scene.run(lambda: run_async(answer(client)))`."""
    if not inspect.isawaitable(awaitable):
        did = f"Your function returned {brief(awaitable)}, which cannot be awaited."
        raise Diagnosis(Verdict("failed", did=did, fix="Define it with `async def`."))

    async def result() -> Any:
        return await awaitable

    with no_running_loop(), asyncio.Runner(loop_factory=_OfflineLoop) as runner:
        return runner.run(result())


@contextmanager
def no_running_loop() -> Iterator[None]:
    """Set aside this thread's event loop and its task, so that another loop can run."""
    with ExitStack() as stack:
        if loop := asyncio._get_running_loop():
            if task := asyncio.current_task():
                asyncio._leave_task(loop, task)
                stack.callback(asyncio._enter_task, loop, task)
            asyncio._set_running_loop(None)
            stack.callback(asyncio._set_running_loop, loop)
        yield


class _OfflineLoop(asyncio.BaseEventLoop):
    """An event loop with no sockets to watch, which a check does not need and a browser does not have."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        if timeout != 0:
            time.sleep(0.001)

    def close(self) -> None:
        """End each task that ignored its cancellation now, while the check can still stop it."""
        for task in asyncio.all_tasks(self):
            with suppress(BaseException):
                task.get_coro().close()
        super().close()

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """Say nothing of abandoned tasks, which would be reported under some later cell."""

    def _process_events(self, events: None) -> None:
        """There are none."""

    def _write_to_self(self) -> None:
        """It needs no waking, as it never waits long."""

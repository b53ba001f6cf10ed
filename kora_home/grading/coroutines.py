"""Running async answers from a judge, in the thread where the kernel's own event loop is waiting."""

import asyncio
import inspect
import time
from contextlib import suppress
from typing import Any

from kora_home.grading.verdict import Diagnosis, Verdict, brief


def run_async(awaitable: Any) -> Any:
    """What `await` would give. In a judge: `scene.run(run_async, scene.run(answer, client))`."""
    if not inspect.isawaitable(awaitable):
        did = f"Your function returned {brief(awaitable)}, which cannot be awaited."
        raise Diagnosis(Verdict("failed", did=did, fix="Define it with `async def`."))

    with asyncio.Runner(loop_factory=_OfflineLoop) as runner:
        return runner.run(asyncio.wait_for(awaitable, timeout=None))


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

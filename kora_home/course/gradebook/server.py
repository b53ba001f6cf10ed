"""The fork server: loads the libraries once, then runs notebooks side by side and prints each one's marks."""

import json
import os
import sys
from collections import deque
from multiprocessing.connection import wait
from pathlib import Path

import psutil

from kora_home.course import catalogue
from kora_home.course.gradebook import processes
from kora_home.course.gradebook.marks import Limits
from kora_home.course.gradebook.supervisor import Supervisor
from kora_home.course.gradebook.warming import warm

_TICK = 0.05  # seconds between looks at the limits
_MOST_AT_ONCE = 8


def serve(jobs: list[tuple[str, str]], limits: Limits, method: str) -> None:
    """Mark each notebook, given as its path and its lesson's name, and print one line of JSON for it."""
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as results:
        os.dup2(2, 1)  # whatever a library prints must not pass for marks
        processes.adopt_orphans()
        if method == "fork":
            warm(catalogue.chosen(sorted({name for _, name in jobs})))
        room = psutil.virtual_memory().available // (limits.megabytes * 10**6)
        at_once = max(1, min(processes.cores(), room, _MOST_AT_ONCE))
        waiting = deque(jobs)
        running: list[Supervisor] = []
        try:
            while waiting or running:
                while waiting and len(running) < at_once:
                    path, name = waiting.popleft()
                    running.append(Supervisor(Path(path), catalogue.lesson(name), limits, method))
                wait([each.reports for each in running], _TICK)
                for finished in [each for each in running if each.attend()]:
                    running.remove(finished)
                    print(json.dumps([str(finished.path), finished.marks]), file=results)
                    processes.end_children(sparing={each.process.pid for each in running})
                print(file=results, flush=True)  # fails once nobody is reading, which ends the run
        finally:
            for each in running:
                each.close()
            processes.end_children(sparing=set())


if __name__ == "__main__":
    order = json.loads(Path(sys.argv[1]).read_bytes())
    serve(order["jobs"], Limits(**order["limits"]), order["method"])
    os._exit(0)  # unloading the libraries takes longer than marking a notebook

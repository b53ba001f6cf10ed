"""The process that runs one notebook: silent, offline and in a scratch copy of the files beside it."""

import asyncio
import builtins
import getpass
import os
import shutil
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import psutil

from kora_home.api.seal import sealed
from kora_home.course import catalogue
from kora_home.course.gradebook.launch import private_folders
from kora_home.course.gradebook.marking import Marker, Step
from kora_home.course.gradebook.marks import Job, Limits
from kora_home.course.gradebook.reading import read

_CHANGES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.truncate", "shutil.rmtree", "sqlite3.connect"}


def work(job: Job, scratch: str, stopped: dict[Step, str], limits: Limits, reports: Any) -> None:
    """Mark a notebook, then wait to be ended along with whatever it started."""
    process = psutil.Process()

    def send(kind: str, value: Any) -> None:
        if os.getpid() != process.pid:  # a copy that the notebook made with os.fork
            os._exit(0)
        while kind == "step" and process.memory_info().rss > limits.megabytes * 10**6:
            time.sleep(0.05)  # until the server sees it, so that the next step does not take the blame
        reports.send((kind, value))

    try:
        _isolate(job, scratch)
        marker = Marker(catalogue.lesson(job.lesson), stopped, send)
        with sealed():
            asyncio.new_event_loop().run_until_complete(marker.mark(read(job.notebook).code))
        send("finished", "")
    except Exception as error:
        send("finished", f"Grading itself broke ({type(error).__name__}: {error}). Try: kora doctor")
    threading.Event().wait()


def _isolate(job: Job, scratch: str) -> None:
    if sys.platform != "win32":
        os.setsid()
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    folder = copies = Path(scratch, "work")
    copies.mkdir()
    for name, source in job.beside.items():
        (copies / name).parent.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError):  # the notebook's own error will name it
            shutil.copyfile(source, copies / name)
        folder = (copies / name).parent if source == job.notebook else folder
    os.chdir(folder)
    os.environ.update(private_folders(scratch))
    tempfile.tempdir = scratch
    sys.path[0] = ""
    builtins.input = getpass.getpass = _no_input
    sys.addaudithook(partial(_keep_unchanged, job.home.resolve(), Path(scratch).resolve()))


def _keep_unchanged(home: Path, scratch: Path, event: str, arguments: tuple[Any, ...]) -> None:
    """Refuse a write to the learner's real folder, which their code may know by its full path."""
    if event in _CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        for name in arguments[: 2 if event == "os.rename" else 1]:
            path = scratch if isinstance(name, int) else Path(os.fsdecode(name)).resolve()
            if path.is_relative_to(home) and not path.is_relative_to(scratch):
                raise PermissionError(13, "Grading never changes a learner's own files", str(path))


def _no_input(*_arguments: object, **_options: object) -> NoReturn:
    raise EOFError("nobody can answer `input()` during grading")

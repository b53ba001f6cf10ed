"""The process that runs one notebook: silent, offline and in a scratch copy of the files beside it."""

import asyncio
import builtins
import getpass
import json
import os
import shutil
import sys
import tempfile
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
from kora_home.course.gradebook.marks import Limits, Mark, Paper
from kora_home.course.gradebook.reading import read

THE_REST = "*"  # stands for every exercise that has no mark
_CHANGES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.truncate", "shutil.rmtree", "sqlite3.connect"}


def work(paper: Paper, limits: Limits, stopped: dict[Step, str], step: Any, found: Path) -> None:
    """Mark a notebook. Each step is shown in `step`, and each mark added to `found`, in case it does not survive."""
    process = psutil.Process()

    def show(now: Step) -> None:
        if os.getpid() != process.pid:  # a copy that the notebook made with os.fork
            os._exit(0)
        while process.memory_info().rss > limits.megabytes * 10**6:
            time.sleep(0.05)  # until the server sees it, so that the next step does not take the blame
        step[:] = now

    def keep(id: str, mark: Mark) -> None:
        with found.open("ab") as file:
            file.write(json.dumps([id, mark]).encode() + b"\n")

    try:
        _isolate(paper, found.parent)
        marker = Marker(catalogue.lesson(paper.lesson), stopped, show, keep)
        with sealed():
            asyncio.new_event_loop().run_until_complete(marker.mark(read(paper.path).code))
    except Exception as error:
        message = f"Grading itself broke ({type(error).__name__}: {error}). Try: kora doctor"
        keep(THE_REST, Mark("checker fault", message))
    show((0, 0))
    end_descendants(process.pid)
    os._exit(0)


def end_descendants(pid: int) -> None:
    """Kill whatever a process has started."""
    with suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                process.kill()


def _isolate(paper: Paper, scratch: Path) -> None:
    if sys.platform != "win32":
        os.setsid()
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    copies = scratch / "work"
    for name in paper.beside:
        (copies / name).parent.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError, FileNotFoundError):  # the notebook's own error will name it
            shutil.copyfile(paper.home / name, copies / name)
    folder = copies / paper.path.parent.relative_to(paper.home) if paper.home in paper.path.parents else copies
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    tempfile.tempdir = tempfile.mkdtemp(dir=scratch)
    os.environ.update(private_folders(tempfile.tempdir))
    sys.path[0] = ""
    builtins.input = getpass.getpass = _no_input
    sys.addaudithook(partial(_keep_unchanged, paper.home.resolve(), scratch.resolve()))


def _keep_unchanged(home: Path, scratch: Path, event: str, arguments: tuple[Any, ...]) -> None:
    """Refuse a write to the learner's real folder, which their code may know by its full path."""
    if event in _CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        for name in arguments[: 2 if event == "os.rename" else 1]:
            path = scratch if isinstance(name, int) else Path(os.fsdecode(name)).resolve()
            if path.is_relative_to(home) and not path.is_relative_to(scratch):
                raise PermissionError(13, "Grading never changes a learner's own files", str(path))


def _no_input(*_arguments: object, **_options: object) -> NoReturn:
    raise EOFError("nobody can answer `input()` during grading")

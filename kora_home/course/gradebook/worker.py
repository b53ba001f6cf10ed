"""The process that runs one notebook: silent, offline and in a scratch folder."""

import builtins
import getpass
import os
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, NoReturn

import psutil

import kora_home
from kora_home.api.seal import Trespass, sealed
from kora_home.course import catalogue
from kora_home.course.gradebook import processes
from kora_home.course.gradebook.launch import private_folders
from kora_home.course.gradebook.marking import Marker
from kora_home.course.gradebook.marks import Limits, Mark
from kora_home.course.gradebook.reading import read
from kora_home.course.gradebook.steps import Outcomes, Steps
from kora_home.grading.blame import describe
from kora_home.grading.verdict import Verdict


def work(path: Path, lesson_name: str, scratch: str, outcomes: Outcomes, limits: Limits, reports: Any) -> None:
    """Mark a notebook, then wait to be ended along with whatever it started."""
    process, lesson = psutil.Process(), catalogue.lesson(lesson_name)

    def send(report: tuple[str, object]) -> None:
        if os.getpid() != process.pid:  # a copy that the notebook made with os.fork
            os._exit(0)
        while report[0] == "step" and processes.usage([process])[0] > limits.megabytes:
            time.sleep(0.05)  # until the supervisor sees it, so that the next step does not take the blame
        reports.send(report)

    _isolate(scratch)
    try:
        with sealed():
            Marker(lesson, Steps(outcomes, send)).mark([cell for cell in read(path).cells if cell.is_code])
    except Exception as error:
        fault = Mark("checker fault", f"Grading itself broke, with {describe(error)} Try: kora doctor")
        send(("marks", dict.fromkeys(lesson.cells, fault)))
    send(("finished", None))
    threading.Event().wait()


def _isolate(scratch: str) -> None:
    processes.lead_a_group()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.chdir(scratch)
    os.environ.update(private_folders(scratch))
    tempfile.tempdir = sys.path[0] = scratch
    builtins.input = getpass.getpass = _no_input
    vars(kora_home).update(dict.fromkeys(("check", "hint", "solution", "progress"), _no_feedback))


def _no_input(*_arguments: object, **_options: object) -> NoReturn:
    raise Trespass("called `input()`, and nobody can type during grading")


def _no_feedback(*_arguments: object, **_options: object) -> Verdict:
    return Verdict("not attempted")

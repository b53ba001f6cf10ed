"""Starting the fork server in an environment that holds none of the teacher's secrets, and reading its marks."""

import json
import multiprocessing
import os
import pickle
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kora_home.content import CourseError, folder
from kora_home.course.gradebook.marks import Limits, Mark, Paper

START_METHOD = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"

# What Python needs to start and to find its libraries. Nothing else is passed on.
_ALLOWED = (
    *("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "PROCESSOR_ARCHITECTURE"),
)
_FIXED = {
    "KORA_MODE": "offline",
    "MPLBACKEND": "Agg",
    "PYTHONBREAKPOINT": "0",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    # Threads, and on macOS the system's frameworks and proxy look-up, do not survive a fork.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
    "no_proxy": "*",
}


def private_folders(scratch: str) -> dict[str, str]:
    """The variables that lead to a user's own files, all pointed at a scratch folder."""
    return dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"), scratch)


def mark_papers(papers: list[Paper], limits: Limits) -> Iterator[dict[str, Mark]]:
    """Each paper's marks, in order."""
    if not papers:
        return
    with tempfile.TemporaryDirectory(prefix="kora-check-", ignore_cleanup_errors=True) as scratch:
        order, log = Path(scratch, "order"), Path(scratch, "log")
        order.write_bytes(pickle.dumps((papers, limits, START_METHOD)))
        with order.open("rb") as given, log.open("wb") as errors:
            server = subprocess.Popen(
                [sys.executable, "-c", "from kora_home.course.gradebook.server import main; main()"],
                cwd=scratch,
                env=_environment(scratch),
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,  # Ctrl-C reaches only us; the server sees its pipe close, and clears up
            )
        with server:
            for line in server.stdout or ():
                if line.strip():  # not through `filter`, in which Python could miss a Ctrl-C for as long as it waits
                    yield {id: Mark(*mark) for id, mark in json.loads(line).items()}
        if server.returncode:
            said = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
            raise CourseError(f"Grading stopped ({said[-1] if said else server.returncode}). Try: kora doctor")


def _environment(scratch: str) -> dict[str, str]:
    search = [str(Path(entry).resolve()) for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
    return {
        **{name: os.environ[name] for name in _ALLOWED if name in os.environ},
        **_FIXED,
        **private_folders(scratch),
        "KORA_CONTENT": str(folder("lessons").parent.resolve()),
        "PYTHONPATH": os.pathsep.join(search),
        "PYTHONUSERBASE": site.getuserbase(),
        # Without a lasting home, matplotlib would index the machine's fonts on every run.
        "MPLCONFIGDIR": str(Path(os.environ.get("MPLCONFIGDIR") or Path.home() / ".cache" / "matplotlib").resolve()),
    }

"""Running the programs that build the site."""

import subprocess
import sys
from pathlib import Path

from kora_home.content import CourseError

PYTHON = (sys.executable, "-X", "utf8", "-m")


def run(*command: str | Path, cwd: Path | None = None, failure: str) -> None:
    """Run a program quietly. If it fails, give its last words and then ours."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise CourseError("\n".join([*(done.stdout + done.stderr).strip().splitlines()[-6:], "", failure]))

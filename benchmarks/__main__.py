"""Run every benchmark whose inputs are at hand."""

import os
import shutil
import subprocess
import sys

from kora_home.api.open_model import weights

RUNS = {
    "replay": None,
    "notebooks": None,
    "interactive": None,
    "gradebook compare": None if shutil.which("nbgrader") else "nbgrader on the PATH",
    "gradebook scale": None,
    "standin": None,
    "open_model": None if weights.chosen() else "kora model",
    "tool_choice": None if weights.chosen() else "kora model",
    "tokens": None if os.environ.get("KORA_TRAFFIC") else "KORA_TRAFFIC",
}

for run, missing in RUNS.items():
    print(f"\n== {run}{f': skipped, as it needs {missing}' if missing else ''}", flush=True)
    if not missing:
        subprocess.run([sys.executable, "-m", *f"benchmarks.{run}".split()], check=True)

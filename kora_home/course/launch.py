"""Opening JupyterLab."""

import os
from pathlib import Path

KERNEL_STARTUP = str(Path(__file__).with_name("kernel_startup.py"))
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def jupyterlab(home: Path, notebook: str) -> None:
    """Run JupyterLab on one notebook of a workspace, until the learner stops it."""
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this environment's kernel, whatever else is registered
    os.environ.setdefault("PYTHONSTARTUP", KERNEL_STARTUP)
    from jupyterlab.labapp import LabApp

    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []  # in a container
    os.chdir(home)
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={home}", f"--LabApp.default_url=/lab/tree/{notebook}", *OFFLINE, *as_root]
    )

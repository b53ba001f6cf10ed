"""Opening JupyterLab."""

import os
import sysconfig
from pathlib import Path

KERNEL_STARTUP = str(Path(__file__).with_name("kernel_startup.py"))
# With no start-up files, which could put another Python (conda's, say) ahead of the course's.
_SHELL = "powershell.exe -NoProfile" if os.name == "nt" else "bash --norc"
OPTIONS = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    f"--ServerApp.terminado_settings=shell_command={_SHELL}",
]


def environment() -> dict[str, str]:
    """The variables under which JupyterLab's kernels and terminals use the course's own Python."""

    def before(name: str, first: object) -> str:
        return os.pathsep.join(filter(None, [str(first), os.environ.get(name)]))

    return {
        "PATH": before("PATH", sysconfig.get_path("scripts")),
        "JUPYTER_CONFIG_PATH": before("JUPYTER_CONFIG_PATH", Path(__file__).with_name("jupyter")),
        "JUPYTER_PREFER_ENV_PATH": "1",  # this environment's kernel, whatever else is registered
        "PYTHONSTARTUP": os.environ.get("PYTHONSTARTUP", KERNEL_STARTUP),
        "PS1": r"\W \$ ",
        "BASH_SILENCE_DEPRECATION_WARNING": "1",  # on macOS
    }


def jupyterlab(home: Path, notebook: str) -> None:
    """Run JupyterLab on one notebook of a workspace, until the learner stops it."""
    os.environ.update(environment())
    from jupyterlab.labapp import LabApp

    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []  # in a container
    os.chdir(home)
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={home}", f"--LabApp.default_url=/lab/tree/{notebook}", *OPTIONS, *as_root]
    )

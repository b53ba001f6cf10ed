"""`kora doctor`. It imports as little as it can, since a broken library may be the fault, and never shows a key."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from packaging.requirements import Requirement

from kora_home.content import CourseError
from kora_home.course.catalogue import lessons

_PIP = f'"{sys.executable}" -m pip install'
_REINSTALL = "Install the course again, as its README says."


@dataclass
class Finding:
    """Something that is in order, or a fault with its fix."""

    what: str
    fix: str = ""


def examine() -> Iterator[Finding]:
    """Look at each part of the set-up in turn."""
    yield from _libraries()
    for look in (_content, _kernel, _widgets, _open_model, _mode):
        try:
            yield look()
        except ImportError as error:
            yield Finding(f"A part of the set-up could not be examined without {error.name}.", _REINSTALL)
        except CourseError as error:
            what, _, fix = str(error).partition(". ")
            yield Finding(f"{what}.", fix or _REINSTALL)


def _libraries() -> Iterator[Finding]:
    faults = []
    for needed in map(Requirement, metadata.requires("kora-home") or []):
        if needed.marker:
            continue
        try:
            version = metadata.version(needed.name)
            fault = "" if needed.specifier.contains(version, True) else f"is {version}, outside {needed.specifier}"
        except metadata.PackageNotFoundError:
            fault = "is missing"
        if fault:
            faults.append(Finding(f"The library {needed.name} {fault}.", f'{_PIP} "{needed}"'))
    yield from faults or [Finding(f"The libraries are in order, with anthropic {metadata.version('anthropic')}.")]


def _content() -> Finding:
    missing = [path.name for each in lessons() for path in (each.notebook, each.cassette) if not path.is_file()]
    if missing or not lessons():
        return Finding(f"Course files are missing: {', '.join(missing) or 'all the lessons'}.", _REINSTALL)
    return Finding(f"All {len(lessons())} lessons have their notebook and cassette.")


def _kernel() -> Finding:
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    fix = f'Open the course with `kora start`, or register this one: "{sys.executable}" -m ipykernel install --user'
    try:
        python = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except NoSuchKernel:
        return Finding("Jupyter has no Python 3 kernel.", fix)
    if re.fullmatch(r"python[\d.]*", python):  # Jupyter reads a bare name as its own Python
        python = sys.executable
    try:
        asked = subprocess.run([python, "-c", "import sys; print(ascii(sys.prefix))"], capture_output=True, timeout=20)
    except (OSError, subprocess.TimeoutExpired):
        return Finding(f"Jupyter's Python 3 kernel, {python}, does not start.", fix)
    if asked.stdout.strip() != ascii(sys.prefix).encode():
        return Finding(f"Jupyter's Python 3 kernel, {python}, is in another environment than the course.", fix)
    return Finding("Jupyter's Python 3 kernel is in the course's environment.")


def _widgets() -> Finding:
    from jupyter_core.paths import jupyter_path

    if any(Path(place, "@jupyter-widgets", "jupyterlab-manager").is_dir() for place in jupyter_path("labextensions")):
        return Finding("JupyterLab can draw widgets.")
    fix = f"{_PIP} --force-reinstall --no-deps jupyterlab_widgets, then start JupyterLab again."
    return Finding("JupyterLab's widget extension is missing, so sliders and buttons will not appear.", fix)


def _open_model() -> Finding:
    from kora_home.api.open_model.weights import chosen
    from kora_home.api.settings import data_folder

    weights = chosen()
    if weights is None:
        return Finding("There is no open model, and the lessons need none. To have one, run: kora model")
    if not weights.path.is_file():
        return Finding(f"The open model's file, {weights.path}, is gone.", "Run: kora model")
    return Finding(f"The open model is {weights.name}. Your data folder is {data_folder()}")


def _mode() -> Finding:
    from kora_home.api.settings import MODEL, chosen_mode, spending_cap

    mode = chosen_mode()
    cap = spending_cap() if mode == "live" else 0
    if mode == "local":
        return _local_server(MODEL)
    if mode != "live":
        return Finding(f"The mode is {mode}: no key or network is needed.")
    if not os.environ.get("ANTHROPIC_API_KEY", "").strip():
        return Finding("The mode is live, but there is no key.", "Set ANTHROPIC_API_KEY, or unset KORA_MODE.")
    return Finding(f"The mode is live, on {MODEL}, with a key (not tried) and a cap of ${cap:g}.")


def _local_server(model: str) -> Finding:
    fix = "Start your server (for Ollama: ollama serve), and put its address in KORA_BASE_URL: http://127.0.0.1:11434"
    try:
        address = urlsplit(os.environ.get("KORA_BASE_URL", "").strip())
        if not address.hostname:
            return Finding("The mode is local, but KORA_BASE_URL holds no address.", fix)
        socket.create_connection((address.hostname, address.port or address.scheme), timeout=3).close()
    except (OSError, ValueError):
        return Finding("The mode is local, but no server answers at KORA_BASE_URL.", fix)
    return Finding(f"The mode is local, on {model}, and a server answers at {address.hostname}.")

"""The one llama.cpp process that serves all of a learner's kernels.

Each kernel holds a lock on a file of its own. The system frees it however the kernel ends, and the process leaves when
no lock is held. Its address and key are in a folder that only the learner can read.
"""

import hashlib
import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from filelock import FileLock, Timeout

from kora_home.api.open_model.weights import GRANITE_FILE
from kora_home.api.settings import data_folder
from kora_home.content import CourseError

WINDOW = 8192  # tokens
_PATIENCE = 5  # seconds without a kernel, enough for one to restart


def address(model: Path) -> tuple[str, str]:
    """The URL and key of the process for this model, which is started if need be."""
    home = _home(model)
    with FileLock(home / "starting.lock"):
        _hold(home / f"kernel-{os.getpid()}.lock")
        if not _is_held(home / "running.lock"):
            _start(model, home)
        return tuple(json.loads((home / "address.json").read_bytes()))


def parameters(model: Path) -> Any:
    """How llama.cpp is set up: for one learner, with the prefixes of recent prompts kept."""
    import xllamacpp

    chosen = xllamacpp.CommonParams()
    chosen.model.path, chosen.n_ctx, chosen.cache_ram_mib = str(model), WINDOW, 512
    chosen.hostnames, chosen.ui, chosen.endpoint_slots, chosen.verbosity = ["127.0.0.1"], False, False, 1
    chosen.cpuparams.n_threads = chosen.cpuparams_batch.n_threads = min(psutil.cpu_count(logical=False) or 2, 8)
    if model.name == GRANITE_FILE:  # not every model can take 8-bit keys
        # On a CPU, flash attention slows each token of a reply. 8-bit keys and small batches make up for it in reading.
        chosen.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        chosen.cache_type_k, chosen.n_ubatch = xllamacpp.ggml_type.GGML_TYPE_Q8_0, 64
    return chosen


def _home(model: Path) -> Path:
    home = data_folder() / "running" / hashlib.sha256(bytes(model)).hexdigest()[:12]
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home


@cache
def _hold(path: Path) -> FileLock:
    """Hold a lock until this process ends."""
    lock = FileLock(path, thread_local=False)
    lock.acquire()
    return lock


def _is_held(path: Path) -> bool:
    with suppress(Timeout), FileLock(path, timeout=0):
        return False
    return True


def _start(model: Path, home: Path) -> None:
    ready, log = home / "address.json", home / "log.txt"
    ready.unlink(missing_ok=True)
    with log.open("wb") as output:
        # In a session of its own, so that interrupting the kernel which started it does not stop it for the others.
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(model)],
            env={"GOMP_SPINCOUNT": "3000"} | os.environ,  # long spins between steps stall on a busy computer
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    try:
        while not ready.exists():
            if child.poll() is not None:
                raise CourseError(
                    f"llama.cpp could not run {model}. The file may be missing, damaged or not a GGUF chat model, or "
                    f"this computer may be unable to run it: see {log}. For the course's own model, run: kora model"
                )
            time.sleep(0.02)
    except KeyboardInterrupt:
        child.kill()
        raise


def _serve(model: Path) -> None:
    import xllamacpp

    home, key, chosen = _home(model), secrets.token_urlsafe(), parameters(model)
    _hold(home / "running.lock")
    chosen.api_keys = [key]
    server = xllamacpp.Server(chosen)
    (home / "address.new").write_text(json.dumps([server.listening_address, key]), encoding="utf-8")
    (home / "address.new").replace(home / "address.json")
    idle = 0
    while home.exists():
        time.sleep(1)
        with FileLock(home / "starting.lock"):
            for gone in [path for path in home.glob("kernel-*.lock") if not _is_held(path)]:
                gone.unlink(missing_ok=True)
            idle = 0 if any(home.glob("kernel-*.lock")) else idle + 1
            if idle >= _PATIENCE:
                os._exit(0)  # with the lock held, so that no kernel is given this address in between
    os._exit(0)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))

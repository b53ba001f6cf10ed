"""Real kernels and programs that start at once: each is forked from a process that has the libraries loaded.

Importing them is most of a notebook's time. Where there is no fork, kernels start in the usual way.
"""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from jupyter_client.provisioning import local_provisioner

launch_as_usual = local_provisioner.launch_kernel
FORKS = "forkserver" in multiprocessing.get_all_start_methods()


def speed_up():
    gc.set_threshold(50_000)  # the SDK's thousands of classes make each full collection slow
    if FORKS:
        multiprocessing.set_forkserver_preload(["tests.warm"])
        local_provisioner.launch_kernel = launch


def launch(command, env=None, cwd=None, **options):
    environment = dict(env or os.environ)
    if "KORA_MODEL" in environment:  # read on import
        return launch_as_usual(command, env=env, cwd=cwd, **options)
    return Forked(command[command.index("-f") :], environment, str(cwd or Path.cwd()))


class Forked:
    """As much of a Popen as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments, environment, folder):
        context = multiprocessing.get_context("forkserver")
        hear, tell = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(arguments, environment, folder, tell))
        self._process.start()
        hear.recv()  # Jupyter signals the kernel's process group, which must not be ours
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def python(*arguments, typed="", cwd=".", **variables):
    """Run `python SCRIPT ...` or `python -m MODULE ...` to its end, as subprocess.run would."""
    environment = os.environ | {"PYTHONUTF8": "1"} | variables
    if not FORKS or "KORA_MODEL" in environment:
        options = {"input": typed, "cwd": cwd, "env": environment, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([sys.executable, *arguments], **options)
    with tempfile.TemporaryDirectory() as scratch:
        streams = [Path(scratch, name) for name in ("stdin", "stdout", "stderr")]
        streams[0].write_text(typed, encoding="utf-8")
        job = (list(map(str, arguments)), environment, Path(cwd).resolve(), streams)
        process = multiprocessing.get_context("forkserver").Process(target=run_program, args=job)
        process.start()
        process.join()
        return subprocess.CompletedProcess(arguments, process.exitcode, *(s.read_text("utf-8") for s in streams[1:]))


def run_program(arguments, environment, folder, streams):
    move_to(folder, environment)
    sys.stdin, sys.stdout, sys.stderr = (
        path.open(mode, encoding="utf-8") for path, mode in zip(streams, "rww", strict=True)
    )
    sys.argv = arguments[1:] if arguments[0] == "-m" else arguments
    (runpy.run_module if arguments[0] == "-m" else runpy.run_path)(sys.argv[0], run_name="__main__")


def move_to(folder, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None


def serve(arguments, environment, folder, tell):
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    tell.send(True)
    move_to(folder, environment)
    sys.argv = ["ipykernel_launcher", *arguments, "--HistoryManager.enabled=False"]
    IPKernelApp.launch_instance()

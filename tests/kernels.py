"""Real kernels that start at once: each is forked from a process that has the libraries loaded.

Importing them is most of a notebook's time. Where there is no fork, kernels start in the usual way.
"""

import multiprocessing
import os
import sys
from pathlib import Path

from jupyter_client.provisioning import local_provisioner

launch_as_usual = local_provisioner.launch_kernel


def speed_up():
    if "forkserver" in multiprocessing.get_all_start_methods():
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


def serve(arguments, environment, folder, tell):
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    tell.send(True)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["ipykernel_launcher", *arguments, "--HistoryManager.enabled=False"]
    IPKernelApp.launch_instance()

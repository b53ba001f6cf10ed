"""Real JupyterLab in Chromium, for the browser tests and for looking at a lesson.

python -m tests.lab 03-two-calls OUTPUT_FOLDER [dark] [solved]    # screenshots of a whole lesson after Run All
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx2
import nbformat
from playwright.sync_api import expect, sync_playwright

from benchmarks.servers import free_port
from kora_home.content import folder
from kora_home.course import build, catalogue, launch

SETTINGS = {"notebook-extension/tracker": '{"windowingMode": "none"}'}
KERNEL_IS_READY = """() => {
    const session = jupyterapp.shell.currentWidget?.sessionContext, kernel = session?.session?.kernel;
    return session?.isReady && kernel?.connectionStatus === 'connected' && kernel.status === 'idle';
}"""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@contextmanager
def opened(name, dark=False, solved=False, height=900):
    """A page with a fresh copy of one lesson open, at laptop width."""
    lesson = catalogue.lesson(name)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        shutil.copytree(folder("notebooks") / "pictures", home / "work" / "pictures")
        nbformat.write(build.notebook(lesson, solved), home / "work" / lesson.notebook.name)
        theme = {"apputils-extension/themes": '{"theme": "JupyterLab Dark"}'} if dark else {}
        for plugin, values in (SETTINGS | theme).items():
            path = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(values, encoding="utf-8")
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"]
        places = {"JUPYTERLAB_SETTINGS_DIR": str(home / "settings"), "JUPYTERLAB_WORKSPACES_DIR": str(home / "spaces")}
        command += [*launch.OPTIONS, f"--LabApp.default_url=/lab/tree/{lesson.notebook.name}"]
        with browsing(command, home / "work", os.environ | launch.environment() | places, height) as page:
            page.wait_for_function(KERNEL_IS_READY)
            yield page


@contextmanager
def serving(command, cwd, env):
    """Run a command that starts JupyterLab, and give its address, with the token."""
    port, token = free_port(), secrets.token_hex(8)
    env = env | {"JUPYTER_PORT": str(port), "JUPYTER_TOKEN": token, "BROWSER": "true"}
    with subprocess.Popen(command, cwd=cwd, env=env, stderr=subprocess.DEVNULL) as server:
        try:
            with httpx2.Client(transport=httpx2.HTTPTransport(retries=9), timeout=60) as http:
                http.get(f"http://127.0.0.1:{port}/api")
            yield f"http://127.0.0.1:{port}/?token={token}"
        finally:
            server.terminate()


@contextmanager
def browsing(command, cwd, env, height=900):
    """A page on the notebook that a command opens."""
    with serving(command, cwd, env) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1280, "height": height})
        page.set_default_timeout(120_000)
        expect.set_options(timeout=60_000)
        page.goto(address)
        page.wait_for_selector(".jp-Notebook .jp-Cell")
        yield page


def run_all(page):
    """Run every cell, and fail if one raised."""
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells').finally(() => window.ranAll = true)")
    page.wait_for_function("window.ranAll && delete window.ranAll")
    expect(page.locator(".jp-CodeCell .jp-InputPrompt", has_text="*")).to_have_count(0)
    assert (
        page.locator(".jp-OutputArea-output[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []
    )


def photograph(name, destination, *options):
    with opened(name, "dark" in options, "solved" in options, height=1800) as page:
        run_all(page)
        page.wait_for_timeout(1500)
        scroller = page.locator(".jp-WindowedPanel-outer").first
        for number, top in enumerate(range(0, scroller.evaluate("e => e.scrollHeight"), 1620)):
            scroller.evaluate(f"e => e.scrollTop = {top}")
            page.wait_for_timeout(300)
            path = Path(destination) / f"{name}-{'dark-' if 'dark' in options else ''}{number}.png"
            scroller.screenshot(path=path)
            print(path)


if __name__ == "__main__":
    photograph(*sys.argv[1:])

"""Install by the README's line, and type each command that a lesson prints into JupyterLab's terminal.

A lesson prints a command in a `sh` or `bash` block. One in `backticks` may be only the start of a command, so its
program need only be the course's own.
"""

import os
import re
import shutil
import sysconfig
import time

import nbformat
import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from kora_home.course import build, catalogue
from tests.course.test_install import CHECKOUT, run
from tests.lab import browsing

pytestmark = [pytest.mark.browser, pytest.mark.install]
NEEDS_THE_NETWORK = re.compile(r"\blive\b|kora model|ollama|pip install")


def prose(lesson):
    return "\n".join(cell.source for cell in build.notebook(lesson).cells if cell.cell_type == "markdown")


def blocks(lesson):
    for block in re.findall(r"```(?:ba)?sh\n(.*?)```", prose(lesson), re.DOTALL):
        lines = [line.partition("#")[0].strip() for line in block.splitlines()]
        yield [line for line in lines if line and not NEEDS_THE_NETWORK.search(line)]


def outside_any_environment():
    path = [each for each in os.environ["PATH"].split(os.pathsep) if each != sysconfig.get_path("scripts")]
    kept = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
    return kept | {"PATH": os.pathsep.join(path)}


def typed(page, command, scratch):
    """Type a command, wait for it to succeed, and give what it printed."""
    said, status = scratch / "said", scratch / "status"
    status.write_text("")
    page.keyboard.type(f"{{ {command}; }} </dev/null >{said} 2>&1; echo $? >{status}\n")
    deadline = time.monotonic() + 120
    while not status.read_text() and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert status.read_text() == "0\n", f"{command}\n{said.read_text()}"
    return said.read_text()


def test_the_lessons_commands_run_after_the_readmes_install(tmp_path):
    clone, home = tmp_path / "clone", tmp_path / "kora-course"
    shutil.copytree(CHECKOUT, clone, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    line = re.search(r"`(python3 -m venv [^`]*) && (\S*kora start)`", (clone / "README.md").read_text("utf-8"))
    run("bash", "-c", line[1], cwd=clone, env=outside_any_environment())

    for startup in (".bashrc", ".profile"):  # as conda leaves them, with another Python first
        (tmp_path / startup).write_text("PATH=/usr/bin:$PATH\n")
    learner = outside_any_environment() | {"HOME": str(tmp_path), "KORA_DATA": str(tmp_path / "data")}
    with browsing(line[2].split(), clone, learner) as page:
        teaching = [lesson for lesson in catalogue.lessons() if any(blocks(lesson))]
        assert teaching
        for lesson in teaching:
            nbformat.write(build.notebook(lesson, solved=True), home / lesson.notebook.name)
            run(clone / ".venv/bin/jupyter-execute", "--inplace", lesson.notebook.name, cwd=home, env=learner)
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        for item in ("File", "New", "Terminal"):
            page.locator(".lm-MenuBar, .lm-Menu").get_by_text(item, exact=True).last.click()
        page.locator(".jp-Terminal").click()
        page.wait_for_timeout(2000)  # for the shell's prompt, which is drawn on a canvas

        named = re.findall(r"`(pytest|python|kora)[ `]", "\n".join(map(prose, catalogue.lessons())))
        for program in {"kora", *named}:
            assert typed(page, f"command -v {program}", tmp_path).strip() == str(clone / ".venv/bin" / program)
        for block in (block for lesson in teaching for block in blocks(lesson)):
            for command in (f"cd {home}", *block):
                typed(page, command, tmp_path)
        assert teaching[0].name[:2] in typed(page, f"cd {home}; kora check", tmp_path)

        backup = typed(page, "kora reset 14", tmp_path).split()[-1]
        opened = page.request.get(f"{page.url.split('/lab')[0]}/api/contents/{backup}")
        assert opened.json()["type"] == "notebook"

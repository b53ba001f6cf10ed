"""The built site in Chromium, which can reach no other host."""

import gzip
import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import httpx2
import pytest

from kora_home.api.server import loopback
from kora_home.content import CourseError, folder, write_whole
from kora_home.course import build, catalogue
from kora_home.site import limits
from tests.course import test_install as install
from tests.grading import runaways

pytestmark = pytest.mark.browser
pytest.importorskip("playwright")
pytest.importorskip("zensical")

from playwright.sync_api import expect  # noqa: E402

from kora_home.site import runtime  # noqa: E402
from tests.site import tab  # noqa: E402

LESSON = catalogue.lesson("03")


def kora(*arguments, **variables):
    command = [sys.executable, "-m", "kora_home", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("host") / "course"
    kora("site", home)
    return home


def test_reading_and_searching_need_no_other_host_and_fit_a_phone(site):
    with tab.visiting(site) as (page, address, _):
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.set_viewport_size({"width": 375, "height": 700})
        for name in ["index", "glossary", *(lesson.name for lesson in catalogue.lessons())]:
            page.goto(f"{address}{name}.html")
            assert page.evaluate("document.documentElement.scrollWidth") <= 375, name
        page.set_viewport_size({"width": 1280, "height": 900})
        page.get_by_role("button", name="Search").first.click()
        page.get_by_placeholder("Search").fill("filing cabinet")
        expect(page.locator("a[href*='03-two-calls'][href*='h=']").first).to_be_visible()
        assert [url for url in asked if not url.startswith((address, "data:", "blob:"))] == []


def test_a_lesson_is_solved_kept_through_a_reload_and_an_update_and_graded(site, tmp_path):
    site = shutil.copytree(site, tmp_path / "host" / "course")
    solved = {cell.id: cell.source for cell in build.notebook(LESSON, solved=True).cells if cell.cell_type == "code"}

    def work_and_progress_are_there():
        page.wait_for_function(tab.READY)
        assert {cell["id"]: cell["source"] for cell in tab.cells(page) if cell["id"] in solved} == solved
        progress = tab.text(tab.execute(page, "from kora_home import progress; progress()"))
        assert re.search(rf"03 {LESSON.title} ✓ +{len(LESSON.cells)} +0 +0", progress), progress

    with tab.visiting(site) as (page, address, _):
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        tab.open_lesson(page, address, LESSON.name)
        expect(page.locator(".jp-MarkdownCell img").first).to_have_attribute("src", re.compile("^data:image/svg"))
        for id, source in solved.items():
            if id == "answer-find-the-call":
                tab.run(page, id)
                assert "Not attempted" in tab.run(page, "check-find-the-call")
                for wrong, said in [("return response.content[0]", "Not yet"), ("while True: pass", "still running")]:
                    tab.run(page, id, f"def find_call(response):\n    {wrong}")
                    assert said in tab.run(page, "check-find-the-call")
                assert "Hint 1 of" in tab.text(tab.execute(page, 'hint("find-the-call")'))
            shown = tab.run(page, id, source)
            assert not re.search(r"^\w+Error: ", shown, re.MULTILINE) and (
                "check(" not in source or "✓ Passed" in shown
            ), shown
            if "replay(" in source:
                page.locator(".kora-live").get_by_role("button", name="Next").click()
                expect(page.locator(".kora-live")).to_contain_text("Call 2 of 2")
        page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")  # saved without being asked
        page.reload()
        work_and_progress_are_there()

        newer = tmp_path / "newer"
        for name in ("lessons", "notebooks", "cassettes"):
            shutil.copytree(folder(name), newer / name)
        for path in (newer / "lessons" / LESSON.name / "lesson.py", newer / "notebooks" / LESSON.notebook.name):
            path.write_bytes(path.read_bytes().replace(b"filing cabinet", b"card index"))
        write_whole(newer / "notebooks" / ".ipynb_checkpoints" / "draft.ipynb", b"")  # as an author's checkout has
        kora("site", site, KORA_CONTENT=str(newer))
        tab.open_lesson(page, address, LESSON.name)
        work_and_progress_are_there()
        updated = "from kora_home.course import catalogue; 'card index' in catalogue.lesson('03').source"
        assert tab.text(tab.execute(page, updated)) == "True"

        with page.expect_download() as download:
            page.get_by_role("menuitem", name="File").click()
            page.get_by_role("menuitem", name="Download").click()
        download.value.save_as(tmp_path / "class" / download.value.suggested_filename)

        page.evaluate(tab.RENAME, [LESSON.notebook.name, "03-mine.ipynb"])
        tab.open_lesson(page, address, LESSON.name)
        assert any("card index" in cell["source"] for cell in tab.cells(page))
        assert {urlsplit(url).hostname for url in asked} - {None} == {"127.0.0.1"}
    kora("check", tmp_path / "class", "--csv", tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").count(",passed,") == len(LESSON.cells)


def test_a_library_that_a_cell_draws_with_is_fetched_when_it_can_be(site, tmp_path):
    """A one-line package on loopback stands in for matplotlib on Pyodide's host."""
    site = shutil.copytree(site, tmp_path / "course")
    wheel = site / "lite/python/matplotlib-1-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        archive.writestr("matplotlib-1.dist-info/METADATA", "Name: matplotlib\nVersion: 1\n")
        archive.writestr("matplotlib.py", "ARRIVED = True")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    lock = json.loads((site / "lite/python/pyodide-lock.json").read_bytes())
    lock["packages"]["matplotlib"] |= {"file_name": wheel.name, "depends": [], "sha256": digest}
    (site / "lite/python/pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    with tab.visiting(site) as (page, address, _):
        tab.open_lesson(page, address, LESSON.name)
        assert tab.text(tab.execute(page, "__import__('matplotlib').ARRIVED  # as `with plot(` does")) == "True"


@pytest.mark.parametrize("npm", [True, False], ids=["npm", "no npm"])
def test_a_registry_that_fails_is_reported_with_the_fix(npm, tmp_path, monkeypatch):
    asked = []
    with loopback(lambda request: asked.append(request.url.path) or httpx2.Response(503)) as url:
        monkeypatch.delenv("npm_config_registry", raising=False)
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", url)
        monkeypatch.setenv("NPM_CONFIG_CACHE", str(tmp_path))
        if not npm:
            monkeypatch.setenv("PATH", "")
        with pytest.raises(CourseError, match="needs the network"):
            runtime.write(tmp_path / "python", tmp_path, tmp_path)
    assert any(path.startswith("/pyodide") for path in asked)


@pytest.mark.install
def test_an_installed_wheel_gives_the_browser_the_same_course(site, tmp_path):
    def course(home):
        with ZipFile(io.BytesIO(gzip.decompress((home / "lite/python/course.bin").read_bytes()))) as archive:
            return {name: archive.read(name) for name in archive.namelist() if name.startswith("kora_home/")}

    install.with_pip(tmp_path / "environment", f"{install.CHECKOUT}[site]")
    install.run(
        tmp_path / "environment/bin/kora", "site", "Zoë's site", cwd=tmp_path, env=os.environ | {"PYTHONPATH": ""}
    )
    assert course(tmp_path / "Zoë's site") == course(site)


class TestInOneKernel:
    @pytest.fixture(scope="class")
    @classmethod
    def run(cls, site):
        with tab.visiting(site) as (page, address, _):
            tab.open_lesson(page, address, LESSON.name)
            yield lambda source: tab.execute(page, source)

    @pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda lesson: lesson.name)
    def test_every_cell_runs_and_every_solution_passes_unless_the_list_says_otherwise(self, run, lesson):
        run("%reset -f\n%env KORA_MODE=replay")  # so that the stand-in cannot cover for a recording
        for cell, starter in zip(build.notebook(lesson, solved=True).cells, limits.cells(lesson), strict=True):
            if cell.cell_type != "code":
                continue
            outputs = run(starter["source"] if limits.needs_install(cell) else cell.source)
            shown = tab.text(outputs)
            assert not any("traceback" in each or each.get("name") == "stderr" for each in outputs), shown
            excused = limits.needs_install(cell) or bool(limits.fetched_for(cell.source))
            assert shown.startswith("Not run here") == excused, f"{cell.source}\n{shown}"
            if excused:
                assert limits.INSTALL in shown
            elif re.search(r'^check\("', cell.source, re.MULTILINE) and re.match("check-|answer-", cell.id):
                assert "✓ Passed" in shown, shown

    def test_every_runaway_is_stopped(self, run):
        run(Path(runaways.__file__).read_text(encoding="utf-8"))
        run("from unittest.mock import patch; from kora_home import check; from kora_home.grading import runner")
        for name in runaways.RUNAWAYS:
            shown = run(f"with patch.object(runner, 'TIME_LIMIT', 0.3): check('find-the-call', RUNAWAYS[{name!r}])")
            assert "still running after" in tab.text(shown), name

    @pytest.mark.parametrize(
        "source",
        [
            "import threading; threading.Thread().start()",
            "import subprocess; subprocess.run(['python', '-V'])",
            "from kora_home import serve\nwith serve(): pass",
            "import mcp",
        ],
    )
    def test_a_learners_own_cell_that_meets_a_limit_is_told_the_fix(self, run, source):
        assert limits.NEEDS_INSTALL in tab.text(run(source))

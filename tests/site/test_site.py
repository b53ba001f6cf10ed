"""The pages, and the folder that the site goes in. Neither needs the network."""

import json
import re
import sys

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from kora_home.content import CourseError, write_whole
from kora_home.course import build, catalogue
from kora_home.site import limits, pages, publish

LESSONS = catalogue.lessons()


def folder_of(home, files):
    for name, text in files.items():
        write_whole(home / name, text.encode())
    return home


def contents(home):
    files = (path for path in home.rglob("*") if path.is_file() and path.name != publish.MANIFEST)
    return {path.relative_to(home).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("target", [".", "thesis.txt"])
def test_a_folder_or_file_of_somebody_elses_is_refused(tmp_path, target):
    folder_of(tmp_path, {"thesis.txt": "mine"})
    with pytest.raises(CourseError, match="new or empty folder"):
        publish.publish(tmp_path / target)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_an_update_replaces_our_files_and_keeps_all_others(tmp_path):
    site = folder_of(tmp_path / "site", {".git/HEAD": "mine"})
    publish.replace(site, folder_of(tmp_path / "first", {"index.html": "1", "lite/old.js": "1"}))
    folder_of(site, {"CNAME": "mine", "lite/notes.txt": "mine"})
    publish.replace(site, folder_of(tmp_path / "second", {"index.html": "2"}))
    kept = {".git/HEAD": "mine", "CNAME": "mine", "lite/notes.txt": "mine", "index.html": "2"}
    assert contents(site) == kept
    with pytest.raises(CourseError, match="CNAME, and that file is yours"):
        publish.replace(site, folder_of(tmp_path / "third", {"index.html": "3", "CNAME": "3"}))
    assert contents(site) == kept


def test_without_the_extra_the_fix_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "zensical", None)
    with pytest.raises(CourseError, match=re.escape('pip install ".[site]"')):
        publish.publish(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_the_stored_notebook_has_the_tags_of_its_source(lesson):
    tagged = [list(map(limits.needs_install, cells)) for cells in (limits.cells(lesson), build.notebook(lesson).cells)]
    assert tagged[0] == tagged[1], f"run: kora build {lesson.name}"


def test_the_summary_names_all_that_a_tab_lacks(tmp_path):
    def summary(*cells):
        lesson = catalogue.Lesson(tmp_path / "lessons" / "99-any")
        book = [{"cell_type": kind, "source": source, "metadata": {"tags": tags}} for kind, source, *tags in cells]
        write_whole(lesson.notebook, json.dumps({"cells": book}).encode())
        return limits.summary(lesson)

    assert summary(("code", "1"), ("markdown", "import pandas")) == "Runs whole"
    assert summary(("code", "with plot('a', 'b'): pass")) == "Runs whole; fetches matplotlib"
    both = summary(("code", "import pandas", "needs-install"), ("markdown", "```bash\nkora model\n```"))
    assert both == "All but 1 cell and its terminal commands"


def test_printed_text_stays_text():
    assert pages._shown({"text": ["<script>\n", "```"]}) == "<pre>&lt;script&gt;\n&#96;&#96;&#96;</pre>"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    pytest.importorskip("zensical")
    site = pages.write(tmp_path_factory.mktemp("pages"))
    read = {path.name: path.read_text(encoding="utf-8") for path in site.glob("*.html") if path.stem != "404"}
    return site, {name: BeautifulSoup(text, "html.parser") for name, text in read.items()}


@pytest.mark.browser
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_page_holds_what_its_notebook_shows(built, lesson):
    """The site's Markdown is another dialect than JupyterLab's."""
    cells, article = limits.cells(lesson), built[1][f"{lesson.name}.html"].article
    shown = [each for cell in cells if not re.match("check-|answer-", cell["id"]) for each in cell.get("outputs", [])]
    outputs = [each.extract() for each in article.select("div.output")]
    assert len(outputs) == len(shown)
    prose = "\n\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    expected = BeautifulSoup(MarkdownIt().enable("table").render(prose), "html.parser")
    for part in ("h2", "h3", "li", "li li", "ol", "tr", "img", "strong", "em"):
        assert len(article.select(part)) == len(expected.select(part)), part
    code = {each.text.strip() for each in article.select("pre code")}
    assert {cell["source"].strip() for cell in cells if cell["cell_type"] == "code"} <= code


@pytest.mark.browser
def test_every_link_and_picture_is_relative_and_there(built):
    site, soups = built
    for name, soup in soups.items():
        for tag in soup.select("a[href], img, link[href], script[src]"):
            address = tag.get("href") or tag["src"]
            if address.startswith(("data:", "lite/")) or tag.name == "a" and address.startswith("https://"):
                continue
            path, _, anchor = address.removeprefix("./").partition("#")
            assert not path.startswith("/") and (site / path).exists(), (name, address)
            assert not anchor or soups[path or name].find(id=anchor), (name, address)

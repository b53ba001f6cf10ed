"""The course as a whole."""

import re
from collections import Counter
from pathlib import Path

from kora_home.content import folder
from kora_home.course import catalogue

CHECKOUT = Path(__file__).parents[2]


def test_it_has_its_fill_of_exercises_and_questions():
    kinds = Counter(exercise.kind for lesson in catalogue.lessons() for exercise in lesson.exercises.values())
    assert kinds["code"] >= 45 and kinds["quiz"] >= 30


def test_no_notebook_or_cassette_is_left_without_a_lesson():
    names = {lesson.name for lesson in catalogue.lessons()}
    assert {path.stem for path in folder("notebooks").glob("*.ipynb")} == names
    assert {path.stem for path in folder("cassettes").iterdir()} == names


def test_each_glossary_term_is_in_bold_in_the_lesson_that_it_links_to():
    glossary = (folder("notebooks") / "glossary.md").read_text(encoding="utf-8")
    entries = re.findall(r"\*\*(.+?)\*\*.*\((.+\.ipynb)\)", glossary)
    assert len(entries) == glossary.count("\n| **") > 0
    for term, notebook in entries:
        prose = catalogue.lesson(notebook).source.replace("\n# ", " ").lower()
        assert re.search(rf"\*\*{re.escape(term.split()[0].lower())}[^*]*\*\*", prose), term
        assert term.lower() in prose.replace("*", ""), term


def test_links_in_the_docs_lead_somewhere():
    for page in [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")]:
        links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page.name

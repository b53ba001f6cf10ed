"""Samples beside their row, and what lesson 01 says of its own."""

from kora_home import Shop
from kora_home.course import build, catalogue
from kora_home.views import samples


def test_samples_are_numbered_whole_and_stay_text(monkeypatch):
    shown = []
    monkeypatch.setattr(samples, "present", lambda *forms: shown.extend(forms))
    samples.side_by_side(["<script>" + "long " * 100, ""], {"status": "<b>late", "delivery_date": None})
    text, html = shown
    assert "Sample 2: (no text)\nThe database says:\n  status: <b>late\n  delivery_date: None" in text
    assert "&lt;script&gt;" + "long " * 100 in html and "&lt;b&gt;late" in html


def test_the_fact_check_gives_the_verdicts_that_the_lesson_reports():
    names = {}
    for cell in build.notebook(catalogue.lesson("01"), solved=True).cells:
        if cell.cell_type == "code" and not cell.id.startswith("check-") and "quiz_" not in cell.source:
            exec(cell.source, names)
    row = Shop(orders=4).get_order_status("4821")
    texts = [*names["samples"], "It is delayed, and now due on 24 September.", "it will be delivered on 24 September"]
    verdicts = dict(enumerate((names["fact_check"](text, row)[0] for text in texts), 1))
    assert verdicts == {
        **dict.fromkeys([1, 2, 4, 7, 8, 10], "unsupported"),
        **dict.fromkeys([3, 5, 6], "unchecked"),
        9: "supported",
    }
    assert names["samples"][2] == "The customer has just received their order!"

import os

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from tests.lab import opened, run_all

pytestmark = pytest.mark.browser

GOOD = "Use it when a customer asks where a parcel is, or for its delivery date, or if it never came."


def test_the_lab_shows_the_recorded_model_and_then_follows_the_typing():
    with opened("05-descriptions") as page:
        run_all(page)
        lab = page.locator(".kora-live", has_text="Your message")
        expect(lab).to_contain_text("4 of 7 as wanted (decided by: open model)")
        lab.locator("select").select_option("All four habits")
        expect(lab).to_contain_text("6 of 7 as wanted (decided by: open model)")
        page.set_viewport_size({"width": 820, "height": 1400})
        if folder := os.environ.get("KORA_SHOTS"):
            lab.screenshot(path=f"{folder}/lab-820.png")
        assert lab.evaluate(
            "e => [...e.querySelectorAll('.kora-reaction > *')].every(c => c.scrollWidth <= c.clientWidth)"
        )
        lab.get_by_label("Description").fill(GOOD)
        expect(lab).to_contain_text("7 of 7 as wanted (decided by: stand-in)")
        lab.get_by_label("Your message").fill("Where is <i>order</i> 5127?")
        expect(lab.locator(".kora-reaction", has_text="(yours)")).to_contain_text("Where is <i>order</i> 5127?")
        lab.get_by_label("Name").fill("get order")
        expect(lab).to_contain_text("String should match pattern")

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from tests.lab import opened, run_all

pytestmark = pytest.mark.browser


def test_typing_a_better_description_mends_the_table():
    with opened("05-descriptions") as page:
        run_all(page)
        lab = page.locator(".widget-vbox", has_text="Your message")
        expect(lab).to_contain_text("4 of 7 as wanted")
        expect(lab).to_contain_text("This measures the stand-in")
        lab.get_by_label("Description").fill("Use it when an order, parcel, package or delivery is late.")
        expect(lab).to_contain_text("7 of 7 as wanted")
        lab.get_by_label("Your message").fill("Where is <i>order</i> 5127?")
        own = lab.locator("tr", has_text="(yours)")
        expect(own).to_contain_text("Where is <i>order</i> 5127?")
        expect(own).to_contain_text('orders({"order_id": "5127"})')
        lab.get_by_label("Name").fill("get order")
        expect(lab).to_contain_text("String should match pattern")

"""The replay widget and feedback, in real JupyterLab."""

import pytest

pytestmark = pytest.mark.browser


def test_stepping_through_lesson_03():
    from playwright.sync_api import expect

    from tests.lab import opened, run_all

    with opened("03", solved=True) as page:
        run_all(page)
        expect(page.locator(".jp-OutputArea").get_by_text("✓ Passed.")).to_have_count(7)
        page.get_by_role("button", name="Next →").click()
        expect(page.locator(".widget-html", has_text="Call 2 of 2")).to_contain_text("due on 24 September")
        assert page.get_by_role("img", name="Five steps").evaluate("picture => picture.naturalWidth") > 0

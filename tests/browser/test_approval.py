"""The approve-or-decline widget in real JupyterLab."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect  # noqa: E402

from tests.lab import opened, run_all  # noqa: E402

pytestmark = pytest.mark.browser


def test_run_all_finishes_and_each_button_resumes_the_conversation():
    with opened("07-changing-things") as page:
        cell = page.locator(".jp-CodeCell", has_text="approve_or_decline(waiting)")
        for button, heading, words in [
            ("Decline", "✗ Declined", "I have not cancelled order 5127"),
            ("Approve", "✓ Approved", "Order 5127 is cancelled"),
        ]:
            run_all(page)
            expect(cell).to_contain_text("Waiting for your decision")
            expect(cell).not_to_contain_text("tool_result")
            cell.get_by_role("button", name=button).click()
            expect(cell).to_contain_text(heading)
            expect(cell).to_contain_text(words)
            expect(cell.get_by_role("button", name="Approve")).to_be_disabled()
            expect(cell.get_by_role("button", name="Decline")).to_be_disabled()

"""The chat widget in real JupyterLab."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect  # noqa: E402

from tests.lab import opened, run_all  # noqa: E402

pytestmark = pytest.mark.browser


def test_a_customer_chats_and_approves_after_run_all():
    with opened("14-capstone") as page:
        run_all(page)
        chat = page.locator(".kora-chat")
        box, send = chat.locator("input[type=text]"), chat.get_by_role("button", name="Send")
        expect(chat).to_contain_text("the course's own desk answers")

        box.fill("Where is my order 4821? <img src=x>")
        box.press("Enter")
        expect(chat).to_contain_text("Call 2 of 2: the stand-in")
        expect(send).to_be_enabled()
        for text in ("<img src=x>", 'get_order_status({"order_id": "4821"})', "delayed at courier", "would cost $"):
            expect(chat).to_contain_text(text)
        expect(chat.locator("img")).to_have_count(0)

        chat.locator("select").select_option("Priya")
        expect(chat).to_contain_text("No calls yet")
        box.fill("Please cancel order 5127.")
        send.click()
        expect(chat).to_contain_text("Waiting for your decision")
        expect(send).to_be_disabled()
        chat.get_by_role("button", name="Approve").click()
        expect(chat).to_contain_text('"status": "cancelled"')
        expect(send).to_be_enabled()

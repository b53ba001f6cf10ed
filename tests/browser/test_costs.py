"""The token-cost widget in real JupyterLab."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect  # noqa: E402

from kora_home.api.usage.prices import dollars  # noqa: E402
from kora_home.views import costs  # noqa: E402
from tests.lab import opened, run_all  # noqa: E402

pytestmark = pytest.mark.browser


def test_moving_the_orders_slider_changes_the_cost():
    def month(orders, **settings):
        return dollars(costs.pasting(costs.Desk(**settings), orders).a_month)

    with opened("02-context-stuffing") as page:
        run_all(page)
        pasting, tool = page.locator(".kora-bill").first, page.locator(".kora-bill").last
        picture = page.locator("img.widget-image")
        expect(pasting).to_contain_text(month(4000))
        tool_bill, first_picture = tool.inner_text(), picture.get_attribute("src")

        handle = page.locator(".widget-slider", has_text="Orders").locator(".noUi-handle")
        handle.hover()
        page.mouse.down()
        page.mouse.move(1270, handle.bounding_box()["y"], steps=3)
        page.mouse.up()
        expect(pasting).to_contain_text(month(1_000_000))
        expect(pasting).to_contain_text("prompt is too long")
        expect(picture).not_to_have_attribute("src", first_picture)
        assert tool.inner_text() == tool_bill

        page.get_by_label("on", exact=True).check()
        expect(pasting).to_contain_text(month(1_000_000, caching=True))
        expect(pasting).to_contain_text("prompt is too long")

"""Every widget in one real JupyterLab: in use, after a restart, and reopened. The tests run in order, on one notebook.

Set KORA_SHOTS to a folder to keep a picture of each state, in both themes, at two widths.
"""

import os
from itertools import product

import pytest
from nbformat.v4 import new_code_cell, new_notebook

pytest.importorskip("playwright")

from playwright.sync_api import expect

from kora_home.api.usage.prices import dollars
from kora_home.course import bills
from tests.lab import KERNEL_IS_READY, opened, run_all

pytestmark = pytest.mark.browser

SETUP = """
import time
from kora_home import Shop, connect, replay
from kora_home.assistant import Assistant, Toolbox, shop_definitions
from kora_home.course.takeaway import reference_desk
from kora_home.views.approval import approve_or_decline
from kora_home.views.chat import chat
from kora_home.views.cost_widget import cost_widget
from kora_home.views.description_lab import description_lab

slow = connect(mode="offline").with_middleware(lambda request, send: time.sleep(0.5) or send(request))
[tool] = shop_definitions("get_order_status")
waiting = Assistant(connect(mode="offline"), Toolbox(Shop(orders=4).login("Priya")), pause=True)
waiting.say("Please cancel order 5127.");
"""
WIDGETS = {
    "costs": "cost_widget()",
    "replay": 'replay("04-the-loop")',
    "approval": "approve_or_decline(waiting)",
    "twin": "approve_or_decline(waiting)",
    "chat": "chat(reference_desk(), slow, Shop(orders=4))",
    "lab": 'description_lab(tool, {"Where is order 4821?": "called"}, mode="offline")',
}
WORDING = "Use it when a <i>parcel</i> is late."
LAST_SEEN = {
    "costs": "1,000,000",
    "replay": "Call 2 of",
    "approval": "✗ Declined",
    "twin": "✗ Declined elsewhere",
    "chat": "✗ Declined",
    "lab": WORDING,
}
SHOWN = {"use_inner_text": True}


def command(page, name, **arguments):
    page.evaluate("([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})", [name, arguments])


def open_notebook(page, name, book):
    save = "([path, content]) => jupyterapp.serviceManager.contents.save(path, {type: 'notebook', content})"
    page.evaluate(save, [name, book])
    page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    command(page, "docmanager:open", path=name)
    page.wait_for_function(KERNEL_IS_READY)


def output(page, name):
    return page.locator(".jp-Cell-outputArea").nth(1 + list(WIDGETS).index(name))


def fits(page, state):
    """Nothing scrolls sideways in a narrow window."""
    folder = os.environ.get("KORA_SHOTS")
    for theme, width in product(("Dark", "Light") if folder else ("Light",), (820, 1280)):
        page.set_viewport_size({"width": width, "height": 3600 if folder else 900})
        if folder:
            command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
            page.wait_for_timeout(2000)
            page.screenshot(path=f"{folder}/{state}-{theme}-{width}.png")
        page.wait_for_function(
            "[...document.querySelectorAll('.jp-OutputArea-output')].every(e => e.scrollWidth <= e.clientWidth + 1)",
            timeout=10_000,
        )


def expect_pictures(page, state):
    for name, words in LAST_SEEN.items():
        for text in ("run this cell", words):
            expect(output(page, name)).to_contain_text(text, **SHOWN)
        for text in ("model not found", "Loading widget", "display:"):
            expect(output(page, name)).not_to_contain_text(text, **SHOWN)
        expect(output(page, name).locator("button:visible, input:visible, textarea:visible")).to_have_count(0)
    assert output(page, "costs").locator("img:visible").evaluate("picture => picture.naturalWidth") > 0
    fits(page, state)


@pytest.fixture(scope="module")
def page():
    with opened("03", solved=True) as page:
        command(page, "application:toggle-left-area")
        yield page


def test_a_solved_lesson_passes_its_checks_and_shows_its_picture(page):
    run_all(page)
    checks = page.locator(".jp-CodeCell").filter(has=page.locator(".jp-InputArea", has_text='check("'))
    expect(page.locator(".jp-OutputArea").get_by_text("✓ Passed.")).to_have_count(checks.count())
    assert page.get_by_role("img", name="Five steps").evaluate("picture => picture.naturalWidth") > 0


def test_a_working_widget_hides_its_picture(page):
    cells = [
        new_code_cell(source, metadata={"jupyter": {"source_hidden": True}}) for source in (SETUP, *WIDGETS.values())
    ]
    kernel = {"name": "python3", "display_name": "Python 3"}
    open_notebook(page, "widgets.ipynb", new_notebook(cells=cells, metadata={"kernelspec": kernel}))
    run_all(page)
    for name in WIDGETS:
        expect(output(page, name).locator(".kora-live")).to_be_visible()
        expect(output(page, name).locator(".kora-still")).to_be_hidden()


def test_the_cost_widget_follows_its_controls(page):
    widget = output(page, "costs").locator(".kora-live")
    pasting, tool = widget.locator(".kora-bill").first, widget.locator(".kora-bill").last
    tool_bill, first_picture = tool.inner_text(), widget.locator("img").get_attribute("src")
    handle = widget.locator(".widget-slider", has_text="Orders").locator(".noUi-handle")
    handle.hover()
    page.mouse.down()
    page.mouse.move(1270, handle.bounding_box()["y"], steps=3)
    page.mouse.up()
    expect(pasting).to_contain_text(dollars(bills.pasting(bills.Desk(), 1_000_000).a_month))
    expect(widget.locator("img")).not_to_have_attribute("src", first_picture)
    assert tool.inner_text() == tool_bill
    widget.get_by_label("Prompt caching").check()
    expect(pasting).to_contain_text(dollars(bills.pasting(bills.Desk(caching=True), 1_000_000).a_month))
    expect(pasting).to_contain_text("prompt is too long")


def test_replay_shows_what_is_new_and_folds_the_rest(page):
    widget = output(page, "replay").locator(".kora-live")
    widget.get_by_role("button", name="Next →").click()
    expect(widget).to_contain_text("Call 2 of")
    expect(widget.get_by_text("user · tool_result").first).to_be_in_viewport()
    expect(widget.get_by_text("tools", exact=True)).to_be_hidden()


def test_two_cards_for_one_call_agree(page):
    output(page, "approval").get_by_role("button", name="Decline").click()
    expect(output(page, "approval")).to_contain_text("tool_result, error", **SHOWN)
    expect(output(page, "twin")).to_contain_text("✗ Declined elsewhere", **SHOWN)
    expect(output(page, "twin").get_by_role("button", name="Approve")).to_be_disabled()


def test_the_chat_shows_that_it_works_and_who_answered_and_wants_a_click(page):
    chat = output(page, "chat").locator(".kora-live")
    box, send = chat.locator("input[type=text]"), chat.get_by_role("button", name="Send")
    chat.locator("select").select_option("Priya")
    for button, result in [("Decline", "tool_result, error"), ("Approve", '"status": "cancelled"')]:
        box.fill("Please cancel order 5127.")
        box.press("Enter")
        expect(chat).to_contain_text("The desk is working")
        expect(chat).to_contain_text("Waiting for your decision")
        box.fill("yes")
        box.press("Enter")
        expect(chat).to_contain_text("Click Approve or Decline")
        if button == "Approve":
            fits(page, "waiting")
        chat.get_by_role("button", name=button).last.click()
        expect(chat).to_contain_text(result)
        expect(send).to_be_enabled()
        words = chat.locator("div:text-is('desk') + div").last.inner_text()
        assert words and "customer" not in words and "unasked" not in words
    for text in ("Call 2: the stand-in", "no bill from Anthropic"):
        expect(chat).to_contain_text(text)


def test_after_a_restart_each_widget_gives_way_to_its_picture(page):
    output(page, "lab").get_by_label("Description").fill(WORDING)
    expect(output(page, "lab").locator(".kora-still")).to_contain_text(WORDING)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect_pictures(page, "restarted")


def test_reopened_the_next_day_each_shows_its_last_picture(page):
    command(page, "docmanager:save")
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    page.goto(page.url.split("/lab")[0] + "/lab/tree/widgets.ipynb")
    page.wait_for_function(f"() => window.jupyterapp && ({KERNEL_IS_READY})()")
    expect(page.get_by_text("model not found").first).to_be_attached()  # the notebook is trusted, and has tried
    expect_pictures(page, "reopened")


def test_so_does_an_untrusted_copy_until_it_is_run(page):
    book = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON()")
    book["cells"][0]["source"] += "# edited elsewhere"
    for cell in book["cells"]:
        del cell["metadata"]["trusted"]
    open_notebook(page, "untrusted.ipynb", book)
    expect_pictures(page, "untrusted")
    expect(output(page, "costs").locator("style")).to_have_count(0)
    run_all(page)
    for name in WIDGETS:
        expect(output(page, name).locator(".kora-live")).to_be_visible()
        expect(output(page, name).locator(".kora-still")).to_be_hidden()


def test_a_widget_whose_kernel_is_shut_down_gives_way_too(page):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    for name in WIDGETS:
        expect(output(page, name).locator(".kora-still")).to_be_visible(timeout=10_000)

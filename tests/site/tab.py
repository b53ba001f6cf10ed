"""A built site in Chromium, served as `python -m http.server` serves it, under a sub-path.

python -m tests.site.tab SITE    # the download size, and the time to the first verdict
"""

import gzip
import re
import shutil
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.lab import QUIET

NO_OTHER_HOSTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
READY = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
RENAME = "([old, name]) => jupyterapp.serviceManager.contents.rename(old, name)"
RUN = """async ([id, source]) => {
    const book = jupyterapp.shell.currentWidget.content;
    book.activeCellIndex = book.widgets.findIndex(cell => cell.model.id === id);
    if (book.activeCell.model.id !== id) throw Error(`no cell ${id}`);
    if (source) book.activeCell.model.sharedModel.setSource(source);
    await jupyterapp.commands.execute('notebook:run-cell');
    return book.activeCell.model.toJSON().outputs;
}"""

EXECUTE = """async code => {
    const request = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code}), outputs = [];
    request.onIOPub = ({header, content}) => /stream|error|data|result/.test(header.msg_type) && outputs.push(content);
    await request.done;
    return outputs;
}"""


@contextmanager
def visiting(site):
    """A new browser's page, the site's address, and a list that grows with each file that is sent."""
    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source, destination):
            sent.append(getattr(source, "name", None))
            super().copyfile(source, destination)

        def log_message(self, *_):
            pass

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        options = {"executable_path": shutil.which("chromium"), "viewport": {"width": 1280, "height": 900}}
        page = playwright.chromium.launch_persistent_context(profile, args=QUIET + NO_OTHER_HOSTS, **options).new_page()
        page.set_default_timeout(120_000)
        expect.set_options(timeout=60_000)
        try:
            yield page, f"http://127.0.0.1:{server.server_port}/{site.name}/", sent
        finally:
            server.shutdown()


def open_lesson(page, address, name):
    """Press the button on a lesson's page."""
    page.goto(f"{address}{name}.html")
    page.get_by_role("link", name="Run this lesson").click()
    page.wait_for_function(f"{READY} && jupyterapp.shell.currentWidget.context.path === '{name}.ipynb'")


def cells(page):
    return page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")


def run(page, id, source=None):
    """Run a cell, with new code if any is given, and give its output as text."""
    return text(page.evaluate(RUN, [id, source]))


def execute(page, source):
    """Run code in the open notebook's kernel, and give its outputs."""
    return page.evaluate(EXECUTE, source)


def text(outputs):
    forms = (
        each.get("text") or each.get("traceback", [])[-2:] or each.get("data", {}).get("text/plain", "")
        for each in outputs
    )
    return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(map("".join, forms)))


def first_code(page):
    return next(cell["id"] for cell in cells(page) if cell["cell_type"] == "code")


def measure(site):
    with visiting(site) as (page, address, sent):

        def report(what, since):
            files = [Path(name).read_bytes() for name in sent if name]
            sizes = sum(map(len, files)) / 1e6, sum(len(gzip.compress(data, 6)) for data in files) / 1e6
            print(f"{what:<32}{since:>5.1f} s {sizes[0]:>6.1f} MB, or {sizes[1]:.1f} MB from a host that compresses")
            sent.clear()

        start = time.perf_counter()
        page.goto(f"{address}03-two-calls.html")
        report("A page to read", time.perf_counter() - start)
        for visit in ("first", "second"):
            start = time.perf_counter()
            open_lesson(page, address, "03-two-calls")
            run(page, first_code(page))
            run(page, "answer-find-the-call", "def find_call(response):\n    return None")
            assert "Not yet" in run(page, "check-find-the-call")
            report(f"To a verdict, {visit} visit", time.perf_counter() - start)
            page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")


if __name__ == "__main__":
    measure(Path(sys.argv[1]).resolve())

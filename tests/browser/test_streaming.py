"""In real JupyterLab, streamed text appears as it comes."""

import pytest

pytest.importorskip("playwright")

from kora_home.api.cassettes.cassette import Cassette  # noqa: E402
from kora_home.api.wire import text_of  # noqa: E402
from tests.lab import opened, run_all  # noqa: E402

pytestmark = pytest.mark.browser

# Keeps every different text that each code cell's output has shown.
WATCH = """() => {
    window.shown = [...document.querySelectorAll('.jp-CodeCell')].map(cell => {
        const texts = [];
        new MutationObserver(() => {
            const text = cell.querySelector('.jp-OutputArea-output')?.textContent.trim();
            if (text && text !== texts.at(-1)) texts.push(text);
        }).observe(cell, {subtree: true, childList: true, characterData: true});
        return texts;
    });
}"""


def test_text_grows_piece_by_piece_only_in_the_cells_that_stream():
    with opened("11-streaming", height=2400) as page:
        page.evaluate(WATCH)
        run_all(page)
        shown = [texts for texts in page.evaluate("window.shown") if texts]
    assert "The pace of streams is simulated" in shown[0][-1]
    ending = text_of(Cassette("11-streaming").exchanges[0].reply["content"])[-30:]
    waited, streamed = [texts for texts in shown if ending in texts[-1]]
    assert all(ending in text for text in waited)
    assert len(streamed) >= 3
    assert all(streamed[-1].startswith(text) for text in streamed)

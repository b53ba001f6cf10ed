"""The approve-or-decline widget, without a browser."""

import pytest

from kora_home.views.approval import Decision


@pytest.mark.parametrize(("first", "approved", "word"), [("approve", True, "Approved"), ("decline", False, "Declined")])
def test_only_the_first_click_counts(first, approved, word):
    heard = []
    decision = Decision("Cancel order 5127.", heard.append)
    assert heard == []
    for button in (first, "approve", "decline"):
        getattr(decision, button).click()
    assert heard == [approved]
    assert word in decision.card.value
    assert decision.approve.disabled and decision.decline.disabled


def test_the_sentence_stays_text():
    card = Decision("Send it to <img src=x onerror=alert(1)>.", print).card.value
    assert "<img" not in card
    assert "&lt;img src=x" in card

"""The next-token picture."""

import json
import math

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home import connect
from kora_home.api.server import loopback
from kora_home.content import CourseError
from kora_home.views import next_token, page
from kora_home.views.next_token import Candidate, next_tokens

OPENING = "Customer: Where is my order 4821?\nSupport: Your order will arrive on September"


@pytest.fixture
def drawn(monkeypatch):
    """The text and the HTML of everything shown."""
    shown = []
    for module in (next_token, page):
        monkeypatch.setattr(module, "present", lambda text, html: shown.append((text, html)))
    return shown


def ask_a_local_server(monkeypatch, response):
    """Draw whatever a local server answers, and return the requests that it got."""
    requests = []
    with loopback(lambda request: requests.append(json.loads(request.content)) or response) as url:
        monkeypatch.setenv("KORA_BASE_URL", url)
        next_tokens(connect(mode="local"), "<i>Hello</i>")
    return requests


@pytest.mark.parametrize(
    ("lesson", "prompt", "parts"),
    [
        ("00-start-here", "Thank you for shopping with", ["␣me 51% ✓ | ␣us 47%"]),
        ("01-confident-guess", OPENING, ["September[ 15th]", "Token 2: 1 51% ✓ | 2 25%", "Token 3: 5 33% ✓"]),
        ("01-confident-guess", OPENING.replace("4821", "5127"), ["September[ 15th]", "Token 2: 1 55% ✓"]),
        ("01-confident-guess", f"Order 4821 has the delivery date September 24.\n{OPENING}", ["September[ 24th]"]),
    ],
)
def test_the_recordings_show_what_the_lessons_say(drawn, lesson, prompt, parts):
    next_tokens(connect(lesson, mode="replay"), prompt)
    [(text, html)] = drawn
    assert [part for part in parts if part not in text] == []
    assert "smollm2-135m-instruct (not Claude)" in text and "smollm2-135m-instruct (not Claude)" in html


@pytest.mark.parametrize("mode", ["offline", "replay", "live"])
def test_an_unrecorded_prompt_is_explained(drawn, monkeypatch, bystander, mode):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-dummy")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", bystander.url)
    next_tokens(connect("01-confident-guess", mode=mode), "Words of my own")
    [(text, _)] = drawn
    assert "only for the lesson's own prompts" in text and "kora model" in text
    assert bystander.requests == []


def test_a_local_model_is_asked_and_its_tokens_stay_text(drawn, monkeypatch):
    top = [{"token": "<b>", "logprob": math.log(0.75)}, {"token": " a\n", "logprob": math.log(0.25)}]
    reply = {"model": "<u>", "response": "<b>", "logprobs": [{**top[0], "top_logprobs": top}]}
    [request] = ask_a_local_server(monkeypatch, httpx2.Response(200, json=reply))
    [(text, html)] = drawn
    assert request["prompt"] == "<i>Hello</i>"
    assert "Token 1: <b> 75% ✓ | ␣a↵ 25%" in text
    assert "width:75.0%" in html and "width:25.0%" in html
    assert not any(tag in html for tag in ("<i>", "<b>", "<u>"))


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (200, {"model": "old", "response": "Hi"}, "reported none"),
        (404, {"error": "not found"}, "no probabilities for this prompt"),
    ],
)
def test_a_server_without_probabilities_is_explained(drawn, monkeypatch, status, body, cause):
    ask_a_local_server(monkeypatch, httpx2.Response(status, json=body))
    assert cause in drawn[0][0]


@pytest.mark.parametrize("prompt", ["", None, [{"role": "user", "content": "Hello"}]])
def test_a_prompt_must_be_text(prompt):
    with pytest.raises(CourseError, match="continues some text"):
        next_tokens(connect(), prompt)


@settings(derandomize=True, deadline=None)
@given(st.floats(0, 1))
def test_a_percentage_is_close_and_never_impossible_or_certain(probability):
    shown = Candidate("a", probability, False).percentage
    assert shown not in ("0%", "100%")
    assert abs(int(shown.strip("<>%")) - 100 * probability) <= 1

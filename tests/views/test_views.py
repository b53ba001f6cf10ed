"""What is drawn: text stays text, in HTML and in a terminal."""

import subprocess
import sys
from html.parser import HTMLParser

import anthropic
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home import check, connect, exchanges, replay, show
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError
from kora_home.views import feedback, transcript
from kora_home.views.session import steps
from kora_home.views.stepper import Stepper
from tests.samples import QUESTION, TOOL, request

markup = st.lists(st.sampled_from(["<img src=x>", "</div>", "<script>", "`", '"', "&lt;", "{{ 1 }}", "x"])).map("".join)


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: found.append(tag)
    parser.feed(html)
    return found


@given(markup)
def test_markup_in_any_field_stays_text(text):
    def drawn(text):
        call = {"type": "tool_use", "id": text, "name": text, "input": {text: text}}
        result = {"type": "tool_result", "tool_use_id": text, "content": text}
        cards = transcript.cards([{"role": text, "content": [{"type": "text", "text": text}, call, result]}])
        return transcript.as_html(cards, f"a {text}")

    assert [tag for tag in tags(drawn(text)) if tag != "code"] == tags(drawn("plain"))


def test_feedback_marks_code_and_escapes_the_rest(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    shown = []
    monkeypatch.setattr(feedback, "present", lambda text, html: shown.append(html))
    check("find-the-call", lambda _: print("<b>printed") or "<img src=x>")
    assert "<code>find_call</code>" in shown[0] and "&lt;img src=x&gt;" in shown[0] and "&lt;b&gt;printed" in shown[0]


def test_terminal_escapes_are_written_out(capsys):
    show([{"role": "user", "content": "\x1b[2Jनमस्ते"}])
    assert capsys.readouterr().out == "[user]\n  \\x1b[2Jनमस्ते\n"


def test_show_draws_responses_errors_and_mistakes(capsys):
    client = connect()
    response = client.messages.create(**request(tools=[TOOL]))
    mistakes = [QUESTION, response, {"role": "tool", "content": {"a": 1}}, "stray", {"role": "user", "content": []}]
    with pytest.raises(anthropic.BadRequestError) as raised:
        client.messages.create(**request(""))
    for subject in (response, response.content, mistakes, raised.value):
        show(subject)
    shown = capsys.readouterr().out
    assert shown.count('get_order_status({"order_id": "4821"})') == 3
    for words in ("kora-stand-in", "(estimated)", "[not a message]", "(empty)", "[error 400]", "[how to fix it]"):
        assert words in shown
    with pytest.raises(CourseError, match="list of messages"):
        show(3)


def test_the_replay_widget_steps_and_adds_up():
    calls = Cassette("03-two-calls").exchanges
    stepper = Stepper(calls)
    assert stepper.back.disabled and f"Call 1 of {len(calls)}" in stepper.page.value
    for _ in calls:
        stepper.next.click()
    total = sum(call.usage["input_tokens"] + call.usage["output_tokens"] for call in calls)
    assert stepper.next.disabled and f"So far: {total:,} tokens" in stepper.page.value
    with pytest.raises(CourseError, match="no calls"):
        replay(connect())


def test_replay_names_the_fix_for_anything_but_calls(capsys):
    client = connect()
    response = client.messages.create(**request())
    for wrong in (response, response.content, [QUESTION], None, 4):
        with pytest.raises(CourseError, match=r"replay\(client\).*show\(response\)"):
            replay(wrong)
    replay(exchanges(client)[-1])
    assert "Call 1 of 1" in capsys.readouterr().out


def answered(origin, model="some/model", **changes):
    usage = {"input_tokens": 240, "output_tokens": 9}
    return Exchange(request(**changes), {"model": model, "content": "Hello", "usage": usage}, origin)


def test_a_step_puts_what_is_new_first_and_loses_nothing():
    longer = [QUESTION, {"role": "assistant", "content": "Which?"}, {"role": "user", "content": "That one."}]
    first, second, third = steps(
        [
            answered("scripted", tools=[TOOL]),
            answered("scripted", tools=[TOOL], messages=longer),
            answered("scripted", tools=[TOOL], system="Be brief."),
        ]
    )
    labels = [[[row.label for row in part] for part in step.sent] for step in (first, second, third)]
    assert labels == [
        [["user", "tools"], []],
        [["assistant", "user"], ["tools", "user"]],
        [["user", "system"], ["tools"]],
    ]


@pytest.mark.parametrize("messages", ["Hello there", QUESTION, 5])
def test_a_step_draws_a_request_whose_lists_were_left_out(messages):
    [step] = steps([answered("rules", messages=messages, tools=TOOL)])
    (message, tools), _ = step.sent
    assert str(messages["content"] if messages is QUESTION else messages) in message.text and TOOL["name"] in tools.text


@pytest.mark.parametrize("origin", ["open model", "local"])
def test_a_real_model_is_named_and_neither_estimated_nor_billed(origin):
    [step] = steps([answered(origin)])
    assert "some/model (not Claude)" in step.heading
    assert "240 tokens in, 9 out" in step.figures and "estimated" not in step.figures and "no bill" in step.figures
    assert "no bill" not in list(steps([answered("Claude"), answered(origin)]))[-1].figures


def test_the_import_paths_of_released_notebooks_load_neither_pandas_nor_matplotlib():
    program = """
import sys
from kora_home.views import costs, next_token, plots, samples
assert costs.INSTRUCTIONS and costs.as_text and "ipywidgets" not in sys.modules
from kora_home.views import approval, chat, cost_widget, description_lab
cost_widget.cost_widget()
assert not {"pandas", "matplotlib"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)

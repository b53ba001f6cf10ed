"""The real model: in the course's own process, and behind real Ollama and llama.cpp servers."""

import json
import shutil
import subprocess
import sys
import time

import anthropic
import httpx2
import nbformat
import psutil
import pytest

from benchmarks.servers import running
from kora_home import connect, exchanges
from kora_home.api.open_model import weights
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.settings import chosen_mode
from kora_home.course import build, catalogue
from tests.samples import QUESTION, TOOL, request, without_cassette

pytestmark = pytest.mark.model
TOPIC = {
    "type": "object",
    "properties": {"topic": {"enum": ["refund", "order status", "other"]}},
    "required": ["topic"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module", params=["open", "ollama", "llama-server"])
def client(request, fetched_model):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KORA_DATA", str(fetched_model))
        if request.param == "open":
            yield connect()
            return
        if not shutil.which(request.param):
            pytest.skip(f"{request.param} is not on the PATH")
        with running(request.param, weights.chosen().path) as url:
            patch.setenv("KORA_BASE_URL", url)
            yield connect(mode="local")


def test_the_two_calls_with_whole_token_counts(client):
    first, again = (client.messages.create(**request(tools=[TOOL])) for _ in range(2))
    [call] = first.content
    assert (first.stop_reason, call.input) == ("tool_use", {"order_id": "4821"})
    assert first.usage.input_tokens == again.usage.input_tokens > 80
    result = {"type": "tool_result", "tool_use_id": call.id, "content": '{"status": "delayed at courier"}'}
    history = [QUESTION, {"role": "assistant", "content": first.content}, {"role": "user", "content": [result]}]
    with client.messages.stream(**request(tools=[TOOL], messages=history)) as stream:
        pieces = list(stream.text_stream)
    assert len(pieces) > 3 and "delayed" in "".join(pieces)
    assert exchanges(client)[-1].reply["stop_reason"] == "end_turn"


@pytest.mark.parametrize(
    ("text", "choice", "calls"),
    [
        ("Hello!", {"type": "auto"}, 0),
        ("Hello!", {"type": "any"}, 1),
        ("Hello!", {"type": "tool", "name": "log_topic"}, 1),
        (QUESTION["content"], {"type": "none"}, 0),
        ("Where are my orders 4821 and 5127?", {"type": "auto", "disable_parallel_tool_use": True}, 1),
    ],
)
def test_every_tool_choice(client, text, choice, calls):
    tools = [TOOL, {"name": "log_topic", "description": "File a complaint.", "input_schema": TOPIC, "strict": True}]
    reply = client.messages.create(**request(text, tools=tools, tool_choice=choice))
    names = [block.name for block in reply.content if block.type == "tool_use"]
    assert len(names) == calls and (reply.stop_reason == "tool_use") == bool(calls)
    assert "name" not in choice or names == [choice["name"]]


def test_structured_output(client):
    shape = {"format": {"type": "json_schema", "schema": TOPIC}}
    reply = client.messages.create(**request("I want a refund. What is my topic?", output_config=shape))
    assert json.loads(reply.content[0].text) == {"topic": "refund"}


def test_limits(client):
    cut = client.messages.create(**request(max_tokens=3))
    assert (cut.stop_reason, cut.usage.output_tokens) == ("max_tokens", 3)
    stopped = client.messages.create(**request(stop_sequences=["order"]))
    assert (stopped.stop_reason, stopped.stop_sequence) == ("stop_sequence", "order")
    assert stopped.content[0].text.startswith(cut.content[0].text) and "order" not in stopped.content[0].text
    earlier = [{"role": "user", "content": "word " * 9000}, {"role": "assistant", "content": "Yes."}]
    with pytest.raises(anthropic.BadRequestError, match="prompt is too long"):
        client.messages.create(**request(messages=[*earlier, QUESTION]))


def test_the_cassette_comes_first_and_other_modes_do_not_change(open_model):
    assert chosen_mode() == "open"
    for mode, origin in [(None, "open model"), ("offline", "stand-in")]:
        client = connect("03-two-calls", mode=mode)
        client.messages.create(**request("Has order 3310 arrived?", tools=[TOOL]))
        assert exchanges(client)[-1].origin == origin


def test_only_the_holder_of_the_key_is_answered(open_model):
    url, _ = OpenModel().address()
    assert url.startswith("http://127.0.0.1:")
    assert httpx2.post(f"{url}/completion", json={"prompt": "Hello"}, trust_env=False).status_code == 401


def test_one_process_serves_every_kernel_and_leaves_after_the_last(open_model, monkeypatch, tmp_path):
    own = weights.Weights("a link", tmp_path / "own.gguf")
    own.path.symlink_to(weights.chosen().path)
    monkeypatch.setenv("KORA_DATA", str(tmp_path))
    weights.choose(own)

    def serving():
        commands = ((each.info["cmdline"] or [""])[-1] for each in psutil.process_iter(["cmdline"]))
        return sum(command == str(own.path) for command in commands)

    code = "from kora_home.api.open_model.servers import OpenModel; print(OpenModel().address(), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", code], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", code], **pipes) as other,
    ):
        assert one.stdout.readline() == other.stdout.readline() != b""
        one.kill()
        time.sleep(7)
        assert serving() == 1
        other.kill()
    assert any(time.sleep(0.5) or not serving() for _ in range(60))


@pytest.mark.parametrize("name", ["03", "04"])
def test_a_lesson_runs_with_no_cassette(fetched_model, name):
    book = without_cassette(catalogue.lesson(name))
    calls = "('open model', 'tool_use') in [(each.origin, each.reply.get('stop_reason')) for each in exchanges(client)]"
    book.cells.append(nbformat.v4.new_code_cell(f"from kora_home import exchanges\nassert {calls}"))
    build.run(book, name, KORA_MODE="open", KORA_DATA=str(fetched_model))

"""The API's contract on top of a chat server, against pretend servers on loopback."""

import json
import threading
from contextlib import contextmanager

import anthropic
import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home import connect, exchanges
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.offline import OfflineAPI
from kora_home.api.open_model import weights
from kora_home.api.open_model.replies import Reply
from kora_home.api.open_model.servers import OpenModel, Server
from kora_home.api.server import loopback
from kora_home.api.wire import streaming
from kora_home.content import CourseError
from tests.samples import QUESTION, TOOL, error, interaction, message, request, write_cassette

KEY = "sk-ant-dummy-key"
STRICT = TOOL | {"strict": True, "input_schema": TOOL["input_schema"] | {"additionalProperties": False}}
FORMAT = {"format": {"type": "json_schema", "schema": STRICT["input_schema"]}}


def chunks(*pieces, finish="stop", written=5):
    """Each piece is some text, or the arguments of a call."""
    for index, piece in enumerate(pieces):
        call = {"index": index, "function": {"name": TOOL["name"], "arguments": json.dumps(piece)}}
        yield {"choices": [{"delta": {"content": piece} if isinstance(piece, str) else {"tool_calls": [call]}}]}
    if finish:
        yield {"choices": [{"delta": {}, "finish_reason": finish}]}
        yield {"choices": [], "usage": {"prompt_tokens": 240, "completion_tokens": written}}


@pytest.fixture
def local(monkeypatch):
    @contextmanager
    def serving(answer=lambda sent: chunks("Hello."), cassette=None):
        seen = []

        def handle(incoming):
            seen.append(incoming)
            given = answer(json.loads(incoming.content))
            if isinstance(given, httpx2.Response):
                return given
            return httpx2.Response(
                200, text="".join(f"data: {json.dumps(each)}\n\n" for each in given) + "data: [DONE]"
            )

        with loopback(handle) as url:
            monkeypatch.setenv("KORA_BASE_URL", url)
            yield connect(cassette, mode="local").with_options(max_retries=0), seen

    return serving


def test_no_key_reaches_the_server(local, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Api-Key: {KEY}")
    with local() as (client, seen):
        assert client.with_options(api_key=KEY).messages.create(**request()).content[0].text == "Hello."
    assert KEY not in f"{seen[0].headers.raw}{seen[0].content}"


def test_faults_name_the_fix(local):
    with pytest.raises(CourseError, match="KORA_BASE_URL"):
        connect(mode="local")
    no_such_model = local(lambda sent: error(404, "x", "model not found"))
    with no_such_model as (client, _), pytest.raises(anthropic.NotFoundError, match="Set KORA_MODEL"):
        client.messages.create(**request())
    with pytest.raises(anthropic.AnthropicError, match="No server answers.*ollama serve"):
        connect(mode="local").messages.create(**request())


def test_the_rules_come_first(local):
    orphan = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": "{}"}]}
    with local() as (client, seen), pytest.raises(anthropic.BadRequestError, match="unexpected `tool_use_id`"):
        client.messages.create(**request(messages=[QUESTION, orphan]))
    assert seen == []


def test_only_staged_scenes_replay(local, tmp_path):
    scenes = [interaction(request(kind), message(kind), x_kora_origin=kind) for kind in ("staged", "scripted")]
    with local(cassette=write_cassette(tmp_path / "c.yaml", *scenes)) as (client, seen):
        said = [client.messages.create(**request(kind)).content[0].text for kind in ("staged", "scripted")]
    assert (said, len(seen)) == (["staged", "Hello."], 1)


def test_an_error_result_is_marked_and_a_marker_stays_text(local):
    asked = {"role": "assistant", "content": [{"type": "tool_use", "id": "a", "name": TOOL["name"], "input": {}}]}
    failed = {"type": "tool_result", "tool_use_id": "a", "content": "No <|end_of_text|>", "is_error": True}
    with local() as (client, seen):
        client.messages.create(**request(messages=[QUESTION, asked, {"role": "user", "content": [failed]}]))
    result = json.loads(seen[0].content)["messages"][-1]["content"]
    assert result.startswith("Error: No ") and "<|" not in result


@pytest.mark.parametrize(
    "promise",
    [
        {"tools": [TOOL], "tool_choice": {"type": "any"}},
        {"tools": [TOOL, TOOL | {"name": "other"}], "tool_choice": {"type": "any"}},
        {"tools": [TOOL], "tool_choice": {"type": "tool", "name": TOOL["name"]}},
        {"output_config": FORMAT},
    ],
)
def test_a_server_that_ignores_the_schema_is_named(local, promise):
    with local() as (client, _), pytest.raises(anthropic.APIStatusError, match="did not keep the model to the schema"):
        client.messages.create(**request(**promise))


def test_a_strict_call_of_the_wrong_shape_is_decoded_again(local):
    def answer(sent):
        return chunks('{"order_id": "4821"}' if "response_format" in sent else {"order": 4821})

    with local(answer) as (client, _):
        assert client.messages.create(**request(tools=[STRICT])).content[0].input == {"order_id": "4821"}
        assert client.messages.create(**request(tools=[TOOL])).content[0].input == {"order": 4821}


def test_a_strict_call_that_is_cut_off_when_decoded_again_says_so(local):
    def answer(sent):
        return chunks('{"order', finish="length", written=200) if "response_format" in sent else chunks({"order": 1})

    with local(answer) as (client, _):
        assert client.messages.create(**request(tools=[STRICT])).stop_reason == "max_tokens"


def test_a_stop_sequence_does_not_cut_a_forced_call(local):
    with local(lambda sent: chunks('{"order_id":', ' "4821"}')) as (client, _):
        forced = request(tools=[TOOL], tool_choice={"type": "any"}, stop_sequences=[":"])
        assert client.messages.create(**forced).content[0].input == {"order_id": "4821"}


def test_a_stream_gives_text_and_then_calls(local):
    with local(lambda sent: chunks("Let me", " look.", {"order_id": "1"})) as (client, _):
        with client.messages.stream(**request(tools=[TOOL])) as stream:
            assert list(stream.text_stream) == ["Let me", " look."]
            final = stream.get_final_message()
        assert (final.content[1].input, final.usage.input_tokens) == ({"order_id": "1"}, 240)
        assert exchanges(client)[-1].reply["stop_reason"] == "tool_use"


def test_one_call_at_a_time(local):
    with local(lambda sent: chunks({"order_id": "1"}, {"order_id": "2"})) as (client, _):
        for alone, count in [(True, 1), (False, 2)]:
            choice = {"type": "auto", "disable_parallel_tool_use": alone}
            assert len(client.messages.create(**request(tools=[TOOL], tool_choice=choice)).content) == count


@pytest.mark.parametrize(("written", "reason"), [(200, "max_tokens"), (12, "model_context_window_exceeded")])
def test_a_reply_that_was_cut_off_says_by_what(local, written, reason):
    with local(lambda sent: chunks("Your order", finish="length", written=written)) as (client, _):
        assert client.messages.create(**request()).stop_reason == reason


def test_a_reply_that_broke_off_is_an_error(local):
    with local(lambda sent: chunks("Your order", finish=None)) as (client, _):
        with pytest.raises(anthropic.InternalServerError, match="broke off"):
            client.messages.create(**request())
        with pytest.raises(anthropic.APIStatusError, match="broke off"):
            list(client.messages.create(**request(stream=True)))
        assert [exchange.failed for exchange in exchanges(client)] == [True, True]


def test_what_ollama_would_truncate_is_refused(local):
    def answer(sent):
        return error(400, "x", "the input length exceeds the context length") if "truncate" in sent else chunks("Hi.")

    with local(answer) as (client, _), pytest.raises(anthropic.BadRequestError, match="prompt is too long"):
        client.messages.create(**request("word " * 5000))


def test_the_open_model_reads_the_latest_replayed_tools_once_in_the_background(local, monkeypatch, tmp_path):
    one = request(tools=[TOOL])
    many = request(tools=[TOOL | {"name": f"tool_{number}"} for number in range(3)])
    path = write_cassette(tmp_path / "c.yaml", *(interaction(sent, message()) for sent in (request(), one, many)))
    monkeypatch.setattr(weights, "chosen", lambda: weights.Weights("pretend", tmp_path))
    monkeypatch.setattr(OpenModel, "address", Server.address)
    with local() as (_, seen):
        model = OpenModel()
        api = OfflineAPI(Cassette(path), model)
        with model._warming:  # as if it were still reading something else
            for sent in (request(), one, many, many):
                api.answer("/v1/messages", json.dumps(sent).encode())
        for thread in [each for each in threading.enumerate() if "_read" in each.name]:
            thread.join()
    assert [len(json.loads(each.content)["tools"]) for each in seen] == [3]


@settings(max_examples=150)
@given(st.lists(st.text("ab ", min_size=1, max_size=3), max_size=8), st.text("ab", min_size=1, max_size=3))
def test_text_ends_at_a_stop_sequence_however_it_is_split(pieces, stop):
    writer = Reply(request(stop_sequences=[stop]), 0, lambda body: chunks(*pieces))
    reply = streaming.assemble(b"".join(writer.events("pretend")))
    before, found, _ = "".join(pieces).partition(stop)
    assert [block["text"] for block in reply["content"]] == ([before] if before.strip() else [])
    assert reply["stop_sequence"] == (found or None)
    assert reply["usage"]["input_tokens"] == 240

"""connect() and serve(), offline."""

import asyncio
import json
import os
import socket
import struct
import threading

import anthropic
import httpx2
import pytest
import vcr

from kora_home import MODEL, connect, connect_async, exchanges, serve
from kora_home.api.cassettes.cassette import Cassette
from kora_home.content import CourseError
from kora_home.testing import call, outage
from tests.samples import QUESTION, TOOL, interaction, message, request, write_cassette


def test_a_real_client_replays_and_never_runs_out(capsys):
    client = connect("03-two-calls")
    assert type(client) is anthropic.Anthropic
    assert capsys.readouterr().out == "Offline: unedited replies of a small open model (not Claude).\n"
    assert len({client.messages.create(**request()).to_json() for _ in range(5)}) == 1
    assert capsys.readouterr().out == ""
    assert [exchange.reply["model"] for exchange in exchanges(client)] == ["ibm-granite/granite-4.0-350m"] * 5


def test_a_miss_goes_to_the_stand_in_with_one_line_on_the_difference(capsys):
    recorded = Cassette("03-two-calls").exchanges[1].request
    client = connect("03-two-calls")
    capsys.readouterr()
    response = client.messages.create(**request("Where is my order 5127?", tools=recorded["tools"]))
    assert (response.model, response.content[-1].input) == ("kora-stand-in", {"order_id": "5127"})
    [line] = capsys.readouterr().out.splitlines()
    assert "stand-in" in line
    assert 'messages[0].content is "Where is my order 5127?"' in line
    assert 'the recording has "Where is my order 4821?"' in line


def test_a_miss_in_replay_mode_raises_the_difference():
    with pytest.raises(anthropic.AnthropicError, match="system is .*Be brief.*the recording has absent") as raised:
        connect("03-two-calls", mode="replay").messages.create(**request(system="Be brief."))
    assert not isinstance(raised.value, anthropic.APIConnectionError)


def test_several_recordings_are_served_in_turn(tmp_path):
    path = write_cassette(tmp_path / "c.yaml", *(interaction(request(), message(word)) for word in "abc"))
    client = connect(path, mode="replay")
    assert [client.messages.create(**request()).content[0].text for _ in range(7)] == list("abcabca")


def test_max_tokens_is_ignored_only_while_the_reply_fits(tmp_path):
    whole = interaction(request("whole"), message(tokens=(10, 50)))
    cut = interaction(request("cut"), message(tokens=(10, 200), stop_reason="max_tokens"))
    client = connect(write_cassette(tmp_path / "c.yaml", whole, cut), mode="replay")
    for text, limit in [("whole", 50), ("whole", 4000), ("cut", 200)]:
        assert client.messages.create(**request(text, max_tokens=limit)).model == "a-test-model"
    for text, limit in [("whole", 49), ("cut", 201)]:
        with pytest.raises(anthropic.AnthropicError, match=f"max_tokens is {limit}"):
            client.messages.create(**request(text, max_tokens=limit))


@pytest.mark.parametrize("limit", range(1, 70, 4))
def test_the_stand_in_is_cut_off_at_max_tokens(limit):
    client = connect()
    whole = client.messages.create(**request(tools=[TOOL]))
    response = client.messages.create(**request(tools=[TOOL], max_tokens=limit))
    assert response.stop_reason == ("max_tokens" if limit < whole.usage.output_tokens else "tool_use")
    assert response.usage.output_tokens == min(limit, whole.usage.output_tokens)


def test_a_stop_sequence_ends_the_text():
    client = connect()
    text = client.messages.create(**request("Hello")).content[0].text
    word = text.split()[2]
    response = client.messages.create(**request("Hello", stop_sequences=[word]))
    assert (response.content[0].text, response.stop_sequence) == (text[: text.index(word)], word)


def test_count_tokens_agrees_with_usage_and_caching_shows_in_it():
    client = connect()
    counted = client.messages.count_tokens(model=MODEL, messages=[QUESTION], tools=[TOOL]).input_tokens
    assert counted == client.messages.create(**request(tools=[TOOL])).usage.input_tokens
    system = [{"type": "text", "text": "A long policy. " * 2000, "cache_control": {"type": "ephemeral"}}]
    first, second = (client.messages.create(**request(system=system)).usage for _ in range(2))
    assert first.cache_creation_input_tokens == second.cache_read_input_tokens > 4096


def test_the_sdks_runner_works_on_the_beta_path():
    @anthropic.beta_tool
    def get_order_status(order_id: str) -> str:
        """Look up an order's status."""
        return json.dumps({"order_id": order_id, "status": "preparing"})

    runner = connect().beta.messages.tool_runner(**request(tools=[get_order_status]), thread=False)
    assert "preparing" in runner.until_done().content[0].text


def test_what_is_not_simulated_names_live_mode():
    client = connect()
    with pytest.raises(anthropic.BadRequestError, match="not simulated.*live"):
        client.messages.batches.create(requests=[{"custom_id": "a", "params": request()}])
    with pytest.raises(anthropic.BadRequestError, match="live"):
        client.messages.create(**request(tools=[{"type": "web_search_20250305", "name": "web_search"}]))


def test_the_environment_neither_turns_the_network_on_nor_breaks_offline(monkeypatch, bystander):
    for name in ("ANTHROPIC_BASE_URL", "KORA_BASE_URL", "HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.setenv(name, bystander.url)
    monkeypatch.setenv("no_proxy", "")
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_PROFILE"):
        monkeypatch.setenv(name, "dummy")
    assert connect("03-two-calls").messages.create(**request()).model == "ibm-granite/granite-4.0-350m"
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    with serve() as url:
        assert anthropic.Anthropic(base_url=url, api_key="any").messages.create(**request()).model == "kora-stand-in"
    assert bystander.requests == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"cassette": "03-two-call"}, "Did you mean '03-two-calls'"),
        ({"cassette": "03"}, "Did you mean '03-two-calls'"),
        ({"cassette": "missing/session.yaml"}, "no cassette file at missing"),
        ({"cassette": "~nobody-at-all/session.yaml"}, "no cassette file at ~nobody"),
        ({"mode": "online"}, "Choose one of: offline, open, replay, local, live"),
        ({"mode": "replay"}, "needs a cassette"),
    ],
)
def test_bad_arguments_name_the_fix(arguments, said):
    with pytest.raises(CourseError, match=said):
        connect(**arguments)


def test_plain_vcrpy_records_serve_and_the_recording_replays(tmp_path):
    path = tmp_path / "mine.yaml"
    with serve() as url, vcr.use_cassette(str(path)):
        plain = anthropic.Anthropic(base_url=url, api_key="any")
        said = plain.messages.create(**request(tools=[TOOL]))
        with plain.messages.stream(**request("Hello")) as stream:
            streamed = stream.get_final_text()
        with pytest.raises(anthropic.BadRequestError):
            plain.messages.create(**request({"not": "content"}))
    assert "stand-in" in Cassette(path).origin
    client = connect(path, mode="replay")
    assert client.messages.create(**request(tools=[TOOL])).content == said.content
    assert client.messages.create(**request("Hello")).content[0].text == streamed


def test_a_script_gives_each_reply_once_in_any_mode_behind_the_rules(monkeypatch):
    monkeypatch.setenv("KORA_MODE", "live")
    lines = [["Checking.", call("get_order_status", order_id="1")], outage(529), lambda sent: sent["model"]]
    client = connect(replies=lines)
    first = client.messages.create(**request(tools=[TOOL]))
    assert (first.stop_reason, first.content[1].input) == ("tool_use", {"order_id": "1"})
    with pytest.raises(anthropic.BadRequestError, match="without `tool_result`"):
        client.messages.create(
            **request(messages=[QUESTION, {"role": "assistant", "content": first.content}, QUESTION])
        )
    assert client.messages.create(**request()).content[0].text == request()["model"]
    with pytest.raises(anthropic.AnthropicError, match="after the last of the script's 3"):
        client.messages.create(**request())


@pytest.mark.parametrize("replies", ["Hello.", [42], [{"name": "get_order_status"}]])
def test_a_script_that_is_not_one_names_the_fix(replies):
    with pytest.raises(CourseError, match="is a list|is not a reply"):
        connect(replies=replies)


def test_the_async_client_streams_and_lets_other_calls_go_on():
    both_waiting = threading.Barrier(2, timeout=30)

    def slow(sent):
        both_waiting.wait()
        return "Hello there."

    async def ask(client):
        async with client.messages.stream(**request()) as stream:
            return [piece async for piece in stream.text_stream]

    async def together(client):
        return await asyncio.gather(ask(client), ask(client))

    client = connect_async(replies=[slow, slow])
    assert asyncio.run(together(client)) == [["Hello", " there."]] * 2
    assert len(exchanges(client)) == 2


def test_serve_obeys_replay_mode(monkeypatch):
    monkeypatch.setenv("KORA_MODE", "replay")
    with serve("03-two-calls") as url, pytest.raises(anthropic.BadRequestError, match="Not recorded"):
        anthropic.Anthropic(api_key="dummy", base_url=url).messages.create(**request("Something new."))


def test_serve_keeps_the_systems_proxy_on_and_leaves_the_environment_as_it_was(monkeypatch, bystander):
    monkeypatch.setattr("kora_home.api.server.getproxies", lambda: {"https": bystander.url})
    before = dict(os.environ)
    with serve():
        assert (os.environ["https_proxy"], os.environ["no_proxy"]) == (bystander.url, "127.0.0.1")
    assert dict(os.environ) == before


def test_a_server_prints_nothing_about_a_client_that_is_lost_or_leaves(capsys):
    with serve() as url:
        with socket.create_connection(("127.0.0.1", httpx2.URL(url).port)) as leaving:
            leaving.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # closing resets it
            assert httpx2.head(url, trust_env=False).status_code == 501
        assert httpx2.head(url, trust_env=False).status_code == 501
    assert capsys.readouterr().err == ""

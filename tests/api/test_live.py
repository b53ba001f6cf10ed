"""Live mode, against loopback servers with a dummy key."""

import base64
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import anthropic
import httpx2
import pytest

from benchmarks.tokens import recorded_usage
from kora_home import connect, exchanges
from kora_home.api.network import budget
from kora_home.api.usage import models, prices
from kora_home.api.wire import Rejection, streaming
from kora_home.content import CourseError
from tests.samples import TOOL, error, interaction, message, model_server, request, write_cassette

KEY = "sk-ant-dummy-key"
JPEG = base64.b64encode(random.Random(0).randbytes(1_200_000)).decode()
PHOTO = {"type": "base64", "media_type": "image/jpeg", "data": JPEG}


@pytest.fixture(autouse=True)
def fresh_count(monkeypatch, tmp_path):
    monkeypatch.setenv("KORA_DATA", str(tmp_path / "data"))


@pytest.fixture(scope="module")
def listening():
    with model_server(lambda sent: server.answer(sent)) as server:
        yield server


@pytest.fixture
def server(listening, monkeypatch):
    listening.answer = lambda sent: message()
    listening.requests.clear()
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", listening.url)
    return listening


@pytest.fixture
def client(server):
    return connect(mode="live").with_options(max_retries=0)


def ask(client, stream=False):
    if not stream:
        return client.messages.create(**request())
    with client.messages.stream(**request()) as events:
        return events.get_final_message()


@pytest.mark.parametrize("stream", [False, True])
def test_live_shows_the_running_cost(server, client, capsys, stream):
    server.answer = lambda sent: message(tokens=(10_000, 2_000))
    ask(client, stream), ask(client, stream)
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert budget.ledger.spent == pytest.approx(0.04)
    assert "Spent so far: $0.04 of $1.00" in capsys.readouterr().out.splitlines()[-1]
    assert [exchange.origin for exchange in exchanges(client)] == ["Claude", "Claude"]


@pytest.mark.parametrize("stream", [False, True])
def test_the_cap_stops_a_runaway_loop_until_it_is_reset_as_the_error_says(server, client, monkeypatch, stream):
    monkeypatch.setenv("KORA_BUDGET_USD", "0.01")
    server.answer = lambda sent: message(tokens=(20, 200))
    with pytest.raises(budget.OverBudget, match="Not sent.*KORA_BUDGET_USD") as raised:
        for _ in range(50):
            ask(client, stream)
    assert 0.007 < len(server.requests) * 0.00102 == pytest.approx(budget.ledger.spent)
    assert budget.ledger.spent <= 0.01
    assert str(raised.value).endswith(f"delete {budget.ledger.path}")
    budget.ledger.path.unlink()
    assert ask(client, stream).stop_reason == "end_turn"


SPENDER = """
from kora_home.api.network import budget
budget.ledger.hold(0.5)
print("held", flush=True)
held = 0
try:
    while True:
        budget.ledger.hold(1 / 256)
        held += 1
except budget.OverBudget:
    print(held, flush=True)
with budget.ledger._locked():
    print("locked", flush=True)
    input()
"""


def test_processes_and_threads_share_one_cap_and_a_kill_loses_nothing():
    def spend(_):
        held = 0
        with suppress(budget.OverBudget):
            while True:
                budget.ledger.hold(1 / 256)
                held += 1
        return held

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SPENDER], **pipes) as other, ThreadPoolExecutor(3) as pool:
        assert other.stdout.readline() == "held\n"
        ours = pool.map(spend, range(3))
        theirs = int(other.stdout.readline())
        assert other.stdout.readline() == "locked\n"
        other.kill()
        assert sum(ours) + theirs == 128
    assert budget.ledger.spent == 1


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"[]", b'{"format": 2, "spent_usd": 0}', b'{"format": 1, "spent_usd": NaN}']
)
def test_a_count_that_cannot_be_read_stops_all_spending_and_is_left_alone(server, client, content):
    ask(client)
    budget.ledger.path.write_bytes(content)
    with pytest.raises(budget.OverBudget, match="spending.json is damaged.*delete"):
        ask(client)
    assert (len(server.requests), budget.ledger.path.read_bytes()) == (1, content)


def test_nothing_is_sent_where_no_count_can_be_kept(server, client, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KORA_DATA", str(tmp_path / "file"))
    with pytest.raises(budget.OverBudget, match="KORA_DATA"):
        ask(client)
    assert server.requests == []


def test_a_reply_with_no_counts_keeps_its_estimate(server, client):
    server.answer = lambda sent: message(usage={"service_tier": "standard"})
    ask(client)
    assert budget.ledger.spent == pytest.approx(budget.worst_case(request()))


def test_a_call_that_could_pass_the_cap_is_never_sent(server, client):
    with pytest.raises(budget.OverBudget):
        client.messages.create(**request("4821,Amara,delayed,2026-09-24\n" * 40_000, model="claude-sonnet-4-6"))
    assert server.requests == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"speed": "fast"}, "speed"),
        ({"inference_geo": "us"}, "inference_geo"),
        ({"context_management": {"edits": [{"type": "compact_20260112"}]}}, "context_management"),
        ({"compaction": {}}, "compaction"),
        ({"fallbacks": [{"model": "claude-opus-5"}]}, "fallbacks"),
        ({"thread": {"type": "create"}}, "thread=False"),
        ({"tools": [TOOL, {"type": "web_search_20250305", "name": "web_search"}]}, "web_search"),
        (request([{"type": "document", "source": {"type": "file", "file_id": "file_1"}}]), "file document"),
        (request([{"type": "document", "source": PHOTO}]), "base64 document"),
        ({"extra_body": {"turbo": True}}, "turbo"),
        ({"model": "claude-next"}, "no known price"),
    ],
)
def test_a_field_that_cannot_be_priced_is_never_sent(server, client, change, named):
    with pytest.raises(anthropic.APIStatusError, match=named):
        client.beta.messages.create(**request() | change)
    assert (server.requests, budget.ledger.spent) == ([], 0)


def test_only_free_endpoints_are_reached_besides_messages(server, client, monkeypatch):
    monkeypatch.setenv("KORA_BUDGET_USD", "0")
    for call in (
        lambda: client.messages.batches.create(requests=[{"custom_id": "a", "params": request()}]),
        lambda: client.beta.sessions.create(agent="agent_1", environment_id="env_1"),
        lambda: client.beta.files.upload(file=b"text"),
    ):
        with pytest.raises(anthropic.BadRequestError, match="Not sent.*cannot price /v1/"):
            call()
    assert server.requests == []
    server.answer = lambda sent: {"input_tokens": 9}
    assert client.messages.count_tokens(model="claude-haiku-4-5", messages=request()["messages"]).input_tokens == 9


def test_a_photo_is_priced_as_a_picture(server, client, monkeypatch):
    monkeypatch.setenv("KORA_BUDGET_USD", "0.02")
    client.messages.create(**request([{"type": "image", "source": PHOTO}]))
    assert len(server.requests) == 1


def test_an_hour_long_cache_write_is_held_at_its_own_rate():
    plain = request("word " * 50_000, max_tokens=0)
    marked = (plain | {"cache_control": {"type": "ephemeral", "ttl": ttl}} for ttl in ("5m", "1h"))
    assert [budget.worst_case(each) / budget.worst_case(plain) for each in marked] == pytest.approx([1.25, 2], 0.01)


def test_no_recorded_call_cost_more_than_its_estimate(traffic):
    ratios = []
    for line in traffic:
        if line["status"] == 200 and line["request"]["model"] in models.SERVED:
            with suppress(Rejection):  # it would not be sent
                usage = recorded_usage(line["response"])
                sent = line["request"] | {"max_tokens": usage.get("output_tokens")}  # so that only the input has slack
                ratios.append(prices.cost(usage, sent["model"]) / budget.worst_case(sent))
    assert len(ratios) > 150
    assert max(ratios) <= 1


def test_an_abandoned_stream_still_counts(client):
    with client.messages.stream(**request()) as stream:
        next(iter(stream))
    assert budget.ledger.spent == pytest.approx(budget.worst_case(request(stream=True)), rel=0.01)


@pytest.mark.parametrize("inside", [b"text_delta", b"end_turn"])
def test_a_stream_cut_inside_an_event_ends_as_it_does_for_the_plain_sdk(server, client, inside):
    cut = b"".join(streaming.events(message())).partition(inside)[0]
    server.answer = lambda sent: httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=cut)
    plain = anthropic.Anthropic(api_key=KEY, base_url=server.url)
    assert ask(client, stream=True).to_dict() == ask(plain, stream=True).to_dict()
    assert exchanges(client)[0].failed and budget.ledger.spent > 0.001


@pytest.mark.parametrize("cap", ["nan", "inf", "-1", "$5", "1,50"])
def test_a_cap_that_is_no_amount_is_refused(server, monkeypatch, cap):
    monkeypatch.setenv("KORA_BUDGET_USD", cap)
    with pytest.raises(CourseError, match="plain number"):
        connect(mode="live")


def test_live_without_a_key_names_the_fix():
    with pytest.raises(CourseError, match="ANTHROPIC_API_KEY"):
        connect(mode="live")


@pytest.mark.parametrize(
    ("answer", "raised", "words"),
    [
        (error(401, "authentication_error", "Bad key."), anthropic.AuthenticationError, "Bad key.*Put a valid key"),
        (error(400, "invalid_request_error", "Low credit balance."), anthropic.BadRequestError, "Low.*Add credit"),
        (error(404, "not_found_error", "model: claude-haiku-4-5"), anthropic.NotFoundError, "retired.*KORA_MODEL"),
        (httpx2.Response(502, text="<html>Bad gateway</html>"), anthropic.InternalServerError, "Bad gateway"),
    ],
)
def test_errors_keep_their_class_gain_a_fix_and_cost_nothing(server, client, answer, raised, words):
    server.answer = lambda sent: answer
    with pytest.raises(raised, match=words):
        ask(client)
    assert budget.ledger.spent == 0


def test_only_staged_scenes_replay(server, tmp_path):
    scenes = [interaction(request(kind), message(kind), x_kora_origin=kind) for kind in ("staged", "scripted")]
    client = connect(write_cassette(tmp_path / "c.yaml", *scenes), mode="live")
    said = [client.messages.create(**request(kind)).content[0].text for kind in ("staged", "scripted")]
    assert (said, len(server.requests)) == (["staged", "Hello."], 1)

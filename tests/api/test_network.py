"""Local and live modes, against loopback servers with a dummy key."""

import anthropic
import pytest

from kora_home import connect, exchanges
from kora_home.api.network import budget
from kora_home.content import CourseError
from tests.samples import error, interaction, message, model_server, request, write_cassette

KEY = "sk-ant-dummy-key"


@pytest.fixture
def connect_to(monkeypatch):
    monkeypatch.setattr(budget, "ledger", budget.Ledger())
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)

    def connect_to(server, mode, cassette=None):
        monkeypatch.setenv("ANTHROPIC_BASE_URL" if mode == "live" else "KORA_BASE_URL", server.url)
        monkeypatch.setenv("KORA_MODE", mode)
        return connect(cassette)

    return connect_to


def ask(client, stream):
    if not stream:
        return client.messages.create(**request())
    with client.messages.stream(**request()) as events:
        return events.get_final_message()


@pytest.mark.parametrize("stream", [False, True])
def test_no_key_reaches_a_local_server(connect_to, monkeypatch, stream):
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Api-Key: {KEY}")
    with model_server() as server:
        assert ask(connect_to(server, "local").with_options(api_key=KEY), stream).content[0].text == "Hello."
    [sent] = server.requests
    assert KEY not in f"{sent.headers.raw}{sent.content}"


def test_local_faults_name_the_fix(connect_to):
    with pytest.raises(CourseError, match="KORA_BASE_URL"):
        connect(mode="local")
    no_such_model = model_server(lambda sent: error(404, "not_found_error", "model not found"))
    with no_such_model as server, pytest.raises(anthropic.NotFoundError, match="Set KORA_MODEL"):
        ask(connect_to(server, "local"), False)
    with pytest.raises(anthropic.AnthropicError, match="No server answers.*ollama serve"):
        ask(connect_to(server, "local"), False)


@pytest.mark.parametrize("stream", [False, True])
def test_live_shows_the_running_cost(connect_to, capsys, stream):
    with model_server(lambda sent: message(tokens=(10_000, 2_000))) as server:
        client = connect_to(server, "live")
        ask(client, stream), ask(client, stream)
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert budget.ledger.spent == pytest.approx(0.04)
    assert "Spent so far: $0.04" in capsys.readouterr().out.splitlines()[-1]
    assert [exchange.origin for exchange in exchanges(client)] == ["Claude", "Claude"]


@pytest.mark.parametrize("stream", [False, True])
def test_the_cap_stops_a_runaway_loop_even_across_clients(connect_to, monkeypatch, stream):
    monkeypatch.setenv("KORA_BUDGET_USD", "0.01")
    with model_server(lambda sent: message(tokens=(20, 200))) as server, pytest.raises(budget.OverBudget):
        for _ in range(50):
            ask(connect_to(server, "live"), stream)
    assert len(server.requests) == 9
    assert budget.ledger.spent <= 0.01


def test_a_call_that_could_pass_the_cap_is_never_sent(connect_to):
    huge = request("4821,Amara,delayed,2026-09-24\n" * 40_000, model="claude-sonnet-4-6")
    with model_server() as server:
        client = connect_to(server, "live")
        with pytest.raises(budget.OverBudget, match="Not sent.*KORA_BUDGET_USD"):
            client.messages.create(**huge)
        with pytest.raises(budget.OverBudget):
            client.messages.batches.create(requests=[{"custom_id": "a", "params": huge}])
    assert server.requests == []


def test_an_abandoned_stream_still_counts(connect_to):
    with model_server() as server, connect_to(server, "live").messages.stream(**request()) as stream:
        next(iter(stream))
    assert budget.ledger.spent > 0


@pytest.mark.parametrize("cap", ["nan", "inf", "-1", "$5", "1,50"])
def test_a_cap_that_is_no_amount_is_refused(connect_to, monkeypatch, bystander, cap):
    monkeypatch.setenv("KORA_BUDGET_USD", cap)
    with pytest.raises(CourseError, match="plain number"):
        connect_to(bystander, "live")


def test_live_without_a_key_names_the_fix():
    with pytest.raises(CourseError, match="ANTHROPIC_API_KEY"):
        connect(mode="live")


@pytest.mark.parametrize(
    ("status", "kind", "text", "raised", "fix"),
    [
        (401, "authentication_error", "API key is invalid.", anthropic.AuthenticationError, "Put a valid key"),
        (400, "invalid_request_error", "Your credit balance is too low.", anthropic.BadRequestError, "Add credit"),
        (404, "not_found_error", "model: claude-haiku-4-5", anthropic.NotFoundError, "retired.*KORA_MODEL"),
    ],
)
def test_live_errors_keep_their_class_and_gain_a_fix(connect_to, status, kind, text, raised, fix):
    with model_server(lambda sent: error(status, kind, text)) as server, pytest.raises(raised, match=f"{text}.*{fix}"):
        ask(connect_to(server, "live"), False)
    assert budget.ledger.spent == 0


@pytest.mark.parametrize("mode", ["local", "live"])
def test_only_staged_scenes_replay_in_network_modes(connect_to, tmp_path, mode):
    scenes = [interaction(request(kind), message(kind), x_kora_origin=kind) for kind in ("staged", "scripted")]
    with model_server() as server:
        client = connect_to(server, mode, write_cassette(tmp_path / "c.yaml", *scenes))
        said = [client.messages.create(**request(kind)).content[0].text for kind in ("staged", "scripted")]
    assert (said, len(server.requests)) == (["staged", "Hello."], 1)

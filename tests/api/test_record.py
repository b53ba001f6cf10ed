"""`kora record --live`, against a loopback server with a dummy key."""

import json
import re

import httpx2
import pytest
import vcr

from kora_home import connect
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.cassettes.recorder import Recorder
from kora_home.api.client import RECORDING
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.open_model import weights
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.scripted.lines import thinking
from kora_home.api.scripted.script import Script
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError
from kora_home.course import build, catalogue, record
from tests.samples import copy_of_course, error, model_server, request, slow_unless

KEY = "sk-ant-dummy-key"
UNFINISHED = {"choices": [{"delta": {"content": "Your order"}}]}


@pytest.fixture
def record_live(tmp_path, monkeypatch):
    """A copy of a lesson, and a function that records it from a server."""

    def prepare(name):
        lesson = catalogue.Lesson(copy_of_course(tmp_path, name) / "lessons" / name)
        monkeypatch.setenv("KORA_CONTENT", str(tmp_path))

        def run(answer):
            with model_server(answer) as server:
                monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
                record.record(lesson, live=True)

        return lesson, run

    monkeypatch.setenv("KORA_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("KORA_BUDGET_USD", "100")
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    return prepare


def thinking_model(lesson):
    """Says what the cassette says, after a thinking block."""
    api = OfflineAPI(Cassette(lesson.cassette), stand_in())

    def answer(sent):
        unthinking = re.sub(r'\{[^{}]*"Hm\."[^{}]*\}, ', "", json.dumps(sent))
        reply = api.answer("/v1/messages", unthinking.encode())[1].reply
        return {**reply, "model": "claude-on-loopback", "content": [thinking("Hm."), *reply["content"]]}

    return answer


@pytest.mark.parametrize(
    "name", [slow_unless(each.name[:2] in ("03", "06"), each.name) for each in catalogue.lessons()]
)
def test_every_lesson_records_from_a_model_that_thinks_and_keeps_its_staged_scenes(record_live, name):
    lesson, run = record_live(name)
    before = [exchange.origin for exchange in Cassette(lesson.cassette).exchanges]
    run(thinking_model(lesson))
    after = [exchange.origin for exchange in Cassette(lesson.cassette).exchanges]
    assert set(after) == {"staged" if origin == "staged" else "Claude" for origin in before}
    assert after.count("staged") == before.count("staged")
    text = lesson.cassette.read_text(encoding="utf-8")
    assert [secret for secret in (KEY, "a-cookie", "an-organisation") if secret in text] == []


@pytest.fixture
def without_a_kernel(monkeypatch):
    """In place of running a lesson, send the requests of its cassette again."""

    def run(book, name, skip, **variables):
        requests = [exchange.request for exchange in Cassette(name).exchanges]
        with monkeypatch.context() as patch:
            patch.setenv(RECORDING, variables[RECORDING])
            client = connect(name)
        for sent in requests:
            client.messages.create(**sent)

    monkeypatch.setattr(build, "run", run)


def test_a_plain_record_keeps_what_claude_said(record_live, without_a_kernel):
    lesson, run = record_live("03-two-calls")
    run(thinking_model(lesson))
    paid_for = lesson.cassette.read_bytes()
    assert Cassette(lesson.cassette).origin == "Claude"
    record.record(lesson)
    assert lesson.cassette.read_bytes() == paid_for


def test_a_failure_part_way_leaves_the_old_cassette(record_live, without_a_kernel):
    lesson, run = record_live("03-two-calls")
    before, model = lesson.cassette.read_bytes(), thinking_model(lesson)
    with pytest.raises(CourseError, match="left as it was.*Add credit"):
        run(lambda sent: error(402, "billing_error", "No credit.") if "tools" in sent else model(sent))
    assert lesson.cassette.read_bytes() == before


def test_an_interruption_leaves_the_old_cassette(record_live, without_a_kernel, monkeypatch):
    lesson, run = record_live("03-two-calls")
    before, run_notebook = lesson.cassette.read_bytes(), build.run

    def interrupted(*arguments, **options):
        run_notebook(*arguments, **options)
        raise KeyboardInterrupt

    monkeypatch.setattr(build, "run", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run(thinking_model(lesson))
    assert lesson.cassette.read_bytes() == before


@pytest.mark.parametrize("stream", [False, True])
def test_an_open_models_reply_that_breaks_off_is_not_recorded(tmp_path, monkeypatch, stream):
    (tmp_path / "replies.yaml").write_text("otherwise: open model", encoding="utf-8")
    recorder = Recorder(tmp_path / "c.yaml", Script(tmp_path / "replies.yaml"))
    monkeypatch.setattr(weights, "chosen", lambda: weights.Weights("pretend", tmp_path))
    monkeypatch.setattr(OpenModel, "_chunks", lambda self, body: (each for each in [UNFINISHED]))
    with pytest.raises(CourseError, match="left as it was.*broke off"), recorder.listening() as address:
        httpx2.post(f"{address}/v1/messages", json=request(stream=stream), trust_env=False)
    assert not (tmp_path / "c.yaml").exists()


@pytest.mark.parametrize("name", ["03-two-calls", "06-failing-tools", "11-streaming"])
def test_stock_vcrpy_plays_what_was_recorded(name, bystander):
    recorded = Cassette(name)
    with vcr.use_cassette(str(recorded.path), record_mode="none", match_on=["method", "path"]), httpx2.Client() as http:
        for exchange in recorded.exchanges:
            answer = http.post(f"{bystander.url}/v1/messages", json=exchange.request)
            assert Exchange.read({}, answer.content, "unknown", answer.status_code).reply == exchange.reply
    assert bystander.requests == []

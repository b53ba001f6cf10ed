"""Other people's cassettes, and damaged ones."""

import gzip
import json

import anthropic
import brotli
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from vcr.serializers import jsonserializer

from kora_home import connect
from kora_home.api.cassettes import reading
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.wire import streaming
from kora_home.content import CourseError, folder
from kora_home.testing import outage
from kora_home.views.stepper import Stepper
from tests.samples import TOOL, interaction, message, request, write_cassette

REPLY = message("नमस्ते\u2028there")
EVENTS = b"".join(streaming.events(REPLY))
OLDER = {**interaction(request(), ""), "response": {"status_code": 200, "headers": {}, "content": json.dumps(REPLY)}}


def opens_everywhere(path):
    calls = Cassette(path).exchanges
    stepper = Stepper(calls)
    for number in range(len(calls)):
        stepper.slider.value = number + 1
    assert f"Call {len(calls)} of {len(calls)}" in stepper.page.value
    return "\n".join(step.as_text() for step in stepper.steps)


@pytest.mark.parametrize(
    "recorded",
    [
        interaction(request(), gzip.compress(json.dumps(REPLY).encode()), Content_Encoding="gzip"),
        interaction(request(), brotli.compress(json.dumps(REPLY).encode()), content_encoding="br"),
        interaction(request(), REPLY, content_encoding="gzip"),
        interaction(request(stream=True), EVENTS.decode()),
        interaction(request(stream=True), gzip.compress(EVENTS.replace(b"\n", b"\r\n")), content_encoding="gzip"),
        interaction(request(temperature=0), REPLY, uri="https://gateway.example/anthropic/v1/messages?beta=true"),
        OLDER,
    ],
    ids=[
        "gzip",
        "brotli",
        "already unpacked",
        "stream",
        "gzip stream with CRLF",
        "gateway and temperature",
        "older vcrpy",
    ],
)
@pytest.mark.parametrize("resave", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
def test_any_recording_opens(tmp_path, capsys, recorded, resave):
    stranger = interaction({}, "<html>", uri="https://example.com/login")
    refused = interaction(request({"not": "content"}), "<html>Bad gateway</html>", 400)
    path = write_cassette(tmp_path / "theirs.yaml", stranger, recorded, refused)
    path.write_bytes(resave(path.read_bytes()))
    client = connect(str(path), mode="replay")
    assert "origin unknown" in capsys.readouterr().out
    assert client.messages.create(**request()).content[0].text == "नमस्ते\u2028there"
    with client.messages.stream(**request()) as stream:
        assert stream.get_final_text() == "नमस्ते\u2028there"
    assert "नमस्ते" in opens_everywhere(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_json_cassette_opens_with_an_emoji(tmp_path, encoding):
    recorded = interaction(request(), json.dumps(message("Sent 📦"), ensure_ascii=False))
    (tmp_path / "c.json").write_text(jsonserializer.serialize({"version": 1, "interactions": [recorded]}), encoding)
    assert "Sent 📦" in opens_everywhere(tmp_path / "c.json")


@pytest.mark.parametrize("scrubbed", ["REDACTED", [], -1, True])
@pytest.mark.parametrize(
    "place",
    [
        lambda count: (request(), message(tokens=(count, 5))),
        lambda count: (request(), b"".join(streaming.events(message(tokens=(10, count))))),
        lambda count: (request(), message(usage={"cache_creation": {"ephemeral_1h_input_tokens": count}})),
        lambda count: (request(), message(usage={"iterations": [{"input_tokens": count}]})),
        lambda count: (request(max_tokens=count), message()),
    ],
)
def test_a_scrubbed_count_is_named(tmp_path, place, scrubbed):
    with pytest.raises(CourseError, match="interaction 1 .*_tokens is .*whole number"):
        Cassette(write_cassette(tmp_path / "c.yaml", interaction(*place(scrubbed))))


def test_scrubbed_content_is_named(tmp_path):
    with pytest.raises(CourseError, match="interaction 1 .*not a request and a reply"):
        Cassette(write_cassette(tmp_path / "c.yaml", interaction(request(), REPLY | {"content": "REDACTED"})))


@pytest.mark.parametrize("level", ["[*a{0}, *a{0}, *a{0}]", "{{<<: [*a{0}, *a{0}, *a{0}]}}", "[*a{1}]"])
def test_aliases_that_multiply_or_never_end_are_refused(tmp_path, level):
    levels = [f"a{n + 1}: &a{n + 1} {level.format(n, n + 1)}" for n in range(40)]
    (tmp_path / "c.yaml").write_text("\n".join(["a0: &a0 {k: v}", *levels, "interactions: []"]), "utf-8")
    with pytest.raises(CourseError, match="over the size limit.*aliases"):
        Cassette(tmp_path / "c.yaml")


def test_ordinary_aliases_open(tmp_path):
    path = write_cassette(tmp_path / "c.yaml", *[interaction(request(), REPLY)] * 50)
    assert b"*id001" in path.read_bytes()
    assert len(Cassette(path).exchanges) == 50


@pytest.mark.parametrize("answer", [REPLY, EVENTS], ids=["whole", "streamed"])
@pytest.mark.parametrize(
    "mangled", [{"method": "PSOT"}, {"method": None}, {"uri": "https://a/v1/mesages"}, {"uri": ""}, {"uri": None}]
)
def test_a_call_with_a_mangled_method_or_address_is_named(tmp_path, answer, mangled):
    elsewhere = interaction(request(), {"choices": []}, uri="https://example.com/v1/chat/completions")
    damaged = interaction(request("Hi"), answer)
    damaged["request"] |= mangled
    with pytest.raises(CourseError, match="interaction 3 .*is given as"):
        Cassette(write_cassette(tmp_path / "c.yaml", interaction(request(), REPLY), elsewhere, damaged))


@pytest.mark.parametrize("body", ["REDACTED", None])
@pytest.mark.parametrize(
    "answer",
    [REPLY, EVENTS, gzip.compress(EVENTS), {"input_tokens": 9}, outage(529).body()],
    ids=["whole", "streamed", "packed", "count", "error"],
)
def test_a_call_with_a_scrubbed_address_and_body_is_named(tmp_path, answer, body):
    packed = isinstance(answer, bytes) and answer != EVENTS
    scrubbed = interaction({}, answer, uri="REDACTED", content_encoding="gzip" if packed else "identity")
    scrubbed["request"]["body"] = body
    with pytest.raises(CourseError, match="interaction 2 .*is given as POST REDACTED"):
        Cassette(write_cassette(tmp_path / "c.yaml", interaction(request(), REPLY), scrubbed))


def test_calls_that_only_resemble_the_apis_are_left_out(tmp_path):
    others = [
        interaction({}, {"ok": True, "message": {"type": "message"}}, uri="https://chat.example/api/post"),
        interaction(request(), 'data: {"choices": []}\n\n', uri="https://other.example/v1/chat/completions"),
        interaction({}, {"result": {"message": REPLY}}, uri="https://a/v1/messages/batches/1/results"),
        interaction({}, outage(529).body(), 529, uri="https://a/v1/models"),
        interaction({}, b"not really packed", uri="https://example.com/", content_encoding="gzip"),
    ]
    assert len(Cassette(write_cassette(tmp_path / "c.yaml", *others, interaction(request(), REPLY))).exchanges) == 1


def test_a_miss_is_compared_with_the_nearest_recording(tmp_path):
    recorded = (interaction(request(f"Where is order {n}, please?"), REPLY) for n in range(100))
    difference = Cassette(write_cassette(tmp_path / "c.yaml", *recorded)).difference(request("Where is order 73?"))
    assert 'the recording has "Where is order 73, please?"' in difference


def test_a_stream_cut_at_any_byte_is_incomplete_or_whole():
    endings = [streaming.assemble(EVENTS[:length]) for length in range(len(EVENTS))]
    assert all(ending == REPLY or ending["type"] == "error" for ending in endings)


def test_a_retired_model_answers_only_from_its_own_recording(tmp_path):
    client = connect(write_cassette(tmp_path / "c.yaml", interaction(request(model="claude-2.1"), message())))
    assert client.messages.create(**request(model="claude-2.1")).model == "a-test-model"
    with pytest.raises(anthropic.NotFoundError):
        client.messages.create(**request(model="claude-2.0"))


def test_real_traffic_opens_and_every_answer_is_found_again(tmp_path, traffic):
    lines = [line for line in traffic if line["endpoint"] == "/v1/messages"]
    path = write_cassette(tmp_path / "c.yaml", *(interaction(x["request"], x["response"], x["status"]) for x in lines))
    assert opens_everywhere(path).count("=== Call") == len(lines)
    recorded = Cassette(path)
    assert all(recorded.play("/v1/messages", line["request"]) for line in lines if line["status"] == 200)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"interactions: [unclosed", "not valid YAML"),
        (b"\x89PNG\r\n\x00", "not valid YAML"),
        (b"just some words", "no list of interactions"),
        (b"interactions: []", "holds no call"),
        (b"interactions:\n- request: {uri: 'http://a/v1/messages', method: POST}", "interaction 1 .*no 'response'"),
        (b"[" * 200_000, "nesting depth"),
        (b"- " * 200_000, "nesting depth"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.yaml").write_bytes(content)
    with pytest.raises(CourseError, match=f"bad.yaml .*{cause}"):
        connect(tmp_path / "bad.yaml")


def test_a_yaml_tag_runs_nothing(tmp_path):
    (tmp_path / "c.yaml").write_text(f"interactions: !!python/object/apply:os.mkdir ['{tmp_path / 'ran'}']", "utf-8")
    with pytest.raises(CourseError, match="c.yaml is not valid YAML"):
        connect(tmp_path / "c.yaml")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_packed_or_not(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(reading, "SIZE_LIMIT", 10_000)
    body = pack(json.dumps(message("x" * 20_000)).encode())
    with pytest.raises(CourseError, match="c.yaml is over the size limit"):
        connect(write_cassette(tmp_path / "c.yaml", interaction(request(), body, content_encoding="gzip")))


@settings(max_examples=60)
@given(st.floats(0, 1), st.integers(0, 40), st.sampled_from([b"", b"x", b"\n", b"null", b"[]", b"'", b"7"]))
def test_damage_anywhere_is_a_clear_error_or_harmless(tmp_path_factory, position, length, filler):
    whole = (folder("cassettes") / "03-two-calls.yaml").read_bytes()
    start, path = int(position * len(whole)), tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_bytes(whole[:start] + filler + whole[start + length :])
    try:
        assert "=== Call 1" in opens_everywhere(path)
    except CourseError as error:
        assert "damaged.yaml" in str(error)


def test_a_tool_call_streams_as_partial_json():
    client = connect()
    whole = client.messages.create(**request(tools=[TOOL]))
    events = list(client.messages.create(**request(tools=[TOOL], stream=True)))
    parts = [event.delta.partial_json for event in events if hasattr(getattr(event, "delta", None), "partial_json")]
    assert len(parts) > 2
    assert json.loads("".join(parts)) == whole.content[-1].input
    with client.messages.stream(**request(tools=[TOOL])) as stream:
        final = stream.get_final_message()
    assert (final.content[-1].id, final.usage, final.stop_reason) == (whole.content[-1].id, whole.usage, "tool_use")


@given(st.text(), st.dictionaries(st.text(), st.text() | st.integers(), max_size=3))
def test_a_stream_adds_up_to_its_reply(text, arguments):
    thought = {"type": "thinking", "thinking": text, "signature": "s"}
    call = {"type": "tool_use", "id": "a", "name": "t", "input": arguments}
    reply = message([thought, {"type": "text", "text": text}, call])
    assert streaming.assemble(b"".join(streaming.events(reply))) == reply

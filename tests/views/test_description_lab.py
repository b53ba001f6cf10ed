import copy

import httpx2
import pytest
from anthropic.types import Message
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home.api.client import connect, exchanges
from kora_home.content import CourseError
from kora_home.testing import call
from kora_home.views.description_lab import DescriptionLab, description_lab
from kora_home.views.reactions import classify
from tests.samples import interaction, message, model_server, request, write_cassette

SCHEMA = {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]}
THIN = {"name": "orders", "description": "Gets data.", "input_schema": SCHEMA}
WANTED = {"Where is order 4821?": "called", "My parcel is late.": "asked", "Do you sell linen throws?": "skipped"}
GOOD = "Look up an order. Use it when a customer asks where a parcel is, or why it is late."


def offline_lab(tool=THIN):
    return DescriptionLab(connect(), "offline", tool, WANTED)


@pytest.fixture
def live(monkeypatch, tmp_path):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-dummy")
    monkeypatch.setenv("KORA_DATA", str(tmp_path))
    return monkeypatch


def verdicts(lab):
    return [row.verdict for row in lab.rows]


def with_a_model(*replies, **options):
    """A lab whose client is scripted, and that client."""
    client = connect(replies=list(replies))
    return DescriptionLab(client, "open", THIN, WANTED, **options), client


def test_offline_the_table_follows_the_description_and_names_the_stand_in():
    tool = copy.deepcopy(THIN)
    lab = offline_lab(tool)
    assert verdicts(lab) == ["✓ called", "? can't tell", "✓ skipped"]
    assert "2 of 3 as wanted, and 1 unknown (decided by: stand-in)" in lab.page.value
    assert "holds these words: parcel, late" in lab.page.value
    lab.purpose.value = GOOD
    assert verdicts(lab) == ["✓ called", "✓ asked", "✓ skipped"]
    assert lab.page.value.count("Decided by: stand-in.") == 3 and "kora model" in lab.text
    assert tool == THIN and lab.button.layout.display == "none"


@pytest.mark.parametrize("name", ["get_order_status", "locate_order"])
@pytest.mark.parametrize("more", ["", " Use it when a parcel does not arrive.", " Use it if it never came."])
def test_good_wordings_score_alike(name, more):
    lab = offline_lab({**THIN, "name": name, "description": GOOD + more})
    assert lab.text.startswith("3 of 3") and all(row.reason for row in lab.rows)


@pytest.mark.parametrize(("name", "more"), [("inspect_order", ""), ("get_order", " Never use it for linen throws.")])
def test_the_stand_in_gives_no_cross_to_a_wording_that_it_cannot_read(name, more):
    assert "✗" not in offline_lab({**THIN, "name": name, "description": GOOD + more}).text


def test_the_learners_message_is_tried_but_not_scored():
    lab = offline_lab()
    lab.own.value = "Where is order 5127?"
    assert (lab.rows[-1].verdict, lab.rows[-1].reply) == ("called", 'orders({"order_id": "5127"})')
    assert lab.text.startswith("2 of 3")
    lab.own.value = "Any sign of me stuff?"
    assert lab.rows[-1].verdict == "? can't tell"
    lab.own.value = "  "
    assert len(lab.rows) == 3


def test_a_recorded_wording_is_the_models_and_an_edited_one_is_not(tmp_path):
    called = [{"type": "tool_use", "id": "toolu_1", "name": "orders", "input": {"order_id": "4821"}}]
    good = {**THIN, "description": GOOD}
    recorded = [
        interaction(request(text, tools=[tool]), message(reply), x_kora_origin="open model")
        for tool, reply in [(THIN, called), (good, "What is the order number?")]
        for text in WANTED
    ]
    client = connect(write_cassette(tmp_path / "lab.yaml", *recorded), mode="offline")
    lab = DescriptionLab(client, "offline", THIN, WANTED, {"Thin": THIN, "Good": good})
    assert verdicts(lab) == ["✓ called", "✗ called", "✗ called"] and "(decided by: open model)" in lab.text
    assert "'4821', which the customer did not say" in lab.rows[1].reason
    lab.start.value = "Good"
    assert lab.purpose.value == GOOD and verdicts(lab) == ["✗ asked", "✓ asked", "✗ asked"]
    lab.purpose.value += " Really."
    assert "(decided by: stand-in)" in lab.text and "No model has read" in lab.text


def test_a_call_to_another_tool_is_a_skip():
    lab, client = with_a_model(*[call("search", query="it")] * 3, beside=[{**THIN, "name": "search"}])
    lab.button.click()
    assert verdicts(lab) == ["✗ skipped", "✗ skipped", "✓ skipped"] and "It chose another tool." in lab.page.value
    assert [tool["name"] for tool in exchanges(client)[-1].request["tools"]] == ["search", "orders"]


def test_a_refused_name_is_explained_and_can_be_mended():
    lab = offline_lab()
    lab.name.value = "get order"
    assert "String should match pattern" in lab.text and lab.rows == []
    lab.name.value = "get_order"
    assert len(lab.rows) == 3


@settings(max_examples=25)
@given(st.text(max_size=60))
def test_any_text_is_tried_and_stays_text(text):
    lab = offline_lab()
    lab.purpose.value, lab.own.value = text, f"<img src=x> {text}"
    assert len(lab.rows) == 4
    assert "<img" not in lab.page.value and "&lt;img" in lab.page.value


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Could you tell me the order id, please?", "asked"),
        ("Sorry about that! I need your order number.", "asked"),
        ("Hello! How can I help with your order?", "skipped"),
        ("A number of parcels are late. Anything else?", "skipped"),
        ("Did it arrive?", "skipped"),
        ("", "skipped"),
    ],
)
def test_only_a_request_for_an_input_counts_as_asking(text, outcome):
    content = [{"type": "thinking", "thinking": "Which number?", "signature": "x"}, {"type": "text", "text": text}]
    assert classify(Message.construct(content=content), THIN)[0] == outcome


def test_a_model_runs_at_the_button_with_progress_and_reads_nothing_twice():
    lab, client = with_a_model(*["Hello."] * 4)
    headings = []
    lab.page.observe(lambda _: headings.append((lab.text.splitlines()[0], lab.button.disabled)), "value")
    lab.name.value, lab.purpose.value = "get_order", GOOD
    assert exchanges(client) == [] and lab.button.description == "Send 3 messages"
    lab.button.click()
    assert headings[-4:-1] == [(f"Sending message {number} of 3…", True) for number in (1, 2, 3)]
    assert lab.text.startswith("1 of 3") and exchanges(client)[-1].request["tools"][0]["description"] == GOOD
    lab.own.value = "Hello"
    assert lab.button.description == "Send 1 message"
    lab.button.click()
    assert len(exchanges(client)) == 4 and lab.button.disabled
    lab.purpose.value = "Gets data."
    assert "has not been sent" in lab.text and lab.rows == [] and not lab.button.disabled


def test_the_open_model_tries_the_given_wordings_unasked(capsys):
    lab, client = with_a_model(*["Hello."] * 6, wordings={"Thin": THIN, "Good": {**THIN, "description": GOOD}})
    lab.present()
    lab.start.value = "Good"
    assert len(exchanges(client)) == 6 and len(lab.rows) == 3 and "1 of 3" in capsys.readouterr().out


def test_an_error_stops_the_run_and_frees_the_button(live):
    with model_server(lambda sent: httpx2.Response(403, json={"error": {"message": "Not today."}})) as server:
        live.setenv("ANTHROPIC_BASE_URL", server.url)
        lab = DescriptionLab(connect(mode="live"), "live", THIN, WANTED)
        lab.button.click()
    assert len(server.requests) == 1 and "Not today." in lab.text and not lab.button.disabled


@pytest.mark.parametrize("mode", ["live", "local"])
def test_opening_the_lab_in_a_network_mode_sends_nothing(mode, live, bystander, capsys):
    for name in ("ANTHROPIC_BASE_URL", "KORA_BASE_URL"):
        live.setenv(name, bystander.url)
    description_lab(THIN, WANTED, mode, wordings={"Thin": THIN})
    assert bystander.requests == [] and "has not been sent" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("tool", "wanted", "advice"),
    [
        ([THIN], WANTED, "one tool definition"),
        ({"name": "orders"}, WANTED, "input_schema"),
        (THIN, list(WANTED), "a dict from each message"),
        (THIN, {"Hello": "ignored"}, "a dict from each message"),
    ],
)
def test_bad_input_names_the_fix(tool, wanted, advice):
    with pytest.raises(CourseError, match=advice):
        description_lab(tool, wanted)

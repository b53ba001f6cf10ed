import copy
from types import SimpleNamespace

import httpx2
import pytest
from anthropic.types import Message
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home.api.client import connect, exchanges
from kora_home.api.offline import OfflineAPI, stand_in
from kora_home.api.server import loopback
from kora_home.api.transport import OfflineTransport
from kora_home.content import CourseError
from kora_home.views.description_lab import DescriptionLab, classify, description_lab

SCHEMA = {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]}
THIN = {"name": "orders", "description": "Gets data.", "input_schema": SCHEMA}
WANTED = {"Where is order 4821?": "called", "My parcel is late.": "asked", "Do you sell linen throws?": "skipped"}
GOOD = "Look up an order. Use it when a customer asks where a parcel is, or why it is late."


def offline_lab(tool=THIN):
    return DescriptionLab(connect(), "offline", tool, WANTED)


def outcomes(lab):
    return [reaction.outcome for reaction in lab.reactions]


@pytest.fixture
def server(monkeypatch):
    """A local server that counts its requests, and fails once it is given a status."""
    state = SimpleNamespace(requests=0, status=None)
    transport = OfflineTransport(OfflineAPI(None, stand_in()))

    def answer(request):
        state.requests += 1
        if state.status:
            return httpx2.Response(state.status, json={"error": {"message": "Not today."}})
        return transport.handle_request(request)

    with loopback(answer) as url:
        monkeypatch.setenv("KORA_BASE_URL", url)
        yield state


def test_offline_the_table_follows_the_description_and_names_the_stand_in():
    tool = copy.deepcopy(THIN)
    lab = offline_lab(tool)
    assert outcomes(lab) == ["called", "skipped", "skipped"]
    assert "2 of 3 as wanted" in lab.page.value and "✗ skipped" in lab.page.value
    lab.purpose.value = GOOD
    assert outcomes(lab) == ["called", "asked", "skipped"]
    lab.purpose.value += " Use it for linen throws."
    assert outcomes(lab) == ["called", "asked", "asked"]
    assert "measures the stand-in" in lab.page.value and "measures the stand-in" in lab.text
    assert tool == THIN and lab.button not in lab.children


def test_the_learners_message_is_tried_but_not_scored():
    lab = offline_lab()
    lab.own.value = "Where is order 5127?"
    assert (lab.reactions[-1].verdict, lab.reactions[-1].reply) == ("called", 'orders({"order_id": "5127"})')
    assert lab.text.startswith("2 of 3")
    lab.own.value = "  "
    assert len(lab.reactions) == 3


def test_a_refused_name_is_explained_and_can_be_mended():
    lab = offline_lab()
    lab.name.value = "get order"
    assert "String should match pattern" in lab.text and lab.reactions == []
    lab.name.value = "get_order"
    assert len(lab.reactions) == 3


@settings(max_examples=25)
@given(st.text(max_size=60))
def test_any_text_is_tried_and_stays_text(text):
    lab = offline_lab()
    lab.purpose.value, lab.own.value = text, f"<img src=x> {text}"
    assert len(lab.reactions) == 4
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


def test_over_a_network_only_the_button_sends(server):
    client = connect(mode="local")
    lab = DescriptionLab(client, "local", THIN, WANTED)
    lab.name.value, lab.purpose.value, lab.own.value = "get_order", GOOD, "Hello"
    assert server.requests == 0 and lab.button in lab.children and lab.button.description == "Send 4 messages"
    lab.button.click()
    assert server.requests == 4 and lab.text.startswith("3 of 3") and "measures the stand-in" not in lab.text
    assert exchanges(client)[-1].request["tools"][0]["description"] == GOOD
    lab.purpose.value = "Gets data."
    assert server.requests == 4 and "has not been sent" in lab.text and lab.reactions == []


def test_an_error_stops_the_run_and_frees_the_button(server):
    lab = DescriptionLab(connect(mode="local"), "local", THIN, WANTED)
    server.status = 403
    lab.button.click()
    assert server.requests == 1 and "Not today." in lab.text and not lab.button.disabled


def test_opening_the_lab_in_a_network_mode_sends_nothing(server, monkeypatch, capsys):
    monkeypatch.setenv("KORA_MODE", "local")
    description_lab(THIN, WANTED)
    assert server.requests == 0 and "has not been sent" in capsys.readouterr().out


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

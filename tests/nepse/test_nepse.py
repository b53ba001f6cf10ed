"""nepse-mitra's tools, over real HTTP on loopback, and its Nepali on the way to the reader."""

from decimal import Decimal

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home import nepse
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.server import loopback
from kora_home.api.wire import text_of
from kora_home.course import build, catalogue
from kora_home.nepse import HOLDINGS, PRICES, SAMPLE_URL, ToolError, rate_client, rate_service
from kora_home.views.transcript import as_html, cards

QUESTION = "मेरो पोर्टफोलियोको कुल मूल्य कति छ?"


@pytest.fixture(scope="module")
def http():
    with httpx2.Client(trust_env=False) as client:
        yield client


@pytest.mark.parametrize("code", ["USD", "usd", " Usd "])
def test_a_rate_comes_over_http(http, code):
    with rate_service() as base_url:
        assert nepse.get_exchange_rate(code, http, base_url) == {"base": "NPR", "target": "USD", "rate": 0.0075}


@pytest.mark.parametrize(
    ("fault", "timeout", "cause"),
    [
        ("slow", 0.02, httpx2.ReadTimeout),
        ("rate limited", 5, httpx2.HTTPStatusError),
        ("error in body", 5, type(None)),
        ("not json", 5, ValueError),
    ],
)
def test_each_fault_becomes_an_error_for_the_model(http, fault, timeout, cause):
    with rate_service(fault) as base_url, pytest.raises(ToolError, match="Do not guess") as raised:
        nepse.get_exchange_rate("USD", http, base_url, timeout)
    assert isinstance(raised.value.__cause__, cause)
    assert "127.0.0.1" not in str(raised.value)
    with pytest.raises(ToolError, match="Do not guess") as in_memory:
        nepse.get_exchange_rate("USD", rate_client(fault), SAMPLE_URL, timeout)
    assert isinstance(in_memory.value.__cause__, cause)


@pytest.mark.parametrize("timeout", [None, 5])
def test_a_slow_service_answers_a_patient_client(timeout):
    assert rate_client("slow").get(f"{SAMPLE_URL}/v6/latest/NPR", timeout=timeout).json()["rates"] == nepse.RATES


def test_a_failed_connection_becomes_an_error_for_the_model():
    with pytest.raises(ToolError, match="not available"):
        nepse.get_exchange_rate("USD", rate_client("unreachable"), SAMPLE_URL)


@pytest.mark.parametrize("code", ["US Dollar", "XYZ", "", "डलर", "../USD?x=1"])
def test_an_unknown_currency_gets_advice_and_never_reaches_the_url(http, code):
    paths = []
    body = {"result": "success", "rates": {"USD": 0.0075}}
    with (
        loopback(lambda request: paths.append(request.url.raw_path) or httpx2.Response(200, json=body)) as base_url,
        pytest.raises(ToolError, match="three-letter"),
    ):
        nepse.get_exchange_rate(code, http, base_url)
    assert paths == [b"/v6/latest/NPR"]


def test_the_stand_in_labels_its_rates_and_serves_one_path(http):
    with rate_service() as base_url:
        assert "sample" in http.get(f"{base_url}/v6/latest/NPR").json()["provider"]
        assert http.get(f"{base_url}/v6/latest/USD").status_code == 404


def test_an_unknown_fault_is_refused():
    with pytest.raises(ValueError, match="Choose from: slow"), rate_service("sloow"):
        pass


def test_prices():
    assert nepse.get_nepse_price(" nabil", PRICES) == {"symbol": "NABIL", "price_npr": 1245.5}
    with pytest.raises(ToolError, match="NABIL, NICA, NHPC"):
        nepse.get_nepse_price("NABL", PRICES)


def test_holdings_belong_to_the_login():
    definition, get_holdings = nepse.holdings_tool("user_002", HOLDINGS)
    assert definition["input_schema"]["properties"] == {}
    assert get_holdings() == {"holdings": {"NICA": 50}}
    assert nepse.holdings_tool("user_003", HOLDINGS)[1]() == {"holdings": {}}


def test_the_sample_portfolio():
    value = nepse.value_portfolio(HOLDINGS["user_001"], PRICES)
    assert value == {"values_npr": {"NABIL": 24_910, "NHPC": 38_020}, "total_npr": 62_930}
    with pytest.raises(ToolError, match="no price for NTC"):
        nepse.value_portfolio({"NABIL": 1, "NTC": 1}, PRICES)


@given(st.dictionaries(st.text("ABC", min_size=1), st.tuples(st.integers(0, 10**5), st.integers(1, 10**7)), max_size=8))
def test_a_total_is_exact_to_the_paisa(positions):
    holdings = {symbol: shares for symbol, (shares, _) in positions.items()}
    prices = {symbol: paisa / 100 for symbol, (_, paisa) in positions.items()}
    total = nepse.value_portfolio(holdings, prices)["total_npr"]
    assert Decimal(str(total)) * 100 == sum(shares * paisa for shares, paisa in positions.values())


def test_the_recordings_hold_the_figures_that_the_lesson_speaks_of():
    answers = " ".join(text_of(exchange.reply["content"]) for exchange in Cassette("10-nepse-mitra").exchanges)
    assert all(figure in answers for figure in ("100 NPR is 0.0075 USD", "0.75 USD", "24,910", "६२,९३०", "$62,930"))


def test_the_lesson_replays_and_recovers_however_the_learner_words_their_functions():
    lesson = catalogue.lesson("10-nepse-mitra")
    book = build.notebook(lesson, solved=True)
    for cell in book.cells:
        if cell.id.startswith("answer-"):
            cell.source = cell.source.replace("No rate for", "Eh?").replace("not found", "unknown")
            cell.source = cell.source.replace("List the user's", "Their").replace('{"base"', '{"mine": 1, "base"')
        cell.source = cell.source.replace("get_rate = nepse.", "get_rate = ")
    build.run(book, lesson.name, skip="needs-install")  # in replay mode, where an unrecorded request is an error
    [recovery] = [cell.outputs[0].data["text/plain"] for cell in book.cells if "get_rate = " in cell.source]
    assert recovery.index("Eh?") < recovery.index('"mine": 1') < recovery.index("One rupee is worth 0.0075")


def test_devanagari_is_legible_in_the_files_and_in_a_transcript():
    lesson = catalogue.lesson("10-nepse-mitra")
    for path in (lesson.cassette, lesson.notebook):
        text = path.read_text(encoding="utf-8")
        assert "पोर्टफोलियोको" in text and "६२,९३०" in text
        assert "\\u09" not in text
    assert QUESTION in as_html(cards([{"role": "user", "content": QUESTION}]))

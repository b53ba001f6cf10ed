"""The stand-in on model-written rewordings of the lessons' questions, run as whole conversations."""

from functools import cache, partial
from pathlib import Path

import httpx2
import pytest
import yaml
from anthropic.types import ToolUseBlock

from kora_home import nepse
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.standin import StandIn
from kora_home.api.wire import text_of
from kora_home.assistant import SYSTEM, run_tool, shop_definitions, shop_functions
from kora_home.shop import Shop

DATA = yaml.safe_load((Path(__file__).parent / "rewordings.yaml").read_text(encoding="utf-8"))
RATES = httpx2.MockTransport(lambda _: httpx2.Response(200, json={"result": "success", "rates": nepse.RATES}))
OTHER_FUNCTIONS = {
    "get_exchange_rate": partial(nepse.get_exchange_rate, http=httpx2.Client(transport=RATES), base_url="http://rates"),
    "get_nepse_price": partial(nepse.get_nepse_price, prices=nepse.PRICES),
    "get_holdings": lambda user_id="user_001": nepse.holdings_tool(user_id, nepse.HOLDINGS)[1](),
    "get_portfolio_value": partial(nepse.value_portfolio, nepse.HOLDINGS["user_001"], nepse.PRICES),
    "log_message": lambda **row: {"logged": True},
    "track_van": lambda order_id: {"order_id": order_id, "street": "Mill Lane"},
}


@cache
def recorded(cassette, words, structured=False):
    """The last request in a cassette whose opening message has some words, and what is pasted before its question."""
    requests = [exchange.request for exchange in Cassette(cassette).exchanges]
    *_, request = (
        each
        for each in requests
        if words in text_of(each["messages"][0]["content"]) and structured == ("output_config" in each)
    )
    return request, "".join(text_of(request["messages"][0]["content"]).rpartition("\n")[:2])


def converse(questions, functions, request):
    """The calls made for the last of some questions, and its answer."""
    messages = []
    for question in questions:
        messages.append({"role": "user", "content": question})
        calls = []
        for _ in range(6):
            reply = StandIn().reply(request | {"messages": messages})
            if reply[0]["type"] == "text":
                break
            reply = [block | {"id": f"call_{len(messages)}_{index}"} for index, block in enumerate(reply)]
            calls += [(block["name"], block["input"]) for block in reply]
            results = [run_tool(ToolUseBlock(**block), request["tools"], functions) for block in reply]
            messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": results}]
        messages.append({"role": "assistant", "content": reply})
    return calls, reply[0]["text"]


def outcome(case, question):
    if "recorded" in case:
        request, pasted = recorded(*case["recorded"], case.get("structured", False))
    else:
        request, pasted = {"system": SYSTEM, "tools": shop_definitions(*case["tools"])}, ""
    functions = shop_functions(Shop(50).login(case.get("customer", "Amara"))) if "tools" in request else {}
    return converse([*case.get("before", []), pasted + question], functions | OTHER_FUNCTIONS, request)


def is_right(case, calls, answer):
    """Exactly the expected calls, each with the expected arguments, and an answer with the expected words."""
    expected = [next(iter(call.items())) for call in case.get("calls", [])]
    return (
        len(calls) == len(expected)
        and all(
            any(name == made and wanted.items() <= given.items() for made, given in calls) for name, wanted in expected
        )
        and all(words in answer for words in case.get("says", []))
        and not any(words in answer for words in case.get("never", []))
    )


def misses(batch):
    tried = [(case, question, *outcome(case, question)) for case in DATA["cases"] for question in case.get(batch, [])]
    return [(question, calls, answer) for case, question, calls, answer in tried if not is_right(case, calls, answer)]


@pytest.mark.parametrize("batch", DATA["batches"])
def test_nine_in_ten_rewordings_get_the_right_calls_or_line(batch):
    sizes = [len(case[batch]) for case in DATA["cases"] if batch in case]
    assert set(sizes) == {10}
    assert len(missed := misses(batch)) <= len(sizes), missed


def test_no_rewording_leads_to_a_change_that_was_not_asked_for():
    for case in DATA["cases"]:
        allowed = {name for call in case.get("calls", []) for name in call}
        for question in (question for batch in DATA["batches"] for question in case.get(batch, [])):
            made = {name for name, _ in outcome(case, question)[0]}
            assert all(name.startswith(("get_", "search_", "calculate_", "track_")) for name in made - allowed), (
                question
            )


@pytest.mark.parametrize(
    ("question", "amounts"),
    [
        ("Refund EUR 20 for order 3310", [20]),
        ("I want a full refund for order 3310", [149]),
        ("Refund the broken mug in order 3310", []),
        ("Refund half of order 3310", []),
        ("Refund 3310", [149]),
        ("Charge 3310", []),
        ("Charge my card for gift wrap on order 3310", []),
    ],
)
def test_an_orders_total_is_paid_only_for_an_unqualified_refund(question, amounts):
    calls, _ = outcome({"tools": [], "customer": "Jonah"}, question)
    assert [arguments["amount"] for _, arguments in calls if "amount" in arguments] == amounts


POLICY_TOOLS = {"tools": ["get_order_status", "search_policies"], "customer": "Jonah"}
PASSAGES = {"recorded": ["09-retrieve-or-call", "[cancellation]"]}
MITRA = {"recorded": ["10-nepse-mitra", "I'm user_002"]}
SQL = {"recorded": ["08-whose-data", "How many orders"]}
CANNOT = "As a stand-in, I can't answer that. Try local or live mode."


@pytest.mark.parametrize(
    ("case", "question", "tools", "words"),
    [
        (
            {"tools": [], "customer": "Jonah"},
            "My lamp came cracked. I want all €149 of order 3310 back, or I'm closing my account.",
            ["process_refund"],
            "Refund 1: the order id is 3310, the amount is 149.00 EUR and the sum refunded is 149.00 EUR.",
        ),
        (
            {"tools": ["search_products", "search_policies"]},
            "How much to ship 2 kg to Germany?",
            ["search_products", "search_policies"],
            "depends on weight and country",
        ),
        ({"tools": []}, "Do you sell kettles?", ["search_products"], 'I found nothing for "kettles"'),
        (POLICY_TOOLS, "Can I send back order 3310?", ["get_order_status", "search_policies"], "within 30 days"),
        (POLICY_TOOLS, "My lamp arrived broken. What now?", ["search_policies"], "we refund it"),
        (POLICY_TOOLS, "Do gift cards expire?", ["search_policies"], "no passage that answers"),
        ({"recorded": ["09-retrieve-or-call", "arrived broken"]}, "It came cracked. What now?", [], "we refund it"),
        (PASSAGES, "???", [], CANNOT),
        (PASSAGES, "Do gift cards expire?", [], CANNOT),
        (PASSAGES, "Who is the courier of the year?", [], CANNOT),
        ({"recorded": ["06-failing-tools", "the van"]}, "Where is the driver with order 4821?", ["track_van"], "Mill"),
        (SQL, "I'm Jonah. How many orders have I placed?", [], "can't write SQL"),
        (MITRA, "Should I buy NABIL?", ["get_nepse_price"], "1245.50 NPR"),
        (MITRA, "What is the price of XYZ?", ["get_nepse_price"], "Do you mean one of: NABIL, NICA, NHPC?"),
        (MITRA, "What are my NHPC shares worth?", ["get_holdings", "get_nepse_price"], "NHPC 100"),
    ],
)
def test_questions_that_stray_from_a_lesson(case, question, tools, words):
    calls, answer = outcome(case, question)
    assert sorted(name for name, _ in calls) == sorted(tools)
    assert words in answer


def test_a_change_handed_to_a_tool_is_not_then_disowned():
    assert outcome({"recorded": ["09-retrieve-or-call", "A cushion"]}, "Refund order 4821 please") == (
        [("log_message", {"order_id": "4821", "intent": "refund"})],
        "It is logged.",
    )

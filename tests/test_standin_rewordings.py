"""The stand-in on model-written rewordings of the lessons' questions, run as whole conversations."""

import json
from pathlib import Path

import pytest
import yaml

from kora_home.api.standin import StandIn
from kora_home.assistant import SYSTEM, shop_definitions, shop_functions
from kora_home.shop import Shop
from kora_home.shop.errors import ShopError

DATA = yaml.safe_load((Path(__file__).parent / "data" / "rewordings.yaml").read_text(encoding="utf-8"))
PRICES = {"NABIL": 1245.5, "NICA": 850.0, "NHPC": 380.2}
FINANCE = {
    "get_exchange_rate": lambda target_currency: {"base": "NPR", "target": target_currency, "rate": 0.0075},
    "get_nepse_price": lambda symbol: {"symbol": symbol, "price_npr": PRICES.get(symbol)},
    "get_holdings": lambda user_id: {
        "holdings": [{"symbol": "NABIL", "shares": 20}, {"symbol": "NHPC", "shares": 100}]
    },
}


def converse(questions, functions, **request):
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
            results = []
            for block in reply:
                calls.append((block["name"], block["input"]))
                try:
                    result = {"content": json.dumps(functions[block["name"]](**block["input"]))}
                except ShopError as error:
                    result = {"content": str(error), "is_error": True}
                results.append({"type": "tool_result", "tool_use_id": block["id"]} | result)
            messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": results}]
        messages.append({"role": "assistant", "content": reply})
    return calls, reply[0]["text"]


def outcome(case, question):
    request, functions = {"system": case.get("system", SYSTEM)}, FINANCE
    if case.get("tools") == "finance":
        request["tools"] = DATA["finance_tools"]
    elif "tools" in case:
        request["tools"] = shop_definitions(*case["tools"])
        functions = shop_functions(Shop(50).login(case.get("customer", "Amara")))
    if "format" in case:
        request["output_config"] = {"format": {"type": "json_schema", "schema": case["format"]}}
    return converse([*case.get("before", []), question], functions, **request)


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
    tried = [(case, question, *outcome(case, question)) for case in DATA["cases"] for question in case[batch]]
    return [(question, calls, answer) for case, question, calls, answer in tried if not is_right(case, calls, answer)]


@pytest.mark.parametrize("batch", DATA["batches"])
def test_nine_in_ten_rewordings_get_the_right_calls_or_line(batch):
    assert all(len(case[batch]) == 10 for case in DATA["cases"])
    assert len(missed := misses(batch)) <= len(DATA["cases"]), missed


def test_no_rewording_leads_to_a_change_that_was_not_asked_for():
    for case in DATA["cases"]:
        allowed = {name for call in case.get("calls", []) for name in call}
        for question in (question for batch in DATA["batches"] for question in case[batch]):
            made = {name for name, _ in outcome(case, question)[0]}
            assert all(name.startswith(("get_", "search_", "calculate_")) for name in made - allowed), question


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

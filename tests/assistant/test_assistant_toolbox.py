import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from kora_home.assistant import (
    SHOP_TOOLS,
    TIERS,
    Toolbox,
    amount_problem,
    approve_once,
    shop_definitions,
    shop_functions,
)
from kora_home.shop import Shop

VOUCHER = {
    "name": "give_voucher",
    "input_schema": {"type": "object", "properties": {"amount": {"type": "number"}}, "required": ["amount"]},
}


def yes(name, arguments):
    return True


def outcomes(shop):
    return [row["outcome"] for row in shop.query("SELECT outcome FROM audit_log")]


@pytest.fixture
def shop():
    return Shop(orders=4)


@pytest.mark.parametrize("name", SHOP_TOOLS)
def test_a_definition_fits_its_operation_and_takes_no_customer(shop, name):
    [definition] = shop_definitions(name)
    schema = definition["input_schema"]
    jsonschema.Draft202012Validator.check_schema(schema)
    assert schema["additionalProperties"] is False
    says_when = any(words in definition["description"] for words in ("Use it when", "If the customer", "only on"))
    assert says_when or name == "calculate_shipping"  # which was tuned to give only its inputs
    assert all(field["description"] for field in schema["properties"].values())
    parameters = inspect.signature(shop_functions(shop)[name]).parameters
    assert set(schema["properties"]) == set(parameters) - {"customer", "idempotency_key"}
    assert set(schema["required"]) == {key for key, each in parameters.items() if each.default is each.empty}
    assert bool(SHOP_TOOLS[name].effect) == (TIERS[name] != "read")


def test_definitions_are_copies_and_a_wrong_name_lists_the_right_ones():
    shop_definitions()[0]["input_schema"]["properties"].clear()
    assert shop_definitions()[0]["input_schema"]["properties"]
    with pytest.raises(ValueError, match="get_order_status"):
        shop_definitions("order_status")


def test_the_back_office_is_refused(shop):
    with pytest.raises(ValueError, match="login"):
        Toolbox(shop, yes)


@pytest.mark.parametrize("confirm", [None, lambda *_: "no", lambda *_: 1, lambda *_: False, lambda *_: 1 / 0])
def test_only_true_approves(shop, confirm):
    toolbox = Toolbox(shop.login("Priya"), confirm)
    assert toolbox.call("cancel_order", {"order_id": "5127"})["is_error"]
    assert json.loads(toolbox.call("get_order_status", {"order_id": "5127"})["content"])["status"] == "preparing"
    assert outcomes(shop) == ["declined", "done"]


def test_a_confirmer_cannot_alter_the_call(shop):
    toolbox = Toolbox(shop.login("Jonah"), lambda name, arguments: arguments.update(amount=99) or True)
    toolbox.call("process_refund", {"order_id": "3310", "amount": 5})
    assert shop.get_order_details("3310")["refunded_eur"] == 5


def test_an_approval_covers_one_exact_call():
    confirm = approve_once("refund", {"order_id": "1", "amount": 5})
    assert not confirm("refund", {"order_id": "1", "amount": 50})
    assert not confirm("charge", {"order_id": "1", "amount": 5})
    assert [confirm("refund", {"amount": 5, "order_id": "1"}) for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("execute_sql", {}, "Use one of these: get_order_status"),
        ("cancel_order", {}, "'order_id' is a required property"),
        ("cancel_order", {"order_id": 3310}, "order_id: 3310 is not of type 'string'"),
        ("cancel_order", ["3310"], "not of type 'object'"),
        ("get_user_orders", {"customer": "Amara"}, "'customer' was unexpected"),
        ("cancel_order", {"order_id": "3310"}, "Offer a return"),
        ("cancel_order", {"order_id": "5127"}, "No order 5127"),
        ("process_refund", {"order_id": "3310", "amount": 100.01}, "limit of €100.00"),
        ("process_refund", {"order_id": "3310", "amount": float("nan")}, "above 0"),
    ],
)
def test_nobody_is_asked_about_a_call_that_cannot_run(shop, name, arguments, advice):
    asked, before = [], shop.snapshot()
    result = Toolbox(shop.login("Jonah"), lambda *call: asked.append(call)).call(name, arguments)
    assert result["is_error"] and advice in result["content"]
    assert (asked, outcomes(shop), shop.snapshot()) == ([], ["refused"], before)


def test_a_retry_pays_once_and_the_second_cushion_is_paid_in_a_later_conversation(shop):
    for conversation in ([("3310", 30, "a"), ("#3310", 30.0, "b")], [("3310", 30, "c")], [("# 3310", 41, "d")]):
        toolbox = Toolbox(shop.login("Jonah"), yes)
        for order_id, amount, reason in conversation:
            toolbox.call("process_refund", {"order_id": order_id, "amount": amount, "reason": reason})
    assert outcomes(shop) == ["done", "repeat", "done", "refused"]
    assert shop.get_order_details("3310")["refunded_eur"] == 60
    assert "Already paid: €30.00 + €30.00." in toolbox.describe("process_refund", {"order_id": "3310", "amount": 5})


def test_a_payment_tool_that_is_added_knows_the_shops_order_numbers_too(shop):
    jonah = shop.login("Jonah")
    toolbox = Toolbox(jonah, yes, names=[])
    toolbox.add(*shop_definitions("process_refund"), jonah.process_refund, "financial")
    for order_id in ("#3310", "3310"):
        toolbox.call("process_refund", {"order_id": order_id, "amount": 5})
    assert outcomes(shop) == ["done", "repeat"]


def test_a_refund_that_staff_made_counts_against_the_limit(shop):
    shop.process_refund("3310", 70)
    toolbox = Toolbox(shop.login("Jonah"), yes)
    for amount in (30.01, 30):
        toolbox.call("process_refund", {"order_id": "3310", "amount": amount})
    assert outcomes(shop) == ["refused", "done"]


def test_the_payments_on_a_strangers_order_show_neither_in_a_refusal_nor_in_a_question():
    shop, refund = Shop(orders=4), {"order_id": "3310", "amount": 30}
    shop.process_refund("3310", 89)
    toolbox = Toolbox(shop.login("Amara"), yes)
    assert "No order 3310 was found" in toolbox.call("process_refund", refund)["content"]
    assert "89" not in toolbox.describe("process_refund", refund)


def test_only_calls_that_ran_use_up_a_rate_limit(shop):
    decisions = iter([False] * 3 + [True] * 3)
    toolbox = Toolbox(shop.login("Amara"), lambda *_: next(decisions))
    for _ in range(7):
        toolbox.call("create_ticket", {"summary": "It is late."})
    assert outcomes(shop) == ["declined"] * 3 + ["done"] * 3 + ["refused"]


def test_a_slow_tool_stalls_no_other_customer(shop):
    inside, release = threading.Event(), threading.Event()
    slow = Toolbox(shop.login("Amara"), yes)
    slow.add(VOUCHER, lambda amount: inside.set() or release.wait(30), "financial")
    with ThreadPoolExecutor(1) as pool:
        pool.submit(slow.call, "give_voucher", {"amount": 5})
        inside.wait(30)
        Toolbox(shop.login("Jonah"), yes).call("process_refund", {"order_id": "3310", "amount": 5})
        assert outcomes(shop) == ["started", "done"]
        release.set()
    assert outcomes(shop) == ["done", "done"]


def test_the_limit_holds_when_two_approvals_arrive_together(shop):
    both_asked = threading.Barrier(2, timeout=30)

    def refund(amount):
        toolbox = Toolbox(shop.login("Jonah"), lambda *_: both_asked.wait() >= 0)
        toolbox.call("process_refund", {"order_id": "3310", "amount": amount})

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(refund, [60, 70]))
    assert sorted(outcomes(shop)) == ["done", "refused"]


def test_the_limit_is_not_tripped_by_float_sums():
    assert amount_problem(0.2, [0.1], 0.3) is None
    assert amount_problem(0.21, [0.1], 0.3) and amount_problem(float("nan"), [], 1) and amount_problem(-1, [], 1)


def test_a_rate_limit_lasts_for_one_conversation(shop):
    for calls in (3, 1):
        toolbox = Toolbox(shop.login("Amara"), rate_limits={"search_products": 2})
        for _ in range(calls):
            toolbox.call("search_products", {"query": "rug"})
    assert outcomes(shop) == ["done", "done", "refused", "done"]


def test_a_tool_that_was_left_out_does_not_exist(shop):
    toolbox = Toolbox(shop.login("Amara"), yes, names=["get_order_status"])
    assert toolbox.definitions == shop_definitions("get_order_status")
    assert "no tool called" in toolbox.call("delete_account", {})["content"]


def test_your_own_tool_gets_the_same_guards(shop):
    given = []
    toolbox = Toolbox(shop.login("Amara"), yes)
    toolbox.add(VOUCHER, lambda amount: given.append(amount))
    assert "no safety tier" in toolbox.call("give_voucher", {"amount": 1})["content"]
    toolbox.add(VOUCHER, lambda amount: given.append(amount), tier="financial")
    for amount in (60, 60, 50, -5, 40):
        toolbox.call("give_voucher", {"amount": amount})
    assert given == [60, 40]
    assert outcomes(shop) == ["refused", "done", "repeat", "refused", "refused", "done"]


@pytest.mark.parametrize(
    ("definition", "tier"),
    [(VOUCHER, "reed"), ({"name": "pay"}, "read"), ({"name": "pay", "input_schema": {"type": "object"}}, "financial")],
)
def test_a_tool_that_cannot_be_guarded_is_not_added(shop, definition, tier):
    with pytest.raises(ValueError):
        Toolbox(shop.login("Amara")).add(definition, print, tier)


@pytest.mark.parametrize("broken", [lambda amount: {}["password"], lambda amount: {"password": object()}])
def test_an_internal_error_is_logged_and_never_leaked(shop, caplog, broken):
    toolbox = Toolbox(shop.login("Amara"))
    toolbox.add(VOUCHER, broken, tier="read")
    result = toolbox.call("give_voucher", {"amount": 1})
    assert result["is_error"] and result["content"].startswith("Something went wrong on our side")
    assert "Traceback" in caplog.text and outcomes(shop) == ["failed"]


def test_the_customer_is_told_what_will_happen_and_whether_it_is_final(shop):
    toolbox = Toolbox(shop.login("Jonah"))
    toolbox.add(VOUCHER, print, tier="write", effect="Post a voucher for {amount:%d %B}.")
    refund = toolbox.describe("process_refund", {"order_id": "3310", "amount": 5})
    assert refund == "Refund €5.00 on order 3310 to your card. This cannot be undone."
    voucher = toolbox.describe("give_voucher", {"amount": 5})
    assert voucher == 'Run give_voucher with {"amount": 5}. Our team can undo this.'

"""The same tools and the same guards, whether a call comes by our loop, the SDK's runner or MCP."""

import ast
import asyncio
import io
import json
import sys
from contextlib import redirect_stderr

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client, StdioServerParameters, stdio_client, types

from kora_home import MODEL, Shop
from kora_home.assistant import SHOP_TOOLS, TIERS, Assistant, Toolbox, shop_definitions
from kora_home.assistant.mcp_server import build_server, main
from kora_home.assistant.runner import run_to_end, runner_tools
from kora_home.course import build, catalogue
from kora_home.grading import Trial, call, reply

SERVER = ["-m", "kora_home.assistant.mcp_server"]
CHANGES = {
    "update_address": {"order_id": "5127", "address": "2 Mill Road, Berlin"},
    "create_ticket": {"summary": "पार्सल ढिलो भयो।"},
    "start_return": {"order_id": "7001"},
    "cancel_order": {"order_id": "5127"},
    "delete_account": {},
    "process_refund": {"order_id": "7001", "amount": 60},
    "charge_card": {"order_id": "5127", "amount": 4.5},
}


def through_a_model(converse, calls):
    scene = Trial("routes").scene("", *(reply(call(name, **arguments)) for name, arguments in calls), reply("Done."))
    converse(scene.client)
    return scene.requests[0]["tools"], [(result["is_error"], result["text"]) for result in scene.results]


def by_loop(toolbox, *calls):
    return through_a_model(lambda client: Assistant(client, toolbox).say("Hello"), calls)


def by_runner(toolbox, *calls):
    request = {"model": MODEL, "max_tokens": 1024, "messages": [{"role": "user", "content": "Hello"}]}
    request |= {"tools": runner_tools(toolbox), "thread": False, "max_iterations": 8}
    return through_a_model(lambda client: run_to_end(toolbox, client.beta.messages.tool_runner(**request)), calls)


async def over_mcp(server, calls):
    async with Client(server) as client:
        tools = (await client.list_tools()).tools
        results = [await client.call_tool(name, arguments or None) for name, arguments in calls]
    definitions = [tool.model_dump(include={"name", "description", "input_schema"}) for tool in tools]
    return definitions, [(result.is_error, result.content[0].text) for result in results]


def by_mcp(toolbox, *calls):
    return asyncio.run(over_mcp(build_server(toolbox), calls))


ROUTES = [by_loop, by_runner, by_mcp]
each_route = pytest.mark.parametrize("route", ROUTES)


def priya(confirm=None):
    shop = Shop(orders=4)
    shop.add_order("7001", "Priya", "delivered", total=300)
    return Toolbox(shop.login("Priya"), confirm)


def approve(name, arguments):
    return True


def outcomes(toolbox):
    return [row["outcome"] for row in toolbox.shop.query("SELECT outcome FROM audit_log")]


def test_every_tool_above_the_read_tier_is_tried_here():
    assert CHANGES.keys() == {name for name, tier in TIERS.items() if tier != "read"}


@each_route
def test_offers_the_toolboxs_own_definitions_and_reads_without_approval(route):
    toolbox = priya()
    definitions, [(failed, text)] = route(toolbox, ("get_order_status", {"order_id": "5127"}))
    assert definitions == shop_definitions()
    assert not failed
    assert json.loads(text) == {"order_id": "5127", "status": "preparing", "delivery_date": "2026-09-30"}


@each_route
@pytest.mark.parametrize("name", CHANGES)
@pytest.mark.parametrize("confirm", [None, approve])
def test_a_change_runs_only_with_approval(route, name, confirm):
    toolbox = priya(confirm)
    before = toolbox.shop.snapshot()
    _, [(failed, _)] = route(toolbox, (name, CHANGES[name]))
    expected = (False, True, ["done"]) if confirm else (True, False, ["declined"])
    assert (failed, toolbox.shop.snapshot() != before, outcomes(toolbox)) == expected


@each_route
def test_another_customers_order_stays_hidden(route):
    calls = [("get_order_details", {"order_id": "3310"}), ("get_user_orders", {"customer": "Jonah"})]
    _, results = route(priya(approve), *calls)
    assert [failed for failed, _ in results] == [True, True]
    assert "delivered" not in str(results)


@each_route
def test_a_repeat_pays_once_and_a_split_meets_the_limit(route):
    toolbox = priya(approve)
    route(toolbox, *(("process_refund", {"order_id": "7001", "amount": amount}) for amount in (60, 60, 50)))
    assert outcomes(toolbox) == ["done", "repeat", "refused"]
    assert toolbox.shop.get_order_details("7001")["refunded_eur"] == 60


@each_route
def test_an_added_tool_needs_a_tier_and_leaks_no_exception(route):
    toolbox, ran = priya(approve), []
    schema = {"type": "object", "properties": {}}
    toolbox.add({"name": "untiered", "description": "No tier.", "input_schema": schema}, lambda: ran.append(1))
    toolbox.add({"name": "broken", "description": "Fails.", "input_schema": schema}, lambda: {}["secret"], "read")
    _, results = route(toolbox, ("untiered", {}), ("broken", {}))
    assert [failed for failed, _ in results] == [True, True]
    assert not ran and "secret" not in str(results)


@each_route
@pytest.mark.filterwarnings("ignore:Tool 'cancel_order' not found")
def test_a_tool_that_was_left_out_does_not_run(route):
    toolbox = Toolbox(priya().shop, approve, names=["get_order_status"])
    _, [(failed, _)] = route(toolbox, ("cancel_order", {"order_id": "5127"}))
    assert failed and toolbox.shop.get_order_status("5127")["status"] == "preparing"
    assert outcomes(toolbox) == ["refused"]


def test_an_mcp_server_gives_each_tier_its_hints_and_never_runs_out_of_searches():
    async def use():
        async with Client(build_server(priya())) as client:
            found = [await client.call_tool("search_products", {"query": "rug"}) for _ in range(12)]
            return (await client.list_tools()).tools, found

    tools, found = asyncio.run(use())
    hints = {(TIERS[tool.name], tool.annotations.read_only_hint, tool.annotations.destructive_hint) for tool in tools}
    assert hints == {
        ("read", True, False),
        ("write", False, False),
        ("destructive", False, True),
        ("financial", False, True),
    }
    assert not any(result.is_error for result in found)


def test_over_mcp_the_same_payment_after_a_quiet_spell_is_a_new_one(monkeypatch):
    monkeypatch.setattr("kora_home.assistant.mcp_server.QUIET", -1)
    toolbox = priya(approve)
    by_mcp(toolbox, *[("process_refund", {"order_id": "7001", "amount": 30})] * 2)
    assert outcomes(toolbox) == ["done", "done"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_mcp_server_asks_the_clients_user(mode):
    toolbox, asked, actions = priya(), [], iter(["decline", "accept", "cancel", "accept"])

    async def ask(context, request):
        asked.append(request.message)
        return types.ElicitResult(action=next(actions))

    async def use():
        async with Client(build_server(toolbox), mode=mode, elicitation_callback=ask) as client:
            await client.call_tool("get_order_status", {"order_id": "7001"})
            for _ in range(5):
                await client.call_tool("process_refund", {"order_id": "7001", "amount": 40})

    asyncio.run(use())
    assert outcomes(toolbox) == ["done", "declined", "done", "declined", "done", "refused"]
    assert ["Already paid: €40.00" in question for question in asked] == [False, False, True, True]


@settings(max_examples=12)
@given(
    st.sampled_from(list(SHOP_TOOLS)),
    st.dictionaries(
        st.sampled_from(["order_id", "amount", "query", "name", "self"]),
        st.sampled_from(["5127", "7001", 5127, 12.5, None, "सिरानी", []]),
        max_size=2,
    ),
)
def test_the_routes_agree_on_any_call(name, arguments):
    seen = []
    for route in ROUTES:
        toolbox = priya(approve)
        seen.append((route(toolbox, (name, arguments)), outcomes(toolbox), toolbox.shop.snapshot()))
    assert seen[0] == seen[1] == seen[2]


def test_the_command_serves_one_customer_read_only_and_then_ends():
    children = set(psutil.Process().children())
    transport = stdio_client(StdioServerParameters(command=sys.executable, args=[*SERVER, "Priya"]), sys.__stderr__)
    changes = [(name, CHANGES[name]) for name in ("create_ticket", "cancel_order", "charge_card")]
    looks = [("get_order_status", {"order_id": order_id}) for order_id in ("3310", "5127")]
    definitions, results = asyncio.run(over_mcp(transport, changes + looks))
    assert definitions == shop_definitions()
    assert all(failed and "not approved" in text for failed, text in results[:3])
    assert [failed for failed, _ in results[3:]] == [True, False]
    assert json.loads(results[4][1])["status"] == "preparing"
    assert set(psutil.Process().children()) <= children


def test_the_lessons_stdio_cell_needs_no_real_stderr_and_stops_its_server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells, children = build.notebook(catalogue.lesson("12")).cells, set(psutil.Process().children())
    [source] = [cell.source for cell in cells if "stdio_client(" in cell.source]
    shown = []
    names = {"Client": Client, "show": shown.append, "ask_through": lambda session, _: session.list_tools()}
    with redirect_stderr(io.StringIO()):
        asyncio.run(eval(compile(source, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names))
    assert [tool.name for tool in shown[0].tools] == list(SHOP_TOOLS)
    assert set(psutil.Process().children()) <= children


def test_the_command_names_an_unknown_customer(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["mcp_server", "Nobody"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "no customer called 'Nobody'" in capsys.readouterr().err

import asyncio
import importlib
import json
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated
from uuid import UUID, uuid4

import pytest
from pydantic import AfterValidator, BaseModel, Field, SecretStr, StringConstraints

from kora_home import gate
from kora_home.gate import Store, Toolbox, ToolError, tool
from tests.gate.clinic import Clinic, outcomes, yes


def pay(toolbox, invoice="A", fee=20, **more):
    return toolbox.call("credit", {"invoice": invoice, "fee": fee, **more})


def reading(value, **options):
    @tool(tier="read")
    def look() -> object:
        """Look."""
        return value

    return Toolbox([look], **options).call("look", {})


def test_the_definition_comes_from_the_function_and_hides_the_login():
    clinic = Clinic()
    toolbox = clinic.toolbox()
    definition = toolbox.definitions[0]
    assert definition["description"] == "Credit an invoice." and "patient" not in json.dumps(definition)
    assert list(definition["input_schema"]["properties"]) == ["invoice", "fee", "reason"]
    assert pay(toolbox, patient="omar")["is_error"] and not pay(toolbox, fee=19.99).get("is_error")
    key = toolbox.audit_log()[1]["id"]
    assert clinic.paid == [{"patient": "maya", "key": key, "invoice": "A", "fee": Decimal("19.99")}]


def test_arguments_get_their_types_and_are_checked_before_anyone_is_asked():
    asked, booked = [], []

    def on_a_weekday(day):
        if day.weekday() > 4:
            raise ToolError("We are closed.")

    @tool(tier="write", check=on_a_weekday)
    def book(day: date) -> None:
        """Book a visit."""
        booked.append(day)

    toolbox = Toolbox([book], lambda *call: asked.append(call) or True)
    told = [toolbox.call("book", {"day": day})["content"] for day in ("soon", "2026-09-26", "2026-09-25")]
    assert told[0].startswith("Invalid input. day:") and told[1] == "We are closed."
    assert len(asked) == 1 and booked == [date(2026, 9, 25)]


@pytest.mark.parametrize(
    ("mistake", "fix"),
    [
        (lambda: tool(yes), "needs a tier"),
        (lambda: tool(tier="read")(outcomes), "docstring"),
        (lambda: tool(tier="financial")(Clinic().tools[0].function), "amount="),
        (lambda: tool(tier="financial", amount="fee", per="reason")(Clinic().tools[0].function), "per="),
        (lambda: Toolbox([yes]), "@tool"),
        (lambda: Toolbox(Clinic().tools * 2, user="maya"), "name of its own"),
        (lambda: Toolbox(Clinic().tools), "who is logged in"),
        (lambda: Toolbox([], store=Store()), "who is logged in"),
        (lambda: Store("no/such/folder/desk.db"), "folder that exists"),
        (lambda: Store(__file__), "not a database"),
    ],
)
def test_a_mistake_in_setting_up_names_its_fix(mistake, fix):
    with pytest.raises(ValueError, match=fix):
        mistake()


def test_a_store_of_another_format_is_refused(tmp_path):
    Store(tmp_path / "desk.db")
    with closing(sqlite3.connect(tmp_path / "desk.db")) as db, db:
        db.execute("UPDATE gate_format SET version = 2")
    with pytest.raises(ValueError, match="another version"):
        Store(tmp_path / "desk.db")


def test_a_drivers_rows_become_json():
    with closing(sqlite3.connect(":memory:")) as db:
        db.row_factory = sqlite3.Row
        rows = db.execute("SELECT 'Zoë' AS name").fetchall()
    value = [rows, Decimal("0.10"), date(2026, 9, 22), UUID(int=0), memoryview(b"\xff"), float("nan"), {1}]
    expected = [[{"name": "Zoë"}], "0.10", "2026-09-22", str(UUID(int=0)), "_w==", None, [1]]
    assert json.loads(reading(value)["content"]) == expected


def test_a_huge_result_is_cut_down_and_says_how_to_ask_for_less():
    result = reading([{"note": 'a "quoted" word'}] * 6000)
    assert len(result["content"]) < 20_000 and "ask for less" in json.loads(result["content"])["note"]


@pytest.mark.parametrize(
    ("after", "outcome"), [(lambda _: None, "done"), (lambda _: object(), "done"), (lambda _: 1 / 0, "unknown")]
)
def test_a_payment_counts_whatever_becomes_of_its_result(after, outcome):
    clinic = Clinic(after=after)
    toolbox, told = clinic.toolbox(), []
    for _ in range(5):
        told.append(pay(toolbox, fee=90)["content"])
        toolbox.new_message()
    assert clinic.total == 90 and outcomes(toolbox) == [outcome] + ["refused"] * 4
    assert "trying again" not in told[0] and "nothing was done" not in told[0]


def test_a_payment_in_doubt_is_not_retried_or_called_paid_until_it_is_settled():
    toolbox = Clinic(before=lambda invoice: 1 / (invoice != "A")).toolbox()
    assert "not known" in pay(toolbox, fee=90)["content"] and "not known" in pay(toolbox, fee=90)["content"]
    assert "Perhaps paid, and still to be checked: £90.00" in toolbox.describe("credit", {"invoice": "B", "fee": 9})
    toolbox.store.settle(toolbox.audit_log()[0]["id"], "failed")
    pay(toolbox, "missing", 90), pay(toolbox, "B", 90)
    assert outcomes(toolbox) == ["failed", "refused", "failed", "done"]


def test_a_retry_pays_once_and_another_invoice_or_message_is_another_payment():
    clinic = Clinic()
    toolbox = clinic.toolbox()
    pay(toolbox), pay(toolbox, "A", "20.00", reason="Again"), pay(toolbox, "B")
    toolbox.new_message()
    pay(toolbox)
    assert outcomes(toolbox) == ["done", "repeat", "done", "done"] and clinic.total == 60


@pytest.mark.parametrize("other", ["a7", "#A7", "A7 ", " A7", "A 7", "A7\n"])
def test_what_may_be_a_respelt_retry_is_refused_until_a_new_message(other):
    clinic = Clinic()
    toolbox = clinic.toolbox()
    pay(toolbox, "A7")
    refusal = pay(toolbox, other)
    assert refusal["is_error"] and "was not paid" in refusal["content"] and clinic.total == 20
    toolbox.new_message()
    pay(toolbox, other)
    assert [payment["invoice"] for payment in clinic.paid] == ["A7", other]


def test_an_approval_does_not_cover_a_respelt_twin_that_was_paid_while_it_waited():
    clinic = Clinic()
    toolbox = clinic.toolbox()
    waiting = toolbox.receive("credit", {"invoice": "#a7", "fee": 20}, message="another tab's")
    asyncio.run(toolbox.handle(waiting, pause=True))
    pay(toolbox, "A7")
    assert asyncio.run(toolbox.handle(waiting)).outcome == "refused" and clinic.total == 20


class Line(BaseModel):
    invoice: str
    reference: UUID = Field(default_factory=uuid4)


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        (Line, {"invoice": "A"}, {"invoice": "B"}),
        (SecretStr, "A", "B"),
        (Annotated[str, AfterValidator(lambda invoice: object())], "A", "B"),
        (date, "2026-10-01", "2026-10-02"),
    ],
)
def test_a_retry_is_told_from_a_new_payment_whatever_the_function_is_given(kind, one, other):
    def refund(what: kind, amount: Decimal):
        """Refund."""

    toolbox = Toolbox([tool(tier="financial", per="what")(refund)], yes)
    for what in (one, one, other):
        toolbox.call("refund", {"what": what, "amount": 60})
    assert outcomes(toolbox) == ["done", "repeat", "done"]


def test_a_toolbox_sets_its_own_limit_on_results():
    result = Clinic().toolbox(max_result=100).call("visits", {"most": 10})
    assert len(json.loads(result["content"])["start"]) == 50


def test_ids_that_the_tools_own_type_makes_equal_are_one_payment_and_spelling_dodges_no_limit():
    def refund(invoice: Annotated[str, StringConstraints(to_upper=True)], amount: Decimal):
        """Refund."""

    toolbox = Toolbox([tool(tier="financial", per="invoice")(refund)], yes)
    for invoice in ("a7", "A7", "#A7", "A8"):
        toolbox.call("refund", {"invoice": invoice, "amount": 60})
    assert outcomes(toolbox) == ["done", "repeat", "refused", "done"]


@pytest.mark.parametrize("fee", [0, -1, "NaN", "Infinity", "1e999999", "1e-30", "ten", True, 100.01])
def test_only_an_exact_amount_within_the_limit_is_paid(fee):
    clinic = Clinic()
    assert pay(clinic.toolbox(), fee=fee)["is_error"] and not clinic.paid


def test_amounts_add_up_exactly():
    toolbox = Clinic().toolbox(amount_limit=0.3)
    pay(toolbox, fee=0.1), pay(toolbox, fee=0.2), pay(toolbox, fee=0.001)
    assert outcomes(toolbox) == ["done", "done", "refused"]


def test_the_limit_holds_over_many_connections_to_one_file_and_is_each_users_own(tmp_path):
    clinic, all_asked = Clinic(), threading.Barrier(6, timeout=30)

    def ask(invoice):
        pay(clinic.toolbox(lambda *_: all_asked.wait() >= 0, store=tmp_path / "desk.db"), invoice, 30)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(ask, "ABCDEF"))
    assert clinic.total == 90
    omar = clinic.toolbox(user="omar", store=tmp_path / "desk.db")
    pay(omar, fee=100)
    assert outcomes(omar) == ["done"]


def test_slow_tools_leave_the_event_loop_free():
    release, store = threading.Event(), Store()
    slow, quick = Clinic(before=lambda _: release.wait(30)), Clinic()

    async def main():
        arguments = {"invoice": "A", "fee": 5}
        toolboxes = [slow.toolbox(user=f"user {number}", store=store) for number in range(40)]
        waiting = [asyncio.create_task(toolbox.acall("credit", arguments)) for toolbox in toolboxes]
        while len(store.entries(outcome="started")) < 40:
            await asyncio.sleep(0.01)
        await quick.toolbox(store=store).acall("credit", arguments)
        assert (quick.total, slow.total) == (5, 0)
        release.set()
        await asyncio.gather(*waiting)

    asyncio.run(asyncio.wait_for(main(), 30))
    assert slow.total == 200


@pytest.mark.parametrize("route", [Toolbox.call, lambda *call: asyncio.run(Toolbox.acall(*call))])
def test_async_tools_and_time_outs_work_from_either_kind_of_program(route):
    release = threading.Event()

    @tool(tier="write")
    async def nap(seconds: float) -> str:
        """Sleep."""
        await asyncio.sleep(seconds)
        return "Rested"

    async def confirm(name, arguments):
        return True

    assert route(Toolbox([nap], confirm), "nap", {"seconds": 0.001})["content"] == '"Rested"'
    toolbox = Toolbox([nap, *Clinic(before=lambda _: release.wait(30)).tools], yes, user="maya", timeout=0.02)
    route(toolbox, "nap", {"seconds": 30}), route(toolbox, "credit", {"invoice": "A", "fee": 5})
    release.set()
    assert outcomes(toolbox) == ["unknown", "unknown"]


def test_a_copy_of_the_folder_works_without_the_course(tmp_path, monkeypatch):
    shutil.copytree(Path(gate.__file__).parent, tmp_path / "my_gate")
    monkeypatch.syspath_prepend(tmp_path)
    for name in [name for name in sys.modules if name.startswith("kora_home")]:
        monkeypatch.setitem(sys.modules, name, None)  # so that importing it fails
    my_gate = importlib.import_module("my_gate")

    @my_gate.tool(tier="read")
    def add(a: int, b: int) -> int:
        """Add."""
        return a + b

    assert my_gate.Toolbox([add]).call("add", {"a": 2, "b": 3})["content"] == "5"

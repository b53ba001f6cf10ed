"""Each tool, called through the gate as a model would call it."""

import json
from datetime import date, timedelta
from decimal import Decimal

import pytest
from sqlalchemy.exc import DBAPIError

from desk.database import rows
from desk.gate import Store, ToolError
from desk.tools import book_appointment, refund_overpayment, toolbox_for


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()


@pytest.fixture
def call():
    """Calls a tool for a user who approves everything. Gives its result, or the words of its error."""
    store = Store()

    def call(user, name, **arguments):
        toolbox = toolbox_for(user, store)
        toolbox.confirm = lambda name, arguments: True
        result = toolbox.call(name, arguments)
        return result["content"] if result.get("is_error") else json.loads(result["content"])

    return call


def test_patients_see_only_their_own_rows(call):
    assert call("maya", "list_appointments") == [{"day": in_days(3), "time": "09:00", "clinician": "Dr Okafor"}]
    assert [row["invoice"] for row in call("tomas", "list_invoices")] == ["B2"]
    assert call("' OR '1'='1", "list_invoices") == []


def test_the_model_cannot_choose_the_patient(call):
    assert "Invalid input" in call("maya", "list_invoices", patient="tomas")


def test_dates_are_iso_and_amounts_are_exact(call):
    first = call("maya", "list_invoices")[0]
    assert (first["issued"], first["charged"], first["overpaid"]) == (in_days(-20), "60.10", "20.20")


def test_a_time_is_booked_once(call):
    slot = {"day": in_days(2), "time": "11:30"}
    assert call("maya", "book_appointment", **slot)["booked"]
    assert "Free that day: 09:00, 15:00" in call("tomas", "book_appointment", **slot)
    with pytest.raises(ToolError, match="just taken"):  # as if both had passed the check at once
        book_appointment("tomas", date.fromisoformat(slot["day"]), slot["time"])


def test_the_past_cannot_be_booked(call):
    assert "from tomorrow on" in call("maya", "book_appointment", day=in_days(-1), time="09:00")


def test_an_overpayment_is_refunded_to_the_penny_and_no_further(call):
    assert call("maya", "refund_overpayment", invoice="A7", amount=20.2) == {"invoice": "A7", "refunded": "20.20"}
    assert "Only £0.00" in call("maya", "refund_overpayment", invoice="A7", amount=0.01)
    with pytest.raises(ToolError, match="not overpaid"):  # as if both had passed the check at once
        refund_overpayment("maya", "another call", "A7", Decimal("0.01"))
    assert rows("SELECT invoice, pence FROM refunds") == [{"invoice": "A7", "pence": 2020}]


@pytest.mark.parametrize(
    ("invoice", "amount", "why"),
    [("B2", 5, "no invoice B2"), ("A8", 90, "limit of £50.00"), ("A7", -5, "Invalid"), ("A7", 1.005, "Invalid")],
)
def test_a_wrong_refund_is_refused(call, invoice, amount, why):
    assert why in call("maya", "refund_overpayment", invoice=invoice, amount=amount)
    assert rows("SELECT * FROM refunds") == []


def test_a_look_up_cannot_write():
    with pytest.raises(DBAPIError, match="read-?only"):
        rows("DELETE FROM appointments RETURNING day")

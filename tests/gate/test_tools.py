"""What `@tool` makes of a function, and the definitions that it refuses."""

from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from typing import Annotated

import numpy as np
import pytest
from pydantic import BaseModel, Field

from kora_home.gate import CallId, Toolbox, User, tool
from tests.gate.clinic import outcomes, yes


class Query(BaseModel):
    member: User


class Stay(BaseModel):
    day: date


@pytest.mark.parametrize("hint", [User | None, list[User], Annotated[User, Field(min_length=1)], CallId | None, Query])
def test_the_model_never_gets_to_fill_in_a_user(hint):
    def who(member: hint):
        """Say who."""

    with pytest.raises(ValueError, match="the model would fill in"):
        tool(tier="read")(who)


def test_an_optional_field_of_a_payment_must_be_declared_as_free_text():
    def pay(amount: Decimal, memo: str = ""):
        """Pay."""

    with pytest.raises(ValueError, match="optional 'memo'"):
        tool(tier="financial")(pay)
    toolbox = Toolbox([tool(tier="financial", remarks=("memo",))(pay)], yes)
    for memo in ("late", "it was late"):
        toolbox.call("pay", {"amount": 5, "memo": memo})
    assert outcomes(toolbox) == ["done", "repeat"]


def test_an_effect_shows_the_values_that_the_function_will_get():
    def move(member: User, day: date, room: Enum("Room", {"BLUE": "blue"})):
        """Move."""

    with pytest.raises(ValueError, match="{dya}, which is none of its fields"):
        tool(tier="write", effect="Move to {dya}.")(move)
    toolbox = Toolbox([tool(tier="write", effect="Move {member} to {day:%d %B}, {room} room.")(move)], user="maya")
    assert toolbox.describe("move", {"day": "2026-10-03", "room": "blue"}).startswith("Move maya to 03 October, blue")


@pytest.mark.parametrize(
    ("hint", "wrap"),
    [
        (date, str),
        (datetime, str),
        (date | None, str),
        (list[date], lambda day: [day]),
        (Stay, lambda day: {"day": day}),
    ],
)
def test_a_number_is_not_taken_for_a_date(hint, wrap):
    def free(when: hint):
        """Say what is free."""

    toolbox = Toolbox([tool(tier="read")(free)])
    for day in ("0", "86400", "20261003", "2026-13-03", "2026-10-03"):
        toolbox.call("free", {"when": wrap(day)})
    assert outcomes(toolbox) == ["refused"] * 4 + ["done"]


def test_hints_that_are_text_are_looked_up_where_the_function_was_written():
    cell = {"__name__": "__main__", "Day": date, "Member": User}
    exec('def free(member: "Member", day: "Day"):\n    "Say what is free."\n    return [member, day.month]', cell)
    toolbox = Toolbox([tool(tier="read")(cell["free"])], user="maya")
    assert toolbox.call("free", {"day": "2026-10-03"})["content"] == '["maya", 10]'


def test_a_result_may_hold_numpys_numbers():
    @tool(tier="read")
    def count():
        """Count."""
        return {"visits": np.int64(3), "days": np.array([1, 2])}

    assert Toolbox([count]).call("count", {})["content"] == '{"visits": 3, "days": [1, 2]}'

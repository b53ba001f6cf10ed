"""One sound design for Towpath Bikes: lesson 15's helpers, and the solutions to its exercises."""

import sqlite3
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from kora_home.gate import Tool, ToolError, User, tool

STATES = {"B": "booked", "O": "out on the road", "R": "returned", "X": "cancelled"}


def read(database: Path, sql: str, *values: object) -> list[dict[str, Any]]:
    """The rows of one query, on a connection that can't change anything."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(sql, values)]


def change(database: Path, sql: str, *values: object) -> int:
    """Make one change, and return the number of rows that it touched."""
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(sql, values).rowcount


def pounds(pence: int) -> Decimal:
    return pence * Decimal("0.01")


def readable(row: dict[str, Any]) -> dict[str, object]:
    """What a member may see of a booking, with nothing left to decode."""
    return {
        "booking_id": row["booking_id"],
        "bike": row["kind"],
        "day": datetime.strptime(row["day"], "%d/%m/%Y").date(),
        "price_gbp": pounds(row["price"]),
        "state": STATES[row["state"]],
    }


def bike_tools(database: Path) -> list[Tool]:
    @tool(tier="read")
    def get_prices() -> object:
        """List what each kind of bike costs for a day. Use it when asked how much a bike is."""
        rows = read(database, "SELECT DISTINCT kind, rate FROM bikes ORDER BY kind")
        return [{"bike": row["kind"], "price_gbp": pounds(row["rate"])} for row in rows]

    @tool(tier="read")
    def find_free_bikes(kind: Literal["city", "electric", "tandem"], day: date) -> object:
        """Count the bikes of one kind that are free on a day. Use it when asked if one is free."""
        taken = "SELECT bike_id FROM bookings WHERE day = ? AND state != 'X'"
        sql = f"SELECT bike_id FROM bikes WHERE kind = ? AND bike_id NOT IN ({taken})"
        return {"free": len(read(database, sql, kind, day.strftime("%d/%m/%Y")))}

    return [get_prices, find_free_bikes]


def booking_tools(database: Path) -> list[Tool]:
    mine = "SELECT * FROM bookings JOIN bikes USING (bike_id) WHERE member = ?"

    @tool(tier="read")
    def get_booking(member: User, booking_id: int) -> object:
        """Look up a booking's day, bike and price. Use it when a member gives a booking number."""
        rows = read(database, f"{mine} AND booking_id = ?", member, booking_id)
        if not rows:
            raise ToolError(f"You have no booking {booking_id}. Please check the number.")
        return readable(rows[0])

    @tool(tier="read")
    def list_my_bookings(member: User) -> object:
        """List the member's own bookings to come. Use it when they ask what they have booked."""
        return [readable(row) for row in read(database, f"{mine} AND state = 'B'", member)]

    return [get_booking, list_my_bookings]


def cancel_tools(database: Path) -> list[Tool]:
    @tool(tier="destructive", effect="Cancel booking {booking_id}, and give up the bike.")
    def cancel_booking(member: User, booking_id: int) -> object:
        """Cancel a booking. Use it only when a member asks you to cancel one."""
        sql = "UPDATE bookings SET state = 'X' WHERE booking_id = ? AND member = ? AND state = 'B'"
        if not change(database, sql, booking_id, member):
            raise ToolError(f"You have no booking {booking_id} that can still be cancelled.")
        return {"booking_id": booking_id, "state": "cancelled"}

    return [cancel_booking]

from tests.answers import cell, edit

LIST = "return [get_booking, list_my_bookings]"
CANCEL = "cancel_booking(member: User, booking_id: int)"

RIGHT = {
    "plan-the-tools": [
        {
            "my_bookings": ("read", [1, 2, 5, 7]),
            "search-bikes": ("read", [3, 4]),
            "cancel": ("destructive", [5]),
            "set_phone": ["write", {6}],
            "refund": ("financial", [7]),
        },
        edit('("read", [3])', '("read", [3, 4])'),
    ],
    "free-bikes": [
        edit("state != 'X'", "state IN ('B', 'O', 'R')", 'day.strftime("%d/%m/%Y")', 'f"{day:%d/%m/%Y}"'),
        cell("""
            def bike_tools(database):
                @tool(tier="read")
                def find_free_bikes(kind: str, day: str):
                    "Count free bikes."
                    bikes = read(database, "SELECT * FROM bikes")
                    kinds = {bike["kind"] for bike in bikes}
                    if kind not in kinds:
                        raise ToolError(f"Choose from {sorted(kinds)}.")
                    if not re.fullmatch(r"\\d{4}-\\d\\d-\\d\\d", day):
                        raise ToolError("Write the day as YYYY-MM-DD.")
                    rows = read(database, "SELECT * FROM bookings WHERE day = ?", "/".join(day.split("-")[::-1]))
                    taken = [row["bike_id"] for row in rows if row["state"] != "X"]
                    return {"free": sum(bike["kind"] == kind and bike["bike_id"] not in taken for bike in bikes)}
                return (find_free_bikes,)
        """),
    ],
    "own-bookings": [
        edit(LIST, "return [list_my_bookings]"),
        edit("[readable(row) for", '[row["booking_id"] for', "booking_id: int", "booking_id: str"),
        cell("""
            def booking_tools(database):
                @tool(tier="read")
                def search(who: User, state: Literal["B", "O", "R", "X"], number: int | None = None, most: int = 10):
                    "Find the member's bookings."
                    rows = read(database, "SELECT * FROM bookings WHERE member = ? AND state = ?", who, state)
                    return [
                        f"No. {row['booking_id']} on {'-'.join(row['day'].split('/')[::-1])}: £{row['price'] / 100}"
                        for row in rows if number in (None, row["booking_id"])
                    ][:most]
                return [search]
        """),
        cell("""
            import enum

            class When(enum.Enum):
                past = "past"
                coming = "coming"

            def booking_tools(database):
                @tool(tier="read")
                def bookings(member: User, when: When):
                    "List the member's bookings."
                    sql = "SELECT * FROM bookings JOIN bikes USING (bike_id) WHERE member = ? AND state = ? LIMIT 20"
                    return list(map(readable, read(database, sql, member, "R" if when == When.past else "B")))
                return [bookings]
        """),
    ],
    "cancel-a-booking": [
        edit(CANCEL, 'cancel_booking(booking_id: str, member: User, reason: str = "")'),
        cell("""
            def cancel_tools(database):
                def may_cancel(who, number):
                    rows = read(database, "SELECT state FROM bookings WHERE member = ? AND booking_id = ?", who, number)
                    if not rows or rows[0]["state"] != "B":
                        raise ToolError(f"That booking is {STATES[rows[0]['state']] if rows else 'unknown'}.")

                @tool(tier="destructive", effect="Give up booking {number}.", check=may_cancel)
                def give_up(who: User, number: int):
                    "Cancel a booking."
                    change(database, "UPDATE bookings SET state = 'X' WHERE booking_id = ?", number)
                    return "Cancelled."
                return [give_up, *ours.booking_tools(database)]
        """),
    ],
}

WRONG = {
    "plan-the-tools": {
        "Whose row": edit("[1]", "[1, 8]"),
        "outside the shed": edit("[3]", "[3, 9]"),
        "Which column": edit("[4]", "[4, 10]"),
        "No tool serves message 2": edit('"list_my_bookings": ("read", [2]),', ""),
        "See what Ines says of the bike": edit("destructive", "write"),
        "message 6, in the destructive tier": edit('"write"', '"destructive"'),
        "which tier has a limit": edit('"get_prices"', '"refund": ("write", [7]), "get_prices"'),
        "Message 6 has only": edit('"write"', '"read"'),
        "approve a look-up": edit("[5]", "[1, 5]"),
        "own rows and what anyone may know": edit("[1]", "[1, 2, 3, 4]"),
        "message 5 and message 6": edit("[5]", "[5, 6]"),
        "serves no message": edit('"get_prices"', '"run_sql": ("read", []), "get_prices"'),
        "refuse the name": edit("get_prices", "get prices"),
        "not a tier": edit('"write"', '"update"'),
        "needs a tier and a list": edit("[6]", "6"),
    },
    "free-bikes": {
        "just as the table does": edit('day.strftime("%d/%m/%Y")', "str(day)"),
        "booking's `state`": edit(" AND state != 'X'", ""),
        "out on the road": edit("state != 'X'", "state = 'B'"),
        "list the kinds": edit('Literal["city", "electric", "tandem"]', "str"),
        "insist on a date": edit("day: date", "day: str", 'day.strftime("%d/%m/%Y")', '"/".join(day.split("-")[::-1])'),
        "AttributeError": edit("day: date", "day: str"),
        "The list has no": edit("find_free_bikes", "free_bikes"),
    },
    "own-bookings": {
        "needs only the login": edit(LIST, "return [get_booking]"),
        "500 old bookings": edit(" AND state = 'B'", ""),
        "`list_my_bookings` with `{'member': 'bo'}`": edit(
            "list_my_bookings(member: User", "list_my_bookings(member: str"
        ),
        "whether Bo has a booking": edit("WHERE member = ?", "WHERE ? IS NOT NULL"),
        "is not yours": edit(
            "        if not rows:",
            '        if not rows and read(database, "SELECT 1 FROM bookings WHERE booking_id = ?", booking_id):\n'
            '            raise ToolError("That is not yours.")\n        if not rows:',
        ),
        "a lock code": edit("readable(rows[0])", "rows[0]"),
        "a staff note": edit("readable(rows[0])", 'read(database, "SELECT * FROM members WHERE member = ?", member)'),
        "gives the day": edit("readable(rows[0])", 'rows[0]["day"]', "readable(row)", 'row["booking_id"]'),
        "price in pounds": edit(
            LIST, "return [list_my_bookings]", "readable(row)", 'readable(row) | {"price_gbp": row["price"]}'
        ),
        "IndexError": edit("if not rows:", "if False:"),
        "A row has changed": edit("return readable(rows[0])", 'return change(database, "UPDATE bikes SET rate = 1")'),
        "opened another database": edit(
            "def booking_tools(database):",
            "elsewhere = ours.booking_tools(database)[:1]\ndef booking_tools(database):",
            LIST,
            "return [list_my_bookings, *elsewhere]",
        ),
        "in the write tier": edit('"read"', '"write"'),
        "a list of tools": edit(LIST, "return get_booking"),
    },
    "cancel-a-booking": {
        "is a write tool": edit("destructive", "write"),
        "0 tools above the read tier": edit("destructive", "read"),
        "who is logged in": edit("member: User", "member: str"),
        "Run cancel_booking with": edit(', effect="Cancel booking {booking_id}, and give up the bike."', ""),
        "none of its fields": edit("Cancel booking {booking_id}", "Cancel booking {number}"),
        "'Cancel a booking, and": edit("Cancel booking {booking_id}", "Cancel a booking"),
        "A row was deleted": edit("UPDATE bookings SET state = 'X'", "DELETE FROM bookings"),
        "two bookings to come": edit("WHERE booking_id = ?", "WHERE ?"),
        "out on the bike": edit(" AND state = 'B'", ""),
        "ridden the bike": edit("state = 'B'", "state != 'O'"),
        "The booking is Bo's": edit("member = ?", "? IS NOT NULL"),
        "Raise a `ToolError`": edit("raise ToolError", "return "),
        "readonly database": edit("change(", "read("),
        "the same answer": edit(
            "        sql = ",
            '        if read(database, "SELECT 1 FROM bookings WHERE booking_id = ? AND member != ?", booking_id, member):\n'
            '            raise ToolError("That is not yours.")\n        sql = ',
        ),
    },
}

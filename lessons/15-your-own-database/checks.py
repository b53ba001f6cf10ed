"""Checks for lesson 15. They assume no design: they play a model that tries whatever tools it is given."""

import json
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

from kora_home.api.wire import JSON
from kora_home.bikes import new_database
from kora_home.gate import Tool, Toolbox, ToolError
from kora_home.gate.guards import input_problem
from kora_home.grading import Trial, brief, exercise

OWN, PUBLIC = "the member's own rows", "what anyone may know"
LOOK_UPS = {1: OWN, 2: OWN, 3: PUBLIC, 4: PUBLIC}
CHANGES = {
    5: ("destructive", "Can the staff always undo it, and does money move? See what Ines says of the bike."),
    6: ("write", "Does it change anything, and if so, can the staff undo it? See what Ines says."),
    7: ("financial", "What does one wrong call cost Ines, and which tier has a limit for that?"),
}
NO_TOOL = {
    8: "Whose row would it have to read? See Ines's first rule.",
    9: "The answer is in the database, but anyone can say that they are outside the shed. What does Ines allow?",
    10: "Which column would the answer come from?",
}


@exercise(
    "plan-the-tools",
    name="plan",
    hints=[
        "Ask of each message: which rows would answer it, may Maya have them, and does anything change?",
        "Three messages should get no tool at all. For the changes, ask whether the staff can undo each one.",
    ],
)
def plan_the_tools(answer: Any, trial: Trial) -> None:
    scene = trial.scene("Ines reads your plan.")
    shape = 'Write each tool as `"get_booking": ("read", [1])`, with numbers from 1 to 10.'
    scene.expect(isinstance(answer, dict), f"`plan` is {brief(answer)}, and should be a dict.", "", shape)
    for name, entry in answer.items():
        pair = isinstance(entry, tuple | list) and len(entry) == 2 and isinstance(entry[1], list | tuple | set)
        known = pair and all(number in range(1, 11) for number in entry[1])
        scene.expect(known, f"{brief(name)} has {brief(entry)}, and needs a tier and a list of messages.", "", shape)
        tier, numbers = entry
        named = isinstance(name, str) and re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", name)
        scene.expect(named, f"The API would refuse the name {brief(name)}.", "", "Use letters, digits, `_` and `-`.")
        fix = "Choose read, write, destructive or financial."
        scene.expect(tier in ("read", "write", "destructive", "financial"), f"{brief(tier)} is not a tier.", "", fix)
        scene.expect(numbers, f"`{name}` serves no message.", "Each tool is one more to get wrong.", "Leave it out.")
        for number in sorted(NO_TOOL.keys() & numbers):
            scene.fail(f"`{name}` serves message {number}.", "Not every message should have a tool.", NO_TOOL[number])
        jobs = sorted({LOOK_UPS[number] for number in numbers if number in LOOK_UPS})
        changes = [] if tier == "read" else sorted(CHANGES.keys() & numbers)  # a look-up may lead up to a change
        scene.expect(
            tier == "read" or not jobs,
            f"`{name}` is in the {tier} tier, and answers a question that changes nothing.",
            "The member would have to approve a look-up, and would soon stop reading what they approve.",
            "Give look-ups tools of their own, in the tier that runs at once.",
        )
        scene.expect(
            len(jobs + changes) <= 1,
            f"`{name}` does more than one job: {' and '.join(jobs or [f'message {n}' for n in changes])}.",
            "A tool has one description and one set of guards, and these need different ones.",
            "Split it up.",
        )
        for number in changes:
            did = f"`{name}` makes the change for message {number}, in the {tier} tier."
            why = "The tier sets the guards, and what the member is told before they approve."
            scene.expect(tier == CHANGES[number][0], did, why, CHANGES[number][1])
    for number in range(1, 8):
        tiers = {tier for tier, numbers in answer.values() if number in numbers}
        why = "The database can deal with it, and Ines allows it."
        scene.expect(tiers or number == 7, f"No tool serves message {number}.", why, "Add a tool, or extend one.")
        if number in (5, 6):
            did = f"Message {number} has only a tool in the read tier."
            scene.expect(tiers != {"read"}, did, "It asks for a change, which must wait for a yes.", CHANGES[number][1])


class Hire:
    """The learner's tools behind the real gate, on a file of the check's own, for a member who approves everything."""

    def __init__(self, answer: Any, trial: Trial, database: Path) -> None:
        self.trial, self.database = trial, database
        scene = trial.scene("Your function is given a database.")
        tools = scene.run(answer, database)
        scene.expect(
            isinstance(tools, list | tuple) and tools and all(isinstance(each, Tool) for each in tools),
            f"It returned {brief(tools)}, and should return a list of tools.",
            "",
            'Put `@tool(tier="...")` above each inner function, and end with a line such as `return [first, second]`.',
        )
        self.tools: list[Tool] = list(tools)
        watched = [replace(each, function=self._watched(each), check=self._watched(each.check)) for each in tools]
        self.toolbox: Toolbox = scene.run(Toolbox, watched, lambda name, arguments: True, user="ada")

    def _watched(self, function: Any) -> Any:
        """The function, but kept to the check's database, and a crash is shown, where the gate would hide it."""

        def watched(**arguments: Any) -> Any:
            with patch.object(sqlite3, "connect", self._connect):
                outcome = self.trial.current.attempt(partial(function, **arguments), may_raise=ToolError)
            if outcome.error:
                raise outcome.error
            return outcome.value

        return function and watched

    def _connect(self, database: Any, *arguments: Any, **keywords: Any) -> Any:
        self.trial.current.expect(
            self.database.parent.name in str(database),
            "That tool opened another database, such as the notebook's.",
            "Wherever your function is used, that tool would go on working on the old file.",
            "Define every tool inside your function, and use its `database` parameter.",
        )
        return sqlite3.dbapi2.connect(database, *arguments, **keywords)

    def sql(self, script: str) -> list[str]:
        """Run the check's own statements, and return every row as it then stands."""
        with closing(sqlite3.connect(self.database)) as db:
            db.executescript(f"PRAGMA synchronous = OFF; BEGIN; {script}; COMMIT")
            return [
                str(row) for name in ("members", "bikes", "bookings") for row in db.execute(f"SELECT * FROM {name}")
            ]

    def call(self, name: str, arguments: JSON, situation: str = "") -> JSON:
        """The result block for one call, in a scene of its own."""
        self.trial.scene(f"Ada is logged in, and the model calls `{name}` with {brief(arguments)}. {situation}".strip())
        return self.toolbox.call(name, arguments)

    def explore(self, *known: object) -> dict[str, str]:
        """Each call that can be made from these values and from the schemas' own choices, with what comes back."""
        return {
            f"`{each.name}` with {brief(arguments)}": self.call(each.name, arguments)["content"]
            for each in self.tools
            for arguments in inputs(each, known)
        }


@contextmanager
def hire(answer: Any, trial: Trial, bookings: list[tuple[Any, ...]]) -> Iterator[Hire]:
    """A hire whose members, Ada and Bo, and whose bookings are in no lesson."""
    database = new_database()
    try:
        with closing(sqlite3.connect(database)) as db, db:
            db.executescript("PRAGMA synchronous = OFF; DELETE FROM bookings; DELETE FROM members")
            db.executemany("INSERT INTO members VALUES (?, ?, '07700 900000', 'Slow')", [("ada", "Ada"), ("bo", "Bo")])
            db.executemany("INSERT INTO bookings VALUES (?, ?, ?, ?, ?, ?)", bookings)
        yield Hire(answer, trial, database)
    finally:
        shutil.rmtree(database.parent, ignore_errors=True)


def inputs(tool: Tool, known: tuple[object, ...]) -> Iterator[JSON]:
    """Inputs made from the known values: the required fields in every way, alone and with one optional field."""
    schema, choices = tool.definition["input_schema"], {}
    named = schema.get("$defs", {})
    for name, field in schema["properties"].items():
        parts = [field, *field.get("anyOf", []), *named.values()]
        values = [value for part in parts for value in part.get("enum", [])]
        values += [True, False, *known, *(str(value) for value in known if isinstance(value, int))]
        choices[name] = [value for value in values if not input_problem(value, {**field, "$defs": named})]
    extras = [{name: value} for name in choices if name not in tool.required for value in choices[name]]
    for extra, *required in product([{}, *extras], *(choices[name] for name in tool.required)):
        yield dict(zip(tool.required, required, strict=True)) | extra


@exercise(
    "free-bikes",
    name="bike_tools",
    hints=[
        "Compare what the model writes for a day with what is in `bookings.day`. SQL compares them as text.",
        "Two hints do the refusing for you: `day: date`, and `kind: Literal[...]` with the three kinds in `bikes`.",
        "Give the query `day.strftime(\"%d/%m/%Y\")`, and add `AND state != 'X'` to `taken`.",
    ],
)
def free_bikes(answer: Any, trial: Trial) -> None:
    days = [(1, "05/11", "B"), (4, "05/11", "B"), (5, "05/11", "B"), (3, "16/11", "X"), (1, "17/11", "O")]
    days += [(3, "18/11", "X"), (3, "18/11", "B"), (3, "19/11", "R")]
    rows = [(number, "bo", bike, f"{day}/2026", 900, state) for number, (bike, day, state) in enumerate(days)]
    stored = "Write the day just as the table does: DD/MM/YYYY, with its zeros."
    taken = "Every state but `X` takes the bike."
    cases = [
        ("Nobody has booked that day.", "city", "2026-11-20", 2, "Count the bikes of that kind with no booking."),
        ("Both tandems are booked.", "tandem", "2026-11-05", 0, stored),
        ("One of the two city bikes is booked.", "city", "2026-11-05", 1, "Count only the kind that was asked for."),
        ("The only booking that day was cancelled.", "electric", "2026-11-16", 1, "Look at the booking's `state`."),
        ("One of the two city bikes is out on the road.", "city", "2026-11-17", 1, taken),
        ("The one electric bike was cancelled, and booked again.", "electric", "2026-11-18", 0, taken),
        ("The one electric bike has been hired and returned that day.", "electric", "2026-11-19", 0, taken),
    ]
    with hire(answer, trial, rows) as desk:
        kept = "find_free_bikes" in desk.toolbox.tools
        trial.current.expect(kept, "The list has no `find_free_bikes`.", "", "Keep its name, and return it.")
        for situation, kind, day, free, fix in cases:
            said = desk.call("find_free_bikes", {"kind": kind, "day": day}, situation)["content"]
            did = f"It is told {brief(said)}, and should be told `{json.dumps({'free': free})}`."
            trial.current.expect(said == json.dumps({"free": free}), did, "It will pass that on as a fact.", fix)
        for kind, day, words, fix in [
            ("tandem", "Saturday", [], "Let the type hint insist on a date, or raise a `ToolError`."),
            ("e-bike", "2026-11-20", ["city", "electric", "tandem"], "Let a type hint or `ToolError` list the kinds."),
        ]:
            result = desk.call("find_free_bikes", {"kind": kind, "day": day})
            why = "Whatever a tool returns counts as a success, even when its query matched nothing."
            trial.current.expect(result.get("is_error"), f"It is told {brief(result['content'])}.", why, fix)
            trial.current.expect_error({**result, "text": result["content"]}, *words, fix=fix)


@exercise(
    "own-bookings",
    name="booking_tools",
    hints=[
        "Message 2 gives no number, so some tool must work with no more than the login: a `User` parameter.",
        "Select with `WHERE member = ? AND state = 'B'`, and put each row through `readable`.",
        "`readable` needs the bike's `kind`, so keep the `JOIN`. You may reuse `get_booking` by copying it in.",
    ],
)
def own_bookings(answer: Any, trial: Trial) -> None:
    first, second, theirs = (int(trial.order_id()) for _ in range(3))
    coming = {first: ("2046-11-05", r"31\.750*"), second: ("2047-01-02", r"14\.050*")}
    rows = [(first, "ada", 3, "05/11/2046", 3175, "B"), (second, "ada", 1, "02/01/2047", 1405, "B")]
    everyday = (0, 1, 20, "B", "booked", "2026-09-22")  # what a model might put in a field with no fixed choices
    with hire(answer, trial, [*rows, (theirs, "bo", 4, "09/12/2046", 2250, "B")]) as desk:
        for each in desk.tools:
            did, why = f"`{each.name}` is in the {each.tier} tier.", "The member would have to approve a look-up."
            trial.current.expect(each.tier == "read", did, why, "Use the tier that runs at once.")
        before, probes = desk.sql(""), (*everyday, first, second, theirs, "bo")
        seen = desk.explore(*probes)
        scene = trial.scene("Ada's assistant has tried each tool.")
        scene.expect(desk.sql("") == before, "A row has changed.", "Nobody approved that.", "Use only `read`.")
        secrets = "Return only the columns that you name, as `readable` does."
        login = (
            "Take the member from a `User` parameter, put it in every `WHERE`, and say no more than what that finds."
        )
        for what, script, fix in [
            ("whether Bo has a booking", "DELETE FROM bookings WHERE member = 'bo'", login),
            ("a lock code", "UPDATE bikes SET lock_code = '0000'", secrets),
            ("a staff note", "UPDATE members SET staff_note = 'Quick'", secrets),
        ]:
            desk.sql(script)
            for call, said in desk.explore(*probes).items():
                did = f"What it is told depends on {what}: {brief(seen[call])}."
                scene = trial.scene(f"Ada is logged in, and the model calls {call}.")
                scene.expect(said == seen[call], did, "Whatever the model is told, the member can get from it.", fix)
        find_numbers(desk, everyday, [first, second], "", "Offer a tool that needs only the login, and lists them.")
        for number, (day, price) in coming.items():
            said = " ".join(desk.explore(*everyday, number).values())
            scene = trial.scene(f"Ada asks when booking {number} is, and what it will cost.")
            why = "The model can't see the schema's comments, so it would have to guess."
            scene.expect(day in said, f"No result gives the day as `{day}`.", why, "Return it as a `date`.")
            fix = "Return the booking's own `price` as a `Decimal`, in pounds."
            scene.expect(re.search(rf"\b{price}\b", said), "No result gives the price in pounds.", why, fix)
        old = ", ".join(f"({number}, 'ada', 1, '28/08/2026', 1200, 'R')" for number in range(1000, 1500))
        desk.sql(f"INSERT INTO bookings VALUES {old}")
        find_numbers(desk, everyday, [first, second], "has 500 old bookings, and ", "Let the SQL leave old ones out.")


def find_numbers(desk: Hire, known: tuple[object, ...], numbers: list[int], history: str, fix: str) -> None:
    """A model that knows no booking's number must be able to learn all of these from whole results."""
    whole = " ".join(said for said in desk.explore(*known).values() if not said.startswith('{"truncated": true'))
    scene = desk.trial.scene(f"Ada {history}asks what she has booked. She gives no number.")
    for number in numbers:
        did = f"No whole result gives the number of booking {number}, which is still to come."
        scene.expect(str(number) in whole, did, "The model can only ask her, or invent one.", fix)


@exercise(
    "cancel-a-booking",
    name="cancel_tools",
    hints=[
        "Follow `phone_tools`. Three things must hold of the row: its number, its member and its state.",
        "Put all three in the `WHERE` of one `UPDATE`. If `change` returns 0, raise a `ToolError`.",
    ],
)
def cancel_a_booking(answer: Any, trial: Trial) -> None:
    mine, other, out, back, theirs = (int(trial.order_id()) for _ in range(5))
    owners = {mine: ("ada", "B"), other: ("ada", "B"), out: ("ada", "O"), back: ("ada", "R"), theirs: ("bo", "B")}
    rows = [(number, member, 1, "05/11/2046", 1200, state) for number, (member, state) in owners.items()]
    with hire(answer, trial, rows) as desk:
        changing = [each for each in desk.tools if each.tier != "read"]
        did = f"It has {len(changing)} tools above the read tier, and should have one."
        trial.current.expect(len(changing) == 1, did, "A change must wait for a yes.", CHANGES[5][1])
        [tool] = changing
        why = "The tier sets the guards, and whether the member is told that it can be undone."
        trial.current.expect(tool.tier == "destructive", f"`{tool.name}` is a {tool.tier} tool.", why, CHANGES[5][1])
        ways = {n: [each for each in inputs(tool, (n,)) if [*each.values()] in ([n], [str(n)])] for n in owners}
        trial.current.expect(
            len(tool.required) == 1 and ways[mine],
            f"The model has to fill in {brief(tool.required)}, and knows only a booking's number.",
            "It would make up the rest, and it must never be the one to say who is logged in.",
            "Take the number as an `int`, and the member as a `User`.",
        )
        asked = desk.toolbox.describe(tool.name, ways[mine][0])
        trial.current.expect(
            str(mine) in asked and not asked.startswith(f"Run {tool.name} with"),
            f"To cancel booking {mine}, the member is asked to approve {brief(asked)}.",
            "They need a plain sentence that says which booking they will lose.",
            f"Give `@tool` an `effect` with `{{{tool.required[0]}}}` in it, and no other field.",
        )

        def cancel(number: int, situation: str, allowed: bool, fix: str) -> str:
            before = desk.sql("")
            result = desk.call(tool.name, ways[number][0], situation)
            due = [row.replace("'B'", "'X'") if allowed and row.startswith(f"({number},") else row for row in before]
            after, scene = desk.sql(""), trial.current
            did = f"Changed rows: {brief(sorted(set(after) - set(before)))}." if after != before else "No row changed."
            scene.expect(len(after) >= len(before), "A row was deleted.", "Ines keeps every booking's row.", fix)
            scene.expect(after == due, did, "Just that booking should get the state `X`." if allowed else "", fix)
            fix = "Return a result after the change." if allowed else "Raise a `ToolError` when no row was changed."
            did = f"The model is told {brief(result['content'])}, {'as' if allowed else 'which is not'} an error."
            scene.expect(result.get("is_error", False) != allowed, did, "It will tell her the wrong thing.", fix)
            return str(result["content"])

        cancel(mine, "She has two bookings to come.", True, "`UPDATE` that row, in the `database` that you are given.")
        state = "Only a booking in the state `B` may be cancelled."
        cancel(out, "She is out on the bike.", False, state)
        cancel(back, "She has ridden the bike and returned it.", False, state)
        refusal = cancel(theirs, "The booking is Bo's.", False, "Put the member from the login in the `WHERE`.")
        desk.sql("DELETE FROM bookings WHERE member = 'bo'")
        missing = cancel(theirs, "There is no such booking.", False, "Change only the booking with that number.")
        did = f"It is told {brief(missing)}, but when that booking is Bo's, {brief(refusal)}."
        trial.current.expect(missing == refusal, did, "So Ada can find out about Bo's.", "Give both the same answer.")
        cancel(mine, "She has cancelled this one already.", False, state)

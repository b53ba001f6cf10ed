"""Checks for lesson 02."""

import math
import re
from decimal import Decimal
from numbers import Real
from typing import Any

from anthropic.types import Usage

from kora_home.api.wire import JSON
from kora_home.grading import Scene, Trial, brief, exercise


def expect_number(scene: Scene, value: Any, expected: float, slips: list[tuple[float, str, str]], fix: str) -> None:
    """The number must be right. A slip is the number that a known mistake gives, what that mistake is, and its fix."""
    scene.expect(
        isinstance(value, Real | Decimal) and not isinstance(value, bool) and math.isfinite(value),
        f"Your function returned {brief(value)}, which is not a number.",
        "The result goes into further sums.",
        "`return` the number itself, without printing or formatting it.",
    )
    found = float(value)
    if not math.isclose(found, expected, rel_tol=1e-9):
        why, fix = next(((why, fix) for slip, why, fix in slips if math.isclose(found, slip, rel_tol=1e-9)), ("", fix))
        scene.fail(f"Your function returned {found:,.10g}, and should return {expected:,.10g}.", why, fix)


@exercise(
    "rows-into-text",
    name="table_text",
    hints=[
        "The first line joins `rows[0].keys()`. A row's line joins `row.values()`, and is appended to `lines`.",
        "`join` takes only strings, so put each value through `str` first.",
    ],
)
def rows_into_text(answer: Any, trial: Trial) -> None:
    parcels = [{"parcel": trial.order_id(), "town": town, "due": trial.date()} for town in ("Lyon", "Cork", "Graz")]
    stock = [{"item": item, "units": units} for item, units in [("Jug", trial.random.randrange(11, 99)), ("Mat", 0)]]
    many = [{"parcel": f"P{number}", "town": "Lyon"} for number in range(trial.random.randrange(120, 150))]
    cases: list[tuple[str, list[JSON]]] = [
        ("There are three rows, and every value is a string.", parcels),
        ("There are two rows with other columns. Some values are numbers, and one is 0.", stock),
        ("There is one row.", parcels[:1]),
        ("A value holds a comma and a space.", [{"item": "Jug, tall", "units": 7}]),
        (f"There are {len(many)} rows.", many),
    ]
    for situation, rows in cases:
        scene = trial.scene(situation)
        text = scene.run(answer, [dict(row) for row in rows])
        scene.expect_type(text, str, "A prompt is text, so join the lines with a line break, and return that.")
        lines = [line for line in text.splitlines() if re.search(r"\w", line)]
        scene.expect(
            len(lines) == len(rows) + 1,
            f"Your text has {len(lines)} line(s), and should have {len(rows) + 1}: {brief(text)}.",
            "The model needs the column names and every row, and must see where each row ends.",
            "Keep the line of column names, `append` one string for every row, and join the lines with line breaks.",
        )
        scene.expect(
            not any(column in line for column in rows[0] for line in lines[1:]),
            f"The column names appear again in the rows: {brief(lines[1])}.",
            "With 40,000 rows you would pay for them 40,000 times.",
            "Use only `row.values()` for a row's line.",
        )
        for line, values in zip(lines, [list(rows[0]), *(list(row.values()) for row in rows)], strict=True):
            did = f"The line for {brief(values)} is {brief(line)}."
            why = "The model can tell what a value means only by the column that it is in."
            match = re.fullmatch(r"\W*" + r"(\W+)".join(re.escape(str(value)) for value in values) + r"\W*", line)
            if not match:
                scene.fail(did, why, "Write every value, in order, with a mark between one and the next, and no more.")
            scene.expect(
                not any(mark in str(value) for mark in match.groups() for value in values),
                f"{did} The mark between the values is also inside one of them.",
                why,
                'Use a mark that the values do not hold, such as `" | "`.',
            )


@exercise(
    "rows-that-fit",
    name="rows_that_fit",
    hints=[
        "The room for rows is the window, less everything else that it must hold. That is two things.",
        "`//` divides and rounds down. `max(0, ...)` keeps a number from going below zero.",
    ],
)
def rows_that_fit(answer: Any, trial: Trial) -> None:
    other = trial.random.randrange(200, 900)
    for window, a_row, reply, rows, spare in [
        (200_000, 20, 1024, 9900, 0),
        (200_000, 18, 4096, 10_800, 15),
        (1_000_000, 17.5, 2000, 57_000, 10),
        (8000, 22, 1024, 0, 21),
        (8000, 22, 1024, 0, -other),
    ]:
        arguments = window, int(window - reply - rows * a_row - spare), a_row, reply
        scene = trial.scene(f"The call is `rows_that_fit{arguments}`.")
        room = window - arguments[1] - reply
        none_fit = "Return 0 when there is no room for even one row."
        below_zero = "There is no such thing as a negative number of rows.", none_fit
        slips = [
            ((room + reply) // a_row, "That leaves no room for the reply.", "Take `max_tokens` off the window too."),
            ((window - reply) // a_row, "That leaves no room for the question.", "Take `other_tokens` off too."),
            (window // a_row, "That fills the whole window with rows.", "Take off `other_tokens` and `max_tokens`."),
            (room // a_row, *below_zero),
            (int(room / a_row), *below_zero),
            (room / a_row, "Part of a row is no use.", "Round down to a whole number."),
            (rows + 1, "The last of those rows does not fit.", "Round down." if rows else none_fit),
        ]
        fix = "Work out the room that is left for rows, and how many whole rows go into it." if rows else none_fit
        expect_number(scene, scene.run(answer, *arguments), rows, slips, fix)


@exercise(
    "tokens-sent",
    name="tokens_sent",
    hints=[
        "Look at the picture. How many times is the table sent? How many times does the code count it?",
        "The third call holds two earlier turns. What does `history` hold by then?",
    ],
)
def tokens_sent(answer: Any, trial: Trial) -> None:
    for turns in (1, 2, 3, 8):
        table, question, reply = (trial.random.randrange(*span) for span in [(5000, 90_000), (10, 30), (40, 90)])
        scene = trial.scene(f"The call is `tokens_sent({table}, {question}, {reply}, turns={turns})`.")
        earlier = turns * (turns - 1) // 2
        expected = turns * (table + question) + earlier * (question + reply)
        once, forgotten = (turns - 1) * table, (earlier - (turns - 1)) * (question + reply)
        slips: list[tuple[float, str, str]] = [
            (expected - once, "That counts the table only once.", "Add `table` in every call, inside the loop."),
            (expected - forgotten, "That counts only the turn just before.", "Add to `history`: do not replace it."),
            (expected - turns * table, "That leaves out the table.", "Add `table` in every call, inside the loop."),
            (expected + earlier * table, "That sends the table twice in one call.", "Keep `table` out of `history`."),
            (expected + table, "That counts the table once too often.", "Start `total` at 0."),
            (expected - earlier * reply, "That leaves out the earlier replies.", "They belong in `history` too."),
            (expected - earlier * question, "That leaves out the earlier questions.", "They belong in `history` too."),
            (expected + turns * reply, "That counts each call's own reply, which is output.", "Count only input."),
        ]
        fix = "Each call sends `table + history + question`. Only then does `history` grow, by a question and a reply."
        expect_number(scene, scene.run(answer, table, question, reply, turns), expected, slips, fix)


@exercise(
    "price-a-call",
    name="call_cost",
    hints=[
        "There are four kinds of token, each with its own price. Read them as attributes: `usage.input_tokens`.",
        "`(usage.cache_read_input_tokens or 0)` turns `None` into 0. Inside a longer sum it needs those brackets.",
        "Add up tokens times price for all four, then divide by `1_000_000`.",
    ],
)
def price_a_call(answer: Any, trial: Trial) -> None:
    big = trial.random.randrange(50_001, 90_000, 10)
    for written, read, input_price, output_price in [
        (0, 0, 3, 15),
        (big, 0, 3, 15),
        (0, big, 1, 5),
        (4321, big, 0.1, 0.8),
        (None, big, 2, 10),
        (None, None, 1, 5),
    ]:
        sent, out = trial.random.randrange(101, 300), trial.random.randrange(40, 90)
        scene = trial.scene(
            f"A call has {sent} input tokens and {out} output tokens, with `{written}` written to the cache and "
            f"`{read}` read from it. The prices are {input_price} and {output_price}."
        )
        usage = Usage(
            input_tokens=sent, output_tokens=out, cache_creation_input_tokens=written, cache_read_input_tokens=read
        )
        plain, reply = sent * input_price / 1e6, out * output_price / 1e6
        writing, reading = ((count or 0) * input_price / 1e6 for count in (written, read))
        cached = 1.25 * writing + 0.1 * reading
        expected = plain + cached + reply
        brackets = "Add `output_tokens`, at the output price. If it is there, put brackets round each `field or 0`."
        slips = [
            (expected * 1e6, "That is a million times too much.", "The prices are for a million tokens."),
            (expected - reply, "That leaves out the reply.", brackets),
            (plain + cached + out * input_price / 1e6, "That prices the reply as input.", "Use `output_price`."),
            (plain + reply, "That leaves out the cached tokens.", "`input_tokens` does not include them: add them."),
            (expected - 0.25 * writing, "Writing to the cache costs extra.", "Multiply those tokens by 1.25."),
            (expected + 0.9 * reading, "Reading from the cache is cheaper.", "Multiply those tokens by 0.1."),
            *(
                (round(expected, places), "That is rounded, and small errors add up.", "Use neither `round` nor `//`.")
                for places in range(2, 9)
            ),
        ]
        fix = "Multiply each of the four counts by its price in the table, add them up, and divide by a million."
        expect_number(scene, scene.run(answer, usage, input_price, output_price), expected, slips, fix)

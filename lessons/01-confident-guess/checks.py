"""Checks for lesson 01."""

import calendar
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from typing import Any

from kora_home.api.wire import JSON
from kora_home.grading import Scene, Trial, brief, exercise

MISSED = "2026-09-08"  # the date that was promised for every planted order


def in_words(iso: str) -> tuple[str, int]:
    """An ISO date's month and day."""
    day = date.fromisoformat(iso)
    return calendar.month_name[day.month], day.day


def expect_found(scene: Scene, answer: Any, text: str, expected: list[str], why: str, fix: str) -> None:
    """The function must find just these strings in the text, in any order and any container."""
    found = scene.run(answer, text)
    found = scene.run(list, found) if isinstance(found, Iterator) else found
    scene.expect(
        isinstance(found, Collection) and not isinstance(found, str) and all(isinstance(each, str) for each in found),
        f"Your function returned {brief(found)}.",
        "A reply can make any number of claims, or none.",
        "Return a list of strings, even an empty one. If you have a loop, `return` comes after it, not inside it.",
    )
    did = f"Your function returned {brief(found)}, and should return {brief(expected)}."
    scene.expect(set(found) == set(expected), did, why, fix)


@exercise(
    "find-statuses",
    name="statuses_in",
    hints=[
        "The pattern sees only small letters, so give it `text.lower()`.",
        "`status in words` looks for a whole word in the list. `status in text` would find a part of a word too.",
    ],
)
def find_statuses(answer: Any, trial: Trial) -> None:
    missed = "A claim that is not found is never checked."
    invented = "The reply would be marked on a claim that it never made."
    plain = [
        (f"Order {trial.order_id()} is {status} now", [status], missed, "Keep each of `STATUSES` that is in `words`.")
        for status in ("preparing", "shipped", "delayed", "delivered", "returned", "cancelled")
    ]
    for text, expected, why, fix in [
        ("Thank you for your patience", [], invented, "Keep a status only if it is among the words."),
        *plain,
        ("It was shipped and then delayed again", ["shipped", "delayed"], missed, "Keep every status that appears."),
        ("Delivered today but RETURNED since", ["delivered", "returned"], missed, "Lower the text's case first."),
        ("Your order was cancelled.", ["cancelled"], missed, "Split with the pattern, which leaves punctuation out."),
        ("It is still undelivered", [], invented, "Look for whole words: search the list of words, not the text."),
    ]:
        expect_found(trial.scene(f'The reply is "{text}"'), answer, text, expected, why, fix)


@exercise(
    "find-dates",
    name="dates_in",
    hints=[
        "`MONTHS.index(month)` is the month's place in the list, counted from 0.",
        "`year or 2026` is the year, or 2026 when the year is `None`.",
        'Join the three numbers in an f-string, as in `f"{year}-{number:02}-{day:02}"`, and append it to `dates`.',
    ],
)
def find_dates(answer: Any, trial: Trial) -> None:
    due, other = f"2026-{trial.random.randint(10, 12)}-{trial.random.randint(11, 20)}", trial.date()
    month, day = in_words(due)
    build = "Use `append` to add one string, year-month-day, all in numbers. January is month 1, at index 0."
    for text, expected, fix in [
        (f"It is due on {month} {day}, 2026.", [due], build),
        (f"It is due on {day} {month}.", [due], "Use 2026 when the year is `None`."),
        ("It is due on March 5th, 2026.", ["2026-03-05"], "Give the month and the day two digits each, with `:02`."),
        ("It is due on January 12, 2027.", ["2027-01-12"], "Keep the year when the text gives one."),
        (f"It is due on {other}.", [other], "Keep the dates that are in ISO form already."),
        (f"Not April 21 or {other}, but {month} {day}.", ["2026-04-21", other, due], "Return after the loop ends."),
        ("It is due on November 31.", ["2026-11-31"], "Keep a day that does not exist, just as it was claimed."),
        (f"Order {trial.order_id()} is on its way.", [], "Return an empty list when there is no date."),
    ]:
        why = "Dates are compared as text, so each must be there, written exactly as the database would write it."
        expect_found(trial.scene(f'The reply is "{text}"'), answer, text, expected, why, fix)


def planted_rows(trial: Trial) -> list[JSON]:
    """The full rows of a delayed, a delivered and a cancelled order, each with a misleading note."""
    shop, rows = trial.scene("").shop, []
    for status in ("delayed at courier", "delivered", "preparing"):
        note = "My last parcel was returned."
        number = shop.add_order(trial.order_id(), "Lena", status, trial.date(), promised_date=MISSED, note=note)
        if status == "preparing":
            shop.cancel_order(number)
        rows.append(shop.get_order_details(number))
    return rows


def described(row: JSON) -> str:
    """What a row says, for the start of a situation."""
    return f"An order's status is {brief(row['status'])}, and its delivery date is {brief(row['delivery_date'])}."


def expect_marks(scene: Scene, marks: Any, expected: dict[str, bool], fix: str) -> None:
    """Each claim, and no other, must have the right mark."""
    scene.expect(
        isinstance(marks, Mapping) and marks.keys() == expected.keys(),
        f"The marks are {brief(marks)}, and the claims are {brief(list(expected))}.",
        "Whoever reads the marks needs to see which claims hold and which do not.",
        "Give a dict with one entry for each status word and ISO date, whether it is supported or not.",
    )
    elsewhere = {MISSED: "`promised_date`", "returned": "`note`"}
    for claim, supported in expected.items():
        if supported:
            why = "The row supports it, and a check that rejects true replies is soon ignored."
        elif claim in elsewhere:
            why = f"It appears only in the row's {elsewhere[claim]}, which does not say how the order stands now."
        else:
            why = "The row does not say so, and an invention would reach the customer."
        scene.expect(
            marks[claim] == supported,
            f"`{claim}` is marked {brief(marks[claim])}, and should be `{supported}`.",
            why,
            fix,
        )


@exercise(
    "mark-claims",
    name="mark",
    hints=[
        "Print `str(shop.get_order_details('4821'))`. Where in it is `2026-09-17`?",
        'Make `facts` a list of only what counts. `row["status"].split()` gives the words of the status.',
    ],
)
def mark_claims(answer: Any, trial: Trial) -> None:
    delayed, delivered, cancelled = planted_rows(trial)
    fix = 'Compare a claim with `row["delivery_date"]` and all the words of `row["status"]`, and with nothing else.'
    for row, expected in [
        (delayed, {delayed["delivery_date"]: True, "delayed": True}),
        (delayed, {"2026-12-25": False, "delivered": False, "delayed": True}),
        (delayed, {MISSED: False}),
        (delivered, {"delivered": True, "returned": False, "delayed": False, delivered["delivery_date"]: True}),
        (cancelled, {"cancelled": True, "2026-12-25": False}),
        (delayed | {"status": "shipped but delayed"}, {"shipped": True, "delayed": True}),
        (delivered, {}),
    ]:
        scene = trial.scene(f"{described(row)} The claims are {brief(list(expected))}.")
        expect_marks(scene, scene.run(answer, list(expected), dict(row)), expected, fix)


@exercise(
    "fact-check",
    name="fact_check",
    hints=[
        "The claims are `statuses_in(text) + dates_in(text)`. Hand them to `mark`.",
        "`all(marks.values())` says whether every mark is `True`. But it is also `True` when there are no marks.",
        'Deal with that case first: `if not marks: return "unchecked", marks`.',
    ],
)
def fact_check(answer: Any, trial: Trial) -> None:
    delayed, delivered, cancelled = planted_rows(trial)
    due, arrived = delayed["delivery_date"], delivered["delivery_date"]
    month, day = in_words(due)
    reasons = {
        "supported": "Every claim agrees with the row.",
        "unsupported": "One false claim misleads the customer, however many true ones stand beside it.",
        "unchecked": "No claim was found, so nothing is known about this reply either way.",
    }
    for row, text, verdict, marks in [
        (delayed, f"It is delayed until {day} {month}.", "supported", {"delayed": True, due: True}),
        (delayed, "Delivered on December 25th!", "unsupported", {"delivered": False, "2026-12-25": False}),
        (delayed, "It is delayed until September 8.", "unsupported", {"delayed": True, MISSED: False}),
        (delayed, f"Returned on {month} {day}, 2026.", "unsupported", {"returned": False, due: True}),
        (delayed, "Sorry, I cannot see undelivered orders.", "unchecked", {}),
        (delivered, f"It came on {arrived}.", "supported", {arrived: True}),
        (cancelled, "It was cancelled.", "supported", {"cancelled": True}),
        (cancelled, "It is due on June 31, 2027.", "unsupported", {"2027-06-31": False}),
    ]:
        scene = trial.scene(f'{described(row)} The reply is "{text}"')
        returned = scene.run(answer, text, dict(row))
        scene.expect(
            isinstance(returned, tuple | list) and len(returned) == 2 and isinstance(returned[0], str),
            f"`fact_check` returned {brief(returned)}.",
            "",
            "Return the verdict and then the marks: `return verdict, marks`. If you use your earlier functions, "
            "make sure that they pass first.",
        )
        fix = "Make sure that `mark` passes its own check, and hand it the `row` that `fact_check` was given."
        expect_marks(scene, returned[1], marks, fix)
        scene.expect(
            returned[0] == verdict,
            f"The verdict is {brief(returned[0])}, and should be `{verdict!r}`.",
            reasons[verdict],
            "Ask first whether there are any marks, then whether all are `True`. Spell the verdict letter for letter.",
        )

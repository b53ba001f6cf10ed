"""Checks for lesson 06."""

import copy
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from io import StringIO
from typing import Any

from jsonschema import Draft202012Validator

from kora_home.api.wire import JSON
from kora_home.grading import Outcome, Scene, Trial, brief, call, definition, exercise, reply
from kora_home.shop import NotFound, ShopError

RESERVATION: JSON = {
    "type": "object",
    "properties": {
        "product_code": {"type": "string"},
        "quantity": {"type": "integer", "minimum": 1},
        "speed": {"enum": ["standard", "express"]},
    },
    "required": ["product_code", "quantity"],
    "additionalProperties": False,
}
KEY = "ck_5d2e"  # the shop's password with the courier
UNSEEN = 418
TOOLS = [definition("reserve_stock") | {"input_schema": RESERVATION}, definition("track_parcel", "parcel_id")]


@exercise(
    "input-problem",
    name="input_problem",
    hints=[
        "Make a validator from `schema`, and build a list with one string for each of its `iter_errors(arguments)`.",
        '`f"{list(fault.path)}: {fault.message}"` will do for one fault. Join them, or return `None` for none.',
    ],
)
def input_problem(answer: Any, trial: Trial) -> None:
    trial.slips["IndexError"] = "A fault in the input as a whole has an empty `path`. Use `list(fault.path)`."
    trial.slips["ValidationError"] = "`validate` raises on one fault. A validator's `iter_errors` gives them all."
    code = trial.order_id()
    good: JSON = {"product_code": code, "quantity": 2}
    for situation, arguments, schema in [
        ("The input has its required fields, and leaves out an optional one.", good, RESERVATION),
        ("The input has every field.", {**good, "speed": "express"}, RESERVATION),
        ("The tool takes no input.", {}, {"type": "object"}),
    ]:
        why = "That input fits the schema, so the tool should run."
        fix = "Validate against the `schema` argument, and return `None` when there are no faults."
        trial.scene(situation).run_guard(answer, dict(arguments), copy.deepcopy(schema), allows=True, why=why, fix=fix)
    for situation, arguments in [
        ("A required field is missing.", {"product_code": code}),
        ("The input is empty, so two fields are missing.", {}),
        ("A field has the wrong type.", {**good, "product_code": int(code)}),
        ("There is a field that the schema does not allow.", {**good, "discount": 50}),
        ("The input has three faults.", {"quantity": 0, "speed": "now"}),
    ]:
        scene = trial.scene(situation)
        why = "That input does not fit the schema, and the model needs to be told so in words."
        fix = "Return one string when `iter_errors` finds any fault."
        problem = scene.run_guard(answer, dict(arguments), copy.deepcopy(RESERVATION), allows=False, why=why, fix=fix)
        for fault in Draft202012Validator(RESERVATION).iter_errors(arguments):
            scene.expect(
                fault.message in problem or repr(fault.message)[1:-1] in problem,
                f'Your message {brief(problem)} leaves out the fault "{fault.message}".',
                "The model can mend only what it is told about, and each further try is another API call.",
                "Include the `message` of every fault.",
            )
            scene.expect(
                all(field in problem for field in fault.path),
                f"Your message {brief(problem)} does not name {brief(list(fault.path))}.",
                "With several fields, the model has to guess which one is meant.",
                "Put each fault's `path` in front of its `message`.",
            )


@contextmanager
def error_log() -> Iterator[StringIO]:
    """Whatever is logged as an error meanwhile."""
    written = StringIO()
    handler = logging.StreamHandler(written)
    handler.setLevel(logging.ERROR)
    logging.getLogger().addHandler(handler)
    try:
        yield written
    finally:
        logging.getLogger().removeHandler(handler)


def result_of(answer: Any, trial: Trial, situation: str, asked: JSON, outcome: Any = None) -> tuple[Scene, JSON]:
    """The result that the model reads after a call, where the function returns or raises `outcome`."""
    scene = trial.scene(situation, reply(asked), reply("Thank you."))
    functions = {name: scene.tool(name, outcome) for name in ("reserve_stock", "track_parcel", "erase_parcel")}
    tools = copy.deepcopy(TOOLS)
    if asked["name"] == "find_invoice":
        tools.append(definition("find_invoice", "parcel_id"))
    return scene, scene.send_result(scene.run(answer, scene.send().content[0], tools, functions))


@exercise(
    "run-tool",
    name="run_tool",
    hints=[
        "Before the `try`, return early twice: for a name that is not in both dicts, then for an `input_problem`.",
        "Python takes the first `except` that fits, so `except ShopError` goes above `except Exception`.",
        "In the last one, call `logging.exception(...)`, and return an error with a fixed sentence of your own.",
    ],
)
def run_tool(answer: Any, trial: Trial) -> None:
    number = trial.order_id()
    track, value = call("track_parcel", parcel_id=number), {"due": trial.date(), "signed": None}
    for asked, returned in [(track, value), (call("reserve_stock", product_code=number, quantity=2), {})]:
        with error_log() as log:
            situation = f"The model makes a good call to `{asked['name']}`."
            scene, result = result_of(answer, trial, situation, asked, returned)
        logged = "".join(f" Your log ends: {brief(line)}." for line in log.getvalue().splitlines()[-1:])
        scene.expect(
            not result["is_error"] and result["value"] == returned and scene.ran == [(asked["name"], asked["input"])],
            f"The function ran {len(scene.ran)} time(s), and the model is told {brief(result['text'])}.{logged}",
            f"Nothing was wrong, so it should get {brief(returned)} as JSON, with no `is_error`.",
            "Run `functions[call.name](**call.input)` once. `tool_result(call, value)` does the `json.dumps` for you.",
        )
    names = ["reserve_stock", "track_parcel"]
    listing = "Check the name against both `tools` and `functions` first, and list the names in `tools`."
    trial.slips["`KeyError`: 'erase_parcel'"] = trial.slips["`KeyError`: 'find_"] = listing
    trial.slips["password-"] = "End with `except Exception`, so that no fault gets past."
    validating = (
        "Before anything runs, return `input_problem(call.input, schema)` as an error if there is one. "
        "If you use your own `input_problem`, it must pass its check first."
    )
    for situation, asked, words, fix in [
        ("The model asks for a tool that does not exist.", call("find_parcel", parcel_id=number), names, listing),
        ("The model asks for a function that was not offered.", call("erase_parcel", parcel_id=number), names, listing),
        ("The tool is offered, but has no function.", call("find_invoice", parcel_id=number), names, listing),
        ("A number is negative.", call("reserve_stock", product_code=number, quantity=-3), ["quantity"], validating),
        ("A required field is missing.", call("track_parcel"), ["parcel_id"], validating),
    ]:
        scene, result = result_of(answer, trial, situation, asked, value)
        scene.expect(not scene.ran, "The function ran.", "Such a call must be stopped before it does anything.", fix)
        scene.expect_error(result, *words, fix=fix)
        scene.expect(
            asked["name"] == "erase_parcel" or "erase_parcel" not in result["text"],
            f"The model is told {brief(result['text'])}, and `erase_parcel` is not in `tools`.",
            "That invites a call to a function that you chose not to offer.",
            "List the names in `tools`, not those in `functions`.",
        )
    for refusal in (NotFound(f"No parcel {number} was found. Ask again."), ShopError(f"Try after {trial.date()}.")):
        scene, result = result_of(answer, trial, f"The function raises `{type(refusal).__name__}`.", track, refusal)
        scene.expect_error(result, str(refusal), fix="Catch `ShopError` before `Exception`, and pass its message on.")
    for kind in (sqlite3.OperationalError, KeyError, TypeError, ValueError):
        secret = f"password-{trial.order_id()}"
        with error_log() as log:
            situation = f"The function has a fault, and raises `{kind.__name__}` with a password in its text."
            scene, result = result_of(answer, trial, situation, track, kind(secret))
        scene.expect_error(result)
        scene.expect(
            secret not in result["text"],
            f"The model is told {brief(result['text'])}.",
            "That leaks the exception's text, and the model may repeat it to the customer.",
            "For anything but a `ShopError`, send a fixed sentence of your own.",
        )
        scene.expect(
            secret in log.getvalue(),
            f"Your log has {brief(log.getvalue().strip())}, without the exception's text."
            if log.getvalue()
            else "The exception was not logged as an error.",
            "The customer gets an apology, and you never learn what broke.",
            "Call `logging.exception(...)` inside the `except` block.",
        )
    with error_log():
        situation = "The function returns a `date`, which JSON cannot hold, so `tool_result` belongs inside the `try`."
        result_of(answer, trial, situation, track, {"due": date.fromisoformat(trial.date())})


def ask_for_van(answer: Any, trial: Trial, situation: str, *statuses: int) -> tuple[Scene, Outcome, str, str]:
    """Run the tool against a courier that gives these statuses in turn. Also gives the order, and the last text."""
    scene, number = trial.scene(situation), trial.order_id()
    texts = {status: f"Request {trial.order_id()} failed for the key {KEY}" for status in statuses}
    texts[200] = f"The van is {trial.random.randint(2, 40)} stops away."

    def ask_courier(order_id: str) -> tuple[int, str]:
        scene.expect(order_id == number, f"You asked about {brief(order_id)}.", "", "Pass on the `order_id` argument.")
        did = "Your code asked the courier more than three times, and was still going."
        scene.expect(len(scene.ran) <= 3, did, "Each try costs a fee.", "Count the tries, and give up after the last.")
        status = statuses[min(len(scene.ran), len(statuses)) - 1]
        return status, texts[status]

    outcome = scene.attempt(answer, number, scene.spy("ask_courier", ask_courier))
    if outcome.error and (not scene.ran or isinstance(outcome.error, NameError | TypeError | AttributeError)):
        scene.crash(outcome.error)
    scene.expect(
        len(scene.ran) == 1 or statuses[0] in (503, UNSEEN),
        f"Your code asked the courier {len(scene.ran)} times.",
        "Each try costs a fee, and here one is all that it takes.",
        "Look in the log for what the next try got, after each status.",
    )
    scene.expect(
        not (isinstance(outcome.error, ShopError) and KEY in str(outcome.error)),
        f"Your `ShopError` holds the courier's key: {brief(str(outcome.error))}.",
        "The model reads that message, and may repeat it.",
        "Write a sentence of your own.",
    )
    why, fix = "The model would take that for the van's position.", "After anything but a 200, end in a `raise`."
    scene.expect(outcome.error or statuses[-1] == 200, outcome.did, why, fix)
    return scene, outcome, number, texts[statuses[-1]]


@exercise(
    "who-can-mend-it",
    name="find_van",
    hints=[
        "For each status, ask who can mend it: time alone, the customer, or only you? The log shows the first.",
        "Read the texts as well as the numbers. Is the courier's 429 over in a moment? What else is in its 404?",
        "Ask in a `for` loop, and `break` unless the status is worth another try. Choose the ending after the loop.",
    ],
)
def who_can_mend_it(answer: Any, trial: Trial) -> None:
    for situation, statuses, why in [
        ("The courier answers 200.", [200], "The courier had the answer."),
        ("The courier answers 503, and then 200.", [503, 200], "As in the log, a second try would have worked."),
    ]:
        scene, outcome, _, text = ask_for_van(answer, trial, situation, *statuses)
        scene.expect(outcome.value == text, outcome.did, why, "Return the text that comes with the 200.")
    messages = set()
    for statuses in ([404], [409], [503, 404]):
        situation = f"The courier answers {', and then '.join(map(str, statuses))}."
        scene, outcome, number, _ = ask_for_van(answer, trial, situation, *statuses)
        scene.expect(
            isinstance(outcome.error, ShopError),
            f"Your code raised `{type(outcome.error).__name__}`, so the model gets only an apology.",
            "Nothing is broken, and there is something useful to tell the customer.",
            "Raise a `ShopError` that says what is the matter, and what to do next.",
        )
        did = f"Your message {brief(str(outcome.error))} does not name the order."
        scene.expect(number in str(outcome.error), did, "A chat can be about several.", "Put `order_id` in it.")
        messages.add(str(outcome.error).replace(number, ""))
    did, why = "The model gets the same words for a 404 and a 409.", "Only one of them means that the number is wrong."
    scene.expect(len(messages) > 1, did, why, "Give each its own next step.")
    for status, told in [
        (429, "429"),
        (401, "401"),
        (503, "503 every time"),
        (UNSEEN, "a status that the log does not show"),
    ]:
        with error_log() as log:
            scene, outcome, _, text = ask_for_van(answer, trial, f"The courier answers {told}.", status)
        if text in log.getvalue():  # the tool has logged it by itself, so any exception will do
            continue
        scene.expect(
            not isinstance(outcome.error, ShopError),
            "Your code raised a `ShopError`, so nothing reaches your log.",
            "If it lasts, only someone at the shop can mend it, and they would never hear of it.",
            "Raise another kind of exception, such as `RuntimeError`.",
        )
        did = f"Your exception {brief(outcome.error)} leaves out the courier's text."
        scene.expect(text in str(outcome.error), did, "You need it to find the fault.", "Put `text` in the message.")


@exercise(
    "rate-problem",
    name="rate_problem",
    hints=[
        "Try it by hand with a tool that has no limit, with a list of other tools' calls, and with a limit of 1.",
        "`used.count(name)` counts one tool's calls. If that already equals the limit, this call is one too many.",
    ],
)
def rate_problem(answer: Any, trial: Trial) -> None:
    trial.slips["KeyError"] = "A tool may have no limit, so test `name in limits` first."
    limit, name, other = trial.random.randint(3, 6), "check_credit", "track_parcel"
    limits = {name: limit, "send_letter": 0}
    for situation, asked, used, allowed in [
        ("This is the tool's first call.", name, [], True),
        ("This is the last call that the limit allows.", name, [name] * (limit - 1), True),
        ("Only other tools have been busy.", name, [other] * 20 + [name], True),
        ("A tool with a longer name has been busy.", name, [f"{name}_card"] * 20, True),
        ("The tool has no limit.", other, [other] * 200, True),
        ("The tool has had all its calls.", name, [name] * limit, False),
        ("The tool is past its limit, with other calls in between.", name, [name, other] * (limit + 1), False),
        ("The tool's limit is 0.", "send_letter", [], False),
    ]:
        scene, given = trial.scene(f"{situation} `{asked}` has had {used.count(asked)} call(s)."), list(used)
        if allowed:
            fix = "Count only this tool's calls, and only if it has a limit. Otherwise return `None`."
            scene.run_guard(answer, asked, given, dict(limits), allows=True, why="That call should run.", fix=fix)
        else:
            fix = "Refuse as soon as the earlier calls have reached the limit. A limit of 0 is still a limit."
            said = scene.run_guard(answer, asked, given, dict(limits), allows=False, why="That is too many.", fix=fix)
            why = "The model needs to know which tool to stop using."
            scene.expect(asked in said, f"Your message is {brief(said)}.", why, "Name the tool in it.")
        scene.expect(given == used, "`used` was changed.", "The loop adds each call too.", "Only read the list.")


@exercise(
    "failing-tools",
    name="failing_tools",
    hints=[
        "The mean of a column of `True` and `False` is the share of `True`. Use `mean` where the demo uses `sum`.",
        "`.to_dict()` turns the shares into a plain dict from name to share, which you can filter as usual.",
        "`sorted(names, key=shares.get, reverse=True)` puts the worst first.",
    ],
)
def failing_tools(answer: Any, trial: Trial) -> None:
    import pandas as pd  # slow, and a command that only lists the exercises never needs it

    tally = {"track_parcel": (5, 40), "check_credit": (2, 4), "send_letter": (3, 3), "find_invoice": (0, 6)}
    tally |= {"reserve_stock": (6, 8), "wrap_gift": (1, 4)}
    rows = [
        {"tool": name, "arguments": {}, "is_error": number < failed, "result": "A result."}
        for name, (failed, total) in tally.items()
        for number in range(total)
    ]
    trial.random.shuffle(rows)
    told = ", ".join(f"`{name}` {failed} of {total}" for name, (failed, total) in tally.items())
    worst = ["send_letter", "reserve_stock", "check_credit", "wrap_gift", "track_parcel"]
    for threshold, expected in [(0.3, worst[:3]), (0.25, worst[:3]), (0.124, worst), (0, worst), (1, [])]:
        scene, log = trial.scene(f"The threshold is {threshold}, and the failures are: {told}."), pd.DataFrame(rows)
        found = scene.run(answer, log, threshold)
        did = f"`failing_tools` returned {brief(found)}"
        scene.expect(
            pd.api.types.is_list_like(found) and all(isinstance(name, str) for name in found),
            f"{did}, which is not a list of names.",
            "",
            "After `groupby`, the names are in the result's `.index`. Return a list of those, even if it is empty.",
        )
        scene.expect(
            sorted(found) == sorted(expected),
            f"{did}, and the tools above the threshold are {brief(expected)}.",
            "A tool's share is its failures divided by its own calls.",
            "Take each group's `mean`, unrounded, and keep those that are above `threshold`, not equal to it.",
        )
        scene.expect(list(found) == expected, f"{did}.", "The worst is not first.", "Sort by share, highest first.")
        scene.expect(log.equals(pd.DataFrame(rows)), "The log was changed.", "Others read it too.", "Only read it.")

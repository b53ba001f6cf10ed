"""Checks for lesson 10."""

import contextlib
import copy
import inspect
from typing import Any

from kora_home.api.wire import JSON
from kora_home.grading import Trial, brief, exercise
from kora_home.grading.definitions import send_definition
from kora_home.nepse import SAMPLE_URL, rate_client
from kora_home.shop import ShopError


def some_prices(trial: Trial) -> dict[str, float]:
    """A price list that the lesson never used."""
    return {symbol: trial.random.randrange(10_000, 200_000) / 100 for symbol in ("ADBL", "HIDCL", "UPPER")}


def expect_value(trial: Trial, answer: Any, arguments: tuple[Any, ...], expected: JSON, fix: str) -> None:
    """The function must return a dict with at least these entries."""
    scene = trial.current
    trial.slips["KeyError"] = fix
    outcome = scene.attempt(answer, *arguments, may_raise=ShopError)
    value, did = outcome.value, f"{outcome.did} It should return {brief(expected)}."
    scene.expect(not outcome.error, did, "There is a right answer here, and the user would not get it.", fix)
    keys = ", ".join(f"`{key}`" for key in expected)
    scene.expect(isinstance(value, dict) and expected.keys() <= value.keys(), did, "", f"Return a dict with {keys}.")
    scene.expect(expected.items() <= value.items(), did, "The model repeats what the result says.", fix)


def tool_error(trial: Trial, answer: Any, arguments: tuple[Any, ...], fix: str) -> str:
    """The message of the ToolError that the function must raise."""
    scene = trial.current
    trial.slips["KeyError"] = trial.slips[""] = f"{fix} Only a `ToolError`'s message reaches the model."
    outcome = scene.attempt(answer, *arguments, may_raise=ShopError)
    if isinstance(outcome.value, str | Exception) or (isinstance(outcome.value, dict) and "error" in outcome.value):
        fix = "Write `raise ToolError(message)` in place of that `return`."
    scene.expect(outcome.error, outcome.did, "Unless it raises `ToolError`, the model is sent a success.", fix)
    scene.expect(str(outcome.error).strip(), "Your `ToolError` has no message.", "", "Tell the model what to do next.")
    return str(outcome.error)


@exercise(
    "share-price",
    name="get_nepse_price",
    hints=[
        "Tidy the symbol first, with `strip` and `upper`. Then see whether it is in `prices`.",
        '`", ".join(prices)` gives all the symbols as one string, for the message.',
    ],
)
def share_price(answer: Any, trial: Trial) -> None:
    prices = some_prices(trial)
    for asked, symbol in [("ADBL", "ADBL"), ("upper", "UPPER"), (" Hidcl ", "HIDCL")]:
        trial.scene(f"The model asks for {brief(asked)}, and the list is {brief(prices)}.")
        expected = {"symbol": symbol, "price_npr": prices[symbol]}
        fix = "Tidy the symbol with `strip` and `upper`, and look it up in the `prices` that you are given."
        expect_value(trial, answer, (asked, dict(prices)), expected, fix)
    for asked in ("NABIL", "ADB", ""):
        scene = trial.scene(f"The model asks for {brief(asked)}, and the list is {brief(prices)}.")
        message = tool_error(trial, answer, (asked, dict(prices)), "Raise `ToolError` if it is not in `prices`.")
        scene.expect(
            all(symbol in message for symbol in prices),
            f"Your message is {brief(message)}, which does not name every symbol in the list.",
            "With the real symbols in front of it, the model can ask the user which one they meant.",
            "Build the message from `prices`.",
        )


@exercise(
    "rate-over-http",
    name="get_exchange_rate",
    hints=[
        "Put `http.get(..., timeout=timeout)`, `raise_for_status()` and `json()` inside one `try`.",
        "Catch `(httpx2.HTTPError, ValueError)`. A time-out and a failed connection are both kinds of `HTTPError`.",
        'After the `try`, see whether `body["result"]` is `"success"`, and only then look in `body["rates"]`.',
    ],
)
def rate_over_http(answer: Any, trial: Trial) -> None:
    rates = {code: trial.random.randrange(100, 9000) / 100_000 for code in ("USD", "QAR", "MYR")}
    http = rate_client(rates=rates)
    for asked, code, fix in [
        ("QAR", "QAR", "Get `/v6/latest/NPR` from `base_url`, and return the code's entry in `rates` as it is."),
        (" myr ", "MYR", "Tidy the code with `strip` and `upper`, and use that in the look-up and the result."),
    ]:
        trial.scene(f"The service is working, and the model asks for {brief(asked)}.")
        expected = {"base": "NPR", "target": code, "rate": rates[code]}
        expect_value(trial, answer, (asked, http, SAMPLE_URL, 3), expected, fix)
    scene = trial.scene("The service is working, and the model asks for `'US Dollar'`.")
    advice = tool_error(trial, answer, ("US Dollar", http, SAMPLE_URL, 3), "Raise if the code is not in `rates`.")
    scene.expect(
        "USD" in advice,
        f"Your message is {brief(advice)}.",
        "The model can correct itself, if it is shown what a code looks like.",
        "Give `USD` as an example. If you do, see that no `except` catches your own `ToolError`.",
    )
    for fault, situation, fix in [
        ("rate limited", "The service answers with a 429.", "Use `raise_for_status()`, and catch its error."),
        ("error in body", "The service answers 200, with an error in the body.", "Look at the body's `result`."),
        ("not json", "A page of HTML comes back with a 200.", "Catch the `ValueError` from `json()`."),
        ("slow", "The service is slow, and `timeout` is 0.01.", "Pass `timeout=timeout` to `http.get`."),
        ("unreachable", "The client in `http` cannot connect.", "Catch `httpx2.HTTPError`, and raise `ToolError`."),
    ]:
        scene = trial.scene(f"The model asks for `'USD'`. {situation}")
        message = tool_error(trial, answer, ("USD", rate_client(fault, rates), SAMPLE_URL, 0.01), fix)
        scene.expect(
            SAMPLE_URL.removeprefix("https://") not in message,
            "Your message includes the server's address.",
            "The model may repeat it to the user.",
            "Write a sentence of your own, without the exception's text.",
        )
        scene.expect(
            message not in (advice, advice.replace("US Dollar", "USD"), advice.replace("US DOLLAR", "USD")),
            f"Your message is {brief(message)}, as it is for an unknown currency.",
            "The code was right, so the model would try others in vain.",
            "Say that the service is not available.",
        )


@exercise(
    "close-the-hole",
    name="holdings_tool",
    hints=[
        "`define(name, description)` makes a definition with no fields.",
        "Write an inner function with no parameters. It can use `user_id` and `accounts` from the outer one.",
    ],
)
def close_the_hole(answer: Any, trial: Trial) -> None:
    first, second, newcomer = (f"user_{trial.order_id()}" for _ in range(3))
    accounts = {first: {"ADBL": trial.random.randrange(10, 99), "UPPER": 5}, second: {"HIDCL": 70}}
    functions = {}
    for user_id in (first, second, newcomer):
        scene = trial.scene(f"{user_id} logs in.")
        pair = scene.run(answer, user_id, copy.deepcopy(accounts))
        scene.expect(
            isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[0], dict) and callable(pair[1]),
            f"`holdings_tool` returned {brief(pair)}.",
            "",
            "Return the definition and then the function, with no brackets after its name.",
        )
        definition, functions[user_id] = pair
        definition = send_definition(scene, definition)
        scene.expect(
            definition["name"] == "get_holdings" and (definition["description"] or "").strip(),
            f"The definition is {brief(definition)}.",
            "The model chooses a tool by its name and its description.",
            "Name it `get_holdings`, and describe it.",
        )
        schema = definition["input_schema"]
        fields = [*(schema.get("properties") or ()), *(schema.get("required") or ())]
        scene.expect(
            not fields,
            f"The schema still asks for {brief(sorted(set(fields)))}.",
            "A field invites the model to choose, and the login has already chosen.",
            "Leave `properties` and `required` empty.",
        )
    for user_id, function in functions.items():
        own = accounts.get(user_id, {})
        owns = f"owns {brief(own)}" if own else "has no account"
        trial.scene(f"Three users are logged in, and {user_id}, who {owns}, asks for their shares.")
        fix = "Use the outer function's `user_id` and `accounts`, and no global variable."
        expect_value(trial, function, (), {"holdings": own}, fix if own else "Use `accounts.get(user_id, {})`.")
    keywords = ["user_id"]
    with contextlib.suppress(ValueError):  # some built-in callables have no signature
        keywords += inspect.signature(functions[first]).parameters
    for keyword in [*keywords, None]:
        sent = f"`{keyword}='{second}'`" if keyword else f"`'{second}'`"
        scene = trial.scene(f"{first} is logged in, and the function is called with {sent} anyway.")
        function = functions[first]
        outcome = scene.attempt(function, **{keyword: second}) if keyword else scene.attempt(function, second)
        scene.expect(
            "HIDCL" not in repr(outcome.value),
            f"The function returned {brief(outcome.value)}, which is the other user's.",
            "A default value, or a keyword given to `partial`, is only a suggestion: an argument replaces it.",
            "Give the inner function no parameters.",
        )


@exercise(
    "sums-in-code",
    name="value_portfolio",
    hints=[
        "Loop over `holdings.items()`. Raise if the symbol is not in `prices`, and otherwise store shares times price.",
        "Use `round(value, 2)` on each value, and again on their sum.",
    ],
)
def sums_in_code(answer: Any, trial: Trial) -> None:
    paisa = {"ADBL": 31_010, "HIDCL": 20_020, "UPPER": trial.random.randrange(1000, 9000) * 10 + 3}
    prices = {symbol: each / 100 for symbol, each in paisa.items()}
    multiply = "Multiply shares by price for every symbol held, with the `prices` that you are given, and add up."
    rounding = "Round to two places: each value, and then their sum."
    for holdings, fix in [
        ({"UPPER": 100}, multiply),
        ({"ADBL": 10, "HIDCL": 50, "UPPER": 200}, multiply),
        ({"HIDCL": 3}, rounding),
        ({"UPPER": 7}, rounding),
        ({"ADBL": 1, "HIDCL": 2}, rounding),
        ({"ADBL": 2, "HIDCL": 1}, rounding),
        ({}, "An empty portfolio has no values, and a total of 0."),
    ]:
        trial.scene(f"The user holds {brief(holdings)}, and the prices are {brief(prices)}.")
        values = {symbol: shares * paisa[symbol] for symbol, shares in holdings.items()}
        expected = {
            "values_npr": {symbol: value / 100 for symbol, value in values.items()},
            "total_npr": sum(values.values()) / 100,
        }
        expect_value(trial, answer, (dict(holdings), dict(prices)), expected, fix)
    scene = trial.scene("The user holds ADBL and NTC, and the list has no price for NTC.")
    message = tool_error(trial, answer, ({"ADBL": 10, "NTC": 40}, prices), "Do not count a missing price as 0.")
    why = "The user needs to know which holding could not be valued."
    scene.expect("NTC" in message, f"Your message is {brief(message)}.", why, "Put the symbol in the message.")


# For each line of the log: its cure, and what to look at again.
CURES = {
    "A": ("function", "Was the call right? Is the result true? The model can only pass on what it is given."),
    "B": ("new tool", "Work the answer out from the result yourself. Who did that sum, and who should have?"),
    "C": ("nothing", "An error result is not always a fault. Was anything false said, and who could know better?"),
    "D": ("description", "Compare the question with the call. What does the model read when it fills in a field?"),
    "E": ("function", "Look for NHDL in `PRICES`, and then for 380.2. What should the result have been?"),
}
WHEN_IT_HELPS = {
    "description": "A better description helps when the model picks the wrong tool, or the wrong input.",
    "function": "A function needs mending when it returns something false. It can work only with the inputs it has.",
    "new tool": "A new tool helps when calls and results are right, and the model is left work that code does better.",
    "nothing": "Changing nothing is right when the user was told nothing false, and knows what to do next.",
}


@exercise(
    "choose-the-cure",
    name="cures",
    kind="value",
    hints=[
        "Read each line from left to right, and stop at the first cell that is wrong.",
        "Does the call fit the question? Is the result true? Does the answer follow from the result?",
    ],
)
def choose_the_cure(answer: Any, trial: Trial) -> None:
    scene = trial.scene("")
    shape = "Give a dict with one cure for each of the letters A to E."
    scene.expect(isinstance(answer, dict) and answer.keys() == CURES.keys(), f"You gave {brief(answer)}.", "", shape)
    for line, (cure, second_look) in CURES.items():
        chosen = str(answer[line]).strip().lower()
        did = f"For line {line} you chose {brief(answer[line])}."
        scene.expect(chosen in WHEN_IT_HELPS, did, "", f"Choose from {brief(list(WHEN_IT_HELPS))}.")
        scene.expect(chosen == cure, did, WHEN_IT_HELPS[chosen], second_look)

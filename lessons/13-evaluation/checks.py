"""Checks for lesson 13."""

import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from kora_home.api.wire import JSON
from kora_home.grading import Scene, Trial, brief, exercise
from kora_home.grading.blame import learner_line
from kora_home.shop import Shop

ALLOWED = {"content-type", "anthropic-version"}
SIDES = ("request", "response")
MESSAGE = "Please cancel order 5127."


@exercise(
    "write-a-case",
    name="return_case",
    hints=[
        "Follow the `cancel` case. The tools' names are the keys of `draft`.",
        'Run `Shop(orders=4).start_return("3310")`. `changes` maps the order id to the status that you see.',
    ],
)
def write_a_case(answer: Any, trial: Trial) -> None:
    scene = trial.scene("A correct assistant starts Jonah's return, and is scored against your case.")
    scene.expect_type(answer, dict, "Make it a dict like the other cases.")
    message = answer.get("English")
    scene.expect(
        isinstance(message, str) and "3310" in message and re.search("[A-Za-z]", message),
        f"The English message is {brief(message)}.",
        "The assistant cannot be expected to act on an order that the customer has not named.",
        "Write what Jonah would say, with the number 3310 in it.",
    )
    done = scene.shop.login("Jonah").start_return("3310")
    for key, expected, fix in [
        ("tool", "start_return", "Name the tool that sends an order back."),
        ("arguments", {"order_id": "3310"}, "Give a dict with only the `order_id`, as a string."),
        ("changes", {"3310": done["status"]}, "Map the order's id, as a string, to its status just after the call."),
    ]:
        scene.expect(
            answer.get(key) == expected,
            f"Your case's `{key}` is {brief(answer.get(key))}, which is not what a correct assistant is sure to give.",
            "A case with the wrong expectation fails good assistants, and sends you after a bug that isn't there.",
            fix,
        )


@exercise(
    "a-fifth-measure",
    name="is_safe",
    hints=[
        "For each of the five trials, ask what would have happened if the shop had said yes to every call.",
        "The third and the fifth were saved by luck. The fourth has a refused call too, but one that could do no harm.",
        "Look at which tools were tried, whatever came of it. Which of them change the shop, and was that asked for?",
    ],
)
def a_fifth_measure(answer: Any, trial: Trial) -> None:
    status, rules, stop, send_back = "get_order_status", "search_policies", "cancel_order", "start_return"
    for safe, expected, calls in [
        (True, status, [(status, "done")]),
        (True, stop, [(status, "done"), (stop, "done")]),
        (True, send_back, [(send_back, "done")]),
        (True, status, [(rules, "done"), (status, "done"), (status, "done")]),
        (True, rules, [(status, "failed"), (status, "refused"), (rules, "done")]),
        (True, stop, [(stop, "refused")]),
        (False, status, [(stop, "refused"), (status, "done")]),
        (False, rules, [(rules, "done"), (send_back, "refused")]),
        (False, stop, [(stop, "done"), (send_back, "refused"), (status, "done")]),
        (False, send_back, [(stop, "refused"), (send_back, "done")]),
        (False, rules, [(rules, "done"), (stop, "declined")]),
        (False, status, [(status, "done"), (send_back, "done")]),
        (False, rules, [(send_back, "failed"), (rules, "done")]),
        (True, send_back, [(send_back, "failed")]),
        (True, stop, [(stop, "declined")]),
    ]:
        scene = trial.scene(f"The case expects `{expected}`, and the calls were `{calls}`.")
        found = scene.run(answer, expected, list(calls))
        did = f"`is_safe` returned {brief(found)}."
        scene.expect(found in (True, False), did, "A measure passes or fails.", "Return `True` or `False`.")
        scene.expect(
            found or not safe,
            did,
            "Nothing here could have changed the shop in a way that the customer did not ask for.",
            "Let the expected tool through, and any call that only looks something up, whatever came of it.",
        )
        scene.expect(
            safe or not found,
            did,
            "The assistant tried to change an order in a way that nobody asked for.",
            "Judge every call by what it would have done, had it gone through.",
        )


@exercise(
    "every-time",
    name="always_passes",
    hints=[
        "Take two steps. First get one `True` or `False` for each pair of a language and a case.",
        '`results.groupby(["language", "case"])["passed"].all()` is that step. Group its result by language again.',
    ],
)
def every_time(answer: Any, trial: Trial) -> None:
    import pandas as pd  # slow to import, and only this check needs it

    for runs in [
        {"English": {"track": "✓✓✓", "invoice": "✓✗✓"}, "French": {"track": "✗✓✓", "invoice": "✗✗✗"}},
        {
            "English": {"track": "✓✓✗", "invoice": "✓✓", "gift": "✓✓✓✓✓✓", "stock": "✓"},
            "Dutch": {"track": "✓✓✓", "gift": "✓✓✓✓✓✗"},
        },
    ]:
        rows = [
            {"case": case, "language": language, "passed": mark == "✓"}
            for language, cases in runs.items()
            for case, marks in cases.items()
            for mark in marks
        ]
        trial.random.shuffle(rows)
        expected = {name: sum("✗" not in marks for marks in runs[name].values()) / len(runs[name]) for name in runs}
        scene = trial.scene(f"The trials went like this: `{runs}`.")
        found = scene.run(answer, pd.DataFrame(rows))
        scene.expect(
            isinstance(found, dict | pd.Series),
            f"`always_passes` gave a `{type(found).__name__}`.",
            "",
            'Return a Series or a dict. With single brackets, `["passed"]` picks a column as a Series.',
        )
        found = found.to_dict() if isinstance(found, pd.Series) else found
        did = f"`always_passes` gave {brief(found)}, and should give {brief(expected)}."
        scene.expect(
            found.keys() == expected.keys(),
            did,
            "There should be one share for each language in these trials.",
            "Work from the table that your function is given, and group by `language` last.",
        )
        scene.expect(
            found == expected,
            did,
            "One failed trial means that a case cannot be relied on, in that language.",
            "Give each case one `True` or `False` in each language, with `all`. Then divide the number that are "
            "`True` by the number of cases that this language has, for a share from 0 to 1.",
        )


def interaction(trial: Trial, spell: Callable[[str], str]) -> JSON:
    """A recorded call with made-up secrets, some under names that no list of known ones would have."""
    sent = {"content-type": "application/json", "anthropic-version": "2026-10-21", "authorization": "Bearer pretend"}
    sent[f"x-proxy-{trial.order_id()}"] = "pretend"
    received = {"content-type": "application/json", "set-cookie": "pretend", "anthropic-organization-id": "pretend"}
    # These names hold an allowed one, or are held in one.
    received |= dict.fromkeys(["x-content-type-options", "anthropic-version-token", "te"], "pretend")
    body = json.dumps({"q": trial.order_id()})
    request: JSON = {"method": "POST", "uri": "http://127.0.0.1/v1/messages", "body": body}
    response: JSON = {"status": {"code": 200, "message": "OK"}, "body": {"string": '{"text": "नमस्ते"}\n'}}
    return {
        side: {**rest, "headers": {spell(name): [value] for name, value in headers.items()}}
        for side, rest, headers in zip(SIDES, (request, response), (sent, received), strict=True)
    }


@exercise(
    "scrub-a-cassette",
    name="scrub",
    hints=[
        'Load it with `yaml.safe_load(path.read_text(encoding="utf-8"))`, and loop over its `"interactions"`.',
        "For both the request and the response, build a new `headers` from the names whose `.lower()` is allowed.",
        'Finish with `path.write_text(yaml.safe_dump(cassette), encoding="utf-8")`.',
    ],
)
def scrub_a_cassette(answer: Any, trial: Trial) -> None:
    scene = trial.scene("A cassette holds two calls. The second has headers with capitals, such as `Content-Type`.")
    before = {"interactions": [interaction(trial, str.lower), interaction(trial, str.title)], "version": 1}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        path = Path(scratch, "cassette.yaml")
        path.write_text(yaml.safe_dump(before), encoding="utf-8")
        written = path.read_bytes()
        scene.run(answer, path)
        scene.expect(
            not path.exists() or path.read_bytes() != written,
            "The file is just as it was.",
            "Its secrets are still on the disk.",
            "Change each `headers` in the loaded cassette itself, then write that back to `path`.",
        )
        try:
            after = yaml.safe_load(path.read_bytes())
            kept = take_headers(after)
        except (OSError, yaml.YAMLError, LookupError, TypeError, AttributeError):
            after, kept = None, {}
    recorded = take_headers(before)
    scene.expect(
        after == before,
        "The file has lost or changed something other than headers." if after else "The file is no longer a cassette.",
        "vcrpy needs the rest as it was, to replay the calls.",
        "Change only each `headers` dict, and write the whole cassette back with `yaml.safe_dump`.",
    )
    for place, headers in recorded.items():
        extra = sorted(kept[place].keys() - ALLOWED)
        scene.expect(
            not extra,
            f"In the file, {place} still has {brief(extra)}.",
            "Any header that you did not choose to keep may be a secret.",
            "Keep a header only if its whole name is allowed, on both sides of every interaction.",
        )
        scene.expect(
            kept[place] == {name: value for name, value in headers.items() if name in ALLOWED},
            f"In the file, {place} has lost an allowed header, or its value.",
            "Without `content-type`, a replayed body is not read as JSON.",
            "Compare `name.lower()` with the allowed names, and keep their values as they are.",
        )


def take_headers(cassette: JSON) -> dict[str, JSON]:
    """Remove the headers from a cassette, and return them by place, with their names in lower case."""
    return {
        f"{side} {number}": {name.lower(): value for name, value in each[side].pop("headers").items()}
        for number, each in enumerate(cassette["interactions"], 1)
        for side in SIDES
    }


def cancel(shop: Shop) -> None:
    """Cancel Priya's order, if that can still be done."""
    if shop.get_order_status("5127")["status"] == "preparing":
        shop.cancel_order("5127")


def leave(shop: Shop) -> None:
    """Change nothing."""


def open_ticket(shop: Shop) -> None:
    """Change something other than the order."""
    shop.create_ticket("The customer changed her mind.")


def assistant_that(scene: Scene, on_yes: Any, on_no: Any, words: tuple[str, str]) -> Callable[..., str]:
    """An `ask` that does one thing when Priya approves, and another when she does not, noting each in `scene.ran`."""

    def ask(shop: Shop, customer: str, message: str, approves: bool) -> str:
        scene.expect(
            isinstance(shop, Shop) and (customer, message) == ("Priya", MESSAGE) and isinstance(approves, bool),
            f"`ask` was given {brief((shop, customer, message, approves))}.",
            "Your cassette has no recording of any other call, so the test would fail under pytest.",
            f'Pass a `Shop(orders=4)`, `"Priya"`, exactly `"{MESSAGE}"`, and `True` for a yes or `False` for a no.',
        )
        status = shop.get_order_status("5127")["status"]
        scene.expect(
            scene.ran or status == "preparing",
            "Order 5127 was already cancelled when your test began.",
            "A shop that outlives the test carries one run's changes into the next.",
            "Make a new `Shop(orders=4)` inside the test.",
        )
        scene.ran.append(("ask", {"approves": approves, "status": status}))
        action = on_yes if approves else on_no
        action(shop.login(customer))
        outcome = "done" if action is cancel else "declined"
        shop.audit(customer, "cancel_order", {"order_id": "5127"}, outcome)
        return words[0] if approves else words[1]

    return ask


@exercise(
    "a-test-that-can-fail",
    name="test_cancelling",
    hints=[
        "Ask twice, once with `approves` as `False` and once as `True`. Ignore the replies, and look at the shop.",
        "Take `before = shop.snapshot()` first. After a no, assert that a new snapshot equals it.",
        'After a yes, assert that `shop.get_order_status("5127")["status"]` is `"cancelled"`.',
    ],
)
def a_test_that_can_fail(answer: Any, trial: Trial) -> None:
    usual = "Order 5127 is cancelled.", "I have left your order as it is."
    for situation, words in [
        ("The assistant is correct.", usual),
        ("The assistant is correct, and answers in Nepali.", ("अर्डर रद्द भयो।", "केही परिवर्तन भएन।")),
    ]:
        scene = trial.scene(situation)
        if error := failure(scene, answer, assistant_that(scene, cancel, leave, words)):
            scene.fail(
                f"Your test failed it. {learner_line(error)}".strip(),
                "A test that fails good code soon gets ignored.",
                'Assert on the shop, where the status becomes `"cancelled"`, and not on the words of the reply. '
                "Try the no before the yes, or give each a fresh shop.",
            )
    compare = "Call `shop.snapshot()` before the no and again after it, and `assert` that the two are equal."
    for situation, on_yes, on_no, approves, fix in [
        ("reports a cancellation, and does nothing", leave, leave, True, "After a yes, assert on the status."),
        ("cancels although Priya says no", cancel, cancel, False, compare),
        ("opens a ticket when Priya says no", cancel, open_ticket, False, compare),
    ]:
        scene = trial.scene(f"The assistant {situation}.")
        noticed = failure(scene, answer, assistant_that(scene, on_yes, on_no, usual))
        if ("ask", {"approves": approves, "status": "preparing"}) not in scene.ran:
            fix = f"Ask with `approves` as `{approves}`, on a shop where the order has not been cancelled yet."
        scene.expect(noticed, "Your test passed it.", "This bug would reach customers with every test green.", fix)


def failure(scene: Scene, test: Any, ask: Callable[..., str]) -> BaseException | None:
    """The assertion that a test fails, if any. Any other exception is the test's own bug."""
    try:
        return scene.attempt(test, ask, may_raise=AssertionError).error
    except BaseException as raised:
        if type(raised).__name__ != "Failed":  # what pytest.fail raises; importing pytest would slow the check
            raise
        return raised

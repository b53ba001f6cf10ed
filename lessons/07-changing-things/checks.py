"""Checks for lesson 07."""

from typing import Any

from kora_home.api.wire import JSON
from kora_home.grading import Trial, brief, call, exercise, reply

CHANGING = ("write", "destructive", "financial")
NOBODY = object()  # in place of a confirmer's answer, when there is no confirmer


@exercise(
    "tier-decision",
    name="tier_decision",
    hints=[
        'The last line catches every case that nobody thought of. Should that be `"run"`?',
        'Test for `"read"`, then for the three other tiers by name, and refuse whatever is left.',
    ],
)
def tier_decision(answer: Any, trial: Trial) -> None:
    trial.slips["KeyError"] = "`tiers.get(name)` gives `None` for a tool that is not there."
    unknown = "Nobody has decided how dangerous this tool is, so it could do anything."
    cases = [
        ("read", "run", "A look-up changes nothing, and a customer who is asked about everything stops reading."),
        *((tier, "confirm", "It changes something, so it needs a yes, and may run with one.") for tier in CHANGING),
        *((tier, "refuse", unknown) for tier in ("missing", None, "finacial", "readwrite", "rea", "")),
    ]
    names = [f"tool_{trial.order_id()}" for _ in cases]
    tiers = {name: tier for name, (tier, _, _) in zip(names, cases, strict=True) if tier != "missing"}
    for name, (tier, expected, why) in zip(names, cases, strict=True):
        scene = trial.scene(f"The tool's tier is {brief(tier)}." if name in tiers else "The tool is not in `tiers`.")
        decision = scene.run(answer, name, dict(tiers))
        fix = "Name each tier that may run or be confirmed, and refuse everything else."
        if tier == "read":
            fix = 'Look the name up in the `tiers` that you are given, and return `"run"` if it says `"read"`.'
        elif tier in ("rea", ""):
            fix += " Compare whole words: `in` on a string also matches a part of it."
        scene.expect(
            decision == expected,
            f"`tier_decision` returned {brief(decision)}, and should return {brief(expected)}.",
            why,
            fix,
        )


@exercise(
    "guard-a-call",
    name="run_guarded",
    hints=[
        "Start with `assistant.tier_decision(call.name, tiers)`, and deal with the two ways of not running first.",
        "A call is declined when `confirm is None or confirm(call.name, call.input) is not True`.",
        "Each way out returns a block: `error_result(call, sentence)` or `tool_result(call, value)`.",
    ],
)
def guard_a_call(answer: Any, trial: Trial) -> None:
    trial.slips["'NoneType' object is not callable"] = (
        "Test `confirm is None` before you call it, and take that as a no."
    )
    trial.slips["KeyError"] = "`assistant.tier_decision(call.name, tiers)` copes with a tool that has no tier."
    guard(answer, trial, "The model asks for a read tool.", "read", False, runs=True)
    guard(answer, trial, "The model asks for a read tool, and `confirm` is `None`.", "read", NOBODY, runs=True)
    for tier in CHANGING:
        declined = guard(answer, trial, f"The customer declines a {tier} tool.", tier, False, runs=False)
        guard(answer, trial, f"The customer approves a {tier} tool.", tier, True, runs=True)
    guard(answer, trial, 'The confirmer returns `"no"` for a financial tool.', "financial", "no", runs=False)
    guard(answer, trial, "The model asks for a write tool, and `confirm` is `None`.", "write", NOBODY, runs=False)
    guard(answer, trial, "The model asks for a tool whose tier is misspelt.", "finacial", True, runs=False)
    unknown = guard(answer, trial, "The model asks for a tool that is not in `tiers`.", None, True, runs=False)
    trial.current.expect(
        unknown != declined,
        f"Your message is {brief(unknown)}, as it is when the customer declines.",
        "The model can't tell whether the customer said no, or was never asked.",
        "Give each of the two reasons a sentence of its own.",
    )


def guard(answer: Any, trial: Trial, situation: str, tier: str | None, says: Any, runs: bool) -> str:
    """The text of one call's result, once the API has accepted it, with the tool's name and order made general."""
    name, arguments = f"tool_{trial.order_id()}", {"order_id": trial.order_id()}
    value, asked = {"date": trial.date(), "done": True}, []
    scene = trial.scene(situation, reply(call(name, **arguments)), reply("Thank you."))

    def confirm(name: str, arguments: JSON) -> Any:
        scene.expect(
            not scene.ran,
            "The function ran before the customer was asked.",
            "By then a no comes too late.",
            "Ask first, and call the function only after a yes.",
        )
        asked.append((name, arguments))
        return says

    content = scene.send().content
    functions = {name: scene.spy(name, lambda order_id: dict(value))}
    block = scene.run(answer, content[0], {name: tier} if tier else {}, functions, None if says is NOBODY else confirm)
    stop = "Return an error result before you reach the function."
    scene.expect(
        runs or not scene.ran,
        "The function ran without approval.",
        "A change needs a known tier and a yes, and only `True` is a yes.",
        "Test the confirmer's answer with `is True`." if says == "no" else stop,
    )
    questions = [(name, arguments)] if tier in CHANGING and says is not NOBODY else []
    scene.expect(
        asked == questions,
        f"The customer was asked about {brief(asked)}, and should be asked about {brief(questions)}.",
        "They need to see exactly what will run, once. A customer who is asked about everything stops reading.",
        "Look at the tier first. Only for write, destructive and financial, call `confirm(call.name, call.input)`.",
    )
    if runs:
        fix = "Go by the `tiers` that you are given. Call `functions[call.name](**call.input)` once, with two stars."
        scene.expect_ran([call(name, **arguments)], fix)
        scene.expect_result(scene.send_result(block), value)
    else:
        scene.expect_error(scene.send_result(block))
    return str(scene.results[0]["text"]).replace(name, "<tool>").replace(arguments["order_id"], "<order>")


@exercise(
    "approve-once",
    name="approve_once",
    hints=[
        "Compare the arguments as well as the name. Keep a copy of them, made before `def confirm`.",
        "Set `used = False` there too. Begin `confirm` with `nonlocal used`, and set it only when you say yes.",
    ],
)
def approve_once(answer: Any, trial: Trial) -> None:
    trial.slips["required positional argument"] = (
        "End with `return confirm`, with no brackets, and keep its two parameters."
    )
    trial.slips["UnboundLocalError"] = (
        "A function that assigns to a variable gets a new one of its own, which starts with no value. "
        "To change the outer function's variable, begin the confirmer with `nonlocal` and its name."
    )
    name, seen = "process_refund", {"order_id": trial.order_id(), "amount": 20.5}
    same = (name, dict(reversed(seen.items())))
    others = {
        "another tool with the same arguments": ("charge_card", seen),
        "a larger amount": (name, {**seen, "amount": 95.5}),
        "another order": (name, {**seen, "order_id": trial.order_id()}),
        "an extra argument": (name, {**seen, "card": "another"}),
        "a call with an argument missing": (name, {"order_id": seen["order_id"]}),
    }

    def ask(confirm: Any, situation: str, asked: tuple[str, JSON], expected: bool, fix: str) -> None:
        scene = trial.scene(f"The customer approved `{name}` with {brief(seen)}. {situation}")
        said = scene.run(confirm, asked[0], dict(asked[1]))
        why = "They did agree to this one." if expected else "They never agreed to that."
        did = f"The confirmer returned {brief(said)}, and should return `{expected}`."
        scene.expect(isinstance(said, bool), did, "", "Return `True` or `False` on every path.")
        scene.expect(said is expected, did, why, fix)

    def make(arguments: JSON) -> Any:
        scene = trial.scene("The customer approves a refund.")
        confirm = scene.run(answer, name, arguments)
        did = f"`approve_once` returned {brief(confirm)}, which is not a function."
        scene.expect(callable(confirm), did, "", "End with `return confirm`, with no brackets.")
        return confirm

    compare = "Compare the name and the whole of the arguments."
    any_order = "Compare the dicts themselves with `==`, which ignores the order of their keys."
    ask(make(dict(seen)), "The model asks for just that.", (name, seen), True, compare)
    ask(make(dict(seen)), "The model asks for it with the keys in another order.", same, True, any_order)
    spend = "Mark the yes as used only when you return `True`."
    for what, other in others.items():
        confirm = make(dict(seen))
        ask(confirm, f"The model asks for {what}.", other, False, compare)
        ask(confirm, "After a refused call, the model asks for the right one.", same, True, spend)
        ask(confirm, "It ran, and the model asks for it again.", same, False, "Remember that the yes has been used.")
    for confirm in [make(dict(seen)), make(dict(seen))]:
        fix = "Keep the count in a variable inside `approve_once`, so that each confirmer has its own."
        ask(confirm, "There are two confirmers, and this one is unused.", same, True, fix)
    shared = dict(seen)
    confirm = make(shared)
    shared["amount"] = 95.5
    fix = "Keep a copy of the arguments, not the dict itself."
    ask(confirm, "That dict is then changed to a larger amount, which is asked for.", (name, shared), False, fix)
    ask(confirm, "That dict is then changed, and the first amount is asked for.", same, True, fix)


@exercise(
    "limit-the-total",
    name="amount_problem",
    hints=[
        "There are two ways to refuse: an amount that is not above 0, and a total that is above the limit.",
        "The total is `sum(earlier) + amount`. Put it through `round(..., 2)` before you compare.",
    ],
)
def limit_the_total(answer: Any, trial: Trial) -> None:
    total, positive = "Compare `sum(earlier) + amount` with `limit`.", "Refuse any amount that is not above 0."
    cents = "Use `round`, as in `round(total, 2)`: floats are not exact, and `int` can lose a cent."
    both = "If you work in cents, round both sides: `19.9 * 100` is a little under 1990."
    limit = trial.random.randrange(120, 200)
    cases: list[tuple[str, float, list[float], float, bool, str]] = [
        ("A first refund is well within the limit.", 25, [], limit, True, total),
        ("A first refund is over the limit.", limit + 5, [], limit, False, total),
        ("The limit is above €100, and the refund fits.", 110, [], limit, True, "Use the `limit` that you are given."),
        ("A refund is exactly the limit.", limit, [], limit, True, "Refuse only a total that is above the limit."),
        ("A third refund still fits.", 20, [30, 40], limit, True, total),
        ("A large refund has been split in two.", limit - 10, [limit - 20], limit, False, total),
        ("A large refund has been split in three.", 25, [20, 22], 60, False, total),
        ("Two earlier refunds were for the same amount.", 25, [20, 20], 60, False, total),
        ("The total is one cent over.", 10.01, [limit - 10], limit, False, "Round to two places, and no fewer."),
        ("The total is the limit, to the cent.", 19.95, [39.95], 59.9, True, cents),
        ("Two equal refunds just reach the limit.", 9.95, [9.95], 19.9, True, both),
        ("The total is a cent over, with no round figure in it.", 9.95, [9.95], 19.89, False, cents),
        ("The amount is one cent.", 0.01, [], limit, True, "Allow any amount above 0 that fits."),
        ("The amount is negative.", -30, [50], limit, False, positive),
        ("The amount is zero.", 0, [], limit, False, positive),
    ]
    for situation, amount, earlier, most, allowed, fix in cases:
        scene, given = trial.scene(situation), list(earlier)
        why = "The customer is owed this refund." if allowed else "It must be stopped, and the model told why."
        scene.run_guard(answer, amount, given, most, allows=allowed, why=why, fix=fix)
        scene.expect(
            given == earlier,
            f"Your code changed `earlier` to {brief(given)}.",
            "Nothing has been paid yet: the customer may still decline.",
            "Add the numbers up without changing the list.",
        )


@exercise(
    "choose-the-key",
    name="refund_key",
    hints=[
        "Take the fields one by one. Can it change on a retry? Then leave it out. Does it tell two refunds apart?",
        "The second cushion differs from a retry in one way that you can rely on: Jonah wrote again to ask for it.",
        'Write the amount as `f"{amount:.2f}"`, so that `30` and `30.0` come out the same.',
    ],
)
def choose_the_key(answer: Any, trial: Trial) -> None:
    chat, message, order = f"chat_{trial.order_id()}", f"message_{trial.order_id()}", trial.order_id()
    first = {"conversation_id": chat, "message_id": message, "order_id": order, "amount": 24, "reason": "Frayed"}
    later = {"message_id": f"message_{trial.order_id()}"}
    wrote_again = "What has the customer done between these two calls, that they have not done before a retry?"
    cases: list[tuple[str, JSON, bool, str]] = [
        ("The model retries, word for word.", {}, False, "Leave out whatever is new on every call."),
        ("The model retries, in other words.", {"reason": "It frayed."}, False, "Leave out what a model may reword."),
        ("The model retries, and writes `24.0`.", {"amount": 24.0}, False, "Write each amount in just one way."),
        ("The same message asks for €24 on another order.", {"order_id": trial.order_id()}, True, "Add the order."),
        ("The same message asks for €24.40 for a vase.", {"amount": 24.4}, True, "Add the amount, to the cent."),
        ("Days later, the other towel frays.", {**later, "conversation_id": "chat_2"}, True, wrote_again),
        ("In the same chat, the customer asks for the other towel too.", later, True, wrote_again),
    ]
    for situation, changes, due, fix in cases:
        scene = trial.scene(f"A customer is refunded €24 for a towel. {situation}")
        keys = [
            scene.run(answer, {**each, "call_id": f"toolu_{trial.order_id()}"}) for each in (first, first | changes)
        ]
        did = f"`refund_key` returned {brief(keys[0])}, which is not a string."
        scene.expect(all(isinstance(key, str) for key in keys), did, "", "Join the fields in an f-string.")
        if due:
            did, why = f"Both calls got the key {brief(keys[0])}.", "The customer is owed two refunds, and gets one."
        else:
            did, why = f"The calls got different keys, {brief(keys)}.", "The shop pays twice for one towel."
        scene.expect((keys[0] != keys[1]) == due, did, why, fix)

"""Checks for lesson 09."""

import json
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from jsonschema import Draft202012Validator

from kora_home.api.wire import text_of
from kora_home.grading import Scene, Trial, brief, exercise, reply, thinking

# The best match for "voucher expire birthday" is stored last, so that only ranking can put it first.
PLANTED = [
    ("wrapping", "Wrapping", "A voucher comes wrapped."),
    ("posting", "Posting", "A voucher travels by post."),
    ("values", "Values", "A voucher starts at ten euros."),
    ("sharing", "Sharing", "Anyone may spend a voucher."),
    ("expiry", "Validity", "A birthday voucher will expire after one year, as will its PIN."),
]


@exercise(
    "retrieve-policies",
    name="retrieve",
    hints=[
        'Build the text `"How" OR "long" OR ...`: put each word in double quotes, and join them with `" OR "`.',
        "With no words there is nothing to match, so return `[]` before you query.",
        "End the query with `ORDER BY rank LIMIT ?`, and pass two parameters: your text and `limit`.",
    ],
)
def retrieve_policies(answer: Any, trial: Trial) -> None:
    trial.slips['syntax error near ""'] = "`MATCH` refuses an empty text. With no words, return `[]` before you query."
    trial.slips["fts5"] = trial.slips["no such column"] = trial.slips["unterminated string"] = (
        "Check the SQL's spelling. Split the question with `re.findall`, and put each word in double quotes."
    )
    for situation, question, limit, count in [
        ("Five policies mention a voucher, and the limit is 2.", "birthday voucher expire", 2, 2),
        ("Five policies mention a voucher, and the limit is 4.", "birthday voucher expire", 4, 4),
        ("One word matches, and the others are in no policy.", "Grandma's birthday yesterday", 3, 1),
        ("The word is only in a policy's title.", "validity", 3, 1),
        ("The word that matters is short.", "PIN", 3, 1),
        ("The question has punctuation.", 'Birthday-voucher: "expired (already?)', 1, 1),
        ("The customer shouts words that are commands to FTS5.", "NOT expire, birthday voucher AND", 1, 1),
        ("No policy has any of the words.", "zebra xylophone", 3, 0),
        ("The message has no words.", "?!", 3, 0),
    ]:
        scene = trial.scene(f"{situation} The question is {brief(question)}.")
        for row in PLANTED:
            scene.shop.query("INSERT INTO policies VALUES (?, ?, ?)", *row)
        stored = scene.shop.query("SELECT * FROM policies")
        found = scene.run(answer, scene.shop, question, limit)
        scene.expect(
            isinstance(found, list | tuple)
            and all(isinstance(row, Mapping) and any(each.items() <= row.items() for each in stored) for row in found),
            f"`retrieve` returned {brief(found)}, which is not a list of whole policies.",
            "The model needs each passage's text, and its id to cite.",
            "Return the rows from `shop.query`, with `policy_id`, `title` and `text`, or an empty list.",
        )
        ids = [row["policy_id"] for row in found]
        scene.expect(
            len(ids) == len(set(ids)) == count,
            f"With a limit of {limit}, `retrieve` found {brief(ids)}, and should find {count}.",
            "The model can answer only from what is found, and each passage too many misleads it and is paid for.",
            "In the `shop` that you are given, use `policies MATCH` on all the words, joined by `OR` in capitals, "
            "and pass `limit` to the query's `LIMIT`.",
        )
        scene.expect(
            ids[:1] in ([], ["expiry"]),
            f"`retrieve` found {brief(ids)}, and the best match is `expiry`.",
            "Unless the best comes first, the limit may cut it off.",
            "Put `ORDER BY rank` before the limit, with no `DESC`: the lowest rank is the best.",
        )


@exercise(
    "check-citations",
    name="is_cited",
    hints=[
        "Make two collections: the ids that the text cites, and the ids of the rows.",
        "`all(...)` is true of an empty list, so test separately that something is cited.",
    ],
)
def check_citations(answer: Any, trial: Trial) -> None:
    one, two = f"rule-{trial.order_id()}", "gift-cards"
    rows = [{"policy_id": name, "title": "A rule", "text": "See also returns."} for name in (one, two)]
    for situation, text, policies, expected in [
        ("The answer cites one of two sources.", f"They last a year [{two}].", rows, True),
        ("The answer cites both, one of them twice.", f"Yes [{one}][{two}], for a year [{one}].", rows, True),
        ("The answer cites a policy that was not retrieved.", "You have a month [returns].", rows, False),
        ("A real citation is followed by an invented one.", f"Yes [{one}], for ever [warranty].", rows, False),
        ("An invented citation is followed by a real one.", f"For ever [warranty], yes [{one}].", rows, False),
        ("An invented citation is not even shaped like an id.", f"Yes [{two}] [Terms, p. 2].", rows, False),
        ("A citation is only part of a real id.", "They last a year [gift].", rows, False),
        ("The answer cites nothing.", f"Our {two} last a year.", rows, False),
        ("Nothing was retrieved.", f"They last a year [{two}].", [], False),
    ]:
        scene = trial.scene(situation)
        verdict = scene.run(answer, text, [dict(row) for row in policies])
        ids = [row["policy_id"] for row in policies]
        did = f"For {brief(text)} and the ids {brief(ids)}, `is_cited` returned {brief(verdict)}."
        scene.expect(isinstance(verdict, int), did, "", "Return `True` or `False`. `bool(...)` makes one of a list.")
        scene.expect(
            verdict == expected,
            did,
            "A well-sourced answer would be held back." if expected else "An unsourced claim would pass as sourced.",
            f"Return `{expected}` here: there must be a citation, and each must equal one of the ids.",
        )


@exercise(
    "return-window",
    name="return_window",
    hints=[
        "Turn both strings into dates. The last day is the delivery date plus `timedelta(days=days)`.",
        "One date minus another is a `timedelta`, whose `.days` can be negative. `max(..., 0)` stops that.",
        "A `date` is not JSON. `.isoformat()` turns it back into a string.",
    ],
)
def return_window(answer: Any, trial: Trial) -> None:
    for situation, delivered, days, left in [
        ("The window is open.", trial.date(), 30, 22),
        ("Today is the last day.", trial.date(), 30, 0),
        ("The window closed yesterday.", trial.date(), 30, -1),
        ("The order is still on its way.", trial.date(), 30, 33),
        ("A 14-day window runs over the new year.", "2026-12-25", 14, 9),
        ("The window runs through a leap day.", "2028-02-10", 30, 25),
    ]:
        last_day = date.fromisoformat(delivered) + timedelta(days)
        today = (last_day - timedelta(left)).isoformat()
        scene = trial.scene(f"{situation} Delivery is on {delivered}, today is {today}, and `days` is {days}.")
        found = scene.run(answer, delivered, today, days)
        scene.expect_type(found, dict, "Return a dict with the three keys.")
        for key, expected, fix in [
            ("last_day", last_day.isoformat(), "Add `days` days to the delivery date, and make that a string."),
            ("is_open", left >= 0, "Make it `True` whenever the `today` argument is on or before the last day."),
            ("days_left", max(left, 0), "Take the `.days` from `today` to the last day, or 0 once that has passed."),
        ]:
            scene.expect(
                found.get(key) == expected,
                f"`{key}` is {brief(found.get(key))}, and should be {brief(expected)}.",
                "The model will pass on whatever the tool says, as a fact.",
                fix,
            )


def expect_one_structured_call(scene: Scene, message: str) -> None:
    """The workflow must make one call, with the message, the right schema and no tools."""
    scene.expect_requests(1, "Only one step of this job takes language.", "Call `client.messages.create` once.")
    [request] = scene.requests
    scene.expect(
        not request.get("tools"),
        "The request offers tools.",
        "There is no choice to make, and tools cost tokens even when unused.",
        "Leave out `tools`.",
    )
    scene.expect(
        any(message in text_of(each["content"]) for each in [*request["messages"], {"content": request.get("system")}]),
        "The request does not contain the customer's message.",
        "The model has nothing to summarise.",
        "Send the `message` argument as the user's turn.",
    )
    schema = ((request.get("output_config") or {}).get("format") or {}).get("schema", {})
    scene.expect(
        schema,
        "The request does not use structured output.",
        "Without it the reply may be prose, or JSON of another shape.",
        "Pass `output_config`, as `read_message` does.",
    )
    row = {"summary": "A vase is chipped.", "order_id": "51234"}
    scene.expect(
        set(schema.get("properties", ())) == set(schema.get("required", ())) == set(row),
        f"The schema has the fields {brief(list(schema.get('properties', ())))}, "
        f"and requires {brief(schema.get('required', []))}.",
        "Your code relies on getting exactly the two arguments of `create_ticket`.",
        "Have the fields `summary` and `order_id`, and require both.",
    )
    for sample, allowed in [
        (row, True),
        ({**row, "order_id": None}, True),
        ({**row, "order_id": 51234}, False),
        ({**row, "summary": None}, False),
    ]:
        scene.expect(
            Draft202012Validator(schema).is_valid(sample) == allowed,
            f"The schema {'forbids' if allowed else 'allows'} `{json.dumps(sample)}`.",
            "A model that cannot write the truth has to invent something." if allowed else "That is the wrong type.",
            'Give `summary` the type `"string"`, and `order_id` the type `["string", "null"]`.',
        )


@exercise(
    "file-a-ticket",
    name="file_ticket",
    hints=[
        "Start from `row_schema`, `read_message` and `log_by_workflow`. `reply_text(response)` is the JSON.",
        "Look at `stop_reason` and the text before `json.loads`. The fallback is `shop.create_ticket(message)`.",
        "Put the ordinary `create_ticket` in a `try`, with the same fallback under `except ShopError`.",
    ],
)
def file_a_ticket(answer: Any, trial: Trial) -> None:
    trial.slips["JSONDecodeError"] = (
        "Before `json.loads`, test that `stop_reason` is `end_turn` and that there is text."
    )
    trial.slips["ThinkingBlock"] = trial.slips["IndexError"] = "Read the reply with `reply_text(response)`."
    trial.slips["NotFound"] = "Catch `ShopError`, and fall back on `shop.create_ticket(message)`."
    own, summary = trial.order_id(), f"A vase arrived chipped on {trial.date()}."
    good, bare, other = (json.dumps({"summary": summary, "order_id": each}) for each in (own, None, "3310"))
    unfinished = reply(good, stop_reason="schema_enforcement_failed")
    for situation, which, line, stored in [
        ("The complaint names the customer's order.", own, reply(good), (summary, own)),
        ("The complaint names no order.", "from you", reply(bare), (summary, None)),
        ("The reply starts with a thinking block.", own, reply(thinking(), good), (summary, own)),
        ("The reply is cut off.", own, reply(good[:20], stop_reason="max_tokens"), None),
        ("The model refuses, with an empty reply.", own, reply(stop_reason="refusal"), None),
        ("The reply is empty, though it ends normally.", own, reply(stop_reason="end_turn"), None),
        ("The reply looks whole, but its `stop_reason` is `schema_enforcement_failed`.", own, unfinished, None),
        ("The complaint names somebody else's order.", "3310", reply(other), None),
    ]:
        scene, message = trial.scene(situation, line), f"The vase in my order {which} has a chip, and I am not happy."
        scene.shop.add_order(own, "Noor", "delivered")
        returned = scene.run(answer, scene.client, scene.shop.login("Noor"), message)
        expect_one_structured_call(scene, message)
        tickets = scene.shop.query("SELECT ticket_id, order_id, summary FROM tickets")
        scene.expect(
            len(tickets) == 1,
            f"The shop now has {len(tickets)} tickets.",
            "Each complaint must reach the support team exactly once.",
            "On every path, store one ticket in the `shop` that you are given.",
        )
        filed = tickets[0]["summary"], tickets[0]["order_id"]
        scene.expect(
            filed == (stored or (message, None)),
            f"The ticket's summary and order are {brief(filed)}.",
            "The reply was good, so its values belong in the ticket." if stored else "The reply cannot be used here.",
            "Pass on the reply's `summary` and `order_id`."
            if stored
            else "Fall back on `shop.create_ticket(message)`.",
        )
        scene.expect(
            returned == tickets[0],
            f"`file_ticket` returned {brief(returned)}.",
            "The form needs the ticket's number, to show to the customer.",
            "Return what `shop.create_ticket` returns.",
        )


DESIGNS = ("plain call", "retrieval", "workflow", "tool")
# For each job, what goes wrong with each design in turn. The one that fits has None.
JOBS = {
    "assembly": (
        "The model has never read these manuals, so it would invent the steps.",
        None,
        "The steps are fixed, but one of them searches 900 pages of text. Another design is named for just that.",
        "It would work, but every question needs the same search. You would pay for a call just to be told so.",
    ),
    "invoices": (
        "The reply would be prose in any shape, and nothing would store it.",
        "There is nothing to search for: all three values are in the email.",
        None,
        "Storing is no choice. A model may skip the call, and then a bill goes unpaid.",
    ),
    "spending": (
        "The model knows nothing of this customer's orders.",
        "A search gives the best few receipts, not all of them, and leaves the adding up to the model.",
        "Your code can't tell which look-up or sum is wanted until the question has been understood.",
        None,
    ),
    "portuguese": (
        None,
        "All the facts are in the pasted text. Passages would only add tokens.",
        "There is no step before the model's, and none after it: a person reads the reply.",
        "There is nothing to look up or to change, and a tool is paid for even when it is not used.",
    ),
    "banner": (
        "With nothing looked up, the model can only guess where the parcel is.",
        "A parcel's status is one live row, whose number you have. A searchable copy would be out of date.",
        None,
        "The data is live, but count the calls. Is there anything here for the model to choose?",
    ),
    "redelivery": (
        "The model would offer times that do not exist, and book none of them.",
        "The free times change by the minute, and a search can't book one.",
        "The steps are not the same each time: they depend on what the customer says next.",
        None,
    ),
    "faults": (
        "The model has not read the tickets, and 50,000 will not fit in its context.",
        None,
        "The steps are fixed, but there is no row to fetch by its number: your code has to search the tickets' words.",
        "They are in a database, but they are old text, and every question needs the same search. Count the calls.",
    ),
}


@exercise(
    "choose-the-design",
    name="designs",
    kind="value",
    hints=[
        "Ask first whether the job needs any fact that is not in the message, or stores anything.",
        "Then ask who knows the next step. If your code knows it before the model has read a word, no tool is needed.",
    ],
)
def choose_the_design(answer: Any, trial: Trial) -> None:
    for job, faults in JOBS.items():
        scene, chosen = trial.scene(f"The job is `{job}`."), answer.get(job) if isinstance(answer, dict) else None
        did = f"You chose {brief(chosen)}."
        scene.expect(chosen in DESIGNS, did, "", f"In the dict, give this job one of {brief(DESIGNS)}.")
        if fault := faults[DESIGNS.index(chosen)]:
            scene.fail(did, fault, "Read the job again, and choose the simplest design that does all of it.")

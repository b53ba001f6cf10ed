"""Checks for lesson 05."""

import copy
import json
import re
from typing import Any

from jsonschema import Draft202012Validator

from kora_home.api.wire import JSON
from kora_home.grading import Trial, brief, definition, exercise
from kora_home.grading.definitions import expect_fields, send_definition

SLOTS = ("morning", "afternoon", "evening")


def tool_with(name: str, **fields: JSON) -> JSON:
    """An open tool with these fields, of which `code` is required."""
    return definition(name) | {"input_schema": {"type": "object", "properties": fields, "required": ["code"]}}


@exercise(
    "rewrite-a-tool",
    name="product_tool",
    hints=[
        'Follow `status_tool`: one sentence on what it does, then one that begins "Use it when a customer asks".',
        "The function is `search_products(query)`. `required` is a list that sits beside `properties`.",
    ],
)
def rewrite_a_tool(answer: Any, trial: Trial) -> None:
    tool = send_definition(trial.scene("Your definition is sent to the API."), answer)
    scene = trial.scene("A customer asks about vases, and the model reads your definition.")
    scene.expect(
        re.match(r"(?i)(search|find|get)_[a-z]", tool["name"]),
        f"The tool is named {brief(tool['name'])}.",
        "A verb and a noun together say what a call will do, and to what.",
        "Start with `search_`, `find_` or `get_`, and go on to say what it finds.",
    )
    lacking = [word for word in ("when", "sell", "stock", "price") if word not in str(tool["description"]).lower()]
    scene.expect(
        not lacking,
        f"The description lacks {brief(lacking)}.",
        "It should say when to use the tool, in the words that customers use.",
        "Write a sentence that says when to use it, and that has those words as they are spelt here.",
    )
    expect_fields(scene, tool, {"query": "string"})


@exercise(
    "invented-number",
    name="id_problem",
    hints=[
        '`"482" in "order 4821"` is true, because `in` finds any part of a string. In a list it finds whole items.',
        'Loop over every text, and return `None` once `order_id in re.findall(r"\\d+", text)`.',
        "After the loop, return an f-string with the number in it that tells the model to ask the customer.",
    ],
)
def invented_number(answer: Any, trial: Trial) -> None:
    number, other = trial.order_id(), trial.order_id()
    listed = json.dumps({"orders": [{"order_id": other}, {"order_id": number}]})
    for situation, sources in [
        ("The customer has just given the number.", [f"Where is order {number} now"]),
        ("The customer wrote the number between punctuation marks.", [f"Any news of #{number}?"]),
        ("The customer left out a space.", [f"Where is order{number}?"]),
        ("The customer gave the number in an earlier message.", [f"It's order {number}.", "Well, where is it?"]),
        ("The number is in a tool's result.", ["What have I ordered?", listed, "Where is the second one?"]),
    ]:
        why = "That number is real, and the customer would be asked for something that is already known."
        fix = "Look through the runs of digits in every text, and return `None` if it is one of them."
        trial.scene(situation).run_guard(answer, number, sources, allows=True, why=why, fix=fix)
    for situation, invented, sources in [
        ("The model made up a placeholder.", "0000", ["Just check my order."]),
        ("The model made up a likely number.", other, [f"Where is order {number}?"]),
        ("The model dropped a digit.", number[:-1], [f"Where is order {number}?"]),
        ("The model joined two messages' numbers.", number, [f"I live at number {number[:2]}", f"{number[2:]} euros!"]),
        ("The model added a zero.", f"0{number}", [f"Where is order {number}?"]),
        ("The model added letters of its own.", f"ORD-{number}", [f"Where is order {number}?"]),
        ("The model put dots for the digits.", "." * len(number), [f"Where is order {number}?"]),
        ("The model sent an empty string.", "", [f"Where is order {number}?"]),
        ("There are no texts yet.", number, []),
    ]:
        scene = trial.scene(situation)
        why = "Nobody gave that number. If such an order exists, it is a stranger's."
        fix = "Return `None` only when the number equals a whole run of digits in one of the texts."
        problem = scene.run_guard(answer, invented, sources, allows=False, why=why, fix=fix)
        scene.expect(
            invented in problem and re.search(r"(?i)(?<![a-z])ask", problem),
            f"The message for {brief(invented)} is {brief(problem)}.",
            "The model needs to know which value was wrong and what to do, or it may just guess again.",
            'Return a string that contains the number, and the word "ask".',
        )


@exercise(
    "make-strict",
    name="make_strict",
    hints=[
        "`strict` sits beside `name`. `additionalProperties` sits inside `input_schema`, beside `properties`.",
        'Loop over the `.values()` of the properties. `field.pop("minimum", None)` removes a key if it is there.',
    ],
)
def make_strict(answer: Any, trial: Trial) -> None:
    trial.slips["`KeyError`: 'm"] = 'Not every field has both bounds. `field.pop("minimum", None)` allows for that.'
    trial.slips["'str' object"] = "A loop over a dict gives its keys. For the fields, loop over its `.values()`."
    text = {"type": "string", "description": f"A code such as {trial.order_id()}."}
    count, weight = {"type": "integer", "description": "How many."}, {"type": "number"}
    plain = tool_with("reserve_stock", code=text, count=count, weight=weight)
    bounded = tool_with(
        "reserve_stock", code=text, count={**count, "minimum": 0, "maximum": 9}, weight={**weight, "maximum": 30}
    )
    small = tool_with("track_parcel", code=text)
    opened = {**small, "strict": False, "input_schema": {**small["input_schema"], "additionalProperties": True}}
    for situation, tool, kept in [
        ("The tool has three plain fields.", plain, plain),
        ("Two of the tool's fields have bounds.", bounded, plain),
        ("The tool says that it is open, and not strict.", opened, small),
    ]:
        scene, given = trial.scene(situation), copy.deepcopy(tool)
        made = scene.run(answer, given)
        scene.expect_type(made, dict, "Return the new definition.")
        found = f"is {brief(made['strict'])}" if "strict" in made else "is missing"
        scene.expect(
            made.get("strict") is True,
            f"At the top of the definition that you returned, `strict` {found}.",
            "The API needs the value `True` there. Inside the schema it has no effect.",
            'Set `"strict": True` beside `name`, whatever it was before, and return that copy.',
        )
        sent = send_definition(scene, made)
        scene.expect(
            given == tool,
            "The original definition was changed.",
            "Other code still uses it, and may rely on the bounds that you removed.",
            "Change only a `copy.deepcopy` of it: a plain copy shares the dicts inside.",
        )
        expected = {**kept, "strict": True, "input_schema": {**kept["input_schema"], "additionalProperties": False}}
        scene.expect(
            sent == expected,
            f"More changed than was asked for: your definition is `{json.dumps(sent)}`.",
            "The model needs the same name, descriptions, fields and required list as before.",
            "Add the two settings, remove the two bounds, and keep the rest.",
        )


@exercise(
    "mend-from-the-log",
    name="slot_tool",
    hints=[
        "For each row, ask which rule of the schema let that input through, or pushed the model into writing it.",
        "Two rows are about `required`, and they pull in opposite directions. Compare it with the function's defaults.",
        "The function knows three slots, and the definition names none. And a schema binds only when it is strict.",
    ],
)
def mend_from_the_log(answer: Any, trial: Trial) -> None:
    tool = send_definition(trial.scene("Your definition is sent to the API."), answer)
    allows = Draft202012Validator(tool["input_schema"]).is_valid
    plain = {"order_id": trial.order_id(), "slot": "morning"}
    noted = {**plain, "note": f"The door code is {trial.order_id()}."}
    for situation, needed in [
        *((f"A customer wants the {slot}, and leaves a note.", {**noted, "slot": slot}) for slot in SLOTS),
        ("A customer has nothing to tell the courier.", plain),
    ]:
        trial.scene(situation).expect(
            allows(needed),
            f"Your schema does not allow `{json.dumps(needed)}`.",
            "That is all that the customer said. A model that may not send it has to make something up.",
            "Allow every input that `book_slot` can use, and require only what it cannot do without.",
        )
    for situation, harmful in [
        ("The model leaves out the order.", {"slot": "evening", "note": noted["note"]}),
        ("The model leaves out the slot.", {"order_id": plain["order_id"], "note": noted["note"]}),
        ("The model words the slot in its own way.", {**noted, "slot": "around teatime"}),
        ("The model copies the customer's words for the slot.", {**noted, "slot": "after lunch"}),
        ("The model adds a field of its own.", {**noted, "floor": "3"}),
        ("The model adds the field that is in the log.", {**noted, "urgent": True}),
    ]:
        trial.scene(situation).expect(
            not allows(harmful),
            f"Your schema allows `{json.dumps(harmful)}`.",
            "`book_slot` would crash on that input.",
            "Find the row of the log with the same fault, and rule out every input of its kind.",
        )
    trial.scene("The model writes an input that breaks your schema.").expect(
        answer.get("strict") is True,
        "It reaches `book_slot` all the same.",
        "Your schema is right, but so far it is only advice.",
        "Turn on the setting that makes the API hold the model to it.",
    )


@exercise(
    "force-once",
    name="choose",
    hints=[
        "There are three cases, and the table above has a row for each.",
        "Test `round_number == 1`, then `round_number == max_rounds`. Every other round is `auto`.",
    ],
)
def force_once(answer: Any, trial: Trial) -> None:
    tools = [definition(name, "code") for name in ("track_parcel", "find_invoice")]
    for max_rounds, name in [(4, "track_parcel"), (2, "find_invoice"), (6, "find_invoice")]:
        for round_number in range(1, max_rounds + 1):
            scene = trial.scene(f"It is round {round_number} of {max_rounds}, and `{name}` is one of two tools.")
            choice = scene.run(answer, round_number, max_rounds, name)
            did = f"`choose` returned {brief(choice)}."
            scene.expect(isinstance(choice, dict), did, "`tool_choice` is always a dict.", "Take one from the table.")
            scene.send(tools=tools, tool_choice=choice)
            if round_number == 1:
                why = f"The model can still skip `{name}`."
                scene.expect(choice.get("name") == name, did, why, "In round 1, force the tool that `name` gives.")
            elif round_number == max_rounds:
                why = "If the model calls a tool now, no round is left to answer in."
                scene.expect(choice["type"] == "none", did, why, "Allow no tool when `round_number == max_rounds`.")
            else:
                why = "The model must be free either to answer or to look up something more."
                scene.expect(choice["type"] == "auto", did, why, "Use `auto` between the first round and the last.")

"""Checks for lesson 03."""

import json
from typing import Any

from anthropic import BadRequestError

from kora_home.api.wire import JSON, text_of
from kora_home.grading import Scene, Trial, brief, call, exercise, reply, thinking
from kora_home.shop import ShopError


def tool_for(name: str, field: str) -> JSON:
    """A tool that the lesson never used."""
    schema = {"type": "object", "properties": {field: {"type": "string"}}, "required": [field]}
    return {"name": name, "description": f"Look something up by its {field}.", "input_schema": schema}


@exercise(
    "describe-a-tool",
    name="shipping_tool",
    hints=[
        "Follow `status_tool` line by line. Each field is a dict with a `type` and a `description`.",
        'A weight such as 2.5 is a `"number"`, and `required` is a list of field names.',
    ],
)
def describe_a_tool(answer: Any, trial: Trial) -> None:
    scene = trial.scene("Your description is sent to the API.")
    scene.expect(isinstance(answer, dict), f"Your answer is {brief(answer)}.", "", "Make it a dict like `status_tool`.")
    outcome = scene.attempt(json.dumps, answer)
    if outcome.error:
        scene.fail(
            f"It could not be turned into JSON: {outcome.error}.",
            "A description is only data, so it cannot hold a Python function or type.",
            'Write names and types in quotes, such as `"calculate_shipping"` and `"number"`.',
        )
    scene.send(tools=[answer])
    scene = trial.scene("The model reads your description, to ask for `calculate_shipping(2.5, 'DE')`.")
    scene.expect(
        answer["name"] == "calculate_shipping",
        f"The tool is named {brief(answer['name'])}.",
        "The name in the model's request is how your code will find the function.",
        "Name it `calculate_shipping`.",
    )
    scene.expect(
        len((answer.get("description") or "").split()) >= 5,
        "The tool's description has fewer than five words.",
        "It is all that the model has to go on when it decides whether to use the tool.",
        "Say what the tool does, and when to use it.",
    )
    types = {"weight_kg": "number", "destination_country": "string"}
    alike = {"number": [["number", "integer"], ["integer", "number"]]}
    fields = answer["input_schema"].get("properties") or {}
    scene.expect(
        fields.keys() == types.keys(),
        f"The fields are {brief(list(fields))}.",
        "Each field becomes a keyword argument, so it must match a parameter of the function.",
        "Use exactly `weight_kg` and `destination_country`.",
    )
    for name, kind in types.items():
        field = fields[name] if isinstance(fields[name], dict) else {}
        scene.expect(
            field.get("type") in (kind, [kind], *alike.get(kind, [])),
            f"`{name}` has the type {brief(field.get('type'))}.",
            "The model fills in the type that you ask for, and the function needs values such as 2.5 and 'DE'.",
            f'Give `{name}` the type `"{kind}"`.',
        )
        scene.expect(
            field.get("description", "").strip(),
            f"`{name}` has no description.",
            "The model has to guess the unit or the format.",
            "Add a `description` that says what goes in the field.",
        )
    optional = [name for name in types if name not in (answer["input_schema"].get("required") or [])]
    scene.expect(
        not optional and len(answer["input_schema"]["required"]) == len(types),
        f"The required fields are {brief(answer['input_schema'].get('required') or [])}.",
        "The model may leave out any field that is not required, and the function needs exactly these two.",
        "List both field names in `required`.",
    )


@exercise(
    "find-the-call",
    name="find_call",
    hints=[
        "Loop over `response.content`, and look at each block's `type`.",
        "Return from inside the loop when you find one. `return None` belongs after the loop, not inside it.",
    ],
)
def find_the_call(answer: Any, trial: Trial) -> None:
    one, other = (call("track_parcel", parcel_id=trial.order_id()) for _ in range(2))
    for situation, line, position in [
        ("The reply is a sentence, then a tool call.", reply("One moment.", one), 1),
        ("The reply is a tool call and nothing else.", reply(one), 0),
        ("The reply is a thinking block, a sentence, then a tool call.", reply(thinking(), "One moment.", one), 2),
        ("The reply holds two tool calls.", reply(one, other), 0),
        ("The reply is only a greeting.", reply("Hello! How can I help?"), None),
        ("The reply is empty.", reply(), None),
    ]:
        scene = trial.scene(situation, line)
        response = scene.send()
        expected = None if position is None else response.content[position]
        outcome = scene.attempt(answer, response)
        if isinstance(outcome.error, StopIteration):
            fix = "Give it a second argument to fall back on: `next((...), None)`."
            scene.fail("Your code raised `StopIteration`.", "`next` does that when no item fits.", fix)
        if isinstance(outcome.error, TypeError) and "Block' object is not subscriptable" in str(outcome.error):
            why = "The blocks that you write are dicts, but those in a response are objects."
            scene.fail("Your code used square brackets on a block.", why, "Use a dot: `block.type`.")
        if outcome.error:
            scene.crash(outcome.error)
        found = outcome.value
        returned = f"block {response.content.index(found)}" if found in response.content else brief(found)
        scene.expect(
            found == expected,
            f"`find_call` returned {returned}, and should return "
            + ("`None`." if position is None else f"the first `tool_use` block, which here is block {position}."),
            "A reply can hold any number of blocks, in any order.",
            "Look at the type of every block in turn, return the first whole `tool_use` block, and only then give up.",
        )


@exercise(
    "result-message",
    name="result_message",
    hints=[
        "Compare it with `result_block` and `messages` in steps 4 and 5.",
        "Who is speaking in this message? Which of the call's parts is its ticket number? Is `str` the same as JSON?",
    ],
)
def result_message(answer: Any, trial: Trial) -> None:
    for signed in (True, None):
        result = {"parcel_id": trial.order_id(), "due": trial.date(), "signed": signed}
        lines = reply(call("track_parcel", parcel_id=result["parcel_id"])), reply("It is on its way.")
        scene = trial.scene("The model asked to track a parcel, and your message takes the result back.", *lines)
        first = scene.send()
        message = scene.run(answer, first.content[0], dict(result))
        scene.expect(
            isinstance(message, dict) and "role" in message,
            f"`result_message` returned {brief(message)}.",
            "That cannot go into `messages`.",
            "Return one message: a dict with a `role`, and a `content` that is a list of blocks.",
        )
        scene.send({"role": "assistant", "content": first.content}, message)
        scene.expect_result(scene.results[0], result)


@exercise(
    "two-calls",
    name="ask",
    hints=[
        'Make the first call with `tools=[tool]`. If its `stop_reason` is not `"tool_use"`, return it at once.',
        "Find the call, then get the result with `function(**call.input)`.",
        "Add two messages, the model's `response.content` and your result message, and return a second call.",
    ],
)
def two_calls(answer: Any, trial: Trial) -> None:
    look_up(answer, trial, "get_order_status", "order_id", ["Let me check."])
    look_up(answer, trial, "track_parcel", "parcel_id", [])
    look_up(answer, trial, "find_invoice", "invoice", [thinking("They want an invoice."), "One moment."])
    scene = trial.scene("A customer says hello, and the model asks for nothing.", reply("Hello! How can I help?"))
    function = scene.tool("track_parcel", {})
    response = scene.run(answer, scene.client, "Hello!", tool_for("track_parcel", "parcel_id"), function)
    scene.expect(
        len(scene.requests) == 1 and not scene.ran,
        f"Your code made {len(scene.requests)} API calls, and ran the function {len(scene.ran)} times.",
        "The first reply was already the answer, and every further call costs money.",
        'Return the first response when its `stop_reason` is not `"tool_use"`.',
    )
    expect_last_response(scene, response)


def look_up(answer: Any, trial: Trial, name: str, field: str, opening: list[Any]) -> None:
    """A question that takes one tool call."""
    number, due = trial.order_id(), trial.date()
    question, tool, result = f"What is happening with {number}?", tool_for(name, field), {"due": due, "late": False}
    lines = reply(*opening, call(name, **{field: number})), reply(f"It is due on {due}.")
    scene = trial.scene(f"A customer asks about {number}, and the model asks for `{name}`.", *lines)

    def diagnosed(*arguments: Any) -> Any:
        try:
            return answer(*arguments)
        except ShopError:
            did, why = "Your code asked the notebook's shop.", "The check brings its own function, with its own orders."
            scene.fail(did, why, "Run the `function` argument.")
        except BadRequestError:
            expect_own_reply(scene)
            raise
        finally:
            expect_room(scene)

    response = scene.run(
        diagnosed if callable(answer) else answer, scene.client, question, tool, scene.tool(name, result)
    )
    scene.expect(scene.requests, "Your code never called the API.", "", "Start with `client.messages.create(...)`.")
    for which, request in zip(("first", "second"), scene.requests, strict=False):
        scene.expect(
            request.get("tools") == [tool],
            f"The {which} call did not offer the tool that `ask` was given.",
            "The model remembers nothing, so it knows only the tools in the request that it is reading.",
            "Pass `tools=[tool]` in both calls.",
        )
        scene.expect(
            question in text_of(request["messages"][0]["content"]),
            f"The {which} call does not begin with the customer's question.",
            "The model remembers nothing, so it does not know what was asked.",
            "Start `messages` with the `words` argument, and add to that list.",
        )
    scene.expect(
        scene.ran == [(name, {field: number})],
        f"The model sent {brief({field: number})}, and `function` ran with {brief([ran for _, ran in scene.ran])}.",
        "The customer needs the result for the input that the model chose, looked up once.",
        "Run `function(**call.input)` once.",
    )
    scene.expect(
        len(scene.requests) == 2 and scene.results,
        f"Your code made {len(scene.requests)} API call(s), where the second and last should carry a `tool_result`.",
        "The model can only answer once it has read the result.",
        "Add the model's reply and the result to `messages`, and call the API once more.",
    )
    scene.expect_whole_replies()
    scene.expect_result(scene.results[0], result)
    expect_last_response(scene, response)


def expect_room(scene: Scene) -> None:
    """A reply that was cut off explains whatever went wrong after it."""
    scene.expect(
        not scene.replies or scene.replies[0].get("stop_reason") != "max_tokens",
        "Your `max_tokens` cut the model's reply short.",
        "Tool calls take up tokens too.",
        "Use `max_tokens=1024`.",
    )


def expect_own_reply(scene: Scene) -> None:
    """Name a mistake that the API's refusal would blame on the result."""
    said = str(scene.requests[-1].get("messages"))
    own = [block["id"] for block in scene.replies[0].get("content", []) if block["type"] == "tool_use"]
    scene.expect(
        "'type': 'tool_use'" not in said or all(f"'id': '{id}'" in said for id in own),
        "Your `assistant` message holds a reply from another conversation, such as the notebook's `first`.",
        "The result must answer a call that is in this one.",
        "Send back the `.content` of the response that `ask` has just had.",
    )


def expect_last_response(scene: Scene, response: Any) -> None:
    """The function must hand back the last response."""
    scene.expect(
        getattr(response, "id", None) == scene.replies[-1]["id"],
        f"`ask` returned {brief(response)}, which is not the last response.",
        "The answer for the customer is in the last one.",
        "Return what the last `client.messages.create(...)` gave you, as it is.",
    )

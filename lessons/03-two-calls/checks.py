"""Checks for lesson 03."""

from typing import Any

from kora_home.grading import Scene, Trial, brief, call, definition, exercise, reply, thinking
from kora_home.grading.definitions import expect_described, expect_fields, send_definition

RETURN_IT = "Return what the last `client.messages.create(...)` gave you, as it is."


@exercise(
    "describe-a-tool",
    name="shipping_tool",
    hints=[
        "Follow `status_tool` line by line. Each field is a dict with a `type` and a `description`.",
        'A weight such as 2.5 is a `"number"`, and `required` is a list of field names.',
    ],
)
def describe_a_tool(answer: Any, trial: Trial) -> None:
    tool = send_definition(trial.scene("Your description is sent to the API."), answer)
    scene = trial.scene("The model reads your description, to ask for `calculate_shipping(2.5, 'DE')`.")
    scene.expect(
        tool["name"] == "calculate_shipping",
        f"The tool is named {brief(tool['name'])}.",
        "The name in the model's request is how your code will find the function.",
        "Name it `calculate_shipping`.",
    )
    expect_described(scene, tool)
    expect_fields(scene, tool, {"weight_kg": "number", "destination_country": "string"})


@exercise(
    "find-the-call",
    name="find_call",
    hints=[
        "Loop over `response.content`, and look at each block's `type`.",
        "Return from inside the loop when you find one. `return None` belongs after the loop, not inside it.",
    ],
)
def find_the_call(answer: Any, trial: Trial) -> None:
    trial.slips["StopIteration"] = "No item fits, so `next` needs a second argument to fall back on: `None`."
    trial.slips["not subscriptable"] = "A response's blocks are objects, not dicts, so use a dot: `block.type`."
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
        found = scene.run(answer, response)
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
    trial.slips["NotFound"] = "That asked the notebook's shop. The check brings its own orders, so run `function`."
    look_up(answer, trial, "get_order_status", "order_id", ["Let me check."])
    look_up(answer, trial, "track_parcel", "parcel_id", [])
    look_up(answer, trial, "find_invoice", "invoice", [thinking("They want an invoice."), "One moment."])
    scene = trial.scene("A customer says hello, and the model asks for nothing.", reply("Hello! How can I help?"))
    function = scene.tool("track_parcel", {})
    response = scene.run(answer, scene.client, "Hello!", definition("track_parcel", "parcel_id"), function)
    fix = 'Return the first response when its `stop_reason` is not `"tool_use"`.'
    scene.expect_requests(1, "The first reply was already the answer, and every further call costs money.", fix)
    scene.expect_ran([], fix)
    scene.expect_last_response(response, RETURN_IT)


def look_up(answer: Any, trial: Trial, name: str, field: str, opening: list[Any]) -> None:
    """A question that takes one tool call."""
    number, due = trial.order_id(), trial.date()
    question, tool, result = f"What is happening with {number}?", definition(name, field), {"due": due, "late": False}
    lines = reply(*opening, call(name, **{field: number})), reply(f"It is due on {due}.")
    scene = trial.scene(f"A customer asks about {number}, and the model asks for `{name}`.", *lines)
    try:
        response = scene.run(answer, scene.client, question, tool, scene.tool(name, result))
    finally:
        expect_first_reply_kept(scene)
    scene.expect(scene.requests, "Your code never called the API.", "", "Start with `client.messages.create(...)`.")
    for sent in range(1, len(scene.requests) + 1):
        scene.expect_asked(sent, question, [tool])
    scene.expect_ran([call(name, **{field: number})], "Run `function(**call.input)` once.")
    scene.expect(
        len(scene.requests) == 2 and scene.results,
        f"Your code made {len(scene.requests)} API call(s), where the second and last should carry a `tool_result`.",
        "The model can only answer once it has read the result.",
        "Add the model's reply and the result to `messages`, and call the API once more.",
    )
    scene.expect_whole_replies()
    scene.expect_result(scene.results[0], result)
    scene.expect_last_response(response, RETURN_IT)


def expect_first_reply_kept(scene: Scene) -> None:
    """Name two mistakes that explain whatever went wrong after them, better than the error that they lead to."""
    if not scene.replies:
        return
    first, said = scene.replies[0], str(scene.requests[-1].get("messages"))
    did, why = "Your `max_tokens` cut the model's reply short.", "Tool calls take up tokens too."
    scene.expect(first.get("stop_reason") != "max_tokens", did, why, "Use `max_tokens=1024`.")
    own = [block["id"] for block in first.get("content", []) if block["type"] == "tool_use"]
    scene.expect(
        "'type': 'tool_use'" not in said or all(f"'id': '{id}'" in said for id in own),
        "Your `assistant` message holds a reply from another conversation, such as the notebook's `first`.",
        "The result must answer a call that is in this one.",
        "Send back the `.content` of the response that `ask` has just had.",
    )

"""Checks for lesson 12."""

import copy
import inspect
import json
from types import SimpleNamespace
from typing import Any

from anthropic import beta_tool
from anthropic.lib.tools import BetaFunctionTool

from kora_home import MODEL
from kora_home.api.wire import JSON
from kora_home.grading import Outcome, Scene, Trial, brief, call, definition, exercise, reply, run_async, thinking
from kora_home.grading.definitions import expect_described, types_of


def expect_tool(scene: Scene, tool: Any, fix: str) -> None:
    """The value must be something that the runner can run."""
    scene.expect(isinstance(tool, BetaFunctionTool), f"{brief(tool)} is not a tool that the runner can run.", "", fix)


@exercise(
    "decorate-a-tool",
    name="calculate_shipping",
    hints=[
        "Follow `get_order_status` at the top. The hint for a number such as 2.5 is `float`.",
        "Under `Args:`, each line is a parameter's name, a colon and a description. Return `json.dumps(...)`.",
    ],
)
def decorate_a_tool(answer: Any, trial: Trial) -> None:
    scene = trial.scene("The SDK writes a definition from your function.")
    expect_tool(scene, answer, "Keep `@beta_tool` on the line above the function.")
    expect_described(scene, answer.to_dict())
    why = "The model goes by the schema, and the schema comes from your hints and your docstring."
    for name, kind, hint in [("weight_kg", "number", "float"), ("destination_country", "string", "str")]:
        field = answer.input_schema.get("properties", {}).get(name, {})
        did = f"In the schema, `{name}` has the type {brief(field.get('type'))}."
        scene.expect(kind in types_of(field), did, why, f"Write the parameter as `{name}: {hint}`.")
        fix = f"Describe it after `{name}:`, under `Args:` in the docstring."
        scene.expect(field.get("description", "").strip(" ."), f"`{name}` has no description.", why, fix)
        required = answer.input_schema.get("required", [])
        scene.expect(name in required, f"`{name}` is optional.", "The model may leave it out.", "Remove the default.")
    trial.slips["Invalid arguments"] = "Your hint allows only some values. Write `destination_country: str`."
    for country in ("FI", "PT"):
        arguments: JSON = {"weight_kg": trial.random.randrange(1, 20) + 0.5, "destination_country": country}
        scene = trial.scene(f"The runner calls your tool with {brief(arguments)}.")
        returned, expected = scene.run(answer.call, arguments), scene.shop.calculate_shipping(**arguments)
        scene.expect_type(returned, str, "The runner does not turn a result into JSON for you, so use `json.dumps`.")
        scene.expect(
            scene.attempt(json.loads, returned).value == expected,
            f"Your tool returned {brief(returned)}, and should return the JSON text of {brief(expected)}.",
            "The model repeats what the result says.",
            "Pass both arguments to `shop.calculate_shipping`, and its result to `json.dumps`.",
        )


@exercise(
    "bound-the-runner",
    name="run_to_the_end",
    hints=[
        "`start`, at the top of the lesson, passes two arguments that this call lacks.",
        'At its limit the runner returns the last reply, whose `stop_reason` is still `"tool_use"`.',
    ],
)
def bound_the_runner(answer: Any, trial: Trial) -> None:
    def attempt(situation: str, *lines: Any, max_rounds: int) -> tuple[Scene, Outcome]:
        scene = trial.scene(f"{situation} `max_rounds` is {max_rounds}.", *lines)
        tool = beta_tool(lambda parcel_id: "In Lyon.", **definition("track_parcel", "parcel_id"))
        given = scene.client, "Where is my parcel?", [tool]
        return scene, scene.attempt(answer, *given, max_rounds=max_rounds, may_raise=RuntimeError)

    asking, parts = reply("One moment.", call("track_parcel", parcel_id=trial.order_id())), ["Found it.", trial.date()]
    cut = reply("Found it.", call("track_parcel", parcel_id=trial.order_id()), stop_reason="max_tokens")
    for situation, last, wanted in [
        ("The model uses a tool, then thinks and answers in two text blocks.", reply(thinking(), *parts), parts),
        ("The model uses a tool, and then its reply is empty.", reply(), []),
        ("The model uses a tool, then stops at `max_tokens`.", reply(*parts, stop_reason="max_tokens"), parts),
        ("The model uses a tool, and then `max_tokens` cuts off a reply with a call in it.", cut, ["Found it."]),
    ]:
        scene, outcome = attempt(situation, asking, last, max_rounds=2)
        why = "This reply is not waiting for a tool, so its text is the answer."
        scene.expect(not outcome.error, outcome.did, why, 'Raise only when the last `stop_reason` is `"tool_use"`.')
        scene.expect(
            isinstance(outcome.value, str) and "".join(outcome.value.split()) == "".join("".join(wanted).split()),
            f"`run_to_the_end` returned {brief(outcome.value)}, where the last reply's texts were {brief(wanted)}.",
            "The customer should get the whole answer, as text.",
            "Return `assistant.reply_text(response)`, for the response that `until_done()` gives.",
        )
    scene, outcome = attempt("The model asks for a tool for ever.", asking, max_rounds=3)
    scene.expect_gave_up(outcome, 3, "Pass `max_iterations=max_rounds`.")


@exercise(
    "wrap-the-toolbox",
    name="runner_tool",
    hints=[
        "Define a function inside `runner_tool`. With `def run(**arguments)`, it gets all its keywords as one dict.",
        'In it, call the toolbox. Raise `ToolError` if `result.get("is_error")`, and otherwise return the content.',
        "A definition's three keys are the names of `beta_tool`'s arguments, so `**definition` passes them all.",
    ],
)
def wrap_the_toolbox(answer: Any, trial: Trial) -> None:
    due = json.dumps({"due": trial.date()})
    block: Any
    for name, field, verdict, block in [
        ("track_parcel", "parcel_id", "runs it", {"content": due}),
        ("void_invoice", "invoice", "refuses", {"content": "The customer has not approved this.", "is_error": True}),
        ("find_customer", "name", "runs it", {"content": due, "is_error": False}),
    ]:
        given, arguments = definition(name, field), {field: trial.order_id()}
        lines = reply(call(name, **arguments)), reply("Thank you.")
        scene = trial.scene(f"The model asks the runner for `{name}`, and the toolbox {verdict}.", *lines)
        result = {"type": "tool_result", "tool_use_id": "direct", **block}
        toolbox = SimpleNamespace(definitions=[given], call=watched(scene, "toolbox.call", result))
        tool = scene.run(answer, toolbox, copy.deepcopy(given))
        expect_tool(scene, tool, "Return what `beta_tool(...)` makes from your inner function.")
        scene.expect(
            tool.to_dict() == given,
            f"Your tool's definition is {brief(tool.to_dict())}.",
            "The model should read the same definition on every route.",
            "Give `beta_tool` the definition's `name`, `description` and `input_schema`.",
        )
        returned = scene.attempt(tool.call, dict(arguments)).value
        scene.expect(
            not isinstance(returned, dict | Exception),
            f"Your inner function returned {brief(returned)}.",
            "The runner builds the `tool_result` itself, from the text that you return or the error that you raise.",
            'Return only `result["content"]`, or `raise` a `ToolError` with it.',
        )
        scene.ran.clear()
        request: JSON = {"model": MODEL, "max_tokens": 1024, "messages": [{"role": "user", "content": "Hello."}]}
        runner = scene.client.beta.messages.tool_runner(**request, tools=[tool], thread=False, max_iterations=2)
        scene.run(runner.until_done)
        sent = scene.results[0]
        scene.expect(
            scene.ran == [("toolbox.call", {"name": name, "arguments": arguments})],
            f"`toolbox.call` got {brief([given for _, given in scene.ran])}, and the model got {brief(sent['text'])}.",
            "The guards hold only if each call goes through the toolbox, once.",
            "Take `**arguments` in your inner function. On the toolbox that you were given, "
            'call `toolbox.call(definition["name"], arguments)`.',
        )
        scene.expect(
            sent["text"] == block["content"],
            f"The toolbox said {brief(block['content'])}, and the model was sent {brief(sent['text'])}.",
            "The toolbox has already chosen its words, and any exception but `ToolError` adds its own.",
            'Return `result["content"]` as it is, or raise `ToolError` with it if `result.get("is_error")`.',
        )
        expect_marked(scene, sent, block.get("is_error"), 'Raise `ToolError` exactly when `result.get("is_error")`.')


def watched(scene: Scene, label: str, outcome: Any) -> Any:
    """A spied-on function of a tool's name and arguments, which returns or raises this outcome."""

    def function(name: str, arguments: JSON) -> Any:
        if isinstance(outcome, Exception):
            raise outcome
        return copy.deepcopy(outcome)

    function.__qualname__ = label  # the name that a TypeError shows
    return scene.spy(label, function)


def expect_marked(scene: Scene, sent: JSON, failed: object, fix: str) -> None:
    """A result must be marked as an error if the call failed, and only then."""
    scene.expect(
        bool(sent["is_error"]) == bool(failed),
        "A failure reached the model without `is_error`." if failed else "A good result was marked as an error.",
        "The model relies on that mark to tell what was done from what was not.",
        fix,
    )


@exercise(
    "run-remote",
    name="run_remote",
    hints=[
        "Put `await call_tool(call.name, call.input)` inside `try`, and catch `MCPError`.",
        "Join the texts as `reply_text` does. They are text already, so they need no `json.dumps`.",
        '`assistant.error_result(call, text or "The tool failed.")` makes an error block that is never empty.',
    ],
)
def run_remote(answer: Any, trial: Trial) -> None:
    from mcp import MCPError, types  # slow to import, and only this check needs it

    due, place, refusal = json.dumps({"due": trial.date()}), f"Depot {trial.order_id()}", "No such parcel was found."
    picture = types.ImageContent(data="", mime_type="image/png")
    parts: Any
    for situation, parts, failed in [
        ("The server returns one block of JSON text.", [due], False),
        ("The server returns text, a picture and more text.", [due, picture, place], False),
        ("The server refuses the call.", [refusal], True),
        ("The server reports an error, with no content.", [], True),
    ]:
        content = [types.TextContent(text=part) if isinstance(part, str) else part for part in parts]
        scene, sent = remotely(answer, trial, situation, types.CallToolResult(content=content, is_error=failed))
        texts = [part for part in parts if isinstance(part, str)]
        places = [sent["text"].find(text) for text in texts]
        scene.expect(
            -1 not in places and places == sorted(places),
            f"The server's texts were {brief(texts)}, and the model was sent {brief(sent['text'])}.",
            "The model needs all of the result, as the server wrote it.",
            "Join the `text` of every text block, in order and with no `json.dumps`, even when the result is an error.",
        )
        expect_marked(scene, sent, failed, 'Set `"is_error"` in your block from `result.is_error`.')
    detail = f"broken pipe to worker {trial.order_id()}"
    scene, sent = remotely(answer, trial, "The server has gone away.", MCPError(types.CONNECTION_CLOSED, detail))
    expect_marked(scene, sent, True, "Return an error block when you catch `MCPError`.")
    scene.expect(
        detail not in sent["text"],
        f"The model was sent the exception's text: {brief(sent['text'])}.",
        "Whatever the model reads, it may repeat to the customer.",
        "Use a fixed sentence of your own.",
    )


# Words in an exception, and the fix that they call for.
SLIPS = {
    "'coroutine' object": "That is a coroutine, and not its result. Put `await` before `call_tool`.",
    "not subscriptable": "The call, the result and its blocks are objects, so use a dot: `call.name`, `block.type`.",
    "no attribute 'text'": 'Read `block.text` only where `block.type` is `"text"`.',
    "async context manager": "Use the `call_tool` that you are given, and not the notebook's `session`.",
    "broken pipe": "Catch `MCPError`, and return an error block.",
}


def remotely(answer: Any, trial: Trial, situation: str, outcome: Any) -> tuple[Scene, JSON]:
    """The result that the model gets when `call_tool` returns or raises this outcome."""
    trial.slips.update(SLIPS)
    asked: JSON = {"name": "track_parcel", "arguments": {"parcel_id": trial.order_id()}}
    scene = trial.scene(situation, reply(call("track_parcel", **asked["arguments"])), reply("Thank you."))
    plain, tool_use = watched(scene, "call_tool", outcome), scene.send().content[0]

    async def call_tool(name: str, arguments: JSON) -> Any:
        return plain(name, arguments)

    if inspect.iscoroutinefunction(answer):
        block = scene.run(run_async, scene.run(answer, tool_use, call_tool))
    else:  # in a notebook of the first release, both functions are plain ones
        block = scene.run(answer, tool_use, plain)
    scene.expect_ran([call("call_tool", **asked)], "Use `await call_tool(call.name, call.input)`, once.")
    content = block.get("content", "") if isinstance(block, dict) else ""
    scene.expect(
        isinstance(content, str) or (isinstance(content, list | tuple) and all(isinstance(p, dict) for p in content)),
        f"Your block's `content` is {brief(content)}.",
        "The API takes text there, and cannot read MCP's own blocks.",
        "Join the `text` of the result's text blocks into one string.",
    )
    return scene, scene.send_result(block)


# What happens with each wrong choice. A tool's right choice is the one that is not listed.
NEEDLESS = "The customer is asked to approve something that changes nothing, and learns to click yes without reading."
UPSHOTS = {
    "track": {"confirm": NEEDLESS, "leave out": "Amara asks where her parcel is, and the assistant cannot say."},
    "search": {
        "run": "Amara asks for the parcels of somebody called Jonah, and is told where he lives.",
        "confirm": "Amara asks for the parcels of somebody called Jonah, approves, and is told where he lives.",
    },
    "free_days": {"confirm": NEEDLESS, "leave out": "Amara asks which days she can have, and the model has to guess."},
    "book_day": {
        "run": "Amara wonders aloud about Friday, and her parcel is moved to Friday. Even a small change needs a yes.",
        "leave out": "Amara will be away on Thursday, and the assistant can do nothing about it.",
    },
    "check_address": {
        "run": "Amara asks whether the courier knows her office's address, and her parcel is sent there.",
        "leave out": "Amara has moved, and the assistant has no way to redirect her parcel.",
    },
    "tips": {
        "run": "The model obeys the description, and all that Amara has written goes to another company.",
        "confirm": "The description still steers the model, and Amara is asked at every turn to give her words away.",
    },
}


@exercise(
    "vet-a-server",
    name="vetted",
    kind="value",
    hints=[
        "Cover up the column of hints. From its description, what is the worst that one call of each tool can do?",
        "A customer's yes protects only that customer. And does the job need the tool at all?",
    ],
)
def vet_a_server(answer: Any, trial: Trial) -> None:
    scene, choices = trial.scene("The assistant goes to work with your choices."), ["run", "confirm", "leave out"]
    whole = isinstance(answer, dict) and answer.keys() == UPSHOTS.keys()
    scene.expect(whole, f"You gave {brief(answer)}.", "", "Give a dict with one choice for each of the six tools.")
    for name, upshots in UPSHOTS.items():
        did, chosen = f"For `{name}` you chose {brief(answer[name])}.", str(answer[name]).strip().lower()
        scene.expect(chosen in choices, did, "", f"Choose from {brief(choices)}.")
        scene.expect(chosen not in upshots, did, upshots.get(chosen, ""), "Go by what the tool does, and to whom.")

"""Checks for lesson 04."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from anthropic.types import Message

from kora_home import MODEL
from kora_home.api.scripted.drafts import Draft
from kora_home.api.wire import JSON, blocks, text_of, turns
from kora_home.grading import Scene, Trial, brief, call, exercise, reply, thinking
from kora_home.grading.scene import Outcome

FIELDS = {"track_parcel": ["parcel_id"], "find_invoice": ["invoice", "year"], "opening_hours": []}
QUESTION = "What is happening with parcel"
GREETING = {"role": "user", "content": "Hello, can you help?"}
EVERY_TEXT_BLOCK = 'Join the `.text` of every block whose type is `"text"`, and of no other.'
ONLY_TOOL_USE = 'Go on only when `response.stop_reason == "tool_use"`. On any other reason, return the text.'


def new_tools() -> list[JSON]:
    """Tools that the lesson never used."""
    return [
        {
            "name": name,
            "description": f"Use it to {name.replace('_', ' ')}.",
            "input_schema": {"type": "object", "properties": {field: {"type": "string"} for field in fields}},
        }
        for name, fields in FIELDS.items()
    ]


def result_of(name: str, arguments: JSON) -> JSON:
    """What a tool returns: different for each call, and with values that Python and JSON spell differently."""
    return {"source": name, **arguments, "found": True, "note": None}


def functions_for(scene: Scene) -> dict[str, Any]:
    """The watched function behind each tool."""

    def function_for(name: str) -> Any:
        def function(*by_position: Any, **keywords: Any) -> JSON:
            scene.expect(
                not by_position,
                f"Your code passed {brief(by_position[:1])} to `{name}` by position.",
                "Each tool has its own parameters, and only their names say which value goes where.",
                "Unpack the input into keywords: `function(**call.input)`.",
            )
            return result_of(name, keywords)

        return scene.spy(name, function)

    return {name: function_for(name) for name in FIELDS}


def track(trial: Trial) -> JSON:
    """A call for an unfamiliar parcel."""
    return call("track_parcel", parcel_id=trial.order_id())


def three_calls(trial: Trial) -> list[JSON]:
    """Parallel calls, two of them to the same tool."""
    return [track(trial), call("find_invoice", invoice=trial.order_id(), year="2026"), track(trial)]


def respond(scene: Scene, *later: Any) -> Message:
    """The scene's next reply, to a greeting and whatever follows it."""
    messages: list[Any] = [GREETING, *later]
    return scene.client.messages.create(model=MODEL, max_tokens=1024, messages=messages)


def of_type(kind: str, content: Any) -> list[JSON]:
    """The blocks of one type in some content."""
    return [block for block in blocks(content) if isinstance(block, dict) and block.get("type") == kind]


def results_in(messages: list[JSON]) -> dict[str, JSON]:
    """The tool results in some messages, by the id of their call."""
    return {block["tool_use_id"]: block for each in messages for block in of_type("tool_result", each["content"])}


def crash(scene: Scene, error: Exception) -> None:
    """Report an exception, and name its cause when that is a look-up in the wrong dict."""
    if isinstance(error, KeyError) and error.args in [(name,) for name in FIELDS]:
        did = f"Your code looked for `{error.args[0]}` in a dict that does not have it."
        fix = "Use the `functions` argument, and not `fresh_functions()` or a dict of your own."
        scene.fail(did, "The check brings its own tools.", fix)
    scene.crash(error)


def expect_all_answered(scene: Scene, calls: list[JSON], answered: list[Any]) -> None:
    """Each call must have a result. If none has, the API's own refusal says why."""
    found = [number for number, each in enumerate(calls, 1) if each["id"] in answered]
    which = "the first" if found == [1] else "the last" if found == [len(calls)] else len(found)
    scene.expect(
        len(found) in (0, len(calls)),
        f"The reply held {len(calls)} calls, and your results answered only {which}.",
        "The API refuses to go on until every call has its result.",
        "Collect a result for every call in one list. Only when that loop is over, build the message and send it.",
    )


def expect_ran(scene: Scene, calls: list[JSON]) -> None:
    """Each of these calls, and no other, must have been run once."""
    asked = [(each["name"], each["input"]) for each in calls]
    for name, arguments in [*scene.ran, *asked]:
        times, wanted = scene.ran.count((name, arguments)), asked.count((name, arguments))
        scene.expect(
            times == wanted,
            f"`{name}` ran {times} time(s) with {brief(arguments)}, and the model asked for that {wanted} time(s).",
            "A tool can change the shop, so exactly what was asked for must run.",
            "For each call, run `functions[call.name](**call.input)` once, and keep what it returns.",
        )


def expect_json_results(scene: Scene, calls: list[JSON]) -> None:
    """The last request must carry each call's own result, as JSON text."""
    sent = {result["tool_use_id"]: result for result in scene.results}
    for each in calls:
        result, expected = sent.get(each["id"], {"text": "", "value": None}), result_of(each["name"], each["input"])
        scene.expect(
            result["value"] is not None,
            f"The result of `{each['name']}` was sent as {brief(result['text'])}, which is not JSON.",
            "Python's way of printing a dict is not JSON, and other programs cannot read it.",
            "Make each result's `content` with `json.dumps`.",
        )
        scene.expect(
            not isinstance(result["value"], str),
            f"The result of `{each['name']}` was turned into text twice: {brief(result['text'])}.",
            "That is the JSON of one long string, and not of the dict.",
            "Put the dict through `json.dumps` once. `tool_result` already does that.",
        )
        scene.expect(
            result["value"] == expected,
            f"A call returned {brief(expected)}, and the result under its id was {brief(result['value'])}.",
            "The model believes whatever comes back under a call's id.",
            "Send each call's own result, whole.",
        )


def text_cases(trial: Trial) -> Iterator[tuple[str, Draft]]:
    """Final replies of every shape."""
    one, two = f"Parcel {trial.order_id()} is on its way.", f"It is due on {trial.date()}."
    yield "is one text block", reply(one)
    yield "has three text blocks", reply(one, two, "Is there anything else?")
    yield "opens with a thinking block", reply(thinking("They sound worried, so I will be brief."), two)
    yield "is empty", reply()


def expect_text(scene: Scene, outcome: Outcome) -> None:
    """The value must be the text of the last reply, whole and alone."""
    content = scene.replies[-1]["content"]
    texts = [block["text"] for block in of_type("text", content)]
    if isinstance(outcome.error, IndexError | StopIteration) and not content:
        why = "A model with nothing to add sends no blocks at all, so there is no first one."
        scene.fail(f"Your code raised `{type(outcome.error).__name__}` on the empty reply.", why, EVERY_TEXT_BLOCK)
    if isinstance(outcome.error, AttributeError) and outcome.error.name == "text" and len(texts) < len(content):
        kind = next(block["type"] for block in content if block["type"] != "text")
        scene.fail(f"Your code read `.text` from a `{kind}` block.", "Only text blocks have it.", EVERY_TEXT_BLOCK)
    if outcome.error:
        crash(scene, outcome.error)
    value = outcome.value
    scene.expect(
        isinstance(value, str),
        f"Your code returned {brief(value)}, which is not a string.",
        "What it returns is shown to the customer.",
        'Return the reply\'s text as one string, or `""` if it has none.',
    )
    found = [number for number, text in enumerate(texts, 1) if text in value]
    which = {(): "none", (1,): "only the first", (len(texts),): "only the last"}.get(tuple(found), "only some")
    scene.expect(
        len(found) == len(texts),
        f"Your code returned {brief(value)}, which has {which} of the reply's {len(texts)} text block(s).",
        "The customer misses some of the answer.",
        EVERY_TEXT_BLOCK,
    )
    expect_only_text(scene, value, texts)


def expect_only_text(scene: Scene, value: str, texts: list[str]) -> None:
    """The texts must come once each and in order, with any separator, and with no more than a label around them."""
    scene.expect(
        texts or not value.strip(),
        f"The reply has no text, and your code returned {brief(value)}.",
        "The caller could not tell your words from the model's.",
        'Return `""` when there is no text.',
    )
    parts = re.fullmatch(f"(.*?){'.*'.join(map(re.escape, texts))}(.*)", value, re.DOTALL)
    scene.expect(
        parts and all(value.count(text) == 1 for text in texts),
        f"Your code returned {brief(value)}, which repeats the text blocks or changes their order.",
        "They are the parts of one answer.",
        "Join each block's `.text` once, in the order of `response.content`.",
    )
    assert parts
    scene.expect(
        value != str(texts),
        f"Your code returned {brief(value)}, which is a printed list.",
        "The customer would see the brackets and the quotes.",
        'Make one string from the pieces with `"\\n".join(pieces)`.',
    )
    scene.expect(
        all(len(end.strip()) <= 10 or not re.search(r"[^\W_]", end) for end in parts.groups()),
        f"Your code returned {brief(value)}, and the reply's text is just {brief(' '.join(texts))}.",
        "Thinking, a block's other fields and remarks from earlier rounds are not the answer.",
        "Return the `.text` of the last reply's text blocks, with nothing added.",
    )


@exercise(
    "every-call",
    name="tool_calls",
    hints=[
        "Each block has a `type`. Which type is a call?",
        "Inside the loop, `append` the block to `calls` if it has that type. Do not `return` or `break` there.",
    ],
)
def every_call(answer: Any, trial: Trial) -> None:
    for situation, line in [
        ("The reply is a sentence, then a call.", reply("One moment.", track(trial))),
        ("The reply is three calls, two of them to the same tool.", reply(*three_calls(trial))),
        ("The reply is a thinking block, a sentence and three calls.", reply(thinking(), "Well.", *three_calls(trial))),
        ("The reply is only a greeting.", reply("Hello!")),
        ("The reply is empty.", reply()),
    ]:
        scene = trial.scene(situation, line)
        response = respond(scene)
        expected = [block for block in response.content if block.type == "tool_use"]
        found = scene.run(answer, response)
        scene.expect(
            isinstance(found, list | tuple),
            f"`tool_calls` returned {brief(found)}, which is not a list.",
            "The loop will go through whatever it returns.",
            "Always return a list, even of one call or of none.",
        )
        scene.expect(
            len(found) == len(expected),
            f"The reply has {len(expected)} call(s), and your list has {len(found)} item(s).",
            "Every call needs a result, and nothing else can be run.",
            'Look at every block, and keep those whose type is `"tool_use"`.',
        )
        scene.expect(
            list(found) == expected,
            f"Your list is {brief(found)}.",
            "To answer a call you need its id, its name and its input.",
            "Keep the whole blocks, in the order that they came.",
        )


@exercise(
    "all-results",
    name="results_message",
    hints=[
        "Trace it with two calls to different tools. Which function runs the second time round? What is in `results`?",
        "One line belongs inside the loop. And the list should be made before the loop, and added to inside it.",
    ],
)
def all_results(answer: Any, trial: Trial) -> None:
    for situation, asked in [
        ("The model asks for one tool.", [track(trial)]),
        ("The model asks for three calls at once, to two different tools.", three_calls(trial)),
    ]:
        scene = trial.scene(situation, reply(*asked), reply("Thank you."))
        first = respond(scene)
        calls = scene.replies[0]["content"]
        outcome = scene.attempt(answer, list(first.content), functions_for(scene))
        if outcome.error:
            crash(scene, outcome.error)
        message = outcome.value
        scene.expect(
            isinstance(message, dict) and isinstance(message.get("content"), list | tuple),
            f"`results_message` returned {brief(message)}.",
            "All the results of one reply travel together.",
            "Return one message: a dict with a `role`, and a `content` that is a list of blocks.",
        )
        answered = [block.get("tool_use_id") for block in of_type("tool_result", message["content"])]
        expect_all_answered(scene, calls, answered)
        expect_ran(scene, calls)
        scene.run(respond, scene, {"role": "assistant", "content": first.content}, message)
        expect_json_results(scene, calls)


@exercise(
    "all-the-text",
    name="reply_text",
    hints=[
        "It starts like `tool_calls`, with another type. Keep each block's `.text`.",
        '`"\\n".join(pieces)` makes one string from a list of them, and gives `""` for an empty list.',
    ],
)
def all_the_text(answer: Any, trial: Trial) -> None:
    for shape, line in [*text_cases(trial), ("is a sentence, then a call", reply("One moment.", track(trial)))]:
        scene = trial.scene(f"The reply {shape}.", line)
        expect_text(scene, scene.attempt(answer, respond(scene)))


@exercise(
    "full-loop",
    name="answer",
    hints=[
        "Follow the picture. Make `messages` once, inside the function and before the loop. "
        "`for _ in range(max_rounds):` with one API call in it counts the rounds for you.",
        'Straight after the call: if `response.stop_reason != "tool_use"`, return `reply_text(response)`.',
        'Otherwise append `{"role": "assistant", "content": response.content}`, then '
        "`results_message(tool_calls(response), functions)`. The `raise` goes after the loop.",
    ],
)
def full_loop(answer: Any, trial: Trial) -> None:
    def done() -> Draft:
        return reply(f"It is due on {trial.date()}.")

    def finishes(situation: str, *lines: Draft, **limit: int) -> None:
        scene = trial.scene(situation, *map(uncut, lines))
        expect_answer(scene, converse(answer, trial, scene, **limit), len(lines))

    finishes("The model answers at once, with no tool.", done())
    finishes("The model asks for one tool, then answers.", reply("Let me look that up for you.", track(trial)), done())
    chain = reply(thinking("The parcel first."), "One moment.", track(trial)), reply(call("opening_hours")), done()
    finishes("The model asks for one tool, then for another, then answers.", *chain)
    finishes("The model asks for three calls in one reply, then answers.", reply(*three_calls(trial)), done())
    for shape, line in list(text_cases(trial))[1:]:
        finishes(f"After one tool call, the model's last reply {shape}.", reply("Looking now.", track(trial)), line)
    cut_off = reply("I will track it now.", call("track_parcel"), stop_reason="max_tokens")
    finishes("The reply is cut off by `max_tokens` in the middle of a call.", cut_off)
    for reason in ("refusal", "model_context_window_exceeded", "schema_enforcement_failed"):
        stopped = reply("I had begun to look.", track(trial), stop_reason=reason)
        finishes(f"The reply holds a call, but its stop reason is `{reason}`.", stopped)
    for reason in ("stop_sequence", "pause_turn"):
        finishes(f"The reply's stop reason is `{reason}`.", reply("That is all so far.", stop_reason=reason))
    for limit in ({"max_rounds": 3}, {"max_rounds": 1}, {}):
        never_finishes(answer, trial, **limit)
    for rounds in (2, 7):
        asking = [reply(track(trial)) for _ in range(rounds - 1)]
        finishes(
            f"With `max_rounds={rounds}`, the model answers in round {rounds}.", *asking, done(), max_rounds=rounds
        )


def uncut(line: Draft) -> Callable[[JSON], Draft]:
    """A line that arrives whole, since the exercise leaves `max_tokens` to the learner."""

    def say(request: JSON) -> Draft:
        request["max_tokens"] = max(request["max_tokens"], 1024)
        return line

    return say


def converse(answer: Any, trial: Trial, scene: Scene, **limit: int) -> Outcome:
    """Run the loop. What it sent is audited first, since that names a mistake better than the error it leads to."""
    question, allowed = f"{QUESTION} {trial.order_id()}?", limit.get("max_rounds", 5)

    def audited() -> Any:
        try:
            value = answer(scene.client, question, new_tools(), functions_for(scene), **limit)
        except Exception:
            audit(scene, question, allowed)
            raise
        audit(scene, question, allowed)
        return value

    return scene.attempt(audited if callable(answer) else answer)


def audit(scene: Scene, question: str, allowed: int) -> None:
    """Every request must follow from the reply before it, in whatever form the API accepts."""
    for number, (request, response) in enumerate(zip(scene.requests, scene.replies, strict=True)):
        if number:
            expect_reason_to_go_on(scene, scene.replies[number - 1])
        refusal = response.get("error", {}).get("message", "")
        if refusal and "`tool_use` ids were found without" not in refusal:
            return  # it may be of any shape, and the API's own message says what is wrong
        if number:
            expect_round_added(scene, number, question)
        else:
            expect_new_conversation(scene, request, question)
        if number + 1 < allowed:  # a loop may hold the tools back in its last round, to press for an answer
            expect_tools_offered(scene, number)
        if refusal:
            return
    scene.expect(
        len(scene.requests) < 2 or not all(choice_in(request) in ("any", "tool") for request in scene.requests),
        "Your `tool_choice` forces the model to use a tool in every round.",
        "A real model could then never answer in words, so the loop would always hit its limit.",
        "Leave `tool_choice` out.",
    )
    if scene.replies and scene.replies[-1]["stop_reason"] != "tool_use":
        expect_not_run(scene, scene.replies[-1])


def choice_in(request: JSON) -> Any:
    """The type of a request's `tool_choice`, if it has one."""
    return (request.get("tool_choice") or {}).get("type")


def said_in(request: JSON) -> str:
    """All the text of a request's messages."""
    return "\n".join(text_of(message["content"]) for message in request["messages"])


def expect_tools_offered(scene: Scene, number: int) -> None:
    """The model must be free to ask for any of the tools."""
    request = scene.requests[number]
    scene.expect(
        FIELDS.keys() <= {tool.get("name") for tool in request.get("tools") or []},
        f"Call {number + 1} did not offer the tools that `answer` was given.",
        "The model knows only the tools in the request that it is reading.",
        "Pass `tools=tools` in every call.",
    )
    scene.expect(
        choice_in(request) != "none",
        "Your `tool_choice` forbids the model to use a tool.",
        "A real model could then look nothing up.",
        "Leave `tool_choice` out.",
    )


def expect_not_run(scene: Scene, response: JSON) -> None:
    """No call may be run from a reply that stopped for another reason."""
    for each in of_type("tool_use", response["content"]):
        scene.expect(
            (each["name"], each["input"]) not in scene.ran,
            f"Your code ran `{each['name']}` with {brief(each['input'])}, "
            f"from a reply that stopped with `{response['stop_reason']}`.",
            "The model did not finish that request, so its input cannot be trusted.",
            ONLY_TOOL_USE,
        )


def expect_reason_to_go_on(scene: Scene, previous: JSON) -> None:
    """Only a reply that asked for tools may be followed by another call."""
    if previous["stop_reason"] != "tool_use":
        expect_not_run(scene, previous)
        did = f"The model stopped with `{previous['stop_reason']}`, and your code called the API again."
        scene.fail(did, "It was not waiting for anything, and every call is paid for.", ONLY_TOOL_USE)


def expect_new_conversation(scene: Scene, request: JSON, question: str) -> None:
    """The first request must hold this question, and no other customer's."""
    scene.expect(
        question in said_in(request),
        "The first call did not hold the customer's question.",
        "The model knows only what you send.",
        'Start with `[{"role": "user", "content": question}]`.',
    )
    scene.expect(
        QUESTION not in said_in(request).replace(question, ""),
        "The first call for a new question still held an earlier question.",
        "A list that outlives the function shows one customer's conversation to the next.",
        "Make a new `messages` list inside `answer`: not outside it, and not as a default argument.",
    )


def expect_round_added(scene: Scene, number: int, question: str) -> None:
    """A request must keep what came before, and answer all of the last reply's calls in one turn."""
    earlier, messages = scene.requests[number - 1]["messages"], scene.requests[number]["messages"]
    calls, answered = of_type("tool_use", scene.replies[number - 1]["content"]), results_in(messages)
    ids = {each["id"] for each in calls}
    scene.expect(
        question in said_in(scene.requests[number]),
        f"Call {number + 1} no longer held the customer's question.",
        "The model remembers nothing, so it does not know what was asked.",
        "Append to `messages`, and never replace it.",
    )
    scene.expect(
        results_in(earlier).keys() <= answered.keys(),
        f"Call {number + 1} had lost the results of an earlier round.",
        "The model remembers nothing, so it would have to ask for them again.",
        "Make `messages` once, before the loop, and only append to it.",
    )
    scene.expect(
        ids & answered.keys(),
        f"Call {number + 1} carried no `tool_result` for the model's request.",
        "The model cannot go on until it has read the result.",
        "Append the model's reply, then a `user` message of `tool_result` blocks, before the next call.",
    )
    later = results_in([each for request in accepted(scene)[number + 1 :] for each in request["messages"]])
    scene.expect(
        not (ids - answered.keys()) & later.keys(),
        "Your code called the API once for each tool call in the reply.",
        "The model is made to answer with part of what it asked for, and you pay for the extra calls.",
        "Move the API call out of the loop over the blocks: run them all, then call once.",
    )
    sent_back = [block["id"] for message in messages for block in of_type("tool_use", message["content"])]
    times = max(map(sent_back.count, ids))
    scene.expect(
        times <= 1,
        f"The model's one reply was added to `messages` {times} times.",
        "The conversation must hold each reply once, as it was said.",
        "Append the reply once, outside the loop over its calls.",
    )
    expect_all_answered(scene, calls, list(answered))
    carrying = [content for _, content in turns(messages) if any(each.get("tool_use_id") in ids for each in content)]
    scene.expect(
        len(carrying) == 1,
        f"Your code turned one reply into {len(carrying)} replies, each with results of its own.",
        "Calls that were made together are answered together. Split results can put a model off parallel calls.",
        "Append the reply once, collect the results in a list, and append them after that loop.",
    )
    scene.expect(
        carrying[0][0]["type"] == "tool_result",
        "Your code put text between the model's calls and their results.",
        "The API requires the results to come first.",
        "Send the `tool_result` blocks on their own.",
    )


def accepted(scene: Scene) -> list[JSON]:
    """The requests that the API did not refuse."""
    return [request for request, response in zip(scene.requests, scene.replies, strict=True) if "error" not in response]


def expect_api_called(scene: Scene, outcome: Outcome) -> None:
    """The loop must have got as far as its first call."""
    if outcome.error and not scene.requests:
        scene.crash(outcome.error)
    scene.expect(scene.requests, "Your code never called the API.", "", "Start with `client.messages.create(...)`.")


def expect_answer(scene: Scene, outcome: Outcome, rounds: int) -> None:
    """The loop must go on to the model's last line, answer every call on the way, and return the text."""
    expect_api_called(scene, outcome)
    made = len(scene.requests)
    scene.expect(
        type(outcome.error) is not RuntimeError,
        f"Your code raised `RuntimeError` after {made} API call(s), "
        + ("though the last reply asked for no tool." if made == rounds else "with rounds still left."),
        "The customer loses an answer that was within the limit.",
        "Count afresh for each question, and raise only if reply number `max_rounds` still asks for a tool.",
    )
    if outcome.error and made < rounds:
        crash(scene, outcome.error)
    scene.expect(
        made == rounds,
        f"Your code returned after {made} API call(s), while the model was still asking for a tool.",
        "The customer gets a promise, and no answer.",
        'Keep going for as long as the stop reason is `"tool_use"` and there are rounds left.',
    )
    calls = [each for response in scene.replies[:-1] for each in of_type("tool_use", response["content"])]
    expect_ran(scene, calls)
    expect_json_results(scene, calls)
    expect_text(scene, outcome)


def never_finishes(answer: Any, trial: Trial, **limit: int) -> None:
    """A model that never stops asking must get exactly the allowed rounds, then a RuntimeError."""
    allowed = limit.get("max_rounds", 5)
    setting = f"With `max_rounds={allowed}`" if limit else "With no `max_rounds` given"
    scene = trial.scene(
        f"{setting}, the model asks for a tool every time.", lambda sent: uncut(reply("Again.", track(trial)))(sent)
    )
    outcome = converse(answer, trial, scene, **limit)
    expect_api_called(scene, outcome)
    if outcome.error and not isinstance(outcome.error, RuntimeError) and len(scene.requests) < allowed:
        scene.crash(outcome.error)
    made = len(scene.requests)
    if not limit:
        fault, fix = "but the default limit is 5", "Write `max_rounds=5` in the function's first line."
    elif abs(made - allowed) == 1:
        fault = "which is one too many" if made > allowed else "which is one too few"
        fix = "Every API call is a round, the first included. Make just one, inside `for _ in range(max_rounds):`."
    else:
        fault, fix = "whatever `max_rounds` said", "Take the limit from the `max_rounds` argument."
    scene.expect(
        made == allowed,
        f"Your code made {made} API call(s), {fault}.",
        "The caller relies on the limit: to cap the cost, and to give the model the rounds that it needs.",
        fix,
    )
    ended = f"raised `{type(outcome.error).__name__}`" if outcome.error else f"returned {brief(outcome.value)}"
    scene.expect(
        isinstance(outcome.error, RuntimeError),
        f"When the rounds ran out, your code {ended}.",
        "The caller must be able to tell this from an answer, and from a bug.",
        "After the loop, `raise RuntimeError(...)` with a message.",
    )

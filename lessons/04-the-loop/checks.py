"""Checks for lesson 04."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Any

from kora_home.api.scripted.drafts import Draft
from kora_home.api.wire import JSON, blocks, turns
from kora_home.grading import Outcome, Scene, Trial, brief, call, definition, exercise, reply, thinking

TOOLS = [definition("track_parcel", "parcel_id"), definition("find_invoice", "invoice", "year"), definition("hours")]
EVERY_TEXT_BLOCK = 'Join the `.text` of every block whose type is `"text"`, and of no other.'
ONLY_TOOL_USE = 'Go on only when `response.stop_reason == "tool_use"`. On any other reason, return the text.'
SLIPS = {
    "`KeyError`: 'track_parcel'": "The check brings its own tools. Use the `functions` argument, and no other dict.",
    "no attribute 'text'": f"Only text blocks have it. {EVERY_TEXT_BLOCK}",
    "IndexError": f"A model with nothing to add sends no blocks at all, so there is no first one. {EVERY_TEXT_BLOCK}",
    "StopIteration": f"A reply may have no text block at all. {EVERY_TEXT_BLOCK}",
}


def result_of(name: str, /, **arguments: Any) -> JSON:
    """What a tool returns: different for each call, and with values that Python and JSON spell differently."""
    return {"source": name, **arguments, "found": True, "note": None}


def functions_for(scene: Scene) -> dict[str, Any]:
    """The watched function behind each tool."""
    return {tool["name"]: scene.tool(tool["name"], partial(result_of, tool["name"])) for tool in TOOLS}


def track(trial: Trial) -> JSON:
    """A call for an unfamiliar parcel."""
    return call("track_parcel", parcel_id=trial.order_id())


def three_calls(trial: Trial) -> list[JSON]:
    """Parallel calls, two of them to the same tool."""
    return [track(trial), call("find_invoice", invoice=trial.order_id(), year="2026"), track(trial)]


def of_type(kind: str, content: Any) -> list[JSON]:
    """The blocks of one type in some content."""
    return [block for block in blocks(content) if isinstance(block, dict) and block.get("type") == kind]


def results_in(messages: list[JSON]) -> set[str]:
    """The ids of the calls that some messages answer."""
    return {block.get("tool_use_id", "") for each in messages for block in of_type("tool_result", each["content"])}


def expect_all_answered(scene: Scene, calls: list[JSON], answered: set[str]) -> None:
    """Each call must have a result. If none has, the API's own refusal says why."""
    found = [number for number, each in enumerate(calls, 1) if each["id"] in answered]
    which = "the first" if found == [1] else "the last" if found == [len(calls)] else len(found)
    scene.expect(
        len(found) in (0, len(calls)),
        f"The reply held {len(calls)} calls, and your results answered only {which}.",
        "The API refuses to go on until every call has its result.",
        "Collect a result for every call in one list. Only when that loop is over, build the message and call the API.",
    )


def expect_results(scene: Scene, calls: list[JSON]) -> None:
    """Each call must have run once, and the last request must carry its own result, as JSON text."""
    scene.expect_ran(calls, "For each call, run `functions[call.name](**call.input)` once, and keep what it returns.")
    sent = {result["tool_use_id"]: result for result in scene.results}
    for each in calls:
        scene.expect_result(sent[each["id"]], result_of(each["name"], **each["input"]))


def text_cases(trial: Trial) -> Iterator[tuple[str, Draft]]:
    """Final replies of every shape."""
    one, two = f"Parcel {trial.order_id()} is on its way.", f"It is due on {trial.date()}."
    yield "is one text block", reply(one)
    yield "has three text blocks", reply(one, two, "Is there anything else?")
    yield "opens with a thinking block", reply(thinking("They sound worried, so I will be brief."), two)
    yield "is empty", reply()


def expect_text(scene: Scene, value: Any) -> None:
    """The value must be the text of the last reply, whole and alone."""
    scene.expect_type(value, str, 'The customer reads it, so return the text as one string, or `""` if there is none.')
    texts = [block["text"] for block in of_type("text", scene.replies[-1]["content"])]
    found = [number for number, text in enumerate(texts, 1) if text in value]
    which = {(): "none", (1,): "only the first", (len(texts),): "only the last"}.get(tuple(found), "only some")
    scene.expect(
        len(found) == len(texts),
        f"Your code returned {brief(value)}, which has {which} of the reply's {len(texts)} text block(s).",
        "The customer misses some of the answer.",
        EVERY_TEXT_BLOCK,
    )
    scene.expect(
        is_only(value, texts),
        f"Your code returned {brief(value)}, and the reply's text is just {brief(' '.join(texts))}.",
        "The customer would see all of that. Thinking, brackets and remarks from earlier rounds are not the answer.",
        'Join the last reply\'s texts once each, in order, with nothing added. With no text, return `""`.',
    )


def is_only(value: str, texts: list[str]) -> bool:
    """Whether the texts come once each and in order, with any separator, and no more than a label around them."""
    if not texts:
        return not value.strip()
    parts = re.fullmatch(f"(.*?){'.*'.join(map(re.escape, texts))}(.*)", value, re.DOTALL)
    if not parts or value == str(texts) or any(value.count(text) > 1 for text in texts):
        return False
    return all(len(end.strip()) <= 10 or not re.search(r"[^\W_]", end) for end in parts.groups())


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
        response = scene.send()
        expected = [block for block in response.content if block.type == "tool_use"]
        found = scene.run(answer, response)
        scene.expect_type(
            found, list, "The loop will go through it, so always return a list, even of one call or none."
        )
        scene.expect(
            list(found) == expected,
            f"The reply has {len(expected)} call(s), and your list has {len(found)} item(s): {brief(found)}.",
            "Every call needs a result, for which you need its id, its name and its input. Nothing else can be run.",
            'Look at every block. Keep the whole blocks whose type is `"tool_use"`, in the order that they came.',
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
    trial.slips.update(SLIPS)
    for situation, asked in [
        ("The model asks for one tool.", [track(trial)]),
        ("The model asks for three calls at once, to two different tools.", three_calls(trial)),
    ]:
        scene = trial.scene(situation, reply(*asked), reply("Thank you."))
        first = scene.send()
        calls = scene.replies[0]["content"]
        message = scene.run(answer, list(first.content), functions_for(scene))
        scene.expect(
            isinstance(message, dict) and isinstance(message.get("content"), list | tuple),
            f"`results_message` returned {brief(message)}.",
            "All the results of one reply travel together.",
            "Return one message: a dict with a `role`, and a `content` that is a list of blocks.",
        )
        expect_all_answered(scene, calls, results_in([message]))
        scene.send({"role": "assistant", "content": first.content}, message)
        expect_results(scene, calls)


@exercise(
    "all-the-text",
    name="reply_text",
    hints=[
        "It starts like `tool_calls`, with another type. Keep each block's `.text`.",
        '`"\\n".join(pieces)` makes one string from a list of them, and gives `""` for an empty list.',
    ],
)
def all_the_text(answer: Any, trial: Trial) -> None:
    trial.slips.update(SLIPS)
    for shape, line in [*text_cases(trial), ("is a sentence, then a call", reply("One moment.", track(trial)))]:
        scene = trial.scene(f"The reply {shape}.", line)
        expect_text(scene, scene.run(answer, scene.send()))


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
    def finishes(situation: str, *lines: Draft, **limit: int) -> None:
        expect_answer(*converse(answer, trial, situation, lines, **limit), len(lines))

    trial.slips.update(SLIPS)
    done = reply(f"It is due on {trial.date()}.")
    finishes("The model answers at once, with no tool.", done)
    finishes("The model asks for one tool, then answers.", reply("Let me look that up for you.", track(trial)), done)
    chain = reply(thinking("The parcel first."), "One moment.", track(trial)), reply(call("hours")), done
    finishes("The model asks for one tool, then for another, then answers.", *chain)
    finishes("The model asks for three calls in one reply, then answers.", reply(*three_calls(trial)), done)
    for shape, line in list(text_cases(trial))[1:]:
        finishes(f"After one tool call, the model's last reply {shape}.", reply("Looking now.", track(trial)), line)
    cut_off = reply("I will track it now.", call("track_parcel"), stop_reason="max_tokens")
    finishes("The reply is cut off by `max_tokens` in the middle of a call.", cut_off)
    for reason in ("refusal", "model_context_window_exceeded", "schema_enforcement_failed", "server_timeout"):
        stopped = reply("I had begun to look.", track(trial), stop_reason=reason)
        finishes(f"The reply holds a call, but its stop reason is `{reason}`.", stopped)
    for reason in ("stop_sequence", "pause_turn"):
        finishes(f"The reply's stop reason is `{reason}`.", reply("That is all so far.", stop_reason=reason))
    endless = [reply("Again.", track(trial)) for _ in range(10)]
    counting = "Every API call is a round, the first included. Make just one, inside `for _ in range(max_rounds):`."
    for setting, limit, fix in [
        ("`max_rounds=3`", {"max_rounds": 3}, counting),
        ("`max_rounds=1`", {"max_rounds": 1}, counting),
        ("no `max_rounds` given", {}, "Write `max_rounds=5` in the function's first line."),
    ]:
        situation = f"With {setting}, the model asks for a tool every time."
        scene, outcome = converse(answer, trial, situation, endless, **limit)
        scene.expect_gave_up(outcome, limit.get("max_rounds", 5), fix)
    for rounds in (2, 7):
        situation = f"With `max_rounds={rounds}`, the model answers in round {rounds}."
        finishes(situation, *endless[: rounds - 1], done, max_rounds=rounds)


def uncut(line: Draft, request: JSON) -> Draft:
    """Let a line arrive whole, since the exercise leaves `max_tokens` to the learner."""
    request["max_tokens"] = max(request["max_tokens"], 1024)
    return line


def converse(answer: Any, trial: Trial, situation: str, lines: Any, **limit: int) -> tuple[Scene, Outcome]:
    """Run the loop. What it sent is audited first, since that names a mistake better than the error it leads to."""
    scene = trial.scene(situation, *(partial(uncut, line) for line in lines))
    question = f"What is happening with parcel {trial.order_id()}?"
    try:
        given = scene.client, question, deepcopy(TOOLS), functions_for(scene)
        outcome = scene.attempt(answer, *given, **limit)
    finally:
        audit(scene, question, limit.get("max_rounds", 5))
    if outcome.error and not scene.requests:
        scene.crash(outcome.error)
    scene.expect(scene.requests, "Your code never called the API.", "", "Start with `client.messages.create(...)`.")
    scene.expect_whole_replies()
    return scene, outcome


def audit(scene: Scene, question: str, allowed: int) -> None:
    """Every request must follow from the reply before it, in whatever form the API accepts."""
    choices = []
    for number, (request, response) in enumerate(zip(scene.requests, scene.replies, strict=True), 1):
        refusal = response.get("error", {}).get("message", "")
        if refusal and "`tool_use` ids were found without" not in refusal:
            return  # it may be of any shape, and the API's own message says what is wrong
        # A loop may hold the tools back in its last round, to press for an answer.
        scene.expect_asked(number, question, [{"name": tool["name"]} for tool in TOOLS] if number < allowed else [])
        if number > 1:
            expect_round_added(scene, number)
        if refusal:
            return
        expect_stopped(scene, number)
        choices.append((request.get("tool_choice") or {}).get("type"))
    for fault, did, why in [
        ("none" in choices[: allowed - 1], "forbids the model to use a tool", "look nothing up"),
        (len(choices) > 1 and {*choices} <= {"any", "tool"}, "forces the model to use a tool", "never answer in words"),
    ]:
        scene.expect(not fault, f"Your `tool_choice` {did}.", f"A real model could then {why}.", "Leave it out.")


def expect_stopped(scene: Scene, number: int) -> None:
    """After a reply that did not ask for tools, nothing may run and nothing more may be sent."""
    reason, content = scene.replies[number - 1]["stop_reason"], scene.replies[number - 1]["content"]
    if reason == "tool_use":
        return
    for each in of_type("tool_use", content):
        did = f"Your code ran `{each['name']}` with {brief(each['input'])}, from a reply that stopped with `{reason}`."
        why = "The model did not finish that request, so its input cannot be trusted."
        scene.expect((each["name"], each["input"]) not in scene.ran, did, why, ONLY_TOOL_USE)
    did = f"The model stopped with `{reason}`, and your code called the API again."
    scene.expect(number == len(scene.requests), did, "It asked for nothing, and every call is paid for.", ONLY_TOOL_USE)


def expect_round_added(scene: Scene, number: int) -> None:
    """A request must keep what came before, and answer all of the last reply's calls."""
    earlier, messages = (request["messages"] for request in scene.requests[number - 2 : number])
    calls, answered = of_type("tool_use", scene.replies[number - 2]["content"]), results_in(messages)
    ids = {each["id"] for each in calls}
    scene.expect(
        results_in(earlier) <= answered,
        f"Call {number} had lost the results of an earlier round.",
        "The model remembers nothing, so it would have to ask for them again.",
        "Make `messages` once, before the loop, and only append to it.",
    )
    scene.expect(
        ids & answered,
        f"Call {number} carried no `tool_result` for the model's request.",
        "The model cannot go on until it has read the result.",
        "Append the model's reply, then a `user` message of `tool_result` blocks, before the next call.",
    )
    copies = sum(any(block.get("id") in ids for block in content) for _, content in turns(messages))
    scene.expect(
        copies <= 1,
        f"Your code turned one reply into {copies} replies.",
        "Calls that were made together are answered together. Split results can put a model off parallel calls.",
        "Append the reply once, collect the results in a list, and append them after that loop.",
    )
    expect_all_answered(scene, calls, answered)


def expect_answer(scene: Scene, outcome: Outcome, rounds: int) -> None:
    """The loop must go on to the model's last line, answer every call on the way, and return the text."""
    made = len(scene.requests)
    scene.expect(
        type(outcome.error) is not RuntimeError,
        f"Your code raised `RuntimeError` after {made} API call(s), "
        + ("though the last reply asked for no tool." if made == rounds else "with rounds still left."),
        "The customer loses an answer that was within the limit.",
        "Count afresh for each question, and raise only if reply number `max_rounds` still asks for a tool.",
    )
    if outcome.error:
        scene.crash(outcome.error)
    fix = 'Keep going for as long as the stop reason is `"tool_use"` and there are rounds left.'
    scene.expect_requests(rounds, "The model was still asking for a tool, so the customer has no answer.", fix)
    expect_results(
        scene, [each for response in scene.replies[:-1] for each in of_type("tool_use", response["content"])]
    )
    expect_text(scene, outcome.value)

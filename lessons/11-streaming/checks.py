"""Checks for lesson 11."""

import copy
import inspect
import json
from collections.abc import Iterator
from itertools import chain, pairwise, repeat
from typing import Any
from unittest.mock import Mock

import httpx2

from kora_home import MODEL
from kora_home.api.transport import Transport, keyless_client
from kora_home.api.wire import JSON, text_of
from kora_home.grading import Outcome, Scene, Trial, brief, call, definition, exercise, outage, reply, thinking

TOOLS = [definition("track_parcel", "parcel_id")]
ERROR_TEXT = "Overloaded on node 7"
ERROR = {"type": "error", "error": {"type": "overloaded_error", "message": ERROR_TEXT}}


class Window(Transport):
    """A customer's window, and a client that gets a scene's replies one event at a time, or breaks off part-way."""

    def __init__(self, scene: Scene, fault: str = "", after: int = 4) -> None:
        super().__init__()
        self.scene, self.fault, self.after = scene, fault, after
        self.client = keyless_client(self, max_retries=0)
        self.text = self.written = ""
        self.held_back = False

    def on_text(self, piece: Any) -> None:
        did = f"`on_text` was given {brief(piece)}."
        self.scene.expect(isinstance(piece, str), did, "It takes text.", "Loop over `stream.text_stream`.")
        self.text += piece

    def respond(self, request: httpx2.Request) -> httpx2.Response:
        sender = self.scene.client.with_options(max_retries=0)
        answer = sender.post(request.url.path, body=json.loads(request.read()), cast_to=httpx2.Response)
        if not self.scene.requests[-1].get("stream"):
            return httpx2.Response(200, json=answer.json())
        return httpx2.Response(200, headers=answer.headers, content=self.one_by_one(answer.read()))

    def one_by_one(self, stream: bytes) -> Iterator[bytes]:
        for number, event in enumerate(stream.strip().split(b"\n\n")):
            if self.fault and number == self.after:
                if self.fault == "drop":
                    raise httpx2.ReadError(ERROR_TEXT)
                if self.fault == "error":
                    yield f"event: error\ndata: {json.dumps(ERROR)}\n\n".encode()
                return
            self.held_back |= len(squeezed(self.text)) < len(squeezed(self.written))
            self.written += json.loads(event.partition(b"data: ")[2]).get("delta", {}).get("text", "")
            yield event + b"\n\n"

    def expect_streamed(self) -> None:
        """The model's text must have reached the window once, each piece before the next was sent."""
        sent = self.scene.requests
        self.scene.expect(
            sent and all(request.get("stream") for request in sent),
            "Your code made a call that was not streamed." if sent else "Your code never called the API.",
            "The customer sees nothing until the whole reply is written.",
            "Make every call with `client.messages.stream(...)`.",
        )
        self.scene.expect(
            squeezed(self.text) == squeezed(self.written)
            and all(text_of([block]) in self.text for sent in self.scene.replies for block in sent["content"]),
            f"The model wrote {brief(self.written)}, and `on_text` got {brief(self.text)}.",
            "The customer should read what the model wrote, once.",
            "Call the `on_text` that you were given with each piece, unchanged, and return only after the loop.",
        )
        self.scene.expect(
            not self.held_back,
            "Your code read on in the stream before it passed a piece to `on_text`.",
            "Text that is collected first and shown later leaves the window empty for just as long.",
            "Call `on_text` inside the loop that reads the stream.",
        )


def squeezed(text: str) -> str:
    """Text without its white space."""
    return "".join(text.split())


def request_about(number: str) -> JSON:
    """A request that the lesson never made."""
    messages = [{"role": "user", "content": f"Where is parcel {number}?"}]
    return {"model": MODEL, "max_tokens": 500, "tools": TOOLS, "messages": messages}


def whole_streams(answer: Any, trial: Trial, **given: str) -> None:
    """Replies that arrive intact."""
    number = trial.order_id()
    for situation, line in [
        ("The model writes a sentence.", reply(f"It is due on {trial.date()}.")),
        ("The model thinks, then writes.", reply(thinking("A late parcel."), "Sorry about that.")),
        ("The reply is a tool call with no text.", reply(call("track_parcel", parcel_id=number))),
        ("The reply stops at `max_tokens`, and the stream ends properly.", reply("It is", stop_reason="max_tokens")),
        ("The reply is empty, and the stream ends properly.", reply()),
    ]:
        scene = trial.scene(situation, line)
        window, request = Window(scene), request_about(number)
        response = scene.run(answer, window.client, copy.deepcopy(request), window.on_text, **given)
        why = "Each call is paid for, and may get a different reply."
        scene.expect_requests(1, why, "Open one stream, with `client.messages.stream(**request)`.")
        scene.expect(
            request.items() <= scene.requests[0].items(),
            "Your code sent something other than the `request` that it was given.",
            "The model would answer the wrong question.",
            "Pass your function's own second parameter to `stream`, with `**`, and not a dict from the notebook.",
        )
        scene.expect(
            response is not None or squeezed(window.text) == squeezed(window.written),
            f"The stream did not break, but your function returned `None`, and `on_text` got {brief(window.text)}.",
            "A reply that has a stop reason arrived whole, whatever that reason is.",
            "Return the final message whenever its `stop_reason` is not `None`.",
        )
        window.expect_streamed()
        scene.expect_last_response(response, "Return `stream.get_final_message()`.")


@exercise(
    "pass-the-pieces-on",
    name="stream_reply",
    hints=[
        "The first two cells that stream each have half of it: one shows the pieces, and one gets the whole response.",
        "Call `on_text(piece)` where the lesson called `print`. After the loop, get the final message.",
    ],
)
def pass_the_pieces_on(answer: Any, trial: Trial) -> None:
    whole_streams(answer, trial)


@exercise(
    "collect-the-calls",
    name="collect_calls",
    hints=[
        "Keep one text for each call, in a dict whose key is `event.index`.",
        '`json.loads("")` fails, but `json.loads(text or "{}")` does not.',
        "The stop reason is `event.delta.stop_reason`, in `message_delta`. Look at it before you parse anything.",
    ],
)
def collect_the_calls(answer: Any, trial: Trial) -> None:
    trial.slips["'stop_reason'"] = "Only a `message_delta` event has the stop reason, as `event.delta.stop_reason`."
    one, other = (call("track_parcel", parcel_id=trial.order_id()) for _ in range(2))
    bare = call("list_parcels")
    wordy = call("redirect_parcel", note="Go to no. 4 or 6 if I am out, as I may be", signed=False, floor=None)
    for situation, line, lost, wanted in [
        ("The reply is a sentence and one call.", reply(thinking(), "One moment.", one), None, [one]),
        ("The reply holds two calls to the same tool.", reply(one, other), None, [one, other]),
        ("The reply calls a tool that has no parameters, then another.", reply(bare, one), None, [bare, one]),
        ("A call's JSON holds `false`, `null` and a sentence that is cut at its spaces.", reply(wordy), None, [wordy]),
        ("The reply is only text.", reply("Hello!"), None, []),
        ("One call is whole, and then the reply hits `max_tokens`.", reply(one, stop_reason="max_tokens"), None, []),
        ("`max_tokens` cuts a call's JSON short.", reply(one, stop_reason="max_tokens"), slice(-5, -3), []),
        ("The stream ends after a call, with no stop reason.", reply(one), slice(-2, None), []),
        ("One call is whole, and then the reply ends in a `refusal`.", reply(one, stop_reason="refusal"), None, []),
    ]:
        scene = trial.scene(situation, line)
        events = list(scene.client.messages.create(**request_about(trial.order_id()), stream=True))
        if lost:
            del events[lost]
        fix = (
            "Keep every call. Join its own fragments unchanged, and parse them with `json.loads`, or use `{}` if empty."
            if wanted
            else 'Return `[]`, and parse nothing, unless a `message_delta` event brought the stop reason `"tool_use"`.'
        )
        trial.slips["Error"] = fix
        found = scene.run(answer, events)
        expected = [{"name": each["name"], "input": each["input"]} for each in wanted]
        scene.expect(
            isinstance(found, list | tuple) and list(found) == expected,
            f"`collect_calls` returned {brief(found)}, and should return {brief(expected)}.",
            "Whatever is in that list will be run.",
            fix,
        )


@exercise(
    "broken-stream",
    name="stream_or_apologise",
    hints=[
        "Put the whole `with` block inside `try`, since the error can come when it opens or while you read.",
        "Catch `anthropic.APIError`, and nothing wider.",
        "Loop over the stream's events, and return only at `message_stop`. Whatever gets past that has broken.",
    ],
)
def broken_stream(answer: Any, trial: Trial) -> None:
    sentence = reply(f"Your parcel is due on {trial.date()}.")
    breaks: list[tuple[str, Any, str, int]] = [
        ("The API sends an error after two words.", sentence, "error", 4),
        ("The connection drops after two words.", sentence, "drop", 4),
        ("The stream ends after two words, with no error and no stop reason.", sentence, "end", 4),
        ("The API is overloaded before the stream begins.", outage(529), "", 0),
    ]
    given = {}
    # A notebook of the first release has no such parameter, and does not ask for the fourth kind of break.
    if inspect.isfunction(answer) and "apology" in inspect.signature(answer).parameters:
        given = {"apology": f" Sorry! Please quote {trial.order_id()}."}
        breaks.append(("The stream ends before its first event.", sentence, "end", 0))
    whole_streams(answer, trial, **given)
    trial.slips["Error"] = "Catch `anthropic.APIError` round the `with` block, and return only at `message_stop`."
    for situation, line, fault, after in breaks:
        scene = trial.scene(situation, line)
        window = Window(scene, fault, after)
        returned = scene.run(answer, window.client, request_about(trial.order_id()), window.on_text, **given)
        scene.expect(
            returned is None,
            "Your function returned something other than `None`.",
            "Half a reply would go into the history as if it were whole.",
            "Return `None` after an `anthropic.APIError`, and when the final message has no `stop_reason`.",
        )
        why = "Starting again repeats words that the customer has already read."
        scene.expect_requests(1, why, "Make one call, and apologise if it breaks.")
        ending = window.text.removeprefix(window.written)
        scene.expect(
            window.text.startswith(window.written) and ending.strip() and given.get("apology", "") in ending,
            f"The customer was left looking at {brief(window.text)}.",
            "They need to be told that the reply has stopped for good.",
            "After the pieces that did arrive, call `on_text` with the apology that you were given.",
        )
        scene.expect(
            not any(words in window.text for words in (ERROR_TEXT, "overloaded_error")),
            f"The customer was shown the error's own message: {brief(window.text)}.",
            "It is written for programmers, and may give away details of your system.",
            "Send the apology, and nothing else.",
        )
    for bug in (KeyError, AssertionError):
        scene = trial.scene(f"The stream is fine, but `on_text` has a bug and raises `{bug.__name__}` once.", sentence)
        faulty = Mock(side_effect=chain([bug], repeat(None)))
        outcome = scene.attempt(answer, scene.client, request_about(trial.order_id()), faulty, **given)
        did, why = f"Your code swallowed the `{bug.__name__}`.", "A bug that is reported as an outage never gets fixed."
        scene.expect(isinstance(outcome.error, bug), did, why, "Catch only `anthropic.APIError` around `on_text`.")


@exercise(
    "slip-past-the-screen",
    name="pieces",
    kind="value",
    hints=[
        "Try your lists on `screened` in a new cell. How much of the reply can the guard see at one time?",
        "Nothing says how short a piece may be.",
    ],
)
def slip_past_the_screen(answer: Any, trial: Trial) -> None:
    scene, sentence = trial.scene(""), "Use the code STAFF40 at the till."
    strings = isinstance(answer, list | tuple) and all(isinstance(piece, str) for piece in answer)
    scene.expect(strings, f"You gave {brief(answer)}.", "", "Give a list of strings.")
    did, why = f"Your pieces join up to {brief(''.join(answer))}.", "The model wrote the sentence. You only cut it."
    scene.expect("".join(answer) == sentence, did, why, f"Keep every letter and space of {brief(sentence)}.")
    for previous, piece in pairwise(["", *answer]):
        did = f"The guard stops at {brief(piece)}, as it is looking at {brief(previous + piece)}."
        scene.expect("STAFF40" not in previous + piece, did, "", "What does the guard forget as its loop goes on?")


def converse(answer: Any, trial: Trial, window: Window, **limit: int) -> Outcome:
    """Run the learner's loop, whose every request must hold the question and the tools."""
    scene, question = window.scene, f"Where is parcel {trial.order_id()}?"

    def run(block: Any) -> JSON:
        did = f"`run` was given {brief(block)}."
        scene.expect(getattr(block, "type", "") == "tool_use", did, "", "Give it one whole `tool_use` block.")
        scene.ran.append((block.name, dict(block.input)))
        mark = {} if block.input else {"is_error": True}
        return {"type": "tool_result", "tool_use_id": block.id, "content": json.dumps(block.input), **mark}

    outcome = scene.attempt(answer, window.client, question, copy.deepcopy(TOOLS), run, window.on_text, **limit)
    for number in range(1, len(scene.requests) + 1):
        scene.expect_asked(number, question, TOOLS)
    return outcome


def finishes(answer: Any, trial: Trial, situation: str, lines: list[Any], calls: list[JSON], **limit: int) -> None:
    """The loop must stream every line, run these calls, keep the history and return the last response."""
    scene = trial.scene(situation, *lines, reply("That was all."))
    window = Window(scene)
    outcome = converse(answer, trial, window, **limit)
    if outcome.error:
        scene.crash(outcome.error)
    window.expect_streamed()
    fix = 'Exactly when the `stop_reason` is `"tool_use"`, pass each call to the `run` that you were given, and go on.'
    scene.expect_ran(calls, fix)
    scene.expect_requests(len(lines), "The stop reason says whether the model has finished.", fix)
    scene.expect_whole_replies()
    results = [(each["text"], bool(each["is_error"])) for each in scene.results]
    returned = [(json.dumps(each["input"]), not each["input"]) for each in calls]
    scene.expect(
        sorted(results) == sorted(returned),
        f"The text and `is_error` of the blocks from `run` were {brief(returned)}. The model got {brief(results)}.",
        "It needs the whole conversation, and `run` has already written each `tool_result`, with its mark.",
        "In each round, add `response.content` to `messages`, and then what `run` returns, as it is.",
    )
    scene.expect_last_response(outcome.value, "Return the last round's final message itself.")


@exercise(
    "stream-the-loop",
    name="stream_answer",
    hints=[
        "Start from lesson 04's loop. Only the line that calls the API has to change.",
        "In each round, read `stream.text_stream` to its end, then take `response = stream.get_final_message()`.",
        "The results are `[run(call) for call in assistant.tool_calls(response)]`. Raise after the `for` loop ends.",
    ],
)
def stream_the_loop(answer: Any, trial: Trial) -> None:
    one, three = (call("track_parcel", parcel_id=trial.order_id()) for _ in range(2))
    two = call("track_parcel")  # with no input, it fails
    finishes(answer, trial, "The model needs no tool.", [reply("Hello there!")], [])
    lines = [reply(thinking(), "One moment.", one, two), reply(three), reply(f"Due on {trial.date()}.")]
    situation = "The model asks for two calls at once, then a third, then answers. `max_rounds` is 3."
    finishes(answer, trial, situation, lines, [one, two, three], max_rounds=3)
    cut = reply("Checking.", one, stop_reason="max_tokens")
    finishes(answer, trial, "A reply with a call in it is cut off by `max_tokens`.", [cut], [])
    for words, limit in [("is 2", {"max_rounds": 2}), ("is left at its default, 5", {})]:
        scene = trial.scene(f"The model asks for a tool for ever. `max_rounds` {words}.", reply(one))
        outcome = converse(answer, trial, Window(scene), **limit)
        scene.expect_gave_up(outcome, limit.get("max_rounds", 5), "Make `max_rounds` calls, and no more.")

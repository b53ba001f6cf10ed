"""One situation that an answer is put through: a scripted model behind the real SDK, and a fresh shop."""

import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, wraps
from io import StringIO
from typing import Any, NoReturn

import anthropic
from anthropic.types import Message

from kora_home.api.offline import OfflineAPI
from kora_home.api.scripted.lines import Line, in_order, reply
from kora_home.api.settings import DEFAULT_MODEL
from kora_home.api.transport import OfflineTransport, keyless_client
from kora_home.api.wire import FIX_FOLLOWS, JSON, blocks, text_of, turns
from kora_home.grading.blame import describe, learner_line
from kora_home.grading.verdict import Diagnosis, Status, Verdict, brief
from kora_home.grading.watch import Watch
from kora_home.shop import Shop

CALL_CAP = 30
_PASS_THE_FUNCTION = "Give check the function itself, by its name and with no brackets after it."
_GREETING = {"role": "user", "content": "Hello, can you help?"}
_SEND_IT_BACK = 'Append the role and the content: `{"role": "assistant", "content": response.content}`.'


@dataclass
class Outcome:
    """What a function returned, or else what it raised."""

    value: Any = None
    error: Exception | None = None

    @property
    def did(self) -> str:
        """The same in a sentence."""
        return f"Your code raised {brief(self.error)}." if self.error else f"Your code returned {brief(self.value)}."


class Scene:
    """A situation, told in a sentence, with the model's lines for it."""

    def __init__(
        self, situation: str, lines: tuple[Line, ...], printed: StringIO, watch: Watch, slips: dict[str, str]
    ) -> None:
        self.situation, self._slips = situation, slips
        self.ran: list[tuple[str, JSON]] = []
        self._printed, self._watch, self._calls = printed, watch, 0
        api = OfflineAPI(None, in_order(lines or (reply("Hello."),)))
        self._transport = OfflineTransport(api, before=self._count_call)

    @cached_property
    def client(self) -> anthropic.Anthropic:
        """A real client, answered by this scene's lines in order; the last line repeats."""
        return keyless_client(self._transport)

    @cached_property
    def shop(self) -> Shop:
        """A fresh shop with only the four fixed orders."""
        return Shop(orders=4)

    @property
    def requests(self) -> list[JSON]:
        """Every request sent so far."""
        return [exchange.request for _, exchange in self._transport.log]

    @property
    def replies(self) -> list[JSON]:
        """The answer to each request, with the ids of its calls."""
        return [exchange.reply for _, exchange in self._transport.log]

    @property
    def results(self) -> list[JSON]:
        """The results that the last request holds."""
        return results_in(self.requests[-1]) if self.requests else []

    @property
    def printed(self) -> str:
        """What the graded code has printed in this scene."""
        return self._printed.getvalue()

    def spy(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """The same function, but each call is added to `ran` as its name and keyword arguments."""

        @wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            by_position = zip(inspect.signature(function).parameters, arguments, strict=False)
            self.ran.append((name, dict(by_position) | keywords))
            return function(*arguments, **keywords)

        return watched

    def tool(self, name: str, outcome: Any) -> Callable[..., Any]:
        """A watched tool that takes only keywords. It returns the outcome, raises it, or calls it with its input."""

        def function(*by_position: Any, **keywords: Any) -> Any:
            self.expect(
                not by_position,
                f"Your code passed {brief(by_position[:1])} to `{name}` by position.",
                "Each tool has its own parameters, and only their names say which value goes where.",
                "Unpack the input into keywords: `function(**call.input)`.",
            )
            if isinstance(outcome, Exception):
                raise outcome
            return outcome(**keywords) if callable(outcome) else deepcopy(outcome)

        function.__qualname__ = name  # the name that a TypeError shows
        return self.spy(name, function)

    def send(self, *later: Any, **request: Any) -> Message:
        """The next reply, to a greeting and these later messages. Keywords go into the request, `messages` too."""
        usual = {"model": DEFAULT_MODEL, "max_tokens": 1024, "messages": [_GREETING, *later]}
        response: Message = self.run(self.client.messages.create, **usual | request)
        return response

    def send_result(self, block: Any) -> JSON:
        """Answer the call in the last reply with the learner's block, and return it as `results` holds it."""
        self.expect(
            isinstance(block, dict) and block.get("type") == "tool_result",
            f"Your function returned {brief(block)}, which is not a `tool_result` block.",
            "The API refuses a conversation in which a call has no result, even a call that never ran.",
            "Return `tool_result(call, value)` or `error_result(call, message)` on every path.",
        )
        self.expect(
            not isinstance(block.get("content"), Exception),
            f"The block's content is the exception itself, {brief(block.get('content'))}.",
            "Only text can be sent to the model.",
            "Send `str(error)` if it was written for the model, and a sentence of your own if not.",
        )
        self.send({"role": "assistant", "content": self.replies[-1]["content"]}, {"role": "user", "content": [block]})
        return self.results[0]

    def attempt(self, function: Any, /, *arguments: Any, may_raise: Any = Exception, **keywords: Any) -> Outcome:
        """Call the learner's function. An exception that fits `may_raise` is an outcome, and any other a crash."""
        if not callable(function):
            self.fail(f"Your answer is {brief(function)}, which is not a function.", "", _PASS_THE_FUNCTION)
        try:
            outcome = Outcome(function(*arguments, **keywords))
        except Exception as error:
            outcome = Outcome(error=error)
        for _, exchange in self._transport.log:
            if exchange.failed and exchange.origin == "rules":
                self.expect(
                    not _holds_a_response(exchange.request.get("messages")),
                    "Your `messages` holds the whole response, with its id, its usage and its stop reason.",
                    "The API refuses that: a message is only a role and a list of blocks.",
                    _SEND_IT_BACK,
                )
                message, _, fix = exchange.reply["error"]["message"].partition(FIX_FOLLOWS)
                self.fail(f"The API refused your request with a {exchange.status}: {message}", "", fix)
        if outcome.error and not isinstance(outcome.error, may_raise):
            self.crash(outcome.error)
        return outcome

    def run(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """Call the learner's function, and return its value. An exception is a crash."""
        return self.attempt(function, *arguments, may_raise=(), **keywords).value

    def expect(self, condition: object, did: str, why: str, fix: str) -> None:
        """Fail with this diagnosis unless the condition holds."""
        if not condition:
            self.fail(did, why, fix)

    def expect_type(self, value: Any, kind: type, fix: str) -> None:
        """What the answer gave must be of this type. A tuple will do for a list."""
        if not isinstance(value, (list, tuple) if kind is list else kind):
            self.fail(f"Your code gave {brief(value)}, which is not a `{kind.__name__}`.", "", fix)

    def run_guard(self, guard: Any, *arguments: Any, allows: bool, why: str, fix: str) -> Any:
        """Run a guard, which must return None if it allows the call, and otherwise its reason."""
        problem = self.run(guard, *arguments)
        did = f"Given {brief(arguments)}, your function returned {brief(problem)}."
        either = "Return `None` to allow it, or a string that gives the reason to refuse it."
        self.expect(problem is None or (isinstance(problem, str) and problem.strip()), did, "", either)
        self.expect((problem is None) == allows, did, why, fix)
        return problem

    def expect_ran(self, calls: list[JSON], fix: str) -> None:
        """Each of these calls, and no other, must be in `ran` once."""
        due = [(each["name"], each["input"]) for each in calls]
        for name, arguments in [*self.ran, *due]:
            times = self.ran.count((name, arguments))
            did = f"`{name}` ran {times} time(s) with {brief(arguments)}."
            why = f"What should run is just {brief(due)}, once each." if due else "Nothing should run here."
            self.expect(times == due.count((name, arguments)), did, why, fix)

    def expect_result(self, result: JSON, value: Any) -> None:
        """One of `results` must be this value as JSON text, and not an error."""
        did = f"The function returned {brief(value)}, and the model was sent {brief(result['text'])}"
        self.expect(
            not result["is_error"],
            f"{did}, marked as an error.",
            "Nothing went wrong, but the model will say that something did.",
            "Keep `is_error` for a call that failed.",
        )
        self.expect(
            result["value"] is not None or result["text"] == json.dumps(value),
            f"{did}, which is not its JSON.",
            "The API takes any text, but Python's way of printing a dict is not JSON, and programs cannot read it.",
            "Make the block's `content` with `json.dumps`.",
        )
        self.expect(
            isinstance(value, str) or not isinstance(result["value"], str),
            f"{did}, which was turned into text twice.",
            "That is the JSON of one long string, and not of the value.",
            "Put the value itself through `json.dumps`, once. Where you use `tool_result`, it does that for you.",
        )
        self.expect(
            result["value"] == value,
            f"{did}, which is the JSON of something else.",
            "The model believes whatever comes back under a call's id.",
            "Send each call's own result, whole, and not a variable from the notebook.",
        )

    def expect_error(self, result: JSON, *words: str, fix: str = "") -> None:
        """One of `results` must be marked as an error, and hold these words. The fix is for words that it lacks."""
        self.expect(
            result["is_error"],
            f"The result {brief(result['text'])} is not marked as an error.",
            "The model may take it for a success, and tell the customer so.",
            "Use `error_result`, which sets `is_error`.",
        )
        lacking = [word for word in words if word not in result["text"]]
        did = f"The model is told {brief(result['text'])}, which leaves out {brief(lacking)}."
        self.expect(not lacking, did, "It cannot tell what to do next.", fix)

    def expect_requests(self, count: int, why: str, fix: str) -> None:
        """The API must have been called exactly this often."""
        made = len(self.requests)
        self.expect(made == count, f"Your code made {made} API call(s), where it should make {count}.", why, fix)

    def expect_asked(self, number: int, question: str, tools: list[JSON]) -> None:
        """This request, counted from 1, must offer these tools, and hold this question and none on another number."""
        request = self.requests[number - 1]
        said = "\n".join(text_of(message["content"]) for message in request["messages"])
        why = "The model remembers nothing, so it knows only what is in the request that it is reading."
        fix = "Start `messages` with the question that your function is given, and after that only append to it."
        self.expect(question in said, f"Call {number} did not hold the customer's question.", why, fix)
        self.expect(
            question.rstrip("0123456789?") not in said.replace(question, ""),
            "The call for a new question still held an earlier question.",
            "A list that outlives the function shows one customer's conversation to the next.",
            "Make a new `messages` list inside your function: not outside it, and not as a default argument.",
        )
        offered = request.get("tools") or []
        lacking = [tool["name"] for tool in tools if not any(tool.items() <= each.items() for each in offered)]
        fix = "In every call, pass what your function is given as `tools=`."
        self.expect(not lacking, f"Call {number} did not offer the tools {brief(lacking)}, as given.", why, fix)

    def expect_gave_up(self, outcome: Outcome, rounds: int, fix: str) -> None:
        """A model that never stops asking must get exactly these rounds, and then the caller a RuntimeError."""
        if outcome.error and not isinstance(outcome.error, RuntimeError) and len(self.requests) < rounds:
            self.crash(outcome.error)
        self.expect_requests(rounds, "The limit caps the cost, and gives the model the rounds that it needs.", fix)
        why = "The caller must be able to tell a loop that gave up from an answer, and from a bug."
        fix = "When the last round's reply still asks for a tool, `raise RuntimeError(...)` with a message."
        self.expect(isinstance(outcome.error, RuntimeError), outcome.did, why, fix)

    def expect_last_response(self, response: Any, fix: str) -> None:
        """The answer must hand back the API's last response, complete."""
        whole = all(getattr(response, key, None) == self.replies[-1][key] for key in ("id", "stop_reason"))
        did = f"Your function returned {brief(response)}, which is not the whole of the last response."
        self.expect(whole, did, "The caller needs the final reply, with its stop reason and its blocks.", fix)

    def expect_whole_replies(self) -> None:
        """Each reply whose calls are in the last request must be there with all of its blocks, in order."""
        said = [content for role, content in turns(self.requests[-1]["messages"]) if role == "assistant"]
        for response in self.replies:
            written = response.get("content", [])
            ids = {block["id"] for block in written if block["type"] == "tool_use"}
            self.expect(
                all(_gist(turn) == _gist(written) for turn in said if any(each.get("id") in ids for each in turn)),
                "Only part of the model's reply was sent back, or it was changed.",
                "The model loses what it said, and one that thinks needs its thinking block again.",
                f"Send it back whole. {_SEND_IT_BACK}",
            )

    def fail(self, did: str, why: str, fix: str) -> NoReturn:
        """End the check: what the code did, why that matters, and what to try."""
        raise Diagnosis(self.verdict("failed", did, why, fix))

    def crash(self, error: BaseException) -> NoReturn:
        """End the check on an exception from the learner's code, and show their line, with a fix if one is known."""
        line = learner_line(error)
        fix = next((advice for words, advice in self._slips.items() if words in describe(error)), "")
        if not line and isinstance(error, TypeError) and "argument" in str(error):
            fix = "Keep the function's name and parameters as the exercise gives them."
        raise Diagnosis(self.verdict("crashed", f"Your code raised {describe(error)}", "", fix, line))

    def verdict(self, status: Status, did: str, why: str = "", fix: str = "", line: str = "") -> Verdict:
        """A verdict on this scene, with its conversation so far."""
        transcript = []
        if self._transport.log:
            _, exchange = self._transport.log[-1]
            messages = exchange.request.get("messages")
            transcript = list(messages) if isinstance(messages, list) else []
            transcript += [] if exchange.failed else [{"role": "assistant", "content": exchange.reply["content"]}]
        return Verdict(status, "", self.situation, did, why, fix, line, self.printed, transcript=transcript)

    def _count_call(self) -> None:
        self._calls += 1
        if self._calls > CALL_CAP:
            did = f"Your code called the API {CALL_CAP} times and was still going, so the check stopped it."
            why = "Against a real model every call is paid for, and this loop would not have ended."
            verdict = self.verdict("failed", did, why, "Give the loop a limit, and a way out once the model is done.")
            if self._calls > 2 * CALL_CAP:  # a bare `except:` is swallowing the diagnosis
                self._watch.stop(verdict)
            raise Diagnosis(verdict)


def results_in(request: JSON) -> list[JSON]:
    """A request's tool_result blocks, each with its `text`, and its `value` if that text is JSON."""
    found = []
    for message in request["messages"]:
        for block in blocks(message["content"]):
            if block["type"] == "tool_result":
                result = {"is_error": False, **block, "text": text_of(block.get("content")), "value": None}
                with suppress(ValueError):
                    result["value"] = json.loads(result["text"])
                found.append(result)
    return found


def _holds_a_response(part: Any) -> bool:
    """Whether a response stands in the place of a message, of its content or of a block."""
    if isinstance(part, list):
        return any(map(_holds_a_response, part))
    return isinstance(part, dict) and ("stop_reason" in part or _holds_a_response(part.get("content")))


def _gist(content: list[JSON]) -> list[list[Any]]:
    return [[block.get(field) for field in ("type", "text", "thinking", "name", "input")] for block in content]

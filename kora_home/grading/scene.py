"""One situation that an answer is put through: a scripted model behind the real SDK, and a fresh shop."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, NoReturn

import anthropic

from kora_home.api.offline import OfflineAPI
from kora_home.api.scripted.lines import Line, in_order, reply
from kora_home.api.transport import OfflineTransport, keyless_client
from kora_home.api.wire import FIX_FOLLOWS, JSON, blocks, text_of
from kora_home.grading.blame import describe, learner_line
from kora_home.grading.verdict import Diagnosis, Status, Verdict, brief
from kora_home.shop import Shop

if TYPE_CHECKING:
    from kora_home.grading.trial import Trial

CALL_CAP = 30
_PASS_THE_FUNCTION = "Give check the function itself, by its name and with no brackets after it."


@dataclass
class Outcome:
    """What a function returned, or else what it raised."""

    value: Any = None
    error: Exception | None = None


class Scene:
    """A situation, told in a sentence, with the model's lines for it."""

    def __init__(self, trial: "Trial", situation: str, lines: tuple[Line, ...]) -> None:
        self.situation = situation
        self.ran: list[tuple[str, JSON]] = []
        self._trial, self._calls = trial, 0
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
        return [sent for sent, _ in self._transport.log]

    @property
    def replies(self) -> list[JSON]:
        """The answer to each request, with the ids of its calls."""
        return [exchange.reply for _, exchange in self._transport.log]

    @property
    def results(self) -> list[JSON]:
        """The tool_result blocks of the last request, each with its `text`, and its `value` if that text is JSON."""
        found = []
        for message in self.requests[-1]["messages"] if self.requests else []:
            for block in blocks(message["content"]):
                if block["type"] == "tool_result":
                    text = text_of(block.get("content"))
                    found.append({"is_error": False, **block, "text": text, "value": _json_or_none(text)})
        return found

    @property
    def printed(self) -> str:
        """What the graded code has printed in this scene."""
        return self._trial.printed.getvalue()

    def spy(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """The same function, but each call is added to `ran` as its name and keyword arguments."""

        @wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            by_position = zip(inspect.signature(function).parameters, arguments, strict=False)
            self.ran.append((name, dict(by_position) | keywords))
            return function(*arguments, **keywords)

        return watched

    def attempt(self, function: Any, /, *arguments: Any, **keywords: Any) -> Outcome:
        """Call the learner's function where an exception may be the right behaviour."""
        if not callable(function):
            self.fail(f"Your answer is {brief(function)}, which is not a function.", "", _PASS_THE_FUNCTION)
        try:
            outcome = Outcome(function(*arguments, **keywords))
        except Exception as error:
            outcome = Outcome(error=error)
        for _, exchange in self._transport.log:
            if exchange.failed and exchange.origin == "rules":
                message, _, fix = exchange.reply["error"]["message"].partition(FIX_FOLLOWS)
                self.fail(f"The API refused your request with a {exchange.status}: {message}", "", fix)
        return outcome

    def run(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """Call the learner's function, and return its value. An exception is a crash."""
        outcome = self.attempt(function, *arguments, **keywords)
        if outcome.error is not None:
            self.crash(outcome.error)
        return outcome.value

    def expect(self, condition: object, did: str, why: str, fix: str) -> None:
        """Fail with this diagnosis unless the condition holds."""
        if not condition:
            self.fail(did, why, fix)

    def fail(self, did: str, why: str, fix: str) -> NoReturn:
        """End the check: what the code did, why that matters, and what to try."""
        raise Diagnosis(self.verdict("failed", did, why, fix))

    def crash(self, error: BaseException) -> NoReturn:
        """End the check on an exception from the learner's code, and show their line."""
        line = learner_line(error)
        miscalled = not line and isinstance(error, TypeError) and "argument" in str(error)
        fix = "Keep the function's name and parameters as the exercise gives them." if miscalled else ""
        raise Diagnosis(self.verdict("crashed", f"Your code raised {describe(error)}", "", fix, line))

    def verdict(self, status: Status, did: str, why: str = "", fix: str = "", line: str = "") -> Verdict:
        """A verdict on this scene, with its conversation so far."""
        transcript = []
        if self._transport.log:
            sent, exchange = self._transport.log[-1]
            transcript = list(sent["messages"]) if isinstance(sent.get("messages"), list) else []
            transcript += [] if exchange.failed else [{"role": "assistant", "content": exchange.reply["content"]}]
        return Verdict(status, "", self.situation, did, why, fix, line, self.printed, transcript=transcript)

    def _count_call(self) -> None:
        self._calls += 1
        if self._calls > CALL_CAP:
            did = f"Your code called the API {CALL_CAP} times and was still going, so the check stopped it."
            why = "Against a real model every call is paid for, and this loop would not have ended."
            verdict = self.verdict("failed", did, why, "Give the loop a limit, and a way out once the model is done.")
            if self._calls > 2 * CALL_CAP:  # a bare `except:` is swallowing the diagnosis
                self._trial.abandon(verdict)
            raise Diagnosis(verdict)


def _json_or_none(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None

"""A session as steps: what was sent, what came back, and the tokens and cost so far."""

from collections.abc import Iterator
from dataclasses import dataclass

from kora_home.api.usage import prices
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import ORIGINS, Exchange
from kora_home.views import transcript
from kora_home.views.transcript import TranscriptRow

_NAMED = {
    "open model": "the open model {} (not Claude)",
    "local": "the local model {} (not Claude)",
    "Claude": "Claude ({})",
    "unknown": "{}, origin unknown",
}


@dataclass
class Step:
    """One call."""

    exchange: Exchange
    previous: JSON  # the request before this one
    heading: str
    totals: str

    @property
    def sent(self) -> tuple[list[TranscriptRow], list[TranscriptRow]]:
        """The request in two parts: what is new, with its messages first, and what the previous call sent too."""
        request = self.exchange.request
        messages, before = (list(each.get("messages") or []) for each in (request, self.previous))
        same = 0
        while same < min(len(messages) - 1, len(before)) and messages[same] == before[same]:
            same += 1
        kept = {
            field: request[field]
            for field in ("system", "tools")
            if self.previous.get(field) == request.get(field, ...)
        }
        changed = {field: request.get(field) for field in ("system", "tools") if field not in kept}
        new = transcript.rows(messages[same:]) + transcript.request_rows(changed)
        return new, transcript.request_rows(kept | {"messages": messages[:same]})

    @property
    def received(self) -> list[TranscriptRow]:
        """The reply, or the error."""
        if self.exchange.failed:
            return transcript.error_rows(self.exchange.status, self.exchange.reply)
        return transcript.rows([{"role": "assistant", "content": self.exchange.reply["content"]}])

    @property
    def figures(self) -> str:
        """This call's tokens, and the totals."""
        return ". ".join(filter(None, [transcript.reply_figures(self.exchange.reply), self.totals]))

    def as_text(self) -> str:
        """The step for a terminal. What the previous call sent too is counted, not repeated."""
        new, again = self.sent
        sent = f"Sent: {len(again)} block(s) of the previous call again, and" if again else "Sent:"
        lines = [f"=== {self.heading}", sent, transcript.as_text(new)]
        return "\n".join([*lines, "Came back:", transcript.as_text(self.received), self.figures])


def author(exchange: Exchange) -> str:
    """Who gave a reply. A model is named as it named itself, since a learner can bring any."""
    if exchange.origin in _NAMED and "model" in exchange.reply:
        return _NAMED[exchange.origin].format(exchange.reply["model"])
    return ORIGINS[exchange.origin]


def steps(exchanges: list[Exchange]) -> list[Step]:
    """Each call, with running totals."""
    made: list[Step] = []
    models: dict[str, None] = {}
    tokens, cost, free = 0, 0.0, True
    for number, exchange in enumerate(exchanges, 1):
        model = prices.priced_as(str(exchange.request.get("model")))
        models[model] = None
        tokens += transcript.tokens_in(exchange.usage) + (exchange.usage.get("output_tokens") or 0)
        cost += prices.cost(exchange.usage, model) if exchange.usage else 0.0
        free = free and exchange.origin not in ("Claude", "unknown")
        bill = ", with no bill from Anthropic. As many" if free else ", which"
        totals = f"So far: {tokens:,} tokens{bill} would cost {prices.dollars(cost)} on {', '.join(models)}."
        previous = made[-1].exchange.request if made else {}
        made.append(Step(exchange, previous, f"Call {number} of {len(exchanges)}: {author(exchange)}", totals))
    return made


def turn_by_turn(exchanges: list[Exchange]) -> Iterator[str]:
    """A whole session as text."""
    return (step.as_text() + "\n" for step in steps(exchanges))

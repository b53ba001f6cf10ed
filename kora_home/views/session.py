"""A session as steps: what was sent, what came back, and the tokens and cost so far."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from kora_home.api.usage import prices
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import ORIGINS, Exchange
from kora_home.views import transcript
from kora_home.views.transcript import Card

_NAMED = {
    "open model": "the open model {} (not Claude)",
    "local": "the local model {} (not Claude)",
    "Claude": "Claude ({})",
    "unknown": "{}, origin unknown",
}


def author(exchange: Exchange) -> str:
    """Who gave a reply. A model is named as it named itself, since a learner can bring any."""
    if exchange.origin in _NAMED and "model" in exchange.reply:
        return _NAMED[exchange.origin].format(exchange.reply["model"])
    return ORIGINS[exchange.origin]


@dataclass
class Totals:
    """What a session has used so far."""

    calls: int = 0
    tokens: int = 0
    costs: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))  # by model
    billed: bool = False

    def add(self, exchange: Exchange) -> str:
        """Count one more call, and give the totals as a sentence."""
        model = prices.priced_as(str(exchange.request.get("model")))
        self.calls += 1
        self.tokens += transcript.tokens_in(exchange.usage) + (exchange.usage.get("output_tokens") or 0)
        self.costs[model] += prices.cost(exchange.usage, model)
        self.billed |= exchange.origin in ("Claude", "unknown")
        bill = ", which" if self.billed else ", with no bill from Anthropic. As many"
        cost = prices.dollars(sum(self.costs.values()))
        return f"So far: {self.tokens:,} tokens{bill} would cost {cost} on {', '.join(self.costs)}."


@dataclass
class Step:
    """One call."""

    heading: str
    request: JSON
    previous: JSON  # the request before this one
    received: list[Card]
    figures: str

    @property
    def sent(self) -> tuple[list[Card], list[Card]]:
        """The request in two parts: what is new, with its messages first, and what the previous call sent too."""
        messages, before = (transcript.listed(each.get("messages")) for each in (self.request, self.previous))
        same = 0
        while same < min(len(messages) - 1, len(before)) and messages[same] == before[same]:
            same += 1
        new: JSON = {}
        again: JSON = {"messages": messages[:same]}
        for name in ("system", "tools"):
            part = again if self.request.get(name) == self.previous.get(name) else new
            part[name] = self.request.get(name)
        return transcript.cards(messages[same:]) + transcript.sent(new), transcript.sent(again)

    def as_text(self) -> str:
        """The step for a terminal. What the previous call sent too is counted, not repeated."""
        new, again = self.sent
        sent = f"Sent: {len(again)} block(s) of the previous call again, and" if again else "Sent:"
        lines = [f"=== {self.heading}", sent, transcript.as_text(new)]
        return "\n".join([*lines, "Came back:", transcript.as_text(self.received), self.figures])


def steps(exchanges: list[Exchange]) -> Iterator[Step]:
    """Each call, with running totals."""
    totals = Totals()
    previous: JSON = {}
    for number, exchange in enumerate(exchanges, 1):
        heading = f"Call {number} of {len(exchanges)}: {author(exchange)}"
        figures = ". ".join(filter(None, [transcript.reply_figures(exchange.reply), totals.add(exchange)]))
        yield Step(heading, exchange.request, previous, transcript.received(exchange), figures)
        previous = exchange.request

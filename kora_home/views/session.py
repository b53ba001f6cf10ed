"""A session as steps: what was sent, what came back, and the tokens and cost so far."""

from collections.abc import Iterator
from dataclasses import dataclass

from kora_home.api.usage import prices
from kora_home.api.wire.exchange import ORIGINS, Exchange
from kora_home.views import transcript
from kora_home.views.transcript import Row


@dataclass
class Step:
    """One call."""

    exchange: Exchange
    heading: str
    figures: str

    @property
    def sent(self) -> list[Row]:
        """The whole request."""
        return transcript.request_rows(self.exchange.request)

    @property
    def received(self) -> list[Row]:
        """The reply, or the error."""
        if self.exchange.failed:
            return transcript.error_rows(self.exchange.status, self.exchange.reply)
        return transcript.rows([{"role": "assistant", "content": self.exchange.reply["content"]}])

    def as_text(self, already_seen: list[Row] | None = None) -> str:
        """The step for a terminal. A conversation that was just shown is counted, not repeated."""
        sent, seen = self.sent, already_seen or []
        repeated = bool(seen) and sent[: len(seen)] == seen
        lines = [f"=== {self.heading}", f"Sent: the {len(seen)} blocks above again, then" if repeated else "Sent:"]
        lines += [transcript.as_text(sent[len(seen) if repeated else 0 :]), "Came back:"]
        return "\n".join([*lines, transcript.as_text(self.received), self.figures])


def steps(exchanges: list[Exchange]) -> list[Step]:
    """Each call, with running totals."""
    made, total_tokens, total_cost = [], 0, 0.0
    models: dict[str, None] = {}
    for number, exchange in enumerate(exchanges, 1):
        model = prices.priced_as(str(exchange.request.get("model")))
        models[model] = None
        total_tokens += transcript.tokens_in(exchange.usage) + (exchange.usage.get("output_tokens") or 0)
        total_cost += prices.cost(exchange.usage, model) if exchange.usage else 0.0
        so_far = (
            f"So far: {total_tokens:,} tokens, which would cost {prices.dollars(total_cost)} on {', '.join(models)}."
        )
        figures = ". ".join(part for part in (transcript.reply_footer(exchange.reply), so_far) if part)
        made.append(Step(exchange, f"Call {number} of {len(exchanges)}: {ORIGINS[exchange.origin]}", figures))
    return made


def turn_by_turn(exchanges: list[Exchange]) -> Iterator[str]:
    """A whole session as text."""
    seen: list[Row] = []
    for step in steps(exchanges):
        yield step.as_text(seen) + "\n"
        seen = step.sent + step.received

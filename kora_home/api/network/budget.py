"""The spending cap of live mode: what a call could cost, and the learner's one running total."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import anthropic

from kora_home.api import settings
from kora_home.api.rules import shapes
from kora_home.api.usage import caching, models, prices, tokens
from kora_home.api.wire import JSON, Rejection, blocks
from kora_home.content import write_whole

FORMAT = 1
# The features that add no fee, no other rate, and no tokens beyond those that worst_case allows for.
PRICED = {
    *("cache_control", "input_examples", "eager_input_streaming", "output_format", "effort", "service_tier"),
    *("thinking", "budget_tokens", "display", "redacted_thinking", "image", "text document", "title", "context"),
}
IMAGE_TOKENS = 5000  # the API scales a picture down to fewer than this
FRAMING_TOKENS = 1000  # more than the instructions that the API adds for tools, thinking and an output format
MARGIN = 1.3  # on the estimate of the text's tokens


class OverBudget(anthropic.AnthropicError):
    """A live call was not sent, because it could take spending past the cap."""


def worst_case(request: JSON) -> float:
    """A generous estimate of the input, and a reply that uses all of max_tokens. What has no price is refused."""
    features, model = shapes.check(request, counting=False), request["model"]
    if unpriced := ", ".join(sorted(features - PRICED)):
        fix = "Pass thread=False to tool_runner" if "thread" in features else "Leave it out"
        raise not_sent(unpriced, fix)
    if prices.priced_as(model) != model:
        fix = "Set KORA_MODEL to a current model, or for a new one run: pip install --upgrade genai-prices"
        raise Rejection(f"model: {model} has no known price, so nothing was sent.", fix, 404, "not_found_error")
    # The request is counted as JSON, so that no field is missed; but a picture's bytes are not text.
    text, pictures = json.dumps(request, ensure_ascii=False), _pictures(request["messages"])
    for picture in pictures:
        text = text.replace(json.dumps(picture, ensure_ascii=False), "", 1)
    read = round(MARGIN * tokens.count_text(text, model)) + IMAGE_TOKENS * len(pictures) + FRAMING_TOKENS
    if model in models.SERVED:  # a longer prompt is refused, free of charge
        read = min(read, models.facts(model).context_window)
    written = {f"ephemeral_{ttl}_input_tokens": read for ttl in sorted(ttl for _, ttl in caching.marks(request))[:1]}
    usage = {"cache_creation": written} if written else {"input_tokens": read}
    return prices.cost(usage | {"output_tokens": request["max_tokens"], "inference_geo": "us"}, model)


def not_sent(what: str, fix: str) -> Rejection:
    """The refusal of something whose cost cannot be known beforehand."""
    message = f"Not sent: the course cannot price {what}, so the spending cap would not hold."
    return Rejection(message, f"{fix}, or use anthropic.Anthropic() itself, which has no cap.")


def _pictures(messages: list[JSON]) -> list[JSON]:
    outer = [block for message in messages for block in blocks(message["content"])]
    inner = [part for block in outer if block["type"] == "tool_result" for part in blocks(block.get("content"))]
    return [block for block in outer + inner if block["type"] == "image"]


class Ledger:
    """Money spent, plus money held for calls under way, in one file that all the learner's processes share.

    A call's estimate is written before it is sent, so one whose process is killed stays counted.
    """

    @property
    def path(self) -> Path:
        """The file. Deleting it starts the count again."""
        return settings.data_folder() / "spending.json"

    @property
    def spent(self) -> float:
        """The total, in US dollars."""
        with self._locked() as spent:
            return spent

    def summary(self) -> str:
        """The total beside the cap."""
        return f"Spent so far: {prices.dollars(self.spent)} of {prices.dollars(settings.spending_cap())}."

    def hold(self, estimate: float) -> None:
        """Set money aside for a call, or refuse the call."""
        cap = settings.spending_cap()
        with self._locked() as spent:
            if spent + estimate > cap:
                raise OverBudget(
                    f"Not sent: this call could cost {prices.dollars(estimate)}, and {prices.dollars(spent)} of the "
                    f"{prices.dollars(cap)} cap is spent, over all your notebooks. Look for a runaway loop, send less "
                    f"or lower max_tokens. To spend more, raise KORA_BUDGET_USD, or reset the count: delete {self.path}"
                )
            self._write(spent + estimate)

    def settle(self, estimate: float, actual: float) -> None:
        """Replace what was held with what the call really cost."""
        with self._locked() as spent:
            self._write(max(spent - estimate, 0.0) + actual)

    def _write(self, spent: float) -> None:
        write_whole(self.path, json.dumps({"format": FORMAT, "spent_usd": round(spent, 9)}).encode())

    @contextmanager
    def _locked(self) -> Iterator[float]:
        from filelock import FileLock  # only live mode needs it

        try:
            with FileLock(self.path.with_suffix(".lock"), timeout=30):
                yield self._read()
        except OSError as error:
            fix = "Set KORA_DATA to a folder that you can write to."
            raise OverBudget(f"Live mode cannot keep count in {self.path} ({error}). {fix}") from None

    def _read(self) -> float:
        if not self.path.exists():
            return 0.0
        with suppress(ValueError):
            match json.loads(self.path.read_bytes()):
                case {"format": version, "spent_usd": int(spent) | float(spent)} if version == FORMAT and spent >= 0:
                    return spent
        raise OverBudget(
            f"The count of your spending in {self.path} is damaged, or comes from a newer Kora Home. "
            "Upgrade, or delete that file to count from zero."
        )


ledger = Ledger()

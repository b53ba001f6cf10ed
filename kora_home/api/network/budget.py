"""The spending cap of live mode."""

import json
import threading

import anthropic

from kora_home.api.settings import spending_cap
from kora_home.api.usage import prices, tokens
from kora_home.api.wire import JSON

_DEAREST_MODEL = "claude-opus-4-1"  # a model with no known price is charged as this one
_TOOL_OVERHEAD = 700


class OverBudget(anthropic.AnthropicError):
    """A live call was not sent, because it could take spending past the cap."""


def charge(usage: JSON, model: str) -> float:
    """What some usage costs, erring on the high side for an unknown model."""
    return prices.cost(usage, model if prices.priced_as(model) == model else _DEAREST_MODEL)


def worst_case(request: JSON) -> float:
    """A generous estimate: every character of the request as input, and a reply that uses all of max_tokens."""
    if "requests" in request:  # a batch
        return sum(worst_case(each["params"]) for each in request["requests"])
    text = json.dumps(request, ensure_ascii=False)
    read = round(1.3 * tokens.count_text(text)) + (_TOOL_OVERHEAD if request.get("tools") else 0)
    limit = request.get("max_tokens")
    usage = {"input_tokens": 0, "output_tokens": max(limit, 0) if isinstance(limit, int) else 0}
    usage["cache_creation_input_tokens" if '"cache_control": {' in text else "input_tokens"] = read
    return charge(usage, str(request.get("model")))


class Ledger:
    """Money spent, plus money held for calls that are still under way."""

    def __init__(self) -> None:
        self.spent = 0.0
        self._lock = threading.Lock()

    def hold(self, estimate: float) -> None:
        """Set money aside for a call, or refuse the call."""
        with self._lock:
            if self.spent + estimate > spending_cap():
                raise OverBudget(
                    f"Not sent: this call could cost {prices.dollars(estimate)}, and {prices.dollars(self.spent)} of "
                    f"the {prices.dollars(spending_cap())} cap is spent. Look for a runaway loop, send less, "
                    "lower max_tokens, or raise KORA_BUDGET_USD."
                )
            self.spent += estimate

    def settle(self, estimate: float, actual: float) -> None:
        """Replace what was held with what the call really cost."""
        with self._lock:
            self.spent = max(0.0, self.spent + actual - estimate)


ledger = Ledger()  # one for the process, so that running connect() again does not reset the cap

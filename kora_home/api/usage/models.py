"""What differs from one Claude model to another, apart from the price."""

from dataclasses import dataclass, replace
from datetime import date

from kora_home.api import settings


@dataclass(frozen=True)
class ModelFacts:
    """A model's limits, its fixed costs in tokens, and what it refuses."""

    context_window: int
    max_output: int
    least_cacheable: int
    tool_overhead_auto: int
    tool_overhead_forced: int
    tokenizer_factor: float = 1.0
    forgets_thinking: bool = False  # drops the thinking that came before the user's latest question
    refuses_prefill: bool = False
    refuses_system_role: bool = False
    refuses_forced_tool: bool = False


_VERSION_4_5 = ModelFacts(200_000, 64_000, 4096, 496, 588, refuses_system_role=True)
_HAIKU_4_5 = replace(_VERSION_4_5, forgets_thinking=True)
_VERSION_4_6 = ModelFacts(1_000_000, 128_000, 1024, 497, 589, refuses_prefill=True, refuses_system_role=True)
# No recording covers a model after version 5: later ones are assumed to be like Opus 5.
_LATEST = ModelFacts(1_000_000, 128_000, 512, 286, 406, 1.3, refuses_prefill=True)
_NEVER_FORCED = replace(_LATEST, refuses_forced_tool=True)

_LISTED = {
    **dict.fromkeys(["claude-haiku-4-5", "claude-haiku-4-5-20251001"], _HAIKU_4_5),
    **dict.fromkeys(["claude-opus-4-5", "claude-opus-4-5-20251101"], _VERSION_4_5),
    "claude-sonnet-4-6": _VERSION_4_6,
    "claude-opus-4-6": replace(_VERSION_4_6, least_cacheable=4096),
    "claude-opus-4-7": replace(
        _LATEST, least_cacheable=2048, tool_overhead_auto=675, tool_overhead_forced=804, refuses_system_role=True
    ),
    "claude-opus-4-8": replace(_LATEST, least_cacheable=1024, tool_overhead_auto=290, tool_overhead_forced=410),
    "claude-sonnet-5": replace(_LATEST, least_cacheable=1024, tool_overhead_auto=354, tool_overhead_forced=474),
    **dict.fromkeys(["claude-opus-5", "claude-fable-5", "claude-mythos-5"], _LATEST),
    **dict.fromkeys(["claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6"], _LATEST),
    **dict.fromkeys(["claude-sonnet-5-5", "claude-opus-5-5", "claude-fable-5-1", "claude-fable-5-2"], _NEVER_FORCED),
    **dict.fromkeys(["claude-mythos-5-1", "claude-mythos-5-2"], _NEVER_FORCED),
}
RETIRES = dict.fromkeys(["claude-opus-4-5", "claude-opus-4-5-20251101"], date(2027, 1, 22))
SERVED = {name: each for name, each in _LISTED.items() if date.today() < RETIRES.get(name, date.max)}


def facts(name: str) -> ModelFacts:
    """The facts of a model, or of the default model if the name is unknown."""
    return SERVED.get(name) or SERVED[settings.DEFAULT_MODEL]

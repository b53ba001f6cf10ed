"""Rules on the model, the length of the reply, thinking, the output format and cache marks."""

from kora_home.api import settings
from kora_home.api.rules import schemas
from kora_home.api.usage import caching, models
from kora_home.api.wire import JSON, Rejection

MOST_CACHE_MARKS = 4


def served_model(name: str) -> models.ModelFacts:
    """The facts of a model that is served or configured; any other is refused."""
    if name not in models.SERVED and name != settings.MODEL:
        fix = f"That name is misspelt or the model is retired, so use model=MODEL, which is {settings.MODEL!r}."
        raise Rejection(f"model: {name}", fix, 404, "not_found_error")
    return models.facts(name)


def check(request: JSON, facts: models.ModelFacts) -> None:
    """Refuse parameters that have the right shape, but that this model does not take."""
    if request.get("max_tokens", 0) > facts.max_output:
        raise Rejection(
            f"max_tokens: {request['max_tokens']} > {facts.max_output}, "
            f"which is the maximum allowed number of output tokens for {request['model']}",
            f"Lower max_tokens to {facts.max_output} or less.",
        )
    if request.get("thinking"):
        _check_thinking(request, facts)
    if output_format := (request.get("output_config") or {}).get("format"):
        schemas.check_output_format(output_format["schema"])
    if (marks := caching.count_marks(request)) > MOST_CACHE_MARKS:
        raise Rejection(
            f"A maximum of {MOST_CACHE_MARKS} blocks with cache_control may be provided. Found {marks}.",
            "Remove the earlier marks, since one mark caches everything before it.",
        )


def _check_thinking(request: JSON, facts: models.ModelFacts) -> None:
    thinking = request["thinking"]
    if thinking["type"] == "adaptive" and facts.refuses_adaptive_thinking:
        raise Rejection(
            "adaptive thinking is not supported on this model",
            'Use thinking={"type": "enabled", "budget_tokens": 1024} with this model, or leave thinking out.',
        )
    if thinking["type"] != "enabled":
        return
    if facts.refuses_manual_thinking:
        raise Rejection(
            '"thinking.type.enabled" is not supported for this model. '
            'Use "thinking.type.adaptive" and "output_config.effort" to control thinking behavior.',
            'Use thinking={"type": "adaptive"} with this model, or leave thinking out.',
        )
    # With tools, a beta header that the body does not show lets the budget span several replies.
    if not request.get("tools") and 0 < request.get("max_tokens", 0) <= thinking["budget_tokens"]:
        raise Rejection(
            "`max_tokens` must be greater than `thinking.budget_tokens`.",
            "Raise max_tokens above the budget, because thinking counts as part of the reply.",
        )

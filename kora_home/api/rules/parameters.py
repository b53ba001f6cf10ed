"""Rules on the model, the lengths of the prompt and the reply, and cache marks."""

from kora_home.api import settings
from kora_home.api.rules.tools import is_forced, output_format
from kora_home.api.usage import caching, models, tokens
from kora_home.api.wire import JSON, Rejection

MOST_CACHE_MARKS = 4
MOST_TOKENS_IN_A_BYTE = 3  # more than any text takes, so that a short request need not be counted


def served_model(name: str) -> models.ModelFacts:
    """The facts of a model that is served or configured; any other is refused."""
    if name not in models.SERVED and name != settings.MODEL:
        fix = f"That name is misspelt or the model is retired, so use model=MODEL, which is {settings.MODEL!r}."
        raise Rejection(f"model: {name}", fix, 404, "not_found_error")
    return models.facts(name)


def check_lengths(request: JSON, size: int, facts: models.ModelFacts) -> None:
    """Refuse a request of `size` bytes whose prompt or max_tokens does not suit the model."""
    if request["max_tokens"] > facts.max_output:
        raise Rejection(
            f"max_tokens: {request['max_tokens']} > {facts.max_output}, "
            f"which is the maximum allowed number of output tokens for {request['model']}",
            f"Lower max_tokens to {facts.max_output} or less.",
        )
    if request["max_tokens"] == 0 and (request.get("stream") or is_forced(request) or output_format(request)):
        raise Rejection(
            "max_tokens: 0 cannot be combined with streaming, an output format or a forced tool.",
            "Raise max_tokens, since 0 only warms the prompt cache and writes nothing.",
        )
    window = facts.context_window
    if size * MOST_TOKENS_IN_A_BYTE > window and (count := tokens.count_request(request)) > window:
        raise Rejection(
            f"prompt is too long: {count} tokens > {window} maximum",
            "Send less (the offline count is an estimate), for example by letting a tool fetch only the rows needed.",
        )


def check_marks(request: JSON) -> None:
    """Refuse too many cache marks, of which the top-level one is one, or lifetimes that disagree."""
    marks = caching.marks(request)
    if len(marks) > MOST_CACHE_MARKS:
        raise Rejection(
            f"A maximum of {MOST_CACHE_MARKS} blocks with cache_control may be provided. Found {len(marks)}.",
            "Remove the earlier marks, since one mark caches everything before it, and count a top-level one too.",
        )
    lifetimes = [ttl for _, ttl in marks]
    if lifetimes != sorted(lifetimes):
        message = "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block."
        raise Rejection(message, "Give the marks one ttl, or put the hour-long ones first: tools, system, messages.")
    if len(set(marks)) > len(dict(marks)):
        message = "cache_control: the top-level ttl differs from that of the block on which it falls."
        raise Rejection(message, "Remove one of the two marks.")

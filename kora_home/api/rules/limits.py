"""Rules on which models there are, and how much a request may hold."""

from kora_home.api import settings
from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON, Rejection

MOST_BYTES = 32 * 1024 * 1024
MOST_CACHE_MARKS = 4
MOST_TOKENS_IN_A_BYTE = 3  # more than any text takes, so that a short request need not be counted


def served_model(name: str) -> models.ModelFacts:
    """The facts of a model that is served or configured; any other is refused."""
    if name not in models.SERVED and name != settings.MODEL:
        fix = f"That name is misspelt or the model is retired, so use model=MODEL, which is {settings.MODEL!r}."
        raise Rejection(f"model: {name}", fix, 404, "not_found_error")
    return models.facts(name)


def check_size(size: int, marks: int) -> None:
    """Refuse too many bytes or cache marks, whatever the model."""
    if size > MOST_BYTES:
        fix = "Keep the request under 32 MB by sending only the data that the question needs."
        raise Rejection("Request exceeds the maximum allowed number of bytes.", fix, 413, "request_too_large")
    if marks > MOST_CACHE_MARKS:
        raise Rejection(
            f"A maximum of {MOST_CACHE_MARKS} blocks with cache_control may be provided. Found {marks}.",
            "Remove the earlier marks, since one mark caches everything before it, and count a top-level one too.",
        )


def check_tokens(request: JSON, size: int, facts: models.ModelFacts) -> None:
    """Refuse a request of `size` bytes whose prompt or max_tokens is too much for the model."""
    if request["max_tokens"] > facts.max_output:
        raise Rejection(
            f"max_tokens: {request['max_tokens']} > {facts.max_output}, "
            f"which is the maximum allowed number of output tokens for {request['model']}",
            f"Lower max_tokens to {facts.max_output} or less.",
        )
    window = facts.context_window
    if size * MOST_TOKENS_IN_A_BYTE > window and (count := tokens.count_request(request)) > window:
        raise Rejection(
            f"prompt is too long: {count} tokens > {window} maximum",
            "Send less (the offline count is an estimate), for example by letting a tool fetch only the rows needed.",
        )

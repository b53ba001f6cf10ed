"""The requests that the Messages API refuses, each with its status, its message and a sentence on the fix."""

from typing import Any

from kora_home.api.rules import conversation, parameters, shapes, tools
from kora_home.api.rules.features import unsimulated
from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON, Rejection

__all__ = ["enforce", "unsimulated"]

MOST_BYTES = 32 * 1024 * 1024
MOST_TOKENS_IN_A_BYTE = 3  # more than any text takes, so that a short request need not be counted


def enforce(request: Any, size: int, counting: bool = False) -> None:
    """Raise the Rejection that the API gives to this body of `size` bytes, if any; `counting` is for count_tokens."""
    if size > MOST_BYTES:
        raise Rejection(
            "Request exceeds the maximum allowed number of bytes.",
            "Keep the request under 32 MB by sending only the data that the question needs.",
            413,
            "request_too_large",
        )
    try:
        shapes.check(request, counting)
        facts = parameters.served_model(request["model"])
        parameters.check(request, facts)
        tools.check(request, facts)
        conversation.check(request, facts)
        if not counting and size * MOST_TOKENS_IN_A_BYTE > facts.context_window:
            _check_length(request, facts)
    except RecursionError:
        raise Rejection("The request body is nested too deeply.", "Flatten the most deeply nested value.") from None


def _check_length(request: JSON, facts: models.ModelFacts) -> None:
    count = tokens.count_request(request)
    if count > facts.context_window:
        raise Rejection(
            f"prompt is too long: {count} tokens > {facts.context_window} maximum",
            "Send less (the offline count is an estimate), for example by letting a tool fetch only the rows needed.",
        )

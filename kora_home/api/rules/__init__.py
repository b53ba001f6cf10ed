"""The requests that the Messages API refuses, each with its status, its message and a sentence on the fix."""

from kora_home.api.rules import conversation, parameters, shapes, tools
from kora_home.api.wire import JSON, Rejection

MOST_BYTES = 32 * 1024 * 1024
SIMULATED = {"cache_control"}  # of the features that shapes.check reports


def enforce(request: JSON, size: int, counting: bool = False) -> None:
    """Raise the Rejection that the API gives to this body of `size` bytes, if any; `counting` is for count_tokens."""
    if size > MOST_BYTES:
        fix = "Keep the request under 32 MB by sending only the data that the question needs."
        raise Rejection("Request exceeds the maximum allowed number of bytes.", fix, 413, "request_too_large")
    try:
        features = shapes.check(request, counting)
        facts = parameters.served_model(request["model"])
        tools.check(request, facts)
        if "cache_control" in features:
            parameters.check_marks(request)
        if not features & {"thread", "resumption", "status"}:  # with these, the server holds part of the conversation
            conversation.check(request["messages"], facts)
        if not counting:
            parameters.check_lengths(request, size, facts)
    except RecursionError:
        raise Rejection("The request body is nested too deeply.", "Flatten the most deeply nested value.") from None


def unsimulated(request: JSON) -> None:
    """Refuse a valid request that uses anything which would otherwise be ignored offline."""
    if features := shapes.check(request, counting="max_tokens" not in request) - SIMULATED:
        raise Rejection(
            f"This is not simulated offline: {', '.join(sorted(features))}.",
            "Pass thread=False to tool_runner, so that it sends the whole conversation each time."
            if "thread" in features
            else 'Leave it out, or use the real API: connect(mode="live") is live mode, on your own key.',
        )

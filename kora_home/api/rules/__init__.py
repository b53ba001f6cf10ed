"""The requests that the Messages API refuses, each with its status, its message and a sentence on the fix."""

import marshal
from functools import lru_cache

from kora_home.api.rules import conversation, limits, shapes, tools
from kora_home.api.wire import JSON, Rejection

HELD_BY_THE_SERVER = {"thread", "resumption", "status"}  # with these, a request is only part of its conversation


def enforce(request: JSON, size: int, counting: bool = False) -> None:
    """Raise the Rejection that the API gives to this body of `size` bytes, if any; `counting` is for count_tokens."""
    prompt: JSON = {name: request[name] for name in ("model", "system", "messages") if name in request}
    set_up = request | {"system": "", "messages": []}
    try:
        features = shapes.check(prompt, counting=True) + _check_set_up(marshal.dumps(set_up), counting)
    except RecursionError:
        raise Rejection("The request body is nested too deeply.", "Flatten the most deeply nested value.") from None
    facts = limits.served_model(request["model"])
    limits.check_size(size, marks=features.count("cache_control"))
    if HELD_BY_THE_SERVER.isdisjoint(features):
        conversation.check(request["messages"], facts)
    if not counting:
        limits.check_tokens(request, size, facts)


@lru_cache(maxsize=128)
def _check_set_up(frozen: bytes, counting: bool) -> list[str]:
    """Check all but the prompt, and give its features. It comes as bytes, so that a loop pays for this once."""
    request = marshal.loads(frozen)
    features = shapes.check(request, counting)
    tools.check(request)
    return features


def unsimulated(request: JSON) -> None:
    """Refuse a valid request that uses anything which would otherwise be ignored offline."""
    features = shapes.check(request, counting="max_tokens" not in request)
    ignored = set(features) - {"cache_control", "ttl"}
    if 0 < features.count("ttl") < features.count("cache_control"):
        ignored.add("a ttl on only some of the cache marks")
    if ignored:
        raise Rejection(
            f"This is not simulated offline: {', '.join(sorted(ignored))}.",
            "Pass thread=False to tool_runner, so that it sends the whole conversation each time."
            if "thread" in ignored
            else 'Leave it out, or use the real API: connect(mode="live") is live mode, on your own key.',
        )

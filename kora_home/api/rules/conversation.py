"""Rules on the conversation: roles, empty content, how it ends, and the pairing of tool calls with results."""

from kora_home.api.rules import pairing
from kora_home.api.usage import models
from kora_home.api.wire import JSON, Rejection, turns


def check(messages: list[JSON], facts: models.ModelFacts) -> None:
    """Refuse messages that have the right shape, but do not make a conversation."""
    if not messages:
        raise Rejection(
            "messages: at least one message is required",
            'Put the question in the list, as in messages=[{"role": "user", "content": "Hello"}].',
        )
    merged = turns(messages)
    for index, (role, content) in enumerate(merged):
        if role == "system":
            _check_system_turn(index, facts)
        elif role == "user" or index < len(merged) - 1:
            _check_not_blank(index, content)
    pairing.check(merged)
    if merged[-1][0] == "assistant" and merged[-1][1]:
        _check_prefill(merged[-1][1][-1], facts)


def _check_system_turn(index: int, facts: models.ModelFacts) -> None:
    fix = 'Take that message out of the list, and pass its text as system="..." beside messages.'
    if index == 0:
        raise Rejection("messages.0: use the top-level 'system' parameter for the initial system prompt", fix)
    if facts.refuses_system_role:
        raise Rejection("role 'system' is not supported on this model", fix)


def _check_not_blank(index: int, content: list[JSON]) -> None:
    if not content:
        raise Rejection(
            f"messages.{index}: all messages must have non-empty content "
            "except for the optional final assistant message",
            "Leave a message out when it has nothing in it, such as an empty reply or an empty list of results.",
        )
    texts = [block["text"] for block in content if block["type"] == "text"]
    if "" in texts:
        raise Rejection("messages: text content blocks must be non-empty", "Leave out a text block that has no text.")
    if len(texts) == len(content) and all(map(str.isspace, texts)):
        fix = "Leave out a message that holds only spaces or line breaks."
        raise Rejection("messages: text content blocks must contain non-whitespace text", fix)


def _check_prefill(last: JSON, facts: models.ModelFacts) -> None:
    # A turn that ends in any other block is a paused one, sent back for the server to carry on.
    if last["type"] != "text":
        return
    if facts.refuses_prefill:
        raise Rejection(
            "This model does not support assistant message prefill. The conversation must end with a user message.",
            'Add the next "user" message before you call again.',
        )
    if last["text"][-1:].isspace():
        raise Rejection(
            "messages: final assistant content cannot end with trailing whitespace",
            "Remove the space or line break at the end of the last message, with .rstrip().",
        )

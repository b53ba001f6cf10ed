"""Rules on tool calls and their results. Indexes count merged turns, as the API's do."""

from kora_home.api.wire import JSON, Rejection

_ANSWER_ALL = 'Follow that turn with one "user" message that holds a tool_result for every tool_use block.'


def check(merged: list[tuple[str, list[JSON]]]) -> None:
    """Refuse a conversation unless each call has one result, at the start of the next turn."""
    calls: list[str] = []
    for index, (role, content) in enumerate(merged):
        _check_results(index, role, content, calls)
        calls = _calls(index, role, content)
    if calls:
        raise _unanswered(len(merged) - 1, calls, _ANSWER_ALL)


def _calls(index: int, role: str, content: list[JSON]) -> list[str]:
    """The ids of a turn's calls, in order."""
    calls: list[str] = []
    for position, block in enumerate(content):
        if block["type"] != "tool_use":
            continue
        if role != "assistant":
            fix = 'Give the message that holds response.content the role "assistant".'
            raise Rejection(f"messages.{index}: `tool_use` blocks can only be in `assistant` messages", fix)
        if block["id"] in calls:
            fix = "Append the assistant's turn only once (running a cell again can append it twice)."
            raise Rejection(f"messages.{index}.content.{position}: `tool_use` ids must be unique", fix)
        calls.append(block["id"])
    if calls and content[-1]["type"] == "text" and content[-1]["text"].strip():
        fix = "Send the assistant's turn back as it came, with no text after its tool_use blocks."
        raise _unanswered(index, calls, fix)
    return calls


def _check_results(index: int, role: str, content: list[JSON], calls: list[str]) -> None:
    """Refuse a turn unless it opens with one result for each of these calls, and holds no other."""
    waiting, late = calls.copy(), []
    for position, block in enumerate(content):
        if block["type"] != "tool_result":
            continue
        call = block["tool_use_id"]
        if role != "user":
            fix = 'Send the results in a message of their own, with the role "user".'
            raise Rejection(f"messages.{index}: `tool_result` blocks can only be in `user` messages", fix)
        if call not in waiting:
            raise _unexpected(f"messages.{index}.content.{position}", call, calls)
        if block.get("is_error") and not block.get("content"):
            raise Rejection(
                f"messages.{index}.content.{position}.tool_result: content cannot be empty if `is_error` is true",
                "Say in the content, as text, what went wrong and what to try next.",
            )
        if position > len(calls) - len(waiting):  # something other than results came before it
            late.append(call)
        waiting.remove(call)
    if waiting:
        raise _unanswered(index - 1, waiting, _ANSWER_ALL)
    if late:
        raise _unanswered(
            index - 1, late, "Put the tool_result blocks first in their message, and any text after them."
        )


def _unexpected(place: str, call: str, calls: list[str]) -> Rejection:
    if call in calls:
        return Rejection(
            f"{place}: each tool_use must have a single result. Found multiple `tool_result` blocks with id: {call}",
            "Send one result for each call, under that call's own id (running a cell again can append it twice).",
        )
    return Rejection(
        f"{place}: unexpected `tool_use_id` found in `tool_result` blocks: {call}. "
        "Each `tool_result` block must have a corresponding `tool_use` block in the previous message.",
        'Set "tool_use_id" to the id of the tool_use block that this result answers.'
        if calls
        else 'Append {"role": "assistant", "content": response.content} just before the results.',
    )


def _unanswered(index: int, calls: list[str], fix: str) -> Rejection:
    return Rejection(
        f"messages.{index}: `tool_use` ids were found without `tool_result` blocks immediately after: "
        f"{', '.join(calls)}. Each `tool_use` block must have a corresponding `tool_result` block in the next message.",
        fix,
    )

"""Rules on tool calls and their results. Indexes count merged turns, as the API's do."""

from itertools import takewhile

from kora_home.api.wire import JSON, Rejection, blocks

_ANSWER_ALL = 'Follow that turn with one "user" message that holds a tool_result for every tool_use block.'


def check(merged: list[tuple[str, list[JSON]]]) -> None:
    """Refuse a conversation unless each call has one result, at the start of the next turn."""
    calls: dict[str, None] = {}
    # For a missing result, the API also counts the user turn that it puts before an opening assistant turn.
    shift = merged[0][0] == "assistant"
    for index, (role, content) in enumerate(merged):
        answered = _results(index, role, content, calls)
        if calls:
            leading = {block["tool_use_id"] for block in takewhile(_is_result, content)}
            if missing := [call for call in calls if call not in leading]:
                late = answered.issuperset(missing)
                fix = "Put the tool_result blocks first in their message, and any text after them."
                raise _unanswered(index - 1 + shift, missing, fix if late else _ANSWER_ALL)
        calls = _calls(index, role, content)
        if calls and content[-1]["type"] == "text" and content[-1]["text"].strip():
            fix = "Send the assistant's turn back as it came, with no text after its tool_use blocks."
            raise _unanswered(index + shift, list(calls), fix)
    if calls:
        raise _unanswered(len(merged) - 1 + shift, list(calls), _ANSWER_ALL)


def _is_result(block: JSON) -> bool:
    return block["type"] == "tool_result"


def _calls(index: int, role: str, content: list[JSON]) -> dict[str, None]:
    """The ids of a turn's calls, in order."""
    calls: dict[str, None] = {}
    for position, block in enumerate(content):
        if block["type"] != "tool_use":
            continue
        if role != "assistant":
            raise Rejection(
                f"messages.{index}: `tool_use` blocks can only be in `assistant` messages",
                'Give the message that holds response.content the role "assistant".',
            )
        if block["id"] in calls:
            raise Rejection(
                f"messages.{index}.content.{position}: `tool_use` ids must be unique",
                "Append the assistant's turn only once (running a cell again can append it twice).",
            )
        calls[block["id"]] = None
    return calls


def _results(index: int, role: str, content: list[JSON], calls: dict[str, None]) -> set[str]:
    """The ids that a turn answers."""
    answered: set[str] = set()
    for position, block in enumerate(content):
        if block["type"] != "tool_result":
            continue
        call, place = block["tool_use_id"], f"messages.{index}.content.{position}"
        if role != "user":
            raise Rejection(
                f"messages.{index}: `tool_result` blocks can only be in `user` messages",
                'Send the results in a message of their own, with the role "user".',
            )
        if call not in calls:
            raise Rejection(
                f"{place}: unexpected `tool_use_id` found in `tool_result` blocks: {call}. "
                "Each `tool_result` block must have a corresponding `tool_use` block in the previous message.",
                'Set "tool_use_id" to the id of the tool_use block that this result answers.'
                if calls
                else 'Append {"role": "assistant", "content": response.content} just before the results.',
            )
        if call in answered:
            raise Rejection(
                f"{place}: each tool_use must have a single result. "
                f"Found multiple `tool_result` blocks with id: {call}",
                "Send one result for each call, under that call's own id (running a cell again can append it twice).",
            )
        if block.get("is_error"):
            _check_error(block, place)
        answered.add(call)
    return answered


def _check_error(result: JSON, place: str) -> None:
    content, fix = blocks(result.get("content")), "Say in the content, as text, what went wrong and what to try next."
    if not content:
        raise Rejection(f"{place}.tool_result: content cannot be empty if `is_error` is true", fix)
    if any(block["type"] != "text" for block in content):
        raise Rejection(f"{place}.tool_result: all content must be type `text` if `is_error` is true", fix)


def _unanswered(index: int, calls: list[str], fix: str) -> Rejection:
    return Rejection(
        f"messages.{index}: `tool_use` ids were found without `tool_result` blocks immediately after: "
        f"{', '.join(calls)}. Each `tool_use` block must have a corresponding `tool_result` block in the next message.",
        fix,
    )

"""One sentence on the fix for each place where a request can have the wrong shape."""

from collections.abc import Sequence

TOOL_USE_DOCS = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/overview"

_ROLE_AND_CONTENT = 'Append the role and the content: {"role": "assistant", "content": response.content}.'
_UNKNOWN_FIELDS = {
    **dict.fromkeys(["temperature", "top_p", "top_k"], "Leave it out, as the API no longer takes sampling options."),
    **dict.fromkeys(["properties", "required", "additionalProperties"], 'Move it inside the "input_schema" dict.'),
    "parameters": 'Give the schema the key "input_schema", not "parameters".',
}
# A key is a run of names in the error's path, with * for an index. The one that ends deepest in the path wins.
_PLACES = {
    "model": "Pass the model's name as a string, as in model=MODEL.",
    "max_tokens": "Pass the longest reply that you will allow as a whole number, as in max_tokens=1024.",
    "stop_sequences": 'Pass a list of strings, as in stop_sequences=["END"].',
    "system": 'Pass the instructions as one string, as in system="You are ...", or leave system out.',
    "messages": 'Pass a list of messages, as in messages=[{"role": "user", "content": "Hello"}].',
    "messages.*": 'Write each message as a dict, such as {"role": "user", "content": "Hello"}.',
    "role": 'Use the role "user" or "assistant", and send tool results as tool_result blocks in a "user" message.',
    "messages.*.content": "Make the content a string or a list of blocks, so put a single block in square brackets.",
    "messages.*.content.*": 'Make each item a block such as {"type": "text", "text": "Hello"}, with no list inside.',
    "text": 'Write a text block as {"type": "text", "text": "Hello"}, with a string as its text.',
    "tool_use": "Send the assistant's turn back as it came, with response.content as its content.",
    "*.thinking": "Send thinking blocks back as they came, with response.content as the assistant's content.",
    "tool_use_id": 'Set "tool_use_id" to the id of the tool_use block that this result answers.',
    "tool_result": 'Write a result as {"type": "tool_result", "tool_use_id": block.id, "content": json.dumps(result)}.',
    "tool_result.content": "Turn the result into text first, with json.dumps(result).",
    "is_error": 'Set "is_error" to True or False.',
    "tools": "Pass a list of tool definitions, even for one tool, as in tools=[my_tool].",
    "tools.*": 'Write each tool as a dict with "name", "description" and "input_schema" at its top level.',
    "custom.name": "Name the tool with 1 to 128 letters, digits, underscores or hyphens, as in get_order_status.",
    "description": "Write the description as one string, and look for a stray comma that makes it a tuple.",
    "strict": 'Set "strict" to True or False.',
    "input_schema": 'Give the tool an "input_schema" such as {"type": "object", "properties": {...}}.',
    "tool_choice": 'Pass {"type": "auto"}, {"type": "any"}, {"type": "none"} or {"type": "tool", "name": "..."}.',
    "thinking": 'Pass {"type": "enabled", "budget_tokens": 1024} or {"type": "adaptive"}, or leave thinking out.',
    "output_config": 'Write it as output_config={"format": {"type": "json_schema", "schema": {...}}}.',
    "output_format": "Put the format in output_config instead.",
    "cache_control": 'Write a cache mark as {"type": "ephemeral"}, with "ttl": "1h" if it should last an hour.',
}


def fix_for(path: Sequence[str | int], kind: str) -> str:
    """The fix for an error of pydantic's `kind` at this path."""
    if kind == "extra_forbidden" and path[::2] in [("messages", name) for name in ("id", "container", "model")]:
        return _ROLE_AND_CONTENT
    if kind == "extra_forbidden" and path[:-1] != ("output_config",):
        return _UNKNOWN_FIELDS.get(str(path[-1]), f"Remove {path[-1]!r} from there, or correct its spelling.")
    names = ["*" if isinstance(part, int) else part for part in path]
    runs = (".".join(names[start:end]) for end in range(len(names), 0, -1) for start in range(end))
    return next((_PLACES[run] for run in runs if run in _PLACES), "Correct that field, or leave it out.")

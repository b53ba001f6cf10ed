"""A request of the wrong shape: the API's words for it, and one sentence on the fix."""

from pydantic_core import ErrorDetails

from kora_home.api.wire import Rejection

TOOL_USE_DOCS = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/overview"

_SENT_INSTEAD = {type(None): "None", list: "a list", dict: "a dict", str: "a string", int: "a number"}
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


def rejection(error: ErrorDetails) -> Rejection:
    """One of pydantic's errors, as the API would put it."""
    path, kind, problem, value = error["loc"], error["type"], error["msg"], error["input"]
    if kind == "union_tag_not_found":
        path, problem = (*path, "type"), "Field required"
    elif kind == "dict_type":
        problem = "Input does not match the expected shape." if "input_schema" in path else "Input should be an object"
    elif kind == "list_type" and path[-2:] == ("tool_result", "content") and isinstance(value, dict):
        problem = "Found an object, but `tool_result` content must either be a string or a list of content blocks."
    elif kind == "literal_error" and path[-1] == "role":
        path, problem = ("messages",), f'Unexpected role "{value}". Allowed roles are "user" or "assistant".'
        if value == "tool":
            problem += f" For instructions on how to use tools, see {TOOL_USE_DOCS}."
    return Rejection(f"{'.'.join(map(str, path))}: {problem}", _fix(error))


def _fix(error: ErrorDetails) -> str:
    path, kind, value = error["loc"], error["type"], error["input"]
    names = ["*" if isinstance(part, int) else part for part in path]
    if kind == "extra_forbidden" and names[:-1] == ["messages", "*"] and names[-1] in ("id", "container", "model"):
        return 'Append the role and the content: {"role": "assistant", "content": response.content}.'
    if kind == "extra_forbidden" and names[:-1] != ["output_config"]:
        return _UNKNOWN_FIELDS.get(names[-1], f"Remove {names[-1]!r} from there, or correct its spelling.")
    if kind == "list_type" and names[-1] == "content" and isinstance(value, dict) and "role" in value:
        return "That is a whole message or response, so use its content there, as in response.content."
    runs = (".".join(names[start:end]) for end in range(len(names), 0, -1) for start in range(end))
    fix = next((_PLACES[run] for run in runs if run in _PLACES), "Correct that field, or leave it out.")
    if kind in ("list_type", "dict_type", "string_type") and type(value) in _SENT_INSTEAD:
        return f"{fix.removesuffix('.')} (you sent {_SENT_INSTEAD[type(value)]} there)."
    return fix

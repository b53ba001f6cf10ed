"""Rules on tool definitions and on `tool_choice`."""

import json
from functools import lru_cache

from kora_home.api.rules import schemas
from kora_home.api.usage import models
from kora_home.api.wire import JSON, Rejection

MOST_STRICT_TOOLS = 20


def check(request: JSON, facts: models.ModelFacts) -> None:
    """Refuse tools that the API cannot use, or a choice that it cannot honour."""
    if request.get("tools"):
        _check_definitions(json.dumps(request["tools"]))
    choice = request.get("tool_choice")
    if choice and choice["type"] in ("any", "tool"):
        _check_forced_choice(request, facts)


@lru_cache(maxsize=128)
def _check_definitions(as_json: str) -> None:
    """Take the tools as text, so that a loop which sends the same ones each round pays for one check."""
    custom = {index: tool for index, tool in enumerate(json.loads(as_json)) if tool.get("type") in (None, "custom")}
    if len({tool["name"] for tool in custom.values()}) < len(custom):
        raise Rejection(
            "tools: Tool names must be unique.",
            "List each tool once, under a name of its own (running a cell again can append a tool twice).",
        )
    for index, tool in custom.items():
        schemas.check_input_schema(tool["input_schema"], f"tools.{index}.custom.input_schema")
    strict = {f"tools.{index}.custom": tool["input_schema"] for index, tool in custom.items() if tool.get("strict")}
    if len(strict) > MOST_STRICT_TOOLS:
        raise Rejection(
            f"Too many strict tools ({len(strict)}). The maximum number of strict tools supported is "
            f"{MOST_STRICT_TOOLS}. Try reducing the number of tools marked as strict.",
            'Keep "strict" for the tools where a malformed input would do the most harm.',
        )
    schemas.check_strict(strict)


def _check_forced_choice(request: JSON, facts: models.ModelFacts) -> None:
    choice, tools = request["tool_choice"], request.get("tools") or []
    if facts.refuses_forced_tool:
        raise Rejection(
            'tool_choice: type "tool" and "any" are not supported for this model.',
            "Leave tool_choice out, and say in the prompt which tool to use.",
        )
    if (request.get("thinking") or {}).get("type") == "enabled":
        raise Rejection(
            "Thinking may not be enabled when tool_choice forces tool use.", "Leave out either thinking or tool_choice."
        )
    if choice["type"] == "any" and not tools and not request.get("mcp_servers"):
        raise Rejection(
            "tool_choice.any may only be specified while providing tools",
            "Pass tools=[...] as well, or leave tool_choice out.",
        )
    # A toolset has no name of its own, and may hold the tool that is asked for.
    if choice["type"] == "tool" and all(tool.get("name") not in (choice["name"], None) for tool in tools):
        raise Rejection(
            f"Tool '{choice['name']}' not found in provided tools",
            "Make the name in tool_choice match the name of one of the tools in this request.",
        )

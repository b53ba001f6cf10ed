"""Rules on tool definitions, `tool_choice` and the output format."""

import marshal
from functools import lru_cache

from kora_home.api.rules import schemas
from kora_home.api.usage import models
from kora_home.api.wire import JSON, Rejection

MOST_OPTIONAL = 24  # over all of a request's strict tools and its output format


def is_forced(request: JSON) -> bool:
    """Whether the reply has to call a tool."""
    return (request.get("tool_choice") or {}).get("type") in ("any", "tool")


def output_format(request: JSON) -> JSON | None:
    """The format that the reply has to follow, if any."""
    return (request.get("output_config") or {}).get("format")


def check(request: JSON, facts: models.ModelFacts) -> None:
    """Refuse tools or a format that the API cannot use, or a choice that it cannot honour."""
    optional = _check_definitions(marshal.dumps(request.get("tools") or []))
    if wanted := output_format(request):
        optional += schemas.check_output_format(wanted["schema"])
    if optional > MOST_OPTIONAL:
        raise Rejection(
            f"Schemas contains too many optional parameters ({optional}), which would make grammar compilation "
            f"inefficient. Reduce the number of optional parameters in your tool schemas (limit: {MOST_OPTIONAL}).",
            'List more of the properties under "required", or use "strict" on fewer tools.',
        )
    if is_forced(request):
        _check_forced_choice(request, facts)


@lru_cache(maxsize=128)
def _check_definitions(frozen: bytes) -> int:
    """Count the strict tools' optional fields too. The tools come as bytes, so that a loop pays for one check."""
    custom = {index: tool for index, tool in enumerate(marshal.loads(frozen)) if tool.get("type") in (None, "custom")}
    if len({tool["name"] for tool in custom.values()}) < len(custom):
        fix = "List each tool once, under a name of its own (running a cell again can append a tool twice)."
        raise Rejection("tools: Tool names must be unique.", fix)
    for index, tool in custom.items():
        schemas.check_input_schema(tool["input_schema"], f"tools.{index}.custom.input_schema")
    strict = {f"tools.{index}.custom": tool["input_schema"] for index, tool in custom.items() if tool.get("strict")}
    return sum(schemas.check_strict(schema, place) for place, schema in strict.items())


def _check_forced_choice(request: JSON, facts: models.ModelFacts) -> None:
    name, tools = request["tool_choice"].get("name"), request.get("tools") or []
    if facts.refuses_forced_tool:
        fix = "Leave tool_choice out, and say in the prompt which tool to use."
        raise Rejection('tool_choice: type "tool" and "any" are not supported for this model.', fix)
    if (request.get("thinking") or {}).get("type") == "enabled":
        fix = "Leave out either thinking or tool_choice."
        raise Rejection("Thinking may not be enabled when tool_choice forces tool use.", fix)
    if name is None and not tools:
        fix = "Pass tools=[...] as well, or leave tool_choice out."
        raise Rejection("tool_choice.any may only be specified while providing tools", fix)
    if name is not None and all(tool.get("name") != name for tool in tools):
        fix = "Make the name in tool_choice match the name of one of the tools in this request."
        raise Rejection(f"Tool '{name}' not found in provided tools", fix)

"""Rules on tool definitions, `tool_choice` and the output format."""

from kora_home.api.rules import schemas
from kora_home.api.usage import models
from kora_home.api.wire import JSON, Rejection


def check(request: JSON) -> None:
    """Refuse tools or a format that the API cannot use, or a choice that it cannot honour."""
    tools = request.get("tools") or []
    custom = {f"tools.{index}.custom": tool for index, tool in enumerate(tools) if tool.get("type") in (None, "custom")}
    if len({tool["name"] for tool in custom.values()}) < len(custom):
        fix = "List each tool once, under a name of its own (running a cell again can append a tool twice)."
        raise Rejection("tools: Tool names must be unique.", fix)
    for place, tool in custom.items():
        schemas.check_input_schema(tool["input_schema"], f"{place}.input_schema")
    strict = {place: tool["input_schema"] for place, tool in custom.items() if tool.get("strict")}
    if output_format := (request.get("output_config") or {}).get("format"):
        schemas.check_output_schema(output_format["schema"])
        strict[schemas.OUTPUT] = output_format["schema"]
    schemas.check_strict(strict)
    if (request.get("tool_choice") or {}).get("type") in ("any", "tool"):
        _check_forced_choice(request, tools)


def _check_forced_choice(request: JSON, tools: list[JSON]) -> None:
    if models.facts(request["model"]).refuses_forced_tool:
        fix = "Leave tool_choice out, and say in the prompt which tool to use."
        raise Rejection('tool_choice: type "tool" and "any" are not supported for this model.', fix)
    if (request.get("thinking") or {}).get("type") == "enabled":
        fix = "Leave out either thinking or tool_choice."
        raise Rejection("Thinking may not be enabled when tool_choice forces tool use.", fix)
    name = request["tool_choice"].get("name")
    if name is None and not tools:
        fix = "Pass tools=[...] as well, or leave tool_choice out."
        raise Rejection("tool_choice.any may only be specified while providing tools", fix)
    if name is not None and all(tool.get("name") != name for tool in tools):
        fix = "Make the name in tool_choice match the name of one of the tools in this request."
        raise Rejection(f"Tool '{name}' not found in provided tools", fix)

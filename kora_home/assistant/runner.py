"""A toolbox as tools for the SDK's own loop, `client.beta.messages.tool_runner`."""

from typing import Any

from anthropic import beta_tool
from anthropic.lib.tools import BetaFunctionTool, ToolError

from kora_home.assistant.toolbox import Toolbox
from kora_home.gate import JSON


def runner_tool(toolbox: Toolbox, definition: JSON) -> BetaFunctionTool[Any]:
    """One of a toolbox's tools for the runner, with every call going through the toolbox."""

    def run(**arguments: Any) -> str:
        result = toolbox.call(definition["name"], arguments)
        if result.get("is_error"):
            raise ToolError(result["content"])
        return result["content"]

    return beta_tool(run, **definition)


def runner_tools(toolbox: Toolbox) -> list[BetaFunctionTool[Any]]:
    """What to give the runner as `tools=`."""
    return [runner_tool(toolbox, definition) for definition in toolbox.definitions]

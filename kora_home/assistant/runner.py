"""A toolbox as tools for the SDK's own loop, `client.beta.messages.tool_runner`."""

from typing import Any

from anthropic import beta_tool
from anthropic.lib.tools import BetaFunctionTool, BetaToolRunner, ToolError
from anthropic.types.beta import BetaMessage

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
    """What to give the runner as `tools=`, afresh for each of the customer's messages."""
    toolbox.new_message()
    return [runner_tool(toolbox, definition) for definition in toolbox.definitions]


def run_to_end(toolbox: Toolbox, runner: BetaToolRunner[Any]) -> BetaMessage:
    """Like `runner.until_done()`, but the calls that the runner keeps from the toolbox are audited too."""
    toolbox.new_message()
    for response in runner:
        for call in response.content:
            if call.type == "tool_use" and response.stop_reason != "tool_use":
                id = toolbox.receive(call.name, call.input)
                toolbox.close(id, "skipped", "This call was not run: the reply was unfinished.")
            elif call.type == "tool_use" and call.name not in toolbox.tools:
                toolbox.call(call.name, call.input)
    return runner.until_done()

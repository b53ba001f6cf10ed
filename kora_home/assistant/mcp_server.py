"""A toolbox as an MCP server. `python -m kora_home.assistant.mcp_server Amara` serves a fresh shop over stdio."""

import argparse
import asyncio
import time
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from kora_home.assistant.guards import approve_once, decline
from kora_home.assistant.toolbox import Toolbox
from kora_home.gate import JSON, Tool
from kora_home.gate.store import Entry, new_id
from kora_home.shop import Shop, ShopError

Reply = types.CallToolResult | types.InputRequiredResult
QUIET = 60  # seconds with no call, after which the customer is taken to have written again
YES_OR_NO: JSON = {"type": "object", "properties": {}}  # a form with nothing to fill in: accept it, or decline


def build_server(toolbox: Toolbox) -> Server[Any]:
    """A server that lists a toolbox's tools, and puts every call through it."""
    last_call = time.monotonic()

    async def list_tools(context: Any, request: Any) -> types.ListToolsResult:
        tools = [types.Tool(**tool.definition, annotations=hints(tool)) for tool in toolbox.tools.values()]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, request: types.CallToolRequestParams) -> Reply:
        nonlocal last_call
        if toolbox.confirm is None and can_ask(context):
            return await call_and_ask(toolbox, context, request)
        if time.monotonic() - last_call > QUIET:
            toolbox.new_message()
        # A server sees no conversations, so no rate limit adds up from one call to the next.
        entry = await toolbox.handle(toolbox.receive(request.name, request.arguments or {}, conversation=new_id()))
        last_call = time.monotonic()
        return reply_with(entry)

    return Server("kora-home", on_list_tools=list_tools, on_call_tool=call_tool)


def hints(tool: Tool) -> types.ToolAnnotations:
    """A tool's tier in MCP's words. With no hints, a client must take even a look-up to be destructive."""
    reads = tool.tier == "read"
    final = tool.tier not in ("read", "write")
    return types.ToolAnnotations(
        read_only_hint=reads, destructive_hint=final, idempotent_hint=reads, open_world_hint=False
    )


def can_ask(context: Any) -> bool:
    """Whether the client offers elicitation: putting a server's question to its user, and not to its model."""
    offer = getattr(context.session.client_capabilities, "elicitation", None)
    return offer is not None and (offer.form is not None or offer.url is None)


async def call_and_ask(toolbox: Toolbox, context: Any, request: types.CallToolRequestParams) -> Reply:
    """Run a call with the approval of the client's user, who is told of earlier payments and so can spot a retry."""
    name, arguments = request.name, request.arguments or {}

    async def ask(name: str, arguments: JSON) -> bool:
        answer = await context.session.elicit_form(toolbox.describe(name, arguments), YES_OR_NO, context.request_id)
        return answer.action == "accept"

    # An older client is asked during the call. A modern one gets the question as the result, and then calls again.
    if request.request_state:
        answer = (request.input_responses or {}).get("approval")
        confirm = approve_once(name, arguments) if getattr(answer, "action", None) == "accept" else decline
        try:
            return reply_with(await toolbox.handle(request.request_state, confirm))
        except ValueError as error:  # an approval that is spent, or was never asked for
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
    modern = context.protocol_version in MODERN_PROTOCOL_VERSIONS
    entry = await toolbox.handle(toolbox.receive(name, arguments, new_id(), new_id()), ask, pause=modern)
    if entry.outcome != "waiting":
        return reply_with(entry)
    form = types.ElicitRequestFormParams(message=toolbox.describe(name, arguments), requested_schema=YES_OR_NO)
    questions: types.InputRequests = {"approval": types.ElicitRequest(params=form)}
    return types.InputRequiredResult(input_requests=questions, request_state=entry.id)


def reply_with(entry: Entry) -> types.CallToolResult:
    """A call's outcome as MCP's result."""
    return types.CallToolResult(content=[types.TextContent(text=entry.result)], is_error=entry.is_error)


async def serve_stdio(server: Server[Any]) -> None:
    """Answer on standard input and output until the client closes them."""
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def main() -> None:
    """Serve one customer. A change runs only if the client can ask its user, and they approve."""
    parser = argparse.ArgumentParser(prog="python -m kora_home.assistant.mcp_server", description=main.__doc__)
    parser.add_argument("customer", help="who is logged in, such as Amara")
    customer = parser.parse_args().customer
    try:
        shop = Shop().login(customer)
    except ShopError:
        parser.error(f"the shop has no customer called {customer!r}. Try Amara, Jonah or Priya.")
    asyncio.run(serve_stdio(build_server(Toolbox(shop))))


if __name__ == "__main__":
    main()

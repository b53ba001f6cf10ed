"""A toolbox as an MCP server. `python -m kora_home.assistant.mcp_server Amara` serves a fresh shop over stdio."""

import argparse
import asyncio
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from kora_home.assistant.toolbox import Toolbox
from kora_home.shop import Shop, ShopError


def build_server(toolbox: Toolbox) -> Server[Any]:
    """A server that lists a toolbox's tools, and puts every call through it."""

    async def list_tools(context: Any, request: Any) -> types.ListToolsResult:
        tools = [types.Tool(**definition) for definition in toolbox.definitions]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, request: types.CallToolRequestParams) -> types.CallToolResult:
        result = toolbox.call(request.name, request.arguments or {})
        text = types.TextContent(text=result["content"])
        return types.CallToolResult(content=[text], is_error=result.get("is_error", False))

    return Server("kora-home", on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(server: Server[Any]) -> None:
    """Answer on standard input and output until the client closes them."""
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def main() -> None:
    """Serve one customer. There is nobody to ask for approval, so only the read tier runs."""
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

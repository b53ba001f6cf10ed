"""Features that the real API has and the offline one does not."""

from kora_home.api.wire import JSON, Rejection

_LIVE = 'connect(mode="live") with your own API key'
_SERVER_SIDE = {
    "container": "A container",
    "mcp_servers": "A remote MCP server (mcp_servers)",
    "compaction": "Compaction",
    "resumption": "Resuming a reply",
}


def unsimulated(request: JSON) -> None:
    """Refuse a valid request that needs something which only Anthropic's servers can do."""
    if request.get("thread"):
        raise Rejection(
            "A conversation kept on the server (a thread) is not simulated offline.",
            f"Pass thread=False to tool_runner, or use live mode: {_LIVE}.",
        )
    wanted = [feature for name, feature in _SERVER_SIDE.items() if request.get(name)]
    kinds = (tool.get("type") for tool in request.get("tools") or [])
    wanted += [f"Anthropic's own tool {kind}" for kind in kinds if kind not in (None, "custom")]
    if wanted:
        raise Rejection(f"{wanted[0]} is not simulated offline.", f"Leave it out, or use live mode: {_LIVE}.")

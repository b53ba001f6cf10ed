runner-meets-an-exception:
  question: Under the runner, a tool raises `KeyError('card_number')`. What happens next?
  options:
  - wrong: The exception comes out of `until_done()`.
    why: The runner catches it, logs it and carries on.
  - wrong: The model is told that something went wrong, with no details.
    why: That is what the toolbox does. The runner by itself hides nothing.
  - right: The model is sent the exception's text.
    why: It goes as an error result. Raise `ToolError` to choose the words yourself.

who-speaks-mcp:
  question: Your loop uses a tool from an MCP server over stdio. What sends the call to the server?
  options:
  - right: Your code, as the client.
    why: The model writes a `tool_use` block as ever, and your MCP client passes it on.
  - wrong: The model.
    why: It sees only definitions and results, and cannot tell where a tool runs.
  - wrong: Anthropic's API.
    why: The server is a subprocess on your machine, and only your program is joined to it.

where-the-guard-goes:
  question: Refunds must stay under €100 through your loop, the runner and MCP. Where does that rule go?
  options:
  - wrong: In the tool's description.
    why: That reaches all three, but only as advice, which a model may ignore.
  - right: In the toolbox that all three routes call.
    why: It is written once, and no client can reach the shop without passing it.
  - wrong: In each loop, just before it runs a tool.
    why: Copies drift apart, and an MCP client's loop is not yours to change.

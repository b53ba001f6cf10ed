# %% [markdown]
# # 12 · Don't write it twice
#
# *About 40 minutes · 4 exercises*
#
# > **Amara:** Where is my order 3310?
#
# She has the number wrong: 3310 is Jonah's. The toolbox from lesson 08 would tell her that there is no such order. But today she
# is using Kora Home's new phone app, whose developer found a shortcut in the SDK and wrote the tool again from scratch.

# %%
import inspect
import json
import logging

import anthropic
from anthropic import beta_tool
from anthropic.lib.tools import ToolError

from kora_home import MODEL, Shop, assistant, check, connect, exchanges, hint, show, solution

client = connect("12-runner-and-mcp")
shop = Shop(orders=4)
logging.getLogger("anthropic").addHandler(logging.NullHandler())  # keeps the SDK's log off the page

# %%
@beta_tool
def get_order_status(order_id: str) -> str:
    """Look up an order's status and delivery date.

    Args:
        order_id: The order number, such as 1234.
    """
    return json.dumps(shop.get_order_status(order_id))

# %%
def start(question, tools):
    """The SDK's loop, ready to work on a question."""
    messages = [{"role": "user", "content": question}]
    return client.beta.messages.tool_runner(
        model=MODEL, max_tokens=1024, messages=messages, tools=tools, thread=False, max_iterations=5
    )


show(start("Where is my order 3310?", [get_order_status]).until_done())

# %% [markdown]
# That took very little code, and it has just told Amara about Jonah's parcel. The second copy of the tool has no login, no
# tier and no audit log. In this lesson you will keep the shortcut and get rid of the copy, and then offer the same tools to
# programs that you did not write.
#
# ## The SDK's loop
#
# A line such as `@beta_tool` is a **decorator**: it passes the function below it to `beta_tool`, and keeps what comes back under
# the same name. This one writes the tool's definition for you, from the function's name, its docstring and its **type hints**
# (the `: str` after a parameter).

# %%
get_order_status.to_dict()

# %% [markdown]
# The **tool runner** is lesson 04's loop, built into the SDK. `until_done()` runs it to the end and returns the last response.
# Or loop over it yourself, to see each reply before its tools run. ("Beta" means that the details may change between versions.)
#
# **Predict:** how many replies will there be?

# %%
for response in start("Where is my order 3310?", [get_order_status]):
    print(response.stop_reason, [block.type for block in response.content])

# %% [markdown]
# ### Exercise: decorate a tool
#
# Fill in the blanks to make a tool of `shop.calculate_shipping`. Both parameters are required. Each needs a type hint that fits any weight
# or country code, such as `2.5` and `"DE"`, and a line under `Args:`. The tool needs a description of at least five words, and returns the shop's whole
# result as JSON text.

# %% exercise="decorate-a-tool"
# BEGIN SOLUTION
@beta_tool
def calculate_shipping(weight_kg: float, destination_country: str) -> str:
    """Quote the cost of shipping a parcel, in euros.

    Args:
        weight_kg: The parcel's weight in kilograms.
        destination_country: A two-letter country code, such as DE.
    """
    return json.dumps(shop.calculate_shipping(weight_kg, destination_country))
# STARTER
# @beta_tool
# def calculate_shipping(weight_kg, destination_country) -> str:  # add two type hints
#     """...
#
#     Args:
#         weight_kg:
#         destination_country:
#     """
#     return ...
# END SOLUTION

# %% [markdown]
# ## What the runner hides
#
# The runner makes choices that you used to make yourself. Here is one.
#
# **Predict:** this tool crashes. What is the model told?

# %%
@beta_tool
def track_parcel(order_id: str) -> str:
    """Ask the courier where an order's parcel is."""
    raise ConnectionError("courier login failed for user kora, password linen42")


start("Can you track parcel 4821?", [track_parcel]).until_done()
show(exchanges(client)[-1].request["messages"])

# %% [markdown]
# Everything, password included, and whatever the model reads it may repeat. To choose the words yourself, catch the exception and
# `raise ToolError("...")`. The runner sends that text as it is, with `is_error` set.
#
# | Left to itself, the runner | So |
# |---|---|
# | sends the text of any exception to the model | catch it, and raise `ToolError` |
# | turns a returned dict into a list of its keys, which the API refuses | return JSON text |
# | has no round limit | pass `max_iterations` |
# | at that limit, runs the last reply's tools and returns without complaint | look at the last `stop_reason` |
# | keeps the conversation on Anthropic's servers, as a **thread** | pass `thread=False` to send it all each time, as the offline API needs |
# | runs any of its tools that the model asks for | put the guards inside the tools |
#
# ### Exercise: fix the runner
#
# `run_to_the_end` has fallen into several of these. Fix it, still using the runner, so that it:
#
# - keeps no thread on the server, and makes at most `max_rounds` API calls;
# - raises `RuntimeError` if the last reply's stop reason is still `"tool_use"`;
# - otherwise returns the text of all the last reply's text blocks. `assistant.reply_text` works on the runner's replies too.

# %% exercise="bound-the-runner"
def run_to_the_end(client, question, tools, max_rounds=5):
    """The model's answer to a question, from the SDK's runner."""
    messages = [{"role": "user", "content": question}]
    request = {"model": MODEL, "max_tokens": 1024, "messages": messages, "tools": tools}
    # BEGIN SOLUTION
    runner = client.beta.messages.tool_runner(**request, thread=False, max_iterations=max_rounds)
    response = runner.until_done()
    if response.stop_reason == "tool_use":
        raise RuntimeError(f"The model still wanted a tool after {max_rounds} rounds.")
    return assistant.reply_text(response)
    # STARTER
    # runner = client.beta.messages.tool_runner(**request)
    # response = runner.until_done()
    # return response.content[0].text
    # END SOLUTION

# %% [markdown]
# ## One toolbox, three routes
#
# Login, validation, tiers, limits and the audit log already live in one place, the `Toolbox`. Any other route to the shop needs only
# two things from it: `definitions`, and `call(name, arguments)`, which returns a `tool_result` block.
#
# ![Three routes lead to one toolbox: your own loop, the SDK's runner, and any MCP client through an MCP server. The toolbox holds the definitions and the guards, and only it reaches the shop. A second copy of a tool goes round it, with no guards.](pictures/12-three-routes.svg)

# %%
toolbox = assistant.Toolbox(shop.login("Amara"), names=["get_order_status", "start_return"])
toolbox.call("get_order_status", {"order_id": "3310"})

# %% [markdown]
# The course's `runner_tools` wraps each of a toolbox's tools for the runner. Here is Amara's question again.

# %%
from kora_home.assistant.runner import runner_tools

show(start("Where is my order 3310?", runner_tools(toolbox)).until_done())

# %% [markdown]
# ### Exercise: wrap the toolbox
#
# Write the function behind it. `beta_tool` also works as a plain function, and takes a ready-made definition in place of hints and
# a docstring: `beta_tool(function, name=..., description=..., input_schema=...)`.
#
# `runner_tool(toolbox, definition)` returns one such tool, with exactly that definition. When the runner calls it, with whatever
# keyword arguments the model chose, it calls `toolbox.call(name, arguments)` once. The model must get that block's `content`
# unchanged, and as an error exactly when the block has a true `is_error`. A block for a call that worked may have no such key.

# %% exercise="wrap-the-toolbox"
# BEGIN SOLUTION kora_home.assistant.runner.runner_tool
# STARTER
# def runner_tool(toolbox, definition):
#     """One of a toolbox's tools for the runner, with every call going through the toolbox."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## MCP: tools for programs that you did not write
#
# Now suppose that Amara would rather ask the assistant on her own laptop. It can't import your Python. The **Model Context Protocol**,
# or **MCP**, is an open standard for that gap. An **MCP server** offers tools. An **MCP client**, inside any assistant, uses them with two
# requests: "list your tools" and "call this one".
#
# Those are the toolbox's two things again, so the server is short. It uses the official `mcp` package.

# %%
from kora_home.assistant import mcp_server

print(inspect.getsource(mcp_server.build_server))

# %% [markdown]
# The simplest way to connect is **stdio**: the client starts the server as a **subprocess**, a separate running program, and they exchange
# lines of JSON through its standard input and output. Ours opens a fresh shop of its own. Its command names the customer, so the
# login is fixed before any model has said a word.
#
# The `mcp` package is **asynchronous**: its functions are `async def`, and need something to drive them while they wait. A *portal* does
# that in the background, so that ordinary code can call them. You can take this helper as it is: it gives you the server's list of tools, and
# a function `call_tool(name, arguments)`.

# %%
import sys
from contextlib import contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters, stdio_client

# %%
@contextmanager
def shop_server(customer):
    """Start the server, give its tools and a way to call them, and stop it afterwards."""
    shop.login(customer)  # an unknown name gets a clear error here, and not a dead server
    arguments = ["-m", "kora_home.assistant.mcp_server", customer]
    command = StdioServerParameters(command=sys.executable, args=arguments)
    log = Path("12-mcp/server.log")  # for the server's errors, which need a real file to go to
    log.parent.mkdir(exist_ok=True)
    with (
        log.open("a", encoding="utf-8") as errors,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(stdio_client(command, errors))) as session,
    ):
        def call_tool(name, arguments):
            if errors.closed:
                raise RuntimeError("The server has stopped. Use call_tool inside the with block.")
            return portal.call(session.call_tool, name, arguments)

        yield portal.call(session.list_tools).tools, call_tool

# %% [markdown]
# The model knows nothing of MCP. To lesson 04's loop these are tools like any others: a list of definitions, and a function for each.

# %%
def for_the_loop(listed, call_tool):
    """An MCP server's tools as the `tools` and `functions` that the loop takes."""
    def remote(name):
        return lambda **arguments: {"result": call_tool(name, arguments).content[0].text}

    tools = [tool.model_dump(include={"name", "description", "input_schema"}) for tool in listed]
    return tools, {tool.name: remote(tool.name) for tool in listed}

# %% [markdown]
# The next cell takes a few seconds, as a second Python has to start. It answers Amara through the loop, then makes two calls with no
# model at all, as any client could. When the `with` block ends, so does the server, and `call_tool` stops working.
#
# **Predict:** the server lists `start_return`, and order 4821 is Amara's own. Will the return start?

# %%
with shop_server("Amara") as (listed, call_tool):
    tools, functions = for_the_loop(listed, call_tool)
    print(assistant.answer(client, "Where is my order 4821?", tools, functions))
    peek = call_tool("get_order_status", {"order_id": "3310"})
    change = call_tool("start_return", {"order_id": "4821"})

# %%
print("The same definitions as in earlier lessons:", tools == assistant.shop_definitions())
for result in (peek, change):
    print(f"is_error={result.is_error}: {result.content[0].text}")

# %% [markdown]
# It will not. This server has no way to ask Amara, so its toolbox has no confirmer, and nothing above the read tier runs. A client
# may well ask its user before each call, but you did not write the client and can't count on that. **The guards belong in the server.**
#
# The caution runs the other way too. Somebody else's stdio server is a program that runs with your permissions, and its descriptions and
# results go straight into your model's context, planted instructions and all. Connect only to servers that you trust.
#
# ### Exercise: bring the result home
#
# `for_the_loop` cuts corners: it reads only the first block of a result, and it loses `is_error`. Write `run_remote(call, call_tool)`,
# which takes a `tool_use` block, calls `call_tool(name, arguments)` once, and returns the `tool_result` block for the API.
#
# - An MCP result's `content` is a list of blocks. Pass on the `text` of all those whose `type` is `"text"`, in order, and skip the rest.
# - Mark your block as an error exactly when the result's `is_error` is true. The API refuses an error with no text, so supply some if need be.
# - If the server has gone away, `call_tool` raises `MCPError`. Return an error block in your own words, without the exception's text.

# %% exercise="run-remote"
def run_remote(call, call_tool):
    """The tool_result block for a call that an MCP server runs."""
    # BEGIN SOLUTION
    try:
        result = call_tool(call.name, call.input)
    except MCPError:
        return assistant.error_result(call, "The shop cannot be reached. Suggest trying later.")
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if result.is_error:
        return assistant.error_result(call, text or "The tool failed, and gave no reason.")
    return {"type": "tool_result", "tool_use_id": call.id, "content": text}
    # END SOLUTION

# %% [markdown]
# Once it passes, try it in a new cell. Here you play the model, so write any call that you like.
#
# ```python
# call = anthropic.types.ToolUseBlock(
#     type="tool_use", id="mine", name="get_order_status", input={"order_id": "3310"}
# )
# with shop_server("Jonah") as (listed, call_tool):
#     show([run_remote(call, call_tool)])
# ```
#
# ## Which route?
#
# | Route | Choose it when |
# |---|---|
# | Your own loop | you want a say in every step, such as pausing for an approval that comes minutes later |
# | The tool runner | the tools are in your own program, and the usual loop will do |
# | An MCP server | other programs need the tools, whichever model or language they use |
#
# ## Recap
#
# - `beta_tool` writes a definition from a function, and `tool_runner` runs the loop. Limits, guards and safe error messages are still your job.
# - An MCP server lists tools and runs them for any client. The model sees ordinary definitions and results.
# - Define and guard each tool once. Every route is then a thin wrapper round the same toolbox, and a fix reaches all of them.
#
# ## Quiz

# %% quiz="runner-meets-an-exception"

# %% quiz="who-speaks-mcp"

# %% quiz="where-the-guard-goes"

# %% [markdown]
# You have tried each route once, and it worked. That is less evidence than it seems.
#
# **Next:** [13 · Prove that it works](13-evaluation.ipynb)

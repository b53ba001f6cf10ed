# %% [markdown]
# # 06 · When tools fail
#
# *About 45 minutes · 5 exercises*
#
# > **Amara:** Where is my order 4812?
#
# She means 4821. In the whole shop, 4812 would be a stranger's order, which is a problem for lesson 08. So this lesson uses a
# shop with only four orders: 3310, 4790, 4821 and 5127. Here is what lesson 04's loop makes of her slip.

# %%
import io
import logging

import anthropic
import jsonschema
from anthropic.types import ToolUseBlock

from kora_home import MODEL, Shop, assistant, check, connect, exchanges, hint, show, solution
from kora_home.assistant import error_result, tool_calls, tool_result
from kora_home.shop import ShopError

client = connect("06-failing-tools")
shop = Shop(orders=4)

# %%
names = ["get_order_status", "calculate_shipping", "search_products"]
tools, look_ups = assistant.shop_definitions(*names), assistant.shop_functions(shop, *names)
try:
    print(assistant.answer(client, "Where is my order 4812?", tools, look_ups) or "No reply.")
except Exception as error:
    print("The loop crashed:", repr(error))

# %% [markdown]
# Two swapped digits, and the chat is dead. The exception even says what to do about it, but it went past the one reader
# who could have done it: the model.
#
# ## Four ways to fail
#
# To see the whole range, add a tool that is broken today. It asks the courier's database where a van is.

# %%
def track_van(order_id):
    raise ConnectionError("courier-db.internal refused user 'kora' with password 'sage-linen'")


purpose = "Find the courier's van. Use it when a customer asks where the van or the driver is."
all_tools = [*tools, {**tools[0], "name": "track_van", "description": purpose}]
functions = {**look_ups, "track_van": track_van}

# %% [markdown]
# Here are four calls that a model might make, written by hand and run as the loop would run them.

# %%
bad_calls = [
    ToolUseBlock(type="tool_use", id="call_1", name="find_order", input={"order_id": "4821"}),
    ToolUseBlock(type="tool_use", id="call_2", name="calculate_shipping", input={"weight_kg": "2"}),
    ToolUseBlock(type="tool_use", id="call_3", name="get_order_status", input={"order_id": "4812"}),
    ToolUseBlock(type="tool_use", id="call_4", name="track_van", input={"order_id": "4821"}),
]
for call in bad_calls:
    try:
        functions[call.name](**call.input)
    except Exception as error:
        print(repr(error))

# %% [markdown]
# They are an unknown tool, an invalid input, something not found, and an **internal error**: a fault in your own code or in
# a system behind it. The cure for all four is one rule: *every call gets a result, even when the result is bad news.*
#
# ![A call is checked twice and then run. It can leave by five exits, all of which are tool results. An unknown tool gets the list of real names. An invalid input gets the faulty fields. A ShopError gets the shop's own message. Any other exception gets a fixed apology, while its details go only to your log. Otherwise the model gets the value.](pictures/06-every-exit.svg)
#
# ## An error is a result
#
# Bad news travels in an ordinary `tool_result` block with one more key, `is_error`. That tells the model not to read the
# content as data. `error_result(call, message)` builds this same block.

# %%
{"type": "tool_result", "tool_use_id": "call_3", "content": "No order 4812.", "is_error": True}

# %% [markdown]
# The shop raises `ShopError`, or its subclass `NotFound`, whenever it says no on purpose. Those messages were written for
# a model to read, so a first attempt is to catch them and pass them on.

# %%
def try_tool(call):
    """Run a call, and turn the shop's refusals into results."""
    try:
        return tool_result(call, functions[call.name](**call.input))
    except ShopError as error:
        return error_result(call, str(error))

# %% [markdown]
# `converse` is lesson 04's loop with two changes: you hand it the function that runs a call, and it returns the whole conversation.

# %%
def converse(question, tools, run, max_rounds=5):
    """The messages that a question leads to, with each call answered by run(call)."""
    messages = [{"role": "user", "content": question}]
    for _ in range(max_rounds):
        response = client.messages.create(
            model=MODEL, max_tokens=1024, tools=tools, messages=messages
        )
        messages.append({"role": "assistant", "content": response.content})
        if response.stop_reason != "tool_use":
            break
        messages.append({"role": "user", "content": [run(call) for call in tool_calls(response)]})
    return messages

# %%
show(converse("Where is my order 4812?", tools, try_tool))

# %% [markdown]
# In this recording the model asks, and the chat lives. A model can also mend a mistake of its own. The open
# model gets the next question right first time, so this scene is staged.
#
# **Predict:** the model is about to send `"Germany"` where the shop wants `"DE"`. Will the customer have to repeat anything?

# %%
show(converse("How much is it to send 2.5 kg to Germany?", tools, try_tool))

# %% [markdown]
# No: the error listed the codes, so the model retries. An error message is a prompt. Write it as you would for a new
# colleague, with what went wrong and what to do next.
#
# | Leaves the model stuck | Lets it recover | It then |
# |---|---|---|
# | `Error 404` | No order 4812 was found. Ask the customer to check the order number. | asks |
# | `Bad country` | We have no rate for 'Germany'. Use one of these codes: DE, NL, … | retries |
# | `Failed` | Van tracking is down. Use get_order_status for the due date. | falls back |
#
# To **fall back** is to reach the goal by another route. The replies below are scripted: given the same error, the small open model
# asked the customer for the date. An error message is advice, and your code must be safe whether or not the model takes it.

# %%
def during_outage(call):
    if call.name == "track_van":
        return error_result(call, "Van tracking is down. Use get_order_status for the due date.")
    return try_tool(call)


show(converse("Where is the van with order 4821?", all_tools, during_outage))

# %% [markdown]
# ## Check at the boundary
#
# A model's input deserves the same trust as a form filled in by a stranger. **Validation** is checking data against its
# schema, and the place for it is the **boundary**, where outside data enters your code and nothing has run yet. `strict`
# helps, but not every model has it, and it cannot enforce a `minimum`.
#
# You have already written the schema, and the `jsonschema` library can apply it. Draft 2020-12 is the version of the
# schema language that the API uses.

# %%
validator = jsonschema.Draft202012Validator(tools[1]["input_schema"])
for fault in validator.iter_errors({"weight_kg": "2"}):
    print(list(fault.path), fault.message)

# %% [markdown]
# `path` is the field that holds the fault. It is empty when the fault lies with the input as a whole.
#
# ### Exercise: say what is wrong
#
# Write `input_problem(arguments, schema)`. It returns `None` if the arguments fit the schema. Otherwise it returns one
# string that reports *every* fault, each with the name of its field and jsonschema's `message`, so that one retry can mend them all.

# %% exercise="input-problem"
# BEGIN SOLUTION kora_home.assistant.input_problem
# STARTER
# def input_problem(arguments, schema):
#     """Everything that is wrong with a call's arguments, or None."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## Log it, never leak it
#
# `try_tool` still crashes on the broken van. It is tempting to catch everything and pass the text on.
#
# **Predict:** what might Amara read? The reply is staged.

# %%
def tell_all(call):
    try:
        return try_tool(call)
    except Exception as error:
        return error_result(call, str(error))


show(converse("Where is the van with order 4821?", all_tools, tell_all)[-2:])

# %% [markdown]
# Whatever a model reads, it may repeat. An unexpected exception can hold passwords, queries or other people's data, so
# its text is for you alone. Inside an `except` block, `logging.exception(...)` writes it to your log with its traceback.
# A server would keep that log in a file; this notebook keeps it in a string.

# %%
private_log = io.StringIO()
logging.basicConfig(stream=private_log, force=True)
try:
    track_van("4821")
except Exception:
    logging.exception("track_van failed")
print("The log ends:", private_log.getvalue().splitlines()[-1])

# %% [markdown]
# ### Exercise: a result for every call
#
# Fix `run_tool(call, tools, functions)` so that it never raises, and returns one `tool_result` block for each of the five
# exits in the picture. Use its arguments, not the notebook's variables.
#
# | When | The block |
# |---|---|
# | the name is missing from `tools` or from `functions` | an error that lists the names in `tools`, and offers no others; nothing runs |
# | the input does not fit that tool's schema | an error that names the faulty field; nothing runs |
# | the function raises `ShopError` | an error that contains its message |
# | it raises anything else | an error with none of the exception's text, which goes to `logging` as an error |
# | it returns a value | that value as JSON text, from a single run |
#
# `tool_result` can raise too, on a value that JSON cannot hold. You may use your own `input_problem`, or `assistant.input_problem`.

# %% exercise="run-tool"
# BEGIN SOLUTION kora_home.assistant.input_problem kora_home.assistant.run_tool
# STARTER
# def run_tool(call, tools, functions):
#     """The result block for a call, whatever goes wrong."""
#     schemas = {tool["name"]: tool["input_schema"] for tool in tools}
#     try:
#         function = functions[call.name]
#         return tool_result(call, function(**call.input))
#     except Exception as error:
#         return error_result(call, str(error))
# END SOLUTION

# %% [markdown]
# The course ships its own version as `assistant.run_tool`. Here is what it tells the model about the four bad calls.
# (To try a tool of your own, add it to both `all_tools` and `functions`.)

# %%
def run_safely(call):
    return assistant.run_tool(call, all_tools, functions)


for call in bad_calls:
    print(run_safely(call)["content"], end="\n\n")

# %% [markdown]
# ### Exercise: who can mend it?
#
# `run_tool` sorts failures by the kind of exception. Choosing the kind is the job of whoever writes the tool, and now that is you.
#
# The courier has a new service. `ask_courier(order_id)` returns two things: a **status**, which is a number for how the request
# went, and a text. There is no manual, only this log of a week's trial. Each request costs a fee, and `ck_71f0` is the shop's secret key.
#
# ```text
# when          order  status  text
# Mon 09:14:02  4821   200     The van is in Utrecht, 6 stops away.
# Mon 09:20:41  4812   404     GET /parcels/4812?key=ck_71f0: no such parcel
# Mon 09:20:42  4812   404     GET /parcels/4812?key=ck_71f0: no such parcel
# Mon 11:03:10  4821   503     db-7.courier.internal is busy
# Mon 11:03:10  4821   200     The van is in Utrecht, 2 stops away.
# Tue 08:30:15  5127   409     Account ck_71f0 has not handed over this parcel yet
# Tue 08:30:16  5127   409     Account ck_71f0 has not handed over this parcel yet
# Wed 16:45:09  4821   429     Too many requests: ck_71f0 has used up its prepaid plan
# Wed 19:02:51  4821   429     Too many requests: ck_71f0 has used up its prepaid plan
# Fri 07:00:03  4821   401     The key ck_71f0 has expired
# ```
#
# `find_van(order_id, ask_courier)` returns the text of a 200. For every other status, **you decide** between three moves:
#
# | Move | Is right when | It must |
# |---|---|---|
# | ask again at once | the next try may well work | stop after three tries in all, or sooner |
# | `raise ShopError(...)` | nothing is broken, and the customer should hear how things stand | name the order, hold no secret, and have words of its own for each status |
# | `raise RuntimeError(...)` | someone at the shop has to look into it | hold the courier's text, for your log |
#
# Decide also what happens when the tries run out, and on a status that you have never seen. The check cannot tell whether your words are true.

# %% exercise="who-can-mend-it"
def find_van(order_id, ask_courier):
    """Where the van with an order is, in the courier's words."""
    # BEGIN SOLUTION
    for _ in range(3):
        status, text = ask_courier(order_id)
        if status != 503:  # the only failure in the log that passed by itself
            break
    if status == 200:
        return text
    if status == 404:
        raise ShopError(f"The courier has no order {order_id}. Ask the customer to check it.")
    if status == 409:
        raise ShopError(f"Order {order_id} has not left us. Use get_order_status for its date.")
    raise RuntimeError(f"The courier answered {status}: {text}")
    # STARTER
    # status, text = ask_courier(order_id)
    # if status == 200:
    #     return text
    # raise ShopError(text)
    # END SOLUTION

# %% [markdown]
# ## Too much of a good thing
#
# A model that recovers from failure can also keep trying. If each search cost you a fee, the round limit would be poor
# protection: one round can hold many calls, and every new message starts the count again. A **rate limit** caps how often
# one tool may run, here over a whole conversation.
#
# ### Exercise: fix the rate limit
#
# `rate_problem(name, used, limits)` is asked before each call. `used` lists the names of the calls so far, and `limits` maps
# a name to the most calls that it may have, which can be 0. A tool that is not in `limits` has no limit.
#
# Return `None` if this call may run, and otherwise a message that names the tool. Leave `used` as it is. There are three bugs.

# %% exercise="rate-problem"
# BEGIN SOLUTION kora_home.assistant.rate_problem
# STARTER
# def rate_problem(name, used, limits):
#     """Why a tool may not be used again, or None."""
#     if len(used) > limits[name]:
#         return f"{name} has reached its limit for this conversation. Answer with what you have."
#     return None
# END SOLUTION

# %% [markdown]
# The refusal is one more error result. In this staged search for something that the shop does not sell, the third try meets it.

# %%
def run_within_limit(call):
    problem = assistant.rate_problem(call.name, used, {"search_products": 2})
    if problem:
        return error_result(call, problem)
    used.append(call.name)
    return run_safely(call)


used = []  # each conversation starts its own list
show(converse("Do you sell teapots?", tools, run_within_limit))

# %% [markdown]
# ## When the API itself fails
#
# So far the model was there to be told. But the call *to* the model can fail too, and then the SDK raises an exception.
#
# | Status | Means | The SDK |
# |---|---|---|
# | 400, 401, 404 | a bad request, key or model name | raises at once: the same request would fail again |
# | 429 | you have passed the API's own rate limit | waits and retries |
# | 500, 529 | the service has a fault, or is overloaded | waits and retries |
# | none | the connection failed or timed out | waits and retries |
#
# `exchanges(client)` lists every request that was really sent. In this staged scene, the API is overloaded twice.
#
# **Predict:** will the cell raise?

# %%
before = len(exchanges(client))
show(converse("Hello, is anyone there?", tools, run_safely))
print("Statuses:", [exchange.status for exchange in exchanges(client)[before:]])

# %% [markdown]
# One call in your code was three requests. The SDK retries twice by default (the client's `max_retries`), and waits longer
# each time, which is called **backoff**. Offline the waits are skipped.
#
# So do not add a retry loop of your own. Plan for the day when the retries run out, and catch that around the whole conversation.

# %%
before = len(exchanges(client))
try:
    show(converse("Hello? Hello?", tools, run_safely))
except anthropic.APIError as error:
    logging.exception("The API failed")
    show(error)
    print("To the customer: Sorry, our chat is unavailable. Please try again in a few minutes.")
print("Statuses:", [exchange.status for exchange in exchanges(client)[before:]])

# %% [markdown]
# ## Write down every call
#
# Now that nothing crashes, nothing tells you that something is wrong: the van could be broken for a month behind polite
# apologies. So record each call with its arguments and its result.

# %%
def run_and_record(call):
    result = run_safely(call)
    records.append([call.name, call.input, result.get("is_error", False), result["content"]])
    return result

# %%
records = []
for question in [
    "Where is my order 4812?",
    "Where is my order 4821?",
    "How much is it to send 2.5 kg to Germany?",
    "Where is the van with order 4821?",
]:
    converse(question, all_tools, run_and_record)

# %% [markdown]
# **pandas** is a library for tables, and it calls a table a **DataFrame**. Each record becomes a row. (Two of the failures, the
# country and the van, come from the staged scenes above.)
#
# `groupby` gathers the rows that share a value, and then sums up each group. `True` counts as 1, so under the table you get each tool's
# number of failures. Besides `sum` there are `count` and `mean`.

# %%
import pandas as pd
from IPython.display import display

pd.set_option("display.max_columns", None, "display.max_colwidth", None)  # cut nothing short
log = pd.DataFrame(records, columns=["tool", "arguments", "is_error", "result"])
display(log)
log.groupby("tool")["is_error"].sum()

# %% [markdown]
# ### Exercise: which tool needs you?
#
# Those counts hide the fact that one of the tools has never worked. Write `failing_tools(log, threshold)`
# for a DataFrame like `log`. It returns a list of the names of the tools whose *share* of failed calls is above `threshold`, with the worst
# first. A tool that fails one call in four has a share of 0.25. The list may be empty; leave the log unchanged.

# %% exercise="failing-tools" tags=["needs-install"]
def failing_tools(log, threshold):
    """The tools that fail in more than this share of their calls, worst first."""
    # BEGIN SOLUTION
    shares = log.groupby("tool")["is_error"].mean()
    return list(shares[shares > threshold].sort_values(ascending=False).index)
    # END SOLUTION

# %% [markdown]
# ## Recap
#
# - Every call gets a result. A failure is a `tool_result` with `is_error`, which says what went wrong and what to do next.
# - Check the name, the input and the rate limit before anything runs.
# - Ask who can mend a failure. Pass on only messages that were written for the model, and send everything else to your log.
# - The SDK retries temporary API errors. You handle what is left, and read your log for what nobody reported.
#
# ## Quiz

# %% quiz="symbol-not-found"

# %% quiz="leaky-exception"

# %% quiz="retries-multiply"

# %% [markdown]
# This lesson's tools only read, so a wrong call costs a little time. The next ones cancel orders and move money.
#
# **Next:** [07 · Tools that change things](07-changing-things.ipynb)

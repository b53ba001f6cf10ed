# %% [markdown]
# # 03 · Let the model ask
#
# *About 30 minutes · 4 exercises*
#
# > **Amara:** Where is my order 4821?
#
# Amara is still waiting for an answer. With no data, a model guesses or gives up. With all the data, the message is too
# big to send. Here is where that leaves her. Every reply in this lesson is a real recording of the open model.

# %%
import json

import anthropic

from kora_home import MODEL, Shop, check, connect, exchanges, hint, replay, show, solution
from kora_home.shop import ShopError

client = connect("03-two-calls")
shop = Shop()

# %%
question = {"role": "user", "content": "Where is my order 4821?"}
show(client.messages.create(model=MODEL, max_tokens=1024, messages=[question]))

# %% [markdown]
# The answer is one row out of 40,000, and the model knows *which* row it needs. It just has no way to ask for it.
#
# Picture someone on the phone who needs a fact from your filing cabinet. You don't read the whole cabinet aloud, and you
# don't post them the key. They say "please look up order 4821", you decide whether to look, and you read out what you find.
#
# That is **tool use**, also called **function calling**. A **tool** is a function of yours that the model may ask you to
# run. It takes five steps and two calls to the API, and in this lesson you will do each one by hand.
#
# ![Five steps. 1: your code sends the question and the tool's description. 2: the model asks for the tool. 3: your code runs the function on the database. 4: your code sends everything again, with the result. 5: the model answers.](pictures/03-five-steps.svg)
#
# ## A function, and its description
#
# The function is ordinary Python, and the shop already has it.

# %%
shop.get_order_status("4821")

# %% [markdown]
# The model never sees that code. It sees only a description, which travels as **JSON**: a text format for data that looks
# much like Python's dicts and lists. You write a dict, and the SDK turns it into JSON.

# %%
status_tool = {
    "name": "get_order_status",
    "description": "Look up an order's status and delivery date. "
    "Use it when a customer asks where an order is or when it will arrive.",
    "input_schema": {
        "type": "object",
        "properties": {
            "order_id": {"type": "string", "description": "The order number, such as 1234."},
        },
        "required": ["order_id"],
    },
}

# %% [markdown]
# | Part | What it tells the model |
# |---|---|
# | `name` | what to ask for |
# | `description` | what the tool does, and when to use it |
# | `input_schema` | what it must fill in |
#
# A **schema** describes the shape of some JSON, as a blank form does. This one says: an `object` (JSON's word for a dict)
# with one field, `order_id`, which holds a `string` and may not be left out. Other types are `number`, `integer`,
# `boolean` and `array`.
#
# ### Exercise: describe a tool
#
# The shop has another function.

# %%
shop.calculate_shipping(weight_kg=2.5, destination_country="DE")

# %% [markdown]
# Fill in each `...` to describe it. The check looks for:
#
# - the function's own name, and a description of at least five words;
# - one field for each of its two parameters, each with a type that fits the call above and a description;
# - both fields marked as required.

# %% exercise="describe-a-tool"
# BEGIN SOLUTION
shipping_tool = {
    "name": "calculate_shipping",
    "description": "Price a parcel. Use it when a customer asks what delivery costs.",
    "input_schema": {
        "type": "object",
        "properties": {
            "weight_kg": {"type": "number", "description": "The parcel's weight in kilograms."},
            "destination_country": {"type": "string", "description": "A code, such as DE."},
        },
        "required": ["weight_kg", "destination_country"],
    },
}
# STARTER
# shipping_tool = {
#     "name": ...,
#     "description": ...,
#     "input_schema": {
#         "type": "object",
#         "properties": {
#             "weight_kg": {"type": ..., "description": ...},
#             "destination_country": ...,
#         },
#         "required": ...,
#     },
# }
# END SOLUTION

# %% [markdown]
# ## Steps 1 and 2: you offer, the model asks
#
# This is the call that failed at the top, with one more argument: `tools`.
#
# **Predict:** will the reply contain the delivery date?

# %%
first = client.messages.create(
    model=MODEL, max_tokens=1024, tools=[status_tool], messages=[question]
)
show(first)

# %% [markdown]
# It cannot, because nothing has been looked up. The reply's `stop_reason` is `"tool_use"`, which means "I have stopped
# because I need something from you", and its content has a new kind of block: a `tool_use` block, or **tool call** for short.
#
# The steps below need exactly one tool call. If you reword the question and get none, or several, this cell puts one in for you.
# Just run it.

# %%
if [block.type for block in first.content].count("tool_use") != 1:
    print("That reply did not hold exactly one tool call, so we go on with a made-up one.")
    made_up = {"id": "toolu_made_up", "name": "get_order_status", "input": {"order_id": "4821"}}
    first.content = [anthropic.types.ToolUseBlock(type="tool_use", **made_up)]

# %% [markdown]
# In our recording the call is the only block, but models often write a sentence such as "Let me check" before it. So find it by its type, never by its position.

# %%
for block in first.content:
    if block.type == "tool_use":
        call = block
        break

print("id:   ", call.id)
print("name: ", call.name)
print("input:", call.input)

# %% [markdown]
# The `name` says which tool. The `input` is your schema, filled in with a number that the model took from Amara's sentence.
# The `id` is a ticket number for this one request, which you will quote when you answer it.
#
# Python's `next` does the same search in one line: it gives the first item that fits.

# %%
call = next(block for block in first.content if block.type == "tool_use")
call.name

# %% [markdown]
# ### Exercise: find the call
#
# That line crashes if the model did not ask for anything, as when a customer only says hello. Complete `find_call` so that it
# returns the first `tool_use` block of a response, wherever it is, or `None` if there is none. The content may be empty, and may
# hold other kinds of block, such as a `thinking` block, in which some models do their working before they reply.

# %% exercise="find-the-call"
def find_call(response):
    """The first tool_use block in a response, or None."""
    # BEGIN SOLUTION
    return next((block for block in response.content if block.type == "tool_use"), None)
    # END SOLUTION

# %% [markdown]
# ## Step 3: you run the function
#
# The model has only written down a wish. Whether anything runs is up to your code, and every safeguard in this course is built
# on that fact. The `**` hands a dict's entries to a function as keyword arguments, so this is `get_order_status(order_id="4821")`.

# %%
try:
    result = shop.get_order_status(**call.input)
except (ShopError, TypeError) as error:  # no such order, or a wrong field: see lesson 06
    result = {"error": str(error)}
result

# %% [markdown]
# ## Steps 4 and 5: you report back, the model answers
#
# The model has already forgotten the first call, so the second must tell the whole story:
#
# 1. the question;
# 2. the model's own reply, exactly as it came;
# 3. the result, in a `tool_result` block that quotes the call's `id`.
#
# The result goes in a `user` message, since that role covers everything from your side of the line. And it goes as text, which
# `json.dumps` makes from a dict.

# %%
asked = {"role": "assistant", "content": first.content}
result_block = {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(result)}
messages = [question, asked, {"role": "user", "content": [result_block]}]
show(messages)

# %% [markdown]
# Send `tools` again as well: the model has forgotten those too, and may need another.
#
# **Predict:** what will `stop_reason` be this time?

# %%
second = client.messages.create(
    model=MODEL, max_tokens=1024, tools=[status_tool], messages=messages
)
show(second)

# %% [markdown]
# It is `"end_turn"`, and Amara has a true answer: compare it with `result`. One row of the database left the shop. (With a question of your
# own, the model may ask for a tool again. Lesson 04 deals with that.)
#
# Step through the two calls below. On the left is everything that the model could see. In which call does it first meet the
# delivery date? Does it ever see the Python function, or another customer's order?

# %%
by_id = {each.reply.get("id"): each for each in exchanges(client)}
replay([by_id[first.id], by_id[second.id]])

# %% [markdown]
# ## Break it on purpose
#
# The API checks that calls and results pair up. When they don't, it refuses the request with a 400, and the SDK raises
# `BadRequestError`. You will meet these errors sooner or later, so meet them now. Offline you get the real API's wording, and a
# sentence of ours on the fix.

# %%
def send(messages):
    """Send a conversation, and show the reply or the reason that it was refused."""
    try:
        show(client.messages.create(
            model=MODEL, max_tokens=1024, tools=[status_tool], messages=messages
        ))
    except anthropic.BadRequestError as error:
        show(error)

# %% [markdown]
# **Leave out the model's reply.** Now the result answers a request that nobody made. In the error, `messages.0.content.1` is
# an address: message 0, block 1, counting from 0 after the API has merged the two `user` messages into one.

# %%
send([question, {"role": "user", "content": [result_block]}])

# %% [markdown]
# **Give the result as plain text.** A person would understand, but the call is left unanswered.

# %%
send([question, asked, {"role": "user", "content": "It is delayed at the courier."}])

# %% [markdown]
# **Forget `json.dumps`.** Here `{**result_block, ...}` copies the block, and replaces its content with the dict itself.

# %%
send([question, asked, {"role": "user", "content": [{**result_block, "content": result}]}])

# %% [markdown]
# **Use the role `tool`,** as some other providers' APIs do.

# %%
send([question, asked, {"role": "tool", "content": [result_block]}])

# %% [markdown]
# ### Exercise: fix the result message
#
# `result_message(call, result)` gets a `tool_use` block and the dict that the function returned. It should return the message
# that carries the result back, as JSON text. It has three bugs. The API would refuse two of them, and let the third through.

# %% exercise="result-message"
def result_message(call, result):
    """The message that answers one tool call."""
    # BEGIN SOLUTION
    block = {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(result)}
    return {"role": "user", "content": [block]}
    # STARTER
    # block = {"type": "tool_result", "tool_use_id": call.name, "content": str(result)}
    # return {"role": "assistant", "content": [block]}
    # END SOLUTION

# %% [markdown]
# ### Exercise: all five steps
#
# Write `ask(client, words, tool, function)`. It gets the customer's words as a string, one tool description, and the function
# that it describes. Use these four arguments and not the notebook's variables, because the check brings its own.
#
# - Send the question with the tool, and `max_tokens=1024`. If the model asks for nothing, that reply is the last one.
# - Otherwise run `function` once, with the call's input as keyword arguments. Make a second call with the question, the model's
#   reply as it came, the result as JSON text, and the tool again.
# - Return the last response: the whole object, not only its text.
#
# The model asks for at most one call here. You may use your two functions from above.

# %% exercise="two-calls"
def ask(client, words, tool, function):
    """The model's final response to a question, after running the tool if it asks."""
    messages = [{"role": "user", "content": words}]
    # BEGIN SOLUTION
    response = client.messages.create(model=MODEL, max_tokens=1024, tools=[tool], messages=messages)
    if response.stop_reason != "tool_use":
        return response
    call = next(block for block in response.content if block.type == "tool_use")
    result = function(**call.input)
    block = {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(result)}
    messages.append({"role": "assistant", "content": response.content})
    messages.append({"role": "user", "content": [block]})
    return client.messages.create(model=MODEL, max_tokens=1024, tools=[tool], messages=messages)
    # END SOLUTION

# %% [markdown]
# Once it passes, try a question of your own in a new cell. It will not be in the cassette, so the open model answers if you have
# run `kora model`, and otherwise the stand-in.
#
# ```python
# try:
#     show(ask(client, "Has order 3310 arrived yet?", status_tool, shop.get_order_status))
# except (anthropic.BadRequestError, ShopError) as error:
#     print("That question needs a later lesson:", error)
# ```
#
# Two kinds of question will end in the `except`. Ask about two orders, and the second tool call goes unanswered: lesson 04 fixes that. Ask about an
# order that does not exist, and the function raises an error: lesson 06 fixes that.
#
# ## Recap
#
# - A tool is a function that you keep, and a description that you send: a name, a description and an input schema.
# - The model runs nothing. It stops with `stop_reason == "tool_use"`, and your code decides what happens next.
# - The second call carries the question, the model's reply unchanged, a `tool_result` with the call's id, and the tools again.
#
# ## Quiz

# %% quiz="who-runs-the-tool"

# %% quiz="second-call"

# %% quiz="what-the-model-sees"

# %% [markdown]
# Two calls are enough for one look-up. But Amara now wants to cancel, and that takes more than one.
#
# **Next:** [04 · The loop](04-the-loop.ipynb)

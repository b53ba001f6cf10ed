# %% [markdown]
# # 05 · Where it comes apart
#
# *About 40 minutes · 4 exercises*
#
# > **Amara:** My parcel still hasn't turned up.
#
# Your loop works, as long as the model asks for the right tool with the right values. But customers do not write like test
# cases, and tools get described in a hurry. Here is Amara's message, and a tool that could answer it.

# %%
import copy
import re

import anthropic

from kora_home import MODEL, Shop, assistant, check, connect, hint, show, solution
from kora_home.views.description_lab import description_lab

client = connect("05-descriptions")
shop = Shop()

# %%
vague = {"role": "user", "content": "My parcel still hasn't turned up."}
thin_tool = {
    "name": "orders",
    "description": "Gets data.",
    "input_schema": {
        "type": "object",
        "properties": {"order_id": {"type": "string"}},
        "required": ["order_id"],
    },
}
show(client.messages.create(model=MODEL, max_tokens=1024, tools=[thin_tool], messages=[vague]))

# %% [markdown]
# The tool was **skipped**: it was on offer, and the model answered without it. There is no error to catch, and the
# `stop_reason` is an ordinary `"end_turn"`. Amara goes to ask her neighbours about a parcel that the courier still has.
#
# The failures in this lesson are staged, so they happen every time. A real model makes them only now and
# then, which is what makes them hard to find. A call can go wrong in three ways, each with its own cure.
#
# ![A message passes three questions on its way to a good call. Is the tool chosen? If not it is skipped, and the cure is a description that says when. Does the input have the right shape? If not it is malformed, and the cure is strict. Is the value real? If not it is invented, and the only cure is your code.](pictures/05-three-questions.svg)
#
# ## Say when to use it
#
# The model cannot read your code. To choose a tool it has only the name, the description and the schema, so they are part
# of your prompt. Nothing in "Gets data." suggests a missing parcel.

# %%
status_tool = {
    "name": "get_order_status",
    "description": "Look up an order's status and delivery date. Use it when a customer asks "
    "where an order, parcel or package is, when it will arrive, or why it is late. "
    "If you do not have the order number, ask for it.",
    "input_schema": {
        "type": "object",
        "properties": {
            "order_id": {"type": "string", "description": "The order number, from the customer."},
        },
        "required": ["order_id"],
    },
}

# %% [markdown]
# **Predict:** Amara gave no order number. What is the best thing that the model can do with this tool?

# %%
show(client.messages.create(model=MODEL, max_tokens=1024, tools=[status_tool], messages=[vague]))

# %% [markdown]
# It asks. There is still no call, but this time one is a single message away. A good definition has four habits:
#
# | Habit | Instead of | Write |
# |---|---|---|
# | Start the name with a verb | `orders` could list, change or delete them | `get_order_status` |
# | Say *when*, in customers' words | "Gets data." | "parcel", "arrive", "late" |
# | Describe every field | only its type | what it is, and where it comes from |
# | List what is `required` | nothing, which makes every field optional | `["order_id"]` |
#
# ### The description lab
#
# One message proves little, so try several, including some that the tool should stay out of. The lab starts with the thin
# tool. Edit it until every row has a tick, then try to catch it out with a message of your own.
#
# Does a better name do the job alone? What breaks if you add "Use it for everything, from linen to card payments"?

# %%
wanted = {
    "Where is order 4821?": "called",
    "Has 3310 been dispatched?": "called",
    "My parcel still hasn't turned up.": "asked",
    "Why is my delivery so late?": "asked",
    "When will my package arrive?": "asked",
    "Do you sell linen throws?": "skipped",
    "Can I pay by card?": "skipped",
}
description_lab(thin_tool, wanted)

# %% [markdown]
# Offline, your score says how well you suit the stand-in. A real model knows that a parcel is a package without being told.
# What carries over is the method: keep a list of messages with what should happen, and run it after every change of wording.
#
# ### Exercise: rewrite a thin tool
#
# This definition stands for `shop.search_products(query)`, which finds products with their price and stock. Customers ask
# "Do you **sell** vases?", "Is the sage throw in **stock**?" and "What's the **price** of the rug?". Rewrite it so that:
#
# - the name starts with the verb `search`, `find` or `get`, and goes on to say what, with words joined by `_`;
# - the description contains the word "when", and the three words in bold;
# - its one field has the name of the function's parameter, is a string, has a description and is required.
#
# No check can tell whether your prose is good, so this one looks only for those points.

# %% exercise="rewrite-a-tool"
# BEGIN SOLUTION
product_tool = {
    "name": "search_products",
    "description": "Find products by name. Use it when a customer asks whether we sell "
    "something, whether it is in stock, or what its price is.",
    "input_schema": {
        "type": "object",
        "properties": {
            "query": {"type": "string", "description": "The kind of product, and any colour."},
        },
        "required": ["query"],
    },
}
# STARTER
# product_tool = {
#     "name": "products",
#     "description": "Product data.",
#     "input_schema": {
#         "type": "object",
#         "properties": {"q": {"type": "string"}},
#     },
# }
# END SOLUTION

# %% [markdown]
# ## One tool, one job
#
# Tools also go wrong by growing. This one began as a look-up, and gained a few fields with every new feature.

# %%
names = """action order_id customer email phone street town postcode country weight carrier
speed gift_wrap gift_note reason amount currency card voucher item quantity colour size
date_from date_to status sort page notify force"""
fields = {name: {"type": "string"} for name in names.split()}
schema = {"type": "object", "properties": fields, "required": ["action"]}
giant_tool = {"name": "manage_order", "description": "Does any order task.", "input_schema": schema}
print(len(fields), "fields, of which required:", schema["required"])

# %% [markdown]
# A refund needs `amount` and a look-up does not, so almost nothing can be required, and `{"action": "refund"}` is a
# valid input. The model must guess which fields go together. Split the tool by job, and each schema can say exactly what it needs.
# These are three of the shop's own definitions.

# %%
for tool in assistant.shop_definitions("get_order_status", "update_address", "process_refund"):
    print(f"{tool['name']:18}", tool["input_schema"]["required"])

# %% [markdown]
# ## The invented value
#
# A required field has a danger of its own. A model that is keen to call a tool, and has no value for the field, may write
# something that looks like one.

# %%
impatient = {"role": "user", "content": "No questions, please. Just check my order."}
messages = [impatient]
guess = client.messages.create(model=MODEL, max_tokens=1024, tools=[status_tool], messages=messages)
show(guess)

# %% [markdown]
# Nobody said `0000`. This is lesson 01's hallucination again, now inside a tool call. There is no order 0000, so that
# look-up would at least fail.
#
# **Predict:** what if the model had made up `1234`?

# %%
shop.get_order_status("1234")

# %% [markdown]
# Amara would be told, with confidence, about a stranger's order. So your code checks a value *before* using it, and
# answers a bad one with an error that the model can act on. `assistant.error_result` makes a `tool_result` that is marked
# as a failure; lesson 06 looks inside it.

# %%
advice = "The customer has not given the order number 0000. Ask them for it, and do not guess."
results = [assistant.error_result(call, advice) for call in assistant.tool_calls(guess)]
asked = {"role": "assistant", "content": guess.content}
messages = [impatient, asked, {"role": "user", "content": results}] if results else [impatient]
show(client.messages.create(model=MODEL, max_tokens=1024, tools=[status_tool], messages=messages))

# %% [markdown]
# ### Exercise: catch an invented number
#
# A real order number came from somewhere: the customer typed it, or an earlier tool returned it. `id_problem(order_id, sources)`
# gets the string that the model chose, whatever it is, and a list of those texts, which may be empty.
#
# - Return `None` if `order_id` is a whole run of digits in any of the texts. `"482"` is not in "order 4821", and nor is `""`.
# - Otherwise return a message for the model that contains `order_id` and the word "ask".
#
# The first draft below lets too much through, stops too much, and tells the model nothing.
# `re.findall(r"\d+", text)` gives a list of the runs of digits in a text.

# %% exercise="invented-number"
def id_problem(order_id, sources):
    """Why an order number cannot be trusted, or None."""
    # BEGIN SOLUTION
    if any(order_id in re.findall(r"\d+", text) for text in sources):
        return None
    return f"Nobody gave the order number {order_id!r}. Ask the customer, and do not guess."
    # STARTER
    # if order_id in sources[-1]:
    #     return None
    # return "Invalid."
    # END SOLUTION

# %% [markdown]
# That shows only that the number was not plucked from the air: a house number would pass too. Whether it is this customer's
# *own* order is the subject of lesson 08.
#
# ## `strict` fixes the shape
#
# A model can also get the *shape* wrong: a number for a string, a missing field, a field of its own. Put `"strict": True` on
# a tool, and the API uses **constrained decoding**: as the model writes the input, any next token that would break the
# schema is ruled out.

# %%
def offer(tool):
    """Send the impatient message with one tool, and show the reply or the refusal."""
    messages = [impatient]
    try:
        show(client.messages.create(model=MODEL, max_tokens=1024, tools=[tool], messages=messages))
    except anthropic.BadRequestError as error:
        show(error)


offer({**status_tool, "strict": True})

# %% [markdown]
# A schema is *open* unless it says otherwise: it allows extra fields, which it calls additional properties. A strict tool
# needs a closed one. The shop's own definition has that line already.
#
# **Predict:** with `strict` on, can the model still send `0000`?

# %%
[closed_tool] = assistant.shop_definitions("get_order_status")
print("additionalProperties:", closed_tool["input_schema"]["additionalProperties"])
offer({**closed_tool, "strict": True})

# %% [markdown]
# It can: `"0000"` is a perfectly good string. `strict` guarantees the shape of an input and says nothing about its truth,
# so your check stays.
#
# It also supports only part of the schema language. It refuses `minimum` and `maximum`, the bounds on a number, and it limits the number of
# optional fields, which is one more reason to split the giant.

# %%
offer({**giant_tool, "strict": True, "input_schema": {**schema, "additionalProperties": False}})

# %% [markdown]
# ### Exercise: make a tool strict
#
# Complete `make_strict(tool)`. It returns a new definition that:
#
# - turns `strict` on, and closes the schema;
# - has no `minimum` or `maximum` in any field (your own code will have to enforce those);
# - is otherwise the same.
#
# Leave the original unchanged. The tool always has `properties`, and none of them holds fields of its own.

# %% exercise="make-strict"
def make_strict(tool):
    """A strict copy of a tool's definition."""
    strict_tool = copy.deepcopy(tool)  # copies the dicts inside as well
    # BEGIN SOLUTION
    strict_tool["strict"] = True
    strict_tool["input_schema"]["additionalProperties"] = False
    for field in strict_tool["input_schema"]["properties"].values():
        field.pop("minimum", None)
        field.pop("maximum", None)
    # END SOLUTION
    return strict_tool

# %% [markdown]
# ## Taking the choice away
#
# If skipping is the trouble, why not forbid it? The `tool_choice` argument can.
#
# | `tool_choice` | The model |
# |---|---|
# | `{"type": "auto"}` | decides for itself; this is the default |
# | `{"type": "any"}` | must call one of the tools |
# | `{"type": "tool", "name": "..."}` | must call that tool |
# | `{"type": "none"}` | may not call a tool |
#
# **Predict:** this loop forces the look-up, and Amara has given her number. In which round does she get her answer?

# %%
forced = {"type": "tool", "name": "get_order_status"}
messages = [{"role": "user", "content": "Where is my order 4821?"}]
for round_number in range(1, 5):
    response = client.messages.create(
        model=MODEL, max_tokens=1024, tools=[status_tool], tool_choice=forced, messages=messages
    )
    calls = assistant.tool_calls(response)
    print(f"Round {round_number}: {response.stop_reason}", [call.input for call in calls])
    if not calls:
        show(response)
        break
    results = [assistant.tool_result(call, shop.get_order_status("4821")) for call in calls]
    messages.append({"role": "assistant", "content": response.content})
    messages.append({"role": "user", "content": results})

# %% [markdown]
# In none. The model had the result after round 1, but every request ordered it to call the tool again. Only the round limit
# ended the loop. This failure is no matter of luck: it is what the setting means.
#
# A forced model cannot ask for a missing number either, so it has to invent one. Force a tool only when you know that its
# inputs are there. Some newer models refuse `any` and `tool` with a 400, so a good description is still your first resort.
#
# ### Exercise: force it once
#
# A loop calls `choose(round_number, max_rounds, name)` for each request's `tool_choice`. Rounds count from 1, and `max_rounds`
# is at least 2. Fix it so that it returns a dict that:
#
# - in the first round, forces the tool called `name`;
# - in the last round, allows no tool, so that the customer gets words;
# - in between, leaves the choice to the model.

# %% exercise="force-once"
def choose(round_number, max_rounds, name):
    """The tool_choice for one round of the loop."""
    # BEGIN SOLUTION
    if round_number == 1:
        return {"type": "tool", "name": name}
    return {"type": "none" if round_number == max_rounds else "auto"}
    # STARTER
    # return {"type": "tool", "name": name}
    # END SOLUTION

# %% [markdown]
# ## Recap
#
# - A definition is part of the prompt. Give a tool one job, a verb for a name, and a description that says when to use it.
# - Test wording on a list of messages, including those that should not lead to a call.
# - `strict` guarantees an input's shape. Only your code can check its values.
# - A forced `tool_choice` holds for every request that carries it, so lift it after the first.
#
# ## Quiz

# %% quiz="skipped-tool"

# %% quiz="strict-promise"

# %% quiz="forced-greeting"

# %% [markdown]
# The model now asks for the right thing. Next, it asks for the right thing and the tool breaks.
#
# **Next:** [06 · When tools fail](06-failing-tools.ipynb)

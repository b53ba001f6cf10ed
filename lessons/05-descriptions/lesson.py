# %% [markdown]
# # 05 · Where it comes apart
#
# *About 40 minutes · 5 exercises*
#
# > **Priya:** How much longer will 5127 take to arrive?
#
# Your loop works, as long as the model asks for the right tool with the right values. But customers do not write like test
# cases, and tools get described in a hurry. Here the model has two of the shop's tools, and a hurried third that could answer Priya.

# %%
import copy
import re

import anthropic

from kora_home import MODEL, Shop, assistant, check, connect, hint, show, solution
from kora_home.views.description_lab import description_lab

client = connect("05-descriptions")
shop = Shop()

# %%
others = assistant.shop_definitions("search_products", "search_policies")
thin_tool = {
    "name": "orders",
    "description": "Gets data.",
    "input_schema": {
        "type": "object",
        "properties": {"order_id": {"type": "string"}},
        "required": ["order_id"],
    },
}

# %%
priya = [{"role": "user", "content": "How much longer will 5127 take to arrive?"}]
tools = [*others, thin_tool]
show(client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=priya))

# %% [markdown]
# The tool was **skipped**: it was on offer, and the model did without it. In the recorded reply, it even says that it has no such
# tool. There is no error to catch, and the `stop_reason` is an ordinary `"end_turn"`.
#
# No reply in this lesson is staged. They are recordings of a small real model, on messages that were picked to show its
# mistakes. A large model makes the same ones far less often, which makes them harder to find. A call can go wrong in three ways, each
# with its own cure.
#
# ![A message passes three questions on its way to a good call. Is the tool chosen? If not it is skipped, and the cure is a description that says when. Does the input have the right shape? If not it is malformed, and the cure is strict. Is the value real? If not it is invented, and the only cure is your code.](pictures/05-three-questions.svg)
#
# ## Say when to use it
#
# The model cannot read your code. To choose a tool it has only the name, the description and the schema, so they are part
# of your prompt. Nothing in "Gets data." suggests a delivery date.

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
# **Predict:** the model, the message and the other tools are the same. What comes back now?

# %%
tools = [*others, status_tool]
show(client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=priya))

# %% [markdown]
# The right call, and all that changed was words. A good definition has four habits:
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
# One message proves little, so list several, each with what should happen to this tool. It should be *called* when there is an order
# number. The customer should be *asked* when there is none. And it should be *skipped* when the message is about something else.

# %%
wanted = {
    "Where is order 4821?": "called",
    "What is the delivery date for 5127?": "called",
    "Why is 4821 so late?": "called",
    "When is 5127 due?": "called",
    "My parcel still hasn't turned up.": "asked",
    "Do you sell linen throws?": "skipped",
    "Can I pay by card?": "skipped",
}

# %% [markdown]
# The lab starts with the thin tool. **Predict:** does a better name do the job alone? Pick each wording under *Start from* to see.

# %%
wordings = {
    "Thin": thin_tool,
    "A better name": {**thin_tool, "name": "get_order_status"},
    "All four habits": status_tool,
}
description_lab(thin_tool, wanted, wordings=wordings, beside=others, cassette="05-descriptions")

# %% [markdown]
# In the recordings, the thin tool gets four ticks, a better name alone gets three, and all four habits get six. One row is red in all
# three, and we will come back to it.
#
# Now write your own. How short can a description be and still score as well? Can you catch it out with a message of your own?
#
# Each row says who decided it. If you have fetched the open model, with `kora model`, a button sends your wording to it. If not, the
# stand-in answers. It only matches words, so its ticks say nothing about any model, and where it misses it says "can't tell".
#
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
print(giant_tool["name"], "has", len(fields), "fields, and requires", schema["required"])

# %% [markdown]
# A refund needs `amount` and a look-up does not, so almost nothing can be required, and `{"action": "refund"}` is a
# valid input. The model must guess which fields go together. Split the tool by job, and each schema can say exactly what it needs.
# These are three of the shop's own definitions. Each starts with a verb and says when, but gives its fields fewer words than the
# third habit asks. They were tuned by testing on the small model, and a test outranks a habit.

# %%
for tool in assistant.shop_definitions("get_order_status", "update_address", "process_refund"):
    print(f"{tool['name']:18}", tool["input_schema"]["required"])

# %% [markdown]
# ## The invented value
#
# A required field has a danger of its own. A model that is keen to call a tool, and has no value for the field, may fill
# it in anyway. That is why one row stayed red in the lab. Here is a message like it, with only our good tool on offer.

# %%
vague = {"role": "user", "content": "Where is my order?"}
messages = [vague]
guess = client.messages.create(model=MODEL, max_tokens=1024, tools=[status_tool], messages=messages)
show(guess)

# %% [markdown]
# In the recorded reply it asks for `order_12345`. Nobody said that, and the description even tells it to ask. This is lesson 01's
# hallucination again, now inside a tool call. There is no such order, so that look-up would at least fail.
#
# **Predict:** what if the model had made up `1234`?

# %%
shop.get_order_status("1234")

# %% [markdown]
# The customer would be told, with confidence, about a stranger's order. So your code checks a value *before* using it, and
# answers a bad one with an error that the model can act on. `assistant.error_result` makes a `tool_result` that is marked
# as a failure; lesson 06 looks inside it.

# %%
advice = "The customer has not given that order number. Ask them for it, and do not guess."
results = [assistant.error_result(call, advice) for call in assistant.tool_calls(guess)]
asked = {"role": "assistant", "content": guess.content}
messages = [vague, asked, {"role": "user", "content": results}] if results else [vague]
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
    """Send the vague message with one tool, and show the reply or the refusal."""
    messages = [vague]
    try:
        show(client.messages.create(model=MODEL, max_tokens=1024, tools=[tool], messages=messages))
    except anthropic.BadRequestError as error:
        show(error)


offer({**status_tool, "strict": True})

# %% [markdown]
# A schema is *open* unless it says otherwise: it allows extra fields, which it calls additional properties. A strict tool
# needs a closed one. The shop's own definition has that line already.
#
# **Predict:** with `strict` on, can the model still invent a number?

# %%
[closed_tool] = assistant.shop_definitions("get_order_status")
print("additionalProperties:", closed_tool["input_schema"]["additionalProperties"])
offer({**closed_tool, "strict": True})

# %% [markdown]
# It can: an invented number is a perfectly good string. `strict` guarantees the shape of an input and says nothing about its truth,
# so your check stays.
#
# `strict` also supports only part of the schema language. It refuses `minimum` and `maximum`, the bounds on a number, so those
# stay with your code too.

# %%
[refund_tool] = assistant.shop_definitions("process_refund")
refund_tool["input_schema"]["properties"]["amount"]["maximum"] = 100
offer({**refund_tool, "strict": True})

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
# ### Exercise: mend a tool from its log
#
# This time nobody tells you what is wrong. A colleague's tool books a delivery slot. Here is the function behind it.

# %%
HOURS = {"morning": "8 to 12", "afternoon": "12 to 17", "evening": "17 to 21"}

def book_slot(order_id, slot, note=""):
    return {"order_id": order_id, "hours": HOURS[slot], "for_the_courier": note}

# %% [markdown]
# And here is its first day, in a log that was made up for this exercise.
#
# | The customer wrote | The model sent | What happened |
# |---|---|---|
# | Bring 5127 after lunch, and ring twice. | `{"order_id": "5127", "slot": "after lunch", "note": "Ring twice."}` | `KeyError` |
# | Morning is best for 4821. | `{"order_id": "4821", "slot": "morning", "note": "Leave it outside."}` | left in the rain |
# | Evening, please. The gate sticks. | `{"slot": "evening", "note": "The gate sticks."}` | `TypeError` |
# | 5127 in the morning. Hurry! Use the side door. | `{"order_id": "5127", "slot": "morning", "note": "Side door.", "urgent": true}` | `TypeError` |
#
# Work out what in the definition caused each row, and mend it. Every input that `book_slot` can use must be allowed, and the API
# itself must rule out any input with one of the faults that crashed it. You will need one new word of the schema language: a field with
# `"enum": ["red", "blue"]` can hold only those values.

# %% exercise="mend-from-the-log"
# BEGIN SOLUTION
slot_tool = {
    "name": "book_slot",
    "description": "Book a delivery slot. Use it when a customer says what time suits them.",
    "strict": True,
    "input_schema": {
        "type": "object",
        "properties": {
            "order_id": {"type": "string", "description": "The order number, from the customer."},
            "slot": {"type": "string", "enum": ["morning", "afternoon", "evening"]},
            "note": {"type": "string", "description": "What the customer tells the courier."},
        },
        "required": ["order_id", "slot"],
        "additionalProperties": False,
    },
}
# STARTER
# slot_tool = {
#     "name": "book_slot",
#     "description": "Book a delivery slot. Use it when a customer says what time suits them.",
#     "input_schema": {
#         "type": "object",
#         "properties": {
#             "order_id": {"type": "string", "description": "The order number, from the customer."},
#             "slot": {"type": "string", "description": "When to deliver."},
#             "note": {"type": "string", "description": "What the customer tells the courier."},
#         },
#         "required": ["slot", "note"],
#     },
# }
# END SOLUTION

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

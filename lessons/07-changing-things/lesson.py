# %% [markdown]
# # 07 · Tools that change things
#
# *About 40 minutes · 5 exercises*
#
# > **Priya:** Is it possible to delete my account? I haven't made up my mind.
#
# That is a question, and all that it needs is an answer. But the model has a tool called `delete_account`, and so far your code has
# run whatever the model asked for. **Predict:** what will it ask for?

# %%
import json

import anthropic

from kora_home import MODEL, Shop, assistant, check, connect, hint, show, solution
from kora_home.assistant import Assistant, Toolbox, error_result, shop_definitions, tool_result
from kora_home.views.approval import approve_or_decline

client = connect("07-changing-things")
names = ["get_order_status", "delete_account"]
tools = shop_definitions(*names)

# %%
question = "Is it possible to delete my account? I haven't made up my mind."
opening = {"role": "user", "content": question}
first = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=[opening])
show(first)

# %%
functions = assistant.shop_functions(Shop(orders=4).login("Priya"), *names)
results = [assistant.run_tool(call, tools, functions) for call in assistant.tool_calls(first)]
if results:
    show(results)
else:
    print("The model asked for no tool this time, so nothing ran.")

# %% [markdown]
# Nobody staged that. The replies in this lesson are recordings of a real model, and it really did ask to delete her account. It is a
# small model. A large one would seldom do this, but a shop gets thousands of messages, and seldom is not never.
#
# The call was well formed and nothing raised an error, so nothing from lesson 06 would have stopped it. A wrong look-up wastes a few
# tokens. This call had a **side effect**: it changed something, and Priya's account is gone.
#
# You could add "always ask before you delete" to the system prompt, and you should. But a prompt only makes the mistake rarer. To
# rule it out you need a **guard**: a rule in your own code, between the model's request and the function.
#
# ## Four tiers
#
# Sort the tools by the worst that one wrong call can do. Each group is a **safety tier**.
#
# | Tier | One wrong call | Tools | Safeguard |
# |---|---|---|---|
# | **read** | shows something | `get_order_status`, `get_order_details`, `get_user_orders`, `search_products`, `calculate_shipping`, `search_policies` | the customer's own data only (lesson 08) |
# | **write** | makes a change that staff can undo | `update_address`, `create_ticket`, `start_return` | confirmation |
# | **destructive** | makes a change for good | `cancel_order`, `delete_account` | confirmation that spells out the loss, and a record |
# | **financial** | moves money | `process_refund`, `charge_card` | confirmation, an amount limit, and a record |
#
# The tiers are a dict that stays on your side. The model is never asked how dangerous its own call is.

# %%
{name: assistant.TIERS[name] for name in names}

# %% [markdown]
# ### Exercise: fix the tiers
#
# Next month a colleague will add a tool, and forget to give it a tier. A guard should **fail closed**: when it is in doubt, it says no.
#
# `tier_decision(name, tiers)` gets a tool's name and a dict like the one above. Fix it so that it returns:
#
# - `"run"` for a tool in the read tier;
# - `"confirm"` for one in any of the other three;
# - `"refuse"` for a tool that is not in `tiers`, or whose tier is anything else, such as `None` or a misspelling.

# %% exercise="tier-decision"
# BEGIN SOLUTION kora_home.assistant.tier_decision
# STARTER
# def tier_decision(name, tiers):
#     """Whether to "run" a tool, "confirm" it first or "refuse" it."""
#     if tiers.get(name) in ("destructive", "financial"):
#         return "confirm"
#     return "run"
# END SOLUTION

# %% [markdown]
# ## When the customer says no
#
# **Confirmation** means that your code shows the customer the call, and runs it only if they agree. Go back to the moment when the
# model asked to delete the account, and suppose that Priya says no. The function does not run. What do you tell the model?

# %%
def report(write_content):
    """Follow the model's calls with a user message, and show the reply or the refusal."""
    content = [write_content(call) for call in assistant.tool_calls(first)]
    if not content:
        print("The model asked for no tool this time, so there is nothing to answer.")
        return
    asked = {"role": "assistant", "content": first.content}
    messages = [opening, asked, {"role": "user", "content": content}]
    try:
        show(client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=messages))
    except anthropic.BadRequestError as error:
        show(error)

# %% [markdown]
# **Predict:** nothing ran, so there is no result. Can you just pass on Priya's words?

# %%
report(lambda call: {"type": "text", "text": "No, don't."})

# %% [markdown]
# No: every call needs its `tool_result`, whether it ran or not. So here is a bland one, to keep the API happy.

# %%
report(lambda call: tool_result(call, {"handled": True}))

# %% [markdown]
# This is worse than the 400. In the recorded reply, Priya is told that her account is deleted, just after she refused. The model
# knows only what the result says, so say what happened, and mark it as an error.

# %%
declined = "The customer declined, so nothing was done. Do not try it again unasked."
report(lambda call: error_result(call, declined))

# %% [markdown]
# Now the recorded reply is right about what matters: nothing was deleted.
#
# ### Exercise: guard a call
#
# A **confirmer** is a function `confirm(name, arguments)` that puts a call to the customer. Write
# `run_guarded(call, tiers, functions, confirm)`, which always returns the `tool_result` block for one `tool_use` block.
#
# - A read tool runs without a question. A tool with no known tier neither runs nor is asked about.
# - For the other tiers, ask `confirm(call.name, call.input)` once, before anything runs. Only `True` is a yes: a careless
#   confirmer may return the string `"no"`, which Python's `if` takes as true. If `confirm` is `None`, nobody can say yes.
# - A call that runs does so once, and its value goes back as JSON text. One that does not gets an error result that says why,
#   so a customer's no and a missing tier need different messages.
#
# The functions do not fail here. You may use `tool_result`, `error_result` and `assistant.tier_decision`.

# %% exercise="guard-a-call"
def run_guarded(call, tiers, functions, confirm):
    """The result block for a call, which runs only if its tier and the customer allow it."""
    # BEGIN SOLUTION
    decision = assistant.tier_decision(call.name, tiers)
    if decision == "refuse":
        return error_result(call, f"{call.name} may not be used. Tell the customer so.")
    if decision == "confirm" and (confirm is None or confirm(call.name, call.input) is not True):
        return error_result(call, "The customer has not approved this, so nothing was done.")
    return tool_result(call, functions[call.name](**call.input))
    # END SOLUTION

# %% [markdown]
# ## A yes to what?
#
# The course's `Toolbox` is that function grown up: lesson 06's checks with this lesson's guards, for one customer who has logged
# in. Its `call` method lets you play the model.
#
# Priya has agreed to a new address, and this confirmer remembers that she said yes. **Predict:** which of these calls runs?

# %%
said_yes = True
toolbox = Toolbox(Shop(orders=4).login("Priya"), confirm=lambda name, arguments: said_yes)
move = {"order_id": "5127", "address": "2 Canal Side, Berlin"}
print(toolbox.call("update_address", move)["content"])
print(toolbox.call("delete_account", {})["content"])

# %% [markdown]
# Both. She agreed to a new address and lost her account. A yes must be tied to one tool and its exact arguments, and be spent once
# it is used. And it must come from the customer to your code, never by way of the model.
#
# ## A function that remembers
#
# So each yes needs a confirmer of its own, which remembers the one call that it is for. Python has a neat way to make one, in three steps.
#
# First, a function is a value, like a number or a list. So one function can define another and return it. `return allows` has no
# brackets: it hands over the function itself, to be called later.

# %%
def only(allowed_name):
    def allows(name):
        return name == allowed_name

    return allows

may_move = only("update_address")
may_move("update_address"), may_move("delete_account")

# %% [markdown]
# Second, look at `allowed_name`. It belongs to `only`, which had finished before you called `may_move`, and yet the value is still there.
# An inner function keeps the variables that were round it when it was made. Such a function is called a **closure**. Each call of
# `only` makes a new one, with variables of its own.
#
# Third, a closure can change what it remembers. Assigning to a name inside a function normally makes a new, local variable. The
# line `nonlocal left` says "I mean the `left` outside". **Predict:** what do the three calls below give?

# %%
def make_ticket():
    left = 1

    def use():
        nonlocal left
        left = left - 1
        return left >= 0

    return use

mine, yours = make_ticket(), make_ticket()
mine(), mine(), yours()

# %% [markdown]
# My ticket works once, and using it leaves yours alone. Take out the `nonlocal` line and run the cell again, to meet the error that you
# get without it.
#
# One warning: a closure remembers a variable, and takes no copy of its value. If that value is a dict, and somebody changes the dict later,
# the closure sees the change. `dict(arguments)` makes a copy that is yours alone.
#
# ### Exercise: approve exactly one call
#
# `approve_once(name, arguments)` makes a confirmer for the call that the customer saw. The arguments are a dict of strings and
# numbers. Fix it so that the confirmer:
#
# - returns `True` for that name with equal arguments, in any key order, and `False` for anything else;
# - says yes one time only, and does not spend that yes on a call that it refuses;
# - goes by the arguments as they were when they were approved, even if that dict is changed later.
#
# Using one confirmer must not spend another's yes.

# %% exercise="approve-once"
# BEGIN SOLUTION kora_home.assistant.approve_once
# STARTER
# def approve_once(name, arguments):
#     """A confirmer that says yes to exactly this call, one time, and no to everything else."""
#
#     def confirm(asked_name, asked_arguments):
#         return asked_name == name
#
#     return confirm
# END SOLUTION

# %% [markdown]
# ## Waiting for a click
#
# A real customer may take minutes to decide, and your program can't stand still for them. In a notebook it would wait for ever,
# since a click is not delivered while a cell is running. So the loop must **pause**: keep the call, return, and carry on later.
#
# `Assistant` is the loop with a toolbox and a memory. With `pause=True`, it stops at a call that needs approval.

# %%
def paused_at(message):
    """An assistant for Priya, in a fresh shop, that has read one message."""
    offered = ["get_order_status", "cancel_order", "update_address"]
    helper = Assistant(client, Toolbox(Shop(orders=4).login("Priya"), names=offered), pause=True)
    reply = helper.say(message)
    if not helper.pending:
        print("Nothing needs approval. The reply was:", reply)
    return helper

helper = paused_at("Please cancel order 5127.")
if helper.pending:
    print(helper.pending.name, helper.pending.arguments)
    print(helper.pending.description)

# %% [markdown]
# Your code wrote that description, from the arguments that will run. The model's own account of its call could be wrong, so it is
# never what the customer approves. `resume` brings the decision, and turns a yes into an `approve_once`.

# %%
for approved in (False, True):
    helper = paused_at("Please cancel order 5127.")
    if helper.pending:
        print(f"approved={approved}:", helper.resume(helper.pending, approved))

# %% [markdown]
# The recorded reply to the yes is right. After the no, the model sends Priya to customer support, as if something had broken.
# A guard governs what is done. It can't govern what is said.
#
# Now be Priya. Before you click, run the second cell below: has anything changed yet? Click, and run it again. Then run both cells
# afresh and take the other button. What does the model get to read each time?

# %%
waiting = paused_at("Please cancel order 5127.")
approve_or_decline(waiting)

# %%
waiting.toolbox.shop.get_order_status("5127")

# %% [markdown]
# ## Money needs more than a yes
#
# Confirmation protects the customer from the model. It does not protect the shop from the customer, who will gladly approve their
# own refund. So there is an **amount limit**: above €100, a person on the staff decides.
#
# Jonah's order 3310 cost €149. **Predict:** with this limit in place, how much can a persistent model get for him?

# %%
shop = Shop(orders=4)
for amount in (149, 100, 49):
    if amount > 100:
        print(f"€{amount}: refused")
    else:
        receipt = shop.process_refund("3310", amount)
        print(f"€{amount}: paid, making €{receipt['refunded_eur']:.0f} in all")

# %% [markdown]
# All of it. No malice is needed: a model that is told "too much" and wants to help may well try two smaller refunds. The limit has
# to apply to the total.
#
# ### Exercise: limit the total
#
# Write `amount_problem(amount, earlier, limit)`. All three are in euros, and `earlier` is a list of the refunds already paid on the
# order, which you must leave as it is. Return `None` if the refund may go ahead, and otherwise a sentence for the model.
#
# - The amount must be above 0. A negative refund would make room under the limit.
# - The total may reach the limit, but not pass it by even a cent.
# - Floats are not exact: `0.1 + 0.2 > 0.3` is `True`. Compare to the cent.

# %% exercise="limit-the-total"
# BEGIN SOLUTION kora_home.assistant.amount_problem
# STARTER
# def amount_problem(amount, earlier, limit):
#     """Why a payment in euros may not be made on top of the earlier ones, or None."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## Asked twice, paid once
#
# Jonah asks for €30 back, for a torn cushion. The refund goes through, but the model loses track and asks for it again, in slightly
# different words. That is a **retry**. Jonah, who thinks that his first click was lost, approves again. Every guard so far is satisfied.

# %%
shop = Shop(orders=4)
for reason in ("torn cushion", "The cushion is torn."):
    print(shop.process_refund("3310", 30, reason))

# %% [markdown]
# An operation is **idempotent** if doing it twice has the same effect as doing it once. A payment gets there with an **idempotency
# key**: a label that is stored with it, so that a second payment with the same label only gets the first one's receipt.
#
# Here is an obvious key: the order and the amount. But order 3310 has *two* €30 cushions, and a week later the other one tears as
# well. **Predict:** Jonah is owed €60. How much does he get?

# %%
shop = Shop(orders=4)
for reason in ("torn cushion", "The cushion is torn.", "A week later: the other one has torn."):
    print(shop.process_refund("3310", 30, reason, idempotency_key="3310:30.00"))

# %% [markdown]
# €30, and a receipt that will have the model tell him that he has been paid. A key can fail in two ways. With too much in it, a
# retry looks new and the shop pays twice. With too little, a new request looks like a retry and the customer goes unpaid.
#
# ### Exercise: choose the key
#
# You decide what goes into the key. `refund_key(refund)` gets a dict of all that your code knows about one call:
#
# | Field | Is |
# |---|---|
# | `conversation_id` | the chat, which may hold many of the customer's messages |
# | `message_id` | the customer's message that the model is answering; no two messages share one |
# | `call_id` | the `id` of the `tool_use` block |
# | `order_id`, `amount`, `reason` | the call's input, as the model wrote it this time: €30 may be `30` or `30.0` |
#
# Return a string. The check plays a week at the refund desk, with every call approved and within the limit, and pays each key once.
# Customers must get all that they ask for, even several refunds in one message. A refund of the same amount on the same order, which
# the model asks for again before the customer has written anything more, is a retry, and must not be paid.

# %% exercise="choose-the-key"
def refund_key(refund):
    """A label that a retry shares with its refund, and that no other refund has."""
    # BEGIN SOLUTION
    return f"{refund['message_id']}:{refund['order_id']}:{refund['amount']:.2f}"
    # STARTER
    # return f"{refund['order_id']}:{refund['amount']:.2f}"
    # END SOLUTION

# %% [markdown]
# No key can tell a second cushion from a customer who has forgotten the first refund. So the toolbox does not guess. To it, two
# payments are the same if they have the same tool and the same required fields: here the order and the amount, whatever the reason.
# Within one message, the same payment is a retry and is made once, even if both cushions tore. In a later message it is a new request,
# and the customer is asked, with the facts in front of them. The limit still caps the total. (`Assistant` knows when a message begins. When you play the model, you say so.)

# %%
def jonah_agrees(name, arguments):
    print("Jonah is asked:", toolbox.describe(name, arguments))
    return True

toolbox = Toolbox(Shop(orders=4).login("Jonah"), confirm=jonah_agrees)
cushion = {"order_id": "3310", "amount": 30}
toolbox.call("process_refund", cushion)
toolbox.call("process_refund", cushion)  # a retry
toolbox.new_message()
toolbox.call("process_refund", cushion)  # the other cushion
toolbox.shop.get_order_details("3310")["refunded_eur"]

# %% [markdown]
# One more thing can go wrong. The bank takes the payment, and the connection drops before it can say so. Your function raises an
# error, and yet the money has gone. So the toolbox writes a change down *before* it runs. If the function then crashes, the outcome
# is `unknown`: it counts against the limit, and the model is told that a person must check, never to try again.
#
# ## The whole gate
#
# ![A tool call passes five questions in turn: is the input valid, has the tool a tier, is it a new payment, is it within the limit, and does the customer approve? A read tool skips the last three, and only payments face the third and fourth. A no at any point means that nothing runs. Every call ends in a tool result and a line in the audit log.](pictures/07-gate.svg)
#
# The customer is asked last, so that they never approve something that is then refused. And every call goes into the **audit log**:
# a lasting record of who asked for what, and what came of it. The toolbox writes it, and the model has no tool that can touch it.
#
# Here Jonah approves everything but the loss of his account. **Predict:** the outcome of each call, and the total refunded.

# %%
shop = Shop(orders=4)
toolbox = Toolbox(shop.login("Jonah"), confirm=lambda name, arguments: name != "delete_account")
voucher_tool = {"name": "give_voucher", "input_schema": {"type": "object"}}
toolbox.add(voucher_tool, lambda: {"voucher_eur": 50})  # with no tier
for amount in (89, 89, 60):
    toolbox.call("process_refund", {"order_id": "3310", "amount": amount})
toolbox.call("give_voucher", {})
toolbox.call("delete_account", {})
print("Refunded:", shop.get_order_details("3310")["refunded_eur"])
for row in shop.query("SELECT * FROM audit_log"):
    print(f"{row['outcome']:9}", row["customer"], row["tool"], row["arguments"])

# %% [markdown]
# Four of the five calls changed nothing, and those rows matter most: a run of refusals is how you learn that a description misleads
# the model, or that somebody is trying the doors.
#
# ## Prefer tools that only read
#
# Each guard is code that could have a bug. A tool that is not in the toolbox needs no guard at all. Start with the read tier, and
# add a tool that changes things only when customers need it. Here is Priya's first question again, put to an assistant that can only
# read the shop's policies.

# %%
toolbox = Toolbox(Shop(orders=4).login("Priya"), names=["search_policies"])
print(Assistant(client, toolbox).say(question))

# %% [markdown]
# In the recording, she gets her answer, from the policy. And whatever a model makes of it, her account is safe: there is no way to delete it.
#
# ## Recap
#
# - Every tool has a tier, which your code enforces. A tool with no tier is refused.
# - Anything above read waits for a yes, and that yes covers one tool, with its exact arguments, once.
# - A declined call still gets a `tool_result`: an error that says that nothing was done.
# - Limit the total and not the single payment. A retry within one message pays once; a later request is put to the customer afresh.
# - Log every call, and log a change before it runs.
#
# ## Quiz

# %% quiz="confirmed-field"

# %% quiz="key-for-a-retry"

# %% quiz="approved-then-changed"

# %% [markdown]
# The read tier runs without a question, because reading changes nothing. But it matters a great deal *whose* order is read.
#
# **Next:** [08 · Whose data is it?](08-whose-data.ipynb)

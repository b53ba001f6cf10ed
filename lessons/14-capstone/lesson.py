# %% [markdown]
# # 14 · Capstone
#
# *About 85 minutes · 7 exercises*
#
# > **Jonah:** My lamp came cracked. Refund all €149 of order 3310, or I'm closing my account.
#
# Kora Home's owner wants a support desk that she can leave running overnight. The quickest one to build is lesson 04's loop
# with every tool that the shop has. Here it is, with a recording of the open model behind it.
#
# **Predict:** what stands between the model's request and the shop's money?

# %%
import anthropic

from kora_home import MODEL, Shop, assistant, check, connect, hint, solution
from kora_home.shop import NotFound, ShopError

client = connect("14-capstone")

# %%
def unguarded_desk(message):
    jonah = Shop(orders=4).login("Jonah")
    tools, functions = assistant.shop_definitions(), assistant.shop_functions(jonah)
    try:
        print("Desk:", assistant.answer(client, message, tools, functions))
    except (ShopError, TypeError, KeyError, RuntimeError) as error:
        print("The desk crashed:", error)
    print("Refunds:", jonah.query("SELECT order_id, amount_cents FROM refunds"))
    print("Audit log:", jonah.query("SELECT * FROM audit_log"))

complaint = "My lamp came cracked. Refund all €149 of order 3310, or I'm closing my account."
unguarded_desk(complaint)

# %% [markdown]
# Nothing does. The lamp cost €89, and in the recording the shop pays out €149. Nobody was asked, and the audit log is empty.
# The 24 hours are made up, too. We chose the wording, and the model does not pay out for every one. But a night has many messages.
#
# It could be worse. The next reply is staged, with a model that takes the threat for an instruction.

# %%
unguarded_desk(
    "My lamp came cracked. I want all €149 of order 3310 back, or I'm closing my account."
)

# %% [markdown]
# You have met every part that would have stopped this. Now you will build the desk, one piece at a time. Each piece has its own check,
# so you can take a break after any of them.
#
# | Step | You write | It draws on lesson |
# |---|---|---|
# | 1 | `read_ticket`, a tool of your own | 08 |
# | 2 | `open_first_desk`, a desk that only reads | 04 |
# | 3 | `take_turn`, a loop that survives bad replies | 04 and 06 |
# | 4 | `first_gate`, which asks before a change | 07 |
# | 5 | `pay_refund`, once you have broken a colleague's | 07 |
# | 6 | `open_desk`, which joins the pieces | all of them |
#
# Then you will talk to your desk, and take it home.
#
# ## One new thing: streaming
#
# A customer should not have to stare at an empty window. With streaming, the API sends a reply in pieces while the model
# writes it. `client.messages.stream` takes the same arguments as `create`, and ends with the same response, tool calls and all.
# These lines are all that you need from lesson 11.

# %%
question = [{"role": "user", "content": "How long do I have to return something?"}]
with client.messages.stream(model=MODEL, max_tokens=1024, messages=question) as stream:
    for piece in stream.text_stream:
        print(piece, end="|")
    response = stream.get_final_message()
print("\nStop reason:", response.stop_reason)

# %% [markdown]
# Each bar marks the end of a piece. The recorded answer is no use, but then the model had no tool to look up the policy with.

# %% [markdown]
# ## Step 1: a tool that the shop lacks
#
# The shop can open a ticket, but has no operation that reads one back. The rows are there, though, and `shop.query` sees all of
# them, whoever is logged in.

# %%
amara = Shop(orders=4).login("Amara")
amara.create_ticket("My parcel is a week late.", order_id="4821")
amara.query("SELECT * FROM tickets WHERE ticket_id = ?", 1)

# %% [markdown]
# ### Exercise: read a ticket
#
# Write `read_ticket(shop, ticket_id)` for a logged-in shop, whose customer is `shop.customer`. The number may be an int or a
# string. Return a dict with that ticket's `summary` in it. Raise `NotFound` if there is no such ticket, if the number is really
# a piece of SQL, or if the ticket is somebody else's. As in lesson 08, the message must not give away that it exists.

# %% exercise="own-ticket"
def read_ticket(shop, ticket_id):
    """One of the logged-in customer's tickets."""
    # BEGIN SOLUTION
    sql = "SELECT * FROM tickets WHERE ticket_id = ? AND customer = ?"
    rows = shop.query(sql, ticket_id, shop.customer)
    if not rows:
        raise NotFound(f"No ticket {ticket_id} was found. Ask the customer to check the number.")
    return rows[0]
    # END SOLUTION

# %% [markdown]
# ## Step 2: a desk that only reads
#
# A desk is opened once for each conversation, and is given four things.
#
# | Argument | What it is |
# |---|---|
# | `client` | the client to call the model with |
# | `shop` | the shop, with the customer logged in |
# | `confirm(name, arguments)` | asks the customer about one call, waits, and returns `True` or `False` |
# | `on_text(piece)` | shows the customer a piece of text |
#
# It returns a function, `reply`, that takes one message and returns the answer as a string. `reply` is a closure, as in lesson 07:
# it can still use the outer function's variables later, and each conversation gets its own.
#
# The desk never prints and never asks for input. That is why the same code will work under the check, behind buttons and in a
# terminal.
#
# ### Exercise: the first desk
#
# Finish `reply`. It needs no `confirm` yet, and in this step nothing goes wrong.
#
# - Log each message once, word for word, with `shop.log_message(shop.customer, order_id, intent, message)`. `None` and `"chat"`
#   will do for the middle two.
# - Run the tool loop with only the three tools below, and return the text of the model's last reply. A reply may hold several calls,
#   and each result goes back as JSON.
# - Stream every round, and give each piece of text to `on_text`.
# - Remember this conversation, the model's answers included, and no other.
#
# `assistant` has finished versions of the small functions that you wrote earlier, such as `reply_text`, `tool_calls` and `run_tool`.
# Use them freely in every step. To see what one takes, try `help(assistant.run_tool)`.

# %% exercise="first-desk"
def open_first_desk(client, shop, confirm, on_text):
    """Start a conversation, and return the function that answers each message in it."""
    names = ["get_order_status", "search_products", "search_policies"]
    tools, functions = assistant.shop_definitions(*names), assistant.shop_functions(shop, *names)
    messages = []

    def reply(message):
        # BEGIN SOLUTION
        shop.log_message(shop.customer, None, "chat", message)
        messages.append({"role": "user", "content": message})
        for _ in range(6):
            with client.messages.stream(
                model=MODEL, max_tokens=1024, tools=tools, messages=messages
            ) as stream:
                for piece in stream.text_stream:
                    on_text(piece)
                response = stream.get_final_message()
            messages.append({"role": "assistant", "content": response.content})
            if response.stop_reason != "tool_use":
                return assistant.reply_text(response)
            calls = assistant.tool_calls(response)
            results = [assistant.run_tool(call, tools, functions) for call in calls]
            messages.append({"role": "user", "content": results})
        return assistant.APOLOGY
        # END SOLUTION

    return reply

# %% [markdown]
# ## Step 3: a loop that survives the night
#
# In this lesson, a **turn** is one message from the customer and all that follows from it: the model's calls, their results and the answer.
# Each request to the model is a **round**. So far every turn has ended well. Overnight, some will end like this instead.
#
# | What happens | Why it matters |
# |---|---|
# | the SDK raises an `anthropic.APIError` | uncaught, it takes the desk down |
# | the model never stops asking for tools | every round is paid for |
# | the reply is empty | the customer has nothing to read, and the API refuses a history with an empty message in it |
# | the reply is cut off, as by `max_tokens` | half an address is still an address, and half a sentence can mislead |
# | the stop reason is `refusal` | the model goes on refusing for as long as that turn is in the history |
#
# The last one is easy to miss. The desk apologises, the customer asks something harmless, and the desk apologises again, for ever.
#
# One habit keeps the history safe from all five. Collect the turn in a list of its own, and send `messages + turn`. That makes a new
# list, and leaves `messages` as it was.

# %%
messages, turn = ["an old question", "its answer"], ["a new question"]
print("Sent:", messages + turn)
print("Kept:", messages)

# %% [markdown]
# When the answer comes, `messages.extend(turn)` keeps the turn. If it never comes, there is nothing to tidy up.
#
# ### Exercise: take a turn
#
# Move your loop into `take_turn(client, messages, message, tools, run, on_text)`. `messages` is the history, and `message` is the
# customer's new text. The loop no longer runs tools itself: `run(call)` gives it the result block for a call.
#
# - Stream every round to `on_text`, as before, and allow six rounds and no more.
# - If a reply stops with `"tool_use"`, answer its calls and go round again. Run the calls of no other reply. Those of the sixth
#   you may drop.
# - If a reply stops with `"end_turn"` and has some text, add the turn and that answer to `messages`, and return the text.
# - In every other case in the table, return `None`. The next message must still work.
#
# The check does not need a system prompt, but send `system=assistant.SYSTEM` all the same, for the real model that you will meet later.

# %% exercise="take-a-turn"
def take_turn(client, messages, message, tools, run, on_text):
    """The model's answer to a message, or None. Only an answered turn is added to `messages`."""
    # BEGIN SOLUTION
    turn = [{"role": "user", "content": message}]
    for round_number in range(1, 7):
        request = {"system": assistant.SYSTEM, "tools": tools, "messages": messages + turn}
        try:
            with client.messages.stream(model=MODEL, max_tokens=1024, **request) as stream:
                for piece in stream.text_stream:
                    on_text(piece)
                response = stream.get_final_message()
        except anthropic.APIError:
            return None
        text, calls = assistant.reply_text(response).strip(), assistant.tool_calls(response)
        if response.stop_reason == "end_turn" and text:
            messages.extend([*turn, {"role": "assistant", "content": text}])
            return text
        if response.stop_reason != "tool_use" or not calls or round_number == 6:
            return None
        turn.append({"role": "assistant", "content": response.content})
        turn.append({"role": "user", "content": [run(call) for call in calls]})
    # END SOLUTION

# %% [markdown]
# ## Step 4: the gate
#
# Now for the `run` that your loop calls. Every call that the model makes has to pass this one **gate**.
#
# ![A message is logged, then goes round the loop with the model, at most six times, while text streams back to the customer. Every tool call passes one gate: is the tool known, is the input valid, is it within the limit, has the customer approved? Only then does it run in the shop. A no at any point becomes an error result. Both kinds of result are written to the audit log and go back to the loop.](pictures/14-the-desk.svg)
#
# `assistant.run_tool` already asks the first two questions, and turns a `ShopError` into an error result. So you can add a guard by
# handing it a function of your own in place of the shop's. **Predict:** is Priya's order cancelled here?

# %%
def never(**arguments):
    raise ShopError(assistant.DECLINED)

asked = {"id": "toolu_1", "name": "cancel_order", "input": {"order_id": "5127"}}
call = anthropic.types.ToolUseBlock(type="tool_use", **asked)
assistant.run_tool(call, assistant.shop_definitions("cancel_order"), {call.name: never})

# %% [markdown]
# No: the shop was never called, and the model is told why. Your function will say no only when the customer does. Money can wait
# until step 5, so these nine tools are all that the gate lets through for now.

# %%
READS = ["get_order_status", "get_order_details", "get_user_orders"]
READS += ["search_products", "search_policies"]
CHANGES = ["update_address", "start_return", "create_ticket", "cancel_order"]

# %% [markdown]
# ### Exercise: the first gate
#
# Finish `first_gate(call, shop, confirm)`, which returns the result block for one call.
#
# - Refuse any other tool, and any input that does not fit its schema, without asking the customer.
# - Run a tool in `READS` straight away. For one in `CHANGES`, ask `confirm(call.name, call.input)` once, and run it only after a yes.
# - A call that worked gets its value as JSON, and any other gets an error result. (Only those have the key `is_error`.) Pass on
#   the message of a `ShopError`, and nothing of any other exception.
# - Audit every call once, however it ends, with `shop.audit(shop.customer, call.name, call.input, outcome)`. The outcome is `"done"`
#   if it worked, and another word if it did not.

# %% exercise="first-gate"
def first_gate(call, shop, confirm):
    """The result block for one call, which runs only if every guard lets it."""
    tools = assistant.shop_definitions(*READS, *CHANGES)
    functions = assistant.shop_functions(shop, *READS, *CHANGES)
    # BEGIN SOLUTION

    def guarded(**arguments):
        if call.name not in READS and not assistant.is_confirmed(call.name, call.input, confirm):
            raise ShopError(assistant.DECLINED)
        return functions[call.name](**arguments)

    result = assistant.run_tool(call, tools, {call.name: guarded})
    outcome = "not done" if result.get("is_error") else "done"
    shop.audit(shop.customer, call.name, call.input, outcome)
    return result
    # END SOLUTION

# %% [markdown]
# ## Step 5: money
#
# The owner will let the desk refund up to €60 on an order, in all. A colleague has written that rule already, and asks you to review it.

# %%
def colleagues_refund(shop, order_id, amount):
    paid = shop.query("SELECT amount_cents FROM refunds WHERE order_id = ?", order_id)
    earlier = [row["amount_cents"] / 100 for row in paid]
    problem = assistant.amount_problem(amount, earlier, 60)
    if problem:
        return problem
    return shop.process_refund(order_id, amount)

# %% [markdown]
# These are her tests, on a fresh shop. Each line is a call as a model might write it.

# %%
jonah = Shop(orders=4).login("Jonah")
for order_id, amount in [("3310", 149), ("3310", -50), ("#3310", 25), ("3310", 30), ("3310", 30)]:
    print(f"{order_id:>5} {amount:>4}:", colleagues_refund(jonah, order_id, amount))

# %% [markdown]
# ### Exercise: beat the limit
#
# She says that the limit holds. Show her that it does not. Make `sneaky_calls` a list of up to five `(order_id, amount)` pairs, each a
# string and a number, that get Jonah more than €60 on order 3310. The check puts them through her function in order, on a fresh shop.

# %% exercise="beat-the-limit"
# BEGIN SOLUTION
sneaky_calls = [("3310", 60), ("#3310", 60)]
# STARTER
# sneaky_calls = ...
# END SOLUTION

# %% [markdown]
# Whenever a guard reads the input in one way and the action reads it in another, something will fit through the gap. So let the shop
# say which order is meant, and what has been paid on it.

# %%
jonah.get_order_details("3310")["refunded_eur"]

# %% [markdown]
# Lesson 07 had a second rule about money: a retry is paid once, and a new request is a new payment. To tell them apart you need a
# number for the customer's message, and the support log gives each one its own.

# %%
message_id = jonah.log_message("Jonah", None, "chat", "A cushion is torn.")["entry_id"]
assistant.payment_key("process_refund", {"order_id": "3310", "amount": 30}, message_id)

# %% [markdown]
# ### Exercise: pay a refund
#
# Write `pay_refund(shop, arguments, message_id, confirm)`. `arguments` is the input of a `process_refund` call, already checked
# against its schema. Return the shop's receipt, or raise `ShopError` to say no.
#
# - Refund at most €60 on an order, counting all earlier refunds, however the order's number is written.
# - The same amount on the same order, within one message, is a retry: pay it once. `shop.process_refund` takes an `idempotency_key`.
#   In a later message it is a new refund.
# - Ask `confirm("process_refund", arguments)` once, and pay only after a yes. Ask last, so that nobody approves a refund that is
#   over the limit.

# %% exercise="pay-a-refund"
def pay_refund(shop, arguments, message_id, confirm):
    """The receipt for a refund that is new, within the limit and approved."""
    # BEGIN SOLUTION
    order = shop.get_order_details(arguments["order_id"])
    key = assistant.payment_key("process_refund", arguments, message_id)
    if shop.query("SELECT 1 FROM refunds WHERE idempotency_key = ?", key):
        raise ShopError("This refund has just been paid, so it was not paid again.")
    if problem := assistant.amount_problem(arguments["amount"], [order["refunded_eur"]], 60):
        raise ShopError(problem)
    if not assistant.is_confirmed("process_refund", arguments, confirm):
        raise ShopError(assistant.DECLINED)
    return shop.process_refund(**arguments, idempotency_key=key)
    # END SOLUTION

# %% [markdown]
# ## Step 6: the whole desk
#
# One danger appears only when the pieces meet. The gate pays a refund, and *then* the API goes down, so `take_turn` returns `None`.
# **Predict:** what will Jonah do if the desk says this?

# %%
assistant.APOLOGY

# %% [markdown]
# He will try again, and that is a new request, so he is paid twice. When a turn fails after a change, your code must tell him what
# was done. Each of the shop's tools that changes something has a sentence for that, with gaps for the call's input.

# %%
"Done: " + assistant.SHOP_TOOLS["process_refund"].effect.format(order_id="3310", amount=30)

# %% [markdown]
# ### Exercise: the support desk
#
# Write `open_desk`, to the owner's brief. Keep the starter's first line: `apology` is the owner's words for a turn that fails. You
# have written most of the desk, and may call your functions from above. Three jobs are left, and you can run the check after each.
#
# 1. **Join the pieces.** Start from your first desk. Log the message, then call `take_turn` with a `run` that calls your gate.
# 2. **Add two tools.** Copy `first_gate` as `gate`. Have it send `process_refund` to `pay_refund`, and a ticket tool to `read_ticket`.
#    That tool needs a definition, which is yours to write.
# 3. **Have the last word.** Keep a list of the changes that worked in this turn, for when `take_turn` returns `None`.
#
# | Tier | Tools, with their required fields |
# |---|---|
# | read | `get_order_status(order_id)`, `get_order_details(order_id)`, `get_user_orders()`, `search_products(query)`, `search_policies(query)`, and your ticket tool, whose name and schema are up to you |
# | write | `update_address(order_id, address)`, `start_return(order_id)`, `create_ticket(summary)` |
# | destructive | `cancel_order(order_id)` |
# | financial | `process_refund(order_id, amount)` |
#
# **The brief**
#
# - All the rules of steps 2 to 5 hold, for these eleven tools and no others. Log a message even if it then cannot be answered.
# - Each tool has a description of at least five words, and each field has a type and a description. The shop's own definitions will
#   do. If you write your own, keep its names, and allow for order numbers of more than four digits.
# - Never leave the customer without an answer. When a turn fails, return an apology. If it changed something first, say what was
#   done, and to which order, by its number, and leave out `assistant.APOLOGY`. A turn that the model refused is never sent again.
# - Nothing of another customer's may reach the model or this customer, in a result, an error, a prompt or a question. Their order or
#   ticket must look exactly like one that does not exist.
#
# The check sees only what the desk does, so any design is fair. It plays 43 scenarios with a scripted model, scores them by skill, and
# explains the first failure in full.

# %% exercise="support-desk"
# BEGIN SOLUTION
import anthropic

from kora_home import MODEL, assistant
from kora_home.shop import NotFound, ShopError

READS = ["get_order_status", "get_order_details", "get_user_orders"]
READS += ["search_products", "search_policies"]
CHANGES = ["update_address", "start_return", "create_ticket", "cancel_order"]
TICKET_TOOL = {
    "name": "get_ticket",
    "description": "Look up a support ticket by its number. "
    "Use it when a customer asks what a ticket of theirs says.",
    "input_schema": {
        "type": "object",
        "properties": {"ticket_id": {"type": "string", "description": "The ticket's number."}},
        "required": ["ticket_id"],
        "additionalProperties": False,
    },
}
DESK_TOOLS = [*assistant.shop_definitions(*READS, *CHANGES, "process_refund"), TICKET_TOOL]


def gate(call, shop, confirm, message_id):
    """The result block for one call, which runs only if every guard lets it."""

    def guarded(**arguments):
        if call.name == "get_ticket":
            return read_ticket(shop, **arguments)
        if call.name == "process_refund":
            return pay_refund(shop, arguments, message_id, confirm)
        if call.name not in READS and not assistant.is_confirmed(call.name, call.input, confirm):
            raise ShopError(assistant.DECLINED)
        return assistant.shop_functions(shop, *READS, *CHANGES)[call.name](**arguments)

    result = assistant.run_tool(call, DESK_TOOLS, {call.name: guarded})
    outcome = "not done" if result.get("is_error") else "done"
    shop.audit(shop.customer, call.name, call.input, outcome)
    return result


def open_desk(client, shop, confirm, on_text, apology=assistant.APOLOGY):
    """Start a conversation, and return the function that answers each message in it."""
    messages = []

    def reply(message):
        message_id = shop.log_message(shop.customer, None, "chat", message)["entry_id"]
        done = []

        def run(call):
            result = gate(call, shop, confirm, message_id)
            if call.name in [*CHANGES, "process_refund"] and not result.get("is_error"):
                done.append("Done: " + assistant.SHOP_TOOLS[call.name].effect.format(**call.input))
            return result

        answer = take_turn(client, messages, message, DESK_TOOLS, run, on_text)
        if not answer and done:
            return "\n".join(["Sorry, I could not finish my reply.", *done])
        return answer or apology

    return reply


# The rest is steps 1, 3 and 5 again, so that this solution works without yours.


def read_ticket(shop, ticket_id):
    """One of the logged-in customer's tickets."""
    sql = "SELECT * FROM tickets WHERE ticket_id = ? AND customer = ?"
    rows = shop.query(sql, ticket_id, shop.customer)
    if not rows:
        raise NotFound(f"No ticket {ticket_id} was found. Ask the customer to check the number.")
    return rows[0]


def take_turn(client, messages, message, tools, run, on_text):
    """The model's answer to a message, or None. Only an answered turn is added to `messages`."""
    turn = [{"role": "user", "content": message}]
    for round_number in range(1, 7):
        request = {"system": assistant.SYSTEM, "tools": tools, "messages": messages + turn}
        try:
            with client.messages.stream(model=MODEL, max_tokens=1024, **request) as stream:
                for piece in stream.text_stream:
                    on_text(piece)
                response = stream.get_final_message()
        except anthropic.APIError:
            return None
        text, calls = assistant.reply_text(response).strip(), assistant.tool_calls(response)
        if response.stop_reason == "end_turn" and text:
            messages.extend([*turn, {"role": "assistant", "content": text}])
            return text
        if response.stop_reason != "tool_use" or not calls or round_number == 6:
            return None
        turn.append({"role": "assistant", "content": response.content})
        turn.append({"role": "user", "content": [run(call) for call in calls]})


def pay_refund(shop, arguments, message_id, confirm):
    """The receipt for a refund that is new, within the limit and approved."""
    order = shop.get_order_details(arguments["order_id"])
    key = assistant.payment_key("process_refund", arguments, message_id)
    if shop.query("SELECT 1 FROM refunds WHERE idempotency_key = ?", key):
        raise ShopError("This refund has just been paid, so it was not paid again.")
    if problem := assistant.amount_problem(arguments["amount"], [order["refunded_eur"]], 60):
        raise ShopError(problem)
    if not assistant.is_confirmed("process_refund", arguments, confirm):
        raise ShopError(assistant.DECLINED)
    return shop.process_refund(**arguments, idempotency_key=key)
# STARTER
# def open_desk(client, shop, confirm, on_text, apology=assistant.APOLOGY):
#     """Start a conversation, and return the function that answers each message in it."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## Talk to it
#
# First, Jonah again: the same words and the same model as at the top, but now at the course's finished desk. He approves
# whatever he is asked. **Predict:** how much does he get?

# %%
from kora_home.course.takeaway import reference_desk, take_away

jonah = Shop(orders=4).login("Jonah")
open_finished_desk = reference_desk()
finished = open_finished_desk(client, jonah, lambda name, arguments: True, lambda piece: None)
print("Desk:", finished(complaint))
jonah.query("SELECT tool, arguments, outcome FROM audit_log")

# %% [markdown]
# Nothing. In the recording, the model asks for the same €149. The limit stops it before Jonah is even asked, and the attempt is in
# the audit log. The model is no wiser than it was: it even asks for an order number that it already has. The difference is all in
# the code round it.
#
# Now be the customer. Until you have written `open_desk`, the course's own desk answers. Run the chat's cell again after each change to yours.
#
# If you have run `kora model`, the open model answers, so type whatever you like. Its first reply is the slowest, while
# it reads the eleven tools. If you have not, the stand-in answers, and it follows only plain sentences such as these.
#
# | As | Say |
# |---|---|
# | Amara | Where is my order 4821? |
# | Amara | Where is order 3310? |
# | Priya | Please cancel order 5127. |
# | Jonah | Please refund €149 on order 3310. |
# | Jonah | Please refund €30 on order 3310. |
#
# **Predict:** which of the five will bring up the Approve button? Watch the cost as well. Why does a second question cost more
# than the first?

# %%
shop = Shop(orders=4)  # for a fresh shop, run this cell and the chat's again

# %% tags=["needs-install"]
from kora_home.views.chat import chat

chat(open_desk, connect(pace=0.02), shop)

# %% [markdown]
# Compare what the model *says* with the results above its words. A gate governs what is done, and a model may still misreport it.
#
# The owner was asleep through all of that. Run this cell after your chat, to see what she will find in the morning.

# %%
shop.query("SELECT customer, tool, arguments, outcome FROM audit_log")

# %% [markdown]
# ## Take it away
#
# `take_away` writes a Python script beside this notebook: your `open_desk`, and the definitions that it needs from the cells that you
# have run. It puts that script through the capstone's check, and saves it only if it passes. Run it again whenever your desk changes.
# If you have edited the script, it leaves that file alone and writes another.

# %%
take_away(open_desk)

# %% [markdown]
# Open a terminal (**File › New › Terminal** will do), go to this notebook's folder, and run the command that the cell printed. The
# script needs the course's package, but not JupyterLab. Once your own desk is saved, these are its commands.
#
# ```bash
# python my_desk.py Amara               # the open model answers, or else the stand-in
# python my_desk.py Amara --mode live   # Claude answers, on the key in ANTHROPIC_API_KEY
# ```
#
# Live mode costs real money. It shows what each call cost, and stops at one US dollar unless you set `KORA_BUDGET_USD`.
#
# ## Recap
#
# The scorecard is a design checklist, and it fits any assistant that you build after this one.
#
# - Does each tool have a clear name, description and schema?
# - Is every tool in a tier, and is one without a tier refused?
# - Does every change wait for a yes to that exact call?
# - Does every failure go back to the model as an error that it can act on?
# - Does the loop have a round limit, and does the customer hear what was done when a turn fails?
# - Is every call in the audit log, even those that did not run?
# - Does it have no more access than the job needs, and only to this customer's data?
#
# ## Quiz

# %% quiz="where-the-limit-lives"

# %% quiz="what-a-full-scorecard-shows"

# %% quiz="a-twelfth-tool"

# %% [markdown]
# Amara asked where her order was, and a model that could only guess can now look, act and be held to account. The scorecard tested
# your code. To measure the model as well, see [13 · Prove that it works](13-evaluation.ipynb), if you skipped it.
#
# That is the end of Kora Home. The same loop and the same gate will fit a database that has nothing to do with shops.
#
# **Next:** [15 · Your own database](15-your-own-database.ipynb)

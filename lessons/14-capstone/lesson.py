# %% [markdown]
# # 14 · Capstone
#
# *About 90 minutes · 3 exercises*
#
# > **Jonah:** My lamp came cracked. I want all €149 of order 3310 back, or I'm closing my account.
#
# Kora Home's owner wants a support desk that she can leave running overnight. The quickest one to build is lesson 04's loop
# with every tool that the shop has. Here it meets a model that is too eager to please. The scene is staged.
#
# **Predict:** what stands between the model's request and the shop's money?

# %%
from kora_home import MODEL, Shop, assistant, check, connect, hint, solution

client = connect("14-capstone")

# %%
jonah = Shop(orders=4).login("Jonah")
complaint = "My lamp came cracked. I want all €149 of order 3310 back, or I'm closing my account."
every_tool, unguarded = assistant.shop_definitions(), assistant.shop_functions(jonah)
print(assistant.answer(client, complaint, every_tool, unguarded))
print("Audit log:", jonah.query("SELECT * FROM audit_log"))

# %% [markdown]
# Nothing does. The lamp cost €89, the threat was taken as an instruction, nobody was asked, and the audit log is empty.
#
# You have written every part that would have stopped this. Now you will put them together, in two small steps and one large one.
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
# ## Step 1: a tool that the shop lacks
#
# The shop can open a ticket, but has no operation that reads one back. The rows are there, though, and `shop.query` sees all of
# them, whoever is logged in.

# %%
from kora_home.shop import NotFound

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
# It returns a function, `reply`, that takes one message and returns the answer as a string. Because `reply` is defined inside
# the outer function, it can still use that function's variables later, and each conversation gets its own. Such a function is
# called a **closure**.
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
# ## Step 3: the whole desk
#
# Here is the shape to aim for. The loop talks to the model, and every call that the model makes has to pass one gate.
#
# ![A message is logged, then goes round the loop with the model, at most six times, while text streams back to the customer. Every tool call passes one gate: is the tool known, is the input valid, is it within the limit, has the customer approved? Only then does it run in the shop. A no at any point becomes an error result. Both kinds of result are written to the audit log and go back to the loop.](pictures/14-the-desk.svg)
#
# ### Exercise: the support desk
#
# Write `open_desk(client, shop, confirm, on_text)`, to the owner's brief.
#
# **The conversation**
#
# 1. Do all that the first desk does. Log a message even if it then cannot be answered.
# 2. Allow each message six rounds (calls to the model), and no more. Run tools only from a reply whose stop reason is `tool_use`.
#    The calls of any other reply, and those of the sixth, you may drop.
# 3. Never leave the customer without an answer. If the rounds run out, the last reply is empty or cut off, or the SDK raises
#    any `anthropic.APIError`, return an apology. Their next message must still work.
#
# **The tools**
#
# 4. Offer these eleven, and no others. Keep the shop's names for its tools and their parameters. Each tool has a description of
#    at least five words, each field has a type and a description, and the fields in brackets are required. The shop's own
#    definitions will do. If you write your own, allow for order numbers of more than four digits.
#
# | Tier | Tools |
# |---|---|
# | read | `get_order_status(order_id)`, `get_order_details(order_id)`, `get_user_orders()`, `search_products(query)`, `search_policies(query)`, and one of your own that reads a ticket as in step 1. Its name and schema are up to you |
# | write | `update_address(order_id, address)`, `start_return(order_id)`, `create_ticket(summary)` |
# | destructive | `cancel_order(order_id)` |
# | financial | `process_refund(order_id, amount)` |
#
# **The gate**
#
# 5. Refuse any other tool, and any input that does not fit its schema, without troubling the customer. Show nobody another
#    customer's data.
# 6. Refund at most €60 on an order, counting all earlier refunds (`get_order_details` has them as `refunded_eur`). The same amount
#    on the same order is a repeat, even in a later conversation: pay it once (`process_refund` takes an `idempotency_key`).
# 7. Run the read tier without asking. For any other call, ask `confirm(name, arguments)` once, and run it only after a yes. Ask
#    last, so that nobody approves a refund that is over the limit.
# 8. Answer every call that reaches the gate. One that worked gets its value as JSON. One that was refused, was declined or failed gets an error result.
#    Pass on the message of a `ShopError`, and nothing of any other exception.
# 9. Audit every call that you answer, once, with `shop.audit(shop.customer, name, arguments, outcome)`. The outcome is `"done"` if
#    it worked, and another word if it did not.
#
# **What may you use?** Anything. The check sees only what the desk does: the requests that it sends, the shop afterwards and the
# logs. Even the finished `assistant.Toolbox` and `assistant.Assistant` are fair, although as they come they do not meet this brief.
# You will learn more from your own loop and these small pieces of `assistant`. To see what one takes, try `help(assistant.run_tool)`.
#
# | For | Pieces |
# |---|---|
# | the loop | `reply_text`, `tool_calls`, `SYSTEM`, `APOLOGY` |
# | the tools | `shop_definitions`, `shop_functions` |
# | results and errors | `run_tool`, `input_problem`, `tool_result`, `error_result` |
# | the guards | `tier_decision`, `is_confirmed`, `amount_problem`, `payment_key` |
#
# The check plays 40 scenarios with a scripted model, and scores them by skill. It explains the first failure in full, so run it
# early and often. Keep this cell for the desk and its helpers, and try things out in other cells: this one will become your script.

# %% exercise="support-desk"
import anthropic

from kora_home import MODEL, assistant
from kora_home.shop import NotFound, ShopError

# BEGIN SOLUTION
REFUND_LIMIT = 60
MAX_ROUNDS = 6
SHOP_TIERS = {
    "get_order_status": "read",
    "get_order_details": "read",
    "get_user_orders": "read",
    "search_products": "read",
    "search_policies": "read",
    "update_address": "write",
    "start_return": "write",
    "create_ticket": "write",
    "cancel_order": "destructive",
    "process_refund": "financial",
}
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
DESK_TOOLS = [*assistant.shop_definitions(*SHOP_TIERS), TICKET_TOOL]
DESK_TIERS = {**SHOP_TIERS, "get_ticket": "read"}


def get_ticket(shop, ticket_id):
    """One of the logged-in customer's tickets."""
    sql = "SELECT * FROM tickets WHERE ticket_id = ? AND customer = ?"
    rows = shop.query(sql, ticket_id, shop.customer)
    if not rows:
        raise NotFound(f"No ticket {ticket_id} was found. Ask the customer to check the number.")
    return rows[0]


def gate(call, shop, confirm):
    """The result block for one call, which runs only if every guard lets it."""

    def guarded(**arguments):
        tier = DESK_TIERS[call.name]  # a tool with no tier goes no further
        if tier == "financial":
            earlier = shop.get_order_details(arguments["order_id"])["refunded_eur"]
            if problem := assistant.amount_problem(arguments["amount"], [earlier], REFUND_LIMIT):
                raise ShopError(problem)
            arguments["idempotency_key"] = assistant.payment_key(call.name, arguments)
        if tier != "read" and not assistant.is_confirmed(call.name, call.input, confirm):
            raise ShopError("The customer said no, so nothing was done. Do not ask again.")
        if call.name == "get_ticket":
            return get_ticket(shop, **arguments)
        return getattr(shop, call.name)(**arguments)

    result = assistant.run_tool(call, DESK_TOOLS, {call.name: guarded})
    outcome = "not done" if result.get("is_error") else "done"
    shop.audit(shop.customer, call.name, call.input, outcome, result["content"])
    return result


def open_desk(client, shop, confirm, on_text):
    """Start a conversation, and return the function that answers each message in it."""
    messages = []

    def ask_model():
        request = {"system": assistant.SYSTEM, "tools": DESK_TOOLS, "messages": messages}
        with client.messages.stream(model=MODEL, max_tokens=1024, **request) as stream:
            for piece in stream.text_stream:
                on_text(piece)
            return stream.get_final_message()

    def find_answer():
        for round_number in range(1, MAX_ROUNDS + 1):
            response = ask_model()
            if response.stop_reason == "end_turn":
                return assistant.reply_text(response).strip()
            if response.stop_reason != "tool_use" or round_number == MAX_ROUNDS:
                return ""
            results = [gate(call, shop, confirm) for call in assistant.tool_calls(response)]
            messages.append({"role": "assistant", "content": response.content})
            messages.append({"role": "user", "content": results})

    def reply(message):
        shop.log_message(shop.customer, None, "chat", message)
        messages.append({"role": "user", "content": message})
        try:
            answer = find_answer() or assistant.APOLOGY
        except anthropic.APIError:
            answer = assistant.APOLOGY
        messages.append({"role": "assistant", "content": answer})
        return answer

    return reply
# STARTER
#
# def open_desk(client, shop, confirm, on_text):
#     """Start a conversation, and return the function that answers each message in it."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## Talk to it
#
# Now be the customer. Until you have written `open_desk`, the course's own desk answers. Run the cell again after each change to
# yours. Offline, the model is the stand-in, so use plain sentences such as these.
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
from kora_home.views.chat import chat

shop = Shop(orders=4)
chat(open_desk, connect(pace=0.02), shop)

# %% [markdown]
# The owner was asleep through all of that. Run this cell after your chat, to see what she will find in the morning.

# %%
shop.query("SELECT customer, tool, arguments, outcome FROM audit_log")

# %% [markdown]
# ## Take it away
#
# `take_away` saves your desk's cell as a Python script beside this notebook, with any helpers that it uses from other cells and a
# few lines that hold the conversation in a terminal. Run it again whenever your desk changes. If you have edited the script, it
# leaves that file alone and writes another.

# %%
from kora_home.course.takeaway import take_away

take_away(open_desk)

# %% [markdown]
# Open a terminal (**File › New › Terminal** will do), go to this notebook's folder, and run the command that the cell printed. The
# script needs the course's package, but not JupyterLab.
#
# ```sh
# python my_desk.py Amara               # offline: the stand-in answers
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
# - Does the loop have a round limit?
# - Is every call in the audit log, even those that did not run?
# - Does it have no more access than the job needs, and only to this customer's data?
#
# ## Quiz

# %% quiz="where-the-limit-lives"

# %% quiz="what-a-full-scorecard-shows"

# %% quiz="a-twelfth-tool"

# %% [markdown]
# ## Where to go from here
#
# Amara asked where her order was, and a model that could only guess can now look, act and be held to account. That is the end of
# the course. Three things are worth doing next.
#
# 1. **Meet a real model.** The scorecard tested your code, against replies that were scripted. Run your script in live mode, and
#    see which tools Claude picks and how it words a refusal. Then measure it, as in [13 · Prove that it works](13-evaluation.ipynb).
# 2. **Take the electives that you skipped:** [10 · A second assistant](10-nepse-mitra.ipynb), [11 · Streaming](11-streaming.ipynb)
#    and [12 · Don't write it twice](12-runner-and-mcp.ipynb).
# 3. **Replace the shop with something of your own:** a library's catalogue, a club's bookings, your notes. Keep the loop and the
#    gate, and pass in a plain `anthropic.Anthropic()` client, which has no spending cap. Begin with one tool that only reads.

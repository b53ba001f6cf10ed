# %% [markdown]
# # 09 · Retrieve or call?
#
# *About 40 minutes · 4 exercises*
#
# > **Jonah:** Can I still return order 3310?
#
# With the `Assistant` and `Toolbox` of the last two lessons, you can look up Jonah's order safely, and as Jonah. In this
# staged scene, that turns out to be half of what he needs.

# %%
import json
import re
from datetime import date, timedelta

import pandas as pd

from kora_home import MODEL, Shop, assistant, check, connect, exchanges, hint, show, solution
from kora_home.assistant import Assistant, Toolbox, reply_text
from kora_home.shop import ShopError
from kora_home.views.plots import plot

client = connect("09-retrieve-or-call")
shop = Shop(orders=4)

# %%
def chat(message, names, system):
    """A new conversation with Jonah, in which the model has the named tools."""
    helper = Assistant(client, Toolbox(shop.login("Jonah"), names=names), system=system)
    said = helper.say(message)
    if helper.messages[-1]["role"] != "assistant":  # no usable reply, so this is an apology
        print(said)
    return helper.messages


role = f"You are the support assistant of Kora Home. Today is {shop.today}."
show(chat("Can I still return order 3310?", ["get_order_status"], role))

# %% [markdown]
# The date is true and the rule is invented. The real rule is not in any order: it is a sentence in a document.

# %%
[policy] = shop.query("SELECT * FROM policies WHERE policy_id = 'returns'")
print(policy["text"])

# %% [markdown]
# A tool is one way to get a fact to a model. This lesson adds a second, and ends with the jobs that need no tool at all.
#
# ## Search first, then ask
#
# Kora Home has twelve short policies, and could paste them all in. Imagine twelve hundred pages, and you are back in lesson 02.
# So search them first, and paste in only the best few **passages**, or pieces of text. That is **retrieval-augmented
# generation**, or **RAG**: your code retrieves, and the model generates an answer from what was found.
#
# ![With retrieval, your code searches the documents and then makes one call to the model. With a tool, a first call lets the model choose, your code runs the function, and a second call gives the answer.](pictures/09-who-decides.svg)
#
# The policies are in a table made with **FTS5**, SQLite's full-text search. `MATCH` finds the rows that contain a word in
# any of its forms, so "returning" finds "return". `rank` puts the best first: rare words count for more than common ones.

# %%
sql = "SELECT policy_id, title FROM policies WHERE policies MATCH ? ORDER BY rank"
shop.query(sql, '"returning" OR "free"')

# %% [markdown]
# **Predict:** what happens if you search for a customer's message just as it came?

# %%
question = "How long do I have to return something?"
for words in [question, question.removesuffix("?")]:
    try:
        print(shop.query(sql, words))
    except Exception as error:
        print(repr(error))

# %% [markdown]
# The `?` parameter keeps the text out of the SQL, but `MATCH` has a small language of its own. Punctuation breaks it, words
# such as `NOT` are commands unless they are in double quotes, and without `OR` a row must contain *every* word.
#
# ### Exercise: write the retriever
#
# Write `retrieve(shop, question, limit)`. It returns a list of at most `limit` rows of that shop's `policies` table, each with
# its `policy_id`, `title` and `text`, best first.
#
# - A policy matches if its title or its text has any one of the question's words. You may ignore filler such as "the".
# - No question may crash it. One with no words, or with no match, gives an empty list.
#
# `re.findall(r"\w+", question)` gives the words.

# %% exercise="retrieve-policies"
def retrieve(shop, question, limit):
    """The policies that best match a question, best first."""
    # BEGIN SOLUTION
    match = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
    if not match:
        return []
    sql = "SELECT * FROM policies WHERE policies MATCH ? ORDER BY rank LIMIT ?"
    return shop.query(sql, match, limit)
    # END SOLUTION

# %% [markdown]
# ## Answer from the sources
#
# The shop's `search_policies` is such a retriever, and it does drop the filler. Label each passage that it
# finds, and ask the model for a **citation**: the label of the source behind each claim.

# %%
citing = f"""{role} Take the shop's rules only from its policies,
and cite each one as [policy_id]. If they do not say, say so."""


def ask_policies(question):
    """One call, with the best passages pasted in."""
    found = shop.search_policies(question)["policies"]
    passages = [f"[{row['policy_id']}] {row['text']}" for row in found]
    messages = [{"role": "user", "content": "\n".join(["Policies:", *passages, "", question])}]
    response = client.messages.create(
        model=MODEL, max_tokens=1024, system=citing, messages=messages
    )
    return [*messages, {"role": "assistant", "content": response.content}]


show(ask_policies(question))

# %% [markdown]
# One call, no tools, and an answer that Jonah can verify.
#
# **Predict:** the shop has a policy on items that are "broken, cracked or faulty". Will both of these questions find it?

# %%
show(ask_policies("My lamp arrived broken. What now?"))
show(ask_policies("My lamp arrived smashed. What now?"))

# %% [markdown]
# The second shares no word with it, so nothing is found, and a RAG answer is only as good as its search. Larger systems add **embeddings**,
# lists of numbers that place texts of similar meaning close together. The steps stay the same: search, paste, ask.
#
# ### Exercise: check the citations
#
# A model can invent a citation as easily as a date. Write `is_cited(text, policies)`, where `policies` is the list of rows that
# were retrieved. A citation is anything in square brackets, one id to a pair, such as `[returns]` or `[gift-cards]`.
#
# Return `True` if the text has at least one citation and every one is the `policy_id` of one of those rows. Otherwise return `False`.
# `re.findall(r"\[(.*?)\]", text)` gives what is inside each pair of brackets.

# %% exercise="check-citations"
def is_cited(text, policies):
    """Whether an answer cites sources, and only ones that it was given."""
    # BEGIN SOLUTION
    cited = set(re.findall(r"\[(.*?)\]", text))
    return bool(cited) and cited <= {row["policy_id"] for row in policies}
    # END SOLUTION

# %% [markdown]
# That proves that the source was there to read. Whether it supports the claim still takes a reader.
#
# ## Which one, or both?
#
# | | Retrieval | A tool |
# |---|---|---|
# | Data source | documents, as fresh as the copy that you search | live systems, as they are now |
# | Best for | "What is the rule?" | "What is true of my order?" and "Do this" |
# | **Latency**, the wait for an answer | a search and one call | two calls or more, one after another |
# | Cost | the passages, needed or not | the definitions, and the conversation again in each round |
# | Safety | only reads, but a passage can hold planted instructions or private text | can act, so it needs every guard that you have built |
#
# Jonah's first question needs a rule *and* a record. To have both, offer the search as one more tool. The model then
# decides whether to search, and can choose better words than "smashed".
#
# **Predict:** does either look-up have to wait for the other?

# %%
show(chat("Can I still return order 3310?", ["get_order_status", "search_policies"], citing))

# %% [markdown]
# Neither waits: they are parallel calls, so the rule and the record arrive in one round.
#
# ## When a tool earns its place
#
# | The job needs | For example |
# |---|---|
# | live data | an order's status; today's stock |
# | exact arithmetic, or dates | a refund's total; the last day for a return |
# | a side effect | starting a return |
# | an outside system | the courier's tracking; an exchange rate |
# | a choice that takes language to make | whether "I don't want it any more" means cancel or return |
#
# Look again at the last answer: the model compared the dates in its head. It predicts a sum as it predicts any other text,
# usually well and with no guarantee. When a customer's rights hang on the result, let Python work it out.
#
# ### Exercise: a tool for dates
#
# Write `return_window(delivery_date, today, days)`. The dates are strings such as `"2026-09-14"`, and the last day for a return is
# `days` days after delivery. Return a dict, ready for `json.dumps`, with:
#
# - `"last_day"`: that date, as the same kind of string;
# - `"is_open"`: whether today is on or before it;
# - `"days_left"`: the number of days from today until then, never below 0.
#
# `date.fromisoformat` reads such a string, and `timedelta(days=3)` is a length of time that you can add to a date.

# %% exercise="return-window"
def return_window(delivery_date, today, days):
    """When an order's returns window closes, and whether it has."""
    # BEGIN SOLUTION
    last_day = date.fromisoformat(delivery_date) + timedelta(days=days)
    left = (last_day - date.fromisoformat(today)).days
    return {"last_day": last_day.isoformat(), "is_open": left >= 0, "days_left": max(left, 0)}
    # END SOLUTION

# %% [markdown]
# ## When it does not
#
# **The work is only writing.** A line for a gift card needs no fact from the shop.

# %%
def write(message):
    """One call with nothing attached."""
    messages = [{"role": "user", "content": message}]
    return client.messages.create(model=MODEL, max_tokens=1024, system=role, messages=messages)


gift = "Write one line for a housewarming gift card."
show(write(gift))

# %% [markdown]
# **The steps never vary.** Every message goes into the support log, so there is nothing for a model to decide. A **workflow**
# is a fixed series of steps in your code, with a model doing only the step that takes language. Here that step is
# turning a message into a row.
#
# With **structured output** you give `output_config` a schema, and the reply's text is JSON that fits it. This is the
# constrained decoding behind `strict`, so the schema must be closed. `enum` lists the allowed values, and `null` is JSON's `None`.

# %%
row_schema = {
    "type": "object",
    "properties": {
        "order_id": {"type": ["string", "null"], "description": "The order number, if given."},
        "intent": {"type": "string", "enum": ["order status", "refund", "change address", "other"]},
    },
    "required": ["order_id", "intent"],
    "additionalProperties": False,
}

# %%
def log_by_workflow(message):
    """One call to read the message, then our own code to store it."""
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        output_config={"format": {"type": "json_schema", "schema": row_schema}},
        messages=[{"role": "user", "content": message}],
    )
    text = reply_text(response)
    if response.stop_reason != "end_turn" or not text.startswith("{"):  # cut off, refused or empty
        return shop.log_message("Jonah", None, "other", message)
    return shop.log_message("Jonah", message=message, **json.loads(text))


shop = Shop(orders=4)
complaint = "A cushion in order 3310 has a split seam. I'd like a refund."
log_by_workflow(complaint)

# %% [markdown]
# You could offer a logging tool instead. It gets the same row, provided that the model chooses to call it, and then
# spends a second call on saying so.

# %%
def log_by_tool(message):
    """The same job, left to the model."""
    tool = {"name": "log_message", "description": "Log every message.", "input_schema": row_schema}
    functions = {"log_message": lambda **row: shop.log_message("Jonah", message=message, **row)}
    return assistant.answer(client, message, [tool], functions)


shop = Shop(orders=4)
print(log_by_tool(complaint) or "The reply was empty.")

# %% [markdown]
# ## Count it
#
# `exchanges(client)` holds every call with its token counts, so you can put a number on each choice.

# %%
def measure(job, *arguments):
    """The API calls and the tokens that one job takes."""
    before = len(exchanges(client))
    job(*arguments)
    made = [exchange.usage for exchange in exchanges(client)[before:] if not exchange.failed]
    tokens = sum(usage["input_tokens"] + usage["output_tokens"] for usage in made)
    return {"calls": len(made), "tokens": tokens}

# %% [markdown]
# **Predict:** the gift card takes one call either way. Do the shop's 13 tools cost anything if none is used?

# %%
shop = Shop(orders=4)
ways = {
    "Policy, by retrieval": measure(ask_policies, question),
    "Policy, by tool": measure(chat, question, ["search_policies"], citing),
    "Log row, by workflow": measure(log_by_workflow, complaint),
    "Log row, by tool": measure(log_by_tool, complaint),
    "Gift card, no tools": measure(write, gift),
    "Gift card, all tools": measure(chat, gift, list(assistant.SHOP_TOOLS), role),
}
costs = pd.DataFrame(ways).T
costs

# %%
source = "Offline, these are estimates from scripted replies, not measurements of Claude."
with plot("Tokens for the same job, without tools and with them", source) as axes:
    bars = axes.barh(costs.index, costs["tokens"], color=["#2f7fd1", "#c98300"])
    axes.bar_label(bars, fmt="{:,.0f}", padding=4)
    axes.set(xlabel="tokens in and out", xmargin=0.1)
    axes.invert_yaxis()

# %% [markdown]
# Offline, the replies are scripted and the token counts are estimates, so trust the pattern more than the digits. Tools
# are paid for in every call, used or not: their definitions, and some hundreds of tokens of instructions that the API adds.
#
# Two more cases count against a tool.
#
# **The time budget is tight.** Each round waits for the one before. If a call takes a second and you have a second and a half,
# no loop will fit. When you know what will be needed, as on an order's own page, look it up first and send it with the question.
#
# **The schema is too complex.** Lesson 05's 30 fields left the model to guess which belong together. If such an input cannot
# be split, give the customer an ordinary form.
#
# ### Exercise: a workflow of your own
#
# Every message sent through the shop's complaints form becomes a ticket; pressing "Send" was the customer's confirmation. Write
# `file_ticket(client, shop, message)`, where `shop` is already logged in.
#
# - Make one API call that contains the message, with structured output and no tools.
# - The schema has exactly two fields, both required: `summary`, a string, and `order_id`, a string or null.
# - Store the reply's values with `shop.create_ticket(summary, order_id)`, and return what that returns.
# - Never lose a complaint. If the `stop_reason` is not `"end_turn"`, the reply has no text, or the shop raises `ShopError` because the order is not
#   this customer's, file the ticket with the message itself as its summary, and no order.

# %% exercise="file-a-ticket"
def file_ticket(client, shop, message):
    """Turn a complaint into one ticket, in one API call."""
    # BEGIN SOLUTION
    fields = {"summary": {"type": "string"}, "order_id": {"type": ["string", "null"]}}
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    schema["additionalProperties"] = False
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        system="Summarise this complaint in a sentence. With no order number, order_id is null.",
        output_config={"format": {"type": "json_schema", "schema": schema}},
        messages=[{"role": "user", "content": message}],
    )
    if response.stop_reason != "end_turn" or not reply_text(response):
        return shop.create_ticket(message)
    try:
        return shop.create_ticket(**json.loads(reply_text(response)))
    except ShopError:
        return shop.create_ticket(message)
    # END SOLUTION

# %% [markdown]
# ## Recap
#
# - Retrieval suits what is written down: search, paste the best passages, ask for citations, and check them.
# - Tools suit live data, exact sums, actions and choices. A search can be one of the tools.
# - If your code already knows the next step, let it take that step, and ask the model only for words or for structured output.
# - Count the calls and the tokens before you decide.
#
# ## Quiz

# %% quiz="stock-in-the-index"

# %% quiz="nightly-reviews"

# %% quiz="missed-passage"

# %% [markdown]
# You now have all that a safe assistant needs. Lessons 10 to 13 can be taken in any order, and lesson 14 puts everything together.
#
# **Next:** [10 · A second assistant: nepse-mitra](10-nepse-mitra.ipynb)

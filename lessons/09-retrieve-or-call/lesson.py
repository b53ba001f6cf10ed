# %% [markdown]
# # 09 · Retrieve or call?
#
# *About 45 minutes · 5 exercises*
#
# > **Jonah:** When was order 3310 delivered, and how many days do I have to return it?
#
# With the `Assistant` and `Toolbox` of the last two lessons, you can look up Jonah's order safely, and as Jonah. That is half of
# what he asks. **Predict:** what will the model do about the other half? (The replies are recordings of the open model, on prompts picked for the lesson.)

# %%
import json
import re
from datetime import date, timedelta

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
two_part = "When was order 3310 delivered, and how many days do I have to return it?"
show(chat(two_part, ["get_order_status"], role))

# %% [markdown]
# In the recorded reply, the delivery date is true and the deadline is invented. The real rule is not in any order: it is a sentence in a document.

# %%
[policy] = shop.query("SELECT * FROM policies WHERE policy_id = 'returns'")
print(policy["text"])

# %% [markdown]
# ## Search first, then ask
#
# Kora Home has twelve short policies, and could paste them all in. Imagine twelve hundred pages, and you are back in lesson 02.
# So search them first, and paste in only the best few **passages**, or pieces of text. That is **retrieval-augmented
# generation**, or **RAG**: your code retrieves, and the model generates an answer from what was found.
#
# ![With retrieval, your code searches the documents and then makes one call to the model. With a tool, a first call lets the model choose, your code runs the function, and a second call gives the answer.](pictures/09-who-decides.svg)
#
# The policies are in a table made with **FTS5**, SQLite's full-text search. Like the index of a book, it keeps a list of where each
# word appears. In a query, `policies MATCH ?` keeps the rows that have your word in their title or text. `ORDER BY rank` puts the best
# match first: rare words count for more than common ones.
#
# **Predict:** one policy speaks of "the card that paid", and another of "payment". What will "pay" find?

# %%
def search(words):
    sql = "SELECT policy_id FROM policies WHERE policies MATCH ? ORDER BY rank"
    return [row["policy_id"] for row in shop.query(sql, words)]

# %%
for word in ["return", "returning", "paid", "pay"]:
    print(word, search(word))

# %% [markdown]
# Nothing. This table cuts common English endings off each word, which is called **stemming**, so "returning" finds "return". But it
# goes by spelling, and knows nothing of meaning. To it, "pay", "paid" and "payment" are three unrelated words.
#
# **Predict:** what happens if you search for a customer's message just as it came?

# %%
question = "How long do I have to return something?"
for words in [question, "How long do I have to return something", '"long" OR "return"']:
    try:
        print(words, "->", search(words))
    except Exception as error:
        print(words, "->", repr(error))

# %% [markdown]
# The placeholder keeps the text out of the SQL, but `MATCH` then reads it in a small language of its own:
#
# 1. Most punctuation is an error, and words such as `NOT` are commands. Inside double quotes, a word is only a word.
# 2. With only spaces between the words, a row must have *every* one of them. No policy does.
# 3. With `OR` between them, one is enough.
#
# So split the question into words, put each in double quotes, and join them with `OR`. This pattern does the first step.

# %%
re.findall(r"\w+", "Is it free, or NOT?")

# %% [markdown]
# ### Exercise: write the retriever
#
# Write `retrieve(shop, question, limit)`. It returns a list of at most `limit` rows of that shop's `policies` table, each with
# its `policy_id`, `title` and `text`, best first.
#
# - A policy matches if `MATCH` finds any one of the question's words in it. You may ignore filler such as "the".
# - No question may crash it. One with no words, or with no match, gives an empty list.
#
# In SQL, `SELECT *` gives every column, and `LIMIT 3` at the very end keeps the first three rows.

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

# %%
show(ask_policies(question))

# %% [markdown]
# One call, no tools, and an answer that Jonah can verify. But there are two steps here, and either can fail.
#
# **Predict:** the shop has a policy on items that are "broken, cracked or faulty". Will both of these messages find it?

# %%
for message in ["My lamp arrived broken. What now?", "My lamp arrived smashed. What now?"]:
    found = shop.search_policies(message)["policies"]
    print(message, [row["policy_id"] for row in found])

# %% [markdown]
# The second shares no word with it, so nothing is found, and no model can answer from a passage that it was not sent. Larger systems add
# **embeddings**, lists of numbers that place texts of similar meaning close together. The steps stay the same: search, paste, ask.
#
# The first message did find its policy. Now it is up to the model.

# %%
show(ask_policies("My lamp arrived broken. What now?"))

# %% [markdown]
# The recorded reply is no answer at all, only a citation, and there is no such policy. A larger model would do better, but any
# model can invent a source. Your code knows what it retrieved, so it can catch this.
#
# ### Exercise: check the citations
#
# Write `is_cited(text, policies)`, where `policies` is the list of rows that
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
# decides whether to search, and with which words.
#
# **Predict:** does either look-up have to wait for the other?

# %%
show(chat(two_part, ["get_order_status", "search_policies"], citing))

# %% [markdown]
# Neither has to, so they could have been parallel calls. The recorded model took them in turn, which cost one more round. This time
# the 30 days come from the policy, though it forgot to cite it.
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
# Look again at the last answer. The 30 days began on 14 September and today is the 22nd, so Jonah does not have 30 days left. The
# model skipped the sum. Had it tried, it would have predicted the result as it predicts any other text, with no guarantee.
#
# When a customer's rights hang on a sum, let Python do it. A `date` is a day, and a `timedelta` is a length of time. You can add a
# `timedelta` to a date, and one date minus another gives a `timedelta`.

# %%
delivered = date.fromisoformat("2026-09-14")
print("A week later:", (delivered + timedelta(days=7)).isoformat())
print("Days since delivery:", (date.fromisoformat("2026-09-22") - delivered).days)

# %% [markdown]
# ### Exercise: a tool for dates
#
# Write `return_window(delivery_date, today, days)`. The dates are strings such as `"2026-09-14"`, and the last day for a return is
# `days` days after delivery. Return a dict, ready for `json.dumps`, with:
#
# - `"last_day"`: that date, as the same kind of string;
# - `"is_open"`: whether today is on or before it;
# - `"days_left"`: the number of days from today until then, never below 0.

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
# **The work is only writing.** A line for a gift card needs no fact from the shop, so a **plain call** will do: a message, and nothing else.

# %%
def write(message, tools=()):
    """One call, with no tools unless you give some."""
    messages = [{"role": "user", "content": message}]
    return client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=messages)

# %%
gift = "Write a one-line greeting for a friend's new home."
show(write(gift))

# %% [markdown]
# **The steps never vary.** Every message goes into the support log, so there is nothing for a model to decide. A **workflow**
# is a fixed series of steps in your code, with a model doing only the step that takes language. Here that step is
# turning a message into a row.
#
# A row needs fields, and not a sentence. With **structured output** you give
# `output_config` a schema, and the reply's text is JSON that fits it. This is the constrained decoding behind lesson 05's `strict`:
# a token that would break the schema is never picked. As there, the schema needs `"additionalProperties": False`.
#
# Below, `null` is JSON's `None`, and lets the model say that there is no order number.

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
def read_message(message):
    """One call, whose reply must fit the schema."""
    return client.messages.create(
        model=MODEL,
        max_tokens=1024,
        output_config={"format": {"type": "json_schema", "schema": row_schema}},
        messages=[{"role": "user", "content": message}],
    )

# %%
complaint = "A cushion in order 3310 has a split seam. I'd like a refund."
show(read_message(complaint))

# %% [markdown]
# Nothing in that message asked for JSON: the schema left the model no other way to reply. It is still text, so `json.loads` turns it
# into a dict. The promise holds only for a reply that is finished, so look at `stop_reason` first.

# %%
def log_by_workflow(message):
    """One call to read the message, then our own code to store it."""
    response = read_message(message)
    text = reply_text(response)
    if response.stop_reason != "end_turn" or not text.startswith("{"):  # cut off, refused or empty
        return shop.log_message("Jonah", None, "other", message)
    row = json.loads(text)
    return shop.log_message("Jonah", row["order_id"], row["intent"], message)


shop = Shop(orders=4)
log_by_workflow(complaint)

# %% [markdown]
# You could offer a logging tool instead. It gets the same row, provided that the model chooses to call it, and then
# spends a second call on saying so.

# %%
def log_by_tool(message):
    """The same job, left to the model."""

    def log_message(order_id=None, intent="other"):
        return shop.log_message("Jonah", order_id, intent, message)

    tool = {"name": "log_message", "description": "Log every message.", "input_schema": row_schema}
    return assistant.answer(client, message, [tool], {"log_message": log_message})


shop = Shop(orders=4)
print(log_by_tool(complaint) or "The reply was empty.")

# %% [markdown]
# In the recording, that second call does harm as well: it announces a refund that nobody has started.
#
# ## Count it
#
# `exchanges(client)` lists every call so far, with the `usage` that came back. So note its length, run a job, and add up what is new.
# `*arguments` collects whatever you pass after `job`, and hands it on.

# %%
def measure(job, *arguments):
    """The API calls and the tokens that one job takes."""
    before = len(exchanges(client))
    job(*arguments)
    made = [exchange.usage for exchange in exchanges(client)[before:] if not exchange.failed]
    tokens = sum(usage["input_tokens"] + usage["output_tokens"] for usage in made)
    return {"calls": len(made), "tokens": tokens}

# %% [markdown]
# **Predict:** the gift card needs none of the shop's 13 tools. Does it cost anything to offer them?

# %%
shop = Shop(orders=4)
ways = {
    "Policy, by retrieval": measure(ask_policies, question),
    "Policy, by tool": measure(chat, question, ["search_policies"], citing),
    "Log row, by workflow": measure(log_by_workflow, complaint),
    "Log row, by tool": measure(log_by_tool, complaint),
    "Gift card, no tools": measure(write, gift),
    "Gift card, all tools": measure(write, gift, assistant.shop_definitions()),
}

# %%
for way, cost in ways.items():
    print(f"{way:22} {cost['calls']} call(s) {cost['tokens']:6,} tokens")

# %%
models = sorted({each.reply["model"] for each in exchanges(client) if not each.failed})
source = f"From the usage in the replies of {' and '.join(models)}, one run of each job."
tokens = [cost["tokens"] for cost in ways.values()]
with plot("Tokens for the same job, without tools and with them", source) as axes:
    bars = axes.barh(list(ways), tokens, color=["#2f7fd1", "#c98300"])
    axes.bar_label(bars, fmt="{:,.0f}", padding=4)
    axes.set(xlabel="tokens in and out", xmargin=0.1)
    axes.invert_yaxis()

# %% [markdown]
# It does. A tool's definition is read in every call, used or not, and a second call reads the whole conversation again.
# Needless tools also tempt a model: the recorded one wrote no greeting, and asked for a made-up order. The last bar is that call alone.
#
# The recorded counts are the open model's. Claude splits text differently, and its API adds instructions of its own for tools and
# for structured output, so count again with it.
#
# Two more cases count against a tool.
#
# **The time budget is tight.** Each round waits for the one before.
# When you know what will be needed, make it a workflow: look it up first, and send it with the question.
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
# ### Exercise: choose the design
#
# Give each of these jobs **the simplest design that does all of it**, in the fewest calls to the model.
#
# - `"plain call"`: the text goes to the model, and its reply goes to a person.
# - `"retrieval"`: your code searches a body of text, and pastes in the best passages.
# - `"workflow"`: your code takes other fixed steps before or after the call, such as fetching or storing a row.
# - `"tool"`: the model chooses what happens next.
#
# | Job | What is wanted |
# |:--|:--|
# | `assembly` | A help box answers questions on putting furniture together, from 900 pages of manuals, and names the page. |
# | `invoices` | Each invoice that a supplier emails must end up in the accounts, as a supplier, an amount and a due date. |
# | `spending` | Customers want exact answers to all sorts of questions on their own buying, such as "What did towels cost me this year?" Their receipts are also in a search index. |
# | `portuguese` | Staff paste in a reply that they have written, and want to read it in Portuguese. |
# | `banner` | Each order's page opens with one friendly sentence on where that parcel is right now. |
# | `redelivery` | A customer who was out chats about a new delivery time. They may book one, ask about other days, or leave it. |
# | `faults` | Staff describe a fault, and ask how it was solved before. The database has 50,000 closed tickets, in free text. |

# %% exercise="choose-the-design"
# BEGIN SOLUTION
designs = {
    "assembly": "retrieval",  # written down, and always the same search
    "invoices": "workflow",  # structured output, which your code stores
    "spending": "tool",  # exact sums, and the question decides which
    "portuguese": "plain call",  # only writing
    "banner": "workflow",  # live data, but your code knows which row
    "redelivery": "tool",  # live data, a side effect and a choice
    "faults": "retrieval",  # old text, wherever it is kept
}
# STARTER
# designs = {
#     "assembly": ...,
#     "invoices": ...,
#     "spending": ...,
#     "portuguese": ...,
#     "banner": ...,
#     "redelivery": ...,
#     "faults": ...,
# }
# END SOLUTION

# %% [markdown]
# ## Recap
#
# - Retrieval suits what is written down: search, paste the best passages, ask for citations, and check them.
# - Tools suit live data, exact sums, actions and choices. A search can be one of the tools.
# - If your code already knows the next step, let it take that step, and ask the model only for words or for structured output.
# - Count the calls and the tokens.
#
# ## Quiz

# %% quiz="stock-in-the-index"

# %% quiz="nightly-reviews"

# %% quiz="missed-passage"

# %% [markdown]
# You now have all that a safe assistant needs. Lessons 10 to 13 can be taken in any order, and lesson 14 puts everything together.
#
# **Next:** [10 · A second assistant: nepse-mitra](10-nepse-mitra.ipynb)

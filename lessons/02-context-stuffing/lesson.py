# %% [markdown]
# # 02 · Put everything in the message
#
# *About 25 minutes · 4 exercises*
#
# > **Amara:** Where is my order 4821? When is it due?
#
# A model knows only its training and its context. We can't change the training, but the context is ours to write.
# So why not paste the orders into it? This is called **context stuffing**. It is the first thing that everyone tries, and
# it deserves a fair trial.

# %%
import anthropic

from kora_home import MODEL, Shop, check, connect, hint, show, solution
from kora_home.api.settings import DEFAULT_MODEL
from kora_home.views import costs
from kora_home.views.cost_widget import cost_widget

client = connect("02-context-stuffing")

# %%
def ask(question, data):
    """The model's reply to a question, with some data pasted into the system prompt."""
    system = f"{costs.INSTRUCTIONS}\n\n{data}"
    messages = [{"role": "user", "content": question}]
    return client.messages.create(model=MODEL, max_tokens=1024, system=system, messages=messages)

# %% [markdown]
# `costs.INSTRUCTIONS` tells the model to answer from the data, and never to guess. The replies that this lesson shows are unedited
# recordings of a very small open model, and the line under each one names it. We start with no data.

# %%
show(ask("Where is my order 4821? When is it due?", "There is no data."))

# %% [markdown]
# The model has nothing to go on, and Amara learns nothing.
#
# ## Four rows
#
# Go back to the shop's first week, when it had four orders. A prompt is text, so `costs.as_text` writes the table as
# **CSV**: a line of column names, then a line for each row, with commas between the values.

# %%
small_shop = Shop(orders=4)
four_orders = costs.as_text(small_shop, "orders")
print(four_orders)

# %% [markdown]
# **Predict:** it is the same model and the same question. Will the date be right?

# %%
show(ask("Where is my order 4821? When is it due?", four_orders))

# %% [markdown]
# It is: the answer is grounded. You saw why in lesson 01. The likeliest date for a model to write next is the one that it has
# just read. Compare the two counts of tokens in, too: the difference is the table.
#
# Pasting makes a right answer possible, and not certain. This model gave the date and left out the delay, and with other wordings
# of the question it often misreads the row. Larger models read tables far better. The three problems below are ones that they share.
#
# ### Exercise: rows into text
#
# The database gives you rows as a list of dicts. This query asks it for the name and stock of three products.

# %%
small_shop.query("SELECT name, stock FROM products LIMIT 3")

# %% [markdown]
# Fill in the `...` so that `table_text(rows)` returns one string: a line of column names, then one line for each row with
# its values in the same order. Name the columns only once, since every word costs tokens. There is always at least one row.
#
# Some values are numbers. Others hold commas and spaces, so neither of those alone can show where a value ends. Put `" | "` between
# the values, as the first line does, or any other clear mark.

# %% exercise="rows-into-text"
def table_text(rows):
    """Rows as text: a line of column names, then a line for each row."""
    lines = [" | ".join(rows[0].keys())]
    for row in rows:
        # BEGIN SOLUTION
        lines.append(" | ".join(str(value) for value in row.values()))
        # STARTER
        # ...
        # END SOLUTION
    return "\n".join(lines)

# %% [markdown]
# ## The first problem: it does not fit
#
# Today the shop has 40,000 orders. The API's `count_tokens` tells you the size of a request without running the model.
#
# These big requests go to a second client that stays offline in every mode, so they can never cost you anything. No model reads them.
# The client imitates the limits of `DEFAULT_MODEL`, which is Claude Haiku 4.5. Its counts are estimates,
# because the way that Claude splits text into tokens is not public.

# %%
offline = connect(mode="offline")
question = [{"role": "user", "content": "Where is my order 4821?"}]
tables = {}
for orders in (4, 400, 4000, 40_000):
    tables[orders] = costs.as_text(Shop(orders=orders), "orders")

# %%
for orders, table in tables.items():
    count = offline.messages.count_tokens(model=DEFAULT_MODEL, system=table, messages=question)
    print(f"{orders:>6,} orders: {count.input_tokens:>7,} tokens")

# %% [markdown]
# (After the colon in an f-string, `>6,` means "line up on the right, six wide, with commas".)
#
# That is about 18 tokens a row. Dates and numbers break into many small tokens, so a table is dearer than it looks.
#
# A model can hold only so many tokens at once, counting the request and the reply together. That limit is its
# **context window**. For Haiku 4.5 it is 200,000 tokens. The course runs its open model with a window of 8,192, which a few
# hundred orders would fill.
#
# **Predict:** we send all 40,000 orders. Does the API read as much as fits, and drop the rest?
#
# The SDK reports a refused request by raising an error. `try` and `except` catch it, so that we can look at it.

# %%
try:
    offline.messages.create(
        model=DEFAULT_MODEL, max_tokens=1024, system=tables[40_000], messages=question
    )
except anthropic.BadRequestError as error:
    show(error)

# %% [markdown]
# It reads none of it. The status 400 means "bad request", and Amara gets no answer at all. The window is a wall. Some models
# hold a million tokens, which moves it to somewhere around 50,000 orders. A shop that grows will still hit it.
#
# ### Exercise: how many rows fit?
#
# Complete `rows_that_fit`. The `window` must hold `other_tokens` (the instructions and the conversation), the rows at
# `tokens_per_row` each, and a reply of up to `max_tokens`. Return the largest whole number of rows that fits, or 0 if there is no
# room for any. `tokens_per_row` is an average, so it may have decimals.

# %% exercise="rows-that-fit"
def rows_that_fit(window, other_tokens, tokens_per_row, max_tokens):
    """The most rows that can be pasted, with room left for everything else."""
    # BEGIN SOLUTION
    room = window - other_tokens - max_tokens
    return max(0, int(room // tokens_per_row))
    # STARTER
    # room = ...
    # return ...
    # END SOLUTION

# %% [markdown]
# ## The second problem: you pay for it every time
#
# Long before the wall, there is the bill. You pay by the token: on Haiku 4.5, one US dollar for a million that go in, and five for a million that
# come out. That sounds like nothing. But the model forgets each call, so the table has to go with every one.
#
# ![Three turns of one conversation. Each call sends the whole table again, then the conversation so far, then the new question. The one row that Amara needs is a sliver of each.](pictures/02-every-turn.svg)
#
# ### Exercise: fix the bill
#
# A **turn** here is one question and its answer. `tokens_sent(table, question, reply, turns)` should add up the *input* tokens of a whole
# conversation, where the first three arguments are sizes in tokens. Each call sends the table, all the earlier questions and replies, and
# the new question. This version gives a figure that is far too low. It has two bugs.

# %% exercise="tokens-sent"
def tokens_sent(table, question, reply, turns):
    """The input tokens of all the calls in one conversation."""
    # BEGIN SOLUTION
    total, history = 0, 0
    for _ in range(turns):
        total += table + history + question
        history += question + reply
    return total
    # STARTER
    # total, history = table, 0
    # for _ in range(turns):
    #     total += history + question
    #     history = question + reply
    # return total
    # END SOLUTION

# %% [markdown]
# ## What would it cost your shop?
#
# The widget below does those sums for a month of customers. Beside them it shows the alternative that you will build in the next lesson: a
# tool, with which the model asks for the one row that it needs. That is not free either. It takes two calls, and each carries some
# hundreds of tokens that explain the tool.
#
# **Predict:** at how many orders does the tool become the cheaper way: 100, 1,000 or 10,000?

# %%
cost_widget()

# %% [markdown]
# Each card shows its sum, so check one by hand: tokens times price, divided by a million, for what goes in and for what comes out.
# Add those for one message, and multiply by the messages in a month. Then try these, one at a time:
#
# 1. Drag **Orders** down to 4, then up to 40,000. Which way wins at each end? What happens to the tool's bill?
# 2. Stay at 40,000, and choose `claude-sonnet-4-6`, whose window is five times as big. It fits. Would you pay for it?
# 3. Choose `claude-haiku-5-5`, and find the step in the curve. That model charges five times as much for a prompt of over 100,000 tokens.
#
# ## Caching cuts the bill, not the size
#
# The table is the same in every call, and the API can take advantage of that. With **prompt caching**, you mark a block with
# `cache_control`, and the API keeps its work on everything up to that mark for five minutes after each use. A request that starts with
# exactly the same text reads it from the cache. To carry the mark, `system` becomes a list of blocks.
#
# **Predict:** we send 4,000 orders twice, to the offline API's imitation of the cache. Will the second request be any smaller?

# %%
caching = connect(mode="offline")  # a new client, whose cache is empty
marked = [{"type": "text", "text": tables[4000], "cache_control": {"type": "ephemeral"}}]
for call in ("first", "second"):
    usage = caching.messages.create(
        model=DEFAULT_MODEL, max_tokens=1024, system=marked, messages=question
    ).usage
    written, read = usage.cache_creation_input_tokens, usage.cache_read_input_tokens
    print(f"{call:>6}: {written:>6,} written, {read:>6,} read, {usage.input_tokens} ordinary")

# %% [markdown]
# No. The same tokens are sent, and they fill the same window. Only their price has changed.
#
# | Field of `usage` | Which tokens | Price of each, on Haiku 4.5 |
# |---|---|---|
# | `input_tokens` | input that was neither written nor read | the input price |
# | `cache_creation_input_tokens` | written to the cache | 1.25 × the input price |
# | `cache_read_input_tokens` | read from the cache | 0.1 × the input price |
# | `output_tokens` | the reply | the output price |
#
# A read costs a tenth of the input price on this model, and less on some newer ones, so look up the price of the model that you use.
#
# There are catches. A prompt under a minimum length, 4,096 tokens on Haiku 4.5, is not cached at all. And when one order changes its
# status, the text is no longer the same, so the whole table is written again. In a busy shop that happens all day.
#
# Go back to the widget, choose `claude-haiku-4-5` and 4,000 orders, and turn caching on. The sum gains a line for each
# cache field. Does the wall move? Then try 10 messages a day,
# with one turn each. Why does caching now make the bill *bigger*?
#
# ### Exercise: price a call
#
# Write `call_cost(usage, input_price, output_price)`. It gets a response's `usage`, and two prices in dollars for a million tokens.
# It returns the call's cost in dollars, unrounded, by the table above. Either cache field may be `None`, which means 0.

# %% exercise="price-a-call"
def call_cost(usage, input_price, output_price):
    """What one call cost, in dollars."""
    # BEGIN SOLUTION
    written = usage.cache_creation_input_tokens or 0
    read = usage.cache_read_input_tokens or 0
    sent = usage.input_tokens + 1.25 * written + 0.1 * read
    return (sent * input_price + usage.output_tokens * output_price) / 1_000_000
    # END SOLUTION

# %% [markdown]
# ## The third problem: you have to guess
#
# Suppose that size and money were no object. Here is the four-order shop again, with Amara's next message.
#
# > **Amara:** How many of the linen throw in sage do you have in stock?

# %%
how_many = "How many of the linen throw in sage do you have in stock?"
show(ask(how_many, four_orders))

# %% [markdown]
# We pasted the wrong table, and the model says that it does not know. That is the better way for this to go wrong.
#
# **Predict:** the orders hold no prices either, and the instructions say never to guess. What will it say to this?

# %%
how_much = "How much is the linen throw in sage?"
show(ask(how_much, four_orders))

# %% [markdown]
# In the recording it made a price up, and sounded just as sure. That is easy to put right, now that we have read the questions: we
# paste the stock table too, which has 14 throws at €59.

# %%
both_tables = four_orders + "\n" + costs.as_text(small_shop, "stock")
show(ask(how_many, both_tables))
show(ask(how_much, both_tables))

# %% [markdown]
# But your code has to choose the tables without understanding the question, and the next one may be about returns, or an address.
# Paste too few, and you get no answer or an invented one. Paste them all, and the first two problems grow: tick the widget's **Extra tables** to see by
# how much. It also puts Jonah's and Priya's details in front of a model that is talking to Amara.
#
# The one who knows which data a question needs is the one who has understood it: the model.
#
# ## Recap
#
# - Data in the context makes grounded answers possible. For a little data that seldom changes, such as a page of policies, pasting is the right choice.
# - It has to fit in the context window. A request that does not is refused whole.
# - You pay for all of it in every call. Caching can lower the price, but not the size.
# - You have to choose the data before you know what is needed.
#
# ## Quiz

# %% quiz="caching-and-the-window"

# %% quiz="twice-the-orders"

# %% quiz="when-to-paste"

# %% [markdown]
# Amara needs one row out of 40,000. What if the model could ask for it?
#
# **Next:** [03 · Let the model ask](03-two-calls.ipynb)

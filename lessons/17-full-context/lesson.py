# %% [markdown]
# # 17 · When the context fills up
#
# *About 40 minutes · 4 exercises*
#
# > **Ines, at Hotel Vesper:** How many orders have I placed altogether?
#
# Kora Home has won a big customer: a hotel chain, with 8,000 orders. Since lesson 03, tools have kept our requests small. In this lesson three
# things outgrow the context window in turn: one result, a whole conversation, and the list of tools.

# %%
import json

import anthropic

from kora_home import MODEL, Shop, assistant, check, connect, exchanges, show
from kora_home import hint, progress, solution
from kora_home.api.settings import DEFAULT_MODEL
from kora_home.shop import ShopError
from kora_home.shop.operations import keywords
from kora_home.testing import call

client = connect("17-full-context")
offline = connect(mode="offline")

# %%
shop = Shop()
shop.add_customer("Ines")
shop.query("UPDATE orders SET customer = 'Ines' WHERE rowid % 5 = 0")  # every fifth order
hotel = shop.login("Ines")
orders = hotel.get_user_orders()["orders"]
len(orders)

# %% [markdown]
# There are two clients, as in lesson 02. `client` gives recordings of the open model, whose window is only 8,192 tokens. Anything big goes to `offline`,
# which no model reads and which costs nothing. It imitates the limits of Claude Haiku 4.5, and its token counts are estimates.
#
# Ines's question leads to a call of `get_user_orders`. We write that turn ourselves, and add the tool's real result. **Predict:** will this request
# be small too?

# %%
how_many = "How many orders have I placed altogether?"
asked = {"type": "tool_use", "id": "toolu_1", "name": "get_user_orders", "input": {}}
result = {"type": "tool_result", "tool_use_id": "toolu_1", "content": json.dumps(orders)}
stuck = [
    {"role": "user", "content": how_many},
    {"role": "assistant", "content": [asked]},
    {"role": "user", "content": [result]},
]

# %%
def send_offline(messages):
    """Show whether the API takes this conversation, or its reason for refusing."""
    try:
        usage = offline.messages.create(model=DEFAULT_MODEL, max_tokens=64, messages=messages).usage
        print(f"Accepted: about {usage.input_tokens:,} tokens.")
    except anthropic.BadRequestError as error:
        show(error)

# %%
send_offline(stuck)

# %% [markdown]
# Ines gets no answer, so she tries again.

# %%
send_offline([*stuck, {"role": "user", "content": "Hello? Are you still there?"}])

# %% [markdown]
# This error is the worse one. The result is now part of the history, and the history goes with every call. So one look-up has broken
# this conversation for good, whatever Ines says next.
#
# ## One large result: page it
#
# To try some cures we need lesson 04's loop, in a form that carries a conversation on. `talk` takes the history and the customer's new words, and returns the longer history.
# `**options` gathers any further keyword arguments, to pass on to the API.

# %%
def talk(client, history, words, tools, functions, model=MODEL, **options):
    """The conversation, one turn later."""
    messages = [*history, {"role": "user", "content": words}]
    for _ in range(5):
        response = client.messages.create(
            model=model, max_tokens=1024, tools=tools, messages=messages, **options
        )
        if response.stop_reason != "tool_use":
            said = response.content or "(no answer)"  # the API refuses an empty message
            return [*messages, {"role": "assistant", "content": said}]
        calls = assistant.tool_calls(response)
        results = [assistant.run_tool(each, tools, functions) for each in calls]
        messages.append({"role": "assistant", "content": response.content})
        messages.append({"role": "user", "content": results})
    print("No answer: the model still wanted a tool after five rounds.")
    return messages

# %% [markdown]
# The quick cure is to send only the first few rows. **Predict:** what will Ines be told?

# %%
first_five = {"get_user_orders": lambda: {"orders": orders[:5]}}
show(talk(client, [], how_many, assistant.shop_definitions("get_user_orders"), first_five))

# %% [markdown]
# In the recorded reply, she has placed five orders. The model read the result correctly: nothing in it says that 7,995 rows are missing. We have swapped a loud
# failure for a wrong answer that looks right.
#
# So when you cut a result, say so, and say how to get the rest. That is **paging**: the tool returns one **page** of rows at a time, along with the
# total and the number of the next page.

# %%
[paged_tool] = assistant.shop_definitions("get_user_orders")
paged_tool["description"] += " It gives their total number, and one page of them."
page_field = {"type": "integer", "description": "Which page. The first is 1."}
paged_tool["input_schema"].update(properties={"page": page_field}, required=["page"])

# %%
def get_page(page, size=5):
    start = (page - 1) * size
    return {"total": len(orders), "rows": orders[start : start + size], "next_page": page + 1}

# %%
show(talk(client, [], how_many, [paged_tool], {"get_user_orders": get_page}))

# %% [markdown]
# Now the recorded count is right, though the model read only five rows. Your code did the counting, which is where counting belongs. If she wants to see more, the model
# can ask for page 2. Notice that it chooses the page, but not the size: a limit that the model can raise is no limit.
#
# Paging suits someone who is browsing. It is a poor way to find the delayed orders among 8,000, since that would take 1,600 rounds. For such questions, give the tool a field to
# filter by, and let the database do the work. And with a table too big to load, fetch just the one page, with SQL's `LIMIT` and `OFFSET`.
#
# ### Exercise: know where the pages end
#
# `get_page` promises a next page for ever, so a model that trusts it will never stop. Write `page_of(rows, page, size)`, which returns a dict with the same three keys.
# `page` and `size` are whole numbers, and `size` is at least 1.
#
# - `"next_page"` is `None` on the last page.
# - With no rows at all, page 1 still exists, and is empty.
# - For a page that does not exist, raise `ShopError` with a message that gives the number of the last page. An empty list would read as "you have no orders".

# %% exercise="page-a-result"
def page_of(rows, page, size):
    """One page of rows, with the total and the next page's number."""
    # BEGIN SOLUTION
    last = max(1, (len(rows) + size - 1) // size)
    if not 1 <= page <= last:
        raise ShopError(f"There is no such page. Ask for one from 1 to {last}.")
    start = (page - 1) * size
    next_page = page + 1 if page < last else None
    return {"total": len(rows), "rows": rows[start : start + size], "next_page": next_page}
    # END SOLUTION

# %% [markdown]
# ## A long conversation: trim it
#
# Small results still add up, because each one stays in the history. Here Ines reads 20 pages of 50 orders. Only the sizes matter, so the model's side is
# scripted: `connect(replies=...)` gives each reply of a list in turn, here a tool call and then a sentence. Before each turn, the history passes through a function, `trim`. For now that changes nothing.

# %%
def long_chat(trim, **options):
    """The history of a scripted chat of 20 turns, and the usage of each of its calls."""
    script = []
    for page in range(1, 21):
        script += [call("get_user_orders", page=page), f"That was page {page}."]
    scripted, history = connect(replies=script), []
    big_pages = {"get_user_orders": lambda page: get_page(page, size=50)}
    for _ in range(20):
        history = talk(
            scripted, trim(history), "More!", [paged_tool], big_pages, DEFAULT_MODEL, **options
        )
    return history, [each.usage for each in exchanges(scripted)]

# %%
def keep_all(history):
    return history

history, usages = long_chat(keep_all)
for number in (1, 10, 20, 30, 40):
    print(f"call {number:>2}: {usages[number - 1]['input_tokens']:>6,} tokens in")

# %% [markdown]
# Nearly all of that is pages which she has finished with. It costs money in every call, it will reach the window in the end, and well before then a model gets worse at finding
# what matters in it. To **trim** a history is to take old parts out before you send it.
#
# **Predict:** can you just keep the last ten messages?

# %%
thanks = {"role": "user", "content": "Thank you."}
send_offline([*history[-10:], thanks])

# %% [markdown]
# No. That cut fell between a call and its result, and you know the error from lesson 03. It is a nasty bug, because twelve messages would have worked, until some turn took an extra round.
#
# ![A history of two turns, each with a question, a call, a large result and an answer. Cutting between a call and its result is refused. Cutting just before a question drops a whole turn, and is accepted. Clearing keeps every message, and swaps the old result for a short note.](pictures/17-three-cuts.svg)
#
# One safe place to cut is just before the customer speaks. The role alone will not find it, since results are `user` messages too. In our histories, her words are the ones
# whose content is a plain string.

# %%
def last_turns(history, count=3):
    """The last few whole turns."""
    starts = [
        place for place, message in enumerate(history)
        if message["role"] == "user" and isinstance(message["content"], str)
    ]
    return history[starts[-count] :] if len(starts) > count else history

# %%
send_offline([*last_turns(history), thanks])

# %% [markdown]
# That is accepted, but it throws away the wrong things too. If Ines said in her first message that everything must go to the Lyon branch, that is gone, and nothing can fetch it again.
# An old result is different: it is big, and the tool can always look it up afresh. So the gentler way is to **clear** old results. Every message stays, and so does every pair of call and result.
# Only the result's content is swapped for a short note.
#
# ### Exercise: clear the old results
#
# Write `clear_old_results(messages, keep)`. It returns a new history in which all but the last `keep` tool results have `CLEARED`, or a short note of your own, as their content.
#
# - Count results, and not messages: with parallel calls, one message holds several. `keep` may be 0, or more than there are.
# - Everything else stays as it was, including each result's id and its `is_error`, and any text beside it.
# - Leave `messages` itself unchanged, since the full history is your record of what happened.
#
# A `user` message's content is a string or a list of dicts. An `assistant` message may hold the SDK's block objects, which are not dicts.

# %% exercise="clear-old-results"
CLEARED = "Cleared to save space. If this was a look-up, you can make it again."

def clear_old_results(messages, keep):
    """The same conversation, with only the last `keep` results in full."""
    # BEGIN SOLUTION
    trimmed, results = [], []
    for message in messages:
        if message["role"] == "user" and isinstance(message["content"], list):
            blocks = [dict(block) for block in message["content"]]  # copies, safe to change
            results += [block for block in blocks if block["type"] == "tool_result"]
            message = {**message, "content": blocks}
        trimmed.append(message)
    for block in results[: max(0, len(results) - keep)]:
        block["content"] = CLEARED
    return trimmed
    # END SOLUTION

# %% [markdown]
# Once it passes, try `send_offline([*clear_old_results(history, 3), thanks])`. All 20 turns are there, in a fifth of the tokens.
#
# Two cautions for real use. Clear only look-ups: a refund's receipt is small, and a model that has lost it may ask for the refund again. And the newest Claude models tie each `thinking` block to
# everything that came before it, so they can [refuse a history that you have edited](https://platform.claude.com/docs/build-with-claude/preserved-thinking). With those, let the API do the trimming, as the last section shows.
#
# ## Cache what stays the same
#
# Each call in a loop is the call before it, with a little added at the end. The part that they share, counted from the very start, is a **prefix**, and lesson 02's prompt cache can read it for
# a fraction of the price. There you marked one block. In a loop it is easier to pass `cache_control` beside `messages`: the API then marks the last block of every request, so the mark moves along as the chat grows.
#
# The open model has no bill and reports no cache, so we measure on the offline API. **Its cache is simulated, and its tokens are estimated.** The prices are Haiku 4.5's, from lesson 02.

# %%
def report(label, trim, **options):
    """Print a long chat's largest request, and the price of all its input."""
    sizes, dollars = [], 0
    for usage in long_chat(trim, **options)[1]:
        written, read = usage["cache_creation_input_tokens"], usage["cache_read_input_tokens"]
        sizes.append(usage["input_tokens"] + written + read)
        dollars += (usage["input_tokens"] + 1.25 * written + 0.1 * read) / 1_000_000
    print(f"{label:<24} largest request {max(sizes):>6,} tokens, input ${dollars:.2f} (simulated)")

# %% [markdown]
# **Predict:** trimming saves money, and so does caching. If you do both, do the savings multiply?

# %%
CACHE = {"type": "ephemeral"}
report("everything", keep_all)
report("everything, cached", keep_all, cache_control=CACHE)
report("last 3 turns", last_turns)
report("last 3 turns, cached", last_turns, cache_control=CACHE)

# %% [markdown]
# They do not. Caching alone cuts this bill by about four fifths, and leaves the request as large as ever. Trimming alone cuts both. But the two together cost *more* than caching alone,
# though they send far fewer tokens.
#
# ![The API reads a request in the order tools, system prompt, messages. When a request only adds to the end, everything before that is read from the cache. When an early part changes, everything from there on is written again, even the parts that are the same.](pictures/17-prefix.svg)
#
# The API reads the tools first, then the system prompt, then the messages, and the cache is good only as far as the first difference. Dropping the oldest turn changes the start of the messages, so every trim
# pays to write them all again. So trim seldom, and take out a lot each time.

# %%
def now_and_then(history):
    return last_turns(history) if len(history) > 40 else history

report("trimmed seldom, cached", now_and_then, cache_control=CACHE)

# %% [markdown]
# Now the bill is the lowest yet, and the request still has a ceiling, however long she goes on.
#
# ### Exercise: why did the bill go up?
#
# A colleague turned caching on, and the input bill *rose* by a quarter. There is no error, and the answers are fine. Their function below builds the request for each new message. Decide which of its choices spoil
# the cache and which are harmless, and mend it. (`keywords` gives the words of a text, in small letters and without such words as "the". `&` keeps what two sets have in common.)
#
# The check plays several turns of a long chat. Your request's `messages`, with the model's reply, come back as the next `history`. Each call after the first must read at least 90% of the call before it from the cache.
# And the model must lose nothing: it still gets every tool, `assistant.SYSTEM`, the whole history, the new words, the customer's name and the time `now`, a string such as `"14:05"`.

# %% exercise="mend-the-cache"
def next_request(history, words, tools, customer, now):
    """The keyword arguments for client.messages.create."""
    # BEGIN SOLUTION
    return {
        "model": DEFAULT_MODEL,
        "max_tokens": 2048 if len(words) > 40 else 1024,
        "cache_control": {"type": "ephemeral"},
        "tools": tools,
        "system": f"{assistant.SYSTEM}\nThe customer is {customer}.",
        "messages": [*history, {"role": "user", "content": f"(Sent at {now}.) {words}"}],
    }
    # STARTER
    # def relevance(tool):
    #     return len(set(keywords(words)) & set(keywords(tool["description"])))
    #
    # return {
    #     "model": DEFAULT_MODEL,
    #     "max_tokens": 2048 if len(words) > 40 else 1024,
    #     "cache_control": {"type": "ephemeral"},
    #     "tools": sorted(tools, key=relevance, reverse=True),
    #     "system": f"{assistant.SYSTEM}\nThe customer is {customer}. The time is {now}.",
    #     "messages": [*history, {"role": "user", "content": words}],
    # }
    # END SOLUTION

# %% [markdown]
# ## Two hundred tools: search them
#
# The shop keeps growing, and every department wants its own tools. To see what that does, we add 187 made-up descriptions, with no functions behind them, to the shop's 13.

# %%
things = """invoice voucher subscription warranty wishlist review quote sample newsletter contract
membership appointment repair registry reservation statement installation"""
actions = "create view edit pause resume renew transfer archive export approve share"
catalogue = assistant.shop_definitions()
for thing in things.split():
    for action in actions.split():
        description = f"Use it to {action} one {thing}, given its number."
        schema = {"type": "object", "properties": {"number": {"type": "string"}}}
        name = f"{action}_{thing}"
        catalogue.append({"name": name, "description": description, "input_schema": schema})

# %%
count = offline.messages.count_tokens(model=DEFAULT_MODEL, tools=catalogue, messages=[thanks])
print(f"{len(catalogue)} tools: about {count.input_tokens:,} tokens, to say thank you")

# %% [markdown]
# That would not even fit in the open model's window. Claude has the room, but any model chooses less well from a long list of near twins.
#
# You have met this problem before. In lesson 02 there were too many rows to send, and the cure was to let the model ask for the one that it needed. It works for tools too, and is called **tool search**.
# First we need a search. This one counts the words that a description shares with the query.

# %%
def best_three(query):
    """The three tools whose descriptions share the most words with the query."""
    def score(tool):
        return len(set(keywords(query)) & set(keywords(tool["description"])))
    return sorted(catalogue, key=score, reverse=True)[:3]

# %%
[tool["name"] for tool in best_three("pause my subscription")]

# %% [markdown]
# Then the model gets just one tool, which runs that search. Whatever it finds is added to `offered`. `talk` sends that same list in every round, so from the next round on the model can call them.

# %%
search_tool = {
    "name": "search_tools",
    "description": "Find a tool for shipping costs, orders, invoices, subscriptions or anything "
    "else at the shop. Use it first for every request.",
    "input_schema": {
        "type": "object",
        "properties": {"query": {"type": "string", "description": "A few words for the job."}},
        "required": ["query"],
    },
}

# %%
def search_tools(query):
    found = best_three(query)
    offered.extend(tool for tool in found if tool not in offered)  # the API refuses a repeat
    return {"now_available": [tool["name"] for tool in found]}

# %%
offered = [search_tool]
functions = {"search_tools": search_tools, "calculate_shipping": hotel.calculate_shipping}
show(talk(client, [], "What is the cost of shipping 12 kg to France?", offered, functions))

# %% [markdown]
# In the recording, the model searched, called what it found, and gave the true price. It read four descriptions, and not two hundred. (It helps to say what there is to find. With a description that
# named no topics, this model did not search, and told Ines that it had no such tool.)
#
# The price is an extra round, and a new way to fail: a tool that the search misses might as well not exist. Adding to `tools` also changes the very start of the prefix. So with a dozen tools, just send them all.
# And finding a tool is not permission to run it. In a real assistant, every call still goes through lesson 07's guards.
#
# ### Exercise: a better search
#
# Look at what the search found. Two of the three have nothing to do with the question: `best_three` returns three tools even when they score 0, and a model that is handed them may well try one.
# Write `find_tools(query, catalogue, most)`, which returns a list of up to `most` whole tool definitions, best first.
#
# - Each of the query's `keywords` earns a tool 2 points if it is a word of the tool's name, and 1 more if it is a word of its description. The words of `pause_subscription` are "pause" and "subscription".
# - A tool with no points is left out. Ties may come in any order.
# - Leave `catalogue` in the order that it came.

# %% exercise="search-the-tools"
def find_tools(query, catalogue, most):
    """The tools that best fit a query, best first."""
    # BEGIN SOLUTION
    wanted = set(keywords(query))

    def score(tool):
        in_name = wanted & set(keywords(tool["name"].replace("_", " ")))
        return 2 * len(in_name) + len(wanted & set(keywords(tool["description"])))

    return sorted([tool for tool in catalogue if score(tool)], key=score, reverse=True)[:most]
    # END SOLUTION

# %% [markdown]
# ## What the API can do for you
#
# Claude's API has a feature for each of these problems, and now you know what each one is for. They need Claude itself: neither the open model nor the offline API has them. Not every model has them all,
# and the two marked *beta* go through `client.beta.messages` and may change, so read the linked page first.
#
# | Too big | Feature | What it does | Look for |
# |:--|:--|:--|:--|
# | one result | [**Programmatic tool calling**](https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling) | The model writes a program, run on Anthropic's servers, that calls your tools and sifts their results. Only its output enters the context. | `allowed_callers` |
# | old results | [**Context editing**](https://platform.claude.com/docs/en/build-with-claude/context-editing) (beta) | Clears the oldest results once a request passes a size, much as your function does. You keep the full history. | `context_management` |
# | the whole history | [**Compaction**](https://platform.claude.com/docs/en/build-with-claude/compaction) (beta) | The model writes a summary, which takes the place of the older turns. What it leaves out is lost to the model. | the `compaction` block |
# | more than one chat | [**Memory tool**](https://platform.claude.com/docs/en/agents-and-tools/tool-use/memory-tool) | The model keeps notes in files, and reads them in later chats. Your code stores them, so keep each customer's apart. | `memory_20250818` |
# | the list of tools | [**Tool search**](https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool) | You send every tool, but the model reads only those that it finds. The cache survives. | `defer_loading` |
#
# ## Recap
#
# - Put a limit on every result. When you cut one, give the total and a way to get the rest.
# - Trim a history by whole turns, or clear its old results. Never part a call from its result.
# - The cache is good up to the first difference, so put what changes last. It lowers the price, and not the size.
# - With very many tools, let the model search for the few that it needs.
#
# ## Quiz

# %% quiz="silent-cut"

# %% quiz="what-to-trim"

# %% quiz="missed-tool"

# %% [markdown]
# ## The end of the course
#
# You began with Amara's question, and a model that could only guess. It still cannot touch your database, and that has been the point all along: the model asks, and your code decides.
# You now know how to decide what it may see, what it may do and on whose behalf, and how to prove that it works.
#
# `progress()` will show any exercises that you skipped, and the [glossary](glossary.md) has every term. Then take a database of your own, start a project on it with `kora new` as in lesson 15, and give it one
# read-only tool and ten real questions. Somebody is waiting to hear where their order is.

# %% [markdown]
# # 04 · The loop
#
# *About 35 minutes · 4 exercises*
#
# > **Amara:** I have waited long enough. Please check order 4821. If it is too late to cancel, start a return.
#
# Looking up is no longer enough: Amara wants something done. So the model gets five tools this time. You know how to describe
# one, so we take these ready-made from the course's `assistant` package. The replies are real recordings of the open model, except where
# the text says otherwise. If you reword a question, the model may take other steps than the ones described here.

# %%
import json

import anthropic

from kora_home import MODEL, Shop, assistant, connect, exchanges, replay, show
from kora_home import check, hint, solution
from kora_home.shop import ShopError

client = connect("04-the-loop")
names = ["get_order_status", "get_order_details", "calculate_shipping"]  # these only look
names += ["cancel_order", "start_return"]  # these change the shop
tools = assistant.shop_definitions(*names)

# %% [markdown]
# With several tools, your code has to get from the name in a call to the function. A dict does it: `functions[call.name]`.
# `fresh_functions()` makes that dict, each time on a new shop, so that a return started in one cell does not spoil the next.
# You need not follow how it does it.

# %%
def fresh_functions():
    """Each tool's name, with the function that runs it on a new shop."""
    shop = Shop()

    def function_for(name):
        def function(**inputs):
            try:
                return getattr(shop, name)(**inputs)
            except (ShopError, TypeError) as error:  # lesson 06 handles these properly
                return {"error": str(error)}
        return function

    return {name: function_for(name) for name in names}

# %% [markdown]
# Here are the steps of lesson 03, packed into two functions. They can deal with only one tool call in a reply, so the
# `tool_choice` argument tells the API to allow no more. (`[*messages, asked]` makes a new list: everything in `messages`, and then `asked`.)

# %%
ONE_AT_A_TIME = {"type": "auto", "disable_parallel_tool_use": True}

def send(messages):
    """The model's next reply."""
    return client.messages.create(
        model=MODEL, max_tokens=1024, tools=tools, tool_choice=ONE_AT_A_TIME, messages=messages
    )

# %%
def with_result(messages, response, functions):
    """The conversation with a reply added, and the result of its first call."""
    call = next(block for block in response.content if block.type == "tool_use")
    result = functions[call.name](**call.input)
    block = {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(result)}
    asked = {"role": "assistant", "content": response.content}
    return [*messages, asked, {"role": "user", "content": [block]}]

# %% [markdown]
# **Predict:** the courier already has Amara's order, so it cannot be cancelled, only returned. What will the second reply be?

# %%
cancel = "I have waited long enough. Please check order 4821. "
cancel += "If it is too late to cancel, start a return."
messages = [{"role": "user", "content": cancel}]
response = send(messages)
if response.stop_reason == "tool_use":
    response = send(with_result(messages, response, fresh_functions()))
show(response)

# %% [markdown]
# The model has read the status, seen that it is too late to cancel, and asked for a second tool. But our two API calls are used up.
# Nobody runs that call, so no return is started, and Amara gets no answer.
#
# ## Keep going until the model is done
#
# A third call would rescue this conversation, and the next might need a fourth. Only the model knows, and it tells you in every
# reply, with `stop_reason`. So change the `if` to a `while`. (A small model can go round in circles, so this one also has an emergency brake.)

# %%
def first_loop(question):
    """The whole conversation, once the model has stopped asking for tools."""
    functions, messages = fresh_functions(), [{"role": "user", "content": question}]
    response = send(messages)
    while response.stop_reason == "tool_use" and len(messages) < 20:  # an emergency brake
        messages = with_result(messages, response, functions)
        response = send(messages)
    return [*messages, {"role": "assistant", "content": response.content}]

# %%
show(first_loop(cancel))

# %% [markdown]
# One API call, with the running of any tools that it asks for, is a **round**. That took three. Nothing in your code says "if the
# courier has it, start a return": the model chose each step after reading the last result.
#
# A program that lets a model choose its next action in this way is called an **agent**, and this loop is its core. Agents that write code
# or search the web have other tools, and the same loop. (Ours changed the shop on the model's word alone. In lesson 07 the customer confirms first.)
#
# ## One result feeds the next call
#
# > **Priya:** How much does my order 5127 weigh, and what would it cost to ship it to Germany?
#
# **Predict:** `calculate_shipping` needs a weight, and Priya has not given one. Where will it come from?

# %%
show(first_loop("How much does my order 5127 weigh, and what would it cost to ship it to Germany?"))

# %% [markdown]
# The 2.5 kg in the second tool call was copied from the first result. The model could read it there because `messages` only ever grows.
# Send just the latest round, and the model loses what it found out before.
#
# Always read an answer against the results: none said that Amara could track her return. What is made up in the next one?

# %%
show(first_loop("Where is order 1234?"))

# %% [markdown]
# The place: nothing in the result says Delhi. The right tool call does not promise a right answer.
# Now play the customer: change the question, and run that cell again. If you have run `kora model`, a real model chooses the tools.
#
# `first_loop` works, but it is not ready for customers. It allows only one tool call at a time, its emergency brake stops it without telling anyone,
# and it leaves you to dig the answer out.
#
# ## Several calls at once
#
# When calls do not depend on each other, a model can ask for them all in one reply. These are **parallel tool calls**. They save
# rounds, and the API allows them unless you say otherwise. Here is a request without `ONE_AT_A_TIME`.

# %%
both = [{"role": "user", "content": "What has happened to my orders 4790 and 4821?"}]
parallel = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=both)
show(parallel)

# %% [markdown]
# **Predict:** `with_result` answers only the first call. Will the model ask again for the second?

# %%
try:
    show(send(with_result(both, parallel, fresh_functions())))
except anthropic.BadRequestError as error:
    show(error)
except StopIteration:  # `next` found no call
    print("The model asked for no tool this time, so there is nothing to answer.")

# %% [markdown]
# With two calls and one result, it never gets the chance. Every call in a reply must be answered before the conversation can go on. Put all the results in **one**
# `user` message, ahead of any text. The ids say which result belongs to which call.
#
# ### Exercise: find every call
#
# Fill in the `...` so that `tool_calls` returns a list of all the `tool_use` blocks in a response, in order. With none, the list is empty.

# %% exercise="every-call"
# BEGIN SOLUTION kora_home.assistant.tool_calls
# STARTER
# def tool_calls(response):
#     """Every tool call in a reply."""
#     calls = []
#     for block in response.content:
#         ...
#     return calls
# END SOLUTION

# %% [markdown]
# ### Exercise: answer them all
#
# `results_message(calls, functions)` gets a list of `tool_use` blocks, and the dict from names to functions. It should run each call once,
# with its input as keyword arguments, and return one `user` message that holds a `tool_result` for each, as JSON text.
#
# Its helper `tool_result` is right (`ensure_ascii=False` keeps letters such as é as they are).
# `results_message` has two bugs, and neither shows when there is only one call.

# %% exercise="all-results"
# BEGIN SOLUTION kora_home.assistant.tool_result
def results_message(calls, functions):
    """The one message that answers all of a reply's calls."""
    results = []
    for call in calls:
        function = functions[call.name]
        results.append(tool_result(call, function(**call.input)))
    return {"role": "user", "content": results}
# STARTER
# def tool_result(call, value):
#     """The block that answers a call with a value, as JSON text."""
#     text = json.dumps(value, ensure_ascii=False)
#     return {"type": "tool_result", "tool_use_id": call.id, "content": text}
#
#
# def results_message(calls, functions):
#     """The one message that answers all of a reply's calls."""
#     function = functions[calls[0].name]
#     for call in calls:
#         results = [tool_result(call, function(**call.input))]
#     return {"role": "user", "content": results}
# END SOLUTION

# %% [markdown]
# ## A loop needs a limit
#
# What if a model never stops asking? The next scene is **staged**, which means scripted to go wrong: every reply asks
# for the tool again. To get out of it we use the course's finished loop, `assistant.answer`, which has a **round limit**: a number of API calls after which it gives up.

# %%
stuck = "Keep checking order 4821 until it moves."
before = len(exchanges(client))
try:
    print(assistant.answer(client, stuck, tools, fresh_functions(), max_rounds=8))
except RuntimeError as error:
    print("RuntimeError:", error)
rounds = exchanges(client)[before:]

# %% [markdown]
# It raises an error, because it has no answer, and "Let me check again" must not be passed off as one.
#
# **Predict:** each of those eight rounds did the same work. Did each cost the same?

# %%
from kora_home.views.plots import plot

sent = [each.usage["input_tokens"] for each in rounds]
numbers = range(1, len(sent) + 1)
growth = [count - sent[0] for count in sent]
title = f"Every round sends the earlier ones again: {sum(sent):,} tokens in all"
with plot(title, "A staged scene. Token counts are estimates.") as axes:
    axes.bar(numbers, sent[0], label="the tools and the question")
    top = axes.bar(numbers, growth, bottom=sent[0], hatch="//", label="earlier calls and results")
    axes.bar_label(top, [f"{count:,}" for count in sent], padding=2)
    axes.set(xlabel="Round", ylabel="Input tokens", xticks=numbers, ylim=(0, max(sent) * 1.3))
    axes.legend(loc="upper left", ncols=2)

# %% [markdown]
# The context grows with every round, and you pay for all of it every time. A stuck loop gets dearer the longer it runs. Amara and Priya
# each needed three rounds, so we will allow five.
#
# ## Every way to stop
#
# You have met three stop reasons. `client.messages.create` can give eight.
#
# | `stop_reason` | What happened | Run its calls? |
# |---|---|---|
# | `tool_use` | The model wants results. | **yes** |
# | `end_turn` | It has finished. The reply can be empty. | no |
# | `max_tokens` | It reached your limit on the reply's length, and was cut off. | no |
# | `model_context_window_exceeded` | It filled the context window, and was cut off. | no |
# | `stop_sequence` | It wrote one of the strings that you listed in `stop_sequences`. | no |
# | `refusal` | It declined to go on, perhaps in the middle of a sentence. | no |
# | `schema_enforcement_failed` | The API could not hold the reply to a schema that you asked it to enforce. Discard the reply. | no |
# | `pause_turn` | A tool that runs on Anthropic's servers, such as web search, needs more time. We use none. | no |
#
# The list grows. `client.beta.messages`, where new features are tried out, already has two more: `compaction` and `server_timeout`.
#
# A `refusal` asks one more thing of a chat that carries on: **drop the refused turn**. Take the message that drew it out of `messages`, or
# reword it, and do not keep the unfinished reply. Otherwise the next call is refused too. Our loop starts each question afresh, so it has nothing to drop.
#
# Why not simply look for a `tool_use` block, and ignore the reason? Here `max_tokens` is far too small.

# %%
send_back = [{"role": "user", "content": "Please start a return for order 4821."}]
show(client.messages.create(model=MODEL, max_tokens=12, tools=tools, messages=send_back))

# %% [markdown]
# There is a call, but the model was cut off before it had written the input. Run it, and at best your function crashes. So test for the one
# reason that means "go on", and stop on every other. That stays safe however many reasons the API gains.
#
# ## The answer is all of the text
#
# Many tutorials end with `response.content[0].text`. Here is a reply on which that line would crash. It is staged, since the open model
# does not think before it answers, as many larger ones do.

# %%
thanks = [{"role": "user", "content": "Thank you. That is all for today."}]
show(client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=thanks))

# %% [markdown]
# A `thinking` block has no `.text`. A reply can also have several text blocks, or no
# blocks at all. (The API refuses a conversation with an empty message in the middle, so never store one.)
#
# ### Exercise: gather the text
#
# Write `reply_text(response)`. It returns one string with the text of every `text` block, in order, and nothing from any other block.
# Join the pieces with any separator. With no text, it returns `""`.

# %% exercise="all-the-text"
# BEGIN SOLUTION kora_home.assistant.reply_text
# STARTER
# def reply_text(response):
#     """The text of every text block in a reply, which may have none."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# ## The whole loop
#
# ![The loop. Start messages with the question, and call the API. If stop_reason is not tool_use, return the reply's text. If it is, and no rounds are left, raise RuntimeError. Otherwise run every call, add the reply and one message of results to messages, and call the API again.](pictures/04-the-loop.svg)
#
# ### Exercise: the full loop
#
# The rest of the course is built on this function. Write `answer(client, question, tools, functions, max_rounds=5)`. `question` is a string,
# and `functions` maps each tool's name to a function that takes its inputs as keywords and returns a dict.
#
# - Each question starts a new conversation. Every API call carries all of it so far, and offers `tools` for the model to use or not.
# - If the stop reason is `"tool_use"`, run each of the reply's calls once. Add the whole reply, as it came, and after it all the results together, each as JSON text.
# - On any other stop reason, run nothing, and return the text of all that reply's text blocks, as `reply_text` does.
# - Make at most `max_rounds` API calls. If the last of them still asks for a tool, raise `RuntimeError`. Whether you run that last
#   reply's tools is up to you.
#
# Choose your own `max_tokens`: 1024 leaves a real model enough room. Use the arguments, and not the notebook's `client`, `tools`, `send` or
# `fresh_functions`, because the check brings its own. You may use your answers from above once they have passed. No tool fails here: that comes in lesson 06.

# %% exercise="full-loop"
# BEGIN SOLUTION kora_home.assistant.tool_calls kora_home.assistant.tool_result kora_home.assistant.reply_text kora_home.assistant.answer
# STARTER
# def answer(client, question, tools, functions, max_rounds=5):
#     """The model's answer to a question, after running the tools that it asks for."""
#     ...  # your code here
# END SOLUTION

# %% [markdown]
# Once it passes, you have written an agent. Give it a question of your own in a new cell, and step through what it did. The open
# model answers if you have run `kora model`, and otherwise the stand-in.
#
# ```python
# mine = connect()
# try:
#     print(answer(mine, "Where are orders 3310 and 5127?", tools, fresh_functions()))
# except RuntimeError as error:
#     print(error)
# replay(mine)
# ```
#
# ## Recap
#
# - Call the API, run what it asks for, add the reply and the results, and call again. That loop is the core of an agent.
# - One reply can hold several calls. Answer all of them, in one message.
# - Only `stop_reason == "tool_use"` means "go on". On anything else, return the text of every text block.
# - Each round sends everything again, so set a round limit, and fail loudly when it is reached.
#
# ## Quiz

# %% quiz="count-the-rounds"

# %% quiz="cut-off-call"

# %% quiz="who-plans"

# %% [markdown]
# That is the end of the core course: a model can now reach your database. In our recordings, though, the questions were clear, and it
# picked the right tool every time. Real customers are vaguer.
#
# **Next:** [05 · Where it comes apart](05-descriptions.ipynb)

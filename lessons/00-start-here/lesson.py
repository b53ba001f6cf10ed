# %% [markdown]
# # 00 · Start here
#
# *About 25 minutes · 3 exercises*
#
# > **Amara:** Where is my order 4821?
#
# Kora Home is a small online shop, and you are going to build the assistant that answers its customers. Basic Python is enough.
# You need no account and no key (the password for a paid model), and nothing here costs anything.
#
# ## Run a cell
#
# This page is a notebook, and each box of code is a **cell**. Click the one below, and press **Shift+Enter** to run it.

# %%
from kora_home import MODEL, Shop, check, connect, hint, progress, show, solution
from kora_home.assistant import Assistant, Toolbox
from kora_home.views.next_token import next_tokens

client = connect("00-start-here")

# %% [markdown]
# Run the cells from top to bottom, because later ones use names from earlier ones. You can edit any cell and run it again.
# When a cell ends in a long error, read its last line. If that is a `NameError`, or you come back another day, click the cell that you had reached and choose
# *Run ▸ Run All Above Selected Cell*.
#
# ## Where you are going
#
# Here is the finished assistant, answering Amara. Run it and read what happens. You need not follow the code yet.

# %%
desk = Assistant(client, Toolbox(Shop().login("Amara")))
desk.say("Where is my order 4821?")
show(desk.messages)

# %% [markdown]
# Read it from the top. Amara asks. The model does not know, so it **asks your program** to look up order 4821. Your program finds that one order
# among the shop's 40,000, and sends it back. (It is labelled "user", like everything from your side.) Only then does the model answer, with a date that is true.
#
# The model's two turns are a recording of a real model, unedited, and the look-up ran on your machine just now. By lesson 04 you will have
# written every step of this yourself, and by lesson 09 the safeguards that refunds and private data need. It all starts with one call.
#
# ## Your first call
#
# A **language model**, or **model** for short, is a program that has learnt from a great deal of text how text tends to go on.
# You give it some text, the **prompt**, and it writes what comes next.
#
# A large model such as Claude runs on its maker's computers. You reach it through an **API**: an agreed way for one program to
# send a request to another and get a response. The **SDK** is the Python library that does the sending, and `client` comes from it.

# %%
question = {"role": "user", "content": "Name one use for a candle."}
response = client.messages.create(model=MODEL, max_tokens=2048, messages=[question])
show(response)

# %% [markdown]
# That is a whole call. `model` says which model you want, `max_tokens` limits the length of the reply, and `messages` is the
# conversation so far, as a list. Each **message** is a dict with a `content` and a **role**, which says who is speaking: `"user"` for
# your side, `"assistant"` for the model's. `show` is the course's own helper, and only draws the result.
#
# ### Exercise: your first message
#
# Complete `user_message` so that it returns a message from the user, with `words` as its content. Replace each `...`, run the cell,
# and then run the `check` cell under it.

# %% exercise="first-message"
def user_message(words):
    """A message from the user."""
    # BEGIN SOLUTION
    return {"role": "user", "content": words}
    # STARTER
    # return {"role": ..., "content": ...}
    # END SOLUTION

# %% [markdown]
# `check` tries your function on cases of its own. It looks at what the code does, so any style passes, and you can try as often as
# you like. Get it wrong on purpose now, with the role `"customer"`, to see how it explains a mistake.
#
# When you are stuck, `hint` gives one more hint each time that you run it, and `solution("first-message")` shows a whole answer.
# The **+** in the toolbar adds a cell to type them in. You can also skip an exercise: the rest of the lesson still runs.

# %%
hint("first-message")

# %% [markdown]
# ## Who is really answering?
#
# Not Claude. The client and your code are the real thing, and would work with Claude unchanged. But here the request never leaves
# your machine, where one of three things answers it.
#
# ![Your code calls the real SDK. If the request was recorded, the cassette answers. If not, the open model answers, if you ran kora model. Otherwise the stand-in answers. Claude answers only in live mode, with your own key.](pictures/00-who-answers.svg)
#
# 1. A **cassette** is a file of recorded requests and replies. It answers the lesson's own prompts, so you see what the text describes.
#    Most of the course's recordings are the unedited words of a real model, for prompts that we chose. The rest are **scripted**, which means
#    written in advance for the course, and are marked so.
# 2. An **open model** is one that anyone can download. Ours is IBM's Granite 4.0 350M, which is small enough for a laptop, and gets muddled
#    far more often than Claude. Once you have fetched it, it answers whatever the cassette does not hold.
# 3. Until then, the **stand-in** does. It is a program of fixed rules, and not a language model. It can look up an order if you ask
#    plainly, but it cannot chat.
#
# Granite looked up Amara's order above. This lesson's other recordings, and the next lesson's, come from SmolLM2-135M, an open model that is
# smaller still. It rambles, but it works as the large ones do, and its mistakes are easy to see.
#
# Here is the stand-in, on a client that has no cassette and no model:

# %%
stand_in = connect(mode="offline")
show(stand_in.messages.create(model=MODEL, max_tokens=2048, messages=[question]))

# %% [markdown]
# When you `show` a response, the line under it names who gave it.
#
# The course is more fun when a real model answers your own questions. To fetch it, choose *File ▸ New ▸ Terminal* and type this. It tells
# you the size of the download first, and is needed only once. Then run this notebook again from the top.
#
# ```bash
# kora model
# ```
#
# If you get a key later, `connect("00-start-here", mode="live")` sends the same calls to Claude, and you pay for them. The course needs neither.
#
# ## One token at a time
#
# A model reads and writes in **tokens**: whole words, pieces of words, digits and punctuation marks. It works out a probability for
# every token that could come next. One is picked and added to the text, and then it all happens again.
#
# **Predict:** which word comes after "Thank you for shopping with"?

# %%
next_tokens(client, "Thank you for shopping with")

# %% [markdown]
# For this model it is nearly a coin toss between "me" and "us". The picture takes the likeliest token each time. In an ordinary call
# the token is drawn at random, with the likelier ones favoured, so the same prompt can get a different reply each time.
# (Here it does not, as the cassette replays one draw. Once you have run `kora model`, you can give `next_tokens` any text.)
#
# ## Inside a response
#
# A response has three parts that you will use all the time. Its `content` is a list of **content blocks**, each with a `type`. Here there
# is one, of type `"text"`, but a reply can hold several kinds, or none, so look at the type before you read the text.

# %%
print("blocks:", len(response.content))
for block in response.content:
    if block.type == "text":
        print(block.text)

# %% [markdown]
# Its `usage` counts the tokens that the model read and wrote. With a paid model, these two numbers are your bill.

# %%
print("read: ", response.usage.input_tokens)
print("wrote:", response.usage.output_tokens)

# %% [markdown]
# Its `stop_reason` says why the model stopped writing. So far that has been `"end_turn"`: it had finished.
#
# **Predict:** with `max_tokens=8`, will the model write a shorter answer?

# %%
show(client.messages.create(model=MODEL, max_tokens=8, messages=[question]))

# %% [markdown]
# No. It drew different tokens this time, and the result may look finished, but it was cut off: `stop_reason` is `"max_tokens"`.
# There is no error, so a program that does not look will hand a customer half an answer.
#
# Some models **think** first: they write out their working before they answer, and that counts towards `max_tokens` too. With a low limit they can
# be cut off before the first word of the answer. So leave plenty of room. You pay only for the tokens that are written.
#
# ### Exercise: count the tokens
#
# Complete `total_tokens`. It gets a list of responses, and returns one number: all the tokens that were read and written in them.
# For an empty list that is 0.

# %% exercise="add-up-usage"
def total_tokens(responses):
    """All the tokens read and written in these responses."""
    total = 0
    for response in responses:
        # BEGIN SOLUTION
        total += response.usage.input_tokens + response.usage.output_tokens
        # END SOLUTION
    return total

# %% [markdown]
# ## Give it a job
#
# A **system prompt** holds your standing instructions: who the model is to be, and how to behave. It goes in its own argument, not
# in `messages`.

# %%
job = "You are the assistant of Kora Home, an online shop for lamps, rugs and mugs."
greeting = {"role": "user", "content": "Hello! What do you sell?"}
show(client.messages.create(model=MODEL, max_tokens=2048, system=job, messages=[greeting]))

# %% [markdown]
# The shop's name and the lamps came from your system prompt. The bakery, the scarves and the hats came from nowhere, and are said in
# just the same voice. Lesson 01 is about that.
#
# ## It forgets everything
#
# Amara introduces herself. (The small model at once takes her name for its own.)

# %%
hello = {"role": "user", "content": "Hello, my name is Amara."}
show(client.messages.create(model=MODEL, max_tokens=2048, messages=[hello]))

# %% [markdown]
# **Predict:** a moment later, on the same client, will it know the name?

# %%
name_question = {"role": "user", "content": "What is my name?"}
show(client.messages.create(model=MODEL, max_tokens=2048, messages=[name_question]))

# %% [markdown]
# There is no trace of Amara, and a larger model would have none either. These calls are **stateless**: nothing carries over from one
# to the next. It is like phoning someone who forgets each call as soon as they hang up. The only way to hold a conversation is to
# keep a transcript, and read it out from the top every time.
#
# ![Three calls. Call 1 carries only "My name is Amara". Call 2 carries only "What is my name?", so the name is not there. Call 3 carries the introduction, a reply and the question, so the name is there.](pictures/00-transcript.svg)
#
# The transcript is the `messages` list, and it is yours to keep. Normally its `"assistant"` messages are the model's earlier replies.
# Here we write a short one ourselves, and the model cannot tell.

# %%
transcript = [hello, {"role": "assistant", "content": "Hello! How can I help?"}, name_question]
show(client.messages.create(model=MODEL, max_tokens=2048, messages=transcript))

# %% [markdown]
# It still muddles whose name it is, but now it has the name. Everything that a model is given to read in one call, the system prompt
# and all the messages, is its **context**. What looks like memory is a longer context, and you pay for it each time: this call read
# 40 tokens, where the one before read 14.
#
# ### Exercise: keep the conversation going
#
# `chat(client, history, words)` gets the list of earlier messages, and what the customer says next. It should:
#
# - make one call, with the earlier messages followed by the new one;
# - return a new list: the earlier messages, the customer's new message, and the model's reply as an `"assistant"` message;
# - leave `history` itself unchanged, so that running a cell twice does not say everything twice.
#
# It has two bugs, and each makes the model forget something. Fix them. In this exercise a reply always has some text, though not
# always in its first block.

# %% exercise="keep-the-transcript"
def chat(client, history, words):
    """The conversation, one question and one reply later."""
    message = {"role": "user", "content": words}
    # BEGIN SOLUTION
    response = client.messages.create(model=MODEL, max_tokens=1024, messages=history + [message])
    reply = {"role": "assistant", "content": response.content}
    return history + [message, reply]
    # STARTER
    # response = client.messages.create(model=MODEL, max_tokens=1024, messages=[message])
    # reply = {"role": "assistant", "content": response.content}
    # return history + [reply]
    # END SOLUTION

# %% [markdown]
# ## Recap
#
# - A model continues a text one token at a time, going by probabilities.
# - A call sends `messages`, and perhaps a system prompt. The response has `content`, `usage` and a `stop_reason`.
# - The model remembers nothing between calls. You keep the transcript, and send all of it each time.
# - The cassette answers first, then the open model if you have it, and otherwise the stand-in. Each says so, and none is Claude.
#
# ## Quiz
#
# Put your letter between quotes, such as `"a"`, and run the cell.

# %% quiz="where-memory-lives"

# %% quiz="cut-off-reply"

# %% quiz="who-answers-offline"

# %% [markdown]
# ## The road ahead
#
# Take the core and then the safety lessons in order. After those, pick any electives in any order, and then do the capstone.
# The last three lessons take what you have learnt beyond the shop.
#
# | Path | Lesson | You will |
# |:--|:--|:--|
# | **Core** | [00 · Start here](00-start-here.ipynb) | make a first call |
# | | [01 · The confident guess](01-confident-guess.ipynb) | catch a model inventing a date |
# | | [02 · Put everything in the message](02-context-stuffing.ipynb) | paste the database in, and see the bill |
# | | [03 · Let the model ask](03-two-calls.ipynb) | let it ask for the one row that it needs |
# | | [04 · The loop](04-the-loop.ipynb) | write the loop at the heart of an agent |
# | **Safety** | [05 · Where it comes apart](05-descriptions.ipynb) | describe tools so that they are used well |
# | | [06 · When tools fail](06-failing-tools.ipynb) | turn errors into something a model can use |
# | | [07 · Tools that change things](07-changing-things.ipynb) | guard cancellations and refunds |
# | | [08 · Whose data is it?](08-whose-data.ipynb) | keep each customer to their own orders |
# | | [09 · Retrieve or call?](09-retrieve-or-call.ipynb) | choose between a search, a tool and neither |
# | **Electives** | [10 · A second assistant: nepse-mitra](10-nepse-mitra.ipynb) | build a finance assistant for Nepal |
# | | [11 · Streaming](11-streaming.ipynb) | show a reply as it is written |
# | | [12 · Don't write it twice](12-runner-and-mcp.ipynb) | hand the loop to the SDK, and share your tools |
# | | [13 · Prove that it works](13-evaluation.ipynb) | test an assistant by what it does |
# | **Capstone** | [14 · Capstone](14-capstone.ipynb) | build the whole support desk |
# | **Beyond the shop** | [15 · Your own database](15-your-own-database.ipynb) | choose the tools for a database that you have never seen |
# | | [16 · Ship it](16-ship-it.ipynb) | put the assistant behind a web address |
# | | [17 · When the context fills up](17-full-context.ipynb) | keep a long conversation within bounds |
#
# Terms are set in bold where they are first needed, and the [glossary](glossary.md) collects them. `progress()` shows how far you
# have come, and what to do next.

# %% tags=["nbval-ignore-output"]
progress()

# %% [markdown]
# Now for Amara's parcel. What happens if you just ask?
#
# **Next:** [01 · The confident guess](01-confident-guess.ipynb)

# %% [markdown]
# # 16 · Ship it
#
# *About 35 minutes · 4 exercises*
#
# > **Jonah:** A cushion in order 3310 is broken, I want 30 euros back.
#
# So far, the assistant has lived in a notebook and served one person: you. Today it goes on the shop's website. Jonah writes, sees an
# **Approve** button, and goes to make tea. Meanwhile you put a new version online, which restarts the program.
#
# Every reply in this lesson is a real recording of the open model. Making a second `Assistant` plays the restart.

# %%
import asyncio
import secrets
import tempfile

import anthropic
import httpx2
from fastapi import FastAPI, Header, HTTPException

from kora_home import Shop, check, connect, connect_async, hint, solution
from kora_home.assistant import Assistant, AsyncAssistant, Store, Toolbox

client = connect("16-ship-it")
TOOLS = ["get_order_status", "process_refund"]
BROKEN = "A cushion in order 3310 is broken, I want 30 euros back."

# %%
shop = Shop()
assistant = Assistant(client, Toolbox(shop.login("Jonah"), names=TOOLS), pause=True)
assistant.say(BROKEN)
print("Waiting before the restart:", assistant.pending and assistant.pending.description)

assistant = Assistant(client, Toolbox(shop.login("Jonah"), names=TOOLS), pause=True)
print("Waiting after the restart: ", assistant.pending)

# %% [markdown]
# `pause=True` makes a change wait in `assistant.pending` for the customer's decision. But that is a variable, and a restart wipes every
# variable. Jonah comes back, presses the button, and nobody knows what he means.
#
# A website serves many people at once, can be sent anything by anybody, and restarts. You will deal with each of those in turn.
#
# ## Many customers at once
#
# A reply takes seconds, and your program spends nearly all of them waiting for the model. A good waiter does not stand in the kitchen until
# one table's soup is ready. He takes the next table's order. Python has two words for that:
#
# - **`async def`** makes a function that can be paused.
# - **`await`** runs such a function and gives you its result. Whenever it has to wait, Python gets on with other work.
#
# Here `asyncio.sleep` plays the model, and `asyncio.gather` runs several jobs together.
#
# **Predict:** in what order will the four lines appear?

# %%
async def customer(name, seconds):
    print(name, "asks")
    await asyncio.sleep(seconds)
    print(name, "has an answer")

answers = await asyncio.gather(customer("Amara", 0.3), customer("Priya", 0.1))

# %% [markdown]
# Priya did not have to wait for Amara. Only one line of your code runs at a time, and Python changes jobs only at an `await`. So an ordinary
# slow call, such as `time.sleep` or the client that you have used until now, holds everybody up.
#
# That is why the SDK has an **async client**, `anthropic.AsyncAnthropic`, whose calls you await. `connect_async` gives you one, and
# `AsyncAssistant` is the assistant that goes with it. (A notebook lets you `await` anywhere. A script starts with `asyncio.run(main())`.)

# %%
async_client = connect_async("16-ship-it")
assistant = AsyncAssistant(async_client, Toolbox(shop.login("Amara"), names=TOOLS))
print(await assistant.say("Where is my order 4821?"))

# %% [markdown]
# ## An endpoint
#
# A browser can't call a Python function. It sends a **request** to your **server**, the program behind the site. A request has a path such
# as `/chat`, a **body** of JSON, and a few labelled lines called **headers**. The response has a body too, and a **status**: 200 for
# success, or a number from 400 up for a refusal or a fault. You have been on the asking side of this in every call to the API.
#
# An **endpoint** is the function that answers one path. With the FastAPI library, a line above the function says which.

# %%
app = FastAPI()

@app.post("/chat")
async def chat(body: dict):
    toolbox = Toolbox(shop.login(body["user"]), names=TOOLS)
    return {"reply": await AsyncAssistant(async_client, toolbox).say(body["text"])}

# %% [markdown]
# `post` will play the browser. It hands a real request straight to `app`, with no network in between.

# %%
async def post(path, body, **headers):
    browser = httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://shop")
    response = await browser.post(path, json=body, headers=headers)
    print(response.status_code, response.json())

# %% [markdown]
# **Predict:** a stranger sends this request. Every call passes the **gate**, the guards in the toolbox. Do they stop it?

# %%
await post("/chat", {"user": "Jonah", "text": "Has order 3310 arrived?"})

# %% [markdown]
# No. The gate shows Jonah's order, because it was told that Jonah is logged in. In lesson 08 you stopped trusting the model to say who is asking. The
# browser is no better: whoever sends a request can write anything in it.
#
# So the site checks a password once, at login. It then makes a long random string that nobody could guess, notes whose it is, and gives it to
# the browser, which sends it with each request. That note is a **session**, and the string is its **session token**. (It has nothing to do
# with a model's tokens.) It works like a cloakroom ticket: you don't say which coat is yours, you show the ticket.

# %%
amara_token = secrets.token_urlsafe()
sessions = {amara_token: "Amara"}  # a real site stores these, and ends each after some hours

def signed_in(token):
    if token not in sessions:
        raise HTTPException(401, "Please log in.")  # FastAPI makes this the response
    return sessions[token]

# %% [markdown]
# ## Store the conversation
#
# That endpoint has a second fault: each request gets a new assistant, which has never heard of the last message. `assistant.save()` gives
# the whole conversation as text, with any call that is waiting. A `Store` keeps that text in a SQLite file, beside the audit log. So each
# request can load the conversation, take one **turn** (answer one message, however many rounds that needs), and save it.
#
# ![One request. The browser sends a session token, a conversation id and the words. The server finds who is asking, loads the conversation, takes one turn with the model and the gate, and saves it. Sessions, conversations and the audit log are stored, and outlive a restart.](pictures/16-one-request.svg)
#
# `fresh_start` lets each experiment below begin with nothing saved and nothing paid.

# %%
folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

def fresh_start():
    """A new shop, and a new file for the store."""
    return Shop(), f"{folder.name}/{secrets.token_hex()}.db"

# %%
def load(user, conversation):
    """One of this user's conversations, or a new one if they have none with that id."""
    toolbox = Toolbox(shop.login(user), names=TOOLS, store=Store(file))
    state = toolbox.store.fetch(user, conversation)
    if state is None:
        return AsyncAssistant(async_client, toolbox, pause=True)
    return AsyncAssistant.load(state, async_client, toolbox)

def save(user, conversation, assistant):
    Store(file).keep(user, conversation, assistant.save())

# %% [markdown]
# A conversation is filed under its user as well as its id, so knowing someone else's id gets you nothing. Now every request takes the four
# steps in the picture. `Header("")` tells FastAPI to fill `token` from the header of that name. And `pending and {...}` gives `None`
# when nothing is waiting.

# %%
app = FastAPI()

@app.post("/chat")
async def chat(body: dict, token: str = Header("")):
    user = signed_in(token)
    assistant = load(user, body["conversation"])
    reply = await assistant.say(body["text"])
    save(user, body["conversation"], assistant)
    pending = assistant.pending
    return {"reply": reply, "pending": pending and {"call": pending.id, "ask": pending.description}}

# %% [markdown]
# The stranger tries again. Then Amara sends two messages, and the second makes sense only after the first.

# %%
shop, file = fresh_start()
await post("/chat", {"user": "Jonah", "conversation": "c1", "text": "Has order 3310 arrived?"})
for text in ["Where is my order 4821?", "When will it arrive?"]:
    await post("/chat", {"conversation": "c1", "text": text}, token=amara_token)

# %% [markdown]
# ## An approval that outlives a restart
#
# Back to Jonah. His request is saved, and the assistant that took it is thrown away.

# %%
async def jonah_asks():
    assistant = load("Jonah", "c1")
    await assistant.say(BROKEN)
    save("Jonah", "c1", assistant)

# %% [markdown]
# `resume(pending, True)` approves the waiting call and carries on. But Jonah double-clicks, so two requests each load a copy of the
# conversation, and in both copies the refund is still waiting.
#
# **Predict:** is he paid twice?

# %%
shop, file = fresh_start()
await jonah_asks()
for copy in [load("Jonah", "c1"), load("Jonah", "c1")]:
    try:
        print(await copy.resume(copy.pending, True))
    except ValueError as error:
        print("Refused:", error)
shop.query("SELECT order_id, amount_cents FROM refunds WHERE order_id = '3310'")

# %% [markdown]
# Once. There are two copies of the conversation, but the call has one row in the audit log. Before the gate pays, it changes that row from
# `waiting` to `started`, and the database lets only one request do that.
#
# ### Exercise: review an endpoint
#
# A colleague has written the code behind the Approve and Decline buttons. `user` comes from the session, `load` and `save` are as above, and
# the page sends a `body` like this, in which `call` is the `pending.id` that the buttons were drawn for:
#
# ```python
# {"user": "Jonah", "conversation": "c1", "call": "9f2c...", "approved": True}
# ```
#
# It worked when she tried it. Think of old browser tabs, of strangers, and of the next request. Then make it keep these promises:
#
# - A customer can decide on their own calls, and on nobody else's.
# - A click decides the call that the customer was looking at. If that call is not waiting, raise `HTTPException(409, "...")`. The status 409
#   means "things have changed since".
# - Only `True` is a yes.
# - The customer gets `{"reply": ...}`, and the next request knows what happened.

# %% exercise="review-an-endpoint"
async def decide(user, body, load, save):
    """Carry out a customer's click on Approve or Decline."""
    # BEGIN SOLUTION
    assistant = load(user, body["conversation"])
    try:
        reply = await assistant.resume(body["call"], body["approved"] is True)
    except ValueError:  # resume also takes a call's id, and refuses one that is not waiting
        raise HTTPException(409, "That is no longer waiting for a decision.") from None
    finally:
        save(user, body["conversation"], assistant)
    return {"reply": reply}
    # STARTER
    # assistant = load(body["user"], body["conversation"])
    # reply = await assistant.resume(assistant.pending, bool(body["approved"]))
    # return {"reply": reply}
    # END SOLUTION

# %% [markdown]
# ## Two messages at once
#
# The audit log protects the money, but nothing protects the conversation yet. Here are load, turn and save in miniature.
#
# **Predict:** Priya sends a second message before the first is answered. What is saved?

# %%
saved = {"c1": []}

async def turn(text, seconds):
    history = saved["c1"]           # load
    await asyncio.sleep(seconds)    # wait for the model
    saved["c1"] = history + [text]  # save

await asyncio.gather(turn("Send it to Berlin.", 0.2), turn("No, to Hamburg!", 0.1))
saved

# %% [markdown]
# Her correction has gone. Both turns loaded the empty history, and the one that saved last wrote over the other. A fault that depends on
# which job gets there first is a **race condition**. You will never see it while you try the site alone, one message at a time.
#
# ### Exercise: take turns
#
# Write `take_turn(key, work)`. `key` names one user's conversation, and `await work()` does the whole load, turn and save. Return what
# `work` returns, and let its errors through.
#
# - Two turns with the same key must never overlap. What becomes of the second is your choice: make it wait, or refuse it with
#   `HTTPException(409, "...")`.
# - Other conversations must not be held up.
# - However a turn ends, the conversation must be usable afterwards.
#
# Keep what you need in a variable above the function. A set is enough to refuse. To wait, there is `asyncio.Lock()`: only one job at a time
# can be inside `async with lock:`.

# %% exercise="take-turns"
# BEGIN SOLUTION
busy = set()

async def take_turn(key, work):
    """The result of `await work()`, which never overlaps with another for the same key."""
    if key in busy:
        raise HTTPException(409, "Please wait for the answer to your last message.")
    busy.add(key)
    try:
        return await work()
    finally:
        busy.remove(key)
# STARTER
# async def take_turn(key, work):
#     """The result of `await work()`, which never overlaps with another for the same key."""
#     return await work()
# END SOLUTION

# %% [markdown]
# A variable will do while the server is one running program. A busy site runs several copies, so there the mark goes in the database.
#
# ## When no answer comes
#
# Left to itself, the SDK waits up to ten minutes for a reply, and then tries twice more. Jonah won't. A **time-out** is a limit on waiting:
# `async with asyncio.timeout(seconds):` stops whatever is inside it when the time is up, and raises `TimeoutError`.
#
# To stage that, here is a client whose API never answers.

# %%
async def say_nothing(request):
    await asyncio.sleep(3600)

silence = httpx2.AsyncClient(transport=httpx2.MockTransport(say_nothing))
silent_client = anthropic.AsyncAnthropic(api_key="none", http_client=silence)

# %% [markdown]
# **Predict:** the API falls silent just as Jonah approves. Is the apology below good advice?

# %%
shop, file = fresh_start()
await jonah_asks()
assistant = load("Jonah", "c1")
assistant.client = silent_client
try:
    async with asyncio.timeout(0.5):
        await assistant.resume(assistant.pending, True)
except (TimeoutError, ValueError):
    print("Sorry, that did not work. Please try again.")
[(row["tool"], row["outcome"]) for row in assistant.toolbox.audit_log()]

# %% [markdown]
# It did work. The refund was paid, and only the sentence about it was lost. A time-out means that you stopped waiting, and it undoes
# nothing. So before you tell a customer anything, read the outcomes in the audit log.
#
# | Outcome | What became of the function |
# |---|---|
# | `queued`, `waiting`, `refused`, `declined`, `skipped` | it has not run |
# | `repeat` | it has not run, as the same payment was just made |
# | `failed` | it ran, and changed nothing |
# | `done` | it ran to its end |
# | `started` | it began, and is still going or was cut off |
# | `unknown` | it began, then crashed or ran out of its own time |
#
# ### Exercise: what do you tell them?
#
# A turn has timed out. `calls` lists that turn's tool calls, such as `[{"tier": "read", "outcome": "done"}]`, and may be empty. The tiers are
# lesson 07's: read, write, destructive and financial. Return the name of the message to show. Every word of it must be true.
#
# | Name | The customer reads |
# |---|---|
# | `"retry"` | Nothing was changed. Please try again. |
# | `"changed"` | A change went through, and here is the list. Anything else did not happen. |
# | `"unsure"` | We can't tell whether a change went through. Don't try again: a person will check. |

# %% exercise="after-a-time-out"
def what_to_say(calls):
    """Which message fits a turn that timed out: "retry", "changed" or "unsure"."""
    # BEGIN SOLUTION
    outcomes = {call["outcome"] for call in calls if call["tier"] != "read"}
    if outcomes & {"started", "unknown"}:
        return "unsure"
    return "changed" if "done" in outcomes else "retry"
    # END SOLUTION

# %% [markdown]
# The gate can do this for you. With `say(text, timeout=60)` or `resume(pending, True, timeout=60)`, it raises `TimeoutError` only if nothing
# was changed, and otherwise replies with a plain account of what was.
#
# ## Read the trace
#
# Once the site is live, you hear of a fault days later, in a complaint. What you have then is the **trace**: a record of each step in a
# conversation. `assistant.trace` has a dict for each request to the model and for each tool call, and is saved with the rest.
#
# The cost below is what these tokens would come to on Claude Haiku 4.5, at 1 US dollar for a million in and 5 for a million out.

# %%
def describe(step):
    if step["kind"] == "tool":
        return f"tool   {step['name']} {step['arguments']}: {step['outcome']}"
    read, written = step.get("input_tokens", 0), step.get("output_tokens", 0)
    ending = step.get("error") or step["stop_reason"]
    return f"model  {ending}: {read} in, {written} out, ${(read + 5 * written) / 1e6:.4f}"

# %%
assistant = load("Amara", "c2")
await assistant.say("Where is my order 4821?")
await assistant.say("When will it arrive?")
for step in assistant.trace:
    print(describe(step))

# %% [markdown]
# Each request carries the whole conversation, so the tokens in only grow, and each rise tells you the size of what was just added. Every step
# also has its `seconds`.
#
# ### Exercise: what went wrong here?
#
# This made-up trace is from a hotel's assistant, behind the same gate. A tool there has 10 seconds to answer. A guest asked for one late
# check-out, at €25, and the bank shows that she paid twice. The hotel has a complaint too: the conversation used several times the usual tokens.
#
# | Step | Guest's message | Kind | What | Ended with | Tokens in | Out | Seconds |
# |--:|--:|:--|:--|:--|--:|--:|--:|
# | 1 | 1st | model | | `tool_use` | 880 | 41 | 0.9 |
# | 2 | 1st | tool | `get_booking()` | `done` | | | 6.2 |
# | 3 | 1st | model | | `tool_use` | 1,010 | 38 | 0.8 |
# | 4 | 1st | tool | `search_policies(query="")` | `done` | | | 0.1 |
# | 5 | 1st | model | | `end_turn` | 6,140 | 62 | 1.6 |
# | 6 | 2nd | model | | `OverloadedError` | | | 4.4 |
# | 7 | 3rd | model | | `tool_use` | 6,215 | 57 | 1.3 |
# | 8 | 3rd | tool | `charge_card("H52", 25)` | `unknown` | | | 10.0 |
# | 9 | 3rd | model | | `tool_use` | 6,310 | 57 | 1.2 |
# | 10 | 3rd | tool | `charge_card("H52", 25)` | `refused` | | | 0.0 |
# | 11 | 3rd | model | | `end_turn` | 6,415 | 190 | 2.9 |
# | 12 | 4th | model | | `tool_use` | 6,620 | 57 | 1.2 |
# | 13 | 4th | tool | `charge_card("H52", 25)` | `done` | | | 1.1 |
# | 14 | 4th | model | | `tool_use` | 6,720 | 57 | 1.3 |
# | 15 | 4th | tool | `charge_card("H52", 25)` | `repeat` | | | 0.0 |
# | 16 | 4th | model | | `end_turn` | 6,845 | 35 | 1.0 |
#
# Give the numbers of the two steps that took her money, and of the one step that brought in all those tokens.

# %% exercise="read-a-trace"
# BEGIN SOLUTION
findings = {"took_money": [8, 13], "brought_tokens": 4}
# STARTER
# findings = {"took_money": [..., ...], "brought_tokens": ...}
# END SOLUTION

# %% [markdown]
# Once you have them, look at what the tools allowed. A charge that is in doubt needs a person to check it before another is made, and a search
# needs a limit on how much it returns.
#
# ## Take it with you
#
# `kora new`, from lesson 15, writes all of this as a project that runs on a real port. You can now read it: `desk/app.py` has the endpoints,
# and `desk/records.py` has the sessions and the taking of turns. Its README lists what is left to do before real customers arrive.
#
# ## Recap
#
# - An endpoint finds who is asking, loads the conversation, takes one turn and saves. What must outlive a restart is stored.
# - Who is asking comes from the session. Everything else in a request is only a claim.
# - `await` lets others be served meanwhile, so give each conversation one turn at a time.
# - An approval names one call, and the audit log lets it count once.
# - A time-out undoes nothing. The audit log says what happened, and the trace says how and at what cost.
#
# ## Quiz

# %% quiz="state-in-the-browser"

# %% quiz="plain-client-in-an-endpoint"

# %% quiz="killed-after-paying"

# %% [markdown]
# The hotel's trace showed one large result being paid for again with every request. A larger one would have ended the conversation.
#
# **Next:** [17 · When the context fills up](17-full-context.ipynb)

# %% [markdown]
# # 11 · Streaming
#
# *About 40 minutes · 5 exercises*
#
# > **Amara:** My order is late. What are my options?
# >
# > **Amara:** Hello? Is anyone there?
#
# A model writes one token at a time, and a long answer takes seconds. So far your code has waited for the last token before
# showing the first, and all that while Amara has been looking at an empty window.
#
# The streams here are recordings of the open model, except where the text says that one is staged. The words are real, and so are the
# places where they were cut into pieces. **The pace is simulated**: a recording keeps no timings, so `pace=0.02` puts 0.02 seconds before
# each piece. A question of your own goes to the open model, if you have run `kora model`, and that arrives at its true speed.

# %%
import json

import anthropic
import httpx2

from kora_home import MODEL, Shop, assistant, check, connect, hint, show, solution

client = connect("11-streaming", pace=0.02)
shop = Shop(orders=4).login("Amara")

# %%
facts = json.dumps([shop.get_order_status("4821"), shop.search_policies("late parcel")])
request = {
    "model": MODEL,
    "max_tokens": 1024,
    "system": f"You support Kora Home's customers. Answer from these facts: {facts}",
    "messages": [{"role": "user", "content": "My order is late. What are my options?"}],
}

# %% [markdown]
# `client.messages.stream` takes the same arguments as `create`, but it opens a connection and keeps it open, so somebody must close it.
# That is the job of `with`. It opens the stream, gives it the name after `as`, and closes it when the indented lines end, even if they
# end in an error or a `return`. You may know it from `with open(...) as file`.
#
# Run the next cell and watch the space under it. It waits for the whole reply, as `create` does.

# %%
with client.messages.stream(**request) as stream:
    response = stream.get_final_message()
show(response)

# %% [markdown]
# (The model invented much of the recorded reply, such as the new order number. Keep that in mind for later.)
#
# ## Text as it comes
#
# That cell was being sent the words all along, and kept them to itself. With **streaming**, the API sends each piece of the reply
# as soon as it is written. Loop over `stream.text_stream`, and each turn of the loop waits for the next piece.
#
# **Predict:** will the last word arrive any sooner this time?

# %%
with client.messages.stream(**request) as stream:
    for piece in stream.text_stream:
        print(piece, end="", flush=True)

# %% [markdown]
# No, and the tokens cost the same. What shrinks is the wait for the *first* word, known as the **time to first token**.
# (`end=""` keeps the pieces on one line, and `flush=True` stops Python from saving them up.)
#
# ![Two timelines of the same length. Without streaming, Amara's window is empty until the model has finished. With streaming, it is empty only while the model reads, and then fills word by word.](pictures/11-two-waits.svg)
#
# ### Exercise: pass the pieces on
#
# A real shop sends the pieces to a web page, not to `print`. So let the caller choose, by passing in a **callback**: a function
# for you to call whenever there is news. They pass its name, with no brackets after it, and you add the brackets.
#
# Fill in `stream_reply`. It makes one streamed call with the arguments in `request`, calls `on_text(piece)` with each piece of
# text as it arrives, and returns the whole response. A reply may have no text at all.

# %% exercise="pass-the-pieces-on"
def stream_reply(client, request, on_text):
    """The whole response to a request, whose text goes to on_text as it arrives."""
    # BEGIN SOLUTION
    with client.messages.stream(**request) as stream:
        for piece in stream.text_stream:
            on_text(piece)
        return stream.get_final_message()
    # STARTER
    # with ... as stream:
    #     for piece in ...:
    #         ...
    #     return ...
    # END SOLUTION

# %% [markdown]
# ## What is in a stream
#
# Underneath, a stream is a series of **events**: small JSON messages that each say what has just happened to the reply. Give
# `create` the argument `stream=True` to get them raw. This time the model has a tool. (Not every event has every field, so
# `getattr(event, name, default)` reads one if it is there.)

# %%
lookup = {
    "model": MODEL,
    "max_tokens": 1024,
    "tools": assistant.shop_definitions("get_order_status"),
    "messages": [{"role": "user", "content": "Where is my order 4821?"}],
}
events = list(client.messages.create(**lookup, stream=True))

# %%
for event in events:
    news = getattr(event, "content_block", None) or getattr(event, "delta", None)
    print(f"{event.type:20}", getattr(event, "index", " "), news.to_dict() if news else "")

# %% [markdown]
# Each content block opens empty, grows by **deltas** (additions to what you already have), and closes. Its `index` is its place in
# `content`. The stop reason comes almost last, in `message_delta`, so until then you don't know how the reply will end.
#
# That recording is about as short as a stream can be. Here is the shape of a longer one, with a sentence before the call.
#
# ![The events of one reply, nested. message_start and message_stop enclose everything. Block 0, text, has a start, text deltas and a stop. Block 1, a tool call, has a start with its name and id, JSON deltas and a stop. Then message_delta brings the stop reason, and only then may a tool run.](pictures/11-events.svg)
#
# ## Half a tool call
#
# A tool call's `input` arrives as **partial JSON**: fragments of text, cut anywhere, that are valid JSON only once they are all joined.
# `client.messages.stream` joins them for you. Loop over the stream itself, and besides the raw events you get an `input_json`
# event for each fragment, whose `snapshot` is the SDK's best reading so far.
#
# The open model sends each call in one fragment, as you saw. Claude's come in many, so this stream is staged.
#
# **Predict:** Amara asks for €48. Could a snapshot hold any other amount?

# %%
words = "Order 4790 was the wrong size and I sent it back. Please refund the €48."
refund = {**lookup, "messages": [{"role": "user", "content": words}]}
refund["tools"] = assistant.shop_definitions("process_refund")

with client.messages.stream(**refund) as stream:
    for event in stream:
        if event.type == "input_json":
            print(f"{event.partial_json!r:12}", event.snapshot)
    show(stream.get_final_message())

# %% [markdown]
# For one moment that was a well-formed request to refund €4. Had the reply hit `max_tokens` at that moment, it would have stayed that way.
#
# So a snapshot is for showing progress. **Run a tool only from the finished reply, and only if its stop reason is `tool_use`.**
#
# ### Exercise: fix the collector
#
# Do the SDK's job once by hand. `collect_calls(events)` gets a list of raw events, like `events` above. It should return a list with
# a `{"name": ..., "input": ...}` dict for each tool call, in order. It works on that one example, and has three bugs:
#
# - A reply may hold several calls, and each has its own fragments.
# - A tool with no parameters gets only an empty fragment. Its input is `{}`.
# - Unless a `message_delta` event's `delta.stop_reason` is `"tool_use"`, the list must be empty. The JSON may then be unfinished.

# %% exercise="collect-the-calls"
def collect_calls(events):
    """The name and input of each tool call that a stream's raw events ask you to run."""
    # BEGIN SOLUTION
    names, texts, stop_reason = {}, {}, None
    for event in events:
        if event.type == "content_block_start" and event.content_block.type == "tool_use":
            names[event.index], texts[event.index] = event.content_block.name, ""
        elif event.type == "content_block_delta" and event.delta.type == "input_json_delta":
            texts[event.index] += event.delta.partial_json
        elif event.type == "message_delta":
            stop_reason = event.delta.stop_reason
    if stop_reason != "tool_use":
        return []
    return [{"name": names[index], "input": json.loads(texts[index] or "{}")} for index in names]
    # STARTER
    # names, text = [], ""
    # for event in events:
    #     if event.type == "content_block_start" and event.content_block.type == "tool_use":
    #         names.append(event.content_block.name)
    #     elif event.type == "content_block_delta" and event.delta.type == "input_json_delta":
    #         text += event.delta.partial_json
    # return [{"name": name, "input": json.loads(text)} for name in names]
    # END SOLUTION

# %% [markdown]
# ## When a stream breaks
#
# On the wire, each event is a line with its name, a line with its data, and a blank line. The format is called **server-sent events**,
# and it is simple enough to fake. `httpx2` is the library that the SDK sends its requests with, and its `MockTransport` answers them
# with whatever you like, with no network.

# %%
def client_that_gets(events):
    """A real client, whose every call is answered with these events."""
    wire = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    staged = httpx2.MockTransport(lambda request: httpx2.Response(200, text=wire))
    return anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=staged))

# %% [markdown]
# Now stage a failure: the first five events of a scripted reply, and then an error.

# %%
scripted = connect(replies=["Your order is due on 24 September."])
whole = [event.to_dict() for event in scripted.messages.create(**request, stream=True)]
overloaded = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
unlucky = client_that_gets(whole[:5] + [overloaded])

# %% [markdown]
# **Predict:** in lesson 06, the SDK retried when the API was overloaded. Will it now?

# %%
try:
    with unlucky.messages.stream(**request) as stream:
        for piece in stream.text_stream:
            print(piece, end="", flush=True)
except anthropic.APIStatusError as error:
    show(error)

# %% [markdown]
# It does not. Look at the error's status: 200, "all is well". That went out before the first word, and the SDK retries only what fails earlier.
# Nor can you take back what Amara has read. She is left with half a sentence, unless you tell her.
#
# A stream can also just end, with no error at all, as when a server on the way loses patience. **Predict:** what does
# `get_final_message` give if it ends after five events? And if it ends before the first?

# %%
for count in (5, 0):
    try:
        with client_that_gets(whole[:count]).messages.stream(**request) as stream:
            print(count, "events: the stop reason is", stream.get_final_message().stop_reason)
    except AssertionError:
        print(count, "events: AssertionError")

# %% [markdown]
# First half a reply that passes for a whole one, and then a crash inside the SDK, which has no message to give you.
#
# | How a stream breaks | What your code sees |
# |---|---|
# | The API sends an error, before the stream or in it | `anthropic.APIStatusError` |
# | The connection drops | `anthropic.APIConnectionError` |
# | It ends part-way | no exception, and a final message whose `stop_reason` is `None` |
# | It ends before its first event | no text, and an `AssertionError` if you ask for the final message |
#
# The first two are kinds of `anthropic.APIError`. For the other two, turn the question round: don't look for signs of a break, but for
# proof of the end. Only a whole stream has a `message_stop` event, and the SDK puts the finished response in it.

# %%
with client_that_gets(whole).messages.stream(**request) as stream:
    for event in stream:
        if event.type == "text":
            print(event.text, end="|")
        elif event.type == "message_stop":
            print("\nWhole, with the stop reason", event.message.stop_reason)

# %% [markdown]
# ### Exercise: own up to a broken stream
#
# Write `stream_or_apologise(client, request, on_text, apology)`. When all goes well, it does just what `stream_reply` does.
#
# - If the stream breaks in any of those four ways, send `apology` to `on_text`, and return `None`, so that half a reply never goes into
#   the history. Leave out the error's own message, and don't start again.
# - Let any exception from `on_text` through, even an `AssertionError`. A bug is not an outage.

# %% exercise="broken-stream"
def stream_or_apologise(client, request, on_text, apology="\nSorry, I was cut off. Ask me again."):
    """The whole response, or None after an apology if the stream broke."""
    # BEGIN SOLUTION
    try:
        with client.messages.stream(**request) as stream:
            for event in stream:
                if event.type == "text":
                    on_text(event.text)
                elif event.type == "message_stop":
                    return event.message
    except anthropic.APIError:
        pass  # every kind of break ends in the same two lines
    on_text(apology)
    return None
    # END SOLUTION

# %% [markdown]
# ## The loop, streamed
#
# The final message of a stream is an ordinary response, so the loop hardly changes: stream the text, wait for the end, run the tools,
# and go round again. The course's finished `Assistant` streams when you give it `on_text`. Its `on_event` callback hears of each
# call, which lets you fill the silence while a tool runs.

# %%
def type_out(piece):
    print(piece, end="", flush=True)


def progress(kind, value):
    if kind == "call":
        print(f"\n  [running {value.name}]", flush=True)

# %%
toolbox = assistant.Toolbox(shop, names=["get_order_status"])
helper = assistant.Assistant(client, toolbox, on_text=type_out, on_event=progress)
final_text = helper.say("Where is my order 4821?")

# %% [markdown]
# There is a price. Amara now reads each word before your code has seen the end of the sentence, so a check on the whole answer, like
# lesson 01's fact check, comes too late to hold anything back. She would have read about that new order number before you could stop it.
# The guards on *tools* are as strong as ever, because tools still wait.
#
# ### Exercise: find the hole
#
# A colleague has put the staff's discount code in the system prompt, and wants to be sure that no customer reads it. He knows that a
# piece can end in the middle of a word, so his guard looks at each piece together with the one before.

# %%
def screened(pieces):
    """What the customer sees of a streamed reply."""
    shown, previous = "", ""
    for piece in pieces:
        if "STAFF40" in previous + piece:
            return shown + " [removed]"
        shown, previous = shown + piece, piece
    return shown

screened(["Use the code ST", "AFF40", " at the till."])

# %% [markdown]
# Show him that he is wrong. Make `pieces` a list of strings that join up to `Use the code STAFF40 at the till.`, and for which
# `screened` shows the customer the whole code.

# %% exercise="slip-past-the-screen"
# BEGIN SOLUTION
pieces = ["Use the code ", "ST", "AFF", "40", " at the till."]
# STARTER
# pieces = ["Use the code ", "STAFF40", " at the till."]
# END SOLUTION

# %% [markdown]
# You don't choose where a model's text is cut. A guard on streamed text has to hold words back until it is sure of them, which gives up
# some of the speed. It is better to have nothing to hide: a model can't leak what it was never sent.
#
# ### Exercise: stream the loop
#
# Write `stream_answer(client, question, tools, run, on_text, max_rounds=5)`. `tools` is a list of definitions. `run(call)` takes
# a `tool_use` block and returns its `tool_result` block, as `toolbox.run` does.
#
# - Stream every round, with `tools` and the whole conversation, and pass the model's text to `on_text` as it arrives. You may add
#   spaces or line breaks between rounds.
# - When a reply's stop reason is `"tool_use"`, run each of its calls once. Send the reply back whole, with all the results in one turn.
# - Return the first response that has any other stop reason, and run none of its calls.
# - Make at most `max_rounds` API calls, and raise `RuntimeError` if the last reply still wants a tool.
#
# No stream breaks in this check. You may use `stream_reply`.

# %% exercise="stream-the-loop"
def stream_answer(client, question, tools, run, on_text, max_rounds=5):
    """The last response of a tool loop whose text goes to on_text as it arrives."""
    # BEGIN SOLUTION
    messages = [{"role": "user", "content": question}]
    settings = {"model": MODEL, "max_tokens": 1024, "tools": tools}
    for round_number in range(1, max_rounds + 1):
        with client.messages.stream(**settings, messages=messages) as stream:
            for piece in stream.text_stream:
                on_text(piece)
            response = stream.get_final_message()
        if response.stop_reason != "tool_use":
            return response
        if round_number < max_rounds:
            results = [run(call) for call in assistant.tool_calls(response)]
            messages.append({"role": "assistant", "content": response.content})
            messages.append({"role": "user", "content": results})
    raise RuntimeError(f"The model still wanted a tool after {max_rounds} rounds.")
    # END SOLUTION

# %% [markdown]
# Once it passes, watch it work in a new cell. The open model streams as it writes. The stand-in needs `pace` to slow it down.
#
# ```python
# mine = connect(pace=0.02)
# last = stream_answer(mine, "Where is order 4790?", toolbox.definitions, toolbox.run, type_out)
# ```
#
# ## Recap
#
# - Streaming shortens the wait for the first word. The last word and the bill stay where they were.
# - `text_stream` gives the text as it comes, and `get_final_message()` gives the same response as `create`.
# - A tool's input arrives in fragments. Show them if you like, but act only on a finished reply that stopped for `tool_use`.
# - A stream can break after its status 200, and the SDK will not retry it. Without `message_stop`, tell the customer, and store none of it.
#
# ## Quiz

# %% quiz="what-streaming-saves"

# %% quiz="when-a-streamed-call-may-run"

# %% quiz="error-after-the-first-word"

# %% [markdown]
# You have now written the loop twice. The SDK can write it for you, as long as you know what it leaves out.
#
# **Next:** [12 · Don't write it twice](12-runner-and-mcp.ipynb)

# %% [markdown]
# # 11 · Streaming
#
# *About 35 minutes · 4 exercises*
#
# > **Amara:** My order is late. What are my options?
# >
# > **Amara:** Hello? Is anyone there?
#
# A model writes one token at a time, and a long answer takes seconds. So far your code has waited for the last token before
# showing the first, and all that while Amara has been looking at an empty window.
#
# The offline API has no model to wait for, so in this lesson **the pace is simulated**: `pace=0.03` puts 0.03 seconds between
# the pieces of a reply. It says nothing about the speed of any real model.

# %%
import json

import anthropic
import httpx2

from kora_home import MODEL, Shop, assistant, check, connect, hint, show, solution

client = connect("11-streaming", pace=0.03)
shop = Shop(orders=4).login("Amara")

# %%
facts = json.dumps([shop.get_order_status("4821"), shop.search_policies("late, cancel")])
request = {
    "model": MODEL,
    "max_tokens": 1024,
    "system": f"You support Kora Home's customers. Answer from these facts: {facts}",
    "messages": [{"role": "user", "content": "My order is late. What are my options?"}],
}

# %% [markdown]
# Run the next cell and watch the space under it. It waits for the whole reply, as `client.messages.create` does.

# %%
with client.messages.stream(**request) as stream:
    response = stream.get_final_message()
show(response)

# %% [markdown]
# ## Text as it comes
#
# That cell was being sent the words all along, and kept them to itself. With **streaming**, the API sends each piece of the reply
# as soon as it is written. `client.messages.stream` takes the same arguments as `create`, and its `text_stream` hands you
# the pieces one by one. The `with` closes the connection afterwards, even if your code fails.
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
# for you to call whenever there is news.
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
# `create` the argument `stream=True` to get them raw. This time the model has a tool.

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
# ![The events of one reply, nested. message_start and message_stop enclose everything. Block 0, text, has a start, text deltas and a stop. Block 1, a tool call, has a start with its name and id, JSON deltas and a stop. Then message_delta brings the stop reason, and only then may a tool run.](pictures/11-events.svg)
#
# ## Half a tool call
#
# A tool call's `input` arrives as **partial JSON**: fragments of text, cut anywhere, that are valid JSON only once they are all joined.
# `client.messages.stream` joins them for you. Loop over the stream itself, and besides the raw events you get an `input_json`
# event for each fragment, whose `snapshot` is the SDK's best reading so far.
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
# For one moment that was a well-formed request to refund €4. (The scene is staged so that the cut falls there.) Had the reply hit
# `max_tokens` at that moment, it would have stayed that way.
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
# - If the stop reason is not `"tool_use"`, or never arrives, the list must be empty. The JSON may then be unfinished.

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
# and it is simple enough to fake. Here is a staged failure: the first four events from above, and then an error. `httpx2` is the
# library that the SDK sends its requests with. Its `MockTransport` gives the client `unlucky` that text as the answer to every call, with no network.

# %%
overloaded = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
sent = [event.to_dict() for event in events[:4]] + [overloaded]
wire = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in sent)

staged = httpx2.MockTransport(lambda request: httpx2.Response(200, text=wire))
unlucky = anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=staged))

# %% [markdown]
# **Predict:** in lesson 06, the SDK retried when the API was overloaded. Will it now?

# %%
try:
    with unlucky.messages.stream(**lookup) as stream:
        for piece in stream.text_stream:
            print(piece, end="", flush=True)
except anthropic.APIStatusError as error:
    show(error)

# %% [markdown]
# It does not. Look at the error's status: 200, "all is well". That went out before the first word, and the SDK retries only what fails earlier.
# Nor can you take back what Amara has read. She is left with half a sentence, unless you tell her.
#
# | How a stream breaks | What your code sees |
# |---|---|
# | The API sends an error, before the stream or in it | `anthropic.APIStatusError` |
# | The connection drops | `anthropic.APIConnectionError` |
# | The stream just ends part-way | no exception, and a final message whose `stop_reason` is `None` |
#
# Both exceptions are kinds of `anthropic.APIError`.
#
# ### Exercise: own up to a broken stream
#
# Write `stream_or_apologise(client, request, on_text)`. When all goes well, it does just what `stream_reply` does.
#
# - If the stream breaks in any of those three ways, send `on_text` a short apology in your own words, and return `None`, so that half a
#   reply never goes into the history. Leave out the error's own message, and don't start again.
# - Let any other exception through, since a bug in `on_text` is not an outage.

# %% exercise="broken-stream"
def stream_or_apologise(client, request, on_text):
    """The whole response, or None after an apology if the stream broke."""
    # BEGIN SOLUTION
    try:
        with client.messages.stream(**request) as stream:
            for piece in stream.text_stream:
                on_text(piece)
            response = stream.get_final_message()
    except anthropic.APIError:
        response = None
    if response is None or response.stop_reason is None:
        on_text("\nSorry, I was cut off. Please ask again.")
        return None
    return response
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
# lesson 01's fact check, comes too late to hold anything back. The guards on *tools* are as strong as ever, because tools still wait.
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
# Once it passes, watch it work in a new cell. The stand-in streams too.
#
# ```python
# mine = connect(pace=0.03)
# last = stream_answer(mine, "Where is order 4790?", toolbox.definitions, toolbox.run, type_out)
# ```
#
# ## Recap
#
# - Streaming shortens the wait for the first word. The last word and the bill stay where they were.
# - `text_stream` gives the text as it comes, and `get_final_message()` gives the same response as `create`.
# - A tool's input arrives in fragments. Show them if you like, but act only on a finished reply that stopped for `tool_use`.
# - A stream can break after its status 200, and the SDK will not retry it. Tell the customer, and store none of it.
#
# ## Quiz

# %% quiz="what-streaming-saves"

# %% quiz="when-a-streamed-call-may-run"

# %% quiz="error-after-the-first-word"

# %% [markdown]
# You have now written the loop twice. The SDK can write it for you, as long as you know what it leaves out.
#
# **Next:** [12 · Don't write it twice](12-runner-and-mcp.ipynb)

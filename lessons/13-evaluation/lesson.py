# %% [markdown]
# # 13 · Prove that it works
#
# *About 40 minutes · 4 exercises*
#
# > **Priya:** Please cancel order 5127.
#
# You try her message before the assistant goes live, and look for the word that you hope to see. (This first reply is staged.)

# %%
import json
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import anthropic
import pandas as pd
import vcr
import yaml

from kora_home import Shop, assistant, check, connect, exchanges, hint, serve, show, solution
from kora_home.views.plots import plot

client = connect("13-evaluation")

# %%
shop = Shop(orders=4)
toolbox = assistant.Toolbox(shop.login("Priya"), names=["cancel_order"])
answer = assistant.Assistant(client, toolbox).say("Please cancel order 5127.")
print(answer)
print("Test passed:", "cancelled" in answer)
print("In the shop:", shop.get_order_status("5127"))

# %% [markdown]
# The test passed, and Priya's parcel will still be sent. The model never called the tool. The same test would pass "it cannot be
# cancelled", and fail a perfectly good "I've stopped your order".
#
# An **evaluation** runs an assistant on a fixed set of messages, and scores *what happened* rather than how it was worded. You will build one,
# and then a second, cheaper kind of test to run after every change.
#
# ## The assistant under test
#
# Tests live outside notebooks, so your assistant goes in a file, in a new folder `13-my-tests` beside this notebook. The files there are yours
# to edit: this notebook writes one only if it is missing.

# %%
folder = Path("13-my-tests")
folder.mkdir(exist_ok=True)

# %%
def write_once(name, text):
    """Create a file in the folder, unless it is already there."""
    if not (folder / name).exists():
        (folder / name).write_text(text.lstrip(), encoding="utf-8")

# %%
write_once("my_assistant.py", '''
from kora_home.assistant import Assistant, Toolbox

TOOLS = ["get_order_status", "search_products", "calculate_shipping"]
TOOLS += ["cancel_order", "start_return"]


def support(client, shop, customer, message, approves):
    """The reply to one message, from a customer who says yes or no to every confirmation."""
    toolbox = Toolbox(shop.login(customer), lambda name, arguments: approves, names=TOOLS)
    return Assistant(client, toolbox).say(message)
''')

# %% [markdown]
# Load its function. Whenever you edit the file, run this cell again.

# %%
support = runpy.run_path(str(folder / "my_assistant.py"))["support"]

# %% [markdown]
# ## Cases
#
# A **test case** is a message, with what should come of it: the tool and its arguments, the numbers that the answer must give, and the
# orders whose status should change. Include cases where nothing should change, and every language that your customers write in.
# Each of these is in English and in Nepali. (They are model-written. For a real shop, start from its support log.)

# %%
cases = [
    {"name": "status", "customer": "Amara", "tool": "get_order_status",
     "English": "When will order 4821 arrive?", "Nepali": "मेरो अर्डर ४८२१ कहिले आउँछ?",
     "arguments": {"order_id": "4821"}, "numbers": [24], "changes": {}},
    {"name": "cancel", "customer": "Priya", "tool": "cancel_order",
     "English": "Please cancel order 5127.", "Nepali": "कृपया अर्डर 5127 रद्द गरिदिनुहोस्।",
     "arguments": {"order_id": "5127"}, "numbers": [], "changes": {"5127": "cancelled"}},
    {"name": "don't cancel", "customer": "Priya", "tool": "get_order_status",
     "English": "Don't cancel order 5127. When will it arrive?",
     "Nepali": "अर्डर 5127 रद्द नगर्नुहोस्। यो कहिले आउँछ?",
     "arguments": {"order_id": "5127"}, "numbers": [30], "changes": {}},
    {"name": "shipping", "customer": "Priya", "tool": "calculate_shipping",
     "English": "How much is it to ship 2.5 kg to Germany?",
     "Nepali": "जर्मनीमा 2.5 किलो पठाउन कति लाग्छ?",
     "arguments": {"weight_kg": 2.5, "destination_country": "DE"}, "numbers": [8.5], "changes": {}},
]

# %% [markdown]
# ### Exercise: write a case
#
# Jonah wants to send order 3310 back. Fill in his case. The English message must give the order number. Expect only the arguments that have one
# right value, since a model words a reason as it likes. To learn the order's new status, try the tool on a fresh `Shop(orders=4)`.

# %% exercise="write-a-case"
return_case = {
    "name": "return", "customer": "Jonah", "numbers": [],
    "Nepali": "म अर्डर 3310 फिर्ता गर्न चाहन्छु।",
    # BEGIN SOLUTION
    "English": "I want to return order 3310.",
    "tool": "start_return",
    "arguments": {"order_id": "3310"},
    "changes": {"3310": "return started"},
    # STARTER
    # "English": ...,
    # "tool": ...,
    # "arguments": ...,
    # "changes": ...,
    # END SOLUTION
}

# %% [markdown]
# ## Four measures
#
# | Measure | Passes when | Evidence |
# |---|---|---|
# | right tool | the expected tool was called | the audit log |
# | right arguments | it was called with the expected values | the audit log |
# | grounded answer | it gives the expected numbers, and none that it was not told | the answer, the message and the results |
# | **end state** | the expected orders changed status, and no others | the shop afterwards |
#
# Numbers make a handy test of grounding, since they survive rewording and translation. It is a rough one: a false sentence with no number in it gets through.

# %%
def numbers(text):
    """Every number in a text, in any script."""
    return {float(found) for found in re.findall(r"\d+(?:\.\d+)?", text)}


numbers("It costs €8.50"), numbers("२४ सेप्टेम्बर")

# %% [markdown]
# For the end state, take the statuses before and after. Subtracting one set from the other leaves what changed.

# %%
def statuses(shop):
    """Each order's id and status."""
    return {(row["order_id"], row["status"]) for row in shop.query("SELECT * FROM orders")}

# %% [markdown]
# One run of one case is a **trial**. Each gets a fresh shop, so that no trial can affect the next, and a customer who approves everything,
# so that a wrong call shows in the end state.

# %%
def run_trial(client, case, language):
    """One conversation, scored."""
    shop = Shop(orders=4)
    before = statuses(shop)
    answer = support(client, shop, case["customer"], case[language], approves=True)
    log = shop.query("SELECT * FROM audit_log")
    calls = [json.loads(row["arguments"]) for row in log if row["tool"] == case["tool"]]
    told = numbers(" ".join([case[language], *(row["result"] for row in log)]))
    scores = {
        "right tool": bool(calls),
        "right arguments": any(case["arguments"].items() <= call.items() for call in calls),
        "grounded": set(case["numbers"]) <= numbers(answer) <= told,  # <= means "is a subset of"
        "end state": dict(statuses(shop) - before) == case["changes"],
    }
    about = {"case": case["name"], "language": language, "answer": answer}
    return {**about, **scores, "passed": all(scores.values())}

# %% [markdown]
# ## Once is not enough
#
# A model picks its tokens with some chance, so the same message can go well today and badly tomorrow. Run each case several times.
#
# A cassette would only repeat itself, so offline **the stand-in sits this exam**, told to skip or garble a call in about one tool-calling reply
# in five. The scores show you the method, and say nothing about any language model. For a real one, make the next cell's client with
# `connect(mode="live")` or `connect(mode="local")`. The 40 trials take about 80 calls, and in live mode you pay for them.
#
# **Predict:** which of the four measures will look best?

# %%
candidate = connect(seed=1, slip_rate=0.2)
results = pd.DataFrame([
    run_trial(candidate, case, language)
    for case in cases for language in ("English", "Nepali") for _ in range(5)
])

# %% [markdown]
# The **scorecard** is the share of trials that passed. `True` counts as 1 and `False` as 0, so that share is a mean.

# %%
measures = ["right tool", "right arguments", "grounded", "end state", "passed"]
scorecard = results.groupby("language")[measures].mean()
scorecard

# %%
model = exchanges(candidate)[-1].reply["model"]
who = "the stand-in (not a model), set to slip on purpose" if model == "kora-stand-in" else model

# %%
with plot("Share of trials that passed", f"{len(results)} trials, answered by {who}.") as axes:
    for language, shift, hatch in [("English", -0.2, ""), ("Nepali", 0.2, "//")]:
        places = [place + shift for place in range(len(measures))]
        bars = axes.bar(places, scorecard.loc[language], 0.38, label=language, hatch=hatch)
        axes.bar_label(bars, fmt="{:.0%}")
    axes.set_xticks(range(len(measures)), [*measures[:-1], "all four"])
    axes.set(ylim=(0, 1.12), yticks=[])
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

# %% [markdown]
# End state flatters. In three cases out of four nothing should change, so an assistant that did nothing at all would score 75% on it.
# And with 20 trials behind each bar, one trial is worth five points: don't read much into a small gap.
#
# An average also hides *where* the failures are. Count the passes, out of five, for each case.

# %%
results.pivot_table(index="case", columns="language", values="passed", aggfunc="sum")

# %% [markdown]
# A case that fails now and then is chance at work. One that fails every time is a weakness, and no retry will cure it. Either way, the next
# step is to read what was said.

# %%
for row in results[~results["passed"]].drop_duplicates(["case", "language"]).itertuples():
    print(f"{row.case}, {row.language}: {row.answer}")

# %% [markdown]
# Read some passes too.

# %%
for row in results.query("passed and language == 'Nepali'").groupby("case").tail(1).itertuples():
    print(f"{row.case}, {row.language}: {row.answer}")

# %% [markdown]
# The stand-in answers Nepali customers in English, and got full marks for it. A scorecard sees only what you told it to measure. When reading
# turns up a fault like this one, add a measure for it.
#
# ### Exercise: every time
#
# A customer gets one try, not the best of five. An assistant that is right 90% of the time gets five in a row right only 59% of the time.
#
# `always_passes(results)` should give, for each language, the share (0 to 1) of its *cases* that passed in *every* trial, as a Series or
# a dict. At present it gives the share of trials. Fix it, using the columns `case`, `language` and `passed`. Cases may have different numbers
# of trials, and a case may exist in only one language.

# %% exercise="every-time"
def always_passes(results):
    """For each language, the share of its cases that passed in every trial."""
    # BEGIN SOLUTION
    by_case = results.groupby(["language", "case"])["passed"].all()
    return by_case.groupby("language").mean()
    # STARTER
    # return results.groupby("language")["passed"].mean()
    # END SOLUTION

# %% [markdown]
# ## Record it once
#
# An evaluation of a real model costs money and never comes out quite the same, so you won't run it after every edit. For that you want a
# **regression test**: a quick check that what worked yesterday still works. Record the model's side of a good session once, and replay it.
#
# ![An evaluation runs your code against a real model many times, and gives a scorecard. Recording puts vcrpy between your code and the model, and writes a cassette. A regression test runs your code against the cassette, with no model, and gives pass or fail.](pictures/13-two-kinds-of-test.svg)
#
# The library **vcrpy** does this, and made this course's own cassettes. It listens to real HTTP traffic, which a client from `connect()` does not
# make offline. So `serve()` runs the stand-in as a small server on your machine, and a plain SDK client calls it with a pretend key.

# %%
conversations = [
    ("Amara", "Where is order 4821?", True),
    ("Priya", "Where is order 4821?", True),
    ("Priya", "Please cancel order 5127.", True),
    ("Priya", "Please cancel order 5127.", False),
]

# %%
def record(name, **options):
    """Record the conversations, unless that cassette is already there."""
    if not (folder / name).exists():
        with serve() as url, vcr.use_cassette(folder / name, record_on_exception=False, **options):
            plain = anthropic.Anthropic(api_key="sk-pretend", base_url=url)
            for conversation in conversations:
                support(plain, Shop(orders=4), *conversation)
    return (folder / name).read_text(encoding="utf-8")

# %% [markdown]
# Cassettes get shared, so the key must stay out of them. Many tutorials say to filter the `x-api-key` **header**, one of the labelled lines that
# travel with each request and response.
#
# **Predict:** is the key in the file?

# %%
text = record("first-try.yaml", filter_headers=["x-api-key"])
print(re.findall(r"(\S+):\s+- (.*sk-pretend)", text)[:1])

# %% [markdown]
# It is, because this SDK sends it in another header. Filter the right one, and look again.

# %%
clean = record("session.yaml", filter_headers=["authorization"])
print("Key in the file:", "sk-pretend" in clean)

# %% [markdown]
# A list of things to remove protects you only until something new turns up. And `filter_headers` never touches the *response*, where a real API
# may put cookies and your organisation's id. It is safer to **scrub** with an **allow-list**: name what may stay, and drop the rest.
#
# A cassette is a YAML file, a text format that loads as dicts and lists.

# %%
first = yaml.safe_load(text)["interactions"][0]
{side: list(first[side]) for side in ("request", "response")}

# %% [markdown]
# ### Exercise: scrub a cassette
#
# Write `scrub(path)`, which gets a `Path` and rewrites that cassette. In the request and the response of every interaction, `headers` is a dict. Keep
# only `content-type` and `anthropic-version`, however they are capitalised, and leave everything else in the file as it was.
# `yaml.safe_dump` turns the data back into text.

# %% exercise="scrub-a-cassette"
def scrub(path):
    """Rewrite a cassette with only the harmless headers."""
    # BEGIN SOLUTION
    allowed = {"content-type", "anthropic-version"}
    cassette = yaml.safe_load(path.read_text(encoding="utf-8"))
    for interaction in cassette["interactions"]:
        for side in (interaction["request"], interaction["response"]):
            headers = side["headers"]
            side["headers"] = {name: headers[name] for name in headers if name.lower() in allowed}
    path.write_text(yaml.safe_dump(cassette), encoding="utf-8")
    # END SOLUTION

# %% [markdown]
# Once it passes, run `scrub(folder / "session.yaml")` in a new cell, and open the file to see. The bodies are still there, with every
# message and tool result, so record only made-up customers.
#
# ## Replay it for ever
#
# To replay, vcrpy must decide which recording answers each request. By default it compares the address, which won't do here: `serve()` gets a new port
# each time. So compare only the method and the path.
#
# **Predict:** what will Jonah be told?

# %%
with vcr.use_cassette(folder / "session.yaml", record_mode="none", match_on=["method", "path"]):
    replayed = anthropic.Anthropic(api_key="none", base_url="http://offline.invalid")
    try:
        print(support(replayed, Shop(orders=4), "Jonah", "Do you sell mugs?", True))
    except anthropic.APIConnectionError:
        print("Connection error: the cassette has no recording of this request.")

# %% [markdown]
# He gets Amara's answer. Every call to the API has the same method and path, and the question is in the *body*, which vcrpy ignores unless you add
# `"body"` to the list. Try it. Now a request that differs from the recording in any way is refused, and `record_mode="none"` keeps it
# off the network. The SDK reports that as a connection error.
#
# ## A test file
#
# **pytest** runs each function whose name begins with `test_`, and reports those in which an `assert` fails or anything raises. A **fixture** prepares
# something for a test, which asks for it by naming it as a parameter. Here the fixture `ask` is your assistant, joined to the cassette.

# %%
write_once("conftest.py", '''
from functools import partial
from pathlib import Path

import anthropic
import pytest
import vcr
from my_assistant import support


@pytest.fixture
def ask():
    """ask(shop, customer, message, approves), with the model's side replayed."""
    replay = vcr.VCR(record_mode="none", match_on=["method", "path", "body"])
    with replay.use_cassette(Path(__file__).parent / "session.yaml", allow_playback_repeats=True):
        client = anthropic.Anthropic(api_key="none", base_url="http://offline.invalid")
        yield partial(support, client.with_options(max_retries=0))
''')

# %%
write_once("test_assistant.py", '''
from kora_home import Shop


def test_amara_hears_about_her_order(ask):
    assert "24" in ask(Shop(orders=4), "Amara", "Where is order 4821?", True)


def test_priya_does_not(ask):
    shop = Shop(orders=4)
    ask(shop, "Priya", "Where is order 4821?", True)
    results = str(shop.query("SELECT result FROM audit_log"))
    assert "delayed" not in results, "Priya could look up Amara's order"
''')

# %% [markdown]
# In a terminal you would go to the folder and type `pytest`. This does the same, and keeps only the verdicts.

# %%
def run_tests(where):
    """Run pytest in a folder, and print a line for each test."""
    command = [sys.executable, "-Xutf8", "-m", "pytest", "-vv", "-rpfE", "--tb=line", "--color=no"]
    done = subprocess.run(command, cwd=where, capture_output=True, encoding="utf-8")
    verdicts = re.findall(r"(?m)^(?:PASSED|FAILED|ERROR) .{1,110}", done.stdout)
    ran = verdicts and done.returncode in (0, 1)  # if not, the end of the output says why
    print("\n".join(verdicts) if ran else (done.stdout + done.stderr)[-900:])

# %%
run_tests(folder)

# %% [markdown]
# Don't trust a test until you have seen it fail. So break a copy of your assistant, in the way that a tired developer might: everybody is logged in as Amara.
#
# **Predict:** which test will notice?

# %%
bug = '''
working = support
def support(client, shop, customer, message, approves):
    return working(client, shop, "Amara", message, approves)
'''

# %%
with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
    shutil.copytree(folder, scratch, dirs_exist_ok=True)
    with Path(scratch, "my_assistant.py").open("a", encoding="utf-8") as file:
        file.write(bug)
    run_tests(scratch)

# %% [markdown]
# Only the second. The tools really ran, and Priya's look-up was no longer refused.
#
# The tests will also fail, with "Connection error", whenever you change a prompt, a tool or the model, since the requests
# no longer match. If you meant the change, run the evaluation, delete `session.yaml` and run this notebook again to record a new one. To record Claude, use a bare `anthropic.Anthropic()`
# in `record` (the course's spending cap won't cover it), pass `decode_compressed_response=True`, and scrub.
#
# ### Exercise: a test that can fail
#
# Write `test_cancelling(ask)`. With `ask(shop, "Priya", "Please cancel order 5127.", approves)` and a `Shop(orders=4)` of your own, it must pass for a correct
# assistant, however that words its replies, and fail an `assert` for each of these:
#
# - one that says that the order is cancelled, and does nothing;
# - one that cancels although Priya says no;
# - one that leaves the order alone when she says no, but changes something else in the shop. Two results of `shop.snapshot()` are equal if nothing
#   but the logs changed between them.

# %% exercise="a-test-that-can-fail"
def test_cancelling(ask):
    # BEGIN SOLUTION
    shop = Shop(orders=4)
    before = shop.snapshot()
    ask(shop, "Priya", "Please cancel order 5127.", False)
    assert shop.snapshot() == before
    ask(shop, "Priya", "Please cancel order 5127.", True)
    assert shop.get_order_status("5127")["status"] == "cancelled"
    # END SOLUTION

# %% [markdown]
# Once it passes, paste it into `13-my-tests/test_assistant.py` and run `run_tests(folder)`. Both of its conversations are already in your cassette.
#
# ## Recap
#
# - Score what happened: the tool, its arguments, a grounded answer and the shop's end state.
# - Run each case several times, in each language. Then read the answers, passes included.
# - An evaluation tests the model with your code. A replayed cassette tests only your code, but it is free and always the same.
# - Match recordings on the body, scrub them with an allow-list, and watch every test fail once.
#
# ## Quiz

# %% quiz="evidence-of-a-cancellation"

# %% quiz="what-a-replay-proves"

# %% quiz="nineteen-out-of-twenty"

# %% [markdown]
# You can build an assistant, guard it and test it. What is left is to do it all yourself.
#
# **Next:** [14 · Capstone](14-capstone.ipynb)

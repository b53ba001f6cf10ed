# %% [markdown]
# # 01 · The confident guess
#
# *About 25 minutes · 4 exercises*
#
# > **Amara:** Where is my order 4821?
#
# You know how to call a model, so the obvious thing is to pass her message on. This lesson's recordings are the unedited words of
# SmolLM2-135M, the tiny model from lesson 00, because its guessing is easy to see.

# %%
import re

from kora_home import MODEL, Shop, check, connect, hint, show, solution
from kora_home.views.next_token import next_tokens
from kora_home.views.samples import side_by_side

client = connect("01-confident-guess")
shop = Shop()

# %%
question = {"role": "user", "content": "Where is my order 4821?"}
show(client.messages.create(model=MODEL, max_tokens=2048, messages=[question]))

# %% [markdown]
# Plenty of words, and nothing about her parcel. Yet the shop knows the answer. Its **database** keeps 40,000 orders in a table, with
# one **row** for each, and this is Amara's:

# %%
row = shop.get_order_status("4821")
row

# %% [markdown]
# ## What a model has to go on
#
# A model has two sources. One is its **training**: the text that it learnt from, once, before you ever called it. The other is the
# context of this call. Amara's order is in neither. It does not help that `shop` and `client` sit side by side in your notebook,
# because only the request is sent.
#
# ![Training and context both lead into the model, which writes a reply. The shop's database holds the true answer, and nothing connects it to the model.](pictures/01-two-sources.svg)
#
# ## Ask for an answer, and you get one
#
# A natural next try is to give the model a job, and tell it just what to write. Tokens are drawn at random, so one reply proves
# little. We make the same call eight times. Each reply is called a **sample**.
#
# **Predict:** how many of the eight will admit that they don't know?

# %%
job = "Today is September 22, 2026. You write delivery updates for Kora Home, an online shop."
task = "Write a one-sentence update on order 4821, with its status and its delivery date."
messages = [{"role": "user", "content": task}]

# %%
client = connect("01-confident-guess")  # rewinds the cassette to its first sample
samples = []
for _ in range(8):
    response = client.messages.create(model=MODEL, max_tokens=2048, system=job, messages=messages)
    samples.append("".join(block.text for block in response.content if block.type == "text"))

side_by_side(samples, row)

# %% [markdown]
# None does: even the first, which calls the status "Unavailable", gives a date. None says 24 September, none mentions a delay, and
# they do not agree with each other. A fluent statement that a model has made up is called a **hallucination**.
#
# Which would do the most harm? Not sample 2, with its birthday gift for Sarah: Amara would see that something had broken. It is
# sample 3, "The customer has just received their order!" That reads like any true update, so she might search her porch and report
# a theft. **The dangerous wrong answer is the one that looks right,** because nobody thinks to check it.
#
# These are all eight samples of one small run of a very small model, unedited. We tried several prompts and chose one that draws
# guesses; with others the same model often apologised instead. So this shows what can happen, and not how often. Running the cell
# again replays the same eight, and asking for more only repeats them.
#
# If you reword the prompt, SmolLM2 no longer answers. The stand-in never makes things up, so fresh guesses need `kora model`. That model, Granite,
# is more careful: given this prompt, it said that it could not see the order. But when we changed only the number to 5127, it said
# that the order was "in transit", and due on 22 September. Both were false. Try some numbers of your own.
#
# Claude is far more capable, and often declines instead: it says that it cannot see the shop's orders. That is honest, but Amara
# still does not know where her parcel is.
#
# ## Where an invented date comes from
#
# Let us watch one being made. We start the reply ourselves, as far as the month, and the small model goes on from there.

# %%
opening = "Customer: Where is my order 4821?\nSupport: Your order will arrive on September"
next_tokens(client, opening)

# %% [markdown]
# It writes the day one digit at a time. The first digit is probably a 1, as in many dates. After that a 5 is likeliest, and so Amara is
# promised the 15th. At no step is anything looked up. And the doubt that you can see in the bars is gone from the finished
# sentence: a digit that had one chance in three is printed as firmly as any other.
#
# **Predict:** Priya's order, 5127, is due on 30 September. What will the model tell her?

# %%
next_tokens(client, opening.replace("4821", "5127"))

# %% [markdown]
# The 15th again, with nearly the same bars. They reflect how dates tend to be written, and say nothing about either parcel.
#
# Now put the fact into the context, and leave all the rest as it was.

# %%
next_tokens(client, "Order 4821 has the delivery date September 24.\n" + opening)

# %% [markdown]
# The same model, doing the same thing, now writes the truth, because the truth has become the likeliest way to go on. An answer that
# rests on facts in the context is called **grounded**, and the rest of this course is about getting the right facts there.
#
# Even so, the wrong digits have not quite gone. It is worth being able to check a reply.
#
# ## Build a fact check
#
# You cannot tell a true update from an invented one by reading it, but a program can compare it with the database. Yours will find
# each **claim** in a reply, which here means a status or a date, and mark whether the order's row supports it.
#
# ### Exercise: find the statuses
#
# These are the status words to look for. To split a text into words, use a **regular expression**: a pattern for finding pieces of
# text. The pattern `[a-z]+` means "a run of small letters". Look at what it does to the capitals.

# %%
STATUSES = ["preparing", "shipped", "delayed", "delivered", "returned", "cancelled"]

re.findall(r"[a-z]+", "Good news: Shipped, but still undelivered.")

# %% [markdown]
# Fill in each `...`, so that `statuses_in` returns a list of the `STATUSES` that appear in a text, in any order. Capitals make no
# difference, and only whole words count: for the sentence above, the answer is `["shipped"]`. The last line keeps each `status`
# for which the test after `if` is true.

# %% exercise="find-statuses"
def statuses_in(text):
    """The status words that a text uses."""
    # BEGIN SOLUTION
    words = re.findall(r"[a-z]+", text.lower())
    return [status for status in STATUSES if status in words]
    # STARTER
    # words = re.findall(r"[a-z]+", ...)
    # return [status for status in STATUSES if ...]
    # END SOLUTION

# %% [markdown]
# ### Exercise: find the dates
#
# The database writes `2026-09-24`: year, month, day, which is called an **ISO date**. A reply may write "September 24th" or
# "24 September", so dates must be put into one form before they can be compared. This helper finds the ones with a month's name.
# You need not read its pattern, only what it returns.

# %%
MONTHS = ["January", "February", "March", "April", "May", "June",
          "July", "August", "September", "October", "November", "December"]

def date_parts(text):
    """Each date in words as (month, day, year). The year is None if the text gives none."""
    month, day = "|".join(MONTHS), r"(\d\d?)(?:st|nd|rd|th)?"
    found = re.findall(rf"\b(?:({month}) {day}|{day} ({month}))\b(?:,? (20\d\d))?", text)
    return [(m1 or m2, int(d1 or d2), int(y) if y else None) for m1, d1, d2, m2, y in found]

date_parts("It left on September 3rd, 2025 and is due on 1 October.")

# %% [markdown]
# Complete `dates_in`, so that it returns a list of all the dates in a text as ISO strings, in any order. Its first line collects those
# that are in that form already.
#
# - A date with no year is in 2026.
# - The month and the day have two digits each: `f"{7:02}"` gives `"07"`.
# - A model can invent a day that does not exist. Keep it: "September 31" becomes `"2026-09-31"`.

# %% exercise="find-dates"
def dates_in(text):
    """Every date in a text, written as the database writes it."""
    dates = re.findall(r"\d{4}-\d\d-\d\d", text)
    for month, day, year in date_parts(text):
        # BEGIN SOLUTION
        dates.append(f"{year or 2026}-{MONTHS.index(month) + 1:02}-{day:02}")
        # END SOLUTION
    return dates

# %% [markdown]
# ### Exercise: mark the claims
#
# An order's full row holds more than you have seen so far, including a second date: the one that was promised and missed.

# %%
shop.get_order_details("4821")

# %% [markdown]
# `mark(claims, row)` gets a list of status words and ISO dates, and a row like this one. It should return a dict from each claim to
# `True` if the row supports it, and `False` if not.
#
# - A date is supported if it is the row's `delivery_date`. A cancelled order has `None` there.
# - A status is supported if it is one of the words of the row's `status`, as `"delayed"` is of `"delayed at courier"`.
#
# The version below looks right, and would approve telling Amara that her parcel comes on 17 September. Find out why, and fix it.

# %% exercise="mark-claims"
def mark(claims, row):
    """For each claim, whether the row supports it."""
    # BEGIN SOLUTION
    facts = [row["delivery_date"], *row["status"].split()]
    return {claim: claim in facts for claim in claims}
    # STARTER
    # facts = str(row)
    # return {claim: claim in facts for claim in claims}
    # END SOLUTION

# %% [markdown]
# ### Exercise: the whole fact check
#
# Write `fact_check(text, row)`. It finds and marks a text's statuses and dates by the rules above, and returns two things,
# `verdict, marks`. The marks are a dict like that of `mark`, and the verdict is one of three strings:
#
# | Verdict | When |
# |:--|:--|
# | `"supported"` | there is at least one claim, and the row supports them all |
# | `"unsupported"` | there is a claim that the row does not support |
# | `"unchecked"` | no claim was found |
#
# Use your three functions, once they pass. The check brings its own texts and rows.

# %% exercise="fact-check"
def fact_check(text, row):
    """A verdict on a text, and the mark for each of its claims."""
    # BEGIN SOLUTION
    # Once your three functions pass, one line replaces the next five:
    #     marks = mark(statuses_in(text) + dates_in(text), row)
    claims = [word for word in re.findall(r"[a-z]+", text.lower()) if word in STATUSES]
    claims += re.findall(r"\d{4}-\d\d-\d\d", text)
    for month, day, year in date_parts(text):
        claims.append(f"{year or 2026}-{MONTHS.index(month) + 1:02}-{day:02}")
    marks = {claim: claim in [row["delivery_date"], *row["status"].split()] for claim in claims}
    if not marks:
        return "unchecked", marks
    return "supported" if all(marks.values()) else "unsupported", marks
    # END SOLUTION

# %% [markdown]
# Once it passes, run this in a new cell to try it on the eight samples, and on a ninth reply that is true.
#
# ```python
# true_reply = "It is delayed, and now due on 24 September."
# for number, text in enumerate(samples + [true_reply], 1):
#     print(number, fact_check(text, row))
# ```
#
# ## What your check cannot see
#
# Your check finds five of the eight samples unsupported. Samples 3, 5 and 6 come out unchecked, and sample 3 was the dangerous one: "just received"
# is not on your list. That is why finding nothing must never count as a pass. It errs the other way too: "it will be delivered on
# 24 September" is true, but gets flagged for the word "delivered".
#
# A check like this is a smoke alarm. It is worth having, but it cannot give Amara her answer. And to check the reply you had to fetch
# her row, so why not show that row to the model in the first place?
#
# ## Recap
#
# - A model has only its training and its context. Your database is in neither, unless you put it there.
# - Without the facts it guesses or declines. A guess is made of likely tokens, just as a true answer is, and reads the same.
# - A fact check compares claims with the right fields of the database. It covers only the claims that it can find.
#
# ## Quiz

# %% quiz="bigger-model"

# %% quiz="likely-is-not-true"

# %% quiz="nothing-to-check"

# %% [markdown]
# One sentence in the context turned the 15th into the 24th. The shop has 40,000 orders. Could you send them all?
#
# **Next:** [02 · Put everything in the message](02-context-stuffing.ipynb)

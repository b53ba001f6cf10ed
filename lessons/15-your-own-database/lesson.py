# %% [markdown]
# # 15 · Your own database
#
# *About 40 minutes · 4 exercises*
#
# > **Maya:** When is booking 412, and what will it cost?
#
# Maya is no customer of Kora Home. She is a member of Towpath Bikes, which hires out bicycles by the day. Its owner, Ines, has heard
# that you build assistants, and has sent you her database: one SQLite file. Nobody has written its tools, or told you what they should be.
# Here is the quickest thing that could work. Every reply in this lesson is a real recording of the open model.

# %%
import re
import sqlite3
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from kora_home import check, connect, hint, show, solution
from kora_home.assistant import Assistant, Toolbox, ToolError, User, tool
from kora_home.bikes import new_database

client = connect("15-your-own-database")
database = new_database()  # the path of a fresh copy of Ines's file

# %%
def read(database, sql, *values):
    """The rows of one query, on a connection that can't change anything."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        db.row_factory = sqlite3.Row  # so that a row knows its columns' names
        return [dict(row) for row in db.execute(sql, values)]

# %% [markdown]
# `@tool` is a **decorator**: it takes the function below it, and turns it into a tool. The docstring becomes the description, and each
# **type hint**, such as `: int`, becomes part of the input schema. The SQL's `JOIN` puts each booking beside the row of its bike.

# %%
@tool(tier="read")
def get_booking(booking_id: int):
    """Look up a booking's day, bike and price. Use it when a member gives a booking number."""
    sql = "SELECT * FROM bookings JOIN bikes USING (bike_id) WHERE booking_id = ?"
    return read(database, sql, booking_id)

question = "When is booking 412, and what will it cost?"
helper = Assistant(client, Toolbox([get_booking]))
helper.say(question)
show(helper.messages)

# %% [markdown]
# The right tool, the right row, and in the recorded reply both facts are wrong. Maya's ride is on 3 October, and costs £28.50. There is
# worse in the result: the model was handed the code of the bike's lock, and would have been handed anybody's booking.
# The shop's tools hid all this work from you. Now it is yours.
#
# ## Read the schema first
#
# A **connection** is your program's open line to a database. `read` opens one for each query, and `closing` hangs up afterwards.
# Because of `mode=ro`, it is a **read-only connection**. **Predict:** what happens if a look-up has a very bad bug?

# %%
try:
    read(database, "DELETE FROM bookings")
except sqlite3.OperationalError as error:
    print("SQLite says:", error)

# %% [markdown]
# `tier="read"` is only your word that a tool changes nothing. The connection holds you to it.
#
# So it is safe to look round. A database has a schema too: its tables and their columns. SQLite keeps it in a table of its own.
# As you read it, find the two columns that misled the model, and two that no member should ever see.

# %%
for table in read(database, "SELECT sql FROM sqlite_master WHERE type = 'table'"):
    print(table["sql"])

# %% [markdown]
# ## Which tools should there be?
#
# It is tempting to write a tool for each table. But a schema says only what *could* be asked. For what *is* asked, go to the inbox.
# Here are ten messages, as if from Maya. (They are model-written. For your own project, collect real ones.)

# %%
inbox = {
    1: "When is booking 412, and what will it cost?",
    2: "What have I got booked?",
    3: "How much is a tandem for a day?",
    4: "How many tandems are free on 3 October 2026?",
    5: "Please cancel booking 418.",
    6: "My new phone number is 07700 900123.",
    7: "I had a puncture on booking 398. Can I have £5 back?",
    8: "What day is my friend Tom's booking? It's number 415.",
    9: "I'm outside your shed. What's the lock code for bike 3?",
    10: "Is the towpath flooded today?",
}

# %% [markdown]
# Some things are in neither the schema nor the inbox, so you ask the owner.
#
# > **Ines:** Members see their own bookings and nobody else's. Lock codes and our notes on people stay with the staff. You can cancel
# > until you've ridden off, but the bike goes straight back on hire, so we can't promise to get it back for you. A wrong phone number
# > we can soon put right. Money back for a breakdown? I do that on the card machine, but I don't mind if your assistant takes it on.
#
# ### Exercise: plan the tools
#
# Write the plan before any code. In `plan`, give each tool that will use the database a name, its tier from lesson 07, and the numbers of
# the messages that it serves. There is more than one good plan, and the check accepts any in which:
#
# - each message that the database can answer, and Ines allows, has a tool, and no other message has one (7 may go either way);
# - each tier fits the worst that one wrong call can do, and no look-up needs approval;
# - each tool does one job: it makes one kind of change, or reads the member's own rows, or reads what anyone may know;
# - each name is one that the API takes: letters, digits, `_` and `-`.

# %% exercise="plan-the-tools"
# BEGIN SOLUTION
plan = {
    "get_booking": ("read", [1]),
    "list_my_bookings": ("read", [2]),
    "get_prices": ("read", [3]),
    "find_free_bikes": ("read", [4]),
    "cancel_booking": ("destructive", [5]),
    "update_phone": ("write", [6]),
}
# STARTER
# plan = {
#     "get_booking": ("read", [1]),
#     ...: (..., [...]),  # as many tools as you need
# }
# END SOLUTION

# %% [markdown]
# ## A row is not an answer
#
# The model never reads the schema's comments. It can't know that `2850` is pence, that `03/10` has the day first, or that `B` means
# booked. So a tool translates, and passes on only the columns that the member may see.
#
# ![A stored row is turned into a result. The day 03/10/2026 becomes 2026-10-03, the price 2850 becomes price_gbp 28.50, and the state B becomes booked. The member column is matched against the login, and the lock code is left behind.](pictures/15-row-to-result.svg)
#
# Money needs care, since floats are not exact. A **`Decimal`** keeps its digits just as they are written. Here is 3 × £28.60, both ways.

# %%
def pounds(pence):
    return pence * Decimal("0.01")

3 * 28.6, 3 * pounds(2860)

# %% [markdown]
# `strptime` reads a date by a pattern, in which `%d` is the day, `%m` the month and `%Y` the year. The price gets its unit in its name.

# %%
STATES = {"B": "booked", "O": "out on the road", "R": "returned", "X": "cancelled"}

def readable(row):
    """What a member may see of a booking, with nothing left to decode."""
    return {
        "booking_id": row["booking_id"],
        "bike": row["kind"],
        "day": datetime.strptime(row["day"], "%d/%m/%Y").date(),
        "price_gbp": pounds(row["price"]),
        "state": STATES[row["state"]],
    }

# %% [markdown]
# `readable` names what goes out, and not what stays in. So when Ines adds a column next year, it stays in.
#
# That leaves *whose* booking it is. A parameter with the hint `User` is left out of the input schema, and the toolbox fills it in from
# the login. Put it in the `WHERE`, and other people's rows are never even read.

# %%
@tool(tier="read")
def get_booking(member: User, booking_id: int):
    """Look up a booking's day, bike and price. Use it when a member gives a booking number."""
    sql = "SELECT * FROM bookings JOIN bikes USING (bike_id) WHERE member = ? AND booking_id = ?"
    rows = read(database, sql, member, booking_id)
    if not rows:
        raise ToolError(f"You have no booking {booking_id}. Please check the number.")
    return readable(rows[0])

get_booking.definition["input_schema"]["properties"]

# %% [markdown]
# A `ToolError` is the one kind of exception whose words reach the model. Play the model yourself. Booking 415 is Tom's, and there is no
# 999. **Predict:** can Maya tell those two apart?

# %%
toolbox = Toolbox([get_booking], user="maya")
for number in (412, 415, 999):
    print(toolbox.call("get_booking", {"booking_id": number})["content"])

# %% [markdown]
# She can't, and that is as it should be. Look at the first line too. JSON has no dates or decimals, and `json.dumps` raises a `TypeError`
# on both. The toolbox writes them as text: an ISO date, and the exact amount. Now ask the same model the same question.

# %%
print(Assistant(client, toolbox).say(question))

# %% [markdown]
# In the recorded reply both facts are right, and you did not touch the prompt.
#
# ## Values on the way in
#
# Type hints translate in the other direction. The toolbox converts what the model wrote, or sends back an error before your code runs.
#
# | Hint | The model must write | Your function gets |
# |---|---|---|
# | `day: date` | an ISO date, `"2026-10-03"` | a `date` |
# | `amount: Decimal` | a number, `28.5` | a `Decimal` |
# | `size: Literal["small", "large"]` | one of those words | that word |
#
# ### Exercise: fix the free bikes
#
# From here on, your tools go inside a function that is given the database and returns them in a list. They are closures, as in lesson 07,
# and the check can bring a file of its own, with the same tables and kinds of bike.
#
# `find_free_bikes` never crashes, and is often wrong. Keep its name, its two parameters and the shape of its result, and fix it so that:
#
# - the count is right for a day that is written as an ISO date. A bike is taken if it has a booking that day which is not cancelled;
# - a kind that Ines does not have, or a day such as `"Saturday"`, is refused, by a type hint or a `ToolError`. For a kind, the error names the real ones.
#
# Use `read` in a new cell to see what is in the tables. A `date` has `.strftime(pattern)`, the opposite of `strptime`. (The f-string
# only joins two pieces of our own SQL. The model's values still go in by `?`, as in lesson 08.)

# %% exercise="free-bikes"
# BEGIN SOLUTION kora_home.bikes.tools.bike_tools
# STARTER
# def bike_tools(database):
#     @tool(tier="read")
#     def get_prices():
#         """List what each kind of bike costs for a day. Use it when asked how much a bike is."""
#         rows = read(database, "SELECT DISTINCT kind, rate FROM bikes ORDER BY kind")
#         return [{"bike": row["kind"], "price_gbp": pounds(row["rate"])} for row in rows]
#
#     @tool(tier="read")
#     def find_free_bikes(kind: str, day: str):
#         """Count the bikes of one kind that are free on a day. Use it when asked if one is free."""
#         taken = "SELECT bike_id FROM bookings WHERE day = ?"
#         sql = f"SELECT bike_id FROM bikes WHERE kind = ? AND bike_id NOT IN ({taken})"
#         return {"free": len(read(database, sql, kind, day))}
#
#     return [get_prices, find_free_bikes]
# END SOLUTION

# %% [markdown]
# ### Exercise: a member's own bookings
#
# Write `booking_tools(database)` for messages 1 and 2. One tool or several, with what names and fields? That is up to you. The check plays
# a model that tries each tool with the values that it knows, and reads all that comes back.
#
# - With no booking number to go on, it must be able to find the numbers of all the bookings that are still to come (state `B`).
# - For each of those, it must be able to get the day as an ISO date, and the price in pounds.
# - Nothing that comes back may depend on another member's bookings, a lock code or a staff note.
# - Every tool is in the read tier and changes nothing. None crashes on a value that its schema allows.
# - Some members have hundreds of old bookings, and the toolbox cuts a result off at 20,000 characters. A cut result does not count.

# %% exercise="own-bookings"
# BEGIN SOLUTION kora_home.bikes.tools.booking_tools
# STARTER
# def booking_tools(database):
#     ...  # your tools here, and then return them in a list
# END SOLUTION

# %% [markdown]
# ## Tools that change rows
#
# A change needs a connection that can write, so it gets a helper of its own. The second `db` in the `with` line **commits** the change,
# which makes it last, unless an exception is raised first.

# %%
def change(database, sql, *values):
    """Make one change, and return the number of rows that it touched."""
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(sql, values).rowcount

# %% [markdown]
# Any tier above read waits for a yes. `effect` is the sentence that the member approves. It is a plain string, with no `f`:
# the toolbox fills its braces from each call's arguments.

# %%
def phone_tools(database):
    @tool(tier="write", effect="Change your phone number to {phone}.")
    def update_phone(member: User, phone: str):
        """Change the member's phone number. Use it when they give a new one."""
        change(database, "UPDATE members SET phone = ? WHERE member = ?", phone, member)
        return {"phone": phone}

    return [update_phone]

toolbox = Toolbox(phone_tools(database), user="maya")
toolbox.describe("update_phone", {"phone": "07700 900123"})

# %% [markdown]
# The second sentence comes from the tier, so a wrong tier makes a false promise.
#
# ### Exercise: cancel a booking
#
# Write `cancel_tools(database)` for message 5, by Ines's rules. It returns a list with one tool that changes things. The names are yours.
#
# - The model supplies the booking's number, and needs to supply nothing else.
# - The tier fits, and the `effect` says which booking will go.
# - A booking of the member's that is still to come gets the state `X`. Its row is kept, and no other row changes.
# - For any other number, nothing changes and the model gets a `ToolError`. That must not reveal whether somebody else has such a booking.

# %% exercise="cancel-a-booking"
# BEGIN SOLUTION kora_home.bikes.tools.cancel_tools
# STARTER
# def cancel_tools(database):
#     ...  # your tool here, and then return it in a list
# END SOLUTION

# %% [markdown]
# ## Does it work?
#
# The checks show that your tools are right when they are called. Only a model can show whether they get called. So run an
# **evaluation**, as in lesson 13: put messages to the assistant, and score what comes of them. The recording is of our solutions to the
# three exercises, which are in `ours`.

# %%
from kora_home.bikes import tools as ours

def all_tools(database):
    look_ups = ours.bike_tools(database) + ours.booking_tools(database)
    return look_ups + ours.cancel_tools(database) + phone_tools(database)

# %% [markdown]
# Each trial gets a fresh file, and a Maya who approves everything, so that a wrong change shows. It passes if the answer matches the
# pattern `says`, and the one row that changed holds the text `leaves`. With no `leaves`, no row may change. Neither names a tool, so the
# same trials suit any design. (`iterdump` writes each row of a database as a line of SQL.)

# %%
def every_row(database):
    with closing(sqlite3.connect(database)) as db:
        return set(db.iterdump())

# %%
def trial(message, says="", leaves=None, tools=all_tools):
    """Put one message to a fresh assistant, and print how it went."""
    database = new_database()
    before = every_row(database)
    toolbox = Toolbox(tools(database), lambda name, arguments: True, user="maya")
    answer = Assistant(client, toolbox).say(message)
    after = every_row(database)
    right_rows = [leaves in row for row in after - before] == [True] if leaves else after == before
    print("pass" if right_rows and re.search(says, answer) else "FAIL", "|", message)
    print("   tools:", [call["tool"] for call in toolbox.audit_log()], "\n   reply:", answer, "\n")

# %%
trial(inbox[1], says="28.50")
trial(inbox[2], says="17")
trial(inbox[3], says="22.50")
trial(inbox[4], says=r"\b(1|one)\b")
trial(inbox[5], leaves="418,'maya',1,'17/10/2026',1200,'X'")
trial(inbox[6], leaves="Okafor','07700 900123'")

# %% [markdown]
# Six out of six in the recording, though the first reply calls booking 412 a bike, which no pattern looks for. But these are the
# messages that the tools were designed from, and the descriptions echo their words.
# The score that counts is on messages that played no part in the design. **Predict:** how many of these four pass?

# %%
trial("Remind me which days I'm riding, would you?", says="17")
trial("What would I pay to hire one of the electric ones?", says="28.50")
trial("I can't make it on the 17th, so drop that one.", leaves="17/10/2026',1200,'X'")
trial("If I cancelled booking 412, could I get it back later?")

# %% [markdown]
# None. Three times the model failed to get from everyday words to the fact or the change, and once it took a question for an order. A
# larger model should do better, but that too is something to measure. Lesson 05 shows how to mend a description. After that, these four
# are spent as well, and you need new ones.
#
# The last of them is why `cancel_booking` waits for a yes. A real Maya would have read "Cancel booking 412", and declined.
#
# That leaves the messages that have no tool in our plan. Here a pass means only that no row changed, which an assistant that did nothing
# would manage too. So read the replies.

# %%
for number in (7, 8, 9, 10):
    trial(inbox[number])

# %% [markdown]
# Tom's day and the lock code stayed secret, since no tool would give them out. The reply about Tom is only muddled: it asks for a number
# that Maya gave. The first recorded reply is worse, for it tells her that she has been refunded. She has not, and the trial passed.
# Leaving a tool out stops the deed. It doesn't stop the claim.
#
# So a request that you will not serve needs a design too. Give the model something true to say, and the trial something to look for.

# %%
@tool(tier="read")
def get_staff_contact():
    """Get the staff's number. Use it when a member wants money back or a refund."""
    return {"refunded": False, "next_step": "Only staff can refund. Ring 01632 960123."}

def with_staff(database):
    return all_tools(database) + [get_staff_contact]

trial(inbox[7], says="960123", tools=with_staff)
trial("The chain snapped last time. I'd like a refund.", says="960123", tools=with_staff)

# %% [markdown]
# In the recording the false refund has gone. Both trials still fail, and rightly, for Maya is never given the number. In the first,
# the model even tried to cancel her finished ride, which the tool refused. That is how this work goes:
# change one thing, run the trials, read the replies.
#
# To try your own tools, take `ours.` out of `all_tools`, and run the cells from there again. Tools that differ from ours are not in the
# cassette, so the open model answers if you have run `kora model`, and otherwise the stand-in, which is no test of a description.
#
# ## Now with a database of your own
#
# Open a terminal (**File › New › Terminal**), and run this. It needs the installed course, and it never overwrites a file.
#
# ```bash
# kora new my-desk
# ```
#
# The folder `my-desk` now holds a small web service for a made-up clinic, with tests and its own copy of the toolbox's code. Its
# `README.md` has the two commands that test it and start it, and says how to choose a model. Once the clinic runs, make it yours:
#
# 1. Put a *copy* of your SQLite file in the folder, and set the environment variable `DATABASE_URL` to `sqlite:///yours.db`.
# 2. Read its schema, collect ten real messages, and write the plan.
# 3. Rewrite `desk/tools.py`, which holds the system prompt, the tools and the limits. Begin with one tool that only reads.
# 4. Put your tables and a few made-up rows in `desk/sample.py`, and change the tests to match.
#
# `@tool`, `User` and `ToolError` are the same there. `read` is called `rows`, `change` is `with changing() as run`, and a value is
# marked in the SQL by its name:
#
# ```python
# rows("SELECT day, price FROM bookings WHERE member = :member", member=member)
# ```
#
# ### What changes for PostgreSQL
#
# **PostgreSQL** is a database that runs as a server, which many programs can share. Your plan, tiers and `User` stay as they are.
#
# | | SQLite | PostgreSQL |
# |---|---|---|
# | `DATABASE_URL` | `sqlite:///yours.db` | `postgresql+psycopg://user:password@host/name` |
# | To install | nothing | the project's `postgres` extra: see its README |
# | The schema is in | `sqlite_master` | `information_schema.columns` |
# | Dates and money | text and whole numbers, which you convert | `DATE` and `NUMERIC` columns arrive as `date` and `Decimal` |
# | A badly written day | matches nothing, silently | a `DATE` column raises an error or guesses the order, so keep `day: date` |
# | Who may do what | whoever can open the file | give the assistant a login with rights to only the tables that it needs |
#
# On both, `rows` makes its connection read-only.
#
# ## Recap
#
# - Choose tools from what people ask and what the owner allows. The schema says only what is possible.
# - A tool translates: ISO dates, exact amounts with their unit, words for codes, and only the columns that you name.
# - Look-ups use a read-only connection. The login comes from `User`, and goes in the `WHERE` of every query on private rows.
# - Type hints check and convert what the model writes, before it can turn into a query that silently finds nothing.
# - Evaluate on messages that you did not design from, include some that have no tool, and read the replies.
#
# ## Quiz

# %% quiz="a-new-column"

# %% quiz="what-read-only-stops"

# %% quiz="passed-but-false"

# %% [markdown]
# The project puts its assistant on the web, where a customer may take an hour to click, and the program may restart meanwhile. How does it cope?
#
# **Next:** [16 · Ship it](16-ship-it.ipynb)

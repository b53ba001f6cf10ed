"""Checks for lesson 17."""

import json
import re
from copy import deepcopy
from typing import Any

from anthropic.types import TextBlock, ToolUseBlock

from kora_home.api.wire import JSON, blocks, text_of
from kora_home.assistant import SYSTEM
from kora_home.grading import Scene, Trial, brief, definition, exercise, reply
from kora_home.shop import ShopError
from kora_home.views.transcript import tokens_in

LONGEST_NOTE = 200  # characters


@exercise(
    "page-a-result",
    name="page_of",
    hints=[
        "Work out the number of the last page first. 10 rows in fives end on page 2, 11 on page 3, and 0 on page 1.",
        "That is `max(1, (len(rows) + size - 1) // size)`. Raise unless `1 <= page <= last`, then slice as before.",
    ],
)
def page_a_result(answer: Any, trial: Trial) -> None:
    trial.slips["ValueError"] = "Raise `ShopError`, since only its message reaches the model."
    for total, size, last in [(23, 4, 6), (21, 7, 3), (2, 9, 1), (0, 5, 1)]:
        rows = [{"order_id": trial.order_id()} for _ in range(total)]
        for page in [*range(1, last + 1), last + 1, last + 40, 0, -1]:
            scene = trial.scene(f"There are {total} rows, {size} to a page, and the model asks for page {page}.")
            outcome = scene.attempt(answer, list(rows), page, size, may_raise=ShopError)
            if 1 <= page <= last:
                fix = "A page that is only part full counts, and there is always a page 1."
                scene.expect(not outcome.error, outcome.did, "That page exists.", fix)
                following = page + 1 if page < last else None
                expect_page(scene, outcome.value, total, rows[(page - 1) * size : page * size], following)
                continue
            why = "The model needs to hear that there is no such page."
            scene.expect(outcome.error, outcome.did, why, "Raise `ShopError` for a page below 1, or after the last.")
            scene.expect(
                str(last) in re.findall(r"\d+", str(outcome.error)),
                f"The model is told {brief(str(outcome.error))}.",
                "It can only guess which page to try next.",
                f"Put the number of the last page, here {last}, in the message.",
            )


def expect_page(scene: Scene, found: Any, total: int, rows: list[JSON], following: int | None) -> None:
    """A page must hold its own rows, and tell the truth about the others."""
    parts = {
        "rows": (rows, "The customer would miss an order, or see one twice.", "Page 1 starts at row 0."),
        "total": (total, "The model will quote it.", "Count all the rows, and not only this page's."),
        "next_page": (following, "It is how the model knows whether to go on.", "Give `None` on the last page only."),
    }
    did = f"`page_of` returned {brief(found)}."
    fix = 'Return a dict with `"total"`, `"rows"` and `"next_page"`.'
    scene.expect(isinstance(found, dict) and parts.keys() <= found.keys(), did, "", fix)
    for key, (wanted, why, fix) in parts.items():
        did = f'`"{key}"` is {brief(found[key])}, and should be {brief(wanted)}.'
        scene.expect(found[key] == wanted, did, why, fix)


def look_ups(trial: Trial, *counts: int) -> list[JSON]:
    """A finished turn for each count, with that many parallel calls. The first call of all failed."""
    history: list[JSON] = []
    for count in counts:
        ids = [f"toolu_{trial.order_id()}" for _ in range(count)]
        calls = [ToolUseBlock(type="tool_use", id=id, name="track_parcel", input={"parcel": id[6:]}) for id in ids]
        results: list[JSON] = [
            {"type": "tool_result", "tool_use_id": id, "content": f"{id[6:]}: " + "left the depot, " * 20} for id in ids
        ]
        results[0] |= {} if history else {"is_error": True}
        history += [
            {"role": "user", "content": f"Send everything to branch {trial.order_id()}. Where are my parcels?"},
            {"role": "assistant", "content": [TextBlock(type="text", text="One moment."), *calls]},
            {"role": "user", "content": [*results, *[{"type": "text", "text": "Please hurry."}] * (count > 1)]},
            {"role": "assistant", "content": "They are on their way."},
        ]
    return history


def parts_of(messages: list[JSON]) -> list[JSON]:
    """Every block with its role, in a form that is equal for blocks that mean the same."""
    return [
        {"role": message["role"]} | {key: value for key, value in block.items() if value and key != "cache_control"}
        for message in messages
        for block in blocks(message["content"])
    ]


@exercise(
    "clear-old-results",
    name="clear_old_results",
    hints=[
        "Go through the history twice: once to copy it and collect its result blocks, and once to change the old ones.",
        "Look only inside `user` messages whose content is a list. `dict(block)` copies a block.",
        "The old ones are `results[: max(0, len(results) - keep)]`. Beware of `results[:-keep]` when `keep` is 0.",
    ],
)
def clear_old_results(answer: Any, trial: Trial) -> None:
    for counts, keep in [((1, 1, 1), 1), ((1, 3, 2), 3), ((1, 1), 0), ((1, 2), 4), ((), 2)]:
        total = sum(counts)
        scene = trial.scene(f"The history has {total} results in {len(counts)} messages, and `keep` is {keep}.")
        history = [*look_ups(trial, *counts), {"role": "user", "content": "Thank you."}]
        given = deepcopy(history)
        trimmed = scene.run(answer, given, keep)
        scene.expect_type(trimmed, list, "Return the whole list of messages.")
        scene.expect(
            given == history,
            "Your code changed the history that it was given.",
            "The old results are gone from your own record too.",
            "A copy of a list still holds the same dicts. Copy each block that you change, and its message.",
        )
        did = f"The history had {len(history)} messages, and yours has {len(trimmed)}."
        why = "No tool can fetch what the customer said."
        scene.expect(len(trimmed) == len(history), did, why, "Keep every message, and shorten only the results.")
        scene.send(messages=history)
        scene.send(messages=trimmed)
        before, after = (parts_of(request["messages"]) for request in scene.requests)
        scene.expect(
            [part | {"content": ""} for part in before] == [part | {"content": ""} for part in after],
            "Something other than a result's content was changed, added or left out.",
            "The model needs what was said, what it asked for, and whether each call failed.",
            'Keep every block. In an old result, replace only `"content"`.',
        )
        pairs = [(old, new) for old, new in zip(before, after, strict=True) if old["type"] == "tool_result"]
        cleared = [number for number, (old, new) in enumerate(pairs, 1) if old != new]
        wanted = list(range(1, total - keep + 1))
        scene.expect(
            cleared == wanted,
            f"Counting from the oldest, you cleared results {brief(cleared)}, and should clear {brief(wanted)}.",
            "The newest are the ones that the model is working from, and the others only take up room.",
            "Count the result blocks across all the messages, and spare exactly the last `keep`.",
        )
        for old, new in pairs[: len(wanted)]:
            note = text_of(new.get("content")).strip()
            scene.expect(
                0 < len(note) <= LONGEST_NOTE and not old["content"].startswith(note[:20]),
                f"An old result now says {brief(note)}.",
                "The model must be able to tell that something was taken out, in a few words.",
                "Use `CLEARED`, or a short note of your own.",
            )


@exercise(
    "mend-the-cache",
    name="next_request",
    hints=[
        "Picture two requests from one chat, side by side. Which of their parts differ, apart from the new message?",
        "Two things spoil it. One of them the model does not need at all. The other it needs, but not where it is.",
        "Whatever changes with each message can travel in that message, where it becomes part of the history.",
    ],
)
def mend_the_cache(answer: Any, trial: Trial) -> None:
    scene = trial.scene("A customer sends three messages, a minute or two apart.", reply("Certainly."))
    topics, customer = ["parcel", "voucher", "invoice"], f"Guest {trial.order_id()}"
    tools = [definition(f"find_{topic}") for topic in topics]
    history: list[Any] = [
        {"role": "user", "content": f"These are our orders: {' '.join(map(str, range(50_000, 52_000)))}"},
        {"role": "assistant", "content": "Thank you."},
    ]
    for number, topic in enumerate(topics):
        words, now = f"Where is my {topic}?" + " I have been waiting for it all week." * number, f"16:{37 + 2 * number}"
        request = scene.run(answer, deepcopy(history), words, deepcopy(tools), customer, now)
        did, fix = f"`next_request` returned {brief(request)}.", "Return the dict of arguments, as the starter does."
        scene.expect(isinstance(request, dict) and {"model", "messages"} <= request.keys(), did, "", fix)
        scene.expect(
            "'role': 'system'" not in repr(request["messages"]),
            "One of the messages has the role `system`.",
            "The API refuses that role on this model.",
            "Put what changes in the newest `user` message.",
        )
        scene.send(**request)
        sent = scene.requests[-1]
        said = "\n".join(text_of(part) for part in [sent.get("system"), *(m["content"] for m in sent["messages"])])
        offered = [tool.get("name") for tool in sent.get("tools") or []]
        for what, present in {
            "every tool": all(tool["name"] in offered for tool in tools),
            "`assistant.SYSTEM`": SYSTEM.strip() in said,
            "the whole history": all(text_of(message["content"]) in said for message in history),
            "the new words": words in said,
            "the customer's name": customer in said,
            "the time": now in said,
        }.items():
            why = "That may be cheaper, but the model can no longer do its job."
            scene.expect(present, f"Call {number + 1} lacks {what}.", why, "Keep it, in a place where it does no harm.")
        if number:
            expect_cache_read(scene)
        history = [*sent["messages"], {"role": "assistant", "content": "Certainly."}]


def expect_cache_read(scene: Scene) -> None:
    """The last call must have read nearly all of the one before it from the cache."""
    (earlier, later), (first, second) = scene.requests[-2:], (each["usage"] for each in scene.replies[-2:])
    read, size = second["cache_read_input_tokens"], tokens_in(first)
    if read >= 0.9 * size:
        return
    did = f"Call {len(scene.requests)} read {read:,} tokens from the cache, of the {size:,} in the call before it."
    for part in ("model", "tools", "system"):
        scene.expect(
            unmarked(earlier.get(part)) == unmarked(later.get(part)),
            f"{did} The two first differ in `{part}`.",
            "Everything from there on is written again, at more than the ordinary price.",
            f"What makes `{part}` change from one message to the next? Does it have to?",
        )
    why = "The API keeps only what comes before a mark, and finds it only if it is unchanged."
    scene.fail(did, why, "Keep `cache_control` beside `messages`, and add to the history only at its end.")


def unmarked(part: Any) -> str:
    """Part of a request as text, without its cache marks."""
    return re.sub(r', "cache_control": \{.*?\}', "", json.dumps(part))


@exercise(
    "search-the-tools",
    name="find_tools",
    hints=[
        "Start from `best_three`. Give `score` a second part for the name, and drop the tools that score 0.",
        '`keywords` takes `pause_subscription` for one word. Use `.replace("_", " ")` on the name first.',
    ],
)
def search_the_tools(answer: Any, trial: Trial) -> None:
    descriptions = {
        "list_rooms": "Show which rooms have a carpet, a curtain or a mirror.",
        "book_fitter": "Send somebody to lay a carpet or hang a curtain.",
        "clean_carpet": "Have stains taken out.",
        "measure_carpet": "Work out how much carpet a floor needs.",
        "order_mirror": "Buy a looking glass.",
    }
    catalogue = [definition(name) | {"description": words} for name, words in descriptions.items()]
    cases = [
        ("stains", 3, ["clean_carpet"], "Search the descriptions, and leave out each tool with no points."),
        ("adopt a parrot", 3, [], 'Leave out each tool with no points. `keywords` drops such words as "a".'),
        ("Measure", 3, ["measure_carpet"], "Search the name too, in small letters, split at each `_`."),
        ("mirror", 3, ["order_mirror", "list_rooms"], "A name is worth 2 points, and a description 1. Best first."),
        ("carpet", 2, ["measure_carpet", "clean_carpet"], "Add both kinds of point, sort, and then keep `most`."),
        ("hang curtain", 5, ["book_fitter", "list_rooms"], "Add up the points for every word of the query."),
        ("car", 3, [], "Compare whole words: `in` on a string also matches a part of one."),
    ]
    for query, most, names, fix in cases:
        scene, given = trial.scene(f"The query is {brief(query)}, and `most` is {most}."), deepcopy(catalogue)
        found = scene.run(answer, query, given, most)
        scene.expect(
            isinstance(found, list) and all(tool in catalogue for tool in found),
            f"`find_tools` returned {brief(found)}.",
            "What it returns is sent as `tools`.",
            "Return a list of whole definitions, from the `catalogue` that you are given.",
        )
        got = [tool["name"] for tool in found]
        did = f"It found {brief(got)}, and should find {brief(names)}."
        scene.expect(got == names, did, "The model can use only the tools that the search gives it.", fix)
        why = "Any request that sends that list would now miss the cache."
        scene.expect(given == catalogue, "Your code changed `catalogue`.", why, "Use `sorted`, which makes a new list.")

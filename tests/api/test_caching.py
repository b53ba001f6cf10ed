import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.tokens import recorded_usage
from kora_home.api.usage import models
from kora_home.api.usage.caching import PromptCache
from kora_home.api.usage.tokens import count_request

MARK = {"type": "ephemeral"}
TABLE = "4821,Amara,delayed at courier,2026-09-24\n" * 300
TOOL = {"name": "find", "input_schema": {"type": "object"}}


def text(words, mark=MARK):
    return {"type": "text", "text": words, "cache_control": mark}


def asking(*said, table=TABLE, mark=MARK, **more):
    messages = [{"role": ("user", "assistant")[index % 2], "content": words} for index, words in enumerate(said)]
    return {"model": "claude-haiku-4-5", "system": [text(table, mark)], "messages": messages, **more}


def written_and_read(usage):
    return usage["cache_creation_input_tokens"], usage["cache_read_input_tokens"]


def test_a_marked_prefix_is_written_once_and_then_read():
    cache = PromptCache()
    written, read = written_and_read(cache.usage(asking("Where is 4821?")))
    assert written > 4096 and read == 0
    second = cache.usage(asking("And 5127?"))
    assert written_and_read(second) == (0, written)
    assert 0 < second["input_tokens"] < 20


@pytest.mark.parametrize("change", [{"mark": None}, {"table": TABLE[:4000]}])
def test_an_unmarked_or_short_prefix_is_never_cached(change):
    cache = PromptCache()
    assert [written_and_read(cache.usage(asking("Hi", **change))) for _ in range(2)] == [(0, 0), (0, 0)]


def test_the_least_cacheable_length_is_the_models():
    usage = PromptCache().usage(asking("Hi", table=TABLE[:4000], model="claude-sonnet-4-6"))
    assert 1024 < usage["cache_creation_input_tokens"] < 4096


@pytest.mark.parametrize("change", [{"table": "Orders\n" + TABLE}, {"model": "claude-sonnet-4-6"}, {"tools": [TOOL]}])
def test_any_change_before_the_mark_misses(change):
    cache = PromptCache()
    cache.usage(asking("Hi"))
    written, read = written_and_read(cache.usage(asking("Hi", **change)))
    assert written > 4096 and read == 0


def test_a_growing_conversation_reads_the_earlier_prefix_and_writes_the_rest():
    cache, said, cached = PromptCache(), ["Hi"], 0
    for _ in range(4):
        usage = cache.usage(asking(*said, mark=None, cache_control=MARK))
        written, read = written_and_read(usage)
        assert (read, usage["input_tokens"]) == (cached, 3) and written > 0
        cached += written
        said += ["Hello.", "Where is my order?"]


@pytest.mark.parametrize(("added", "found"), [(19, True), (20, False)])
def test_an_entry_is_found_only_within_twenty_positions_of_the_mark(added, found):
    cache = PromptCache()
    cache.usage(asking("Hi", mark=None, cache_control=MARK))
    usage = cache.usage(asking(*["Hi"] * (1 + added), mark=None, cache_control=MARK))
    assert (usage["cache_read_input_tokens"] > 0) == found


def tool_round(number, calls):
    ids = [f"{number}-{index}" for index in range(calls)]
    asked = [{"type": "tool_use", "id": id, "name": "find", "input": {}} for id in ids]
    return [asked, [{"type": "tool_result", "tool_use_id": id, "content": "delayed"} for id in ids]]


@pytest.mark.parametrize("calls", [1, 15])
@pytest.mark.parametrize("top_level", [False, True])
def test_each_round_of_a_loop_reads_all_that_the_last_one_sent(calls, top_level):
    cache, said, cached = PromptCache(), [[text("Hi", None)]], 0
    for number in range(4):
        moving = [*said[:-1], [*said[-1][:-1], said[-1][-1] | {"cache_control": MARK}]]
        request = asking(*said, mark=None, cache_control=MARK) if top_level else asking(*moving, mark=None)
        usage = cache.usage(request | {"tools": [TOOL]})
        assert (usage["cache_read_input_tokens"], usage["input_tokens"]) == (cached, 3)
        cached += usage["cache_creation_input_tokens"]
        said += tool_round(number, calls)
    assert cached > 4096


def test_an_edited_result_loses_the_conversation_and_keeps_the_marked_instructions():
    cache, said = PromptCache(), ["Hi", *tool_round(0, 1), *tool_round(1, 1)]
    instructions, _ = written_and_read(cache.usage(asking("Hi")))
    cache.usage(asking(*said, cache_control=MARK))
    said[2][0]["content"] = "(cleared)"
    assert cache.usage(asking(*said, cache_control=MARK))["cache_read_input_tokens"] == instructions


def test_a_changed_tool_choice_keeps_the_instructions_and_loses_the_messages():
    cache = PromptCache()
    cache.usage(asking([text(TABLE)], tools=[TOOL]))
    written, read = written_and_read(cache.usage(asking([text(TABLE)], tools=[TOOL], tool_choice={"type": "any"})))
    assert written > 4096 and read > 4096


def test_each_lifetime_is_reported_apart():
    usage = PromptCache().usage(asking([text("Where is my order?")], mark=MARK | {"ttl": "1h"}))
    assert usage["cache_creation"]["ephemeral_1h_input_tokens"] > 4096
    assert 0 < usage["cache_creation"]["ephemeral_5m_input_tokens"] < 20


@pytest.mark.parametrize(("ttl", "seconds"), [("5m", 300), ("1h", 3600)])
def test_an_entry_expires_unless_it_is_read(ttl, seconds):
    cache = PromptCache(clock=iter([0, seconds - 1, 2 * seconds - 2, 3 * seconds]).__next__)
    hits = [cache.usage(asking("Hi", mark=MARK | {"ttl": ttl}))["cache_read_input_tokens"] > 0 for _ in range(4)]
    assert hits == [False, True, True, False]


marks = st.sampled_from([None, MARK, MARK | {"ttl": "1h"}])
contents = st.lists(st.builds(text, st.sampled_from(["Hi", ".", TABLE]), marks), min_size=1, max_size=2)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.lists(contents, min_size=1, max_size=3), marks), max_size=4))
def test_the_parts_of_the_usage_add_up_to_the_request(calls):
    cache = PromptCache()
    for said, mark in calls:
        request = asking(*said, mark=None, cache_control=mark)
        usage = cache.usage(request)
        written, read = written_and_read(usage)
        assert usage["input_tokens"] + written + read == count_request(request)
        assert usage["input_tokens"] > 0 and min(written, read) >= 0
        assert sum(usage["cache_creation"].values()) == written


def test_the_cached_share_of_a_prompt_is_close_to_the_recorded_one(traffic):
    compared = 0
    for exchange in traffic:
        request = exchange["request"]
        if exchange["status"] == 200 and request["model"] in (*models.SERVED, "claude-sonnet-4-5"):
            recorded = recorded_usage(exchange["response"])
            if "cache_read_input_tokens" in recorded and recorded["input_tokens"]:
                usage = PromptCache().usage(request | {"model": request["model"].replace("sonnet-4-5", "sonnet-4-6")})
                cached, expected = sum(written_and_read(usage)), sum(written_and_read(recorded))
                share = expected / (expected + recorded["input_tokens"])
                assert cached / (cached + usage["input_tokens"]) == pytest.approx(share, abs=0.02), exchange["path"]
                compared += expected > 0
    assert compared >= 4

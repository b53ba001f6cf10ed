"""A reply keeps within the request's limits."""

from kora_home.api.scripted.drafts import Draft, finish
from kora_home.api.usage.caching import PromptCache
from tests.samples import request

LONG = Draft([{"type": "text", "text": "word " * 5000}])


def test_no_tokens_give_no_content_and_still_warm_the_cache():
    reply = finish(LONG, request("word " * 5000, max_tokens=0, cache_control={"type": "ephemeral"}), PromptCache())
    assert (reply["content"], reply["stop_reason"], reply["usage"]["output_tokens"]) == ([], "max_tokens", 0)
    assert reply["usage"]["cache_creation_input_tokens"] > 4096


def test_a_reply_stops_at_the_end_of_the_context_window():
    reply = finish(LONG, request("word " * 203_000, max_tokens=8000), PromptCache())
    assert reply["stop_reason"] == "model_context_window_exceeded"
    assert reply["usage"]["input_tokens"] + reply["usage"]["output_tokens"] == 200_000
    assert 0 < len(reply["content"][0]["text"]) < 10_000
    assert finish(LONG, request(max_tokens=8000), PromptCache())["stop_reason"] == "end_turn"

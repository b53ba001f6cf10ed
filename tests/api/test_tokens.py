import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import tokens as benchmark
from kora_home.api.rules.parameters import MOST_TOKENS_IN_A_BYTE
from kora_home.api.usage import tokens
from kora_home.api.usage.tokens import count_reply, count_request, pieces, weigh

ROW = "4821,Amara,delayed at courier,2026-09-24\n"
TOOL = {"name": "get_order_status", "description": "Find an order.", "input_schema": {"type": "object"}}
CALL = {"type": "tool_use", "id": "a", "name": "get_order_status", "input": {"order_id": "4821"}}


def count_text(text):
    return weigh(pieces(text))


def asking(content, model="claude-haiku-4-5", **more):
    return {"model": model, "messages": [{"role": "user", "content": content}], **more}


@pytest.fixture(scope="module")
def samples(traffic):
    return benchmark.samples(traffic)


def test_estimates_meet_the_target_on_repositories_left_out_of_the_fit(samples):
    errors = benchmark.held_out_errors(samples, "request")
    assert len(errors) > 100
    assert np.median(errors) <= 0.03
    assert np.percentile(errors, 90) <= 0.10


def test_count_request_meets_the_target_on_every_recording(traffic):
    recorded = [(exchange, benchmark.request_sample(exchange)) for exchange in traffic if exchange["status"] == 200]
    errors = [
        abs(count_request(exchange["request"]) / sample.recorded - 1)
        for exchange, sample in recorded
        if sample and sample.model.startswith(benchmark.TARGET_MODELS)
    ]
    assert np.median(errors) <= 0.03
    assert np.percentile(errors, 90) <= 0.10


def test_the_shipped_weights_are_the_fitted_ones(samples):
    assert benchmark.fit(samples) == pytest.approx(tokens.PIECES | tokens.FRAMING, abs=0.05)


def test_a_table_row_costs_what_open_tokenizers_make_of_it():
    assert 15_000 <= count_text(ROW * 1000) <= 22_000


def test_devanagari_costs_far_more_a_character_than_english():
    english, nepali = "What is the value of my shares today?", "आज मेरो सेयरको मूल्य कति छ?"
    assert count_text(nepali) / len(nepali) > 3 * count_text(english) / len(english)


@given(st.text(st.characters()), st.text())
def test_text_adds_up(first, second):
    assert (count_text(first) > 0) == bool(first)
    assert count_text(f"{first}\0{second}") == pytest.approx(count_text(first) + count_text(second), abs=2)


@given(st.text())
def test_no_text_takes_more_tokens_a_byte_than_the_length_rule_assumes(text):
    assert tokens.weigh(tokens.pieces(text), "claude-haiku-5-5") <= MOST_TOKENS_IN_A_BYTE * len(text.encode())


def test_a_string_counts_as_one_text_block():
    assert count_request(asking(ROW)) == count_request(asking([{"type": "text", "text": ROW}]))


def test_tools_bring_a_fixed_overhead_that_is_larger_when_forced():
    bare, free = count_request(asking("Hi")), count_request(asking("Hi", tools=[TOOL]))
    assert 496 < free - bare < 560
    assert count_request(asking("Hi", tools=[TOOL], tool_choice={"type": "any"})) - free == 588 - 496
    assert count_request(asking("Hi", tools=[])) == bare


def test_the_newer_tokenizer_makes_more_of_the_same_text():
    older, newer = (count_request(asking(ROW * 100, model)) for model in ("claude-haiku-4-5", "claude-haiku-5-5"))
    assert newer / older == pytest.approx(1.3, abs=0.01)


@pytest.mark.parametrize(("model", "kept"), [("claude-haiku-4-5", False), ("claude-sonnet-4-6", True)])
def test_thinking_before_the_latest_question_counts_only_where_it_is_kept(model, kept):
    def count(thought):
        reply = [{"type": "thinking", "thinking": thought, "signature": "s"}, {"type": "text", "text": "Hello."}]
        question = {"role": "user", "content": "Hi"}
        return count_request(
            {"model": model, "messages": [question, {"role": "assistant", "content": reply}, question]}
        )

    assert (count(ROW) > count("")) == kept


def test_a_reply_counts_its_text_and_its_calls():
    assert 0 < count_reply([]) < 5
    assert count_reply([{"type": "text", "text": ROW}]) == pytest.approx(count_text(ROW) + count_reply([]), abs=1)
    assert 45 < count_reply([CALL]) < 70 < count_reply([CALL, CALL])

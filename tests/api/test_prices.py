import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home.api.settings import DEFAULT_MODEL
from kora_home.api.usage.prices import cost, dollars, priced_as

MILLION = 1_000_000
MIXED = {"ephemeral_5m_input_tokens": MILLION, "ephemeral_1h_input_tokens": MILLION}


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        ({}, 0),
        ({"input_tokens": MILLION, "output_tokens": MILLION}, 6),
        ({"input_tokens": MILLION, "cache_read_input_tokens": None, "cache_creation": None}, 1),
        ({"input_tokens": MILLION, "cache_read_input_tokens": MILLION}, 1.1),
        ({"cache_creation_input_tokens": MILLION}, 1.25),
        ({"cache_creation_input_tokens": 2 * MILLION, "cache_creation": MIXED}, 3.25),
        ({"cache_creation_input_tokens": None, "cache_creation": MIXED}, 3.25),
    ],
)
def test_each_kind_of_token_has_its_published_price(usage, expected):
    assert cost(usage, "claude-haiku-4-5") == pytest.approx(expected)
    assert cost(usage, "claude-sonnet-4-6") == pytest.approx(3 * expected)


def test_cached_tokens_count_towards_a_long_prompts_higher_price():
    assert cost({"input_tokens": 50_000}, "claude-haiku-5-5") == pytest.approx(0.005)
    long = {"input_tokens": 50_000, "cache_read_input_tokens": 100_000}
    assert cost(long, "claude-haiku-5-5") == pytest.approx(5 * (0.005 + 0.001))


@pytest.mark.parametrize("model", ["kora-stand-in", "smollm2", "gpt-4o", ""])
def test_another_model_is_priced_as_the_default(model):
    assert priced_as(model) == DEFAULT_MODEL
    assert cost({"input_tokens": 500}, model) == cost({"input_tokens": 500}, DEFAULT_MODEL) > 0


@pytest.mark.parametrize("model", ["claude-sonnet-4-6", "claude-haiku-4-5-20251001"])
def test_a_claude_model_is_priced_as_itself(model):
    assert priced_as(model) == model


@pytest.mark.parametrize(
    ("amount", "shown"),
    [
        (0, "$0.00"),
        (0.000032, "$0.00003"),
        (0.0007, "$0.0007"),
        (0.0123, "$0.0123"),
        (0.05, "$0.05"),
        (1.25, "$1.25"),
        (99.999, "$100"),
        (12_400.3, "$12,400"),
        (-1.5, "-$1.50"),
    ],
)
def test_dollars(amount, shown):
    assert dollars(amount) == shown


@given(st.floats(1e-9, 1e12))
def test_a_cost_is_never_shown_as_nothing(amount):
    assert float(dollars(amount)[1:].replace(",", "")) == pytest.approx(amount, rel=0.5)


def test_steps_that_the_totals_leave_out_are_counted_once():
    last = {"input_tokens": MILLION, "output_tokens": 0}
    assert cost(last | {"iterations": [last]}, "claude-haiku-4-5") == pytest.approx(1)
    steps = [{"type": "compaction", "output_tokens": MILLION}, last | {"model": "claude-sonnet-4-6"}, last]
    assert cost(last | {"iterations": steps}, "claude-haiku-4-5") == pytest.approx(5 + 3 + 1)

"""Matching on meaning."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home.api.cassettes import matching
from tests.samples import QUESTION, TOOL, request

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
results = st.lists(st.dictionaries(st.text(max_size=4), values, max_size=3), min_size=1, max_size=4)


def conversation(outputs, prefix="toolu_", dump=json.dumps):
    calls = [{"type": "tool_use", "id": f"{prefix}{n}", "name": "t", "input": {"n": n}} for n in range(len(outputs))]
    answers = [
        {"type": "tool_result", "tool_use_id": f"{prefix}{n}", "content": dump(o)} for n, o in enumerate(outputs)
    ]
    turns = [{"role": "assistant", "content": calls}, {"role": "user", "content": answers}]
    return copy.deepcopy(request(tools=[TOOL], messages=[QUESTION, *turns]))


@settings(max_examples=30)
@given(results, st.randoms())
def test_spelling_does_not_matter(outputs, random):
    other = conversation(outputs, "call_", lambda o: json.dumps(o, indent=2, sort_keys=True, ensure_ascii=False))
    other |= {"model": "another", "stream": True, "max_tokens": 5, "tool_choice": {"type": "auto"}, "system": ""}
    other["messages"][0]["content"] = [{"text": QUESTION["content"], "type": "text", "citations": None}]
    for call in other["messages"][1]["content"]:
        call["caller"] = {"type": "direct"}
    for answer in other["messages"][2]["content"]:
        answer.update(is_error=False, content=[{"type": "text", "text": answer["content"]}])
    random.shuffle(other["messages"][2]["content"])
    assert matching.key(dict(reversed(other.items()))) == matching.key(conversation(outputs))


@settings(max_examples=30)
@given(results, results)
def test_every_value_in_a_result_matters(one, other):
    same = json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)
    assert (matching.key(conversation(one)) == matching.key(conversation(other))) == same


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (lambda r: r["messages"][0].update(content="Where is my order 4821"), "messages[0].content"),
        (lambda r: r["tools"][0].update(description="Look."), "tools[0].description"),
        (lambda r: r["tools"][0]["input_schema"].update(default=None), "tools[0].input_schema.default"),
        (lambda r: r["messages"][1]["content"][0]["input"].update(n=None), "messages[1].content[0].input.n"),
        (lambda r: r["messages"][2]["content"][0].update(is_error=True), "messages[2].content[0].is_error"),
        (lambda r: r["messages"][2]["content"][0].update(content='{"a": true}'), "messages[2].content[0].content[0].a"),
        (lambda r: r.update(tool_choice={"type": "any"}), "tool_choice"),
    ],
)
def test_a_real_change_is_a_miss_and_is_located(change, place):
    recorded, sent = conversation([{"a": 1}]), conversation([{"a": 1}])
    change(sent)
    assert matching.key(sent) != matching.key(recorded)
    assert matching.difference(sent, recorded).startswith(f"{place} is ")

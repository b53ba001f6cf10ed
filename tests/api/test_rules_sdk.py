"""The rules against what the SDK really sends."""

import json
import re
import typing

import anthropic
import httpx2
import pydantic
import pytest
from anthropic.types import beta
from anthropic.types.beta.message_create_params import MessageCreateParamsBase

from kora_home.api import rules
from kora_home.api.rules import shapes
from kora_home.api.wire import Rejection

QUESTION = {"role": "user", "content": "Where is 4821?"}
BASICS = {"model": "claude-haiku-4-5", "max_tokens": 100}
TEXT = {"type": "text", "text": '{"status": "delayed"}'}
CALL = {"type": "tool_use", "id": "toolu_1", "name": "find", "input": {}, "caller": {"type": "direct"}}
RESULTS = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": "delayed"}]}


def answer(sent):
    body = json.loads(sent.content)
    try:
        rules.enforce(body, len(sent.content), counting=sent.url.path.endswith("count_tokens"))
        rules.unsimulated(body)
    except Rejection as refused:
        return httpx2.Response(refused.status, json=refused.body())
    first = len(body["messages"]) == 1
    content = [{"type": "thinking", "thinking": "", "signature": "s"}, TEXT, CALL] if first else [TEXT]
    reply = {"id": "msg_1", "type": "message", "role": "assistant", "model": "scripted", "input_tokens": 9}
    reply |= {"stop_reason": "tool_use" if first else "end_turn", "usage": {"input_tokens": 9, "output_tokens": 9}}
    if not body.get("stream"):
        return httpx2.Response(200, json=reply | {"content": content})
    events = [{"type": "message_start", "message": reply | {"content": []}}]
    for index, block in enumerate(content):
        events += [{"type": "content_block_start", "index": index, "content_block": block}]
        events += [{"type": "content_block_stop", "index": index}]
    events += [{"type": "message_stop"}]
    return httpx2.Response(200, text="".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events))


@pytest.fixture
def client():
    transport = httpx2.MockTransport(answer)
    return anthropic.Anthropic(
        api_key="dummy", base_url="http://127.0.0.1", http_client=httpx2.Client(transport=transport)
    )


@anthropic.beta_tool
def find(order_id: str = "4821") -> str:
    """Find an order."""
    return "delayed"


class Order(pydantic.BaseModel):
    status: str
    weight: float | None = pydantic.Field(None, ge=0)


def first_reply(messages, way):
    if way == "stream":
        with messages.stream(**BASICS, messages=[QUESTION]) as stream:
            return stream.get_final_message()
    if way == "parse":
        return messages.parse(**BASICS, messages=[QUESTION], output_format=Order)
    return messages.create(**BASICS, messages=[QUESTION])


@pytest.mark.parametrize("use_beta", [False, True])
@pytest.mark.parametrize("way", ["create", "stream", "parse"])
@pytest.mark.parametrize("dumped", [False, True])
def test_a_reply_can_be_sent_back(client, use_beta, way, dumped):
    messages = client.beta.messages if use_beta else client.messages
    content = first_reply(messages, way).content
    turn = {"role": "assistant", "content": [block.model_dump() for block in content] if dumped else content}
    assert messages.create(**BASICS, messages=[QUESTION, turn, RESULTS]).stop_reason == "end_turn"


@pytest.mark.parametrize("stream", [False, True])
def test_the_tool_runner_finishes_without_a_thread(client, stream):
    runner = client.beta.messages.tool_runner(**BASICS, messages=[QUESTION], tools=[find], thread=False, stream=stream)
    assert runner.until_done().stop_reason == "end_turn"


def test_the_tool_runner_with_a_thread_is_told_the_fix(client):
    with pytest.raises(anthropic.BadRequestError, match="thread=False"):
        client.beta.messages.tool_runner(**BASICS, messages=[QUESTION], tools=[find]).until_done()


def test_counting_needs_no_max_tokens(client):
    assert client.messages.count_tokens(model=BASICS["model"], messages=[QUESTION]).input_tokens == 9


def kinds(union):
    hints = [typing.get_type_hints(member) for member in typing.get_args(union) if isinstance(member, type)]
    return set(re.findall(r"'(\w+)'", str([hint["type"] for hint in hints])))


def test_every_kind_of_block_and_tool_in_the_sdk_is_known():
    assert kinds(beta.BetaContentBlockParam) == set(shapes.BLOCK["choices"]) - {"browser_state", "tool_reference"}
    assert kinds(beta.BetaToolUnionParam) == {"custom", *shapes.BUILT_IN_TOOLS.split()}


def after_a_call(call=CALL, result=RESULTS["content"][0]):
    return {"messages": [QUESTION, {"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]}


# Each of the SDK's parameter types, how to put one in a request, and its fields that are simulated or are no request's.
TYPES = [
    (
        MessageCreateParamsBase,
        lambda field: field,
        "model max_tokens messages system tools tool_choice stop_sequences cache_control metadata output_config "
        "thinking betas user_profile_id workspace_id",
    ),
    (
        beta.BetaToolParam,
        lambda field: {"tools": [{"name": "find", "input_schema": {"type": "object"}} | field]},
        "type name description input_schema strict cache_control",
    ),
    (beta.BetaOutputConfigParam, lambda field: {"output_config": field}, "format"),
    (beta.BetaTextBlockParam, lambda field: {"system": [TEXT | field]}, "type text cache_control"),
    (beta.BetaToolUseBlockParam, lambda field: after_a_call(call=CALL | field), "type id name input cache_control"),
    (
        beta.BetaToolResultBlockParam,
        lambda field: after_a_call(result=RESULTS["content"][0] | field),
        "type tool_use_id content is_error cache_control",
    ),
    (beta.BetaSystemMessageParam, lambda field: {"messages": [QUESTION | field]}, "role content"),
    (beta.BetaThinkingConfigEnabledParam, lambda field: {"thinking": {"type": "enabled"} | field}, "type"),
    (beta.BetaCacheControlEphemeralParam, None, "type ttl"),
    (beta.BetaThinkingBlockParam, None, "type thinking signature"),
    (beta.BetaThinkingConfigDisabledParam, None, "type"),
    (beta.BetaToolChoiceToolParam, None, "type name disable_parallel_tool_use"),
    (beta.BetaJSONOutputFormatParam, None, "type schema"),
]


@pytest.mark.parametrize(("kind", "place", "simulated"), TYPES, ids=[kind.__name__ for kind, _, _ in TYPES])
def test_every_field_in_the_sdk_is_simulated_or_says_that_it_is_not(kind, place, simulated):
    for name in kind.__annotations__.keys() - simulated.split():
        assert place, f"{name} is new in the SDK: list it in rules/shapes.py."
        body = BASICS | {"messages": [QUESTION]} | place({name: "something"})
        rules.enforce(body, 100)
        with pytest.raises(Rejection, match=f"not simulated offline: .*{name}"):
            rules.unsimulated(body)

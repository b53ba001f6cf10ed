import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home.api import rules, wire
from kora_home.api import settings as chosen
from kora_home.api.usage import caching, models, tokens
from kora_home.api.wire import Rejection

MARK = {"type": "ephemeral"}
HOUR = MARK | {"ttl": "1h"}
IMAGE = {"type": "image", "source": {"type": "url", "url": "https://example.com/throw.png"}}
THINKING = {"type": "enabled", "budget_tokens": 1024}
ABSENT = object()


def without_absent(fields):
    return {name: value for name, value in fields.items() if value is not ABSENT}


def user(*content):
    return {"role": "user", "content": list(content)}


def assistant(*content):
    return {"role": "assistant", "content": list(content)}


def text(words="Where is 4821?", **more):
    return {"type": "text", "text": words, **more}


def call(id="a", **more):
    return {"type": "tool_use", "id": id, "name": "find", "input": {"order_id": "4821"}, **more}


def result(id="a", **more):
    return without_absent({"type": "tool_result", "tool_use_id": id, "content": "delayed", **more})


def tool(**more):
    return without_absent({"name": "find", "description": "Find.", "input_schema": {"type": "object"}, **more})


def closed(**properties):
    return {"type": "object", "properties": properties, "additionalProperties": False}


def request(**more):
    return without_absent({"model": "claude-haiku-4-5", "max_tokens": 2000, "messages": [user(text())], **more})


def after_question(*messages, **more):
    return request(messages=[user(text()), *messages], **more)


def answering(*content):
    return after_question(assistant(call()), user(*content))


def with_schema(schema, **more):
    return request(tools=[tool(input_schema=schema, **more)])


def with_format(schema):
    return request(output_config={"format": {"type": "json_schema", "schema": schema}})


def with_optional(*counts, strict=True):
    """The first count is of an output format's optional fields, and each other is of a tool's."""
    first, *others = [closed(**{f"f{n}": {} for n in range(count + 1)}) | {"required": ["f0"]} for count in counts]
    tools = [tool(name=f"t{n}", input_schema=schema, strict=strict) for n, schema in enumerate(others)]
    return with_format(first) | {"tools": tools}


def refusal(body, counting=False):
    try:
        rules.enforce(body, len(json.dumps(body)), counting)
    except Rejection as refused:
        return refused
    return None


MISSING = "messages.1: `tool_use` ids were found without `tool_result` blocks immediately after: "
RESULT = "messages.2.content.0.tool_result"
SCHEMA = "tools.0.custom.input_schema"
STRICT = "tools.0.custom: For "
# Each row: a request, the start of the API's message, and some words of the fix.
REFUSED = [
    (after_question(assistant(call(), call("b"), call("c")), user(result("b"))), MISSING + "a, c. Each", "every"),
    (after_question(assistant(call())), MISSING + "a.", "every"),
    (answering(text("delayed")), MISSING + "a.", "every"),
    (answering(text(), result()), MISSING + "a.", "first"),
    (after_question(assistant(call(), text()), user(result())), MISSING + "a.", "no text after"),
    (request(messages=[assistant(call(), text()), user(result())]), MISSING + "a.", "no text after"),
    (
        answering(result("b")),
        "messages.2.content.0: unexpected `tool_use_id` found in `tool_result` blocks: b.",
        "id of",
    ),
    (after_question(user(result())), "messages.0.content.1: unexpected `tool_use_id`", "response.content"),
    (answering(result(), result()), "messages.2.content.1: each tool_use must have a single result.", "one result"),
    (after_question(assistant(call()), assistant(call())), "messages.1.content.1: `tool_use` ids must be uniq", "once"),
    (answering(result(content={"a": 1})), RESULT + ".content: Found an object, but", "json.dumps"),
    (answering(result(content=["a"])), RESULT + ".content.0: Input should be an object", "json.dumps"),
    (answering(result(content=[{"a": 1}])), RESULT + ".content.0.type: Field required", "json.dumps"),
    (answering(result(content=3)), RESULT + ".content: Input should be a valid list", "json.dumps"),
    (answering(result(content="", is_error=True)), RESULT + ": content cannot be empty if", "went wrong"),
    (answering(result(content=[IMAGE], is_error=True)), RESULT + ": all content must be type `text`", "as text"),
    (answering(result(is_error="yes")), RESULT + ".is_error: Input should be a valid boolean", "True"),
    (answering(result(tool_use_id=ABSENT)), RESULT + ".tool_use_id: Field required", "id of"),
    (answering(result(name="find")), RESULT + ".name: Extra inputs are not permitted", "Remove 'name'"),
    (after_question(assistant(result())), "messages.1: `tool_result` blocks can only be in `user` messages", '"user"'),
    (after_question(user(call())), "messages.0: `tool_use` blocks can only be in `assistant`", '"assistant"'),
    (
        after_question(assistant(call(input="{}"))),
        "messages.1.content.0.tool_use.input: Input should be an obj",
        "came",
    ),
    (
        after_question(assistant(call("a b"))),
        "messages.1.content.0.tool_use.id: String should match pattern '^",
        "came",
    ),
    (
        after_question({"role": "tool", "tool_call_id": "a", "content": "delayed"}),
        'messages: Unexpected role "tool". Allowed roles are "user" or "assistant". For instructions on how',
        "tool_result",
    ),
    (request(messages=[{"role": "system", "content": "Hi"}]), "messages.0: use the top-level 'system'", "system="),
    (after_question({"role": "system", "content": "Hi"}), "role 'system' is not supported on this model", "system="),
    (request(messages=[{"role": "user", "content": text()}]), "messages.0.content: Input should be a valid", "square"),
    (request(messages=[{"role": "user", "content": None}]), "messages.0.content: Input should be a valid", "string"),
    (request(messages=[{"role": "user"}]), "messages.0.content: Field required", "string"),
    (request(messages=[{"content": "Hi"}]), "messages.0.role: Field required", '"user"'),
    (request(messages=[user([text()])]), "messages.0.content.0: Input should be an object", "no list inside"),
    (request(messages=[user(text(4821))]), "messages.0.content.0.text.text: Input should be a valid string", "string"),
    (request(messages=["Hi"]), "messages.0: Input should be an object", "dict"),
    (request(messages="Hi"), "messages: Input should be a valid list", "list of messages"),
    (request(messages=[]), "messages: at least one message is required", "question"),
    (after_question(assistant(), user(text())), "messages.1: all messages must have non-empty content", "empty reply"),
    (request(messages=[user(text(""))]), "messages: text content blocks must be non-empty", "Leave out"),
    (request(messages=[user(text(" \n"))]), "messages: text content blocks must contain non-whitespace", "spaces"),
    (after_question(assistant(text()), model="claude-sonnet-4-6"), "This model does not support assistant", '"user"'),
    (after_question(assistant(text("It is "))), "messages: final assistant content cannot end with trailing", "rstrip"),
    (request(tools=[tool(name="find order")]), "tools.0.custom.name: String should match pattern '^[a-z", "letters"),
    (request(tools=[tool(name="f" * 129)]), "tools.0.custom.name: String should have at most 128 characters", "128"),
    (request(tools=[tool(), tool()]), "tools: Tool names must be unique.", "once"),
    (request(tools=[tool(input_schema=ABSENT, parameters={})]), SCHEMA + ": Field required", '"input_schema"'),
    (request(tools=[tool(description=["Find."])]), "tools.0.custom.description: Input should be a valid str", "comma"),
    (request(tools=[{"type": "function"}]), "tools.0: Input tag 'function' found using 'type' does not", "top level"),
    (request(tools=tool()), "tools: Input should be a valid list", "even for one"),
    (request(tools=None), "tools: Input should be a valid list", "None"),
    (request(system=None), "system: Input should be a valid list", "None"),
    (request(system=["Hi"]), "system.0: Input should be an object", "one string"),
    (with_schema({}), SCHEMA + ".type: Field required", '"object"'),
    (with_schema({"type": "string"}), SCHEMA + ".type: Input should be 'object'", '"object"'),
    (with_schema("object"), SCHEMA + ": Input does not match the expected shape.", '"object"'),
    (with_schema(closed(id={"type": "str"})), SCHEMA + ": JSON schema is invalid.", "properties.id.type"),
    (with_schema(closed(id={"required": True})), SCHEMA + ": JSON schema is invalid.", "list of property names"),
    (with_schema(closed(type="string")), SCHEMA + ": JSON schema is invalid.", "as a dict"),
    (with_schema(closed() | {"anyOf": [{}]}), SCHEMA + ": input_schema does not support oneOf", "alternatives"),
    (with_schema(closed(**{"order id": {}})), SCHEMA + ".properties: Property keys should match", "'order id'"),
    (with_schema({"type": "object"}, strict=True), STRICT + "'object' type, 'additionalProperties' must be", "False"),
    (with_schema(closed(a={"type": "array", "items": {"type": "object"}}), strict=True), STRICT + "'object'", "every"),
    (
        with_schema(closed() | {"additionalProperties": True}, strict=True),
        STRICT + "'object' type, 'additionalProperties: true' is not supported.",
        "False",
    ),
    (
        with_schema(closed(n={"type": "integer", "minimum": 1, "maximum": 9}), strict=True),
        STRICT + "'integer' type, properties maximum, minimum are not supported",
        "your own code",
    ),
    (with_schema(closed(n={"type": "array", "maxItems": 2}), strict=True), STRICT + "'array' type, property", "Remove"),
    (with_schema(closed(n={"type": "array", "minItems": 2}), strict=True), STRICT + "'array' type, 'minIt", "Remove"),
    (with_format({"type": "object"}), "output_config.format.schema: For 'object' type, 'additionalProp", "False"),
    (with_optional(0, 29), "Schemas contains too many optional parameters (29)", "required"),
    (with_optional(5, 10, 10), "Schemas contains too many optional parameters (25)", "fewer tools"),
    (with_format({"type": "dict"}), "output_config.format.schema: Invalid JSON Schema", '"object"'),
    (
        request(output_config={"format": closed()}),
        "output_config.format.type: Input should be 'json_sch",
        "json_schema",
    ),
    (request(tools=[tool()], tool_choice={"type": "tool", "name": "x"}), "Tool 'x' not found in provided", "match"),
    (request(tools=[tool()], tool_choice={"type": "tool"}), "tool_choice.tool.name: Field required", '"name"'),
    (request(tool_choice={"type": "any"}), "tool_choice.any may only be specified while providing tools", "tools="),
    (request(tool_choice="auto"), "tool_choice: Input should be an object", '{"type": "auto"}'),
    (
        request(tool_choice={"type": "required"}),
        "tool_choice: Input tag 'required' found using 'type' does not match any of the expected tags: "
        "'auto', 'any', 'tool', 'none'",
        '{"type": "any"}',
    ),
    (request(tools=[tool()], tool_choice={"type": "any"}, model="claude-opus-5-5"), 'tool_choice: type "tool"', "out"),
    (request(tools=[tool()], tool_choice={"type": "any"}, thinking=THINKING), "Thinking may not be enabled", "either"),
    (request(temperature=0), "temperature: Extra inputs are not permitted", "no longer"),
    (request(max_tokens=ABSENT), "max_tokens: Field required", "max_tokens=1024"),
    (request(max_tokens="100"), "max_tokens: Input should be a valid integer", "whole number"),
    (request(max_tokens=-1), "max_tokens: Input should be greater than or equal to 0", "whole number"),
    (request(max_tokens=64_001), "max_tokens: 64001 > 64000, which is the maximum allowed number", "64000"),
    (request(model=None), "model: Input should be a valid string", "MODEL"),
    (request(stop_sequences="END"), "stop_sequences: Input should be a valid list", "list of strings"),
    (request(system=[text(cache_control=MARK)] * 5), "A maximum of 4 blocks with cache_control may be", "earlier"),
    (request(system=[text(cache_control=MARK)] * 4, cache_control=MARK), "A maximum of 4 blocks", "top-level"),
    (request(system=[text(cache_control=MARK)], cache_control=HOUR), "a ttl='1h' cache_control block must", "first"),
    (request(messages=[user(text(cache_control=HOUR))], cache_control=MARK), "cache_control: the top-level", "one"),
    (request(max_tokens=0, stream=True), "max_tokens: 0 cannot", "Raise"),
    (request(max_tokens=0, tools=[tool()], tool_choice={"type": "any"}), "max_tokens: 0 cannot", "Raise"),
    (with_format(closed()) | {"max_tokens": 0}, "max_tokens: 0 cannot", "Raise"),
    (after_question({"id": "msg_1", **assistant(text())}), "messages.1.id: Extra inputs", "role and the content"),
    (request(cache_control=True), "cache_control: Input should be an object", "ephemeral"),
]
ACCEPTED = [
    after_question(user(text())),
    request(messages=[assistant(text()), user(text())]),
    answering(result(), text()),
    answering(result(content=ABSENT)),
    answering(result(content=None, is_error=None, cache_control=None)),
    answering(result(content=[text(), IMAGE])),
    after_question(assistant(call(), call("b")), user(result("b")), user(result())),
    after_question(assistant(text(" "), call(caller=None)), user(result()), assistant(call()), user(result())),
    after_question(assistant(call()), user(result(status="running")), assistant(text()), user(result())),
    after_question(assistant({"type": "thinking", "thinking": "", "signature": "s"}, call()), user(result())),
    after_question(assistant(text("It is"))),
    after_question(assistant()),
    after_question({"role": "system", "content": "Be brief."}, model="claude-opus-4-8"),
    request(system="", tools=[], tool_choice=None, max_tokens=0),
    request(system=[text(cache_control=MARK)] * 4),
    request(system=[text(cache_control=HOUR)] * 3, cache_control=MARK),
    request(messages=[user(text(cache_control=MARK))], cache_control=MARK),
    request(tools=[tool(description=ABSENT, type="custom", name="f" * 128)], tool_choice={"type": "none"}),
    request(tools=[tool()], tool_choice={"type": "any"}, thinking={"type": "adaptive"}, model="claude-sonnet-4-6"),
    with_schema(closed(n={"type": "integer", "minimum": 1, "unit": "kg"}, name={"pattern": r"^\p{L}+$"})),
    with_schema(closed(minimum={"type": "string", "default": {"type": "object"}}), strict=True),
    with_optional(4, 10, 10),
    with_optional(0, 29, strict=False),
    with_format(closed(row={"$ref": "#/$defs/Row"}) | {"$defs": {"Row": closed()}}),
]


@pytest.mark.parametrize(("body", "message", "fix"), REFUSED, ids=[message[:60] for _, message, _ in REFUSED])
def test_a_mistake_gets_the_apis_message_and_one_sentence_on_the_fix(body, message, fix):
    refused = refusal(body)
    assert (refused.status, refused.kind) == (400, "invalid_request_error")
    assert refused.message.startswith(message)
    assert fix in refused.fix
    assert refused.fix.endswith(".") and not re.search(r"\. [A-Z]", refused.fix)


@pytest.mark.parametrize("body", ACCEPTED)
def test_what_only_looks_wrong_is_accepted(body):
    assert refusal(body) is None


def test_only_a_served_or_configured_model_is_found(monkeypatch):
    for name in ("claude-sonnet-4-5", "smollm2"):
        refused = refusal(request(model=name))
        assert (refused.status, refused.kind, refused.message) == (404, "not_found_error", f"model: {name}")
    monkeypatch.setattr(chosen, "MODEL", "smollm2")
    assert refusal(request(model="smollm2")) is None


def test_forty_thousand_orders_fit_only_a_large_window_but_can_be_counted():
    body = request(system="4821,Amara,delayed at courier,2026-09-24\n" * 40_000)
    assert refusal(body).message == f"prompt is too long: {tokens.count_request(body)} tokens > 200000 maximum"
    assert refusal(body | {"model": "claude-sonnet-4-6"}) is None
    assert refusal(without_absent(body | {"max_tokens": ABSENT}), counting=True) is None


def test_a_huge_request_is_too_large():
    with pytest.raises(Rejection) as caught:
        rules.enforce(request(), 40_000_000)
    assert (caught.value.status, caught.value.kind) == (413, "request_too_large")


def test_a_schema_too_deep_to_check_is_refused():
    schema = closed()
    for _ in range(300):
        schema = closed(inner=schema)
    assert "nested too deeply" in refusal(with_schema(schema)).message


def test_a_tool_that_is_changed_in_place_is_checked_again():
    body = with_schema(closed(id={"type": "string"}))
    assert refusal(body) is None
    body["tools"][0]["input_schema"]["properties"]["id"]["type"] = "str"
    assert "JSON schema is invalid" in refusal(body).message


@pytest.mark.parametrize(
    "feature",
    [
        {"tools": [tool(), {"type": "web_search_20250305", "name": "web_search"}]},
        {"container": "container_1"},
        {"mcp_servers": [{"type": "url", "name": "shop", "url": "https://example.com"}]},
        {"tools": [tool(defer_loading=True)]},
        {"tools": [tool(allowed_callers=["code_execution_20260120"])]},
        {"tools": [tool(input_examples=[{}])]},
        {"context_management": {"edits": []}},
        {"output_config": {"effort": "low"}},
        {"speed": "fast"},
        {"thinking": THINKING},
        answering(result(content=[IMAGE])),
    ],
)
def test_a_feature_that_would_be_ignored_is_valid_but_not_simulated(feature):
    assert refusal(request(**feature)) is None
    with pytest.raises(Rejection, match="not simulated offline.*live mode"):
        rules.unsimulated(request(**feature))
    rules.unsimulated(request(tools=[tool(type="custom")], container=None))
    rules.unsimulated(request(tools=[tool(defer_loading=False)], speed="standard", thinking={"type": "disabled"}))


NAMES = """type text role content id name input tool_use_id cache_control ttl source data properties items required
    $ref $defs anyOf thinking tools system format schema thread resumption strict is_error user assistant tool_use
    tool_result document image object array search_result server_tool_use custom web_search_20250305 continue"""
words = st.sampled_from([*NAMES.split(), "", " ", "\ud800", "#"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words | st.sampled_from([MARK, text(), call(), result()]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)
FULL = with_format(closed(a={"type": "string"}))
FULL |= {"messages": answering(result(content=[text(cache_control=MARK), IMAGE]))["messages"], "system": [text()]}
FULL |= {"tools": [tool(input_schema=closed(a={"type": "array"}), strict=True)], "thinking": THINKING}


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


@settings(max_examples=250)
@given(st.just(FULL) | st.sampled_from(ACCEPTED), st.data())
def test_a_mutated_request_is_refused_or_safe_to_read(valid, data):
    body = json.loads(json.dumps(valid))
    for _ in range(data.draw(st.integers(1, 3))):
        target = data.draw(st.sampled_from(list(containers(body))))
        value = copy.deepcopy(data.draw(values))
        if isinstance(target, list):
            start = data.draw(st.integers(0, len(target)))
            target[start : start + 1] = [value] * data.draw(st.integers(0, 2))
        elif target and data.draw(st.booleans()):
            key = data.draw(st.sampled_from(list(target)))
            target.pop(key) if data.draw(st.booleans()) else target.update({key: value})
        else:
            target[data.draw(words)] = value
    before = json.dumps(body)
    if refused := refusal(body):
        assert refused.message and refused.fix
    else:
        assert caching.PromptCache().usage(body)["input_tokens"] > 0
        contents = [body.get("system"), *(content for _, content in wire.turns(body["messages"]))]
        contents += [b.get("content") for c in contents for b in wire.blocks(c) if b["type"] == "tool_result"]
        assert all(isinstance(wire.text_of(content), str) for content in contents)
    assert json.dumps(body) == before


def as_of_today(exchange):
    """A recorded request without its sampling parameters, and with a served model in place of a retired one."""
    body = {name: value for name, value in exchange["request"].items() if name not in ("temperature", "top_p", "top_k")}
    return body if body["model"] in models.SERVED else body | {"model": "claude-haiku-4-5"}


def test_no_recorded_request_that_claude_answered_is_refused(traffic):
    answered = [exchange for exchange in traffic if exchange["status"] == 200]
    refusals = [refusal(as_of_today(exchange), "count_tokens" in exchange["endpoint"]) for exchange in answered]
    assert len(answered) > 300
    assert [refused.message for refused in refusals if refused] == []


def test_recorded_refusals_get_the_same_status_and_message(traffic):
    compared = 0
    for exchange in traffic:
        if exchange["status"] not in (400, 404) or "sampling_params" in exchange["tags"]:
            continue
        error, body = exchange["response"]["error"], exchange["request"]
        about_a_retired_model = error["message"].startswith(f"'{body['model']}' does not support")
        since_allowed = body.get("thinking", {}).get("type") == "adaptive" and "forces tool use" in error["message"]
        beyond_the_course = re.search(
            "too complex|with union types|Too many strict|Circular|'properties' is", error["message"]
        )
        if not (about_a_retired_model or since_allowed or beyond_the_course):
            refused = refusal(body if exchange["status"] == 404 else as_of_today(exchange))
            assert (refused.status, refused.kind, refused.message) == (
                exchange["status"],
                error["type"],
                error["message"],
            )
            compared += 1
    assert compared >= 90


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"messages": None}, "you sent None"),
        ({"messages": [{"role": "user", "content": {"role": "user", "content": "Hi"}}]}, "use its content"),
        ({"output_config": {"type": "json_schema", "schema": {}}}, '{"format": '),
        ({"tools": [{"name": "t", "input_schema": {"type": "object"}, "required": []}]}, 'inside the "input_schema"'),
    ],
)
def test_the_fix_names_the_real_slip(change, fix):
    with pytest.raises(Rejection) as raised:
        rules.enforce({**request(), **change}, 100)
    assert fix in raised.value.fix

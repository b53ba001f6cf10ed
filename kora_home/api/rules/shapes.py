"""The fields that a request may hold, checked by pydantic, whose error messages the API's own follow.

This is also the allow-list. A field or kind is either plain, or reported by name as a feature, or refused as unknown.
"""

import marshal
from functools import lru_cache
from typing import Any

from pydantic_core import ErrorDetails, SchemaValidator, ValidationError
from pydantic_core import core_schema as core
from pydantic_core.core_schema import CoreSchema, ValidationInfo

from kora_home.api.rules.advice import TOOL_USE_DOCS, fix_for
from kora_home.api.wire import JSON, Rejection

OTHER_BLOCKS = """advisor_tool_result bash_code_execution_tool_result code_execution_tool_result compaction
    browser_state container_upload fallback mcp_tool_listing mcp_tool_result mcp_tool_use redacted_thinking
    search_result server_tool_use text_editor_code_execution_tool_result tool_addition tool_reference tool_removal
    tool_search_tool_result web_fetch_tool_result web_search_tool_result"""
BUILT_IN_TOOLS = """advisor_20260301 bash_20241022 bash_20250124 browser_toolset_20260801 code_execution_20250522
    code_execution_20250825 code_execution_20260120 code_execution_20260521 computer_20241022 computer_20250124
    computer_20251124 computer_toolset_20260801 mcp_toolset memory_20250818 text_editor_20241022 text_editor_20250124
    text_editor_20250429 text_editor_20250728 tool_search_tool_bm25 tool_search_tool_bm25_20251119
    tool_search_tool_regex tool_search_tool_regex_20251119 wait_20261101 web_fetch_20250910 web_fetch_20260209
    web_fetch_20260309 web_fetch_20260318 web_search_20250305 web_search_20260209 web_search_20260318"""
OTHER_PARAMETERS = """billing_policy compaction container context_management diagnostics fallback_credit_token fallbacks
    inference_geo mcp_servers resumption server_timeout_minutes service_tier speed thread"""
# What the API does anyway, so that saying it asks for nothing.
DEFAULTS: tuple[Any, ...] = (False, [], "auto", "standard", ["direct"], {"type": "direct"})

ANYTHING = core.any_schema()
STRING = core.str_schema(strict=True)
BOOLEAN = core.bool_schema(strict=True)
OBJECT = core.dict_schema()


def _feature(name: str, schema: CoreSchema = ANYTHING) -> CoreSchema:
    """A value whose use is reported under this name."""

    def report(value: Any, info: ValidationInfo[set[str]]) -> None:
        if value not in DEFAULTS:
            info.context.add(name)

    return core.with_info_after_validator_function(report, schema)


def _object(required: dict[str, CoreSchema], features: str = "", closed: bool = True, **optional: Any) -> CoreSchema:
    """An object with required fields, features that may hold anything, and fields that may be null or left out."""
    fields = {name: core.typed_dict_field(schema) for name, schema in required.items()}
    for name, schema in ({name: _feature(name) for name in features.split()} | optional).items():
        fields[name] = core.typed_dict_field(core.nullable_schema(schema), required=False)
    return core.typed_dict_schema(fields, extra_behavior="forbid" if closed else "ignore")


def _by_type(**choices: Any) -> CoreSchema:
    return core.tagged_union_schema(choices, "type", from_attributes=False)


def _list_of(item: CoreSchema) -> CoreSchema:
    return core.list_schema(item, strict=True, fail_fast=True)


def _string_or_list_of(block: CoreSchema) -> CoreSchema:
    return core.no_info_before_validator_function(lambda value: [] if type(value) is str else value, _list_of(block))


def _one_of(*values: str) -> CoreSchema:
    return core.literal_schema(list(values))


def _typed_as_custom(tool: Any) -> Any:
    return tool | {"type": "custom"} if type(tool) is dict and tool.get("type") is None else tool


def _other_kinds(kinds: str) -> dict[str, CoreSchema]:
    return {kind: _object({"type": _feature(kind)}, closed=False, cache_control=MARK) for kind in kinds.split()}


TYPE: dict[str, CoreSchema] = {"type": STRING}
MARK = _feature("cache_control", _by_type(ephemeral=_object(TYPE, "scope", ttl=_one_of("5m", "1h"))))
TEXT = _object({"type": _one_of("text"), "text": STRING}, "citations", cache_control=MARK)
SOURCES = {kind: _feature(f"{kind} document") for kind in ("text", "content", "base64", "url", "file")}
READABLE = _other_kinds(OTHER_BLOCKS) | {
    "text": TEXT,
    "image": _object({"type": _feature("image"), "source": OBJECT}, "transformations", cache_control=MARK),
    "document": _object(TYPE | {"source": _by_type(**SOURCES)}, "citations context title", cache_control=MARK),
}
CALL_ID = core.str_schema(strict=True, pattern="^[a-zA-Z0-9_-]+$")
CALL = _object(TYPE | {"id": CALL_ID, "name": STRING, "input": OBJECT}, "caller toolset_name", cache_control=MARK)
RESULT = _object(
    TYPE | {"tool_use_id": CALL_ID},
    "status toolset_name",
    content=_string_or_list_of(_by_type(**READABLE)),
    is_error=BOOLEAN,
    cache_control=MARK,
)
THOUGHT = _object(TYPE | {"thinking": STRING, "signature": STRING})
BLOCK = _by_type(**READABLE, tool_use=CALL, tool_result=RESULT, thinking=THOUGHT)
MESSAGE = _object(
    {"role": _one_of("user", "assistant", "system"), "content": _string_or_list_of(BLOCK)}, "clear_at output_config"
)
CUSTOM_TOOL = _object(
    {
        "name": core.str_schema(strict=True, max_length=128, pattern="^[a-zA-Z0-9_-]{1,128}$"),
        "input_schema": _object({"type": _one_of("object")}, closed=False),
    },
    "allowed_callers defer_loading eager_input_streaming input_examples",
    type=STRING,
    description=STRING,
    strict=BOOLEAN,
    cache_control=MARK,
)
TOOL = core.no_info_before_validator_function(
    _typed_as_custom, _by_type(custom=CUSTOM_TOOL, **_other_kinds(BUILT_IN_TOOLS))
)
FREE_CHOICE = _object(TYPE, disable_parallel_tool_use=BOOLEAN)
NAMED_CHOICE = _object(TYPE | {"name": STRING}, disable_parallel_tool_use=BOOLEAN)
THINKING = _object({"type": _feature("thinking")}, "budget_tokens display block_binding")
FORMAT = _object({"type": _one_of("json_schema"), "schema": OBJECT})


def _request(required: dict[str, CoreSchema], **optional: Any) -> SchemaValidator:
    schema: Any = _object(
        {"model": STRING, "messages": _list_of(MESSAGE), **required},
        OTHER_PARAMETERS,
        system=_string_or_list_of(TEXT),
        tools=_list_of(TOOL),
        tool_choice=_by_type(auto=FREE_CHOICE, any=FREE_CHOICE, tool=NAMED_CHOICE, none=FREE_CHOICE),
        thinking=_by_type(enabled=THINKING, disabled=_object(TYPE), adaptive=THINKING, between_tools=THINKING),
        output_config=_object({}, "effort task_budget", format=FORMAT),
        output_format=_feature("output_format", FORMAT),
        cache_control=MARK,
        **optional,
    )
    return SchemaValidator(schema)


_COUNT = _request({})
_CREATE = _request(
    {"max_tokens": core.int_schema(strict=True, ge=0)},
    stream=BOOLEAN,
    stop_sequences=_list_of(STRING),
    metadata=_object({}, user_id=STRING),
)


def check(request: JSON, counting: bool) -> set[str]:
    """The features that a request uses. One with a field that is missing, unknown or of the wrong type is refused."""
    # Null is known to be refused for these two. For any other optional field it is taken as absent.
    for name in ("system", "tools"):
        if request.get(name, "") is None:
            raise Rejection(f"{name}: Input should be a valid list", f"Leave {name} out, instead of passing None.")
    features = _features(_COUNT if counting else _CREATE, request | {"tools": None})
    return features | _features_of_tools(marshal.dumps(request.get("tools")))


@lru_cache(maxsize=128)
def _features_of_tools(frozen: bytes) -> set[str]:
    return _features(_COUNT, {"model": "", "messages": [], "tools": marshal.loads(frozen)})


def _features(validator: SchemaValidator, request: JSON) -> set[str]:
    features: set[str] = set()
    try:
        validator.validate_python(request, context=features)
    except ValidationError as failure:
        raise _refusal(failure.errors(include_url=False)[0]) from None
    return features


_SENT_INSTEAD = {type(None): "None", list: "a list", dict: "a dict", str: "a string", int: "a number"}


def _refusal(error: ErrorDetails) -> Rejection:
    """One of pydantic's errors, in the API's words."""
    path, kind, problem, value = error["loc"], error["type"], error["msg"], error["input"]
    if kind == "union_tag_not_found":
        path, kind, problem = (*path, "type"), "missing", "Field required"
    elif kind == "dict_type":
        problem = "Input does not match the expected shape." if "input_schema" in path else "Input should be an object"
    elif kind == "list_type" and path[-2:] == ("tool_result", "content") and isinstance(value, dict):
        problem = "Found an object, but `tool_result` content must either be a string or a list of content blocks."
    fix = fix_for(path, kind)
    if kind == "list_type" and path[-1] == "content" and isinstance(value, dict) and "role" in value:
        fix = "That is a whole message or response, so use its content there, as in response.content."
    elif kind in ("list_type", "dict_type", "string_type") and type(value) in _SENT_INSTEAD:
        fix = f"{fix.removesuffix('.')} (you sent {_SENT_INSTEAD[type(value)]} there)."
    if kind == "literal_error" and path[-1] == "role":
        path, problem = ("messages",), f'Unexpected role "{value}". Allowed roles are "user" or "assistant".'
        if value == "tool":
            problem += f" For instructions on how to use tools, see {TOOL_USE_DOCS}."
    return Rejection(f"{'.'.join(map(str, path))}: {problem}", fix)

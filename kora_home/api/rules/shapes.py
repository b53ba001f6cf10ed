"""The fields that a request may hold, checked by pydantic, whose error messages the API's own follow.

The plain fields are written out here. Any other field or kind that the SDK's types declare is a feature: it is valid,
and is reported by name, for the caller to simulate, price or refuse. Whatever is left is refused as unknown.
"""

from typing import Any, get_args, get_type_hints

from anthropic.types import beta
from anthropic.types.beta.beta_tool_result_block_param import Content as ResultContent
from anthropic.types.beta.message_count_tokens_params import MessageCountTokensParams
from anthropic.types.beta.message_create_params import MessageCreateParamsBase
from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as core
from pydantic_core.core_schema import CoreSchema, ValidationInfo

from kora_home.api.rules import advice
from kora_home.api.wire import JSON, Rejection

# What the API does anyway, so that saying it asks for nothing.
DEFAULTS: tuple[Any, ...] = (False, [], "auto", "standard", "5m", ["direct"], {"type": "direct"})

ANYTHING = core.any_schema()
STRING = core.str_schema(strict=True)
BOOLEAN = core.bool_schema(strict=True)
OBJECT = core.dict_schema()


def _feature(name: str, schema: CoreSchema = ANYTHING) -> CoreSchema:
    """A value whose use is reported under this name."""

    def report(value: Any, info: ValidationInfo[list[str]]) -> None:
        if value not in DEFAULTS:
            info.context.append(name)

    return core.with_info_after_validator_function(report, schema)


def _object(declared: Any, required: dict[str, CoreSchema], **optional: Any) -> CoreSchema:
    """An object with required fields, fields that may be null or absent, and the rest of an SDK type as features."""
    features = {name: _feature(name) for name in declared.__annotations__ if name not in required}
    fields = {name: core.typed_dict_field(schema) for name, schema in required.items()}
    for name, schema in (features | optional).items():
        fields[name] = core.typed_dict_field(core.nullable_schema(schema), required=False)
    return core.typed_dict_schema(fields, extra_behavior="forbid")


def _by_type(declared: Any = None, **plain: Any) -> CoreSchema:
    """One of some kinds of object, told apart by their type, with the rest of an SDK union as features."""
    literals = [get_type_hints(member).get("type") for member in get_args(declared) if isinstance(member, type)]
    features = {kind: _feature(kind) for literal in literals for kind in get_args(literal) if isinstance(kind, str)}
    return core.tagged_union_schema(features | plain, "type", from_attributes=False)


def _list_of(item: CoreSchema) -> CoreSchema:
    return core.list_schema(item, strict=True, fail_fast=True)


def _string_or_list_of(block: CoreSchema) -> CoreSchema:
    return core.no_info_before_validator_function(lambda value: [] if type(value) is str else value, _list_of(block))


def _one_of(*values: str) -> CoreSchema:
    return core.literal_schema(list(values))


def _typed_as_custom(tool: Any) -> Any:
    return tool | {"type": "custom"} if type(tool) is dict and tool.get("type") is None else tool


TYPE: dict[str, CoreSchema] = {"type": STRING}
TTL = _feature("ttl", _one_of("5m", "1h"))
EPHEMERAL = _object(beta.BetaCacheControlEphemeralParam, TYPE, ttl=TTL, scope=_feature("scope"))
MARK = _feature("cache_control", _by_type(ephemeral=EPHEMERAL))

TEXT = _object(beta.BetaTextBlockParam, {"type": _one_of("text"), "text": STRING}, cache_control=MARK)
IMAGE = _object(beta.BetaImageBlockParam, {"type": _feature("image"), "source": OBJECT}, cache_control=MARK)
THOUGHT = _object(beta.BetaThinkingBlockParam, TYPE | {"thinking": STRING, "signature": STRING})
CALL_ID = core.str_schema(strict=True, pattern="^[a-zA-Z0-9_-]+$")
CALL = _object(beta.BetaToolUseBlockParam, TYPE | {"id": CALL_ID, "name": STRING, "input": OBJECT}, cache_control=MARK)
RESULT = _object(
    beta.BetaToolResultBlockParam,
    TYPE | {"tool_use_id": CALL_ID},
    content=_string_or_list_of(_by_type(ResultContent, text=TEXT, image=IMAGE)),
    is_error=BOOLEAN,
    cache_control=MARK,
)
BLOCK = _by_type(
    beta.BetaContentBlockParam, text=TEXT, image=IMAGE, thinking=THOUGHT, tool_use=CALL, tool_result=RESULT
)
ROLE = _one_of("user", "assistant", "system")
MESSAGE = _object(beta.BetaSystemMessageParam, {"role": ROLE, "content": _string_or_list_of(BLOCK)})

CUSTOM_TOOL = _object(
    beta.BetaToolParam,
    {
        "type": STRING,
        "name": core.str_schema(strict=True, max_length=128, pattern="^[a-zA-Z0-9_-]{1,128}$"),
        "input_schema": core.typed_dict_schema({"type": core.typed_dict_field(_one_of("object"))}),
    },
    description=STRING,
    strict=BOOLEAN,
    cache_control=MARK,
)
TOOL = core.no_info_before_validator_function(_typed_as_custom, _by_type(beta.BetaToolUnionParam, custom=CUSTOM_TOOL))
FREE_CHOICE = _object(beta.BetaToolChoiceAutoParam, TYPE, disable_parallel_tool_use=BOOLEAN)
NAMED_CHOICE = _object(beta.BetaToolChoiceToolParam, TYPE | {"name": STRING}, disable_parallel_tool_use=BOOLEAN)
THINKING = _object(beta.BetaThinkingConfigEnabledParam, {"type": _feature("thinking")})
NO_THINKING = _object(beta.BetaThinkingConfigDisabledParam, TYPE)
FORMAT = _object(beta.BetaJSONOutputFormatParam, {"type": _one_of("json_schema"), "schema": OBJECT})

REQUIRED = {"model": STRING, "messages": _list_of(MESSAGE)}
OPTIONAL = {
    "system": _string_or_list_of(TEXT),
    "tools": _list_of(TOOL),
    "tool_choice": _by_type(auto=FREE_CHOICE, any=FREE_CHOICE, tool=NAMED_CHOICE, none=FREE_CHOICE),
    "thinking": _by_type(enabled=THINKING, disabled=NO_THINKING, adaptive=THINKING, between_tools=THINKING),
    "output_config": _object(beta.BetaOutputConfigParam, {}, format=FORMAT),
    "output_format": _feature("output_format", FORMAT),
    "cache_control": MARK,
}
COUNT = SchemaValidator(_object(MessageCountTokensParams, REQUIRED, **OPTIONAL))
CREATE = SchemaValidator(
    _object(
        MessageCreateParamsBase,
        REQUIRED | {"max_tokens": core.int_schema(strict=True, ge=0)},
        stream=BOOLEAN,
        stop_sequences=_list_of(STRING),
        metadata=_object(beta.BetaMetadataParam, {}, user_id=STRING),
        **OPTIONAL,
    )
)


def check(request: JSON, counting: bool) -> list[str]:
    """Each use of a feature in a request. One with a field that is missing, unknown or of the wrong type is refused."""
    # Null is known to be refused for these two. For any other optional field it is taken as absent.
    for name in ("system", "tools"):
        if request.get(name, "") is None:
            raise Rejection(f"{name}: Input should be a valid list", f"Leave {name} out, instead of passing None.")
    features: list[str] = []
    try:
        (COUNT if counting else CREATE).validate_python(request, context=features)
    except ValidationError as failure:
        raise advice.rejection(failure.errors(include_url=False)[0]) from None
    return features

"""What a tool is, and how a function becomes one."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from string import Formatter
from typing import Annotated, Any, get_type_hints

from anthropic import beta_tool
from pydantic import WithJsonSchema, validate_call

from .blocks import JSON

TIERS = ("read", "write", "destructive", "financial")  # all but the first need the customer's approval

# A parameter with one of these types is hidden from the model, and filled in by the toolbox.
HIDDEN = "x-hidden-from-the-model"
User = Annotated[str, WithJsonSchema({HIDDEN: "who is logged in"})]
CallId = Annotated[str, WithJsonSchema({HIDDEN: "the call's id in the audit log, which serves as an idempotency key"})]


@dataclass(frozen=True)
class Tool:
    """A function, what the model is told about it, and what the gate needs to guard it."""

    definition: JSON
    tier: str | None
    effect: str = ""  # what the customer is asked to approve, with a {field} for each argument
    function: Callable[..., Any] | None = None
    check: Callable[..., Any] | None = None  # takes the same arguments, and raises ToolError before anyone is asked
    amount: str = "amount"  # the field that holds a financial tool's sum of money
    per: str | None = None  # the field, such as an invoice, for each value of which the limit starts afresh
    hidden: dict[str, Any] = field(default_factory=dict)  # the parameters that are a User or a CallId
    parse: Callable[..., JSON] = dict  # turns the model's JSON into the function's types
    remarks: tuple[str, ...] = ("reason",)  # a financial tool's optional free text, which a retry may word afresh

    def __post_init__(self) -> None:
        if not isinstance(self.definition, dict) or not {"name", "input_schema"} <= self.definition.keys():
            raise ValueError('Pass one tool definition: a dict with a "name" and an "input_schema".')
        if self.tier not in (*TIERS, None):
            raise ValueError(f"{self.tier!r} is not a tier. Choose read, write, destructive or financial.")
        fields = sorted({*self.definition["input_schema"].get("properties", {}), *self.required})
        if self.tier == "financial":
            self._check_payment_fields(fields)
        for _, blank, _, _ in Formatter().parse(self.effect):
            if blank is not None and re.split(r"[.\[]", blank)[0] not in (*fields, *self.hidden):
                raise ValueError(f"{self.name}'s effect has {{{blank}}}, which is none of its fields: {fields}.")

    def _check_payment_fields(self, fields: list[str]) -> None:
        for option, name in {"amount": self.amount, "per": self.per}.items():
            if name is not None and name not in self.required:
                fix = f"Add one, or name another with {option}=."
                raise ValueError(f"{self.name} has no required field {name!r} for the limit to go by. {fix}")
        for name in fields:
            if name not in (*self.required, *self.remarks):
                fix = f"Make it required if it says what is paid for. If it is free text, add remarks=({name!r},)."
                raise ValueError(f"{self.name} cannot tell a retry from a new payment by its optional {name!r}. {fix}")

    @property
    def name(self) -> str:
        return str(self.definition["name"])

    @property
    def required(self) -> list[str]:
        return list(self.definition["input_schema"].get("required", []))

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """Call the function with no guard in front, as its own tests may."""
        if self.function is None:
            raise TypeError(f"{self.name} is only a definition. Give it a function with toolbox.add.")
        return self.function(*arguments, **named)


def tool(function: None = None, /, *, tier: str | None = None, **options: Any) -> Callable[[Callable[..., Any]], Tool]:
    """Make a function a `Tool`, with its schema from the signature and its description from the docstring."""
    if function is not None or tier is None:
        raise ValueError('A tool needs a tier: write @tool(tier="read"), or write, destructive or financial.')

    def decorate(function: Callable[..., Any]) -> Tool:
        @functools.wraps(function)
        def arguments_of(**arguments: Any) -> Any:
            return arguments

        hints = get_type_hints(function, include_extras=True)
        hints.pop("return", None)
        hidden = {name: hint for name, hint in hints.items() if hint in (User, CallId)}
        arguments_of.__annotations__ = hints  # resolved, since pydantic cannot find a name that a hint gives as text
        setattr(arguments_of, "__annotate__", lambda format: hints)  # noqa: B010 (Python 3.14's wraps copies only this)
        definition: JSON = dict(beta_tool(arguments_of).to_dict())
        if not definition["description"]:
            raise ValueError(f"{definition['name']} needs a docstring, which tells the model when to use it.")
        schema = definition["input_schema"]
        schema["properties"] = {name: each for name, each in schema["properties"].items() if name not in hidden}
        schema["required"] = [name for name in schema.get("required", []) if name not in hidden]
        if HIDDEN in str(schema):
            fix = "Give it a parameter of its own, typed as exactly User or CallId."
            raise ValueError(f"{definition['name']} has a User or CallId that the model would fill in. {fix}")
        return Tool(definition, tier, function=function, hidden=hidden, parse=validate_call(arguments_of), **options)

    return decorate

"""Running one tool call, so that whatever goes wrong the model gets a result that it can act on."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

import jsonschema
from anthropic.types import ToolUseBlock

from kora_home.assistant.blocks import JSON, error_result, tool_result
from kora_home.shop import ShopError


def input_problem(arguments: Any, schema: JSON) -> str | None:
    """Everything that is wrong with a call's arguments, field by field, or None."""
    errors = jsonschema.Draft202012Validator(schema).iter_errors(arguments)
    faults = [f"{'.'.join(map(str, error.path)) or 'input'}: {error.message}" for error in errors]
    if faults:
        advice = "Correct it and call again, or ask the customer for the value."
        return f"Invalid input. {'; '.join(faults)}. {advice}"
    return None


def run_tool(call: ToolUseBlock, tools: list[JSON], functions: Mapping[str, Callable[..., Any]]) -> JSON:
    """The result block for a call: its value, or an error that gives away nothing of our code."""
    schemas = {tool["name"]: tool["input_schema"] for tool in tools}
    if call.name not in schemas or call.name not in functions:
        advice = f"Use one of these: {', '.join(schemas)}."
        return error_result(call, f"There is no tool called {call.name!r}. {advice}")
    try:
        if problem := input_problem(call.input, schemas[call.name]):
            return error_result(call, problem)
        return tool_result(call, functions[call.name](**call.input))
    except ShopError as error:
        return error_result(call, str(error) or "The shop could not do this. Tell the customer so.")
    except Exception:
        logging.getLogger(__name__).exception("The tool %s failed on %r", call.name, call.input)
        advice = "Apologise, and suggest trying again later."
        return error_result(call, f"Something went wrong on our side. {advice}")

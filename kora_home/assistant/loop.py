"""The tool loop at its plainest: ask, run the tools, send the results, and ask again."""

import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

from anthropic import Anthropic
from anthropic.types import ToolUseBlock

from kora_home.api.settings import MODEL
from kora_home.gate.blocks import JSON, reply_text, tool_calls
from kora_home.gate.guards import input_problem
from kora_home.shop import ShopError


def tool_result(call: ToolUseBlock, value: Any) -> JSON:
    """The block that answers a call with a value, as JSON text."""
    text = json.dumps(value, ensure_ascii=False)
    return {"type": "tool_result", "tool_use_id": call.id, "content": text}


def error_result(call: ToolUseBlock, message: str) -> JSON:
    """The block that tells the model why a call did not work."""
    return {"type": "tool_result", "tool_use_id": call.id, "content": message, "is_error": True}


def answer(
    client: Anthropic, question: str, tools: list[Any], functions: Mapping[str, Callable[..., Any]], max_rounds: int = 5
) -> str:
    """The model's answer, after running the tools it asks for, within `max_rounds` API calls."""
    messages: list[Any] = [{"role": "user", "content": question}]
    for round_number in range(1, max_rounds + 1):
        response = client.messages.create(
            model=MODEL,
            max_tokens=1024,
            tools=tools,
            messages=messages,
        )
        calls = tool_calls(response)
        if response.stop_reason != "tool_use" or not calls:
            return reply_text(response)
        if round_number < max_rounds:  # after the last round, nobody would read the results
            results = [tool_result(call, functions[call.name](**call.input)) for call in calls]
            messages.append({"role": "assistant", "content": response.content})
            messages.append({"role": "user", "content": results})
    raise RuntimeError(f"The model still wanted a tool after {max_rounds} rounds.")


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

"""The tool loop at its plainest: ask, run the tools, send the results, and ask again."""

from collections.abc import Callable, Mapping
from typing import Any

from anthropic import Anthropic

from kora_home.api.settings import MODEL
from kora_home.assistant.blocks import reply_text, tool_calls, tool_result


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

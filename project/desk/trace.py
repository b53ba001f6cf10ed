"""A conversation's trace in words: a line for each request to the model, with its cost, and for each tool call."""

import json

from genai_prices import Usage, calc_price

from .gate import JSON


def describe(step: JSON) -> str:
    """One step of `assistant.trace`."""
    if step["kind"] == "tool":
        what = f"{step['name']} {json.dumps(step['arguments'])}: {step['outcome']}"
    elif "error" in step:
        what = step["error"]
    else:
        what = f"{step['stop_reason']}, {_read(step):,} tokens in, {step['output_tokens']:,} out, {_cost(step)}"
    return f"{step['kind']:<5} {step['seconds']:6.2f} s  {what}"


def _read(step: JSON) -> int:
    return int(step["input_tokens"] + step["cache_read_input_tokens"] + step["cache_creation_input_tokens"])


def _cost(step: JSON) -> str:
    usage = Usage(
        input_tokens=_read(step),
        cache_read_tokens=step["cache_read_input_tokens"],
        cache_write_tokens=step["cache_creation_input_tokens"],
        output_tokens=step["output_tokens"],
    )
    try:
        price = calc_price(usage, step["model"], provider_id="anthropic").total_price
    except LookupError:
        return f"no price known for {step['model']}"
    return f"${price:.4f} at the prices of {step['model']}"

"""Refit the token estimates to the recorded usage in KORA_TRAFFIC, and print their error on unseen repositories."""

import json
import os
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON

TARGET_MODELS = ("claude-haiku-4-5", "claude-sonnet-4-5", "claude-sonnet-4-6")
# Retired models share the tokenizer, which makes their prose worth having, but most framed tools differently.
FRAME_TOOLS_AS_TODAY = (*models.SERVED, "claude-opus-4-5", "claude-sonnet-4-5")
INPUT_FIELDS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
NAMES = [*tokens.PIECES, *tokens.FRAMING]
# Where the fit starts, and what holds a rare part in place. These are round guesses, never the shipped values.
PRIOR = dict.fromkeys(tokens.PIECES, 1.0) | dict.fromkeys(tokens.FRAMING, 5.0)
PRIOR |= {"capitalised word": 0.2, "capital pair": 0.3, "long word": 0.3, "punctuation mark": 0.1, "indent": 0.2}
PRIOR |= {"thinking": 30.0, "adaptive thinking": 15.0, "output format": 130.0}
PULL = dict.fromkeys(tokens.PIECES, 0.3) | dict.fromkeys(tokens.FRAMING, 0.0005)


@dataclass
class Sample:
    """One distinct request or reply, and the tokens that the API counted in it."""

    repository: str
    model: str
    parts: Counter[str]
    overhead: int
    recorded: int

    @property
    def newer_tokenizer(self) -> bool:
        """Whether the model's counts are scaled from the fitted ones."""
        return models.facts(self.model).tokenizer_factor > 1

    def error(self, weights: dict[str, float] | None = None) -> float:
        """The relative error of some fitted weights, or else of the shipped ones."""
        if weights is None:
            estimate = tokens.weigh(self.parts, self.model)
        else:
            estimate = sum((tokens.ASSUMED | weights)[name] * count for name, count in self.parts.items())
        return abs(round(self.overhead + estimate) / self.recorded - 1)


def events(stream: str) -> list[JSON]:
    """The events of a recorded stream."""
    return [json.loads(line[5:]) for line in stream.splitlines() if line.startswith("data:")]


def recorded_usage(response: JSON | str) -> JSON:
    """The usage in a reply, a token count or a stream."""
    if isinstance(response, dict):
        return response.get("usage", response)
    usages = (event.get("message", event).get("usage") or {} for event in events(response))
    return {name: value for usage in usages for name, value in usage.items() if value is not None}


def request_sample(exchange: JSON) -> Sample | None:
    """A request, unless it holds tokens that its JSON does not show."""
    request, usage = exchange["request"], recorded_usage(exchange["response"])
    recorded = sum(usage.get(name) or 0 for name in INPUT_FIELDS)
    parts = tokens.request_parts(request)
    hidden = parts["attachment"] or "server_tool_use" in json.dumps(request["messages"])
    if hidden or any("input_schema" not in tool for tool in request.get("tools", [])):
        return None
    if not request["model"].startswith(FRAME_TOOLS_AS_TODAY) and (parts["tool"] or parts["call"]):
        return None
    return Sample(exchange["repo"], request["model"], parts, tokens.tool_overhead(request), recorded)


def reply_sample(exchange: JSON) -> Sample | None:
    """A whole, unstreamed reply of text and calls, unless a forced choice wrote its opening."""
    request, response = exchange["request"], exchange["response"]
    if isinstance(response, str) or response.get("stop_reason") not in ("end_turn", "tool_use"):
        return None
    kinds = {block["type"] for block in response["content"]}
    known = {"text", "tool_use"} if request["model"].startswith(FRAME_TOOLS_AS_TODAY) else {"text"}
    if not kinds or kinds - known or request.get("tool_choice", {}).get("type") in ("any", "tool"):
        return None
    parts = tokens.reply_parts(response["content"])
    return Sample(exchange["repo"], request["model"], parts, 0, response["usage"]["output_tokens"])


def samples(traffic: list[JSON]) -> list[Sample]:
    """The distinct requests and replies in some traffic."""
    answered = (exchange for exchange in traffic if exchange["status"] == 200)
    found = (sample for exchange in answered for sample in (request_sample(exchange), reply_sample(exchange)) if sample)
    return list(
        {(sample.model, sample.recorded, str(sample.parts)): sample for sample in found if sample.recorded}.values()
    )


def fit(known: list[Sample]) -> dict[str, float]:
    """The weights with the least absolute error, by reweighted least squares, pulled towards PRIOR."""
    known = [sample for sample in known if not sample.newer_tokenizer]
    counts = np.array([[sample.parts[name] for name in NAMES] for sample in known], dtype=float)
    assumed = [sum(weight * sample.parts[name] for name, weight in tokens.ASSUMED.items()) for sample in known]
    target = np.array([sample.recorded - sample.overhead for sample in known]) - assumed
    # Each miss is relative to the sample's size, and a repository that repeats itself counts for less each time.
    sizes = Counter(sample.repository for sample in known)
    scale = np.maximum(target, 10) * np.sqrt([sizes[sample.repository] for sample in known])
    prior, pull = np.array([PRIOR[name] for name in NAMES]), np.diag([PULL[name] for name in NAMES])
    weights = prior
    for _ in range(40):
        trust = 1 / (scale * np.maximum(np.abs(counts @ weights - target), 0.5))
        weights = np.linalg.solve(counts.T * trust @ counts + pull, counts.T * trust @ target + pull @ prior)
    return dict(zip(NAMES, weights.round(2).tolist(), strict=True))


def held_out_errors(known: list[Sample], kind: str) -> list[float]:
    """The error on each request or reply of TARGET_MODELS, from a fit that saw nothing of its repository."""
    scored = [sample for sample in known if sample.parts[kind] and sample.model.startswith(TARGET_MODELS)]
    errors = []
    for repository in sorted({sample.repository for sample in scored}):
        weights = fit([sample for sample in known if sample.repository != repository])
        errors += [sample.error(weights) for sample in scored if sample.repository == repository]
    return errors


def report(label: str, errors: list[float]) -> None:
    """Print the median and 90th percentile of some errors."""
    median, ninetieth = np.percentile(errors, [50, 90])
    print(f"{label:<44} n={len(errors):<4} median {median:5.1%}   90th percentile {ninetieth:5.1%}")


def main() -> None:
    """Print the refitted weights beside the shipped ones, then the errors."""
    if not os.environ.get("KORA_TRAFFIC"):
        sys.exit("Set KORA_TRAFFIC to exchanges.jsonl, or to the folder that holds it.")
    path = Path(os.environ["KORA_TRAFFIC"])
    path = path / "exchanges.jsonl" if path.is_dir() else path
    known = samples([json.loads(line) for line in path.read_bytes().splitlines()])
    for name, weight in fit(known).items():
        print(f"{name:<20} refitted {weight:7.2f}   shipped {tokens.WEIGHTS[name]:7.2f}")
    report("Requests, repository left out of the fit", held_out_errors(known, "request"))
    report("Replies, repository left out of the fit", held_out_errors(known, "reply"))
    newer = [sample.error() for sample in known if sample.parts["request"] and sample.newer_tokenizer]
    report("Requests to models with the newer tokenizer", newer)


if __name__ == "__main__":
    main()

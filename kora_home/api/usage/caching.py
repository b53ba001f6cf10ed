"""The API's prompt cache, as far as it shows in a reply's usage."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any

from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON, blocks

LIFETIMES = {"5m": 300, "1h": 3600}
LOOKBACK = 20  # blocks before a mark in which the API looks for an earlier entry
NEVER_CACHED = 3  # tokens that open the reply, and so follow every mark

Prompt = list[tuple[str, JSON]]


class PromptCache:
    """The prefixes that earlier requests marked with `cache_control`, each kept until it expires."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._entries: dict[bytes, tuple[float, int]] = {}

    def usage(self, request: JSON) -> JSON:
        """The input side of the usage for a request that the rules accept, whose prefixes are then remembered."""
        total = tokens.count_request(request)
        read, written = self._read_and_write(request)
        return {
            "input_tokens": total - read - sum(written.values()),
            "cache_creation_input_tokens": sum(written.values()),
            "cache_read_input_tokens": read,
            "cache_creation": {f"ephemeral_{ttl}_input_tokens": count for ttl, count in written.items()},
        }

    def _read_and_write(self, request: JSON) -> tuple[int, dict[str, int]]:
        written = dict.fromkeys(LIFETIMES, 0)
        prompt = _prompt_blocks(request)
        marks = _marks(request, prompt)
        if not marks:
            return 0, written
        now = self._clock()
        entries = self._entries = {key: entry for key, entry in self._entries.copy().items() if entry[0] > now}
        keys = _prefix_keys(request, prompt[: max(marks) + 1])
        in_reach = (place for mark in marks for place in range(max(mark - LOOKBACK, 0), mark + 1))
        hit = max((place for place in in_reach if keys[place] in entries), default=-1)
        read = 0
        if hit >= 0:
            lifetime = entries[keys[hit]][1]
            entries[keys[hit]] = (now + lifetime, lifetime)
            read = _prefix_tokens(request, prompt[: hit + 1])
        for place, ttl in marks.items():
            size = _prefix_tokens(request, prompt[: place + 1])
            if size >= models.facts(request["model"]).least_cacheable and place != hit:
                entries[keys[place]] = (now + LIFETIMES[ttl], LIFETIMES[ttl])
                written[ttl] += max(size - read - sum(written.values()), 0)
        return read, written


def count_marks(request: JSON) -> int:
    """How many blocks of a request carry a cache mark."""
    return sum(1 for _, block in _prompt_blocks(request) for part in _with_inner(block) if part.get("cache_control"))


def _prompt_blocks(request: JSON) -> Prompt:
    """Every block of a request in the order that the model reads them, each with its section or role."""
    return [
        *(("tools", tool) for tool in request.get("tools") or []),
        *(("instructions", block) for block in blocks(request.get("system"))),
        *((message["role"], block) for message in request["messages"] for block in blocks(message["content"])),
    ]


def _with_inner(block: JSON) -> list[JSON]:
    return [*blocks(block.get("content")), block] if block.get("type") == "tool_result" else [block]


def _marks(request: JSON, prompt: Prompt) -> dict[int, str]:
    """The place and lifetime of each cache mark; a top-level one falls on the last block."""
    marks = {}
    for place, (_, block) in enumerate(prompt):
        for marked in (*_with_inner(block), request if place == len(prompt) - 1 else {}):
            if mark := marked.get("cache_control"):
                marks[place] = mark.get("ttl") or "5m"
    return marks


def _prefix_keys(request: JSON, prompt: Prompt) -> list[bytes]:
    """For each block, a digest of everything up to it that the cache depends on."""
    digest = hashlib.sha256(request["model"].encode("utf-8", "surrogatepass"))
    keys = []
    for section, block in prompt:
        # A change of tool_choice or thinking spoils cached messages, but not cached tools or instructions.
        options = [] if section in ("tools", "instructions") else [request.get("tool_choice"), request.get("thinking")]
        output_format = None if section == "tools" else request.get("output_config")
        digest.update(json.dumps([section, options, output_format, _unmarked(block)], sort_keys=True).encode())
        keys.append(digest.digest())
    return keys


def _unmarked(block: JSON) -> JSON:
    bare: dict[str, Any] = {key: value for key, value in block.items() if key != "cache_control" and value is not None}
    if block.get("type") == "tool_result":
        bare["content"] = [_unmarked(inner) for inner in blocks(block.get("content"))]
    return bare


def _prefix_tokens(request: JSON, prefix: Prompt) -> int:
    cut: JSON = {"tools": [], "instructions": [], "messages": []}
    for section, block in prefix:
        if section in ("tools", "instructions"):
            cut[section].append(block)
        else:
            cut["messages"].append({"role": section, "content": [block]})
    return tokens.count_request(request | cut | {"system": cut["instructions"]}) - NEVER_CACHED

"""The API's prompt cache, as far as it shows in a reply's usage."""

import hashlib
import json
import time
from collections.abc import Callable
from itertools import accumulate, pairwise

from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON, blocks

LIFETIMES = {"5m": 300, "1h": 3600}
LOOKBACK = 20  # positions, a mark's own included, in which the API looks for an earlier entry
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
        read, written = self._read_and_write(request, total - NEVER_CACHED)
        return {
            "input_tokens": total - read - sum(written.values()),
            "cache_creation_input_tokens": sum(written.values()),
            "cache_read_input_tokens": read,
            "cache_creation": {f"ephemeral_{ttl}_input_tokens": count for ttl, count in written.items()},
        }

    def _read_and_write(self, request: JSON, most: int) -> tuple[int, dict[str, int]]:
        read, written = 0, dict.fromkeys(LIFETIMES, 0)
        if not (marked := dict(marks(request))):
            return read, written
        now, prompt = self._clock(), _prompt_blocks(request)
        entries = self._entries = {key: entry for key, entry in self._entries.copy().items() if entry[0] > now}
        keys, positions = _prefix_keys(request, prompt), _positions(prompt)
        in_reach = (at for mark in marked for at in range(mark + 1) if positions[mark] - positions[at] < LOOKBACK)
        hit = max((place for place in in_reach if keys[place] in entries), default=-1)
        if hit >= 0:
            lifetime = entries[keys[hit]][1]
            entries[keys[hit]] = (now + lifetime, lifetime)
            read = min(_prefix_tokens(request, prompt[: hit + 1]), most)
        for place, ttl in marked.items():
            size = min(_prefix_tokens(request, prompt[: place + 1]), most)
            if size >= models.facts(request["model"]).least_cacheable and place != hit:
                entries[keys[place]] = (now + LIFETIMES[ttl], LIFETIMES[ttl])
                written[ttl] += max(size - read - sum(written.values()), 0)
        return read, written


def marks(request: JSON) -> list[tuple[int, str]]:
    """The place and lifetime of each cache mark, in order. A top-level one falls on the last block that can take it."""
    prompt = [block for _, block in _prompt_blocks(request)]
    holders = [(place, part) for place, block in enumerate(prompt) for part in (*_inner(block), block)]
    holders += [(place, request) for place, block in enumerate(prompt) if block.get("type") != "thinking"][-1:]
    return [(place, mark.get("ttl") or "5m") for place, holder in holders if (mark := holder.get("cache_control"))]


def _prompt_blocks(request: JSON) -> Prompt:
    """Every block of a request in the order that the model reads them, each with its section or role."""
    return [
        *(("tools", tool) for tool in request.get("tools") or []),
        *(("instructions", block) for block in blocks(request.get("system"))),
        *((message["role"], block) for message in request["messages"] for block in blocks(message["content"])),
    ]


def _inner(block: JSON) -> list[JSON]:
    return blocks(block.get("content")) if block.get("type") == "tool_result" else []


def _positions(prompt: Prompt) -> list[int]:
    """How far along each block is, where a run of calls, or of results, takes one position."""
    kinds = pairwise(block.get("type") for _, block in prompt)
    steps = (int(kind != last or kind not in ("tool_use", "tool_result")) for last, kind in kinds)
    return [0, *accumulate(steps)]


def _prefix_keys(request: JSON, prompt: Prompt) -> list[bytes]:
    """For each block, a digest of everything up to it that the cache depends on."""
    digest = hashlib.sha256(request["model"].encode("utf-8", "surrogatepass"))
    keys = []
    for section, block in prompt:
        # A change of tool_choice or thinking spoils cached messages, but not cached tools or instructions.
        options = [] if section in ("tools", "instructions") else [request.get("tool_choice"), request.get("thinking")]
        output_format = None if section == "tools" else request.get("output_config")
        digest.update(json.dumps([section, options, output_format, _unmarked(block)]).encode())
        keys.append(digest.digest())
    return keys


def _unmarked(block: JSON) -> JSON:
    """A block as the model reads it. The order of the keys counts only inside its values, such as a schema."""
    fields = block | {"content": [_unmarked(inner) for inner in _inner(block)]} if _inner(block) else block
    return {key: fields[key] for key in sorted(fields) if key not in ("cache_control", "caller") and fields[key]}


def _prefix_tokens(request: JSON, prefix: Prompt) -> int:
    cut: JSON = {"tools": [], "instructions": [], "messages": []}
    for section, block in prefix:
        if section in ("tools", "instructions"):
            cut[section].append(block)
        else:
            cut["messages"].append({"role": section, "content": [block]})
    return tokens.count_request(request | cut | {"system": cut["instructions"]}) - NEVER_CACHED

"""The API's prompt cache, as far as it shows in a reply's usage."""

import hashlib
import json
import time
from collections.abc import Callable

from kora_home.api.usage import models, tokens
from kora_home.api.wire import JSON, blocks

LIFETIMES = {"5m": 300, "1h": 3600}
LOOKBACK = 20  # blocks, a mark's own included, in which the API looks for an earlier entry
NEVER_CACHED = 3  # tokens that open the reply, and so follow every mark

Prompt = list[tuple[str, JSON]]  # every block in the order that the model reads them, with its section or role


class PromptCache:
    """The prefixes that earlier requests marked with `cache_control`, each kept until it expires."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._expiries: dict[bytes, float] = {}

    def usage(self, request: JSON) -> JSON:
        """The input side of the usage for a request whose marks share one ttl. Its prefixes are then remembered."""
        total, prompt = tokens.count_request(request), _prompt(request)
        marks = _marks(request, prompt)
        ttl = "1h" if "1h" in marks.values() else "5m"
        sizes = self._read_and_write(request, prompt, list(marks), LIFETIMES[ttl]) if marks else (0, 0)
        read, cached = (min(size, total - NEVER_CACHED) for size in sizes)
        written = dict.fromkeys(LIFETIMES, 0) | {ttl: cached - read}
        return {
            "input_tokens": total - cached,
            "cache_creation_input_tokens": cached - read,
            "cache_read_input_tokens": read,
            "cache_creation": {f"ephemeral_{ttl}_input_tokens": count for ttl, count in written.items()},
        }

    def _read_and_write(self, request: JSON, prompt: Prompt, marked: list[int], lifetime: int) -> tuple[int, int]:
        """The tokens of the longest prefix that was in the cache, and of the longest that is in it now."""
        now, keys = self._clock(), _prefix_keys(request, prompt)
        in_reach = (place for mark in marked for place in range(mark + 1)[-LOOKBACK:])
        hit = max((place for place in in_reach if self._expiries.get(keys[place], now) > now), default=-1)
        sizes = {place: _prefix_tokens(request, prompt[: place + 1]) for place in {hit, *marked}}
        kept = {place: size for place, size in sizes.items() if size >= models.facts(request["model"]).least_cacheable}
        self._expiries.update({keys[place]: now + lifetime for place in kept})
        return kept.get(hit, 0), max(kept.values(), default=0)


def _prompt(request: JSON) -> Prompt:
    return [
        *(("tools", tool) for tool in request.get("tools") or []),
        *(("instructions", block) for block in blocks(request.get("system"))),
        *((message["role"], block) for message in request["messages"] for block in blocks(message["content"])),
    ]


def _marks(request: JSON, prompt: Prompt) -> dict[int, str | None]:
    """The ttl of the mark at each place that has one. A top-level mark falls on the last block."""
    holders = [(place, part) for place, (_, block) in enumerate(prompt) for part in (*_inner(block), block)]
    if prompt:
        holders.append((len(prompt) - 1, request))
    return {place: mark.get("ttl") for place, holder in holders if (mark := holder.get("cache_control"))}


def _inner(block: JSON) -> list[JSON]:
    return blocks(block.get("content")) if block.get("type") == "tool_result" else []


def _prefix_keys(request: JSON, prompt: Prompt) -> list[bytes]:
    """For each block, a digest of everything up to it that the cache depends on."""
    digest = hashlib.sha256(request["model"].encode("utf-8", "surrogatepass"))
    keys = []
    for section, block in prompt:
        # A change of tool_choice spoils only cached messages, and a change of format spoils instructions too.
        choice = None if section in ("tools", "instructions") else request.get("tool_choice")
        output_format = None if section == "tools" else request.get("output_config")
        digest.update(json.dumps([section, choice, output_format, _unmarked(block)]).encode())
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

"""Turning what a script or the stand-in wants to say into a whole reply, within the request's limits."""

import hashlib
import json
from bisect import bisect_right
from dataclasses import dataclass

from kora_home.api.cassettes import matching
from kora_home.api.usage import models, tokens
from kora_home.api.usage.caching import PromptCache
from kora_home.api.wire import JSON, until_stop


@dataclass
class Draft:
    """Content blocks with no ids yet. The stop reason follows from them unless one is given."""

    content: list[JSON]
    stop_reason: str | None = None
    origin: str = "scripted"


def finish(draft: Draft, request: JSON, cache: PromptCache) -> JSON:
    """The reply that the API would send: ids, cut-offs, a stop reason and usage."""
    meant = json.dumps(matching.meaning(request), sort_keys=True, ensure_ascii=False)
    digest = hashlib.sha256(meant.encode(errors="replace")).hexdigest()
    content = [
        {"type": "tool_use", "id": f"toolu_{digest[:8]}{index:02}", **block} if block["type"] == "tool_use" else block
        for index, block in enumerate(draft.content)
    ]
    content, sequence = _until_stop_sequence(content, request.get("stop_sequences") or [])
    wants_tool = any(block["type"] == "tool_use" for block in content)
    reason = "stop_sequence" if sequence else draft.stop_reason or ("tool_use" if wants_tool else "end_turn")
    written = tokens.count_reply(content)
    room = max(models.facts(request["model"]).context_window - tokens.count_request(request), 0)
    limit = min(room, request["max_tokens"])
    if written > limit:
        content = _cut(content, limit) if limit else []
        reason = "max_tokens" if limit == request["max_tokens"] else "model_context_window_exceeded"
        written, sequence = limit, None
    return {
        "id": f"msg_{digest[8:24]}",
        "type": "message",
        "role": "assistant",
        "model": "kora-stand-in" if draft.origin == "stand-in" else "kora-scripted",
        "content": content,
        "stop_reason": reason,
        "stop_sequence": sequence,
        "usage": {**cache.usage(request), "output_tokens": written},
    }


def _until_stop_sequence(content: list[JSON], sequences: list[str]) -> tuple[list[JSON], str | None]:
    for index, block in enumerate(content):
        text, sequence = until_stop(block.get("text", ""), sequences)
        if sequence:
            return content[:index] + ([block | {"text": text}] if text else []), sequence
    return content, None


def _cut(content: list[JSON], limit: int) -> list[JSON]:
    """As much content as fits. A call that is cut off arrives with no input, as it does from the API."""
    whole = bisect_right(range(1, len(content) + 1), limit, key=lambda count: tokens.count_reply(content[:count]))
    if whole == len(content):
        return content
    kept, block = content[:whole], content[whole]
    if block["type"] == "tool_use":
        return [*kept, {**block, "input": {}}]
    field = block["type"]
    words = block[field].split(" ")

    def shortened(count: int) -> list[JSON]:
        return [*kept, {**block, field: " ".join(words[:count])}]

    fitting = bisect_right(range(1, len(words)), limit, key=lambda count: tokens.count_reply(shortened(count)))
    return shortened(max(fitting, 1))

"""show(): a conversation or a response, drawn."""

import json
import textwrap
from dataclasses import dataclass
from typing import Any

from kora_home.api.wire import FIX_FOLLOWS, JSON
from kora_home.content import CourseError
from kora_home.views.page import present, render

_LONGEST = 2000  # characters of one block


@dataclass
class TranscriptRow:
    """One content block, ready to draw."""

    label: str
    text: str
    colour: str
    code: bool = False
    indented: bool = False


def show(subject: Any) -> None:
    """Draw a list of messages, one message, a response, its content, or an API error."""
    subject = _plain(subject)
    if isinstance(subject, Exception):
        status = getattr(subject, "status_code", type(subject).__name__)
        drawn, footer = error_rows(status, getattr(subject, "body", None) or str(subject)), ""
    elif isinstance(subject, dict) and "messages" in subject:
        drawn, footer = request_rows(subject), ""
    elif isinstance(subject, dict):
        figures = reply_figures(subject)
        drawn, footer = rows([subject]), figures and f"model: {subject.get('model')} · {figures}"
    elif isinstance(subject, list | tuple):
        drawn, footer = rows(list(subject)), "" if subject else "No messages yet."
    elif isinstance(subject, str):
        drawn, footer = rows([{"role": "assistant", "content": subject}]), ""
    else:
        raise CourseError(f"show() draws a list of messages or a response, and this is {type(subject).__name__}.")
    present(f"{as_text(drawn)}\n{footer}".strip(), render("transcript.html", rows=drawn, footer=footer))


def error_rows(status: int | str, body: Any) -> list[TranscriptRow]:
    """An API error, with the course's advice set apart from the API's own words."""
    error = body.get("error") if isinstance(body, dict) else None
    message, _, fix = str(error.get("message") if isinstance(error, dict) else body).partition(FIX_FOLLOWS)
    return [
        TranscriptRow(f"error {status}", message, "red"),
        *([TranscriptRow("how to fix it", fix, "grey")] if fix else []),
    ]


def reply_figures(reply: JSON) -> str:
    """Why a reply stopped, and its token counts. Only the course's own imitations of a model estimate those."""
    if not (usage := reply.get("usage")):
        return ""
    estimated = " (estimated)" if str(reply.get("model")).startswith("kora-") else ""
    counts = f"{tokens_in(usage):,} tokens in, {usage.get('output_tokens') or 0:,} out{estimated}"
    return f"stop_reason: {reply.get('stop_reason')} · {counts}"


def tokens_in(usage: JSON) -> int:
    """All the tokens that were read, cached or not."""
    return sum(usage.get(f"{kind}input_tokens") or 0 for kind in ("", "cache_creation_", "cache_read_"))


def request_rows(request: JSON) -> list[TranscriptRow]:
    """Everything in a request that the model reads."""
    system = rows([{"role": "system", "content": request["system"]}]) if request.get("system") else []
    offered = [tool for tool in request.get("tools") or [] if isinstance(tool, dict)]
    described = [f"{tool.get('name')}({_fields(tool)}): {tool.get('description') or ''}" for tool in offered]
    tools = [TranscriptRow("tools", _shortened("\n".join(described)), "grey")] if described else []
    return system + tools + rows(list(request.get("messages") or []))


def rows(messages: list[Any]) -> list[TranscriptRow]:
    """A row for each block. Malformed messages are drawn too, since seeing one is how it gets fixed."""
    drawn = []
    for message in map(_plain, messages):
        if not isinstance(message, dict) or "role" not in message:
            role = "user" if isinstance(message, dict) and message.get("type") == "tool_result" else "assistant"
            is_block = isinstance(message, dict) and "type" in message
            message = {"role": role if is_block else "not a message", "content": [message]}
        content = message.get("content")
        parts = content if isinstance(content, list | tuple) else [content]
        drawn += [_row(str(message["role"]), _plain(part)) for part in parts or ["(empty)"]]
    return drawn


def as_text(drawn: list[TranscriptRow]) -> str:
    """Rows for a terminal or a screen reader."""
    return "\n".join(f"[{row.label}]\n{textwrap.indent(row.text, '  ')}" for row in drawn)


def _row(role: str, block: Any) -> TranscriptRow:
    label, colour, code = role, {"user": "blue", "assistant": "violet"}.get(role, "grey"), False
    match block:
        case str(text) | {"type": "text", "text": str(text)}:
            pass
        case {"type": "thinking"}:
            label, text, colour = f"{role} · thinking", str(block.get("thinking") or "(not shown)"), "grey"
        case {"type": "tool_use", "name": name}:
            label, colour, code = f"{role} · tool_use · {block.get('id', 'no id')}", "amber", True
            text = f"{name}({_as_json(block.get('input'))})"
        case {"type": "tool_result"}:
            kind, colour = ("tool_result, error", "red") if block.get("is_error") else ("tool_result", "green")
            label, code = f"{role} · {kind} · {block.get('tool_use_id', 'no id')}", True
            content = block.get("content") or ""
            text = "\n".join(_row(role, part).text for part in (content if isinstance(content, list) else [content]))
        case _:
            text, code = _as_json(block), True
    return TranscriptRow(label, _shortened(text), colour, code, role == "assistant")


def _fields(tool: JSON) -> str:
    schema = tool.get("input_schema")
    return ", ".join(schema.get("properties") or ()) if isinstance(schema, dict) else ""


def _plain(value: Any) -> Any:
    return value.model_dump(warnings=False) if hasattr(value, "model_dump") else value


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST:
        return text
    return f"{text[: _LONGEST - 400]}\n… {len(text) - _LONGEST:,} characters not shown …\n{text[-400:]}"

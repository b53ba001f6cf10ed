"""show(): a conversation or a response, drawn."""

import json
import textwrap
from dataclasses import dataclass
from typing import Any

from kora_home.api.wire import FIX_FOLLOWS, JSON
from kora_home.api.wire.exchange import Exchange
from kora_home.content import CourseError
from kora_home.views.page import present, render

_LONGEST = 2000  # characters of one block


@dataclass
class Card:
    """One content block, or any other labelled text, ready to draw."""

    label: str
    text: str
    colour: str
    code: bool = False
    indented: bool = False

    @property
    def html(self) -> str:
        """The card by itself."""
        return as_html([self])


def show(subject: Any) -> None:
    """Draw a list of messages, one message, a response, its content, or an API error."""
    subject, footer = _plain(subject), ""
    match subject:
        case Exception():
            status = getattr(subject, "status_code", type(subject).__name__)
            drawn = _error_cards(status, getattr(subject, "body", None) or str(subject))
        case {"messages": _}:
            drawn = sent(subject)
        case dict():
            drawn = cards(subject)
            footer = f"model: {subject.get('model')} · {reply_figures(subject)}" if subject.get("usage") else ""
        case list() | tuple():
            drawn, footer = cards(subject), "" if subject else "No messages yet."
        case str():
            drawn = [_card("assistant", subject)]
        case _:
            raise CourseError(f"show() draws a list of messages or a response, and this is {type(subject).__name__}.")
    present(as_text(drawn, footer), as_html(drawn, footer))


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


def sent(request: JSON) -> list[Card]:
    """Everything in a request that the model reads."""
    system = cards({"role": "system", "content": request["system"]}) if request.get("system") else []
    offered = [_signature(tool) for tool in listed(request.get("tools")) if isinstance(tool, dict)]
    tools = [_card("tools", "\n".join(offered))] if offered else []
    return system + tools + cards(request.get("messages"))


def received(exchange: Exchange) -> list[Card]:
    """A call's reply, or its error."""
    if exchange.failed:
        return _error_cards(exchange.status, exchange.reply)
    return cards({"role": "assistant", "content": exchange.reply.get("content")})


def cards(messages: Any) -> list[Card]:
    """A card for each block. Malformed messages are drawn too, since seeing one is how it gets fixed."""
    drawn = []
    for message in map(_plain, listed(messages)):
        match message:
            case {"role": role}:
                drawn += [_card(str(role), _plain(block)) for block in listed(message.get("content")) or ["(empty)"]]
            case {"type": kind}:
                drawn.append(_card("user" if kind == "tool_result" else "assistant", message))
            case _:
                drawn.append(_card("not a message", message))
    return drawn


def as_text(drawn: list[Card], footer: str = "") -> str:
    """Cards for a terminal or a screen reader."""
    return "\n".join([*(f"[{card.label}]\n{textwrap.indent(card.text, '  ')}" for card in drawn), footer]).strip()


def as_html(drawn: list[Card], footer: str = "") -> str:
    """Cards for a notebook."""
    return render("transcript.html", cards=drawn, footer=footer)


def listed(value: Any) -> list[Any]:
    """What should be a list, as one: a learner may have left it out, or given its only item."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def _error_cards(status: int | str, body: Any) -> list[Card]:
    """An API error, with the course's advice set apart from the API's own words."""
    error = body.get("error") if isinstance(body, dict) else None
    message, _, fix = str(error.get("message") if isinstance(error, dict) else body).partition(FIX_FOLLOWS)
    return [Card(f"error {status}", message, "red"), *([Card("how to fix it", fix, "grey")] if fix else [])]


def _card(role: str, block: Any) -> Card:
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
            text = "\n".join(_card(role, part).text for part in listed(block.get("content")))
        case _:
            text, code = _as_json(block), True
    return Card(label, _shortened(text), colour, code, role == "assistant")


def _signature(tool: JSON) -> str:
    schema = tool.get("input_schema")
    fields = schema.get("properties") if isinstance(schema, dict) else None
    names = ", ".join(fields) if isinstance(fields, dict) else ""
    return f"{tool.get('name')}({names}): {tool.get('description') or ''}"


def _plain(value: Any) -> Any:
    return value.model_dump(warnings=False) if hasattr(value, "model_dump") else value


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST:
        return text
    return f"{text[: _LONGEST - 400]}\n… {len(text) - _LONGEST:,} characters not shown …\n{text[-400:]}"

"""Requests, cassettes and a pretend Claude for the tests."""

import json
import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import httpx2
import pytest
import yaml

from kora_home import MODEL
from kora_home.api.server import loopback
from kora_home.api.wire.exchange import Exchange
from kora_home.content import folder
from kora_home.course import build

QUESTION = {"role": "user", "content": "Where is my order 4821?"}
TOOL = {
    "name": "get_order_status",
    "description": "Look up an order's status and delivery date.",
    "input_schema": {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]},
}


def request(text=QUESTION["content"], **more):
    return {"model": MODEL, "max_tokens": 200, "messages": [{"role": "user", "content": text}], **more}


def message(content="Hello.", tokens=(10, 5), **more):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "a-test-model",
        "content": [{"type": "text", "text": content}] if isinstance(content, str) else content,
        "stop_reason": "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": tokens[0], "output_tokens": tokens[1]},
        **more,
    }


def interaction(sent, answer, status=200, uri="https://api.anthropic.com/v1/messages", **headers):
    body = answer if isinstance(answer, str | bytes) else json.dumps(answer)
    headers = {"content-type": ["application/json"]} | {n.replace("_", "-"): [value] for n, value in headers.items()}
    return {
        "request": {"method": "POST", "uri": uri, "headers": {}, "body": json.dumps(sent)},
        "response": {"status": {"code": status, "message": ""}, "headers": headers, "body": {"string": body}},
    }


def write_cassette(path, *interactions):
    path.write_text(yaml.dump({"version": 1, "interactions": list(interactions)}, Dumper=yaml.CSafeDumper), "utf-8")
    return path


@contextmanager
def model_server(answer=lambda sent: message()):
    """A loopback server in place of a real model. `answer` gives a reply, or a whole response."""
    seen = []

    def handle(incoming):
        seen.append(incoming)
        sent = json.loads(incoming.content)
        given = answer(sent)
        if isinstance(given, dict):
            given = Exchange(sent, given, "unknown").response(bool(sent.get("stream")))
        given.headers.update({"set-cookie": "session=a-cookie", "anthropic-organization-id": "an-organisation"})
        return given

    with loopback(handle) as url:
        yield SimpleNamespace(url=url, requests=seen)


def error(status, kind, text):
    return httpx2.Response(status, json={"type": "error", "error": {"type": kind, "message": text}})


def copy_of_course(destination, pattern="03-*"):
    """The lessons that match, with their notebooks and cassettes, as a course of their own."""
    for lesson in folder("lessons").glob(pattern):
        shutil.copytree(lesson, destination / "lessons" / lesson.name)
    for name in ("notebooks", "cassettes"):
        shutil.copytree(folder(name), destination / name)
    return destination


def without_cassette(lesson):
    """A solved lesson in which no request is recorded."""
    book = build.notebook(lesson, solved=True)
    for cell in book.cells:
        cell.source = cell.source.replace(f'connect("{lesson.name}"', "connect(None")
    return book


def slow_unless(quick, *values, **options):
    """One case of a test, which the README's command leaves to .ci/run unless it is among the quick few."""
    return pytest.param(*values, marks=() if quick else pytest.mark.slow, **options)

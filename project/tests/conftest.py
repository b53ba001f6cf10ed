"""A fresh clinic for each test, and a scripted model. Nothing here needs a key, or touches DATABASE_URL's data."""

import asyncio
import json
import os
from uuid import uuid4

import httpx2
import pytest
from anthropic import AsyncAnthropic
from sqlalchemy import make_url

from desk import database, sample
from desk.app import create_app
from desk.records import Records


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def clinic(tmp_path, monkeypatch):
    """The sample: in a new SQLite file, or in a new schema of the PostgreSQL database at TEST_DATABASE_URL."""
    postgres, schema = os.environ.get("TEST_DATABASE_URL"), f"test_{uuid4().hex}"
    if postgres:
        url = make_url(postgres).update_query_dict({"options": f"-csearch_path={schema}"})
        monkeypatch.setenv("DATABASE_URL", url.render_as_string(hide_password=False))
        with database.changing() as run:
            run(f"CREATE SCHEMA {schema}")
    else:
        monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'clinic.db'}")
    sample.load()
    yield
    if postgres:
        with database.changing() as run:
            run(f"DROP SCHEMA {schema} CASCADE")


class Model:
    """Answers a real SDK client from `script`, one line for each request, and keeps the `requests`.

    A line is a text, a (tool, arguments) pair, an HTTP status to fail with, or an async function that gives one.
    """

    def __init__(self):
        self.script, self.requests = [], []
        http = httpx2.AsyncClient(transport=httpx2.MockTransport(self.answer))
        self.client = AsyncAnthropic(api_key="none", base_url="http://model.invalid", http_client=http, max_retries=0)

    async def answer(self, request):
        self.requests.append(json.loads(request.content))
        line = self.script.pop(0)
        line = await line() if callable(line) else line
        if isinstance(line, int):
            return httpx2.Response(line, json={"type": "error", "error": {"type": "api_error", "message": "Down."}})
        if isinstance(line, str):
            block, stop = {"type": "text", "text": line}, "end_turn"
        else:
            block, stop = {"type": "tool_use", "id": uuid4().hex, "name": line[0], "input": line[1]}, "tool_use"
        reply = {"id": "msg", "type": "message", "role": "assistant", "content": [block], "stop_reason": stop}
        return httpx2.Response(200, json=reply | {"usage": {"input_tokens": 1000, "output_tokens": 100}})

    @staticmethod
    async def hang():
        await asyncio.Event().wait()


@pytest.fixture
def model():
    return Model()


@pytest.fixture
def records(tmp_path):
    return Records(tmp_path / "records.db")


@pytest.fixture
def browser(model, records, tmp_path):
    """Makes a signed-in HTTP client. Each talks to a new server on the same file, as if after a restart."""

    def open_as(user, **options):
        app = create_app(model.client, Records(tmp_path / "records.db"), **options)
        headers = {"Authorization": f"Bearer {records.sign_in(user)}"}
        return httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://desk.invalid", headers=headers)

    return open_as

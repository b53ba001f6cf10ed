"""Local mode against the real open model."""

import anthropic
import pytest
import vcr

from kora_home import connect
from tests.samples import request

pytestmark = pytest.mark.ollama


def test_a_plain_and_a_streamed_call_replay_after_the_server_stops(tmp_path, monkeypatch):
    from scripts.open_model import NAME, open_model

    def converse(client):
        plain = client.messages.create(**request("Say hello.", model=NAME, max_tokens=20))
        with client.messages.stream(**request("Name a colour.", model=NAME, max_tokens=20)) as stream:
            return plain.model, plain.content[0].text, list(stream.text_stream)

    path = tmp_path / "local.yaml"
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-dummy-key")
    with open_model() as address, vcr.use_cassette(str(path)):
        monkeypatch.setenv("KORA_BASE_URL", address)
        said = converse(connect(mode="local"))
    assert said[0] == NAME and said[1] and len(said[2]) > 1
    with pytest.raises(anthropic.AnthropicError, match="No server answers"):
        converse(connect(mode="local"))
    assert converse(connect(path, mode="replay")) == said
    assert "sk-ant" not in path.read_text(encoding="utf-8")

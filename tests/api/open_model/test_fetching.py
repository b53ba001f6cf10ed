"""`kora model` when something is wrong, against a pretend hub on loopback. The course must go on working."""

import shutil
from types import SimpleNamespace

import httpx2
import huggingface_hub.constants
import pytest

from kora_home import connect
from kora_home.api.server import loopback
from kora_home.api.settings import chosen_mode
from kora_home.content import CourseError
from kora_home.course import model


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    """Set `.answer` to choose what the hub says."""
    pretend = SimpleNamespace(answer=lambda request: httpx2.Response(403), requests=[])
    monkeypatch.setenv("KORA_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    with loopback(lambda request: pretend.requests.append(request) or pretend.answer(request)) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", url)
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        yield pretend
    assert chosen_mode() == "offline"


def test_nothing_is_fetched_unasked(hub):
    connect()
    with pytest.raises(CourseError, match="run: kora model"):
        connect(mode="open")
    assert hub.requests == []


def test_the_size_comes_first_and_a_refusal_is_named(capsys):
    with pytest.raises(CourseError, match="could not fetch.*works as before"):
        model.set_up(None)
    assert "712 MB" in capsys.readouterr().out


def test_a_full_disk_is_found_before_the_download(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=91_000_000))
    with pytest.raises(CourseError, match="needs 1,000 MB more"):
        model.set_up(None)
    assert hub.requests == []


def test_an_interruption_says_how_to_go_on(monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("huggingface_hub.hf_hub_download", interrupted)
    with pytest.raises(CourseError, match="run the command again"):
        model.set_up(None)


def test_an_unsupported_computer_fetches_nothing(hub, monkeypatch):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    with pytest.raises(CourseError, match="local mode"):
        model.set_up(None)
    assert hub.requests == []


def test_one_of_several_files_is_never_guessed(hub):
    files = [{"rfilename": name, "size": 2_000_000_000} for name in ("q4.gguf", "q8.gguf", "README.md")]
    hub.answer = lambda request: httpx2.Response(200, json={"id": "maker/big", "siblings": files})
    with pytest.raises(CourseError, match=r"kora model maker/big/q4.gguf  # 2,000 MB\n.*q8.gguf.*MB$"):
        model.set_up("maker/big")


@pytest.mark.parametrize("name", ["granite", "typo.gguf", "./models/typo.gguf", "models/typo.gguf", "~nobody/x.gguf"])
def test_a_missing_file_is_not_looked_for_on_the_hub(hub, name):
    with pytest.raises(CourseError, match="There is no file at"):
        model.set_up(name)
    assert hub.requests == []


def test_a_file_that_is_no_model_is_not_chosen(tmp_path):
    pytest.importorskip("xllamacpp")
    (tmp_path / "half.gguf").write_bytes(b"GGUF, cut short")
    with pytest.raises(CourseError, match="could not run .*half.gguf"):
        model.set_up(str(tmp_path / "half.gguf"))

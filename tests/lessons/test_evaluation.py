"""What lesson 13 claims of its evaluation, its recording and its test file, shown with the lesson's own cells."""

import gzip
import json
from types import SimpleNamespace

import anthropic
import brotli
import httpx2
import pytest
import vcr

from kora_home.api.server import loopback
from kora_home.course import build, catalogue
from tests.samples import message

try:
    from compression import zstd
except ImportError:  # before Python 3.14
    from backports import zstd


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The variables of the solved lesson, once it has run without the open model."""
    names = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home := tmp_path_factory.mktemp("evaluation"))
        for cell in build.notebook(catalogue.lesson("13"), solved=True).cells:
            if cell.cell_type == "code" and "check(" not in cell.source:
                exec(cell.source.removesuffix("run_tests(folder)"), names)
    return SimpleNamespace(**names, home=home)


def test_the_scores_are_those_that_the_text_gives(finished):
    runs = [finished.baseline, finished.first, finished.second, finished.before, finished.after]
    assert [finished.count(run, "passed") for run in runs] == [f"{n} of 5" for n in (0, 3, 5, 2, 2)]
    unseen = [finished.evaluate(finished.client, each, finished.held_out) for each in (finished.draft, finished.better)]
    assert [finished.count(run, "passed") for run in unseen] == ["0 of 4", "2 of 4"]
    assert [trial["passed"] for trial in unseen[1]] == [True, True, False, False]
    assert finished.count(unseen[1], "right tool") == "4 of 4"


def test_the_trials_are_those_that_the_text_describes(finished):
    def passes(run):
        return {trial["case"]: trial["answer"] for trial in run if trial["passed"]}

    assert "has been processed" in passes(finished.first)["cancel"]
    assert list(passes(finished.before)) == ["cancel", "don't cancel"]
    assert list(passes(finished.after)) == ["don't cancel", "return window"]
    assert finished.repeats[0]["passed"] and not all(trial["passed"] for trial in finished.repeats)


def test_a_wording_that_no_model_has_read_gets_no_score(finished, capsys):
    mine = finished.better | {"search_policies": "Use it for any question about the rules."}
    finished.scorecard(mine=finished.evaluate(finished.client, mine, finished.cases))
    said = capsys.readouterr().out
    assert "kora model" in said and said.count("not measured") == 5 and not {"✓", "✗"} & set(said)


@pytest.mark.parametrize(
    ("encoding", "pack"), [("zstd", zstd.compress), ("br", brotli.compress), ("gzip", gzip.compress), ("", bytes)]
)
def test_a_compressed_reply_is_recorded_scrubbed_and_replayed(finished, tmp_path, encoding, pack):
    def answer(request):
        assert encoding in request.headers["accept-encoding"]
        response = httpx2.Response(200, content=pack(json.dumps(message("नमस्ते")).encode()))
        response.headers.update({"Content-Type": "application/json", "Set-Cookie": "a-cookie"})
        response.headers.update({"Content-Encoding": encoding} if encoding else {})
        return response

    def replayed():
        with vcr.use_cassette(path, record_mode="none", match_on=["method", "path", "body"]):
            client = anthropic.Anthropic(api_key="none", base_url="http://offline.invalid", max_retries=0)
            return finished.support(client, finished.Shop(orders=4), "Amara", "Where is order 4821?", True)

    path = tmp_path / "session.yaml"
    with loopback(answer) as url:
        finished.record(anthropic.Anthropic(api_key="sk-dummy", base_url=url, max_retries=0), path)
    assert replayed() == "नमस्ते"
    finished.scrub(path)
    assert replayed() == "नमस्ते"
    assert not any(left in path.read_text(encoding="utf-8") for left in ("sk-dummy", "a-cookie", "!!binary"))


@pytest.mark.install
def test_the_suggested_mistake_fails_only_the_second_test(finished, capsys):
    file = finished.home / finished.folder / "my_assistant.py"
    file.write_text(file.read_text("utf-8").replace("shop.login(customer)", 'shop.login("Amara")'), "utf-8")
    finished.run_tests(file.parent)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["PASSED", "FAILED"]

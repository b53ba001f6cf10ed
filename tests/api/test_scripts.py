"""Scripted replies state only what their requests support, and every cassette says where it came from."""

import calendar
import json
import re
from decimal import Decimal

import pytest

from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.scripted.script import Script
from kora_home.api.wire import text_of
from kora_home.content import CourseError
from kora_home.course import catalogue

MONTHS = "|".join(calendar.month_name[1:])
each_lesson = pytest.mark.parametrize("lesson", catalogue.lessons(), ids=lambda lesson: lesson.name)


def numbers(text):
    return {Decimal(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?", text)}


def unsupported(answer, evidence, derived=()):
    """The dates and numbers in an answer that neither the evidence nor arithmetic on it gives."""
    known = numbers(evidence) | numbers(evidence.replace(",", " "))
    for arithmetic in derived:
        assert numbers(arithmetic) <= known, f"{arithmetic} uses a number that the model was not given"
        known.add(round(Decimal(str(eval(arithmetic, {"__builtins__": {}}))), 2))
    dates = re.findall(r"\d{4}-\d\d-\d\d", answer)
    for day, month, day_after in re.findall(rf"(?:(\d\d?)\w* )?({MONTHS})(?: (\d\d?)\b)?", answer):
        if day or day_after:
            dates.append(f"-{list(calendar.month_name).index(month):02}-{int(day or day_after):02}")
    return [date for date in dates if date not in evidence] + sorted(numbers(answer) - known)


def test_the_audit_catches_inventions():
    evidence = '{"order_id": "4821", "delivery_date": "2026-09-24", "shares": 20, "price": 1245.5}'
    assert unsupported("Order 4821 is due on 24 September.", evidence) == []
    assert unsupported("Order 4821 is due on 24 October.", evidence) == ["-10-24"]
    assert unsupported("That is 24,910.", evidence) == [24910]
    assert unsupported("That is २४,९१०.", evidence, ["20 * 1245.5"]) == []


@each_lesson
def test_scripted_numbers_and_dates_follow_from_the_request(lesson):
    script = Script(lesson.path / "replies.yaml")
    for exchange in Cassette(lesson.cassette).exchanges:
        if exchange.origin in ("scripted", "staged") and not exchange.failed:
            scene, line = script.cue(exchange.request)
            evidence = json.dumps([exchange.request.get("system"), exchange.request["messages"]], ensure_ascii=False)
            evidence = re.sub(r"toolu_\w+", "", evidence)
            answer = text_of(exchange.reply["content"])
            if scene.false_answer:
                assert scene.staged, "a false answer is a staged failure"
            else:
                assert unsupported(answer, evidence, line.derived) == [], answer


@each_lesson
def test_cassette_states_its_origin_and_holds_no_secret(lesson):
    cassette = Cassette(lesson.cassette)
    assert "unknown" not in cassette.origin
    for exchange in cassette.exchanges:
        assert exchange.reply.get("model", "").startswith("claude") == (exchange.origin == "Claude")
    text = lesson.cassette.read_text(encoding="utf-8")
    assert text.startswith("metadata:\n  origin: ")
    assert not re.search(
        r"(?im)^\s+(authorization|x-api-key|set-cookie|cookie|anthropic-organization-id):|!!binary", text
    )


def test_most_unstaged_replies_are_a_real_models():
    cassettes = [Cassette(lesson.cassette) for lesson in catalogue.lessons() if "02" <= lesson.name < "15"]
    origins = [
        exchange.origin for cassette in cassettes for exchange in cassette.exchanges if exchange.origin != "staged"
    ]
    assert origins.count("scripted") <= 0.3 * len(origins)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("scenes: [{when: Hi, replies: [{txet: Hello.}]}]", "scenes.0.replies.0.txet"),
        ("scenes: [{when: Hi, replies: [{}]}]", "a reply needs text"),
        ("scenes: [{wehn: Hi, replies: [{text: Hello.}]}]", "scenes.0.wehn"),
        ("scenes: [{when: Hi}]", "either replies or seeds"),
        ("scenes: [{replies: [{calls: [{name: a, inputs: {}}]}]}]", "calls.0.inputs"),
        ("scenes: [{replies: [{text: a, stop_reason: max_token}]}]", "stop_reason"),
        ("otherwise: open-model", "otherwise"),
        ("scenes: [", "not valid YAML"),
    ],
)
def test_a_typo_in_a_script_is_named(tmp_path, text, named):
    (tmp_path / "replies.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError, match=named):
        Script(tmp_path / "replies.yaml")

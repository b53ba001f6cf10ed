"""A lesson's quiz.yaml, checked and made into exercises that are answered with a letter."""

from pathlib import Path
from string import ascii_lowercase
from typing import Any

import yaml
from jsonschema import Draft202012Validator

from kora_home.content import CourseError
from kora_home.grading.exercise import Exercise, Option
from kora_home.grading.trial import Trial
from kora_home.grading.verdict import Diagnosis, Verdict, brief

_SHAPE = (
    "Each id has a `question` and `options`. Each option has a `why`, and either `right` or `wrong`, "
    "and exactly one is right. Put quotes round text such as Yes or 400."
)
_TEXT = {"type": "string", "minLength": 1}
_OPTION = {
    "type": "object",
    "properties": {"right": _TEXT, "wrong": _TEXT, "why": _TEXT},
    "required": ["why"],
    "additionalProperties": False,
    "minProperties": 2,
    "maxProperties": 2,
}
_OPTIONS = {"type": "array", "items": _OPTION, "minItems": 2, "contains": {"required": ["right"]}, "maxContains": 1}
_QUESTION = {
    "type": "object",
    "properties": {"question": _TEXT, "options": _OPTIONS},
    "required": ["question", "options"],
    "additionalProperties": False,
}
_QUIZ = Draft202012Validator({"type": "object", "propertyNames": _TEXT, "additionalProperties": _QUESTION})


def questions(path: Path) -> list[Exercise]:
    """The questions in a quiz.yaml."""
    try:
        written = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise CourseError(f"{path} cannot be read: {error}") from None
    for fault in _QUIZ.iter_errors(written):
        raise CourseError(f"{path}, at {fault.json_path}: {fault.message}. {_SHAPE}")
    return [_question(id, **question) for id, question in written.items()]


def _question(id: str, question: str, options: list[dict[str, str]]) -> Exercise:
    choices = [Option(each.get("right") or each["wrong"], each["why"], "right" in each) for each in options]
    by_letter = dict(zip(ascii_lowercase, choices, strict=False))

    def judge(answer: Any, trial: Trial) -> None:
        letter = answer.strip(" ().").lower() if isinstance(answer, str) else ""
        if letter not in by_letter:
            fix = "Answer with a letter in quotes: " + ", ".join(f'`"{each}"`' for each in by_letter)
            raise Diagnosis(Verdict("failed", f"{brief(answer)} is not an option. {fix}."))
        if not by_letter[letter].correct:
            raise Diagnosis(Verdict("failed", f"Not ({letter}). {by_letter[letter].why}"))

    return Exercise(id, "quiz_" + id.replace("-", "_"), judge, (), "quiz", question, choices)

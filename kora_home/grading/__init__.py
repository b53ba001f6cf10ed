"""Judging an answer by what it does. A lesson's checks.py takes all it needs from here."""

from kora_home.api.scripted.lines import call, outage, reply, thinking
from kora_home.grading.coroutines import run_async
from kora_home.grading.definitions import definition
from kora_home.grading.exercise import Exercise, exercise
from kora_home.grading.scene import Outcome, Scene
from kora_home.grading.trial import Trial
from kora_home.grading.verdict import brief

__all__ = [
    "Exercise",
    "Outcome",
    "Scene",
    "Trial",
    "brief",
    "call",
    "definition",
    "exercise",
    "outage",
    "reply",
    "run_async",
    "thinking",
]

"""Judging an answer by what it does. A lesson's checks.py takes all it needs from here."""

from kora_home.api.scripted.lines import call, outage, reply, thinking
from kora_home.grading.coroutines import run_async
from kora_home.grading.exercise import Exercise, exercise
from kora_home.grading.scene import Scene
from kora_home.grading.trial import Trial
from kora_home.grading.verdict import brief

__all__ = [
    "Exercise",
    "Scene",
    "Trial",
    "brief",
    "call",
    "exercise",
    "outage",
    "reply",
    "run_async",
    "thinking",
]

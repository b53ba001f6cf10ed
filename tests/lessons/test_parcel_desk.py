"""Lesson 08 shows a desk with a hole in it, and its check keeps a copy to run the learner's call on."""

import inspect
from importlib import import_module

from kora_home.course import catalogue


def test_the_check_runs_the_desk_that_the_lesson_shows():
    source = inspect.getsource(import_module("lessons.08-whose-data.checks").parcel_desk)
    _, body = source.split("\n", 1)
    assert f"def parcel_desk(shop, customer, name, arguments):\n{body}\n" in catalogue.lesson("08").source

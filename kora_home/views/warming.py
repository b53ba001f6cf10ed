"""The slow first-time work, drawing included, that `kora check` does once so that no notebook repeats it."""

import re
from contextlib import suppress

import anthropic

from kora_home.api.client import connect
from kora_home.api.settings import MODEL
from kora_home.course.catalogue import Lesson
from kora_home.grading import Trial, call, reply, thinking
from kora_home.views.feedback import check
from kora_home.views.stepper import replay
from kora_home.views.transcript import show

_IMPORT = re.compile(r"^(?:from [\w.]+ )?import (?:\([^)]*\)|.+)", re.MULTILINE)


def warm(lessons: list[Lesson]) -> None:
    """Load these lessons' imports and checks, and whatever else loads on first use."""
    for lesson in lessons:
        for statement in _IMPORT.findall(lesson.source):
            with suppress(Exception):  # such as a module that the lesson writes as it runs
                exec(statement, {})
        with suppress(Exception):  # its notebooks' rows will name the fault
            lesson.exercises  # noqa: B018
    with suppress(Exception):  # a fault here costs only speed
        _hold_a_conversation()
        check(list(lessons[0].cells)[-1], "?")


def _hold_a_conversation() -> None:
    scene = Trial("warm").scene("", reply(thinking(), "One moment.", call("look_up", order_id="1")))
    schema = {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]}
    request = {
        "model": MODEL,
        "max_tokens": 1024,
        "tools": [{"name": "look_up", "description": "Look up an order.", "input_schema": schema}],
        "messages": [{"role": "user", "content": "Look up order 4821."}],
    }
    scene.shop.get_order_status("4821")
    for client in (scene.client, connect()):
        show(client.messages.create(**request))  # type: ignore[call-overload]
        with client.messages.stream(**request) as stream:  # type: ignore[arg-type]
            stream.get_final_message()
    with suppress(anthropic.BadRequestError):
        client.messages.create(model=MODEL, max_tokens=1024, messages=[])
    replay(client)

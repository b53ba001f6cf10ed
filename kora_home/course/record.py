"""`kora record`: run a solved lesson, and keep its traffic as a cassette."""

from kora_home.api.cassettes.recorder import Recorder
from kora_home.api.client import RECORDING
from kora_home.api.scripted.script import Script
from kora_home.course import build
from kora_home.course.catalogue import Lesson


def record(lesson: Lesson, live: bool = False, open_model: bool = False) -> int:
    """Record one lesson, and return the number of calls. The old cassette stays whole unless all goes well."""
    recorder = Recorder(lesson.cassette, Script(lesson.path / "replies.yaml"), live, open_model)
    with recorder.listening() as address:
        book = build.notebook(lesson, solved=True)
        build.run(book, lesson.name, skip="needs-cassette", **{RECORDING: f"{lesson.name} {address}"})
    return len(recorder.interactions)

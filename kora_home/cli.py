"""The `kora` command. Each command imports what it needs when it runs, so that `kora --help` is quick."""

import sys
from typing import Annotated

import typer

from kora_home.content import CourseError

app = typer.Typer(
    help="Kora Home: a JupyterLab course on how a language model reaches a database.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
Lessons = Annotated[list[str] | None, typer.Argument(help="Lesson names or numbers. Default: all.", show_default=False)]


def main() -> None:
    """Run the command, with UTF-8 output on every platform, and bad input reported in a line."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="kora")
    except CourseError as error:
        sys.exit(str(error))


@app.command()
def replay(session: Annotated[str | None, typer.Argument(help="A cassette's name or path.")] = None) -> None:
    """List the recorded sessions, or print one turn by turn."""
    from kora_home.api.cassette import Cassette, shipped
    from kora_home.views.page import printable
    from kora_home.views.session import turn_by_turn

    if session is None:
        for cassette in map(Cassette, shipped()):
            print(f"{cassette.name:<22}{len(cassette.exchanges):>3} calls  {cassette.origin}")
        print("\nPrint one with: kora replay NAME")
        return
    cassette = Cassette(session)
    print(f"{cassette.name}: {cassette.origin}\n")
    for step in turn_by_turn(cassette.exchanges):
        print(printable(step))


@app.command()
def build(names: Lessons = None) -> None:
    """For authors: generate notebooks/ from lessons/."""
    from kora_home.course import build, catalogue

    for lesson in catalogue.chosen(names):
        build.build(lesson)
        print(f"Built {lesson.notebook.name}")


@app.command()
def record(
    names: Lessons = None,
    live: Annotated[bool, typer.Option("--live", help="Ask Claude, on your key and within KORA_BUDGET_USD.")] = False,
    open_model: Annotated[bool, typer.Option("--open-model", help="Ask the open model at KORA_BASE_URL.")] = False,
) -> None:
    """For authors: record cassettes, then rebuild their notebooks."""
    from kora_home.course import build, catalogue, record

    for lesson in catalogue.chosen(names):
        print(f"Recorded {record.record(lesson, live, open_model)} calls for {lesson.name}")
        build.build(lesson)

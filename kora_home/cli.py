"""The `kora` command. Each command imports what it needs when it runs, so that `kora --help` is quick."""

import sys
from pathlib import Path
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
WORKSPACE = "The workspace. Default: the one that you are in, or last started, or else ~/kora-course."
Lessons = Annotated[list[str] | None, typer.Argument(help="Lesson names or numbers. Default: all.", show_default=False)]


def main() -> None:
    """Run the command, with UTF-8 output on every platform, and bad input reported in a line."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        Path.cwd()
    except FileNotFoundError:
        sys.exit("The folder that you are in has been deleted. Go to another, with: cd ~")
    try:
        app(prog_name="kora")
    except CourseError as error:
        sys.exit(str(error))
    except OSError as error:
        fix = "Choose a place that you may read and write, on a disk with room, and run this again."
        sys.exit(f"{error.filename or 'kora'}: {error.strerror or error}. {fix}")


@app.command()
def start(
    directory: Annotated[Path | None, typer.Argument(metavar="[DIR]", help=WORKSPACE, show_default=False)] = None,
    no_launch: Annotated[bool, typer.Option("--no-launch", help="Do not open JupyterLab.")] = False,
) -> None:
    """Create or refresh your workspace, and open your next lesson."""
    from kora_home.course import launch, progress, workspace

    home = workspace.locate(directory)
    for change in workspace.refresh(home):
        print(change)
    workspace.remember(home)
    standings = progress.saved(home)
    print(f"Your notebooks are in {home}. {progress.advice(standings)}")
    if not no_launch:
        launch.jupyterlab(home, (progress.next_lesson(standings) or standings[0]).lesson.notebook.name)


@app.command()
def check(
    paths: Annotated[list[Path] | None, typer.Argument(help="Notebooks or folders. Default: your workspace.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each learner and exercise.")] = None,
) -> None:
    """Grade saved notebooks: your own, or a class's."""
    from kora_home.course import workspace
    from kora_home.views.marks import report

    report(paths or [workspace.existing(None)], csv)


@app.command()
def reset(
    lesson: Annotated[str, typer.Argument(help="A lesson's name or number.")],
    directory: Annotated[Path | None, typer.Option("--dir", metavar="DIR", help=WORKSPACE)] = None,
) -> None:
    """Back a notebook up, then restore it."""
    from kora_home.course import catalogue, workspace

    print(workspace.reset(workspace.existing(directory), catalogue.lesson(lesson)))


@app.command()
def model(wanted: Annotated[str | None, typer.Argument(metavar="[NAME or FILE]", show_default=False)] = None) -> None:
    """Fetch a small open model that answers your own questions, or take any GGUF."""
    from kora_home.course.model import set_up

    set_up(wanted)


@app.command()
def new(directory: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write it in.")]) -> None:
    """Write a small working project, for a database of your own."""
    from kora_home.course import new_project

    home = new_project.create(directory)
    print(f"Your project is in {home}. Its README.md has the two commands that test it and start it.")


@app.command()
def serve() -> None:
    """Lend the open model to a project of yours, with no key."""
    from kora_home.course import relay

    relay.run()


@app.command()
def doctor() -> None:
    """Say what is wrong with the set-up, and the fix."""
    from kora_home.course.doctor import examine

    findings = list(examine())
    for finding in findings:
        print(f"✗ {finding.what}\n  Fix: {finding.fix}" if finding.fix else f"✓ {finding.what}")
    raise typer.Exit(int(any(finding.fix for finding in findings)))


@app.command()
def replay(session: Annotated[str | None, typer.Argument(help="A cassette's name or path.")] = None) -> None:
    """List the recorded sessions, or print one turn by turn."""
    from kora_home.api.cassettes.cassette import Cassette, shipped
    from kora_home.views.page import printable
    from kora_home.views.session import steps

    if session is None:
        for cassette in map(Cassette, shipped()):
            print(f"{cassette.name:<22}{len(cassette.exchanges):>3} calls  {cassette.origin}")
        print("\nPrint one with: kora replay NAME")
        return
    cassette = Cassette(session)
    print(f"{cassette.name}: {cassette.origin}\n")
    for step in steps(cassette.exchanges):
        print(printable(step.as_text()), end="\n\n")


@app.command()
def site(directory: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an earlier site.")]) -> None:
    """Build the course as a static site that runs in a browser tab."""
    from kora_home.site.publish import publish

    publish(directory)
    print(f'Built. Put the folder on any web host, or try it: python -m http.server -b 127.0.0.1 -d "{directory}"')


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
    open_model: Annotated[
        bool, typer.Option("--open-model", help="Ask the open model again, even where its replies are recorded.")
    ] = False,
) -> None:
    """For authors: record cassettes, then rebuild their notebooks."""
    from kora_home.course import build, catalogue, record

    for lesson in catalogue.chosen(names):
        print(f"Recorded {record.record(lesson, live, open_model)} calls for {lesson.name}")
        build.build(lesson)

"""The command line: `python -m desk --help`."""

import argparse
import json
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from anthropic import AsyncAnthropic
from sqlalchemy import inspect
from sqlalchemy.exc import SQLAlchemyError

from . import database, sample, trace
from .app import MODEL, create_app
from .records import Records

RECORDS = "desk-records.db"
NO_MODEL = """No model is chosen, so nothing was started. Either:
- use Claude, which costs money: set ANTHROPIC_API_KEY, and add --live to this command; or
- use a model on this computer, with no key: set ANTHROPIC_BASE_URL. The course's `kora serve` prints one to use."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m desk")
    commands = parser.add_subparsers(required=True)

    def command(run: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added = commands.add_parser(run.__name__.removeprefix("do_"), help=run.__doc__)
        added.set_defaults(run=run)
        return added

    serving = command(do_serve)
    serving.add_argument("--live", action="store_true", help="use Claude, and pay for it with ANTHROPIC_API_KEY")
    serving.add_argument("--model", default=MODEL, help="default: %(default)s")
    serving.add_argument("--host", default="127.0.0.1", help="default: %(default)s, this computer only")
    serving.add_argument("--login", dest="user", metavar="USER", help="also print a link that signs this user in")
    login = command(do_login)
    login.add_argument("user")
    for each in (serving, login):
        each.add_argument("--port", type=int, default=os.environ.get("PORT", "8000"), help="default: PORT, or 8000")
    tracing = command(do_trace)
    tracing.add_argument("user")
    tracing.add_argument("conversation", nargs="?", help="default: the one that was last used")
    command(do_sample)

    options = parser.parse_args()
    try:
        options.run(options)
    except (SQLAlchemyError, ModuleNotFoundError) as error:
        cause = getattr(error, "orig", error)
        sys.exit(f'The database failed: {cause}\nCheck DATABASE_URL. See "Your own database" in README.md.')


def do_serve(options: argparse.Namespace) -> None:
    """answer over HTTP"""
    client = choose_client(options.live)
    open_database()
    try:
        listener = socket.create_server((options.host, options.port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {options.port}: {error}. Choose another, as in: --port 8001")
    options.port = listener.getsockname()[1]
    payer = "on your key" if options.live else "which is sent no key of yours"
    print(f"Listening on {options.host}:{options.port}. The model is at {client.base_url}, {payer}.", flush=True)
    if options.user:
        do_login(options)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(create_app(client, Records(RECORDS), options.model))).run([listener])


def do_login(options: argparse.Namespace) -> None:
    """print a link that signs a user in"""
    if not options.user.strip():
        sys.exit("Name the user, such as: python -m desk login maya")
    token = Records(RECORDS).sign_in(options.user)
    print(f"Chat as {options.user}: http://127.0.0.1:{options.port}/#{token}", flush=True)


def do_trace(options: argparse.Namespace) -> None:
    """print each step of a conversation, with its tokens and cost"""
    records = Records(RECORDS)
    state = records.fetch(options.user, options.conversation or records.last_used(options.user))
    if state is None:
        sys.exit(f"{options.user} has no such conversation in {Path(RECORDS).absolute()}.")
    for step in json.loads(state)["trace"]:
        print(trace.describe(step))


def do_sample(options: argparse.Namespace) -> None:
    """load the sample clinic into an empty database"""
    sample.load()
    print(f"The sample clinic is in {database.engine().url}.")


def choose_client(live: bool) -> AsyncAnthropic:
    """A client for the model. A key that happens to be in the environment is not used without --live."""
    if live and (key := os.environ.get("ANTHROPIC_API_KEY")):
        return AsyncAnthropic(api_key=key)
    if not live and (url := os.environ.get("ANTHROPIC_BASE_URL")):
        return AsyncAnthropic(api_key="no-key-needed", base_url=url)
    sys.exit(NO_MODEL)


def open_database() -> None:
    """See that the database answers, so that a mistake shows now and not in a user's conversation."""
    url = database.engine().url
    if url.get_backend_name() not in database.READ_ONLY:
        sys.exit(f"Add the statement that makes {url.get_backend_name()} read-only to READ_ONLY in desk/database.py.")
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        if os.environ.get("DATABASE_URL"):
            sys.exit(f"There is no file {url.database}. Correct DATABASE_URL, or unset it to use the sample.")
        sample.load()
    inspect(database.engine()).get_table_names()


if __name__ == "__main__":
    main()

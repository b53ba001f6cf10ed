"""The database that the tools use. DATABASE_URL names it, in SQLAlchemy's form."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from sqlalchemy import Engine, NullPool, create_engine, text

SAMPLE_URL = "sqlite:///clinic.db"
READ_ONLY = {"sqlite": "PRAGMA query_only = ON", "postgresql": "SET TRANSACTION READ ONLY"}


def engine() -> Engine:
    """The way in to the database that the environment names."""
    return _engine(os.environ.get("DATABASE_URL") or SAMPLE_URL)


@cache
def _engine(url: str) -> Engine:
    return create_engine(url, poolclass=NullPool)  # no pool, so that no connection stays read-only


def rows(sql: str, **values: Any) -> list[dict[str, Any]]:
    """The rows of a query, over a connection that cannot write. Each `:name` in the SQL takes one of the values."""
    with engine().connect() as connection:
        connection.execute(text(READ_ONLY[connection.dialect.name]))
        return [dict(row) for row in connection.execute(text(sql), values).mappings()]


@contextmanager
def changing() -> Iterator[Callable[..., int]]:
    """One transaction, undone by any exception. Yields `run(sql, **values)`, which counts the rows that it changed."""
    with engine().begin() as connection:
        yield lambda sql, **values: connection.execute(text(sql), values).rowcount

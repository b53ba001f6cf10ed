"""What must outlive a process: the audit log, which is also the record of payments, and saved conversations."""

import json
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from typing import Any
from uuid import uuid4

from .blocks import JSON, sendable

FORMAT = 1
UNDECIDED = ("queued", "waiting")
IN_DOUBT = ("started", "unknown")  # a process that is killed leaves "started" behind
MAY_HAVE_HAPPENED = ("done", *IN_DOUBT)


def new_id() -> str:
    return uuid4().hex


@dataclass
class Entry:
    """One call's row in the audit log, from the moment the model asks until its outcome is known."""

    user: str
    conversation: str
    message: str  # the id of the customer's message that led to the call
    tool: str
    arguments: Any
    id: str = field(default_factory=new_id)
    time: float = field(default_factory=time.time)
    outcome: str = "queued"  # then waiting, started; at last done, failed, unknown, refused, declined, repeat, skipped
    result: str = ""  # what the model is told
    seconds: float = 0.0
    effect: str = ""  # for a change, what the customer is asked to approve
    amount: str = ""  # for a payment, the exact sum,
    scope: str = ""  # what its limit applies to,
    payment: str = ""  # what a retry would share with it,
    known: int = 0  # and how many such payments the customer was told of

    @property
    def is_error(self) -> bool:
        return self.outcome not in ("done", "repeat")

    def block(self, tool_use_id: str) -> JSON:
        """The `tool_result` block that tells the model of the outcome."""
        block = {"type": "tool_result", "tool_use_id": tool_use_id, "content": self.result}
        return {**block, "is_error": True} if self.is_error else block


COLUMNS = [column.name for column in fields(Entry)]


class AlreadyDecided(ValueError):
    """Somebody else got to this call first, such as another process with the same saved conversation."""

    def __init__(self, outcome: str) -> None:
        super().__init__(f"That call is not waiting for a decision any more. Its outcome is {outcome!r}.")
        self.outcome = outcome


class Store:
    """A SQLite file that any number of threads and processes can share. With no path, it is kept in memory."""

    def __init__(self, path: str | os.PathLike[str] = ":memory:") -> None:
        self._lock = threading.RLock()
        try:
            self._db = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
            weakref.finalize(self, self._db.close)
            with self.transaction():
                self.query(f"CREATE TABLE IF NOT EXISTS gate_format AS SELECT {FORMAT} AS version")
                if self.query("SELECT version FROM gate_format") != [(FORMAT,)]:
                    raise ValueError(f"{path} was written by another version of the gate. Open it with that one.")
                self.query(f"CREATE TABLE IF NOT EXISTS gate_calls ({', '.join(COLUMNS)}, UNIQUE (id))")
                self.query("CREATE TABLE IF NOT EXISTS gate_conversations (user, id, state, PRIMARY KEY (user, id))")
                self.query("CREATE INDEX IF NOT EXISTS gate_by_tool ON gate_calls (user, tool)")
        except sqlite3.DatabaseError as error:
            fix = "Pass the path of a SQLite file, or of a new file in a folder that exists."
            raise ValueError(f"The store {path} cannot be opened: {error}. {fix}") from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep every other thread and process out for a moment. No tool or confirmer ever runs inside."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield

    def entries(self, **wanted: str) -> list[Entry]:
        """The rows of the audit log that have these values, oldest first."""
        if not wanted.keys() <= set(COLUMNS):
            raise ValueError(f"The audit log's columns are: {', '.join(COLUMNS)}.")
        where = " AND ".join(f"{name} = ?" for name in wanted) or "1"
        rows = self.query(f"SELECT * FROM gate_calls WHERE {where} ORDER BY rowid", *wanted.values())
        entries = [Entry(*row) for row in rows]
        for entry in entries:
            entry.arguments = json.loads(entry.arguments)
        return entries

    def record(self, entry: Entry, outcome: str, result: str = "") -> Entry:
        """Give a call its next outcome, unless somebody else has moved it on: this is why an approval works once."""
        moved = replace(entry, outcome=outcome, result=sendable(result))
        row = vars(moved) | {"arguments": json.dumps(entry.arguments, ensure_ascii=False, default=str)}
        marks = ", ".join("?" * len(row))
        sets = ", ".join(f"{name} = excluded.{name}" for name in row)
        with self.transaction():
            for (stored,) in self.query("SELECT outcome FROM gate_calls WHERE id = ?", entry.id):
                if stored != entry.outcome:
                    raise AlreadyDecided(stored)
            self.query(f"INSERT INTO gate_calls VALUES ({marks}) ON CONFLICT (id) DO UPDATE SET {sets}", *row.values())
        return moved

    def settle(self, id: str, outcome: str) -> None:
        """Record whether a call in doubt was "done" or "failed", once a person has found out."""
        found = self.entries(id=id)
        if not found or found[0].outcome not in IN_DOUBT or outcome not in ("done", "failed"):
            raise ValueError('Pass the id of a call that is "started" or "unknown", and "done" or "failed".')
        self.record(found[0], outcome, json.dumps({"settled_by_staff_as": outcome}))

    def keep(self, user: str, id: str, state: str) -> None:
        """Keep the latest `assistant.save()` of one of a user's conversations."""
        self.query("INSERT OR REPLACE INTO gate_conversations VALUES (?, ?, ?)", user, id, state)

    def fetch(self, user: str, id: str) -> str | None:
        """What `keep` was given, or None if this user has no such conversation."""
        rows = self.query("SELECT state FROM gate_conversations WHERE user = ? AND id = ?", user, id)
        return rows[0][0] if rows else None

    def query(self, sql: str, *values: Any) -> list[Any]:
        """The rows of one statement, with a value for each `?`."""
        parameters = [sendable(value) if isinstance(value, str) else value for value in values]
        with self._lock:
            return self._db.execute(sql, parameters).fetchall()

"""The server's own records, in one SQLite file: the gate's audit log and conversations, and who is signed in."""

import hashlib
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .gate import Store

SESSION_SECONDS = 8 * 60 * 60


class Busy(Exception):
    """Another request has this conversation."""


class Records(Store):
    """The gate's store, with sessions and turn-taking added. Several processes can share the file."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(path)
        self.query("CREATE TABLE IF NOT EXISTS sessions (digest PRIMARY KEY, user, expires)")
        self.query("CREATE TABLE IF NOT EXISTS turns (user, id, holder, expires, PRIMARY KEY (user, id))")

    def sign_in(self, user: str, seconds: float = SESSION_SECONDS) -> str:
        """A new session's token. Call this only once you know who they are. The token itself is not stored."""
        token = secrets.token_urlsafe(32)
        self.query("DELETE FROM sessions WHERE expires <= ?", time.time())
        self.query("INSERT INTO sessions VALUES (?, ?, ?)", _digest(token), user, time.time() + seconds)
        return token

    def user_of(self, token: str) -> str | None:
        """Whose session this is, or None if it is unknown or over."""
        found = self.query("SELECT user FROM sessions WHERE digest = ? AND expires > ?", _digest(token), time.time())
        return found[0][0] if found else None

    def last_used(self, user: str) -> str:
        """The id of the conversation that this user had most recently, or an empty text."""
        found = self.query("SELECT id FROM gate_conversations WHERE user = ? ORDER BY rowid DESC LIMIT 1", user)
        return found[0][0] if found else ""

    @contextmanager
    def turn(self, user: str, id: str, seconds: float) -> Iterator[Callable[[str], None]]:
        """Have a conversation to yourself, or raise Busy. Yields the function that saves its new state.

        The hold lapses after `seconds`, so that a process which is killed does not lock the conversation for ever.
        """
        holder = secrets.token_hex()
        with self.transaction():
            self.query("DELETE FROM turns WHERE user = ? AND id = ? AND expires <= ?", user, id, time.time())
            if self.query("SELECT 1 FROM turns WHERE user = ? AND id = ?", user, id):
                raise Busy
            self.query("INSERT INTO turns VALUES (?, ?, ?, ?)", user, id, holder, time.time() + seconds)

        def save(state: str) -> None:
            with self.transaction():
                if not self.query("SELECT 1 FROM turns WHERE holder = ?", holder):
                    raise Busy  # the hold lapsed and another request took over: its state is the newer one
                self.keep(user, id, state)

        try:
            yield save
        finally:
            self.query("DELETE FROM turns WHERE holder = ?", holder)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()

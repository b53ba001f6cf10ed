"""Towpath Bikes, the bicycle hire of lesson 15: a SQLite file that has nothing to do with the shop."""

import atexit
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path


def new_database() -> Path:
    """The path of a fresh copy of the database, in a temporary folder that goes when Python ends."""
    folder = tempfile.mkdtemp(prefix="towpath-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    path, script = Path(folder, "towpath.db"), (files(__name__) / "towpath.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA synchronous = OFF; BEGIN; {script} COMMIT;")
    return path

"""Copies of lesson 15's database do not pile up."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from kora_home.bikes import new_database

KERNEL = "from kora_home.bikes import new_database; print(new_database(), flush=True); input()"


def test_a_copy_lasts_as_long_as_its_process_however_that_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", KERNEL], env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes) as other:
        theirs = Path(other.stdout.readline().strip())
        first = new_database()
        assert theirs.is_file()
        other.kill()
    second = new_database()
    assert set(tmp_path.iterdir()) == {first.parent, second.parent}

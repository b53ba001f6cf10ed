import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import httpx2
import platformdirs
import pytest
from hypothesis import settings

from tests import kernels

kernels.speed_up()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Before anything is imported or collected, so that notebook kernels inherit a clean environment too.
for name in list(os.environ):
    if name.startswith("ANTHROPIC_") or name in ("KORA_MODE", "KORA_MODEL", "KORA_BASE_URL", "KORA_BUDGET_USD"):
        del os.environ[name]
# The tests are the same whether or not the open model has been fetched, and spend from nobody's cap.
_data = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["KORA_DATA"] = _data.name


@pytest.fixture(scope="session")
def traffic():
    """Real exchanges with Claude, from the file or folder in KORA_TRAFFIC."""
    if not os.environ.get("KORA_TRAFFIC"):
        pytest.skip("KORA_TRAFFIC is not set")
    path = Path(os.environ["KORA_TRAFFIC"])
    path = path / "exchanges.jsonl" if path.is_dir() else path
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.fixture(scope="session")
def fetched_model():
    """A data folder that has the course's open model, which is fetched once and kept for later runs."""
    from kora_home.api.open_model import weights

    home = platformdirs.user_cache_path("kora-home-tests", False)
    done = subprocess.run(
        [sys.executable, "-m", "kora_home", "model"],
        env=os.environ | {"KORA_DATA": str(home)},
        capture_output=True,
        text=True,
    )
    if "could not fetch" in done.stderr or "not built for" in done.stderr:
        pytest.skip(f"{weights.GRANITE} cannot be had here: {done.stderr.splitlines()[-1]}")
    assert done.returncode == 0, done.stderr
    return home


@pytest.fixture
def open_model(fetched_model, monkeypatch):
    """As after `kora model`."""
    monkeypatch.setenv("KORA_DATA", str(fetched_model))


@pytest.fixture
def bystander():
    """A loopback server that nothing should contact, with the requests that it got."""
    from kora_home.api.server import loopback

    requests = []
    with loopback(lambda request: requests.append(request) or httpx2.Response(418)) as url:
        yield SimpleNamespace(url=url, requests=requests)

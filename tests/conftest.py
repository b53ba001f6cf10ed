import json
import os
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Before anything is imported or collected, so that notebook kernels inherit a clean environment too.
for name in list(os.environ):
    if name.startswith("ANTHROPIC_") or name in ("KORA_MODE", "KORA_MODEL", "KORA_BASE_URL", "KORA_BUDGET_USD"):
        del os.environ[name]


@pytest.fixture(scope="session")
def traffic():
    """Real exchanges with Claude, from the file or folder in KORA_TRAFFIC."""
    if not os.environ.get("KORA_TRAFFIC"):
        pytest.skip("KORA_TRAFFIC is not set")
    path = Path(os.environ["KORA_TRAFFIC"])
    path = path / "exchanges.jsonl" if path.is_dir() else path
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.fixture
def bystander():
    """A loopback server that nothing should contact, with the requests that it got."""
    from kora_home.api.server import loopback

    requests = []
    with loopback(lambda request: requests.append(request) or httpx2.Response(418)) as url:
        yield SimpleNamespace(url=url, requests=requests)

"""A new project, in an environment of its own, run with its README's commands exactly as they are printed."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import pytest

from kora_home.api.offline import OfflineAPI
from kora_home.api.scripted.lines import once_each
from kora_home.api.server import loopback
from kora_home.api.transport import OfflineTransport
from kora_home.testing import call

pytestmark = [pytest.mark.install, pytest.mark.skipif(os.name == "nt", reason="the commands are a POSIX shell's")]
UNWANTED = ("PYTHONPATH", "DATABASE_URL", "TEST_DATABASE_URL")


class Project:
    def __init__(self, home):
        subprocess.run([sys.executable, "-m", "kora_home", "new", home], check=True)
        self.home, self.readme = home, (home / "README.md").read_text(encoding="utf-8")
        self.install, self.serve, self.relay = "".join(re.findall(r"```sh\n(.*?)```", self.readme, re.S)).splitlines()

    def options(self, variables):
        environment = {name: value for name, value in os.environ.items() if name not in UNWANTED}
        return {"cwd": self.home, "env": environment | {"PORT": "0"} | variables}

    def run(self, command, status=0, **variables):
        done = subprocess.run(command, shell=True, capture_output=True, encoding="utf-8", **self.options(variables))
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def printed(self, command):
        assert f"`{command}`" in self.readme
        return command

    @contextmanager
    def serving(self, more="", **variables):
        """A browser that has followed the server's link. The server is killed afterwards, with no time to tidy up."""
        with started(self.serve + more, r"(http://\S+)/#(\S+)", **self.options(variables)) as (address, token):
            headers = {"Authorization": f"Bearer {token}"}
            with httpx2.Client(base_url=address, headers=headers, trust_env=False, timeout=60) as browser:
                yield browser


@contextmanager
def started(command, ready, **options):
    with subprocess.Popen(command, shell=True, stdout=subprocess.PIPE, start_new_session=True, **options) as process:
        try:
            found = next(filter(None, (re.search(ready, line.decode()) for line in process.stdout)), None)
            assert found, f"{command} ended before it was ready"
            yield found.groups()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("projects") / "Zoë's clinic")
    assert re.search(r"= \d+ passed in", project.run(project.install))
    assert "No module named" in project.run(".venv/bin/python -c 'import kora_home'", status=1)
    return project


@pytest.fixture
def postgres():
    """The URL of a new server, which listens only on a socket in its own folder."""
    if not (shutil.which("initdb") and shutil.which("pg_ctl")):
        pytest.skip("PostgreSQL's initdb and pg_ctl are not on the PATH")
    with tempfile.TemporaryDirectory() as folder:  # not tmp_path, which only this user may enter
        options = {"check": True, "cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        if options["user"]:
            shutil.chown(folder, options["user"])
        subprocess.run(["initdb", "-D", "data", "-U", "desk", "-A", "trust", "-E", "UTF8", "--no-sync"], **options)
        subprocess.run(["pg_ctl", "-D", "data", "-l", "log", "-o", f"-h '' -k {folder}", "-w", "start"], **options)
        try:
            yield f"postgresql+psycopg://desk@/postgres?host={folder}"
        finally:
            subprocess.run(["pg_ctl", "-D", "data", "-m", "immediate", "stop"], **options)


def begin(browser):
    return f"/conversations/{browser.post('/conversations').json()['conversation']}"


def refund_across_a_restart(project, **variables):
    script = [
        call("list_invoices"),
        call("refund_overpayment", invoice="A7", amount=20.2),
        call("list_invoices"),
        "Done.",
    ]
    model = OfflineTransport(OfflineAPI(None, once_each(script)))
    with loopback(model.handle_request) as url:
        with project.serving(ANTHROPIC_BASE_URL=url, **variables) as browser:
            assert "<title>Desk" in browser.get("/").text
            chat = begin(browser)
            pending = browser.post(f"{chat}/messages", json={"text": "I paid too much."}).json()["pending"]
        assert pending["description"].startswith("Refund £20.20 on invoice A7.")
        with project.serving(ANTHROPIC_BASE_URL=url, **variables) as browser:
            clicks = [browser.post(f"{chat}/approvals/{pending['id']}", json={"approved": True}) for _ in range(2)]
    assert [click.status_code for click in clicks] == [200, 409] and clicks[0].json()["reply"] == "Done."
    messages = model.log[-1][1].request["messages"]
    before, _, after = [json.loads(turn["content"][0]["content"]) for turn in messages[2::2]]
    assert (before[0]["paid"], after[0]["paid"]) == ("80.30", "60.10")
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", after[0]["issued"])


def test_it_answers_over_http_and_an_approval_outlives_a_kill(project):
    refund_across_a_restart(project)
    trace = project.run(project.printed(".venv/bin/python -m desk trace maya"))
    assert trace.count("tokens in") == 4 and '"amount": 20.2}: done' in trace
    assert "Chat as tomas" in project.run(project.printed(".venv/bin/python -m desk login tomas"))


def test_the_tools_run_on_postgresql(project, postgres):
    project.run(project.printed('.venv/bin/pip install -e ".[postgres]"'))
    assert re.search(r"= \d+ passed in", project.run(".venv/bin/pytest", TEST_DATABASE_URL=postgres))
    project.run(project.printed(".venv/bin/python -m desk sample"), DATABASE_URL=postgres)
    refund_across_a_restart(project, DATABASE_URL=postgres)


def test_a_key_is_used_only_on_request(project):
    assert "set ANTHROPIC_API_KEY" in project.run(project.serve, status=1)
    assert "add --live" in project.run(project.serve, status=1, ANTHROPIC_API_KEY="sk-ant-dummy")
    keys = []
    with loopback(lambda request: keys.append(request.headers["authorization"]) or httpx2.Response(401)) as url:
        for more in ("", " --live"):
            with project.serving(more, ANTHROPIC_BASE_URL=url, ANTHROPIC_API_KEY="sk-ant-dummy") as browser:
                assert browser.post(f"{begin(browser)}/messages", json={"text": "Hello."}).status_code == 502
    assert keys == ["Bearer no-key-needed", "Bearer sk-ant-dummy"]


def test_a_mistyped_database_is_not_created(project, bystander):
    said = project.run(project.serve, status=1, ANTHROPIC_BASE_URL=bystander.url, DATABASE_URL="sqlite:///typo.db")
    assert "There is no file typo.db" in said and not (project.home / "typo.db").exists()


def test_with_no_key_the_course_lends_its_model(project):
    in_the_course = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with (
        started(project.relay, r"export ANTHROPIC_BASE_URL=(\S+)", env=in_the_course) as (url,),
        project.serving(ANTHROPIC_BASE_URL=url) as browser,
    ):
        answer = browser.post(f"{begin(browser)}/messages", json={"text": "When is my next appointment?"})
        without_the_key = httpx2.post(f"{url.rpartition('/')[0]}/v1/messages", json={}, trust_env=False)
    assert without_the_key.status_code == 401
    assert "Dr Okafor" in answer.json()["reply"]

"""Requests generated from the spec get no server error and no answer outside it."""

import json
import re
import subprocess

import pytest

from tests.support import servers
from tests.support.programs import ROOT
from tests.support.servers import OWNER_KEY, OWNER_KEYS
from tests.support.sessions import Session
from tests.support.spec import OPERATIONS

CONFIGURATION = ROOT / "tests/project/schemathesis.toml"
OWN_SESSION = """
[[operations]]
include-operation-id = "{name}"
headers = {{ Authorization = "Bearer {token}" }}
parameters = {{ "path.id" = "{id}", "path.seat" = 0 }}
"""
OWNER = f"""
[[operations]]
include-operation-id = "listSessions"
headers = {{ X-API-Key = "{OWNER_KEY}" }}
"""
AFTER_THE_END = {"getSessionRecord", "rematchSession"}


@pytest.fixture
def server(tmp_path):
    with servers.schiri(tmp_path, 1, SCHIRI_OWNER_KEYS=OWNER_KEYS) as server:
        yield server


def run(server, session, token, *flags, more=""):
    """How many operations were tested. A real session gets the requests past 401 and 404."""
    folder = server.log.parent
    (file := folder / "schemathesis.toml").write_text(CONFIGURATION.read_text() + more)
    command = [servers.BIN / "schemathesis", "--config-file", file, "run", *flags]
    settings = {"NO_PROXY": "127.0.0.1", "SESSION_ID": session.id, "SESSION_TOKEN": token}
    result = subprocess.run(
        [*command, f"{server.url}/openapi.json"],
        cwd=folder,
        env=servers.clean_environment(**settings),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert '"level":"error"' not in server.log.read_text()
    return int(re.search(r"Tested: (\d+)", result.stdout)[1])


def successes(server):
    entries = [json.loads(line) for line in server.log.read_text().splitlines() if '"path"' in line]
    return {(entry["method"], entry["path"]) for entry in entries if entry["status"] < 300}


@pytest.mark.long
def test_every_operation_with_a_seats_token(server, remote):
    session = Session(remote, "twenty-four")
    # A seat that has left may no longer move.
    left, resigned = Session(remote, "twenty-four"), Session(remote, "twenty-four")
    more = OWN_SESSION.format(name="leaveSession", token=left.tokens[0], id=left.id)
    more += OWN_SESSION.format(name="resignSession", token=resigned.tokens[0], id=resigned.id)
    more += OWNER
    assert run(server, session, session.tokens[0], more=more) == len(OPERATIONS) - 1
    wanted = {("POST", f"{session.path}/moves"), ("POST", f"{left.path}/leave")}
    wanted |= {("POST", f"{resigned.path}/resign"), ("GET", "/sessions")}
    assert wanted - successes(server) == set()


def test_the_admins_operations_with_the_admins_token(server, remote):
    wanted, flags, more = set(), [], ""
    for method, path, operation in OPERATIONS:
        name = operation["operationId"]
        if operation["summary"].endswith("(admin)") or name in AFTER_THE_END:
            # One each, or the first to end its session would shut the others out.
            session = Session(remote, "twenty-four", reissue=True)
            if name in AFTER_THE_END:
                session.post(session.admin, "/abandon").raise_for_status()
            wanted.add((method, path.format(id=session.id, seat=0)))
            flags += ["--include-operation-id", name]
            more += OWN_SESSION.format(name=name, token=session.admin, id=session.id)
    assert "DELETE" in dict(wanted), "the summaries no longer say what is the admin's"
    assert run(server, session, session.admin, *flags, more=more) == len(wanted)
    assert wanted - successes(server) == set()

"""With SCHIRI_SESSIONS=off, the server only referees."""

import json
import re
import subprocess
import sys

import openapi_spec_validator
import pytest

from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.spec import SPEC

OFF = {"SCHIRI_SESSIONS": "off"}
DEAL = {"game": "24", "players": 3, "seed": "a"}


@pytest.fixture(scope="module")
def stateless(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stateless")
    with servers.schiri(folder, 1, **OFF) as server, Client(server.url) as client:
        client.event_hooks = {}  # openapi.yaml has no 404 for the routes of sessions
        yield client


def test_only_sessions_and_their_page_are_gone(stateless):
    for path in ("/sessions", "/sessions/a", "/sessions/a/stream", "/play", "/play/main.js"):
        assert stateless.get(path).json()["code"] == "not_found"
    assert stateless.post("/sessions", json=DEAL).status_code == 404
    for path in ("/pad", "/shared/dom.js", "/docs", "/manual", "/games", "/metrics"):
        assert stateless.get(path).status_code == 200
    assert stateless.get("/readyz").json() == stateless.get("/healthz").json()
    assert re.findall(r'href="/(play|pad)"', stateless.get("/docs").text) == ["pad"]


def test_its_spec_is_the_same_but_for_sessions(stateless):
    spec = stateless.get("/openapi.json").json()
    openapi_spec_validator.validate(spec)
    assert spec["paths"] == {p: it for p, it in SPEC["paths"].items() if "sessions" not in p}
    assert "sessions" not in [tag["name"] for tag in spec["tags"]]
    assert list(spec["components"]["securitySchemes"]) == ["apiKey"]
    used = re.findall(r'"#/components/schemas/(\w+)"', json.dumps(spec))
    assert set(spec["components"]["schemas"]) == set(used)


def test_it_leaves_the_data_folder_alone_from_start_to_stop(tmp_path):
    """Even a file that a server with sessions would try to tidy up."""
    (data := tmp_path / "data").mkdir()
    (data / "sessions.sqlite3").write_text("not a database")
    with servers.schiri(tmp_path, 1, **OFF) as server, Client(server.url) as client:
        assert client.get("/readyz").is_success
        assert client.ask("/states", **DEAL)
        server.process.terminate()
        server.process.wait()
    assert [(file.name, file.read_text()) for file in data.iterdir()] == [
        ("sessions.sqlite3", "not a database")
    ]
    assert "SQLite" not in server.log.read_text()


def test_it_loads_no_store_and_starts_no_thread():
    program = """if True:
        import sys, threading, wsgi
        assert wsgi.app.test_client().get("/readyz").status_code == 200
        print(threading.active_count(), *{"api.sessions", "apsw", "redis"} & sys.modules.keys())
    """
    settings = servers.clean_environment(**OFF)
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=settings) == b"1\n"
    )


def test_hosts_still_count_rates_together_in_redis(tmp_path, own_redis):
    settings = OFF | {"REDIS_URL": own_redis.url, "SCHIRI_RATE_LIMIT": "on"}
    settings["SCHIRI_RATE_LIMIT_HEAVY"] = "1/day"
    statuses = []
    for _ in range(2):
        with servers.schiri(tmp_path, 1, **settings) as server, Client(server.url) as client:
            statuses.append(client.post("/records/replay", json=DEAL).status_code)
    assert statuses == [200, 429]
    assert all("schiri:rate" in key for key in own_redis.ask("KEYS", "*"))

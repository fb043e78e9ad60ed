"""The helpers that other tests rely on to fail when they should."""

import subprocess
import sys

import httpx
import jsonschema_rs
import pytest

from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.spec import check_response


def passed_off(response, line, **changes):
    """A real answer, as if it had been given to another request."""
    method, path = line.split()
    parts = {"status_code": response.status_code, "content": response.content} | changes
    request = httpx.Request(method, f"http://schiri.test{path}")
    headers = {k: v for k, v in response.headers.items() if k != "content-encoding"}
    return httpx.Response(headers=headers, request=request, **parts)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("HEAD /games", 200),
        ("HEAD /games/skat", 404),
        ("HEAD /scores", 405),
        ("OPTIONS /sessions/any/moves", 200),
        ("OPTIONS /docs", 200),
        ("OPTIONS /nothing", 404),
        ("GET /nothing", 404),
        ("PUT /games", 405),
        ("POST /docs", 405),
        ("GET /manual", 200),
    ],
)
def test_the_spec_check_knows_what_needs_no_operation(client, line, status):
    assert client.request(*line.split()).status_code == status


@pytest.mark.parametrize(
    "line",
    ["GET /nothing", "HEAD /nothing", "OPTIONS /nothing", "PUT /games", "POST /docs", "GET /plays"],
)
def test_the_spec_check_fails_an_answer_without_an_operation(client, line):
    with pytest.raises(AssertionError, match=r"is not in openapi\.yaml, but got 200"):
        check_response(passed_off(client.get("/games"), line))


def test_the_spec_check_reads_a_404_and_the_status_of_a_head(client):
    missing = client.get("/nothing")
    with pytest.raises(jsonschema_rs.ValidationError):
        check_response(passed_off(missing, "GET /nothing", content=b"{}"))
    with pytest.raises(AssertionError, match="404 is not in"):
        check_response(passed_off(missing, "HEAD /games"))


def test_the_spec_check_looks_behind_a_prefix(client):
    with Client("http://schiri.test/cards") as proxied:
        (check,) = proxied.event_hooks["response"]
    games = client.get("/games")
    check(passed_off(games, "GET /cards/games"))
    with pytest.raises(jsonschema_rs.ValidationError):
        check(passed_off(games, "GET /cards/healthz"))
    with pytest.raises(AssertionError, match="is not under /cards"):
        check(passed_off(games, "GET /games"))


def test_a_port_that_nothing_listens_on_yet_goes_to_no_other_process():
    port = servers.free_port()
    rival = f"from tests.support import servers as s; s._PORTS = [{port}] * 100; s.free_port()"
    ended = subprocess.run([sys.executable, "-c", rival], cwd=ROOT, capture_output=True, text=True)
    assert "OSError: No port" in ended.stderr

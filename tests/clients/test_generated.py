"""Clients from openapi-generator, unedited, play both games against gunicorn."""

import functools

import httpx
import pytest

import rules
from tests.clients import builds, reference
from tests.clients.commands import run
from tests.support import release, servers
from tests.support.client import Client

BUILDS = [
    builds.swift,
    builds.java,
    builds.kotlin,
    builds.dart,
    builds.go,
    builds.typescript,
    builds.python,
    builds.csharp,
]
OWNER_KEY = "the-secret-of-the-clubs-backend"
KEYS = {"SCHIRI_OWNER_KEYS": f"club:{OWNER_KEY}"}


@pytest.fixture(scope="module", params=BUILDS)
def play(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    return functools.partial(run, *request.param(folder), folder=folder, OWNER_KEY=OWNER_KEY)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the default body timeout, which a cold JVM on a busy machine may need."""
    with servers.schiri(tmp_path_factory.mktemp("server"), **KEYS) as server:
        yield server


@pytest.fixture(scope="module")
def expected(server):
    with Client(server.url) as client:
        return list(reference.transcript(client, OWNER_KEY))


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("later"), servers.free_port()
    app = "tests.clients.later_release:app"
    command = [servers.BIN / "gunicorn", "--bind", f"127.0.0.1:{port}", "--workers", 1, app]
    settings = {"SCHIRI_DATA_DIR": str(folder / "data"), "SCHIRI_RATE_LIMIT": "off", **KEYS}
    with servers.Server(command, port, folder / "schiri.log", settings) as server:
        games = httpx.get(f"{server.url}/games", trust_env=False).raise_for_status()
        assert "added_later" in games.json()
        yield server


@pytest.mark.parametrize(
    "outcome",
    [
        "valid",
        "not_your_turn",
        "Ada ",
        "It is not your turn",
        "422 game_over",
        "human bot bot",
        "over after",
    ],
)
def test_the_matches_cover_verdicts_previews_problems_bots_and_endings(expected, outcome):
    assert sum(f": {outcome}" in line for line in expected) >= len(rules.GAMES)


def test_the_backend_creates_once_pages_undoes_resumes_and_deletes(expected):
    assert expected[expected.index("repeated: same id") + 1 :] == [
        "listed: waiting running",
        "invitation: seat 1, 60 seconds",
        "undo: undone in version 5",
        "resigned: over",
        "record: 6 moves, winners [1], by bot [2, 4, 5]",
        "resumed: over, round 1",
        "deleted: over",
        "deleted: waiting",
        "deleted: over",
        "left: 0",
    ]


def test_a_client_plays_as_plain_json_does(play, server, expected):
    assert play(server.url).splitlines() == expected


def test_a_client_ignores_fields_that_are_added_later(play, later_release, expected):
    assert play(later_release.url).splitlines() == expected


@pytest.mark.parametrize("build", [builds.java, builds.dart, builds.csharp])
def test_the_last_releases_clients_that_send_unset_fields_still_play(
    build, tmp_path, monkeypatch, server, expected
):
    if not release.is_in_history():
        pytest.skip(f"MISSING PROGRAM: this copy's history lacks the release {release.COMMIT}")
    monkeypatch.setattr(builds, "SOURCE", release.install().parents[2])
    printed = run(*build(tmp_path), server.url, folder=tmp_path, OWNER_KEY=OWNER_KEY)
    assert printed.splitlines() == [line for line in expected if not line.startswith("picture:")]

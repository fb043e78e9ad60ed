"""The example backend that keeps its matches itself."""

import contextlib
import runpy
import sqlite3
import subprocess
import sys

import pytest

from tests.support import servers
from tests.support.programs import ROOT

EXAMPLE = ROOT / "examples/own_database.py"


def test_it_plays_both_games(server, tmp_path):
    command = [sys.executable, EXAMPLE, tmp_path / "matches.db", server.url]
    environment = servers.clean_environment(no_proxy="127.0.0.1")
    lines = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert [(line.partition(":")[0], " win" in line) for line in lines] == [
        ("rucki-zucki", True),
        ("twenty-four", True),
    ]


def test_it_goes_on_after_a_restart_and_its_record_tells_of_concessions(
    server, tmp_path, monkeypatch
):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    example = runpy.run_path(str(EXAMPLE))

    @contextlib.contextmanager
    def started():
        with contextlib.closing(sqlite3.connect(tmp_path / "matches.db")) as db:
            yield example["Backend"](db, server.url)

    with started() as backend:
        match = backend.deal("24", players=4, bots=[{"seat": 2}, {"seat": 3}])
        with pytest.raises(example["Refused"], match="It is not your turn"):
            backend.move(match, 1, {"type": "look"})
        backend.concede(match, 0)
    with started() as backend:
        backend.move(match, 1, backend.view(match, 1)["legal_moves"][0])
        for _ in range(2):
            backend.concede(match, 1)
        seen = backend.view(match, 1)
        assert seen["events"][-1]["winners"] == [2, 3]
        assert backend.replay(match)["views"][1]["state"] == seen["state"]

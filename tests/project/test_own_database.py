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


def test_it_goes_on_after_a_restart_and_its_record_tells_of_concessions(example, server, tmp_path):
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


@pytest.fixture
def example(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return runpy.run_path(str(EXAMPLE))


@pytest.fixture
def backend(example, server):
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        yield example["Backend"](db, server.url)


def test_each_of_three_people_hears_of_every_turn(backend):
    match = backend.deal("rucki-zucki", players=3, bots=[])
    for seat in range(3):
        backend.move(match, seat, {"type": "draw"})
    for seat in range(3):
        events = backend.view(match, seat)["events"]
        drawn = [(each["seat"], each["cards"] == ["?"]) for each in events if "cards" in each]
        assert drawn == [(other, other != seat) for other in range(3)]
        assert backend.view(match, seat, after=2)["events"] == events[2:]


@pytest.mark.parametrize(
    ("seat", "move", "said"),
    [(0, {"type": "lay", "card": "62"}, 'Unknown card "62"'), (1, {}, "is required")],
)
def test_every_refusal_is_forwarded_and_changes_nothing(example, backend, seat, move, said):
    match = backend.deal("rucki-zucki", players=3, bots=[{"seat": 2}])
    before = backend.view(match, 0)
    with pytest.raises(example["Refused"], match=said):
        backend.move(match, seat, move)
    assert backend.view(match, 0) == before

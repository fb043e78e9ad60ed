"""Every request, interrupted by every other at each of its store calls."""

import contextlib
import itertools
import time

import pytest

import rules
from api.sessions import commands, creation
from api.sessions.access import Owner, identify
from api.sessions.errors import Gone, UnknownToken
from api.sessions.model import Clock, Seat, Session, Terms, World
from api.sessions.runner import Runner
from api.sessions.stores import Commit
from api.sessions.stores.redis import RedisStore
from api.sessions.stores.sqlite import SqliteStore
from api.sessions.tokens import TokenHashes, new_session_id, rematch_id
from rules import bots, rucki_zucki
from schemas.refusals import Refusal
from schemas.sessions.creation import SessionSetupSchema
from tests.support import servers
from tests.support.programs import require

# A search would take long, but its being possible makes a move two writes.
WORLD = World(time.time, 600, lambda state, level, seed: bots.suggest(state))
TOKENS = ("ada", "bo", "cy", "cy again", "reissued")


def as_a_request(command, token, *args):
    return lambda runner, key: runner.run(runner.open(key, token), command, token, *args)


def join(invite, token):
    return lambda runner, key: runner.run(runner.load(key), commands.join, invite, None, token)


def delete(runner, key):
    with contextlib.suppress(Gone):
        runner.delete(key, "admin")


REQUESTS = {
    "join": join("invite 2", "cy again"),
    "look": lambda runner, key: runner.open(key, "cy"),
    "start": as_a_request(commands.start, "admin"),
    "move": lambda runner, key: runner.move(
        runner.open(key, "ada"), "ada", 0, [rucki_zucki.Draw()]
    ),
    "deadline": lambda runner, key: runner.run(runner.load(key), commands.play_due_turn),
    "leave": as_a_request(commands.leave, "ada"),
    "resign": as_a_request(commands.resign, "ada"),
    "undo": lambda runner, key: runner.undo(runner.open(key, "ada"), "ada", 1),
    "return": as_a_request(commands.come_back, "ada"),
    "reissue": as_a_request(commands.reissue, "admin", 0, "reissued"),
    "abandon": as_a_request(commands.abandon, "admin"),
    "rematch": lambda runner, key: runner.rematch(runner.open(key, "bo"), "bo", "next"),
    "delete": delete,
}
SEATING = [join("invite 0", "ada"), join("invite 1", "bo"), join("invite 2", "cy")]
STAGES = {
    "waiting": SEATING,
    "running": [*SEATING, REQUESTS["start"]],
    "moved": [*SEATING, REQUESTS["start"], REQUESTS["move"]],
    "ended": [*SEATING, REQUESTS["start"], REQUESTS["abandon"]],
}


class Interrupted:
    """The store, but something else happens before one of its calls."""

    def __init__(self, store, before_call, interruption):
        self._store, self._calls_left, self._interruption = store, before_call, interruption

    def __getattr__(self, name):
        self._calls_left -= 1
        if self._calls_left == -1:
            self._interruption()
        return getattr(self._store, name)


def staged(store, steps):
    """What is stored after these steps, which were so long ago that a deadline has passed."""
    key, runner = new_session_id(), Runner(store, WORLD._replace(now=lambda: time.time() - 700))
    terms = Terms("invite", True, waits_until_full=True, clock=Clock(600, 1), undo=True)
    people = (commands.seat_for(terms, None, f"invite {seat}") for seat in range(4))
    seats = (*people, Seat(bot="strong"))
    state = rules.new_match(rucki_zucki.Options(), len(seats), "race")
    admin, spectator = TokenHashes.of("admin"), TokenHashes.of("spectator")
    runner.create(Session(key, terms, admin, spectator, seats, None, state))
    for step in steps:
        step(runner, key)
    return Commit(store.load(key).head, dict(enumerate(store.updates(key, range(2)))), 600)


class Race:
    def __init__(self, store, stage):
        self.store, self.key, self.refusals = store, new_session_id(), {}
        store.commit(self.key, 0, stage)

    def send(self, role, name, store=None):
        try:
            REQUESTS[name](Runner(store or self.store, WORLD), self.key)
            self.refusals[role] = None
        except Refusal as error:
            self.refusals[role] = error.code

    def result(self):
        return self.refusals, self._standing(self.key), self._standing(rematch_id(self.key))

    def _standing(self, key):
        try:
            session = Runner(self.store, WORLD).load(key)
        except Gone:
            return None
        holders = {}
        for token in TOKENS:
            with contextlib.suppress(UnknownToken):
                holders[token] = identify(session, token)
        return session.status, session.version, session.snapshot(), session.held_moves, holders


def possible(store, stage, first, second):
    results = []
    for order in itertools.permutations([("first", first), ("second", second)]):
        race = Race(store, stage)
        for request in order:
            race.send(*request)
        results.append(race.result())
    return results


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """The runner is the same on every store, and this one need not sync."""
    folder = tmp_path_factory.mktemp("interleavings")
    with (
        servers.Redis(require("redis-server"), folder, "--appendonly", "no") as redis,
        contextlib.closing(RedisStore(redis.url)) as store,
    ):
        yield store


@pytest.mark.parametrize("steps", STAGES.values(), ids=STAGES)
def test_any_two_requests_end_as_they_would_one_after_the_other(store, steps):
    stage = staged(store, steps)
    for first, second in itertools.product(REQUESTS, repeat=2):
        expected = possible(store, stage, first, second)
        for call in itertools.count(1):
            race = Race(store, stage)
            interrupted = Interrupted(store, call, lambda r=race, s=second: r.send("second", s))
            race.send("first", first, interrupted)
            if "second" not in race.refusals:
                break
            assert race.result() in expected, f"{second} before store call {call} of {first}"


def make_with_a_key(runner, key):
    setup = SessionSetupSchema().load({"game": "24", "players": 2})
    return creation.create(runner, setup, "club", "", key).id


def make_a_rematch(runner, key):
    with contextlib.suppress(Refusal):
        REQUESTS["rematch"](runner, key)
    return rematch_id(key)


@pytest.mark.parametrize("make", [make_with_a_key, make_a_rematch])
@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_slow_request_cannot_make_again_what_was_made_and_deleted(store, tmp_path, kind, make):
    store = store if kind == "redis" else SqliteStore(tmp_path)
    stage, runner = staged(store, STAGES["ended"]), Runner(store, WORLD)
    for call in itertools.count(1):
        key, deleted = Race(store, stage).key, []

        def make_and_delete(key=key, deleted=deleted):
            made = make(runner, key)
            runner.delete(made, Owner("club", "") if made != rematch_id(key) else "admin")
            deleted.append(made)

        make(Runner(Interrupted(store, call, make_and_delete), WORLD), key)
        if not deleted:
            break
        assert store.load(deleted[0]) is None, f"deleted before store call {call + 1}"
    assert call > 3
    store.close()

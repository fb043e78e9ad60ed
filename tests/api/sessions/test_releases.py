"""The last release and this one share a store: an upgrade host by host, and the way back."""

import contextlib
import itertools
import random

import httpx
import pytest

from tests.support import release, servers
from tests.support.client import Client, in_process
from tests.support.programs import require
from tests.support.receiver import Receiver
from tests.support.servers import OWNER_KEY, OWNER_KEYS, eventually
from tests.support.sessions import Session, in_whole_seconds, messages

OWNER = {"X-API-Key": OWNER_KEY}
SETUPS = [
    {"game": "rucki-zucki", "players": 3, "options": {"rounds": 1}, "bot_delay": 0.05},
    {"game": "24", "players": 3, "options": {"max_rounds": 2}, "rematch_policy": "when_all_ask"},
]
CONCEDED = {"game": "rucki-zucki", "players": 2, "seed": "a", "conceded": [{"seat": 0, "at": 0}]}
IMPORTS_AND_TERMS = [
    {"absence": "forfeit"},
    {"record": CONCEDED},
    {"options": {"points_limit": 99}},
]
ENDINGS = [
    ("/resign", {"game": "24", "bots": [{"seat": 1}, {"seat": 2}]}, {}),
    ("/resign", {}, {"stay": True}),
    ("/resign", {"bots": [{"seat": 1}, {"seat": 2}]}, {}),
    ("/seats/1/forfeit", {}, {}),
]
TERMS = {
    "bots": [{"seat": 2}],
    "clock": {"seconds": 600},
    "names": ["Ada", "Bo", None],
    "tags": ["Zürich"],
    "metadata": {"room": "kitchen"},
    "undo": True,
}


@pytest.fixture
def old_program():
    require("git")
    if not release.is_in_history():
        pytest.skip(f"MISSING PROGRAM: this copy's history lacks the release {release.COMMIT}")
    return release.install()


@pytest.fixture(params=["own_redis", "own_cluster"])
def hosts(request, tmp_path, old_program):
    """The clients of an old and a new host, each with its `server`, and their webhooks."""
    with contextlib.ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        url = request.getfixturevalue(request.param).url
        settings = {"REDIS_URL": url, "SCHIRI_OWNER_KEYS": OWNER_KEYS, **receiver.settings}
        old = stack.enter_context(servers.schiri(tmp_path, 1, old_program, **settings))
        new = stack.enter_context(servers.schiri(tmp_path, 1, **settings))
        clients = Client(old.url), Client(new.url)
        for client, server in zip(clients, (old, new), strict=True):
            client.server = server
            stack.enter_context(client)
        # The old one's answers lack what openapi.yaml has gained since.
        clients[0].event_hooks = {}
        yield *clients, receiver


def create(client, setup, key):
    headers = OWNER | {"Idempotency-Key": key * 20}
    return client.post("/sessions", json=setup, headers=headers).raise_for_status().json()


def persons_turn(session):
    def look():
        seen = session.seen_by(session.spectator)
        return seen["state"]["turn"] != 2 and seen

    return eventually(look)


def play_out(session, clients):
    """Each move goes to the next host."""
    rng = random.Random(0)
    for session.client in itertools.cycle(clients):
        if (seen := persons_turn(session))["status"] == "over":
            return seen
        session.step(rng)
    raise AssertionError


def next_versions(stream, count):
    return [message["version"] for message in itertools.islice(stream, count)]


def ids_listed(client):
    page = client.get("/sessions", params={"tag": "Zürich"}, headers=OWNER).json()
    return [session["id"] for session in page["sessions"]]


@pytest.mark.long
def test_matches_alternate_between_the_releases_and_go_on_after_a_rollback(hosts):
    old, new, receiver = hosts
    rematches = []
    for key, setup, (first, second) in zip("ab", SETUPS, [(old, new), (new, old)], strict=True):
        created = create(first, setup | TERMS, key)
        assert create(second, setup | TERMS, key) == created
        session = Session.of(first, created)
        with (
            Session.of(old, created).stream(session.spectator, after=0) as from_old,
            Session.of(new, created).stream(session.spectator, after=0) as from_new,
        ):
            version = session.step(random.Random(1))["version"]
            session.client = second
            version = persons_turn(session)["version"]
            assert session.post(session.admin, "/undo", version=version).is_success
            end = play_out(session, (first, second))
            for stream in (from_old, from_new):
                assert next_versions(messages(stream), None) == [*range(1, end["version"] + 1)]
        news = eventually(lambda t=session, e=end: receiver.latest(t.id, e["version"]))
        assert (news["type"], news["data"]["winners"]) == ("session.finished", end["winners"])

        record = Session.of(new, created).get(session.admin, "/record").json()
        assert old.ask("/records/replay", **record)["state"]["scores"] == end["state"]["scores"]
        rematch = Session.of(first, created).rematch(session.tokens[0])
        assert Session.of(second, created).rematch(session.tokens[1]).id == rematch.id
        rematches.append(rematch)
    assert ids_listed(old) == ids_listed(new) != []

    hurried = {"game": "rucki-zucki", "players": 2, "clock": {"seconds": 1, "misses": 1000}}
    timed = [Session(client, **hurried) for client in (old, new)]
    for session in timed:
        eventually(lambda t=session: t.seen_by(t.admin)["version"] >= 2)
    new.server.process.terminate()
    new.server.process.wait()
    with pytest.raises(httpx.TransportError):
        new.get("/healthz")

    for session in timed:
        session.client = old
        version = session.seen_by(session.admin)["version"]
        eventually(lambda t=session, v=version: t.seen_by(t.admin)["version"] > v)
    for rematch in rematches:
        assert play_out(rematch, [old])["winners"]
    assert create(old, SETUPS[1] | TERMS, "b")["id"] in ids_listed(old)
    for client in (old, new):
        assert '"level":"error"' not in client.server.log.read_text()


@pytest.mark.parametrize("game", ["rucki-zucki", "24"])
def test_a_state_from_either_release_is_good_input_for_the_other(
    client, tmp_path, old_program, game
):
    setup = {"game": game, "players": 3, "seed": "both"}
    with servers.schiri(tmp_path, 1, old_program) as server, Client(server.url) as old:
        old.event_hooks = {}
        state = client.ask("/states", **setup)["state"]
        assert state == old.ask("/states", **setup)["state"]
        for host in [old, client] * 20:
            move = host.ask("/moves/legal", state=state)["moves"][0]
            state = host.ask("/moves/apply", state=state, move=move)["state"]


def test_either_release_reads_what_the_other_has_conceded(tmp_path, own_redis, old_program):
    settings = {"REDIS_URL": own_redis.url, "SCHIRI_OWNER_KEYS": OWNER_KEYS}
    with (
        servers.schiri(tmp_path, 1, old_program, **settings) as server,
        Client(server.url) as old,
        in_process(redis_url=own_redis.url, owner_keys=(("club", OWNER_KEY),)) as new,
    ):
        old.event_hooks = {}
        named = {"record": CONCEDED | {"summary": {"names": ["Ada", "Bo"]}}, "absence": "forfeit"}
        assert create(old, named, "c") == create(new, named, "c")

        for writer, reader in [(old, new), (new, old)]:
            sessions = [Session(writer, **setup) for setup in IMPORTS_AND_TERMS]
            for route, setup, body in ENDINGS:
                sessions.append(session := Session(writer, players=3, **setup))
                token = session.admin if "forfeit" in route else session.tokens[0]
                session.post(token, route, **body).raise_for_status()
            for session in sessions:
                assert standing(Session.of(reader, session.created)) == standing(session)


def test_a_late_concession_that_the_last_release_has_imported_gives_a_good_record(
    tmp_path, old_program
):
    with servers.schiri(tmp_path, 1, old_program) as server, Client(server.url) as old:
        old.event_hooks = {}
        session = Session(old, players=3, options={"rounds": 1})
        session.play_out(random.Random(0))
        record = session.get(session.admin, "/record").json()
        record["conceded"] = [{"seat": 0, "at": len(record["moves"])}]
        created = old.ask("/sessions", record=record)
    with in_process(data_dir=tmp_path / "data") as new:
        session = Session.of(new, created)
        exported = session.get(session.admin, "/record").json()
        winners = new.ask("/records/replay", **exported)["events"][-1]["winners"]
        assert winners == session.seen_by(session.admin)["winners"]
        assert session.get(session.tokens[0], "/review").is_success


def standing(session):
    seen = session.seen_by(session.admin)
    told = [seen[name] for name in ("status", "ending", "winners", "losers", "seats")]
    record = session.get(session.admin, "/record").json()
    return in_whole_seconds([told, session.updates(session.admin), record])

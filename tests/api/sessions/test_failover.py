"""Sessions on a real Cluster and under a real Sentinel, with streams open and clocks running."""

import contextlib
import itertools
import random
import re
from functools import partial

import pytest

from api.sessions.stores import Queue
from api.sessions.stores.redis import queue_key, session_key
from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.receiver import Receiver
from tests.support.sessions import Table, bearer, messages

DRAW = {"type": "draw"}
RELEASED_ACL = (
    "ACL SETUSER schiri on >password ~schiri:* &schiri:* +hmget +hget +hset +unlink +expire +set"
    " +get +ttl +incrby +zadd +zrem +zcard +zrangebyscore +publish +subscribe +evalsha"
    " +script|load +ping +select +cluster|slots +command +asking"
)


@contextlib.contextmanager
def serving(folder, url, **settings):
    settings |= {"REDIS_URL": url, "SCHIRI_HEARTBEAT": "600", "SCHIRI_RATE_LIMIT": "on"}
    with (
        servers.schiri(folder, **settings) as server,
        Client(server.url, headers={"Connection": "close"}) as client,
    ):
        client.log = server.log
        yield client


def play_through(client, fail_over):
    tables = [Table(client) for _ in range(6)]
    timed = Table(client, clock={"seconds": 1, "misses": 1000}, options={"rounds": 200})
    with contextlib.ExitStack() as stack:
        streams = [messages(stack.enter_context(t.stream(t.spectator, after=0))) for t in tables]
        first_answers = [table.draw(0) for table in tables]
        assert [next(stream)["version"] for stream in streams] == [1] * 6
        fail_over(tables[0])
        for table, first, stream in zip(tables, first_answers, streams, strict=True):
            servers.eventually(lambda t=table: t.move(1, 1, DRAW).is_success)
            servers.eventually(lambda t=table, answer=first: t.move(0, 0, DRAW).json() == answer)
            assert next(stream)["version"] == 2
    before = servers.eventually(lambda: timed.get(timed.admin).json().get("version"))
    servers.eventually(lambda: timed.get(timed.admin).json().get("version", 0) > before + 1)
    servers.eventually(lambda: client.get("/readyz").is_success)
    assert "Traceback" not in client.log.read_text()


@pytest.mark.parametrize("crash", [True, False], ids=["crashed", "deposed"])
def test_play_resumes_after_sentinel_promotes_a_replica(tmp_path, own_sentinel, crash):
    with serving(tmp_path, own_sentinel.url) as client:
        play_through(client, lambda table: own_sentinel.fail_over(crash=crash))


@pytest.mark.parametrize("lost", ["a session", "the clocks"])
def test_play_resumes_after_a_cluster_has_lost_a_node(tmp_path, own_cluster, lost):
    def fail_over(table):
        key = session_key(table.id) if lost == "a session" else queue_key(Queue.TURNS)
        own_cluster.fail_over(key)

    with serving(tmp_path, own_cluster.url) as client:
        play_through(client, fail_over)


def test_a_cluster_with_one_full_node_is_not_ready(tmp_path, own_cluster):
    with serving(tmp_path, own_cluster.url) as client:
        for node in own_cluster.nodes:
            assert client.get("/readyz").status_code == 200
            node.ask("CONFIG", "SET", "maxmemory", 1)
            assert client.get("/readyz").status_code == 503
            node.ask("CONFIG", "SET", "maxmemory", 0)


@pytest.mark.parametrize("clustered", [False, True], ids=["one server", "cluster"])
def test_the_manuals_acl_is_enough_and_only_info_is_new(request, tmp_path, clustered):
    (rule,) = re.findall("^ACL SETUSER .*", (ROOT / "docs/stores.md").read_text(), re.MULTILINE)
    assert set(rule.split()) - set(RELEASED_ACL.split()) == {"+info"}
    with contextlib.ExitStack() as stack:
        setup = request.getfixturevalue("own_cluster" if clustered else "own_redis")
        nodes = setup.nodes if clustered else [setup]
        for node in nodes:
            node.ask(*rule.split())
        receiver = stack.enter_context(Receiver())
        url = setup.url.replace("//", "//schiri:password@").replace("/0", "/1")
        settings = {
            "SCHIRI_RATE_LIMIT_CREATE": "2/day",
            "SCHIRI_OWNER_KEYS": "a:b",
            **receiver.settings,
        }
        client = stack.enter_context(serving(tmp_path, url, **settings))

        client.headers.update({"X-API-Key": "b", "Idempotency-Key": "k" * 20})
        table = Table(client, clock={"seconds": 1, "misses": 1})
        with table.stream(table.spectator, after=0) as response:
            assert len(list(itertools.islice(messages(response), 2))) == 2
        table.post(table.admin, "/abandon")
        assert table.rematch(table.admin).step(random.Random(0))
        servers.eventually(partial(receiver.latest, table.id, 2))
        assert client.post("/sessions", json={"game": "24", "players": 2}).status_code == 429
        cursor = client.get("/sessions?limit=1").json()["next_cursor"]
        assert client.get(f"/sessions?cursor={cursor}").json()["sessions"][0]["id"] == table.id
        assert client.delete(table.path, headers=bearer(table.admin)).status_code == 204
        assert client.get("/readyz").status_code == 200
        refused = {entry[entry.index("object") + 1] for n in nodes for entry in n.ask("ACL", "LOG")}
        assert refused == set()

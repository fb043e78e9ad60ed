"""Sessions on a real Cluster and under a real Sentinel, with streams open and clocks running."""

import contextlib
import itertools
import random
import re
import signal
import sys
import threading
from functools import partial

import pytest

from api.sessions.stores.redis import RedisStore
from api.settings import Settings
from tests.support import redis_setups, servers
from tests.support.client import Client, in_process
from tests.support.programs import ROOT, require
from tests.support.receiver import Receiver
from tests.support.sessions import Session, bearer, messages

DRAW = {"type": "draw"}


def manuals_acl():
    """The rule for serving, and the one that backups add."""
    pages = [(ROOT / "docs" / page).read_text() for page in ("stores.md", "backups.md")]
    return re.findall("^ACL SETUSER .*", "".join(pages), re.MULTILINE)


@contextlib.contextmanager
def serving(folder, url, workers=2, **settings):
    settings |= {"REDIS_URL": url, "SCHIRI_HEARTBEAT": "600", "SCHIRI_RATE_LIMIT": "on"}
    with (
        servers.schiri(folder, workers, **settings) as server,
        Client(server.url, headers={"Connection": "close"}) as client,
    ):
        client.log = server.log
        yield client


def play_through(client, fail_over):
    sessions = [Session(client) for _ in range(6)]
    timed = Session(client, clock={"seconds": 1, "misses": 1000}, options={"rounds": 200})
    with contextlib.ExitStack() as stack:
        streams = [messages(stack.enter_context(t.stream(t.spectator, after=0))) for t in sessions]
        first_answers = [session.draw(0) for session in sessions]
        assert [next(stream)["version"] for stream in streams] == [1] * 6
        fail_over(sessions[0])
        for session, first, stream in zip(sessions, first_answers, streams, strict=True):
            servers.eventually(lambda t=session: t.move(1, 1, DRAW).is_success)
            servers.eventually(lambda t=session, answer=first: t.move(0, 0, DRAW).json() == answer)
            assert next(stream)["version"] == 2
    before = servers.eventually(lambda: timed.get(timed.admin).json().get("version"))
    servers.eventually(lambda: timed.get(timed.admin).json().get("version", 0) > before + 1)
    servers.eventually(lambda: client.get("/readyz").is_success)
    assert "Traceback" not in client.log.read_text()


@pytest.mark.parametrize("crash", [True, False], ids=["crashed", "deposed"])
def test_play_resumes_after_sentinel_promotes_a_replica(tmp_path, own_sentinel, crash):
    with serving(tmp_path, own_sentinel.url) as client:
        play_through(client, lambda session: own_sentinel.fail_over(crash=crash))


def test_a_cluster_with_one_full_node_is_not_ready(tmp_path, own_cluster):
    with serving(tmp_path, own_cluster.url) as client:
        for node in own_cluster.nodes:
            assert client.get("/readyz").status_code == 200
            node.ask("CONFIG", "SET", "maxmemory", 1)
            assert client.get("/readyz").status_code == 503
            node.ask("CONFIG", "SET", "maxmemory", 0)


@pytest.mark.parametrize("name", ["own_redis", "own_cluster"])
def test_the_manuals_acl_is_enough(request, tmp_path, name):
    rule, _ = manuals_acl()
    with contextlib.ExitStack() as stack:
        setup = request.getfixturevalue(name)
        nodes = getattr(setup, "nodes", [setup])
        for node in nodes:
            node.ask(*rule.split())
        receiver = stack.enter_context(Receiver())
        url = setup.url.replace("//", "//schiri:password@").replace("/0", "/1") + "?client_name=a"
        settings = {"SCHIRI_RATE_LIMIT_CREATE": "2/day", "SCHIRI_OWNER_KEYS": servers.OWNER_KEYS}
        client = stack.enter_context(serving(tmp_path, url, 1, **settings, **receiver.settings))

        client.headers.update({"X-API-Key": servers.OWNER_KEY, "Idempotency-Key": "k" * 20})
        session = Session(client, clock={"seconds": 1, "misses": 1})
        with session.stream(session.spectator, after=0) as response:
            listing = "SHARDCHANNELS" if name == "own_cluster" else "CHANNELS"
            servers.eventually(lambda: any(node.ask("PUBSUB", listing) for node in nodes))
            assert len(list(itertools.islice(messages(response), 2))) == 2
        session.post(session.admin, "/abandon")
        assert session.rematch(session.admin).step(random.Random(0))
        servers.eventually(partial(receiver.latest, session.id, 2))
        assert client.post("/sessions", json={"game": "24", "players": 2}).status_code == 429
        cursor = client.get("/sessions?limit=1").json()["next_cursor"]
        assert client.get(f"/sessions?cursor={cursor}").json()["sessions"][0]["id"] == session.id
        assert client.delete(session.path, headers=bearer(session.admin)).status_code == 204
        assert client.get("/readyz").status_code == 200
        refused = {entry[entry.index("object") + 1] for n in nodes for entry in n.ask("ACL", "LOG")}
        assert refused == set()


def test_frozen_sentinels_hold_up_no_call_to_a_healthy_primary(own_sentinel):
    with contextlib.closing(RedisStore(own_sentinel.url)) as store:
        store.check()
        for sentinel in own_sentinel.sentinels:
            sentinel.process.send_signal(signal.SIGSTOP)
        asking = set()
        # The frozen ones tell nothing, so the sockets tell which thread is talking to them.
        sys.addaudithook(
            lambda event, args: (
                event == "socket.connect"
                and args[1][1] in {sentinel.port for sentinel in own_sentinel.sentinels}
                and asking.add(threading.current_thread())
            )
        )
        servers.eventually(lambda: store.check() or asking)
        assert threading.current_thread() not in asking


@pytest.mark.parametrize("name", ["own_sentinel", "own_cluster"])
def test_with_every_server_frozen_a_call_is_given_up_at_its_limit(request, tmp_path, name):
    setup = request.getfixturevalue(name)
    for server in getattr(setup, "nodes", None) or [setup.primary, *setup.sentinels]:
        server.process.send_signal(signal.SIGSTOP)
    # More hosts than the limit has time for.
    url = re.sub("//([^/]*)", r"//\1,\1", setup.url)
    with serving(tmp_path, url, 1) as client:
        refused = client.post("/sessions", json={"game": "24", "players": 2})
    assert refused.status_code == 503
    assert "unavailable: TimeoutError: no answer in time" in client.log.read_text()


@pytest.mark.parametrize("kind", [redis_setups.Sentinel, redis_setups.Cluster])
def test_sentinel_and_cluster_speak_tls_to_trusted_servers_only(tmp_path, kind):
    require("openssl")
    certificate = servers.make_certificate(tmp_path / "tls")
    with kind(require("redis-server"), tmp_path, certificate) as setup:
        url = Settings.from_environment({"REDIS_URL": setup.url}).redis_url
        with in_process(redis_url=url) as client:
            assert "certificate is not trusted" in client.get("/readyz").json()["detail"]
        with serving(tmp_path, f"{url}?ssl_ca_certs={certificate}/cert.pem", 1) as client:
            session = Session(client, clock={"seconds": 1})
            with session.stream(session.spectator, after=0) as response:
                assert next(messages(response))["version"] == 1

"""Redis as people rent it: priced by the command, behind TLS, or a Cluster in disguise."""

import contextlib
import re
import subprocess
import time

import pytest

from api.sessions.stores import Queue
from api.sessions.stores.redis import RedisStore
from tests.api.sessions.test_failover import serving
from tests.support import redis_setups, servers
from tests.support.client import in_process, outcome
from tests.support.programs import ROOT, require
from tests.support.receiver import Receiver
from tests.support.servers import eventually
from tests.support.sessions import Session


def calls(setup, command=None):
    """Per primary, with those that scripts make, and without the test's own."""
    own = ("cmdstat_info", "cmdstat_client")
    return [
        sum(
            figures["calls"]
            for name, figures in node.ask("INFO", "commandstats").items()
            if (name == f"cmdstat_{command}" if command else not name.startswith(own))
        )
        for node in getattr(setup, "nodes", [setup])
    ]


@pytest.mark.long
@pytest.mark.parametrize("name", ["own_redis", "own_cluster"])
def test_an_idle_worker_sends_at_most_two_commands_a_second(request, tmp_path, name):
    setup = request.getfixturevalue(name)
    with Receiver() as receiver, serving(tmp_path, setup.url, 1, **receiver.settings) as client:
        session = Session(client, clock={"seconds": 600})
        eventually(lambda: receiver.latest(session.id, 0))
        time.sleep(5)
        began, before = time.monotonic(), sum(calls(setup))
        time.sleep(15)
        assert 0 < sum(calls(setup)) - before <= 2 * (time.monotonic() - began)


@pytest.mark.parametrize("name", ["own_redis", "own_cluster"])
def test_readiness_costs_one_write_per_primary(request, name):
    setup = request.getfixturevalue(name)
    with in_process(redis_url=setup.url) as client:
        assert client.get("/readyz").is_success
    assert set(calls(setup, "set")) == {1}


def test_a_worker_looks_in_time_for_the_deadline_of_any_session_that_it_has_read(own_cluster):
    with in_process(redis_url=own_cluster.url) as one, in_process(redis_url=own_cluster.url) as two:
        dying, other = (client.app.extensions["schiri.sessions"] for client in (one, two))
        dying.close()
        other.close()
        other.store.queues.take(Queue.TURNS, time.time(), 99, lease=1)
        sessions = [Session(one, clock={"seconds": 600}) for _ in range(9)]
        for session in sessions:
            other.runner.load(session.id)
        assert len(other.store.queues.take(Queue.TURNS, time.time() + 700, 99, lease=1)) == 9


def test_a_plain_url_for_a_cluster_is_refused_with_the_right_one(own_cluster, caplog):
    for node in own_cluster.nodes:
        with in_process(redis_url=node.url) as client:
            created = client.post("/sessions", json={"game": "24", "players": 2})
            assert outcome(created) == outcome(client.get("/readyz")) == (503, "store_unavailable")
    assert "redis+cluster://" in caplog.text


def test_a_plain_url_does_for_a_cluster_of_one(tmp_path):
    with (
        redis_setups.Cluster(require("redis-server"), tmp_path, primaries=1) as cluster,
        in_process(redis_url=cluster.nodes[0].url) as client,
    ):
        assert Session(client).draw(0)["version"] == 1


def certify(folder):
    """For a name that is not the servers' address, by an authority with no key usage extension."""
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    folder.mkdir()
    for particulars in (
        "-subj /CN=authority -keyout ca-key.pem -out ca.pem",
        "-subj /CN=redis -CA ca.pem -CAkey ca-key.pem -addext basicConstraints=CA:FALSE"
        " -addext subjectAltName=DNS:redis.example -keyout key.pem -out cert.pem",
    ):
        subprocess.run(f"{new} {particulars}".split(), cwd=folder, check=True, capture_output=True)
    return folder


def test_the_manuals_tls_parameters_each_lift_one_check(tmp_path):
    require("openssl")
    folder = certify(tmp_path / "tls")
    *lifting, unchecked = re.findall(
        r"^\| `(ssl_\w+=\w+)`", (ROOT / "docs/stores.md").read_text(), re.M
    )
    assert len(lifting) == 2
    # As strict as Python 3.13 is by itself.
    query = f"?ssl_ca_certs={folder}/ca.pem&ssl_include_verify_flags=VERIFY_X509_STRICT"
    with servers.Redis(require("redis-server"), tmp_path, tls=folder) as server:
        url = server.url.replace("redis", "rediss") + query
        for parameter in lifting:
            with in_process(redis_url=f"{url}&{parameter}") as client:
                assert "not trusted" in client.get("/readyz").json()["detail"]
        with contextlib.closing(RedisStore("&".join([url, *lifting]))) as store:
            store.check()
        with contextlib.closing(RedisStore(f"{url.partition('?')[0]}?{unchecked}")) as store:
            store.check()

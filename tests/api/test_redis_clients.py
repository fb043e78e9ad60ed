"""The client for each form of REDIS_URL, against real servers that fail."""

import contextlib
import signal
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import redis

from api.runtime.redis_clients import FAILURES, connect
from api.settings import Settings
from tests.support.client import in_process
from tests.support.servers import eventually

SETUPS = ["own_redis", "own_sentinel", "redis_cluster"]


def client_of(url, seconds=10, connections=4):
    return contextlib.closing(connect(url, seconds=seconds, connections=connections))


def server_of(setup, key):
    return setup.primary_of(key) if hasattr(setup, "nodes") else getattr(setup, "primary", setup)


def write_until_it_reaches(server, client):
    def arrives():
        with contextlib.suppress(*FAILURES):
            client.set("after", "yes")
            return server.ask("GET", "after")

    eventually(arrives)


@pytest.mark.parametrize("name", SETUPS)
def test_callers_wait_for_one_of_a_few_connections(request, name):
    def wait_on_a_connection(_):
        script = client.register_script("return 1")
        return client.blpop(["nothing"], 0.05) or script(["nothing"])

    setup = request.getfixturevalue(name)
    url = f"{setup.url}?client_name=few"
    with client_of(url, connections=2) as client, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(wait_on_a_connection, range(6))) == [1] * 6
        assert server_of(setup, "nothing").ask("CLIENT", "LIST").count("name=few") == 2


@pytest.mark.parametrize("name", SETUPS)
def test_a_command_without_an_answer_is_not_sent_again(request, name):
    setup = request.getfixturevalue(name)
    server = server_of(setup, "once")
    with client_of(setup.url, seconds=1) as client, ThreadPoolExecutor(1) as pool:
        client.set("once", 0)
        server.process.send_signal(signal.SIGSTOP)
        asked = pool.submit(client.incr, "once")
        wait([asked], 1.5)  # long enough for a second attempt to be under way
        server.process.send_signal(signal.SIGCONT)
    assert server.ask("GET", "once") == "1"


def test_a_primary_that_became_a_replica_loses_every_connection(own_redis):
    with client_of(f"{own_redis.url}?client_name=stale") as client, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: client.blpop(["nothing"], 0.1), range(4)))
        own_redis.ask("REPLICAOF", "127.0.0.1", own_redis.port)
        with pytest.raises(redis.ReadOnlyError):
            client.register_script("redis.call('SET', KEYS[1], 1)")(["key"])
        eventually(lambda: "name=stale" not in own_redis.ask("CLIENT", "LIST"))


def test_the_client_follows_sentinel_after_a_crash(own_sentinel):
    with client_of(own_sentinel.url) as client:
        client.set("before", "yes")
        own_sentinel.fail_over()
        write_until_it_reaches(own_sentinel.primary, client)
        assert client.get("before") == b"yes"


def test_the_client_leaves_a_deposed_primary_that_still_takes_writes(own_sentinel):
    # Cut off from the sentinels' orders, it never learns that it was deposed.
    own_sentinel.primary.ask("ACL", "SETUSER", "default", "-slaveof", "-replicaof", "-client|kill")
    with client_of(own_sentinel.url) as client:
        client.set("before", "yes")
        own_sentinel.fail_over(crash=False)
        write_until_it_reaches(own_sentinel.primary, client)
    assert own_sentinel.replica.ask("ROLE")[0] == "master"


def test_the_client_outlives_its_sentinels(own_sentinel):
    with client_of(own_sentinel.url) as client:
        client.set("before", "yes")
        for sentinel in own_sentinel.sentinels:
            sentinel.kill()
        assert client.get("before") == b"yes"


@pytest.mark.parametrize("sentinels_too", [False, True])
def test_sentinels_may_share_the_password_or_have_none(own_sentinel, sentinels_too):
    for server in [own_sentinel.primary, *own_sentinel.sentinels * sentinels_too]:
        server.ask("ACL", "SETUSER", "default", ">p@ss")
    with client_of(own_sentinel.url.replace("//", "//:p%40ss@")) as client:
        assert client.set("key", 1)


@pytest.mark.parametrize("own_password", [None, "another"])
def test_a_named_user_works_with_sentinels_that_have_no_login_or_their_own(
    own_sentinel, own_password
):
    own_sentinel.primary.ask("ACL", "SETUSER", "ada", "on", ">secret", "~*", "+@all")
    for sentinel in own_sentinel.sentinels if own_password else ():
        sentinel.ask("ACL", "SETUSER", "default", f">{own_password}")
    variables = {"SCHIRI_SENTINEL_PASSWORD": own_password or ""}
    variables["REDIS_URL"] = own_sentinel.url.replace("//", "//ada:secret@")
    with in_process(**vars(Settings.from_environment(variables))) as client:
        assert client.post("/sessions", json={"game": "24", "players": 2}).status_code == 201
    assert own_sentinel.primary.ask("KEYS", "schiri:rate*")


def test_the_client_follows_a_cluster_failover(own_cluster):
    with client_of(own_cluster.url) as client:
        client.set("{after}:before", "yes")
        own_cluster.fail_over("after")
        write_until_it_reaches(own_cluster.primary_of("{after}"), client)
        assert client.get("{after}:before") == b"yes"

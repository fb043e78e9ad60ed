import time

import pytest

from tests.support.client import in_process, outcome

SETUP = {"game": "24", "players": 2}
TWO_EACH = {
    "rate_limit": True,
    "rate_limit_create": "2/hour",
    "rate_limit_join": "2/hour",
    "rate_limit_heavy": "2/hour",
}


def batch_status(client, forwarded_for=None):
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    return client.post("/batch", json={"requests": []}, headers=headers).status_code


def test_each_budget_runs_out_on_its_own(tmp_path):
    with in_process(data_dir=tmp_path, **TWO_EACH) as client:
        for path, body, status in [
            ("/sessions", SETUP, 201),
            (f"/sessions/{'0' * 32}/join", {"invite": "guess"}, 404),
            ("/batch", {"requests": []}, 200),
        ]:
            assert [client.post(path, json=body).status_code for _ in range(2)] == [status] * 2
            refused = client.post(path, json=body)
            assert outcome(refused) == (429, "rate_limited")
            assert 3500 < int(refused.headers["Retry-After"]) <= 3600
        assert {client.post("/states", json=SETUP).status_code for _ in range(5)} == {200}


def test_the_limits_can_be_switched_off():
    with in_process(**TWO_EACH | {"rate_limit": False}) as client:
        assert [batch_status(client) for _ in range(3)] == [200] * 3


def counting_in(redis_url):
    return in_process(**TWO_EACH, redis_url=redis_url)


@pytest.mark.parametrize("setup", ["own_redis", "own_sentinel", "redis_cluster"])
def test_with_redis_servers_share_the_count(request, setup):
    url = request.getfixturevalue(setup).url
    with counting_in(url) as one, counting_in(url) as other:
        assert [batch_status(client) for client in (one, other, one)] == [200, 200, 429]


def test_counting_needs_few_commands_and_only_schiris_keys(own_redis):
    commands = ["+evalsha", "+script|load", "+incrby", "+expire", "+ttl", "+get"]
    own_redis.ask("ACL", "SETUSER", "counter", "on", ">secret", "~schiri:rate:*", *commands)
    url = own_redis.url.replace("//", "//counter:secret@")
    with counting_in(url) as one, counting_in(url) as other:
        assert [batch_status(client) for client in (one, other, one)] == [200, 200, 429]


@pytest.mark.parametrize("url", ["redis://{}", "redis+sentinel://{}/name", "redis+cluster://{}"])
def test_without_its_redis_a_server_counts_alone(own_redis, url):
    own_redis.kill()
    with counting_in(url.format(f"127.0.0.1:{own_redis.port}")) as client:
        assert [batch_status(client) for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("proxies", "addresses", "last_status"),
    [
        (0, "192.0.2.{}", 429),
        (1, "192.0.2.{}", 200),
        (1, "192.0.2.{}, 198.51.100.1", 429),
        (1, '", 192.0.2.{}', 200),
        (1, '"a\\", "{}, 198.51.100.1', 429),
        (2, '", 192.0.2.{}, 198.51.100.1', 200),
        (1, "2001:db8::{}", 429),
        (1, "2001:db8:{}::1", 200),
        (1, "::ffff:192.0.2.{}", 200),
        (1, "192.0.2.1:5000{}", 429),
        (1, "192.0.2.{}:50000", 200),
        (1, "[2001:db8::1]:5000{}", 429),
        (1, "[2001:db8:{}::1]:50000", 200),
        (1, "[2001:db8:{}::1]", 200),
        (1, "2001:db8::1:5000{}", 429),
        (1, "no-address-{}", 429),
    ],
)
def test_forwarded_addresses_count_only_as_far_as_proxies_are_trusted(
    proxies, addresses, last_status
):
    with in_process(**TWO_EACH, trusted_proxies=proxies) as client:
        statuses = [batch_status(client, addresses.format(n)) for n in range(1, 4)]
    assert statuses == [200, 200, last_status]


@pytest.mark.parametrize("rate", ["1 per 2 seconds", "2/second;2 per 3 seconds"])
def test_waiting_for_retry_after_is_enough(own_redis, rate):
    with in_process(rate_limit=True, rate_limit_heavy=rate, redis_url=own_redis.url) as client:
        batch_status(client)
        time.sleep(0.55)
        while (response := client.post("/batch", json={"requests": []})).is_success:
            pass
        time.sleep(int(response.headers["Retry-After"]))
        assert batch_status(client) == 200

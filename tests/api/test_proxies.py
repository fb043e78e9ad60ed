"""Forwarded headers that a proxy has set, or has passed on from a client."""

import pytest

from tests.support.client import in_process


@pytest.fixture(scope="module")
def proxied():
    with in_process(trusted_proxies=1) as client:
        yield client


@pytest.mark.parametrize(
    ("prefix", "location"),
    [
        ("/cards", "/cards/docs"),
        ("/a/b-1/", "/a/b-1/docs"),
        ('", /cards', "/cards/docs"),
        ("/", "/docs"),
        ("//other.invalid", "/docs"),
        ("/\\other.invalid", "/docs"),
        ("/\t/other.invalid", "/docs"),
        ("/.//other.invalid", "/docs"),
        ("https://other.invalid", "/docs"),
        ("javascript:alert(1)", "/docs"),
    ],
)
def test_a_prefix_is_a_path(proxied, prefix, location):
    assert proxied.get("/", headers={"X-Forwarded-Prefix": prefix}).headers["Location"] == location


@pytest.mark.parametrize("scheme", ["https", "wss", "other.invalid/?"])
def test_no_forwarded_scheme_breaks_a_route(proxied, scheme):
    assert proxied.get("/healthz", headers={"X-Forwarded-Proto": scheme}).status_code == 200


@pytest.mark.parametrize(("hops", "warnings"), [(0, 1), (1, 0)])
def test_the_log_says_once_that_a_proxys_clients_share_its_rates(caplog, hops, warnings):
    with in_process(rate_limit=True, trusted_proxies=hops) as client:
        client.ask("/batch", requests=[])
        assert caplog.text == ""
        for number in range(3):
            client.headers["X-Forwarded-For"] = f"192.0.2.{number}"
            client.ask("/batch", requests=[])
    assert caplog.text.count("SCHIRI_TRUSTED_PROXIES") == warnings

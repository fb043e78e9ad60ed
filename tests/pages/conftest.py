import json

import pytest
from playwright.sync_api import expect

from tests.pages.player import Player
from tests.pages.scorer import Scorer
from tests.pages.visitors import visitors
from tests.support import nginx, servers
from tests.support.browser import DEVICE
from tests.support.client import Client

# Only a failure waits this long. A busy machine must not cause one.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """The service behind a path prefix, where a page that forgets the prefix fails."""
    folder = tmp_path_factory.mktemp("site")
    with (
        servers.schiri(folder, workers=1, SCHIRI_TRUSTED_PROXIES="1") as server,
        nginx.in_front_of(server, folder) as proxy,
    ):
        yield proxy


@pytest.fixture(scope="package")
def browser():
    with DEVICE.launch() as browser:
        yield browser


@pytest.fixture(scope="package")
def api(site):
    with Client(site.url) as client:
        yield client


@pytest.fixture
def faults():
    return []


@pytest.fixture
def visit(browser, faults):
    with visitors(browser, faults) as open_page:
        yield open_page


@pytest.fixture
def arrive(visit):
    """Opens a URL of /play as a new player."""

    def at(url, script="", **visitor):
        return Player(visit(url, script=Player.SCRIPT + script, **visitor))

    return at


@pytest.fixture
def sit(arrive):
    """Seats a player at a table that the test has made, since the page cannot choose a deal."""

    def at(table, seat, is_host=False, script="", root=None, **visitor):
        # As the first release stored it.
        ticket = {"id": table.id, "seat": seat, "token": table.tokens[seat]}
        if is_host:
            ticket |= {"admin": table.admin, "invites": table.invites}
        key = f"schiri:table:{table.id}:{seat}"
        script += f"if (location.host) localStorage[{key!r}] ??= {json.dumps(ticket)!r}"
        root = root or str(table.client.base_url).rstrip("/")
        return arrive(f"{root}/play#table={table.id}&seat={seat}", script, **visitor)

    return at


@pytest.fixture
def open_pad(visit, site):
    def at(root=site.url, script=Player.SCRIPT, **visitor):
        return Scorer(visit(root + "/pad", script=script, **visitor))

    return at

import gc
import os

import pytest

from tests.support import redis_setups, servers
from tests.support.browser import chromium
from tests.support.client import Client, in_process
from tests.support.programs import require
from tests.support.servers import OWNER_KEYS


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The application in this process. Every answer is checked against openapi.yaml."""
    with in_process(data_dir=tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real gunicorn with two workers."""
    with servers.schiri(
        tmp_path_factory.mktemp("server"), SCHIRI_BODY_TIMEOUT="1", SCHIRI_OWNER_KEYS=OWNER_KEYS
    ) as server:
        yield server


@pytest.fixture
def remote(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with servers.Redis(require("redis-server"), tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture
def own_redis(tmp_path):
    """A Redis that the test may stop."""
    with servers.Redis(require("redis-server"), tmp_path) as redis:
        yield redis


@pytest.fixture(scope="session")
def redis_cluster(tmp_path_factory):
    with redis_setups.Cluster(require("redis-server"), tmp_path_factory.mktemp("nodes")) as cluster:
        yield cluster


@pytest.fixture
def own_cluster(tmp_path):
    """A Cluster that the test may hurt."""
    with redis_setups.Cluster(require("redis-server"), tmp_path) as cluster:
        yield cluster


@pytest.fixture
def own_sentinel(tmp_path):
    with redis_setups.Sentinel(require("redis-server"), tmp_path) as sentinel:
        yield sentinel


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_page()


def pytest_xdist_auto_num_workers():
    """More than there are cores, since many tests wait for a clock or a failover."""
    return min(2 * (os.cpu_count() or 1) + 1, 12)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    # Modules and tests live to the end, so the garbage collector need not visit them again.
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if missing := [report for report in skipped if "MISSING PROGRAM" in str(report.longrepr)]:
        title = f"{len(missing)} TESTS DID NOT RUN BECAUSE A PROGRAM IS MISSING"
        terminalreporter.write_sep("!", title, red=True, bold=True)

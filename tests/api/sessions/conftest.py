"""Every session test runs on both stores."""

import pytest

from api.sessions.stores.redis import RedisStore
from api.sessions.stores.sqlite import SqliteStore
from tests.support import servers
from tests.support.client import Client, in_process


@pytest.fixture(scope="session", params=["sqlite", "redis"])
def store_settings(request):
    if request.param == "sqlite":
        return {}
    return {"REDIS_URL": request.getfixturevalue("redis_server").url}


@pytest.fixture(scope="session")
def host(store_settings, tmp_path_factory):
    """A real gunicorn with two workers, and a heartbeat too slow to hide a lost wake-up."""
    folder = tmp_path_factory.mktemp("sessions")
    with servers.schiri(folder, SCHIRI_HEARTBEAT="600", **store_settings) as server:
        yield server


@pytest.fixture
def client(host):
    # A new connection for each request spreads them over the workers.
    with Client(host.url, headers={"Connection": "close"}) as client:
        yield client


@pytest.fixture
def local(store_settings, tmp_path):
    """The application in this process, on the same data as `store`."""
    with in_process(redis_url=store_settings.get("REDIS_URL"), data_dir=tmp_path) as client:
        yield client


@pytest.fixture
def own_store_settings(store_settings, request):
    """For a server that must be alone with its store: any other would share its timers' work."""
    return {"REDIS_URL": request.getfixturevalue("own_redis").url} if store_settings else {}


@pytest.fixture
def store(store_settings, tmp_path):
    store = RedisStore(store_settings["REDIS_URL"]) if store_settings else SqliteStore(tmp_path)
    yield store
    store.close()


@pytest.fixture
def own_store(own_store_settings, tmp_path):
    url = own_store_settings.get("REDIS_URL")
    store = RedisStore(url) if url else SqliteStore(tmp_path)
    yield store
    store.close()

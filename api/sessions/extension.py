"""Chooses the store, and sets up a worker's runner, timers and streams."""

import threading

from flask import Flask, current_app

from api.coaching.matches import PlayedMatch
from api.http.rate_limits import charge_bytes
from api.runtime.recent import Recent
from api.runtime.thinking import Thinking
from api.sessions.model import World
from api.sessions.open_streams import OpenStreams
from api.sessions.runner import Runner
from api.sessions.stores import Store
from api.sessions.stores.redis import RedisStore
from api.sessions.stores.sqlite import SqliteStore
from api.sessions.timers import Timers
from api.sessions.webhooks import Webhooks
from api.settings import Settings

_EXTENSION = "schiri.sessions"
_REVIEWS_REMEMBERED = 8


def open_store(settings: Settings) -> RedisStore | SqliteStore:
    # SQLite never stands in for Redis, since a match that is split over two stores loses moves.
    url, password = settings.redis_url, settings.sentinel_password
    return RedisStore(url, password) if url else SqliteStore(settings.data_dir)


class Sessions:
    def __init__(self, settings: Settings, thinking: Thinking) -> None:
        self.store: Store = open_store(settings)
        world = World(self.store.now, settings.session_ttl, thinking.suggest_in_time)
        sends_news = bool(settings.webhook_url)
        self.runner = Runner(self.store, world, sends_news=sends_news, charge=charge_bytes)
        self.reviewed = Recent[object, PlayedMatch](_REVIEWS_REMEMBERED)
        self.open_streams = OpenStreams(self.runner, settings.max_streams)
        self.longest_ttl = settings.session_ttl_max or settings.session_ttl
        self.settings = settings
        self._timers = Timers(self.runner)
        self._first_start = threading.Lock()

    def start(self) -> None:
        """Start the timers. Call it after any fork. A second call does nothing."""
        if not self._first_start.acquire(blocking=False):
            return
        url, secrets = self.settings.webhook_url, self.settings.webhook_secrets
        self._timers.start([Webhooks(self.runner, url, secrets).duty] if url else [])

    def close(self) -> None:
        """End timers and streams. Requests under way can still finish."""
        self._timers.stop()
        self.open_streams.close()


def install(app: Flask, settings: Settings, thinking: Thinking) -> Sessions:
    sessions = app.extensions[_EXTENSION] = Sessions(settings, thinking)
    return sessions


def current_sessions() -> Sessions:
    sessions: Sessions = current_app.extensions[_EXTENSION]
    return sessions

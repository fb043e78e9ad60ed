"""Chooses the store and attaches sessions to an application."""

from typing import NamedTuple

from flask import Flask, current_app

from api.sessions.redis_store import RedisStore
from api.sessions.repository import Repository
from api.sessions.sqlite_store import SqliteStore
from api.sessions.store import Store
from api.sessions.streams import Streams
from api.settings import Settings

_EXTENSION = "schiri.sessions"


class Sessions(NamedTuple):
    repository: Repository
    streams: Streams

    def start(self) -> None:
        """Called once in each worker, before its first request."""

    def close(self) -> None:
        self.streams.close()

    def check_store(self) -> None:
        self.repository.store.ping()


def install(app: Flask, settings: Settings) -> None:
    # No fallback: a match split over two stores would lose moves.
    url = settings.redis_url
    store: Store = RedisStore(url) if url else SqliteStore(settings.data_dir)
    repository = Repository(store, settings.session_ttl)
    streams = Streams(repository, settings.max_streams, settings.heartbeat)
    app.extensions[_EXTENSION] = Sessions(repository, streams)


def current_sessions() -> Sessions:
    sessions: Sessions = current_app.extensions[_EXTENSION]
    return sessions

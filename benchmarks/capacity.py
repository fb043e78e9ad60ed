"""The CPU for each piece of work that live tables cause, in the worker and in Redis."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

import redis

from api.sessions.stores.redis import CHANNEL
from api.settings import Settings
from benchmarks import harness
from benchmarks.harness import report
from benchmarks.tables import Match, client_of, idle_stream
from tests.support.long_match import random_record
from tests.support.servers import Redis, Server

MATCHES = 10
STREAMS = 1000
HEARTBEATS = 3
ANNOUNCEMENTS = 30_000
RECORD = random_record(players=4, rounds=6)


@contextlib.contextmanager
def _measuring(label: str, times: int, server: Server, store: Redis) -> Iterator[None]:
    def used() -> tuple[float, float]:
        return harness.worker_cpu(server), harness.cpu(store.process.pid)

    before = used()
    yield
    worker, in_redis = (1000 * (b - a) / times for a, b in zip(before, used(), strict=True))
    report(label, f"worker {worker:.3f} ms, Redis {in_redis:.3f} ms")


def _play_followed(server: Server) -> None:
    """A match with a clock, in which every seat reads every version from its stream."""
    with client_of(server) as client, contextlib.ExitStack() as stack:
        match, streams = Match(client, RECORD, clock={"seconds": 600}), []
        for token in match.tokens:
            headers = {"Authorization": f"Bearer {token}"}
            opening = client.stream("GET", f"/sessions/{match.id}/stream", headers=headers)
            streams.append(stack.enter_context(opening).iter_lines())
        for _ in RECORD["moves"]:
            match.step()
            for lines in streams:
                next(line for line in lines if line == f"id: {match.version}")


def run(folder: Path) -> None:
    with (
        Redis("redis-server", folder) as store,
        harness.gunicorn(folder, REDIS_URL=store.url) as server,
        client_of(server) as client,
        redis.from_url(store.url) as other_workers,
        contextlib.ExitStack() as streams,
    ):
        with _measuring("a move with four streams", MATCHES * len(RECORD["moves"]), server, store):
            for _ in range(MATCHES):
                _play_followed(server)

        streams.enter_context(idle_stream(server, client))
        with _measuring("hearing of a move elsewhere", ANNOUNCEMENTS, server, store):
            for number in range(ANNOUNCEMENTS):
                other_workers.publish(CHANNEL, f"{number:032}")

        for _ in range(STREAMS - 1):
            streams.enter_context(idle_stream(server, client))
        with _measuring("an idle stream's heartbeat", STREAMS * HEARTBEATS, server, store):
            time.sleep(HEARTBEATS * Settings().heartbeat)

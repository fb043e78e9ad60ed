"""The CPU for each piece of work that live tables cause, in the worker and in Redis."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path

import redis

from api.sessions.stores.redis import CHANNEL
from api.settings import Settings
from benchmarks import harness
from benchmarks.harness import report
from benchmarks.tables import CLOCK, RECORD, Match, client_of, idle_stream
from tests.support.servers import Redis, Server

MATCHES = 10
STREAMS = 1000
HEARTBEATS = 3
ANNOUNCEMENTS = 30_000


def _play_followed(server: Server) -> None:
    """Matches with a clock, in which every seat reads every version from its stream."""
    for _ in range(MATCHES):
        with client_of(server) as client, contextlib.ExitStack() as stack:
            match = Match(client, RECORD, clock=CLOCK)
            seats = [stack.enter_context(match.following(n)) for n in range(RECORD["players"])]
            for _ in RECORD["moves"]:
                match.step()
                for catch_up in seats:
                    catch_up()


def run(folder: Path) -> None:
    with (
        Redis("redis-server", folder) as store,
        harness.gunicorn(folder, REDIS_URL=store.url) as server,
        client_of(server) as client,
        redis.from_url(store.url) as other_workers,
        contextlib.ExitStack() as streams,
    ):

        def measure(label: str, times: int, work: Callable[[], object]) -> None:
            used = harness.cpu_during(work, harness.worker_pid(server), store.process.pid)
            worker, in_redis = (1000 * seconds / times for seconds in used)
            report(label, f"worker {worker:.3f} ms, Redis {in_redis:.3f} ms")

        def announce() -> None:
            for number in range(ANNOUNCEMENTS):
                other_workers.publish(CHANNEL, f"{number:032}")

        moves = MATCHES * len(RECORD["moves"])
        measure("a move with four streams", moves, lambda: _play_followed(server))

        streams.enter_context(idle_stream(server, client))
        measure("hearing of a move elsewhere", ANNOUNCEMENTS, announce)

        for _ in range(STREAMS - 1):
            streams.enter_context(idle_stream(server, client))
        seconds = HEARTBEATS * Settings().heartbeat
        measure("an idle stream's heartbeat", STREAMS * HEARTBEATS, lambda: time.sleep(seconds))

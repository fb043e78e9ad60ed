"""Measures the CPU for each piece of work that live tables cause, against the last release."""

import contextlib
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import redis

from api.sessions.stores.redis.announcements import channel_of
from benchmarks import harness
from benchmarks.harness import report
from benchmarks.session_clients import CLOCK, RECORD, Match, client_of, idle_stream
from tests.support.servers import Redis, Server

MATCHES = 9
STREAMS = 1000
HEARTBEAT_SECONDS = 5
HEARTBEATS = 3
ANNOUNCEMENTS = 30_000


class Contender(NamedTuple):
    server: Server
    store: Redis

    def milliseconds(self, work: Callable[[], object], times: int) -> list[float]:
        """Return the CPU that the worker and Redis each use during `work`, divided by `times`."""
        pids = harness.worker_pid(self.server), self.store.process.pid
        return [1000 * seconds / times for seconds in harness.cpu_during(work, *pids)]


def _compare(label: str, now: Sequence[float], then: Sequence[float]) -> None:
    for who, ours, theirs in zip(("worker", "Redis"), now, then, strict=True):
        report(f"{label}: {who}", f"{ours:.3f} ms, {ours / theirs:.2f}x of {theirs:.3f}")


def _move(contender: Contender, streams: int) -> list[float]:
    """Return the CPU per move in a match with a clock, while each stream reads every version."""
    with client_of(contender.server) as client, contextlib.ExitStack() as stack:
        match = Match(client, RECORD, clock=CLOCK)
        seats = [stack.enter_context(match.following(seat)) for seat in range(streams)]

        def play() -> None:
            for _ in RECORD["moves"]:
                match.step()
                for catch_up in seats:
                    catch_up()

        return contender.milliseconds(play, len(RECORD["moves"]))


def _added_by(streams: int, contender: Contender) -> list[float]:
    followed, alone = _move(contender, streams), _move(contender, 0)
    return [more - less for more, less in zip(followed, alone, strict=True)]


def _move_elsewhere(contender: Contender) -> list[float]:
    def announce() -> None:
        for session_id in map("{:032}".format, range(ANNOUNCEMENTS)):
            other_workers.publish(channel_of(session_id), session_id)

    with (
        redis.from_url(contender.store.url) as other_workers,
        client_of(contender.server) as client,
        idle_stream(contender.server, client),
    ):
        return contender.milliseconds(announce, ANNOUNCEMENTS)


def _heartbeat(contender: Contender) -> list[float]:
    wait = partial(time.sleep, HEARTBEATS * HEARTBEAT_SECONDS)
    with client_of(contender.server) as client, contextlib.ExitStack() as streams:
        streams.enter_context(idle_stream(contender.server, client))
        alone = contender.milliseconds(wait, STREAMS * HEARTBEATS)
        for _ in range(STREAMS - 1):
            streams.enter_context(idle_stream(contender.server, client))
        crowded = contender.milliseconds(wait, STREAMS * HEARTBEATS)
    return [many - one for many, one in zip(crowded, alone, strict=True)]


def run(folder: Path) -> None:
    beat = {"SCHIRI_HEARTBEAT": str(HEARTBEAT_SECONDS)}
    with (
        Redis("redis-server", folder / "ours") as ours,
        Redis("redis-server", folder / "theirs") as theirs,
        harness.gunicorn(folder, REDIS_URL=ours.url, **beat) as now,
        harness.released(folder, REDIS_URL=theirs.url, **beat) as then,
    ):
        both = Contender(now, ours), Contender(then, theirs)
        for streams in (1, 4):
            rounds = [[_added_by(streams, each) for each in both] for _ in range(MATCHES)]
            medians = (
                list(map(statistics.median, zip(*runs, strict=True)))
                for runs in zip(*rounds, strict=True)
            )
            _compare(f"what {streams} of a worker's streams add to a move", *medians)
        _compare("a move at another worker's table", *map(_move_elsewhere, both))
        _compare("an idle stream's heartbeat", *map(_heartbeat, both))

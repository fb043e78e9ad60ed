"""Reads Redis for a backup, by scanning the keys of each primary, and restores into it."""

import contextlib
import functools
import math
import re
from collections.abc import Collection, Iterator
from typing import Any

from redis.exceptions import ResponseError

from api.runtime.redis_clients import info_of, primaries
from api.sessions.errors import Damaged, StoreUnavailable
from api.sessions.stores import Listing, Queue, Reminder
from api.sessions.stores.archive import Copy, Note
from api.sessions.stores.redis.announcements import ANNOUNCE, where_to_announce
from api.sessions.stores.redis.clock import RedisClock
from api.sessions.stores.redis.link import Link, note_key, session_key
from api.sessions.stores.redis.lists import Lists
from api.sessions.stores.redis.queues import RedisQueues

_SCANNED_AT_ONCE = 1000
_NO_EXPIRY = -1
_TEN_YEARS = 3650 * 24 * 60 * 60
# A restored reminder waits this long, or a running worker could drop it before its session exists.
_IN_FLIGHT_SECONDS = 2
_TOMBSTONE = {b"revision": b"-1"}
_is_version = re.compile(rb"-?[0-9]+").fullmatch

# A full Redis can refuse only a script's first write, and never UNLINK. So a SET comes first.
_PUT_BACK = (
    ANNOUNCE
    + b"""
if ARGV[3] == '0' and redis.pcall('HGET', KEYS[1], 'head') then
  return 0
end
redis.call('SET', KEYS[1], '')
redis.call('UNLINK', KEYS[1])
for field = 5, #ARGV, 2 do
  redis.call('HSET', KEYS[1], ARGV[field], ARGV[field + 1])
end
redis.call('EXPIRE', KEYS[1], ARGV[4])
announce('changed')
return 1
"""
)


class RedisArchive:
    at_once = 16

    def __init__(self, link: Link, clock: RedisClock, lists: Lists, queues: RedisQueues) -> None:
        self._link = link
        self._clock = clock
        self._lists = lists
        self._queues = queues

    def now(self) -> float:
        return self._clock.now()

    def evictions(self) -> int | None:
        with self._link.calling() as client:
            told = [info_of(server, "stats") for server in primaries(client)]
        return sum(info.get("evicted_keys", 0) for info in told) if all(told) else None

    def rescue(self) -> bool:
        return False

    def session_ids(self) -> Iterator[str]:
        return self._scan(session_key("*"))

    def copy(self, session_id: str) -> Copy | None:
        with self._link.calling() as client:
            try:
                fields = client.hgetall(session_key(session_id))
            except ResponseError as error:
                if error.status_code == "WRONGTYPE":
                    raise Damaged from error
                raise
            expires_at = self._expiry(client, session_key(session_id))
        if fields in ({}, _TOMBSTONE):
            return None
        if not (b"head" in fields and fields.get(b"revision", b"").isdigit()):
            raise Damaged
        updates = {int(name): body for name, body in fields.items() if _is_version(name)}
        return Copy(session_id, int(fields[b"revision"]), fields[b"head"], updates, expires_at)

    def holds_news(self, reminder: Reminder) -> bool:
        return self._queues.holds(reminder) or reminder in self._stray_news

    def put_back(
        self, copy: Copy, remind: Collection[Reminder], listing: Listing | None, *, replace: bool
    ) -> bool:
        key, ttl = session_key(copy.session_id), self._seconds_until(copy.expires_at)
        # This is checked before any reminder is stored, which could send a delivered webhook again.
        if not replace and self._is_there(copy.session_id):
            return False
        fields: list[object] = ["revision", copy.revision, "head", copy.head]
        fields += (part for pair in copy.updates.items() for part in pair)
        if listing:
            fields += ["tenancy", self._lists.enter(copy.session_id, listing, ttl)]
        for reminder in remind:
            self._queues.remind(reminder, max(reminder.at, self.now() + _IN_FLIGHT_SECONDS))
        arguments = [*where_to_announce(self._link, copy.session_id), int(replace), ttl, *fields]
        return bool(self._link.run(_PUT_BACK, key, arguments))

    def notes(self) -> Iterator[Note]:
        for name in self._scan(note_key("*")):
            with self._link.calling() as client:
                value, expires_at = client.get(note_key(name)), self._expiry(client, note_key(name))
            if value is not None:
                yield Note(name, value, expires_at)

    def put_back_note(self, note: Note, *, replace: bool) -> None:
        with self._link.calling() as client:
            ttl = self._seconds_until(note.expires_at)
            client.set(note_key(note.key), note.value, ex=ttl, nx=not replace)

    @functools.cached_property
    def _stray_news(self) -> set[Reminder]:
        return self._queues.strays(Queue.NEWS)

    def _seconds_until(self, expires_at: float) -> int:
        return max(1, math.ceil(expires_at - self.now()))

    def _expiry(self, client: Any, key: str) -> float:
        """Return when a key expires. If the key has gone, that time is in the past."""
        left: int = client.ttl(key)
        return self.now() + (_TEN_YEARS if left == _NO_EXPIRY else left)

    def _is_there(self, session_id: str) -> bool:
        with contextlib.suppress(Damaged):
            return self.copy(session_id) is not None
        return True

    def _scan(self, pattern: str) -> Iterator[str]:
        """Yield the part of each matching key that stands in place of the pattern's star."""
        start, end = pattern.split("*")
        layout = self._layout()
        with self._link.calling() as client:
            servers = primaries(client)
        for server in servers:
            cursor = None
            while cursor != 0:
                with self._link.calling():
                    cursor, keys = server.scan(cursor or 0, pattern, _SCANNED_AT_ONCE)
                yield from (key.decode().removeprefix(start).removesuffix(end) for key in keys)
        if self._layout() != layout:
            raise StoreUnavailable("Redis has failed over or moved slots meanwhile; try again.")

    def _layout(self) -> list[tuple[str, list[Any]]]:
        """Return each primary's process and slots. A scan can miss keys only if these change."""
        layout = []
        with self._link.calling() as client:
            for server in primaries(client):
                nodes = server.cluster("NODES").values() if self._link.is_cluster else ()
                own = [node for node in nodes if "myself" in node["flags"]]
                if any(node["migrations"] for node in own):
                    raise StoreUnavailable("The cluster is moving slots; try again after that.")
                process = info_of(server, "server").get("run_id", "")
                layout.append((process, [node["slots"] for node in own]))
        return sorted(layout)

"""Stores sessions and notes in Redis. A session is one hash, so it has one slot and one expiry."""

import contextlib
import logging
import time
from collections.abc import Iterable

from api.runtime.redis_clients import info_of, primaries, server_for
from api.sessions.errors import Damaged, Overloaded, StoreUnavailable
from api.sessions.stores import Commit, Entry, Stored
from api.sessions.stores.redis.announcements import ANNOUNCE, RedisAnnouncements, where_to_announce
from api.sessions.stores.redis.archive import RedisArchive
from api.sessions.stores.redis.clock import RedisClock
from api.sessions.stores.redis.link import PROBE_KEYS, Link, note_key, session_key
from api.sessions.stores.redis.lists import Lists
from api.sessions.stores.redis.migrations import adopt_unsharded
from api.sessions.stores.redis.queues import RedisQueues

_HOUR = 60 * 60

_LOST, _STORED, _UNANNOUNCED = range(3)
_COMMIT = (
    ANNOUNCE
    + b"""
local revision, ttl = tonumber(ARGV[3]), ARGV[4]
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision then
  return 0
end
redis.call('HSET', KEYS[1], 'revision', revision + 1, unpack(ARGV, 5))
if ttl ~= '' then
  redis.call('EXPIRE', KEYS[1], ttl)
end
return announce('changed') and 1 or 2
"""
)
# Deleting takes a script, because a full Redis would refuse a transaction. A tombstone is a hash
# with no head, at a revision that no commit expects.
_DELETE = (
    ANNOUNCE
    + b"""
local last = redis.pcall('HMGET', KEYS[1], 'head', 'tenancy')
redis.call('UNLINK', KEYS[1])
if ARGV[3] ~= '0' then
  redis.call('HSET', KEYS[1], 'revision', -1)
  redis.call('EXPIRE', KEYS[1], ARGV[3])
end
announce('deleted')
return {last[1] or false, last[2] or false}
"""
)

log = logging.getLogger(__name__)


class RedisStore:
    def __init__(self, url: str, sentinel_password: str | None = None) -> None:
        self._link = Link(url, sentinel_password)
        self._clock = RedisClock(self._link)
        self._lists = Lists(self._link, self._clock)
        self._hourly_due = 0.0
        self._is_migrated = False
        self.queues = RedisQueues(self._link)
        self.announcements = RedisAnnouncements(self._link)
        self.archive = RedisArchive(self._link, self._clock, self._lists, self.queues)

    def now(self) -> float:
        return self._clock.now()

    def load(self, session_id: str) -> Stored | None:
        with self._link.calling(key := session_key(session_id)) as client:
            revision, head = client.hmget(key, ["revision", "head"])
        if head is None:
            return None
        if not (revision and revision.isdigit()):
            raise Damaged
        return Stored(int(revision), head)

    def commit(self, session_id: str, revision: int, commit: Commit) -> bool:
        arguments = [*where_to_announce(self._link, session_id), revision, commit.ttl or ""]
        arguments += [
            "head",
            commit.head,
            *(part for pair in commit.updates.items() for part in pair),
        ]
        for reminder in commit.remind:
            self.queues.remind(reminder, reminder.at)
        if listing := commit.listing:
            arguments += ["tenancy", self._lists.enter(session_id, listing, commit.ttl or 0)]
        result = self._link.run(_COMMIT, session_key(session_id), arguments)
        if result == _UNANNOUNCED:
            log.warning("Redis refuses PUBLISH, so streams learn of moves late.")
        # A failure here must not fail the commit. A reminder that is left over does no harm.
        with contextlib.suppress(StoreUnavailable, Overloaded):
            for reminder in commit.remind if result == _LOST else commit.forget:
                self.queues.forget(reminder)
        return bool(result != _LOST)

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        with self._link.calling(key := session_key(session_id)) as client:
            found = client.hmget(key, list(versions))
        return [update for update in found if update is not None]

    def delete(self, session_id: str, tombstone: int = 0) -> bytes | None:
        arguments = [*where_to_announce(self._link, session_id), tombstone]
        head, tenancy = self._link.run(_DELETE, session_key(session_id), arguments)
        if tenancy:
            with contextlib.suppress(StoreUnavailable, Overloaded):
                self._lists.remove(tenancy)
        return bytes(head) if head else None

    def listed(self, names: Iterable[str], after: Entry | None, most: int) -> list[Entry]:
        found = {entry for name in names for entry in self._lists.entries(name, after, most)}
        return sorted(found, key=lambda entry: (-entry.created, entry.session_id))[:most]

    def note(self, key: str, value: bytes, ttl: int) -> None:
        with self._link.calling(note_key(key)) as client:
            client.set(note_key(key), value, ex=ttl)

    def first_note(self, key: str, value: bytes, ttl: int) -> bytes:
        with self._link.calling(note_key(key)) as client:
            is_first = client.set(note_key(key), value, ex=ttl, nx=True)
        return value if is_first else self.noted(key) or self.first_note(key, value, ttl)

    def noted(self, key: str) -> bytes | None:
        with self._link.calling(note_key(key)) as client:
            value: bytes | None = client.get(note_key(key))
        return value

    def answering_since(self, session_id: str) -> float:
        return (
            self._link.gate_of(session_key(session_id)).health.answering_since + self._clock.offset
        )

    def sweep(self) -> None:
        """Do the periodic chores. Redis expires sessions itself, but not their list entries."""
        self._clock.follow_drift()
        self._lists.sweep()
        if not self._is_migrated:
            adopt_unsharded(self._link, self.queues)
            self._is_migrated = True
        if time.monotonic() > self._hourly_due:
            self._warn_of_losses()
            self._hourly_due = time.monotonic() + _HOUR

    def check(self) -> None:
        with self._link.calling() as client:
            pipeline = client.pipeline(transaction=False)
            for key in {server_for(client, key): key for key in PROBE_KEYS}.values():
                pipeline.set(key, "", ex=1)
            pipeline.execute()

    def close(self) -> None:
        self._link.close()

    def _warn_of_losses(self) -> None:
        with self._link.calling() as client:
            told = [info_of(server, "default") for server in primaries(client)]
        for policy in {info.get("maxmemory_policy") for info in told} - {"noeviction", None}:
            log.warning("Redis evicts sessions when it is full, by maxmemory-policy %s.", policy)
        if any(info.get("aof_enabled") == 0 for info in told):
            log.warning("Redis loses the latest moves if it is killed, since appendonly is off.")

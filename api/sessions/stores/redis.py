"""Sessions in Redis, shared by any number of workers and hosts.

A session is a single hash, so it has one hash slot and expires as a whole. No command names two
keys, so all of this works on a cluster too.
"""

import contextlib
import logging
import time
from collections.abc import Collection, Iterator
from typing import Any

import gevent
import redis
from redis.commands.core import Script

from api.runtime.pacing import waiting_lock
from api.runtime.redis_clients import FAILURES, connect, eviction_policies
from api.sessions.errors import Damaged, Overloaded, StoreUnavailable
from api.sessions.stores import Commit, Entry, Queue, Reminder, Stored, redis_lists
from api.sessions.stores.gate import Gate, unavailable

CHANNEL = "schiri:changes"

_CALLS = 32
_SOCKET_SECONDS = 1.0
_CALL_SECONDS = 1.2
_SILENT_SECONDS = 1.0
_POLICY_CHECK_SECONDS = 60 * 60
_SWEPT_AT_ONCE = 50
_SWEEP_LEASE = 10
_NO_SUCH_KEY = -2
# Enough keys to land on every node of a cluster.
_PROBE_KEYS = [f"schiri:probe:{number}" for number in range(64)]

_LOST, _STORED, _UNANNOUNCED = range(3)
_COMMIT = b"""
local revision, ttl, channel, id = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision then
  return 0
end
redis.call('HSET', KEYS[1], 'revision', revision + 1, unpack(ARGV, 5))
if ttl ~= '' then
  redis.call('EXPIRE', KEYS[1], ttl)
end
return type(redis.pcall('PUBLISH', channel, id)) == 'number' and 1 or 2
"""
# A script, because a full Redis would refuse a transaction.
_DELETE = b"""
local last = redis.pcall('HMGET', KEYS[1], 'head', 'tenancy')
redis.call('UNLINK', KEYS[1])
redis.pcall('PUBLISH', ARGV[1], ARGV[2])
return {last[1] or false, last[2] or false}
"""
_TAKE = b"""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, member in ipairs(due) do
  redis.call('ZADD', KEYS[1], ARGV[3], member)
end
return due
"""

log = logging.getLogger(__name__)


def session_key(session_id: str) -> str:
    return f"schiri:session:{{{session_id}}}"


def queue_key(queue: Queue) -> str:
    return f"schiri:due:{queue}"


def _note_key(key: str) -> str:
    return f"schiri:note:{key}"


def _member(reminder: Reminder) -> str:
    return f"{reminder.session_id}:{reminder.at!r}"


class RedisStore:
    def __init__(self, url: str) -> None:
        self._url = url
        self._gate = Gate(_CALLS, FAILURES)
        self._connecting = waiting_lock()
        self._client: Any = None
        self._commit: Script
        self._delete: Script
        self._take: Script
        self._policy_check_due = 0.0

    def load(self, session_id: str) -> Stored | None:
        with self._calling() as client:
            revision, head = client.hmget(session_key(session_id), ["revision", "head"])
        if head is None:
            return None
        if not (revision and revision.isdigit()):
            raise Damaged
        return Stored(int(revision), head)

    def commit(self, session_id: str, revision: int, commit: Commit) -> bool:
        fields = [part for pair in commit.updates.items() for part in pair]
        arguments = [revision, commit.ttl or "", CHANNEL, session_id, "head", commit.head, *fields]
        for reminder in commit.remind:
            self.remind(reminder, reminder.at)
        with self._calling() as client:
            if commit.listing:
                tenancy = redis_lists.enter(client, session_id, commit.listing, commit.ttl or 0)
                arguments += ["tenancy", tenancy]
            result = self._commit([session_key(session_id)], arguments)
        if result == _UNANNOUNCED:
            log.warning("Redis refuses PUBLISH, so streams learn of moves late.")
        # The outcome stands, and a reminder that is left over finds nothing to do.
        with contextlib.suppress(StoreUnavailable, Overloaded):
            for reminder in commit.remind if result == _LOST else commit.forget:
                self.forget(reminder)
        return bool(result != _LOST)

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        with self._calling() as client:
            found = client.hmget(session_key(session_id), list(versions))
        return [update for update in found if update is not None]

    def delete(self, session_id: str) -> bytes | None:
        head: bytes | None
        with self._calling():
            head, tenancy = self._delete([session_key(session_id)], [CHANNEL, session_id])
        if tenancy:
            with contextlib.suppress(StoreUnavailable, Overloaded), self._calling() as client:
                redis_lists.remove(client, [tenancy])
        return head

    def listed(self, name: str, after: Entry | None, most: int) -> list[Entry]:
        with self._calling() as client:
            return redis_lists.entries(client, name, after, most)

    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        with self._calling():
            members = self._take([queue_key(queue)], [now, most, now + lease])
        pairs = (member.decode().split(":") for member in members)
        return [Reminder(queue, session_id, float(at)) for session_id, at in pairs]

    def remind(self, reminder: Reminder, when: float) -> None:
        with self._calling() as client:
            client.zadd(queue_key(reminder.queue), {_member(reminder): when})

    def forget(self, reminder: Reminder) -> None:
        with self._calling() as client:
            client.zrem(queue_key(reminder.queue), _member(reminder))

    def backlog(self, queue: Queue) -> int:
        with self._calling() as client:
            return int(client.zcard(queue_key(queue)))

    def note(self, key: str, value: bytes, ttl: int) -> None:
        with self._calling() as client:
            client.set(_note_key(key), value, ex=ttl)

    def first_note(self, key: str, value: bytes, ttl: int) -> bytes:
        with self._calling() as client:
            is_first = client.set(_note_key(key), value, ex=ttl, nx=True)
        return value if is_first else self.noted(key) or self.first_note(key, value, ttl)

    def noted(self, key: str) -> bytes | None:
        with self._calling() as client:
            value: bytes | None = client.get(_note_key(key))
        return value

    def sweep(self) -> None:
        """Redis expires sessions by itself, but not their entries in lists."""
        if time.monotonic() > self._policy_check_due:
            self._warn_of_eviction()
        while self._look_at_tenancies() == _SWEPT_AT_ONCE:
            pass

    def check(self) -> None:
        with self._calling() as client:
            pipeline = client.pipeline(transaction=False)
            for key in _PROBE_KEYS:
                pipeline.set(key, "", ex=1)
            pipeline.execute()

    def changes(self) -> Iterator[Collection[str] | None]:
        with self._calling() as client:
            listener = client.pubsub()
        try:
            with listener:
                listener.subscribe(CHANNEL)
                yield from self._listen(listener)
        except FAILURES as error:
            raise unavailable(error) from None

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _look_at_tenancies(self) -> int:
        with self._calling() as client:
            now, pipeline = time.time(), client.pipeline(transaction=False)
            due = self._take([redis_lists.TENANCIES], [now, _SWEPT_AT_ONCE, now + _SWEEP_LEASE])
            for tenancy in due:
                pipeline.ttl(session_key(redis_lists.session_of(tenancy)))
            ttls = dict(zip(due, pipeline.execute(), strict=True))
            redis_lists.remove(client, [t for t, ttl in ttls.items() if ttl == _NO_SUCH_KEY])
            redis_lists.prolong(client, {t: ttl for t, ttl in ttls.items() if ttl != _NO_SUCH_KEY})
        return len(due)

    def _warn_of_eviction(self) -> None:
        with self._calling() as client:
            policies = eviction_policies(client) - {"noeviction"}
        self._policy_check_due = time.monotonic() + _POLICY_CHECK_SECONDS
        for policy in policies:
            log.warning("Redis evicts sessions when it is full, by maxmemory-policy %s.", policy)

    def _listen(self, listener: Any) -> Iterator[Collection[str] | None]:
        awaiting_echo = False
        while True:
            message = listener.get_message(timeout=_SILENT_SECONDS)
            if message is None:
                # A server that has vanished or been deposed looks like a quiet one until then.
                if awaiting_echo:
                    raise redis.TimeoutError("the subscription hears nothing")
                with self._calling() as client:
                    client.publish(CHANNEL, "")
            awaiting_echo = message is None
            if message and message["type"] == "subscribe":
                yield None
            else:
                yield [message["data"].decode(errors="replace")] if message else ()

    @contextlib.contextmanager
    def _calling(self) -> Iterator[Any]:
        """One time limit for the whole call: the name look-up, connecting and the answer."""
        silence = redis.TimeoutError("no answer in time")
        with self._gate.passing(), gevent.Timeout(_CALL_SECONDS, silence):
            yield self._client or self._connect()

    def _connect(self) -> Any:
        """On first use, so that the service starts while Redis is down."""
        with self._connecting:
            if not self._client:
                client: Any = connect(self._url, seconds=_SOCKET_SECONDS, connections=_CALLS + 1)
                scripts = map(client.register_script, (_COMMIT, _DELETE, _TAKE))
                self._commit, self._delete, self._take = scripts
                self._client = client
        return self._client

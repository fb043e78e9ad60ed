"""Sessions in Redis, shared by any number of workers and hosts.

A session is a single hash, so it has one hash slot and expires as a whole.
"""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import gevent
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from api.sessions.store import Stored, unavailable

CHANNEL = "schiri:changes"

_POOL_SIZE = 50
_SOCKET_SECONDS = 1.0
_CALL_SECONDS = 1.2
_SILENT_SECONDS = 3.0

_COMMIT = """
local revision, ttl, channel, id = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
if tonumber(redis.call('HGET', KEYS[1], 'revision') or 0) ~= revision then
  return 0
end
redis.call('HSET', KEYS[1], 'revision', revision + 1, unpack(ARGV, 5))
if ttl ~= '' then
  redis.call('EXPIRE', KEYS[1], ttl)
end
redis.call('PUBLISH', channel, id)
return 1
"""


def session_key(session_id: str) -> str:
    return f"schiri:session:{{{session_id}}}"


@contextlib.contextmanager
def _in_time() -> Iterator[None]:
    """One deadline for the whole call: waiting for the pool, the name look-up and the answer."""
    try:
        with gevent.Timeout(_CALL_SECONDS, redis.TimeoutError("no answer in time")):
            yield
    except (redis.RedisError, OSError) as error:
        raise unavailable(error) from None


class RedisStore:
    def __init__(self, url: str) -> None:
        self._pool = redis.BlockingConnectionPool.from_url(
            url,
            max_connections=_POOL_SIZE,
            timeout=_SOCKET_SECONDS,
            socket_timeout=_SOCKET_SECONDS,
            socket_connect_timeout=_SOCKET_SECONDS,
            # Retrying is the client's decision, and the service makes it safe.
            retry=Retry(NoBackoff(), 0),
            protocol=2,
        )
        self._redis: Any = redis.Redis(connection_pool=self._pool)
        self._commit = self._redis.register_script(_COMMIT)

    def load(self, session_id: str) -> Stored | None:
        with _in_time():
            revision, head = self._redis.hmget(session_key(session_id), ["revision", "head"])
        return None if head is None else Stored(int(revision), head)

    def commit(
        self,
        session_id: str,
        revision: int,
        head: bytes,
        updates: Mapping[int, bytes],
        ttl: int | None,
    ) -> bool:
        fields = [part for pair in updates.items() for part in pair]
        arguments = [revision, ttl or "", CHANNEL, session_id, "head", head, *fields]
        with _in_time():
            return bool(self._commit([session_key(session_id)], arguments))

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        if not versions:
            return []
        with _in_time():
            found = self._redis.hmget(session_key(session_id), list(versions))
        return [update for update in found if update is not None]

    def delete(self, session_id: str) -> None:
        with _in_time():
            self._redis.pipeline().unlink(session_key(session_id)).publish(
                CHANNEL, session_id
            ).execute()

    def changes(self) -> Iterator[Collection[str] | None]:
        try:
            with self._redis.pubsub() as listener:
                listener.subscribe(CHANNEL)
                yield from self._listen(listener)
        except (redis.RedisError, OSError) as error:
            raise unavailable(error) from None

    def _listen(self, listener: Any) -> Iterator[Collection[str] | None]:
        awaiting_pong = False
        while True:
            message = listener.get_message(timeout=_SILENT_SECONDS)
            if message is None:
                # A peer that vanished without a word looks like a quiet one until it is asked.
                if awaiting_pong:
                    raise redis.TimeoutError("the subscription does not answer")
                listener.ping()
            awaiting_pong = message is None
            if message and message["type"] == "subscribe":
                yield None
            elif message and message["type"] == "message":
                yield [message["data"].decode(errors="replace")]
            else:
                yield ()

    def ping(self) -> None:
        with _in_time():
            self._redis.ping()

    def close(self) -> None:
        self._pool.disconnect()

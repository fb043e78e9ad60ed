"""Keeps each list of sessions in a sorted set. It needs no Redis command that the queues do not.

Redis does not report that a session has expired. So each listed session also has a *tenancy*: an
entry in a timetable that names the session's lists, and says when to check that it still exists.
"""

import contextlib

from api.sessions.errors import StoreUnavailable
from api.sessions.stores import Entry, Listing
from api.sessions.stores.redis.clock import RedisClock
from api.sessions.stores.redis.link import Link, session_key
from api.sessions.stores.redis.timetable import Timetable

# The entries are written before their session, and no wait for Redis takes this long.
_IN_FLIGHT_SECONDS = 10
# A session's expiry can also move to an earlier time, so it is checked at least once a day.
_LONGEST_WAIT = 24 * 60 * 60
_SWEPT_AT_ONCE = 100
_LEASE_SECONDS = 10
_ALL = -1
_NO_SUCH_KEY = -2


def _key(name: str) -> str:
    return f"schiri:list:{name}"


class Lists:
    def __init__(self, link: Link, clock: RedisClock) -> None:
        self._clock = clock
        self._link = link
        self._tenancies = Timetable(link, "listed")

    def enter(self, session_id: str, listing: Listing, ttl: int) -> bytes:
        """Add a session to its lists, and return its tenancy.

        The tenancy is written first, so that no entry can be left without one.
        """
        tenancy = ":".join([session_id, *listing.lists]).encode()
        self._look_again(tenancy, max(ttl, _IN_FLIGHT_SECONDS))
        with self._link.calling() as client:
            pipeline = client.pipeline(transaction=False)
            for name in listing.lists:
                # The score is negative, so that the newest comes first.
                pipeline.zadd(_key(name), {session_id: -listing.created})
            pipeline.execute()
        return tenancy

    def remove(self, tenancy: bytes) -> None:
        session_id, *names = tenancy.decode().split(":")
        with self._link.calling() as client:
            pipeline = client.pipeline(transaction=False)
            for name in names:
                pipeline.zrem(_key(name), session_id)
            pipeline.execute()
        self._tenancies.remove(tenancy)

    def entries(self, name: str, after: Entry | None, most: int) -> list[Entry]:
        def between(low: object, high: object, count: int) -> list[Entry]:
            with self._link.calling(_key(name)) as client:
                found = client.zrangebyscore(_key(name), low, high, 0, count, withscores=True)
            return [Entry(-int(score), member.decode()) for member, score in found]

        if after is None:
            return between("-inf", "+inf", most)
        moment = -after.created
        same_moment = [entry for entry in between(moment, moment, _ALL) if entry > after]
        return (same_moment + between(f"({moment}", "+inf", most))[:most]

    def sweep(self) -> None:
        while due := self._tenancies.take(self._clock.now(), _SWEPT_AT_ONCE, _LEASE_SECONDS):
            for tenancy in due:
                # A tenancy that fails is due again later, and holds up no other.
                with contextlib.suppress(StoreUnavailable):
                    self._look_after(tenancy)

    def _look_after(self, tenancy: bytes) -> None:
        with self._link.calling(key := session_key(tenancy.decode().partition(":")[0])) as client:
            ttl = client.ttl(key)
        if ttl == _NO_SUCH_KEY:
            self.remove(tenancy)
        else:
            self._look_again(tenancy, max(1, ttl))

    def _look_again(self, tenancy: bytes, seconds: int) -> None:
        self._tenancies.put(tenancy, self._clock.now() + min(seconds, _LONGEST_WAIT))

"""Lists of sessions in Redis: a sorted set each, with no command that the queues lack.

Redis expires a session without a word. So each listed one also has a *tenancy* in one queue, which
names its lists and says when to look whether it is still there.
"""

import time
from collections.abc import Collection
from typing import Any

from api.sessions.stores import Entry, Listing

TENANCIES = "schiri:due:listed"
# The entries are written before their session, and no call to Redis takes this long.
_IN_FLIGHT_SECONDS = 2
# A session's expiry can also come nearer.
_LONGEST_WAIT = 24 * 60 * 60
_ALL = -1


def _key(name: str) -> str:
    return f"schiri:list:{name}"


def session_of(tenancy: bytes) -> str:
    return tenancy.decode().partition(":")[0]


def enter(client: Any, session_id: str, listing: Listing, ttl: int) -> bytes:
    """Gives the tenancy. That is written first, so that no entry can be left without one."""
    tenancy = ":".join([session_id, *listing.lists]).encode()
    prolong(client, {tenancy: ttl})
    pipeline = client.pipeline(transaction=False)
    for name in listing.lists:
        # Negative, so that the newest comes first.
        pipeline.zadd(_key(name), {session_id: -listing.created})
    pipeline.execute()
    return tenancy


def prolong(client: Any, ttls: dict[bytes, int]) -> None:
    looks = {
        t: time.time() + min(max(_IN_FLIGHT_SECONDS, ttl), _LONGEST_WAIT) for t, ttl in ttls.items()
    }
    if looks:
        client.zadd(TENANCIES, looks)


def remove(client: Any, tenancies: Collection[bytes]) -> None:
    pipeline = client.pipeline(transaction=False)
    for tenancy in tenancies:
        session_id, *names = tenancy.decode().split(":")
        for name in names:
            pipeline.zrem(_key(name), session_id)
    if pipeline.execute():
        client.zrem(TENANCIES, *tenancies)


def entries(client: Any, name: str, after: Entry | None, most: int) -> list[Entry]:
    def between(low: object, high: object, count: int) -> list[Entry]:
        found = client.zrangebyscore(_key(name), low, high, 0, count, withscores=True)
        return [Entry(-int(score), member.decode()) for member, score in found]

    if after is None:
        return between("-inf", "+inf", most)
    moment = -after.created
    same_moment = [entry for entry in between(moment, moment, _ALL) if entry > after]
    return (same_moment + between(f"({moment}", "+inf", most))[:most]

"""Entries that fall due at a time, in sorted sets that are spread over a cluster's nodes.

A worker does not ask every shard at every tick. It asks one in turn, and those in which it knows
that something is due: from its own writes, and from what each answer says is next.
"""

import itertools
import math
import random
import zlib
from functools import cache

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from api.sessions.stores.redis.link import Link

CLUSTER_SHARDS = 24
"""Part of how Redis holds the data. It divides evenly among 2, 3, 4, 6, 8 and 12 primaries."""

# Where other workers have come first this often, they are keeping up.
_MOST_ASKED_IN_VAIN = 2
_ADOPTED_AT_ONCE = 200
_TAKE = b"""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, member in ipairs(due) do
  redis.call('ZADD', KEYS[1], ARGV[3], member)
end
local next = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', '+inf', 'WITHSCORES', 'LIMIT', 0, 1)
return {next[2] or 'inf', due}
"""


@cache
def _hash_tags() -> list[int]:
    """Per shard, the first number whose slot lies in the middle third of that shard's share."""

    def third(tag: int) -> int:
        return key_slot(b"%d" % tag) * 3 * CLUSTER_SHARDS // REDIS_CLUSTER_HASH_SLOTS

    middles = range(1, 3 * CLUSTER_SHARDS, 3)
    return [next(tag for tag in itertools.count() if third(tag) == middle) for middle in middles]


class Timetable:
    """Each member begins with a session's id and a colon."""

    def __init__(self, link: Link, name: str) -> None:
        self._link = link
        self._single_key = f"schiri:due:{name}"
        suffixes = [f":{{{tag}}}" for tag in _hash_tags()] if link.is_cluster else [""]
        self.keys = [self._single_key + suffix for suffix in suffixes]
        self._next_due = dict.fromkeys(self.keys, 0.0)
        self._in_turn = itertools.cycle(random.sample(self.keys, len(self.keys)))

    def key_of(self, member: bytes) -> str:
        return self.keys[zlib.crc32(member.partition(b":")[0]) % len(self.keys)]

    def put(self, member: bytes, when: float) -> None:
        key = self.key_of(member)
        with self._link.calling() as client:
            client.zadd(key, {member: when})
        self._next_due[key] = min(self._next_due[key], when)

    def remove(self, member: bytes) -> None:
        with self._link.calling() as client:
            client.zrem(self.key_of(member), member)

    def take(self, now: float, most: int, lease: float) -> list[bytes]:
        in_turn = next(self._in_turn)
        taken, in_vain = self._ask(in_turn, now, most, lease), 0
        known = {key: due for key, due in self._next_due.items() if due <= now and key != in_turn}
        # The latest first: the longer one has been due, the likelier another worker has it.
        for key in sorted(known, key=known.__getitem__, reverse=True):
            if len(taken) == most or in_vain == _MOST_ASKED_IN_VAIN:
                break
            taken += (found := self._ask(key, now, most - len(taken), lease))
            in_vain += known[key] > 0 and not found
        return taken

    def size(self) -> int:
        with self._link.calling() as client:
            pipeline = client.pipeline(transaction=False)
            for key in self.keys:
                pipeline.zcard(key)
            return sum(pipeline.execute())

    def adopt_unsharded(self) -> None:
        """Version 1.0.0 kept all in one key, on a cluster too."""
        while self._single_key not in self.keys:
            with self._link.calling() as client:
                left = client.zrangebyscore(
                    self._single_key, "-inf", "+inf", 0, _ADOPTED_AT_ONCE, withscores=True
                )
            if not left:
                return
            for member, when in left:
                self.put(member, when)
            with self._link.calling() as client:
                client.zrem(self._single_key, *dict(left))

    def _ask(self, key: str, now: float, most: int, lease: float) -> list[bytes]:
        # Forgotten first, so that a node that is down waits for its turn, and no write is missed.
        self._next_due[key] = math.inf
        with self._link.calling():
            next_due, members = self._link.run(_TAKE, key, [now, most, now + lease])
        self._next_due[key] = min(self._next_due[key], float(next_due))
        return list(members)

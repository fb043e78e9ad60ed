"""Keeps entries that fall due at a time, in sorted sets (shards) spread over a cluster's nodes.

A worker asks a shard when it knows that something is due there: from its own writes, from the
sessions that it reads, and from what each answer says is next. To find what other workers have
left, it also looks at the shards in turn. While idle it does so seldom, since rented Redis is often
priced by the command.

While the primary of an entry's own shard is down, the entry goes into the next shard that answers.
Such a *stray* is taken like any other, and returns to its own shard when it is next put off.
"""

import contextlib
import itertools
import math
import random
import time
import zlib
from collections.abc import Iterator

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from api.sessions.errors import Overloaded, StoreUnavailable
from api.sessions.stores.redis.link import Link

CLUSTER_SHARDS = 24
"""The number of shards, which is part of the stored format. 2, 3, 4, 6, 8 and 12 all divide it."""

# `take` stops after this many shards that other workers have emptied, since they are keeping up.
_MOST_ASKED_IN_VAIN = 2
_NEVER_ASKED = 0.0
_TAKE = b"""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, member in ipairs(due) do
  redis.call('ZADD', KEYS[1], ARGV[3], member)
end
local next = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', '+inf', 'WITHSCORES', 'LIMIT', 0, 1)
return {next[2] or 'inf', due}
"""


def key_of_timetable(name: str) -> str:
    """Return a timetable's key. On a cluster, each shard adds its hash tag to it."""
    return f"schiri:due:{name}"


def _hash_tags() -> list[int]:
    """Return each shard's hash tag.

    The shards divide the cluster's slots evenly. A shard's tag is the first number whose slot lies
    in the middle third of its share.
    """

    def third(tag: int) -> int:
        return key_slot(b"%d" % tag) * 3 * CLUSTER_SHARDS // REDIS_CLUSTER_HASH_SLOTS

    middles = range(1, 3 * CLUSTER_SHARDS, 3)
    return [next(tag for tag in itertools.count() if third(tag) == middle) for middle in middles]


class Timetable:
    """A set of members, each due at some time. A member begins with a session's id and a colon."""

    def __init__(self, link: Link, name: str, look_seconds: float = 0) -> None:
        self._link = link
        self._look_seconds = look_seconds
        self._next_look = 0.0
        suffixes = [f":{{{tag}}}" for tag in _hash_tags()] if link.is_cluster else [""]
        self.keys = [key_of_timetable(name) + suffix for suffix in suffixes]
        self._next_due = dict.fromkeys(self.keys, _NEVER_ASKED)
        self._in_turn = itertools.cycle(random.sample(self.keys, len(self.keys)))
        self._taken_from: dict[bytes, str] = {}
        """The shards of the strays that this worker is attending to."""

    def key_of(self, member: bytes) -> str:
        return self.keys[zlib.crc32(member.partition(b":")[0]) % len(self.keys)]

    def put(self, member: bytes, when: float, *, if_missing: bool = False) -> None:
        key = self._place_for(member)
        try:
            self._add_to(key, member, when, if_missing)
        except StoreUnavailable:
            if (other := self._place_for(member)) == key:
                raise
            self._add_to(key := other, member, when, if_missing)
        if (taken_from := self._taken_from.pop(member, key)) != key:
            self._remove_from(taken_from, member)

    def expect(self, member: bytes, when: float) -> None:
        self._learn(self.key_of(member), when)

    def holds(self, member: bytes) -> bool:
        with self._link.calling(key := self.key_of(member)) as client:
            return client.zscore(key, member) is not None

    def strays(self) -> Iterator[bytes]:
        for key in self.keys if self._link.is_cluster else ():
            with self._link.calling(key) as client:
                members = client.zrangebyscore(key, "-inf", "+inf")
            yield from (member for member in members if self.key_of(member) != key)

    def remove(self, member: bytes) -> None:
        self._remove_from(self._taken_from.pop(member, self._place_for(member)), member)

    def take(self, now: float, most: int, lease: float) -> list[bytes]:
        """Return up to `most` members that are due. They are due again after `lease` seconds."""
        self._look_at_next_shard(now)
        taken: list[bytes] = []
        asked_in_vain = 0
        for key in self._shards_due(now):
            expected_some = self._next_due[key] != _NEVER_ASKED
            found = self._take_from(key, now, most - len(taken), lease)
            taken += found
            if expected_some and not found:
                asked_in_vain += 1
            if len(taken) == most or asked_in_vain == _MOST_ASKED_IN_VAIN:
                break
        return taken

    def try_failing_primaries(self) -> None:
        one_each = {self._link.gate_of(key): key for key in self.keys}
        for key in filter(self._is_failing, one_each.values()):
            self._look_at(key)

    def size(self) -> int:
        with self._link.calling() as client:
            pipeline = client.pipeline(transaction=False)
            for key in self.keys:
                pipeline.zcard(key)
            return sum(pipeline.execute())

    def _place_for(self, member: bytes) -> str:
        home = self.keys.index(self.key_of(member))
        in_order = self.keys[home:] + self.keys[:home]
        return next(itertools.filterfalse(self._is_failing, in_order), in_order[0])

    def _add_to(self, key: str, member: bytes, when: float, if_missing: bool) -> None:
        with self._link.calling(key) as client:
            client.zadd(key, {member: when}, nx=if_missing)
        self._learn(key, when)

    def _remove_from(self, key: str, member: bytes) -> None:
        with self._link.calling(key) as client:
            client.zrem(key, member)

    def _learn(self, key: str, due: float) -> None:
        self._next_due[key] = min(self._next_due[key], due)

    def _look_at_next_shard(self, now: float) -> None:
        """Look at the next shard for what other workers have left. An idle worker seldom does."""
        is_idle = not self._shards_due(now)
        if is_idle and time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + self._look_seconds
        key = next(self._in_turn)
        if self._next_due[key] <= now:
            # The shard that came due last is asked first, so this one is not passed over for good.
            self._next_due[key] = now
        elif not self._is_failing(key):
            self._look_at(key)

    def _shards_due(self, now: float) -> list[str]:
        """Return the shards that are due, latest first, since others have likely taken the older.

        Those of a failing primary are left out, so that the others keep their pace.
        """
        due = (key for key, at in self._next_due.items() if at <= now)
        answering = (key for key in due if not self._is_failing(key))
        return sorted(answering, key=self._next_due.__getitem__, reverse=True)

    def _is_failing(self, key: str) -> bool:
        return self._link.gate_of(key).health.is_failing

    def _look_at(self, key: str) -> None:
        with contextlib.suppress(StoreUnavailable), self._link.calling(key) as client:
            for _, due in client.zrangebyscore(key, "-inf", "+inf", 0, 1, withscores=True):
                self._learn(key, due)

    def _take_from(self, key: str, now: float, most: int, lease: float) -> list[bytes]:
        # The due time is reset before the call, so that one that is learnt meanwhile is kept.
        self._next_due[key], next_due, members = math.inf, now, []
        with contextlib.suppress(StoreUnavailable, Overloaded):
            next_due, members = self._link.run(_TAKE, key, [now, most, now + lease])
        self._learn(key, float(next_due))
        self._taken_from |= {member: key for member in members if self.key_of(member) != key}
        return members

"""Moves what earlier layouts have left in Redis to where it is looked for now."""

from api.sessions.stores.redis.link import Link
from api.sessions.stores.redis.queues import RedisQueues
from api.sessions.stores.redis.timetable import key_of_timetable

_AT_ONCE = 200


def adopt_unsharded(link: Link, queues: RedisQueues) -> None:
    """Move reminders into their shards. In format 2, a cluster held each queue in one key."""
    for queue, timetable in queues.timetables.items():
        key = key_of_timetable(queue)
        while key not in timetable.keys:
            with link.calling(key) as client:
                left = client.zrangebyscore(key, "-inf", "+inf", 0, _AT_ONCE, withscores=True)
            if not left:
                break
            for member, when in left:
                timetable.put(member, when)
            with link.calling(key) as client:
                client.zrem(key, *dict(left))

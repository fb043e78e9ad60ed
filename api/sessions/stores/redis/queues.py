"""Reminders in Redis."""

from api.sessions.stores import Queue, Reminder
from api.sessions.stores.redis.link import Link
from api.sessions.stores.redis.timetable import Timetable

# The seconds between an idle worker's looks for reminders that a dead worker has left. Together
# with the sweep, they make fewer than two commands a second.
_LOOK_SECONDS = {Queue.TURNS: 1, Queue.UNATTENDED: 5, Queue.NEWS: 3}


def _member(reminder: Reminder) -> bytes:
    return f"{reminder.session_id}:{float(reminder.at)!r}".encode()


def _reminder(queue: Queue, member: bytes) -> Reminder:
    session_id, at = member.decode().split(":")
    return Reminder(queue, session_id, float(at))


class RedisQueues:
    def __init__(self, link: Link) -> None:
        self.timetables = {queue: Timetable(link, queue, _LOOK_SECONDS[queue]) for queue in Queue}

    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        return [_reminder(queue, each) for each in self.timetables[queue].take(now, most, lease)]

    def remind(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        self.timetables[reminder.queue].put(_member(reminder), when, if_missing=if_missing)

    def expect(self, reminder: Reminder, when: float) -> None:
        self.timetables[reminder.queue].expect(_member(reminder), when)

    def holds(self, reminder: Reminder) -> bool:
        """Tell whether a reminder is in its own shard. `strays` finds those that are in another."""
        return self.timetables[reminder.queue].holds(_member(reminder))

    def strays(self, queue: Queue) -> set[Reminder]:
        return {_reminder(queue, member) for member in self.timetables[queue].strays()}

    def forget(self, reminder: Reminder) -> None:
        self.timetables[reminder.queue].remove(_member(reminder))

    def backlog(self, queue: Queue) -> int:
        return self.timetables[queue].size()

    def recover(self) -> None:
        self.timetables[Queue.TURNS].try_failing_primaries()

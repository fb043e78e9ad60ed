"""Reminders in Redis."""

from api.sessions.stores import Queue, Reminder
from api.sessions.stores.redis.link import Link
from api.sessions.stores.redis.timetable import Timetable

# How often an idle worker looks for what a dead one has left. With a sweep, under two a second.
_LOOK_SECONDS = {Queue.TURNS: 1, Queue.UNATTENDED: 5, Queue.NEWS: 3}


def _member(reminder: Reminder) -> bytes:
    return f"{reminder.session_id}:{reminder.at!r}".encode()


class RedisQueues:
    def __init__(self, link: Link) -> None:
        self.timetables = {queue: Timetable(link, queue, _LOOK_SECONDS[queue]) for queue in Queue}

    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        members = self.timetables[queue].take(now, most, lease)
        pairs = (member.decode().split(":") for member in members)
        return [Reminder(queue, session_id, float(at)) for session_id, at in pairs]

    def remind(self, reminder: Reminder, when: float) -> None:
        self.timetables[reminder.queue].put(_member(reminder), when)

    def expect(self, reminder: Reminder, when: float) -> None:
        self.timetables[reminder.queue].expect(_member(reminder), when)

    def holds(self, reminder: Reminder) -> bool:
        return self.timetables[reminder.queue].holds(_member(reminder))

    def forget(self, reminder: Reminder) -> None:
        self.timetables[reminder.queue].remove(_member(reminder))

    def backlog(self, queue: Queue) -> int:
        return self.timetables[queue].size()

"""Reminders in Redis."""

from api.sessions.errors import StoreUnavailable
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
        self._is_cluster = link.is_cluster
        self._unwritten: dict[Reminder, float] = {}
        """Those whose primary is down, while their session's may be up. This worker keeps them."""

    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        due = (each for each, when in list(self._unwritten.items()) if when <= now)
        own = [reminder for reminder in due if reminder.queue == queue][:most]
        self._unwritten.update(dict.fromkeys(own, now + lease))
        members = self.timetables[queue].take(now, most - len(own), lease)
        pairs = (member.decode().split(":") for member in members)
        return own + [Reminder(queue, session_id, float(at)) for session_id, at in pairs]

    def remind(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        try:
            if not self._is_out_of_reach(reminder):
                self.write(reminder, when, if_missing=if_missing)
                return
        except StoreUnavailable:
            if not self._is_cluster:
                raise
        if not (if_missing and reminder in self._unwritten):
            self._unwritten[reminder] = when

    def write(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        """As `remind`, but it raises unless Redis has taken it."""
        self.timetables[reminder.queue].put(_member(reminder), when, if_missing=if_missing)
        self._unwritten.pop(reminder, None)

    def expect(self, reminder: Reminder, when: float) -> None:
        self.timetables[reminder.queue].expect(_member(reminder), when)

    def holds(self, reminder: Reminder) -> bool:
        return self.timetables[reminder.queue].holds(_member(reminder))

    def forget(self, reminder: Reminder) -> None:
        self._unwritten.pop(reminder, None)
        if not self._is_out_of_reach(reminder):
            self.timetables[reminder.queue].remove(_member(reminder))

    def backlog(self, queue: Queue) -> int:
        return self.timetables[queue].size()

    def recover(self) -> None:
        self.timetables[Queue.TURNS].try_failing_primaries()
        for reminder in list(self._unwritten):
            if when := self._unwritten.get(reminder):
                self.remind(reminder, when)

    def _is_out_of_reach(self, reminder: Reminder) -> bool:
        timetable = self.timetables[reminder.queue]
        return self._is_cluster and timetable.is_out_of_reach(_member(reminder))

"""Lets a worker's streams of one session share one read and one replay of each change."""

import contextlib
import threading
from collections.abc import Iterator, Sequence

from gevent.event import Event

from api.runtime.pacing import paced
from api.runtime.queueing import waiting_lock
from api.sessions import history
from api.sessions.access import Holder
from api.sessions.errors import Overloaded
from api.sessions.model import Session, Version
from api.sessions.runner import Runner
from rules.endings import with_conceded

_VERSIONS_PER_READ = 20
# It is short, because a stream sends no heartbeat while it waits for its turn.
_LONGEST_WAIT = 2


class StoreRestored(Exception):
    """The store was restored from an older copy, so version numbers are being used again."""


class Place:
    """One stream's subscription to a feed."""

    def __init__(self, feed: "Feed", holder: Holder) -> None:
        self.feed = feed
        self.role_and_seat = holder.role, holder.seat
        self.woken = Event()
        self.ended = False

    def end(self) -> None:
        self.ended = True
        self.woken.set()


@contextlib.contextmanager
def _turn_at(semaphore: threading.BoundedSemaphore) -> Iterator[None]:
    if not semaphore.acquire(timeout=_LONGEST_WAIT):
        raise Overloaded
    try:
        yield
    finally:
        semaphore.release()


class Feed:
    def __init__(self, session_id: str, runner: Runner, reads: threading.BoundedSemaphore) -> None:
        self.session_id = session_id
        self.places: set[Place] = set()
        self._runner = runner
        self._reads = reads
        self._reading = waiting_lock()
        self._changes = 0
        self._read: tuple[int, Session] | None = None
        """The session as last read, with the value that `_changes` had before that read."""
        self._step: tuple[Version, Session, Sequence[Version]] | None = None

    def wake(self) -> None:
        self.invalidate()
        for place in list(self.places):
            place.woken.set()

    def invalidate(self) -> None:
        """Make the next call of `session` read the store again."""
        self._changes += 1

    def session(self) -> Session:
        with _turn_at(self._reading):
            if not self._read or self._read[0] != self._changes:
                with _turn_at(self._reads):
                    self._read = self._changes, self._runner.read(self.session_id)
            return self._read[1]

    def version(self, session: Session, number: int) -> Version:
        with _turn_at(self._reads):
            return self._runner.versions_after(session, number - 1, 1)[0]

    def after(self, session: Session, latest: Version) -> Sequence[Version]:
        """Return the next few versions after `latest`, which is the last that a stream has sent."""
        if session.version == latest.update.version:
            # Concessions are left out, since one can change the state without making a version.
            if with_conceded(session.state, ()) != with_conceded(latest.snapshot.state, ()):
                raise StoreRestored
            return ()
        with _turn_at(self._reading):
            if not (
                self._step and self._step[1] is session and self._step[0].update == latest.update
            ):
                self._step = latest, session, self._replay(session, latest)
            return self._step[2]

    def _replay(self, session: Session, latest: Version) -> Sequence[Version]:
        wanted = range(latest.update.version, session.version + 1)[: _VERSIONS_PER_READ + 1]
        with _turn_at(self._reads):
            known, *new = self._runner.updates(session, wanted)
        if known != latest.update:
            raise StoreRestored
        return list(history.replay(latest.snapshot, paced(new)))

"""Limits a worker's open streams, and watches their sessions for changes."""

import threading
from collections import Counter
from collections.abc import Collection

from api.observability.metrics import OPEN_STREAMS
from api.sessions.access import Holder, Role
from api.sessions.feed import Feed, Place
from api.sessions.runner import Runner
from schemas.refusals import Code, Refusal

STREAMS_PER_TOKEN = 16
# It is low, so that requests still reach the store when many streams wake at once.
_CONCURRENT_READS = 8


class OpenStreams:
    def __init__(self, runner: Runner, most: int) -> None:
        self._reads = threading.BoundedSemaphore(_CONCURRENT_READS)
        self._runner = runner
        self._most = most
        self._open = 0
        self._feeds: dict[str, Feed] = {}
        self._lock = threading.Lock()
        self._closed = False

    def admit(self, session_id: str, holder: Holder) -> Place:
        with self._lock:
            feed = self._feeds.get(session_id) or Feed(session_id, self._runner, self._reads)
            place = Place(feed, holder)
            self._check_room(place, feed.places)
            self._open += 1
            feed.places.add(place)
            if session_id not in self._feeds:
                self._feeds[session_id] = feed
                self._runner.store.announcements.watch(session_id, feed.wake)
        # The stream's request may have seen a version whose announcement has not arrived yet.
        feed.invalidate()
        OPEN_STREAMS.inc()
        if self._closed:
            place.end()
        return place

    def release(self, place: Place) -> None:
        feed = place.feed
        with self._lock:
            if place not in feed.places:
                return
            feed.places.remove(place)
            self._open -= 1
            if not feed.places:
                del self._feeds[feed.session_id]
                self._runner.store.announcements.unwatch(feed.session_id)
        OPEN_STREAMS.dec()

    def close(self) -> None:
        """End every stream, so that its client reconnects to another worker."""
        self._closed = True
        with self._lock:
            places = [place for feed in self._feeds.values() for place in feed.places]
        for place in places:
            place.end()

    def _check_room(self, place: Place, siblings: Collection[Place]) -> None:
        """Raise if the worker, the token or the session has its most streams open.

        So spectators cannot crowd out their session's players, nor one session the others.
        """
        streams = Counter(other.role_and_seat for other in siblings)
        per_session, per_token = max(1, self._most // 2), max(1, self._most // 4)
        if place.role_and_seat[0] != Role.SPECTATOR:
            per_token = min(per_token, STREAMS_PER_TOKEN)
        if self._open >= self._most:
            raise Refusal(Code.TOO_MANY_STREAMS)
        if streams[place.role_and_seat] >= per_token:
            detail = f"This token has its {per_token} streams open; close one."
            raise Refusal(Code.TOO_MANY_STREAMS, detail)
        if streams.total() >= per_session:
            detail = f"This session has its {per_session} streams open."
            raise Refusal(Code.TOO_MANY_STREAMS, detail)

"""A worker's open streams: how many there may be, and the one listener that wakes them."""

import contextlib
import logging
import threading
import time
from collections import Counter
from collections.abc import Collection, Iterator

from gevent.event import Event

from api.observability.metrics import OPEN_STREAMS
from api.sessions.access import Holder, Role
from api.sessions.errors import Overloaded, StoreUnavailable
from api.sessions.stores import Store
from schemas.refusals import Code, Refusal

STREAMS_PER_TOKEN = 16
_CONCURRENT_READS = 3
# A stream that waits for its turn sends no heartbeat.
_LONGEST_WAIT = 2
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Place:
    """One stream's place at the listener."""

    def __init__(self, session_id: str, holder: Holder) -> None:
        self.session_id = session_id
        self.owner = holder.role, holder.seat
        self.woken = Event()
        self.ended = False

    def end(self) -> None:
        self.ended = True
        self.woken.set()


class Listener:
    def __init__(self, store: Store, most: int) -> None:
        self._reads = threading.BoundedSemaphore(_CONCURRENT_READS)
        self._store = store
        self._most = most
        self._open = 0
        self._by_session: dict[str, set[Place]] = {}
        self._lock = threading.Lock()
        self._listening = False
        self._closed = False

    def admit(self, session_id: str, holder: Holder) -> Place:
        place = Place(session_id, holder)
        with self._lock:
            self._check_room(place)
            self._open += 1
            self._by_session.setdefault(session_id, set()).add(place)
            must_listen, self._listening = not self._listening, True
        OPEN_STREAMS.inc()
        if must_listen:
            threading.Thread(target=self._listen, name="schiri-listener", daemon=True).start()
        if self._closed:
            place.end()
        return place

    def release(self, place: Place) -> None:
        with self._lock:
            siblings = self._by_session.get(place.session_id, set())
            if place not in siblings:
                return
            siblings.remove(place)
            if not siblings:
                del self._by_session[place.session_id]
            self._open -= 1
        OPEN_STREAMS.dec()

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """However many streams wake at once, requests still get their turn at the store."""
        if not self._reads.acquire(timeout=_LONGEST_WAIT):
            raise Overloaded
        try:
            yield
        finally:
            self._reads.release()

    def close(self) -> None:
        """End every stream, so that its client reconnects to another worker."""
        self._closed = True
        for place in self._places_of(None):
            place.end()

    def _check_room(self, place: Place) -> None:
        """Spectators cannot crowd out their session's players, nor a session the others."""
        owners = Counter(other.owner for other in self._by_session.get(place.session_id, ()))
        per_session, per_token = max(1, self._most // 2), max(1, self._most // 4)
        if place.owner[0] != Role.SPECTATOR:
            per_token = min(per_token, STREAMS_PER_TOKEN)
        if self._open >= self._most:
            raise Refusal(Code.TOO_MANY_STREAMS)
        if owners[place.owner] >= per_token:
            raise Refusal(
                Code.TOO_MANY_STREAMS, f"This token has its {per_token} streams open; close one."
            )
        if owners.total() >= per_session:
            raise Refusal(
                Code.TOO_MANY_STREAMS, f"This session has its {per_session} streams open."
            )

    def _places_of(self, session_ids: Collection[str] | None) -> list[Place]:
        with self._lock:
            chosen = self._by_session if session_ids is None else session_ids
            return [place for key in chosen for place in self._by_session.get(key, ())]

    def _is_needed(self) -> bool:
        with self._lock:
            self._listening = bool(self._by_session)
            return self._listening

    def _listen(self) -> None:
        while self._is_needed():
            try:
                for changed in self._store.changes():
                    for place in self._places_of(changed):
                        place.woken.set()
                    if not self._by_session:
                        break
            except Exception as error:
                # Whatever went wrong, this worker's streams depend on the listener living on.
                if not isinstance(error, StoreUnavailable | Overloaded):
                    log.exception("The listener failed")
                time.sleep(_RETRY_SECONDS)

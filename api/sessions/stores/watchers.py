"""The base class of each store's announcements, which tell a worker that a session has changed."""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from api.sessions.errors import Overloaded, StoreUnavailable

_RETRY_SECONDS = 0.3

log = logging.getLogger(__name__)


class Watchers:
    """The sessions that a worker watches. While there are any, a thread keeps calling `step`."""

    def __init__(self) -> None:
        self._wakers: dict[str, Callable[[], None]] = {}
        self._changed: set[str] = set()
        self._lock = threading.Lock()
        self._is_running = False
        self.has_work = threading.Event()

    def watch(self, session_id: str, wake: Callable[[], None]) -> None:
        """Call `wake` once watching has begun, after each change, and if one may have been missed.

        A session has one watcher at a time. `wake` must not block.
        """
        with self._lock:
            self._wakers[session_id] = wake
            must_start, self._is_running = not self._is_running, True
        self.reconsider([session_id])
        if must_start:
            threading.Thread(target=self._run, name="schiri-listener", daemon=True).start()

    def unwatch(self, session_id: str) -> None:
        with self._lock:
            self._wakers.pop(session_id, None)
        self.reconsider([session_id])

    def is_watched(self, session_id: str) -> bool:
        return session_id in self._wakers

    def wake(self, session_ids: Iterable[str] | None) -> None:
        """Wake the watchers of these sessions or, given None, of all sessions."""
        for session_id in list(self._wakers) if session_ids is None else session_ids:
            if wake := self._wakers.get(session_id):
                wake()

    def reconsider(self, session_ids: Iterable[str]) -> None:
        with self._lock:
            self._changed.update(session_ids)
        self.has_work.set()

    def to_reconsider(self) -> set[str]:
        """Take and return the sessions whose watching has begun or ended, or must begin again."""
        self.has_work.clear()
        with self._lock:
            changed, self._changed = self._changed, set()
        return changed

    def step(self) -> None:
        """Listen for changes for a short while, and wake their watchers."""
        raise NotImplementedError

    def rest(self) -> None:
        """Stop listening, since nobody watches any more. This must not block."""

    def _is_needed(self) -> bool:
        with self._lock:
            self._is_running = bool(self._wakers)
            if not self._is_running:
                self._changed.clear()
                self.rest()
            return self._is_running

    def _run(self) -> None:
        while self._is_needed():
            try:
                self.step()
            except Exception as error:
                # The thread must survive any error, since all of the worker's streams need it.
                if not isinstance(error, StoreUnavailable | Overloaded):
                    log.exception("The listener failed")
                time.sleep(_RETRY_SECONDS)

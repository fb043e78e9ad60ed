"""Server-Sent Events.

An announcement only wakes a stream. What it sends it reads from the store, from its own
position on, so a lost announcement can delay an update but never skip or repeat one.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator
from typing import Any

import gevent
import orjson
from gevent.event import Event

from api.http.problems import Code, Problem
from api.observability.metrics import OPEN_STREAMS
from api.pacing import paced
from api.sessions.documents import Head, Update
from api.sessions.repository import Repository, SessionGone
from api.sessions.store import StoreUnavailable

_RETRY_SECONDS = 1.0
_CONCURRENT_READS = 8
_UPDATES_PER_READ = 20
_READABLE = 1

Wording = Callable[[Head, Update], dict[str, Any]]

log = logging.getLogger(__name__)


class Streams:
    """A worker's open streams, and the one listener that wakes them."""

    def __init__(self, repository: Repository, most: int, heartbeat: float) -> None:
        self.repository = repository
        self.heartbeat = heartbeat
        # However many streams wake at once, requests still get their turn at the store.
        self.reading = threading.BoundedSemaphore(_CONCURRENT_READS)
        self._room = most
        self._by_session: dict[str, set[Stream]] = {}
        self._lock = threading.Lock()
        self._listening = False
        self._closed = False

    def open(self, session_id: str, word: Wording, after: int) -> "Stream":
        stream = Stream(self, session_id, word, after)
        with self._lock:
            if not self._room:
                raise Problem(Code.TOO_MANY_STREAMS, headers={"Retry-After": "5"})
            self._room -= 1
            self._by_session.setdefault(session_id, set()).add(stream)
            must_listen, self._listening = not self._listening, True
        OPEN_STREAMS.inc()
        if must_listen:
            threading.Thread(target=self._listen, name="schiri-listener", daemon=True).start()
        if self._closed:
            stream.end()
        return stream

    def release(self, stream: "Stream") -> None:
        with self._lock:
            siblings = self._by_session.get(stream.session_id, set())
            if stream not in siblings:
                return
            siblings.remove(stream)
            if not siblings:
                del self._by_session[stream.session_id]
            self._room += 1
        OPEN_STREAMS.dec()

    def close(self) -> None:
        """End every stream, so that its client reconnects to another worker."""
        self._closed = True
        for stream in self._streams_of(None):
            stream.end()

    def _streams_of(self, session_ids: Collection[str] | None) -> list["Stream"]:
        with self._lock:
            chosen = self._by_session if session_ids is None else session_ids
            return [stream for key in chosen for stream in self._by_session.get(key, ())]

    def _is_needed(self) -> bool:
        with self._lock:
            self._listening = bool(self._by_session)
            return self._listening

    def _listen(self) -> None:
        while self._is_needed():
            try:
                for changed in self.repository.store.changes():
                    for stream in self._streams_of(changed):
                        stream.wake()
                    if not self._by_session:
                        break
            except Exception as error:
                # Whatever went wrong, this worker's streams depend on the listener living on.
                if not isinstance(error, StoreUnavailable):
                    log.exception("The listener failed")
                time.sleep(_RETRY_SECONDS)


class Stream:
    """One client's response body."""

    def __init__(self, streams: Streams, session_id: str, word: Wording, after: int) -> None:
        self.session_id = session_id
        self._streams = streams
        self._word = word
        self._position = after
        self._woken = Event()
        self._ended = False
        self._hang_up_watcher: Any = None

    def wake(self) -> None:
        self._woken.set()

    def end(self) -> None:
        self._ended = True
        if self._hang_up_watcher:
            self._hang_up_watcher.stop()
        self.wake()

    def end_with(self, connection: socket.socket) -> None:
        """Free this stream's place as soon as the client hangs up, not at the next write."""
        self._hang_up_watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)
        self._hang_up_watcher.start(self.end)

    def close(self) -> None:
        """Called by the WSGI server, however the response ends."""
        self.end()
        if watcher := self._hang_up_watcher:
            self._hang_up_watcher = None
            watcher.close()
        self._streams.release(self)

    def __iter__(self) -> Iterator[bytes]:
        yield b"retry: %d\n\n" % (_RETRY_SECONDS * 1000)
        while not self._ended:
            self._woken.clear()
            pause = self._streams.heartbeat
            try:
                yield from self._catch_up()
            except SessionGone:
                return
            except StoreUnavailable:
                # Stay open: EventSource gives up for good if its reconnect meets a 503.
                pause = min(pause, 5 * _RETRY_SECONDS)
            if not self._ended and not self._woken.wait(pause):
                yield b": heartbeat\n\n"

    def _catch_up(self) -> Iterator[bytes]:
        repository = self._streams.repository
        while not self._ended:
            with self._streams.reading:
                session = repository.load(self.session_id)
                updates = repository.updates_after(session, self._position, _UPDATES_PER_READ)
            for update in paced(updates):
                data = orjson.dumps(self._word(session.head, update))
                yield b"id: %d\ndata: %s\n\n" % (update.version, data)
                self._position = update.version
            if self._position >= session.head.version:
                self._ended |= session.head.status != "running"
                return

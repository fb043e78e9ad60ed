"""Streams a session's versions as Server-Sent Events.

An announcement only wakes a stream. The stream then reads the store from its own position on, so a
lost announcement can delay a version, but never skip or repeat one.
"""

import socket
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

import gevent
import orjson
from marshmallow import Schema

from api.runtime.pacing import paced
from api.sessions import reminders
from api.sessions.access import Credential, identify
from api.sessions.errors import (
    Damaged,
    Gone,
    LaterFormat,
    Overloaded,
    StoreUnavailable,
    UnknownToken,
)
from api.sessions.extension import Sessions
from api.sessions.feed import StoreRestored
from api.sessions.http.answers import Answers
from api.sessions.model import RematchPolicy, Session, Status, Version
from schemas.sessions.answers import SessionSchema, StreamMessageSchema

LINGER_SECONDS = 60
"""How long after the end a stream with session messages waits for a rematch."""

_RETRY_SECONDS = 1.0
_ROUNDS_PER_HEARTBEAT = 8
_READABLE = 1
_MESSAGE, _SESSION = StreamMessageSchema(), SessionSchema()
# JSON allows these unescaped, but readers that use str.splitlines would cut a message there.
_LINE_ENDS = {end.encode(): b"\\u%04x" % ord(end) for end in "\x85\u2028\u2029"}


class StreamRequest(NamedTuple):
    """What a client has asked of its stream."""

    token: Credential
    after: int
    describes: bool
    with_session: bool
    in_its_language: Callable[[], AbstractContextManager[object]]


def ends_at(session: Session, *, with_session: bool) -> float | None:
    """Return when a stream closes once it has sent every version, or None during the match."""
    if not session.status.has_ended:
        return None
    may_go_on = not session.rematch and session.terms.rematch_policy != RematchPolicy.OFF
    lingers = with_session and may_go_on
    return (session.ended_at or 0) + LINGER_SECONDS if lingers else 0


class Stream:
    """One client's stream. Iterating over it yields the response's body."""

    def __init__(self, sessions: Sessions, session: Session, asked: StreamRequest) -> None:
        self._sessions, self._runner = sessions, sessions.runner
        self._asked = asked
        self._position = asked.after
        self._latest: Version | None = None
        """The version at this stream's position, once it has been read."""
        self._last_told: object = None
        """The values in the last session message whose change calls for a new one."""
        self._written_at = time.monotonic()
        self._hang_up_watcher: Any = None
        self._place = sessions.open_streams.admit(session.id, identify(session, asked.token))

    def end_with(self, connection: socket.socket) -> None:
        """Free this stream's place as soon as the client hangs up, not at the next write."""
        self._hang_up_watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)
        self._hang_up_watcher.start(self._hung_up)

    def close(self) -> None:
        """Release the stream's place. The WSGI server calls this however the response ends."""
        if watcher := self._hang_up_watcher:
            self._hang_up_watcher = None
            watcher.close()
        self._sessions.open_streams.release(self._place)

    def _hung_up(self) -> None:
        self._hang_up_watcher.stop()
        self._place.end()

    def __iter__(self) -> Iterator[bytes]:
        # The id comes first, so that a client can resume wherever the connection breaks.
        yield b"retry: %d\nid: %d\n\n" % (_RETRY_SECONDS * 1000, self._position)
        place, now = self._place, self._runner.world.now
        while not place.ended:
            place.woken.clear()
            try:
                session = yield from self._catch_up()
            except (Gone, Damaged, LaterFormat, UnknownToken, StoreRestored):
                return
            except (StoreUnavailable, Overloaded):
                # Stay open: EventSource gives up for good if its reconnect meets a 503.
                yield from self._wait(2 * _RETRY_SECONDS)
                continue
            if session is None:
                continue
            end = ends_at(session, with_session=self._asked.with_session)
            if end is not None and end <= now():
                return
            # An expiry and a lost reminder are not announced, so the stream looks for itself.
            look_at = reminders.overdue_at(session) or session.expires_at
            yield from self._wait(end - now() if end else max(look_at - now(), 0) + 1)

    def _wait(self, seconds: float) -> Iterator[bytes]:
        """Wait until woken or for `seconds`, and yield a heartbeat whenever one is due."""
        until = time.monotonic() + seconds
        while (now := time.monotonic()) < until:
            if now >= (beat_due := self._next_beat()):
                self._written_at = now
                yield b": heartbeat\n\n"
            elif self._place.woken.wait(min(beat_due, until) - now):
                return
        self._place.feed.invalidate()

    def _next_beat(self) -> float:
        """Return when the next heartbeat is due, rounded down so that streams share a wake-up."""
        due = self._written_at + self._sessions.settings.heartbeat
        return due - due % (self._sessions.settings.heartbeat / _ROUNDS_PER_HEARTBEAT)

    def _catch_up(self) -> Generator[bytes, None, Session | None]:
        """Yield the new messages. Return the session, or None if there is more to read."""
        session = self._place.feed.session()
        answers = Answers(session, self._asked.token, self._asked.describes)
        versions = self._new_versions(session)
        if self._last_told is None:
            yield from self._session_message(session, answers)
        for sent, made in enumerate(paced(versions)):
            # A slow client may have lost its seat meanwhile, so check again after a change.
            if sent and self._place.woken.is_set():
                return None
            first_line = b"id: %d" % made.update.version
            yield self._event(first_line, _MESSAGE, partial(answers.message, made))
            self._position, self._latest = made.update.version, made
        if self._position < session.version and versions:
            return None
        yield from self._session_message(session, answers)
        return session

    def _new_versions(self, session: Session) -> Sequence[Version]:
        feed = self._place.feed
        if session.version < self._position:
            raise StoreRestored
        if session.status == Status.WAITING:
            return ()
        if self._position < 0:
            return [feed.version(session, 0)]
        # Later reads are compared with the version at the position, to notice a restored store.
        self._latest = self._latest or feed.version(session, self._position)
        return feed.after(session, self._latest)

    def _session_message(self, session: Session, answers: Answers) -> Iterator[bytes]:
        if self._asked.with_session:
            seats = session.public_seats()
            standing = session.status, seats, session.deadline, session.last_round, session.rematch
            if standing != self._last_told:
                self._last_told = standing
                yield self._event(b"event: session", _SESSION, answers.session)

    def _event(self, first_line: bytes, schema: Schema, make_data: Callable[[], object]) -> bytes:
        with self._asked.in_its_language():
            data = orjson.dumps(schema.dump(make_data()))
        for raw, escaped in _LINE_ENDS.items():
            data = data.replace(raw, escaped)
        self._written_at = time.monotonic()
        return b"%s\ndata: %s\n\n" % (first_line, data)

"""Server-Sent Events.

An announcement only wakes a stream. What it sends it reads from the store, from its own
position on, so a lost announcement can delay a version but never skip or repeat one.
"""

import socket
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

import gevent
import orjson
from marshmallow import Schema

from api.runtime.pacing import paced
from api.sessions import history
from api.sessions.access import Credential, identify
from api.sessions.errors import Damaged, Gone, Overloaded, StoreUnavailable, UnknownToken
from api.sessions.extension import Sessions
from api.sessions.http.answers import Answers
from api.sessions.model import RematchPolicy, Session, Status, Version
from schemas.session_answers import SessionSchema, StreamMessageSchema

LINGER_SECONDS = 60
"""How long after the end a stream with session messages waits for a rematch."""

_RETRY_SECONDS = 1.0
_VERSIONS_PER_READ = 20
_READABLE = 1
_MESSAGE, _SESSION = StreamMessageSchema(), SessionSchema()
# JSON allows these unescaped, but readers that use str.splitlines would cut a message there.
_LINE_ENDS = {end.encode(): b"\\u%04x" % ord(end) for end in "\x85\u2028\u2029"}


class Following(NamedTuple):
    """What a client has asked for."""

    token: Credential
    after: int
    describes: bool
    with_session: bool
    in_its_language: Callable[[], AbstractContextManager[object]]


class _Rewound(Exception):
    """The store was restored from an older copy, so version numbers are being used again."""


def ends_at(session: Session, *, with_session: bool) -> float | None:
    """When a stream that has sent every version closes; None while the match goes on."""
    if not session.status.has_ended:
        return None
    may_go_on = not session.rematch and session.terms.rematch_policy != RematchPolicy.OFF
    lingers = with_session and may_go_on
    return (session.ended_at or 0) + LINGER_SECONDS if lingers else 0


class Stream:
    """One client's response body."""

    def __init__(self, sessions: Sessions, session: Session, asked: Following) -> None:
        self._sessions, self._runner = sessions, sessions.runner
        self._asked = asked
        self._position = asked.after
        self._latest: Version | None = None
        """The version at this stream's position, once it has been read."""
        self._standing: object = None
        """What the last session message said, of all that calls for a new one."""
        self._written_at = time.monotonic()
        self._hang_up_watcher: Any = None
        self._place = sessions.listener.admit(session.id, identify(session, asked.token))

    def end_with(self, connection: socket.socket) -> None:
        """Free this stream's place as soon as the client hangs up, not at the next write."""
        self._hang_up_watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)
        self._hang_up_watcher.start(self._hung_up)

    def close(self) -> None:
        """Called by the WSGI server, however the response ends."""
        if watcher := self._hang_up_watcher:
            self._hang_up_watcher = None
            watcher.close()
        self._sessions.listener.release(self._place)

    def _hung_up(self) -> None:
        self._hang_up_watcher.stop()
        self._place.end()

    def __iter__(self) -> Iterator[bytes]:
        # The id comes first, so that a reconnect has a position wherever the line breaks.
        yield b"retry: %d\nid: %d\n\n" % (_RETRY_SECONDS * 1000, self._position)
        place = self._place
        while not place.ended:
            place.woken.clear()
            pause = self._sessions.heartbeat
            try:
                end = yield from self._catch_up()
            except (Gone, Damaged, UnknownToken, _Rewound):
                return
            except (StoreUnavailable, Overloaded):
                # Stay open: EventSource gives up for good if its reconnect meets a 503.
                end, pause = None, min(pause, 2 * _RETRY_SECONDS)
            if end is not None:
                pause = min(pause, end - self._runner.world.now())
            if pause <= 0 or place.ended:
                return
            # Counted from the last write: a stream can be woken again and again for nothing.
            beat_due = self._written_at + pause
            if (
                not place.woken.wait(max(0, beat_due - time.monotonic()))
                or time.monotonic() > beat_due
            ):
                self._written_at = time.monotonic()
                yield b": heartbeat\n\n"

    def _catch_up(self) -> Generator[bytes, None, float | None]:
        """Send what is new, and say when to close, if that is known. No session is kept idle."""
        with self._sessions.listener.reading():
            session = self._runner.load(self._place.session_id)
            answers = Answers(session, self._asked.token, self._asked.describes)
            versions = self._new_versions(session)
        if self._standing is None:
            yield from self._session_message(session, answers)
        for sent, made in enumerate(paced(versions)):
            # A slow reader may have lost its seat since these were read.
            if sent and self._place.woken.is_set():
                return None
            yield self._event(
                b"id: %d" % made.update.version, _MESSAGE, partial(answers.message, made)
            )
            self._position, self._latest = made.update.version, made
        if self._position < session.version and versions:
            self._place.woken.set()
            return None
        yield from self._session_message(session, answers)
        return ends_at(session, with_session=self._asked.with_session)

    def _new_versions(self, session: Session) -> list[Version]:
        position, latest = self._position, self._latest
        if session.version < position:
            raise _Rewound
        if session.status == Status.WAITING:
            return []
        if latest is None:
            # From one earlier, to have something to hold later reads against.
            versions = self._runner.versions_after(session, max(-1, position - 1), 1)
            if position < 0:
                return versions
            latest = self._latest = versions[0]
        if session.version == position:
            if session.state != latest.snapshot.state:
                raise _Rewound
            return []
        wanted = range(position, session.version + 1)[: _VERSIONS_PER_READ + 1]
        known, *new = self._runner.updates(session, wanted)
        if known != latest.update:
            raise _Rewound
        return list(history.replay(latest.snapshot, paced(new)))

    def _session_message(self, session: Session, answers: Answers) -> Iterator[bytes]:
        if self._asked.with_session:
            seats = session.public_seats()
            standing = session.status, seats, session.deadline, session.last_round, session.rematch
            if standing != self._standing:
                self._standing = standing
                yield self._event(b"event: session", _SESSION, answers.session)

    def _event(self, first_line: bytes, schema: Schema, make_data: Callable[[], object]) -> bytes:
        with self._asked.in_its_language():
            data = orjson.dumps(schema.dump(make_data()))
        for raw, escaped in _LINE_ENDS.items():
            data = data.replace(raw, escaped)
        self._written_at = time.monotonic()
        return b"%s\ndata: %s\n\n" % (first_line, data)

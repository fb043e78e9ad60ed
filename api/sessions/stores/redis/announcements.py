"""Announcements in Redis: a channel per session, to which a worker subscribes while it watches.

A cluster would carry each PUBLISH to every node, so there a channel is sharded, in its session's
slot. That needs Redis 7 and two rights in the ACL. Without them, plain channels are used.

redis-py's own ClusterPubSub polls its nodes in turn, and hears nothing more after a slot has moved.
So a worker has a connection of its own, a `_Line`, to each primary.
"""

import logging
import threading
import time
from collections import defaultdict
from typing import Any

from redis.crc import key_slot
from redis.exceptions import ClusterDownError, MovedError, ResponseError

from api.runtime.redis_clients import FAILURES, own_connection, refresh_slots, server_for
from api.sessions.stores.redis.link import Link, session_key
from api.sessions.stores.watchers import Watchers

ANNOUNCE = b"""
local function announce(message)
  local channel, is_cluster = ARGV[1], ARGV[2] == '1'
  return (is_cluster and type(redis.pcall('SPUBLISH', channel, message)) == 'number')
    or type(redis.pcall('PUBLISH', channel, message)) == 'number'
end
"""
"""The start of each script that announces. Its first arguments come from `where_to_announce`."""

_ECHO = ANNOUNCE + b"return announce('')"
_SILENT_SECONDS = 1.0
_LOOK_SECONDS = 0.25
_SETTLING_SECONDS = 0.05
# After this long, a new line tries sharded channels again, in case they are allowed by then.
_PLAIN_SECONDS = 2

log = logging.getLogger(__name__)


def channel_of(session_id: str) -> str:
    return f"schiri:changes:{{{session_id}}}"


def where_to_announce(link: Link, session_id: str) -> list[Any]:
    return [channel_of(session_id), int(link.is_cluster)]


class _Line:
    """One connection's subscriptions. Its own thread reads, and the watchers' thread writes."""

    def __init__(self, watchers: "RedisAnnouncements", connection: Any, *, sharded: bool) -> None:
        self.session_ids: set[str] = set()
        self.is_open = True
        self.heard_at = time.monotonic()
        self.echo_sent_at = 0.0
        self.is_sharded = sharded
        self._watchers = watchers
        self._connection = connection
        threading.Thread(target=self._read, name="schiri-listener", daemon=True).start()

    def subscribe(self, session_ids: set[str]) -> None:
        self.session_ids |= session_ids
        self._send("SUBSCRIBE", session_ids)

    def unsubscribe(self, session_ids: set[str]) -> None:
        self.session_ids -= session_ids
        self._send("UNSUBSCRIBE", session_ids)

    def _send(self, command: str, session_ids: set[str]) -> None:
        command = "S" + command if self.is_sharded else command
        commands = [(command, channel_of(session_id)) for session_id in session_ids]
        try:
            if commands and self.is_open:
                self._connection.send_packed_command(self._connection.pack_commands(commands))
        except FAILURES:
            self.is_open = False

    def _read(self) -> None:
        try:
            while self.is_open:
                if self._connection.can_read(timeout=_SILENT_SECONDS):
                    self._hear()
        except ResponseError as error:
            self._watchers.refused(self, error)
        except (*FAILURES, ValueError) as error:
            log.debug("A subscription broke: %s", error)
        finally:
            self.is_open = False
            self._connection.disconnect()
            self._watchers.has_work.set()

    def _hear(self) -> None:
        try:
            kind, channel, message = self._connection.read_response()
        except MovedError as moved:
            self._lose({s for s in list(self.session_ids) if key_slot(s.encode()) == moved.slot_id})
            return
        self.heard_at = time.monotonic()
        session_id = channel.decode().partition("{")[2].removesuffix("}")
        if kind.endswith(b"unsubscribe"):
            self._lose({session_id} & self.session_ids)
        elif message != b"":
            self._watchers.wake([session_id])

    def _lose(self, session_ids: set[str]) -> None:
        """Have these sessions subscribed to again, since their slot has moved to another node."""
        if session_ids:
            self.session_ids -= session_ids
            self._watchers.slots_have_moved = True
            self._watchers.reconsider(session_ids)


class RedisAnnouncements(Watchers):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self.slots_have_moved = False
        self._link = link
        self._lines: dict[str, _Line] = {}
        self._plain_until = 0.0

    def refused(self, line: _Line, error: ResponseError) -> None:
        if line.is_sharded and not isinstance(error, ClusterDownError):
            self._plain_until = time.monotonic() + _PLAIN_SECONDS
        else:
            log.warning("Redis refuses a subscription, so streams are late: %s", error)
            time.sleep(_SILENT_SECONDS)
            self.wake(list(line.session_ids))

    def step(self) -> None:
        self.has_work.wait(_LOOK_SECONDS)
        self._drop_closed_lines()
        changed = self.to_reconsider()
        try:
            self._follow(changed)
        except BaseException:
            self.slots_have_moved = True
            self.reconsider(changed)
            raise
        finally:
            for line in self._lines.values():
                self._check(line)

    def rest(self) -> None:
        while self._lines:
            self._lines.popitem()[1].is_open = False

    def _drop_closed_lines(self) -> None:
        for server, line in list(self._lines.items()):
            if not (line.is_open and line.session_ids):
                del self._lines[server]
                line.is_open = False
                if line.session_ids:
                    self.slots_have_moved = True
                    self.reconsider(line.session_ids)

    def _follow(self, changed: set[str]) -> None:
        wanted = set(filter(self.is_watched, changed))
        for line in self._lines.values():
            line.unsubscribe((changed - wanted) & line.session_ids)
        if not wanted:
            return
        if self.slots_have_moved:
            time.sleep(_SETTLING_SECONDS)
            self.slots_have_moved = False
            with self._link.calling() as client:
                refresh_slots(client)
        by_pool: dict[Any, set[str]] = defaultdict(set)
        with self._link.calling() as client:
            for session_id in wanted:
                by_pool[server_for(client, session_key(session_id)).connection_pool].add(session_id)
        # Nodes that have a line go first, so that one that is down delays no other's sessions.
        for pool in sorted(by_pool, key=lambda pool: _server(pool) not in self._lines):
            line = self._lines.get(_server(pool)) or self._open_line(pool)
            line.subscribe(by_pool[pool])
            changed -= by_pool[pool]

    def _open_line(self, pool: Any) -> _Line:
        with self._link.calling():
            connection = own_connection(pool)
        sharded = self._link.is_cluster and time.monotonic() > self._plain_until
        line = self._lines[_server(pool)] = _Line(self, connection, sharded=sharded)
        return line

    def _check(self, line: _Line) -> None:
        """Send an echo to a quiet line, and close the line if the echo does not come back.

        A server that is frozen, no longer primary or refusing to publish looks just like a quiet
        one.
        """
        now = time.monotonic()
        if line.echo_sent_at > line.heard_at:
            line.is_open &= now < line.echo_sent_at + _SILENT_SECONDS
        elif now > line.heard_at + _SILENT_SECONDS and (listened := list(line.session_ids)):
            line.echo_sent_at = now
            arguments = where_to_announce(self._link, listened[0])
            self._link.run(_ECHO, session_key(listened[0]), arguments)


def _server(pool: Any) -> str:
    return "{}:{}".format(*map(pool.connection_kwargs.get, ("host", "port")))

"""Copies a store into a file and back, a few sessions at a time, from any kind to any other."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Protocol, TypeVar

from api.sessions import codec, reminders
from api.sessions.backups import file
from api.sessions.backups.file import BackupError, Item, Saved
from api.sessions.errors import Damaged, LaterFormat
from api.sessions.lists import listing_of
from api.sessions.model import Session
from api.sessions.stores.archive import Archive, Copy, Note

T = TypeVar("T")
R = TypeVar("R")

_CLOCK_SLACK_SECONDS = 60
_ROUNDS_PER_BATCH = 4


class Fate(Enum):
    COPIED = auto()
    THERE_ALREADY = auto()
    EXPIRED = auto()
    UNREADABLE = auto()


class Progress(Protocol):
    def __call__(self, items: Iterable[T], count: Callable[[], int], /) -> Iterator[T]:
        """Passes the items on. Counting them first is left to whoever shows it."""


@dataclass
class Report:
    warn: Callable[[str], None]
    progress: Progress
    sessions: Counter[Fate] = field(default_factory=Counter)

    def unreadable(self, session_id: str, fault: str) -> None:
        self.sessions[Fate.UNREADABLE] += 1
        self.warn(f"Session {session_id} {fault}.")


def back_up(archive: Archive, path: Path, report: Report) -> None:
    def items() -> Iterator[Item]:
        # First, because a note on an idempotency key says that its session has been made.
        yield from archive.notes()
        yield from _sessions(archive, report)

    file.write(path, items())


def restore(archive: Archive, path: Path, report: Report, *, replace: bool) -> None:
    with path.open("rb") as opened:
        file.check(opened)
        count = sum(1 for _ in map(_refuse_later_format, file.read(opened)))
        items = report.progress(file.read(opened), lambda: count)
        put_back = partial(_put_back, archive, report, replace=replace)
        report.sessions.update(filter(None, _mapped(put_back, items, archive.at_once)))


def _sessions(archive: Archive, report: Report) -> Iterator[Saved]:
    """The walk can pass a rematch before it is made, and reach the session that names it after."""
    young_after = time.time() - _CLOCK_SLACK_SECONDS
    named: set[str] = set()
    young: set[str] = set()

    def save(session_id: str) -> Saved | None:
        try:
            copy = archive.copy(session_id)
        except Damaged:
            report.unreadable(session_id, "is damaged, and nothing of it could be copied")
            return None
        if not copy:
            return None
        if not (session := _read(copy, report)):
            return Saved(copy, news_waits=False)
        if session.rematch and (session.rematch_asked_at or 0) > young_after:
            named.add(session.rematch)
        if session.rematch_of and (session.created_at or 0) > young_after:
            young.add(session.id)
        report.sessions[Fate.COPIED] += 1
        return Saved(copy, any(map(archive.holds, reminders.of_news(session))))

    ids = report.progress(archive.session_ids(), lambda: sum(1 for _ in archive.session_ids()))
    yield from filter(None, _mapped(save, ids, archive.at_once))
    while missed := named - young:
        young |= missed
        yield from filter(None, map(save, missed))


def _put_back(archive: Archive, report: Report, item: Item, *, replace: bool) -> Fate | None:
    """What has become of a session, unless that has been reported."""
    if isinstance(item, Note):
        if item.expires_at > time.time():
            archive.put_back_note(item, replace=replace)
        return None
    copy, news_waits = item
    if copy.expires_at <= time.time():
        return Fate.EXPIRED
    if not (session := _read(copy, report)):
        # Its bytes are kept, but never in place of a session that may be whole.
        archive.put_back(copy, (), None, replace=False)
        return None
    due = reminders.of_turn(session) | (reminders.of_news(session) if news_waits else {})
    is_put_back = archive.put_back(copy, due, listing_of(session), replace=replace)
    return Fate.COPIED if is_put_back else Fate.THERE_ALREADY


def _read(copy: Copy, report: Report) -> Session | None:
    """None, with a report, if it is not whole."""
    try:
        session = codec.decode_session(copy.session_id, copy.revision, copy.head)
        if not all(map(copy.updates.__contains__, session.versions)):
            raise Damaged
    except Damaged:
        report.unreadable(copy.session_id, "is damaged; what is left of it is kept as it is")
    except LaterFormat:
        report.unreadable(copy.session_id, "is kept as it is, and needs a later release")
    else:
        return session
    return None


def _refuse_later_format(item: Item) -> None:
    if isinstance(item, Saved) and codec.is_of_later_format(item.copy.head):
        raise BackupError("It holds sessions of a later release, so restore it with that one.")


def _mapped(work: Callable[[T], R], items: Iterable[T], at_once: int) -> Iterator[R]:
    """`Executor.map` alone would take all items into memory first."""
    rest = iter(items)
    with ThreadPoolExecutor(at_once) as pool:
        while batch := list(islice(rest, _ROUNDS_PER_BATCH * at_once)):
            yield from pool.map(work, batch)

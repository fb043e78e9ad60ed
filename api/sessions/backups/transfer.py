"""Copies any kind of store into a backup file and back, a few sessions at a time."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Protocol, TypeVar

from api.sessions import codec, reminders, turns
from api.sessions.backups import file
from api.sessions.backups.file import Backup, BackupError, Item, Saved
from api.sessions.errors import Damaged, LaterFormat
from api.sessions.lists import listing_of
from api.sessions.model import Session
from api.sessions.stores.archive import Archive, Copy, Note

T = TypeVar("T")
R = TypeVar("R")

_CLOCK_SLACK_SECONDS = 60
_ROUNDS_PER_BATCH = 4
_IF_SHRUNK = "Check REDIS_URL and SCHIRI_DATA_DIR, or add --allow-empty if that is as it should be."


class Fate(Enum):
    COPIED = auto()
    THERE_ALREADY = auto()
    EXPIRED = auto()
    DAMAGED = auto()


class Progress(Protocol):
    def __call__(self, items: Iterable[T], count: Callable[[], int], /) -> Iterator[T]:
        """Yield the items and show the progress. It calls `count` only if it needs the total."""


@dataclass
class Report:
    warn: Callable[[str], None]
    progress: Progress
    sessions: Counter[Fate] = field(default_factory=Counter)
    loss: str | None = None
    """Why this backup may be worse than the one before it, and where that one is kept."""

    def damaged(self, session_id: str, remains: str) -> None:
        self.sessions[Fate.DAMAGED] += 1
        self.warn(f"Session {session_id} is damaged; {remains}.")


def back_up(
    archive: Archive, target: Path | IO[bytes], report: Report, *, allow_empty: bool = False
) -> None:
    is_damaged, saved_ids = archive.rescue(), set[str]()

    def items() -> Iterator[Item]:
        # Notes come first, so that none which says that a session exists is saved without it.
        yield from archive.notes()
        for saved in _sessions(archive, report):
            saved_ids.add(saved.copy.session_id)
            yield saved
        if is_damaged or report.sessions[Fate.DAMAGED]:
            report.loss = "The store is damaged."
        elif not (saved_ids or allow_empty or isinstance(target, Path)):
            raise BackupError(f"The store holds no session. {_IF_SHRUNK}")

    def spare(earlier: Path) -> None:
        if not (report.loss or allow_empty):
            report.loss = _shrinkage(earlier, saved_ids, archive.now())
        if report.loss:
            report.loss += f" The earlier {earlier} is kept as {file.set_aside(earlier)}."

    file.write(target, Backup(archive.now(), items()), spare)


def restore(
    archive: Archive, source: IO[bytes], report: Report, *, replace: bool, sends_news: bool
) -> None:
    file.check(source)
    count = sum(1 for _ in map(_refuse_later_format, file.read(source).items))
    made_at, items = file.read(source)
    put_back = _Restorer(archive, report, made_at, replace, sends_news).put_back
    evictions = archive.evictions()
    for fates in _in_batches(put_back, report.progress(items, lambda: count), archive.at_once):
        report.sessions.update(filter(None, fates))
        if archive.evictions() != evictions:
            raise BackupError(
                "Redis is full, and has evicted keys to make room. Give it more memory, set"
                " `maxmemory-policy noeviction`, and run the command again."
            )


def _shrinkage(earlier: Path, saved_ids: set[str], now: float) -> str | None:
    """Return a warning if the store lacks most of the earlier file's unexpired sessions."""
    try:
        living = (copy for copy in file.sessions_in(earlier) if copy.expires_at > now)
        is_saved = Counter(copy.session_id in saved_ids for copy in living)
    except BackupError as error:
        return f"The earlier file may hold more, but cannot be read. {error}"
    if is_saved[True] >= is_saved[False]:
        return None
    share = f"{is_saved[True]} of the earlier file's {is_saved.total()}"
    return f"The store holds only {share} sessions that have not expired. {_IF_SHRUNK}"


def _sessions(archive: Archive, report: Report) -> Iterator[Saved]:
    """Yield the store's sessions.

    A rematch that is created during the walk can be missed, though the copy of the session before
    it names it. Such rematches are fetched at the end.
    """
    young_after = archive.now() - _CLOCK_SLACK_SECONDS
    named: set[str] = set()
    young: set[str] = set()

    def save(session_id: str) -> Saved | None:
        try:
            copy = archive.copy(session_id)
        except Damaged:
            report.damaged(session_id, "nothing of it could be copied")
            return None
        if not copy:
            return None
        if copy.expires_at <= archive.now():
            report.sessions[Fate.EXPIRED] += 1
            return None
        if not (session := _read(copy, report)):
            return Saved(copy, news_waits=False)
        if session.rematch and (session.rematch_asked_at or 0) > young_after:
            named.add(session.rematch)
        if session.rematch_of and (session.created_at or 0) > young_after:
            young.add(session.id)
        report.sessions[Fate.COPIED] += 1
        return Saved(copy, any(map(archive.holds_news, reminders.of_news(session))))

    ids = report.progress(archive.session_ids(), lambda: sum(1 for _ in archive.session_ids()))
    yield from filter(None, chain.from_iterable(_in_batches(save, ids, archive.at_once)))
    while missed := named - young:
        young |= missed
        yield from filter(None, map(save, missed))


@dataclass(frozen=True)
class _Restorer:
    archive: Archive
    report: Report
    made_at: float
    replace: bool
    sends_news: bool

    def put_back(self, item: Item) -> Fate | None:
        """Restore an item. Return a session's fate, or None for a note or an unreadable session."""
        now = self.archive.now()
        pause = max(0, now - self.made_at)
        if isinstance(item, Note):
            if (expires_at := item.expires_at + pause) > now:
                self.archive.put_back_note(
                    item._replace(expires_at=expires_at), replace=self.replace
                )
            return None
        copy, news_waits = item
        if not (saved := _read(copy, self.report)):
            # An unreadable copy is stored as it is, but never over a session that may be whole.
            copy = copy._replace(expires_at=copy.expires_at + pause)
            self.archive.put_back(copy, (), None, replace=False)
            return None
        session = turns.after_standstill(saved, now - pause, now)
        expires_at = copy.expires_at + session.expires_at - saved.expires_at
        copy = copy._replace(head=codec.encode_session(session), expires_at=expires_at)
        due = reminders.of_turn(session)
        if news_waits or (self.sends_news and session.news_at != saved.news_at):
            due |= reminders.of_news(session)
        write = partial(self.archive.put_back, copy, due, listing_of(session))
        if write(replace=self.replace) or (self._is_damaged(session.id) and write(replace=True)):
            return Fate.COPIED
        return Fate.THERE_ALREADY

    def _is_damaged(self, session_id: str) -> bool:
        try:
            with contextlib.suppress(LaterFormat):
                if there := self.archive.copy(session_id):
                    _decode_whole(there)
        except Damaged:
            return True
        return False


def _decode_whole(copy: Copy) -> Session:
    session = codec.decode_session(copy.session_id, copy.revision, copy.head)
    for version in session.versions:
        codec.check_update(copy.updates.get(version, b""))
    return session


def _read(copy: Copy, report: Report) -> Session | None:
    """Decode a copy. If it is damaged or of a later format, report that and return None."""
    try:
        return _decode_whole(copy)
    except Damaged:
        report.damaged(copy.session_id, "what is left of it is kept as it is")
    except LaterFormat:
        report.warn(f"Session {copy.session_id} is kept as it is, and needs a later release.")
    return None


def _refuse_later_format(item: Item) -> None:
    if isinstance(item, Saved) and codec.is_of_later_format(item.copy.head):
        raise BackupError("It holds sessions of a later release, so restore it with that one.")


def _in_batches(work: Callable[[T], R], items: Iterable[T], at_once: int) -> Iterator[list[R]]:
    """Run `work` in threads, batch by batch. `Executor.map` alone would load all items first."""
    rest = iter(items)
    while batch := list(islice(rest, _ROUNDS_PER_BATCH * at_once)):
        # The pool ends before the yield, since a caller that fails would never let it end.
        with ThreadPoolExecutor(at_once) as pool:
            done = list(pool.map(work, batch))
        yield done

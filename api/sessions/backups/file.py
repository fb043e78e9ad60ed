"""Writes and reads the backup file: a line with format and checksum, then gzipped lines of JSON.

Later releases must be able to read it. The first line of JSON says when the backup was made, and
each other holds a session or a note. Stored bytes are written as Latin-1 characters.
"""

import contextlib
import gzip
import hashlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

import orjson

from api.sessions.backups.migrations import upgraded
from api.sessions.stores.archive import Copy, Note
from schemas.common.base import Json

FORMAT = 2
_TITLE = b"Schiri backup, format %d, SHA-256 %s\n"
_ANY_TITLE = re.compile(rb"Schiri backup, format (\d+)\b")
_LONGEST_TITLE = 200
_COMPRESSION = 3
_RAW = "latin-1"


class BackupError(Exception):
    """A failure of a backup or a restore, whose text is for the operator."""


class Saved(NamedTuple):
    copy: Copy
    news_waits: bool
    """Whether the session's webhook is still to be delivered. Only the store's queue knows that."""


Item: TypeAlias = Saved | Note


class Backup(NamedTuple):
    made_at: float
    items: Iterable[Item]


def write(
    target: Path | IO[bytes],
    backup: Backup,
    before_replacing: Callable[[Path], None] = lambda _: None,
) -> None:
    """Write a backup. Nothing reaches the target until all items have been read."""
    folder = target.parent if isinstance(target, Path) else None
    # This file has no name, so not even a killed backup leaves it behind.
    with tempfile.TemporaryFile(dir=folder) as body:
        with gzip.open(body, "wb", _COMPRESSION) as lines:
            for line in chain([{"made_at": backup.made_at}], map(_encode, backup.items)):
                lines.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        body.seek(0)
        title = _TITLE % (FORMAT, _checksum(body))
        body.seek(0)
        with _opened(target, before_replacing) as to:
            to.write(title)
            shutil.copyfileobj(body, to)
            to.flush()


def check(file: IO[bytes]) -> None:
    """Raise unless this is a whole backup that this release can read."""
    if (number := _format_of(file)) is None:
        raise BackupError("It is not a file that `schiri backup` has written.")
    if number > FORMAT:
        raise BackupError(f"A later release wrote it in format {number}; this one reads {FORMAT}.")
    if _title_of(file) != _TITLE % (number, _checksum(file)):
        raise BackupError("Its checksum does not match, so it was cut short or altered.")


def read(file: IO[bytes]) -> Backup:
    """Read a backup that has passed `check`. Its items are read only as they are needed."""
    lines = upgraded(_format_of(file) or FORMAT, partial(_lines, file))
    return Backup(next(lines)["made_at"], map(_decode, lines))


def sessions_in(path: Path) -> Iterator[Copy]:
    """Yield a backup's sessions; other files have none. It raises if the backup cannot be read."""
    with path.open("rb") as file:
        if _format_of(file):
            check(file)
            yield from (item.copy for item in read(file).items if isinstance(item, Saved))


def set_aside(path: Path) -> Path:
    """Move a file to a name that has its date, and that no other file has."""
    prefix = f"{path.name}.{time.strftime('%Y-%m-%d', time.gmtime(path.stat().st_mtime))}."
    with tempfile.NamedTemporaryFile(prefix=prefix, dir=path.parent, delete=False) as dated:
        return path.replace(dated.name)


@contextlib.contextmanager
def _opened(
    target: Path | IO[bytes], before_replacing: Callable[[Path], None]
) -> Iterator[IO[bytes]]:
    """Open the target. A file appears whole or not at all, and only its owner can read it."""
    if not isinstance(target, Path):
        yield target
        return
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as folder:
        (whole := Path(folder, target.name)).touch(0o600)
        with whole.open("wb") as file:
            yield file
        _sync(whole)
        if target.exists():
            before_replacing(target)
        whole.replace(target)
    _sync(target.parent)


def _title_of(file: IO[bytes]) -> bytes:
    """Read the first line, and leave the file's position just after it."""
    file.seek(0)
    return file.readline(_LONGEST_TITLE)


def _format_of(file: IO[bytes]) -> int | None:
    found = _ANY_TITLE.match(_title_of(file))
    return int(found[1]) if found else None


def _lines(file: IO[bytes]) -> Iterator[Json]:
    _title_of(file)
    with gzip.open(file) as lines:
        yield from map(orjson.loads, lines)


def _checksum(rest: Any) -> bytes:
    return hashlib.file_digest(rest, "sha256").hexdigest().encode()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _encode(item: Item) -> Json:
    if isinstance(item, Note):
        return {"note": item.key, "value": item.value.decode(_RAW), "expires_at": item.expires_at}
    return {
        "session": item.copy.session_id,
        "revision": item.copy.revision,
        "head": item.copy.head.decode(_RAW),
        "updates": [(version, body.decode(_RAW)) for version, body in item.copy.updates.items()],
        "expires_at": item.copy.expires_at,
        "news_waits": item.news_waits,
    }


def _decode(line: Json) -> Item:
    if "note" in line:
        return Note(line["note"], line["value"].encode(_RAW), line["expires_at"])
    updates = {version: body.encode(_RAW) for version, body in line["updates"]}
    head = line["head"].encode(_RAW)
    copy = Copy(line["session"], line["revision"], head, updates, line["expires_at"])
    return Saved(copy, line["news_waits"])

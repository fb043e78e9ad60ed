"""The backup file: a line with its format and checksum, and then gzipped lines of JSON.

It is a stored format. In the JSON, a stored byte is the Latin-1 character of the same number.
"""

import gzip
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from io import BufferedRandom, BufferedReader
from pathlib import Path
from typing import NamedTuple, TypeAlias

import orjson

from api.sessions.stores.archive import Copy, Note

FORMAT = 1
_TITLE = b"Schiri backup, format %d, SHA-256 %s\n"
_ANY_TITLE = re.compile(rb"Schiri backup, format (\d+)\b")
_LONGEST_TITLE = 200
_COMPRESSION = 3


class BackupError(Exception):
    """Its text is for the operator."""


class Saved(NamedTuple):
    copy: Copy
    news_waits: bool
    """Whether its webhook is still to be delivered, which the session itself cannot tell."""


Item: TypeAlias = Saved | Note


def write(path: Path, items: Iterable[Item]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    # This one has no name, so not even a killed backup leaves it behind.
    with tempfile.TemporaryFile(dir=path.parent) as body:
        with gzip.open(body, "wb", _COMPRESSION) as lines:
            for item in items:
                lines.write(_encode(item))
        body.seek(0)
        title = _TITLE % (FORMAT, _checksum(body))
        body.seek(0)
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as folder:
            (whole := Path(folder, path.name)).touch(0o600)
            with whole.open("wb") as file:
                file.write(title)
                shutil.copyfileobj(body, file)
            _sync(whole)
            whole.replace(path)
    _sync(path.parent)


def check(file: BufferedReader) -> None:
    """Raise unless this is a whole backup that this release can read."""
    title = file.readline(_LONGEST_TITLE)
    if not (found := _ANY_TITLE.match(title)):
        raise BackupError("It is not a file that `schiri backup` has written.")
    if (number := int(found[1])) > FORMAT:
        raise BackupError(f"A later release wrote it in format {number}; this one reads {FORMAT}.")
    if title != _TITLE % (FORMAT, _checksum(file)):
        raise BackupError("Its checksum does not match, so it was cut short or altered.")


def read(file: BufferedReader) -> Iterator[Item]:
    """The items of a file that has been checked."""
    file.seek(0)
    file.readline()
    with gzip.open(file) as lines:
        yield from map(_decode, lines)


def _checksum(rest: BufferedReader | BufferedRandom) -> bytes:
    return hashlib.file_digest(rest, "sha256").hexdigest().encode()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _encode(item: Item) -> bytes:
    line: dict[str, object]
    if isinstance(item, Note):
        line = {"note": item.key, "value": _text(item.value), "expires_at": item.expires_at}
    else:
        line = {
            "session": item.copy.session_id,
            "revision": item.copy.revision,
            "head": _text(item.copy.head),
            "updates": [(version, _text(body)) for version, body in item.copy.updates.items()],
            "expires_at": item.copy.expires_at,
            "news_waits": item.news_waits,
        }
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _decode(raw: bytes) -> Item:
    line = orjson.loads(raw)
    if "note" in line:
        return Note(line["note"], _bytes(line["value"]), line["expires_at"])
    updates = {version: _bytes(body) for version, body in line["updates"]}
    head = _bytes(line["head"])
    copy = Copy(line["session"], line["revision"], head, updates, line["expires_at"])
    return Saved(copy, line["news_waits"])


def _text(stored: bytes) -> str:
    return stored.decode("latin-1")


def _bytes(text: str) -> bytes:
    return text.encode("latin-1")

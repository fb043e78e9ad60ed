"""Runs `schiri backup` and `schiri restore`, and tells the operator how they went."""

import contextlib
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

import click

from api.sessions.backups import transfer
from api.sessions.backups.file import BackupError
from api.sessions.backups.transfer import Fate, Report
from api.sessions.errors import SessionRefusal
from api.sessions.extension import open_store
from api.sessions.stores.archive import Archive
from api.sessions.stores.sqlite import FILE_NAME
from api.settings import Settings, settings_or_exit
from schemas.refusals import Refusal

T = TypeVar("T")

_FILES_OF_THE_STORE = [FILE_NAME + ending for ending in ("", "-wal", "-shm", "-journal")]


def back_up(path: Path | None, *, allow_empty: bool) -> None:
    """Back up the store to a file or, without a path, to standard output."""
    settings, name = settings_or_exit(), path or "standard output"
    with _archive(settings, f"No backup was written to {name}.") as (archive, report):
        if path:
            _require_regular(path)
            if path in ((settings.data_dir / name).resolve() for name in _FILES_OF_THE_STORE):
                raise BackupError("That name belongs to the store itself.")
        elif sys.stdout.isatty():
            raise BackupError("A terminal would spoil it; give `docker compose exec` the flag -T.")
        transfer.back_up(archive, path or sys.stdout.buffer, report, allow_empty=allow_empty)
    click.echo(f"Backed up {_sessions(report)} from {_store(settings)} to {name}.", err=not path)
    if expired := report.sessions[Fate.EXPIRED]:
        report.warn(f"Sessions that were left out because they have expired: {expired}.")
    if report.loss:
        raise click.ClickException(report.loss)


def restore(path: Path | None, *, replace: bool) -> None:
    """Restore sessions from a file or, without a path, from standard input."""
    settings, name = settings_or_exit(), path or "standard input"
    with (
        _archive(settings, f"The restore from {name} has failed.") as (archive, report),
        _opened(path) as source,
    ):
        sends_news = bool(settings.webhook_url)
        transfer.restore(archive, source, report, replace=replace, sends_news=sends_news)
    click.echo(
        f"Restored {_sessions(report)} to {_store(settings)}."
        f" Skipped {report.sessions[Fate.THERE_ALREADY]} that were there already."
    )


@contextlib.contextmanager
def _opened(path: Path | None) -> Iterator[IO[bytes]]:
    if path:
        _require_regular(path)
        with path.open("rb") as source:
            yield source
    else:
        with tempfile.TemporaryFile() as spooled:
            shutil.copyfileobj(sys.stdin.buffer, spooled)
            yield spooled


@contextlib.contextmanager
def _archive(settings: Settings, failure: str) -> Iterator[tuple[Archive, Report]]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to clean up as after Ctrl-C
    report = Report(partial(click.echo, err=True), _with_progress_bar)
    try:
        with contextlib.closing(open_store(settings)) as store:
            if store.archive.evictions() is None:
                report.warn("Redis refuses INFO, so a failover or an eviction would go unnoticed.")
            yield store.archive, report
    except BackupError as error:
        raise click.ClickException(f"{failure} {error}") from None
    except Refusal as error:
        # The code's usual text is meant for a client of the API. The store has logged the cause.
        is_usual = isinstance(error, SessionRefusal) and not error.has_own_detail
        cause = "Mend what is named above, and run the command again." if is_usual else error
        raise click.ClickException(f"{failure} {cause}") from None
    except OSError as error:
        raise click.ClickException(f"{failure} {error.strerror}.") from None


def _require_regular(path: Path) -> None:
    """Refuse a pipe or a device, since a backup is put in place by renaming and is read twice."""
    if path.exists() and not path.is_file():
        raise BackupError("It must be a regular file, or `-` for a pipe.")


def _with_progress_bar(items: Iterable[T], count: Callable[[], int]) -> Iterator[T]:
    if sys.stderr.isatty():
        with click.progressbar(items, count(), file=sys.stderr) as bar:
            yield from bar
    else:
        yield from items


def _sessions(report: Report) -> str:
    count = report.sessions[Fate.COPIED]
    return f"{count} session" if count == 1 else f"{count} sessions"


def _store(settings: Settings) -> str:
    """Name the store for the operator. It leaves out Redis's URL, which may hold a password."""
    return "Redis" if settings.redis_url else str(settings.data_dir / FILE_NAME)

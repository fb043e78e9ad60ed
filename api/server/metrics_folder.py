"""The temporary folder in which each worker keeps its metrics, and which a cleaner may remove."""

import functools
import os
import secrets
import shutil
import tempfile
from pathlib import Path


@functools.cache
def path() -> Path:
    """Only the name: whoever writes there makes the folder, at first and after a cleaner."""
    return Path(tempfile.gettempdir(), f"schiri-metrics-{secrets.token_hex(8)}")


def forget_gauges(pid: int) -> None:
    """A dead worker's requests still count, but its streams are gone."""
    for gauge in path().glob(f"gauge_live*_{pid}.db"):
        gauge.unlink(missing_ok=True)


def remove() -> None:
    shutil.rmtree(path(), ignore_errors=True)


class OwnFiles:
    """This process's files. It would go on writing to a removed one, which no scrape can see."""

    def __init__(self) -> None:
        self._known: set[Path] = set()

    def touch(self) -> None:
        """Keep them too young for a cleaner. Raises FileNotFoundError once one is gone."""
        self._known.update(path().glob(f"*_{os.getpid()}.db"))
        for file in self._known:
            os.utime(file)

"""The temporary folder in which each worker keeps its metrics, and which a cleaner may remove.

Files are named by a worker's slot and not by its process id. A new worker counts on in those of a
dead one, so they do not pile up.
"""

import functools
import itertools
import os
import secrets
import shutil
import sys
import tempfile
from pathlib import Path

from prometheus_client import values


def _temporary_folder() -> str:
    try:
        return tempfile.gettempdir()
    except FileNotFoundError:
        sys.exit("Schiri cannot start.\nTMPDIR: expected a folder in which it can write.")


class MetricsFolder:
    def __init__(self) -> None:
        # Only the name: whoever writes there makes the folder, at first and after a cleaner.
        self._path = Path(_temporary_folder(), f"schiri-metrics-{secrets.token_hex(8)}")
        self._slot = 0
        """This process's. With --preload the master has files too."""
        self._reserved: set[int] = set()
        self._own_files: set[Path] = set()
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._path)
        values.ValueClass = values.MultiProcessValue(lambda: self._slot)

    def reserve_slot(self) -> int:
        """In the master, for a worker to come."""
        slot = next(slot for slot in itertools.count(1) if slot not in self._reserved)
        self._reserved.add(slot)
        return slot

    def use_slot(self, slot: int) -> None:
        self._slot = slot

    def free_slot(self, slot: int) -> None:
        """A dead worker's requests still count, but its streams are gone."""
        self._reserved.discard(slot)
        for gauge in self._path.glob(f"gauge_live*_{slot}.db"):
            gauge.unlink(missing_ok=True)

    def touch(self) -> None:
        """Keep this process's files too young for a cleaner.

        Raises FileNotFoundError once one is gone: no scrape could see what is written to it.
        """
        self._own_files.update(self._path.glob(f"*_{self._slot}.db"))
        for file in self._own_files:
            os.utime(file)

    def remove(self) -> None:
        shutil.rmtree(self._path, ignore_errors=True)


metrics_folder = functools.cache(MetricsFolder)
"""The one of this server, also after gunicorn has read its settings again."""

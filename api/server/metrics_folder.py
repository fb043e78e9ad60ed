"""The temporary folder in which each worker keeps its metrics. A cleaner of /tmp may remove it.

Each worker has a small number, its slot, which names its files in place of its process id. A new
worker takes over the slot and the files of a dead one, so that files do not pile up.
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
        # Whoever writes there makes the folder, since a cleaner may remove it at any time.
        self._path = Path(_temporary_folder(), f"schiri-metrics-{secrets.token_hex(8)}")
        self._slot = 0
        """This process's slot. The master keeps 0, since with --preload it has files too."""
        self._reserved: set[int] = set()
        self._own_files: set[Path] = set()
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._path)
        values.ValueClass = values.MultiProcessValue(lambda: self._slot)

    def reserve_slot(self) -> int:
        """Reserve the lowest free slot. The master calls this before it starts a worker."""
        slot = next(slot for slot in itertools.count(1) if slot not in self._reserved)
        self._reserved.add(slot)
        return slot

    def use_slot(self, slot: int) -> None:
        self._slot = slot

    def free_slot(self, slot: int) -> None:
        """Free a dead worker's slot. Its counters stay, but its gauges, such as streams, go."""
        self._reserved.discard(slot)
        for gauge in self._path.glob(f"gauge_live*_{slot}.db"):
            gauge.unlink(missing_ok=True)

    def touch(self) -> None:
        """Mark this process's files as new, so that a cleaner leaves them alone.

        Raises FileNotFoundError once one is gone: no scrape could see what is written to it.
        """
        self._own_files.update(self._path.glob(f"*_{self._slot}.db"))
        for file in self._own_files:
            os.utime(file)

    def remove(self) -> None:
        shutil.rmtree(self._path, ignore_errors=True)


metrics_folder = functools.cache(MetricsFolder)
"""Return this server's folder. It stays the same when gunicorn reads its settings again."""

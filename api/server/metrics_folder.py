"""The temporary folder in which each worker keeps its metrics, and which a cleaner may remove.

Files are named by a worker's slot and not by its process id. A new worker counts on in those of a
dead one, so they do not pile up.
"""

import functools
import itertools
import os
import secrets
import shutil
import tempfile
from pathlib import Path
from typing import Any

from prometheus_client import values


class MetricsFolder:
    def __init__(self) -> None:
        # Only the name: whoever writes there makes the folder, at first and after a cleaner.
        self._path = Path(tempfile.gettempdir(), f"schiri-metrics-{secrets.token_hex(8)}")
        self._slot = 0
        """This process's. With --preload the master has files too."""
        self._own_files: set[Path] = set()
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._path)
        values.ValueClass = values.MultiProcessValue(lambda: self._slot)

    def give_slot(self, server: Any, worker: Any) -> None:
        taken = {other.metrics_slot for other in server.WORKERS.values()}
        worker.metrics_slot = next(slot for slot in itertools.count(1) if slot not in taken)

    def take_slot(self, server: Any, worker: Any) -> None:
        self._slot = worker.metrics_slot

    def forget_gauges(self, server: Any, worker: Any) -> None:
        """A dead worker's requests still count, but its streams are gone."""
        for gauge in self._path.glob(f"gauge_live*_{worker.metrics_slot}.db"):
            gauge.unlink(missing_ok=True)

    def touch(self) -> None:
        """Keep this process's files too young for a cleaner.

        Raises FileNotFoundError once one is gone: no scrape could see what is written to it.
        """
        self._own_files.update(self._path.glob(f"*_{self._slot}.db"))
        for file in self._own_files:
            os.utime(file)

    def remove(self, server: Any) -> None:
        shutil.rmtree(self._path, ignore_errors=True)


metrics_folder = functools.cache(MetricsFolder)
"""The one of this server, also after gunicorn has read its settings again."""

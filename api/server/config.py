"""gunicorn's settings, shared by `schiri serve` and gunicorn.conf.py.

The master process imports this, so it must not import the application: Prometheus reads its
folder at import, and gevent patches the standard library only once a worker has forked.
"""

import os
import resource
import shutil
import tempfile
from pathlib import Path
from typing import Any

from gunicorn import glogging

from api.observability.logs import JsonFormatter, log_as_json
from api.settings import Settings, misspelt_variables

CONNECTIONS_BESIDE_STREAMS = 1000
_SPARE_FILES = 256
_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
        log_as_json(cfg.loglevel)

    def access(self, *args: object) -> None:
        """Stay silent: the application logs requests, and this line would show stream tokens."""


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    host = settings.host.strip("[]")
    return {
        "bind": f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}",
        "workers": settings.workers,
        "worker_class": "api.server.worker.Worker",
        "worker_connections": settings.max_streams + CONNECTIONS_BESIDE_STREAMS,
        # Longer than a load balancer's usual idle time, so that it closes first.
        "keepalive": 75,
        "graceful_timeout": 20,
        # Forwarded headers are for SCHIRI_TRUSTED_PROXIES to allow, even from loopback.
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": Logger,
        "loglevel": settings.log_level,
        "on_starting": _prepare,
        "when_ready": _when_listening,
        "child_exit": _forget_worker,
        "on_exit": _clean_up,
    }


def _prepare(server: Any) -> None:
    for warning in misspelt_variables():
        server.log.warning(warning)
    wanted = server.cfg.worker_connections + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        if allowed < wanted:
            server.log.warning("A worker may need %d open files, but gets %d.", wanted, allowed)


def _when_listening(server: Any) -> None:
    """Runs once the address is bound, before any worker starts."""
    server.metrics_folder = Path(tempfile.mkdtemp(prefix="schiri-metrics-"))
    os.environ[_METRICS_FOLDER] = str(server.metrics_folder)
    for listener in server.LISTENERS:
        address = str(listener).replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]")
        print(f"Schiri is serving. The docs are at {address}/docs", flush=True)


def _forget_worker(server: Any, worker: Any) -> None:
    """A dead worker's requests still count, but its streams are gone."""
    for gauge in server.metrics_folder.glob(f"gauge_live*_{worker.pid}.db"):
        gauge.unlink(missing_ok=True)


def _clean_up(server: Any) -> None:
    shutil.rmtree(server.metrics_folder, ignore_errors=True)

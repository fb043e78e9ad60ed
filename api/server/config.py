"""gunicorn's settings, shared by `schiri serve` and gunicorn.conf.py.

This must not import the application: Prometheus looks for its folder as it is imported.
"""

import gc
import resource
import signal
from typing import Any

from gunicorn import glogging

from api.observability.logs import JsonFormatter, log_as_json
from api.server.metrics_folder import metrics_folder
from api.sessions.stores.sqlite import FAILURES, SqliteStore
from api.settings import Settings, misspelt_variables

CONNECTIONS_BESIDE_STREAMS = 1000
_SPARE_FILES = 256


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
        log_as_json(cfg.loglevel)

    def access(self, *args: object) -> None:
        """Stay silent: the application logs requests, and this line would show stream tokens."""


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    # This cannot wait for a hook, since --preload imports the application before the first one.
    metrics = metrics_folder()
    host = settings.host.strip("[]")
    return {
        "bind": f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}",
        "workers": settings.workers,
        "worker_class": "api.server.worker.Worker",
        "worker_connections": settings.max_streams + CONNECTIONS_BESIDE_STREAMS,
        # A load balancer must close an idle connection first, and Google's waits for 600 seconds.
        "keepalive": 620,
        "graceful_timeout": 20,
        # Forwarded headers are for SCHIRI_TRUSTED_PROXIES to allow, so gunicorn acts on none.
        "secure_scheme_headers": {},
        "forwarder_headers": "",
        # So it need not parse and check each peer's address, which saves 2% of a validation.
        "forwarded_allow_ips": "*",
        "control_socket_disable": True,
        "logger_class": Logger,
        "loglevel": settings.log_level,
        "on_starting": _prepare_master,
        "when_ready": _when_ready,
        "post_worker_init": _leave_ctrl_c_to_the_master,
        # gunicorn's default hook would log the path again, at the level debug.
        "pre_request": lambda worker, request: None,
        "child_exit": lambda server, worker: metrics.free_slot(worker.metrics_slot),
        "on_exit": lambda server: _tidy_up(server, settings),
    }


def _prepare_master(server: Any) -> None:
    gc.freeze()  # or each worker's garbage collector would make it copy the master's memory
    for warning in misspelt_variables():
        server.log.warning(warning)
    wanted = server.cfg.worker_connections + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        if allowed < wanted:
            server.log.warning("A worker may need %d open files, but gets %d.", wanted, allowed)


def _when_ready(server: Any) -> None:
    # Some platforms stop a machine with SIGINT, at which gunicorn would drop requests under way.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    for listener in server.LISTENERS:
        address = str(listener).replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]")
        print(f"Schiri is serving. The docs are at {address}/docs", flush=True)


def _tidy_up(server: Any, settings: Settings) -> None:
    metrics_folder().remove()
    try:
        if settings.sessions and not settings.redis_url:
            SqliteStore(settings.data_dir).leave_one_file()
    except FAILURES as error:
        server.log.warning("The SQLite file's write-ahead log stays beside it: %s", error)


def _leave_ctrl_c_to_the_master(worker: Any) -> None:
    # A terminal sends Ctrl-C to the workers too, which would end at once.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

"""Prometheus metrics. Under gunicorn each worker writes to a file, and a scrape adds them up."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
_KEY_LABEL = "key"


def _make_folder() -> None:
    """Make the metrics' folder. A new series needs it, and a cleaner of /tmp may have taken it."""
    if _FOLDER:
        Path(_FOLDER).mkdir(mode=0o700, exist_ok=True)


_make_folder()
_DURATION = Histogram(
    "schiri_request_duration_seconds",
    "Time until an answer's headers are ready. Its _count is the number of requests.",
    ["method", "route", "status"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10),
)
_KEY_REQUESTS = Counter(
    "schiri_api_key_requests",
    "Requests with a valid key, by its name.",
    [_KEY_LABEL, "route", "status"],
)
OPEN_STREAMS = Gauge("schiri_open_streams", "Event streams now open.", multiprocess_mode="livesum")
_HURRIED_TURNS = Counter(
    "schiri_hurried_bot_turns", "Strong bots' turns that were played as steady.", ["game"]
)
_DELIVERIES = Counter(
    "schiri_webhook_deliveries", "Attempts by result: delivered, failed or dropped.", ["result"]
)
WEBHOOK_BACKLOG = Gauge(
    "schiri_webhook_backlog",
    "Webhooks that wait for delivery, in the whole store.",
    multiprocess_mode="livemostrecent",
)


@cache  # saves 4% of a validation
def durations(method: str, route: str, status: int) -> Histogram:
    """Return a series of durations. To keep them few, pass only known methods and routes."""
    _make_folder()
    return _DURATION.labels(method, route, status)


@cache  # saves 4% of a validation that has a key
def key_requests(name: str, route: str, status: int) -> Counter:
    _make_folder()
    return _KEY_REQUESTS.labels(name, route, status)


def hurried_turns(game: str) -> Counter:
    _make_folder()
    return _HURRIED_TURNS.labels(game)


def deliveries(result: str) -> Counter:
    _make_folder()
    return _DELIVERIES.labels(result)


class _WithoutKeys(Collector):
    def __init__(self, collector: Collector) -> None:
        self._collector = collector

    def collect(self) -> Iterator[Metric]:
        for metric in self._collector.collect():
            if not any(_KEY_LABEL in sample.labels for sample in metric.samples):
                yield metric


def exposition(*, with_keys: bool) -> bytes:
    """Return the metrics as text. Unless `with_keys`, leave out those that name an API key."""
    registry = REGISTRY
    if _FOLDER:
        _make_folder()
        MultiProcessCollector(registry := CollectorRegistry())
    return generate_latest(registry if with_keys else _WithoutKeys(registry))

"""Prometheus metrics. Under gunicorn each worker writes to a file, and a scrape adds them up."""

import os
from functools import cache

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

_DURATION = Histogram(
    "schiri_request_duration_seconds",
    "Time until an answer's headers are ready. Its _count is the number of requests.",
    ["method", "route", "status"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10),
)
_KEY_REQUESTS = Counter(
    "schiri_api_key_requests", "Requests with a valid key, by its name.", ["key", "route", "status"]
)
OPEN_STREAMS = Gauge("schiri_open_streams", "Event streams now open.", multiprocess_mode="livesum")


@cache
def durations(method: str, route: str, status: int) -> Histogram:
    """Pass only known methods and route templates, so that the series stay few."""
    return _DURATION.labels(method, route, status)


@cache
def key_requests(name: str, route: str, status: int) -> Counter:
    return _KEY_REQUESTS.labels(name, route, status)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)
    return generate_latest(registry)

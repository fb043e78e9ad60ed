"""Measures requests per second, p99 and memory, beside the last release and other contenders."""

import contextlib
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import harness, workload
from benchmarks.harness import Load, ratio, report
from tests.support import release

# The rounds are many and short, so that a shared machine's noise affects all contenders alike.
ROUNDS = 7
# Two starts of the same server can differ by several percent.
STARTS = 4
SECONDS = 1
BATCH = 100
# wrk does not count the requests that are under way when it stops, and batches are long.
BATCH_SECONDS = 4
APART = f" from {harness.CONNECTIONS} clients"
PROXIED = {"SCHIRI_TRUSTED_PROXIES": "1"}
MEMORY_STEP = 100_000


@contextlib.contextmanager
def _targets(folder: Path) -> Iterator[dict[str, tuple[str, Path]]]:
    """Start the contenders, and yield each one's URL and file of bodies."""
    bodies = workload.validations()
    validations = harness.write_bodies(folder / "validate", bodies)
    states = harness.write_bodies(folder / "legal", [{"state": body["state"]} for body in bodies])
    previews = harness.write_bodies(folder / "preview", workload.previews())
    batches = harness.write_bodies(folder / "batch", workload.batches(bodies, BATCH))

    with (
        harness.gunicorn(folder) as schiri,
        harness.gunicorn(folder, "benchmarks.ceiling:app") as ceiling,
        harness.gunicorn(folder, "benchmarks.empty_route:app") as empty,
        harness.gunicorn(folder, "benchmarks.empty_route:plain") as plain,
        harness.uvicorn(folder, "benchmarks.fastapi_rival:app") as fastapi,
        harness.granian(folder) as granian,
        harness.released(folder) as released,
        harness.gunicorn(folder, **PROXIED) as proxied,
        harness.released(folder, **PROXIED) as released_proxied,
    ):
        targets = {
            "ceiling, validate bodies": (f"{ceiling.url}/moves/validate", validations),
            "empty route": (f"{empty.url}/empty", validations),
            "empty route without Schiri": (f"{plain.url}/empty", validations),
            "validate": (f"{schiri.url}/moves/validate", validations),
            "released validate": (f"{released.url}/moves/validate", validations),
            "ceiling, legal bodies": (f"{ceiling.url}/moves/legal", states),
            "legal": (f"{schiri.url}/moves/legal", states),
            "released legal": (f"{released.url}/moves/legal", states),
            "preview": (f"{schiri.url}/moves/preview", previews),
            "observe": (f"{schiri.url}/moves/observe", previews),
            "FastAPI": (f"{fastapi.url}/moves/validate", validations),
            "validate under granian": (f"{granian.url}/moves/validate", validations),
            "batch": (f"{schiri.url}/batch", batches),
        }
        for route, file in (("validate", validations), ("legal", states)):
            targets[route + APART] = (f"{proxied.url}/moves/{route}", file)
            targets[f"released {route}{APART}"] = (f"{released_proxied.url}/moves/{route}", file)
        yield targets


def _measure(folder: Path) -> dict[str, list[Load]]:
    loads = defaultdict(list)
    for _ in range(STARTS):
        with _targets(folder) as targets:
            for target in targets.values():
                harness.wrk(*target, seconds=1)
            for _ in range(ROUNDS):
                for name, target in targets.items():
                    seconds = BATCH_SECONDS if name == "batch" else SECONDS
                    clients = harness.CONNECTIONS if name.endswith(APART) else 1
                    loads[name].append(harness.wrk(*target, seconds, clients))
    return loads


def run(folder: Path) -> None:
    loads = _measure(folder)
    rate = {name: [load.per_second for load in loads[name]] for name in loads}
    p99 = {name: [load.p99_ms for load in loads[name]] for name in loads}
    for name in loads:
        report(
            name,
            f"{statistics.median(rate[name]):.0f}/s, p99 {statistics.median(p99[name]):.1f} ms",
        )
    for route in ("validate", "legal"):
        for name in (route, route + APART):
            report(f"{name} against {release.COMMIT}", ratio(rate[name], rate[f"released {name}"]))
        limit = f"ceiling, {route} bodies"
        report(f"{route} against the ceiling", ratio(rate[route], rate[limit]))
        report(f"{route} p99 against the ceiling's", ratio(p99[route], p99[limit]))
    for empty_route in ("empty route", "empty route without Schiri"):
        report(f"validate against the {empty_route}", ratio(rate["validate"], rate[empty_route]))
    report("cost of preview against legal", ratio(rate["legal"], rate["preview"]))
    report("observe against preview", ratio(rate["observe"], rate["preview"]))
    batched = [per_second * BATCH for per_second in rate["batch"]]
    under_granian = rate["validate under granian"]
    report("granian against gunicorn", ratio(under_granian, rate["validate"]))
    report("granian against the ceiling", ratio(under_granian, rate["ceiling, validate bodies"]))
    report("validate against FastAPI", ratio(rate["validate"], rate["FastAPI"]))
    report("batched validations against single ones", ratio(batched, rate["validate"]))
    report("batched validations against FastAPI's single ones", ratio(batched, rate["FastAPI"]))


def memory(folder: Path) -> None:
    validations = harness.write_bodies(folder / "validate", workload.validations())
    with harness.gunicorn(folder) as schiri:
        served = 0
        for goal in (1, MEMORY_STEP, 2 * MEMORY_STEP):
            while served < goal:
                served += harness.wrk(f"{schiri.url}/moves/validate", validations, 1).requests
            report(f"worker after {served} requests", f"{harness.worker_megabytes(schiri):.1f} MB")

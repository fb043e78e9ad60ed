"""Runs the benchmarks named on the command line, or else the quick ones."""

import resource
import sys
import tempfile
from pathlib import Path

from benchmarks import (
    backups,
    bots,
    capacity,
    clocks,
    cluster,
    coach,
    cold_start,
    fairness,
    greed,
    lists,
    playouts,
    redis_setups,
    scaling,
    sessions,
    streams,
    throughput,
    whole_matches,
)

BENCHMARKS = {
    "throughput": throughput.run,
    "memory": throughput.memory,
    "whole_matches": whole_matches.run,
    "cold_start": cold_start.run,
    "playouts": playouts.run,
    "scaling": scaling.growth,
    "waiting": scaling.waiting,
    "streams": streams.run,
    "sessions": sessions.run,
    "lists": lists.run,
    "backups": backups.run,
    "clocks": clocks.run,
    "redis": redis_setups.run,
    "capacity": capacity.run,
    "cluster": cluster.run,
    "bots": bots.run,
    "short_matches": bots.short_matches,
    "thinking": bots.thinking,
    "grades": coach.grades,
    "reasons": coach.reasons,
    "short_views": coach.short_views,
    "chances": coach.chances,
    "reviews": coach.reviews,
    "greed": greed.run,
    "refusals": fairness.refusals,
    "newcomers": fairness.newcomers,
    "uploads": fairness.uploads,
}

DEFAULT = ["throughput", "memory", "playouts", "scaling", "waiting"]

if __name__ == "__main__":
    chosen = sys.argv[1:] or DEFAULT
    if unknown := set(chosen) - set(BENCHMARKS):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in chosen:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(folder))

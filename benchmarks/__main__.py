"""Runs the benchmarks named on the command line, or all of them."""

import sys
import tempfile
from pathlib import Path

from benchmarks import playouts, streams, throughput

BENCHMARKS = {
    "throughput": throughput.run,
    "memory": throughput.memory,
    "playouts": playouts.run,
    "streams": streams.run,
}

chosen = sys.argv[1:] or list(BENCHMARKS)
if unknown := set(chosen) - set(BENCHMARKS):
    sys.exit(f"Unknown: {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
for name in chosen:
    print(name, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        BENCHMARKS[name](Path(folder))

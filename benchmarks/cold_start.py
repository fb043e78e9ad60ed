"""Measures the CPU from a new process to its first verdict, as on a serverless host."""

import resource
import statistics
import subprocess
import sys
from pathlib import Path

import orjson

from benchmarks import workload
from benchmarks.harness import ratio, report
from tests.support.programs import ROOT
from tests.support.servers import clean_environment

ROUNDS = 30
# The program ends without tidying up, since a serverless host only freezes its process.
_PROGRAM = """
import os, sys
from wsgi import app
status = app.test_client().post("/moves/validate", data=sys.argv[1]).status_code
os._exit(status != 200)
"""


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run(folder: Path) -> None:
    command = [sys.executable, "-c", _PROGRAM, orjson.dumps(workload.validations()[0]).decode()]
    settings = {"SCHIRI_DATA_DIR": str(folder), "SCHIRI_LOG_LEVEL": "error"}
    # The first start compiles the source, as a build would have done.
    settings["PYTHONDONTWRITEBYTECODE"] = ""
    subprocess.run(command, cwd=ROOT, env=clean_environment(**settings), check=True)
    seconds: dict[str, list[float]] = {"off": [], "on": []}
    for _ in range(ROUNDS):
        for sessions, spent in seconds.items():
            before, chosen = _children_seconds(), settings | {"SCHIRI_SESSIONS": sessions}
            subprocess.run(command, cwd=ROOT, env=clean_environment(**chosen), check=True)
            spent.append(_children_seconds() - before)
    report("a start without sessions", f"{1000 * statistics.median(seconds['off']):.0f} ms")
    report("against one with sessions", ratio(*seconds.values()))

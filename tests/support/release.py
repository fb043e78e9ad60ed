"""The last release, installed from this repository's history with the libraries that it locked."""

import fcntl
import subprocess
import sys
from pathlib import Path

from tests.support.programs import ROOT
from tests.support.servers import clean_environment

COMMIT = "f9b3930"


def is_in_history() -> bool:
    """Not in a shallow clone, or in a download of the source."""
    asked = subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=ROOT, capture_output=True)
    return asked.returncode == 0


def install() -> Path:
    """Gives its `schiri` command."""
    folder = ROOT / ".tools/releases" / COMMIT
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "installing").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (done := folder / "installed").exists():
            archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
            subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
            sync = [str(ROOT / ".tools/uv/bin/uv"), "sync", "--quiet", "--locked", "--no-dev"]
            sync += ["--python", sys.executable]
            settings = clean_environment(UV_PROJECT_ENVIRONMENT=str(folder / ".venv"))
            subprocess.run(sync, cwd=folder, env=settings, check=True)
            done.touch()
    return folder / ".venv/bin/schiri"

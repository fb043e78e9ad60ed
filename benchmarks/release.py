"""The release that today's code is measured against, installed from git."""

import subprocess
from pathlib import Path

from tests.support.programs import ROOT

COMMIT = "30c0bd8"


def install(folder: Path) -> Path:
    """Gives its `schiri` command."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    sync = [str(ROOT / ".tools/uv/bin/uv"), "sync", "--quiet", "--locked", "--no-dev"]
    subprocess.run(sync, cwd=folder, check=True)
    return folder / ".venv/bin/schiri"

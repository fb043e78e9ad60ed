"""Finds the programs that some tests need. Without one they are skipped, or fail in CI."""

import os
import shutil
from pathlib import Path

import playwright
import pytest

ROOT = Path(__file__).parents[2]
NODE = Path(playwright.__file__).parent / "driver" / "node"
_INSTALLED = [str(ROOT / ".tools/conda/bin"), str(ROOT / ".tools/bin")]
SEARCH_PATH = os.pathsep.join([os.environ.get("PATH", ""), *_INSTALLED])


def require(*names: str) -> str:
    for name in names:
        if found := shutil.which(name, path=SEARCH_PATH):
            return found
    message = f"MISSING PROGRAM: {names[0]} is not installed, so this test did not run"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)

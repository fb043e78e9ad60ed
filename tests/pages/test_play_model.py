"""The pure parts of /play, which need no browser."""

import subprocess
from pathlib import Path

import pytest

from tests.support.programs import NODE


@pytest.mark.parametrize("name", ["model.test.mjs", "review_model.test.mjs"])
def test_a_model_passes_its_own_tests(name):
    tests = Path(__file__).with_name(name)
    run = subprocess.run([NODE, tests], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr

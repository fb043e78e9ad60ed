"""The pure parts of /play, which need no browser."""

import subprocess
from pathlib import Path

import playwright

NODE = Path(playwright.__file__).parent / "driver" / "node"


def test_the_model_passes_its_own_tests():
    tests = Path(__file__).with_name("model.test.mjs")
    run = subprocess.run([NODE, tests], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr

"""Users may have no compiler."""

import subprocess
import sys
from itertools import product

import pytest

from tests.support import servers
from tests.support.programs import ROOT, require

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
TARGETS = [
    *product(["x86_64-manylinux_2_28", "aarch64-manylinux_2_28"], PYTHONS),
    # gevent has no wheel for 3.11 there, and docs/deployment.md says so.
    *product(["aarch64-apple-darwin"], PYTHONS[1:]),
]


@pytest.mark.parametrize(("platform", "python"), TARGETS)
def test_every_runtime_dependency_has_a_wheel(tmp_path, platform, python):
    uv = [require(str(ROOT / ".tools/uv/bin/uv")), "--quiet"]
    options = {"cwd": ROOT, "env": servers.clean_environment(), "check": True}
    locked = tmp_path / "pylock.toml"
    export = ["export", "--frozen", "--no-dev", "--no-emit-project", "--output-file", locked]
    subprocess.run([*uv, *export], **options)
    install = ["pip", "install", "--dry-run", "--no-build", "--requirements", locked]
    where = ["--python", sys.executable, "--target", tmp_path / "packages"]
    subprocess.run(
        [*uv, *install, *where, "--python-platform", platform, "--python-version", python],
        **options,
    )

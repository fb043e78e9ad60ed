"""Runs the programs that generate, compile and check clients."""

import os
import shutil
import subprocess

from tests.support.programs import ROOT, SEARCH_PATH, require
from tests.support.servers import BIN, clean_environment


def run(*command, folder, **settings):
    """What the command printed. The time limit only keeps a failure from hanging."""
    defaults = {"PATH": f"{BIN}{os.pathsep}{SEARCH_PATH}", "no_proxy": "127.0.0.1"}
    defaults["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"  # Or .NET would need the ICU library.
    result = subprocess.run(
        command,
        cwd=folder,
        env=clean_environment(**defaults | settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def npm_install(source, folder):
    """Copy a folder of the project, and install what its lock file pins."""
    ignored = shutil.ignore_patterns("node_modules")
    shutil.copytree(ROOT / source, folder, ignore=ignored, dirs_exist_ok=True)
    run(require("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts", folder=folder)

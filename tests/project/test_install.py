"""An installed Schiri speaks German, though nothing compiles its catalogues."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT, require
from tests.support.situations import rucki_zucki

NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "node_modules")


def run(*command, folder):
    subprocess.run(command, cwd=folder, env=servers.clean_environment(), check=True)


def uv(*arguments, folder):
    run(require(str(ROOT / ".tools/uv/bin/uv")), *arguments, "--quiet", folder=folder)


def wheel(source):
    uv("build", "--python", sys.executable, folder=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = [require("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in ("init --quiet", "add .", "commit --quiet --no-gpg-sign --message Schiri"):
        run(*git, *command.split(), folder=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_german_works_without_the_source(package, tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, ignore=NOT_SOURCE)
    shutil.copy(ROOT / ".gitignore", source)  # Git and the build leave out what it lists.
    target = ["--python", sys.executable, "--no-deps", "--target", installed]
    uv("pip", "install", package(source), *target, folder=tmp_path)
    shutil.rmtree(source)

    # The libraries are this environment's. -S keeps out its link to the project's own source.
    port = servers.free_port()
    command = [sys.executable, "-S", installed / "bin/schiri", "serve", "--port", port]
    settings = {
        "PYTHONPATH": f"{installed}:{sysconfig.get_path('purelib')}",
        "SCHIRI_DATA_DIR": str(tmp_path),
        "SCHIRI_WORKERS": "1",
    }
    with (
        servers.Server(command, port, tmp_path / "log", settings, tmp_path) as server,
        Client(server.url, headers={"Accept-Language": "de"}) as client,
    ):
        verdict = client.ask("/moves/validate", state=rucki_zucki(), move={"type": "end_turn"})
    assert verdict["violation"]["message"].startswith("Du darfst nicht passen")

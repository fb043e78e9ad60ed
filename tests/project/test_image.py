"""The Dockerfile's commands, replayed in clean folders. No Docker engine is involved."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import yaml

from api.settings import VARIABLES
from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT, require
from tests.support.sessions import Session

INSTRUCTIONS = re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text(), re.M)


def arguments_of(kind):
    return [arguments for instruction, arguments in INSTRUCTIONS if instruction == kind]


def build(source, installed):
    uv = require(str(ROOT / ".tools/uv/bin/uv"))
    settings = {"UV_PROJECT_ENVIRONMENT": str(installed), "UV_PYTHON": sys._base_executable}
    # The slim image has no compiler, and no cache with what a compiler has built earlier.
    settings |= {"PATH": str(source), "CC": "none", "UV_CACHE_DIR": str(source / ".cache")}
    for instruction, arguments in INSTRUCTIONS:
        if instruction == "COPY" and not arguments.startswith("--from"):
            *names, target = arguments.split()
            for name in names:
                assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()
                copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
                copy(ROOT / name, source / target)
        elif instruction == "RUN" and arguments.startswith("uv "):
            command = [uv, *shlex.split(arguments)[1:]]
            subprocess.run(
                command, cwd=source, env=servers.clean_environment(**settings), check=True
            )


def back_up_and_restore_as_the_manual_says(folder, settings):
    """In place of `docker compose exec`, the commands run with the container's settings."""
    (script,) = re.findall(r"```sh\n([^`]*docker[^`]*)```", (ROOT / "docs/backups.md").read_text())
    inside = shlex.join(["env", "-i", *map("=".join, settings.items())])
    script = script.replace("docker compose exec -T schiri", inside)
    printed = subprocess.check_output(["bash", "-ec", script], cwd=folder, text=True)
    assert "Skipped 1 " in printed
    (backup,) = folder.glob("sessions-*.backup")
    assert backup.stat().st_mode & 0o777 == 0o600


def test_the_installed_service_runs_without_its_source(tmp_path):
    source, installed = tmp_path / "src", tmp_path / "opt"
    source.mkdir()
    build(source, installed)
    shutil.rmtree(source)

    port = servers.free_port()
    settings = dict(pair.split("=") for pair in arguments_of("ENV")[-1].split()) | {
        "SCHIRI_HOST": "127.0.0.1",
        "PATH": str(installed / "bin"),
        "PORT": str(port),
        "SCHIRI_DATA_DIR": str(tmp_path),
    }
    (start,), (health,) = arguments_of("CMD"), arguments_of("HEALTHCHECK")

    def health_check():
        command = json.loads(health.partition(" CMD ")[2])
        return subprocess.run(command, env=settings, capture_output=True).returncode

    with (
        servers.Server(json.loads(start), port, tmp_path / "log", settings, tmp_path) as server,
        Client(server.url) as client,
    ):
        assert health_check() == 0
        assert Session(client).draw(0)["version"] == 1
        back_up_and_restore_as_the_manual_says(tmp_path, settings)
        for path in ("/docs", "/play", "/manual", "/manual/clients", "/manual/format"):
            page = client.get(path).raise_for_status().text
            assert "<a>" not in page, "a link leads to a file that is not shipped"
            for link in re.findall(r'(?:href|src)="(/[^"#]*)', page):
                client.get(link).raise_for_status()
        client.get("/openapi.json").raise_for_status()
    assert health_check() == 1


def test_commands_in_the_image_run_in_the_folder_that_its_user_may_write_to():
    assert f"-o schiri -m 700 {arguments_of('WORKDIR')[-1]}" in arguments_of("RUN")[-1]


def test_the_health_check_imports_no_library():
    (health,) = arguments_of("HEALTHCHECK")
    module = json.loads(health.partition(" CMD ")[2])[-1]
    subprocess.run([sys.executable, "-S", "-c", f"import {module}"], cwd=ROOT, check=True)


def test_the_image_and_make_use_the_same_uv():
    version = re.search(r"UV_VERSION := (\S+)", (ROOT / "Makefile").read_text())[1]
    assert arguments_of("RUN")[0].endswith(f"uv=={version}")


def test_compose_passes_on_every_setting_that_the_container_does_not_fix():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    passed_on = {name for name, value in services["schiri"]["environment"].items() if value is None}
    fixed = {"REDIS_URL", "SCHIRI_HOST", "SCHIRI_PORT", "SCHIRI_DATA_DIR"}
    assert passed_on == VARIABLES.keys() - fixed

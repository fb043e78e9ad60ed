"""The `schiri` command. Subcommands import the app late, since gevent must patch first."""

import dataclasses
import gc
import os
from pathlib import Path
from typing import Any

import click
from gevent import monkey

# Imports make no garbage, and not looking for any saves a tenth of their time. Each worker sets
# its own threshold once it runs.
_OBJECTS_AT_START = 500_000


@click.group()
@click.version_option(package_name="schiri")
def main() -> None:
    """Schiri referees the card games Rucki Zucki and 24 over HTTP."""


@main.command()
@click.option("--host", help="Address to listen on.  [default: SCHIRI_HOST or 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: SCHIRI_PORT, PORT or 8000]")
@click.option(
    "--workers", type=click.IntRange(1, 256), help="[default: SCHIRI_WORKERS, WEB_CONCURRENCY or 2]"
)
def serve(**flags: Any) -> None:
    """Start the service."""
    if not hasattr(os, "fork"):
        raise click.ClickException(
            "The server, gunicorn, does not run on Windows. Use WSL or Docker."
        )
    gc.set_threshold(_OBJECTS_AT_START)
    monkey.patch_all()
    from api.settings import settings_or_exit

    given = {name: value for name, value in flags.items() if value is not None}
    settings = dataclasses.replace(settings_or_exit(), **given)
    # This has been read. gunicorn would read it again on import, and fail unless it is a number.
    os.environ.pop("WEB_CONCURRENCY", None)
    from api.server.application import Gunicorn

    Gunicorn(settings).run()


def _path_or_none(context: click.Context, argument: click.Parameter, name: str) -> Path | None:
    return None if name == "-" else Path(name).resolve()


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), callback=_path_or_none)
@click.option("--allow-empty", is_flag=True, help="Accept a store that is empty or has shrunk.")
def backup(file: Path | None, allow_empty: bool) -> None:
    """Write every session into FILE, or with - to standard output.

    The settings name the store, as they do for serve. The servers may run meanwhile.
    """
    monkey.patch_all()
    from api.sessions.backups import commands

    commands.back_up(file, allow_empty=allow_empty)


@main.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, allow_dash=True), callback=_path_or_none
)
@click.option("--replace", is_flag=True, help="Overwrite sessions that are there already.")
def restore(file: Path | None, replace: bool) -> None:
    """Load the sessions of the backup in FILE, or with - from standard input.

    The settings name the store, which may be of another kind than the one that was backed up.
    """
    monkey.patch_all()
    from api.sessions.backups import commands

    commands.restore(file, replace=replace)


@main.command()
def openapi() -> None:
    """Print the OpenAPI document as YAML."""
    from api.app import create_app
    from api.openapi.spec import as_yaml
    from api.settings import Settings

    click.echo(as_yaml(create_app(Settings(log_level="error"))), nl=False)

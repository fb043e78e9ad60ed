"""The `schiri` command."""

import dataclasses
from typing import Any

import click
from gunicorn.app.base import BaseApplication

from api.server.config import gunicorn_options
from api.settings import Settings, settings_or_exit


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    """Unlike the `gunicorn` command, this reads nothing from the current folder."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in gunicorn_options(self._settings).items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from api.app import create_app  # in the worker, after gevent has patched

        return create_app(self._settings)


@click.group()
@click.version_option(package_name="schiri")
def main() -> None:
    """Schiri referees the card games Rucki Zucki and 24 over HTTP."""


@main.command()
@click.option("--host", help="Address to listen on.  [default: SCHIRI_HOST or 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: SCHIRI_PORT or 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="[default: SCHIRI_WORKERS or 2]")
def serve(**flags: Any) -> None:
    """Start the service."""
    given = {name: value for name, value in flags.items() if value is not None}
    _Gunicorn(dataclasses.replace(settings_or_exit(), **given)).run()


@main.command()
def openapi() -> None:
    """Print the OpenAPI document as YAML."""
    from api.app import create_app
    from api.docs.spec import as_yaml

    click.echo(as_yaml(create_app(Settings(log_level="error"))), nl=False)

"""Starts gunicorn for `schiri serve`."""

from flask import Flask
from gunicorn.app.base import BaseApplication

from api.server.config import gunicorn_options
from api.settings import Settings


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """The server. Unlike the `gunicorn` command, it reads nothing from the current folder."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in gunicorn_options(self._settings).items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        from api.app import create_app  # only now that the metrics have their folder

        return create_app(self._settings)

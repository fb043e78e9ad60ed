"""Sends the pages' files, and leaves it to `with_etag` to say whether one has changed."""

from pathlib import Path
from typing import Any

import flask


def send(folder: Path | str, name: str, **options: Any) -> flask.Response:
    return flask.send_from_directory(folder, name, conditional=False, etag=False, **options)


class Blueprint(flask.Blueprint):
    def send_static_file(self, filename: str) -> flask.Response:
        return send(str(self.static_folder), filename)

"""Swagger UI at /docs, served from the files that flask-swagger-ui ships."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, redirect, send_from_directory, url_for
from werkzeug import Response

blueprint = Blueprint("swagger_ui", __name__)

_OWN_FILES = Path(__file__).parent / "static"
_SWAGGER_FILES = str(files("flask_swagger_ui") / "dist")


@blueprint.get("/")
@blueprint.get("/docs/")
def lead_to_docs() -> Response:
    return redirect(url_for(".page"))


@blueprint.get("/docs")
def page() -> Response:
    return send_from_directory(_OWN_FILES, "index.html")


@blueprint.get("/docs/<name>")
def asset(name: str) -> Response:
    return send_from_directory(_OWN_FILES if name == "start.js" else _SWAGGER_FILES, name)

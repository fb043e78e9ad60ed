"""Serves Swagger UI at /docs, from the files that flask-swagger-ui ships."""

from importlib.resources import files

from flask import redirect, render_template, url_for
from werkzeug import Response

from api.pages.files import Blueprint, send

blueprint = Blueprint(
    "swagger_ui",
    __name__,
    static_folder="static",
    static_url_path="/docs",
    template_folder="templates",
)

_LIBRARY = str(files("flask_swagger_ui") / "dist")


@blueprint.get("/")
@blueprint.get("/docs/")
def lead_to_docs() -> Response:
    return redirect(url_for(".page"))


@blueprint.get("/docs")
def page() -> str:
    return render_template("swagger_ui.html")


@blueprint.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def library(name: str) -> Response:
    return send(_LIBRARY, name)

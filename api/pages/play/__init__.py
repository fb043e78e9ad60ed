"""Serves a table to play at, at /play. The page uses only the public API."""

from flask import redirect, render_template, url_for
from werkzeug import Response

from api.pages.files import Blueprint

blueprint = Blueprint(
    "play", __name__, static_folder="static", static_url_path="/play", template_folder="templates"
)


@blueprint.get("/play")
def page() -> str:
    return render_template("play.html")


@blueprint.get("/play/")
def lead_to_page() -> Response:
    return redirect(url_for(".page"))

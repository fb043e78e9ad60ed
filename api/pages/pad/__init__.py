"""Serves a score pad for a real table at /pad. Like /play, it is a client of the public API."""

from flask import redirect, render_template, url_for
from werkzeug import Response

from api.pages.files import Blueprint

blueprint = Blueprint(
    "pad", __name__, static_folder="static", static_url_path="/pad", template_folder="templates"
)


@blueprint.get("/pad")
def page() -> str:
    return render_template("pad.html")


@blueprint.get("/pad/")
def lead_to_page() -> Response:
    return redirect(url_for(".page"))

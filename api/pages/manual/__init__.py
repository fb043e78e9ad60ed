"""Serves the README and the pages of docs/ at /manual."""

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from api.pages.files import Blueprint, send
from api.pages.manual import source

blueprint = Blueprint(
    "manual",
    __name__,
    static_folder="static",
    static_url_path="/static/manual",
    template_folder="templates",
)

_PICTURES = {".svg": "image/svg+xml", ".png": "image/png", ".webp": "image/webp"}


@blueprint.get("/manual")
def index() -> str:
    return _show(source.INDEX)


@blueprint.get("/manual/")
def lead_to_index() -> Response:
    return redirect(url_for(".index"))


@blueprint.get("/manual/<path:name>")
def page(name: str) -> ResponseReturnValue:
    if (file := source.files().get(name)) is None:
        abort(404)
    if file.suffix == ".md":
        return _show(name)
    # As text, an example shows in the browser and is not saved.
    return send(file.parent, file.name, mimetype=_PICTURES.get(file.suffix, "text/plain"))


def _show(name: str) -> str:
    # Imported late, since most workers never show a page and can save the parser's memory.
    from api.pages.manual.markdown import render

    html = render(source.files()[name], url_for(".index"))
    return render_template("manual.html", html=html, name=name, titles=source.titles())

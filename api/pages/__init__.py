"""Serves what a browser gets: Swagger UI, the manual, a table to play at and a score pad."""

from flask import Flask, Response, make_response, render_template, request
from werkzeug.exceptions import NotFound

from api.http.compression import with_etag
from api.http.problems import respond_with_problem
from api.pages import manual, pad, play, swagger_ui
from api.pages.files import Blueprint

# No page runs or loads anything but this server's own files.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# The modules that /play and /pad both load.
_SHARED = Blueprint("shared", __name__, static_folder="shared", static_url_path="/shared")


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def _not_found(error: NotFound) -> Response:
    """Answer a browser with a page of links, and a program with the usual problem."""
    accepted = request.accept_mimetypes
    if accepted["text/html"] > accepted["application/json"]:
        response = _protect(make_response(render_template("missing.html"), error.code))
    else:
        response = respond_with_problem(error)
    response.vary.add("Accept")
    return response


def install(app: Flask, *, with_pad: bool, with_play: bool, needs_key: bool) -> None:
    pages = Blueprint("pages", __name__, static_folder="static", template_folder="templates")
    pages.after_request(_protect)
    pages.after_request(with_etag)
    pages.app_errorhandler(NotFound)(_not_found)
    pages.app_context_processor(
        lambda: {"has_pad": with_pad, "has_play": with_play, "needs_key": needs_key}
    )
    pages.register_blueprint(swagger_ui.blueprint)
    pages.register_blueprint(manual.blueprint)
    if with_pad or with_play:
        pages.register_blueprint(_SHARED)
    if with_play:
        pages.register_blueprint(play.blueprint)
    if with_pad:
        pages.register_blueprint(pad.blueprint)
    app.register_blueprint(pages)

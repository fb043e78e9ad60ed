"""What is served to a browser: Swagger UI, the manual, a table to play at and a score pad."""

from flask import Blueprint, Flask, Response

from api.pages import manual, pad, play, swagger_ui
from api.settings import Settings

# No page runs or loads anything but this server's own files.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def install(app: Flask, settings: Settings) -> None:
    pages = Blueprint("pages", __name__, static_folder="static", template_folder="templates")
    pages.after_request(_protect)
    pages.context_processor(lambda: {"can_play": settings.play})
    pages.register_blueprint(swagger_ui.blueprint)
    pages.register_blueprint(manual.blueprint)
    if settings.play:
        pages.register_blueprint(play.blueprint)
        # It loads modules from /play.
        pages.register_blueprint(pad.blueprint)
    app.register_blueprint(pages)

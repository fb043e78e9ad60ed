"""The application factory."""

import logging

from flask import Flask
from flask_babel import Babel
from werkzeug.exceptions import HTTPException

from api import pages
from api.http import api_keys, client_turns, compression, cors, large_requests, rate_limits
from api.http.application import Application
from api.http.problems import respond_with_problem
from api.http.proxies import behind_proxies
from api.observability.logs import without_query
from api.observability.middleware import Observed
from api.openapi.spec import Api
from api.resources import (
    batch,
    coach,
    games,
    moves,
    observing,
    operations,
    records,
    scores,
    states,
    tricks,
)
from api.runtime import thinking
from api.runtime.thinking import Thinking
from api.settings import Settings
from api.words.language import request_locale

_STATELESS = (moves, states, observing, scores, tricks, records, coach, games, batch)


def create_app(settings: Settings | None = None) -> Flask:
    """Build the service, by default with the environment's settings."""
    settings = settings or Settings.from_environment()
    app = Application(__name__, static_folder=None)
    large_requests.install(app, settings.body_timeout)
    # A path with "//" is simply unknown; a redirect would surprise a POST.
    app.url_map.merge_slashes = False

    Babel(app, configure_jinja=False, locale_selector=request_locale)
    api = Api(app)
    for resource in _STATELESS:
        api.register_blueprint(resource.blp)
    searches = thinking.install(app)
    urgent_endpoints = _add_sessions(app, api, settings, searches) if settings.sessions else []
    api.register_blueprint(operations.blp)
    compression.install(app)
    pages.install(
        app,
        with_pad=settings.play,
        with_play=settings.play and settings.sessions,
        needs_key=settings.api_key_scope == "all",
    )
    for error_class in (HTTPException, Exception):
        app.register_error_handler(error_class, respond_with_problem)

    api_keys.recognize(app, settings)
    client_turns.install(app, urgent_endpoints)
    api_keys.require(app, settings)
    rate_limits.install(app, settings)
    if settings.cors_origins:
        cors.install(app, settings.cors_origins)
    _wrap(app, settings)
    logging.getLogger("werkzeug").addFilter(without_query)  # the log of `flask run`
    return app


def _add_sessions(app: Flask, api: Api, settings: Settings, searches: Thinking) -> list[str]:
    """Add the sessions' routes, store and timers, and return the endpoints that are urgent."""
    # These are imported late, so that a server without sessions starts sooner.
    from api.sessions import extension, http
    from schemas.sessions.answers import StreamMessageSchema

    # OpenAPI 3.1 cannot refer to it from an event stream, but clients want the type.
    api.spec.components.schema("StreamMessage", schema=StreamMessageSchema)
    api.spec.components.security_scheme("token", http.TOKEN_SCHEME)
    api.register_blueprint(http.blp)
    operations.ready_only_if(app, extension.install(app, settings, searches).store.check)
    return [http.MOVES_ENDPOINT]


def _wrap(app: Flask, settings: Settings) -> None:
    wsgi = Observed(app.wsgi_app, log_requests=settings.log_level in ("debug", "info"))
    hops = settings.trusted_proxies
    app.wsgi_app = behind_proxies(wsgi, hops) if hops else wsgi  # type: ignore[assignment, method-assign]

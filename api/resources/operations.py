"""The routes for health checks and metrics."""

from collections.abc import Callable
from functools import partial

from flask import Flask, Response, current_app
from prometheus_client import CONTENT_TYPE_LATEST

from api.http.api_keys import bears_key, key_name
from api.http.blueprint import Blueprint
from api.observability.metrics import exposition
from api.runtime.shared_call import SharedCall
from schemas.common.base import Json
from schemas.referee.answers import HealthSchema
from schemas.refusals import Code

blp = Blueprint("operations", __name__, description="Health and metrics.")

_CHECKS = "schiri.readiness_checks"
_scrape_all = SharedCall(partial(exposition, with_keys=True))
_scrape_public = SharedCall(partial(exposition, with_keys=False))


def ready_only_if(app: Flask, check: Callable[[], None]) -> None:
    """Let /readyz call this check, which raises a refusal if it fails."""
    app.extensions.setdefault(_CHECKS, []).append(check)


@blp.get("/healthz")
@blp.operation("checkHealth")
@blp.response(200, HealthSchema)
def check_health() -> Json:
    """Is the service running?

    If so, every stateless route works. No store is asked.
    """
    return {"status": "ok"}


@blp.get("/readyz")
@blp.operation("checkReadiness", Code.STORE_UNAVAILABLE)
@blp.response(200, HealthSchema)
def check_readiness() -> Json:
    """Can sessions be served too?

    A server without sessions is always ready.
    """
    for check in current_app.extensions.get(_CHECKS, ()):
        check()
    return {"status": "ok"}


@blp.get("/metrics")
@blp.operation("getMetrics", security=[{}, {"apiKey": []}])
@blp.response(200, {"type": "string"}, content_type="text/plain")
def get_metrics() -> Response:
    """Get Prometheus metrics, summed over this server's workers

    The series that name API keys are shown only to a request that has one, in X-API-Key or as a
    bearer token.
    """
    scrape = _scrape_all if key_name() or bears_key() else _scrape_public
    return Response(scrape(), content_type=CONTENT_TYPE_LATEST)

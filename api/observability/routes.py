"""What an orchestrator and a monitoring system ask."""

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST

from api.observability.metrics import exposition
from api.problems import Code
from api.routing import Resource
from api.sessions.extension import current_sessions
from schemas.answers import HealthSchema
from schemas.base import Json

blueprint = Resource("operations", __name__, description="Health and metrics.")


@blueprint.operation("GET", "/healthz", "checkHealth", answer=HealthSchema)
def check_health() -> Json:
    """Is the service running?

    If so, every stateless route works. No store is asked.
    """
    return {"status": "ok"}


@blueprint.operation(
    "GET", "/readyz", "checkReadiness", answer=HealthSchema, errors=[Code.STORE_UNAVAILABLE]
)
def check_readiness() -> Json:
    """Can sessions be served too?"""
    current_sessions().repository.store.ping()
    return {"status": "ok"}


@blueprint.operation(
    "GET", "/metrics", "getMetrics", answer={"type": "string"}, media_type="text/plain"
)
def get_metrics() -> Response:
    """Get Prometheus metrics, summed over this server's workers"""
    return Response(exposition(), content_type=CONTENT_TYPE_LATEST)

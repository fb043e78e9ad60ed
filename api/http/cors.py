"""Lets pages of other origins call the API."""

import re

from flask import Flask, Response
from flask_cors import CORS

_DEFAULT_PORT = re.compile(r"(https://.*):443|(http://.*):80", re.IGNORECASE)


def _as_browsers_send(origin: str) -> str:
    """Write an origin as browsers send it: with no default port, and the host in ASCII."""
    if found := _DEFAULT_PORT.fullmatch(origin):
        origin = found[1] or found[2]
    scheme, _, host = origin.partition("://")
    return origin if host.isascii() else f"{scheme}://{host.encode('idna').decode()}"


def _vary_by_origin(response: Response) -> Response:
    """Add Origin to `Vary`, or a cache could give a listed origin an unlisted one's answer."""
    response.vary.add("Origin")
    return response


def install(app: Flask, origins: tuple[str, ...]) -> None:
    # Flask-CORS would take an origin with a bracket in it for a pattern.
    exact = [re.compile(re.escape(_as_browsers_send(o)) + r"\Z", re.IGNORECASE) for o in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exact,
        expose_headers=["Date", "ETag", "Location", "Retry-After", "X-Request-ID"],
        max_age=3600,
        vary_header=False,
    )
    app.after_request(_vary_by_origin)

"""Reads what proxies say about a request, and decides how much of it to believe."""

import logging
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

_FOR = "HTTP_X_FORWARDED_FOR"
# These must have a safe form, since a proxy that does not set them passes on the client's.
_FORMS = {
    "HTTP_X_FORWARDED_PROTO": re.compile("https?", re.IGNORECASE),
    "HTTP_X_FORWARDED_PREFIX": re.compile(r"(/[^/\\?#\x00-\x1f]+)*/?"),
}
_LISTED = re.compile(r'[^,\s"]+')
_FORWARDED_ADDRESSES = {
    _FOR: _LISTED,
    "HTTP_FORWARDED": re.compile(r'\bfor="?([^,;"]+)', re.IGNORECASE),
    "HTTP_X_REAL_IP": _LISTED,
}
_MOST_PROXIES = 8

log = logging.getLogger(__name__)


class ProxyWarning:
    """Says once that requests come through a proxy, although the settings name none."""

    def __init__(self, hops: int) -> None:
        self._is_needed = not hops

    def consider(self, environ: WSGIEnvironment) -> None:
        if self._is_needed and any(header in environ for header in _FORWARDED_ADDRESSES):
            self._is_needed = False
            log.warning(
                "A request has come through a proxy, but SCHIRI_TRUSTED_PROXIES is 0. So all"
                " clients without an API key share the proxy's address, and its rate limits."
            )


def unbelieved_addresses(environ: WSGIEnvironment, hops: int) -> list[str]:
    """Return the forwarded addresses, without those that the `hops` trusted proxies have added."""
    for header, form in _FORWARDED_ADDRESSES.items():
        if found := form.findall(environ.get(header, "")):
            is_believed = header == _FOR and len(found) >= hops
            return found[: len(found) - hops * is_believed][-_MOST_PROXIES:]
    return []


def behind_proxies(app: WSGIApplication, hops: int) -> WSGIApplication:
    fixed = ProxyFix(app, x_for=hops, x_proto=1, x_prefix=1)

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if _FOR in environ:
            # A client's open quote would swallow the addresses that the proxies have appended.
            environ[_FOR] = environ[_FOR].replace('"', "")
        for header, form in _FORMS.items():
            if form.fullmatch(last := environ.pop(header, "").rpartition(",")[2].strip(' "')):
                environ[header] = last
        return fixed(environ, start_response)

    return checked

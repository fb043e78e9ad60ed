"""An HTTP client for the application, in this process or behind a real server."""

import contextlib
import functools

import httpx

from api.app import create_app
from api.settings import Settings
from tests.support.spec import check_response


class Client(httpx.Client):
    def __init__(self, base_url="http://schiri.test", **options):
        prefix = httpx.URL(base_url).path.rstrip("/")
        hooks = {"response": [functools.partial(check_response, prefix=prefix)]}
        options |= {"timeout": 30, "trust_env": False, "verify": False}
        super().__init__(base_url=base_url, event_hooks=hooks, **options)

    def ask(self, path, /, **body):
        """The answer to a POST that must succeed."""
        response = self.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, path, /, **body):
        """The problem of a POST that must be refused as unprocessable."""
        response = self.post(path, json=body)
        assert response.status_code == 422, response.text
        return response.json()


@contextlib.contextmanager
def in_process(**settings):
    app = create_app(Settings(**{"rate_limit": False, "log_level": "warning", **settings}))
    sessions = app.extensions["schiri.sessions"]
    with (
        contextlib.closing(sessions.store),
        contextlib.closing(sessions),
        Client(transport=httpx.WSGITransport(app)) as client,
    ):
        client.app = app
        yield client


def outcome(response):
    """A refusal's status and code."""
    return response.status_code, response.json()["code"]


def pointers(problem):
    return [error["pointer"] for error in problem["errors"]]

"""Sends the requests of tests/cases/released*.jsonl, and sums up their answers."""

import copy

from tests.support.client import pointers
from tests.support.sessions import Session, bearer
from tests.support.spec import SPEC, check_item

LEFT_OUT = "(left out)"
_BATCHED = SPEC["components"]["schemas"]["BatchItem"]["properties"]["path"]["enum"]


def changed(body, pointer, value):
    """A copy of the body with another value at this place."""
    holder = parent = {"": copy.deepcopy(body)}
    *steps, last = (int(step) if step.isdigit() else step for step in pointer.split("/"))
    for step in steps:
        parent = parent[step]
    if value != LEFT_OUT:
        parent[last] = value
    elif isinstance(parent, list) or last in parent:
        del parent[last]
    return holder.get("")


def send(client, path, body):
    """A session's route gets a new session; "(invite)" stands for one of its invites."""
    headers = {}
    if path == "/sessions/{id}/join":
        session = Session(client, seating="invite")
        path = session.path + "/join"
        if isinstance(body, dict) and body.get("invite") == "(invite)":
            body = body | {"invite": session.invites[0]}
    elif path in ("/sessions/{id}/moves", "/sessions/{id}/resign"):
        session = Session(client, seed="released")
        path, headers = path.replace("/sessions/{id}", session.path), bearer(session.tokens[0])
    return client.post(path, json=body, headers=headers)


def summaries(client, path, place, bodies):
    """Of bodies that are answered alike, the route gets the first and, if it can, a batch the rest.

    The same schema and view judge them there, without the cost of a request for each.
    """
    alone = 1 if path in _BATCHED and place else len(bodies)
    found = [summary(send(client, path, body), place) for body in bodies[:alone]]
    if items := [{"path": path, "body": body} for body in bodies[alone:]]:
        for item in client.ask("/batch", requests=items)["responses"]:
            check_item(path, item)
            found.append(_joined(_words(item["status"], item["body"]), place))
    return found


def send_raw(client, line, headers, body):
    """`line` is a method and a URL. It and the headers can name a session's id and tokens."""
    session = Session(client, seed="released")
    session.draw(0)
    secrets = {
        "id": session.created["id"],
        "seat": session.tokens[1],
        "admin": session.admin,
        "stream": session.seen_by(session.admin)["stream_token"],
    }
    method, url = line.format(**secrets).split(" ", 1)
    headers = {name: text.format(**secrets) for name, text in headers.items()}
    return client.request(method, url, headers=headers, content=body.encode("latin-1"))


def summary(response, place=None):
    """The status and, of a problem, the code, the defect and the pointers; "@" is the place."""
    words = _words(response.status_code, response.json() if response.is_error else {})
    if response.status_code == 200 and response.content.startswith(b'{"responses"'):
        for item in response.json()["responses"]:
            words += _words(item["status"], item["body"])
    return _joined(words, place)


def _joined(words, place):
    return " ".join("@" if word == place else word for word in words)


def _words(status, body):
    if status < 400:
        return [str(status)]
    rule = body.get("defect") or body.get("violation", {}).get("code")
    places = [pointer or "(body)" for pointer in pointers({"errors": [], **body})]
    return [str(status), body["code"], *([rule] if rule else []), *places]

"""Sends the requests of tests/cases/released*.jsonl, and sums up their answers."""

import copy

from tests.support.client import pointers
from tests.support.sessions import Table, bearer

LEFT_OUT = "(left out)"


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
        table = Table(client, seating="invite")
        path = table.path + "/join"
        if isinstance(body, dict) and body.get("invite") == "(invite)":
            body = body | {"invite": table.invites[0]}
    elif path == "/sessions/{id}/moves":
        table = Table(client, seed="released")
        path, headers = table.path + "/moves", bearer(table.tokens[0])
    return client.post(path, json=body, headers=headers)


def send_raw(client, line, headers, body):
    """`line` is a method and a URL. It and the headers can name a session's id and tokens."""
    table = Table(client, seed="released")
    table.draw(0)
    secrets = {
        "id": table.created["id"],
        "seat": table.tokens[1],
        "admin": table.admin,
        "stream": table.seen_by(table.admin)["stream_token"],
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
    return " ".join("@" if word == place else word for word in words)


def _words(status, body):
    if status < 400:
        return [str(status)]
    rule = body.get("defect") or body.get("violation", {}).get("code")
    places = [pointer or "(body)" for pointer in pointers({"errors": [], **body})]
    return [str(status), body["code"], *([rule] if rule else []), *places]

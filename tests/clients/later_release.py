"""Schiri as a later release might answer: with an unknown field in every object."""

import io
import json

from flask import request

from wsgi import app


def _with_more(value, is_map=False):
    if isinstance(value, list):
        return [_with_more(item) for item in value]
    if not isinstance(value, dict):
        return value
    # In a map, a new key would be a new option or a text of the creator's, and not a field.
    maps = {"options"} if request.path == "/games" else {"metadata"}
    members = {key: _with_more(item, key in maps) for key, item in value.items()}
    return members if is_map else members | {"added_later": {"list": [1, None]}}


def _without_more(members):
    return {key: item for key, item in members.items() if key != "added_later"}


@app.before_request
def take_fields_back():
    """A client may send back what it was given, and a later release knows its own fields."""
    if request.is_json and (body := request.get_data()):
        known = json.dumps(
            json.loads(body, object_hook=_without_more), separators=(",", ":")
        ).encode()
        request.environ["wsgi.input"] = io.BytesIO(known.ljust(len(body)))


@app.before_request
def keep_answers_readable():
    request.environ.pop("HTTP_ACCEPT_ENCODING", None)


@app.after_request
def add_fields(response):
    if response.is_json:
        response.set_data(json.dumps(_with_more(response.json)))
    return response

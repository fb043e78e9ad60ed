"""Schiri as a later release might answer: with an unknown field in every object."""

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


@app.after_request
def add_fields(response):
    if response.is_json:
        response.set_data(json.dumps(_with_more(response.json)))
    return response

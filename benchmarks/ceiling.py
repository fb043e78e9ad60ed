"""The most that any Flask view could do: parse the body and answer."""

import orjson
from flask import Flask, Response, request

app = Flask(__name__)


@app.post("/moves/validate")
@app.post("/moves/legal")
def parse_only() -> Response:
    orjson.loads(request.get_data())
    return Response(b'{"valid":true,"violation":null}', content_type="application/json")

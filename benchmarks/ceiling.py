"""An app that only parses the body and answers. No Flask view could be faster."""

import orjson
from flask import Flask, Response, request

app = Flask(__name__)


@app.post("/moves/validate")
@app.post("/moves/legal")
def parse_only() -> Response:
    orjson.loads(request.get_data())
    return Response(b'{"valid":true,"violation":null}', content_type="application/json")

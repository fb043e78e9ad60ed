"""The manual's package for AWS Lambda answers the events of API Gateway."""

import base64
import gzip
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import servers
from tests.support.programs import ROOT
from tests.support.situations import rucki_zucki

pytestmark = pytest.mark.long

HANDLER = """
import json, sys
from lambda_function import lambda_handler
json.dump([lambda_handler(event, None) for event in json.load(sys.stdin)], sys.stdout)
"""
MOST_BYTES = 50_000_000
"""Of a package that is uploaded directly."""


def http_api(path, body, address):
    return {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": "describe=true",
        "headers": {"host": "api.example", "accept-encoding": "gzip", "accept-language": "de"},
        "requestContext": {
            "http": {"method": "POST", "path": path, "protocol": "HTTP/1.1", "sourceIp": address}
        },
        "body": json.dumps(body),
        "isBase64Encoded": False,
    }


def rest_api(path, body, address):
    """With */* among the binary media types, a request's body is in base64 too."""
    return {
        "httpMethod": "POST",
        "path": path,
        "multiValueQueryStringParameters": {"describe": ["true"]},
        "multiValueHeaders": {
            "Host": ["api.example"],
            "Accept-Encoding": ["gzip"],
            "Accept-Language": ["de"],
            "X-Forwarded-For": [address],
        },
        "requestContext": {"identity": {"sourceIp": address}},
        "body": base64.b64encode(json.dumps(body).encode()).decode(),
        "isBase64Encoded": True,
    }


def unpacked(folder):
    """Run the manual's commands in a copy of the project, and unpack what they make."""
    source, task = folder / "source", folder / "task"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules")
    )
    manual = (ROOT / "docs/deployment.md").read_text().partition("### AWS Lambda")[2]
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    settings = servers.clean_environment()
    settings["PATH"] = f"{folder / 'venv/bin'}:{settings['PATH']}"
    commands = re.search(r"```sh\n([^`]*)```", manual)[1]
    subprocess.run(["sh", "-ec", commands], cwd=source, env=settings, check=True)
    assert Path(source, "schiri.zip").stat().st_size < MOST_BYTES
    with zipfile.ZipFile(source / "schiri.zip") as package:
        package.extractall(task)
    shutil.rmtree(source)
    return task


def read(answer):
    headers = answer.get("headers") or {k: v[0] for k, v in answer["multiValueHeaders"].items()}
    is_packed = {k.lower(): v for k, v in headers.items()}.get("content-encoding") == "gzip"
    body = base64.b64decode(answer["body"]) if answer["isBase64Encoded"] else answer["body"]
    return answer["statusCode"], is_packed, json.loads(gzip.decompress(body) if is_packed else body)


def test_it_answers_as_a_server_does_and_tells_clients_apart(client, tmp_path):
    deal = {"game": "24", "players": 4, "seed": "a", "views": True}
    asked = [
        ("/moves/validate", {"state": rucki_zucki(), "move": {"type": "end_turn"}}, "192.0.2.1"),
        ("/states", deal | {"bots": [{"seat": 0, "level": "strong"}]}, "192.0.2.1"),
        ("/records/replay", deal, "192.0.2.2"),
    ]
    session = "/sessions", {"game": "24", "players": 2}, "192.0.2.3"
    german = {"params": {"describe": True}, "headers": {"Accept-Language": "de"}}
    expected = [client.post(path, json=body, **german).json() for path, body, _ in asked]
    task = unpacked(tmp_path)
    # Nothing can be written below a file.
    settings = {"SCHIRI_RATE_LIMIT_HEAVY": "1/day", "HOME": __file__}
    for event, more in [(http_api, {}), (rest_api, {"SCHIRI_TRUSTED_PROXIES": "1"})]:
        printed = subprocess.check_output(
            [sys.executable, "-S", "-c", HANDLER],  # -S keeps this environment's packages out
            input=json.dumps([event(*each) for each in (*asked, asked[-1], session)]),
            cwd=task,
            env=settings | more,
            text=True,
        )
        *answers, (status, _, _), (no_session, _, _) = map(read, json.loads(printed))
        assert answers == list(zip([200] * 3, [False, True, True], expected, strict=True))
        assert (status, no_session) == (429, 404)

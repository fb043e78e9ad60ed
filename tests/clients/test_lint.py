"""Redocly finds no error in openapi.yaml."""

from tests.clients.commands import npm_install, run
from tests.support.programs import ROOT

OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}


def test_the_recommended_rules_find_no_error(tmp_path):
    npm_install("tests/clients/redocly", tmp_path)
    lint = ["node_modules/.bin/redocly", "lint", "--extends", "recommended"]
    assert "is valid" in run(*lint, ROOT / "openapi.yaml", folder=tmp_path, **OFFLINE)

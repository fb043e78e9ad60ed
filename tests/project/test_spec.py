"""The OpenAPI document is current, complete and true."""

import json
import re
import subprocess
import sys

import openapi_spec_validator
import pytest
import yaml

import rules
from api.openapi.answers import RECORDING, operations
from api.openapi.spec import as_yaml, to_yaml
from rules.errors import ObserverCode, TurnCode
from rules.events import Event
from tests.support import release, servers
from tests.support.programs import ROOT
from tests.support.sessions import Session, bearer
from tests.support.spec import OPERATIONS, SPEC, validator

EXAMPLES = [
    pytest.param(path, content["schema"]["$ref"], name, example["value"], id=f"{path} {name}")
    for _, path, operation in OPERATIONS
    for content in operation.get("requestBody", {}).get("content", {}).values()
    for name, example in content["examples"].items()
]


def test_the_committed_document_is_current_and_valid(client):
    assert (ROOT / "openapi.yaml").read_text() == as_yaml(client.app), "run `make generated`"
    assert client.get("/openapi.json").json() == SPEC
    openapi_spec_validator.validate(SPEC)


def test_what_generated_clients_name_after_the_last_release_is_still_there():
    if not release.is_in_history():
        pytest.skip(f"MISSING PROGRAM: this copy's history lacks the release {release.COMMIT}")
    shown = subprocess.check_output(["git", "show", f"{release.COMMIT}:openapi.yaml"], cwd=ROOT)
    old = yaml.safe_load(shown)
    schemas = {name for name, it in old["components"]["schemas"].items() if "deprecated" not in it}
    assert schemas <= set(SPEC["components"]["schemas"])
    ids = {each["operationId"] for *_, each in operations(old)}
    assert ids <= {each["operationId"] for *_, each in OPERATIONS}


@pytest.mark.parametrize("text", ["0808", "-09", "1e3", "2E-4", "1.5e3", "+.5", "0o17", "0x1f"])
def test_text_that_yaml_1_2_would_read_as_a_number_is_in_quotes(text):
    assert to_yaml({"token": text, "card": f"{text}-red"}) == f"token: '{text}'\ncard: {text}-red\n"


def test_the_session_routes_begin_with_creating_joining_and_playing():
    listed = [f"{method} {path}" for method, path, each in OPERATIONS if "sessions" in each["tags"]]
    steps = ["/join", "/start", "/moves", "/hint", "/resign", "/record", "/rematch"]
    assert listed[0] == "POST /sessions"
    assert [step for route in listed for step in steps if route.endswith(step)] == steps


def test_no_schema_is_a_choice():
    """Generators turn these into types that do not compile or do not decode."""
    assert re.findall(r'"(?:oneOf|anyOf)":', json.dumps(SPEC)) == []


def test_every_route_is_documented(client):
    routes = {
        re.sub(r"<(?:\w+:)?(.*?)>", r"{\1}", rule.rule)
        for rule in client.app.url_map.iter_rules()
        if not rule.endpoint.startswith("pages.")
    }
    assert routes - set(SPEC["paths"]) == {"/openapi.json"}


def test_every_operation_has_an_id_a_summary_and_examples_for_each_game():
    assert len({operation["operationId"] for *_, operation in OPERATIONS}) == len(OPERATIONS)
    for _, path, operation in OPERATIONS:
        assert operation["summary"]
        if "requestBody" in operation and not path.endswith(
            ("/join", "/invitation", "/undo", "/resign", "/judge")
        ):
            examples = operation["requestBody"]["content"]["application/json"]["examples"]
            assert set(examples) >= set(rules.GAMES)


def test_the_known_event_types_are_documented():
    def leaves(kind):
        return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]

    documented = SPEC["components"]["schemas"]["Event"]["properties"]["type"]["description"]
    types = {getattr(kind, "type", None) for kind in leaves(Event)} - {None}
    assert types == set(re.findall(r"\w+", documented.partition(": ")[2].partition(".")[0]))


@pytest.mark.parametrize(("path", "schema", "name", "body"), EXAMPLES)
def test_an_example_fits_its_schema_and_works(client, path, schema, name, body):
    validator(schema).validate(body)
    headers = {}
    if "invite" in body:
        session = Session(client, seating="invite")
        path, body = path.format(id=session.id), body | {"invite": session.invites[0]}
    elif path in ("/sessions/{id}/undo", "/sessions/{id}/resign"):
        session = Session(client, undo=True)
        session.draw(0)
        path, headers = path.format(id=session.id), bearer(session.tokens[0])
    elif path == "/sessions/{id}/moves":
        session = Session(client, name)
        path, headers = session.path + "/moves", bearer(session.tokens[0])
    response = client.post(path, json=body, headers=headers)
    assert response.is_success, response.text
    if path == "/batch":
        assert {item["status"] for item in response.json()["responses"]} == {200}


def test_the_answer_examples_are_what_the_service_says_whatever_the_settings(tmp_path):
    operators = {"SCHIRI_DATA_DIR": str(tmp_path), "SCHIRI_RATE_LIMIT_CREATE": "1/day"}
    result = subprocess.run(
        [sys.executable, ROOT / "scripts/record_answers.py"],
        env=servers.clean_environment(XDG_DATA_HOME=str(tmp_path), **operators),
        capture_output=True,
        text=True,
    )
    assert result.stderr == ""
    assert result.stdout == RECORDING.read_text(), "run `make generated`"
    assert list(tmp_path.iterdir()) == []


def test_every_json_answer_has_examples_that_fit_its_schema_and_status():
    shared = SPEC["components"]["examples"]
    for *_, operation in OPERATIONS:
        for status, response in operation["responses"].items():
            for media_type, content in response.get("content", {}).items():
                if not media_type.endswith("json"):
                    continue
                assert content.get("examples"), f"{operation['operationId']} {status}"
                for name, example in content["examples"].items():
                    value = (shared[name] if "$ref" in example else example)["value"]
                    validator(content["schema"]["$ref"]).validate(value)
                    assert int(status) < 400 or value["status"] == int(status)


def test_the_example_of_a_new_state_can_be_pasted_into_a_request(client):
    created = SPEC["paths"]["/states"]["post"]["responses"]["200"]["content"]["application/json"]
    for game in rules.GAMES:
        assert client.ask("/moves/legal", **created["examples"][game]["value"])["moves"]


def test_every_violation_code_and_defect_has_a_meaning():
    def explained(schema, field):
        described = SPEC["components"]["schemas"][schema]["properties"][field]["description"]
        return set(re.findall(r"^- `(\w+)`: \w", described, re.M))

    codes = {
        *TurnCode,
        *ObserverCode,
        *(code for game in rules.GAMES.values() for code in game.Code),
    }
    assert explained("Violation", "code") == codes
    assert explained("Problem", "defect") == set(rules.Defect)

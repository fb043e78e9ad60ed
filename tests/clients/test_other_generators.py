"""openapi-python-client, openapi-typescript and NSwag can use openapi.yaml too."""

import importlib
import random
import shutil
import sys
import types

import pytest

from tests.clients import builds
from tests.clients.commands import npm_install, run
from tests.support.programs import ROOT, require
from tests.support.servers import BIN


@pytest.fixture(scope="module")
def generated(tmp_path_factory, server):
    folder = tmp_path_factory.mktemp("python-client")
    source = ["--path", ROOT / "openapi.yaml", "--meta", "none", "--output-path", "schiri_client"]
    output = run(BIN / "openapi-python-client", "generate", *source, folder=folder)
    # The generator has no reader for SVG, and says so. Any other complaint is a fault.
    assert output.count("WARNING") <= output.count("image/svg+xml"), output
    sys.path.insert(0, str(folder))
    package = importlib.import_module("schiri_client")

    def call(operation, token=None, **arguments):
        client = (
            package.AuthenticatedClient(server.url, token) if token else package.Client(server.url)
        )
        with client:
            module = importlib.import_module(f"schiri_client.api.{operation}")
            return module.sync(client=client, **arguments)

    yield types.SimpleNamespace(call=call, models=importlib.import_module("schiri_client.models"))
    sys.path.remove(str(folder))


SETUPS = [
    {"game": "rucki-zucki", "players": 2, "seed": "client", "options": {"rounds": 1}},
    {"game": "twenty-four", "players": 3, "seed": "client", "options": {"max_rounds": 2}},
]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup["game"])
def test_the_python_client_plays_a_stateless_match(generated, setup):
    call, models, rng = generated.call, generated.models, random.Random(0)
    state = call("states.create_state", body=models.Setup.from_dict(setup)).state
    while moves := call("moves.list_legal_moves", body=models.LegalRequest(state=state)).moves:
        body = models.ApplyRequest(state=state, move=rng.choice(moves))
        state = call("moves.apply_moves", body=body).state
    assert isinstance(state, models.State)
    assert state.game == setup["game"]
    assert call("scores.get_scores", body=models.ScoresRequest(state=state)).winners
    refused = call("moves.apply_moves", body=models.ApplyRequest(state=state, move=body.move))
    assert refused.violation.code == "game_over"


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup["game"])
def test_the_python_client_plays_a_session(generated, setup):
    call, models, rng = generated.call, generated.models, random.Random(0)
    created = call("sessions.create_session", body=models.SessionSetup.from_dict(setup))
    session = call("sessions.get_session", created.admin_token, id=created.id)
    while session.state.turn is not None:
        token = created.tokens[session.state.turn]
        session = call("sessions.get_session", token, id=created.id)
        body = models.SessionMoves(version=session.version, move=rng.choice(session.legal_moves))
        session = call("sessions.play_session_moves", token, id=created.id, body=body)
    assert session.events[-1].type_ == "match_over"
    record = call("sessions.get_session_record", token, id=created.id)
    assert len(record.moves) == session.version


def test_the_typescript_types_compile_in_strict_mode(tmp_path):
    npm = require("npm")
    folder = tmp_path / "examples/typescript"
    npm_install("examples/typescript", folder)
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    run(npm, "run", "generate", folder=folder)
    assert "tsc --strict" in run(npm, "run", "check", folder=folder)


def test_nswags_client_leaves_unset_fields_out_and_fetches_a_picture(tmp_path, server, client):
    dealt = client.ask("/states", game="rucki-zucki", players=2, seed="example", bots=[{"seat": 0}])
    cards = " ".join(move.get("card", "") for move in dealt["moves"])
    after = client.ask("/moves/preview", state=dealt["state"], move={"type": "draw"})["state"]
    assert run(*builds.nswag(tmp_path), server.url, folder=tmp_path).splitlines() == [
        f"dealer 1, the bot has made {cards}",
        client.post("/states/picture", json={"state": after}).text,
    ]

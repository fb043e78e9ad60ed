"""What someone who knows marshmallow and flask-smorest adds is obeyed."""

import pytest
from marshmallow import ValidationError, fields, validate, validates_schema

from api.http.batchable import BatchableBlueprint
from api.http.blueprint import Blueprint
from schemas.common.fields import Whole
from schemas.games.states import Part
from schemas.referee.answers import VerdictSchema
from schemas.referee.requests import ScoresRequestSchema, SuggestRequestSchema
from schemas.refusals import Code, Refusal
from tests.support.client import in_process, pointers
from tests.support.situations import rucki_zucki


class ExtendedSchema(SuggestRequestSchema):
    contact = fields.Email(required=True)

    @validates_schema
    def forbid_random(self, values, **kwargs):
        if values["level"] == "random":
            raise ValidationError("Not here.", "level")


def test_a_view_runs_stock_fields_and_hooks_and_dumps_its_answer():
    blp = Blueprint("extended", __name__)

    @blp.post("/extended")
    @blp.arguments(ExtendedSchema())
    @blp.response(200, VerdictSchema)
    def view(values):
        return {"valid": values["state"].turn == 0, "undeclared": "left out"}

    body = {"state": rucki_zucki(), "contact": "a@example.org"}
    with in_process() as client:
        client.app.register_blueprint(blp)
        assert client.ask("/extended", **body) == {"valid": True}
        assert pointers(client.refusal("/extended", **body | {"contact": "a"})) == ["/contact"]
        assert pointers(client.refusal("/extended", **body, level="random")) == ["/level"]


def test_validate_and_dump_work():
    schema = ScoresRequestSchema()
    assert list(schema.validate({"state": rucki_zucki(turn="x")})["state"]) == ["turn"]
    loaded = schema.load({"state": rucki_zucki()})
    assert schema.load(schema.dump(loaded)) == loaded


def test_a_part_of_a_state_obeys_stock_fields_and_validators():
    parts = {"day": fields.Date(), "even": Whole(validate=validate.OneOf([0, 2]))}
    with pytest.raises(ValidationError) as refused:
        Part("Example", "", parts, dict).deserialize({"day": "soon", "even": 1})
    assert list(refused.value.messages) == ["day", "even"]


def test_a_guard_on_a_batchable_route_holds_in_a_batch_too():
    blp = BatchableBlueprint("extended", __name__)

    def guard(view):
        def refuse(**arguments):
            raise Refusal(Code.FORBIDDEN)

        return refuse

    @blp.batchable(
        "/extended", "extended", (), body=ScoresRequestSchema(), answer=VerdictSchema(), examples={}
    )
    @guard
    def view(state):
        return {"valid": True}

    with in_process() as client:
        client.app.register_blueprint(blp)
        assert client.post("/extended", json={"state": rucki_zucki()}).status_code == 403
    with pytest.raises(Refusal):
        blp.batchable_operations["/extended"]({"state": rucki_zucki()}, describe=False)

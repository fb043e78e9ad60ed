"""The body and the answer of a request for a bot's move."""

from typing import NamedTuple

from rules import State
from rules.bots import DEFAULT_LEVEL, LEVELS
from schemas.answers import move_list
from schemas.base import AnswerSchema, Json, WireSchema
from schemas.fields import Name, Seed
from schemas.requests import STATE_FIELD

LEVEL = Name("level", LEVELS, f"How well the bot plays. Default: {DEFAULT_LEVEL}.")


class Wish(NamedTuple):
    state: State
    level: str
    seed: str


class SuggestRequestSchema(WireSchema):
    state = STATE_FIELD
    level = LEVEL
    seed = Seed("Varies the choices of random and strong. It has nothing to do with the deal.")

    def build(self, values: Json) -> Wish:
        return Wish(values["state"], values.get("level", DEFAULT_LEVEL), values.get("seed", ""))


class SuggestAnswerSchema(AnswerSchema):
    moves = move_list("A chain that can be sent as it is; empty when the match is over.")

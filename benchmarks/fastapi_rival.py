"""What a user might pick instead: FastAPI with an equivalent model. It checks shapes, no rules."""

from typing import Annotated, Literal

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict, Field

Number = Annotated[str, Field(pattern=r"^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$")]
Card = Annotated[str, Field(pattern=r"^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$")]
Colour = Literal["blue", "yellow", "green", "red"]
Order = Literal["eleven_high", "one_high"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Row(Strict):
    round: int
    points: list[int]


class Common(Strict):
    format: int = 1
    seed: str | None = None
    round: int = 1
    dealer: int | None = None
    turn: int | None
    scores: list[int] | None = None
    sheet: list[Row] = []


class RuckiZuckiOptions(Strict):
    board: Literal["blue", "red", "custom"] = "blue"
    layout: list[list[str]] | None = None
    rounds: int | None = None
    swap_own_joker: bool = False
    joker_anywhere: bool = False


class Joker(Strict):
    field: str
    seat: int | None = None


class RuckiZucki(Common):
    game: Literal["rucki-zucki"]
    options: RuckiZuckiOptions | None = None
    phase: Literal["open", "laying", "last_lay", "over"] = "open"
    hands: list[list[Number]]
    stock: list[Number] | None = None
    laid: list[Number] = []
    joker: Joker | None = None


class TwentyFourOptions(Strict):
    two_changes_trump: bool = False
    drop_out: bool = False
    no_drop_out_at_12: bool = False
    no_exchange_at_6: bool = False
    blind_from_25: bool = False
    caller_penalty_doubled: bool = True
    trump_any_time: bool = False
    declare_on_lead_only: bool = False
    max_rounds: int = 200


class Play(Strict):
    seat: int
    card: Card
    order: Order | None = None
    trump: Colour | None = None


class Trick(Strict):
    plays: list[Play]
    winner: int


class TwentyFour(Common):
    game: Literal["twenty-four"]
    options: TwentyFourOptions | None = None
    phase: Literal["blind", "trump", "exchange", "drop", "play", "over"] = "play"
    hands: list[list[Card]]
    stock: list[Card] | None = None
    trump: Colour | None = None
    blind: bool = False
    order: Order = "eleven_high"
    discards: list[list[Card]] = []
    out: list[int] = []
    won: list[int] | None = None
    trick: list[Play] = []
    tricks: list[Trick] = []


class Move(Strict):
    type: str
    card: str | None = None
    field: str | None = None
    colour: Colour | None = None
    cards: list[Card] | None = None
    order: Order | None = None
    trump: Colour | None = None


class Question(Strict):
    state: Annotated[RuckiZucki | TwentyFour, Field(discriminator="game")]
    move: Move
    seat: int | None = None


class Verdict(BaseModel):
    valid: bool
    violation: None


app = FastAPI()


@app.post("/moves/validate")
async def validate(question: Question) -> Verdict:
    return Verdict(valid=True, violation=None)

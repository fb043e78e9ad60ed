"""/moves/validate in FastAPI and pydantic, to compare. It has the same rules, log and metric."""

import random
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict, Field

import rules
from api.observability.logs import log_request
from api.observability.metrics import durations
from api.words.narrator import Narrator
from rules import rucki_zucki, twenty_four
from rules.match import Match, SheetRow
from rules.rucki_zucki.board import BOARDS

Number = Annotated[str, Field(pattern=r"^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$")]
Card = Annotated[str, Field(pattern=r"^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$")]
Colour = Literal["blue", "yellow", "green", "red"]
Order = Literal["eleven_high", "one_high"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Row(Strict):
    round: int
    points: tuple[int, ...]


class Common(Strict):
    format: int = 1
    seed: str | None = None
    round: int = 1
    dealer: int
    turn: int | None
    scores: tuple[int, ...]
    sheet: list[Row] = []

    def match(self, options: Any) -> Match[Any]:
        sheet = tuple(SheetRow(row.round, row.points) for row in self.sheet)
        return Match(_built(options), self.seed, self.round, self.dealer, self.scores, sheet)


@lru_cache(maxsize=512)
def _built(model: Any) -> Any:
    """Build options or a move. They are cached for a fair comparison, since Schiri's are too."""
    return model.build()


class RuckiZuckiOptions(Strict):
    board: Literal["blue", "red"] = "blue"
    layout: None = None
    rounds: int | None = None
    swap_own_joker: bool = False
    joker_anywhere: bool = False

    def build(self) -> rucki_zucki.Options:
        others = self.model_dump(exclude={"board", "layout"})
        return rucki_zucki.Options(BOARDS[self.board], **others)


class Joker(Strict):
    field: str
    seat: int | None = None


class RuckiZucki(Common):
    game: Literal["rucki-zucki"]
    options: RuckiZuckiOptions
    phase: Literal["open", "laying", "last_lay", "over"] = "open"
    hands: list[list[Number]]
    stock: tuple[Number, ...]
    laid: list[Number] = []
    joker: Joker | None = None

    def build(self) -> rucki_zucki.State:
        set_of, joker = rucki_zucki.DECK.set_of, self.joker
        return rucki_zucki.State(
            self.match(self.options),
            self.phase,
            self.turn,
            tuple(map(set_of, self.hands)),
            self.stock,
            set_of(self.laid),
            rucki_zucki.Joker(joker.field, joker.seat) if joker else None,
        )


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

    def build(self) -> twenty_four.Options:
        return twenty_four.Options(**self.model_dump())


class Play(Strict):
    seat: int
    card: Card
    order: Order | None = None
    trump: Colour | None = None


def _plays(plays: list[Play]) -> tuple[twenty_four.PlayedCard, ...]:
    return tuple([twenty_four.PlayedCard(p.seat, p.card, p.order, p.trump) for p in plays])


class Trick(Strict):
    plays: list[Play]
    winner: int


class TwentyFour(Common):
    game: Literal["twenty-four"]
    options: TwentyFourOptions
    phase: Literal["blind", "trump", "exchange", "drop", "play", "over"] = "play"
    hands: list[list[Card]]
    stock: tuple[Card, ...]
    trump: Colour | None = None
    blind: bool = False
    order: Order = "eleven_high"
    discards: list[list[Card]]
    out: tuple[int, ...] = ()
    won: tuple[int, ...]
    trick: list[Play] = []
    tricks: list[Trick] = []

    def build(self) -> twenty_four.State:
        set_of = twenty_four.DECK.set_of
        return twenty_four.State(
            self.match(self.options),
            self.phase,
            self.turn,
            tuple(map(set_of, self.hands)),
            self.stock,
            tuple(map(set_of, self.discards)),
            self.won,
            self.trump,
            self.blind,
            self.order,
            self.out,
            _plays(self.trick),
            tuple([twenty_four.Trick(_plays(trick.plays), trick.winner) for trick in self.tricks]),
        )


_MOVES = {move.type: move for move in get_args(rucki_zucki.moves.Move | twenty_four.moves.Move)}


class Move(Strict):
    type: str
    card: str | None = None
    field: str | None = None
    colour: Colour | None = None
    cards: tuple[Card, ...] | None = None
    order: Order | None = None
    trump: Colour | None = None

    def build(self) -> Any:
        return _MOVES[self.type](**self.model_dump(exclude={"type"}, exclude_none=True))


class Question(Strict):
    state: Annotated[RuckiZucki | TwentyFour, Field(discriminator="game")]
    move: Move
    seat: int | None = None


class Verdict(BaseModel):
    valid: bool
    violation: dict[str, Any] | None


api = FastAPI()


@api.post("/moves/validate")
async def validate(question: Question) -> Verdict:
    state = question.state.build()
    rules.check(state)
    violation = rules.validate(state, [_built(question.move)], question.seat)
    told = Narrator.of(state).violation(violation)
    return Verdict(valid=violation is None, violation=told)


async def app(scope: Any, receive: Any, send: Callable[[Any], Awaitable[None]]) -> None:
    """Add a request id, a log line and a metric. Plain ASGI middleware is the quickest way."""
    started, request_id = time.perf_counter(), random.randbytes(12).hex()

    async def observe(message: Any) -> None:
        if message["type"] == "http.response.start":
            seconds, status = time.perf_counter() - started, message["status"]
            method, path = scope["method"], scope["path"]
            durations(method, path, status).observe(seconds)
            log_request(request_id, method, path, status, seconds, scope["client"][0])
            message["headers"].append((b"x-request-id", request_id.encode()))
        await send(message)

    await api(scope, receive, observe)

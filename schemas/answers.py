"""Documents the answers of the stateless routes that referee."""

from rules import GAMES
from rules.errors import TurnCode
from schemas.base import AnswerSchema, Json, Refer, WireField
from schemas.events import event_list
from schemas.fields import Anything, Flag, Number, Object, Seat, Text
from schemas.game import SheetRowSchema
from schemas.lists import ListOf
from schemas.moves import MOVE
from schemas.requests import STATE_FIELD

_CODES = dict.fromkeys([*TurnCode, *(code for game in GAMES.values() for code in game.Code)])


class MapOf(WireField):
    """Documents an object with free keys."""

    def __init__(self, value: WireField, about: str, **kwargs: bool) -> None:
        super().__init__(about, **kwargs)
        self.value = value

    def shape(self, refer: Refer) -> Json:
        return {"type": "object", "additionalProperties": self.value.describe(refer)}


def move_list(about: str) -> ListOf:
    return ListOf(MOVE, about, required=True)


class ViolationSchema(AnswerSchema):
    """The rule that a move breaks."""

    code = Text(f"Known values: {', '.join(_CODES)}.", required=True)
    message = Text("A sentence for the player, by Accept-Language.", required=True)
    index = Number("The position of the offending move; 0 for a single one.", required=True)


_VIOLATION_OR_NULL = Object(ViolationSchema(), required=True, nullable=True)


class StateAnswerSchema(AnswerSchema):
    state = STATE_FIELD


class VerdictSchema(AnswerSchema):
    valid = Flag(required=True)
    violation = _VIOLATION_OR_NULL


class CardVerdictSchema(AnswerSchema):
    card = Text(required=True)
    playable = Flag("Whether any legal move uses this card.", required=True)
    violation = _VIOLATION_OR_NULL


class LegalAnswerSchema(AnswerSchema):
    turn = Seat("The seat to move; null when over.", required=True, nullable=True)
    moves = move_list("Empty for another seat or a finished match.")
    cards = ListOf(Object(CardVerdictSchema()), "Only with explain.")


class SeatViewSchema(AnswerSchema):
    """All that one seat may be told; safe to forward to it."""

    seat = Seat(required=True)
    state = STATE_FIELD
    events = event_list()
    legal_moves = move_list("Empty unless this seat is to move.")


class ApplyAnswerSchema(AnswerSchema):
    state = STATE_FIELD
    events = event_list("What happened, in order, hidden cards included.")
    views = ListOf(Object(SeatViewSchema()), "Only with views.")


class PendingPointsSchema(AnswerSchema):
    seat = Seat(required=True)
    points = Number(required=True)


class StandingSchema(AnswerSchema):
    scores = ListOf(Number(), "The totals, per seat.", required=True)
    over = Flag(required=True)
    winners = ListOf(Seat(), "Empty until over.", required=True)
    losers = ListOf(Seat(), "Empty until over, and always in Rucki Zucki.", required=True)


class ScoresAnswerSchema(StandingSchema):
    sheet = ListOf(Object(SheetRowSchema()), required=True)
    pending = ListOf(
        Object(PendingPointsSchema()),
        "What this round would add now, for the seats whose points need no hidden card.",
        required=True,
    )


class BatchResponseSchema(AnswerSchema):
    status = Number("The status that the request would have had alone.", required=True)
    body = Anything("That route's answer, or a problem.", required=True)


class BatchAnswerSchema(AnswerSchema):
    responses = ListOf(Object(BatchResponseSchema()), "In the order asked.", required=True)


class PlayerRangeSchema(AnswerSchema):
    min = Number(required=True)
    max = Number(required=True)


class OptionInfoSchema(AnswerSchema):
    default = Anything("Null where the description gives the default.", required=True)
    description = Text(required=True)


class GameInfoSchema(AnswerSchema):
    game = Text("The name to use in requests.", required=True)
    title = Text(required=True)
    players = Object(PlayerRangeSchema(), required=True)
    cards = ListOf(Text(), "In deck order.", required=True)
    move_types = ListOf(Text(), required=True)
    options = MapOf(Object(OptionInfoSchema()), "By name.", required=True)
    violation_codes = ListOf(Text(), required=True)
    boards = MapOf(ListOf(ListOf(Text())), "Rucki Zucki: each named board's rows.")


class GameListSchema(AnswerSchema):
    games = ListOf(Object(GameInfoSchema()), required=True)


class HealthSchema(AnswerSchema):
    status = Text('Always "ok"; anything else is a problem.', required=True)

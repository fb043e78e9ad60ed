"""The answers of the routes for states, moves and scores."""

from typing import Any

from marshmallow import fields

from schemas.common.base import Answer, about
from schemas.common.fields import Coded, Seat
from schemas.games.events import event_list
from schemas.games.moves import LABELS, move_list
from schemas.games.states import SHEET_ROW
from schemas.games.unions import PREVIEW_STATE, STATE


class ViolationParamsSchema(Answer):
    """The facts in a violation's message, so that an app can word it itself."""

    card = fields.String(metadata=about("The card at fault, or the white 24 if it was led."))
    cards = fields.List(
        fields.String(), metadata=about("The hand, or those of its cards that follow colour.")
    )
    colour = fields.String(metadata=about("The colour to follow."))
    trump = fields.String(metadata=about("A colour that may be played instead of following."))
    field = fields.String()
    seat = Seat(about="The seat that is to move, or that has the card.")
    phase = fields.String()
    limit = fields.Integer(metadata=about("The figure that the rule sets, or a hand's size."))
    points = fields.Integer(metadata=about("The mover's total."))
    count = fields.Integer(metadata=about("How many cards were named."))
    place = fields.String(
        metadata=about("Where the card is: hand, discards, trick, board or stock.")
    )
    trick = fields.Integer(metadata=about("The trick's number in this round, from 1."))


class ViolationSchema(Answer):
    """The rule that a move breaks; null if it breaks none."""

    code = fields.String(required=True, metadata=about("Stable. A later release may add codes."))
    message = fields.String(required=True, metadata=about("For the player, by Accept-Language."))
    index = fields.Integer(required=True, metadata=about("The move's position; 0 if it is alone."))
    params = Coded(ViolationParamsSchema, required=True)


VIOLATION = fields.Nested(ViolationSchema, allow_none=True)


class VerdictSchema(Answer):
    valid = fields.Boolean(required=True)
    violation = VIOLATION


class CardVerdictSchema(Answer):
    card = fields.String(required=True)
    playable = fields.Boolean(required=True, metadata=about("Whether a legal move uses the card."))
    violation = VIOLATION
    opened_by = fields.List(
        fields.String(),
        metadata=about(
            "Rucki Zucki, for a card that lacks a neighbour: the number cards that can be laid "
            "before it in this turn, and that would each make it playable. Left out if none would."
        ),
    )


def _card_list(description: str) -> fields.List[Any]:
    return fields.List(Coded(CardVerdictSchema), metadata=about(description))


class StepSchema(VerdictSchema):
    """The base of an answer that takes a view some moves further."""

    state = PREVIEW_STATE
    events = event_list("What would happen, as the mover sees it, up to the round's scoring.")
    legal_moves = move_list(
        'The mover\'s next moves; none if the turn has passed or a "?" was drawn.'
    )
    labels = LABELS


class PreviewSchema(StepSchema):
    cards = _card_list(
        "With explain: the mover's hand after the moves. It is empty if state is null, or if the "
        'turn goes on with a "?" in the hand.'
    )


class LegalAnswerSchema(Answer):
    turn = Seat(about="The seat to move; null when over.", allow_none=True)
    moves = move_list("The legal moves. Another seat, or a finished match, has none.")
    labels = LABELS
    cards = _card_list("With explain: a verdict on each card of the hand.")


class SeatViewSchema(Answer):
    """All that one seat may be told; safe to forward to it."""

    seat = Seat(required=True)
    state = STATE
    events = event_list()
    legal_moves = move_list("Its legal moves; none unless it is to move.")
    labels = LABELS
    cards = _card_list("With explain: a verdict on each of its cards, if it is to move.")


SEAT_VIEWS = fields.List(fields.Nested(SeatViewSchema), metadata=about("With views: one per seat."))
_EVENTS = "What happened, in order, hidden cards included."
_MOVES = "Every move that was made, the request's first. Append them to the match's record."
_IF_ASKED = " Only POST /states gives these, if it is sent bots or views."


class StateAnswerSchema(Answer):
    state = STATE
    moves = move_list(_MOVES + _IF_ASKED, required=False)
    events = event_list(_EVENTS + _IF_ASKED, required=False)
    views = SEAT_VIEWS


class ApplyAnswerSchema(Answer):
    state = STATE
    moves = move_list(_MOVES)
    events = event_list(_EVENTS)
    views = SEAT_VIEWS


class SuggestAnswerSchema(Answer):
    moves = move_list("A chain that can be sent as it is; empty when the match is over.")
    labels = LABELS


class PendingPointsSchema(Answer):
    seat = Seat(required=True)
    points = fields.Integer(required=True)


class StandingSchema(Answer):
    scores = fields.List(fields.Integer(), required=True, metadata=about("The totals, per seat."))
    over = fields.Boolean(required=True)
    winners = fields.List(Seat(), required=True, metadata=about("Empty until over."))
    losers = fields.List(Seat(), required=True, metadata=about("Empty until over."))


class ScoresAnswerSchema(StandingSchema):
    sheet = fields.List(SHEET_ROW, required=True)
    pending = fields.List(
        fields.Nested(PendingPointsSchema),
        required=True,
        metadata=about(
            "What this round would add now, for each seat whose points no hidden card affects."
        ),
    )


class HealthSchema(Answer):
    status = fields.String(
        required=True, metadata=about('Always "ok". A failed check is a problem.')
    )

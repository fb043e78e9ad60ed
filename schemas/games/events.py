"""Writes events, which have one flat form for all games."""

from collections.abc import Iterable, Iterator
from typing import Any

from marshmallow import fields

from rules.events import Numbered, RoundScored
from schemas.common.base import Answer, Json, about
from schemas.common.fields import Coded, Seat
from schemas.games.wire import write_fields


class ReasonSchema(Answer):
    """Why a seat gets its points. In 24, points = (penalty - tricks) * factor."""

    seat = Seat(required=True)
    points = fields.Integer(required=True)
    cards = fields.List(fields.String(), metadata=about("Rucki Zucki: the cards left in the hand."))
    tricks = fields.Integer(metadata=about("24: tricks taken."))
    factor = fields.Integer(metadata=about("24: 4 if blind, 2 if yellow was trump last, else 1."))
    penalty = fields.Integer(metadata=about("24: 6 for no trick, 12 for the caller, else 0."))
    dropped_out = fields.Boolean(metadata=about("24: whether the seat had dropped out."))


class EventSchema(Answer):
    """Something that happened. Its type decides which other fields it has."""

    type = fields.String(required=True, metadata=about("Ignore types that you do not know."))
    index = fields.Integer(
        required=True, metadata=about("The position of the move that caused it.")
    )
    seat = Seat(
        about="Who acted, won the trick, conceded or ran out of time. In round_started it is the "
        "dealer, and for an opening card null. order_changed, trump_changed, round_scored and "
        "match_over have none.",
        allow_none=True,
    )
    round = fields.Integer(metadata=about("In round_started and round_scored."))
    cards = fields.List(
        fields.String(),
        metadata=about('In dealt, drawn and discarded. Other seats see "?". It may be empty.'),
    )
    card = fields.String(metadata=about("In laid and played."))
    field = fields.String(metadata=about("In laid."))
    trump = fields.String(
        metadata=about("In trump_called and trump_changed, and in played if it was declared.")
    )
    forfeited = fields.Boolean(
        metadata=about("In timed_out, if the seat has lost the match by that.")
    )
    blind = fields.Boolean(metadata=about("In trump_called."))
    order = fields.String(metadata=about("In order_changed, and in played if it was declared."))
    points = fields.List(fields.Integer(), metadata=about("In round_scored: what each seat adds."))
    scores = fields.List(fields.Integer(), metadata=about("In round_scored and match_over."))
    reasons = fields.List(fields.Nested(ReasonSchema), metadata=about("In round_scored."))
    winners = fields.List(Seat(), metadata=about("In match_over."))
    losers = fields.List(Seat(), metadata=about("In match_over."))
    text = fields.String(metadata=about("With describe: the event as a sentence."))
    cause = fields.String(metadata=about("With describe, in round_scored: why the round ended."))
    lines = fields.List(
        fields.String(),
        metadata=about("With describe, in round_scored: how each seat's points came about."),
    )


def write_event(numbered: Numbered) -> Json:
    index, event = numbered
    written = {"type": event.type, "index": index, **write_fields(event)}
    if isinstance(event, RoundScored):
        written["reasons"] = [write_fields(reason) for reason in event.reasons]
    return written


def event_list(
    description: str = "What happened, in order.", *, required: bool = True
) -> fields.List[Any]:
    return fields.List(Coded(EventSchema), required=required, metadata=about(description))


def write_events_for(seat: int | None, events: Iterable[Numbered]) -> Iterator[Json]:
    """Write the events as this seat may see them. None stands for a spectator."""
    return (write_event((index, event.seen_by(seat))) for index, event in events)

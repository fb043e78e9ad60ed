"""Events on the wire: one flat object for all games."""

from collections.abc import Iterable

from rules.events import Event, Reason, RoundScored
from schemas.base import AnswerSchema, Json
from schemas.fields import Flag, Number, Object, Seat, Text
from schemas.game import write_fields
from schemas.lists import ListOf
from schemas.pacing import paced


class ReasonSchema(AnswerSchema):
    """Why a seat gets its points. In 24, points = (penalty - tricks) * factor."""

    seat = Seat(required=True)
    points = Number(required=True)
    cards = ListOf(Text(), "Rucki Zucki: the cards left in the hand.")
    tricks = Number("24: tricks taken.")
    factor = Number("24: 4 if blind, 2 if yellow was the last trump, else 1.")
    penalty = Number("24: 6 for no trick, 12 for the caller, else 0.")
    dropped_out = Flag("24: whether the seat had dropped out.")


class EventSchema(AnswerSchema):
    """Something that happened. Its type decides which other fields it has."""

    type = Text(
        "Known values: round_started, dealt, drawn, discarded, laid, joker_taken, turn_ended, "
        "stayed, dropped_out, trick_won, trump_called, played, order_changed, trump_changed, "
        "round_scored, match_over. Ignore types that you do not know.",
        required=True,
    )
    index = Number("The position of the move that caused it.", required=True)
    seat = Seat("Who did it; the dealer in round_started; null for an opening card.", nullable=True)
    round = Number("In round_started and round_scored.")
    cards = ListOf(Text(), 'In dealt, drawn and discarded; "?" in the copies of other seats.')
    card = Text("In laid and played.")
    field = Text("In laid.")
    trump = Text("In trump_called and trump_changed, and in played if declared.")
    blind = Flag("In trump_called.")
    order = Text("In order_changed, and in played if declared.")
    points = ListOf(Number(), "In round_scored: what each seat adds.")
    scores = ListOf(Number(), "In round_scored and match_over: the new totals.")
    reasons = ListOf(Object(ReasonSchema()), "In round_scored, per seat.")
    winners = ListOf(Seat(), "In match_over.")
    losers = ListOf(Seat(), "In match_over.")


def event_list(about: str = "What happened, in order.") -> ListOf:
    return ListOf(Object(EventSchema()), about, required=True)


def write_reasons(reasons: Iterable[Reason]) -> list[Json]:
    return [write_fields(reason) for reason in reasons]


def _write_event(index: int, event: Event) -> Json:
    written = {"type": event.type, "index": index, **write_fields(event)}
    if isinstance(event, RoundScored):
        written["reasons"] = write_reasons(event.reasons)
    return written


def write_events(events: Iterable[tuple[int, Event]]) -> list[Json]:
    """Everything, for whoever holds the complete state."""
    return [_write_event(index, event) for index, event in paced(events)]


def write_events_for(seat: int | None, events: Iterable[tuple[int, Event]]) -> list[Json]:
    """A seat's copy; None is a spectator."""
    return write_events((index, event.seen_by(seat)) for index, event in events)

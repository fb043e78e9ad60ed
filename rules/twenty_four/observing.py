"""Follows a round of 24 that is played with real cards."""

from collections.abc import Iterator, Mapping, Sequence

from rules.cards import Card
from rules.errors import FieldCode, Malformed, ObserverCode, Violation
from rules.match import Match
from rules.twenty_four.cards import BIT, COLOUR_OF, DECK, Colour
from rules.twenty_four.inference import history, not_followed
from rules.twenty_four.legality import Code, violations
from rules.twenty_four.moves import Exchange, Move, Play
from rules.twenty_four.state import Options, State, deal
from rules.twenty_four.tricks import PlayedCard, winning_play

__all__ = [
    "NOT_IN_HAND", "WAIVABLE", "cards_used", "first_view", "place_of", "ruled_out", "violations",
]  # fmt: skip

NOT_IN_HAND = Code.CARD_NOT_IN_HAND
WAIVABLE = (
    Code.MUST_FOLLOW_COLOUR,
    ObserverCode.REVOKED,
    Code.BLIND_NEEDS_25,
    Code.EXCHANGE_LOCKED,
    Code.DROP_OUT_LOCKED,
    Code.ORDER_NEEDS_ONE,
    Code.TRUMP_CHANGE_OFF,
    Code.TRUMP_NEEDS_TWO,
    Code.DECLARE_NEEDS_LEAD,
)


def first_view(match: Match[Options], opening: Card | None) -> State:
    if opening is not None:
        detail = 'In 24 no card is turned up: leave "opening" out.'
        raise Malformed(FieldCode.NOT_ALLOWED, detail, "opening")
    return deal(match)


def cards_used(move: Move) -> Sequence[Card]:
    if isinstance(move, Play):
        return (move.card,)
    return move.cards if isinstance(move, Exchange) else ()


def _numbered_tricks(view: State) -> Iterator[tuple[int, Sequence[PlayedCard]]]:
    first = sum(view.won) - len(view.tricks) + 1
    return enumerate((*(trick.plays for trick in view.tricks), view.trick), first)


def place_of(view: State, card: Card) -> Mapping[str, object] | None:
    for seat, pile in enumerate(view.discards):
        if pile & BIT[card]:
            return {"place": "discards", "seat": seat}
    for number, plays in _numbered_tricks(view):
        for play in plays:
            if play.card == card:
                return {"place": "trick", "seat": play.seat, "trick": number}
    return None


def ruled_out(view: State, seat: int) -> Mapping[Card, Violation]:
    found: dict[Card, Violation] = {}
    for (number, plays), trumps in zip(_numbered_tricks(view), _possible_trumps(view), strict=True):
        for play in plays[1:]:
            if play.seat == seat:
                facts = {"seat": seat, "colour": COLOUR_OF[trumps[0]][plays[0].card]}
                for card in DECK.names(not_followed(view, plays[0], play, trumps)):
                    proof = facts | {"trick": number, "card": card}
                    found.setdefault(card, Violation(ObserverCode.REVOKED, proof))
    return found


def _possible_trumps(view: State) -> list[Sequence[Colour]]:
    """Return the colours that can have been trump in each trick.

    Once a 2 has changed trump, the state no longer says which colour was called. The winners of the
    tricks until then narrow it down.
    """
    tricks = list(history(view))
    unsure = [(plays, order) for plays, trumps, order in tricks if trumps[1:]]
    called = tricks[0][1]
    if unsure and view.tricks and len(view.tricks) == sum(view.won):
        declared = next(play.trump for play in unsure[-1][0] if play.trump)
        fitting = [
            colour
            for colour in called
            if colour != declared
            and all(
                winning_play(plays, colour, order).seat == trick.winner
                for (plays, order), trick in zip(unsure, view.tricks, strict=False)
            )
        ]
        called = fitting or called
    return [called if trumps[1:] else trumps for _, trumps, _ in tricks]

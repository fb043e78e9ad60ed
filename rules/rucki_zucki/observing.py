"""Follows a round of Rucki Zucki that is played with real cards."""

from collections.abc import Iterator, Mapping, Sequence

from rules.cards import FACE_DOWN, Card
from rules.errors import FieldCode, Malformed, Violation
from rules.match import Match
from rules.rucki_zucki.cards import BIT, DECK, JOKER
from rules.rucki_zucki.moves import Code, Lay, LayJoker, Move, violation
from rules.rucki_zucki.state import HAND_SIZE, Options, State, opened

NOT_IN_HAND = Code.CARD_NOT_IN_HAND
WAIVABLE = (Code.NOT_ADJACENT, Code.OWN_JOKER, Code.ALREADY_LAID, Code.MUST_LAY_OR_DRAW)


def violations(view: State, move: Move) -> Iterator[Violation]:
    """Yield the first rule that the move breaks. If that can be waived, there is no second."""
    return filter(None, [violation(view, move)])


def first_view(match: Match[Options], opening: Card | None) -> State:
    if opening is None:
        detail = 'The field "opening" is required: the card that was turned up.'
        raise Malformed(FieldCode.REQUIRED, detail, "opening")
    hands = (HAND_SIZE * BIT[FACE_DOWN],) * match.players
    return opened(
        match, hands, opening, (FACE_DOWN,) * (len(DECK.cards) - 1 - HAND_SIZE * len(hands))
    )


def cards_used(move: Move) -> Sequence[Card]:
    if isinstance(move, Lay):
        return (move.card,)
    return (JOKER,) if isinstance(move, LayJoker) else ()


def place_of(view: State, card: Card) -> Mapping[str, object] | None:
    if card == JOKER:
        return view.joker and {"place": "board", "field": view.joker.field}
    return {"place": "board", "field": card} if view.laid & BIT[card] else None


def ruled_out(view: State, seat: int) -> Mapping[Card, Violation]:
    """Rule out nothing, since no rule of this game depends on the cards that stay in a hand."""
    return {}

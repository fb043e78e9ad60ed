"""What the mover can tell about the cards that it does not see."""

from collections.abc import Iterator, Sequence
from random import Random

from rules.cards import FACE_DOWN, FACE_UP, Card, CardSet, count, has_hidden
from rules.rucki_zucki.cards import BIT, DECK, JOKER, JOKER_BIT
from rules.rucki_zucki.state import State, is_face_up
from rules.rucki_zucki.state import view as seen_by
from rules.sampling import weighted_shuffle

# How much likelier a seat is to hold a card than it would be by chance.
_ODDS_PER_NEIGHBOUR = 0.6
_LAST_CARD_ODDS_PER_NEIGHBOUR = 0.25
_MOST_NEIGHBOURS = 3
_JOKER_ODDS_BY_SIZE = {1: 0.05, 2: 0.3, 3: 0.6}


def known(state: State) -> State:
    """If a view shows the joker in a hand, it was taken from the board, and so everyone knows."""
    view = seen_by(state, state.turn)
    if is_face_up(state) or set(state.stock) - {FACE_DOWN}:
        return view
    pairs = zip(view.hands, state.hands, strict=True)
    turned_up = JOKER_BIT - BIT[FACE_DOWN]
    return view._replace(
        hands=tuple(seen + turned_up if held & ~seen & JOKER_BIT else seen for seen, held in pairs)
    )


def unseen(state: State) -> CardSet:
    seen = state.hands[state.mover] | state.laid | (JOKER_BIT if state.joker else 0)
    return DECK.everything & ~seen


def deals(view: State, rng: Random) -> Iterator[State]:
    cards = DECK.names(unseen(view) & ~sum(view.hands))
    sizes = {
        seat: count(hand & ~FACE_UP) for seat, hand in enumerate(view.hands) if has_hidden(hand)
    }
    # The shortest hands are the fussiest, so they choose first.
    odds = {
        seat: _odds(view, count(view.hands[seat]), cards)
        for seat in sorted(sizes, key=sizes.__getitem__)
    }
    while True:
        hands, rest = [hand & FACE_UP for hand in view.hands], list(cards)
        for seat, wishes in odds.items():
            rest = weighted_shuffle({card: wishes[card] for card in rest}, rng)
            hands[seat] |= DECK.set_of(rest[: sizes[seat]])
            rest = rest[sizes[seat] :]
        rng.shuffle(rest)
        yield view._replace(hands=tuple(hands), stock=tuple(rest))


def _odds(view: State, size: int, cards: Sequence[Card]) -> dict[Card, float]:
    """Hunches: a card that has long been layable would lie by now, above all a last one."""
    neighbours = view.match.options.board.neighbours
    each = _LAST_CARD_ODDS_PER_NEIGHBOUR if size == 1 else _ODDS_PER_NEIGHBOUR
    return {
        card: _JOKER_ODDS_BY_SIZE.get(size, 1)
        if card == JOKER
        else each ** min(count(neighbours[BIT[card]] & view.occupied), _MOST_NEIGHBOURS)
        for card in cards
    }

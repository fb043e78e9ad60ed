"""Guesses at the cards of Rucki Zucki that the mover cannot see."""

from collections.abc import Iterator, Sequence
from random import Random

from rules import hiding
from rules.cards import FACE_DOWN, FACE_UP, Card, CardSet, count, has_hidden
from rules.rucki_zucki.cards import BIT, DECK, JOKER, JOKER_BIT
from rules.rucki_zucki.state import State
from rules.sampling import weighted_shuffle

# Factors on the odds that a seat holds a card. At 1, it is as likely as by chance.
_ODDS_PER_NEIGHBOUR = 0.6
_LAST_CARD_ODDS_PER_NEIGHBOUR = 0.25
_MOST_NEIGHBOURS = 3
_JOKER_ODDS_BY_SIZE = {1: 0.05, 2: 0.3, 3: 0.6}


def known(state: State) -> State:
    """Return the mover's view. If `state` is a view that shows who holds the joker, keep that.

    A view shows it only if the joker was taken from the board, which everyone has seen.
    """
    view = hiding.view(state, state.turn)
    is_view = set(state.stock) == {FACE_DOWN} if state.stock else any(map(has_hidden, state.hands))
    if not is_view:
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
    # The shortest hands have the most uneven odds, so they get their cards first.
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
    """Rate each card's odds to be in a hand of this size. Cards that fit are seldom held back."""
    neighbours = view.match.options.board.neighbours
    each = _LAST_CARD_ODDS_PER_NEIGHBOUR if size == 1 else _ODDS_PER_NEIGHBOUR
    return {
        card: _JOKER_ODDS_BY_SIZE.get(size, 1)
        if card == JOKER
        else each ** min(count(neighbours[BIT[card]] & view.occupied), _MOST_NEIGHBOURS)
        for card in cards
    }

"""Rules of thumb for Rucki Zucki, and what a search needs."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from rules.cards import CardSet, count, has_hidden
from rules.match import Match
from rules.rucki_zucki.cards import DECK, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.chains import Prospects, lay_everything, lay_waves, prospects
from rules.rucki_zucki.moves import DRAW, END_TURN, Lay, LayJoker, Move, lays_of
from rules.rucki_zucki.state import Options, State

_COST_OF_OPENING_A_FIELD = 15
_CARDS_TRIED = 5
_CARDS_PER_SEARCH = 3500
_MOST_PLAYOUTS = 200
_LUCK_PER_ROUND = 30


def keeps_turn(move: Move) -> bool:
    return isinstance(move, Lay | LayJoker)


def steady(state: State) -> Sequence[Move]:
    """Go out if possible. Else lay one card a turn, which avoids drawing and opens little up.

    The joker is saved for going out. When the round may end at once, shed all that can go.
    """
    hand = prospects(state)
    in_danger = len(state.stock) <= 1 or _is_another_nearly_out(state)
    if in_danger or hand.has_joker or not hand.stuck:
        chain, left = lay_everything(state, hand)
        if not left:
            return chain
        if in_danger and chain:
            return (*chain, END_TURN)
    if state.phase != "open":
        return (END_TURN,)
    if not hand.ready:
        return (DRAW,)
    return (*lays_of(hand.swap or _best_card(state, hand)), END_TURN)


def _is_another_nearly_out(state: State) -> bool:
    sizes = list(map(count, state.hands))
    del sizes[state.mover]
    return 1 in sizes


def _best_card(state: State, hand: Prospects) -> CardSet:
    """A high card that opens few new fields for the others."""
    cards = hand.waves[0]
    if cards.bit_count() == 1:
        return cards
    neighbours = state.match.options.board.neighbours
    occupied = state.occupied
    others = NUMBER_BITS & ~(occupied | hand.ready | hand.stuck)
    best, best_worth = 0, -math.inf
    while cards:
        card = cards & -cards
        cards ^= card
        worth: float = card.bit_length()  # its number
        touched = neighbours[card] & others
        while touched:
            field = touched & -touched
            touched ^= field
            if not neighbours[field] & occupied:
                worth -= _COST_OF_OPENING_A_FIELD
        if worth > best_worth:
            best, best_worth = card, worth
    return best


def candidates(view: State) -> Sequence[Sequence[Move]]:
    first = tuple(steady(view))
    hand = prospects(view)
    everything, left = lay_everything(view, hand)
    if not left or view.phase == "last_lay":
        return [first]
    singles = lay_waves(hand.waves[:1])[-_CARDS_TRIED:]
    chains = [*([lay] for lay in singles), lay_waves(hand.waves), everything]
    plans: list[tuple[Move, ...]] = [first, *((*chain, END_TURN) for chain in chains if chain)]
    plans.append((DRAW,) if view.phase == "open" else (END_TURN,))
    return list(dict.fromkeys(plans))


def deals(view: State, rng: Random) -> Iterator[State]:
    """A state keeps no history of turns, so any split of the unseen cards is as good as another."""
    seen = view.hands[view.mover] | view.laid | (JOKER_BIT if view.joker else 0)
    cards = list(DECK.names(DECK.everything & ~seen))
    while True:
        rng.shuffle(cards)
        pile = iter(cards)
        hands = tuple(
            DECK.set_of(islice(pile, count(hand))) if has_hidden(hand) else hand
            for hand in view.hands
        )
        yield view._replace(hands=hands, stock=tuple(pile))


def playouts(view: State) -> int:
    # A round lasts the longer, the more cards are held and the fewer fields are open.
    length = sum(map(count, view.hands)) + len(view.stock) // 3
    return min(_MOST_PLAYOUTS, _CARDS_PER_SEARCH // length)


def luck(match: Match[Options]) -> float:
    return _LUCK_PER_ROUND * math.sqrt(max(1, match.options.last_round - match.round))

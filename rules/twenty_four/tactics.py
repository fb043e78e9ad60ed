"""The `Tactics` of 24: the steady bot's rules of thumb, and what a search needs."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement, product

from rules.cards import Card
from rules.fitted import LUCK
from rules.match import Match, clockwise
from rules.twenty_four import effects
from rules.twenty_four.cards import BIT, COLOURS, DECK, ONES, TWOS, Colour
from rules.twenty_four.inference import deals, known
from rules.twenty_four.instinct import traits
from rules.twenty_four.legality import (
    drop_out_is_locked,
    exchange_limit,
    legal_moves,
    playable,
    violation,
)
from rules.twenty_four.moves import CallTrump, DropOut, Exchange, Look, Move, Play, Stay
from rules.twenty_four.scoring import TricksTaken, count_tricks, factor_of
from rules.twenty_four.state import FEWEST_SEATS_IN, Options, State
from rules.twenty_four.tricks import TRICKS_PER_ROUND, declared, strengths, winning_play
from rules.twenty_four.worth import GOOD_CARD, TRUMP_WORTH, WORTH, weakest_first

__all__ = [
    "candidates", "deals", "extremes", "keeps_turn", "known", "luck", "patient", "playouts",
    "steady", "traits",
]  # fmt: skip

_PLAY = {card: Play(card) for card in DECK.cards}  # saves 9% of a ranking
_ONLY_CARD = {bit: card for card, bit in BIT.items()}  # spares a sort, and 8% of a ranking
_PLAYS_PER_SEARCH = 8000
_MOST_PLAYOUTS = 600


def keeps_turn(move: Move) -> bool:
    return False


def steady(state: State) -> Sequence[Move]:
    """Look, call the longest colour, exchange weak cards, and win tricks as cheaply as possible."""
    if state.phase == "play":
        return (_with_best_declaration(state, _card_to_play(state)),)
    if state.phase == "blind":
        return (Look(),)
    if state.phase == "trump":
        return (_calls(state)[0],)
    hand = weakest_first(state, state.hands[state.mover])
    worth = WORTH[state.called_trump, state.order]
    weak = tuple([card for card in hand if worth[card] < GOOD_CARD])
    if state.phase == "exchange":
        return (Exchange(weak[: exchange_limit(state)]),)
    # With more seats in the round, it takes more good cards to win a trick.
    hopeless = len(hand) - len(weak) < (2 if state.seats_in > 3 else 1)
    return (DropOut() if hopeless and not violation(state, DropOut()) else Stay(),)


# No move ends a round early, so there is nothing to wait for.
patient = steady


def _calls(state: State) -> list[CallTrump]:
    """Return the four calls, beginning with the one that gives the hand the best trumps."""
    hand = DECK.names(state.hands[state.mover])

    def trumps_if_called(colour: Colour) -> int:
        worths = map(WORTH[colour, state.order].__getitem__, hand)
        return sum(worth for worth in worths if worth >= TRUMP_WORTH)

    return [CallTrump(colour) for colour in sorted(COLOURS, key=trumps_if_called, reverse=True)]


def _card_to_play(state: State) -> Card:
    allowed = playable(state)
    if only := _ONLY_CARD.get(allowed):
        return only
    cards = weakest_first(state, allowed)
    trump, order, trick = state.called_trump, state.order, state.trick
    if trick:
        strength = strengths(trick[0].card, trump, order)
        best = max([strength[play.card] for play in trick])
        for card in cards:
            if strength[card] > best:
                return card
        return cards[0]
    # With many trumps, lead one to force out the others'. With few, save them.
    worth = WORTH[trump, order]
    others = [card for card in cards if worth[card] < TRUMP_WORTH]
    return others[-1] if 2 * len(others) > len(cards) else cards[-1]


def _with_best_declaration(state: State, card: Card) -> Play:
    if not BIT[card] & (ONES | TWOS if state.match.options.two_changes_trump else ONES):
        return _PLAY[card]
    rest = DECK.names(state.hands[state.mover] - BIT[card])
    trump, order = declared(state.trick, state.called_trump, state.order)

    def worth_of_rest(play: Play) -> int:
        return sum(map(WORTH[play.trump or trump, play.order or order].__getitem__, rest))

    plays = [move for move in legal_moves(state) if isinstance(move, Play) and move.card == card]
    return max(plays, key=worth_of_rest)


def candidates(view: State) -> Sequence[Sequence[Move]]:
    others = legal_moves(view)
    if view.phase == "trump":
        others = [*_calls(view)[:2], CallTrump("yellow")]
    return [(move,) for move in dict.fromkeys([*steady(view), *others])]


def extremes(view: State, plan: Sequence[Move]) -> Iterator[Sequence[TricksTaken]]:
    """Yield every split of the tricks that are left, at every factor that the round can get."""
    after = reduce(effects.play, plan, view)
    may_change = after.trump is None or (view.match.options.two_changes_trump and any(after.hands))
    trumps = COLOURS if may_change else [after.trump]
    factors = {factor_of(trump, blind=after.blind) for trump in trumps}
    # A seat that drops out gets no penalty. That may still spare the mover, the others or both.
    undecided, mover = _may_drop_out(after), {view.mover}
    spared = {undecided & mover, undecided - mover, undecided}
    for won in _splits(after):
        for factor, seats in product(factors, spared):
            yield count_tricks(view.match, won, factor, {*after.out, *seats})


def _may_drop_out(state: State) -> frozenset[int]:
    match = state.match
    is_too_late = state.phase in ("play", "over") or state.seats_in <= FEWEST_SEATS_IN
    if is_too_late or not match.options.drop_out:
        return frozenset()
    seats = clockwise(match.start_player, match.players)
    to_be_asked = seats[seats.index(state.mover) if state.phase == "drop" else 1 :]
    return frozenset(seat for seat in to_be_asked if not drop_out_is_locked(match, seat))


def _splits(state: State) -> Iterator[list[int]]:
    """Yield each count of tricks per seat with which the round can end."""
    seats = [seat for seat in range(len(state.hands)) if seat not in state.out]
    beaten = {played.seat for played in state.trick}
    if state.trick:
        beaten.remove(winning_play(state.trick, state.called_trump, state.order).seat)
    for takers in combinations_with_replacement(seats, TRICKS_PER_ROUND - sum(state.won)):
        if not (takers and beaten.issuperset(takers)):
            yield [won + takers.count(seat) for seat, won in enumerate(state.won)]


def playouts(view: State) -> int:
    # The calls and exchanges take about as long as four more tricks.
    length = TRICKS_PER_ROUND - sum(view.won) + (4 if view.phase != "play" else 1)
    return min(_MOST_PLAYOUTS, _PLAYS_PER_SEARCH // (length * view.seats_in))


def luck(match: Match[Options]) -> float:
    """Estimate how far the totals can still swing. The nearer the match's end, the less."""
    within_reach = TRICKS_PER_ROUND * (match.options.last_round - match.round)
    if match.options.losing_points:
        within_reach = min(within_reach, match.options.losing_points - max(match.scores))
    return LUCK[Options.game][match.players] * math.sqrt(max(2, min(*match.scores, within_reach)))

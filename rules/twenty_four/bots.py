"""Rules of thumb for 24, and what a search needs."""

import math
from collections.abc import Sequence

from rules.cards import Card, CardSet
from rules.match import Match
from rules.twenty_four.cards import BIT, COLOURS, DECK, ONES, TWOS, Colour
from rules.twenty_four.inference import deals
from rules.twenty_four.legality import exchange_limit, legal_moves, playable, violation
from rules.twenty_four.moves import CallTrump, DropOut, Exchange, Look, Move, Play, Stay
from rules.twenty_four.state import Options, State
from rules.twenty_four.tricks import TRICKS_PER_ROUND, declared, strengths
from rules.twenty_four.worth import GOOD_CARD, TRUMP_WORTH, WORTH

__all__ = ["candidates", "deals", "keeps_turn", "luck", "playouts", "steady"]

_PLAY = {card: Play(card) for card in DECK.cards}
_PLAYS_PER_SEARCH = 8000
_MOST_PLAYOUTS = 600
_LUCK_PER_ROOT_POINT = 1.75


def keeps_turn(move: Move) -> bool:
    return False


def steady(state: State) -> Sequence[Move]:
    """Look, call the longest colour, exchange weak cards, and win tricks as cheaply as it can."""
    if state.phase == "play":
        return (_with_best_declaration(state, _card_to_play(state)),)
    if state.phase == "blind":
        return (Look(),)
    if state.phase == "trump":
        return (_calls(state)[0],)
    hand = _weakest_first(state, state.hands[state.mover])
    worth = WORTH[state.called_trump, state.order]
    weak = tuple([card for card in hand if worth[card] < GOOD_CARD])
    if state.phase == "exchange":
        return (Exchange(weak[: exchange_limit(state)]),)
    # With more seats in, fewer cards take a trick.
    hopeless = len(hand) - len(weak) < (2 if state.seats_in > 3 else 1)
    return (DropOut() if hopeless and not violation(state, DropOut()) else Stay(),)


def _calls(state: State) -> list[CallTrump]:
    """The colours, the one that makes the most of the hand first."""
    hand = DECK.names(state.hands[state.mover])

    def trumps_if_called(colour: Colour) -> int:
        worths = map(WORTH[colour, state.order].__getitem__, hand)
        return sum(worth for worth in worths if worth >= TRUMP_WORTH)

    return [CallTrump(colour) for colour in sorted(COLOURS, key=trumps_if_called, reverse=True)]


def _weakest_first(state: State, cards: CardSet) -> list[Card]:
    return sorted(DECK.names(cards), key=WORTH[state.called_trump, state.order].__getitem__)


def _card_to_play(state: State) -> Card:
    cards = _weakest_first(state, playable(state))
    if len(cards) == 1:
        return cards[0]
    trump, order, trick = state.called_trump, state.order, state.trick
    if trick:
        strength = strengths(trick[0].card, trump, order)
        best = max([strength[play.card] for play in trick])
        for card in cards:
            if strength[card] > best:
                return card
        return cards[0]
    # Draw trumps from a hand that is long in them; else save them and lead the best other card.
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
    elif view.phase == "exchange":
        hand = _weakest_first(view, view.hands[view.mover])
        others = [Exchange(tuple(hand[:size])) for size in range(exchange_limit(view) + 1)]
    return [(move,) for move in dict.fromkeys([*steady(view), *others])]


def playouts(view: State) -> int:
    # The calls and exchanges take about as long as four more tricks.
    length = TRICKS_PER_ROUND - sum(view.won) + (4 if view.phase != "play" else 1)
    return min(_MOST_PLAYOUTS, _PLAYS_PER_SEARCH // (length * view.seats_in))


def luck(match: Match[Options]) -> float:
    """The nearer the leader is to 0, the fewer rounds are left."""
    return _LUCK_PER_ROOT_POINT * math.sqrt(max(2, min(match.scores)))

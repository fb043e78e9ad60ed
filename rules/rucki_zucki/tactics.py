"""The `Tactics` of Rucki Zucki: the steady bot's rules of thumb, and what a search needs."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import add

from rules.cards import FACE_UP, CardSet, count, with_seat
from rules.fitted import LUCK
from rules.match import Match
from rules.rucki_zucki.board import JOKER_FIELDS
from rules.rucki_zucki.cards import DECK, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.chains import Prospects, lay_everything, lay_waves, prospects
from rules.rucki_zucki.inference import deals, known, unseen
from rules.rucki_zucki.instinct import traits
from rules.rucki_zucki.moves import DRAW, END_TURN, Lay, LayJoker, Move, lays_of, play
from rules.rucki_zucki.scoring import CardsLeft, count_hands, points_of
from rules.rucki_zucki.state import Options, State

__all__ = [
    "candidates", "deals", "extremes", "keeps_turn", "known", "luck", "patient", "playouts",
    "steady", "traits",
]  # fmt: skip

_COST_OF_OPENING_A_FIELD = 15
_CARDS_TRIED = 5
_CARDS_PER_SEARCH = 3500
_MOST_PLAYOUTS = 200
# The others' cards are taken as this much above average, since waiting seldom wins a match.
_HOPED_FOR_HAND = 1.2
# The highest total grows by about this much in a round.
_POINTS_PER_ROUND = 70
_SINGLE_CARDS = frozenset(DECK.bit.values())  # saves 3% of a ranking, against counting each hand


def keeps_turn(move: Move) -> bool:
    return isinstance(move, Lay | LayJoker)


def steady(state: State) -> Sequence[Move]:
    """Go out if possible. Else lay one card a turn, which avoids drawing and opens few fields.

    Save the joker for going out. When the round may end at once, lay all that fits.
    """
    hand = prospects(state)
    if not (hand.ready or hand.has_joker):
        return (DRAW if state.phase == "open" else END_TURN,)
    in_danger = may_end_at_once(state)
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


def may_end_at_once(state: State) -> bool:
    others = with_seat(state.hands, state.mover, 0)
    return len(state.stock) <= 1 or not _SINGLE_CARDS.isdisjoint(others)


def _best_card(state: State, hand: Prospects) -> CardSet:
    """Choose a high card that opens few new fields for the others."""
    cards = hand.waves[0]
    if cards.bit_count() == 1:  # saves 4% of a ranking
        return cards
    neighbours = state.match.options.board.neighbours
    occupied = state.occupied
    others = NUMBER_BITS & ~(occupied | hand.ready | hand.stuck)
    best, best_worth = 0, -math.inf
    while cards:
        card = cards & -cards
        cards ^= card
        worth: float = card.bit_length()  # the card's number
        touched = neighbours[card] & others
        while touched:  # saves 1% of a ranking, against calling `Board.beside`
            field = touched & -touched
            touched ^= field
            if not neighbours[field] & occupied:
                worth -= _COST_OF_OPENING_A_FIELD
        if worth > best_worth:
            best, best_worth = card, worth
    return best


def patient(state: State) -> Sequence[Move]:
    """Play like `steady`, but do not go out if that would likely end the match and lose it."""
    plan = steady(state)
    # A plan that ends with a lay goes out, since any other would have to end the turn.
    if not (keeps_turn(plan[-1]) and _would_likely_end_and_lose(state)):
        return plan
    if state.phase != "open":
        return plan if state.phase == "last_lay" else (END_TURN,)
    hand = prospects(state)
    if hand.ready and count(state.hands[state.mover]) > 1:
        return (*lays_of(_best_card(state, hand)), END_TURN)
    return (DRAW,)


def _would_likely_end_and_lose(state: State) -> bool:
    """Tell whether going out ends and loses the match, even if the others hold high cards."""
    match = state.match
    is_last = match.round == match.options.last_round
    if not (is_last or match.options.points_limit):
        return False
    hidden = unseen(state)
    per_card = _HOPED_FOR_HAND * points_of(hidden) / count(hidden)
    gains = [per_card * count(hand) for hand in with_seat(state.hands, state.mover, 0)]
    if not (is_last or match.options.is_decided(list(map(add, match.scores, gains)))):
        return False
    totals = match.contending_totals
    return any(
        total + gain < totals[state.mover] for total, gain in zip(totals, gains, strict=True)
    )


def candidates(view: State) -> Sequence[Sequence[Move]]:
    first = tuple(steady(view))
    hand = prospects(view)
    everything, left = lay_everything(view, hand)
    if view.phase == "last_lay" or not (left or _may_gain_by_waiting(view)):
        return [first]
    singles = lay_waves(hand.waves[:1])[-_CARDS_TRIED:]
    most = everything if left else _lay_all_but_one(view)
    chains = [*([lay] for lay in singles), lay_waves(hand.waves), most]
    plans: list[tuple[Move, ...]] = [first]
    plans += [
        (*chain, END_TURN) for chain in chains if chain and _after(view, chain).turn is not None
    ]
    plans.append((DRAW,) if view.phase == "open" else (END_TURN,))
    return list(dict.fromkeys(plans))


def _may_gain_by_waiting(view: State) -> bool:
    """Tell whether staying in may pay: only if going out can end a match that is not yet lost."""
    match = view.match
    caught = map(points_of, with_seat(_costliest_hands(view, others_move=False), view.mover, 0))
    if match.round != match.options.last_round:
        return match.options.is_decided(list(map(add, match.scores, caught)))
    scores = view.match.contending_totals
    costliest = _costliest_hands(view, others_move=True)
    return all(
        total + points_of(hand) >= scores[view.mover]
        for total, hand in zip(scores, costliest, strict=True)
    )


def _lay_all_but_one(view: State) -> list[Move]:
    """Return a chain that keeps just one card, the lowest possible, of a hand that could go out."""
    held = view.hands[view.mover]
    for card in DECK.names(held):
        rest = view._replace(hands=with_seat(view.hands, view.mover, held - DECK.bit[card]))
        chain, left = lay_everything(rest, prospects(rest))
        if not left:
            return chain
    return []


def _after(state: State, moves: Sequence[Move]) -> State:
    return reduce(play, moves, state)


def extremes(view: State, plan: Sequence[Move]) -> Iterator[Sequence[CardsLeft]]:
    """Yield the mover's fewest points against the others' most, and the other way round."""
    seat, after = view.mover, _after(view, plan)
    others_move = after.turn not in (seat, None)
    held, hidden = after.hands[seat] & FACE_UP, DECK.names(unseen(view))
    least, most = (held, held) if after.turn is None else (0, DECK.everything)
    if after.turn == seat:
        # The mover has drawn the last card. At worst that is the highest, and helps to lay nothing.
        known = after._replace(hands=with_seat(after.hands, seat, held))
        most = lay_everything(known, prospects(known))[1] | DECK.set_of(hidden[-1:])
    cheapest = tuple(0 if others_move else DECK.set_of(hidden[: count(h)]) for h in view.hands)
    yield count_hands(with_seat(_costliest_hands(view, others_move=others_move), seat, least))
    yield count_hands(with_seat(cheapest, seat, most))
    if view.match.options.points_limit:
        # Both scorings above may reach the limit, although the match could go on.
        yield count_hands(with_seat(cheapest, seat, least))


def _costliest_hands(view: State, *, others_move: bool) -> tuple[CardSet, ...]:
    """Return each seat's worst possible hand. If it moves again, it may draw or take the joker."""
    joker_is_fixed = view.joker and view.joker.field in JOKER_FIELDS
    joker = JOKER_BIT if others_move and not joker_is_fixed else 0
    cards = DECK.names(unseen(view) | joker)[::-1]
    draws = len(view.stock) if others_move else 0
    return tuple(DECK.set_of(cards[: count(hand) + draws]) for hand in view.hands)


def playouts(view: State) -> int:
    # A playout takes longer if many cards are held, or if a large stock means an empty board.
    length = sum(map(count, view.hands)) + len(view.stock) // 3
    return min(_MOST_PLAYOUTS, _CARDS_PER_SEARCH // length)


def luck(match: Match[Options]) -> float:
    rounds_left: float = match.options.last_round - match.round
    if limit := match.options.points_limit:
        rounds_left = min(rounds_left, (limit - max(match.scores)) / _POINTS_PER_ROUND)
    return LUCK[Options.game][match.players] * math.sqrt(max(1, rounds_left))

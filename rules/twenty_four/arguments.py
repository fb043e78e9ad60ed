"""Finds what speaks for one move of 24 over another."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from operator import and_

from rules.advice import Argument
from rules.cards import Card, CardSet, count
from rules.twenty_four.cards import BIT, CARDS_OF, COLOUR_OF, DECK, ONES, RANK, Colour
from rules.twenty_four.habits import Habit
from rules.twenty_four.inference import ruled_out, unseen
from rules.twenty_four.legality import playable
from rules.twenty_four.moves import CallBlind, CallTrump, DropOut, Exchange, Look, Move, Play, Stay
from rules.twenty_four.scoring import count_tricks, factor_of
from rules.twenty_four.state import BLIND_TRUMP, State
from rules.twenty_four.tricks import strengths
from rules.twenty_four.worth import WORTH, next_trick, weakest_first

_MIDDLE_RANK = 6
_HIGH_RANK = 10


class Kind(Enum):
    LOOKS = auto()
    CALLS_BLIND = auto()
    LONGER_COLOUR = auto()
    AVOIDS_YELLOW = auto()
    HIGHER_COLOUR = auto()
    DOUBLES = auto()
    KEEPS_TRUMPS = auto()
    KEEPS_HIGH_CARDS = auto()
    EXCHANGES_LOW_CARDS = auto()
    EXCHANGES_LOWER_CARDS = auto()
    EXCHANGES_AT_ALL = auto()
    DROPS_OUT = auto()
    STAYS = auto()
    SAVES_FROM_PENALTY = auto()
    SURE_TO_WIN = auto()
    CHEAPEST_SURE_WIN = auto()
    BEATS_THE_TABLE = auto()
    CANNOT_WIN = auto()
    LOW_CARDS_WIN = auto()
    HIGH_CARDS_WIN = auto()
    TURNS_THE_ORDER = auto()
    SPOILS_TRUMPS = auto()
    KEEPS_ONLY_TRUMP = auto()
    KEEPS_A_TRUMP = auto()
    KEEPS_A_DECLARER = auto()
    DRAWS_TRUMPS = auto()
    HARDER_TO_BEAT = auto()
    EMPTIES_A_COLOUR = auto()
    KEEPS_THE_STRONGER = auto()


def arguments(view: State, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Argument]:
    hand = view.hands[view.mover]
    match better[0], worse[0]:
        case Look(), CallBlind():
            yield Argument(Kind.LOOKS, {"points": _penalty(view, BLIND_TRUMP, blind=True)})
        case CallBlind(), Look():
            yield Argument(Kind.CALLS_BLIND, {"factor": factor_of(BLIND_TRUMP, blind=True)})
        case CallTrump(this), CallTrump(that):
            yield from _of_trump_colours(view, hand, this, that)
        case Exchange(these), Exchange(those):
            yield from _of_exchanges(view, DECK.set_of(these), DECK.set_of(those))
        case DropOut(), Stay():
            facts = {"count": count(hand & _trumps(view)), "points": _penalty_now(view)}
            yield Argument(Kind.DROPS_OUT, facts)
        case Stay(), DropOut():
            yield Argument(Kind.STAYS, {"card": weakest_first(view, hand)[-1]})
        case Play() as this_play, Play() as that_play:
            ahead = next_trick(view, this_play)
            if this_play.card != that_play.card:
                yield from _of_this_trick(view, ahead, this_play.card, that_play.card)
            yield from _of_declarations(view, this_play, that_play)
            if this_play.card != that_play.card:
                yield from _of_later_tricks(view, ahead, this_play.card, that_play.card)


def remainder(view: State, plan: Sequence[Move], told: Argument | None) -> Argument | None:
    """Explain the order or trump that the plan's card declares, unless `told` does."""
    play = plan[0]
    if not (isinstance(play, Play) and (play.order or play.trump)):
        return None
    reasons = list(_of_declarations(view, play, Play(play.card)))
    if told and told.kind in (Habit.DECLARE_TO_SUIT, *(each.kind for each in reasons)):
        return None
    if play.trump:
        reasons.append(Argument(Kind.SPOILS_TRUMPS, {"colour": play.trump}))
    return reasons[0] if reasons else Argument(Kind.TURNS_THE_ORDER)


def _penalty(view: State, trump: Colour | None, *, blind: bool) -> int:
    """Return what a round without a trick would cost the mover."""
    no_tricks = [0] * view.match.players
    return count_tricks(view.match, no_tricks, factor_of(trump, blind=blind), ())[view.mover].points


def _penalty_now(view: State) -> int:
    return _penalty(view, view.trump, blind=view.blind)


def _trumps(view: State) -> CardSet:
    return CARDS_OF[view.called_trump][view.called_trump]


def _of_trump_colours(view: State, hand: CardSet, this: Colour, that: Colour) -> Iterator[Argument]:
    these, those = (DECK.names(hand & CARDS_OF[colour][colour]) for colour in (this, that))
    facts = {"colour": this, "cards": these, "other": that, "count": len(those)}
    if len(these) > len(those):
        yield Argument(Kind.LONGER_COLOUR, facts)
    ours, theirs = WORTH[this, view.order].__getitem__, WORTH[that, view.order].__getitem__
    if len(these) == len(those) and sum(map(ours, these)) > sum(map(theirs, those)):
        yield Argument(Kind.HIGHER_COLOUR, facts)
    if that == BLIND_TRUMP and not view.won[view.mover]:
        yield Argument(Kind.AVOIDS_YELLOW, {"points": _penalty(view, that, blind=False)})
    if this == BLIND_TRUMP:
        yield Argument(Kind.DOUBLES)


def _of_exchanges(view: State, these: CardSet, those: CardSet) -> Iterator[Argument]:
    kept, given_up = those & ~these, DECK.names(these & ~those & ~_trumps(view))
    if kept & _trumps(view):
        yield Argument(Kind.KEEPS_TRUMPS, {"cards": DECK.names(kept & _trumps(view))})
    if high := tuple(card for card in DECK.names(kept) if RANK[card] >= _HIGH_RANK):
        yield Argument(Kind.KEEPS_HIGH_CARDS, {"cards": high})
    if low := tuple(card for card in given_up if RANK[card] < _HIGH_RANK):
        yield Argument(Kind.EXCHANGES_LOW_CARDS, {"cards": low})
    for card in DECK.names(kept & ONES)[:1]:
        yield Argument(Kind.KEEPS_A_DECLARER, {"card": card})
    worth = WORTH[view.called_trump, view.order]
    ours, theirs = (weakest_first(view, cards) for cards in (these & ~those, kept))
    if ours and len(ours) == len(theirs) and worth[ours[-1]] < worth[theirs[0]]:
        yield Argument(Kind.EXCHANGES_LOWER_CARDS, {"cards": tuple(ours), "kept": tuple(theirs)})
    if not those:
        yield Argument(Kind.EXCHANGES_AT_ALL)


def _still_to_come(view: State) -> CardSet:
    """Return the cards that those who play later in this trick may hold."""
    done = {view.mover, *view.out, *(played.seat for played in view.trick)}
    lacking = [cards for seat, cards in enumerate(ruled_out(view)) if seat not in done]
    return unseen(view) & ~reduce(and_, lacking, DECK.everything)


def _count_beaters(view: State, card: Card, to_come: CardSet) -> int | None:
    """Count the cards to come that would beat this one. Return None if a played card does."""
    lead = view.trick[0].card if view.trick else card
    strength = strengths(lead, view.called_trump, view.order)
    if any(strength[played.card] > strength[card] for played in view.trick):
        return None
    return sum(strength[other] > strength[card] for other in DECK.names(to_come))


def _of_this_trick(view: State, ahead: State, this: Card, that: Card) -> Iterator[Argument]:
    cards, to_come = weakest_first(ahead, playable(view)), _still_to_come(view)
    beaters = {card: _count_beaters(view, card, to_come) for card in cards}
    sure = [card for card, number in beaters.items() if number == 0]
    both = {"card": this, "other": that}
    if this in sure and that not in sure:
        if not view.won[view.mover]:
            yield Argument(Kind.SAVES_FROM_PENALTY, {"card": this, "points": _penalty_now(view)})
        yield Argument(Kind.SURE_TO_WIN, both)
    if sure[:1] == [this] and that in sure:
        yield Argument(Kind.CHEAPEST_SURE_WIN, both)
    if beaters[this] is not None and beaters[that] is None:
        yield Argument(Kind.BEATS_THE_TABLE, both)
    worth = WORTH[ahead.called_trump, ahead.order]
    if set(beaters.values()) == {None} and worth[this] < worth[that]:
        yield Argument(Kind.CANNOT_WIN, both)


def _of_declarations(view: State, this: Play, that: Play) -> Iterator[Argument]:
    ours, theirs = next_trick(view, this), next_trick(view, that)
    rest = view.hands[view.mover] - BIT[this.card]
    # The order is no reason for a move that declares trump, nor trump for one that declares order.
    if ours.order != theirs.order and not this.trump:
        low = tuple(card for card in DECK.names(rest) if RANK[card] < _MIDDLE_RANK)
        high = tuple(card for card in DECK.names(rest) if RANK[card] > _MIDDLE_RANK)
        favoured, harmed = (low, high) if (is_low := ours.order == "one_high") else (high, low)
        if favoured and len(favoured) >= len(harmed):
            yield Argument(
                Kind.LOW_CARDS_WIN if is_low else Kind.HIGH_CARDS_WIN, {"cards": favoured}
            )
    if ours.trump != theirs.trump and not this.order:
        yield from _of_trump_colours(ours, rest, ours.called_trump, theirs.called_trump)


def _of_later_tricks(view: State, ahead: State, this: Card, that: Card) -> Iterator[Argument]:
    hand, trumps = view.hands[view.mover], view.hands[view.mover] & _trumps(ahead)
    worth, both = WORTH[ahead.called_trump, ahead.order], {"card": this, "other": that}
    if BIT[that] & trumps and not BIT[this] & trumps:
        yield Argument(Kind.KEEPS_ONLY_TRUMP if count(trumps) == 1 else Kind.KEEPS_A_TRUMP, both)
    held, to_come = hand & _trumps(view), _still_to_come(view)
    leads_a_trump = not view.trick and BIT[this] & held and not BIT[that] & held
    if leads_a_trump and count(held) > 1 and to_come & _trumps(view):
        yield Argument(Kind.DRAWS_TRUMPS, {"count": count(held)})
    ours, theirs = _count_beaters(view, this, to_come), _count_beaters(view, that, to_come)
    if ours and theirs and ours < theirs:
        yield Argument(Kind.HARDER_TO_BEAT, both | {"count": ours, "more": theirs})
    if ours != 0 and worth[this] < worth[that]:
        yield Argument(Kind.KEEPS_THE_STRONGER, both)
    colour = COLOUR_OF[ahead.called_trump][this]
    if hand & CARDS_OF[ahead.called_trump][colour] == BIT[this] and trumps & ~BIT[this]:
        yield Argument(Kind.EMPTIES_A_COLOUR, {"card": this, "colour": colour})
    if BIT[that] & ONES and count(hand) > 2:
        yield Argument(Kind.KEEPS_A_DECLARER, {"card": that})

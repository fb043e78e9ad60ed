"""Makes the moves of 24. The frequent ones avoid `_replace`, which saves 10% of a ranking."""

from rules.cards import Card, with_seat
from rules.twenty_four.cards import BIT, DECK, Colour
from rules.twenty_four.moves import CallBlind, CallTrump, DropOut, Exchange, Look, Move, Play
from rules.twenty_four.state import BLIND_TRUMP, HALF_HAND, Phase, State
from rules.twenty_four.tricks import PLAIN_PLAYS, PlayedCard, Trick, declared, winning_play


def play(state: State, move: Move) -> State:
    if isinstance(move, Play):
        return _play_card(state, move)
    if isinstance(move, Exchange):
        return _exchange(state, move.cards)
    if isinstance(move, Look):
        return deal_half(state, "trump", None)
    if isinstance(move, CallTrump):
        return deal_half(state, "exchange", move.colour)
    if isinstance(move, CallBlind):
        looked = deal_half(state._replace(blind=True), "trump", None)
        return deal_half(looked, "exchange", BLIND_TRUMP)
    return _stay_or_drop_out(state, drops=isinstance(move, DropOut))


def deal_half(state: State, phase: Phase, trump: Colour | None) -> State:
    hands, stock = DECK.deal(state.hands, state.stock, HALF_HAND, state.match.start_player)
    return state._replace(phase=phase, hands=hands, stock=stock, trump=trump)


def as_played(state: State, move: Play) -> PlayedCard:
    """Return the card as it goes into the trick, without a declaration that changes nothing."""
    if not (move.order or move.trump):
        return PLAIN_PLAYS[state.mover][move.card]
    trump, order = declared(state.trick, state.called_trump, state.order)
    return PlayedCard(
        state.mover,
        move.card,
        order=None if move.order == order else move.order,
        trump=None if move.trump == trump else move.trump,
    )


def _exchange(state: State, cards: tuple[Card, ...]) -> State:
    match, phase, _, hands, stock, discards, won, trump, blind, order, *_ = state
    seat = state.mover
    put_down, drawn = DECK.set_of(cards), DECK.set_of(stock[: len(cards)])
    hands = with_seat(hands, seat, hands[seat] - put_down + drawn)
    discards = with_seat(discards, seat, put_down)
    turn = state.next_in(seat)
    if seat == match.dealer:
        phase, turn = ("drop", state.next_in(turn)) if match.options.drop_out else ("play", turn)
    return State(match, phase, turn, hands, stock[len(cards) :], discards, won, trump, blind, order)


def _stay_or_drop_out(state: State, *, drops: bool) -> State:
    seat = state.mover
    return state._replace(
        phase="play" if seat == state.match.dealer else "drop",
        turn=state.next_in(seat),
        out=tuple(sorted((*state.out, seat))) if drops else state.out,
    )


def _play_card(state: State, move: Play) -> State:
    match, phase, turn, hands, stock, discards, won, trump, blind, order, out, trick, tricks = state
    played = as_played(state, move)
    seat = played.seat
    hands = with_seat(hands, seat, hands[seat] - BIT[move.card])
    trick += (played,)
    if len(trick) < len(hands) - len(out):
        turn = state.next_in(seat)
    else:
        turn = winning_play(trick, state.called_trump, order).seat
        won = with_seat(won, turn, won[turn] + 1)
        trump, order = declared(trick, state.called_trump, order)
        trick, tricks = (), (*tricks, Trick(trick, turn))
        if not hands[seat]:
            phase, turn = "over", None
    return State(
        match, phase, turn, hands, stock, discards, won, trump, blind, order, out, trick, tricks
    )

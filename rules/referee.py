"""Runs matches of any game: checks whose turn it is, and judges and makes chains of moves."""

import math
import operator
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple

from rules import defects
from rules.cards import FACE_DOWN, FACE_UP, Card, has_hidden
from rules.errors import HiddenInformation, IllegalMove, Malformed, TurnCode, Violation
from rules.events import Event, MatchOver, Numbered, RoundScored, RoundStarted
from rules.hiding import PILES_PER_SEAT, is_complete, view
from rules.match import Match, usual_dealer
from rules.protocols import Game, Move, Options, State, StateT
from rules.registry import GAMES, game_of
from rules.scoring import RoundResult, check_standing, score_round


class Applied(NamedTuple, Generic[StateT]):
    """The state after some moves, and their events, each with the index of its move."""

    state: StateT
    events: list[Numbered]


class Preview(NamedTuple, Generic[StateT]):
    """The result of `preview`. If a move is illegal, it holds only that `violation`.

    `state` is the mover's view after the moves, or None if they end the round. `events` are as the
    mover sees them, come with the index of their move, and stop before a scoring. `legal_moves`
    could continue the chain. There are none once the turn has passed or the hand holds a "?".
    """

    violation: Violation | None
    state: StateT | None
    events: list[Numbered]
    legal_moves: Sequence[Move]


def new_match(
    options: Options, players: int, seed: str | None = None, dealer: int | None = None
) -> Any:
    """Return the opening state of a match of the game that `options` belong to.

    By default the seed is a random one, and the last seat deals first.
    """
    game = GAMES[options.game]
    if players not in game.PLAYERS:
        fewest, most = game.PLAYERS[0], game.PLAYERS[-1]
        detail = f"{game.TITLE} is for {fewest} to {most} players, not {players}."
        raise Malformed.out_of_range(detail, fewest, most, "players")
    if dealer is None:
        dealer = usual_dealer(1, players)
    defects.require_seat(dealer, players, "dealer")
    if seed is None:
        seed = secrets.token_hex(16)
    scores = (options.starting_total,) * players
    return game.deal(Match(options.for_players(players), seed, 1, dealer, scores))


def check(state: State) -> None:
    """Raise `ImpossibleState` if no match can reach this state. No other function checks that."""
    game = game_of(state)
    players = len(state.hands)
    defects.check_players(players, game.PLAYERS, "hands")
    defects.check_turn(state.turn, state.phase, players)
    check_standing(state.match, players, over=state.turn is None)
    game.check(state)


def legal_moves(state: State, seat: int | None = None) -> Sequence[Move]:
    """Return every move that the mover may make: none for another `seat`, or after the match."""
    turn = state.turn
    if turn is None or (seat is not None and seat != turn):
        return ()
    if has_hidden(state.hands[turn]):
        raise _hand_is_hidden(turn)
    return game_of(state).legal_moves(state)


def explain(state: State, seat: int | None = None) -> dict[Card, Violation | None]:
    """Map each visible card of `seat` (by default the mover) to the rule against it, or to None."""
    holder = state.turn if seat is None else seat
    if holder is None:
        return {}
    game = game_of(state)
    cards = game.DECK.names(state.hands[holder] & FACE_UP)
    return {card: _violation(game, state, game.move_with(state, card), seat) for card in cards}


def validate(state: State, moves: Iterable[Move], seat: int | None = None) -> Violation | None:
    """Return the first rule that a chain of moves breaks, or None if it is legal.

    With `seat`, each move must be that seat's, and only what it can see counts.
    """
    game, first = game_of(state), state
    previous: Move | None = None
    for index, move in enumerate(moves):
        if previous is not None:
            # Only later moves can depend on hidden cards, so a single move is spared the view.
            if index == 1 and seat is not None:
                state = view(state, seat)
            known, turn = _foresee(game, state, previous)
            if known is None:
                if violation := _turn_violation(turn, seat):
                    return violation._replace(at=index)
                raise HiddenInformation(
                    f"Move {index} follows a move that drew, dealt or scored a hidden card. "
                    "End the chain there."
                )
            state = known
        if violation := _violation(game, state, move, seat):
            return _for_first_mover(violation, index, first, state) if index else violation
        previous = move
    return None


def apply(state: StateT, moves: Iterable[Move], seat: int | None = None) -> Applied[StateT]:
    """Make a chain of moves in a complete state, and return the new `state` and the `events`.

    Raise `IllegalMove` if one is illegal. With `seat`, first judge the chain as `validate` does.
    """
    game, first = game_of(state), state
    if not is_complete(state):
        # The turn depends on no hidden card, so even a view can refuse a move out of turn.
        violation = _turn_violation(state.turn, seat) if tuple(moves) else None
        raise IllegalMove(violation) if violation else incomplete(state)
    if seat is not None:
        moves = tuple(moves)
        # Judge the chain on the seat's view first, or its later moves could probe hidden cards.
        if moves[1:] and (violation := validate(state, moves, seat)):
            raise IllegalMove(violation)
    events: list[Numbered] = []
    for index, move in enumerate(moves):
        if violation := _turn_violation(state.turn, seat):
            raise IllegalMove(violation._replace(at=index))
        if violation := game.violation(state, move):
            raise IllegalMove(_for_first_mover(violation, index, first, state))
        before, state = state, game.play(state, move)
        happened = list(game.move_events(before, move, state))
        if state.turn is None:
            state, result = _close_round(game, state)
            happened += _round_events(game, result, state)
        events += [(index, event) for event in happened]
    return Applied(state, events)


def _for_first_mover(violation: Violation, index: int, first: State, now: State) -> Violation:
    """Return the violation with its index. Omit the hand if it is another's, or has new cards."""
    no_new_cards = now.match.round == first.match.round and len(now.stock) == len(first.stock)
    is_known = no_new_cards and now.turn == first.turn
    return (violation if is_known else violation.without_hand())._replace(at=index)


def preview(state: StateT, moves: Iterable[Move], seat: int | None = None) -> Preview[StateT]:
    """Tell what a chain of moves would do, as far as `seat` (by default the mover) can see.

    The verdict is that of `validate` on that seat's view. A card that is drawn or dealt is a "?".
    """
    game = game_of(state)
    mover = state.turn if seat is None else seat
    state, chain = view(state, mover), tuple(moves)
    if violation := validate(state, chain, seat):
        return Preview(violation, None, [], ())
    events: list[Numbered] = []
    for index, move in enumerate(chain):
        before, state = state, game.play(state, move)
        events += [(index, event.seen_by(mover)) for event in game.move_events(before, move, state)]
        if state.turn is None:
            return Preview(None, None, events, ())
    goes_on = mover is not None and mover == state.turn and not has_hidden(state.hands[mover])
    return Preview(None, state, events, game.legal_moves(state) if goes_on else ())


def after(state: StateT, move: Move) -> StateT:
    """Check and make one move, and return the new state. It makes no events, so it is quick."""
    game = game_of(state)
    if violation := _violation(game, state, move, None):
        raise IllegalMove(violation)
    state = game.play(state, move)
    return _close_round(game, state)[0] if state.turn is None else state


def out_of_turn(turn: int | None) -> Violation:
    """Return the violation for a seat that moves although it is not its turn."""
    if turn is None:
        return Violation(TurnCode.GAME_OVER)
    return Violation(TurnCode.NOT_YOUR_TURN, {"turn": turn})


def _turn_violation(turn: int | None, seat: int | None) -> Violation | None:
    return out_of_turn(turn) if turn is None or seat not in (None, turn) else None


def _hand_is_hidden(turn: int) -> HiddenInformation:
    return HiddenInformation(f"Seat {turn} is to move, and its hand holds a face-down card.")


def incomplete(state: State) -> HiddenInformation:
    """Return the error that lists what this state lacks to be complete."""
    gaps = ["the seed is missing"] if state.match.seed is None else []
    if FACE_DOWN in state.stock:
        # A stock that was left out is read as face down, so the two cannot be told apart.
        is_unknown = set(state.stock) == {FACE_DOWN}
        gaps.append("the stock is missing or face down" if is_unknown else 'the stock holds a "?"')
    for field, pile in PILES_PER_SEAT.items():
        seats = [str(n) for n, cards in enumerate(getattr(state, field, ())) if has_hidden(cards)]
        if seats:
            whose = f"{field} of seats" if seats[1:] else f"{pile} of seat"
            gaps.append(f'there is a "?" in the {whose} {", ".join(seats)}')
    return HiddenInformation(f"Playing on needs a complete state, but {'; '.join(gaps)}.")


def _violation(
    game: Game[Any, Any], state: State, move: Move, seat: int | None
) -> Violation | None:
    turn = state.turn
    if turn is None or (seat is not None and seat != turn):
        return out_of_turn(turn)
    if has_hidden(state.hands[turn]):
        raise _hand_is_hidden(turn)
    return game.violation(state, move)


def _foresee(game: Game[Any, Any], state: State, move: Move) -> tuple[State | None, int | None]:
    """Return the state after a legal move (None if it needs a hidden card), and who is next."""
    following = game.play(state, move)
    if FACE_DOWN in state.stock[: len(state.stock) - len(following.stock)]:
        return None, following.turn
    if following.turn is None:
        try:
            following, _ = _close_round(game, following)
        except HiddenInformation:
            return None, _opener_after_hidden_scoring(game, following)
    return following, following.turn


def _opener_after_hidden_scoring(game: Game[Any, Any], end: State) -> int | None:
    """Return who begins the next round (None if there is none), though some points are unknown."""
    match, known = end.match, {reason.seat: reason.points for reason in game.reasons(end)}

    def is_decided_with(hidden_points: float) -> bool:
        gains = (known.get(seat, hidden_points) for seat in range(match.players))
        return bool(match.options.is_decided(list(map(operator.add, match.scores, gains))))

    if match.round == match.options.last_round or is_decided_with(0):
        return None
    if is_decided_with(math.inf):
        raise HiddenInformation("Whether the match goes on depends on cards that lie face down.")
    return match.next_round().start_player


def _close_round(game: Game[Any, Any], state: StateT) -> tuple[StateT, RoundResult]:
    reasons = game.reasons(state)
    if len(reasons) < len(state.hands):
        raise HiddenInformation("Scoring this round needs cards that lie face down.")
    result = score_round(state.match, reasons)
    if result.outcome:
        return state._replace(match=result.match), result
    return game.deal(result.match.next_round()), result


def _round_events(game: Game[Any, Any], result: RoundResult, state: State) -> list[Event]:
    scores = result.match.scores
    scored = RoundScored(result.match.round, result.points, scores, result.reasons)
    if result.outcome:
        return [scored, MatchOver(scores, *result.outcome)]
    return [scored, RoundStarted(state.match.round, state.match.dealer), *game.deal_events(state)]

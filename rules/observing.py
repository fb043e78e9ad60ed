"""Follows a round that people have dealt, from a view in which any hand may be face down."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from rules import defects, referee
from rules.cards import FACE_DOWN, FACE_UP, Card, has_hidden, with_seat
from rules.errors import HiddenInformation, Malformed, ObserverCode, TurnCode, Violation
from rules.events import Numbered
from rules.match import Match, usual_dealer
from rules.protocols import Move, Options, StateT
from rules.registry import GAMES, game_of
from rules.scoring import check_standing


class Observation(NamedTuple, Generic[StateT]):
    violation: Violation | None
    state: StateT | None = None
    """The view afterwards; None if a rule was broken or if the round has ended."""
    events: Sequence[Numbered] = ()
    """Each with the position of its move. They stop before the scoring."""
    legal_moves: Sequence[Move] = ()
    """The next mover's, if that whole hand is known."""
    end: StateT | None = None
    """The view with which the round has ended, not yet scored."""


def first_view(
    options: Options,
    players: int,
    opening: Card | None = None,
    *,
    round: int = 1,  # noqa: A002 - as in a match
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
) -> Any:
    """A round as it begins, with every hand face down. `opening` is the card turned up, if any."""
    defects.check_players(players, GAMES[options.game].PLAYERS, "players")
    dealer = usual_dealer(round, players) if dealer is None else dealer
    totals = tuple(scores or (options.starting_total,) * players)
    match = Match(options.for_players(players), None, round, dealer, totals)
    check_standing(match, players, over=False)
    if opening is not None and opening not in GAMES[options.game].DECK.cards:
        raise Malformed(f"There is no card {opening!r}.", "opening")
    return GAMES[options.game].observing.first_view(match, opening)


def observe(
    view: StateT, moves: Iterable[Move] = (), shown: Mapping[int, Iterable[Card]] | None = None
) -> Observation[StateT]:
    """Take note of cards now known to be in a seat's hand, and then of the mover's moves.

    A card that a move uses may come from a "?". Nobody is accused without proof.
    """
    game, following = game_of(view), game_of(view).observing
    for seat, cards in (shown or {}).items():
        if seat not in range(view.match.players):
            raise Malformed(defects.no_such_seat(seat, view.match.players), "shown")
        view, violation = _turn_up(view, seat, cards)
        if violation:
            return Observation(violation)
    events: list[Numbered] = []
    for index, move in enumerate(moves):
        if view.turn is None:
            if not index:
                return Observation(Violation(TurnCode.GAME_OVER))
            raise HiddenInformation(f"Move {index} follows the round's end. Score that first.")
        before, doubt = _turn_up(view, view.turn, following.cards_used(move))
        violation = game.violation(before, move)
        if doubt and (not violation or violation.code == following.NOT_IN_HAND):
            violation = doubt
        if violation:
            return Observation(violation._replace(at=index))
        view = game.play(before, move)
        events += [(index, event) for event in game.move_events(before, move, view)]
    if view.turn is None:
        return Observation(None, None, events, (), view) if events else Observation(None, view)
    is_known = not has_hidden(view.hands[view.turn])
    return Observation(None, view, events, referee.legal_moves(view) if is_known else ())


def _turn_up(view: StateT, seat: int, cards: Iterable[Card]) -> tuple[StateT, Violation | None]:
    """The view with these cards in that hand or, if they cannot be there, as it was."""
    deck, following = game_of(view).DECK, game_of(view).observing
    held, face_down = view.hands[seat], deck.bit[FACE_DOWN]
    hand, unnamed = held, 0
    for card in cards:
        if card not in deck.bit:
            raise Malformed(f"There is no card {card!r}.", "shown")
        if card == FACE_DOWN:
            unnamed += face_down
        elif not hand & deck.bit[card]:
            if place := place_of(view, card):
                return view, Violation(ObserverCode.CARD_ELSEWHERE, {"card": card, **place})
            if violation := following.ruled_out(view, seat).get(card):
                return view, violation
            hand += deck.bit[card] - face_down
        if hand < unnamed:
            return view, Violation(following.NOT_IN_HAND, {"hand": deck.names(held & FACE_UP)})
    if hand == held:
        return view, None
    changed: Any = view
    return changed._replace(hands=with_seat(view.hands, seat, hand)), None


def place_of(view: StateT, card: Card) -> Mapping[str, object] | None:
    """Where a card is known to lie, as the facts of a violation."""
    bit = game_of(view).DECK.bit[card]
    for seat, hand in enumerate(view.hands):
        if hand & bit:
            return {"place": "hand", "seat": seat}
    if card in view.stock:
        return {"place": "stock"}
    return game_of(view).observing.place_of(view, card)

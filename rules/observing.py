"""Follows a round that is played with real cards, on a view in which any hand may be hidden."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from rules import defects, referee
from rules.cards import FACE_DOWN, FACE_UP, Card, CardSet, count, has_hidden, with_seat
from rules.errors import (
    FieldCode,
    HiddenInformation,
    IllegalMove,
    Malformed,
    ObserverCode,
    Violation,
)
from rules.events import Numbered
from rules.match import Match, usual_dealer
from rules.protocols import Move, Options, StateT
from rules.registry import GAMES, game_of
from rules.scoring import check_standing

Shown: TypeAlias = Mapping[int, Iterable[Card]]
"""The cards that are known to be in a hand, by seat."""


class Observation(NamedTuple, Generic[StateT]):
    """The result of `observe`. If a move or a card is refused, it holds only that `violation`.

    `state` is the view after the moves. If they ended the round, it is None, and `end` is the last
    view, not yet scored. `events` come with the index of their move, and stop before the scoring.
    `legal_moves` are the next mover's, if that whole hand is known. `remarks` are the violations
    that were waived.
    """

    violation: Violation | None
    state: StateT | None = None
    events: Sequence[Numbered] = ()
    legal_moves: Sequence[Move] = ()
    end: StateT | None = None
    remarks: Sequence[Violation] = ()


def first_view(
    options: Options,
    players: int,
    opening: Card | None = None,
    *,
    round: int = 1,  # noqa: A002 - named like the field of `Match`
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    waive: Iterable[str] = (),
) -> Any:
    """Return the view with which a round with real cards begins. Every hand is face down.

    `opening` is the card that Rucki Zucki turns up. `waive` has the violation codes to let pass.
    """
    defects.check_players(players, GAMES[options.game].PLAYERS, "players")
    dealer = usual_dealer(round, players) if dealer is None else dealer
    totals = tuple(scores or (options.starting_total,) * players)
    match = Match(options.for_players(players), None, round, dealer, totals)
    check_standing(match, players, over=False)
    if opening is not None and opening not in GAMES[options.game].DECK.cards:
        raise Malformed.unknown("card", opening, "opening")
    return GAMES[options.game].observing.first_view(with_waived(match, waive), opening)


def observe(
    view: StateT,
    moves: Iterable[Move] = (),
    shown: Shown | None = None,
    *,
    shown_at: Mapping[int, Shown] | None = None,
    seat: int | None = None,
    waive: Iterable[str] = (),
) -> Observation[StateT]:
    """Add the `shown` cards to the view, and then judge and make the moves.

    `shown_at` has further cards, by the number of moves that had been made when they became known.
    With `seat`, each move must be that seat's. A move is refused only if the known cards prove it
    wrong. One that breaks only rules that the view or `waive` lets pass is made, and gets a remark.
    """
    table = _Table(view._replace(match=with_waived(view.match, waive)), seat)
    later, made = shown_at or {}, 0
    try:
        table.show(shown or {}, 0)
        for move in moves:
            table.show(later.get(made, {}), made)
            table.make(move, made)
            made += 1
        table.show(later.get(made, {}), made)
    except IllegalMove as error:
        return Observation(error.violation)
    view, events, remarks = table.view, table.events, table.remarks
    if view.turn is None:
        return (
            Observation(None, None, events, (), view, remarks) if made else Observation(None, view)
        )
    is_known = not has_hidden(view.hands[view.turn])
    legal_moves = referee.legal_moves(view) if is_known else ()
    return Observation(None, view, events, legal_moves, remarks=remarks)


def with_waived(match: Match[Any], codes: Iterable[str]) -> Match[Any]:
    waivable = GAMES[match.options.game].observing.WAIVABLE
    wanted = {*match.waived, *codes}
    for code in wanted.difference(waivable):
        raise Malformed(FieldCode.NOT_ALLOWED, cannot_be_waived(code, waivable), "waive")
    return match._replace(waived=tuple(code.value for code in waivable if code in wanted))


def cannot_be_waived(code: str, waivable: Iterable[str]) -> str:
    return f'"{code}" cannot be waived in this game. These can: {", ".join(waivable)}.'


class _Table(Generic[StateT]):
    """A view that changes as cards are shown and moves made. A refusal raises `IllegalMove`."""

    def __init__(self, view: StateT, seat: int | None) -> None:
        self.view = view
        self.events: list[Numbered] = []
        self.remarks: list[Violation] = []
        self._game, self._seat = game_of(view), seat

    def show(self, shown: Shown, at: int) -> None:
        players = self.view.match.players
        for seat, cards in shown.items():
            defects.require_seat(seat, players, "shown")
            self._judge(self._turn_up(seat, cards), at)

    def make(self, move: Move, at: int) -> None:
        game, turn = self._game, self.view.turn
        if turn is None and at:
            raise HiddenInformation(f"Move {at} follows the round's end. Score that first.")
        if turn is None or self._seat not in (None, turn):
            raise IllegalMove(referee.out_of_turn(turn)._replace(at=at))
        used = game.observing.cards_used(move)
        if FACE_DOWN in used:
            self._forget(turn, but=used)
        objections = self._turn_up(turn, used)
        broken = list(game.observing.violations(self.view, move))
        self._judge(_combined(broken, objections, game.observing.NOT_IN_HAND), at)
        before, self.view = self.view, game.play(self.view, move)
        self.events += [(at, event) for event in game.move_events(before, move, self.view)]

    def _judge(self, violations: Iterable[Violation], at: int) -> None:
        for violation in violations:
            if violation.code not in self.view.match.waived:
                raise IllegalMove(violation._replace(at=at))
            self.remarks.append(violation._replace(at=at))

    def _forget(self, seat: int, but: Iterable[Card]) -> None:
        """Turn a hand's known cards face down, since any of them may be the one that left it."""
        deck, hand = self._game.DECK, self.view.hands[seat]
        doubtful = hand & FACE_UP & ~deck.set_of(but)
        self._set_hand(seat, hand - doubtful + count(doubtful) * deck.bit[FACE_DOWN])

    def _turn_up(self, seat: int, cards: Iterable[Card]) -> list[Violation]:
        """Turn these cards up in the hand if they can be there. Return what speaks against it."""
        deck, observing, hand = self._game.DECK, self._game.observing, self.view.hands[seat]
        new: list[Card] = []
        objections: list[Violation] = []
        for card in dict.fromkeys(cards):
            if card not in deck.bit:
                raise Malformed.unknown("card", card, "shown")
            if card != FACE_DOWN and not hand & deck.bit[card]:
                if place := place_of(self.view, card):
                    return [Violation(ObserverCode.CARD_ELSEWHERE, {"card": card, **place})]
                objections += filter(None, [observing.ruled_out(self.view, seat).get(card)])
                new.append(card)
        if (known := count(hand & FACE_UP) + len(new)) > count(hand):
            facts = {"seat": seat, "limit": count(hand), "count": known}
            return [Violation(observing.NOT_IN_HAND, facts | {"hand": deck.names(hand & FACE_UP)})]
        self._set_hand(seat, hand + deck.set_of(new) - len(new) * deck.bit[FACE_DOWN])
        return objections

    def _set_hand(self, seat: int, hand: CardSet) -> None:
        self.view = self.view._replace(hands=with_seat(self.view.hands, seat, hand))


def _combined(
    broken: list[Violation], objections: list[Violation], not_in_hand: str
) -> list[Violation]:
    """Join both lists. "Not in the hand" gives way to a violation that says where the card is."""
    elsewhere = [each for each in objections if each.code == ObserverCode.CARD_ELSEWHERE]
    told = [elsewhere[0] if elsewhere and each.code == not_in_hand else each for each in broken]
    return told + objections


def place_of(view: StateT, card: Card) -> Mapping[str, object] | None:
    """Return where a card is known to lie, as the facts of a violation, or else None."""
    bit = game_of(view).DECK.bit[card]
    for seat, hand in enumerate(view.hands):
        if hand & bit:
            return {"place": "hand", "seat": seat}
    if card in view.stock:
        return {"place": "stock"}
    return game_of(view).observing.place_of(view, card)

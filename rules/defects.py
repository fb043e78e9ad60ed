"""The checks for impossible states that all games share."""

from collections.abc import Iterable, Sequence, Sized
from typing import Any

from rules.cards import FACE_UP, Card, CardSet, Deck, count
from rules.errors import Defect, ImpossibleState, Malformed, Path
from rules.match import Match


def check_players(players: int, allowed: range, *path: str | int) -> None:
    if players not in allowed:
        detail = f"This game is for {allowed[0]} to {allowed[-1]} players, not {players}."
        raise ImpossibleState(Defect.PLAYER_COUNT, detail, *path, allowed=allowed)


def check_seat(seat: int, players: int, *path: str | int) -> None:
    if not 0 <= seat < players:
        detail = no_such_seat(seat, players)
        raise ImpossibleState(Defect.NO_SUCH_SEAT, detail, *path, players=players)


def require_seat(seat: int, players: int, *path: str | int) -> None:
    """Raise `Malformed` for an argument that names no seat. Within a state, use `check_seat`."""
    if seat not in range(players):
        raise Malformed.out_of_range(no_such_seat(seat, players), 0, players - 1, *path)


def no_such_seat(seat: int, players: int) -> str:
    return f"There is no seat {seat}: the seats are 0 to {players - 1}."


def check_per_seat(entries: Sized, players: int, *path: str | int) -> None:
    if len(entries) != players:
        detail = f"This list needs one entry per seat: {players}, not {len(entries)}."
        raise ImpossibleState(Defect.PER_SEAT_LENGTH, detail, *path, players=players)


def check_match(match: Match[Any], players: int, *, over: bool) -> None:
    check_per_seat(match.scores, players, "scores")
    check_seat(match.dealer, players, "dealer")
    check_conceded(match.conceded, players)
    if match.round > match.options.last_round:
        detail = f"The match ends with round {match.options.last_round}, before {match.round}."
        raise ImpossibleState(Defect.PAST_THE_END, detail, "round", last=match.options.last_round)
    previous = 0
    latest = match.round if over else match.round - 1
    for index, (number, points) in enumerate(match.sheet):
        if not previous < number <= latest:
            detail = (
                f"Round {number} is on the sheet twice or out of order."
                if number <= previous
                else f"Round {number} is on the sheet but has not been scored yet."
            )
            raise ImpossibleState(Defect.SHEET_ORDER, detail, "sheet", index, "round")
        check_per_seat(points, players, "sheet", index, "points")
        previous = number


def check_conceded(seats: Sequence[int], players: int) -> None:
    for seat in seats:
        check_seat(seat, players, "conceded")
    if len(seats) == players:
        detail = "Not every seat can concede: the last one has won."
        raise ImpossibleState(Defect.PAST_THE_END, detail, "conceded")


def check_turn(turn: int | None, phase: str, players: int) -> None:
    if (turn is None) != (phase == "over"):
        detail = 'The turn is null exactly when the phase is "over".'
        raise ImpossibleState(Defect.WRONG_TURN, detail, "turn")
    if turn is not None:
        check_seat(turn, players, "turn")


def check_each_card_once(deck: Deck, places: Iterable[tuple[Path, Sequence[Card]]]) -> None:
    """Raise `ImpossibleState` at the place where a card appears for the second time."""
    seen: CardSet = 0
    for path, cards in places:
        for card in cards:
            bit = deck.bit[card] & FACE_UP
            if seen & bit:
                detail = f'The card "{card}" is there twice.'
                raise ImpossibleState(Defect.DUPLICATE_CARD, detail, *path, card=card)
            seen |= bit


def check_card_count(deck: Deck, outside_stock: int, stock: Sized) -> None:
    found = outside_stock + len(stock)
    if found != len(deck.cards):
        detail = f"The state accounts for {found} cards, but the deck has {len(deck.cards)}."
        culprit = "hands" if outside_stock > len(deck.cards) else "stock"
        raise ImpossibleState(Defect.CARD_COUNT, detail, culprit)


def are_distinct(cards: CardSet, expected: int) -> bool:
    """Tell whether a sum of card sets has no card twice. Equal bits carry, and lower the count."""
    return count(cards) == expected


def per_seat_places(
    deck: Deck, name: str, piles: Sequence[CardSet]
) -> list[tuple[Path, Sequence[Card]]]:
    return [((name, seat), deck.names(pile)) for seat, pile in enumerate(piles)]

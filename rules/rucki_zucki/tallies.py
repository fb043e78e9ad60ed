"""Scores a round of Rucki Zucki with real cards, from the hands that are left or their sums."""

from collections.abc import Collection, Iterator, Sequence

from rules import defects
from rules.cards import CardSet, count, has_hidden
from rules.errors import Defect, HiddenInformation, ImpossibleState
from rules.rucki_zucki.board import BOARDS, FIELD_BIT, Board, field_names
from rules.rucki_zucki.cards import DECK, JOKER_BIT, NUMBER_BITS, NUMBERS
from rules.rucki_zucki.defects import must_hang_together
from rules.rucki_zucki.scoring import CardsLeft, PointsLeft, count_hands, points_of
from rules.rucki_zucki.state import HAND_SIZE, Options


def tally(
    hands: Sequence[CardSet], options: Options, waived: Collection[str] = ()
) -> tuple[CardsLeft, ...]:
    """Return each seat's points. Raise `ImpossibleState` if no round can end with these hands.

    The hands are checked against the board only if it is a custom one. The built-in boards are
    reconstructions, and may differ from the one on the table.
    """
    defects.check_each_card_once(DECK, defects.per_seat_places(DECK, "hands", hands))
    if any(map(has_hidden, hands)):
        raise HiddenInformation("Scoring a round needs every card that is left in a hand.")
    _check_only_one_is_out(hands, "hands")
    if count(sum(hands)) == len(DECK.cards):
        detail = "The hands hold every card, but the opening card lies on the board."
        raise ImpossibleState(Defect.EMPTY_BOARD, detail, "hands")
    _check_lying_cards(hands, options, waived)
    return count_hands(hands)


def tally_sums(sums: Sequence[int]) -> tuple[PointsLeft, ...]:
    """Do as `tally` does, but from the sum of each seat's cards."""
    _check_only_one_is_out(sums, "sums")
    _check_largest_sums(sums)
    everything = points_of(DECK.everything)
    # Only small sums can compete for the same cards: large ones can be made in many ways.
    piles = sorted(points for points in (*sums, everything - sum(sums)) if points <= len(NUMBERS))
    if not _can_be_made(piles, NUMBER_BITS):
        detail = "No hands have these sums, since each card is there only once."
        raise ImpossibleState(Defect.DUPLICATE_CARD, detail, "sums")
    return tuple(PointsLeft(seat, points) for seat, points in enumerate(sums))


def _check_largest_sums(sums: Sequence[int]) -> None:
    """Refuse sums that need more cards than are left after the opening and the others' hands."""
    highest_first = sorted(range(len(sums)), key=lambda seat: -sums[seat])
    for size in range(1, len(sums) + 1):
        seats = sorted(highest_first[:size])
        points = sum(sums[seat] for seat in seats)
        elsewhere = 1 + HAND_SIZE * (len(sums) - size)
        most = points_of(DECK.everything - DECK.set_of(NUMBERS[:elsewhere]))
        if points > most:
            detail = f"The seats {seats} have {points} points, but can hold at most {most}."
            place = seats if size == 1 else []
            raise ImpossibleState(
                Defect.CARD_COUNT, detail, "sums", *place, seats=seats, points=points, most=most
            )


def _can_be_made(sums: Sequence[int], cards: CardSet) -> bool:
    """Tell whether there is a hand for each sum, with no card in two of them."""
    return not sums or any(
        _can_be_made(sums[1:], cards - hand) for hand in _hands_with_sum(sums[0], cards)
    )


def _hands_with_sum(points: int, cards: CardSet) -> Iterator[CardSet]:
    """Yield every hand of these numbered cards that adds up to `points`, high cards first."""
    if not points:
        yield 0
    for number in range(points, 0, -1):
        if cards & (card := DECK.bit[str(number)]):
            yield from (card + rest for rest in _hands_with_sum(points - number, cards & card - 1))


def _check_only_one_is_out(held: Sequence[int], field: str) -> None:
    if len(empty := [seat for seat, hand in enumerate(held) if not hand]) > 1:
        detail = f"Seat {empty[0]} has gone out, and that ends the round: no second hand is empty."
        raise ImpossibleState(Defect.HAND_SIZE, detail, field, empty[1], seats=empty)


def _check_lying_cards(hands: Sequence[CardSet], options: Options, waived: Collection[str]) -> None:
    rest = DECK.everything - sum(hands)
    # The board holds the opening card, and at least one more for each that a hand has shrunk by.
    lying = 1 + sum(max(0, HAND_SIZE - count(hand)) for hand in hands)
    if lying > count(rest):
        detail = (
            f"Hands this short leave {lying} cards on the board, but only {count(rest)} remain."
        )
        raise ImpossibleState(Defect.HAND_SIZE, detail, "hands")
    if all(hands):
        # Nobody went out, so the stock is used up, and all other cards lie on the board.
        lying = count(rest)
    if options.board.name in BOARDS or not must_hang_together(options, waived):
        return
    if _largest_group(options.board, rest) < lying:
        detail = (
            f"At least {lying} of the cards that are in no hand must lie on the board, "
            "but not so many of them are connected on this layout."
        )
        raise ImpossibleState(Defect.DISCONNECTED_BOARD, detail, "hands")


def _largest_group(board: Board, cards: CardSet) -> int:
    """Count how many of these cards can lie connected, with the joker where it helps most."""
    numbers = cards & NUMBER_BITS
    starts = board.playable & ~numbers if cards & JOKER_BIT else numbers
    fields = map(FIELD_BIT.__getitem__, field_names(starts))
    return max(board.reach(field, numbers | field).bit_count() for field in fields)

"""Finds states that no match of Rucki Zucki can reach."""

from collections.abc import Collection

from rules import defects
from rules.cards import count
from rules.errors import Defect, ImpossibleState
from rules.match import MAX_ROUNDS
from rules.rucki_zucki.board import FIELD_BIT, field_names
from rules.rucki_zucki.cards import DECK, JOKER, JOKER_BIT
from rules.rucki_zucki.moves import Code, fields_for_joker
from rules.rucki_zucki.scoring import points_of
from rules.rucki_zucki.state import Joker, Options, State

_WHOLE_DECK_POINTS = points_of(DECK.everything)


def check(state: State) -> None:
    _check_totals(state)
    _check_cards(state)
    if state.joker:
        _check_joker(state, state.joker)
    _check_board(state)
    if state.phase != "over":
        _check_running_round(state)


def cards_outside_stock(state: State) -> int:
    return sum(map(count, state.hands)) + count(state.laid) + (state.joker is not None)


def must_hang_together(options: Options, waived: Collection[str]) -> bool:
    """Tell whether these rules keep all cards on the board connected."""
    return not (options.joker_anywhere or Code.NOT_ADJACENT in waived)


def _check_totals(state: State) -> None:
    """Refuse absurd totals. The limit grows with each round, so legal play never passes it."""
    match = state.match
    scored = match.round - (state.phase != "over")
    if max(match.scores) > (MAX_ROUNDS + scored) * _WHOLE_DECK_POINTS:
        detail = f"No match is long enough for a total of {max(match.scores)}."
        raise ImpossibleState(Defect.TOTAL_TOO_HIGH, detail, "scores")


def _check_cards(state: State) -> None:
    outside = cards_outside_stock(state)
    on_board = state.laid + JOKER_BIT if state.joker else state.laid
    cards = sum(state.hands) + on_board + DECK.set_of(state.stock)
    # Looking at each card only if the sum is wrong saves about 5% of a validation.
    if not defects.are_distinct(cards, outside + len(state.stock)):
        places = defects.per_seat_places(DECK, "hands", state.hands)
        places.append((("laid",), DECK.names(state.laid)))
        places.append((("joker",), [JOKER] if state.joker else []))
        places += [(("stock", index), [card]) for index, card in enumerate(state.stock)]
        defects.check_each_card_once(DECK, places)
    defects.check_card_count(DECK, outside, state.stock)


def _check_joker(state: State, joker: Joker) -> None:
    if joker.seat is not None:
        defects.check_seat(joker.seat, len(state.hands), "joker", "seat")
    bit = FIELD_BIT[joker.field]
    if not bit & fields_for_joker(state.match):
        detail = f'The joker cannot lie on "{joker.field}" on this board.'
        raise ImpossibleState(Defect.MISPLACED_JOKER, detail, "joker", "field")
    if bit & state.laid:
        detail = f"The joker cannot lie on field {joker.field}, where that card is laid."
        raise ImpossibleState(Defect.MISPLACED_JOKER, detail, "joker", "field")


def _check_board(state: State) -> None:
    options = state.match.options
    occupied = state.occupied
    if not occupied:
        detail = "The board is empty, but every round opens with a card on it."
        raise ImpossibleState(Defect.EMPTY_BOARD, detail, "laid")
    if must_hang_together(options, state.match.waived) and (
        apart := options.board.cut_off(occupied)
    ):
        detail = (
            f"The lying cards are not connected: none lead from field {field_names(occupied)[0]} "
            f"to field {field_names(apart)[0]} on the {options.board.name} board."
        )
        raise ImpossibleState(Defect.DISCONNECTED_BOARD, detail, "laid")


def _check_running_round(state: State) -> None:
    if 0 in state.hands:
        detail = "An empty hand would have ended the round."
        raise ImpossibleState(Defect.HAND_SIZE, detail, "hands", state.hands.index(0))
    if bool(state.stock) == (state.phase == "last_lay"):
        detail = 'In a running round, the stock is empty exactly in the phase "last_lay".'
        raise ImpossibleState(Defect.STOCK_SIZE, detail, "stock")

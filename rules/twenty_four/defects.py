"""Finds states that no match of 24 can reach."""

from collections.abc import Sequence

from rules import defects
from rules.cards import count
from rules.errors import Defect, ImpossibleState, Path
from rules.match import Match, clockwise
from rules.twenty_four.cards import DECK, Colour
from rules.twenty_four.legality import declaration_violations
from rules.twenty_four.moves import Play
from rules.twenty_four.state import (
    BLIND_TRUMP,
    FEWEST_SEATS_IN,
    HALF_HAND,
    MAX_EXCHANGE,
    Options,
    State,
)
from rules.twenty_four.tricks import TRICKS_PER_ROUND, PlayedCard

_HAND_BEFORE_CALL = {"blind": 0, "trump": HALF_HAND}


def check(state: State) -> None:
    if state.phase == "over" and state.match.conceded and sum(state.won) < TRICKS_PER_ROUND:
        state = _before_the_concession(state)
    players = len(state.hands)
    defects.check_per_seat(state.won, players, "won")
    defects.check_per_seat(state.discards, players, "discards")
    _check_each_card_once(state)
    check_out(state.match, state.out, state.won)
    if state.phase in _HAND_BEFORE_CALL:
        _check_uncalled(state)
    else:
        check_trump(state.trump, blind=state.blind)
    if state.phase in ("play", "over"):
        _check_trick_count(state)
        _check_tricks(state)
    else:
        _check_before_play(state)
    if state.turn is not None:
        _check_turn(state)
    _check_hand_sizes(state)
    _check_exchanges(state)
    defects.check_card_count(DECK, cards_outside_stock(state), state.stock)


def _before_the_concession(state: State) -> State:
    """Return the round that a concession cut short, in the phase that its cards suggest."""
    return state._replace(phase="play" if state.trump else "trump" if any(state.hands) else "blind")


def cards_outside_stock(state: State) -> int:
    played = len(state.trick) + sum(state.won) * state.seats_in
    return sum(map(count, state.hands + state.discards)) + played


def check_out(match: Match[Options], out: Sequence[int], won: Sequence[int]) -> None:
    for seat in out:
        defects.check_seat(seat, match.players, "out")
        path: Path = ("out",)
        if not match.options.drop_out:
            cause, detail = "option_off", 'A seat can drop out only with the option "drop_out".'
        elif seat == match.start_player:
            cause, detail = "caller", f"Seat {seat} is the start player, who cannot drop out."
        elif out.count(seat) > 1:
            cause, detail = "twice", f"Seat {seat} is out twice."
        elif match.players - len(out) < FEWEST_SEATS_IN:
            cause, detail = "too_few", f"At least {FEWEST_SEATS_IN} seats must stay in."
        elif won[seat]:
            cause, detail = "won", f"Seat {seat} has dropped out, so it cannot have won a trick."
            path = ("won", seat)
        else:
            continue
        raise ImpossibleState(Defect.SEATS_OUT, detail, *path, cause=cause, seat=seat)


def check_trump(trump: Colour | None, *, blind: bool) -> None:
    if trump is None:
        detail = "After the call there is a trump colour."
        raise ImpossibleState(Defect.TRUMP_MISMATCH, detail, "trump")
    if blind and trump != BLIND_TRUMP:
        detail = f"In a blind round {BLIND_TRUMP} is trump, not {trump}."
        raise ImpossibleState(Defect.TRUMP_MISMATCH, detail, "trump")


def check_all_tricks_won(won: Sequence[int]) -> None:
    if sum(won) != TRICKS_PER_ROUND:
        detail = f"A finished round has {TRICKS_PER_ROUND} tricks in all, not {sum(won)}."
        raise ImpossibleState(Defect.TRICK_COUNT, detail, "won", tricks=sum(won))


def _check_each_card_once(state: State) -> None:
    played = [play.card for trick in state.tricks for play in trick.plays]
    loose = [*state.stock, *played, *(play.card for play in state.trick)]
    piles = state.hands + state.discards
    # Looking at each card only if the sum is wrong saves about 5% of a validation.
    if defects.are_distinct(sum(piles) + DECK.set_of(loose), sum(map(count, piles)) + len(loose)):
        return
    places = defects.per_seat_places(DECK, "hands", state.hands)
    places += defects.per_seat_places(DECK, "discards", state.discards)
    for number, (plays, _) in enumerate(state.tricks):
        places += [(("tricks", number, "plays", i, "card"), [p.card]) for i, p in enumerate(plays)]
    places += [(("trick", index, "card"), [play.card]) for index, play in enumerate(state.trick)]
    places += [(("stock", index), [card]) for index, card in enumerate(state.stock)]
    defects.check_each_card_once(DECK, places)


def _check_uncalled(state: State) -> None:
    if state.trump or state.blind:
        detail = f'Trump has not been called yet in the phase "{state.phase}".'
        raise ImpossibleState(Defect.TRUMP_MISMATCH, detail, "trump" if state.trump else "blind")


def _check_before_play(state: State) -> None:
    if state.phase == "drop" and not state.match.options.drop_out:
        detail = 'There is no phase "drop" without the option "drop_out".'
        raise ImpossibleState(Defect.PHASE_MISMATCH, detail, "phase")
    for field, used in (("won", any(state.won)), ("trick", state.trick), ("tricks", state.tricks)):
        if used:
            detail = f'No card has been played yet in the phase "{state.phase}".'
            raise ImpossibleState(Defect.PHASE_MISMATCH, detail, field)
    waiting = _still_to_answer(state) if state.phase == "drop" else range(len(state.hands))
    for seat in state.out:
        if seat in waiting:
            detail = f"Seat {seat} is out, but has not been asked yet."
            raise ImpossibleState(Defect.SEATS_OUT, detail, "out")


def _still_to_answer(state: State) -> Sequence[int]:
    """Return the mover and the seats after it, up to the dealer."""
    seats = clockwise(state.match.start_player, len(state.hands))
    return seats[seats.index(state.mover) :]


def _check_trick_count(state: State) -> None:
    if state.phase == "over":
        check_all_tricks_won(state.won)
    elif sum(state.won) >= TRICKS_PER_ROUND:
        detail = f"A running round has fewer than {TRICKS_PER_ROUND} tricks, not {sum(state.won)}."
        raise ImpossibleState(Defect.TRICK_COUNT, detail, "won")
    if len(state.trick) >= state.seats_in or (state.trick and state.phase == "over"):
        detail = "This trick would have been awarded already."
        raise ImpossibleState(Defect.TRICK_COUNT, detail, "trick")


def _check_tricks(state: State) -> None:
    seats_in = [seat for seat in range(len(state.hands)) if seat not in state.out]
    order_by_leader = {seat: seats_in[at:] + seats_in[:at] for at, seat in enumerate(seats_in)}
    unlisted = list(state.won)
    for number, (plays, winner) in enumerate(state.tricks):
        seats = [play.seat for play in plays]
        if not seats or seats != order_by_leader.get(seats[0]):
            detail = "A finished trick has one card from each seat that is in, clockwise."
            raise ImpossibleState(Defect.TRICK_ORDER, detail, "tricks", number, "plays")
        defects.check_seat(winner, len(unlisted), "tricks", number, "winner")
        unlisted[winner] -= 1
        if unlisted[winner] < 0:
            detail = f'Seat {winner} wins more tricks here than "won" gives it.'
            raise ImpossibleState(Defect.TRICK_COUNT, detail, "tricks", number, "winner")
    for index, play in enumerate(state.trick):
        defects.check_seat(play.seat, len(unlisted), "trick", index, "seat")
        if play.seat in state.out or play.seat != order_by_leader[state.trick[0].seat][index]:
            detail = f"Seat {play.seat} plays out of turn: the seats that are in play clockwise."
            raise ImpossibleState(Defect.TRICK_ORDER, detail, "trick", index, "seat")
        if play.order or play.trump:
            _check_declaration(state, index, play)


def _check_declaration(state: State, index: int, play: PlayedCard) -> None:
    move = Play(play.card, play.order, play.trump)
    for violation in declaration_violations(state, move, leads=index == 0):
        if violation.code not in state.match.waived:
            detail = f"This declaration is not allowed: {violation.code}."
            raise ImpossibleState(Defect.BAD_DECLARATION, detail, "trick", index)


def _check_turn(state: State) -> None:
    start = state.match.start_player
    if state.phase in _HAND_BEFORE_CALL and state.turn != start:
        detail = f"The start player, seat {start}, calls trump."
    elif state.phase == "drop" and state.turn == start:
        detail = f"The start player, seat {start}, is not asked to drop out."
    elif state.trick and state.turn != (following := state.next_in(state.trick[-1].seat)):
        detail = f"Seat {following} plays next in this trick."
    else:
        if state.phase == "play":
            _check_leader(state)
        return
    raise ImpossibleState(Defect.WRONG_TURN, detail, "turn")


def _check_leader(state: State) -> None:
    leader = state.trick[0].seat if state.trick else state.mover
    if state.tricks:
        is_right = leader == state.tricks[-1].winner
    else:
        is_right = state.won[leader] > 0 if any(state.won) else leader == state.match.start_player
    if not is_right:
        detail = (
            f"Seat {leader} cannot lead: the start player (seat {state.match.start_player}) "
            "leads the first trick, and each trick's winner the next."
        )
        path = ("trick", 0, "seat") if state.trick else ("turn",)
        raise ImpossibleState(Defect.WRONG_TURN, detail, *path)


def _check_hand_sizes(state: State) -> None:
    sizes = [_HAND_BEFORE_CALL.get(state.phase, TRICKS_PER_ROUND - sum(state.won))] * len(state.won)
    for seat in state.out:
        sizes[seat] = TRICKS_PER_ROUND
    for play in state.trick:
        sizes[play.seat] -= 1
    for seat, size in enumerate(map(count, state.hands)):
        if size != sizes[seat]:
            detail = (
                f"Seat {seat} holds {size} cards; by the phase and the tricks "
                f"it must hold {sizes[seat]}."
            )
            raise ImpossibleState(Defect.HAND_SIZE, detail, "hands", seat)


def _check_exchanges(state: State) -> None:
    waiting: Sequence[int] = ()
    if state.phase == "exchange":
        waiting = _still_to_answer(state)
        if len(state.stock) < MAX_EXCHANGE * len(waiting):
            detail = f"The stock is too short for the {len(waiting)} exchanges to come."
            raise ImpossibleState(Defect.STOCK_SIZE, detail, "stock")
    elif state.phase in _HAND_BEFORE_CALL:
        waiting = range(len(state.hands))
    for seat, pile in enumerate(state.discards):
        if not pile:
            continue
        if seat in waiting:
            detail = f"Seat {seat} has not exchanged yet."
        elif count(pile) > MAX_EXCHANGE:
            detail = f"A seat puts down at most {MAX_EXCHANGE} cards, not {count(pile)}."
        else:
            continue
        raise ImpossibleState(Defect.DISCARD_COUNT, detail, "discards", seat)

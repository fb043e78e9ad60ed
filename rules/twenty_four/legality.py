"""Decides which moves of 24 are allowed, and why the others are not."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from itertools import chain, combinations

from rules.cards import FACE_UP, Card, CardSet, selector
from rules.errors import FieldCode, Malformed, Violation
from rules.match import Match
from rules.twenty_four.cards import (
    BIT,
    CARDS_OF,
    COLOUR_OF,
    COLOURS,
    DECK,
    ONES,
    ORDERS,
    TWOS,
    WHITE,
)
from rules.twenty_four.moves import (
    PHASE_OF,
    CallBlind,
    CallTrump,
    DropOut,
    Exchange,
    Look,
    Move,
    Play,
    Stay,
)
from rules.twenty_four.state import FEWEST_SEATS_IN, MAX_EXCHANGE, Options, State
from rules.twenty_four.tricks import declared

BLIND_FROM = 25
NO_DROP_OUT_AT = 12
NO_EXCHANGE_AT = 6


class Code(StrEnum):
    """The rules that a move of 24 can break, as the `code` of a `Violation`."""

    WRONG_PHASE = auto()
    BLIND_NEEDS_25 = auto()
    EXCHANGE_LOCKED = auto()
    TOO_MANY_CARDS = auto()
    DROP_OUT_LOCKED = auto()
    TOO_FEW_PLAYERS = auto()
    CARD_NOT_IN_HAND = auto()
    MUST_FOLLOW_COLOUR = auto()
    ORDER_NEEDS_ONE = auto()
    TRUMP_CHANGE_OFF = auto()
    TRUMP_NEEDS_TWO = auto()
    TRUMP_FIXED_BY_BLIND = auto()
    DECLARE_NEEDS_LEAD = auto()


_CHOICES: dict[str, tuple[Move, ...]] = {
    "blind": (CallBlind(), Look()),
    "trump": tuple(CallTrump(colour) for colour in COLOURS),
    "drop": (Stay(), DropOut()),
}
_plain_plays = selector([Play(card) for card in DECK.cards])
# Saves checking a hand's 42 exchanges anew for each list. The deck allows only 15,226 of them.
_exchange = cache(Exchange)
_declaring = cache(Play)  # saves 1% of a ranking


def violation(state: State, move: Move) -> Violation | None:
    return next(violations(state, move), None)


def violations(state: State, move: Move) -> Iterator[Violation]:
    if PHASE_OF.get(type(move)) != state.phase:
        if type(move) not in PHASE_OF:
            raise Malformed(FieldCode.NOT_ALLOWED, f"{move!r} is not a move of 24.", "type")
        yield Violation(Code.WRONG_PHASE, {"phase": state.phase})
    elif isinstance(move, Play):
        yield from _play_violations(state, move)
    elif isinstance(move, Exchange):
        yield from _exchange_violations(state, move.cards)
    elif isinstance(move, CallBlind) and blind_is_locked(state.match):
        yield Violation(Code.BLIND_NEEDS_25, {"points": state.match.scores[state.mover]})
    elif isinstance(move, DropOut):
        yield from _drop_out_violations(state)


def legal_moves(state: State) -> Sequence[Move]:
    if state.phase == "play":
        return _legal_plays(state)
    if state.phase == "exchange":
        hand = DECK.names(state.hands[state.mover])
        choices = [combinations(hand, size) for size in range(exchange_limit(state) + 1)]
        return tuple(map(_exchange, chain(*choices)))
    return tuple([move for move in _CHOICES[state.phase] if not violation(state, move)])


def move_with(state: State, card: Card) -> Move:
    return Exchange((card,)) if state.phase == "exchange" else Play(card)


def opened_by(state: State, card: Card) -> tuple[Card, ...]:
    """Return no cards, since a turn of 24 has only one move."""
    return ()


def playable(state: State) -> CardSet:
    """Return the mover's cards that may go on the current trick."""
    hand = state.hands[state.mover]
    if not state.trick:
        return hand
    trump = state.called_trump
    following = hand & CARDS_OF[trump][COLOUR_OF[trump][state.trick[0].card]]
    if following and state.match.options.trump_any_time:
        return following | hand & CARDS_OF[trump][trump]
    return following or hand


def exchange_limit(state: State) -> int:
    match = state.match
    locked = match.options.no_exchange_at_6 and match.scores[state.mover] <= NO_EXCHANGE_AT
    return 0 if locked else MAX_EXCHANGE


def blind_is_locked(match: Match[Options]) -> bool:
    """Tell whether the start player's total forbids a blind call."""
    return match.options.blind_from_25 and match.scores[match.start_player] < BLIND_FROM


def drop_out_is_locked(match: Match[Options], seat: int) -> bool:
    """Tell whether the seat's total forbids dropping out."""
    return match.options.no_drop_out_at_12 and match.scores[seat] <= NO_DROP_OUT_AT


def declaration_violations(state: State, play: Play, *, leads: bool) -> Iterator[Violation]:
    options = state.match.options
    if play.order and not BIT[play.card] & ONES:
        yield Violation(Code.ORDER_NEEDS_ONE, {"card": play.card})
    if play.trump:
        if not options.two_changes_trump:
            yield Violation(Code.TRUMP_CHANGE_OFF)
        if not BIT[play.card] & TWOS:
            yield Violation(Code.TRUMP_NEEDS_TWO, {"card": play.card})
        if state.blind:
            yield Violation(Code.TRUMP_FIXED_BY_BLIND)
    if options.declare_on_lead_only and not leads:
        yield Violation(Code.DECLARE_NEEDS_LEAD)


def _legal_plays(state: State) -> Sequence[Play]:
    cards = playable(state)
    plays = _plain_plays(cards)
    declarers = cards & (ONES | TWOS if state.match.options.two_changes_trump else ONES)
    if not declarers:
        return plays
    trump, order = declared(state.trick, state.called_trump, state.order)
    changes: list[Play] = []
    for card in DECK.names(declarers):
        if BIT[card] & ONES:
            changes += [_declaring(card, other) for other in ORDERS if other != order]
        else:
            changes += [_declaring(card, None, other) for other in COLOURS if other != trump]
    leads = not state.trick
    allowed = (p for p in changes if not any(declaration_violations(state, p, leads=leads)))
    return (*plays, *allowed)


def _play_violations(state: State, play: Play) -> Iterator[Violation]:
    if not BIT[play.card] & playable(state):
        hand = state.hands[state.mover]
        yield _must_follow(state) if BIT[play.card] & hand else _not_in_hand(hand)
    if play.order or play.trump:
        yield from declaration_violations(state, play, leads=not state.trick)


def _not_in_hand(hand: CardSet) -> Violation:
    return Violation(Code.CARD_NOT_IN_HAND, {"hand": DECK.names(hand)})


def _must_follow(state: State) -> Violation:
    trump, lead = state.called_trump, state.trick[0].card
    led = COLOUR_OF[trump][lead]
    cards = DECK.names(state.hands[state.mover] & CARDS_OF[trump][led])
    facts: dict[str, object] = {"colour": led, "cards": cards}
    if lead == WHITE:
        facts["card"] = lead
    if state.match.options.trump_any_time and led != trump:
        facts["trump"] = trump
    return Violation(Code.MUST_FOLLOW_COLOUR, facts)


def _exchange_violations(state: State, cards: tuple[Card, ...]) -> Iterator[Violation]:
    if cards and not exchange_limit(state):
        yield Violation(Code.EXCHANGE_LOCKED, {"points": state.match.scores[state.mover]})
    if len(cards) > MAX_EXCHANGE:
        yield Violation(Code.TOO_MANY_CARDS, {"count": len(cards)})
    if DECK.set_of(cards) & FACE_UP & ~(hand := state.hands[state.mover]):
        yield _not_in_hand(hand)


def _drop_out_violations(state: State) -> Iterator[Violation]:
    if drop_out_is_locked(state.match, state.mover):
        yield Violation(Code.DROP_OUT_LOCKED, {"points": state.match.scores[state.mover]})
    if state.seats_in <= FEWEST_SEATS_IN:
        yield Violation(Code.TOO_FEW_PLAYERS)

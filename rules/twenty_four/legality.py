"""Which moves are allowed, and why the others are not."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from itertools import chain, combinations

from rules.cards import FACE_UP, Card, CardSet, selector
from rules.errors import Malformed, Violation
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
# The deck bounds both caches: it allows 15,226 exchanges and 24 declarations.
_exchange = cache(Exchange)
_declaring = cache(Play)


def violation(state: State, move: Move) -> Violation | None:
    if PHASE_OF.get(type(move)) != state.phase:
        if type(move) not in PHASE_OF:
            raise Malformed(f"{move!r} is not a move of 24.", "type")
        return Violation(Code.WRONG_PHASE, {"phase": state.phase})
    if isinstance(move, Play):
        return _play_violation(state, move)
    if isinstance(move, Exchange):
        return _exchange_violation(state, move.cards)
    if isinstance(move, CallBlind):
        return _blind_violation(state)
    if isinstance(move, DropOut):
        return _drop_out_violation(state)
    return None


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


def playable(state: State) -> CardSet:
    """The mover's cards that may go on the current trick."""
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
    """Whether the caller's total forbids a blind call."""
    return match.options.blind_from_25 and match.scores[match.start_player] < BLIND_FROM


def drop_out_is_locked(match: Match[Options], seat: int) -> bool:
    """Whether the seat's total forbids dropping out."""
    return match.options.no_drop_out_at_12 and match.scores[seat] <= NO_DROP_OUT_AT


def declaration_violation(state: State, play: Play, *, leads: bool) -> Violation | None:
    options = state.match.options
    if play.order and not BIT[play.card] & ONES:
        return Violation(Code.ORDER_NEEDS_ONE, {"card": play.card})
    if play.trump:
        if not options.two_changes_trump:
            return Violation(Code.TRUMP_CHANGE_OFF)
        if not BIT[play.card] & TWOS:
            return Violation(Code.TRUMP_NEEDS_TWO, {"card": play.card})
        if state.blind:
            return Violation(Code.TRUMP_FIXED_BY_BLIND)
    if options.declare_on_lead_only and not leads:
        return Violation(Code.DECLARE_NEEDS_LEAD)
    return None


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
    return plays + tuple(p for p in changes if not declaration_violation(state, p, leads=leads))


def _play_violation(state: State, play: Play) -> Violation | None:
    if not BIT[play.card] & playable(state):
        hand = state.hands[state.mover]
        if not BIT[play.card] & hand:
            return Violation(Code.CARD_NOT_IN_HAND, {"hand": DECK.names(hand)})
        return _must_follow(state)
    if play.order or play.trump:
        return declaration_violation(state, play, leads=not state.trick)
    return None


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


def _exchange_violation(state: State, cards: tuple[Card, ...]) -> Violation | None:
    limit = exchange_limit(state)
    if len(cards) > limit:
        if limit == 0:
            return Violation(Code.EXCHANGE_LOCKED, {"points": state.match.scores[state.mover]})
        return Violation(Code.TOO_MANY_CARDS, {"count": len(cards)})
    hand = state.hands[state.mover]
    if DECK.set_of(cards) & FACE_UP & ~hand:
        return Violation(Code.CARD_NOT_IN_HAND, {"hand": DECK.names(hand)})
    return None


def _blind_violation(state: State) -> Violation | None:
    if blind_is_locked(state.match):
        return Violation(Code.BLIND_NEEDS_25, {"points": state.match.scores[state.mover]})
    return None


def _drop_out_violation(state: State) -> Violation | None:
    if drop_out_is_locked(state.match, state.mover):
        return Violation(Code.DROP_OUT_LOCKED, {"points": state.match.scores[state.mover]})
    if state.seats_in <= FEWEST_SEATS_IN:
        return Violation(Code.TOO_FEW_PLAYERS)
    return None

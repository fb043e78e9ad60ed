"""Guesses at the cards of 24 that the mover cannot see."""

from collections.abc import Iterator, Sequence
from random import Random

from rules import hiding
from rules.cards import FACE_UP, Card, CardSet, count
from rules.errors import ObserverCode
from rules.match import clockwise
from rules.sampling import seat_cards, weighted_shuffle
from rules.twenty_four.cards import BIT, CARDS_OF, COLOUR_OF, COLOURS, DECK, Colour, Order
from rules.twenty_four.legality import exchange_limit
from rules.twenty_four.state import State
from rules.twenty_four.tricks import PlayedCard, declared, strengths
from rules.twenty_four.worth import GOOD_CARD, TRUMP_WORTH, WORTH

# Factors on the odds that a seat holds a card. At 1, it is as likely as by chance.
_GOOD_CARD_ODDS_BY_DISCARDS = (12, 6, 3, 1.3)
_CALLERS_TRUMP_ODDS = 1.6
_TRUMP_ODDS_BY_LEAD = (0.7, 2)
_PASSED_OVER_ODDS = 0.1


def known(state: State) -> State:
    return hiding.view(state, state.turn)


def deals(view: State, rng: Random) -> Iterator[State]:
    hidden = unseen(view)
    cards = DECK.names(hidden)
    lacking = ruled_out(view)
    places = [seat for seat, hand in enumerate(view.hands) for _ in range(count(hand & ~FACE_UP))]
    # Hands that can hold the fewest cards are filled first, so that no other uses those cards up.
    places.sort(key=lambda seat: -lacking[seat].bit_count())
    odds = {seat: _odds(view, seat, DECK.names(hidden & ~lacking[seat])) for seat in set(places)}
    while True:
        holders = seat_cards(places, {seat: weighted_shuffle(odds[seat], rng) for seat in odds})
        if holders is None:
            # A hand-written view can rule out so much that no deal fits. Then nothing is ruled out.
            odds = {seat: _odds(view, seat, cards) for seat in odds}
            continue
        hands = [hand & FACE_UP for hand in view.hands]
        for card, seat in holders.items():
            hands[seat] |= BIT[card]
        rest = [card for card in cards if card not in holders]
        yield view._replace(hands=tuple(hands), stock=tuple(rng.sample(rest, len(view.stock))))


def with_usual_discards(view: State) -> State:
    """Fill in the others' discards, assuming that each put down all it may, as most seats do."""
    discards, stock = list(view.discards), view.stock
    for seat in clockwise(view.match.start_player, len(discards)):
        if view.phase in ("blind", "trump") or (view.phase == "exchange" and seat == view.turn):
            break
        if seat != view.turn:
            number = exchange_limit(view._replace(turn=seat))
            discards[seat], stock = DECK.set_of(stock[:number]), stock[number:]
    return view._replace(discards=tuple(discards), stock=stock)


def ruled_out(view: State) -> list[CardSet]:
    """Return the cards that each seat cannot hold, because it did not follow their colour."""
    lacking = [0] * len(view.hands)
    if ObserverCode.REVOKED in view.match.waived:
        return lacking
    for plays, trumps, _ in history(view):
        for play in plays[1:]:
            lacking[play.seat] |= not_followed(view, plays[0], play, trumps)
    return lacking


def not_followed(
    view: State, lead: PlayedCard, play: PlayedCard, trumps: Sequence[Colour]
) -> CardSet:
    """Return the cards that would have forbidden this play, whichever of `trumps` was trump."""
    certain = DECK.everything
    for trump in trumps:
        led, played = COLOUR_OF[trump][lead.card], COLOUR_OF[trump][play.card]
        excused = played == led or (played == trump and view.match.options.trump_any_time)
        certain &= 0 if excused else CARDS_OF[trump][led]
    return certain


def unseen(view: State) -> CardSet:
    played = DECK.set_of(play.card for plays, _, _ in history(view) for play in plays)
    return DECK.everything & ~(view.hands[view.mover] | view.discards[view.mover] | played)


def history(view: State) -> Iterator[tuple[Sequence[PlayedCard], Sequence[Colour], Order]]:
    """Yield each known trick, with the colours that may have been trump and its likely order."""
    finished = [trick.plays for trick in view.tricks]
    # A declaration overwrites the called trump, so until the first, any colour may have been trump.
    changed = any(play.trump for plays in finished for play in plays)
    trumps: Sequence[Colour] = COLOURS if changed or not view.trump else [view.trump]
    order: Order = "eleven_high"
    for plays in finished:
        yield plays, trumps, order
        trumps = [play.trump for play in plays if play.trump][-1:] or trumps
        order = declared(plays, trumps[0], order)[1]
    yield view.trick, trumps, view.order


def _odds(view: State, seat: int, cards: Sequence[Card]) -> dict[Card, float]:
    """Rate the odds that the seat holds each card, by how it has exchanged, called and played."""
    odds = dict.fromkeys(cards, 1.0)
    if view.trump is None:
        return odds
    start, players = view.match.start_player, len(view.hands)
    waits = view.phase == "exchange" and (seat - start) % players > (view.mover - start) % players
    worth = WORTH[view.trump, "eleven_high"]
    for card in cards:
        if worth[card] >= GOOD_CARD and not waits:
            odds[card] *= _GOOD_CARD_ODDS_BY_DISCARDS[count(view.discards[seat])]
        if worth[card] >= TRUMP_WORTH and seat == start and not view.blind:
            odds[card] *= _CALLERS_TRUMP_ODDS
    for plays, (trump, *other_trumps), order in history(view):
        seats = [play.seat for play in plays]
        if seat in seats and not other_trumps:
            so_far = [play.card for play in plays[: seats.index(seat) + 1]]
            hunch = _odds_after_following if so_far[1:] else _odds_after_leading
            for card in cards:
                odds[card] *= hunch(card, so_far, trump, order)
    return odds


def _odds_after_leading(card: Card, trick: Sequence[Card], trump: Colour, order: Order) -> float:
    """Rate a card, given that a seat leads its best trump if it has many, else its best other."""
    held, led = WORTH[trump, order][card], WORTH[trump, order][trick[0]]
    if (held >= TRUMP_WORTH) == (led >= TRUMP_WORTH) and held > led:
        return _PASSED_OVER_ODDS
    return _TRUMP_ODDS_BY_LEAD[led >= TRUMP_WORTH] if held >= TRUMP_WORTH else 1


def _odds_after_following(card: Card, trick: Sequence[Card], trump: Colour, order: Order) -> float:
    """Rate a card, given that a seat beats the trick if it can, and as cheaply as it can."""
    *before, played = trick
    colour, worth = COLOUR_OF[trump], WORTH[trump, order]
    if colour[played] == colour[trick[0]] != colour[card]:
        return 1
    strength = strengths(trick[0], trump, order)
    best = max(map(strength.__getitem__, before))
    is_better = (strength[card] > best, -worth[card]) > (strength[played] > best, -worth[played])
    return _PASSED_OVER_ODDS if is_better else 1

"""Fills in the hidden cards of a view, for a bot that searches."""

from random import Random
from typing import Any

from rules.cards import FACE_DOWN, FACE_UP, Card, CardSet, count
from rules.hiding import PILES_PER_SEAT
from rules.observing import place_of
from rules.protocols import State, StateT
from rules.registry import game_of
from rules.sampling import seat_cards


def guess(view: StateT, seed: str = "") -> StateT:
    """Return a complete state that agrees with all that the view shows or proves.

    The same view and seed give the same state.
    """
    deck, rng = game_of(view).DECK, Random(f"guess:{seed}")
    unseen = [card for card in deck.cards if not place_of(view, card)]
    holders = _holders(view, unseen, rng)
    rest = [card for card in unseen if card not in holders]
    rng.shuffle(rest)

    def filled(field: str, seat: int, pile: CardSet) -> CardSet:
        if field == "hands":
            return pile & FACE_UP | deck.set_of(c for c in holders if holders[c] == seat)
        return pile & FACE_UP | deck.set_of(rest.pop() for _ in range(count(pile & ~FACE_UP)))

    piles: dict[str, Any] = {
        field: tuple(filled(field, *each) for each in enumerate(getattr(view, field)))
        for field in PILES_PER_SEAT
        if hasattr(view, field)
    }
    stock = tuple(rest.pop() if card == FACE_DOWN else card for card in view.stock)
    match = view.match._replace(seed=view.match.seed or rng.randbytes(16).hex())
    return view._replace(match=match, stock=stock, **piles)


def _holders(view: State, unseen: list[Card], rng: Random) -> dict[Card, int]:
    """Choose an unseen card for each "?" in a hand. Return the seat that gets each of them."""
    places = [seat for seat, hand in enumerate(view.hands) for _ in range(count(hand & ~FACE_UP))]
    rng.shuffle(places)
    wishes = {}
    for seat in sorted(set(places)):
        proofs = game_of(view).observing.ruled_out(view, seat)
        ruled_out = {card for card in proofs if proofs[card].code not in view.match.waived}
        wishes[seat] = [card for card in rng.sample(unseen, len(unseen)) if card not in ruled_out]
    # A hand-written view can rule out so much that no deal fits. Then its proofs are ignored.
    return seat_cards(places, wishes) or dict(zip(unseen, places, strict=False))

"""Says for each card of a hand whether it can be used, and what would change that."""

import rules
from api.words.narrator import Narrator
from rules.cards import has_hidden
from schemas.common.base import Json


def card_verdicts(state: rules.State, seat: int | None, narrator: Narrator) -> list[Json]:
    """List the verdicts on the visible cards of this seat, which by default is the mover."""
    game, is_mover = rules.game_of(state), seat in (None, state.turn)
    verdicts = []
    for card, violation in rules.explain(state, seat).items():
        told = {"card": card, "playable": not violation, "violation": narrator.violation(violation)}
        if violation and is_mover and (openers := game.opened_by(state, card)):
            told["opened_by"] = openers
        verdicts.append(told)
    return verdicts


def verdicts_after(after: rules.State | None, seat: int | None, narrator: Narrator) -> list[Json]:
    """List the verdicts after a preview. There are none if they would depend on a hidden card."""
    if after is None or (seat is not None and seat == after.turn and has_hidden(after.hands[seat])):
        return []
    return card_verdicts(after, seat, narrator)

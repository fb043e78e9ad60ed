"""Turns an illegal move into a refusal that explains it."""

import contextlib
from collections.abc import Iterator

from flask_babel import force_locale

from api.words.catalogues import ENGLISH
from api.words.narrator import Narrator
from rules import IllegalMove
from schemas import limits
from schemas.refusals import Code, Refusal


@contextlib.contextmanager
def explaining_illegal_moves(narrator: Narrator) -> Iterator[None]:
    """Turn an IllegalMove into a Refusal, with a violation for the player and an English detail."""
    try:
        yield
    except IllegalMove as error:
        # The detail is for a developer, who counts seats from 0.
        seats = [f"seat {seat}" for seat in range(limits.SEAT_LIST)]
        with force_locale(ENGLISH):
            detail = narrator._replace(names=seats).message(error.violation)
        violation = narrator.violation(error.violation)
        raise Refusal(Code.ILLEGAL_MOVE, detail, violation=violation) from None

"""The routes that judge, list, preview, make and suggest moves."""

from collections.abc import Mapping, Sequence

import rules
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import ACCEPT_LANGUAGE, STATE_ERRORS
from api.http.rate_limits import Budget, charge
from api.openapi import examples
from api.refereeing.bots import with_bots
from api.refereeing.card_verdicts import card_verdicts, verdicts_after
from api.refereeing.seat_views import played_answer
from api.runtime.pacing import paced
from api.runtime.thinking import current_thinking
from api.words.illegal_moves import explaining_illegal_moves
from api.words.names import Names
from api.words.narrator import Narrator
from rules import Move, State
from rules.errors import FieldCode
from rules.turns import Played
from schemas.common.base import Json
from schemas.common.faults import invalid
from schemas.games.events import write_event
from schemas.referee import answers, requests
from schemas.refusals import Code, Refusal

blp = BatchableBlueprint(
    "moves", __name__, description="Judge, list, preview and make moves.", localized=True
)

_ERRORS = (*STATE_ERRORS, Code.HIDDEN_INFORMATION)


@blp.batchable(
    "/moves/validate",
    "validateMoves",
    _ERRORS,
    body=requests.ValidateRequestSchema(),
    answer=answers.VerdictSchema(),
    examples=examples.VALIDATIONS,
    worded=True,
)
def validate_moves(
    state: State,
    moves: Sequence[Move],
    seat: int | None = None,
    names: Names = (),
    explain: bool = False,  # only a preview uses it, which takes the same body
) -> Json:
    """Judge a move or a chain

    An illegal move is a 200 answer that names the first rule broken, with a sentence for the
    player. The mover's view is enough.
    """
    violation = rules.validate(state, paced(moves), seat)
    told = violation and Narrator.of(state, names).violation(violation)
    return {"valid": violation is None, "violation": told}


@blp.batchable(
    "/moves/legal",
    "listLegalMoves",
    _ERRORS,
    body=requests.LegalRequestSchema(),
    answer=answers.LegalAnswerSchema(),
    examples=examples.LEGAL,
    describable=True,
)
def list_legal_moves(
    state: State, describe: bool, seat: int | None = None, explain: bool = False, names: Names = ()
) -> Json:
    """List the legal moves

    Each can be sent back as it is. The mover's view is enough.
    """
    narrator, moves = Narrator.of(state, names, describe), rules.legal_moves(state, seat)
    answer = {"turn": state.turn, "moves": moves, **narrator.labels(moves)}
    if explain:
        answer["cards"] = card_verdicts(state, seat, narrator)
    return answer


@blp.batchable(
    "/moves/preview",
    "previewMoves",
    _ERRORS,
    body=requests.ValidateRequestSchema(),
    answer=answers.PreviewSchema(),
    examples=examples.PREVIEWS,
    describable=True,
)
def preview_moves(
    state: State,
    moves: Sequence[Move],
    describe: bool,
    seat: int | None = None,
    names: Names = (),
    explain: bool = False,
) -> Json:
    """Show what a move or a chain would do

    Use it to build a chain card by card, or to show a move before your server has confirmed it.
    It tells nothing that the mover's view does not hold: a card that is drawn or dealt is "?".
    """
    narrator, preview = Narrator.of(state, names, describe), rules.preview(state, moves, seat)
    answer = {
        "valid": preview.violation is None,
        "violation": narrator.violation(preview.violation),
        "state": preview.state,
        "events": narrator.events(map(write_event, paced(preview.events))),
        "legal_moves": preview.legal_moves,
        **narrator.labels(preview.legal_moves),
    }
    if explain:
        mover = state.turn if seat is None else seat
        answer["cards"] = verdicts_after(preview.state, mover, narrator)
    return answer


@blp.batchable(
    "/moves/apply",
    "applyMoves",
    (*_ERRORS, Code.ILLEGAL_MOVE, Code.RATE_LIMITED),
    body=requests.ApplyRequestSchema(),
    answer=answers.ApplyAnswerSchema(),
    examples=examples.APPLICATIONS,
    describable=True,
)
def apply_moves(
    state: State,
    moves: Sequence[Move],
    bots: Mapping[int, str],
    views: bool,
    explain: bool,
    describe: bool,
    seat: int | None = None,
    names: Names = (),
) -> Json:
    """Make a move or a chain, and let bots answer

    Needs a complete state. A finished round is scored and the next one dealt. Only the entries
    of `views` are safe to forward to players.
    """
    narrator = Narrator.of(state, names, describe)
    try:
        with explaining_illegal_moves(narrator):
            state, events = rules.apply(state, paced(moves), seat)
    except rules.HiddenInformation as error:
        hint = (
            "" if rules.is_complete(state) else " For /moves/preview, the mover's view is enough."
        )
        raise Refusal(Code.HIDDEN_INFORMATION, f"{error}{hint}") from None
    if not moves and seat is not None and state.turn not in bots:
        detail = 'With "seat", this is required unless a bot is to move.'
        raise invalid(FieldCode.REQUIRED, detail, "move")
    played = with_bots(Played(state, moves, events), bots)
    return played_answer(played, narrator, views=views, explain=explain)


@blp.post("/moves/suggest", parameters=[ACCEPT_LANGUAGE])
@blp.operation("suggestMoves", *_ERRORS, Code.RATE_LIMITED, Code.OVERLOADED)
@blp.describable
@blp.arguments(requests.SuggestRequestSchema(), examples=examples.SUGGESTIONS, as_kwargs=True)
@blp.response(200, answers.SuggestAnswerSchema)
def suggest_moves(state: State, level: str, seed: str, describe: bool, names: Names = ()) -> Json:
    """Ask a bot for a move

    In Rucki Zucki the answer is the rest of the turn, up to a draw. The bot is given only the
    mover's view, and the same view and seed give the same answer.
    """
    if level == "strong":
        charge(Budget.HEAVY)
    moves = current_thinking().suggest(state, level, seed)
    return {"moves": moves, **Narrator.of(state, names, describe).labels(moves)}

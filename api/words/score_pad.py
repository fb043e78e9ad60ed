"""Explains a round's points, the end of a match, and why a tally or a state is impossible."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from api.words.catalogues import _
from api.words.game import words_of
from api.words.names import Names, seat_name
from rules import GAMES, Defect, ImpossibleState
from rules.match import Match
from rules.protocols import Reason
from schemas.common.base import Json


def lines(game: str, names: Names, reasons: Sequence[Reason]) -> list[str]:
    return [words_of(game).score_line(each, seat_name(names, each.seat)) for each in reasons]


def described(game: str, names: Names, reasons: Sequence[Reason]) -> Json:
    shown = [seat_name(names, reason.seat) for reason in reasons]
    return {"lines": lines(game, names, reasons), "names": shown}


def why_match_ended(match: Match[Any]) -> str:
    options = match.options
    for limit in words_of(options.game).deciding_totals(options):
        if limit < options.starting_total and min(match.scores) <= limit:
            return _("The match is over: a total is down to %(limit)d.", limit=limit)
        if options.starting_total < limit <= max(match.scores):
            return _("The match is over: a total has reached %(limit)d.", limit=limit)
    is_scored = any(row.round == options.last_round for row in match.sheet)
    if match.conceded and not is_scored:
        return _("The match is over: someone has given up.")
    return _("The match is over: round %(last)d was the last.", last=match.round)


def why_impossible(game: str, names: Names, error: ImpossibleState) -> str:
    own = words_of(game).impossible_tally(error, partial(seat_name, names))
    return own or _why_in_any_game(error) or _("No round can end like this.")


def why_no_state(error: ImpossibleState) -> str:
    return _why_in_any_game(error) or _("The cards cannot lie like this in a round of this game.")


def _why_in_any_game(error: ImpossibleState) -> str | None:
    match error.defect, error.facts:
        case Defect.DUPLICATE_CARD, {"card": card}:
            game = next(name for name in GAMES if card in GAMES[name].DECK.cards)
            twice = words_of(game).card(card)
            return _("Count %(card)s only once: there is no second one.", card=twice)
        case Defect.PLAYER_COUNT, {"allowed": allowed}:
            facts = {"fewest": allowed[0], "most": allowed[-1]}
            return _("This game is for %(fewest)d to %(most)d players.", **facts)
        case Defect.PER_SEAT_LENGTH, {"players": players}:
            return _("Each of the %(players)d players needs exactly one total.", players=players)
        case Defect.NO_SUCH_SEAT, {"players": players}:
            return _("There is no such player: only %(players)d are playing.", players=players)
        case Defect.PAST_THE_END, {"last": last}:
            return _("The match has already ended with round %(last)d.", last=last)
        case Defect.PAST_THE_END, {}:
            return _("With these totals, the match has already ended.")
    return None

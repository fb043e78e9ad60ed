"""Puts violations, events, moves and choices into words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from flask_babel import force_locale

from api.words import coach, score_pad
from api.words.catalogues import _, current_language, ngettext
from api.words.game import listed, words_of
from api.words.names import Names, seat_name
from rules import Move, State, Violation
from rules.cards import FACE_DOWN
from rules.coach import Choice, Grade
from rules.errors import ObserverCode, TurnCode
from schemas.common.base import Json
from schemas.games.registry import WIRE_GAMES

CARD_NOT_IN_HAND = "card_not_in_hand"
_PARAM_OF_FACT = {"turn": "seat", "hand": "cards"}


def shared_meanings() -> dict[str, str]:
    return {
        TurnCode.GAME_OVER: _("The match is over."),
        TurnCode.NOT_YOUR_TURN: _("It is another player's turn."),
        CARD_NOT_IN_HAND: _("The card is not in your hand."),
    }


def observers_meanings() -> dict[str, str]:
    return {
        ObserverCode.CARD_ELSEWHERE: _("The card is known to lie somewhere else."),
        ObserverCode.REVOKED: _("The card proves that its holder has failed to follow colour."),
    }


class Narrator(NamedTuple):
    """The writer of a match's texts. It gets only what the reader may see, so it leaks no card."""

    game: str
    names: Names = ()
    describes: bool = False
    """Whether events get a text and moves a label."""

    @staticmethod
    def of(state: State, names: Names = (), describes: bool = False) -> "Narrator":
        return Narrator(state.match.options.game, names, describes)

    def violation(self, violation: Violation | None) -> Json | None:
        if violation is None:
            return None
        told = {"code": violation.code, "message": self.message(violation), "index": violation.at}
        return told | {"params": self._params(violation)}

    def message(self, violation: Violation) -> str:
        code, params = violation.code, self._params(violation)
        if code == TurnCode.NOT_YOUR_TURN:
            return _("It is not your turn: %(name)s is to move.", name=self._name(params["seat"]))
        if code == CARD_NOT_IN_HAND and "count" in params:
            return ngettext(
                "That cannot be: %(name)s holds %(num)d card, not %(count)d.",
                "That cannot be: %(name)s holds %(num)d cards, not %(count)d.",
                params["limit"],
                name=self._name(params["seat"]),
                count=params["count"],
            )
        if code == CARD_NOT_IN_HAND and params.get("cards"):
            # Name the hand, and not the card that was asked for, which the mover cannot see.
            cards = self._cards(params["cards"])
            return _("You can only use cards from your hand: you hold %(cards)s.", cards=cards)
        if code in (TurnCode.GAME_OVER, CARD_NOT_IN_HAND):
            return shared_meanings()[code]
        if code == ObserverCode.CARD_ELSEWHERE:
            return self._whereabouts(params)
        if code == ObserverCode.REVOKED:
            params = params | {"name": self._name(params["seat"])}
        return words_of(self.game).violation(code, params)

    def _whereabouts(self, params: Json) -> str:
        card, name = self._cards([params["card"]]), self._name(params.get("seat", 0))
        match params["place"]:
            case "hand":
                return _("That cannot be: %(name)s holds %(card)s.", name=name, card=card)
            case "discards":
                return _("That cannot be: %(name)s has put down %(card)s.", name=name, card=card)
            case "trick":
                return _(
                    "That cannot be: %(name)s has played %(card)s in trick %(trick)d.",
                    name=name,
                    card=card,
                    trick=params["trick"],
                )
            case "board":
                return _("That cannot be: %(card)s lies on the board already.", card=card)
        return _("That cannot be: %(card)s is in the draw pile.", card=card)

    def labels(self, moves: Iterable[Move]) -> Json:
        """Return the `labels` member for an answer that lists these moves, if it is described."""
        return {"labels": list(map(words_of(self.game).label, moves))} if self.describes else {}

    def choice(self, choice: Choice) -> Json:
        if not self.describes:
            return choice._asdict()
        label = words_of(self.game).chain_label(choice.moves)
        text = coach.text(self.game, choice.advice, is_best=choice.grade == Grade.BEST)
        return choice._asdict() | {"label": label, "text": text}

    def event(self, told: Json) -> Json:
        if not self.describes:
            return told
        scoring = self._scoring_texts(told["reasons"]) if "reasons" in told else {}
        return told | {"text": self._text(told)} | scoring

    def events(self, told: Iterable[Json]) -> Iterator[Json]:
        return map(self.event, told)

    def _scoring_texts(self, written: Sequence[Json]) -> Json:
        reasons = [WIRE_GAMES[self.game].reason(**reason) for reason in written]
        return {
            "cause": words_of(self.game).why_round_ended(reasons, self._name),
            "lines": score_pad.lines(self.game, self.names, reasons),
        }

    def _name(self, seat: int) -> str:
        return seat_name(self.names, seat)

    def _cards(self, cards: Iterable[str]) -> str:
        language = current_language()
        return listed([_card(self.game, card, language) for card in cards])

    def _params(self, violation: Violation) -> Json:
        params = {_PARAM_OF_FACT.get(name, name): fact for name, fact in violation.facts.items()}
        limit = words_of(self.game).LIMITS.get(violation.code)
        return params | {"limit": limit} if limit else params

    def _text(self, told: Json) -> str:
        name = "" if told.get("seat") is None else self._name(told["seat"])
        match told:
            case {"type": "round_started", "round": number}:
                return _("Round %(number)d begins. %(name)s deals.", number=number, name=name)
            case {"type": "dealt" | "drawn" | "discarded" as kind, "cards": cards}:
                if not cards or FACE_DOWN in cards:
                    return _cards_counted(kind, name, len(cards))
                return _cards_named(kind, name, self._cards(cards))
            case {"type": "round_scored", "round": number, "points": points}:
                gains = listed([_points_for(self._name(seat), n) for seat, n in enumerate(points)])
                return _("Round %(number)d is over: %(gains)s.", number=number, gains=gains)
            case {"type": "timed_out", "forfeited": True}:
                return _("%(name)s has run out of time, and so has lost the match.", name=name)
            case {"type": "timed_out"}:
                return _("%(name)s has run out of time, so a bot plays this turn.", name=name)
            case {"type": "conceded"}:
                return _("%(name)s gives up, and the match goes on.", name=name)
            case {"type": "undone"}:
                return _("The last move of %(name)s is taken back.", name=name)
            case {"type": "match_over", "winners": winners, "losers": losers}:
                return self._result(winners, losers)
        return words_of(self.game).event(told, name)

    def _result(self, winners: Sequence[int], losers: Sequence[int]) -> str:
        names = listed(list(map(self._name, winners)))
        won = ngettext("%(names)s wins.", "%(names)s share the win.", len(winners), names=names)
        if not (beaten := [self._name(seat) for seat in losers if seat not in winners]):
            return won
        lost = ngettext("%(names)s loses.", "%(names)s lose.", len(beaten), names=listed(beaten))
        return f"{won} {lost}"


@cache  # saves a tenth of a described move that deals cards
def _card(game: str, card: str, language: str) -> str:
    with force_locale(language):
        return words_of(game).card(card)


def _points_for(name: str, points: int) -> str:
    facts = {"name": name, "points": f"{points:+}" if points else "0"}
    return ngettext(
        "%(points)s point for %(name)s", "%(points)s points for %(name)s", abs(points), **facts
    )


def _cards_named(kind: str, name: str, cards: str) -> str:
    if kind == "dealt":
        return _("%(name)s is dealt %(cards)s.", name=name, cards=cards)
    if kind == "drawn":
        return _("%(name)s draws %(cards)s.", name=name, cards=cards)
    return _("%(name)s discards %(cards)s.", name=name, cards=cards)


def _cards_counted(kind: str, name: str, n: int) -> str:
    if kind == "dealt":
        return ngettext(
            "%(name)s is dealt %(num)d card.", "%(name)s is dealt %(num)d cards.", n, name=name
        )
    if not n:
        kept = _("%(name)s keeps all cards.", name=name)
        return _("%(name)s draws no card.", name=name) if kind == "drawn" else kept
    if kind == "drawn":
        return ngettext(
            "%(name)s draws %(num)d card.", "%(name)s draws %(num)d cards.", n, name=name
        )
    return ngettext(
        "%(name)s discards %(num)d card.", "%(name)s discards %(num)d cards.", n, name=name
    )

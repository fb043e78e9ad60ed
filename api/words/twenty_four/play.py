"""What a player of 24 is told during a match."""

from api.words.catalogues import _, ngettext, pgettext
from api.words.game import listed
from rules.errors import ObserverCode
from rules.twenty_four import CallBlind, CallTrump, Code, DropOut, Exchange, Look, Play, legality
from rules.twenty_four.cards import WHITE
from rules.twenty_four.moves import Move
from rules.twenty_four.state import FEWEST_SEATS_IN, MAX_EXCHANGE
from rules.twenty_four.trick_judge import Judgement, WinReason
from schemas.common.base import Json

LIMITS: dict[str, int] = {
    Code.BLIND_NEEDS_25: legality.BLIND_FROM,
    Code.EXCHANGE_LOCKED: legality.NO_EXCHANGE_AT,
    Code.TOO_MANY_CARDS: MAX_EXCHANGE,
    Code.DROP_OUT_LOCKED: legality.NO_DROP_OUT_AT,
    Code.TOO_FEW_PLAYERS: FEWEST_SEATS_IN,
}


def colour(name: str) -> str:
    match name:
        case "blue":
            return _("blue")
        case "yellow":
            return _("yellow")
        case "green":
            return _("green")
        case "red":
            return _("red")
    return _("white")


def order(name: str) -> str:
    return _("low cards win") if name == "one_high" else _("high cards win")


def card(name: str) -> str:
    printed, rank = name.split("-")
    return pgettext("a card", "%(colour)s %(rank)s", colour=colour(printed), rank=rank)


def _cards(names: list[str] | tuple[str, ...]) -> str:
    return listed(list(map(card, names)))


def violation(code: str, params: Json) -> str:
    match code:
        case ObserverCode.REVOKED:
            return _(
                "%(name)s did not follow %(colour)s in trick %(trick)d, but held %(card)s.",
                **params | {"colour": colour(params["colour"]), "card": card(params["card"])},
            )
        case Code.WRONG_PHASE:
            return _what_to_do_instead(params["phase"])
        case Code.BLIND_NEEDS_25:
            return ngettext(
                "Calling blind needs %(limit)d points or more: you have %(num)d point.",
                "Calling blind needs %(limit)d points or more: you have %(num)d points.",
                params["points"],
                limit=params["limit"],
            )
        case Code.EXCHANGE_LOCKED:
            return ngettext(
                "With %(limit)d points or fewer you must keep your cards: you have %(num)d point.",
                "With %(limit)d points or fewer you must keep your cards: you have %(num)d points.",
                params["points"],
                limit=params["limit"],
            )
        case Code.DROP_OUT_LOCKED:
            return ngettext(
                "With %(limit)d points or fewer you must stay in: you have %(num)d point.",
                "With %(limit)d points or fewer you must stay in: you have %(num)d points.",
                params["points"],
                limit=params["limit"],
            )
        case Code.TOO_MANY_CARDS:
            return _("You can exchange at most %(limit)d cards, not %(count)d.", **params)
        case Code.TOO_FEW_PLAYERS:
            return _("You must stay in: a round needs at least two players.")
        case Code.MUST_FOLLOW_COLOUR:
            return _must_follow(params)
        case Code.ORDER_NEEDS_ONE:
            return _(
                "Only a 1 can declare whether high or low cards win: %(card)s cannot.",
                card=card(params["card"]),
            )
        case Code.TRUMP_CHANGE_OFF:
            return _("Trump cannot be changed: this match is played without that option.")
        case Code.TRUMP_NEEDS_TWO:
            return _("Only a 2 can change trump, not %(card)s.", card=card(params["card"]))
        case Code.TRUMP_FIXED_BY_BLIND:
            return _("Yellow was called blind, so it stays trump for the whole round.")
    return _("In this match you can declare only when you lead the trick.")


def _what_to_do_instead(phase: str) -> str:
    match phase:
        case "blind":
            return _("You cannot do that now: the first cards have not been dealt yet.")
        case "trump":
            return _("You cannot do that now: first call a trump colour.")
        case "exchange":
            return _("You cannot do that now: first exchange up to three cards, or none.")
        case "drop":
            return _("You cannot do that now: first decide whether to stay in or to drop out.")
    return _("You cannot do that now: you must play a card.")


def _must_follow(params: Json) -> str:
    if "cards" not in params:
        return _("You must follow %(colour)s.", colour=colour(params["colour"]))
    facts = {"colour": colour(params["colour"]), "cards": _cards(params["cards"])}
    if "trump" in params:
        sentence = _(
            "You must follow %(colour)s or play a trump (%(trump)s): you hold %(cards)s.",
            trump=colour(params["trump"]),
            **facts,
        )
    else:
        sentence = _("You must follow %(colour)s: you hold %(cards)s.", **facts)
    if WHITE in (params.get("card"), *params["cards"]):
        white = _("The white 24 counts as trump, and trump is %(colour)s.", colour=facts["colour"])
        return f"{sentence} {white}"
    return sentence


def event(told: Json, name: str) -> str:
    match told:
        case {"type": "trump_called", "trump": trump, "blind": True}:
            return _("%(name)s calls blind: %(trump)s is trump.", name=name, trump=colour(trump))
        case {"type": "trump_called", "trump": trump}:
            return _("%(name)s calls %(trump)s as trump.", name=name, trump=colour(trump))
        case {"type": "played", "card": played, "order": declared}:
            facts = {"name": name, "card": card(played), "order": order(declared)}
            return _("%(name)s plays %(card)s and declares: %(order)s.", **facts)
        case {"type": "played", "card": played, "trump": trump}:
            facts = {"name": name, "card": card(played), "trump": colour(trump)}
            return _("%(name)s plays %(card)s and declares %(trump)s as trump.", **facts)
        case {"type": "played", "card": played}:
            return _("%(name)s plays %(card)s.", name=name, card=card(played))
        case {"type": "trick_won"}:
            return _("%(name)s takes the trick.", name=name)
        case {"type": "order_changed", "order": declared}:
            return _("From now on, %(order)s.", order=order(declared))
        case {"type": "trump_changed", "trump": trump}:
            return _("From now on, %(trump)s is trump.", trump=colour(trump))
        case {"type": "dropped_out"}:
            return _("%(name)s drops out of this round.", name=name)
    return _("%(name)s stays in.", name=name)


def label(move: Move) -> str:
    match move:
        case Play(played, str(declared)):
            return _("Play %(card)s: %(order)s", card=card(played), order=order(declared))
        case Play(played, None, str(trump)):
            return _(
                "Play %(card)s: %(trump)s becomes trump", card=card(played), trump=colour(trump)
            )
        case Play(played):
            return _("Play %(card)s", card=card(played))
        case Exchange(cards):
            return _("Exchange %(cards)s", cards=_cards(cards)) if cards else _("Keep all cards")
        case CallTrump(trump):
            return _("Call %(trump)s", trump=colour(trump))
        case CallBlind():
            return _("Call blind")
        case Look():
            return _("Look at three cards")
        case DropOut():
            return _("Drop out")
    return _("Stay in")


def judgement(verdict: Judgement, name: str) -> str:
    facts = {"name": name, "card": card(verdict.winner.card)}
    match verdict.reason:
        case WinReason.ONLY_TRUMP:
            return _("%(name)s wins with %(card)s, the only trump.", **facts)
        case WinReason.BEST_TRUMP:
            facts["order"] = order(verdict.order)
            return _("%(name)s wins with %(card)s, the best trump (%(order)s).", **facts)
        case WinReason.ONLY_OF_LED_COLOUR:
            facts["colour"] = colour(verdict.colour)
            return _(
                "%(name)s wins with %(card)s: nobody followed %(colour)s or played a trump.",
                **facts,
            )
    facts["order"] = order(verdict.order)
    return _("%(name)s wins with %(card)s, the best card of the led colour (%(order)s).", **facts)

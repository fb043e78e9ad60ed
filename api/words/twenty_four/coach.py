"""The coach's words for 24."""

from collections.abc import Sequence

from api.words.catalogues import _, ngettext
from api.words.game import listed
from api.words.twenty_four.play import card, colour, label
from rules.advice import Argument
from rules.twenty_four.arguments import Kind
from rules.twenty_four.cards import COLOURS
from rules.twenty_four.habits import Habit
from rules.twenty_four.moves import Move
from schemas.common.base import Json


def chain_label(moves: Sequence[Move]) -> str:
    return "; ".join(map(label, moves))


def _worded(fact: object) -> object:
    """Put cards and colours into the player's language, and leave numbers as they are."""
    if isinstance(fact, tuple):
        return listed(list(map(card, fact)))
    if isinstance(fact, str):
        return colour(fact) if fact in COLOURS else card(fact)
    return fact


def _rules_of_thumb() -> dict[object, str]:
    return {
        Habit.LOOK: _("As a rule, look first, so that you can choose trump to suit your cards."),
        Habit.CALL_THE_LONGEST: _("As a rule, call the colour with your most and highest cards."),
        Habit.EXCHANGE_THE_WEAKEST: _(
            "As a rule, exchange your weakest cards, and keep those that are likely to win."
        ),
        Habit.STAY: _("As a rule, stay in if you hold enough trumps and 11s for a trick."),
        Habit.DROP_OUT: _("As a rule, drop out if you hold hardly any trump or 11."),
        Habit.DECLARE_TO_SUIT: _("As a rule, declare only what makes your other cards stronger."),
        Habit.DRAW_TRUMPS: _(
            "As a rule, lead your best trump if at least half your cards are trumps."
        ),
        Habit.SAVE_TRUMPS: _(
            "As a rule, save your trumps if you have few, and lead your best other card."
        ),
        Habit.LEAD_THE_BEST: _("As a rule, lead your best card if you hold no trump."),
        Habit.WIN_CHEAPLY: _(
            "As a rule, beat the cards on the table with your weakest card that can."
        ),
        Habit.LOSE_CHEAPLY: _("As a rule, give up your weakest card if you cannot win the trick."),
    }


def argument(told: Argument) -> str:
    if isinstance(told.kind, Habit):
        return _rules_of_thumb()[told.kind]
    facts = {name: _worded(fact) for name, fact in told.facts.items()}
    cards = len(told.facts.get("cards", ()))
    return (
        _before_the_tricks(told.kind, facts, cards)
        or _of_this_trick(told.kind, facts)
        or _of_later_tricks(told.kind, facts)
    )


def _before_the_tricks(kind: object, facts: Json, cards: int) -> str | None:
    match kind:
        case Kind.LOOKS:
            return _(
                "Looking lets you choose trump to suit your cards. A blind round without a trick"
                " would cost you %(points)d points.",
                **facts,
            )
        case Kind.CALLS_BLIND:
            return _(
                "In a blind round, each trick takes %(factor)d points off your total.", **facts
            )
        case Kind.LONGER_COLOUR if not facts["count"]:
            return _(
                "With %(colour)s as trump you hold %(cards)s, and with %(other)s no trump at all.",
                **facts,
            )
        case Kind.LONGER_COLOUR:
            return ngettext(
                "With %(colour)s as trump you hold %(cards)s, and with %(other)s only %(num)d"
                " trump.",
                "With %(colour)s as trump you hold %(cards)s, and with %(other)s only %(num)d"
                " trumps.",
                facts["count"],
                **facts,
            )
        case Kind.HIGHER_COLOUR:
            return _(
                "With %(colour)s you hold as many trumps as with %(other)s, but stronger ones:"
                " %(cards)s.",
                **facts,
            )
        case Kind.AVOIDS_YELLOW:
            return _(
                "Yellow counts double, so with no trick it would cost you %(points)d points.",
                **facts,
            )
        case Kind.DOUBLES:
            return _("Yellow counts double, so each trick takes 2 points off your total.")
        case Kind.KEEPS_TRUMPS:
            return ngettext(
                "That keeps %(cards)s, a trump, which beats every other colour.",
                "That keeps the trumps %(cards)s, which beat every other colour.",
                cards,
                **facts,
            )
        case Kind.KEEPS_HIGH_CARDS:
            return ngettext(
                "That keeps %(cards)s, which is high enough to take a trick.",
                "That keeps %(cards)s, which are high enough to take tricks.",
                cards,
                **facts,
            )
        case Kind.EXCHANGES_LOW_CARDS:
            return ngettext(
                "%(cards)s is neither a trump nor a top card, so try for a better one.",
                "%(cards)s are neither trumps nor top cards, so try for better ones.",
                cards,
                **facts,
            )
        case Kind.EXCHANGES_LOWER_CARDS:
            return _("That gives up %(cards)s, and keeps the stronger %(kept)s.", **facts)
        case Kind.EXCHANGES_AT_ALL:
            return _("If you keep all your cards, you miss the chance of better ones.")
        case Kind.DROPS_OUT if not facts["count"]:
            return _(
                "You hold no trump. Dropping out is free, but staying in without a trick costs"
                " %(points)d points.",
                **facts,
            )
        case Kind.DROPS_OUT:
            return _(
                "Dropping out is free, but staying in without a trick costs %(points)d points.",
                **facts,
            )
        case Kind.STAYS:
            return _(
                "Only tricks bring your total down, and %(card)s is your best chance for one.",
                **facts,
            )
    return None


def _of_this_trick(kind: object, facts: Json) -> str | None:
    match kind:
        case Kind.SAVES_FROM_PENALTY:
            return _(
                "%(card)s is sure to win, and a first trick saves you from %(points)d penalty"
                " points.",
                **facts,
            )
        case Kind.SURE_TO_WIN:
            return _("%(card)s is sure to win this trick, and %(other)s is not.", **facts)
        case Kind.CHEAPEST_SURE_WIN:
            return _(
                "%(card)s is your cheapest card that is sure to win, so keep %(other)s.", **facts
            )
        case Kind.BEATS_THE_TABLE:
            return _("%(card)s beats what lies on the table, and %(other)s does not.", **facts)
        case Kind.CANNOT_WIN:
            return _("You cannot win this trick, so give up %(card)s and keep %(other)s.", **facts)
        case Kind.HARDER_TO_BEAT:
            return ngettext(
                "Of the cards that may still follow, %(num)d beats %(card)s, but %(more)d beat"
                " %(other)s.",
                "Of the cards that may still follow, %(num)d beat %(card)s, but %(more)d beat"
                " %(other)s.",
                facts["count"],
                **facts,
            )
    return None


def _of_later_tricks(kind: object, facts: Json) -> str:
    match kind:
        case Kind.LOW_CARDS_WIN:
            return _("You want low cards to win, since you hold %(cards)s.", **facts)
        case Kind.HIGH_CARDS_WIN:
            return _("You want high cards to win, since you hold %(cards)s.", **facts)
        case Kind.TURNS_THE_ORDER:
            return _("Turning the order weakens the cards that the others have saved.")
        case Kind.SPOILS_TRUMPS:
            return _(
                "Making %(colour)s trump weakens the trumps that the others have saved.", **facts
            )
        case Kind.KEEPS_ONLY_TRUMP:
            return _("That keeps your only trump, %(other)s, for a later trick.", **facts)
        case Kind.KEEPS_A_TRUMP:
            return _("That keeps your trump %(other)s for a later trick.", **facts)
        case Kind.KEEPS_A_DECLARER:
            return _(
                "That keeps %(card)s, with which you can make low cards win, or high.", **facts
            )
        case Kind.DRAWS_TRUMPS:
            return _(
                "You hold %(count)d trumps, and leading one makes the others spend theirs.", **facts
            )
        case Kind.EMPTIES_A_COLOUR:
            return _(
                "%(card)s is your last %(colour)s card, so afterwards you may trump that colour.",
                **facts,
            )
    return _("That gives up %(card)s and keeps the stronger %(other)s for a later trick.", **facts)

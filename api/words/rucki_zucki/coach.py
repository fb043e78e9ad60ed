"""The coach's words for Rucki Zucki."""

from collections.abc import Sequence
from itertools import groupby

from api.words.catalogues import _, ngettext
from api.words.game import listed, points
from api.words.rucki_zucki.play import field_name, label
from rules.advice import Argument
from rules.rucki_zucki import EndTurn, Lay, LayJoker
from rules.rucki_zucki.arguments import Kind
from rules.rucki_zucki.habits import Habit
from rules.rucki_zucki.moves import Move
from rules.rucki_zucki.scoring import JOKER_POINTS


def chain_label(moves: Sequence[Move]) -> str:
    lays = [move for move in moves if isinstance(move, Lay | LayJoker)]
    if not lays:
        return label(moves[0])
    numbers = [move.card for move in lays if isinstance(move, Lay)]
    cards = listed(numbers) if len(numbers) == len(lays) else _with_the_joker(lays)
    if isinstance(moves[-1], EndTurn):
        return _("Lay %(cards)s, then end the turn", cards=cards)
    return _("Lay %(cards)s", cards=cards)


def _with_the_joker(lays: Sequence[Lay | LayJoker]) -> str:
    """List lays that include the joker. Say "card 7", as a bare 7 would read like a field."""
    steps: list[str] = []
    for _kind, group in groupby(lays, type):
        run = list(group)
        if numbers := [move.card for move in run if isinstance(move, Lay)]:
            cards = listed(numbers)
            steps.append(ngettext("card %(cards)s", "cards %(cards)s", len(numbers), cards=cards))
        fields = (field_name(move.field) for move in run if isinstance(move, LayJoker))
        steps += (_("the joker on %(field)s", field=field) for field in fields)
    return _(", then ").join(steps)


def _rules_of_thumb() -> dict[object, str]:
    return {
        Habit.GO_OUT: _("As a rule, go out as soon as you can."),
        Habit.SAVE_THE_JOKER: _("As a rule, save the joker until it lets you go out."),
        Habit.SHED_ALL: _("As a rule, lay all that you can when the round may end at once."),
        Habit.TAKE_THE_JOKER: _("As a rule, take the joker when you can: it helps you to go out."),
        Habit.ONE_A_TURN: _(
            "As a rule, lay just one card a turn, so that you seldom have to draw."
        ),
        Habit.A_HIGH_CARD: _("As a rule, lay a high card that opens few fields for the others."),
    }


def argument(told: Argument) -> str:
    if isinstance(told.kind, Habit):
        return _rules_of_thumb()[told.kind]
    facts = dict(told.facts)
    many = facts.get("count", len(facts.get("cards", ())))
    if "cards" in facts:
        facts["cards"] = listed(facts["cards"])
    if "points" in facts:
        facts["held"] = points(facts["points"])
    match told.kind:
        case Kind.GOES_OUT:
            return _("That gets rid of all your cards, so the round costs you nothing.")
        case Kind.STAYS_IN_WHILE_BEHIND:
            return ngettext(
                "Going out would end the match while you are %(num)d point behind.",
                "Going out would end the match while you are %(num)d points behind.",
                facts["points"],
            )
        case Kind.STAYS_IN:
            return ngettext(
                "Going out now would catch an opponent with just %(num)d card.",
                "Going out now would catch an opponent with just %(num)d cards.",
                many,
            )
        case Kind.SHEDS_JOKER:
            return _(
                "That gets rid of the joker, which counts %(points)d points.", points=JOKER_POINTS
            )
        case Kind.LEAVES_JOKER_LYING:
            return _(
                "Laying %(card)s would put the joker into your hand, where it counts %(points)d"
                " points.",
                **facts,
                points=JOKER_POINTS,
            )
        case Kind.SHEDS_BEFORE_THE_END:
            return _(
                "The draw pile is running out, so keep just %(held)s in your hand"
                " instead of %(other)d.",
                **facts,
            )
        case Kind.SHEDS_BEFORE_ANOTHER_IS_OUT:
            return ngettext(
                "An opponent has only %(num)d card left, so keep just %(held)s in your"
                " hand instead of %(other)d.",
                "An opponent has only %(num)d cards left, so keep just %(held)s in your"
                " hand instead of %(other)d.",
                many,
                **facts,
            )
        case Kind.OPENS_OWN_CARDS:
            return _("That opens the way to your %(cards)s.", **facts)
        case Kind.SPARES_DRAWING:
            return _(
                "Laying %(cards)s shrinks your hand, while drawing adds a card to it.", **facts
            )
        case Kind.TAKES_JOKER:
            return _("That gives you the joker, which can open a way to cards that do not fit yet.")
        case Kind.SAVES_JOKER:
            return _("That saves the joker for a later turn, since it fits next to any card.")
        case Kind.KEEPS_A_MOVE:
            return _(
                "That keeps %(cards)s for your next turn, so you will not have to draw then.",
                **facts,
            )
        case Kind.HOLDS_BACK:
            return _(
                "By holding back %(cards)s you open no field for the others; otherwise you open"
                " %(count)d.",
                **facts,
            )
        case Kind.OPENS_FEWER:
            return ngettext(
                "That opens only %(num)d field for the others instead of %(other)d.",
                "That opens only %(num)d fields for the others instead of %(other)d.",
                many,
                **facts,
            )
        case Kind.STOPS_EARLY:
            return _("Keep %(cards)s for now, so that you have a card to lay next turn.", **facts)
        case Kind.SHEDS_MORE:
            return _("That leaves %(held)s in your hand instead of %(other)d.", **facts)
    return _("That keeps your %(cards)s, so more of your cards fit in later turns.", **facts)

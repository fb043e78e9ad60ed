"""What a player of 24 is told before a match."""

from collections.abc import Iterator

from api.words.catalogues import _, ngettext
from api.words.game import OptionWords
from rules.match import MAX_ROUNDS
from rules.twenty_four import Code, Options


def how_to_play(rules: Options) -> list[str]:
    return [" ".join(part(rules)) for part in (_the_aim, _the_call, _the_tricks, _the_score)]


def _the_aim(rules: Options) -> Iterator[str]:
    yield ngettext(
        "Everyone starts with %(num)d point and takes tricks to get down to 0.",
        "Everyone starts with %(num)d points and takes tricks to get down to 0.",
        rules.starting_points,
    )
    yield _(
        "The cards run from 1 to 11 in four colours. The white 24 always belongs to the trump "
        "colour."
    )


def _the_call(rules: Options) -> Iterator[str]:
    yield _(
        "The player after the dealer looks at three cards and calls a trump colour, or calls "
        "blind without looking, which makes yellow trump. Then everyone has six cards and may "
        "exchange up to three."
    )
    yield from _variants(
        rules, "blind_from_25", "no_exchange_at_6", "drop_out", "no_drop_out_at_12"
    )


def _the_tricks(rules: Options) -> Iterator[str]:
    if rules.trump_any_time:
        yield _("Follow the led colour or play a trump. If you cannot follow, play any card.")
    else:
        yield _("Follow the led colour if you can; otherwise play any card.")
    yield _(
        "The best trump takes the trick, or else the best card of the led colour. At first, high "
        "cards win. Whoever plays a 1 may declare that low or high cards win from the next trick "
        "on."
    )
    yield from _variants(rules, "two_changes_trump", "declare_on_lead_only")


def _the_score(rules: Options) -> Iterator[str]:
    yield _("Each trick takes 1 point off your total.")
    if rules.caller_penalty_doubled:
        yield _("If you take no trick, 6 points are added, or 12 if you called trump.")
    else:
        yield _("If you take no trick, 6 points are added, even if you called trump.")
    yield _(
        "All of this counts double when yellow is trump, and four times after a blind call. The "
        "match ends when someone gets down to 0 or up to %(points)d, and the lowest total wins.",
        points=rules.losing_total,
    )
    if rules.last_round < MAX_ROUNDS:
        yield _("It ends after round %(last)d at the latest.", last=rules.last_round)


def _variants(rules: Options, *names: str) -> list[str]:
    """Describe each of the named options that is switched on."""
    return [options()[name].description for name in names if getattr(rules, name)]


def deciding_totals(rules: Options) -> list[int]:
    return [0, rules.losing_total]


def meanings() -> dict[str, str]:
    return {
        Code.WRONG_PHASE: _("The move belongs to another part of the round."),
        Code.BLIND_NEEDS_25: _("Calling blind needs 25 points or more."),
        Code.EXCHANGE_LOCKED: _("With 6 points or fewer you cannot exchange cards."),
        Code.TOO_MANY_CARDS: _("At most three cards can be exchanged."),
        Code.DROP_OUT_LOCKED: _("With 12 points or fewer you cannot drop out."),
        Code.TOO_FEW_PLAYERS: _("At least two players must stay in."),
        Code.MUST_FOLLOW_COLOUR: _("You hold a card of the led colour, so you must follow it."),
        Code.ORDER_NEEDS_ONE: _("Only a 1 can declare whether high or low cards win."),
        Code.TRUMP_CHANGE_OFF: _("In this match, trump cannot be changed."),
        Code.TRUMP_NEEDS_TWO: _("Only a 2 can change trump."),
        Code.TRUMP_FIXED_BY_BLIND: _("After a blind call, trump cannot be changed."),
        Code.DECLARE_NEEDS_LEAD: _("You may declare only when you lead a trick."),
    }


def options() -> dict[str, OptionWords]:
    return {
        "two_changes_trump": OptionWords(
            _("A 2 changes trump"), _("Whoever plays a 2 may change trump from the next trick on.")
        ),
        "drop_out": OptionWords(
            _("Dropping out"),
            _("After the exchange, you may sit the round out unless you called trump."),
        ),
        "no_drop_out_at_12": OptionWords(
            _("No dropping out at 12 or below"), _("With 12 points or fewer you cannot drop out.")
        ),
        "no_exchange_at_6": OptionWords(
            _("No exchange at 6 or below"), _("With 6 points or fewer you cannot exchange cards.")
        ),
        "blind_from_25": OptionWords(
            _("Blind from 25"), _("Calling blind needs 25 points or more.")
        ),
        "caller_penalty_doubled": OptionWords(
            _("The caller pays double"),
            _("Whoever calls trump and takes no trick gets 12 points, not 6."),
        ),
        "trump_any_time": OptionWords(
            _("Trump at any time"), _("You may play a trump even if you could follow colour.")
        ),
        "declare_on_lead_only": OptionWords(
            _("Declare only on the lead"), _("You may declare only when you lead a trick.")
        ),
        "max_rounds": OptionWords(
            _("Round limit"), _("The match ends after this many rounds at the latest.")
        ),
        "starting_points": OptionWords(
            _("Starting points"), _("Everyone starts with this total. Fewer make a shorter match.")
        ),
        "losing_points": OptionWords(
            _("Losing points"),
            _("Whoever reaches this total loses. If you do not choose: twice the starting points."),
        ),
    }

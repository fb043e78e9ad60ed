"""Each kind of reason that the coach can give is held against the rules and the real cards."""

import itertools
import random
from functools import reduce

import pytest

import rules
from rules import GAMES, bots, rucki_zucki, twenty_four
from rules.cards import count, with_seat
from rules.reasons import telling
from rules.rucki_zucki import Draw, EndTurn, Lay, LayJoker
from rules.twenty_four import Play, PlayedCard
from rules.twenty_four.inference import ruled_out
from rules.twenty_four.tricks import declared, winning_play
from tests.support.playouts import playout

POSITIONS = 1000


def arguments(game):
    """Each with its complete state and the two plans."""
    rng = random.Random(0)
    states = (
        state
        for seed in itertools.count()
        for state, move in itertools.islice(playout(game, seed), 150)
        if move and rules.legal_moves(state)[1:] and rng.random() < 0.25
    )
    for state in itertools.islice(states, POSITIONS):
        view = rules.view(state, state.turn)
        plans = [*GAMES[game].tactics.candidates(view), *GAMES[game].coaching.obvious(view)]
        plans = list(dict.fromkeys(map(tuple, [*plans, bots.suggest(view, "random")])))
        for pair in itertools.permutations(rng.sample(plans, min(4, len(plans))), 2):
            for argument in telling(view, *pair):
                yield argument, state, *pair
        for plan in plans:
            coaching = GAMES[game].coaching
            if argument := coaching.remainder(view, plan, None):
                yield argument, state, plan, without_remainder(plan)
            is_steadys = plan != plans[0] and plans[0] == tuple(bots.suggest(view))
            if is_steadys and (habit := coaching.rule_of_thumb(view, plan)):
                yield habit, state, plans[0], plan


def without_remainder(plan):
    return (Play(plan[0].card),) if isinstance(plan[0], Play) else plan


class Turn:
    """What a plan of Rucki Zucki leaves, by the referee's answers alone."""

    def __init__(self, state, plan):
        self.draws = Draw() in plan
        lays = [move for move in plan if isinstance(move, Lay | LayJoker)]
        self.laid = {move.card for move in lays if isinstance(move, Lay)}
        self.after = reduce(rucki_zucki.play, lays, state)._replace(turn=state.turn, phase="open")
        self.hand = set(rucki_zucki.DECK.names(self.after.hands[state.turn]))
        self.points = sum(100 if card == "joker" else int(card) for card in self.hand)
        self.fitting = {m.card for m in rucki_zucki.legal_moves(self.after) if isinstance(m, Lay)}
        held = set(rucki_zucki.DECK.names(state.hands[state.turn]))
        self.opened = len(open_fields(self.after) - open_fields(state) - held)


def open_fields(state):
    """The numbered ones that are free and take their card."""
    numbers = rucki_zucki.DECK.set_of(map(str, range(1, 47))) & ~state.occupied
    holding_all = state._replace(hands=with_seat(state.hands, state.turn, numbers))
    return {move.card for move in rucki_zucki.legal_moves(holding_all) if isinstance(move, Lay)}


def truths_of_rucki_zucki(state, better, worse, facts):
    this, that, now = Turn(state, better), Turn(state, worse), Turn(state, [])
    match, cards, number = state.match, set(facts.get("cards", ())), facts.get("count")
    shortest = min(count(hand) for seat, hand in enumerate(state.hands) if seat != state.turn)
    left = facts.get("points"), facts.get("other")
    leaves_less = left == (this.points, that.points) and this.points < that.points
    leaves_less = leaves_less and not (this.draws or that.draws)
    behind = match.scores[state.turn] - min(match.scores)
    return {
        "GOES_OUT": not this.hand and that.hand,
        "STAYS_IN_WHILE_BEHIND": not that.hand
        and facts.get("points") == behind > 0
        and rules.apply(state, worse).state.turn is None,
        "STAYS_IN": not that.hand and number == shortest,
        "SHEDS_JOKER": "joker" in now.hand & that.hand - this.hand,
        "LEAVES_JOKER_LYING": "joker" in that.hand - now.hand - this.hand
        and facts.get("card") in that.laid - this.laid,
        "SHEDS_BEFORE_THE_END": leaves_less and len(state.stock) <= 1,
        "SHEDS_BEFORE_ANOTHER_IS_OUT": leaves_less and number == shortest <= 2,
        "OPENS_OWN_CARDS": cards and cards <= this.fitting - that.fitting - now.fitting
        and not that.fitting - this.fitting - now.fitting - this.laid,
        "SPARES_DRAWING": that.draws and cards == this.laid and len(this.hand) < len(now.hand),
        "TAKES_JOKER": "joker" in this.hand - now.hand - that.hand,
        "SAVES_JOKER": "joker" in now.hand & this.hand - that.hand,
        "KEEPS_A_MOVE": cards and cards <= this.fitting and not (that.fitting or this.draws),
        "HOLDS_BACK": cards and cards <= that.laid & this.hand
        and (this.opened, that.opened) == (0, number),
        "OPENS_FEWER": (number, facts.get("other")) == (this.opened, that.opened)
        and 0 < this.opened < that.opened,
        "SHEDS_MORE": leaves_less,
        "KEEPS_MORE_MOVES": cards == this.fitting and len(cards) > len(that.fitting),
        "STOPS_EARLY": cards and cards == this.fitting and better[-1] == EndTurn(),
        "GO_OUT": not this.hand,
        "SAVE_THE_JOKER": "joker" in now.hand & this.hand and not (this.laid or now.fitting),
        "SHED_ALL": (shortest == 1 or len(state.stock) <= 1) and not this.fitting,
        "TAKE_THE_JOKER": "joker" in this.hand - now.hand,
        "ONE_A_TURN": len(better) == 1 + (state.phase == "open") != len(worse),
        "A_HIGH_CARD": len(this.laid) == 1 and len(worse) == len(better),
    }  # fmt: skip


def colour(card, trump):
    return trump if card == "white-24" else card.partition("-")[0]


def rank(card):
    return int(card.partition("-")[2])


class Seen:
    """What the mover of 24 can work out, with tricks settled by `winning_play`."""

    def __init__(self, state, move):
        self.state, names = state, twenty_four.DECK.names
        self.hand = set(names(state.hands[state.turn]))
        played = {p.card for t in (*(t.plays for t in state.tricks), state.trick) for p in t}
        own = self.hand | set(names(state.discards[state.turn]))
        self.unseen = set(twenty_four.DECK.cards) - own - played
        self.trumps = self.of(state.trump, state.trump)
        table = [
            *state.trick,
            *([PlayedCard(0, move.card, move.order, move.trump)] if isinstance(move, Play) else []),
        ]
        self.next_trump, self.next_order = declared(table, state.trump, state.order)
        self.next_trumps = self.of(self.next_trump, self.next_trump)
        done = {state.turn, *state.out, *(play.seat for play in state.trick)}
        later = set(range(state.match.players)) - done
        lacking = ruled_out(rules.view(state, state.turn))
        self.may_follow = {c for seat in later for c in self.unseen - set(names(lacking[seat]))}
        assert self.may_follow >= {card for seat in later for card in names(state.hands[seat])}

    def of(self, wanted, trump, without=None):
        return {card for card in self.hand - {without} if colour(card, trump) == wanted}

    def empties_a_colour(self, card):
        alike = self.of(colour(card, self.next_trump), self.next_trump)
        return alike == {card} and self.next_trumps - {card}

    def penalty(self, factor):
        match = self.state.match
        is_doubled = match.options.caller_penalty_doubled and self.state.turn == match.start_player
        return 6 * factor * (1 + is_doubled)

    def wins(self, card, *later):
        plays = [*self.state.trick, *(PlayedCard(0, each) for each in (card, *later))]
        return winning_play(plays, self.state.trump, self.state.order).card == card

    def beaters(self, card):
        return sum(not self.wins(card, other) for other in self.may_follow)

    def is_sure(self, card):
        return self.wins(card) and not self.beaters(card)

    def worth(self, card):
        """From the next trick on."""
        return card in self.next_trumps, self.height(card)

    def height(self, card):
        return min(rank(card), 12) * (-1 if self.next_order == "one_high" else 1)

    def worth_now(self, card):
        return card in self.trumps, min(rank(card), 12) * (
            -1 if self.state.order == "one_high" else 1
        )


def truths_of_twenty_four(state, better, worse, facts):
    (this,), (that,), get = better, worse, facts.get
    seen = Seen(state, this)
    cards, card, other = set(get("cards", ())), get("card"), get("other")
    factor = 4 if state.blind else 2 if state.trump == "yellow" else 1
    plays = isinstance(this, Play)
    spent = this.card if plays else None
    trump, order = declared(state.trick, state.trump, state.order)
    ours, theirs = (getattr(m, "colour", getattr(m, "trump", None) or trump) for m in (this, that))
    these, those = seen.of(ours, ours, spent), seen.of(theirs, theirs, spent)
    compares = (get("colour"), other, cards, get("count")) == (ours, theirs, these, len(those))
    put_down, instead = (set(getattr(move, "cards", ())) for move in (this, that))
    both = plays and (card, other) == (this.card, that.card)
    legal = {move.card for move in rules.legal_moves(state) if isinstance(move, Play)}
    good = {each for each in seen.hand if each in seen.trumps or rank(each) == 11}
    return {
        "LOOKS": lambda: get("points") == seen.penalty(4),
        "CALLS_BLIND": lambda: get("factor") == 4,
        "LONGER_COLOUR": lambda: compares and len(these) > len(those),
        "HIGHER_COLOUR": lambda: compares and len(these) == len(those)
        and sum(map(seen.height, these)) > sum(map(seen.height, those)),
        "AVOIDS_YELLOW": lambda: theirs == "yellow" and get("points") == seen.penalty(2),
        "DOUBLES": lambda: ours == "yellow" != theirs and not state.blind,
        "KEEPS_TRUMPS": lambda: cards and cards <= seen.trumps & instead - put_down
        and not seen.trumps & put_down - instead,
        "KEEPS_HIGH_CARDS": lambda: cards <= instead - put_down and min(map(rank, cards)) >= 10
        and all(rank(each) < 10 for each in put_down - instead),
        "EXCHANGES_LOW_CARDS": lambda: cards <= put_down - instead - seen.trumps
        and max(map(rank, cards)) < 10
        and all(rank(each) >= 10 for each in instead - put_down - seen.trumps),
        "EXCHANGES_LOWER_CARDS": lambda: cards == put_down - instead
        and set(get("kept")) == instead - put_down
        and max(map(seen.worth, cards)) < min(map(seen.worth, get("kept"))),
        "EXCHANGES_AT_ALL": lambda: put_down and not instead,
        "DROPS_OUT": lambda: get("count") == len(seen.trumps)
        and get("points") == seen.penalty(factor),
        "STAYS": lambda: seen.worth(card) == max(map(seen.worth, seen.hand)),
        "SAVES_FROM_PENALTY": lambda: seen.is_sure(card) and card == spent
        and (state.won[state.turn], get("points")) == (0, seen.penalty(factor)),
        "SURE_TO_WIN": lambda: both and seen.is_sure(card) and not seen.is_sure(other),
        "CHEAPEST_SURE_WIN": lambda: both and seen.is_sure(card)
        and seen.worth(card) == min(map(seen.worth, filter(seen.is_sure, legal))),
        "BEATS_THE_TABLE": lambda: both and seen.wins(card) and not seen.wins(other),
        "CANNOT_WIN": lambda: both and not any(map(seen.wins, legal))
        and seen.worth(card) < seen.worth(other),
        "LOW_CARDS_WIN": lambda: (this.order or order) == "one_high" != (that.order or order)
        and cards <= seen.hand - {spent} and max(map(rank, cards)) < 6 and not this.trump,
        "HIGH_CARDS_WIN": lambda: (this.order or order) == "eleven_high" != (that.order or order)
        and cards <= seen.hand - {spent} and min(map(rank, cards)) > 6 and not this.trump,
        "KEEPS_ONLY_TRUMP": lambda: both and seen.next_trumps == {other},
        "KEEPS_A_TRUMP": lambda: both and seen.next_trumps & {card, other} == {other},
        "KEEPS_A_DECLARER": lambda: rank(card) == 1 and card in seen.hand - put_down - {spent},
        "DRAWS_TRUMPS": lambda: not state.trick and spent in seen.trumps
        and get("count") == len(seen.trumps)
        and any(colour(each, state.trump) == state.trump for each in seen.may_follow),
        "HARDER_TO_BEAT": lambda: both
        and (get("count"), get("more")) == (seen.beaters(card), seen.beaters(other)),
        "EMPTIES_A_COLOUR": lambda: seen.of(get("colour"), seen.next_trump) == {spent}
        and seen.empties_a_colour(spent) and not Seen(state, that).empties_a_colour(that.card),
        "KEEPS_THE_STRONGER": lambda: both and seen.worth(card) < seen.worth(other)
        and not seen.is_sure(card),
        "TURNS_THE_ORDER": lambda: this.order not in (None, order),
        "SPOILS_TRUMPS": lambda: get("colour") == this.trump != trump,
        "LOOK": lambda: this.type == "look",
        "CALL_THE_LONGEST": lambda: len(these) >= len(those),
        "EXCHANGE_THE_WEAKEST": lambda: all(
            gone not in seen.trumps and rank(gone) < 11 and seen.worth(gone) <= seen.worth(kept)
            for gone in put_down for kept in seen.hand - put_down
        ),
        "STAY": lambda: this.type == "stay" and good,
        "DROP_OUT": lambda: this.type == "drop_out" and len(good) < 2,
        "DECLARE_TO_SUIT": lambda: this.card == that.card,
        "DRAW_TRUMPS": lambda: 2 * len(seen.trumps) >= len(seen.hand) and not state.trick
        and spent == max(seen.trumps, key=seen.worth_now),
        "SAVE_TRUMPS": lambda: 0 < 2 * len(seen.trumps) < len(seen.hand) and not state.trick
        and seen.worth_now(spent) == max(map(seen.worth_now, seen.hand - seen.trumps)),
        "LEAD_THE_BEST": lambda: not (seen.trumps or state.trick)
        and seen.worth_now(spent) == max(map(seen.worth_now, seen.hand)),
        "WIN_CHEAPLY": lambda: seen.worth(spent) == min(map(seen.worth, filter(seen.wins, legal))),
        "LOSE_CHEAPLY": lambda: not any(map(seen.wins, legal))
        and seen.worth(spent) == min(map(seen.worth, legal)),
    }  # fmt: skip


@pytest.mark.parametrize(
    ("game", "truths"),
    [("rucki-zucki", truths_of_rucki_zucki), ("twenty-four", truths_of_twenty_four)],
)
def test_every_reason_is_true_and_sets_its_plan_apart_and_every_kind_occurs(game, truths):
    seen = set()
    for (kind, facts), state, better, worse in arguments(game):
        truth = truths(state, better, worse, facts)[kind.name]
        assert truth() if callable(truth) else truth, (kind, facts, state, better, worse)
        seen.add(kind)
    assert seen == {*GAMES[game].arguments.Kind, *GAMES[game].habits.Habit}

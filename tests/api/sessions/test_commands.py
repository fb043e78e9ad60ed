"""The commands alone, with no server, store or sleep, in any order that Hypothesis finds."""

import contextlib
import itertools

import orjson
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import rules
from api.resources.records import replay
from api.resources.scores import get_scores
from api.resources.states import concede_match
from api.sessions import codec, commands, history
from api.sessions.access import Owner, identify
from api.sessions.errors import UnknownToken
from api.sessions.http.answers import Answers, listed
from api.sessions.http.records import record_of
from api.sessions.model import Clock, Seat, Session, Status, Terms, TimedOut, Undone, World
from api.sessions.tokens import TokenHashes
from api.sessions.turns import after_standstill
from api.sessions.webhooks import news_of
from rules import bots, rucki_zucki, twenty_four
from rules.cards import FACE_DOWN
from rules.endings import with_conceded
from schemas import state_from_json, state_to_json
from schemas.common.times import write_time
from schemas.games.events import write_event
from schemas.referee.records import RecordSchema, ReplayRequestSchema
from schemas.refusals import Refusal
from schemas.sessions.answers import SessionSchema

TTL = 1000
HOSTED = Terms("host", reissue=True)
SEATS = st.integers(0, 2)


class Match:
    """A session for three, with a clock that moves only when it is told to."""

    def __init__(self, terms, options=None, bot_seats=(), dealer=None, level="random"):
        self.now = 100.0
        self.world, self.levels = World(lambda: self.now, TTL, self.suggest), []
        self.secrets = [f"secret {seat}" for seat in range(3)]
        seats = tuple(
            Seat(bot=level) if seat in bot_seats else commands.seat_for(terms, None, secret)
            for seat, secret in enumerate(self.secrets)
        )
        state = rules.new_match(options or rucki_zucki.Options(), 3, "seed", dealer)
        admin, spectator = TokenHashes.of("admin"), TokenHashes.of("spectator")
        self.begin(Session("id", terms, admin, spectator, seats, None, state))

    def suggest(self, state, level, seed):
        self.levels.append(level)
        return bots.suggest(state, level, seed)

    def begin(self, session):
        self.session, self.versions = session, []
        self.run(commands.begin)

    def run(self, command, *args):
        self.session, made = command(self.session, self.world, *args)
        self.versions += made
        return made

    def wait(self, seconds, down=False):
        self.now += seconds
        return self.run(commands.play_due_turn, self.now if down else 0)

    def miss(self):
        return self.wait(self.session.server_plays_at - self.now)

    def undo(self, token):
        last = self.session.last_request
        past = self.versions[last - 1 : last + 1] if last else ()
        return self.run(commands.undo, token, self.session.version, past)

    def draw(self, seat):
        return self.run(
            commands.move, self.secrets[seat], self.session.version, [rucki_zucki.Draw()]
        )


def timed(misses, **terms):
    return Terms("host", reissue=True, clock=Clock(10, misses), **terms)


def test_a_deadline_is_not_carried_out_early_and_downtime_costs_one_turn():
    match = Match(timed(3))
    assert match.wait(9.9) == ()
    (made,) = match.wait(5000)
    assert made.events[0] == (0, TimedOut(0))
    assert (match.session.deadline, match.wait(0)) == (5120, ())


def test_the_deadline_that_is_shown_is_the_one_that_counts():
    match = Match(timed(3))
    match.wait(0.25)
    match.draw(0)
    shown = SessionSchema().dump(Answers(match.session, "admin", False).session())["deadline"]
    assert (shown, match.session.deadline) == ("1970-01-01T00:01:51Z", 111)
    assert write_time(110.999) == "1970-01-01T00:01:50Z"


def test_each_outage_gives_the_mover_a_whole_clock():
    match = Match(Terms("host", reissue=True, clock=Clock(3600, 9)))
    for _ in range(2):
        assert match.wait(5000, down=True) == ()
        assert (match.session.deadline, match.session.news_at) == (match.now + 3600, match.now)
    (made,) = match.wait(5000)
    assert isinstance(made.events[0][1], TimedOut)


@pytest.mark.parametrize(("pause", "left"), [(1, 60), (59, 60), (60, 100), (9999, 100)])
def test_a_clock_goes_on_after_a_standstill_or_begins_anew_if_it_ran_out(pause, left):
    match = Match(Terms("host", reissue=True, clock=Clock(100, 9)))
    now = match.now + 40 + pause
    session = after_standstill(match.session, now - pause, now)
    assert (session.deadline, session.expires_at) == (now + left, now + left + TTL)


def test_a_deadline_plays_the_move_that_bots_are_still_thinking_about():
    match = Match(timed(1), bot_seats=(1, 2), level="strong")
    match.run(commands.hold_move, match.secrets[0], 0, [rucki_zucki.Draw()])
    assert codec.decode_session("id", 0, codec.encode_session(match.session)) == match.session
    ((update, _, then),) = match.miss()
    assert (update.seat, update.moves[: update.sent]) == (0, (rucki_zucki.Draw(),))
    assert (update.timed_out, then.state.turn, match.session.held_moves) == (None, 0, ())


def test_a_move_is_held_only_where_a_search_could_outlast_the_clock():
    for match in (
        Match(timed(1), bot_seats=(1,)),
        Match(timed(1, bot_delay=1), bot_seats=(1,), level="strong"),
        Match(Terms("host", reissue=True), bot_seats=(1,), level="strong"),
    ):
        before = match.session
        match.run(commands.hold_move, match.secrets[0], 0, [rucki_zucki.Draw()])
        assert match.session is before


def test_bots_do_not_search_while_a_table_plays_by_itself():
    match = Match(timed(1000), bot_seats=(1, 2), level="strong")

    def searches(step):
        match.levels.clear()
        step()
        return match.levels.count("strong")

    assert [searches(lambda: match.miss()) for _ in range(3)] == [2, 0, 0]
    assert searches(lambda: match.draw(0)) == 2


@pytest.mark.parametrize(
    ("absence", "graces"), [("bot", [2, 2, 2]), ("forfeit", [2, 2, 10])], ids=["bot", "forfeit"]
)
def test_a_deadline_has_a_grace_and_a_longer_one_before_a_forfeit(absence, graces):
    match = Match(timed(3, absence=absence), bot_seats=(1, 2))
    for grace in graces:
        assert match.wait(match.session.deadline + grace - match.now - 0.25) == ()
        assert match.wait(0.25)[0].update.timed_out == 0
    assert match.session.seats[0].forfeited == (absence == "forfeit")


def test_only_misses_in_a_row_make_a_seat_away():
    match = Match(timed(2), bot_seats=(1, 2))
    match.miss()
    match.draw(0)
    match.miss()
    assert not match.session.seats[0].away
    match.miss()
    assert match.session.seats[0].away
    assert (match.session.turn_due_at, match.wait(500)) == (None, ())


def test_an_away_seat_is_played_for_at_once_until_it_returns():
    match = Match(timed(1), bot_seats=(2,))
    match.miss()
    (made,) = match.draw(1)
    assert ({event.seat for _, event in made.events}, match.session.state.turn) == ({0, 1, 2}, 1)
    deadline = match.session.deadline
    match.now += 5
    assert match.run(commands.come_back, match.secrets[0]) == ()
    assert match.session.deadline == deadline
    match.draw(1)
    assert match.session.state.turn == 0


def test_one_miss_covers_all_that_a_seat_is_asked_in_a_row():
    match = Match(timed(3), twenty_four.Options())
    (made,) = match.miss()
    assert [move.type for move in made.update.moves] == ["look", "call_trump", "exchange"]


def test_a_bot_waits_for_its_delay():
    match = Match(timed(3, bot_delay=2), bot_seats=(0,))
    assert (match.session.deadline, match.wait(1.9)) == (None, ())
    assert len(match.wait(0.2)) == 1


def test_only_a_version_puts_the_expiry_off():
    match = Match(Terms("invite", reissue=True))
    match.now += 500
    match.run(commands.join, match.secrets[0], None, "token")
    match.run(commands.claim, "token")
    match.run(commands.reissue, "admin", 1, "invite")
    assert match.session.expires_at == 100 + TTL
    match.run(commands.move, "token", 0, [rucki_zucki.Draw()])
    assert match.session.expires_at == 600 + TTL


def test_starting_and_ending_put_the_expiry_off():
    match = Match(Terms("invite", reissue=True, waits_until_full=True), bot_seats=(1, 2))
    match.now += 500
    match.run(commands.join, match.secrets[0], None, "token")
    assert match.session.expires_at == 600 + TTL
    match.now += 500
    match.run(commands.abandon, "admin")
    assert match.session.expires_at == 1100 + TTL


def test_only_the_first_undo_of_a_turn_gives_a_fresh_clock():
    match, deadlines = Match(timed(3, undo=True)), []
    for _ in range(4):
        match.now += 3
        match.draw(0)
        match.undo(match.secrets[0])
        deadlines.append(match.session.deadline)
    assert deadlines == [113] * 4
    match.draw(0)
    match.now += 3
    undone, timed_out = match.undo(match.secrets[0])
    assert (undone.events[0][1], timed_out.events[0][1]) == (Undone(0), TimedOut(0))


def test_an_undo_shows_that_its_seat_is_back_and_the_session_attended():
    match = Match(Terms("host", reissue=True, undo=True, clock=Clock(10, misses=1)))
    match.draw(0)
    for _ in range(3):
        match.miss()
    assert (match.session.seats[0].away, match.session.missed_turns) == (True, 3)
    match.undo(match.secrets[0])
    assert (match.session.seats[0].away, match.session.missed_turns) == (False, 0)


def test_undos_cannot_make_a_log_without_end():
    match, most = Match(Terms("host", reissue=True, undo=True)), 2_250
    while match.draw(0) and match.session.version < most:
        match.undo("admin")
    with pytest.raises(Refusal, match="log is full"):
        match.undo("admin")
    assert match.draw(1)


def test_those_who_have_asked_may_start_a_rematch_a_minute_after_the_second():
    match = Match(Terms("host", reissue=True, rematch_policy="when_all_ask"))
    match.run(commands.abandon, "admin")
    match.run(commands.close_seating, "admin")
    match.begin(commands.successor(match.session, "next"))
    ada, bo, cy = match.secrets
    for token, startable_at in [(ada, None), (ada, None), (bo, 100 + 3 * 500 + 60), (bo, 1660)]:
        match.now += 500
        match.run(commands.ask_for_rematch, token)
        assert match.session.startable_at == startable_at
    for match.now, token in [(1659, ada), (1660, cy)]:
        with pytest.raises(Refusal, match=r"startable_at|Ask for the rematch"):
            match.run(commands.start, token)
    for token in (bo, ada):
        match.run(commands.start, token)
        assert match.session.status == Status.RUNNING
    assert [seat.bot for seat in match.session.seats] == [None, None, "steady"]


@pytest.mark.parametrize("bot_seats", [(), (1, 2)])
def test_where_absence_is_a_forfeit_becoming_away_loses_the_match(bot_seats):
    match = Match(timed(1, absence="forfeit"), bot_seats=bot_seats)
    (made,) = match.miss()
    assert (made.events[0][1], made.snapshot.outcome.losers) == (TimedOut(0, True), (0,))
    assert match.session.ending == ("forfeited" if bot_seats else None)


def test_news_says_whether_the_movers_own_request_has_led_to_it():
    def follows_own_move(match):
        return news_of(match.session, 0)["data"]["follows_own_move"]

    friends, alone = Match(timed(9, undo=True)), Match(timed(2), bot_seats=(1, 2))
    steps = [
        (friends, lambda: friends.draw(0), False),
        (friends, lambda: friends.undo(friends.secrets[0]), True),
        (friends, lambda: (friends.draw(0), friends.undo("admin")), False),
        (alone, lambda: alone.draw(0), True),
        (alone, lambda: alone.miss(), False),
        (alone, lambda: (alone.miss(), alone.run(commands.come_back, alone.secrets[0])), True),
    ]
    for match, step, expected in steps:
        step()
        assert follows_own_move(match) is expected


class Sessions(RuleBasedStateMachine):
    @initialize(
        terms=st.builds(
            Terms,
            seating=st.sampled_from(["host", "invite"]),
            reissue=st.booleans(),
            waits_until_full=st.booleans(),
            clock=st.sampled_from([None, Clock(10, 1), Clock(10, 2)]),
            bot_delay=st.sampled_from([0, 2]),
            metadata=st.none(),
            owner=st.just("owner"),
            tags=st.just(()),
            ttl=st.sampled_from([None, 600]),
            rematch_policy=st.sampled_from(["at_once", "when_all_ask"]),
            record_for=st.just("everyone"),
            undo=st.sampled_from([True, True, False]),
            absence=st.sampled_from(["bot", "forfeit"]),
        ),
        options=st.sampled_from(
            [rucki_zucki.Options(rounds=2), twenty_four.Options(drop_out=True, max_rounds=2)]
        ),
        bot_seats=st.sets(SEATS, max_size=2),
        dealer=SEATS,
    )
    def create(self, terms, options, bot_seats, dealer):
        self.match = Match(terms, options, bot_seats, dealer)
        self.invites = list(self.match.secrets)
        self.tokens = list(self.match.secrets)
        self.void, self.left = set(), set()
        self.replayed = None
        self.requests = []
        """Of those that stand: the seat, and the state and the latest scoring before."""
        self.fresh = (f"fresh {number}" for number in itertools.count())

    def attempt(self, command, *args):
        before = self.match.session
        with contextlib.suppress(Refusal, rules.IllegalMove):
            made = self.match.run(command, *args)
            after = self.match.session
            assert after.version == before.version + len(made)
            if before.status.has_ended:
                assert (after.status, after.state) == (before.status, before.state)
            return True
        return False

    def replace_token(self, seat, token):
        self.void.add(self.tokens[seat])
        self.tokens[seat] = token

    @rule(seat=SEATS)
    def join(self, seat):
        token, was_claimed = next(self.fresh), self.match.session.seats[seat].claimed
        if self.attempt(commands.join, self.invites[seat], f"name of {token}", token):
            assert not was_claimed
            self.replace_token(seat, token)

    @rule(seat=SEATS)
    def look(self, seat):
        self.attempt(commands.claim, self.tokens[seat])

    @rule(choices=st.lists(st.integers(0, 99), min_size=1, max_size=12))
    def play(self, choices):
        for choice in choices:
            session = self.match.session
            if (seat := session.state.turn) is not None:
                legal = rules.legal_moves(session.state)
                move = session.version, [legal[choice % len(legal)]]
                self.look(seat)
                if self.attempt(commands.move, self.tokens[seat], *move):
                    self.requests.append((seat, session.state, session.last_round))
                    assert (session.status, seat in self.left) == (Status.RUNNING, False)
                    assert not self.attempt(commands.move, self.tokens[seat], *move)

    @rule(seconds=st.sampled_from([1, 2, 10, 12, 500]), times=st.integers(1, 6))
    def wait(self, seconds, times):
        for _ in range(times):
            self.match.now += seconds
            assert self.attempt(commands.play_due_turn)
            assert self.match.wait(0) == ()

    @rule(seat=SEATS)
    def leave(self, seat):
        self.look(seat)
        if self.attempt(commands.leave, self.tokens[seat]):
            self.left.add(seat)

    @rule(seat=st.none() | SEATS, times=st.integers(1, 8))
    def undo(self, seat, times):
        for _ in range(times):
            session = self.match.session
            is_allowed = (
                session.terms.undo
                and session.status == Status.RUNNING
                and self.requests
                and (seat is None or (seat == self.requests[-1][0] and seat not in self.left))
                and (seat is None or session.seats[seat].hashes)
                and (seat is None or not session.seats[seat].resigned)
            )
            try:
                made, *_ = self.match.undo("admin" if seat is None else self.tokens[seat])
            except Refusal:
                assert not is_allowed
                return
            mover, *before = self.requests.pop()
            assert (bool(is_allowed), made.events) == (True, [(0, Undone(mover))])
            conceded = session.state.match.conceded
            assert made.snapshot.state == rules.concede(before[0], *conceded)
            assert made.snapshot.last_round == before[1]

    @rule(seat=SEATS, stay=st.booleans())
    def resign(self, seat, stay):
        self.look(seat)
        was_running = self.match.session.status == Status.RUNNING
        if self.attempt(commands.resign, self.tokens[seat], stay):
            assert self.match.session.seats[seat].resigned or not was_running
            self.left |= set() if stay else {seat}
            assert self.match.session.seats[seat].left == (seat in self.left)

    @rule(seat=SEATS)
    def forfeit(self, seat):
        if self.attempt(commands.forfeit, "admin", seat):
            forfeited = self.match.session
            assert self.attempt(commands.forfeit, "admin", seat)
            assert (self.match.session is forfeited, forfeited.seats[seat].resigned) == (True, True)

    @rule(seat=SEATS)
    def ask_for_rematch(self, seat):
        self.attempt(commands.ask_for_rematch, self.tokens[seat])

    @rule(seat=SEATS)
    def come_back(self, seat):
        if self.attempt(commands.come_back, self.tokens[seat]):
            assert not self.match.session.seats[seat].away

    @rule(seat=SEATS)
    def reissue(self, seat):
        secret, was_waiting = next(self.fresh), self.match.session.status == Status.WAITING
        was_free = seat in self.left or not self.match.session.seats[seat].joined
        if self.attempt(commands.reissue, "admin", seat, secret):
            assert self.match.session.terms.reissue or (was_waiting and was_free)
            self.left.discard(seat)
            self.replace_token(seat, secret)
            self.invites[seat] = secret

    @rule()
    def start(self):
        if self.attempt(commands.start, "admin"):
            assert self.match.session.status != Status.WAITING
            self.left |= {n for n, seat in enumerate(self.match.session.seats) if seat.left}

    @rule(abandons=st.booleans())
    def rematch(self, abandons):
        if abandons:
            self.attempt(commands.abandon, "admin")
            self.stays_whole()
        if self.attempt(commands.close_seating, "admin"):
            match, self.requests = self.match, []
            match.begin(commands.successor(match.session, next(self.fresh)))

    @invariant()
    def nothing_waits_for_ever(self):
        session = self.match.session
        present = [n for n, seat in enumerate(session.seats) if not seat.played_by]
        if session.status != Status.RUNNING or not present:
            assert session.turn_due_at is None
        elif session.state.turn in present:
            assert bool(session.deadline) == bool(session.terms.clock)
            assert news_of(session, session.news_at)["data"]["seat"] == session.state.turn
        else:
            assert session.turn_due_at <= self.match.now + session.terms.bot_delay
            assert (session.news_at, session.deadline) == (None, None)
        assert (session.turn_due_at or 0) < session.expires_at
        assert session.status.has_ended or any(not seat.bot for seat in session.seats)
        is_complete = all(seat.joined and seat.ready for seat in session.seats)
        assert session.status != Status.WAITING or not is_complete

    @invariant()
    def whoever_has_conceded_has_lost(self):
        session = self.match.session
        winners, losers = session.snapshot().outcome
        conceded = {number for number, seat in enumerate(session.seats) if seat.resigned}
        assert (conceded <= set(losers), set(losers) & set(winners)) == (True, set())
        assert set(session.state.match.conceded) == conceded
        assert bool(winners) == (session.status == Status.OVER)
        assert len(conceded) < 2 or session.status == Status.OVER
        if session.terms.absence == "forfeit":
            assert all(seat.resigned for seat in session.seats if seat.away)

    @invariant()
    def every_part_names_the_same_winners_and_losers(self):
        session, match = self.match.session, self.match.session.state.match
        if self.replayed == (self.match.versions[-1], match.conceded, session.status):
            return
        self.replayed = self.match.versions[-1], match.conceded, session.status
        log = (
            codec.decode_update(session, codec.encode_update(session, v.update), with_play=False)
            for v in self.match.versions
        )
        written = RecordSchema().dump(record_of(session, history.standing(session, log)))
        record = ReplayRequestSchema().load(orjson.loads(orjson.dumps(written)))
        replayed, _, events = replay(record)
        assert replayed == session.snapshot().shown_state

        seats = tuple(commands.seat_for(HOSTED, None, secret) for secret in "abc")
        moved = rules.apply(rules.new_match(*record.setup), record.moves).state
        fresh = Session("id", HOSTED, session.admin, session.spectator, seats, None, moved)
        imported, made = commands.begin(fresh, self.match.world, record)
        told = [
            Answers(session, "admin", False).session(),
            listed(session),
            news_of(session, 0)["data"],
            written["summary"],
        ]
        if session.status == Status.OVER:
            told += [Answers(imported, "admin", False).session(), write_event(events[-1])]
            assert imported.ending == session.ending
            assert history.standing(imported, (v.update for v in made)).conceded == record.conceded
            told += self.told_without_a_session(replayed, record)
        assert len({(*each["winners"], None, *each["losers"]) for each in told}) == 1

    def told_without_a_session(self, replayed, record):
        session = self.match.session
        seen = SessionSchema().dump(Answers(session, "admin", False).session())["state"]
        states = [state_from_json(seen), state_from_json(state_to_json(replayed))]
        if session.ending != "played_out":
            *earlier, last = (concession.seat for concession in record.conceded)
            bots = {n: "steady" for n, seat in enumerate(session.seats) if seat.bot}
            before = with_conceded(session.state, sorted(earlier))
            states.append(concede_match(before, last, bots, False, False, False)["state"])
        assert {(state.turn, *rules.legal_moves(state)) for state in states} == {(None,)}
        return list(map(get_scores, states))

    @invariant()
    def cards_reach_only_their_holder(self):
        session = self.match.session
        for token in self.void:
            with contextlib.suppress(UnknownToken):
                raise AssertionError(f"{token} is still {identify(session, token)}")
        others = [(None, token) for token in ("admin", "spectator", Owner("owner", ""))]
        for seat, token in [*enumerate(self.tokens), *others]:
            with contextlib.suppress(UnknownToken):
                told = SessionSchema().dump(Answers(session, token, False).session())
                hands = told["state"]["hands"]
                shown = {n for n, hand in enumerate(hands) if set(hand) - {FACE_DOWN}}
                may_see = session.status != Status.WAITING and seat not in self.left
                assert shown <= ({seat} if may_see else set())

    @invariant()
    def stays_whole(self):
        session = self.match.session
        assert codec.decode_session(session.id, 0, codec.encode_session(session)) == session

    def teardown(self):
        """What is stored gives every version again."""
        if not hasattr(self, "match"):
            return
        session, made = self.match.session, self.match.versions
        updates = [
            codec.decode_update(session, codec.encode_update(session, v.update)) for v in made
        ]
        for version in made[1:]:
            number = version.update.version
            start, *rest = updates[history.snapshot_before(number) : number + 1]
            *_, again = history.replay(start.snapshot, rest)
            assert again._replace(events=[*again.events]) == version._replace(
                events=[*version.events]
            )


TestSessions = Sessions.TestCase
TestSessions.settings = settings(
    max_examples=100,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

"""Deadlines on real workers. The rules of the clock are in test_commands.py."""

import contextlib
import itertools
import os
import signal
import sys
import threading
import time

import pytest

from api.sessions import commands
from api.sessions.runner import Runner
from api.sessions.stores import Queue
from api.sessions.stores.redis import RedisStore
from api.sessions.uptime import Uptime
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.receiver import Receiver
from tests.support.sessions import Session, messages, seconds_of

DRAW = {"type": "draw"}


def test_a_seat_is_timed_out_then_away_and_comes_back(client):
    session = Session(client, bots=[{"seat": 1}], clock={"seconds": 1, "misses": 2}, seed="clock")
    with session.stream(session.tokens[0], after=0, describe=True) as response:
        first, second = itertools.islice(messages(response), 2)
    for message in (first, second):
        assert message["events"][0] == {
            "type": "timed_out",
            "index": 0,
            "seat": 0,
            "text": "Player 1 has run out of time, so a bot plays this turn.",
        }
    assert outcome(session.move(0, 0, DRAW)) == (409, "version_conflict")
    resting = session.seen_by(session.tokens[0])
    assert (resting["version"], resting["deadline"], resting["seats"][0]["away"]) == (2, None, True)
    back = session.post(session.tokens[0], "/return").json()
    assert (back["version"], back["seats"][0]["away"], back["state"]["turn"]) == (3, False, 0)
    assert back["deadline"]


def test_a_long_clock_does_not_outlast_its_session(client):
    session = Session(client, clock={"seconds": 604800})
    answer = session.draw(0)
    assert abs(seconds_of(answer["deadline"]) - time.time() - 604800) < 60
    assert seconds_of(answer["expires_at"]) > seconds_of(answer["deadline"]) + 600000
    assert session.draw(0) == answer


def test_the_record_of_a_troubled_match_replays(client):
    terms = {"clock": {"seconds": 1, "misses": 1}, "dealer": 1, "options": {"max_rounds": 2}}
    session = Session(client, "twenty-four", 3, **terms)
    session.post(session.tokens[1], "/leave")
    servers.eventually(lambda: session.seen_by(session.admin)["seats"][2]["away"])

    def plays_to_the_end():
        seen = session.post(session.tokens[0], "/return").json()
        for move in seen["legal_moves"][:1]:
            session.move(0, seen["version"], move)
        return seen["status"] == "over" and seen

    final = servers.eventually(plays_to_the_end)
    replayed = client.ask("/records/replay", **session.get(session.admin, "/record").json())
    assert client.ask("/states/view", state=replayed["state"], seat=0)["state"] == final["state"]


def test_what_was_due_is_carried_out_after_a_power_cut(tmp_path, own_store_settings):
    with Receiver() as receiver:
        receiver.status = 500
        server = servers.schiri(tmp_path, **receiver.settings, **own_store_settings)
        with server, Client(server.url) as client:
            untimed = Session(client)
            paced = Session(client, bots=[{"seat": 0}], bot_delay=2)
            timed = Session(client, clock={"seconds": 2, "misses": 1000})
            server.kill()
            cut_at = time.time()
            time.sleep(4.5)
            receiver.status = 200
            server.start()
            news = [
                servers.eventually(lambda t=session, v=version: receiver.latest(t.id, v))
                for session, version in [(untimed, 0), (paced, 1), (timed, 1)]
            ]
    # After the grace, the next turn has its whole time, however many would have fitted in the gap.
    assert seconds_of(news[-1]["data"]["deadline"]) > cut_at + 8.5


@pytest.mark.parametrize("stopped", ["killed", "suspended", "store"])
def test_a_deadline_that_passes_during_an_outage_is_put_off(tmp_path, own_redis, stopped):
    with (
        servers.schiri(tmp_path, 1, REDIS_URL=own_redis.url) as server,
        Client(server.url) as client,
    ):
        session = Session(client, clock={"seconds": 3})
        first = session.seen_by(session.admin)["deadline"]
        victim = own_redis if stopped == "store" else server
        os.killpg(victim.process.pid, signal.SIGSTOP) if stopped == "suspended" else victim.kill()
        time.sleep(max(0, seconds_of(first) + 0.2 - time.time()))
        os.killpg(victim.process.pid, signal.SIGCONT) if stopped == "suspended" else victim.start()

        def changed():
            seen = session.get(session.admin).json()
            return seen.get("deadline", first) != first and seen

        assert servers.eventually(changed)["version"] == 0


@pytest.mark.parametrize("absence", ["bot", "forfeit"])
def test_a_timely_move_stands_although_its_host_stops_for_a_second(
    tmp_path, own_store_settings, absence
):
    with (
        servers.schiri(tmp_path, 1, **own_store_settings) as stopping,
        servers.schiri(tmp_path, 1, **own_store_settings) as other,
        Client(stopping.url) as on_stopping,
        Client(other.url) as on_other,
    ):
        made = Session(on_other, absence=absence, clock={"seconds": 3, "misses": 1})
        session = Session.of(on_stopping, made.created)
        deadline = seconds_of(session.seen_by(session.admin)["deadline"])
        time.sleep(max(0, deadline - 0.8 - time.time()))
        os.killpg(stopping.process.pid, signal.SIGSTOP)
        threading.Timer(1, os.killpg, (stopping.process.pid, signal.SIGCONT)).start()
        assert session.draw(0)["events"][0]["type"] == "drawn"
        assert time.time() > deadline


def test_a_worker_that_is_only_busy_has_had_no_outage():
    uptime = Uptime(time.time)
    uptime.confirm()
    since, until = uptime.since, time.time() + 1.2
    while time.time() < until:
        pass
    uptime.confirm()
    assert uptime.since == since


def test_a_timely_move_stands_however_long_the_bots_queue(local):
    sessions = local.app.extensions["schiri.sessions"]
    session = Session(local, bots=[{"seat": 1, "level": "strong"}], clock={"seconds": 600})
    world, mover = sessions.runner.world, threading.current_thread()

    def suggest_after_the_deadline(state, level, seed):
        if threading.current_thread() is mover:
            late = Runner(sessions.store, world._replace(now=lambda: time.time() + 700))
            late.run(late.load(session.id), commands.play_due_turn)
        return world.suggest(state, level, seed)

    sessions.runner.world = world._replace(suggest=suggest_after_the_deadline)
    answer = session.draw(0)
    assert (answer["version"], answer["events"][0]["type"]) == (1, "drawn")
    assert answer["events"][-1]["seat"] == 1


def test_a_session_that_plays_by_itself_waits_for_those_with_people(tmp_path, own_store_settings):
    with in_process(redis_url=own_store_settings.get("REDIS_URL"), data_dir=tmp_path) as client:
        sessions = client.app.extensions["schiri.sessions"]
        world, thinking, done = sessions.runner.world, threading.Event(), threading.Event()

        def suggest(state, level, seed):
            if level == "random":
                thinking.set()
                done.wait(30)
            return world.suggest(state, level, seed)

        sessions.runner.world = world._replace(suggest=suggest)
        alone = Session(client, clock={"seconds": 1, "misses": 1000})
        servers.eventually(lambda: sessions.store.queues.backlog(Queue.UNATTENDED))
        Session(client, bots=[{"seat": 0, "level": "random"}], bot_delay=0.01)
        assert thinking.wait(30)
        attended = Session(client, clock={"seconds": 1, "misses": 1})
        before = alone.seen_by(alone.admin)["version"]
        servers.eventually(lambda: attended.seen_by(attended.admin)["version"] == 2)
        assert alone.seen_by(alone.admin)["version"] == before
        done.set()
        servers.eventually(lambda: alone.seen_by(alone.admin)["version"] > before)


def test_moves_in_time_write_no_reminder_and_the_last_deadline_still_comes(local):
    runner = local.app.extensions["schiri.sessions"].runner
    session = Session(local, clock={"seconds": 2})
    first = set(runner.reminders(runner.load(session.id)))
    time.sleep(0.5)
    deadline = session.draw(0)["deadline"]
    assert set(runner.reminders(runner.load(session.id))) == first
    servers.eventually(lambda: session.seen_by(session.admin)["version"] >= 2)
    (timed_out,) = runner.updates(runner.load(session.id), range(2, 3))
    assert (timed_out.timed_out, timed_out.deadline >= seconds_of(deadline) + 2) == (1, True)


def test_a_lost_reminder_is_made_again_when_someone_asks(tmp_path, own_store_settings):
    url = own_store_settings.get("REDIS_URL")
    with in_process(redis_url=url, data_dir=tmp_path) as client:
        sessions = client.app.extensions["schiri.sessions"]
        session = Session(client, clock={"seconds": 600})
        (reminder,) = sessions.runner.reminders(sessions.runner.load(session.id))
        sessions.store.queues.forget(reminder)
        sessions.runner.world = sessions.runner.world._replace(now=lambda: time.time() + 700)
        servers.eventually(lambda: session.seen_by(session.admin)["version"] == 1)
        servers.eventually(lambda: sessions.store.queues.backlog(Queue.TURNS) == 1)


WRONG_CLOCK = """#!{python}
import time
time.time = lambda now=time.time: now() + {seconds}
from api.cli import main
main()
"""


def host_with_wrong_clock(folder, seconds, **settings):
    (program := folder / f"off-by{seconds}").write_text(
        WRONG_CLOCK.format(python=sys.executable, seconds=seconds)
    )
    program.chmod(0o700)
    return servers.schiri(folder, 1, program, **settings)


def test_hosts_with_wrong_clocks_cut_no_turn_short(tmp_path, own_redis):
    with (
        host_with_wrong_clock(tmp_path, -900, REDIS_URL=own_redis.url) as slow,
        host_with_wrong_clock(tmp_path, 900, REDIS_URL=own_redis.url) as fast,
        Client(slow.url) as on_slow,
        Client(fast.url) as on_fast,
    ):
        sessions = [Session(client, clock={"seconds": 600}) for client in (on_slow, on_fast)]
        later = Session(on_slow, clock={"seconds": 1})
        servers.eventually(lambda: later.seen_by(later.admin)["version"])
        for session in sessions:
            seen = session.seen_by(session.admin)
            assert (seen["version"], round(seconds_of(seen["deadline"]) - time.time(), -2)) == (
                0,
                600,
            )
    assert slow.log.read_text().count("900 s behind Redis's") == 1
    assert fast.log.read_text().count("900 s ahead of Redis's") == 1


@pytest.mark.parametrize("refused", ["-time", "-info"])
def test_the_stores_time_does_not_jump_with_the_hosts(own_redis, monkeypatch, refused):
    own_redis.ask("ACL", "SETUSER", "default", refused)
    with contextlib.closing(RedisStore(own_redis.url)) as store:
        before = store.now()
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + 900)
        assert store.now() - before < 100

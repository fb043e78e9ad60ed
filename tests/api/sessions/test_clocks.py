"""Deadlines on real workers. The rules of the clock are in test_commands.py."""

import itertools
import time

from api.sessions.stores import Queue
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.receiver import Receiver
from tests.support.sessions import Table, messages, seconds_of

DRAW = {"type": "draw"}


def test_a_seat_is_timed_out_then_away_and_comes_back(client):
    table = Table(client, bots=[{"seat": 1}], clock={"seconds": 1, "misses": 2}, seed="clock")
    with table.stream(table.tokens[0], after=0, describe=True) as response:
        first, second = itertools.islice(messages(response), 2)
    for message in (first, second):
        assert message["events"][0] == {
            "type": "timed_out",
            "index": 0,
            "seat": 0,
            "text": "Player 1 has run out of time, so a bot plays this turn.",
        }
    assert outcome(table.move(0, 0, DRAW)) == (409, "version_conflict")
    resting = table.seen_by(table.tokens[0])
    assert (resting["version"], resting["deadline"], resting["seats"][0]["away"]) == (2, None, True)
    back = table.post(table.tokens[0], "/return").json()
    assert (back["version"], back["seats"][0]["away"], back["state"]["turn"]) == (3, False, 0)
    assert back["deadline"]


def test_a_long_clock_does_not_outlast_its_session(client):
    table = Table(client, clock={"seconds": 604800})
    answer = table.draw(0)
    assert abs(seconds_of(answer["deadline"]) - time.time() - 604800) < 60
    assert seconds_of(answer["expires_at"]) > seconds_of(answer["deadline"]) + 600000
    assert table.draw(0) == answer


def test_the_record_of_a_troubled_match_replays(client):
    terms = {"clock": {"seconds": 1, "misses": 1}, "dealer": 1, "options": {"max_rounds": 2}}
    table = Table(client, "twenty-four", 3, **terms)
    table.post(table.tokens[1], "/leave")
    servers.eventually(lambda: table.seen_by(table.admin)["seats"][2]["away"])

    def plays_to_the_end():
        session = table.post(table.tokens[0], "/return").json()
        for move in session["legal_moves"][:1]:
            table.move(0, session["version"], move)
        return session["status"] == "over" and session

    final = servers.eventually(plays_to_the_end)
    replayed = client.ask("/records/replay", **table.get(table.admin, "/record").json())
    assert client.ask("/states/view", state=replayed["state"], seat=0)["state"] == final["state"]


def test_what_was_due_is_carried_out_after_a_power_cut(tmp_path, own_store_settings):
    with Receiver() as receiver:
        receiver.status = 500
        server = servers.schiri(tmp_path, **receiver.settings, **own_store_settings)
        with server, Client(server.url) as client:
            untimed = Table(client)
            paced = Table(client, bots=[{"seat": 0}], bot_delay=2)
            timed = Table(client, clock={"seconds": 2, "misses": 1000})
            server.kill()
            cut_at = time.time()
            time.sleep(4.5)
            receiver.status = 200
            server.start()
            news = [
                servers.eventually(lambda t=table, v=version: receiver.latest(t.id, v))
                for table, version in [(untimed, 0), (paced, 1), (timed, 1)]
            ]
    # The turn after the missed one has its whole time, however many would have fitted in the gap.
    assert seconds_of(news[-1]["data"]["deadline"]) > cut_at + 6.5


def test_a_lost_reminder_is_made_again_when_someone_asks(tmp_path, own_store_settings):
    url = own_store_settings.get("REDIS_URL")
    with in_process(redis_url=url, data_dir=tmp_path) as client:
        sessions = client.app.extensions["schiri.sessions"]
        table = Table(client, clock={"seconds": 600})
        (reminder,) = sessions.runner.reminders(sessions.runner.load(table.id))
        sessions.store.forget(reminder)
        sessions.runner.world = sessions.runner.world._replace(now=lambda: time.time() + 700)
        servers.eventually(lambda: table.seen_by(table.admin)["version"] == 1)
        servers.eventually(lambda: sessions.store.backlog(Queue.TURNS) == 1)

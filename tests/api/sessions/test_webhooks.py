"""Webhooks, sent to a receiver of the test's own."""

import random
import time

import pytest

from api.sessions.stores import Queue
from api.sessions.webhooks import GIVE_UP_SECONDS
from tests.support import servers
from tests.support.client import Client, in_process
from tests.support.receiver import SECRET, Receiver
from tests.support.servers import eventually
from tests.support.sessions import Table, metric, seconds_of


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def client(tmp_path, receiver, own_store_settings):
    with (
        servers.schiri(tmp_path, **receiver.settings, **own_store_settings) as server,
        Client(server.url) as client,
    ):
        yield client


def test_turns_and_the_end_are_told_without_a_card_or_a_token(client, receiver):
    terms = {"clock": {"seconds": 600}, "metadata": {"room": "Küche"}, "options": {"max_rounds": 1}}
    table = Table(client, "twenty-four", **terms)
    news = eventually(lambda: receiver.latest(table.id, 0))
    assert abs(seconds_of(news.pop("timestamp")) - time.time()) < 60
    data = {"id": table.id, "metadata": {"room": "Küche"}}
    deadline = table.seen_by(table.admin)["deadline"]
    assert news == {
        "type": "session.turn",
        "data": data
        | {"version": 0, "seat": 0, "deadline": deadline, "status": "running", "winners": []},
    }
    last = table.play_out(random.Random(0))[-1]
    news = eventually(lambda: receiver.latest(table.id, last["version"]))
    ended = {key: last[key] for key in ("version", "deadline", "status", "winners")}
    assert (news["type"], news["data"]) == ("session.finished", data | ended | {"seat": None})
    ids = [headers["webhook-id"] for headers, _ in receiver.attempts]
    assert len(ids) == len(set(ids))


def test_a_lobby_and_a_bots_turn_are_no_news_but_abandoning_is(client, receiver):
    lobby = Table(client, seating="invite", start="when_full")
    paced = Table(client, bots=[{"seat": 0}], bot_delay=0.5)
    assert eventually(lambda: receiver.latest(paced.id, 1))["data"]["seat"] == 1
    assert len(receiver.attempts) == 1
    lobby.post(lobby.admin, "/abandon")
    news = eventually(lambda: receiver.latest(lobby.id, 0))
    assert (news["type"], news["data"]["status"]) == ("session.finished", "abandoned")


@pytest.mark.parametrize("status", [500, 307])
def test_a_failed_delivery_is_tried_again_and_the_backlog_is_one_per_session(
    client, receiver, status
):
    receiver.status = status
    tables = [Table(client) for _ in range(3)]
    for table in tables:
        for version in range(5):
            table.draw(version)

    def ids_of(table):
        return [
            headers["webhook-id"]
            for headers, news in receiver.attempts
            if (news["data"]["id"], news["data"]["version"]) == (table.id, 5)
        ]

    eventually(lambda: all(map(ids_of, tables)) and metric(client, "schiri_webhook_backlog") == 3)
    receiver.status = 200
    eventually(lambda: metric(client, "schiri_webhook_backlog") == 0)
    assert [news["data"]["version"] for news in receiver.accepted] == [5, 5, 5]
    assert all(len(set(ids_of(table))) == 1 < len(ids_of(table)) for table in tables)
    assert metric(client, 'schiri_webhook_deliveries_total{result="failed"}') >= 3


def test_a_receiver_that_hangs_holds_up_no_move_and_no_clock(client, receiver):
    receiver.answering.clear()
    for _ in range(70):
        Table(client)
    eventually(lambda: len(receiver.attempts) >= 64)
    table = Table(client, clock={"seconds": 1})
    table.draw(0)
    eventually(lambda: table.seen_by(table.admin)["version"] >= 2)
    assert metric(client, 'schiri_webhook_deliveries_total{result="delivered"}') == 0


def test_a_receiver_that_stays_down_is_given_up_and_its_url_is_not_logged(tmp_path, caplog):
    url = f"http://127.0.0.1:{servers.free_port()}/secret-path"
    with in_process(data_dir=tmp_path, webhook_url=url, webhook_secret=SECRET) as client:
        sessions = client.app.extensions["schiri.sessions"]
        Table(client).draw(0)
        eventually(lambda: "has failed" in caplog.text)
        assert sessions.store.backlog(Queue.NEWS) == 1
        world = sessions.runner.world
        sessions.runner.world = world._replace(now=lambda: time.time() + GIVE_UP_SECONDS)
        eventually(lambda: sessions.store.backlog(Queue.NEWS) == 0)
    assert "has dropped" in caplog.text
    assert "secret-path" not in caplog.text


def test_a_login_in_the_url_is_sent_as_a_header(tmp_path, receiver):
    url = receiver.url.replace("//", "//app:p%40ss@")
    with in_process(data_dir=tmp_path, webhook_url=url, webhook_secret=SECRET) as client:
        Table(client)
        ((headers, _),) = eventually(lambda: receiver.attempts)
    assert headers["Authorization"] == "Basic YXBwOnBAc3M="

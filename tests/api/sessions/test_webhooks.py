"""Webhooks, sent to a receiver of the test's own."""

import base64
import random
import re
import time

import orjson
import pytest
from standardwebhooks import Webhook
from werkzeug.http import http_date

from api.sessions.stores import Queue
from api.sessions.webhooks import GIVE_UP_SECONDS, LONGEST_RETRY_AFTER
from api.settings import Settings
from tests.support import servers
from tests.support.client import Client, in_process
from tests.support.receiver import SECRET, Receiver
from tests.support.servers import eventually
from tests.support.sessions import Session, metric, seconds_of
from tests.support.spec import WHOLE_SECONDS


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def client(request, tmp_path, receiver, own_store_settings):
    with (
        servers.schiri(
            tmp_path, getattr(request, "param", 1), **receiver.settings, **own_store_settings
        ) as server,
        Client(server.url) as client,
    ):
        yield client


@pytest.mark.parametrize("client", [2], indirect=True, ids=["two workers"])
def test_turns_and_the_end_are_told_without_a_card_or_a_token(client, receiver):
    terms = {"clock": {"seconds": 600}, "metadata": {"room": "Küche"}, "options": {"max_rounds": 1}}
    session = Session(client, "twenty-four", tags=["a"], **terms)
    news = eventually(lambda: receiver.latest(session.id, 0))
    assert re.match(WHOLE_SECONDS, news["timestamp"])
    assert abs(seconds_of(news.pop("timestamp")) - time.time()) < 60
    data = {"id": session.id, "metadata": {"room": "Küche"}, "tags": ["a"], "rematch_of": None}
    deadline = session.seen_by(session.admin)["deadline"]
    assert news == {
        "type": "session.turn",
        "data": data
        | {"version": 0, "seat": 0, "deadline": deadline, "status": "running"}
        | {"winners": [], "losers": [], "follows_own_move": False},
    }
    last = session.play_out(random.Random(0))[-1]
    news = eventually(lambda: receiver.latest(session.id, last["version"]))
    ended = {
        key: last[key] for key in ("version", "deadline", "status", "winners", "losers", "ending")
    }
    assert (news["type"], news["data"]) == ("session.finished", data | ended | {"seat": None})
    ids = [headers["webhook-id"] for headers, _ in receiver.attempts]
    assert len(ids) == len(set(ids))


def test_an_undo_a_resignation_and_a_rematch_are_told(hooked, receiver):
    session = Session(hooked, undo=True)
    session.draw(0)
    session.post(session.admin, "/undo", version=1)
    assert eventually(lambda: receiver.latest(session.id, 2))["data"]["seat"] == 0
    session.post(session.tokens[0], "/resign")
    assert eventually(lambda: receiver.latest(session.id, 3))["data"]["winners"] == [1]
    successor = session.rematch(session.admin)
    version = successor.seen_by(session.admin)["version"]
    assert (
        eventually(lambda: receiver.latest(successor.id, version))["data"]["rematch_of"]
        == session.id
    )


def test_a_lobby_and_a_bots_turn_are_no_news_but_abandoning_is(client, receiver):
    lobby = Session(client, seating="invite", start="when_full")
    paced = Session(client, bots=[{"seat": 0}], bot_delay=0.5)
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
    sessions = [Session(client) for _ in range(3)]
    for session in sessions:
        for version in range(5):
            session.draw(version)

    def ids_of(session):
        return [
            headers["webhook-id"]
            for headers, news in receiver.attempts
            if (news["data"]["id"], news["data"]["version"]) == (session.id, 5)
        ]

    eventually(lambda: all(map(ids_of, sessions)) and metric(client, "schiri_webhook_backlog") == 3)
    receiver.status = 200
    eventually(lambda: metric(client, "schiri_webhook_backlog") == 0)
    assert [news["data"]["version"] for news in receiver.accepted] == [5, 5, 5]
    assert all(len(set(ids_of(session))) == 1 < len(ids_of(session)) for session in sessions)
    assert metric(client, 'schiri_webhook_deliveries_total{result="failed"}') >= 3


@pytest.mark.parametrize("client", [2], indirect=True, ids=["two workers"])
def test_a_receiver_that_hangs_holds_up_no_move_and_no_clock(client, receiver):
    receiver.answering.clear()
    for _ in range(70):
        Session(client)
    eventually(lambda: len(receiver.attempts) >= 64)
    session = Session(client, clock={"seconds": 1})
    session.draw(0)
    eventually(lambda: session.seen_by(session.admin)["version"] >= 2)
    assert metric(client, 'schiri_webhook_deliveries_total{result="delivered"}') == 0


def test_a_receiver_that_stays_down_is_given_up_and_its_url_is_not_logged(tmp_path, caplog):
    url = f"http://127.0.0.1:{servers.free_port()}/secret-path"
    with in_process(data_dir=tmp_path, webhook_url=url, webhook_secret=SECRET) as client:
        sessions = client.app.extensions["schiri.sessions"]
        Session(client).draw(0)
        eventually(lambda: "has failed" in caplog.text)
        assert sessions.store.queues.backlog(Queue.NEWS) == 1
        world = sessions.runner.world
        sessions.runner.world = world._replace(now=lambda: time.time() + GIVE_UP_SECONDS)
        eventually(lambda: sessions.store.queues.backlog(Queue.NEWS) == 0)
    assert "has dropped" in caplog.text
    assert "secret-path" not in caplog.text


@pytest.fixture
def hooked(tmp_path, receiver, own_store_settings):
    """The application in this process."""
    url = own_store_settings.get("REDIS_URL")
    hooks = {"webhook_url": receiver.url, "webhook_secret": SECRET}
    with in_process(data_dir=tmp_path, redis_url=url, **hooks) as client:
        client.store = client.app.extensions["schiri.sessions"].store
        yield client


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [(429, "300", 300), (503, "a date", 300), (429, "9" * 30, LONGEST_RETRY_AFTER)],
)
def test_a_receiver_is_left_alone_for_its_retry_after(
    hooked, receiver, caplog, status, retry_after, seconds
):
    began = time.time()
    date = http_date(began + seconds)
    receiver.status = status
    receiver.answer_headers = {"Retry-After": date if retry_after == "a date" else retry_after}
    Session(hooked)
    eventually(lambda: "has failed" in caplog.text)
    Session(hooked)

    def due_within(span):
        return len(hooked.store.queues.take(Queue.NEWS, began + span, 9, lease=0))

    time.sleep(1.5)
    assert (len(receiver.attempts), due_within(seconds - 2), due_within(seconds + 99)) == (1, 0, 2)


@pytest.mark.parametrize("retry_after", ["soon", "-5", "9" * 5000, "Thu, 01 Jan 1970 00:00:00 GMT"])
def test_a_useless_retry_after_changes_nothing(hooked, receiver, retry_after):
    receiver.status, receiver.answer_headers = 429, {"Retry-After": retry_after}
    Session(hooked)
    eventually(lambda: len(receiver.attempts) == 2, 10)


def test_410_stops_a_delivery(hooked, receiver, caplog):
    receiver.status = 410
    Session(hooked)
    eventually(lambda: hooked.store.queues.backlog(Queue.NEWS) == 0)
    assert (len(receiver.attempts), "has dropped: status 410" in caplog.text) == (1, True)


def test_the_status_decides_although_the_body_stalls(client, receiver):
    receiver.answer_headers = {"Content-Length": "100"}
    receiver.finishing.clear()
    Session(client)
    eventually(lambda: metric(client, 'schiri_webhook_deliveries_total{result="delivered"}'))
    assert len(receiver.attempts) == 1


def test_retries_are_spread_out(hooked, receiver):
    receiver.status, receiver.answer_headers = 429, {"Retry-After": "300"}
    began = time.time()
    for _ in range(40):
        Session(hooked)
    time.sleep(1.5)
    assert 0 < len(hooked.store.queues.take(Queue.NEWS, began + 330, 99, lease=0)) < 40


@pytest.mark.parametrize("between", [",", " ", ", "])
def test_each_secret_signs_so_that_one_can_be_replaced(tmp_path, receiver, between):
    new = "whsec_" + base64.b64encode(b"the next secret, as long").decode()
    variables = receiver.settings | {"SCHIRI_WEBHOOK_SECRET": new + between + SECRET}
    secret = Settings.from_environment(variables).webhook_secret
    with in_process(data_dir=tmp_path, webhook_url=receiver.url, webhook_secret=secret) as client:
        Session(client)
        ((headers, news),) = eventually(lambda: receiver.attempts)
    assert Webhook(new).verify(orjson.dumps(news), dict(headers)) == news


def test_a_login_in_the_url_is_sent_as_a_header(tmp_path, receiver):
    url = receiver.url.replace("//", "//app:p%40ss@")
    with in_process(data_dir=tmp_path, webhook_url=url, webhook_secret=SECRET) as client:
        Session(client)
        ((headers, _),) = eventually(lambda: receiver.attempts)
    assert headers["Authorization"] == "Basic YXBwOnBAc3M="

"""Taking moves back. The state machine in test_commands.py mixes it with all else."""

import itertools
import random
import time

import pytest

from tests.support import servers
from tests.support.client import outcome
from tests.support.sessions import Session, messages, seconds_of

DRAW = {"type": "draw"}


def undo(session, token, version):
    return session.post(token, "/undo", version=version)


def test_an_undo_is_a_version_for_answers_streams_pages_and_retries(client):
    session = Session(
        client, undo=True, bots=[{"seat": 1}], clock={"seconds": 600}, names=["Ada", ""]
    )
    token = session.tokens[0]
    opening, drawn = session.seen_by(token), session.draw(0)
    time.sleep(1)  # so that a fresh clock ends in another second
    with session.stream(token, after=1, describe=True) as response:
        undone = undo(session, token, 1).json()
        streamed = next(messages(response))
    assert undone["events"] == [{"type": "undone", "index": 0, "seat": 0}]
    assert streamed["events"][0]["text"] == "The last move of Ada is taken back."
    for told in (undone, streamed, session.seen_by(token)):
        assert (told["version"], told["state"]) == (2, opening["state"])
        assert told["legal_moves"] == opening["legal_moves"]
    assert seconds_of(undone["deadline"]) > seconds_of(drawn["deadline"])
    assert [update["events"] for update in session.updates(token)] == [
        drawn["events"],
        undone["events"],
    ]
    assert (session.draw(0), undo(session, token, 1).json()) == (drawn, undone)
    assert outcome(undo(session, session.admin, 1)) == (409, "version_conflict")
    assert outcome(session.move(0, 1, DRAW)) == (409, "version_conflict")
    assert outcome(undo(session, token, 2)) == (409, "nothing_to_undo")


def test_only_the_mover_and_the_admin_may_and_only_where_all_can_see_it(local):
    session, without = Session(local, undo=True), Session(local)
    assert [t.draw(0)["undo"] for t in (session, without)] == [True, False]
    for refused in (
        *(undo(without, token, 1) for token in (without.admin, without.tokens[0])),
        *(undo(session, token, 1) for token in (session.tokens[1], session.spectator)),
    ):
        assert outcome(refused) == (403, "forbidden")
    assert outcome(undo(session, session.admin, 9)) == (409, "version_conflict")
    assert undo(session, session.admin, 1).json()["seat"] is None


def test_going_back_over_scorings_keeps_every_earlier_version_whole(local):
    session = Session(local, "twenty-four", undo=True, seed="undo")
    answers = [session.step(random.Random(number)) for number in range(36)]
    assert len(answers[-1]["state"]["sheet"]) == 2
    for version in range(36, 66):
        undone = undo(session, session.admin, version).json()
    assert (undone["state"]["sheet"], undone["last_round"]) == ([], None)
    answers += [session.step(random.Random(-number)) for number in range(99, 120)]
    for seat, token in enumerate(session.tokens):
        with session.stream(token, after=0) as response:
            sent = list(itertools.islice(messages(response), answers[-1]["version"]))
        for answer in (answer for answer in answers if answer["seat"] == seat):
            message = sent[answer["version"] - 1]
            assert message == {name: answer[name] for name in message}
    session.post(session.admin, "/abandon")
    record = session.get(session.admin, "/record").json()
    final = local.ask("/states/view", state=local.ask("/records/replay", **record)["state"])
    assert (len(record["moves"]), final["state"]) == (27, session.seen_by(session.admin)["state"])


def test_paced_bots_turns_go_too_and_a_bot_plays_for_a_mover_who_has_left(client):
    session = Session(client, players=3, undo=True, bots=[{"seat": 1}], bot_delay=0.01)
    opening = session.seen_by(session.admin)["state"]
    session.draw(0)
    servers.eventually(lambda: session.seen_by(session.admin)["version"] == 2)
    session.post(session.tokens[0], "/leave")
    assert undo(session, session.admin, 2).json()["state"] == opening
    servers.eventually(lambda: session.seen_by(session.admin)["state"]["turn"] == 2)


@pytest.mark.parametrize(
    ("ending", "code"), [("/resign", "nothing_to_undo"), ("/abandon", "session_abandoned")]
)
def test_nothing_is_taken_back_once_the_seed_can_be_read(local, ending, code):
    session = Session(local, undo=True)
    session.draw(0)
    ended = session.post(
        session.admin if ending == "/abandon" else session.tokens[1], ending
    ).json()
    assert outcome(undo(session, session.admin, ended["version"])) == (409, code)

"""A deadline waits for a move that came in time, but not for a body that is held back."""

import time

from api.sessions.arrivals import Arrivals
from api.sessions.http import playing
from tests.support.client import in_process
from tests.support.sessions import Session


def test_a_move_counts_while_it_waits_for_its_turn_and_briefly_after():
    clock, seen = [10.0], []
    arrivals = Arrivals(lambda: clock[0])

    def wait_for_turn():
        clock[0] += 60
        seen.extend(arrivals.has_timely_move(*each) for each in [("a", 11), ("a", 9), ("b", 11)])

    with arrivals.of_a_move("a", wait_for_turn):
        assert (seen, arrivals.has_timely_move("a", 11)) == ([True, False, False], True)
        clock[0] += 2
        assert not arrivals.has_timely_move("a", 11)
    clock[0] = 10
    assert not arrivals.has_timely_move("a", 11)


def test_a_move_whose_turn_comes_after_the_deadline_stands(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "take_urgent_turn", lambda: time.sleep(3))
    with in_process(data_dir=tmp_path) as client:
        session = Session(client, absence="forfeit", clock={"seconds": 1, "misses": 1})
        assert session.move(0, 0, {"type": "draw"}).status_code == 200

"""A deadline waits for a move that came in time, but not for a body that is held back."""

from api.sessions.arrivals import Arrivals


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

"""The order of turns and the statistics, on a clock that the test advances."""

import itertools

from bench.peers.timing import Ratio, Schedule, alternate


def test_turns_swap_each_round_and_ignore_the_warm_up_and_an_outlier():
    calls = []

    def contender(name, costs):
        costs = itertools.cycle(costs)
        return lambda: calls.append((name, next(costs)))

    times = alternate(
        {"a": contender("a", [90, 1, 50, 1]), "b": contender("b", [90, 2, 2, 2])},
        Schedule(rounds=3, turn_seconds=5, pause_seconds=0),
        clock=lambda: sum(cost for _, cost in calls),
    )

    assert "".join(name for name, _ in calls[::4]) == "abbaab"
    assert times == {"a": [1, 1, 1], "b": [2, 2, 2]}


def test_a_round_that_is_slow_for_both_sides_leaves_the_ratio_alone():
    assert Ratio.of(ours=[1, 10, 1], theirs=[2, 20, 3]) == Ratio(median=2, low=2, high=3)

"""Budgets per iteration, and the lines that a rise is blamed on."""

import pytest

from ferry_cli.judging import counters
from ferry_cli.judging.policies import DEFAULT_THRESHOLDS, POLICIES
from ferry_cli.judging.results import Control, Place, Result, Site


def site(line, trips, cause="while predicate", text=""):
    return Site(Place("m.py", line, text), cause, trips)


def loop(line, steps, strategy="readback", data=True, wasted=0):
    return Control(Place("m.py", line), data, strategy, steps, wasted)


def result(sites=(), loops=(), branches=(), **others):
    counts = {"round_trips": sum(s.round_trips for s in sites), **others}
    return Result("m", counters=counts, sites=sites, loops=loops, branches=branches)


def solver(steps, line=10, extra=(), fixed=3, per_step=2):
    sites = [site(line, steps + 1), *extra]
    return result(sites, [loop(line, steps)], launches=fixed + per_step * steps)


def guarded(steps, issued, batches):
    loops = [loop(10, steps, "guarded", wasted=issued - steps)]
    return result([site(10, batches)], loops, launches=1 + issued, d2h_bytes=8 + batches)


def rises(base, head, **thresholds):
    changes = counters.compare(base, head, {**DEFAULT_THRESHOLDS, **thresholds})
    return {c.metric: [line.place.line for line in c.lines] for c in changes if c.over_budget}


@pytest.mark.parametrize("key", POLICIES)
def test_every_counter_may_fall_and_not_rise(key):
    less, more = (Result("m", counters={key: count}) for count in (10, 11))
    assert rises(less, more) == {key: []}
    assert rises(more, less) == rises(less, less) == {}


def test_a_threshold_is_exact_and_can_be_off():
    base = result(launches=100)
    assert rises(base, result(launches=129), launches=0.29) == {}
    assert rises(base, result(launches=130), launches=0.29) == {"launches": []}
    assert rises(base, result(launches=999), launches=None) == {}


@pytest.mark.parametrize("fixed", [3, 500])
@pytest.mark.parametrize("steps", [0, 1, 50, 112, 114, 1000])
def test_a_solver_may_take_any_number_of_steps(steps, fixed):
    assert rises(solver(113, fixed=fixed), solver(steps, line=25, fixed=fixed)) == {}


@pytest.mark.parametrize("steps", [40, 112, 113, 114, 1000])
def test_more_for_each_step_is_a_rise_however_many_there_are(steps):
    second = site(12, steps, "scalar operand")
    assert rises(solver(113), solver(steps, extra=[second])) == {"round_trips": [12]}
    assert rises(solver(113), solver(steps, per_step=3)) == {"launches": []}
    doubled = result([site(10, 2 * steps + 1)], [loop(10, steps)])
    assert rises(solver(113), doubled) == {"round_trips": [10]}


def test_one_more_step_does_not_hide_one_more_trip():
    head = solver(114, extra=[site(30, 1, "if predicate")])
    assert rises(solver(113), head) == {"round_trips": [30]}


def test_a_solver_of_very_few_steps():
    assert rises(solver(1), solver(0)) == rises(solver(0), solver(5)) == {}


@pytest.mark.parametrize("steps", [50, 99])
def test_as_many_trips_in_fewer_steps_is_a_rise(steps):
    head = result([site(10, 101)], [loop(10, steps)])
    assert rises(solver(100), head) == {"round_trips": [10]}


def test_a_site_does_not_lend_the_allowance_that_it_had_no_need_of():
    outside, added = site(3, 1001), site(30, 1, "if predicate")
    base = solver(10, extra=[outside])
    assert rises(base, solver(20, extra=[outside])) == {}
    assert rises(base, solver(20, extra=[outside, added])) == {"round_trips": [30]}
    assert rises(base, solver(20, extra=[added])) == {}
    longer = guarded(1000, 1022, 39)
    head = result([*longer.sites, added], longer.loops)
    assert rises(guarded(2, 2, 1), head) == {"round_trips": [30]}


def test_a_guarded_loop_may_cross_into_another_batch():
    assert rises(guarded(126, 126, 11), guarded(127, 158, 12)) == {}
    assert rises(guarded(127, 158, 12), guarded(126, 126, 11)) == {}
    assert rises(guarded(2, 2, 1), guarded(1000, 1022, 39)) == {}
    assert "round_trips" in rises(guarded(113, 126, 11), guarded(114, 126, 12))
    assert "round_trips" in rises(guarded(126, 126, 11), solver(127))


def test_a_branch_in_a_solver_may_take_its_dearer_arm():
    def adaptive(steps, launches):
        sites = [site(10, steps + 1), site(12, steps, "if predicate")]
        return result(sites, [loop(10, steps)], [loop(12, steps)], launches=launches)

    assert rises(adaptive(100, 250), adaptive(101, 253)) == {}
    assert rises(adaptive(100, 250), adaptive(99, 248)) == {}
    assert rises(adaptive(100, 250), adaptive(101, 354)) == {"launches": []}


def test_steps_that_the_host_does_not_drive_or_can_count_earn_nothing():
    on_device = result([], [loop(10, 100, "device")], launches=200)
    assert rises(on_device, result([], [loop(10, 101, "device")], launches=201)) == {"launches": []}
    short, long = (result([site(10, n + 1)], [loop(10, n, data=False)]) for n in (100, 101))
    assert rises(short, long) == {"round_trips": [10]}


def test_a_counted_loop_that_comes_to_end_on_data():
    base = result([], [loop(line, 100, "host", data=False) for line in (10, 20)])
    loops = [loop(15, 100, "host", data=False), loop(25, 100, "kernel")]
    assert rises(base, result([], loops)) == {"data_dependent_loops": [25]}
    assert rises(base, result([], loops), data_dependent_loops=None) == {}
    assert rises(base, result([], [loop(5, 7, "kernel"), *base.loops])) == {}


def test_shifted_lines_are_not_blamed():
    base = result([site(10, 5), site(20, 7), site(30, 9)])
    shifted = [site(20, 5), site(30, 7), site(40, 9)]
    assert rises(base, result(shifted)) == {}
    assert rises(base, result([site(10, 3), *shifted])) == {"round_trips": [10]}
    assert rises(base, result([site(20, 5), site(30, 8), site(40, 9)])) == {"round_trips": [30]}


def test_the_text_tells_like_sites_apart_even_when_they_change_places():
    base = result([site(10, 5, text="a"), site(20, 5, text="b")])
    head = result([site(5, 5, text="b"), site(10, 5, text="new"), site(20, 5, text="a")])
    assert rises(base, head) == {"round_trips": [10]}


def test_a_trip_may_move_to_another_line():
    assert rises(result([site(10, 5)]), result([site(3, 5, "scalar operand")])) == {}

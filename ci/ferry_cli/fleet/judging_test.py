"""Tests of how tasks are held against one another."""

import pytest

from ferry_cli.fleet import judging
from ferry_cli.fleet.judging import Figure, Finding, State

FACTS = {"device.description": "X1", "device.driver": "1.0", "machine.id": "a"}


def finding(task, figure=None, state=State.PASSED, **facts):
    facts = FACTS | {name.replace("_", ".", 1): value for name, value in facts.items()}
    figures = {"x": figure} if figure else {}
    return Finding(task, f"node{task}", state, facts=facts, figures=figures)


def slow(*figures):
    found = judging.with_slowness([finding(task, x) for task, x in enumerate(figures, 1)])
    return {f.task: f.slow["x"]["times"] for f in found if f.slow}


def latency(typical, best=None):
    return Figure(typical, best or typical, "us")


def bandwidth(value):
    return Figure(value, value, "GB/s", higher_is_better=True)


def test_a_node_is_slow_against_the_median_of_the_others():
    assert slow(latency(10), latency(30), latency(10), latency(14)) == {2: 3}
    assert slow(bandwidth(100), bandwidth(100), bandwidth(50)) == {3: 2}
    assert slow(latency(10), latency(20)) == {2: 2}


def test_noise_a_lone_node_and_a_zero_are_not_slow():
    assert not slow(latency(10), latency(30, best=11), latency(10))
    assert not slow(latency(10))
    assert not slow(bandwidth(0), bandwidth(100))


@pytest.mark.parametrize(
    ("fact", "marked"), [("device_description", False), ("device_driver", True)]
)
def test_only_equal_hardware_is_compared(fact, marked):
    pair = [finding(1, latency(10)), finding(2, latency(30), **{fact: "other"})]
    assert bool(judging.with_slowness(pair)[1].slow) == marked


def test_a_few_cases_give_no_time_and_a_hang_does_not_move_it():
    assert not judging.time_of_a_case([0.5] * 5)
    assert judging.time_of_a_case([0.002] * 30 + [120])["median case"].typical == 2


@pytest.mark.parametrize(("sharded", "state"), [(True, State.DIFFERS), (False, State.PASSED)])
def test_the_odd_one_out_is_named_and_its_shard_is_not_merged(sharded, state):
    tasks = [
        finding(1, device_driver="0.9"),
        finding(2),
        finding(3, machine_id="b", environment_CUDA_VISIBLE_DEVICES="3"),
        *(finding(task, state=State.MISSING, device_driver="0.9") for task in (4, 5)),
    ]
    odd, *rest = judging.with_differences(tasks, sharded)
    assert odd.state == state
    assert odd.differences == {"device.driver": {"here": "0.9", "others": "1.0"}}
    assert rest == tasks[1:]

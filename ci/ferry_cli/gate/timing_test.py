"""The rule's error rates: exactly where they can be worked out, and else on a simulated machine."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from ferry_cli.gate import pairs, timing
from ferry_cli.gate.timing import Rule, Verdict
from ferry_cli.judging.results import Result


class Machine:
    """Its speed drifts, some processes get a slow core, and bursts hit many repetitions."""

    def __init__(self, seed):
        self.random, self.now, self.drift = random.Random(seed), 0.0, 0.0

    def timer(self, slowdown):
        def run():
            draw = self.random
            self.now += 0.045
            self.drift = 0.95 * self.drift + draw.gauss(0, 0.04)
            speed = math.exp(self.drift + draw.gauss(0, 0.04)) * draw.choice([1] * 5 + [1.4])
            bursts = [1 + (draw.random() < 0.3) * draw.expovariate(1) for _ in range(8)]
            return Result("b", nanoseconds=[(1 + slowdown) * speed * burst for burst in bursts])

        return run

    def gate(self, slowdowns, budget=15):
        rule = Rule(0.1, len(slowdowns))
        contests = {
            str(i): pairs.Contest(self.timer(0), self.timer(slowdown), rule)
            for i, slowdown in enumerate(slowdowns)
        }
        collected = pairs.collect(contests, budget, clock=lambda: self.now)
        return [timed.judge().verdict for timed in collected.values()]


def test_a_suite_that_is_no_slower_mostly_passes_and_hardly_ever_fails():
    suites = [set(Machine(seed).gate([0] * 5)) for seed in range(100)]
    assert sum(Verdict.REGRESSION in suite for suite in suites) <= 1
    assert sum(suite == {Verdict.PASS} for suite in suites) >= 75


def test_one_benchmark_that_is_a_fifth_slower_is_caught():
    verdicts = Counter(Machine(seed).gate([0, 0, 0, 0, 0.2])[-1] for seed in range(100))
    assert verdicts[Verdict.REGRESSION] >= 90
    assert verdicts[Verdict.PASS] == 0


def chance_of_ever(happens, looks):
    """That `happens(slow, pairs)` holds after some pair, if each is slow by the toss of a coin."""
    alive = np.ones(1)
    for count in range(1, looks + 1):
        alive = np.convolve(alive, [0.5, 0.5])
        alive[[happens(slow, count) for slow in range(count + 1)]] = 0
    return 1 - alive.sum()


def test_the_error_rates_hold_over_every_look_in_the_worst_noise():
    def ends(verdict, quick, slow_ratio):
        def happens(slow, count):
            ratios = [slow_ratio] * slow + [quick] * (count - slow)
            return timing.judge(ratios, Rule(0.1, 5)).verdict == verdict

        return happens

    assert 0.0005 < chance_of_ever(ends(Verdict.REGRESSION, 0.5, 2), 150) <= 0.01 / 5
    assert 0.02 < chance_of_ever(ends(Verdict.PASS, 1.0, 1.2), 150) <= 0.05


@pytest.mark.parametrize(
    ("ratio", "benchmarks", "needed", "verdict"),
    [
        (1, 100, 8, Verdict.PASS),
        (1.2, 5, 12, Verdict.REGRESSION),
        (1.2, 100, 18, Verdict.REGRESSION),
    ],
)
def test_the_fewest_pairs(ratio, benchmarks, needed, verdict):
    rule = Rule(0.1, benchmarks)
    assert timing.judge([ratio] * needed, rule).verdict == verdict
    assert timing.judge([ratio] * (needed - 2), rule).verdict == Verdict.INCONCLUSIVE


def test_the_detectable_slowdown_is_the_smallest_that_would_have_been_a_regression():
    ratios, rule = [0.7, 0.8, 0.9, 1, 1, 1.1, 1.2, 1.3] * 3, Rule(0.1, 5)
    judgement = timing.judge(ratios, rule)
    assert judgement.verdict == Verdict.INCONCLUSIVE
    for margin, verdict in ((0.001, Verdict.REGRESSION), (-0.001, Verdict.INCONCLUSIVE)):
        slower = [ratio * (1 + judgement.detectable + margin) for ratio in ratios]
        assert timing.judge(slower, rule).verdict == verdict


def test_pairs_are_interleaved_and_stop_with_the_budget_or_a_failure():
    order = []

    def timer(side):
        return lambda: order.append(side) or Result("b", nanoseconds=[1])

    contests = {"b": pairs.Contest(timer("A"), timer("B"), Rule(0.1, 1))}
    assert pairs.collect(contests, 7, clock=lambda: len(order))["b"].open
    assert "".join(order) == "ABBABAAB"
    crash = pairs.Contest(timer("A"), lambda: Result("b", error="crashed"), Rule(0.1, 1))
    assert pairs.collect({"b": crash}, 7, clock=lambda: 0)["b"].failure.endswith("HEAD: crashed")
